//! Objects, as in JSON Lines, and bracketed lists of moves anywhere in prose or code.

mod keys;
mod list;
mod long;
mod syntax;
mod values;

use std::mem;

use crate::read::inference::{gap_of, tokens};
use crate::read::item::{Found, Gap, Item, Memo};
use crate::read::options::Options;
use crate::read::text::Cursor;
use crate::read::vocabulary::is_key_for_the_moves;
use list::OpenList;
use long::LongValue;
use syntax::{CLOSERS, MAX_DEPTH, OPENERS, key, value};

/// Trying every bracket of a line that is all brackets would take too long.
const BRACKETS_TRIED: usize = 16;

pub struct Json<'a> {
    options: Options<'a>,
    list: Option<OpenList>,
    /// Whether the latest list stands under a key for the moves, with more members to come.
    is_in_an_object: bool,
    /// One of those members, which has been passed over only in part.
    long_value: Option<LongValue>,
    has_objects: bool,
}

impl<'a> Json<'a> {
    pub fn new(options: Options<'a>) -> Json<'a> {
        Json { options, list: None, is_in_an_object: false, long_value: None, has_objects: false }
    }

    pub fn read(&mut self, cursor: Cursor) -> Option<Found> {
        if let Some(found) = self.read_on_in_list(cursor.rest) {
            return Some(found);
        }
        if let Some(found) = self.read_on_in_object(cursor.rest) {
            return Some(found);
        }
        if self.is_empty_record(cursor.line) || opens_too_many_lists(cursor.line) {
            return Some(Found::one(Item::BrokenMove, cursor.line.len()));
        }
        for (at, opener) in cursor.line.match_indices(OPENERS).take(BRACKETS_TRIED) {
            if opener == "{"
                && let Some(object) = self.object(cursor, at)
            {
                self.has_objects = true;
                return Some(object);
            }
            let (before, list) = cursor.rest.split_at(at);
            if let Some(members) = list.strip_prefix('{')
                && let Some((list, inside)) = keys::first_list(members, self.options)
            {
                return Some(self.open_in_object(list, cursor.rest.len() - inside.len()));
            }
            self.list = OpenList::open(before, list, self.options);
            if self.list.is_some() {
                return Some(self.opening(before, at + opener.len()));
            }
        }
        None
    }

    pub fn is_in_a_value(&self) -> bool {
        self.list.is_some() || self.long_value.is_some()
    }

    /// The text `before` a list may announce it: `Final answer: [`.
    fn opening(&self, before: &str, length: usize) -> Found {
        let mut found = Found::one(Item::Gap(Gap::Frame), length);
        let heading = gap_of(before, &tokens(before, self.options.labels));
        if heading.announces_the_answer() {
            found.items.push(Item::Gap(heading));
        }
        found
    }

    fn open_in_object(&mut self, list: OpenList, length: usize) -> Found {
        self.list = Some(list);
        self.is_in_an_object = true;
        Found::one(Item::Gap(Gap::Frame), length)
    }

    /// Passes over the next member after the moves, unless it is for the moves too.
    fn read_on_in_object(&mut self, text: &str) -> Option<Found> {
        if let Some(long_value) = &mut self.long_value {
            let end = long_value.end_in(text);
            if end.is_some() {
                self.long_value = None;
            }
            return Some(Found::one(Item::Gap(Gap::Aside), end.unwrap_or(text.len())));
        }
        if !mem::take(&mut self.is_in_an_object) {
            return None;
        }
        let (name, mut rest) = key(text)?;
        if is_key_for_the_moves(&name)
            && let Some((list, inside)) = keys::list_at(rest, self.options)
        {
            return Some(self.open_in_object(list, text.len() - inside.len()));
        }
        match value(rest, 0) {
            Some((_, after)) => rest = after,
            None => self.long_value = Some(LongValue::at_start_of(rest)?),
        }
        self.is_in_an_object = true;
        Some(Found::one(Item::Gap(Gap::Aside), text.len() - rest.len()))
    }

    fn read_on_in_list(&mut self, text: &str) -> Option<Found> {
        let mut list = self.list.take()?;
        // The end of a code block ends a list that is still open.
        if text.starts_with('`') {
            return None;
        }
        if text.starts_with(CLOSERS) {
            return Some(Found { items: Vec::new(), length: 1, memo: Memo::ForgetAll });
        }
        let (item, rest) = list.next(text, self.options);
        self.list = Some(list);
        Some(Found {
            items: Vec::from_iter(item),
            length: text.len() - rest.len(),
            memo: Memo::ForgetAll,
        })
    }

    /// The object at `at`, with the rest of its line if that is only punctuation.
    fn object(&self, cursor: Cursor, at: usize) -> Option<Found> {
        let Some((object, rest)) = value(&cursor.rest[at..], 0) else {
            let is_broken = at == 0 && self.is_cut_short(cursor.line);
            return is_broken.then(|| Found::one(Item::BrokenMove, cursor.line.len()));
        };
        let item = values::item(&object, self.options)?;
        if !object.is_object() || !matches!(item, Item::Move(_) | Item::BrokenMove) {
            return None;
        }
        let rest = rest.trim_start_matches([' ', '\t', ',', ';']);
        let rest = rest.strip_prefix('\n').or(rest.strip_prefix(r"\n")).unwrap_or(rest);
        Some(Found::one(item, cursor.rest.len() - rest.len()))
    }

    /// `{"from": "A", "to":` is cut short, but `{"moves": [` only goes on.
    fn is_cut_short(&self, line: &str) -> bool {
        let is_record = self.has_objects || line.contains('"');
        is_record && !line.contains('[')
    }

    /// A `null` among objects is a move that went missing.
    fn is_empty_record(&self, line: &str) -> bool {
        self.has_objects && matches!(line.trim(), "null" | "{}" | "[]")
    }
}

fn opens_too_many_lists(line: &str) -> bool {
    line.bytes().take_while(|&byte| byte == b'[').count() > MAX_DEPTH
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::three;

    #[test]
    fn null_is_a_record_only_among_objects() {
        assert!(Json { has_objects: true, ..Json::new(three()) }.is_empty_record("null\n"));
        assert!(!Json::new(three()).is_empty_record("null\n"));
    }

    #[test]
    fn an_object_is_cut_short_unless_a_list_opens_in_it() {
        assert!(Json::new(three()).is_cut_short(r#"{"from": "A", "to":"#));
        assert!(!Json::new(three()).is_cut_short(r#"{"moves": ["#));
    }
}
