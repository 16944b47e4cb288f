//! What kind of gap a line is, once no move has been found in it.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::read::inference::{Clause, Kind, Token};
use crate::read::item::{Gap, Words};
use crate::read::options::Options;
use crate::read::vocabulary::{is_comment_word, is_disks, is_moves};

pub fn gap(line: &str, tokens: &[Token], clauses: &[Clause], options: Options) -> Gap {
    if line.trim().is_empty() {
        Gap::Blank
    } else if clauses.iter().any(Clause::speaks_of_tower) {
        Gap::Tower(words(tokens))
    } else if Clause::whole(line, tokens).is_some_and(|line| is_unclear(&line, options)) {
        Gap::Unclear(words(tokens))
    } else {
        text(line, tokens)
    }
}

/// For a prompt, or a line with nothing like a move in it.
pub fn text(line: &str, tokens: &[Token]) -> Gap {
    match Clause::whole(line, tokens) {
        Some(line) if line.announces_the_answer() => Gap::Answer,
        _ => Gap::Text(words(tokens)),
    }
}

/// `Basis A C` names two rods, and might be a move in a wording that the reader doesn't know.
fn is_unclear(line: &Clause, options: Options) -> bool {
    let rods = 0..=options.labels.rods().get() as i64;
    let is_small = |token: &&Token| token.number().is_some_and(|number| rods.contains(&number));
    let names = line.tokens.iter().filter(|token| token.kind == Kind::Name).count();
    let numbers = line.tokens.iter().filter(is_small).count();
    let is_no_move = |word: &str| is_moves(word) || is_disks(word) || is_comment_word(word);
    let is_a_heading = line.announces_the_answer();
    names.max(numbers) >= 2 && !line.is_call() && !line.has_word(is_no_move) && !is_a_heading
}

fn words(tokens: &[Token]) -> Words {
    let mut hasher = FxHasher::default();
    for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
        token.word.hash(&mut hasher);
    }
    Words(hasher.finish())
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
    fn a_heading_announces_the_answer_unless_it_is_for_a_piece_of_it_or_says_what_it_is() {
        for line in ["My answer", "## The whole of my solution", "So I think the answer is:"] {
            assert_eq!(kind(line), Gap::Answer, "{line}");
        }
        for line in [
            "Answer: 7",
            "Solution, part 2:",
            "Why this solution works:",
            "This solution is the best",
            "Moves:",
        ] {
            assert_ne!(kind(line), Gap::Answer, "{line}");
        }
    }

    #[test]
    fn a_line_is_unclear_if_it_has_two_rods_and_is_not_plainly_something_else() {
        for line in ["Basis A C", "Basis 1 3"] {
            assert!(matches!(kind(line), Gap::Unclear(_)), "{line}");
        }
        for line in [
            "Basis A",
            "Basis 4 5",
            "go(2, A, B, C)",
            "7 moves, A and C",
            "Rings on A and C",
            "Only A and C",
            "Answer for A and C:",
        ] {
            assert!(!matches!(kind(line), Gap::Unclear(_)), "{line}");
        }
    }
}
