//! A program's question has no line end, so its first move follows on the same line:
//! `Size: A -> C`. Such a prompt is cut off, and counts as a line of its own.

use crate::notation::Labels;
use crate::read::inference::{Clause, Kind, Pattern, Token, clauses, tokens};
use crate::read::vocabulary::{is_comment_word, is_disk};

/// Each line is tried against them all, so the oldest are forgotten.
const MAX_PROMPTS: usize = 16;
/// A question is a sentence or two.
const MAX_PROMPT_TOKENS: usize = 32;

#[derive(Default)]
pub struct Prompts(Vec<String>);

/// Whether a file has had a move above some line.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    BeforeAnyMove,
    AfterAMove,
}

impl Prompts {
    /// The prompt that this line starts with, if more follows it.
    pub fn in_line<'l>(&self, line: &'l str) -> Option<&'l str> {
        let known = self.0.iter().filter(|&prompt| line.starts_with(prompt));
        let (prompt, rest) = line.split_at(known.map(String::len).max()?);
        if rest.trim().is_empty() { None } else { Some(prompt) }
    }

    pub fn cut_off<'l>(&self, line: &'l str) -> &'l str {
        &line[self.in_line(line).map_or(0, str::len)..]
    }

    /// Finds what stands before the patterns in these lines, and says whether any prompt is new.
    pub fn learn(
        &mut self,
        lines: &[&str],
        patterns: &[Pattern],
        place: Place,
        labels: &Labels,
    ) -> bool {
        if patterns.is_empty() {
            return false;
        }
        let tokens = Vec::from_iter(lines.iter().map(|line| tokens(line, labels)));
        let mut leads = Vec::new();
        for (row, (line, tokens)) in lines.iter().zip(&tokens).enumerate() {
            if starts_with_two_moves(line, tokens, patterns) {
                continue;
            }
            leads
                .extend(patterns.iter().filter_map(|pattern| Lead::of(line, row, tokens, pattern)));
        }

        let mut has_learned = false;
        for lead in leads.iter().filter(|lead| !lead.words.is_empty()) {
            let is_first =
                place == Place::BeforeAnyMove && lead.the_move.row == leads[0].the_move.row;
            let is_known = self.0.iter().any(|prompt| prompt == lead.text());
            if !is_known && lead.is_a_prompt(is_first) && lead.is_rare(&leads) {
                self.0.insert(0, lead.text().into());
                self.0.truncate(MAX_PROMPTS);
                has_learned = true;
            }
        }
        has_learned
    }
}

/// A line of many moves may be cut at any of their words, but what comes first is no prompt.
fn starts_with_two_moves(line: &str, tokens: &[Token], patterns: &[Pattern]) -> bool {
    if !patterns.iter().any(|pattern| pattern.begins(tokens)) {
        return false;
    }
    let [first, second, ..] = clauses(line, tokens)[..] else { return false };
    let begins_twice = |pattern: &Pattern| {
        pattern.begins(tokens) && pattern.fit(&first).is_some() && pattern.fit(&second).is_some()
    };
    patterns.iter().any(begins_twice)
}

/// What stands before a wording in a line, which is mostly nothing.
struct Lead<'a> {
    words: &'a [Token<'a>],
    the_move: Clause<'a>,
    pattern: &'a Pattern,
}

