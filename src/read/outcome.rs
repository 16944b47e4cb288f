//! What comes out of the reader.

use std::ops::RangeInclusive;
use std::{fmt, io};

use super::item::Form;
use crate::notation::quote::excerpt;
use crate::notation::{Labels, Template};
use crate::puzzle::{Move, MoveCount, Rod};
use crate::solver::{Referee, Solver, Verdict};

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
    pub first_move: Option<Quote>,
    /// The forms that the list's moves were read by.
    pub forms: Vec<Form>,
    /// What the list calls the rods, unless it uses the user's labels.
    pub names: Option<Labels>,
    pub names_are: NamesAre,
    /// The list's moves, legal or not.
    pub length: MoveCount,
    pub mistake: Option<Mistake>,
    /// Which list this is, from 1, and how many the file has.
    pub number: usize,
    pub lists: usize,
    /// The number of another list that solves the puzzle, where this one does not.
    pub solved_by: Option<usize>,
    /// The lines that hold the list's moves.
    pub lines_used: u64,
    /// All the other lines that were read, less the blank ones.
    pub passed_over: u64,
    /// The first line that names a disk's move, but wasn't played.
    pub first_remark: Option<u64>,
    /// The legal moves, as far as they were to be kept.
    pub moves: Vec<(Move, Quote)>,
    /// Only for a list that may have failed because it was misread.
    pub for_the_second_opinion: Option<Question>,
    /// Whether it is unreadable only by that opinion, so that its failure is still worth telling.
    pub is_failure_doubted: bool,
}

/// All that the second opinion is told of a list.
#[derive(Debug)]
pub struct Question {
    /// For each way that the file may name the rods, all its names.
    pub namings: Vec<Vec<(String, Rod)>>,
    pub scopes: Vec<Scope>,
}

#[derive(Debug, PartialEq)]
pub enum Scope {
    WholeFile,
    /// Those of one list, for which no draft or other run may speak.
    Lines(RangeInclusive<u64>),
}

impl Details {
    /// Whether the direction of every move is a guess.
    pub fn has_no_link(&self) -> bool {
        self.forms.iter().all(|form| matches!(form, Form::Unlinked(_)))
    }
}

/// What a list's names for the rods stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NamesAre {
    /// The rods in order, as `left` and `A` do.
    #[default]
    Places,
    /// `source` and `destination`, which another goal would move.
    Roles,
    /// Unknown ones, of which the first is taken for the start, where any rod will do.
    Found,
}

/// A usual mistake that fits a list that fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// It solves the puzzle if each move goes the other way.
    Swapped,
    /// Its rods alone solve the puzzle.
    DiskNumbers,
    /// It is the solution for this many disks.
    OtherDisks(usize),
    /// Its illegal move repeats the one before.
    MoveTwice,
    Disk1NeverMoves,
}

impl<'a> Outcome<'a> {
    pub fn new(solver: &'a Solver) -> Outcome<'a> {
        Outcome { referee: Referee::new(solver), unreadable: None, details: Details::default() }
    }

    /// Whether the referee finds the puzzle solved.
    pub fn passes(&self) -> bool {
        matches!(self.referee.verdict(), Verdict::Optimal | Verdict::Solved)
    }

    /// The faults that a misreading could have caused. No misreading builds a tower on another rod.
    pub fn is_illegal_or_unfinished(&self) -> bool {
        matches!(self.referee.verdict(), Verdict::Illegal(_) | Verdict::Unfinished)
    }

    /// With moves perhaps missing or misread, no mistake is named.
    pub fn refuse(&mut self, why: Unreadable) {
        self.unreadable = Some(why);
        self.details.mistake = None;
    }

    pub fn refused(mut self, why: Unreadable) -> Outcome<'a> {
        self.refuse(why);
        self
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
    /// A later line, where the text takes several.
    pub last_line: u64,
    pub text: T,
}

impl Quote<&str> {
    /// A copy that is short, and safe to print.
    pub fn kept(self) -> Quote {
        Quote { line: self.line, last_line: self.last_line, text: excerpt(self.text.trim()) }
    }
}

impl Quote {
    pub fn borrowed(&self) -> Quote<&str> {
        Quote { line: self.line, last_line: self.last_line, text: &self.text }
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
    /// The cause and, unless it is still to be tried, the cure.
    pub why: String,
    pub cure: Option<Box<Cure>>,
}

impl Unreadable {
    pub fn at(quote: &Quote, why: impl Into<String>) -> Unreadable {
        Unreadable { at: Some(quote.clone()), why: why.into(), cure: None }
    }

    /// For a cause that is no one line's.
    pub fn whole_file(why: impl Into<String>) -> Unreadable {
        Unreadable { at: None, why: why.into(), cure: None }
    }
}

/// The options that might make a list readable, as the user would give them.
#[derive(Debug)]
pub struct Cure {
    pub rods: Option<String>,
    pub template: Option<Template>,
}

pub type Result<T> = std::result::Result<T, Unreadable>;

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Unreadable {
        Unreadable::whole_file(format!("it cannot be read: {error}"))
    }
}
