//! What kind of gap a line is, once no move has been found in it.

use crate::read::inference::{
    Clause, Kind, Token, gap_of, is_an_empty_list, is_code, names_two_rods, run_heading, words,
};
use crate::read::item::{Gap, Item};
use crate::read::options::Options;
use crate::read::vocabulary::{is_disks, is_moves};

pub fn gap(line: &str, tokens: &[Token], clauses: &[Clause], options: Options) -> Gap {
    if line.trim().is_empty() {
        return Gap::Blank;
    }
    if clauses.iter().any(Clause::speaks_of_tower) {
        return Gap::Tower(words(tokens));
    }
    let gap = gap_of(line, tokens);
    let whole = Clause::whole(line, tokens);
    if !gap.announces_the_answer() && whole.is_some_and(|line| is_unclear(&line, options)) {
        return Gap::Unclear(words(tokens));
    }
    gap
}

pub fn with_any_run_heading(gap: Gap, tokens: &[Token]) -> Vec<Item> {
    let mut items = vec![Item::Gap(gap)];
    if gap.announces_the_answer() {
        items.extend(run_heading(tokens).map(Item::Gap));
    }
    items
}

/// `Final answer: (A, B), (A, C)` announces the answer, though it is too long for a heading.
pub fn has_its_answer(line: &str, tokens: &[Token], options: Options) -> bool {
    let Some(colon) = tokens.iter().position(|token| token.text == ":") else { return false };
    let (caption, answer) = line.split_at(tokens[colon].end());
    gap_of(caption, &tokens[..=colon]) == Gap::Answer
        && !Clause::whole(line, tokens).is_some_and(|line| line.has_word(is_disks))
        && (is_an_empty_list(answer) || names_two_rods(answer, options))
}

/// `Basis A C` names two rods, and might be a move in a wording that the reader doesn't know.
fn is_unclear(line: &Clause, options: Options) -> bool {
    let rods = 0..=options.labels.rods().get() as i64;
    let is_small = |token: &&Token| token.number().is_some_and(|number| rods.contains(&number));
    let names = line.tokens.iter().filter(|token| token.kind == Kind::Name).count();
    let numbers = line.tokens.iter().filter(is_small).count();
    // The numbers of `Test 1: n = 2` are no rods.
    let has_two_rods = names >= 2 || (numbers >= 2 && words(line.tokens).size.is_none());
    let counts_something = line.has_word(|word| is_moves(word) || is_disks(word));
    let is_something_else =
        counts_something || line.has_title_word() || line.is_call() || is_code(line.tokens);
    has_two_rods && !is_something_else
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::inference::tokens;
    use crate::read::testing::three;

    fn kind(line: &str) -> Gap {
        gap(line, &tokens(line, three().labels), &[], three())
    }

    #[test]
    fn a_line_is_unclear_if_it_has_two_rods_and_is_not_plainly_something_else() {
        for line in ["Basis A C", "Basis 1 3"] {
            assert!(matches!(kind(line), Gap::Unclear(_)), "{line}");
        }
        for line in [
            "Basis A",
            "Basis 4 5",
            "Test 1: n = 2",
            "go(2, A, B, C)",
            "7 moves, A and C",
            "Rings on A and C",
            "Tower of Hanoi from A to C",
            "Answer for A and C:",
        ] {
            assert!(!matches!(kind(line), Gap::Unclear(_)), "{line}");
        }
    }
}
