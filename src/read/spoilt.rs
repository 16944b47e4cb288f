//! Telling a move with a bad rod or disk from a line that is no move at all.

use std::ops::Range;

use super::shape::Shape;
use super::token::Token;
use super::vocabulary::Family;

/// Whether a clause has a shape's words, but something unusable where a rod or its disk belongs.
pub fn is_spoilt(shape: &Shape, tokens: &[Token]) -> bool {
    let is_rod = |token: &Token| token.rod_in(shape.family).is_some();
    let is_wordy =
        shape.blurred[..shape.end()].iter().filter(|token| token.is_any_word()).count() > 1;
    // A wordy shape is known by its opening. A terse one has to fill the clause.
    let (length, slack) = if is_wordy { (shape.end(), 3) } else { (shape.blurred.len(), 1) };
    // The lexer parts "C2" and "CB", but neither is the rod C.
    let runs_on = |rod: &[Token]| matches!(rod, [first, more] if is_rod(first) && more.is_value());
    if (is_wordy || shape.is_directed)
        && let Some(parts) = align(shape, 0..length, tokens, slack.max(2), is_wordy)
    {
        let ends_in_rod = shape.blurred.len() == shape.end();
        if runs_on(parts[shape.start()]) || (ends_in_rod && runs_on(parts[shape.end() - 1])) {
            return true;
        }
    }
    let Some(parts) = align(shape, 0..length, tokens, slack, is_wordy) else { return false };
    let (from, to, disk) =
        (parts[shape.from], parts[shape.to], shape.disk.and_then(|at| parts.get(at).copied()));
    let has_number = disk.is_some_and(|disk| disk.iter().any(|token| token.number().is_some()));
    match [from, to].map(|rod| rod.iter().any(is_rod)) {
        // "Move the top from A to C" is a wording, but "Move x from A to C" is not.
        [true, true] => matches!(disk, Some(&[token]) if !has_number
            && (shape.names_its_disk() || !token.is_word(|word| word.len() > 2))),
        [false, false] => has_number && (is_wordy || shape.is_directed),
        _ if is_wordy || shape.is_directed || has_number => true,
        // With only two tokens to go by, "3 disks", "Peg left" and "A 3" are no moves.
        _ => match (shape.family, from, to) {
            (Family::Letters, ..) => false,
            (Family::Digits, [from], [to]) => from.is_value() && to.is_value(),
            (_, [from], [to]) => from.is_value() && to.number().is_none(),
            _ => false,
        },
    }
}

/// The tokens that stand for each of a shape's, where a rod may take up to `slack` of them.
fn align<'a>(
    shape: &Shape,
    mut places: Range<usize>,
    tokens: &'a [Token],
    slack: usize,
    may_go_on: bool,
) -> Option<Vec<&'a [Token]>> {
    let Some(at) = places.next() else {
        return (may_go_on || tokens.is_empty()).then(Vec::new);
    };
    let lengths = match () {
        _ if at == shape.from || at == shape.to => 0..=slack,
        _ if Some(at) == shape.disk => 0..=1,
        _ if tokens.first()?.blurred() == shape.blurred[at] => 1..=1,
        _ => return None,
    };
    lengths.rev().find_map(|length| {
        let (part, rest) = tokens.split_at_checked(length)?;
        let mut parts = align(shape, places.clone(), rest, slack, may_go_on)?;
        parts.insert(0, part);
        Some(parts)
    })
}
