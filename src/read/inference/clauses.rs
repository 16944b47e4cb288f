//! A line as clauses, and what one clause says by its own words.

use super::tokens::{Kind, Token};
use crate::read::vocabulary::*;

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
    for mut rest in tokens.split(|token| matches!(&*token.word, ";" | r"\n")) {
        let (mut period, mut has_links) = (None, true);
        loop {
            // Bullets and the marks between moves belong to no clause. A heading's marks do.
            let is_lead = |token: &&Token| token.kind == Kind::Mark && !"([#*".contains(token.text);
            rest = &rest[rest.iter().take_while(is_lead).count()..];
            let link = has_links.then(|| link(rest, false).or_else(|| link(rest, true))).flatten();
            has_links = link.is_some();
            let end = link.map_or_else(
                || *period.get_or_insert_with(|| period_of(rest)),
                |(from, to)| end_of(rest, from.max(to)),
            );
            let (tokens @ [.., last], after) = rest.split_at(end.min(rest.len())) else { break };
            let tokens = &tokens[..tokens.len() - usize::from(last.text == ",")];
            clauses.push(Clause { line, tokens, link, after });
            rest = after;
        }
    }
    clauses
}

/// `1 2 1 3 2 3` repeats every two tokens.
fn period_of(tokens: &[Token]) -> usize {
    let repeats = |&period: &usize| {
        tokens[..period].iter().filter(|token| token.is_value()).count() >= 2
            && tokens.iter().zip(&tokens[period..]).all(|(one, other)| one.key() == other.key())
    };
    (2..=40.min((tokens.len() + 1) / 3)).find(repeats).unwrap_or(tokens.len())
}

/// A clause runs on through the `peg` of `to the left peg`, and through a last `(disk 1)`.
fn end_of(tokens: &[Token], last_rod: usize) -> usize {
    let is_noun = |next: &Token| ROD_NOUNS[1..].contains(&&*next.word);
    let end = last_rod + 1 + usize::from(tokens.get(last_rod + 1).is_some_and(is_noun));
    let disk = disk_number(&tokens[end..])
        .filter(|_| tokens.len() < end + 8 && disk_number(&tokens[..end]).is_none());
    disk.map_or(end, |at| end + at + 1)
}

/// The first rods that are joined: `from A ... to C`, `to C from A`, `A -> C`, `C <- A`.
fn link(tokens: &[Token], any_word: bool) -> Option<(usize, usize)> {
    let is_from = |at: usize| tokens.get(at).is_some_and(|token| token.word == "from");
    let is_no_disk =
        |&at: &usize| disk_number(&tokens[at.saturating_sub(3)..=at]) != Some(at.min(3));
    let (mut from, mut to) = (None, None);
    (0..tokens.len()).find_map(|at| {
        let after = || rod_among(tokens, at + 1..tokens.len(), any_word);
        let before = || rod_among(tokens, (0..at).rev(), any_word).filter(is_no_disk);
        let pair = match &*tokens[at].word {
            "from" => {
                from = after();
                from.zip(to.filter(|&to| at <= to + 2))
            }
            word if is_to(word) || word == "on" => {
                to = after();
                // In `move 1 to 3 from 2`, the first number is no rod.
                let needs_from = word == "on"
                    || any_word && !is_right_arrow(word)
                    || to.is_some_and(|to| is_from(to + 1));
                from.or_else(|| before().filter(|_| !needs_from)).zip(to)
            }
            word if is_left_arrow(word) && from.is_none() => after().zip(before()),
            _ => None,
        };
        pair.filter(|&(from, to)| from != to && are_alike(&tokens[from], &tokens[to]))
    })
}

/// The rod that these tokens begin with, past quotes and nouns: `the source peg 'A'`, `T1`.
pub fn rod_among(
    tokens: &[Token],
    places: impl Iterator<Item = usize>,
    any_word: bool,
) -> Option<usize> {
    let mut found: Option<usize> = None;
    for (at, token) in places.take(12).map(|at| (at, &tokens[at])) {
        let is_role = |name: &Token| ROLES.iter().any(|roles| roles.contains(&&*name.word));
        let is_glued = |name: &Token| name.end() == token.start && token.kind == Kind::Number;
        let is_prefix = |name: usize| {
            name < at
                && token.text.len() == 1
                && (is_role(&tokens[name]) || is_glued(&tokens[name]))
        };
        match token.kind {
            Kind::Mark if found.is_none() && !",;.|?!".contains(token.text) => {}
            Kind::Word if ROD_NOUNS.contains(&&*token.word) => {}
            Kind::Word if any_word && found.is_none() => return Some(at),
            Kind::Name | Kind::Number if found.is_none_or(is_prefix) => found = Some(at),
            _ => break,
        }
    }
    found
}

