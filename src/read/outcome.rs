//! What comes out of the reader.

use std::{fmt, io};

use super::item::Form;
use crate::notation::quote::excerpt;
use crate::puzzle::{Claim, Move, MoveCount};
use crate::solver::{Referee, Solver};

pub struct Outcome<'a> {
    pub referee: Referee<'a>,
    /// When this is set, the referee's verdict doesn't count.
    pub unreadable: Option<Unreadable>,
    pub details: Details,
}

#[derive(Debug, Default)]
pub struct Details {
    pub foul_at: Option<Quote>,
    pub detour_line: Option<u64>,
    pub first_move: Option<(Quote, Claim)>,
    /// The forms that the list's moves were read by.
    pub forms: Vec<Form>,
    /// The list's moves, legal or not.
    pub length: MoveCount,
    pub earlier_lists: usize,
    pub passed_over: MoveCount,
    /// The first line that looked like a move but wasn't in the list's own words.
    pub doubtful: Option<Quote>,
    /// The legal moves, as far as they were to be kept.
    pub moves: Vec<(Move, Quote)>,
}

impl<'a> Outcome<'a> {
    pub fn new(solver: &'a Solver) -> Outcome<'a> {
        Outcome { referee: Referee::new(solver), unreadable: None, details: Details::default() }
    }

    /// The line of the unreadable or illegal move.
    pub fn fault_at(&self) -> Option<&Quote> {
        match &self.unreadable {
            Some(unreadable) => unreadable.at.as_ref(),
            None => self.details.foul_at.as_ref(),
        }
    }
}

/// A line's number, and some of its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quote<T = String> {
    pub line: u64,
    pub text: T,
}

impl Quote<&str> {
    /// A copy that is short, and safe to print.
    pub fn kept(self) -> Quote {
        Quote { line: self.line, text: excerpt(self.text.trim()) }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.text)
    }
}

#[derive(Debug)]
pub struct Unreadable {
    pub at: Option<Quote>,
    /// The cause and the cure.
    pub why: String,
}

pub type Result<T> = std::result::Result<T, Unreadable>;

impl From<&str> for Unreadable {
    fn from(why: &str) -> Unreadable {
        Unreadable { at: None, why: why.into() }
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Unreadable {
        Unreadable { at: None, why: format!("it cannot be read: {error}") }
    }
}