impl<'a> Lead<'a> {
    /// The shortest lead, unless a longer one ends in a mark: `Pick from 1 to 9: 1 to 3`.
    fn of(
        line: &'a str,
        row: usize,
        tokens: &'a [Token<'a>],
        pattern: &'a Pattern,
    ) -> Option<Lead<'a>> {
        let mut shortest = None;
        for length in 0..tokens.len().min(MAX_PROMPT_TOKENS) {
            let (words, rest) = tokens.split_at(length);
            if !pattern.begins(rest) {
                continue;
            }
            let the_move = Clause { row, ..*clauses(line, rest).first()? };
            if pattern.fit(&the_move).is_none() {
                continue;
            }
            let lead = Lead { words, the_move, pattern };
            if words.is_empty() || lead.is_marked() {
                return Some(lead);
            }
            shortest.get_or_insert(lead);
        }
        shortest
    }

    fn text(&self) -> &'a str {
        let length = self.words.last().map_or(0, Token::end);
        let line = self.the_move.line;
        &line[..line.len() - line[length..].trim_start_matches(' ').len()]
    }

    fn clause(&self) -> Clause<'a> {
        Clause { tokens: self.words, link: None, after: self.the_move.tokens, ..self.the_move }
    }

    /// Anywhere, `Size: ` and `Final answer: `. Before a file's first move also `Taille : `
    /// and `> `, and `Go on ` where the wording can't be the end of a title.
    fn is_a_prompt(&self, is_first: bool) -> bool {
        let lead = self.clause();
        let holds_a_move = self.has_a_link() && lead.disk().is_some();
        if holds_a_move || lead.is_surely_a_heading() || self.the_move.speaks_of_tower() {
            return false;
        }
        if self.is_marked() && (lead.asks() || lead.names_a_size() || lead.announces_the_answer()) {
            return true;
        }
        if !is_first {
            return false;
        }
        lead.asks() || (!self.says_more() && (self.is_marked() || self.pattern.has_own_words()))
    }

    /// `Size: `, `n = `, `> `, but not `So, ` or `"`.
    fn is_marked(&self) -> bool {
        let mut marks = self.words.iter().rev().take_while(|token| token.kind == Kind::Mark);
        marks.any(|mark| {
            mark.word.ends_with([':', '?', '>', '=', '$', '%', '»', '.', '…', ']', '-'])
        })
    }

    /// `Goal: `, `3 disks: `, `We will `, `Disk 1: ` and `A to B. ` are part of their lines.
    /// A shell's `hanoi> ` is no title.
    fn says_more(&self) -> bool {
        let lead = self.clause();
        let is_a_title = lead.has_title_word() && !lead.has_word(|word| matches!(word, ">" | "$"));
        is_a_title
            || self.has_a_link()
            || lead.speaks_of_tower()
            || lead.has_word(is_comment_word)
            || lead.has_word(is_disk)
    }

    fn has_a_link(&self) -> bool {
        clauses(self.the_move.line, self.words).iter().any(|clause| clause.link.is_some())
    }

    /// A prompt comes once for each list. A bullet, or the `Next: ` that announces each move,
    /// leads half of a wording's lines or more.
    fn is_rare(&self, leads: &[Lead]) -> bool {
        let of_its_pattern = leads.iter().filter(|other| std::ptr::eq(other.pattern, self.pattern));
        let is_alike = |other: &&Lead| {
            other.words.iter().map(Token::key).eq(self.words.iter().map(Token::key))
        };
        let alike = of_its_pattern.clone().filter(is_alike).count();
        2 * alike < of_its_pattern.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{pattern, three, verdict};

    /// Whether `lead` is cut off before one of four moves, which is the first or the last.
    fn is_prompt(lead: &str, wording: &str, place: Place) -> bool {
        let other = wording.replace('C', "B").replace('3', "2");
        let line = format!("{lead}{wording}");
        let mut lines = [&line, &other, &other, wording];
        if place == Place::AfterAMove {
            lines.reverse();
        }
        let mut prompts = Prompts::default();
        prompts.learn(&lines, &[pattern(&[wording, &other])], Place::BeforeAnyMove, three().labels);
        prompts.in_line(&line) == Some(lead)
    }

    fn is_first_prompt(lead: &str, wording: &str) -> bool {
        is_prompt(lead, wording, Place::BeforeAnyMove)
    }

    #[test]
    fn a_marked_question_size_or_answer_is_a_prompt_anywhere() {
        for lead in ["Again? ", "Size for Hanoi: ", "Final answer: "] {
            assert!(is_prompt(lead, "A -> C", Place::AfterAMove), "{lead}");
        }
        for lead in ["Taille : ", "Please ", "Hanoi, size 3: "] {
            assert!(!is_prompt(lead, "A -> C", Place::AfterAMove), "{lead}");
        }
    }

    #[test]
    fn before_the_first_move_a_prompt_is_marked_or_asks_or_precedes_words_of_the_list() {
        for lead in ["Taille : ", "$ ", "hanoi> ", "How many rings "] {
            assert!(is_first_prompt(lead, "A -> C"), "{lead}");
        }
        assert!(is_first_prompt("Go on ", "Lift it from A to C"));
        assert!(!is_first_prompt("Go on ", "from A to C"));
    }

    #[test]
    fn a_title_a_comment_or_a_piece_of_a_move_is_no_prompt() {
        for lead in ["Goal: ", "The tower from there: ", "Note: ", "Disk 1: ", "B to C. "] {
            assert!(!is_first_prompt(lead, "A -> C"), "{lead}");
        }
    }

    #[test]
    fn a_heading_or_a_task_has_no_prompt() {
        for line in ["## Size: A -> C", "Size: A -> C via B"] {
            let mut prompts = Prompts::default();
            let lines = [line, "A -> C", "A -> B"];
            assert!(!prompts.learn(
                &lines,
                &[pattern(&lines[1..])],
                Place::BeforeAnyMove,
                three().labels
            ));
        }
    }

    #[test]
    fn a_prompt_may_itself_look_like_a_move() {
        assert!(is_first_prompt("Enter 1 to 9: ", "1 to 3"));
    }

    #[test]
    fn what_leads_half_of_the_moves_is_no_prompt() {
        let lines = ["Next: A -> C", "A -> C", "Next: A -> B", "A -> B"];
        let arrow = [pattern(&["A -> C", "A -> B"])];
        assert!(!Prompts::default().learn(&lines, &arrow, Place::BeforeAnyMove, three().labels));
    }

    #[test]
    fn a_prompt_is_new_only_once_and_may_be_any_words_only_at_the_start_of_a_file() {
        let lines = ["Taille : A -> C", "A -> C", "A -> B"];
        let arrow = [pattern(&lines[1..])];
        let mut prompts = Prompts::default();
        let places = [Place::AfterAMove, Place::BeforeAnyMove, Place::BeforeAnyMove];
        assert_eq!(
            places.map(|place| prompts.learn(&lines, &arrow, place, three().labels)),
            [false, true, false]
        );
        assert_eq!(prompts.in_line("Taille : \n"), None);
    }

    #[test]
    fn the_arrow_that_ends_a_prompt_joins_no_rods() {
        assert_eq!(verdict("|Enter size -> thinking| RIGHT"), "optimal");
    }

    #[test]
    fn a_move_before_a_question_is_not_cut_off_with_it() {
        for lead in ["B -> C Again? ", "Take disk 3 from C to A. Again? "] {
            assert!(!is_first_prompt(lead, "A -> C"), "{lead}");
        }
    }
}
