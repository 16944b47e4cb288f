//! Text to tokens. Spacing, quotes, emphasis and colour codes carry no meaning, and are dropped.

use std::cmp::Reverse;

use super::token::{Token, lowered};
use super::vocabulary::{Family, is_rod_name};
use crate::notation::{Labels, quote};
use crate::puzzle::Rod;

pub struct Lexer {
    /// Each way that a label may be written, longest first.
    spellings: Vec<(String, Token)>,
    /// The names that rods may have, the user's own first.
    pub families: Vec<Family>,
}

impl Lexer {
    pub fn new(labels: &Labels) -> Lexer {
        let (mut spellings, mut families) = (Vec::new(), Vec::new());
        if Rod::ALL.map(|rod| &labels[rod]) != ["A", "B", "C"] {
            // A label that is a number stays one, since it may as well be a disk. The labels
            // beside it then become numbers that no list holds, so that all moves blur alike.
            let number = |label: &str| label.parse::<u32>().ok().filter(|n| n.to_string() == label);
            let is_numeric = Rod::ALL.iter().any(|&rod| number(&labels[rod]).is_some());
            let tokens = Rod::ALL.map(|rod| match number(&labels[rod]) {
                Some(number) => Token::Number(number.into()),
                None => {
                    let token = if is_numeric {
                        Token::Number(i64::MIN + rod as i64)
                    } else {
                        Token::Label(rod)
                    };
                    spellings.extend(spellings_of(&labels[rod]).map(|spelling| (spelling, token)));
                    token
                }
            });
            spellings.sort_by_key(|(spelling, _)| Reverse(spelling.len()));
            spellings.dedup();
            families.push(Family::Given(tokens.map(Token::number)));
        }
        families.extend(Family::OF_WORDS);
        if !families[0].is_numeric() {
            families.push(Family::Digits);
        }
        Lexer { spellings, families }
    }

    /// Each token, with the offset at which it ends.
    pub fn tokens<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (Token, usize)> + 'a {
        let mut end = 0;
        std::iter::from_fn(move || {
            loop {
                let (before, rest) = (text[..end].chars().next_back(), &text[end..]);
                let (token, length) = self.label(before, rest).or_else(|| next(before, rest))?;
                end += length;
                if let Some(token) = token {
                    return Some((token, end));
                }
            }
        })
    }

    fn label(&self, before: Option<char>, text: &str) -> Option<(Option<Token>, usize)> {
        let is_whole = |(spelling, _): &&(String, Token)| {
            text.get(spelling.len()..).is_some_and(|after| {
                !run_together(before, spelling.chars().next())
                    && !run_together(spelling.chars().next_back(), after.chars().next())
            })
        };
        let lower = |text: &'_ str| text.chars().flat_map(char::to_lowercase).collect::<String>();
        let mut fitting = self.spellings.iter().filter(is_whole);
        let exact = fitting.clone().find(|(spelling, _)| text.starts_with(spelling));
        let (spelling, token) = exact.or_else(|| {
            fitting.find(|(spelling, _)| lower(spelling) == lower(&text[..spelling.len()]))
        })?;
        Some((Some(*token), spelling.len()))
    }
}

/// A label as it stands, as our formats quote it, and as JSON kept to ASCII escapes it.
fn spellings_of(label: &str) -> [String; 4] {
    let json = quote::json(label);
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..128) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    [label.into(), quote::csv(label), json.encode_utf16().map(escape).collect(), json]
}

fn run_together(left: Option<char>, right: Option<char>) -> bool {
    left.zip(right).is_some_and(|(left, right)| {
        let starts_a_word = left.is_lowercase() && right.is_uppercase();
        (is_cased(left) && is_cased(right) && !starts_a_word)
            || (left.is_numeric() && right.is_numeric())
    })
}

/// A letter of a script that has capitals, or an accent on one.
fn is_cased(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || ('\u{300}'..='\u{36f}').contains(&c)
}

/// Full-width forms, as typed in Chinese and Japanese, are their ASCII twins.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

