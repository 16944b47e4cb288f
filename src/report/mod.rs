//! What `check` says of a list, to people and to programs.

pub mod record;
pub mod text;

use std::fmt;

use crate::notation::Labels;
use crate::notation::quote::for_shell;
use crate::puzzle::{MoveCount, Rod};
use crate::read::{Mistake, NamesAre, Outcome, Quote};
use crate::solver::{Aim, Verdict};
use crate::view::{Phrases, counted, the_fewest, the_fewest_possible};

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

/// Phrases that call the rods what the list calls them, or else by the puzzle's `labels`.
fn in_its_own_names(outcome: &Outcome, labels: &Labels) -> Phrases {
    Phrases::new(outcome.details.names.as_ref().unwrap_or(labels))
}

/// The verdict's reason, in one sentence.
pub fn message(outcome: &Outcome, labels: &Labels) -> String {
    match &outcome.unreadable {
        None => format!("{}.", as_read(outcome, labels)),
        Some(doubt) if outcome.details.is_failure_doubted => {
            format!("{}; but the file may be misread, as {}.", as_read(outcome, labels), doubt.why)
        }
        Some(unreadable) => {
            let at = unreadable.at.as_ref();
            let notes = notes(outcome, at);
            format!("The list cannot be judged{}: {}{notes}.", on_line(at), unreadable.why)
        }
    }
}

/// How the list passes or fails as it was read.
fn as_read(outcome: &Outcome, labels: &Labels) -> String {
    let mut message = reason(outcome, labels);
    if let Some(step) = outcome.referee.goal_passed_at() {
        message += &format!("; move {step} reached the goal, but the list goes on");
    }
    if let Some(mistake) = outcome.details.mistake {
        message += &format!("; {}", in_words(mistake));
    }
    message + &notes(outcome, outcome.details.foul_at.as_ref())
}

/// What follows any reason: a word on the bytes of the line at `fault`, and on the other lists.
fn notes(outcome: &Outcome, fault: Option<&Quote>) -> String {
    let details = &outcome.details;
    let mut notes = String::new();
    if fault.is_some_and(|at| at.text.contains(char::REPLACEMENT_CHARACTER)) {
        notes += "; that line has bytes that are not text, so try saving the file as UTF-8";
    }
    let lists = details.lists;
    if lists > 1 {
        notes += &format!(" (list {} of {lists})", details.number);
    }
    if let Some(number) = details.solved_by {
        notes += &format!("; list {number} of the {lists} solves it");
    }
    notes
}

fn on_line(quote: Option<&Quote>) -> String {
    quote.map_or(String::new(), |at| format!(" on line {}", at.line))
}

fn in_words(mistake: Mistake) -> String {
    match mistake {
        Mistake::Swapped => {
            "from and to seem swapped, as it would solve the puzzle with them swapped".into()
        }
        Mistake::DiskNumbers => "the rods are right, and only the disk numbers are wrong".into(),
        Mistake::OtherDisks(disks) => {
            format!("it is the solution for {}", counted(disks as MoveCount, "disk"))
        }
        Mistake::MoveTwice => "that move is printed twice".into(),
        Mistake::Disk1NeverMoves => "disk 1 never moves".into(),
    }
}

/// What `--to` would take for a rod that the list calls by this name.
fn for_the_option(name: &str, rod: Rod, labels: &Labels) -> Option<String> {
    for_shell(if labels.find(name).ok() == Some(rod) { name } else { &labels[rod] })
}

fn wrong_rod(name: &str, rod: Rod, outcome: &Outcome, labels: &Labels) -> String {
    let reason = format!("The list builds the tower on {name}, which is not the goal");
    // The rod that a list calls its spare is the goal under no option.
    if outcome.details.names_are != NamesAre::Places {
        return reason;
    }
    let mut options = Vec::new();
    if let Some(word) = for_the_option(name, rod, labels) {
        options.push(format!("--to {word}"));
    }
    if outcome.referee.solver.suits_any_rod() {
        options.push("--any-rod".into());
    }
    if options.is_empty() {
        return reason;
    }
    format!("{reason}; if it should be, check with {}", options.join(" or "))
}

/// `the goal`, and which rod that is where any would do.
fn the_goal(outcome: &Outcome, phrases: &Phrases) -> String {
    let referee = &outcome.referee;
    match referee.solver.puzzle.moved_tower(referee.position) {
        Some(rod) if referee.solver.aim == Aim::AnyRod => {
            format!("the goal on {}", phrases.rod(rod))
        }
        _ => "the goal".into(),
    }
}

fn reason(outcome: &Outcome, labels: &Labels) -> String {
    let phrases = in_its_own_names(outcome, labels);
    let referee = &outcome.referee;
    let moves = counted(referee.moves, "move");
    let goal = the_goal(outcome, &phrases);
    match (referee.verdict(), referee.solver.fewest()) {
        (Verdict::Optimal, _) => {
            format!("The list reaches {goal} in {moves}, {}", the_fewest_possible(referee.solver))
        }
        (Verdict::Solved, fewest) => {
            format!(
                "The list reaches {goal} in {moves}, but {} is {fewest}",
                the_fewest(referee.solver)
            )
        }
        (Verdict::WrongRod(rod), _) => wrong_rod(phrases.rod(rod), rod, outcome, labels),
        (Verdict::Unfinished, _) => {
            let remaining = referee.way_on().map(|way| counted(way.moves(), "move") + " away from");
            format!(
                "The list stops after {moves}, {} the goal",
                remaining.as_deref().unwrap_or("short of")
            )
        }
        (Verdict::Illegal(foul), _) => {
            let on_line = on_line(outcome.details.foul_at.as_ref());
            format!("Move {}{on_line} breaks a rule: {}", referee.moves + 1, phrases.foul(foul))
        }
    }
}
