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
    Gap(Gap),
}

/// A line that is no move. Two gaps are equal if their lines are of a kind and have the same
/// words, whatever their numbers and rods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Blank,
    /// A position, or something like one.
    Rods,
    /// A table's header, or the bracket that opens a list.
    Opening,
    /// `Move 2 disks from A to B`
    Tower(Words),
    /// A line that names a move, but was not played.
    Remark,
    /// `Final answer:`
    Answer,
    /// It has two rods and no link, in no wording of the file: `Basis A C`.
    Unclear(Words),
    Text(Words),
}

/// A hash of a line's words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words(pub u64);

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
    pub from: Option<Rc<str>>,
    pub to: Rc<str>,
    pub form: Form,
    pub look: Look,
    pub order: Order,
}

/// How a line that names a move looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// `Then disk 3 goes from A to C`
    Move,
    /// `A -> C, as planned`, in a wording whose other lines end at their moves.
    Annotated,
    /// `Here disk 3 travels from A to C.` It has more words than a move needs.
    Wordy,
    /// `Got from A to C`: it names no disk, so it might be about them all.
    Vague,
    /// `**Move disk 3 from A to C**`, `Now disk 3 goes from A to C:`
    Heading,
    /// `Only disk 3 went from A to C.`
    Commentary,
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
}

impl ParsedMove {
    pub fn new(disk: Option<i64>, from: Option<&str>, to: &str, form: Form) -> ParsedMove {
        let from = from.map(Rc::from);
        ParsedMove {
            step: None,
            disk,
            from,
            to: to.into(),
            form,
            look: Look::Move,
            order: Order::Stated,
        }
    }

    /// Whether two lines tell one move, as far as each tells it.
    pub fn is_same_move(&self, other: &ParsedMove) -> bool {
        let are_disks_alike = self.disk.zip(other.disk).is_none_or(|(one, other)| one == other);
        let sources = self.from.as_ref().zip(other.from.as_ref());
        let are_sources_alike = sources.is_none_or(|(one, other)| one.eq_ignore_ascii_case(other));
        are_disks_alike && are_sources_alike && self.to.eq_ignore_ascii_case(&other.to)
    }

    pub fn may_be_a_remark(&self) -> bool {
        matches!(self.look, Look::Wordy | Look::Commentary)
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
