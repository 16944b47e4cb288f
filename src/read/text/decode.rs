//! Bytes in any encoding to UTF-8. The start of the input decides which encoding it is.

use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of the input the guess goes by: enough for any title and the first moves.
const HEAD_BYTES: usize = 96 * 1024;
/// UTF-16 shows within a line or so.
const UTF_16_HEAD_BYTES: usize = 64;
/// A legacy encoding makes few valid characters by chance: fewer than this for each fault.
const CHARACTERS_FOR_A_FAULT: usize = 3;

/// The text, and the encoding that it was taken to be in.
pub fn to_utf_8(input: impl Read) -> io::Result<(impl Read, &'static Encoding)> {
    let mut input = Blocking(input);
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    let encoding = Encoding::for_bom(&head).map_or_else(|| guess(&head), |(marked, _)| marked);
    decoder.encoding(Some(encoding)).strip_bom(true);
    Ok((decoder.build(io::Cursor::new(head).chain(input)), encoding))
}

/// chardetng guesses, after the two cases that it doesn't know.
fn guess(head: &[u8]) -> &'static Encoding {
    if let Some(utf_16) = unmarked_utf_16(head) {
        return utf_16;
    }
    if is_mostly_utf_8(head) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_whole_input = head.len() < HEAD_BYTES;
    detector.feed(head, is_whole_input);
    detector.guess(None, Utf8Detection::Allow)
}

/// With no byte-order mark, UTF-16 shows by the zero beside each ASCII character.
fn unmarked_utf_16(head: &[u8]) -> Option<&'static Encoding> {
    let head = &head[..head.len().min(UTF_16_HEAD_BYTES)];
    let zeros_from = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let characters = head.len() / 2;
    match (zeros_from(0), zeros_from(1)) {
        (0, odd) if odd > characters / 2 => Some(UTF_16LE),
        (even, 0) if even > characters / 2 => Some(UTF_16BE),
        _ => None,
    }
}

/// One stray byte in a title must not garble every `→` below it.
fn is_mostly_utf_8(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let faults = text.matches(char::REPLACEMENT_CHARACTER).count();
    faults == 0
        || text.matches(|c: char| !c.is_ascii()).count() - faults > CHARACTERS_FOR_A_FAULT * faults
}

/// Waits for input that another program has made non-blocking.
struct Blocking<R>(R);

impl<R: Read> Read for Blocking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => return result,
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(input: impl Read) -> String {
        io::read_to_string(to_utf_8(input).unwrap().0).unwrap()
    }

    #[test]
    fn a_legacy_encoding_is_guessed() {
        let line = "円盤1をAからCへ移動する";
        assert_eq!(decoded(&*encoding_rs::SHIFT_JIS.encode(line).0), line);
    }

    #[test]
    fn utf_16_needs_no_mark() {
        assert_eq!(decoded(&b"A\0 \0C\0"[..]), "A C");
        assert_eq!(decoded(&b"\0A\0 \0C"[..]), "A C");
    }

    #[test]
    fn a_stray_byte_spoils_only_itself() {
        let moves = "A → B, A → C, B → C, C → A";
        assert_eq!(decoded(b"\xe9".chain(moves.as_bytes())), format!("\u{fffd}{moves}"));
    }

    #[test]
    fn input_that_would_block_is_waited_for() {
        struct BlockedOnce(bool);
        impl Read for BlockedOnce {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                if std::mem::take(&mut self.0) { Err(ErrorKind::WouldBlock.into()) } else { Ok(0) }
            }
        }
        assert_eq!(decoded(b"A ".chain(BlockedOnce(true)).chain(&b"C"[..])), "A C");
    }
}
