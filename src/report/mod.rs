//! What `check` says of a list, to people and to programs.

pub mod record;
pub mod text;

use crate::read::Outcome;
use crate::solver::Verdict;
use crate::view::{Phrases, counted};

/// The verdict's reason, in one sentence.
fn message(outcome: &Outcome, phrases: &Phrases) -> String {
    let referee = &outcome.referee;
    let moves = counted(referee.moves, "move");
    let on_line = outcome.fault_at().map_or(String::new(), |at| format!(" on line {}", at.line));
    if let Some(unreadable) = &outcome.unreadable {
        return format!("The list cannot be judged{on_line}: {}.", unreadable.why);
    }
    match referee.verdict() {
        Verdict::Optimal => format!("The list reaches the goal in {moves}, the fewest possible."),
        Verdict::Solved => {
            let fewest = referee.fewest();
            format!("The list reaches the goal in {moves}, but the fewest is {fewest}.")
        }
        Verdict::WrongRod(rod) => format!(
            "The list builds the tower on {0}, which is not the goal; if it should be, check with --to {0}.",
            phrases.rod(rod)
        ),
        Verdict::Unfinished => {
            let remaining = counted(referee.way_on().moves(), "move");
            format!("The list stops after {moves}, {remaining} away from the goal.")
        }
        Verdict::Illegal(foul) => {
            format!("Move {}{on_line} breaks a rule: {}.", referee.moves + 1, phrases.foul(foul))
        }
    }
}