/// The token that `text` starts with, if that is one, and how many bytes to move on.
fn next(before: Option<char>, text: &str) -> Option<(Option<Token>, usize)> {
    // The cap keeps the work on each word small, however long the run of letters.
    let run = |test: &dyn Fn(char) -> bool| -> &str {
        &text[..text.chars().take(64).take_while(|&c| test(c)).map(char::len_utf8).sum()]
    };
    let first = text.chars().next()?;
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    let is_sign = first == '-'
        && text[1..].starts_with(is_digit)
        && before.is_none_or(|c| " \t([,".contains(c));
    Some(match narrow(first) {
        '-' if is_sign => {
            let (number, length) = next(None, &text[1..])?;
            (number?.number().map(|number| Token::Number(-number)), 1 + length)
        }
        '0'..='9' => {
            let digits = run(&is_digit);
            let values = digits.chars().flat_map(|c| narrow(c).to_digit(10));
            let number = values
                .fold(0, |sum: i64, digit| sum.saturating_mul(10).saturating_add(digit.into()));
            (Some(Token::Number(number)), digits.len())
        }
        c if c != first && c.is_alphabetic() => {
            (Some(Token::word(&c.to_string())), first.len_utf8())
        }
        c if is_cased(c) => {
            let word = first_word(run(&is_cased), before.is_some_and(is_cased));
            (Some(Token::word(word)), word.len())
        }
        c if c.is_alphabetic() => {
            let word = run(&|c| c.is_alphabetic() && !is_cased(c));
            (Some(Token::word(word)), word.len())
        }
        '\x1b' => (None, escape_code_length(text)),
        // A line end that was printed as an escape.
        '\\' if text[first.len_utf8()..].starts_with('n') => {
            (Some(Token::Mark(';')), first.len_utf8() + 1)
        }
        c if c.is_whitespace()
            || c.is_control()
            || "\"'`*_$\\“”‘’«»\u{200b}\u{fe0f}\u{feff}".contains(c) =>
        {
            (None, first.len_utf8())
        }
        // An arrow is the same however long it is drawn.
        mark => (Some(Token::Mark(mark)), run(&|c| c == first).len()),
    })
}

/// The length of the colour code, such as `ESC[1;31m`, that `text` starts with.
pub fn escape_code_length(text: &str) -> usize {
    let code = text.strip_prefix("\x1b[").map(str::bytes);
    code.and_then(|code| code.take(32).position(|byte| byte.is_ascii_alphabetic()))
        .map_or(1, |last| last + 3)
}

/// Undoes missing spaces, as in `fromAtoC`, `atoc`, `AC` and `CMove`.
fn first_word(letters: &str, is_glued: bool) -> &str {
    let is_hump = |&(at, c): &(usize, char)| {
        c.is_uppercase()
            && (letters[..at].ends_with(char::is_lowercase)
                || letters[at + c.len_utf8()..].starts_with(char::is_lowercase))
    };
    let hump = letters.char_indices().skip(1).find(is_hump).map(|(at, _)| at);
    let word = &letters[..hump.unwrap_or(letters.len())];
    let lower = lowered(word);
    if is_rod_name(&lower) {
        return word;
    }
    let bare =
        ["from", "rod", "peg", "tower"].into_iter().find_map(|word| lower.strip_prefix(word));
    let rods = bare.unwrap_or(&lower);
    let (from, to) = rods.split_once("to").unwrap_or((rods, ""));
    let is_letter = |name: &str| Family::Letters.rod_called(name).is_some();
    let length = match lower.split_at_checked(1) {
        _ if [from, to].iter().all(|name| name.is_empty() || is_rod_name(name)) => {
            [lower.len() - rods.len(), from.len()]
                .into_iter()
                .find(|&length| length > 0)
                .unwrap_or(2)
        }
        Some((one, other)) if is_letter(one) && is_letter(other) => 1,
        _ if (is_glued || hump.is_some()) && word.starts_with(['A', 'B', 'C']) => 1,
        _ => word.len(),
    };
    word.get(..length).unwrap_or(word)
}
