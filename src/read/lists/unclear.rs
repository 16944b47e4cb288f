//! The lines that name two rods, in no wording that the reader knows. They are never played,
//! but if they are just as many as the moves that a list lacks, they may be those moves.

use crate::puzzle::MoveCount;
use crate::read::advice;
use crate::read::outcome::{Outcome, Quote, Unreadable};

#[derive(Default)]
pub struct Unclear {
    count: MoveCount,
    first: Option<Quote>,
    last_line: u64,
}

impl Unclear {
    pub fn add(&mut self, quote: Quote<&str>) {
        self.count += 1;
        self.first.get_or_insert_with(|| quote.kept());
        self.last_line = quote.line;
    }

    /// Why the list's verdict shouldn't count, if these lines are a reason.
    pub fn cause_for_doubt(&self, outcome: &Outcome) -> Option<Unreadable> {
        let details = &outcome.details;
        let are_among_the_moves = self.last_line > details.first_move.as_ref()?.line;
        let missing = outcome.referee.solver.fewest().saturating_sub(details.length);
        // One of them may be a title.
        let make_it_whole = missing > 0 && matches!(self.count.checked_sub(missing), Some(0 | 1));
        if outcome.fails() && are_among_the_moves && make_it_whole {
            return self.first.as_ref().map(advice::left_out);
        }
        None
    }
}
