//! UTF-8 to chunks of text, with `\n` for every line end and no terminal escapes.

use std::io::{self, Read};
use std::mem;

use memchr::memchr;

use crate::read::outcome::{Result, Unreadable};

/// Large enough that the work for each chunk is lost in the work for its lines.
const CHUNK_BYTES: usize = 96 * 1024;
/// The stated limit. Text with nowhere to cut it has to be held whole.
const MAX_UNCUT_BYTES: usize = 1024 * 1024;
/// Where a chunk may end, the safest first. The last may stand inside a terminal's escape.
const PLACES_TO_CUT: [&[u8]; 3] = [b"\n", b"\r\t ,", b";>)]}|"];
const ESCAPE: u8 = 0x1b;
/// Random bytes have an odd control code in every twelve, and text has next to none.
const CHARACTERS_FOR_A_CONTROL_CODE: usize = 20;
/// Even the shortest text may end in a Ctrl-Z or a zero or two.
const STRAY_CONTROL_CODES: usize = 2;

pub struct Chunks<'a> {
    input: Box<dyn Read + 'a>,
    /// Read, but in no chunk yet.
    pending: Vec<u8>,
    pub has_a_zero_byte: bool,
}

impl<'a> Chunks<'a> {
    pub fn new(utf_8: impl Read + 'a) -> Chunks<'a> {
        Chunks { input: Box::new(utf_8), pending: Vec::new(), has_a_zero_byte: false }
    }

    /// The next chunk, which never ends inside a character, a tag or a line end.
    pub fn next(&mut self) -> Result<Option<String>> {
        let start = self.pending.len();
        self.input.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut self.pending)?;
        if self.pending.is_empty() {
            return Ok(None);
        }
        let new = &self.pending[start..];
        if is_binary(new) {
            return Err(Unreadable::whole_file(
                "it holds zero bytes or other binary data; save it as plain text in UTF-8",
            ));
        }
        self.has_a_zero_byte |= memchr(0, new).is_some();

        let is_last = new.len() < CHUNK_BYTES;
        let end =
            if is_last { self.pending.len() } else { last_cut(new).map_or(0, |at| start + at) };
        let rest = self.pending.split_off(end);
        if rest.len() > MAX_UNCUT_BYTES {
            return Err(Unreadable::whole_file(
                "a line goes on for over 1 MiB with no space or comma; put each move on its own line",
            ));
        }
        let chunk = mem::replace(&mut self.pending, rest);
        let mut text = with_plain_line_ends(String::from_utf8(chunk).map_err(io::Error::other)?);
        if is_last && text.ends_with(char::REPLACEMENT_CHARACTER) {
            // The file was cut inside a character, so only its whole lines count.
            text.truncate(text.rfind('\n').map_or(0, |line_end| line_end + 1));
        }
        Ok(Some(without_escapes(text)))
    }
}

/// Just after the last of the safest places to cut.
fn last_cut(bytes: &[u8]) -> Option<usize> {
    // A `\r` at the very end may be half of a `\r\n`.
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    let last_of = |places: &[u8]| bytes.iter().rposition(|byte| places.contains(byte));
    Some(PLACES_TO_CUT.into_iter().find_map(last_of)? + 1)
}

fn with_plain_line_ends(text: String) -> String {
    if memchr(b'\r', text.as_bytes()).is_none() {
        return text;
    }
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn without_escapes(text: String) -> String {
    if memchr(ESCAPE, text.as_bytes()).is_none() {
        return text;
    }
    // Line by line, so that an escape that never ends cannot swallow the moves below it.
    let lines = text.split('\n').map(|line| anstream::adapter::strip_str(line).to_string());
    lines.collect::<Vec<_>>().join("\n")
}

fn is_binary(utf_8: &[u8]) -> bool {
    let codes = odd_control_codes(utf_8);
    codes > STRAY_CONTROL_CODES
        && codes > String::from_utf8_lossy(utf_8).chars().count() / CHARACTERS_FOR_A_CONTROL_CODE
}

/// All but the bell, white space, shifts and escapes, which programs do print.
fn odd_control_codes(bytes: &[u8]) -> usize {
    let is_odd = |byte: u8| byte < 0x07 || ((0x10..0x20).contains(&byte) && byte != ESCAPE);
    let mut total = 0;
    // Counting a few bytes at a time, in a byte, lets the compiler count many at once.
    for few in bytes.chunks(128) {
        let count = few.iter().map(|&byte| u8::from(is_odd(byte))).fold(0, u8::wrapping_add);
        total += usize::from(count);
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_are_made_plain_and_escapes_go() {
        let input = b"\x1b[1mA\x1b(B\r\nB\r\x1b]0;x\nC";
        assert_eq!(Chunks::new(&input[..]).next().unwrap().unwrap(), "A\nB\n\nC");
    }

    #[test]
    fn a_few_control_codes_are_not_binary_data() {
        assert!(!is_binary(b"A C\0\x1a"));
        assert!(is_binary(b"\x7fELF\x02\x01\x01\0\0\0"));
    }

    #[test]
    fn a_long_line_is_cut_at_the_safest_place_that_it_has() {
        let lines = ["A C\nA B", "A C;A", "A-C;A-B", "ACAB\r"];
        assert_eq!(lines.map(|line| last_cut(line.as_bytes())), [Some(4), Some(2), Some(4), None]);
    }
}
