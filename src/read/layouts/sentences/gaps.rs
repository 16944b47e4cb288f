//! What a line is, once no move has been found in it.

use crate::read::inference::{
    Clause, Kind, Names, Token, announces_the_answer, are_alike, is_code, link, words,
};
use crate::read::item::{Form, Gap, Item, Look, ParsedMove, Words};
use crate::read::options::Options;
use crate::read::positions;
use crate::read::vocabulary::{is_disks, is_moves};

pub fn items(line: &str, tokens: &[Token], clauses: &[Clause], options: Options) -> Vec<Item> {
    if line.trim().is_empty() || line.trim_start().starts_with("```") {
        return vec![Item::Gap(Gap::Blank)];
    }
    if has_its_answer(line, tokens) {
        return vec![Item::Gap(Gap::Answer)];
    }
    let words = words(tokens, options.puzzle().disks());
    // `Moves for 3 disks: 3` is a total, though its label holds a rod's name.
    if words.size.is_none()
        && let Some(rods) = positions::as_rods(line, options)
    {
        return vec![rods];
    }
    if !announces_the_answer(line, tokens)
        && !clauses.iter().any(Clause::speaks_of_tower)
        && let Some(parsed) = unclear_move(line, tokens)
    {
        return vec![Item::Remark(parsed, words)];
    }
    heading(line, tokens, Gap::Text, options)
}

/// Some text as a gap of this `kind`, unless it only announces the answer. `Answer for n = 4:`
/// heads a run as well.
pub fn heading(
    text: &str,
    tokens: &[Token],
    kind: fn(Words) -> Gap,
    options: Options,
) -> Vec<Item> {
    let words = words(tokens, options.puzzle().disks());
    let mut items = Vec::new();
    if announces_the_answer(text, tokens) {
        items.push(Item::Gap(Gap::Answer));
    }
    if items.is_empty() || words.size.is_some() {
        items.push(Item::Gap(kind(words)));
    }
    items
}

/// `Final answer: (A, B), (A, C)` announces the answer, though it is too long for a heading.
fn has_its_answer(line: &str, tokens: &[Token]) -> bool {
    let Some(colon) = tokens.iter().position(|token| token.text == ":") else { return false };
    let (caption, answer) = tokens.split_at(colon + 1);
    let may_be_a_field = |token: &&Token| token.is_value() || matches!(token.text, "[" | "]");
    announces_the_answer(&line[..tokens[colon].end()], caption)
        && answer.iter().filter(may_be_a_field).count() >= 2
}

/// `Basis A C` and `Lift 2 o C` might be moves in a wording that the reader doesn't know.
fn unclear_move(line: &str, tokens: &[Token]) -> Option<ParsedMove> {
    let line = Clause::whole(line, tokens)?;
    let counts_something = line.has_word(|word| is_moves(word) || is_disks(word));
    // With no link, a word such as `done` may as well be a note on a move in another language.
    let is_a_title = line.has_title_word() && link(tokens, Names::Known).is_some();
    if counts_something || is_a_title || line.is_call() || is_code(tokens) {
        return None;
    }
    let last_name = tokens.iter().rposition(|token| token.kind == Kind::Name);
    let at = last_name.filter(|&at| at > 0).or(tokens.iter().rposition(Token::is_value))?;
    let to = &tokens[at];
    let is_like_it = |rod: &&Token| {
        rod.is_value() && are_alike(rod, to) && (rod.text.len() == 1) == (to.text.len() == 1)
    };
    let parsed = match tokens[..at].iter().rfind(is_like_it) {
        Some(from) => ParsedMove::new(None, Some(from.name()), to.name(), Form::Prose),
        None => {
            let disk = tokens[..at].iter().rev().find_map(Token::number)?;
            ParsedMove::new(Some(disk), None, to.name(), Form::Prose)
        }
    };
    Some(ParsedMove { look: Look::Unclear, ..parsed })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::inference::tokens;
    use crate::read::testing::three;

    fn is_unclear(line: &str) -> bool {
        matches!(items(line, &tokens(line, three().labels), &[], three())[..], [Item::Remark(..)])
    }

    #[test]
    fn a_line_is_unclear_if_it_may_name_a_move_and_is_not_plainly_something_else() {
        for line in ["Basis A C", "Basis 1 3", "Lift 2 o C"] {
            assert!(is_unclear(line), "{line}");
        }
        for line in [
            "Basis A",
            "go(2, A, B, C)",
            "7 moves, A and C",
            "Rings on A and C",
            "Tower of Hanoi from A to C",
            "Answer for A and C:",
        ] {
            assert!(!is_unclear(line), "{line}");
        }
    }
}
