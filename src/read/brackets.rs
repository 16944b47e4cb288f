//! Bracketed lists in prose, code and JSON, such as `[[1, 0, 2], [2, 0, 1]]`.
//!
//! A bracket that closes is offered to the one around it as an item: a tuple, or an
//! object with named fields. A bracket whose items are moves is a list, and the
//! last list is the answer.

use std::collections::HashSet;

use super::clause::{Clause, Place};
use super::lexer::{Lexer, escape_code_length};
use super::list::{Kind, List};
use super::token::{OPENERS, Token};
use super::{Outcome, Unreadable, fields};
use crate::puzzle::Puzzle;

const MAX_DEPTH: usize = 32;
/// No item needs more text than this, its inner brackets aside.
const MAX_TEXT_BYTES: usize = 8 * 1024;

pub struct Brackets<'a> {
    puzzle: Puzzle,
    lexer: &'a Lexer,
    open: Vec<Bracket<'a>>,
    opened: u64,
    /// The last list so far, and its bracket's number.
    answer: Option<(u64, Outcome)>,
}

#[derive(Default)]
struct Bracket<'a> {
    opener: char,
    number: u64,
    line: u64,
    /// What stands directly inside it.
    text: String,
    /// Whether words stand before what comes next, as in `print(hanoi(3, a, c))`.
    after_words: bool,
    is_nested: bool,
    items: Option<Items<'a>>,
}

struct Items<'a> {
    list: List<'a>,
    opener: char,
    count: u64,
    has_broken_off: bool,
    /// The numbers so far, until one recurs. Two moves always share a rod, but
    /// printed rods such as `[[3, 2], [1], []]` never share a disk.
    disks: Option<HashSet<i64>>,
    /// Three printed rods may be padded with zeros, though.
    zeros: usize,
    /// Whether the first item has bare words, which in code are variables.
    has_variables: bool,
}

