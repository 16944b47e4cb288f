//! Tokens: numbers, words, names of rods, and marks.

use std::fmt;

use arrayvec::ArrayString;

use super::vocabulary::{self, Family, is_rod_name};
use crate::puzzle::Rod;

pub const OPENERS: [char; 3] = ['[', '(', '{'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Number(i64),
    /// A word that could name a rod, if only a fourth one, and whether it has a capital.
    Name(Word, bool),
    Label(Rod),
    Word(Word),
    Mark(char),
}

/// The start of a word in lower case: enough to tell it from others, with no allocation.
pub type Word = ArrayString<20>;

impl Token {
    pub fn word(text: &str) -> Token {
        let word = lowered(text);
        if is_rod_name(&word) || (word.len() == 1 && word.starts_with(char::is_alphabetic)) {
            Token::Name(word, text.starts_with(char::is_uppercase))
        } else {
            Token::Word(word)
        }
    }

    /// The token with whatever can vary from move to move rubbed out.
    pub fn blurred(self) -> Token {
        match self {
            Token::Number(_) => Token::Number(0),
            Token::Name(..) | Token::Label(_) => Token::Label(Rod::Left),
            constant => constant,
        }
    }

    pub fn number(self) -> Option<i64> {
        if let Token::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_value(self) -> bool {
        matches!(self, Token::Number(_) | Token::Name(..) | Token::Label(_))
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Token::Mark(_))
    }

    pub fn is_word(self, test: impl Fn(&str) -> bool) -> bool {
        matches!(self, Token::Word(word) if test(&word))
    }

    pub fn is_any_word(self) -> bool {
        self.is_word(|_| true)
    }

    pub fn could_end_prompt(self) -> bool {
        matches!(self, Token::Mark(':' | '?' | '=' | '>'))
    }

    pub fn points_right(self) -> bool {
        self.is_word(vocabulary::is_to)
            || matches!(self, Token::Mark(mark) if vocabulary::is_right_arrow(mark))
    }

    pub fn points_left(self) -> bool {
        matches!(self, Token::Mark(mark) if vocabulary::is_left_arrow(mark))
    }

    /// The rod's number in `family`: from 0 to 2, but from 0 to 3 for digits.
    pub fn rod_in(self, family: Family) -> Option<usize> {
        match (self, family) {
            (Token::Number(digit @ 0..=3), Family::Digits) => Some(digit as usize),
            (Token::Number(number), Family::Given(all)) => {
                all.iter().position(|&n| n == Some(number))
            }
            (Token::Label(rod), Family::Given(_)) => Some(rod.index()),
            (Token::Name(word, _), _) => family.rod_called(&word).map(Rod::index),
            _ => None,
        }
    }

    /// In "a disk on B", the word "a" is no rod to go with B.
    pub fn has_case_of(self, other: Token) -> bool {
        !matches!((self, other), (Token::Name(a, x), Token::Name(b, y)) if a.len() + b.len() == 2 && x != y)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Token::Number(number) => number.fmt(f),
            Token::Name(letter, true) if letter.len() == 1 => letter.to_uppercase().fmt(f),
            Token::Name(word, _) | Token::Word(word) => word.fmt(f),
            Token::Label(_) => f.write_str("a label of --rods"),
            Token::Mark(mark) => mark.fmt(f),
        }
    }
}

pub fn blurred(tokens: &[Token]) -> Vec<Token> {
    tokens.iter().map(|token| token.blurred()).collect()
}

/// Whether these tokens hold the `: [` of a printed rod, as in `A: [3, 2]`.
pub fn opens_a_stack(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| matches!(pair, [Token::Mark(':' | '='), Token::Mark('[')]))
}

pub fn lowered(text: &str) -> Word {
    let mut word = Word::new();
    let _ = text.chars().flat_map(char::to_lowercase).try_for_each(|c| word.try_push(c));
    word
}
