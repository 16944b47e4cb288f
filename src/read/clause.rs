//! A clause: a stretch of the input that holds at most one move.

use super::Quote;
use super::token::Token;
use crate::notation::quote::excerpt;

/// Some text, and the first and last of the lines that it stands on.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub line: u64,
    pub last_line: u64,
    pub text: &'a str,
}

impl Place<'_> {
    pub fn quote(self) -> Quote {
        Quote { line: self.line, text: excerpt(self.text.trim()) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clause<'a> {
    pub place: Place<'a>,
    pub tokens: &'a [Token],
}

/// A clause that is kept after its line has gone.
pub struct Kept {
    lines: (u64, u64),
    text: String,
    pub tokens: Vec<Token>,
}

/// More of a clause's text than any quote needs.
pub const KEPT_CHARS: usize = 128;

impl Kept {
    pub fn new(Clause { place, tokens }: Clause) -> Kept {
        let text = place.text.trim().chars().take(KEPT_CHARS).collect();
        Kept { lines: (place.line, place.last_line), text, tokens: tokens.into() }
    }

    pub fn clause(&self) -> Clause<'_> {
        let (line, last_line) = self.lines;
        Clause { place: Place { line, last_line, text: &self.text }, tokens: &self.tokens }
    }
}
