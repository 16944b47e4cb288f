//! Objects, as in JSON Lines, and bracketed lists of moves anywhere in prose or code.
//! A list is read an item at a time, so that it may be of any length.

use serde_json::Value;

use super::fields::{Columns, bare, number};
use super::layout::{Found, Layout, found, quotes_moves};
use super::near_json::{CLOSERS, MAX_DEPTH, OPENERS, skip, value};
use super::{positions, prose};
use crate::read::inference::{Kind, clauses, tokens};
use crate::read::text::{Cursor, first_line};
use crate::read::types::{Form, Item, Options, ParsedMove};

/// How many items show whether a list is of moves.
const PROBED_ITEMS: usize = 64;

pub struct Json<'a> {
    options: Options<'a>,
    list: Option<OpenList>,
    has_objects: bool,
}

struct OpenList {
    form: Form,
    items: u64,
    /// Whether its moves name their disks, as all or none must.
    has_disks: bool,
}

impl<'a> Json<'a> {
    pub fn new(options: Options<'a>) -> Json<'a> {
        Json { options, list: None, has_objects: false }
    }

    /// A move, a broken move or a position, unless the value is nothing of the kind.
    fn item(&self, value: &Value) -> Option<Item> {
        let (names, values): (Vec<&String>, Vec<&Value>) = match value {
            Value::String(text) => return self.sentence(text).map(Item::Move),
            Value::Object(members) => members.iter().unzip(),
            _ => (Vec::new(), value.as_array()?.iter().collect()),
        };
        if values.iter().all(|value| value.is_array()) {
            return positions::exact(&value.to_string(), self.options).map(Item::Position);
        }
        let texts = Vec::from_iter(values.iter().map(|value| match value {
            Value::String(text) => bare(text, self.options.labels),
            _ => number(&value.to_string()).map_or(String::new(), |number| number.to_string()),
        }));
        let columns =
            if value.is_array() { Columns::unnamed(&texts)? } else { Columns::named(&names) };
        // `{"disks": 3, "from": 0, "to": 2, "moves": [...]}` states the puzzle.
        let is_whole =
            |key: &&str| value.get(key).is_some_and(|member| member.is_array() || *key == "disks");
        if columns.disk.is_none() && ["disks", "moves", "solution", "steps"].iter().any(is_whole) {
            return None;
        }
        // `{"disk": 1, "move": {...}}`
        let mut inner = names
            .iter()
            .zip(values)
            .filter(|(name, value)| value.is_object() || name.as_str() == "move");
        match inner.find_map(|(_, value)| self.item(value)).filter(|_| !columns.are_enough()) {
            Some(Item::Move(parsed)) => {
                let disk = parsed.disk.or(columns.disk.and_then(|at| number(&texts[at])));
                Some(Item::Move(ParsedMove { disk, ..parsed }))
            }
            _ => columns
                .disk
                .or(columns.from)
                .or(columns.to)
                .map(|_| columns.item(&texts, Form::Json)),
        }
    }

    /// `"A → C"`, `"Move disk 1 from A to C"`, `"AC"`
    fn sentence(&self, text: &str) -> Option<ParsedMove> {
        let tokens = tokens(text, self.options.labels);
        let words = Vec::from_iter(tokens.iter().filter(|token| token.kind != Kind::Mark));
        match (&clauses(text, &tokens)[..], &words[..]) {
            ([first, others @ ..], _) if first.link.is_some() => {
                let is_one =
                    others.iter().all(|other| other.link.is_none()) && !first.has_placeholder();
                prose::mention(first).filter(|_| is_one && !first.speaks_of_tower())
            }
            (_, [from, to]) if from.is_value() && to.is_value() => {
                Some(ParsedMove::new(None, Some(from.text), to.text, Form::Json))
            }
            _ => None,
        }
    }

    /// Opens the list at `at`, if most of its first items are moves or positions.
    fn open(&self, cursor: Cursor, at: usize) -> Option<OpenList> {
        let (mut rest, mut items) = (skip(&cursor.rest[at + 1..]), Vec::new());
        while let Some((value, after)) = value(rest, 1).filter(|_| !breaks_off(rest)) {
            // Bare words, as in `(see T1)`, show no list.
            let is_bare = !rest.starts_with(['[', '(', '{', '"', '\'']);
            items.push(if is_bare { None } else { self.item(&value) }.unwrap_or(Item::Broken));
            rest = skip(after);
            if items.len() == PROBED_ITEMS || is_bare && items == [Item::Broken, Item::Broken] {
                break;
            }
        }
        let (before, whole) =
            (&cursor.line[..at], &cursor.rest[at..cursor.rest.len() - rest.len()]);
        let is_rods = items.len() == self.options.labels.rods().get() && whole.contains("[]");
        let good = items.iter().filter(|item| **item != Item::Broken).count();
        if 2 * good <= items.len()
            || before.trim_end().ends_with(']')
            || is_rods
            || positions::exact(whole, self.options).is_some()
        {
            return None;
        }
        let is_in_string = before.matches('"').count() % 2 == 1;
        let is_quoted = is_in_string
            || rest.starts_with(CLOSERS) && !whole.contains('\n') && quotes_moves(before);
        let disks =
            items.iter().filter(|item| matches!(item, Item::Move(parsed) if parsed.disk.is_some()));
        Some(OpenList {
            form: if is_quoted { Form::Prose } else { Form::Json },
            items: 0,
            has_disks: 2 * disks.count() > good,
        })
    }

    /// Reads the next item of the open list, or the space before it, or the list's end.
    fn next_item<'t>(&mut self, text: &'t str) -> Option<(Option<Item>, &'t str)> {
        // The end of a code block ends a list that is still open.
        let mut list = self.list.take().filter(|_| !text.starts_with('`'))?;
        let is_item = |rest: &str| {
            !text.starts_with(char::is_alphabetic) || rest.trim_start().starts_with([',', ']'])
        };
        let (item, rest) = match (text.strip_prefix(CLOSERS), skip(text)) {
            (Some(rest), _) => return Some((None, rest)),
            (_, rest) if rest.len() < text.len() => (None, rest),
            // After `...`, an item that never ends, or prose, the rest of the list is not played.
            _ => match value(text, 1).filter(|&(_, rest)| is_item(rest) && !breaks_off(text)) {
                None => {
                    list.items = u64::MAX;
                    (
                        Some(Item::BreaksOff),
                        &text[first_line(text).find(']').unwrap_or(first_line(text).len())..],
                    )
                }
                Some((_, rest)) if list.items == u64::MAX => (None, rest),
                Some((value, rest)) => (Some(list.numbered(self.item(&value), &value)), rest),
            },
        };
        self.list = Some(list);
        Some((item, rest))
    }

