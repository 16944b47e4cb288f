//! A line as words, numbers, possible rod names and marks.

use std::borrow::Cow;

use crate::notation::Labels;
use crate::read::vocabulary::{ROD_NOUNS, is_rod_name};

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
    let own = Vec::from_iter(
        labels.rods().iter().map(|rod| &labels[rod]).filter(|_| !labels.are_letters()),
    );
    let label = |text: &str| {
        own.iter().filter(|&label| text.starts_with(label)).map(|label| label.len()).max()
    };
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next().map(fold) {
        let run =
            |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(fold(c))).unwrap_or(rest.len());
        let (kind, length) = match first {
            '0'..='9' => (
                Kind::Number,
                rest[..run(&|c| c.is_ascii_digit() || c == '.')].trim_end_matches('.').len(),
            ),
            _ if first.is_lowercase() => {
                (Kind::Word, first_word(&rest[..run(&char::is_lowercase)]))
            }
            // In a script without spaces or case, as in `从A到C`, a word runs up to the next rod.
            _ if first.is_alphabetic() => {
                let word = &rest[..run(&|c| c.is_alphabetic() && !c.is_lowercase())];
                let mut starts = word.char_indices().skip(1).map(|(at, _)| at);
                (Kind::Word, starts.find(|&at| label(&rest[at..]).is_some()).unwrap_or(word.len()))
            }
            '-' | '=' | '~' | '<' | '>' => (Kind::Mark, run(&|c| "-=~>".contains(c)).max(1)),
            // A line end that a program failed to print.
            _ if rest.starts_with(r"\n") => (Kind::Mark, 2),
            _ => (Kind::Mark, 1),
        };
        let length = (length..).find(|&end| rest.is_char_boundary(end)).unwrap_or(length);
        let labelled = label(rest)
            .filter(|&label| label > length || kind != Kind::Number && !first.is_lowercase());
        let text = &rest[..labelled.unwrap_or(length)];
        let word: Cow<str> = if text.chars().all(|c| fold(c) == c) {
            text.into()
        } else {
            text.chars().map(fold).collect()
        };
        let is_name = kind == Kind::Word
            && (is_rod_name(&word) || !own.is_empty() && labels.labelled(text).is_some());
        let kind = if is_name || labelled.is_some() { Kind::Name } else { kind };
        tokens.push(Token { kind, text, word, start: line.len() - rest.len() });
        rest = rest[text.len()..].trim_start();
    }
    tokens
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
