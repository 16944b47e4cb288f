//! A template as a shape with some columns named, and the clauses that fit it or nearly do.

use super::clauses::Clause;
use super::tokens::Kind;
use crate::read::types::{Form, ParsedMove};
use crate::read::vocabulary::is_disk;

#[derive(PartialEq)]
pub struct Pattern {
    pub shape: Vec<String>,
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    pub form: Form,
}

impl Pattern {
    /// The move of a clause that ends as this pattern does, from its column `start` on.
    pub fn read(&self, clause: &Clause, start: usize) -> Option<ParsedMove> {
        let (shape, wanted) = (clause.shape(), &self.shape[start..]);
        let fits = |&lead: &usize| {
            shape[lead..].iter().zip(wanted).all(|(key, other)| is_spelling_of(key, other))
        };
        let lead = shape.len().checked_sub(wanted.len()).filter(fits)?;
        let token = |at: usize| Some(&clause.tokens[lead + at.checked_sub(start)?]);
        let name = |at| {
            token(at).map(|name| {
                if name.word.is_ascii() && !name.text.is_ascii() { &name.word } else { name.text }
            })
        };
        let disk = self.disk.and_then(token).map(|disk| disk.word.parse().unwrap_or(i64::MAX));
        let parsed = ParsedMove::new(disk, name(self.from), name(self.to)?, self.form.clone());
        Some(ParsedMove { step: self.step.and_then(|at| token(at)?.word.parse().ok()), ..parsed })
    }

    fn keys(&self) -> Vec<&str> {
        self.shape.iter().map(String::as_str).collect()
    }

    /// Whether it has no word and no link, so that a fit could be chance: `{from} {to}`.
    pub fn is_bare(&self) -> bool {
        matches!(self.form, Form::Unlinked(_)) && !self.shape.iter().any(|key| is_word(key))
    }

    /// `Disk ? moved from C to A`, `C -> null`, `3 x`: one field holds something else.
    pub fn has_bad_field(&self, clause: &Clause) -> bool {
        let (shape, ours) = (clause.shape(), self.keys());
        let fits_around = |&field: &usize| {
            let slot = shape
                .strip_prefix(&ours[..field])
                .and_then(|rest| rest.strip_suffix(&ours[field + 1..]));
            match slot.filter(|slot| slot.len() <= 3 && *slot != [ours[field]]) {
                // `3 moves` and `height 1` are no pairs, but `right top` is.
                Some(&[key]) if ours.len() == 2 => !is_word(key) || field == 1 && ours[0] == "R",
                // A prompt may come first, and `Move disk from` is the base case of `Move 2 from`.
                Some(slot @ [.., last]) => {
                    ours.len() > 2
                        && !slot.iter().any(|key| is_disk(key))
                        && (field > 0 || *last != ours[0])
                }
                _ => false,
            }
        };
        // `A → C` lacks the last field of `A → B (disk 2)`.
        clause.link.is_some() && shape.len() < ours.len() && ours.starts_with(&shape)
            || [Some(self.from), Some(self.to), self.disk].iter().flatten().any(fits_around)
    }

    /// `Lift disk 3 from A` is cut short, `1 3 2` runs on, and `Lfit disk 2 form B too C` is misspelt.
    pub fn resembles(&self, clause: &Clause) -> bool {
        let (theirs, ours) = (clause.shape(), self.keys());
        let alike = theirs.iter().zip(&ours).take_while(|(one, other)| one == other).count();
        let first_rod = self.from.min(self.to);
        let is_cut_short = alike == theirs.len()
            && (alike > 1 || clause.tokens[0].kind == Kind::Name && clause.word(0).len() == 1);
        let begins_alike =
            alike == ours.len() || alike >= first_rod.max(2) && is_word(ours[alike - 1]);
        let values = |shape: &[&str]| {
            String::from_iter(shape.iter().copied().filter(|key| matches!(*key, "N" | "R")))
        };
        let has_words = |shape: &[&str]| shape.iter().any(|key| is_word(key));
        let is_misspelt = theirs.len().abs_diff(ours.len()) <= 1
            && values(&theirs) == values(&ours)
            && (values(&ours).contains('R') || has_words(&theirs) && has_words(&ours));
        is_cut_short || begins_alike || is_misspelt
    }
}

/// The same word, perhaps with a letter or two out of place: `form` for `from`.
fn is_spelling_of(key: &str, word: &str) -> bool {
    let missing = |one: &str, other: &str| one.chars().filter(|&c| !other.contains(c)).count();
    key == word
        || word.len() > 3
            && key.len().abs_diff(word.len()) + missing(key, word).max(missing(word, key)) <= 1
            && word.is_ascii()
            && !key.ends_with('s')
}

fn is_word(key: &str) -> bool {
    key.starts_with(char::is_alphabetic) && !matches!(key, "N" | "R")
}
