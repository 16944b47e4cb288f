//! The lines that name two rods, in no wording that the reader knows. They are never played,
//! but if they are just as many as the moves that a list lacks or needs, they may be those moves.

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
        let first_move = details.first_move.as_ref()?.line;
        // `Kac disk 1 3` may be a prompt and the first move, without which the others go wrong.
        let may_be_first = self.last_line + 1 == first_move && outcome.referee.foul.is_some();
        let are_among_the_moves = self.last_line > first_move || may_be_first;
        let missing = outcome.referee.solver.fewest().saturating_sub(details.length);
        // One of them may be a title.
        let make_it_whole = missing > 0 && matches!(self.count.checked_sub(missing), Some(0 | 1));
        if (are_among_the_moves && make_it_whole) || self.may_be_a_solution(outcome) {
            return self.first.as_ref().map(advice::left_out);
        }
        None
    }

    /// They stand together and are as many as a solution's, beside a list for some other size.
    fn may_be_a_solution(&self, outcome: &Outcome) -> bool {
        let Some(first) = &self.first else { return false };
        let fewest = outcome.referee.solver.fewest();
        let are_together = MoveCount::from(self.last_line + 1 - first.line) == self.count;
        let is_for_another_size = outcome.details.length != fewest && !outcome.passes();
        are_together && self.count == fewest && fewest > 1 && is_for_another_size
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, judged, list, summary, summary_for, verdict, worded};

    #[test]
    fn unclear_lines_cast_doubt_if_they_are_as_many_as_the_missing_moves() {
        assert_eq!(verdict("AC AB |Nimm sie von C nach B| AC BA BC AC"), "unreadable on line 3");
        assert_eq!(
            verdict("|Wir haben hier A und B| AC AB |Nimm sie von C nach B| AC BA BC AC"),
            "unreadable on line 1"
        );
        assert_eq!(verdict("AC AB |Nimm sie von C nach B| AC BA BC"), "illegal on line 4");
    }

    #[test]
    fn they_cast_none_from_above_the_list_on_one_of_full_length_or_over_another_doubt() {
        assert_eq!(verdict("|Wir haben hier A und B| AC AB CB AC BA BC"), "unfinished");
        assert_eq!(verdict("AC AB |Nimm sie von C nach B| AC AC BA BC AC"), "illegal on line 4");
        assert_eq!(
            summary(&worded("AC |Nimm sie von C nach B| AB |C ->| AC BA BC AC", "{from} -> {to}")),
            "unreadable on line 4"
        );
    }

    #[test]
    fn a_list_that_they_make_unreadable_is_blamed_for_no_mistake() {
        let unclear = "|Nimm sie von C nach B|".repeat(4);
        let outcome = judged(&list(&format!("AB AC BC {unclear}")));
        assert!(outcome.unreadable.is_some());
        assert_eq!(outcome.details.mistake, None);
    }

    #[test]
    fn one_just_above_a_list_that_goes_wrong_may_be_its_first_move() {
        assert_eq!(
            summary(&format!("Kac disk {}", worded("AC AB CB AC BA BC AC", "{from} {to}"))),
            "unreadable on line 1"
        );
    }

    #[test]
    fn a_short_solution_is_not_dropped_for_a_longer_list_in_other_words() {
        let text = worded("AB AC BC", "von {from} nach {to}") + &list(SOLUTION);
        assert_eq!(summary_for(2, &text), "unreadable on line 1");
    }
}
