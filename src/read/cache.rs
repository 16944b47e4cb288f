//! The fast path. Step numbers aside, a million moves are a few dozen different lines,
//! so a line that has been read as one move or gap needn't be read again.

use rustc_hash::FxHashMap;

use super::item::{Found, Item, Memo, ParsedMove};
use super::vocabulary::BRANCHES;
use crate::puzzle::DiskCount;

/// Room for every different row in the pictures of twenty disks.
pub const USUAL_BYTES: usize = 3 * 1024 * 1024;
/// Longer lines aren't remembered, which keeps the cache small.
const MAX_LINE_BYTES: usize = 1024;
/// Leaves room to count on from a step that a file has made up.
const MAX_STEP: u64 = u64::MAX / 2;

#[derive(Default)]
pub struct Cache {
    /// What each line was read as. Where lines are numbered, the step is cut out of the key.
    items: FxHashMap<Vec<u8>, Item>,
    /// How many more bytes it may take.
    room: usize,
    max_bytes: usize,
    last_step: u64,
    are_lines_numbered: bool,
    /// The last key that was cut. Using it again saves an allocation for each line.
    key: Vec<u8>,
}

impl Cache {
    pub fn new(max_bytes: usize) -> Cache {
        Cache { room: max_bytes, max_bytes, ..Cache::default() }
    }

    #[inline]
    pub fn get(&mut self, line: &str) -> Option<&Item> {
        let line = without_indent(line);
        let mut key = line.as_bytes();
        if self.are_lines_numbered && cut_out_step(line, self.last_step + 1, &mut self.key) {
            key = &self.key;
        }
        let item = self.items.get(key)?;
        if let Item::Move(_) = item {
            self.last_step += 1;
        }
        Some(item)
    }

    /// Takes note of what `text` was read as.
    pub fn learn(&mut self, text: &str, found: &Found) {
        let line = without_indent(text);
        let mut key = line.as_bytes().to_vec();
        if let [Item::Move(parsed)] = &found.items[..] {
            let step = parsed.step.unwrap_or(self.last_step + 1).min(MAX_STEP);
            self.last_step = step;
            self.are_lines_numbered =
                can_only_be_a_step(step, parsed) && cut_out_step(line, step, &mut key);
        }
        match (found.memo, &found.items[..]) {
            (Memo::Remember, [item]) if is_one_short_line(line) => self.remember(key, item),
            (Memo::Remember | Memo::Skip, _) => {}
            (Memo::ForgetAll, _) => self.forget_all(),
        }
    }

    fn remember(&mut self, key: Vec<u8>, item: &Item) {
        let bytes = key.len() + size_of::<(Vec<u8>, Item)>();
        match self.room.checked_sub(bytes) {
            Some(room) => {
                self.room = room;
                self.items.insert(key, item.clone());
            }
            None => {
                // It is likely to fill again, and growing a new table each time wastes memory.
                self.items.clear();
                self.room = self.max_bytes;
            }
        }
    }

    fn forget_all(&mut self) {
        if self.room < self.max_bytes {
            self.items = FxHashMap::default();
            self.room = self.max_bytes;
        }
    }
}

/// Calls are indented, by spaces or by the branches of a tree, which say nothing of what they are.
#[inline]
fn without_indent(line: &str) -> &str {
    // Most lines have none, which one byte shows.
    if line.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
        return line;
    }
    line.trim_start_matches(|c| c == ' ' || BRANCHES.contains(&c))
}

fn is_one_short_line(text: &str) -> bool {
    text.len() < MAX_LINE_BYTES && text.strip_suffix('\n').is_some_and(|line| !line.contains('\n'))
}

/// The 2 of `2. Disk 2 to B` might be the disk. The 200 of `200. Disk 4 to B` is too large.
fn can_only_be_a_step(number: u64, parsed: &ParsedMove) -> bool {
    let is_in_a_label = parsed.names().any(|name| name.contains(&number.to_string()));
    number > DiskCount::MAX.get() as u64 && !is_in_a_label
}

/// Writes the line to `key` without its step, and says whether it had that step.
fn cut_out_step(line: &str, step: u64, key: &mut Vec<u8>) -> bool {
    let line = line.as_bytes();
    let mut number: u64 = 0;
    let mut number_start = 0;
    for (at, &byte) in line.iter().enumerate() {
        if byte.is_ascii_digit() {
            number = number.wrapping_mul(10).wrapping_add((byte - b'0').into());
        } else if number == step {
            key.clear();
            key.extend_from_slice(&line[..number_start]);
            // No line has a line end inside it, so no other line has this key.
            key.push(b'\n');
            key.extend_from_slice(&line[at..]);
            return true;
        } else {
            number = 0;
            number_start = at + 1;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::item::Form;

    #[test]
    fn only_a_number_past_every_disk_and_in_no_label_is_surely_a_step() {
        let to = |rod| ParsedMove::new(Some(2), None, rod, Form::Table);
        assert!(!can_only_be_a_step(2, &to("B")));
        assert!(can_only_be_a_step(200, &to("B")));
        assert!(!can_only_be_a_step(200, &to("room 200")));
    }

    #[test]
    fn a_step_is_cut_out_only_as_a_whole_number() {
        let mut key = Vec::new();
        assert!(cut_out_step("1200: step 200, A C\n", 200, &mut key));
        assert_eq!(key, b"1200: step \n, A C\n");
        assert!(!cut_out_step("1200: A C\n", 200, &mut key));
    }
}
