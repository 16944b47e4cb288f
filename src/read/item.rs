//! What the layouts find in a text, and hand on to the lists.

use std::rc::Rc;

use crate::notation::Template;

/// Each rod's disks in the order written, which may be no position of the puzzle.
pub type Stacks = Vec<Vec<usize>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Move(ParsedMove),
    /// `Lift disk {n} from A to`
    BrokenMove,
    /// The `...` of `[[1, 0, 2], ...]`. It explains an unfinished list, but spoils a whole one.
    BreaksOff,
    Position(Stacks),
    /// `[3, 2] [`, which spoils only a list of positions.
    BrokenPosition,
    Gap,
}

impl Item {
    pub fn parsed(&self) -> Option<&ParsedMove> {
        if let Item::Move(parsed) = self { Some(parsed) } else { None }
    }
}

/// The items in some text.
pub struct Found {
    pub items: Vec<Item>,
    /// How many bytes were read.
    pub length: usize,
}

impl Found {
    pub fn one(item: Item, length: usize) -> Found {
        Found { items: vec![item], length }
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

impl Form {
    pub fn template(&self) -> Option<&Template> {
        match self {
            Form::Sentence(template) | Form::Unlinked(template) => Some(template),
            Form::Table | Form::Json | Form::Positions | Form::Prose => None,
        }
    }
}
