//! Words that stand where rods would, though the reader doesn't know them: `de origen a fin`.

use std::collections::{BTreeMap, BTreeSet};

use super::prompts::is_marked;
use super::tokens::{Kind, Token, tokens};
use crate::notation::Labels;
use crate::puzzle::Rod;
use crate::read::names::is_name;
use crate::read::options::Options;
use crate::read::outcome::Quote;
use crate::read::text::{Passage, first_line};

/// Enough for a long introduction, and then the first moves.
const SAMPLE_LINES: usize = 300;
/// Calls and rods may be commoner than the moves.
const LENGTHS_TRIED: usize = 6;
/// Two wordings may differ in two words as well.
const MIN_MOVES: usize = 3;

/// The words of the lines that are alike, and the numbers of those lines.
type Lines<'a> = Vec<(u64, Vec<Token<'a>>)>;

/// The words, if the lines differ in just two places and those hold as many as there are rods.
/// Which word is which rod is for `names` to say.
pub fn find(head: &Passage, options: Options) -> Option<Labels> {
    if options.has_rods {
        return None;
    }
    alike_lines(head, options).iter().find_map(|lines| names_in(lines, options))
}

fn names_in(lines: &Lines, options: Options) -> Option<Labels> {
    let (_, first) = &lines[0];
    let varies = |&at: &usize| lines.iter().any(|(_, other)| differ(&first[at], &other[at]));
    let [from, to] = (0..first.len()).filter(varies).collect::<Vec<_>>()[..] else {
        return None;
    };
    let moves: BTreeSet<_> =
        lines.iter().map(|(_, words)| [words[from].text, words[to].text]).collect();
    let mut names = Vec::new();
    for name in lines.iter().flat_map(|(_, words)| [words[from].text, words[to].text]) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let are_known = names.iter().all(|name| is_name(name, options.labels));
    if names.len() != options.labels.rods().get() || are_known || moves.len() < MIN_MOVES {
        return None;
    }
    // The first to come is the start, by which `Goal: red -> blue` is known for a title.
    names.rotate_right(options.puzzle().start.tower_rod().map_or(0, Rod::index));
    names.join(",").parse().ok()
}

/// One of the lines that are alike, if several are. The first may follow a prompt.
pub fn alike_line(head: &Passage, options: Options) -> Option<Quote> {
    let (second, _) = *alike_lines(head, options).first()?.get(1)?;
    Some(head.quote(second))
}

/// For each of the commonest lengths, the lines that end like the middle one of that length.
fn alike_lines<'a>(head: &'a Passage, options: Options) -> Vec<Lines<'a>> {
    let words = head.text.lines().map(|line| tokens(first_line(line), options.labels));
    let mut lines: Vec<_> = (head.first_line..).zip(words).take(SAMPLE_LINES).collect();
    lines.retain(|(_, words)| words.iter().any(|word| word.kind != Kind::Mark));
    let mut by_length = BTreeMap::<_, Vec<&[Token]>>::new();
    for (_, words) in &lines {
        let marks = words.iter().filter(|word| word.kind == Kind::Mark).count();
        by_length.entry((words.len(), marks)).or_default().push(words);
    }
    let mut groups: Vec<_> = by_length.into_values().collect();
    groups.sort_by_key(Vec::len);
    let models = groups.iter().rev().take(LENGTHS_TRIED).map(|group| group[group.len() / 2]);
    models.map(|model| ending_like(model, &lines)).collect()
}

/// Each is cut to the model's length, since the first may follow a prompt.
fn ending_like<'a>(model: &[Token], lines: &Lines<'a>) -> Lines<'a> {
    let mut alike = Vec::new();
    for (number, words) in lines {
        let Some(start) = words.len().checked_sub(model.len()) else { continue };
        let (lead, ending) = words.split_at(start);
        let others: Vec<_> =
            ending.iter().zip(model).filter(|(one, other)| differ(one, other)).collect();
        let is_a_word = |token: &Token| matches!(token.kind, Kind::Word | Kind::Name);
        let are_words = others.iter().all(|(one, other)| is_a_word(one) && is_a_word(other));
        // Any sentence ends as `gauche droite` does.
        let is_sure = lead.is_empty() || is_marked(lead) || others.len() + 1 < model.len();
        if others.len() <= 2 && are_words && is_sure {
            alike.push((*number, ending.to_vec()));
        }
    }
    alike
}

/// Numbers are disks and steps, so they count as one word.
fn differ(one: &Token, other: &Token) -> bool {
    one.word != other.word && (one.number().is_none() || other.number().is_none())
}
