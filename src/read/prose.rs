//! Moves in words of their own, which no pattern is needed for.

use super::inference::{Clause, Kind, Names, rod_after};
use super::item::{Form, ParsedMove};
use super::vocabulary::{is_disk, is_to};

/// With no source, the `to` comes this soon after the disk: `disk 3 goes straight to C`.
const MAX_TOKENS_TO_A_TARGET: usize = 3;

/// `Then disk 2 goes from peg A to peg B`, or with no source, `Put disk 3 onto C`.
pub fn named_move(clause: &Clause) -> Option<ParsedMove> {
    let Some(link) = clause.link else {
        let disk = clause.disk().or_else(|| number_that_goes_to_a_name(clause))?;
        let to = &clause.tokens[lone_target(clause, disk)?];
        return Some(ParsedMove::new(Some(clause.size_at(disk)), None, to.name(), Form::Prose));
    };
    let from = &clause.tokens[link.from];
    let to = &clause.tokens[link.to];
    let mut parsed = ParsedMove::new(None, Some(from.name()), to.name(), Form::Prose);
    // `Move the top disk from oak to ash`, `from src to des`
    let may_have_unknown_rods = clause.has_word(|word| word == "from")
        && (clause.has_word(is_disk) || from.is_value() || to.is_value());
    if let Some(disk) = clause.disk() {
        parsed.disk = Some(clause.size_at(disk));
    } else if (from.is_value() && to.is_value()) || may_have_unknown_rods {
        parsed.other_number = clause.possible_disk(link, None);
    } else {
        // `from here to there` is no move.
        return None;
    }
    Some(parsed)
}

/// The 1 of `Move 1 to C` is a disk, since the rods are not numbers.
fn number_that_goes_to_a_name(clause: &Clause) -> Option<usize> {
    let [.., number, link, name] = clause.tokens else { return None };
    if number.number().is_some() && link.word == "to" && name.kind == Kind::Name {
        return Some(clause.tokens.len() - 3);
    }
    None
}

/// The `C` of `disk 3 onto C`, but not the `a` of `disk 3 onto a peg`.
fn lone_target(clause: &Clause, disk: usize) -> Option<usize> {
    let mut after_disk = (disk + 1..clause.tokens.len()).take(MAX_TOKENS_TO_A_TARGET);
    let link = after_disk.find(|&at| is_to(clause.word(at)))?;
    let target = rod_after(clause.tokens, link, Names::Known)?;
    let is_an_article = clause.tokens[target].text == "a" && target + 1 < clause.tokens.len();
    if is_an_article || clause.shape().contains(&"from") {
        return None;
    }
    Some(target)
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
        assert_eq!(named_move(&clause("Put disk 3 onto a")), made(3, None, "a"));
        assert_eq!(named_move(&clause("Move 3 to C")), made(3, None, "C"));
        assert_eq!(named_move(&clause("from here to there")), None);
        assert_eq!(named_move(&clause("Put disk 3 onto a peg")), None);
    }
}
