//! What a line's look says of it: a call, a title, a heading, commentary, or just a move.
//! Nothing here knows where the disks are.

use super::clause::{Clause, call_arguments, sets_the_spare};
use super::tokens::{Kind, Token};
use crate::read::vocabulary::{
    is_answer, is_asking_word, is_beside_the_answer, is_comment_word, is_disk, is_disks,
    is_legend_word, is_moves, is_plain_word, is_sequence_word, is_size, is_title_word, looks_back,
};

/// A height and three rods.
const CALL_VALUES: usize = 4;
/// `Now carefully take the smallest disk straight from` is still only a move. More is a sentence.
const MAX_LEAD_WORDS: usize = 8;
/// A verb, and a full stop or one more word.
const SPARE_WORDS_IN_A_MOVE: usize = 2;
/// `Final answer` is a heading with no mark to say so.
const MAX_BARE_HEADING_WORDS: usize = 3;

/// The words that no move needs, its verb among them: the `here` and `travels` of
/// `Here disk 3 travels from A to C`.
pub fn spare_words(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.kind == Kind::Word && !is_plain_word(&token.word)).count()
}

/// A number, and then such a word: `3 disks`.
fn has_a_count_of(is_noun: fn(&str) -> bool, tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].kind == Kind::Number && is_noun(&pair[1].word))
}

