//! Rod names that the reader doesn't know, in a wording with no link to show where they stand:
//! `Mueve el disco 1 de origen a fin`. They are played only once they are taken as labels.

use std::collections::BTreeMap;

use super::unknown_rods::{End, unknown_names};
use crate::read::inference::prompts::is_marked;
use crate::read::inference::{Kind, Token, tokens};
use crate::read::item::{Form, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Quote, Unreadable};
use crate::read::text::{Head, first_line};

/// The words of the lines that are alike, and the numbers of those lines.
type Lines<'a> = Vec<(u64, Vec<Token<'a>>)>;

/// Advice on the names, if the lines differ in just two words, and these take as many names
/// as the puzzle has rods.
pub fn advise(head: &Head, options: Options) -> Option<Unreadable> {
    let lines = alike_lines(head, options)?;
    let (line, first) = &lines[0];
    let varies = |&at: &usize| lines.iter().any(|(_, other)| differ(&first[at], &other[at]));
    let [from, to] = Vec::from_iter((0..first.len()).filter(varies))[..] else {
        return None;
    };
    let moves = Vec::from_iter(lines.iter().map(|(_, words)| {
        ParsedMove::new(None, Some(words[from].text), words[to].text, Form::Prose)
    }));
    let end = if head.is_whole { End::InSight } else { End::OutOfSight };
    unknown_names(&quote(head, *line)?, &moves, end, options)
}

/// One of the lines that are alike, if several are. The first may follow a prompt.
pub fn alike_line(head: &Head, options: Options) -> Option<Quote> {
    let lines = alike_lines(head, options)?;
    let [_, (second, _), ..] = lines[..] else { return None };
    quote(head, second)
}

fn quote(head: &Head, line: u64) -> Option<Quote> {
    let text = head.text.lines().nth((line - head.first_line) as usize)?;
    Some(Quote { line, last_line: line, text }.kept())
}

/// The lines that end like the middle one of the commonest length, each cut to that length,
/// since the first may follow a prompt.
fn alike_lines<'a>(head: &'a Head, options: Options) -> Option<Lines<'a>> {
    let words = head.text.lines().map(|line| tokens(first_line(line), options.labels));
    let mut lines = Vec::from_iter((head.first_line..).zip(words));
    lines.retain(|(_, words)| words.iter().any(|word| word.kind != Kind::Mark));
    let mut by_length = BTreeMap::<usize, Vec<&[Token]>>::new();
    for (_, words) in &lines {
        by_length.entry(words.len()).or_default().push(words);
    }
    let usual = by_length.into_values().max_by_key(Vec::len)?;
    let model = usual[usual.len() / 2];

    let mut alike = Vec::new();
    for (number, words) in &lines {
        let Some(start) = words.len().checked_sub(model.len()) else { continue };
        let (lead, ending) = words.split_at(start);
        let others =
            Vec::from_iter(ending.iter().zip(model).filter(|(one, other)| differ(one, other)));
        let are_words = others.iter().all(|(one, _)| matches!(one.kind, Kind::Word | Kind::Name));
        // Any sentence ends as `gauche droite` does.
        let is_sure = lead.is_empty() || is_marked(lead) || others.len() + 1 < model.len();
        if others.len() <= 2 && are_words && is_sure {
            alike.push((*number, ending.to_vec()));
        }
    }
    Some(alike)
}

/// Numbers are disks and steps, so they count as one word.
fn differ(one: &Token, other: &Token) -> bool {
    one.word != other.word && (one.number().is_none() || other.number().is_none())
}
