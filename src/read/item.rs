//! What the layouts find in a text, and hand on to the lists.

use std::mem::discriminant;
use std::rc::Rc;

use crate::notation::Template;
use crate::puzzle::DiskCount;

/// Each rod's disks in the order written, which may be no position of the puzzle.
pub type Stacks = Vec<Vec<usize>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Move(ParsedMove),
    /// `Only disk 3 went from A to C.` It names a move, but isn't played.
    Remark(ParsedMove, Words),
    /// `Lift disk {n} from A to`
    BrokenMove,
    /// Where a list in brackets stops before its text does: `[[1, 0, 2], ...]`.
    Dots,
    Position(Stacks),
    /// `[3, 2] [`, which spoils only a list of positions.
    BrokenPosition,
    Gap(Gap),
}

/// A line that is no move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Blank,
    /// A position or something like one, or a table's rule or total.
    Rods,
    /// The opening bracket of a list, or a table's header.
    Frame,
    /// `Final answer:`
    Answer,
    Prompt(Words),
    Remark(Words),
    Text(Words),
}

impl Gap {
    pub fn words(self) -> Option<Words> {
        match self {
            Gap::Prompt(words) | Gap::Remark(words) | Gap::Text(words) => Some(words),
            Gap::Blank | Gap::Rods | Gap::Frame | Gap::Answer => None,
        }
    }

    /// Whether two lines are of a kind and have the same words, whatever their numbers and rods.
    pub fn is_like(self, other: Gap) -> bool {
        let hash = |gap: Gap| gap.words().map(|words| words.hash);
        discriminant(&self) == discriminant(&other) && hash(self) == hash(other)
    }
}

/// What is kept of a line that is no move: enough to know it again, and what it says of a size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words {
    pub hash: u64,
    /// The row of a picture has none.
    pub has_any: bool,
    /// The 4 of `n = 4` or `4 disks`.
    pub size: Option<DiskCount>,
    /// Whether it has the puzzle's number of disks, as `Torre de 4` may.
    pub has_the_number: bool,
}

impl Words {
    /// Those of a line with only marks and rods.
    pub const NONE: Words = Words { hash: 0, has_any: false, size: None, has_the_number: false };

    pub fn are_like(self, other: Words) -> bool {
        self.hash == other.hash
    }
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
    pub memo: Memo,
}

/// What the cache should do about some text that has been read.
#[derive(Clone, Copy, PartialEq)]
pub enum Memo {
    /// The same line will read the same way again.
    Remember,
    /// It may read otherwise next time.
    Skip,
    /// It may change how other lines read, as a header does.
    ForgetAll,
}

impl Found {
    pub fn one(item: Item, length: usize) -> Found {
        let memo = if item.parsed().is_some() { Memo::Remember } else { Memo::ForgetAll };
        Found { items: vec![item], length, memo }
    }
}

/// A move in the file's own names and numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct ParsedMove {
    pub step: Option<u64>,
    pub disk: Option<i64>,
    /// Where no disk is named, a number that was passed over and might be it.
    pub other_number: Option<i64>,
    pub from: Option<Rc<str>>,
    pub to: Rc<str>,
    pub form: Form,
    pub look: Look,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Plain,
    /// `A -> C, as planned`, in a wording whose other lines end at their moves.
    Annotated,
}

/// How sure it is which field is the disk, the source and the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// `disk 1 from 1 to 3`
    Stated,
    /// `1 --1--> 3`, `Move 1 to 3`
    OnlyTargetStated,
    /// `[1, 1, 3]`
    Guessed,
    /// `go(2, b, 1)`, where numbers were taken for the rods though the name varies too
    SkipsAName,
}

impl ParsedMove {
    pub fn new(disk: Option<i64>, from: Option<&str>, to: &str, form: Form) -> ParsedMove {
        let from = from.map(Rc::from);
        ParsedMove {
            step: None,
            disk,
            other_number: None,
            from,
            to: to.into(),
            form,
            look: Look::Plain,
            order: Order::Stated,
        }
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
