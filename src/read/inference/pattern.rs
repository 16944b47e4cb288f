//! A template as a shape with some columns named, and the clauses that fit it or nearly do.

use super::clauses::Clause;
use super::tokens::Kind;
use crate::read::types::{Form, ParsedMove};
use crate::read::vocabulary::is_disk;

pub struct Pattern {
    pub shape: Vec<String>,
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    pub form: Form,
    /// Whether its lines go on in words after the move. If not, one that does is prose.
    pub runs_into_words: bool,
}

impl Pattern {
    /// A whole clause, or all of it after the program's prompt: `How many disks? A -> C`.
    pub fn fit(&self, clause: &Clause) -> Option<ParsedMove> {
        let lead = clause.tokens.len().checked_sub(self.shape.len())?;
        let asks = |at| matches!(clause.word(at), "?" | "enter" | "disks" | "height");
        (lead == 0 || self.follows_prompt(clause) && (0..lead).any(asks)).then_some(())?;
        self.read(clause, 0, &self.form)
            .filter(|_| self.runs_into_words || !clause.runs_into_words())
    }

    /// A move in other words, whose rods are joined as these are: `Lege 2 von A nach C`.
    pub fn near_fit(&self, clause: &Clause) -> Option<ParsedMove> {
        let read = |start| self.read(clause, start, &Form::Prose);
        match self.is_bare() {
            true => read(0).filter(|_| self.follows_prompt(clause)),
            false => read(0).or_else(|| read(self.from.min(self.to))),
        }
    }

    fn follows_prompt(&self, clause: &Clause) -> bool {
        let last = clause.tokens.len().checked_sub(self.shape.len() + 1);
        last.is_some_and(|last| ":?>=".contains(clause.word(last)))
    }

    /// The move of a clause that ends as this pattern does, from its column `start` on.
    fn read(&self, clause: &Clause, start: usize, form: &Form) -> Option<ParsedMove> {
        let lead = clause.tokens.len().checked_sub(self.shape.len() - start)?;
        let mut keys = clause.shape().into_iter().skip(lead).zip(&self.shape[start..]);
        keys.all(|(key, word)| is_spelling_of(key, word)).then_some(())?;
        let token = |at: usize| Some(&clause.tokens[lead + at.checked_sub(start)?]);
        let disk = self.disk.and_then(token).map(|disk| disk.word.parse().unwrap_or(i64::MAX));
        let step = self.step.and_then(|at| token(at)?.word.parse().ok());
        let (from, to) = (token(self.from)?.name(), token(self.to)?.name());
        Some(ParsedMove { step, ..ParsedMove::new(disk, Some(from), to, form.clone()) })
    }

    fn keys(&self) -> Vec<&str> {
        self.shape.iter().map(String::as_str).collect()
    }

    /// Whether it has no word and no link, so that a fit could be chance: `{from} {to}`.
    pub fn is_bare(&self) -> bool {
        matches!(self.form, Form::Unlinked(_)) && !has_words(&self.keys())
    }

    /// `Disk ? moved from C to A`, `C -> null`, `3 x`: one field holds something else.
    pub fn has_bad_field(&self, clause: &Clause) -> bool {
        let (theirs, ours) = (clause.shape(), self.keys());
        let slot = |at: usize| theirs.strip_prefix(&ours[..at])?.strip_suffix(&ours[at + 1..]);
        let is_bad =
            |at: usize| match slot(at).filter(|slot| slot.len() <= 3 && *slot != [ours[at]]) {
                // `3 moves` and `height 1` are no pairs, but `right top` is.
                Some(slot) if ours.len() == 2 => {
                    slot.len() == 1 && (!has_words(slot) || theirs[0] == "R")
                }
                // A prompt may come first.
                Some([.., last]) if at == 0 && *last == ours[0] => false,
                // `Move disk from A to C` is the base case of `Move 2 from A to B`.
                Some(slot @ [_, ..]) => !slot.iter().any(|key| is_disk(key)),
                _ => false,
            };
        // `A → C` lacks the last field of `A → B (disk 2)`.
        clause.link.is_some() && theirs.len() < ours.len() && ours.starts_with(&theirs)
            || [Some(self.from), Some(self.to), self.disk].into_iter().flatten().any(is_bad)
    }

    /// `Lift disk 3 from A` and `C` are cut short, `1 3 2` runs on, and `Lift disk 3 from ?!`
    /// strays where the first rod should be.
    pub fn begins_like(&self, clause: &Clause) -> bool {
        let (theirs, ours) = (clause.shape(), self.keys());
        match theirs.iter().zip(&ours).take_while(|(one, other)| one == other).count() {
            0 => false,
            1 => theirs == ["R"] && clause.word(0).len() == 1,
            alike if alike == theirs.len() || alike == ours.len() => true,
            alike => alike >= self.from.min(self.to) && has_words(&ours[alike - 1..alike]),
        }
    }

    /// `Mve A tto C`: about as long, with the same rods and numbers among other words.
    pub fn is_garbled_in(&self, clause: &Clause) -> bool {
        let (theirs, ours) = (clause.shape(), self.keys());
        let values = |keys: &[&str]| keys.concat().replace(|c| c != 'N' && c != 'R', "");
        // Not the `Source: A` of a title.
        let names = clause.tokens.iter().filter(|token| token.kind == Kind::Name);
        let has_rods = matches!(Vec::from_iter(names)[..], [.., a, b] if (a.text.len() == 1) == (b.text.len() == 1));
        theirs.len().abs_diff(ours.len()) <= 1
            && values(&theirs) == values(&ours)
            && (has_rods || has_words(&theirs) && has_words(&ours))
    }
}

/// The same word, perhaps with a letter or two out of place: `form` for `from`, but not `disks`.
fn is_spelling_of(key: &str, word: &str) -> bool {
    let missing = |one: &str, other: &str| one.chars().filter(|&c| !other.contains(c)).count();
    let slips = || key.len().abs_diff(word.len()) + missing(key, word).max(missing(word, key));
    key == word || word.len() > 3 && word.is_ascii() && !key.ends_with('s') && slips() <= 1
}

fn has_words(keys: &[&str]) -> bool {
    keys.iter().any(|&key| key.starts_with(char::is_alphabetic) && !matches!(key, "N" | "R"))
}
