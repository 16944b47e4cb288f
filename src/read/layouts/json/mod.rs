//! Objects, as in JSON Lines, and bracketed lists of moves anywhere in prose or code.

mod keys;
mod list;
mod nesting;
mod syntax;
mod values;

use serde_json::Value;

use crate::read::inference::{Token, gap_of, run_heading, tokens, words};
use crate::read::item::{Found, Gap, Item, Memo};
use crate::read::options::Options;
use crate::read::text::Cursor;
use crate::read::vocabulary::is_key_for_the_moves;
use keys::Place;
use list::OpenList;
use nesting::Nesting;
use syntax::{CLOSERS, MAX_DEPTH, OPENERS, key, value};

/// Trying every bracket of a line that is all brackets would take too long.
const BRACKETS_TRIED: usize = 16;
/// A file may open with so many runs of one move, each behind its prompt.
const SHORT_RUNS: u64 = 3;

pub struct Json<'a> {
    options: Options<'a>,
    list: Option<OpenList>,
    place: Place,
    /// A member after the moves, which has been passed over only in part.
    long_value: Option<Nesting>,
    has_objects: bool,
    has_bare_records: bool,
    /// How many records have had some text before them.
    led_records: u64,
}

impl<'a> Json<'a> {
    pub fn new(options: Options<'a>) -> Json<'a> {
        Json {
            options,
            list: None,
            place: Place::Outside,
            long_value: None,
            has_objects: false,
            has_bare_records: false,
            led_records: 0,
        }
    }

    pub fn read(&mut self, cursor: Cursor) -> Option<Found> {
        if let Some(found) = self.read_on_in_list(cursor.rest) {
            return Some(found);
        }
        if let Some(found) = self.read_on_in_object(cursor.rest) {
            return Some(found);
        }
        if let Some(found) = self.find_the_key_again(cursor) {
            return Some(found);
        }
        if self.is_empty_record(cursor.line) || opens_too_many_lists(cursor.line) {
            return Some(Found::one(Item::BrokenMove, cursor.line.len()));
        }
        for (at, opener) in cursor.line.match_indices(OPENERS).take(BRACKETS_TRIED) {
            if opener == "{"
                && let Some(found) = self.object(cursor, at)
            {
                return Some(found);
            }
            let (before, list) = cursor.rest.split_at(at);
            self.list = OpenList::open(before, list, self.options);
            if self.list.is_some() {
                return Some(self.opening(before, at + opener.len()));
            }
        }
        None
    }

    /// After a failed parse, no move is the answer until a key or a heading says so.
    pub fn doubt_any_commentary(&mut self, found: &mut Found, cursor: Cursor) {
        let has_lines = self.place == Place::AfterAnOddList;
        if self.place != Place::LostAfterTheKey && !has_lines {
            return;
        }
        for item in &mut found.items {
            match item {
                Item::Gap(Gap::Answer) if !cursor.line.contains('"') => {
                    self.place = Place::Outside;
                    return;
                }
                Item::Move(parsed) if !has_lines || parsed.form.template().is_none() => {
                    *item = Item::PossibleCommentary;
                    found.memo = Memo::ForgetAll;
                }
                _ => {}
            }
        }
    }

    pub fn is_in_a_value(&self) -> bool {
        self.list.is_some() || self.long_value.is_some()
    }

    /// The text `before` a list may announce it, or head a run: `Final answer: [`, `n = 4: [`.
    fn opening(&self, before: &str, length: usize) -> Found {
        let mut found = Found::one(Item::Gap(Gap::Frame), length);
        let tokens = tokens(before, self.options.labels);
        let heading = gap_of(before, &tokens);
        if heading.announces_the_answer() {
            found.items.push(Item::Gap(heading));
        }
        found.items.extend(prompt(before, &tokens));
        found
    }

    fn open_in_object(&mut self, list: OpenList, length: usize) -> Found {
        let mut found = Found::one(Item::Gap(Gap::Frame), length);
        if self.place != Place::Outside {
            // Any moves that the object has had so far are no part of this list.
            found.items.push(Item::Gap(Gap::Answer));
        }
        self.list = Some(list);
        self.place = Place::AfterTheKey;
        found
    }

    fn is_lost(&self) -> bool {
        !matches!(self.place, Place::Outside | Place::AfterTheKey)
    }

    fn find_the_key_again(&mut self, cursor: Cursor) -> Option<Found> {
        if !self.is_lost() {
            return None;
        }
        let (list, inside) = keys::list_in_line(cursor, self.place, self.options)?;
        Some(self.open_in_object(list, cursor.rest.len() - inside.len()))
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
        if self.place != Place::AfterTheKey {
            return None;
        }
        let member = self.member(text);
        if member.is_none() {
            let goes_on = keys::starts_a_member(text) || key(text).is_some();
            self.place = if goes_on { Place::LostAfterTheKey } else { Place::Outside };
        }
        member
    }

    fn member(&mut self, text: &str) -> Option<Found> {
        let (name, mut rest) = key(text)?;
        if is_key_for_the_moves(&name)
            && let Some((list, inside)) = keys::list_at(rest, self.options)
        {
            return Some(self.open_in_object(list, text.len() - inside.len()));
        }
        match value(rest, 0) {
            Some((_, after)) => rest = after,
            None => self.long_value = Some(Nesting::at_start_of(rest)?),
        }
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

    /// The object at `at`: one move, or the members up to its list of moves.
    fn object(&mut self, cursor: Cursor, at: usize) -> Option<Found> {
        let whole = value(&cursor.rest[at..], 0);
        if let Some((object, rest)) = &whole
            && let Some(mut found) = self.record(object, rest, cursor)
        {
            self.has_objects = true;
            if let Some(prompt) = self.prompt_of_a_record(&cursor.line[..at]) {
                found.items.insert(0, prompt);
            }
            return Some(found);
        }
        if let Some(found) = self.list_of_moves(cursor, at) {
            return Some(found);
        }
        if whole.is_none() && at == 0 && self.is_cut_short(cursor.line) {
            self.has_objects = true;
            return Some(Found::one(Item::BrokenMove, cursor.line.len()));
        }
        None
    }

    /// An object that is one move, with the `rest` of its line if that is only punctuation.
    fn record(&self, object: &Value, rest: &str, cursor: Cursor) -> Option<Found> {
        let item = values::item(object, self.options)?;
        if !object.is_object() || !matches!(item, Item::Move(_) | Item::BrokenMove) {
            return None;
        }
        let rest = rest.trim_start_matches([' ', '\t', ',', ';']);
        let rest = rest.strip_prefix('\n').or(rest.strip_prefix(r"\n")).unwrap_or(rest);
        Some(Found::one(item, cursor.rest.len() - rest.len()))
    }

    /// What stands before every record is a log's prefix, and those lines are left to the cache.
    fn prompt_of_a_record(&mut self, before: &str) -> Option<Item> {
        if before.trim().is_empty() {
            self.has_bare_records = true;
            return None;
        }
        self.led_records += 1;
        if self.has_bare_records || self.led_records <= SHORT_RUNS {
            prompt(before, &tokens(before, self.options.labels))
        } else {
            None
        }
    }

    fn list_of_moves(&mut self, cursor: Cursor, at: usize) -> Option<Found> {
        if self.is_lost() {
            // The whole line has been searched already.
            return None;
        }
        match keys::first_list(&cursor.rest[at + 1..], self.options) {
            Ok((list, inside)) => {
                let before = &cursor.rest[..cursor.rest.len() - inside.len()];
                let mut found = self.open_in_object(list, before.len());
                // `{"disks": 4, "moves": [`
                if before.contains(|c: char| c.is_ascii_digit()) {
                    found.items.extend(prompt(before, &tokens(before, self.options.labels)));
                }
                Some(found)
            }
            Err(place) => {
                self.place = place;
                self.find_the_key_again(cursor)
            }
        }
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

/// `n = 4: ` and `> ` may head a run, but not `moves = `.
fn prompt(before: &str, tokens: &[Token]) -> Option<Item> {
    if before.trim_end().ends_with([':', '>', '$']) {
        return Some(Item::Gap(Gap::Text(words(tokens))));
    }
    run_heading(tokens).map(Item::Gap)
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
