//! Bytes in any encoding to UTF-8. The start of the input decides which encoding it is.

use std::io::{self, BufReader, ErrorKind, Read};
use std::thread::sleep;
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of the input the guess goes by: enough for any title and the first moves.
const HEAD_BYTES: usize = 96 * 1024;
const WAIT: Duration = Duration::from_millis(1);

/// The text, and the encoding that it was taken to be in.
pub fn to_utf_8(input: impl Read) -> io::Result<(impl Read, &'static Encoding)> {
    let mut input = Source { input, has_ended: false };
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    let mut decoder = DecodeReaderBytesBuilder::new();
    let encoding = Encoding::for_bom(&head).map_or_else(|| guess(&head), |(marked, _)| marked);
    decoder.encoding(Some(encoding)).strip_bom(true);
    // Asked for just a byte or two at the end, the decoder would give only part of a character.
    Ok((BufReader::new(decoder.build(io::Cursor::new(head).chain(input))), encoding))
}

/// Whether text that was decoded on a guess may stand for an arrow: its bytes are UTF-8 too, or an
/// arrow in some other encoding, or they make signs rather than a word.
pub fn may_be_misread(text: &str, guess: &'static Encoding) -> bool {
    if text.is_ascii() {
        return false;
    }
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let signs = text.chars().filter(|c| !c.is_ascii() && !c.is_alphabetic()).count();
    let (bytes, _, _) = guess.encode(text);
    let has_an_arrow = |other: &'static Encoding| other.decode(&bytes).0.contains('←');
    signs >= letters
        || text.contains(char::REPLACEMENT_CHARACTER)
        || str::from_utf8(&bytes).is_ok()
        || [SHIFT_JIS, EUC_JP, GBK, BIG5, EUC_KR].into_iter().any(has_an_arrow)
}

fn guess(head: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Even a whole file may end inside a character, if its program was stopped.
    detector.feed(head, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// Input that ends once, and that is waited for even if another program has made it non-blocking.
struct Source<R> {
    input: R,
    /// A terminal gives one end for each Ctrl-D, and would wait for more if it were read again.
    has_ended: bool,
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended && !buffer.is_empty() {
            match self.input.read(buffer) {
                Ok(0) => self.has_ended = true,
                Err(error) if error.kind() == ErrorKind::WouldBlock => sleep(WAIT),
                result => return result,
            }
        }
        Ok(0)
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
        assert_eq!(decoded(&*SHIFT_JIS.encode(line).0), line);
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
