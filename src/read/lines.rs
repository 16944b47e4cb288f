//! Bytes to lines, whatever their encoding and line ends, one line in memory at a time.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr2_iter, memrchr2};

use super::clause::Place;
use super::{Quote, Unreadable};

const CHUNK_BYTES: usize = 64 * 1024;
const MAX_LINE_BYTES: usize = 64 * 1024 * 1024;

/// Calls `visit` with each line that isn't blank.
pub fn for_each(
    input: impl Read,
    mut visit: impl FnMut(Place) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let mut input = without_utf_16(input)?;
    let mut buffer = Vec::new();
    let (mut line, mut after_return) = (1, false);
    loop {
        let old = buffer.len();
        let is_last =
            input.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut buffer)? < CHUNK_BYTES;
        refuse_binary(&buffer[old..])?;
        if is_last {
            buffer.push(b'\n');
        }
        let whole = memrchr2(b'\n', b'\r', &buffer[old..]).map_or(0, |last| old + last + 1);
        let (lines, mut start) = (decode(&mut buffer[..whole]), 0);
        for end in memchr2_iter(b'\n', b'\r', lines.as_bytes()) {
            let (text, is_return) = (&lines[start..end], lines.as_bytes()[end] == b'\r');
            refuse_long(text.len(), line)?;
            if !text.chars().all(char::is_whitespace) {
                visit(Place { line, last_line: line, text })?;
            }
            let is_second_half = after_return && text.is_empty() && !is_return;
            line += u64::from(!is_second_half);
            (start, after_return) = (end + 1, is_return);
        }
        if is_last {
            return Ok(());
        }
        buffer.drain(..whole);
        refuse_long(buffer.len(), line)?;
    }
}

/// Turns UTF-16 into UTF-8, drops a byte-order mark, and lets all else through.
fn without_utf_16(mut input: impl Read) -> io::Result<impl Read> {
    let mut head = Vec::new();
    input.by_ref().take(64).read_to_end(&mut head)?;
    // With no mark, UTF-16 shows by the zero beside each ASCII character.
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let guess: Option<&Encoding> = match (zeros(0), zeros(1)) {
        (0, odd) if odd > head.len() / 4 => Some(UTF_16LE),
        (even, 0) if even > head.len() / 4 => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(guess).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok(decoder.build(io::Cursor::new(head).chain(input)))
}

/// What isn't UTF-8 is taken for the commonest of the single-byte encodings.
fn decode(bytes: &mut [u8]) -> Cow<'_, str> {
    if bytes.len() > 16 * CHUNK_BYTES && str::from_utf8(bytes).is_err() {
        // A copy of a huge line would double the memory, so it loses its accents instead.
        bytes.iter_mut().filter(|byte| !byte.is_ascii()).for_each(|byte| *byte = b'?');
    }
    str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
        let mut text = String::new();
        for chunk in bytes.utf8_chunks() {
            text += chunk.valid();
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
        text.into()
    })
}

/// Text has hardly any control codes besides white space and colours. Random bytes have one in ten.
fn refuse_binary(chunk: &[u8]) -> Result<(), Unreadable> {
    let is_odd = |byte: u8| byte < 8 || ((14..32).contains(&byte) && byte != 0x1b);
    // Counting a few bytes at a time, in a byte, lets the compiler count many at once.
    let count =
        |few: &[u8]| few.iter().map(|&byte| u8::from(is_odd(byte))).fold(0, u8::wrapping_add);
    let odd: usize = chunk.chunks(128).map(|few| usize::from(count(few))).sum();
    if odd <= 2.max(chunk.len() / 16) {
        return Ok(());
    }
    Err(Unreadable { at: None, why: "it holds binary data; save the moves as plain text".into() })
}

fn refuse_long(bytes: usize, line: u64) -> Result<(), Unreadable> {
    if bytes <= MAX_LINE_BYTES {
        return Ok(());
    }
    let at = Some(Quote { line, text: String::new() });
    Err(Unreadable {
        at,
        why: "the line is over 64 MiB long; put each move on its own line".into(),
    })
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Unreadable {
        Unreadable { at: None, why: format!("it cannot be read: {error}") }
    }
}
