//! Bytes to clean text, a window at a time, so that memory stays flat.
//!
//! The bytes pass through `decode`, `chunks`, `escapes` and `tags`, and so into the window.

mod chunks;
mod decode;
mod escapes;
mod tags;

use std::io::Read;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use memchr::memchr;

use super::outcome::{Quote, Result};
use chunks::Chunks;
use tags::{Section, Tags};

/// How far a layout can see ahead: about a thousand lines.
pub const WINDOW_BYTES: usize = 32 * 1024;
/// A longer line is read in pieces, so that the work for a line has a limit.
const LINE_BYTES: usize = 4 * 1024;
/// The stated limit on the text that is kept whole, for the second opinion.
const MAX_KEPT_BYTES: usize = 1024 * 1024;

/// The place that reading has reached.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// What is left of this line, with its `\n`.
    pub line: &'a str,
    /// The same, and the rest of the window.
    pub rest: &'a str,
    pub number: u64,
    /// The bytes read before it.
    pub offset: usize,
    /// Whether none of its line has been read.
    pub starts_a_line: bool,
}

impl<'a> Cursor<'a> {
    /// The next `length` bytes, and the line that they start on.
    pub fn quote(&self, length: usize) -> Quote<&'a str> {
        let text = &self.rest[..length];
        let more_lines = text.trim_end().matches('\n').count();
        Quote { line: self.number, last_line: self.number + more_lines as u64, text }
    }

    pub fn quote_line(&self) -> Quote<&'a str> {
        Quote { line: self.number, last_line: self.number, text: self.line }
    }
}

/// The first line with its `\n`, or the first piece of a long one.
#[inline]
pub fn first_line(text: &str) -> &str {
    let end = text.len().min(LINE_BYTES);
    match memchr(b'\n', &text.as_bytes()[..end]) {
        Some(line_end) => &text[..=line_end],
        None => start_of(text, end),
    }
}

pub fn leaves_a_bracket_open(text: &str) -> bool {
    text.matches(['[', '(']).count() > text.matches([']', ')']).count()
}

/// The whole characters in the first so many bytes.
pub fn start_of(text: &str, bytes: usize) -> &str {
    let mut end = text.len().min(bytes);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// Lines that are kept to be read again: the head of a section, or all of it.
pub struct Passage {
    pub text: String,
    pub first_line: u64,
}

impl Passage {
    pub fn quote(&self, line: u64) -> Quote {
        let text = self.text.lines().nth((line - self.first_line) as usize).unwrap_or("");
        Quote { line, last_line: line, text }.kept()
    }
}

/// What comes after the text in the window.
#[derive(Clone, Copy, PartialEq)]
enum Beyond {
    MoreOfTheSection,
    AnotherSection,
    Nothing,
}

pub struct Text<'a> {
    chunks: Chunks<'a>,
    encoding: &'static Encoding,
    /// Whether `\u2192` is an escape. With a `\` or `&#` in a label, it might be the label.
    has_escapes: bool,
    tags: Tags,
    chunk: String,
    /// How much of `chunk` has gone into the window.
    chunk_used: usize,
    window: String,
    /// How much of `window` has been read.
    window_used: usize,
    beyond: Beyond,
    /// All of the section so far, unless it is too long.
    pub whole: Option<Passage>,
    lines_read: u64,
    bytes_read: usize,
    starts_a_line: bool,
}

impl<'a> Text<'a> {
    /// `own_words` are the user's labels and template.
    pub fn new(input: impl Read + 'a, own_words: &str) -> Result<Text<'a>> {
        let (utf_8, encoding) = decode::to_utf_8(input)?;
        Ok(Text {
            chunks: Chunks::new(utf_8),
            encoding,
            has_escapes: !own_words.contains('\\') && !own_words.contains("&#"),
            tags: Tags::new(own_words),
            chunk: String::new(),
            chunk_used: 0,
            window: String::new(),
            window_used: 0,
            beyond: Beyond::MoreOfTheSection,
            whole: Some(Passage { text: String::new(), first_line: 1 }),
            lines_read: 0,
            bytes_read: 0,
            starts_a_line: true,
        })
    }

    /// `None` at the end of the section.
    #[inline(always)] // A cursor that passes through memory stalls the hot loop.
    pub fn cursor(&mut self) -> Result<Option<Cursor<'_>>> {
        while self.is_running_low() {
            self.refill()?;
        }
        let rest = &self.window[self.window_used..];
        if rest.is_empty() {
            return Ok(None);
        }
        let number = self.lines_read + 1;
        Ok(Some(Cursor {
            line: first_line(rest),
            rest,
            number,
            offset: self.bytes_read,
            starts_a_line: self.starts_a_line,
        }))
    }