    /// The object at `at`, with the rest of its line if that is only punctuation.
    fn object(&self, cursor: Cursor, at: usize) -> Option<Found> {
        let Some((value, rest)) = value(&cursor.rest[at..], 0) else {
            let is_cut = at == 0
                && !cursor.line.contains('[')
                && (self.has_objects || cursor.line.contains('"'));
            return found(Item::Broken, cursor.line.len()).filter(|_| is_cut);
        };
        let rest = rest.trim_start_matches([' ', '\t', ',', ';']);
        let rest = rest.strip_prefix('\n').or(rest.strip_prefix(r"\n")).unwrap_or(rest);
        let item = self
            .item(&value)
            .filter(|item| value.is_object() && !matches!(item, Item::Position(_)))?;
        found(item, cursor.rest.len() - rest.len())
    }
}

impl OpenList {
    fn numbered(&mut self, item: Option<Item>, value: &Value) -> Item {
        self.items += 1;
        match item {
            Some(Item::Move(parsed))
                if value.is_array() && parsed.disk.is_some() != self.has_disks =>
            {
                Item::Broken
            }
            Some(Item::Move(parsed)) => {
                Item::Move(ParsedMove { step: Some(self.items), form: self.form.clone(), ..parsed })
            }
            other => other.unwrap_or(Item::Broken),
        }
    }
}

impl Layout for Json<'_> {
    fn read(&mut self, cursor: Cursor) -> Option<Found> {
        if let Some((item, rest)) = self.next_item(cursor.rest) {
            return Some(Found {
                items: Vec::from_iter(item),
                length: cursor.rest.len() - rest.len(),
            });
        }
        if self.has_objects && matches!(cursor.line.trim(), "null" | "{}" | "[]")
            || cursor.line.contains(&"[".repeat(MAX_DEPTH))
        {
            return found(Item::Broken, cursor.line.len());
        }
        cursor.line.match_indices(OPENERS).take(16).find_map(|(at, opener)| {
            let object = (opener == "{").then(|| self.object(cursor, at)).flatten();
            self.has_objects |= object.is_some();
            object.or_else(|| {
                self.list = Some(self.open(cursor, at)?);
                found(Item::Gap, at + 1)
            })
        })
    }
}

fn breaks_off(text: &str) -> bool {
    text.starts_with("..") || text.starts_with('…')
}
