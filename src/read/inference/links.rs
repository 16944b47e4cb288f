//! The words that say which token is a rod and which the disk.

use super::tokens::{Kind, Token};
use crate::read::vocabulary::{ROD_NOUNS, ROLES, is_disk, is_left_arrow, is_right_arrow, is_to};

/// What may be a rod.
#[derive(Clone, Copy, PartialEq)]
pub enum Rods {
    Known,
    AnyWords,
}

/// The first rods that are joined: `from A ... to C`, `to C from A`, `A -> C`, `C <- A`.
pub fn link(tokens: &[Token], rods: Rods) -> Option<(usize, usize)> {
    let is_from = |at: usize| tokens.get(at + 1).is_some_and(|token| token.word == "from");
    let is_disk = |at: usize| disk_number(&tokens[at.saturating_sub(3)..=at]) == Some(at.min(3));
    let (mut from, mut to) = (None, None);
    (0..tokens.len()).filter(|&at| !tokens[at].is_value()).find_map(|at| {
        let after = || rod(tokens, at + 1..tokens.len(), rods);
        let before = || rod(tokens, (0..at).rev(), rods).filter(|&at| !is_disk(at));
        let pair = match &*tokens[at].word {
            "from" => {
                from = after();
                from.zip(to.filter(|&to| at <= to + 2))
            }
            word if is_to(word) || word == "on" => {
                to = after();
                // In `move 1 to 3 from 2`, the first number is no rod.
                let is_weak = word == "on" || rods == Rods::AnyWords && !is_right_arrow(word);
                from.or_else(|| before().filter(|_| !is_weak && !to.is_some_and(is_from))).zip(to)
            }
            word if is_left_arrow(word) && from.is_none() => after().zip(before()),
            _ => None,
        };
        pair.filter(|&(from, to)| from != to && are_alike(&tokens[from], &tokens[to]))
    })
}

/// The rod at the first of these places, past quotes and nouns: `the peg 'A'`.
pub fn rod(tokens: &[Token], places: impl Iterator<Item = usize>, rods: Rods) -> Option<usize> {
    let mut found = None;
    for at in places.take(12) {
        match (tokens[at].kind, found) {
            (Kind::Mark, None) if !",;.|?!".contains(tokens[at].text) => {}
            (Kind::Word, _) if ROD_NOUNS.contains(&&*tokens[at].word) => {}
            (Kind::Word, None) if rods == Rods::AnyWords => return Some(at),
            (Kind::Name | Kind::Number, None) => found = Some(at),
            (_, Some(name)) if is_prefix(&tokens[name], &tokens[at]) => found = Some(at),
            _ => break,
        }
    }
    found
}

/// The `source` of `source A`, and the `T` of `T1`.
fn is_prefix(name: &Token, next: &Token) -> bool {
    let is_role = ROLES.iter().any(|roles| roles.contains(&&*name.word));
    let is_glued = name.end() == next.start && next.kind == Kind::Number;
    name.start < next.start && next.is_value() && next.text.len() == 1 && (is_role || is_glued)
}

/// Two rods are both numbers or both not, and letters are of one case: not `from A to a peg`.
pub fn are_alike(one: &Token, other: &Token) -> bool {
    let cases = [one, other].map(|token| (token.text.len() == 1).then(|| token.text == token.word));
    (one.kind == Kind::Number) == (other.kind == Kind::Number)
        && !matches!(cases, [Some(a), Some(b)] if a != b)
}

/// The number of `disk 3`, `ring #3`, `disk=3` or `disk of size 3`.
pub fn disk_number(tokens: &[Token]) -> Option<usize> {
    let is_filler = |token: &&Token| {
        matches!(&*token.word, "of" | "size" | "number" | "no")
            || ".#:=[(<*_'\"".contains(token.text)
    };
    let number = |at: usize| at + tokens[at..].iter().take_while(is_filler).count();
    let mut numbers =
        (0..tokens.len()).filter(|&at| is_disk(&tokens[at].word)).map(|at| number(at + 1));
    numbers.find(|&at| tokens.get(at).is_some_and(|token| token.kind == Kind::Number))
}