    /// The lines that come next, as far as the window shows them whole.
    pub fn head(&mut self) -> Result<Passage> {
        let first_line = self.lines_read + 1;
        let mut text = self.cursor()?.map_or("", |cursor| cursor.rest);
        if text.len() >= WINDOW_BYTES {
            text = start_of(text, WINDOW_BYTES);
            text = text.rsplit_once(['\n', ']']).map_or(text, |(whole, _)| whole);
        }
        Ok(Passage { text: text.into(), first_line })
    }

    pub fn is_an_answer(&self) -> bool {
        self.tags.have_an_answer()
    }

    /// Why the text may not be what its writer saw, if there is a reason.
    pub fn doubt_of_the_encoding(&self) -> Option<&'static str> {
        if self.chunks.has_a_zero_byte {
            Some("it holds zero bytes")
        } else if self.is_guessed() {
            Some("its older encoding was guessed")
        } else {
            None
        }
    }

    /// Whether these characters of the text may be others, in an encoding that was guessed wrongly.
    pub fn may_have_misread(&self, characters: &str) -> bool {
        self.is_guessed() && decode::may_be_misread(characters, self.encoding)
    }

    fn is_guessed(&self) -> bool {
        ![UTF_8, UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    pub fn advance(&mut self, bytes: usize, lines: usize) {
        self.window_used += bytes;
        self.starts_a_line = self.window.as_bytes()[..self.window_used].ends_with(b"\n");
        self.bytes_read += bytes;
        self.lines_read += lines as u64;
    }

    pub fn skip_the_section(&mut self) -> Result<()> {
        while let Some(Cursor { rest, .. }) = self.cursor()? {
            let length = rest.len();
            let lines = rest.matches('\n').count();
            self.advance(length, lines);
        }
        Ok(())
    }

    /// Goes on to the next section, and says whether there is one.
    pub fn next_section(&mut self) -> bool {
        if self.beyond != Beyond::AnotherSection {
            return false;
        }
        self.beyond = Beyond::MoreOfTheSection;
        self.whole = Some(Passage { text: String::new(), first_line: self.lines_read + 1 });
        self.starts_a_line = true;
        true
    }

    fn is_running_low(&self) -> bool {
        let unread = self.window.len() - self.window_used;
        unread < WINDOW_BYTES && self.beyond == Beyond::MoreOfTheSection
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.window.drain(..self.window_used);
        self.window_used = 0;
        if self.chunk_used == self.chunk.len() {
            let Some(chunk) = self.chunks.next()? else {
                self.beyond = Beyond::Nothing;
                return Ok(());
            };
            self.chunk = if self.has_escapes { escapes::resolved(chunk) } else { chunk };
            self.chunk_used = 0;
        }
        let old_bytes = self.window.len();
        self.take_text_up_to_a_tag();
        if let Some(whole) = &mut self.whole {
            whole.text += &self.window[old_bytes..];
        }
        self.whole.take_if(|whole| whole.text.len() > MAX_KEPT_BYTES);
        Ok(())
    }

    fn take_text_up_to_a_tag(&mut self) {
        let rest = &self.chunk[self.chunk_used..];
        let found = self.tags.find(rest);
        let text = found.map_or(rest, |(at, _)| &rest[..at]);
        if self.tags.hide_text() {
            // Its line ends stay, so that the lines after it keep their numbers.
            self.window.extend(text.matches('\n'));
        } else {
            self.window.push_str(text);
        }
        self.chunk_used += text.len();

        if let Some((_, tag)) = found {
            self.chunk_used += tag.text().len();
            if self.tags.pass(tag) == Section::Begins {
                self.beyond = Beyond::AnotherSection;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last section, and the line that it starts on.
    fn last_section(input: &str) -> (String, u64) {
        let mut text = Text::new(input.as_bytes(), "").unwrap();
        loop {
            let cursor = text.cursor().unwrap();
            let (section, line) =
                cursor.map(|at| (at.rest.to_owned(), at.number)).unwrap_or_default();
            text.advance(section.len(), section.matches('\n').count());
            if !text.next_section() {
                return (section, line);
            }
        }
    }

    #[test]
    fn thinking_is_hidden_with_any_tags_inside_it() {
        assert_eq!(last_section("a<think>\n<answer>b</think>c"), ("a\nc".into(), 1));
    }

    #[test]
    fn only_the_last_answer_counts() {
        assert_eq!(last_section("<answer>a</answer>\n<ANSWER>b</answer>c"), ("b".into(), 2));
    }

    #[test]
    fn thinking_needs_no_opening_tag() {
        assert_eq!(last_section("a\n</think>b"), ("b".into(), 2));
    }
}
