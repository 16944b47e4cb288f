//! What is kept of a line that is no move: enough to know it again, and the size that it gives.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::tokens::{Kind, Token};
use crate::puzzle::DiskCount;
use crate::read::item::{Heads, Words};
use crate::read::vocabulary::{
    is_a_piece_of_a_list, is_asking_word, is_counter, is_disk, is_disks, is_moves, is_size,
};

/// Words count as one if they begin alike, as those of `1 disk` and `2 disks` do.
const STEM_LETTERS: usize = 4;

pub fn words(tokens: &[Token]) -> Words {
    let mut words = Words::NONE;
    // The numbers of `How many (1-9)?` are its limits.
    let asks = tokens.iter().any(|token| token.word == "?" || is_asking_word(&token.word));
    for (at, token) in tokens.iter().enumerate() {
        if is_size(&token.word) || (token.kind == Kind::Word && !is_drawn(&token.word)) {
            words.hash = FxBuildHasher.hash_one((words.hash, stem(&token.word)));
        }
        let Some(size) = token.number().and_then(|size| DiskCount::new(size as usize)) else {
            continue;
        };
        let before = word_before(tokens, at);
        let after = tokens.get(at + 1).map_or("", |next| &next.word);
        if is_disk(after) || is_disks(after) || names_the_size(before) {
            words.size.get_or_insert(size);
        }
        if !asks && !is_counter(before) && !is_moves(before) && !is_moves(after) {
            words.numbers.add(size.get());
        }
    }
    Words { heads: heads(tokens, words, asks), ..words }
}

fn stem(word: &str) -> &str {
    word.char_indices().nth(STEM_LETTERS).map_or(word, |(end, _)| &word[..end])
}

/// The `ooo` of a disk in a picture.
fn is_drawn(word: &str) -> bool {
    word.is_ascii() && word.bytes().all(|letter| letter == word.as_bytes()[0])
}

/// Past the marks of `n = 4`, `Case #2` and `"disks": 4`.
fn word_before<'t>(tokens: &'t [Token], at: usize) -> &'t str {
    let is_a_sign = |token: &&Token| matches!(&*token.word, "=" | ":" | "#" | "\"" | "'");
    tokens[..at].iter().rfind(|token| !is_a_sign(token)).map_or("", |token| &token.word)
}

/// A `number` or a `count` may be of anything.
fn names_the_size(word: &str) -> bool {
    is_size(word) && !matches!(word, "number" | "count")
}

fn heads(tokens: &[Token], words: Words, asks: bool) -> Heads {
    let has = |test: fn(&str) -> bool| tokens.iter().any(|token| test(&token.word));
    if words.size.is_some() {
        return Heads::ASize;
    }
    if has(is_a_piece_of_a_list) || tokens.first().is_none_or(|first| first.text == "`") {
        return Heads::Nothing;
    }
    if !words.numbers.is_empty() || has(is_size) || asks {
        return Heads::ASize;
    }
    let is_a_prompt = has(|mark| mark.ends_with(['>', ':', '$']));
    if words != Words::NONE || is_a_prompt { Heads::Anything } else { Heads::Nothing }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::inference::tokens;
    use crate::read::testing::three;

    fn words_of(line: &str) -> Words {
        words(&tokens(line, three().labels))
    }

    #[test]
    fn lines_are_alike_whatever_their_numbers_and_plurals() {
        assert_eq!(words_of("Mit 1 Scheibe:"), words_of("Mit 12 Scheiben:"));
        assert_ne!(words_of("n = 3"), words_of("== 3 =="));
        assert_eq!(words_of("  ooo | XXX"), Words::NONE);
    }

    #[test]
    fn a_word_says_which_number_is_the_size() {
        for line in ["Test 2: n = 4", "4 disks from 1 to 3", "Height 4: 15 moves", r#"{"disks": 4"#]
        {
            assert_eq!(words_of(line).size, DiskCount::new(4), "{line}");
        }
        assert_eq!(words_of("Move count: 4").size, None);
    }

    #[test]
    fn the_number_of_a_test_or_in_a_question_is_no_size() {
        assert!(words_of("Torre de 4").numbers.has(4));
        assert!(words_of("It takes 3 moves").numbers.is_empty());
        assert!(words_of("Case #4:").numbers.is_empty());
        assert!(words_of("Enter the height (1-9):").numbers.is_empty());
    }

    #[test]
    fn a_part_a_rule_and_a_fence_head_no_run() {
        for line in ["Part 2:", "Step 3", "Second half", "-----", "```python"] {
            assert_eq!(words_of(line).heads, Heads::Nothing, "{line}");
        }
    }
}
