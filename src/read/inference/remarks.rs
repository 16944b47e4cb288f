//! Whether a line that names a move says more than a move does, and so may be a remark.
//! Words are counted, and none is a sign of a remark: no list of them would be complete.

use super::clause::Clause;
use super::links::{Names, link};
use super::tokens::{Kind, Token};
use crate::read::vocabulary::{is_disk, is_plain_word, is_sequence_word};

/// The one spare word that any move may have.
pub const VERB: usize = 1;
/// A line with more links than this is a row of moves, and no sentence about one.
pub const MAX_LINKS_IN_A_REMARK: usize = 2;

/// The words that no move needs, its verb among them: the `here` and `travels` of
/// `Here disk 3 travels from A to C`.
pub fn spare_words(tokens: &[Token]) -> usize {
    (0..tokens.len()).filter(|&at| is_a_spare_word(tokens, at)).count()
}

/// The `Step` of `Step 4:` only numbers its line.
fn is_a_spare_word(tokens: &[Token], at: usize) -> bool {
    let numbers_its_line = at == 0
        && tokens.get(1).is_some_and(|next| next.kind == Kind::Number)
        && tokens.get(2).is_some_and(|mark| mark.kind == Kind::Mark);
    tokens[at].kind == Kind::Word && !is_plain_word(&tokens[at].word) && !numbers_its_line
}

impl Clause<'_> {
    /// Whether it says more than a move does, which may have so many spare words.
    pub fn says_more(&self, allowed_words: usize) -> bool {
        self.runs_into_words()
            || self.is_explained()
            || self.is_an_aside()
            || self.is_wordy(allowed_words)
    }

    /// A numbered line is a step, however long it is.
    fn is_wordy(&self, allowed_words: usize) -> bool {
        let is_spare = |&at: &usize| !self.is_rod(at) && is_a_spare_word(self.tokens, at);
        let mut words = (0..self.tokens.len()).filter(is_spare).count();
        if self.links_in_line <= 1 {
            words += spare_words(self.after);
        }
        words > allowed_words && self.tokens[0].kind != Kind::Number
    }

    /// `A → C is the key move`
    pub fn runs_into_words(&self) -> bool {
        let [next, after_next, ..] = self.after else {
            return false;
        };
        let is_another_move = || link(self.after, Names::Known).is_some();
        next.kind == Kind::Word && after_next.kind != Kind::Mark && !is_another_move()
    }

    /// A legend: `A -> C = one move`, `A -> C means that the top of A goes to C`.
    pub fn is_explained(&self) -> bool {
        if self.links_in_line > MAX_LINKS_IN_A_REMARK {
            return false;
        }
        let next = self.after.iter().find(|token| !matches!(token.text, "\"" | "`" | "'"));
        next.is_some_and(|next| {
            let goes_on = next.kind == Kind::Word || next.text == ":";
            let is_defined =
                next.text == "=" && self.after.iter().any(|token| token.kind == Kind::Word);
            is_defined || (goes_on && spare_words(self.after) > 0 && self.has_its_rods_again())
        })
    }

    fn has_its_rods_again(&self) -> bool {
        let comes_again =
            |rod: usize| self.after.iter().any(|token| token.text == self.tokens[rod].text);
        self.link.is_some_and(|link| comes_again(link.from) && comes_again(link.to))
    }

    /// `(disk 3 from A to C)`, `[so disk 3 from A to C]`, `// disk 3 from A to C`
    fn is_an_aside(&self) -> bool {
        let line = self.line.trim().trim_end_matches('.');
        let inside = line.strip_prefix(['(', '[']).and_then(|line| line.strip_suffix([')', ']']));
        // `(A, C)` and `('from', 'A', 'to', 'C')` are tuples.
        let is_a_tuple = |inside: &str| inside.starts_with('\'') || !self.has(Kind::Word);
        inside.is_some_and(|inside| !inside.contains([')', ']']) && !is_a_tuple(inside))
            || line.starts_with("//")
            || line.starts_with("<!--")
    }

    /// `A -> C, as planned`, but not a line of several moves.
    pub fn is_annotated(&self) -> bool {
        self.links_in_line <= 1 && spare_words(self.after) > 0
    }

    /// `A -> C` and `Move A to C` have no word that could be about anything else, and
    /// `Then ...` and `4. ...` tell the next one. `Lift the small disk from A to C` is no total.
    pub fn is_plainly_a_move(&self) -> bool {
        let mut words = self.tokens.iter().filter(|token| token.kind == Kind::Word);
        let is_terse = words.all(|token| matches!(&*token.word, "move" | "to"));
        let is_next = self.tokens[0].kind == Kind::Number || is_sequence_word(self.word(0));
        let names_a_disk_in_words = self.has_word(is_disk) && self.disk().is_none();
        is_terse || is_next || names_a_disk_in_words
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::clause;

    #[test]
    fn a_line_says_more_if_it_has_words_to_spare_goes_on_is_explained_or_is_an_aside() {
        for line in [
            "Here disk 3 travels from A to C",
            "Disk 3 goes from A to C, as planned",
            "A → C is the biggest",
            "A → C = a move",
            "A → C: so from A to C",
            "[disk 3 from A to C]",
            "// disk 3 from A to C",
            "<!-- disk 3 from A to C -->",
        ] {
            assert!(clause(line).says_more(VERB), "{line}");
        }
    }

    #[test]
    fn a_move_with_one_verb_a_numbered_step_and_a_row_of_moves_do_not() {
        for line in [
            "(A) -> (C)",
            "(A, C)",
            "('from', 'A', 'to', 'C')",
            "First, move disk 1 from A to C.",
            "Take the top disk from A and put it on C.",
            "4. We send disk 3 from A to C.",
            "Step 4: send disk 3 from A to C.",
            "Go A to C and go A to B and go C to B",
        ] {
            assert!(!clause(line).says_more(VERB), "{line}");
        }
    }

    #[test]
    fn a_line_is_plainly_a_move_if_it_is_terse_or_comes_next() {
        for line in ["A -> C", "Move A to C", "Then it goes from A to C", "7. Go from A to C"] {
            assert!(clause(line).is_plainly_a_move(), "{line}");
        }
        assert!(!clause("From A to C").is_plainly_a_move());
    }
}
