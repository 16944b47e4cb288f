//! Which number of a clause may be its disk, where no word says so.

use super::clause::Clause;
use super::links::Link;
use super::tokens::Kind;
use crate::read::vocabulary::{is_a_counted_disk, is_step};

/// Those of `, (el disco #2).`
const MAX_TRAILING_TOKENS: usize = 8;

impl Clause<'_> {
    /// The 1 of `Paso 5: disco 1 de A a C`. A disk's number is never larger than its step's,
    /// but for the first few moves from a position, so a `step` that is known is left out.
    pub fn possible_disk(&self, rods: Link, step: Option<usize>) -> Option<i64> {
        let places = (0..self.tokens.len()).filter(|&at| !rods.has(at) && Some(at) != step);
        let numbers = places.filter(|&at| !self.is_no_disk(at));
        numbers.filter_map(|at| self.tokens[at].number()).chain(self.trailing_number()).min()
    }

    /// `A -> C (disco 2)`, but neither `A -> C (2 left)` nor the rods after a move.
    fn trailing_number(&self) -> Option<i64> {
        if self.links_in_line != 1 || self.after.len() > MAX_TRAILING_TOKENS {
            return None;
        }
        let last = self.after.iter().rposition(|token| token.kind != Kind::Mark)?;
        if self.after[..last].iter().any(|token| token.kind == Kind::Number || is_step(&token.word))
        {
            return None;
        }
        self.after[last].number()
    }

    fn is_no_disk(&self, at: usize) -> bool {
        is_step(self.word_before(at)) || self.is_a_quantity(at) || self.is_in_a_log_prefix(at)
    }

    /// `job-2 | A -> C`
    fn is_in_a_log_prefix(&self, at: usize) -> bool {
        self.word_before(at) == "-" && matches!(self.word(at + 1), "|" | "]")
    }

    /// `Take 1 ring from A to C`
    fn is_a_quantity(&self, at: usize) -> bool {
        self.word(at) == "1" && is_a_counted_disk(self.word(at + 1))
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::clause;

    fn possible_disk(line: &'static str) -> Option<i64> {
        let clause = clause(line);
        clause.possible_disk(clause.link.unwrap(), None)
    }

    #[test]
    fn the_smallest_number_beside_the_rods_may_be_the_disk() {
        for line in ["Paso 5: disco 2: A -> C", "2: 1 -> 3", "2:1->3", "12:30:05 disco 2: A -> C"] {
            assert_eq!(possible_disk(line), Some(2), "{line}");
        }
    }

    #[test]
    fn so_may_a_number_that_ends_the_line() {
        assert_eq!(possible_disk("A -> C (disco 2)"), Some(2));
        for line in ["A -> C (2 left)", "A -> C (step 2)", "A -> C 3/2/1"] {
            assert_eq!(possible_disk(line), None, "{line}");
        }
    }

    #[test]
    fn a_step_a_quantity_and_a_log_prefix_are_no_disks() {
        for lead in ["Step 1:", "Take 1 ring:", "Mueve 1 disco:", "job-2 |"] {
            assert_eq!(possible_disk(format!("{lead} A -> C").leak()), None, "{lead}");
        }
    }
}