/// Two rods are both numbers or both not, and letters are of one case: not `from A to a peg`.
pub fn are_alike(one: &Token, other: &Token) -> bool {
    let cases = [one, other].map(|token| (token.text.len() == 1).then(|| token.text == token.word));
    (one.kind == Kind::Number) == (other.kind == Kind::Number)
        && !matches!(cases, [Some(a), Some(b)] if a != b)
}

/// The number of `disk 3`, `ring #3`, `disk=3` or `disk of size 3`.
fn disk_number(tokens: &[Token]) -> Option<usize> {
    let is_filler = |token: &&Token| {
        matches!(
            &*token.word,
            "of" | "size"
                | "number"
                | "no"
                | "."
                | "#"
                | ":"
                | "="
                | "["
                | "("
                | "<"
                | "*"
                | "_"
                | "'"
                | "\""
        )
    };
    let words = (0..tokens.len()).filter(|&at| is_disk(&tokens[at].word));
    let mut numbers =
        words.map(|at| at + 1 + tokens[at + 1..].iter().take_while(is_filler).count());
    numbers.find(|&at| tokens.get(at).is_some_and(|token| token.kind == Kind::Number))
}

impl<'a> Clause<'a> {
    pub fn word(&self, at: usize) -> &'a str {
        let token = self.tokens.get(at).or(self.after.get(at.wrapping_sub(self.tokens.len())));
        token.map_or("", |token| &token.word)
    }

    /// Words that a link joins are blanked as rods, even if they are no known names.
    pub fn shape(&self) -> Vec<&'a str> {
        let is_rod = |at| self.link.is_some_and(|(from, to)| at == from || at == to);
        let key = |(at, token): (_, &'a Token)| {
            if is_rod(at) && !token.is_value() { "R" } else { token.key() }
        };
        self.tokens.iter().enumerate().map(key).collect()
    }

    pub fn disk(&self) -> Option<usize> {
        disk_number(self.tokens)
            .filter(|&at| self.link.is_none_or(|(from, to)| at != from && at != to))
    }

    /// `Lift disk {n} from A to B`
    pub fn has_placeholder(&self) -> bool {
        self.tokens.windows(2).any(|pair| is_disk(&pair[0].word) && is_placeholder(&pair[1].word))
    }

    /// `print(f"Move disk {n} from {a} to {b}")`, `hanoi(n - 1, a, c, b)`
    pub fn is_code(&self) -> bool {
        let keys = String::from_iter(self.tokens.iter().map(Token::key)).replace(['"', '\''], "");
        ["print", "puts", "cout", "write", "R,R,R"].iter().any(|sign| keys.contains(sign))
            && self.line.contains(['(', '"'])
    }

    /// `2 disks from A to B`, `the tower from A to C`, `from A to C via B`, `A → C → B`
    pub fn speaks_of_tower(&self) -> bool {
        let is_several = |at: usize| match (self.word(at), self.word(at + 1)) {
            // Not a rod, as in `from tower 1`, nor the title.
            ("tower" | "subtower" | "stack" | "pile", next) => {
                matches!(next, "from" | "of") && self.word(at + 2) != "hanoi"
            }
            // Not the prompt of `Number of disks: A to C`.
            (_, ":" | "?") if at == 0 || !self.tokens[at - 1].is_value() => false,
            (word, _) => {
                word.strip_suffix('s').is_some_and(is_disk) && self.word(at.wrapping_sub(1)) != "1"
            }
        };
        let next =
            self.tokens.len() + usize::from(matches!(self.word(self.tokens.len()), "," | "("));
        let is_chain = is_right_arrow(self.word(next)) && is_rod_name(self.word(next + 1));
        // What is named last is what moves: `With both disks parked, disk 3 goes from A to C`.
        (self.disk().unwrap_or(0)..self.tokens.len()).any(is_several)
            || self.disk().is_none() && (is_chain || matches!(self.word(next), "via" | "using"))
    }
}
