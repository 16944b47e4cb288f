//! What a line is, once no move has been found in it.

use crate::read::inference::{Token, announces_the_answer, words};
use crate::read::item::{Gap, Item, Words};
use crate::read::options::Options;
use crate::read::positions;

pub fn items(line: &str, tokens: &[Token], options: Options) -> Vec<Item> {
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
