//! Which number of a clause may be its disk, where no word says so.

use super::clause::Clause;
use super::links::Link;
use super::tokens::{Kind, Token};
use crate::read::vocabulary::{is_a_counted_disk, is_step};

/// Those of `, (el disco #2).`
const MAX_TRAILING_TOKENS: usize = 8;

impl Clause<'_> {
    /// The 1 of `Paso 5: disco 1 de A a C`. A disk's number is never larger than its step's,
    /// but for the first few moves from a position, so a `step` that is known is left out.
    pub fn possible_disk(&self, rods: Link, step: Option<usize>) -> Option<i64> {
        let places = (0..self.tokens.len()).filter(|&at| !rods.has(at) && Some(at) != step);
        let numbers = places.filter(|&at| !self.is_no_disk(at, rods));
        numbers.filter_map(|at| self.tokens[at].number()).chain(self.trailing_number(rods)).min()
    }

    /// `A -> C (disco 2)`, but neither `A -> C (2 left)` nor the rods after a move.
    fn trailing_number(&self, rods: Link) -> Option<i64> {
        if self.links_in_line != 1 || self.after.len() > MAX_TRAILING_TOKENS {
            return None;
        }
        let last = self.after.iter().rposition(|token| token.kind != Kind::Mark)?;
        if self.after[..last].iter().any(|token| token.kind == Kind::Number || is_step(&token.word))
        {
            return None;
        }
        self.after[last].number().filter(|&number| !self.is_the_spare(number, rods))
    }

    /// The 2 of `1 -> 3 über 2`, where the rods count from 1, or of `0 -> 1 über 2`.
    fn is_the_spare(&self, number: i64, rods: Link) -> bool {
        let mut three =
            [self.tokens[rods.from].number(), self.tokens[rods.to].number(), Some(number)];
        three.sort();
        three == [1, 2, 3].map(Some) || three == [0, 1, 2].map(Some)
    }

    fn is_no_disk(&self, at: usize, rods: Link) -> bool {
        is_step(self.word_before(at))
            || self.is_a_quantity(at)
            || self.is_a_bullet(at)
            || self.is_in_a_time(at, rods)
            || self.is_in_a_log_prefix(at)
    }

    /// `job-2 | A -> C`
    fn is_in_a_log_prefix(&self, at: usize) -> bool {
        self.word_before(at) == "-" && matches!(self.word(at + 1), "|" | "]")
    }

    /// `Take 1 ring from A to C`
    fn is_a_quantity(&self, at: usize) -> bool {
        self.word(at) == "1" && is_a_counted_disk(self.word(at + 1))
    }

    /// Markdown lets each line of a numbered list begin with `1.`
    fn is_a_bullet(&self, at: usize) -> bool {
        at == 0 && self.word(0) == "1" && matches!(self.word(1), "." | ")")
    }

    /// `12:30:15`, `2026-12-10`
    fn is_in_a_time(&self, at: usize, rods: Link) -> bool {
        let begins_a_pair = |first: usize| {
            self.tokens.get(first..first + 3).is_some_and(are_joined_numbers)
                && !rods.has(first)
                && !rods.has(first + 2)
        };
        begins_a_pair(at) || (at >= 2 && begins_a_pair(at - 2))
    }
}

fn are_joined_numbers(tokens: &[Token]) -> bool {
    let [one, mark, other] = tokens else { return false };
    one.kind == Kind::Number
        && other.kind == Kind::Number
        && matches!(mark.text, ":" | "-" | "/")
        && one.end() + 1 == other.start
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
        for line in ["Paso 5: disco 2: A -> C", "2: 1 -> 3", "2:1->3", "12:30:01 disco 2: A -> C"] {
            assert_eq!(possible_disk(line), Some(2), "{line}");
        }
    }

    #[test]
    fn so_may_a_number_that_ends_the_line() {
        assert_eq!(possible_disk("A -> C (disco 2)"), Some(2));
        for line in ["A -> C (2 left)", "A -> C (step 2)", "A -> C 3/2/1", "1 -> 3 über 2"] {
            assert_eq!(possible_disk(line), None, "{line}");
        }
    }

    #[test]
    fn a_step_a_quantity_a_bullet_a_log_prefix_and_a_time_are_no_disks() {
        for lead in
            ["Step 1:", "Take 1 ring:", "Mueve 1 disco:", "1.", "job-2 |", "2026-12-10 12:30:15"]
        {
            assert_eq!(possible_disk(format!("{lead} A -> C").leak()), None, "{lead}");
        }
    }
}
