//! What the layouts find in a text, and hand on to the lists.

use std::rc::Rc;

use crate::notation::Template;
use crate::puzzle::DiskCount;

/// Each rod's disks in the order written, which may be no position of the puzzle.
pub type Stacks = Vec<Vec<usize>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Move(ParsedMove),
    /// `Lift disk {n} from A to`
    BrokenMove,
    /// Where a list stops before its text does: at the `...` of `[[1, 0, 2], ...]`, or where
    /// positions jump back to the start. It explains an unfinished list, but spoils a whole one.
    Interruption,
    /// A move after a part of a JSON object that could not be parsed. It may be another key's.
    PossibleCommentary,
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
    /// What encloses a list: its opening bracket, or a table's header, rules and total.
    Frame,
    /// `Move 2 disks from A to B`
    Tower(Words),
    /// What stands beside a list and heads nothing: an entry that was not played, or the other
    /// members of a JSON object.
    Aside,
    /// Marks that the gap before it is a prompt, on the line of the move after it.
    Prompt,
    /// `Final answer:`
    Answer,
    /// `Solution:` announces the answer too, but `In this solution:` only looks as if it did.
    Solution,
    /// It has two rods and no link, in no wording of the file: `Basis A C`.
    Unclear(Words),
    Text(Words),
}

impl Gap {
    pub fn announces_the_answer(self) -> bool {
        matches!(self, Gap::Answer | Gap::Solution)
    }

    pub fn words(self) -> Option<Words> {
        match self {
            Gap::Tower(words) | Gap::Unclear(words) | Gap::Text(words) => Some(words),
            _ => None,
        }
    }

    /// This line, with what an earlier one that is equal to it said of a size.
    pub fn after(mut self, earlier: Gap) -> Gap {
        if let Gap::Tower(words) | Gap::Unclear(words) | Gap::Text(words) = &mut self
            && let Some(earlier) = earlier.words()
        {
            words.heads = words.heads.max(earlier.heads);
            words.size = words.size.or(earlier.size);
            words.numbers.0 |= earlier.numbers.0;
        }
        self
    }
}

/// A line's words, and what they would say as the heading of a run. Only the words are compared.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub hash: u64,
    pub heads: Heads,
    /// The 4 of `n = 4` or `4 disks`.
    pub size: Option<DiskCount>,
    /// The numbers that may be a size, where no word says which is.
    pub numbers: SmallNumbers,
}

impl Words {
    /// Those of a line with only marks, numbers and rods.
    pub const NONE: Words =
        Words { hash: 0, heads: Heads::Nothing, size: None, numbers: SmallNumbers(0) };
}

impl PartialEq for Words {
    fn eq(&self, other: &Words) -> bool {
        self.hash == other.hash
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heads {
    /// `Part 2`, `-----`
    Nothing,
    /// `Tower of Hanoi`, `> `
    Anything,
    /// `How many?`, `Torre de 4`
    ASize,
}

/// A set of numbers below 64. No run for more disks has been printed to its end.
#[derive(Clone, Copy, Debug)]
pub struct SmallNumbers(u64);

impl SmallNumbers {
    pub fn add(&mut self, number: usize) {
        self.0 |= SmallNumbers::bit(number);
    }

    pub fn has(self, number: usize) -> bool {
        self.0 & SmallNumbers::bit(number) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn bit(number: usize) -> u64 {
        if number < u64::BITS as usize { 1 << number } else { 0 }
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

/// How a line that names a move looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// `Then disk 3 goes from A to C`
    Move,
    /// `A -> C, as planned`, in a wording whose other lines end at their moves.
    Annotated,
    /// `Got from A to C`: it is as short as a move, but might sum up or look back.
    Vague,
    /// `**Move disk 3 from A to C**`
    Heading,
    /// `Only disk 3 went from A to C.` It says more than a move does.
    Remark,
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
            look: Look::Move,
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
