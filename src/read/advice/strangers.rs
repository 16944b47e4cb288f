//! Rod names that the reader doesn't know, in a wording with no link to show where they stand:
//! `Mueve el disco 1 de origen a fin`. They are only found to be advised, and never played.

use std::collections::BTreeMap;

use super::unknown_rods::unknown_names;
use crate::read::inference::{Token, tokens};
use crate::read::item::{Form, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Quote, Unreadable};
use crate::read::text::Head;

/// The words of the lines that are alike, and the numbers of those lines.
type Lines<'a> = Vec<(u64, Vec<Token<'a>>)>;

/// Advice on the names, if the lines differ in just two words, and these take as many names
/// as the puzzle has rods.
pub fn advise(head: &Head, options: Options) -> Option<Unreadable> {
    let lines = alike_lines(head, options)?;
    let (first_line, first) = &lines[0];
    let varies = |&at: &usize| lines.iter().any(|(_, other)| differ(&first[at], &other[at]));
    let [from, to] = Vec::from_iter((0..first.len()).filter(varies))[..] else {
        return None;
    };
    let moves = Vec::from_iter(lines.iter().map(|(_, words)| {
        ParsedMove::new(None, Some(words[from].text), words[to].text, Form::Prose)
    }));
    let text = head.text.lines().nth((first_line - head.first_line) as usize)?;
    let quote = Quote { line: *first_line, last_line: *first_line, text }.kept();
    unknown_names(&quote, &moves, head.is_whole, options)
}

/// The lines that end like the middle one of the commonest length, each cut to that length,
/// since the first may follow a prompt.
fn alike_lines<'a>(head: &'a Head, options: Options) -> Option<Lines<'a>> {
    let words = head.text.lines().map(|line| tokens(line, options.labels));
    let lines =
        Vec::from_iter((head.first_line..).zip(words).filter(|(_, words)| !words.is_empty()));
    let mut by_length = BTreeMap::<usize, Vec<&[Token]>>::new();
    for (_, words) in &lines {
        by_length.entry(words.len()).or_default().push(words);
    }
    let usual = by_length.into_values().max_by_key(Vec::len)?;
    let model = usual[usual.len() / 2];

    let mut alike = Vec::new();
    for (number, words) in &lines {
        let Some(start) = words.len().checked_sub(model.len()) else { continue };
        let ending = &words[start..];
        if ending.iter().zip(model).filter(|(one, other)| differ(one, other)).count() <= 2 {
            alike.push((*number, ending.to_vec()));
        }
    }
    Some(alike)
}

/// Numbers are disks and steps, so they count as one word.
fn differ(one: &Token, other: &Token) -> bool {
    one.word != other.word && (one.number().is_none() || other.number().is_none())
}
