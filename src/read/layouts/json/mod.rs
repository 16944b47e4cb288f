//! Objects, as in JSON Lines, and bracketed lists of moves anywhere in prose or code.
//! An object is read whole or not at all.

mod keys;
mod list;
mod syntax;
mod values;

use serde_json::Value;

use super::sentences::gaps;
use crate::read::advice;
use crate::read::inference::tokens;
use crate::read::item::{Found, Gap, Item, Memo};
use crate::read::options::Options;
use crate::read::outcome::{Quote, Result, Unreadable};
use crate::read::text::Cursor;
use crate::read::vocabulary::is_key_for_the_moves;
use list::OpenList;
use syntax::{CLOSERS, MAX_DEPTH, OPENERS, QUOTES, key, skip, value};

/// Trying every bracket of a line that is all brackets would take too long.
const BRACKETS_TRIED: usize = 16;

pub struct Json<'a> {
    options: Options<'a>,
    list: Option<OpenList>,
    /// The first line of an object whose list of moves has been found, until the object ends.
    object: Option<Quote>,
    has_records: bool,
}

impl<'a> Json<'a> {
    pub fn new(options: Options<'a>) -> Json<'a> {
        Json { options, list: None, object: None, has_records: false }
    }

    pub fn is_in_a_value(&self) -> bool {
        self.list.is_some() || self.object.is_some()
    }

    pub fn finish(self) -> Result<()> {
        self.object.map_or(Ok(()), |object| Err(Unreadable::at(&object, advice::BAD_JSON)))
    }

    pub fn read(&mut self, cursor: Cursor) -> Result<Option<Found>> {
        if let Some(found) = self.read_on_in_list(cursor.rest) {
            return Ok(Some(found));
        }
        let quote = || cursor.quote_line().kept();
        if self.object.is_some() {
            let found = self.read_on_in_object(cursor.rest);
            return found.map(Some).ok_or_else(|| Unreadable::at(&quote(), advice::BAD_JSON));
        }
        if self.is_empty_record(cursor.line) {
            return Ok(Some(Found::one(Item::BrokenMove, cursor.line.len())));
        }
        if cursor.line.bytes().take_while(|&byte| byte == b'[').count() > MAX_DEPTH {
            return Err(Unreadable::at(&quote(), advice::BAD_JSON));
        }
        for (at, opener) in cursor.line.match_indices(OPENERS).take(BRACKETS_TRIED) {
            if opener == "{"
                && let Some(found) = self.object(cursor, at)?
            {
                return Ok(Some(found));
            }
            let (before, list) = cursor.rest.split_at(at);
            if let Some(list) = OpenList::open(before, list, self.options) {
                return Ok(Some(self.open(list, before, at + opener.len())));
            }
        }
        if is_encoded_twice(cursor.line) {
            return Err(Unreadable::at(&quote(), advice::ODD_JSON));
        }
        Ok(None)
    }

    /// The text `before` a list is a part of its heading: `Final answer: [`, `n = 4: [`.
    fn open(&mut self, list: OpenList, before: &str, length: usize) -> Found {
        let mut items = self.heading(before);
        items.push(Item::Gap(Gap::Frame));
        self.list = Some(list);
        Found { items, length, memo: Memo::ForgetAll }
    }

    /// A bare `moves = ` stands before a draft and an answer alike, so it is no heading.
    fn heading(&self, text: &str) -> Vec<Item> {
        let mut items =
            gaps::heading(text, &tokens(text, self.options.labels), Gap::Text, self.options);
        let is_a_prompt = text.trim_end().ends_with([':', '?', '>', '$']) && !text.contains('"');
        if !is_a_prompt && !text.contains(|c: char| c.is_ascii_digit()) {
            items.retain(|item| *item == Item::Gap(Gap::Answer));
        }
        items
    }

    fn read_on_in_list(&mut self, text: &str) -> Option<Found> {
        let mut list = self.list.take()?;
        // The end of a code block ends a list that is still open.
        if text.starts_with('`') {
            return None;
        }
        if text.starts_with(CLOSERS) {
            return Some(passed_over(1));
        }
        let (item, rest) = list.next(text, self.options);
        self.list = Some(list);
        Some(Found { items: item.into_iter().collect(), ..passed_over(text.len() - rest.len()) })
    }

    /// Passes over the next member after the moves, unless it is for the moves too.
    fn read_on_in_object(&mut self, text: &str) -> Option<Found> {
        if let Some(rest) = skip(text).strip_prefix('}') {
            self.object = None;
            return Some(passed_over(text.len() - rest.len()));
        }
        let (name, rest) = key(text)?;
        if is_key_for_the_moves(&name)
            && let Some((list, inside)) = keys::list_at(rest, self.options)
        {
            // The later key stands, as it does where JSON has one key twice.
            return Some(self.open(list, "answer:", text.len() - inside.len()));
        }
        let (_, after) = value(rest, 0)?;
        Some(passed_over(text.len() - after.len()))
    }

    /// The object at `at`: one move, or the members up to its list of moves.
    fn object(&mut self, cursor: Cursor, at: usize) -> Result<Option<Found>> {
        let whole = value(&cursor.rest[at..], 0);
        if let Some((object, rest)) = &whole
            && let Some(found) = self.record(object, &cursor.line[..at], rest, cursor)
        {
            return Ok(Some(found));
        }
        let members = &cursor.rest[at + 1..];
        let quote = || cursor.quote_line().kept();
        if let Some((list, inside)) = keys::first_list(members, self.options) {
            self.object = Some(quote());
            let length = cursor.rest.len() - inside.len();
            return Ok(Some(self.open(list, &cursor.rest[..length - 1], length)));
        }
        // A quote tells an object from code in braces.
        let is_meant = skip(members).starts_with(QUOTES) || (self.has_records && at == 0);
        match whole {
            Some((object, _))
                if object.is_object() && values::holds_a_move(&object, self.options) =>
            {
                Err(Unreadable::at(&quote(), advice::ODD_JSON))
            }
            None if is_meant => Err(Unreadable::at(&quote(), advice::BAD_JSON)),
            _ => Ok(None),
        }
    }

    /// An object that is one move, with the `rest` of its line if that is only punctuation.
    fn record(&mut self, object: &Value, lead: &str, rest: &str, cursor: Cursor) -> Option<Found> {
        let item = values::item(object, self.options)?;
        if !object.is_object() || !matches!(item, Item::Move(_) | Item::BrokenMove) {
            return None;
        }
        let rest = rest.trim_start_matches([' ', '\t', ',', ';']);
        let rest = rest.strip_prefix('\n').or(rest.strip_prefix(r"\n")).unwrap_or(rest);
        let mut found = Found::one(item, cursor.rest.len() - rest.len());
        found.items.splice(..0, self.heading(lead));
        self.has_records = true;
        Some(found)
    }

    /// A `null` among records is a move that went missing.
    fn is_empty_record(&self, line: &str) -> bool {
        self.has_records && matches!(line.trim(), "null" | "{}" | "[]")
    }
}

/// Inside a JSON string, the quotes that follow a bracket are escaped.
fn is_encoded_twice(line: &str) -> bool {
    let escapes_a_quote = |rest| skip(rest).starts_with(r#"\""#);
    line.split(['[', '{']).skip(1).any(escapes_a_quote)
        || line.split(r#"\""#).skip(1).any(|rest| skip(rest).starts_with(']'))
}

fn passed_over(length: usize) -> Found {
    Found { items: Vec::new(), length, memo: Memo::ForgetAll }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::three;

    #[test]
    fn null_is_a_record_only_among_records() {
        assert!(Json { has_records: true, ..Json::new(three()) }.is_empty_record("null\n"));
        assert!(!Json::new(three()).is_empty_record("null\n"));
    }
}
