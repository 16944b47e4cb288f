//! The lines that may make a list unreadable, depending on how it ends.

use crate::puzzle::MoveCount;
use crate::read::advice;
use crate::read::outcome::{Outcome, Quote, Unreadable};

/// More moves than this after the goal are no quotation.
const MAX_QUOTED_MOVES: MoveCount = 2;

/// A line that was played, and which move of its list it was.
pub struct Played {
    pub quote: Quote,
    pub step: MoveCount,
}

#[derive(Default)]
pub struct Doubts {
    /// The first broken move.
    pub broken: Option<Quote>,
    /// The first move that doesn't fit the user's template.
    pub unmatched: Option<Quote>,
    /// The first move with a name that is no rod.
    pub unknown_rod: Option<Quote>,
    /// A `...` in the list.
    pub break_off: Option<Quote>,
    /// The first remark that the moves after it had need of.
    pub left_out: Option<Quote>,
    /// The latest line that might have been a remark.
    pub guessed: Option<Played>,
    /// A move that comes again after the goal and some text, as if it were quoted.
    pub quoted: Option<Played>,
}

impl Doubts {
    /// A line that might explain why the list fails.
    pub fn of_a_fault(&self, outcome: &Outcome) -> Option<Unreadable> {
        if let Some(quote) = &self.left_out {
            return Some(advice::left_out(quote));
        }
        // The illegal move is that line, or the move after it.
        if let Some(Played { quote, step }) = &self.guessed
            && outcome.referee.foul.is_some()
            && *step >= outcome.referee.moves
        {
            return Some(advice::left_out(quote));
        }
        if let Some(Played { quote, step }) = &self.quoted
            && outcome.details.length < step + MAX_QUOTED_MOVES
        {
            return Some(advice::quoted_move(quote));
        }
        None
    }
}
