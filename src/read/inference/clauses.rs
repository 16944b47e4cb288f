//! A line as clauses, and what one clause says by its own words.

use super::links::{Rods, disk_number, link};
use super::tokens::{Kind, Token};
use crate::read::vocabulary::{ROD_NOUNS, is_disk, is_placeholder, is_right_arrow, is_rod_name};

/// The tokens of one move, and which of them are its rods if a link says so.
#[derive(Clone, Copy)]
pub struct Clause<'a> {
    pub line: &'a str,
    pub tokens: &'a [Token<'a>],
    pub link: Option<(usize, usize)>,
    /// The tokens after it in the line.
    pub after: &'a [Token<'a>],
}

/// Cuts after each linked pair of rods, and in the rest wherever the line repeats itself.
pub fn clauses<'a>(line: &'a str, tokens: &'a [Token<'a>]) -> Vec<Clause<'a>> {
    let mut clauses = Vec::new();
    // A `;` parts linked moves, but may also part the fields of `1;A;C`.
    let has_link = link(tokens, Rods::Known).is_some();
    for mut rest in tokens.split(|token| has_link && matches!(token.text, ";" | r"\n")) {
        let mut cut = |rest: &mut &'a [Token<'a>], end: usize, link| {
            let (tokens, after) = rest.split_at(end.min(rest.len()));
            let last = tokens.iter().rposition(|token| !matches!(token.text, "," | ";" | r"\n"));
            clauses.extend(last.map(|last| Clause { line, tokens: &tokens[..=last], link, after }));
            *rest = without_bullets(after);
        };
        cut(&mut rest, 0, None);
        for rods in [Rods::Known, Rods::AnyWords] {
            while let Some((from, to)) = link(rest, rods) {
                let end = end_of(rest, from.max(to));
                cut(&mut rest, end, Some((from, to)));
            }
        }
        let repeating = (0..rest.len().min(12)).find_map(|at| Some((at, period(&rest[at..])?)));
        let (lead, period) = repeating.unwrap_or((rest.len(), 1));
        cut(&mut rest, lead, None);
        while !rest.is_empty() {
            cut(&mut rest, period, None);
        }
    }
    clauses
}

/// Bullets and the marks between moves belong to no clause. Brackets and a heading's marks do.
fn without_bullets<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_bullet = |token: &&Token| token.kind == Kind::Mark && !"([#*".contains(token.text);
    &tokens[tokens.iter().take_while(is_bullet).count()..]
}

/// `1 2 1 3 2 3` repeats every two tokens. The last may be a closing bracket.
fn period(tokens: &[Token]) -> Option<usize> {
    (2..=40.min((tokens.len() + 1) / 3)).find(|&period| {
        let mut pairs = tokens.iter().zip(&tokens[period..tokens.len() - 1]);
        pairs.all(|(one, other)| one.key() == other.key())
            && tokens[..period].iter().filter(|token| token.is_value()).count() >= 2
    })
}

/// A clause runs on through the `peg` of `to the left peg`, and through a last `(disk 1)`.
fn end_of(tokens: &[Token], last_rod: usize) -> usize {
    let is_noun = |next: &Token| ROD_NOUNS[1..].contains(&&*next.word);
    let end = last_rod + 1 + usize::from(tokens.get(last_rod + 1).is_some_and(is_noun));
    let may_follow = tokens.len() < end + 8 && disk_number(&tokens[..end]).is_none();
    may_follow.then(|| disk_number(&tokens[end..])).flatten().map_or(end, |at| end + at + 1)
}

impl<'a> Clause<'a> {
    /// The word at this place, which may be past the clause's end.
    pub fn word(&self, at: usize) -> &'a str {
        let token = self.tokens.get(at).or(self.after.get(at.wrapping_sub(self.tokens.len())));
        token.map_or("", |token| &token.word)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    fn is_rod(&self, at: usize) -> bool {
        self.link.is_some_and(|(from, to)| at == from || at == to)
    }

    /// Words that a link joins are blanked as rods, even if they are no known names.
    pub fn shape(&self) -> Vec<&'a str> {
        let is_unknown = |at: usize| self.is_rod(at) && !self.tokens[at].is_value();
        let key = |at| if is_unknown(at) { "R" } else { self.tokens[at].key() };
        (0..self.tokens.len()).map(key).collect()
    }

    pub fn disk(&self) -> Option<usize> {
        disk_number(self.tokens).filter(|&at| !self.is_rod(at))
    }

    /// `A → C is the key move`
    pub fn runs_into_words(&self) -> bool {
        matches!(self.after, [one, two, ..] if one.kind == Kind::Word && two.kind != Kind::Mark)
            && link(self.after, Rods::Known).is_none()
    }

    /// `Lift disk {n} from A to B`
    pub fn has_placeholder(&self) -> bool {
        self.tokens.windows(2).any(|pair| is_disk(&pair[0].word) && is_placeholder(&pair[1].word))
    }

    /// `print(f"Move disk {n} from {a} to {b}")`, `hanoi(n - 1, a, c, b)`
    pub fn is_code(&self) -> bool {
        let keys = || String::from_iter(self.shape()).replace(['"', '\''], "");
        self.tokens.iter().any(|token| matches!(token.text, "(" | "\""))
            && ["print", "puts", "cout", "write", "R,R,R"].iter().any(|sign| keys().contains(sign))
    }

    /// What is named last is what moves: `With both disks parked, disk 3 goes from A to C`.
    pub fn speaks_of_tower(&self) -> bool {
        (self.disk().unwrap_or(0)..self.tokens.len()).any(|at| self.names_several(at))
            || self.disk().is_none() && self.has_third_rod()
    }

    /// `2 disks` or `the tower from`, but not `Number of disks:`, `tower 1` or `Tower of Hanoi`.
    fn names_several(&self, at: usize) -> bool {
        match (self.word(at.wrapping_sub(1)), self.word(at), self.word(at + 1)) {
            (_, "tower" | "subtower" | "stack" | "pile", next) => {
                matches!(next, "from" | "of") && self.word(at + 2) != "hanoi"
            }
            ("1", ..) => false,
            (count, _, ":" | "?") if count.parse::<u8>().is_err() => false,
            (_, word, _) => word.strip_suffix('s').is_some_and(is_disk),
        }
    }

    /// `from A to C via B`, or any part of `A → C → B → A`
    fn has_third_rod(&self) -> bool {
        let end = self.tokens.len();
        let next = end + usize::from(matches!(self.word(end), "," | "("));
        let before = self.line[..self.tokens[0].start].trim_end().strip_suffix('→');
        matches!(self.word(next), "via" | "using")
            || before.is_some_and(|before| before.trim_end().ends_with(char::is_alphanumeric))
            || is_right_arrow(self.word(next)) && is_rod_name(self.word(next + 1))
    }
}
