//! A bracketed list of moves, read an item at a time so that it may be of any length.

use super::syntax::{CLOSERS, skip, value};
use super::values;
use crate::read::inference::quotes_moves;
use crate::read::item::{Form, Item, Look, ParsedMove};
use crate::read::options::Options;
use crate::read::positions;
use crate::read::text::first_line;

/// How many items show whether a list is of moves.
const PROBED_ITEMS: usize = 64;

/// A list whose opening bracket has been read.
pub struct OpenList {
    form: Form,
    look: Look,
    /// Whether its tuples name their disks, as all or none must.
    has_disks: bool,
    items_read: u64,
    /// Whatever follows a `...` is left unread.
    has_broken_off: bool,
}

impl OpenList {
    /// Opens the list that `text` starts with, if most of its first items are moves or
    /// positions. `before` is what stands before it in its line.
    pub fn open(before: &str, text: &str, options: Options) -> Option<OpenList> {
        let (items, rest) = first_items(skip(&text[1..]), options);
        let probed = &text[..text.len() - rest.len()];
        let good = items.iter().flatten().count();
        if 2 * good <= items.len() || is_rods(before, probed, items.len(), options) {
            return None;
        }
        let is_in_a_string = before.matches('"').count() % 2 == 1;
        let is_on_one_line = rest.starts_with(CLOSERS) && !probed.contains('\n');
        let is_quoted = is_in_a_string || (is_on_one_line && quotes_moves(before));
        let disks = items.iter().flatten().filter_map(|item| item.parsed()?.disk).count();
        Some(OpenList {
            form: if is_quoted { Form::Prose } else { Form::Json },
            look: if is_quoted { Look::Remark } else { Look::Move },
            has_disks: 2 * disks > good,
            items_read: 0,
            has_broken_off: false,
        })
    }

    /// A key for the moves opens its list even if that is empty or junk, unless it holds
    /// text, which another layout may know.
    pub fn under_its_key(text: &str, options: Options) -> Option<OpenList> {
        let list = OpenList::open("", text, options);
        if list.is_some() || skip(&text[1..]).starts_with(['"', '\'', '{']) {
            return list;
        }
        let form = Form::Json;
        Some(OpenList {
            form,
            look: Look::Move,
            has_disks: false,
            items_read: 0,
            has_broken_off: false,
        })
    }

    /// The next item, or none for the space before it, and the text after that.
    pub fn next<'t>(&mut self, text: &'t str, options: Options) -> (Option<Item>, &'t str) {
        let after_space = skip(text);
        if after_space.len() < text.len() {
            return (None, after_space);
        }
        let Some((value, rest)) = value(text, 1).filter(|(_, rest)| is_item(text, rest)) else {
            self.has_broken_off = true;
            let line = first_line(text);
            return (Some(Item::Interruption), &text[line.find(']').unwrap_or(line.len())..]);
        };
        if self.has_broken_off {
            return (None, rest);
        }
        self.items_read += 1;
        let item = match values::item(&value, options) {
            Some(Item::Move(parsed))
                if value.is_array() && parsed.disk.is_some() != self.has_disks =>
            {
                Item::BrokenMove
            }
            Some(Item::Move(parsed)) => Item::Move(ParsedMove {
                step: Some(self.items_read),
                form: self.form.clone(),
                look: self.look,
                ..parsed
            }),
            Some(other) => other,
            None => Item::BrokenMove,
        };
        (Some(item), rest)
    }
}

/// A list's first items, with `None` for each that is nothing like a move, and the text after them.
fn first_items<'t>(mut text: &'t str, options: Options) -> (Vec<Option<Item>>, &'t str) {
    let mut items = Vec::new();
    while items.len() < PROBED_ITEMS
        && !breaks_off(text)
        && let Some((value, rest)) = value(text, 1)
    {
        let is_bare = !text.starts_with(['[', '(', '{', '"', '\'']);
        text = skip(rest);
        // Bare words, as in `(see T1)`, are no moves.
        let item = if is_bare { None } else { values::item(&value, options) };
        items.push(item.filter(|item| *item != Item::BrokenMove));
        if is_bare && items == [None, None] {
            break;
        }
    }
    (items, text)
}

/// `[[3, 2], [], [1]]` is a position, and so may be a list that follows another: `[0] [[3, 2]]`.
fn is_rods(before: &str, list: &str, items: usize, options: Options) -> bool {
    let has_an_empty_rod = items == options.labels.rods().get() && list.contains("[]");
    before.trim_end().ends_with(']')
        || has_an_empty_rod
        || positions::exact(list, options).is_some()
}

/// A word is an item only if a comma or the end follows. Otherwise it is prose.
fn is_item(text: &str, rest: &str) -> bool {
    let is_word = text.starts_with(char::is_alphabetic);
    !breaks_off(text) && (!is_word || rest.trim_start().starts_with([',', ']']))
}

/// `...`, or the end of a code block.
fn breaks_off(text: &str) -> bool {
    text.starts_with("..") || text.starts_with(['…', '`'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::three;

    fn form(before: &str, text: &str) -> Option<Form> {
        OpenList::open(before, text, three()).map(|list| list.form)
    }

    #[test]
    fn a_list_opens_only_if_it_is_mostly_moves() {
        assert_eq!(form("moves = ", "[[1, 0, 2], null, [2, 0, 1]]"), Some(Form::Json));
        assert_eq!(form("", "(see T1)"), None);
    }

    #[test]
    fn rods_are_no_list() {
        assert_eq!(form("", "[[3, 2], [], [1, 1]]"), None);
        assert_eq!(form("[0] ", "[[3, 2]]"), None);
    }

    #[test]
    fn a_list_inside_a_sentence_is_prose() {
        assert_eq!(form("It opens with ", "[[1, 0, 2]]"), Some(Form::Prose));
    }

    #[test]
    fn dots_and_running_text_are_no_items() {
        assert!(is_item("AC, AB]", ", AB]"));
        assert!(!is_item("and so on]", " so on]") && !is_item("...]", "]"));
    }
}
