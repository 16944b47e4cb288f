//! Bytes to chunks of UTF-8, with `\n` for every line end and no terminal escapes.

use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr2, memrchr, memrchr2, memrchr3};

use crate::read::types::Result;

const CHUNK_BYTES: usize = 96 * 1024;
const MAX_LINE_BYTES: usize = 64 * 1024 * 1024;

/// Gives the next chunk, which never ends inside a character, a tag or a line end.
pub fn chunks(input: impl Read) -> Result<impl FnMut() -> Result<Option<String>>> {
    let mut input = without_utf_16(Blocking(input))?;
    let (mut bytes, mut line_bytes, mut legacy) = (Vec::new(), 0, None);
    Ok(move || {
        let start = bytes.len();
        let length = input.by_ref().take(CHUNK_BYTES as u64).read_to_end(&mut bytes)?;
        let new = &bytes[start..];
        refuse_binary(new)?;
        if line_bytes + memchr2(b'\n', b'\r', new).unwrap_or(length) > MAX_LINE_BYTES {
            return Err("a line is over 64 MiB long; put each move on its own line".into());
        }
        line_bytes =
            memrchr2(b'\n', b'\r', new).map_or(line_bytes + length, |end| length - end - 1);
        // No encoding has these bytes inside a character.
        let cut = || memrchr(b'\n', new).or(memrchr3(b'\r', b' ', b',', &new[..length - 1]));
        let end =
            if length < CHUNK_BYTES { bytes.len() } else { cut().map_or(0, |at| start + at + 1) };
        let text = cleaned(decoded(&bytes[..end], &mut legacy));
        bytes.drain(..end);
        Ok((length + end > 0).then_some(text))
    })
}

/// With no byte-order mark, UTF-16 shows by the zero beside each ASCII character.
fn without_utf_16(mut input: impl Read) -> io::Result<impl Read> {
    let mut head = Vec::new();
    input.by_ref().take(64).read_to_end(&mut head)?;
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let guess = match (zeros(0), zeros(1)) {
        (0, odd) if odd > head.len() / 4 => Some(UTF_16LE),
        (even, 0) if even > head.len() / 4 => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(guess).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok(decoder.build(io::Cursor::new(head).chain(input)))
}

/// UTF-8, even with a stray byte, or else the legacy encoding that the first such chunk suggests.
fn decoded(bytes: &[u8], legacy: &mut Option<&'static encoding_rs::Encoding>) -> String {
    let (text, is_spoilt) = encoding_rs::UTF_8.decode_without_bom_handling(bytes);
    if !is_spoilt || 4 * text.matches('\u{fffd}').count() < text.matches(|c| c > '~').count() {
        return text.into_owned();
    }
    let encoding = legacy.get_or_insert_with(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    });
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

fn cleaned(mut text: String) -> String {
    if memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Line by line, so that an escape that never ends cannot swallow the moves below it.
    let plain = |line| anstream::adapter::strip_str(line).to_string();
    if memchr(0x1b, text.as_bytes()).is_some() {
        Vec::from_iter(text.split('\n').map(plain)).join("\n")
    } else {
        text
    }
}

/// Text has hardly any control codes besides white space and escapes. Random bytes have many.
fn refuse_binary(chunk: &[u8]) -> Result<()> {
    let is_odd = |&byte: &u8| u8::from(byte < 7 || ((16..32).contains(&byte) && byte != 0x1b));
    // Counting a few bytes at a time, in a byte, lets the compiler count many at once.
    let counts = chunk.chunks(128).map(|few| few.iter().map(is_odd).fold(0, u8::wrapping_add));
    let is_text = counts.map(usize::from).sum::<usize>() <= 2.max(chunk.len() / 20);
    is_text.then_some(()).ok_or_else(|| "it holds binary data; save the moves as plain text".into())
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
