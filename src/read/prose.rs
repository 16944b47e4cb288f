//! Moves in words of their own, which no pattern is needed for.

use super::inference::{Clause, Names, rod_after};
use super::item::{Form, ParsedMove};
use super::vocabulary::{is_answer, is_to};

/// With no source, the `to` comes this soon after the disk: `disk 3 goes straight to C`.
const MAX_TOKENS_TO_A_TARGET: usize = 3;

/// `Then disk 2 goes from peg A to peg B`, or with no source, `Put disk 3 onto C`.
pub fn named_move(clause: &Clause) -> Option<ParsedMove> {
    let disk = clause.disk().map(|at| clause.size_at(at));
    let Some(link) = clause.link else {
        let to = &clause.tokens[lone_target(clause)?];
        return Some(ParsedMove::new(disk, None, to.name(), Form::Prose));
    };
    let from = &clause.tokens[link.from];
    let to = &clause.tokens[link.to];
    // `from here to there` is no move.
    if disk.is_none() && !(from.is_value() && to.is_value()) {
        return None;
    }
    Some(ParsedMove::new(disk, Some(from.name()), to.name(), Form::Prose))
}

/// The `C` of `disk 3 onto C`, but not the `a` of `disk 3 onto a peg`.
fn lone_target(clause: &Clause) -> Option<usize> {
    let mut after_disk = (clause.disk()? + 1..clause.tokens.len()).take(MAX_TOKENS_TO_A_TARGET);
    let link = after_disk.find(|&at| is_to(clause.word(at)))?;
    let target = rod_after(clause.tokens, link, Names::Known)?;
    if clause.tokens[target].text == "a" || clause.shape().contains(&"from") {
        return None;
    }
    Some(target)
}

/// Whether the moves after this text are part of a sentence about the list, as they are after
/// `It opens with`. After `Moves:` or `The answer is`, they are a list.
pub fn quotes_moves(before: &str) -> bool {
    let sentence = before.rsplit(['.', ':', '=']).next().unwrap_or(before).to_lowercase();
    let announces = sentence.contains("the moves")
        || sentence.split(|c: char| !c.is_alphabetic()).any(is_answer);
    sentence.contains(char::is_alphabetic) && !announces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::clause;

    #[test]
    fn a_move_is_two_known_rods_or_a_disk_and_a_target() {
        let made = |disk, from, to| Some(ParsedMove::new(Some(disk), from, to, Form::Prose));
        assert_eq!(
            named_move(&clause("Then disk 2 goes from peg A to peg B")),
            made(2, Some("A"), "B")
        );
        assert_eq!(named_move(&clause("Put disk 3 onto C")), made(3, None, "C"));
        assert_eq!(named_move(&clause("from here to there")), None);
        assert_eq!(named_move(&clause("Put disk 3 onto a peg")), None);
    }

    #[test]
    fn a_sentence_quotes_the_moves_after_it_unless_it_announces_them() {
        assert!(quotes_moves("It opens with "));
        assert!(!quotes_moves("Moves: ") && !quotes_moves("The answer is "));
    }
}
