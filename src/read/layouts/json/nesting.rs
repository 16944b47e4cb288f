//! How deep a place is in the brackets of a value, which is told without parsing it. So a value
//! that is longer than the window can be passed over a piece at a time.

use serde_json::Value;

#[derive(Default)]
pub struct Nesting {
    pub depth: usize,
    is_in_a_string: bool,
    follows_a_backslash: bool,
}

impl Nesting {
    /// At the start of a long value, if it is good JSON as far as the text goes.
    pub fn at_start_of(text: &str) -> Option<Nesting> {
        let error = serde_json::from_str::<Value>(text).err()?;
        if error.is_eof() && text.starts_with(['"', '[', '{']) {
            Some(Nesting::default())
        } else {
            None
        }
    }

    /// Passes over its next piece, and says where it ends if that is in this piece.
    pub fn end_in(&mut self, piece: &str) -> Option<usize> {
        for (at, byte) in piece.bytes().enumerate() {
            self.pass(byte);
            if self.depth == 0 && !self.is_in_a_string {
                return Some(at + 1);
            }
        }
        None
    }

    pub fn pass(&mut self, byte: u8) {
        if self.follows_a_backslash {
            self.follows_a_backslash = false;
            return;
        }
        match byte {
            b'"' => self.is_in_a_string = !self.is_in_a_string,
            b'\\' => self.follows_a_backslash = true,
            _ if self.is_in_a_string => {}
            b'[' | b'(' | b'{' => self.depth += 1,
            b']' | b')' | b'}' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_ends_at_its_own_bracket_wherever_it_is_cut() {
        let value = r#"[["]\"", 1], {"a": "\\"}]"#;
        for cut in 1..value.len() {
            let (first, second) = value.split_at(cut);
            let mut long = Nesting::at_start_of(first).unwrap();
            assert_eq!(long.end_in(first), None);
            assert_eq!(long.end_in(&format!("{second}, 2]")), Some(second.len()));
        }
    }

    #[test]
    fn a_broken_value_is_no_long_one() {
        assert!(Nesting::at_start_of("[1, 2\nFinal answer:").is_none());
    }
}