impl<'a> Brackets<'a> {
    pub fn new(puzzle: Puzzle, lexer: &'a Lexer) -> Brackets<'a> {
        Brackets { puzzle, lexer, open: Vec::new(), opened: 0, answer: None }
    }

    /// Follows the line's brackets, and says whether that has dealt with its moves.
    /// An object that is in no list, as in JSON Lines, goes to `loose`.
    pub fn read(&mut self, line: Place, loose: &mut List) -> Result<bool, Unreadable> {
        if !self.is_open() && !line.text.contains(OPENERS) {
            return Ok(false);
        }
        let mut rest = line.text.trim_start();
        // Within an item, a line may start with a key or be a bare value.
        let is_in_item = self.open.last().is_some_and(|top| top.items.is_none())
            && (rest.contains([':', '=']) || !rest.trim_end().contains(' '));
        if rest.starts_with("```") || (rest.starts_with(char::is_alphabetic) && !is_in_item) {
            self.close_all();
        }
        let mut is_taken = self.open.iter().any(Bracket::is_long_list);
        while let Some(c) = rest.chars().next() {
            let mut length = c.len_utf8();
            match (c, self.open.last_mut()) {
                ('\x1b', _) => length = escape_code_length(rest),
                _ if OPENERS.contains(&c) => self.enter(c, line)?,
                (']' | ')' | '}', _) => is_taken |= self.leave(line, loose),
                (_, Some(top)) => length = top.take_text(rest, c),
                (_, None) => {}
            }
            rest = &rest[length..];
        }
        if let Some(top) = self.open.last_mut() {
            top.take_text(" ", ' ');
            top.after_words = false;
        }
        Ok(is_taken)
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn last_list(mut self) -> Option<Outcome> {
        self.close_all();
        self.answer.map(|(_, outcome)| outcome)
    }

    fn enter(&mut self, opener: char, line: Place) -> Result<(), Unreadable> {
        if self.open.len() == MAX_DEPTH {
            let why = format!(
                "brackets are nested over {MAX_DEPTH} deep; a list of moves needs only two"
            );
            return Err(Unreadable { at: Some(line.quote()), why });
        }
        self.opened += 1;
        self.open.push(Bracket {
            opener,
            number: self.opened,
            line: line.line,
            ..Bracket::default()
        });
        Ok(())
    }

    /// Closes the innermost bracket, and says whether it was surely a move.
    fn leave(&mut self, line: Place, loose: &mut List) -> bool {
        let Some(mut inner) = self.open.pop() else { return false };
        self.consider(&mut inner);
        let place = Place { line: inner.line, last_line: line.line, text: &inner.text };
        let object = fields::object(&inner.text, self.lexer);
        let outer = self.open.last_mut().filter(|outer| object.is_none() || outer.opener == '[');
        let Some(outer) = outer else {
            return object.map(|tokens| loose.read(Clause { place, tokens: &tokens })).is_some();
        };
        outer.is_nested = true;
        let is_item = object.is_some() || (!inner.is_nested && !inner.text.contains([':', '=']));
        if outer.items.is_none() && is_item && (object.is_some() || !outer.after_words) {
            outer.items = Some(Items {
                list: List::new(Kind::Strict, self.puzzle, self.lexer),
                opener: inner.opener,
                count: 0,
                has_broken_off: false,
                disks: Some(HashSet::new()),
                zeros: 0,
                has_variables: inner.text.contains(char::is_alphabetic)
                    && !inner.text.contains(['"', '\'']),
            });
        }
        if let Some(items) = outer.items.as_mut().filter(|items| items.opener == inner.opener) {
            items.has_broken_off |=
                (inner.is_nested && object.is_none()) || is_ellipsis(inner.text.trim());
            items.add(place, object, self.lexer);
        }
        outer.is_long_list()
    }

    /// Prose has begun, so whatever is open has broken off.
    fn close_all(&mut self) {
        while let Some(mut bracket) = self.open.pop() {
            self.consider(&mut bracket);
        }
    }

    fn consider(&mut self, bracket: &mut Bracket) {
        let Some(items) = bracket.items.take() else { return };
        let is_something_else = match items.count {
            0 | 1 => items.has_variables || bracket.opener != '[',
            count => items.disks.is_some() && (count == 3 || items.zeros <= 1),
        };
        let is_later = self.answer.as_ref().is_none_or(|(number, _)| *number < bracket.number);
        if is_later
            && !is_something_else
            && let Some(outcome) = items.list.finish()
        {
            self.answer = Some((bracket.number, outcome));
        }
    }
}

impl Bracket<'_> {
    fn is_long_list(&self) -> bool {
        self.items.as_ref().is_some_and(|items| items.count > 1 && items.disks.is_none())
    }

    /// Takes the comment, string or character that `rest` starts with, and returns its length.
    fn take_text(&mut self, rest: &str, first: char) -> usize {
        let is_between_values =
            self.items.is_some() || self.text.ends_with([' ', ',']) || self.text.is_empty();
        let is_numero =
            self.items.is_none() && rest.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let length = match first {
            '#' if is_between_values && !is_numero => return rest.len(),
            '/' if is_between_values && rest.starts_with("//") => return rest.len(),
            '/' if rest.starts_with("/*") => {
                return rest.find("*/").map_or(rest.len(), |end| end + 2);
            }
            '\\' if rest.starts_with("\\n") => return 2,
            '"' if self.opener == '{' => short_string_length(rest).unwrap_or(1),
            _ => first.len_utf8(),
        };
        if let Some(items) = &mut self.items {
            items.has_broken_off |= is_ellipsis(rest);
        }
        self.after_words |= rest[..length].contains(char::is_alphanumeric);
        if self.text.len() < MAX_TEXT_BYTES {
            self.text.push_str(&rest[..length]);
        }
        length
    }
}

impl Items<'_> {
    fn add(&mut self, place: Place, object: Option<Vec<Token>>, lexer: &Lexer) {
        if self.has_broken_off {
            return;
        }
        self.count += 1;
        let cells = if object.is_some() { Vec::new() } else { fields::tuple(place.text, lexer) };
        self.zeros += cells.iter().filter(|cell| cell.number() == Some(0)).count();
        self.disks = self.disks.take().filter(|_| object.is_none()).and_then(|mut disks| {
            let is_new =
                |cell: &Token| cell.number().is_some_and(|disk| disk == 0 || disks.insert(disk));
            (cells.iter().all(is_new) && self.count <= 3).then_some(disks)
        });
        let tokens = object.unwrap_or_else(|| match cells[..] {
            [from, to] => fields::clause(None, from, to),
            [disk @ Token::Number(_), from, to] => fields::clause(Some(disk), from, to),
            _ => cells,
        });
        self.list.read(Clause { place, tokens: &tokens });
    }
}

fn is_ellipsis(text: &str) -> bool {
    text.starts_with("...") || text.starts_with('…')
}

/// A short string is a key or a label, and its brackets are text. A long one may hold the list.
fn short_string_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let is_end = |byte: u8| {
        let is_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    };
    let end = text.bytes().skip(1).take(140).position(is_end)?;
    (!text[..end + 1].contains(',')).then_some(end + 2)
}
