//! Whether a line in which no move was read may still be a short answer.

use super::links::are_alike;
use super::tokens::{Token, tokens};
use crate::read::names::Naming;
use crate::read::options::Options;

/// `moves = []`, or its first half. A `\[` opens a formula.
pub fn is_an_empty_list(line: &str) -> bool {
    let Some((before, inside)) = line.split_once('[') else { return false };
    !before.ends_with('\\') && !inside.contains(char::is_alphanumeric)
}

/// `(A, B)` and `1 2`, but neither `a shortest one` nor `2^3 - 1 = 7`.
pub fn names_two_rods(line: &str, options: Options) -> bool {
    let mut values = tokens(line, options.labels);
    let rods = options.labels.rods().get() as i64;
    let is_a_sum = |token: &Token| token.text == "^" || token.number().is_some_and(|n| n > rods);
    if values.iter().any(is_a_sum) {
        values.retain(|token| token.number().is_none());
    }
    values.retain(Token::is_value);
    let mut near_pairs = values.windows(2).chain(values.windows(3));
    near_pairs.any(|near| are_two_rods(&near[0], &near[near.len() - 1], options))
}

fn are_two_rods(one: &Token, other: &Token, options: Options) -> bool {
    let naming = Naming::of_names(&[one.name().into(), other.name().into()], options);
    let rods = naming.rod(one.name()).zip(naming.rod(other.name()));
    are_alike(one, other) && rods.is_some_and(|(one, other)| one != other)
}
