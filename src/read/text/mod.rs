//! Bytes to clean text, a window at a time, so that memory stays flat.
//!
//! Each `<answer>` begins a new **section**, and only the last section counts. So does a
//! `</think>` that nothing opened: some models leave the opening tag out.

mod decode;

use std::io::Read;

use memchr::{memchr, memchr_iter};

use super::types::{Quote, Result};

/// How far a layout can see ahead.
pub const WINDOW_BYTES: usize = 32 * 1024;
/// A longer line is read in pieces.
const LINE_BYTES: usize = 4 * 1024;
const TAGS: [&str; 4] = ["<think>", "</think>", "<answer>", "</answer>"];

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
}

impl<'a> Cursor<'a> {
    pub fn place(&self, length: usize) -> Quote<&'a str> {
        Quote { line: self.number, text: &self.rest[..length] }
    }
}

#[inline]
pub fn first_line(text: &str) -> &str {
    let near = &text.as_bytes()[..text.len().min(LINE_BYTES)];
    let piece = || (0..=near.len()).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    &text[..memchr(b'\n', near).map_or_else(piece, |end| end + 1)]
}

pub struct Text<'a> {
    chunks: Box<dyn FnMut() -> Result<Option<String>> + 'a>,
    state: State,
}

#[derive(Default)]
struct State {
    tags: Vec<&'static str>,
    /// Decoded, and searched for tags up to `searched`.
    chunk: String,
    searched: usize,
    /// The last tag that counted, outside `<think>`.
    tag: &'static str,
    is_thinking: bool,
    /// The section's text, read up to `start`.
    window: String,
    start: usize,
    /// Set when the section is all in the window: whether another follows.
    has_next: Option<bool>,
    lines: u64,
    offset: usize,
}

impl<'a> Text<'a> {
    /// A tag that stands in the user's own `wording`, as a label may, is only text.
    pub fn new(input: impl Read + 'a, wording: &str) -> Result<Text<'a>> {
        let tags = TAGS.into_iter().filter(|tag| !wording.to_lowercase().contains(tag)).collect();
        Ok(Text {
            chunks: Box::new(decode::chunks(input)?),
            state: State { tags, ..State::default() },
        })
    }

    /// `None` at the end of the section.
    #[inline]
    pub fn cursor(&mut self) -> Result<Option<Cursor<'_>>> {
        let state = &mut self.state;
        while state.window.len() - state.start < WINDOW_BYTES && state.has_next.is_none() {
            state.window.drain(..std::mem::take(&mut state.start));
            if state.searched == state.chunk.len() {
                let chunk = (self.chunks)()?;
                state.has_next = chunk.is_none().then_some(false);
                (state.chunk, state.searched) = (chunk.unwrap_or_default(), 0);
            }
            state.fill();
        }
        let (rest, number, offset) = (&state.window[state.start..], state.lines + 1, state.offset);
        Ok((!rest.is_empty()).then(|| Cursor { line: first_line(rest), rest, number, offset }))
    }

    pub fn advance(&mut self, bytes: usize, lines: usize) {
        let state = &mut self.state;
        (state.start, state.offset, state.lines) =
            (state.start + bytes, state.offset + bytes, state.lines + lines as u64);
    }

    pub fn next_section(&mut self) -> bool {
        self.state.has_next.take() == Some(true)
    }
}

impl State {
    /// Moves the text up to the next tag into the window.
    fn fill(&mut self) {
        let rest = &self.chunk[self.searched..];
        let is_at = |at: usize, tag: &str| {
            rest.get(at..at + tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag))
        };
        let tag_at = |at| Some((at, self.tags.iter().copied().find(|tag| is_at(at, tag))?));
        let (at, tag) =
            memchr_iter(b'<', rest.as_bytes()).find_map(tag_at).unwrap_or((rest.len(), ""));
        match self.is_thinking || self.tag == "</answer>" {
            // Its line ends stay, so that the lines after it keep their numbers.
            true => self.window.extend(rest[..at].matches('\n')),
            false => self.window += &rest[..at],
        }
        self.searched += at + tag.len();
        match (tag, self.is_thinking, self.tag) {
            ("<think>", ..) | ("</think>", true, _) => self.is_thinking = tag == "<think>",
            ("</think>", false, "") => self.has_next = Some(true),
            ("<answer>", false, _) => (self.tag, self.has_next) = (tag, Some(true)),
            ("</answer>", false, "<answer>") => self.tag = tag,
            _ => {}
        }
    }
}
