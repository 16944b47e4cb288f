//! The hand rules at work: the plan, each move with its reason, and the checkpoints.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::phrases::{Phrases, counted, named};
use crate::puzzle::{Disk, Move, Position, Puzzle, Rod};
use crate::solver::hand::{self, Turn};
use crate::solver::{Part, Plan, Solver, Span, Tower};

const COLUMNS: usize = 80;
const INDENT: &str = "   ";

/// Says whether `position` comes up on the way from the `usual` start to the same goal.
pub fn locate(out: &mut impl Write, usual: &Solver, position: &Position) -> io::Result<()> {
    let left = usual.plan_from(position).map_or(0, |plan| plan.moves());
    let is_there = |&done: &_| usual.plan.position_after(done, usual.puzzle.start) == *position;
    match usual.fewest().checked_sub(left).filter(is_there) {
        Some(done) => {
            say(out, &format!("This is the position after move {done} of the usual solution."))
        }
        None => say(out, "This position is not on the usual solution's path."),
    }
}

pub fn explain(
    out: &mut impl Write,
    solver: &Solver,
    span: Span,
    phrases: &Phrases,
) -> io::Result<()> {
    let plan = &solver.plan;
    let start = solver.puzzle.start;
    if plan.moves() == 0 {
        return say(out, "No disk is out of place, so there are no moves to make.");
    }
    let whole_tower = plan.only_tower().filter(|tower| tower.disks == start.disks().all());
    match whole_tower {
        Some(tower) => say(out, &tower_introduction(tower, phrases))?,
        None => say(out, &plan_introduction(solver, phrases))?,
    }
    hand::solve(plan, start, span, |turn| {
        if let Part::Tower(tower) = turn.part
            && tower.height() > 1
        {
            let is_first_shown = turn.place == 1 || turn.step.0 - 1 == span.skip;
            if whole_tower.is_none() && is_first_shown {
                say(out, &next_tower(tower, phrases))?;
            }
            if turn.made.disk == tower.disks.largest() {
                say(out, &checkpoint(tower, phrases))?;
            }
        }
        say(out, &format!("{}. {}   {}", turn.step, phrases.made(turn.made), reason(turn, plan)))
    })
}

/// Why the hand rules make this move of the plan.
pub fn reason(turn: Turn, plan: &Plan) -> String {
    let Move { disk, .. } = turn.made;
    if turn.part.moves() == 1 {
        let later = plan.parts().filter(|&(before, _)| before >= turn.step.0);
        return match later.map(|(_, part)| part.base_move().disk).find(|&next| next >= disk) {
            None => "it reaches its goal, and stays there".into(),
            Some(next) if next == disk => "a stop on its way, which saves moves".into(),
            Some(larger) => format!("it gets out of the way of disk {larger}"),
        };
    }
    if disk == turn.part.base_move().disk {
        return format!("the middle move; {} will follow it", named(disk.and_smaller().smaller()));
    }
    // After a single move or an earlier tower, odd and even no longer go by the step.
    let (odd, even) = if turn.place == turn.step.0 {
        (
            "odd move: disk 1 goes on round its circle",
            "even move: the only legal one without disk 1",
        )
    } else {
        ("disk 1's turn: it goes on round its circle", "the only legal move without disk 1")
    };
    if disk == Disk::SMALLEST { odd.into() } else { even.into() }
}

fn tower_introduction(tower: Tower, phrases: &Phrases) -> String {
    if tower.height() == 1 {
        return "One disk takes 1 move. 1 is odd, so it heads straight for the goal.".into();
    }
    format!(
        "{} disks take {} moves. {}\n\
         {INDENT}Why: to free disk {}, {} must first be parked on the spare, {}. That is a puzzle \
         with one disk fewer and the spare as its goal, so the first move flips with each disk. \
         The largest disk moves at the exact middle, move {}.",
        tower.height(),
        tower.moves(),
        circling(tower, phrases),
        tower.disks.largest(),
        named(tower.disks.smaller()),
        phrases.rod(tower.spare()),
        tower.moves() / 2 + 1
    )
}

fn next_tower(tower: Tower, phrases: &Phrases) -> String {
    let disks = tower.height();
    let from = phrases.rod(tower.from);
    let to = phrases.rod(tower.to);
    let circling = circling(tower, phrases);
    format!("{INDENT}Next, a tower of {disks} disks from {from} to {to}.\n{INDENT}{circling}")
}

fn circling(tower: Tower, phrases: &Phrases) -> String {
    let (parity, first) = if tower.height() % 2 == 1 { ("odd", "goal") } else { ("even", "spare") };
    format!(
        "{} is {parity}, so disk 1 heads for the {first} first\n{INDENT}and keeps circling {}.",
        tower.height(),
        phrases.circle(hand::circle(tower))
    )
}

/// The way out for someone who is lost: it all hangs on the largest misplaced disk.
fn plan_introduction(solver: &Solver, phrases: &Phrases) -> String {
    let Puzzle { start, goal, .. } = solver.puzzle;
    let base_moves = solver.plan.parts().map(|(_, part)| part.base_move());
    let first = base_moves.reduce(|first, next| if next.disk > first.disk { next } else { first });
    let Some(Move { disk, from, to }) = first else { return String::new() };
    let home = goal.rod_of(disk);
    let smaller = disk.and_smaller().smaller();
    let mut text = format!(
        "The largest disk out of place is disk {disk}: it is on {} and belongs on {}.\n{INDENT}",
        phrases.rod(from),
        phrases.rod(home)
    );
    if to != home {
        let stop = phrases.rod(to);
        text += &format!("The shortest way moves it twice, with a stop on {stop}.\n{INDENT}");
    }
    if !smaller.is_empty() {
        let spare = Rod::spare(from, to);
        let is_ready = start.rod_with(smaller) == Some(spare);
        let when = if is_ready { "which is already so" } else { "which comes first" };
        let disks = named(smaller);
        let spare = phrases.rod(spare);
        text += &format!("For it to move, {disks} must gather on {spare}, {when}.\n{INDENT}");
    }
    let remain = if solver.fewest() == 1 { "remains" } else { "remain" };
    format!("{text}{} {remain}.", counted(solver.fewest(), "move"))
}

fn checkpoint(tower: Tower, phrases: &Phrases) -> String {
    let disks = named(tower.disks.smaller());
    let wait = if tower.height() == 2 { "waits" } else { "wait" };
    let rod = phrases.rod(tower.spare());
    let free = tower.disks.largest();
    format!("{INDENT}Checkpoint: {disks} {wait} on {rod}, so disk {free} is free.")
}

/// Writes each line, wrapped to the page. A move is never parted from its step.
fn say(out: &mut impl Write, text: &str) -> io::Result<()> {
    for mut line in text.lines() {
        let mut indent = "";
        while indent.len() + line.width() > COLUMNS {
            let kept = line.find(INDENT).map_or(0, |gap| gap + INDENT.len());
            let spaces = line.match_indices(' ').map(|(at, _)| at).filter(|&at| at > kept);
            let fits = |&at: &usize| indent.len() + line[..at].width() <= COLUMNS;
            let Some(end) = spaces.take_while(fits).last() else { break };
            writeln!(out, "{indent}{}", &line[..end])?;
            indent = INDENT;
            line = &line[end + 1..];
        }
        writeln!(out, "{indent}{line}")?;
    }
    Ok(())
}
