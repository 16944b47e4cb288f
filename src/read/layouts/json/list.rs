//! A bracketed list of moves, read an item at a time so that it may be of any length.

use super::syntax::{skip, value};
use super::values;
use crate::read::item::{Form, Item, ParsedMove};
use crate::read::options::Options;
use crate::read::positions;
use crate::read::text::first_line;

/// How many items show whether a list is of moves.
const PROBED_ITEMS: usize = 64;

/// A list whose opening bracket has been read.
#[derive(Default)]
pub struct OpenList {
    /// Whether its tuples name their disks, as all or none must.
    has_disks: bool,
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
        let disks = items.iter().flatten().filter_map(|item| item.parsed()?.disk).count();
        Some(OpenList { has_disks: 2 * disks > good, ..OpenList::default() })
    }

    /// A key for the moves opens its list even if that is empty or junk, unless it holds text.
    pub fn under_its_key(text: &str, options: Options) -> Option<OpenList> {
        let list = OpenList::open("", text, options);
        if list.is_some() || skip(&text[1..]).starts_with(['"', '\'', '{']) {
            return list;
        }
        Some(OpenList::default())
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
            return (Some(Item::Dots), &text[line.find(']').unwrap_or(line.len())..]);
        };
        if self.has_broken_off {
            return (None, rest);
        }
        let item = match values::item(&value, options) {
            Some(Item::Move(parsed))
                if value.is_array() && parsed.disk.is_some() != self.has_disks =>
            {
                Item::BrokenMove
            }
            Some(Item::Move(parsed)) => Item::Move(ParsedMove { form: Form::Json, ..parsed }),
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
        let item = item.filter(|item| *item != Item::BrokenMove);
        // `[1, ["A", "C"]]` is meant as a move, so it opens the list and spoils it.
        let is_numbered = item.is_none() && values::is_a_numbered_move(&value, options);
        items.push(if is_numbered { Some(Item::BrokenMove) } else { item });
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

    fn opens(before: &str, text: &str) -> bool {
        OpenList::open(before, text, three()).is_some()
    }

    #[test]
    fn a_list_opens_only_if_it_is_mostly_moves() {
        assert!(opens("moves = ", "[[1, 0, 2], null, [2, 0, 1]]"));
        assert!(!opens("", "(see T1)"));
    }

    #[test]
    fn rods_are_no_list() {
        assert!(!opens("", "[[3, 2], [], [1, 1]]"));
        assert!(!opens("[0] ", "[[3, 2]]"));
    }

    #[test]
    fn dots_and_running_text_are_no_items() {
        assert!(is_item("AC, AB]", ", AB]"));
        assert!(!is_item("and so on]", " so on]") && !is_item("...]", "]"));
    }
}
