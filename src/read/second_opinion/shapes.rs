//! A file's raw lines as shapes. Here a line's **shape** is the whole line with its rods and
//! numbers blanked out, so `lifted 2 from A to B` has the shape `lifted _ from _ to _`.

use rustc_hash::FxHashMap;

use crate::puzzle::Rod;
use crate::read::outcome::Scope;
use crate::read::text::Passage;

/// Enough for the moves of 16 disks. The limit keeps memory flat.
const MAX_LINES: usize = 70_000;
/// Each shape takes the search deeper, so this keeps its stack small.
const MAX_SHAPES: usize = 250;
/// A line's move is looked for among so many of its first blanks.
const MAX_BLANKS: usize = 24;

/// A line that may hold a move: it has two blanks or more, and one of them is a rod.
pub struct Line {
    pub number: u64,
    /// Shapes are numbered from 0, in the order that they first come.
    pub shape: usize,
    /// Its place, from 1, in its **block**: lines in a row with one shape and the same marks before it.
    pub place_in_block: usize,
    pub blanks: Vec<Blank>,
}

/// What stands in a blank. Where the rods are numbered, it may be both.
pub struct Blank {
    pub rod: Option<Rod>,
    pub number: Option<u8>,
}

/// The lines that may hold a move, unless they are too many.
pub fn lines(file: &Passage, scope: &Scope, names: &[(String, Rod)]) -> Option<Vec<Line>> {
    let names: Vec<_> = names.iter().map(|(name, rod)| (folded(name), *rod)).collect();
    let mut shapes = FxHashMap::default();
    let mut lines: Vec<Line> = Vec::new();
    let mut marks_above = None;
    for (number, text) in (file.first_line..).zip(file.text.lines()) {
        if matches!(scope, Scope::Lines(own) if !own.contains(&number)) {
            continue;
        }
        let (shape, blanks) = blanked(&folded(text), &names);
        if blanks.len() >= 2 && blanks.iter().any(|blank| blank.rod.is_some()) {
            let next_number = shapes.len();
            let shape = *shapes.entry(shape).or_insert(next_number);
            let marks = text.split(char::is_alphanumeric).next().map(str::trim);
            let above = lines.last().filter(|line| line.number + 1 == number);
            let like_it = above.filter(|line| line.shape == shape && marks == marks_above);
            let place_in_block = like_it.map_or(1, |line| line.place_in_block + 1);
            marks_above = marks;
            lines.push(Line { number, shape, place_in_block, blanks });
        }
        if lines.len() > MAX_LINES || shapes.len() > MAX_SHAPES {
            return None;
        }
    }
    Some(lines)
}

/// The text in lower case, with a capital inside a word set apart: `vonAnach` is `von a nach`.
fn folded(text: &str) -> String {
    let mut spaced = String::new();
    for sign in text.chars() {
        if sign.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.extend([' ', sign, ' ']);
        } else {
            spaced.push(sign);
        }
    }
    spaced.to_lowercase()
}

/// A line's shape and its blanks. Spaces don't count, nor do the marks that indent it.
fn blanked(line: &str, names: &[(String, Rod)]) -> (String, Vec<Blank>) {
    let mut shape = String::new();
    let mut blanks = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && blanks.len() < MAX_BLANKS {
        let mut word = first_word(rest);
        // A label may be several words, but no part of one.
        let fits = |(name, _): &&(String, Rod)| name.len() >= word.len() && rest.starts_with(name);
        let name = names.iter().filter(fits).max_by_key(|(name, _)| name.len());
        if name.is_some() || word.starts_with(|c: char| c.is_ascii_digit()) {
            word = name.map_or(word, |(name, _)| name);
            shape.push('_');
            blanks.push(Blank { rod: name.map(|&(_, rod)| rod), number: word.parse().ok() });
        } else if !shape.is_empty() || word.starts_with(char::is_alphabetic) {
            shape += word;
        }
        rest = rest[word.len()..].trim_start();
    }
    (shape, blanks)
}

/// A run of digits or of letters. Any other sign, as in a script with no spaces, stands alone.
fn first_word(text: &str) -> &str {
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let letters = text.len() - text.trim_start_matches(char::is_lowercase).len();
    let one_sign = text.chars().next().map_or(0, char::len_utf8);
    &text[..one_sign.max(digits).max(letters)]
}