impl Clause<'_> {
    /// `solve(2, A, B, C)`, which is never a move.
    pub fn is_call(&self) -> bool {
        let has_all_arguments =
            call_arguments(self.tokens).is_some_and(|count| count >= CALL_VALUES);
        has_all_arguments && self.link.is_none() && self.disk().is_none()
    }

    /// It states a task, and names no disk to move. Such lines are moves only in a file
    /// that has no others, as where each begins `[hanoi]`.
    pub fn is_title(&self) -> bool {
        if self.has_word(is_disk) || self.links_in_line > 1 {
            return false;
        }
        self.has_title_word()
            || self.is_like_a_call()
            || self.counts_disks()
            || self.counts_moves()
            || self.is_markdown_heading()
            || self.ends_in_colon()
    }

    /// `Tower of Hanoi from A to C`, `Goal: A -> C`, but not the rod of `start -> goal`.
    pub fn has_title_word(&self) -> bool {
        let names_the_moves =
            |at| is_moves(self.word(at)) && matches!(self.word(at + 1), "from" | "to");
        (0..self.tokens.len())
            .any(|at| (is_title_word(self.word(at)) && !self.is_rod(at)) || names_the_moves(at))
    }

    /// `Moving 1 disks from A to B`, where a call prints its height.
    fn counts_disks(&self) -> bool {
        has_a_count_of(is_disks, self.tokens)
    }

    /// `Got from A to C in 7 moves`
    fn counts_moves(&self) -> bool {
        has_a_count_of(is_moves, self.after)
    }

    /// `go(3, A, C)`, `go 3 A C B`, `n=3 src=A dst=C aux=B`, but not `move(1, A, C)`.
    fn is_like_a_call(&self) -> bool {
        if self.link.is_some() || !self.has(Kind::Word) {
            return false;
        }
        let has_brackets =
            call_arguments(self.tokens).is_some_and(|count| count >= CALL_VALUES - 1);
        let has_a_row_of_values =
            self.tokens.windows(CALL_VALUES).any(|row| row.iter().all(Token::is_value));

        (has_brackets && !self.has_word(|word| word.starts_with("mov")))
            || has_a_row_of_values
            || sets_the_spare(self.tokens)
    }

    /// `A -> C` and `Move A to C` have no word that could be about anything but one move.
    pub fn is_terse(&self) -> bool {
        let mut words = self.tokens.iter().filter(|token| token.kind == Kind::Word);
        words.all(|token| matches!(&*token.word, "move" | "to"))
    }

    /// `## Part 2`, but not the step of `#2: A -> B`.
    pub fn is_markdown_heading(&self) -> bool {
        let line = self.line.trim_start();
        line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
    }

    pub fn ends_in_colon(&self) -> bool {
        self.line.trim_end().trim_end_matches('*').ends_with(':')
    }

    /// `## Disk 3`, `**Disk 3**`, `Now disk 3:`
    pub fn is_heading(&self) -> bool {
        let inside = self.line.trim().strip_prefix('*').and_then(|line| line.strip_suffix('*'));
        let is_emphasised = inside.is_some_and(|inside| !inside.trim_matches('*').contains('*'));
        is_emphasised || self.is_markdown_heading() || self.ends_in_colon()
    }

    /// `**Phase 2: disk 3 from A to C**`. With no such word, a line in bold may be a move.
    pub fn is_surely_a_heading(&self) -> bool {
        self.is_markdown_heading()
            || self.ends_in_colon()
            || (self.is_heading() && self.has_title_word())
    }

    /// `Only disk 3 went from A to C`, `A → C is the key move`, or any long sentence.
    pub fn is_commentary(&self) -> bool {
        let next = self.after.iter().find(|token| !matches!(token.text, ")" | "*"));
        let goes_on = next.is_some_and(|next| next.word == "is" || is_comment_word(&next.word));
        goes_on
            || self.is_explained()
            || self.has_word(is_comment_word)
            || self.lead_words() > MAX_LEAD_WORDS
    }

    /// Whether it looks back, is an aside, or says more than a move does in a wording with so many
    /// `usual_words`.
    pub fn is_wordy(&self, usual_words: usize) -> bool {
        if self.links_in_line > 1 {
            return false;
        }
        let words = spare_words(self.tokens) + spare_words(self.after) + self.marks_of_a_sentence();
        let is_long = words > usual_words + SPARE_WORDS_IN_A_MOVE;
        self.has_word(looks_back) || self.is_an_aside() || (is_long && !self.is_in_sequence())
    }

    /// A mark after its first word and a stop at its end each count as a word: `Again, ... .`
    fn marks_of_a_sentence(&self) -> usize {
        let has_an_opening = self.tokens[0].kind == Kind::Word && matches!(self.word(1), "," | ":");
        let has_a_stop = self.line.trim_end().trim_end_matches('*').ends_with(['.', '!']);
        usize::from(has_an_opening) + usize::from(has_a_stop)
    }

    /// `*An aside*`, but not `**a heading**`.
    pub fn is_in_italics(&self) -> bool {
        self.is_heading() && self.word(0) == "*" && self.word(1) != "*"
    }

    /// `Then ...`, `Now ...` and `4. ...` tell the next move, however long they are.
    fn is_in_sequence(&self) -> bool {
        self.has_word(is_sequence_word)
            || self.word(0) == "now"
            || self.tokens[0].kind == Kind::Number
    }

    /// `(disk 3 from A to C)`, `[so disk 3 from A to C]`, `// disk 3 from A to C`
    fn is_an_aside(&self) -> bool {
        let line = self.line.trim().trim_end_matches('.');
        let inside = line.strip_prefix(['(', '[']).and_then(|line| line.strip_suffix([')', ']']));
        inside.is_some_and(|inside| !inside.contains([')', ']']))
            || line.starts_with("//")
            || line.starts_with("<!--")
    }

    /// `A -> C, as planned`, but not a line of several moves.
    pub fn is_annotated(&self) -> bool {
        self.links_in_line <= 1 && spare_words(self.after) > 0
    }

    /// A legend: `A -> C means ...`, `A -> C = one move`, `A -> C: the top of A goes on C`.
    pub fn is_explained(&self) -> bool {
        let mut after = self.after.iter().map(|token| &*token.word);
        let next = after.find(|word| !matches!(*word, "\"" | "`" | "'" | ",")).unwrap_or("");
        let has_words = self.after.iter().any(|token| token.kind == Kind::Word);
        let is_defined = is_legend_word(next) || matches!(next, "=" | "is");
        has_words && (is_defined || (next == ":" && self.has_its_rods_again()))
    }

    fn has_its_rods_again(&self) -> bool {
        let comes_again =
            |rod: usize| self.after.iter().any(|token| token.text == self.tokens[rod].text);
        self.link.is_some_and(|link| comes_again(link.from) && comes_again(link.to))
    }

    /// `How many rings`, `Ready?`
    pub fn asks(&self) -> bool {
        self.has_word(|word| word == "?" || is_asking_word(word))
    }

    /// `Size for Hanoi:`, but not `Hanoi, size 3:`, which states it.
    pub fn names_a_size(&self) -> bool {
        let is_stated = |pair: &[Token]| match (pair[0].kind, pair[1].kind) {
            (Kind::Number, _) => is_size(&pair[1].word),
            (_, Kind::Number) => is_size(&pair[0].word) || pair[0].text == "=",
            _ => false,
        };
        self.has_word(is_size) && !self.tokens.windows(2).any(is_stated) && !self.has_word(is_disk)
    }

    /// `Final answer:`, `## Solution`, but not `Answer: 7` or `Why this solution works:`.
    pub fn announces_the_answer(&self) -> bool {
        let words = self.tokens.iter().filter(|token| token.kind != Kind::Mark).count();
        let is_bare = words <= MAX_BARE_HEADING_WORDS && !self.has(Kind::Number);
        let ends_in_colon = self.word(self.tokens.len() - 1) == ":";
        let is_marked = ends_in_colon || self.is_heading();
        (is_marked || is_bare) && self.has_word(is_answer) && !self.has_word(is_beside_the_answer)
    }

    /// How many words its sentence has before the first rod. A prompt is another sentence.
    fn lead_words(&self) -> usize {
        let lead = &self.tokens[..self.link.map_or(0, |link| link.first())];
        let sentence = lead.iter().rev().take_while(|token| !":.?!>=".contains(&*token.word));
        sentence.filter(|token| token.kind == Kind::Word).count()
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::clause;

    #[test]
    fn a_call_has_a_height_and_three_rods() {
        assert!(clause("solve(2, A, B, C)").is_call() && clause("move(2, 1, 2, 3)").is_call());
        assert!(!clause("move(2, A, B)").is_call());
    }

    #[test]
    fn a_title_states_a_task_and_names_no_disk() {
        for line in [
            "Tower of Hanoi from A to C",
            "Goal: A -> C",
            "go(3, A, C)",
            "go 3 A C B",
            "call n=3 src=A dst=C aux=B",
            "Moving 1 disks from A to B",
            "Moves from A to C",
            "It took 7 steps to get from A to C",
            "## A to B",
            "The moves from A to C:",
        ] {
            assert!(clause(line).is_title(), "{line}");
        }
        for line in ["start -> goal", "move(1, A, C)", "Hanoi: disk 1 from A to C", "#2: A -> B"] {
            assert!(!clause(line).is_title(), "{line}");
        }
    }

    #[test]
    fn a_heading_is_marked_as_a_whole() {
        assert!(
            ["## Disk 3", "**Disk 3**", "Now disk 3:"]
                .map(clause)
                .iter()
                .all(|one| one.is_heading())
        );
        assert!(!clause("**Move 1:** A to **C**").is_heading());
    }

    #[test]
    fn commentary_has_telling_words_or_many() {
        for line in [
            "Only disk 3 went from A to C",
            "A → C is the key move",
            "With the others parked safely out of its way the big disk goes from A to C",
        ] {
            assert!(clause(line).is_commentary(), "{line}");
        }
        for line in ["Disk 3 is moved from A to C", "Move disk 3 from A to C, which is its home"] {
            assert!(!clause(line).is_commentary(), "{line}");
        }
    }

    #[test]
    fn a_terse_move_has_no_word_to_spare() {
        assert!(clause("A -> C").is_terse() && clause("Move A to C").is_terse());
        assert!(!clause("From A to C").is_terse());
    }

    #[test]
    fn a_line_in_bold_is_surely_a_heading_only_with_a_word_for_one() {
        assert!(clause("**Phase 2: disk 3 from A to C**").is_surely_a_heading());
        assert!(!clause("**Disk 3 from A to C**").is_surely_a_heading());
    }

    #[test]
    fn a_wordy_line_looks_back_is_an_aside_or_is_long_and_not_next_in_a_sequence() {
        for line in [
            "Then disk 3 has gone from A to C",
            "[disk 3 from A to C]",
            "// disk 3 from A to C",
            "<!-- disk 3 from A to C -->",
            "Here disk 3 travels from A to C",
            "So disk 3 travels from A to C.",
            "Observe: disk 3 travels from A to C",
        ] {
            assert!(clause(line).is_wordy(0), "{line}");
        }
        for line in [
            "(A) -> (C)",
            "First, move disk 1 from A to C.",
            "Carefully take the top disk from A and put it on C.",
            "Then we send disk 3 from A to C.",
            "Now we send disk 3 from A to C.",
            "4. We send disk 3 from A to C.",
            "We send it from A to C, and we send it from A to B.",
        ] {
            assert!(!clause(line).is_wordy(0), "{line}");
        }
    }
}
