//! A line as words, numbers, possible rod names and marks.

use std::borrow::Cow;

use crate::notation::Labels;
use crate::read::vocabulary::{SPARE_ROLES, is_rod_name, is_short_word, leads_to_a_rod};

/// What stands for any number in a shape. Words are in lower case there, so none is like it.
pub const NUMBER: &str = "N";
/// What stands for any rod's name in a shape.
pub const ROD: &str = "R";

/// No word or label is longer, and the limit keeps a line of one letter quick.
const MAX_TOKEN_BYTES: usize = 200;
/// From a full-width letter such as `Ａ` down to its ASCII one.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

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
    /// Whether it is one of the labels that the user gave.
    pub is_a_label: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether it could fill a field of a move.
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
            Kind::Number => NUMBER,
            Kind::Name => ROD,
            Kind::Word | Kind::Mark => &self.word,
        }
    }

    /// A plain whole number, which the `01` of a time and `0.5` are not.
    pub fn number(&self) -> Option<i64> {
        if self.word.starts_with('0') && self.word != "0" {
            return None;
        }
        self.word.parse().ok()
    }
}

pub fn tokens<'a>(line: &'a str, labels: &Labels) -> Vec<Token<'a>> {
    let labels = OwnLabels::new(labels);
    let mut tokens = Vec::new();
    let mut rest = skip_space(line, &labels);
    while let Some(first) = rest.chars().next() {
        let (mut kind, text) = first_token(rest, fold(first), &labels);
        let word = folded(text);
        if kind == Kind::Word && (is_rod_name(&word) || labels.has_word(&word)) {
            kind = Kind::Name;
        }
        let is_a_label = labels.0.contains(&text);
        tokens.push(Token { kind, text, word, start: line.len() - rest.len(), is_a_label });
        rest = skip_space(&rest[text.len()..], &labels);
    }
    tokens
}

/// Past white space and HTML tags.
fn skip_space<'a>(mut text: &'a str, labels: &OwnLabels) -> &'a str {
    loop {
        text = text.trim_start();
        if !text.starts_with('<') || labels.at_start_of(text).is_some() {
            return text;
        }
        match after_tag(text) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// `<br>`, `</li>`, `<span class="rod">`, and the `<b>` of `<b>A</b>`, but not the rod `<b>`.
fn after_tag(text: &str) -> Option<&str> {
    let (inside, rest) = text.strip_prefix('<')?.split_once('>')?;
    let name = inside.trim_matches('/').split(' ').next()?;
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(|c| c.is_ascii_alphanumeric()) {
        return None;
    }
    let needs_no_closing = ["br", "li", "p"].iter().any(|tag| name.eq_ignore_ascii_case(tag));
    let is_tag =
        needs_no_closing || inside.contains(['/', '"']) || rest.contains(&format!("</{name}>"));
    is_tag.then_some(rest)
}

/// The labels of `--rods`, unless they are the usual letters.
struct OwnLabels<'a>(Vec<&'a str>);

impl OwnLabels<'_> {
    fn new(labels: &Labels) -> OwnLabels<'_> {
        OwnLabels(if labels.are_letters() { Vec::new() } else { labels.iter().collect() })
    }

    /// The length of the longest label that the text starts with.
    fn at_start_of(&self, text: &str) -> Option<usize> {
        self.0.iter().filter(|&label| text.starts_with(label)).map(|label| label.len()).max()
    }

    fn has_word(&self, word: &str) -> bool {
        self.0.iter().any(|label| label.to_lowercase() == word)
    }
}

/// The user's label may be several tokens, but no part of a number or of a word.
fn first_token<'a>(text: &'a str, first: char, labels: &OwnLabels) -> (Kind, &'a str) {
    let (kind, token) = first_plain_token(text, first, labels);
    let Some(label_length) = labels.at_start_of(text) else {
        return (kind, token);
    };
    let may_hide_a_label = kind == Kind::Number || first.is_lowercase();
    if may_hide_a_label && label_length <= token.len() {
        return (kind, token);
    }
    (Kind::Name, &text[..label_length])
}

/// `first` is the text's first character, folded.
fn first_plain_token<'a>(text: &'a str, first: char, labels: &OwnLabels) -> (Kind, &'a str) {
    if first.is_ascii_digit() {
        let number = leading(text, |_, c| c.is_ascii_digit() || c == '.');
        (Kind::Number, number.trim_end_matches('.'))
    } else if first.is_lowercase() {
        (Kind::Word, first_word(text))
    } else if first.is_alphabetic() {
        // In a script without spaces or case, as in `从A到C`, a word runs up to the next rod.
        let is_caseless = |c: char| c.is_alphabetic() && !c.is_lowercase();
        (
            Kind::Word,
            leading(text, |at, c| is_caseless(c) && labels.at_start_of(&text[at..]).is_none()),
        )
    } else if "-=~<>".contains(first) {
        (Kind::Mark, leading(text, |_, c| "-=~>".contains(c)))
    } else if text.starts_with(r"\n") {
        // A line end that a program failed to print.
        (Kind::Mark, &text[..2])
    } else {
        (Kind::Mark, leading(text, |_, _| false))
    }
}

