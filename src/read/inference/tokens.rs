//! A line as words, numbers, possible rod names and marks.

use std::borrow::Cow;

use crate::notation::Labels;
use crate::read::vocabulary::{ROD_NOUNS, ROLES, is_rod_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A word or letter that could be a rod's name.
    Name,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The text in lower case, and `－＞` as `->`.
    pub word: Cow<'a, str>,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number)
    }

    /// As a rod's name: `Ａ` is `a`, and all else is as written.
    pub fn name(&self) -> &str {
        if self.word.is_ascii() && !self.text.is_ascii() { &self.word } else { self.text }
    }

    /// What stands for it in a shape.
    pub fn key(&self) -> &str {
        match self.kind {
            Kind::Number => "N",
            Kind::Name => "R",
            _ => &self.word,
        }
    }

    /// A plain whole number, which the `01` of a time and `0.5` are not.
    pub fn number(&self) -> Option<i64> {
        self.word.parse().ok().filter(|_| self.word == "0" || !self.word.starts_with('0'))
    }
}

pub fn tokens<'a>(line: &'a str, labels: &Labels) -> Vec<Token<'a>> {
    let own = if labels.are_letters() { Vec::new() } else { labels.iter().collect() };
    let label = |text: &str| {
        own.iter().filter(|&label| text.starts_with(label)).map(|label| label.len()).max()
    };
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next().map(fold) {
        let (mut kind, mut text) = first_token(rest, first, &|rest| label(rest).is_some());
        // The user's label may be several tokens, but no part of a number or of a word.
        let is_whole =
            |&length: &usize| length > text.len() || kind != Kind::Number && !first.is_lowercase();
        if let Some(length) = label(rest).filter(is_whole) {
            (kind, text) = (Kind::Name, &rest[..length]);
        }
        let is_folded = text.chars().all(|c| fold(c) == c);
        let word: Cow<str> = if is_folded { text.into() } else { text.chars().map(fold).collect() };
        if kind == Kind::Word
            && (is_rod_name(&word) || own.iter().any(|label| label.to_lowercase() == word))
        {
            kind = Kind::Name;
        }
        tokens.push(Token { kind, text, word, start: line.len() - rest.len() });
        rest = rest[text.len()..].trim_start();
    }
    tokens
}

fn first_token<'a>(text: &'a str, first: char, is_label: &dyn Fn(&str) -> bool) -> (Kind, &'a str) {
    let run = |belongs: &dyn Fn(usize, char) -> bool| {
        let mut others = text.char_indices().skip(1);
        let end = others.find(|&(at, c)| at > 200 || !belongs(at, fold(c)));
        &text[..end.map_or(text.len(), |(at, _)| at)]
    };
    match first {
        '0'..='9' => {
            (Kind::Number, run(&|_, c| matches!(c, '0'..='9' | '.')).trim_end_matches('.'))
        }
        // `aux1` and `aux2` are two names, where `rod1` is a noun and a name.
        _ if first.is_lowercase()
            && ROLES[1].contains(&&*run(&|_, c| c.is_lowercase()).to_lowercase()) =>
        {
            (Kind::Word, run(&|_, c| c.is_ascii_alphanumeric()))
        }
        _ if first.is_lowercase() => {
            (Kind::Word, &text[..first_word(run(&|_, c| c.is_lowercase()))])
        }
        // In a script without spaces or case, as in `从A到C`, a word runs up to the next rod.
        _ if first.is_alphabetic() => (
            Kind::Word,
            run(&|at, c| c.is_alphabetic() && !c.is_lowercase() && !is_label(&text[at..])),
        ),
        '-' | '=' | '~' | '<' | '>' => (Kind::Mark, run(&|_, c| "-=~>".contains(c))),
        // `\n` is a line end that a program failed to print.
        _ => (Kind::Mark, run(&|at, _| at == 1 && text.starts_with(r"\n"))),
    }
}

fn fold(c: char) -> char {
    match c {
        '\0'..='\x7f' => c.to_ascii_lowercase(),
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// The length of the first word, where rods are printed with no space: `fromAtoC`, `AC`, `rodb`.
fn first_word(letters: &str) -> usize {
    match letters.as_bytes() {
        [b'A'..=b'Z', b'A'..=b'Z'] if !matches!(letters, "TO" | "OF" | "ON" | "II") => 1,
        [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..]
        | [b'A'..=b'Z', b'a'..=b'z', .., b'A'..=b'Z'] => 1,
        [b'f', b'r', b'o', b'm', b'a'..=b'c', rest @ ..]
            if rest.is_empty() || rest.starts_with(b"to") =>
        {
            4
        }
        [b'a'..=b'c', b't', b'o'] | [b'a'..=b'c', b't', b'o', b'a'..=b'c' | b'A'..=b'Z'] => 1,
        [b't', b'o', b'a'..=b'c'] => 2,
        [.., b'a'..=b'c'] if ROD_NOUNS.contains(&&letters[..letters.len() - 1]) => {
            letters.len() - 1
        }
        [b'a'..=b'z', ..] => letters.find(char::is_uppercase).unwrap_or(letters.len()),
        _ => letters.len(),
    }
}
