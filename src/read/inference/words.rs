//! From a line that is no move to the little that is kept of it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::tokens::{Kind, Token};
use crate::puzzle::DiskCount;
use crate::read::item::Words;
use crate::read::vocabulary::{BRANCHES, is_disk, is_disks, is_moves, is_size};

/// Words count as one if they begin alike, as those of `1 disk` and `2 disks` do.
const STEM_LETTERS: usize = 4;

pub fn words(tokens: &[Token], disks: DiskCount) -> Words {
    let mut words = Words { hash: hash(tokens), ..Words::NONE };
    words.has_any = tokens.iter().any(is_a_word);
    for (at, token) in tokens.iter().enumerate() {
        let Some(size) = token.number().and_then(|size| DiskCount::new(size as usize)) else {
            continue;
        };
        let before = word_before(tokens, at);
        let after = tokens.get(at + 1).map_or("", |next| &next.word);
        if is_disk(after) || is_disks(after) || names_the_size(before) {
            words.size.get_or_insert(size);
        }
        words.has_the_number |= size == disks && !is_moves(before) && !is_moves(after);
    }
    words
}

/// Lines are alike if they have the same words, begin with the same mark, and have as many
/// numbers and rods. Those with no word are all alike, but for a rule such as `--- 4 ---`.
fn hash(tokens: &[Token]) -> u64 {
    let words = tokens.iter().filter(|token| is_a_word(token));
    let stems: Vec<_> = words.map(|token| stem(&token.word)).collect();
    let Some(first) = tokens.iter().find(|token| !token.text.starts_with(BRANCHES)) else {
        return 0;
    };
    if stems.is_empty() && !first.text.starts_with("--") {
        return 0;
    }
    let mark = if first.kind == Kind::Mark { first.text.chars().next() } else { None };
    let values = tokens.iter().filter(|token| token.is_value()).count();
    FxBuildHasher.hash_one((stems, mark, values))
}

fn is_a_word(token: &Token) -> bool {
    is_size(&token.word) || (token.kind == Kind::Word && !is_drawn(&token.word))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::inference::tokens;
    use crate::read::testing::three;

    fn words_of(line: &str) -> Words {
        words(&tokens(line, three().labels), three().puzzle().disks())
    }

    #[test]
    fn lines_are_alike_whatever_their_numbers_and_plurals() {
        let are_alike = |one, other| words_of(one).are_like(words_of(other));
        assert!(are_alike("Mit 1 Scheibe:", "Mit 12 Scheiben:"));
        assert!(are_alike("├─ go(2, A, B)", "│  └─ go(1, C, B)"));
        assert!(!are_alike("n = 3", "== 3 =="));
        assert!(!are_alike("go(3)", "go(3, A, C)"));
        assert!(!are_alike("> go(3, A, C)", "go(3, A, C)"));
        assert!(!words_of("  ooo | XXX").has_any);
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
    fn any_number_may_be_the_size_but_a_count_of_moves() {
        assert!(words_of("Torre de 3").has_the_number);
        assert!(!words_of("It takes 3 moves").has_the_number);
    }
}
