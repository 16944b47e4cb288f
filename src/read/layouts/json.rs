//! Objects, as in JSON Lines, and bracketed lists of moves anywhere in prose or code.
//! A list is read an item at a time, so that it may be of any length.

use super::layout::{Found, Layout, found, quotes_moves};
use super::near_json::{CLOSERS, MAX_DEPTH, OPENERS, skip, value};
use super::{positions, values};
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
    /// The next item's number, unless the list has broken off.
    step: Option<u64>,
    /// Whether its tuples name their disks, as all or none must.
    has_disks: bool,
}

impl<'a> Json<'a> {
    pub fn new(options: Options<'a>) -> Json<'a> {
        Json { options, list: None, has_objects: false }
    }

    /// A list's first items, and the text after them. Bare words, as in `(see T1)`, are no moves.
    fn probe<'t>(&self, mut text: &'t str) -> (Vec<Option<Item>>, &'t str) {
        let mut items = Vec::new();
        while let Some((value, rest)) = value(text, 1).filter(|_| !breaks_off(text)) {
            let is_bare = !text.starts_with(['[', '(', '{', '"', '\'']);
            let item = values::item(&value, self.options);
            items.push(item.filter(|item| !is_bare && *item != Item::Broken));
            text = skip(rest);
            if items.len() == PROBED_ITEMS || is_bare && items == [None, None] {
                break;
            }
        }
        (items, text)
    }

    /// Opens the list at `at`, if most of its first items are moves or positions.
    fn open(&self, cursor: Cursor, at: usize) -> Option<OpenList> {
        let (before, list) = cursor.rest.split_at(at);
        let (items, rest) = self.probe(skip(&list[1..]));
        let (list, good) = (&list[..list.len() - rest.len()], items.iter().flatten().count());
        (2 * good > items.len() && !before.trim_end().ends_with(']')).then_some(())?;
        let has_empty_rod = items.len() == self.options.labels.rods().get() && list.contains("[]");
        (!has_empty_rod && positions::exact(list, self.options).is_none()).then_some(())?;

        let is_in_string = before.matches('"').count() % 2 == 1;
        let is_quoted = rest.starts_with(CLOSERS) && !list.contains('\n') && quotes_moves(before);
        let form = if is_in_string || is_quoted { Form::Prose } else { Form::Json };
        let disks = items.iter().flatten().filter_map(|item| item.parsed()?.disk).count();
        Some(OpenList { form, step: Some(1), has_disks: 2 * disks > good })
    }

    /// The object at `at`, with the rest of its line if that is only punctuation.
    fn object(&self, cursor: Cursor, at: usize) -> Option<Found> {
        let Some((value, rest)) = value(&cursor.rest[at..], 0) else {
            // `{"from": "A", "to":` is cut short, but `{"moves": [` only goes on.
            let is_record = self.has_objects || cursor.line.contains('"');
            let is_cut = at == 0 && is_record && !cursor.line.contains('[');
            return found(Item::Broken, cursor.line.len()).filter(|_| is_cut);
        };
        let rest = rest.trim_start_matches([' ', '\t', ',', ';']);
        let rest = rest.strip_prefix('\n').or(rest.strip_prefix(r"\n")).unwrap_or(rest);
        match values::item(&value, self.options)? {
            item @ (Item::Move(_) | Item::Broken) if value.is_object() => {
                found(item, cursor.rest.len() - rest.len())
            }
            _ => None,
        }
    }
}

impl OpenList {
    /// The next item, or the space before it, and the text after that.
    fn next<'t>(&mut self, text: &'t str, options: Options) -> (Option<Item>, &'t str) {
        if skip(text).len() < text.len() {
            return (None, skip(text));
        }
        // A word is an item only if a comma or the end follows. Otherwise it is prose.
        let is_item = |rest: &str| {
            !text.starts_with(char::is_alphabetic) || rest.trim_start().starts_with([',', ']'])
        };
        let Some((value, rest)) =
            value(text, 1).filter(|&(_, rest)| is_item(rest) && !breaks_off(text))
        else {
            self.step = None;
            return (
                Some(Item::BreaksOff),
                &text[first_line(text).find(']').unwrap_or(first_line(text).len())..],
            );
        };
        let (step, form) = (self.step, self.form.clone());
        self.step = step.map(|step| step + 1);
        let item = match values::item(&value, options).unwrap_or(Item::Broken) {
            Item::Move(parsed) if value.is_array() && parsed.disk.is_some() != self.has_disks => {
                Item::Broken
            }
            Item::Move(parsed) => Item::Move(ParsedMove { step, form, ..parsed }),
            other => other,
        };
        (step.and(Some(item)), rest)
    }
}

impl Layout for Json<'_> {
    fn read(&mut self, cursor @ Cursor { line, rest: text, .. }: Cursor) -> Option<Found> {
        // The end of a code block ends a list that is still open.
        if let Some(mut list) = self.list.take().filter(|_| !text.starts_with('`')) {
            let end = text.strip_prefix(CLOSERS);
            let (item, rest) =
                end.map_or_else(|| list.next(text, self.options), |rest| (None, rest));
            self.list = end.is_none().then_some(list);
            return Some(Found { items: Vec::from_iter(item), length: text.len() - rest.len() });
        }
        let is_empty_record = self.has_objects && matches!(line.trim(), "null" | "{}" | "[]");
        if is_empty_record || line.bytes().take_while(|&byte| byte == b'[').count() > MAX_DEPTH {
            return found(Item::Broken, line.len());
        }
        line.match_indices(OPENERS).take(16).find_map(|(at, opener)| {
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
    text.starts_with("..") || text.starts_with(['…', '`'])
}
