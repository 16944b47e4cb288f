//! What goes into the reader, what its stages hand on, and what comes out.

use std::io;
use std::rc::Rc;

use crate::notation::{Labels, Template};
use crate::puzzle::{Claim, Move, MoveCount};
use crate::solver::{Referee, Solver};

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub solver: &'a Solver,
    pub labels: &'a Labels,
    /// Advice never suggests an option that was given.
    pub has_rods: bool,
    pub template: Option<&'a Template>,
    /// How many moves to keep for a replay.
    pub keep: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Move(ParsedMove),
    /// `Lift disk {n} from A to`
    Broken,
    /// The `...` of `[[1, 0, 2], ...]`. It explains an unfinished list, but spoils a whole one.
    BreaksOff,
    /// Each rod's disks in the order written, which may be no position of the puzzle.
    Position(Vec<Vec<usize>>),
    Gap,
}

impl Item {
    pub fn parsed(&self) -> Option<&ParsedMove> {
        if let Item::Move(parsed) = self { Some(parsed) } else { None }
    }
}

/// A move in the file's own names and numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedMove {
    pub step: Option<u64>,
    pub disk: Option<i64>,
    pub from: Option<Rc<str>>,
    pub to: Rc<str>,
    pub form: Form,
}

impl ParsedMove {
    pub fn new(disk: Option<i64>, from: Option<&str>, to: &str, form: Form) -> ParsedMove {
        ParsedMove { step: None, disk, from: from.map(Rc::from), to: to.into(), form }
    }

    pub fn names(&self) -> impl Iterator<Item = &Rc<str>> {
        self.from.iter().chain([&self.to])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Sentence(Rc<Template>),
    /// A sentence with no link, whose direction is a guess: `{from} {to}`.
    Unlinked(Rc<Template>),
    Table,
    Json,
    Positions,
    /// In words of its own, or inside a sentence: `It opens with A -> C, A -> B.`
    Prose,
}

/// A line's number, and some of its text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quote<T = String> {
    pub line: u64,
    pub text: T,
}

impl Quote<&str> {
    pub fn kept(self) -> Quote {
        Quote { line: self.line, text: crate::notation::quote::excerpt(self.text.trim()) }
    }
}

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
        self.unreadable.as_ref().map_or(&self.details.foul_at, |why| &why.at).as_ref()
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
        format!("it cannot be read: {error}").as_str().into()
    }
}