/// The first character, and those after it that belong with it. They are asked about folded.
fn leading(text: &str, belongs: impl Fn(usize, char) -> bool) -> &str {
    for (at, c) in text.char_indices().skip(1) {
        if at > MAX_TOKEN_BYTES || !belongs(at, fold(c)) {
            return &text[..at];
        }
    }
    text
}

/// `aux1` and `aux2` are two names, where `rod1` is a noun and a name.
fn first_word(text: &str) -> &str {
    let letters = leading(text, |_, c| c.is_lowercase());
    if SPARE_ROLES.iter().any(|role| role.eq_ignore_ascii_case(letters)) {
        return leading(text, |_, c| c.is_ascii_alphanumeric());
    }
    &letters[..unspaced_word_length(letters)]
}

/// The length of the first word, where rods are printed with no space: `fromAtoC`, `AC`.
fn unspaced_word_length(letters: &str) -> usize {
    if starts_with_a_rod(letters) {
        return 1;
    }
    // `PostA`
    if let [b'A'..=b'Z', b'a'..=b'z', .., b'a'..=b'z', b'A'..=b'Z'] = letters.as_bytes() {
        return letters.len() - 1;
    }
    // `fromA`
    if letters.starts_with(|c: char| c.is_ascii_lowercase()) {
        return letters.find(char::is_uppercase).unwrap_or(letters.len());
    }
    letters.len()
}

fn starts_with_a_rod(letters: &str) -> bool {
    match letters.as_bytes() {
        // `AC`
        [b'A'..=b'Z', b'A'..=b'Z'] => !is_short_word(&letters.to_lowercase()),
        // `CMove`, where the next line runs on
        [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', ..] => true,
        // `StoD`
        [b'A'..=b'Z', b't', b'o', b'A'..=b'Z'] => true,
        // `AnachC`, but not `ColumnA`
        [b'A'..=b'C' | b'X'..=b'Z', b'a'..=b'z', .., b'A'..=b'Z'] => {
            !leads_to_a_rod(&letters[..letters.len() - 1].to_lowercase())
        }
        _ => false,
    }
}

fn folded(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| fold(c) == c) { text.into() } else { text.chars().map(fold).collect() }
}

/// A character in lower case and in its ordinary width.
fn fold(c: char) -> char {
    match c {
        '\0'..='\x7f' => c.to_ascii_lowercase(),
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_lowercase(),
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(line: &str, labels: &str) -> String {
        let tokens = tokens(line, &labels.parse().unwrap());
        tokens.iter().map(|token| &*token.word).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn rods_are_found_where_no_space_sets_them_off() {
        for (line, expected) in [
            ("fromAtoC", "from|a|to|c"),
            ("AC TO MY", "a|c|to|my"),
            ("CMove", "c|move"),
            ("PostA ColumnB SpikeC", "post|a|column|b|spike|c"),
            ("AnachC StoD", "a|nach|c|s|to|d"),
            ("从A到C", "从|a|到|c"),
        ] {
            assert_eq!(split(line, "3"), expected);
        }
    }

    #[test]
    fn a_number_belongs_to_a_spare_rod_but_not_to_a_noun() {
        assert_eq!(split("aux1 rod1", "3"), "aux1|rod|1");
    }

    #[test]
    fn a_label_may_be_several_tokens_but_no_part_of_a_word_or_number() {
        assert_eq!(split("left peg golden 12", "left peg,gold,1"), "left peg|golden|12");
    }

    #[test]
    fn full_width_signs_and_a_spelled_line_end_are_plain_marks() {
        assert_eq!(split(r"Ａ－＞Ｃ\n", "3"), r"a|->|c|\n");
    }

    #[test]
    fn a_time_or_a_fraction_is_no_plain_number() {
        let numbers = tokens("0 01 0.5 12", &"3".parse().unwrap());
        assert_eq!(
            numbers.iter().map(Token::number).collect::<Vec<_>>(),
            [Some(0), None, None, Some(12)]
        );
    }

    #[test]
    fn tags_are_space() {
        assert_eq!(split(r#"<li><b>A</b> <i id="x">C<br/>"#, "3"), "a|c");
        assert_eq!(split(r"<b> \to", "3"), r"<|b|>|\|to");
    }
}
