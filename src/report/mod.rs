//! What `check` says of a list, to people and to programs.

pub mod record;
pub mod text;

use std::fmt;

use crate::notation::quote::for_shell;
use crate::puzzle::{DiskCount, MoveCount, Puzzle};
use crate::read::Outcome;
use crate::solver::{Tower, Verdict};
use crate::view::{Phrases, counted};

/// The verdict on a file, which is the referee's unless the file can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Optimal,
    Solved,
    WrongRod,
    Unfinished,
    Illegal,
    Unreadable,
}

impl Grade {
    pub fn of(outcome: &Outcome) -> Grade {
        if outcome.unreadable.is_some() {
            return Grade::Unreadable;
        }
        match outcome.referee.verdict() {
            Verdict::Optimal => Grade::Optimal,
            Verdict::Solved => Grade::Solved,
            Verdict::WrongRod(_) => Grade::WrongRod,
            Verdict::Unfinished => Grade::Unfinished,
            Verdict::Illegal(_) => Grade::Illegal,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Grade::Optimal => "optimal",
            Grade::Solved => "solved",
            Grade::WrongRod => "wrong-rod",
            Grade::Unfinished => "unfinished",
            Grade::Illegal => "illegal",
            Grade::Unreadable => "unreadable",
        })
    }
}

/// The verdict's reason, in one sentence.
pub fn message(outcome: &Outcome, phrases: &Phrases) -> String {
    let mut message = reason(outcome, phrases);
    if let Some(disks) = solution_for_other_disks(outcome) {
        let moves = counted(outcome.details.length, "move");
        let disks = counted(disks, "disk");
        message += &format!("; with {moves}, it is as long as the solution for {disks}");
    }
    if outcome.details.earlier_lists > 0 {
        message += &format!(" (the last of {} lists)", outcome.details.earlier_lists + 1);
    }
    message + "."
}

fn reason(outcome: &Outcome, phrases: &Phrases) -> String {
    let referee = &outcome.referee;
    let moves = counted(referee.moves, "move");
    let on_line = outcome.fault_at().map_or(String::new(), |at| format!(" on line {}", at.line));
    if let Some(unreadable) = &outcome.unreadable {
        return format!("The list cannot be judged{on_line}: {}", unreadable.why);
    }
    match (referee.verdict(), referee.solver.fewest()) {
        (Verdict::Optimal, _) => {
            format!("The list reaches the goal in {moves}, the fewest possible")
        }
        (Verdict::Solved, fewest) => {
            format!("The list reaches the goal in {moves}, but the fewest is {fewest}")
        }
        (Verdict::WrongRod(rod), _) => format!(
            "The list builds the tower on {}, which is not the goal; if it should be, check with --to {}",
            phrases.rod(rod),
            for_shell(phrases.rod(rod))
        ),
        (Verdict::Unfinished, _) => {
            let remaining = referee.way_on().map(|way| counted(way.moves(), "move") + " away from");
            format!(
                "The list stops after {moves}, {} the goal",
                remaining.as_deref().unwrap_or("short of")
            )
        }
        (Verdict::Illegal(foul), _) => {
            format!("Move {}{on_line} breaks a rule: {}", referee.moves + 1, phrases.foul(foul))
        }
    }
}

/// A failing list may be the answer to another question.
fn solution_for_other_disks(outcome: &Outcome) -> Option<MoveCount> {
    let Puzzle { start, goal, rule } = outcome.referee.solver.puzzle;
    let from = start.tower_rod()?;
    let to = goal.tower_rod()?;
    if !matches!(Grade::of(outcome), Grade::Unfinished | Grade::Illegal) || from == to {
        return None;
    }
    let towers = DiskCount::MAX
        .iter()
        .map(|base| Tower::new(base.and_smaller(), from, to, start.rods(), rule));
    let mut others = towers.filter(|tower| tower.height() != start.disks().get());
    others
        .find(|tower| tower.moves() == outcome.details.length)
        .map(|tower| tower.height() as MoveCount)
}
