//! The fast path. Step numbers aside, a million moves are a few dozen different lines,
//! so a line that has been read as one move needn't be read again.

use rustc_hash::FxHashMap;

use super::types::Item;

#[derive(Default)]
pub struct Cache {
    /// By line, with its step cut out.
    moves: FxHashMap<Vec<u8>, Item>,
    max_lines: usize,
    step: u64,
    has_steps: bool,
    key: Vec<u8>,
}

impl Cache {
    pub fn new(max_lines: usize) -> Cache {
        Cache { max_lines, ..Cache::default() }
    }

    #[inline]
    pub fn get(&mut self, line: &str) -> Option<&Item> {
        let is_cut = self.has_steps && self.cut_out(line, self.step + 1);
        let known = self.moves.get(if is_cut { &self.key[..] } else { line.as_bytes() })?;
        self.step += 1;
        Some(known)
    }

    pub fn learn(&mut self, line: &str, items: &[Item]) {
        let is_line = line.len() < 1024 && line.find('\n') == line.len().checked_sub(1);
        let ([item @ Item::Move(parsed)], true) =
            (items, is_line && self.moves.len() < self.max_lines)
        else {
            // Anything else may change how the next lines read, as a header does.
            return self.moves.clear();
        };
        self.step = parsed.step.unwrap_or(self.step + 1).min(u64::MAX / 2);
        // Past every disk and rod, a number that counts the lines can only be a step.
        let is_label = parsed.names().any(|name| name.contains(&self.step.to_string()));
        self.has_steps = self.step > 128 && !is_label && self.cut_out(line, self.step);
        self.moves
            .insert(if self.has_steps { self.key.clone() } else { line.into() }, item.clone());
    }

    /// Makes the key of a line that holds `step`.
    fn cut_out(&mut self, line: &str, step: u64) -> bool {
        let (line, mut number, mut start) = (line.as_bytes(), 0_u64, 0);
        for (at, &byte) in line.iter().enumerate() {
            if byte.is_ascii_digit() {
                number = number.wrapping_mul(10).wrapping_add((byte - b'0').into());
            } else if number == step {
                self.key.clear();
                self.key.extend_from_slice(&line[..start]);
                self.key.push(b'\n');
                self.key.extend_from_slice(&line[at..]);
                return true;
            } else {
                (number, start) = (0, at + 1);
            }
        }
        false
    }
}
