//! Rod names that the reader doesn't know, in a wording with no link to show where they stand:
//! `Mueve el disco 1 de origen a fin`. They are only found to be advised, and never played.

use std::collections::BTreeMap;

use super::advice;
use super::inference::{Token, tokens};
use super::item::{Form, ParsedMove};
use super::options::Options;
use super::outcome::{Quote, Unreadable};
use super::text::Sample;

/// The words of the lines that are alike, and the numbers of those lines.
type Lines<'a> = Vec<(u64, Vec<Token<'a>>)>;

/// Advice on the names, if the lines differ in just two words, and these take as many names
/// as the puzzle has rods.
pub fn advise(sample: &Sample, options: Options) -> Option<Unreadable> {
    let lines = alike_lines(sample, options)?;
    let (first_line, first) = &lines[0];
    let varies = |&at: &usize| lines.iter().any(|(_, other)| differ(&first[at], &other[at]));
    let [from, to] = Vec::from_iter((0..first.len()).filter(varies))[..] else {
        return None;
    };
    let moves = Vec::from_iter(lines.iter().map(|(_, words)| {
        ParsedMove::new(None, Some(words[from].text), words[to].text, Form::Prose)
    }));
    let text = sample.text.lines().nth((first_line - sample.first_line) as usize)?;
    let quote = Quote { line: *first_line, last_line: *first_line, text }.kept();
    advice::unknown_names(&quote, &moves, sample.is_whole, options)
}

/// Of the lines with the commonest number of words, those that are like the middle one.
fn alike_lines<'a>(sample: &'a Sample, options: Options) -> Option<Lines<'a>> {
    let mut by_length = BTreeMap::<usize, Lines>::new();
    for (number, line) in (sample.first_line..).zip(sample.text.lines()) {
        let words = tokens(line, options.labels);
        if !words.is_empty() {
            by_length.entry(words.len()).or_default().push((number, words));
        }
    }
    let mut lines = by_length.into_values().max_by_key(Vec::len)?;
    let middle = lines[lines.len() / 2].1.clone();
    lines.retain(|(_, words)| {
        words.iter().zip(&middle).filter(|(one, other)| differ(one, other)).count() <= 2
    });
    Some(lines)
}

/// Numbers are disks and steps, so they count as one word.
fn differ(one: &Token, other: &Token) -> bool {
    one.word != other.word && (one.number().is_none() || other.number().is_none())
}
