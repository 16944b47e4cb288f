//! The hand rules at work: the plan, each move with its reason, and the checkpoints.

use std::io::{self, Write};

use super::phrases::{Phrases, counted, disks_up_to};
use crate::puzzle::{MoveCount, Puzzle, Rod};
use crate::solver::hand::{self, Turn};
use crate::solver::{Part, Plan, Span, Split, Tower};

pub fn explain(
    out: &mut impl Write,
    puzzle: Puzzle,
    span: Span,
    phrases: &Phrases,
) -> io::Result<()> {
    let plan = Plan::shortest(puzzle);
    let parts: Vec<Part> = plan.parts().map(|(_, part)| part).collect();
    let is_one_tower = match parts[..] {
        [] => return writeln!(out, "No disk is out of place, so there are no moves to make."),
        [Part::Tower(tower)] if tower.height() == puzzle.start.count().get() => {
            introduce_tower(out, tower, phrases)?;
            true
        }
        _ => {
            introduce_plan(out, puzzle, &parts, plan.moves(), phrases)?;
            false
        }
    };
    hand::solve(puzzle, span, |turn| {
        if let Part::Tower(tower) = turn.part {
            let is_new = turn.place == 1 || turn.step.0 - 1 == span.skip;
            if is_new && !is_one_tower && tower.height() > 1 {
                writeln!(
                    out,
                    "   Next, a tower of {}. {}",
                    phrases.tower(tower),
                    rule(tower, phrases)
                )?;
            }
            checkpoint(out, tower, turn, phrases)?;
        }
        writeln!(out, "{}. {}   {}", turn.step, phrases.made(turn.made), phrases.reason(turn))
    })
}

fn introduce_tower(out: &mut impl Write, tower: Tower, phrases: &Phrases) -> io::Result<()> {
    let Split::InThree(park, ..) = tower.split() else {
        return writeln!(
            out,
            "One disk takes 1 move. 1 is odd, so it heads straight for the goal."
        );
    };
    writeln!(
        out,
        "{} disks take {} moves. {}",
        tower.height(),
        tower.moves(),
        rule(tower, phrases)
    )?;
    writeln!(
        out,
        "   Why: to free disk {}, {} must first be parked on the spare, {}. That is a puzzle\n   \
         with one disk fewer and the spare as its goal, so the first move flips with each disk.\n   \
         The largest disk moves at the exact middle, move {}.",
        tower.base,
        disks_up_to(park.base),
        phrases.rod(park.to),
        park.moves() + 1
    )
}

fn rule(tower: Tower, phrases: &Phrases) -> String {
    let (parity, first) = if tower.height() % 2 == 1 { ("odd", "goal") } else { ("even", "spare") };
    format!(
        "{} is {parity}, so disk 1 heads for the {first} first and keeps circling {}.",
        tower.height(),
        phrases.circle(tower)
    )
}

/// The way out for someone who is lost: it all hangs on the largest misplaced disk.
fn introduce_plan(
    out: &mut impl Write,
    Puzzle { start, goal }: Puzzle,
    parts: &[Part],
    moves: MoveCount,
    phrases: &Phrases,
) -> io::Result<()> {
    let base_moves = parts.iter().rev().map(|part| part.base_move());
    // Of equals this is the last one, and so the disk's first move.
    let Some(first) = base_moves.max_by_key(|made| made.disk) else { return Ok(()) };
    let (disk, home) = (first.disk, goal.rod_of(first.disk));
    let (from, to) = (phrases.rod(first.from), phrases.rod(home));
    writeln!(
        out,
        "The largest disk out of place is disk {disk}: it is on {from} and belongs on {to}."
    )?;
    if first.to != home {
        writeln!(
            out,
            "   The shortest way moves it twice, with a stop on {}.",
            phrases.rod(first.to)
        )?;
    }
    if let Some(smaller) = disk.smaller() {
        let (disks, rod) = (disks_up_to(smaller), Rod::spare(first.from, first.to));
        let is_ready = start.has_tower_on(smaller) && start.holds(rod, smaller);
        let when = if is_ready { "which is already so" } else { "which comes first" };
        writeln!(out, "   For it to move, {disks} must gather on {}, {when}.", phrases.rod(rod))?;
    }
    writeln!(
        out,
        "   {} {}.",
        counted(moves, "move"),
        if moves == 1 { "remains" } else { "remain" }
    )
}

fn checkpoint(out: &mut impl Write, tower: Tower, turn: Turn, phrases: &Phrases) -> io::Result<()> {
    match tower.split() {
        Split::InThree(park, middle, _) if middle == turn.made => {
            let (disks, rod) = (disks_up_to(park.base), phrases.rod(park.to));
            let wait = if park.height() == 1 { "waits" } else { "wait" };
            writeln!(out, "   Checkpoint: {disks} {wait} on {rod}, so disk {} is free.", tower.base)
        }
        _ => Ok(()),
    }
}
