//! Whether a line starts with a prompt. A program's question has no line end, so its first move
//! follows on the same line: `Size: A -> C`. It is cut off, and counts as a line of its own.

use super::clause::{Clause, varies};
use super::cutting::clauses;
use super::headings::{Markup, announces_the_answer, has_a_count_of, states_the_task};
use super::links::{Link, Names, link};
use super::pattern::Pattern;
use super::tokens::{Kind, Token, tokens};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::vocabulary::{is_asking_word, is_disk, is_disks, is_size};

/// Each line is tried against them all, so no more than these are kept from earlier samples.
const MAX_OLD_PROMPTS: usize = 16;
/// A program may ask several questions before its first move.
const MAX_PROMPT_TOKENS: usize = 100;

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
        let rests = self.0.iter().filter_map(|prompt| after_prompt(line, prompt));
        let rest = rests.min_by_key(|rest| rest.len())?;
        if rest.trim().is_empty() { None } else { line.strip_suffix(rest) }
    }

    pub fn cut_off<'l>(&self, line: &'l str) -> &'l str {
        &line[self.in_line(line).map_or(0, str::len)..]
    }

    /// Finds what stands before the moves in these lines, and says whether any prompt is new.
    pub fn learn(
        &mut self,
        lines: &[&str],
        patterns: &[Pattern],
        place: Place,
        options: Options,
    ) -> bool {
        let tokens: Vec<_> = lines.iter().map(|line| tokens(line, options.labels)).collect();
        let mut leads = Vec::new();
        for (row, (line, tokens)) in lines.iter().zip(&tokens).enumerate() {
            leads
                .extend(patterns.iter().filter_map(|pattern| Lead::of(line, row, tokens, pattern)));
        }

        self.0.truncate(MAX_OLD_PROMPTS);
        let old = self.0.len();
        let first_row = leads.first().map_or(lines.len(), |lead| lead.the_move.row);
        for lead in leads.iter().filter(|lead| !lead.words.is_empty()) {
            let is_first = place == Place::BeforeAnyMove && lead.the_move.row == first_row;
            if !self.knows(lead.text())
                && lead.is_a_prompt(is_first, &leads, options)
                && lead.opens_lists(&leads)
            {
                self.0.insert(0, lead.text().into());
            }
        }
        let mut above_the_wordings = lines.iter().zip(&tokens).take(first_row);
        if place == Place::BeforeAnyMove
            && let Some(question) =
                above_the_wordings.find_map(|(line, tokens)| question(line, tokens))
            && !self.knows(question)
        {
            self.0.insert(0, question.into());
        }
        self.0.len() > old
    }

    fn knows(&self, text: &str) -> bool {
        self.0.iter().any(|prompt| after_prompt(text, prompt) == Some(""))
    }
}

/// The rest of a line that starts with the prompt, whatever its numbers: `Test 1: `, `Test 12: `.
fn after_prompt<'l>(line: &'l str, prompt: &str) -> Option<&'l str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut texts = prompt.split(is_digit).filter(|text| !text.is_empty());
    let mut rest = line;
    if !prompt.starts_with(is_digit) {
        rest = rest.strip_prefix(texts.next()?)?;
    }
    for text in texts {
        rest = rest.strip_prefix(is_digit)?.trim_start_matches(is_digit).strip_prefix(text)?;
    }
    if prompt.ends_with(is_digit) {
        rest = rest.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    }
    Some(rest)
}

/// The question of `Enter 1 to 9: A -> C`, where too few moves follow to show a wording.
fn question<'l>(line: &'l str, tokens: &[Token]) -> Option<&'l str> {
    let mark = tokens.iter().position(|token| matches!(&*token.word, ":" | "?"));
    let end = mark.or_else(|| tokens.iter().position(|token| is_disks(&token.word)))?;
    let (words, rest) = tokens.split_at(end + 1);
    let lead = Clause::whole(line, words)?;
    if asks(&lead) && !is_part_of_a_move(&lead) && link(rest, Names::AnyWords).is_some() {
        return Some(text_of(line, words));
    }
    None
}

/// The start of the line, up to the next word after these.
fn text_of<'l>(line: &'l str, words: &[Token]) -> &'l str {
    let length = words.last().map_or(0, Token::end);
    &line[..line.len() - line[length..].trim_start_matches(' ').len()]
}

/// Whether the words end as a prompt does: `Size: `, `n = `, `> `, but not `So, ` or `"`.
pub fn is_marked(words: &[Token]) -> bool {
    let mut marks = words.iter().rev().take_while(|token| token.kind == Kind::Mark);
    marks.any(|mark| mark.word.ends_with([':', '?', '>', '=', '$', '%', '»', '.', '…', ']', '-']))
}

/// `How many rings`, `Number of rings`, `Ready?`
fn asks(lead: &Clause) -> bool {
    let asks_for_a_number = |pair: &[Token]| pair[0].word == "number" && pair[1].word == "of";
    lead.has_word(|word| word == "?" || is_asking_word(word))
        || lead.tokens.windows(2).any(asks_for_a_number)
}

/// `Size for Hanoi:`, but not `Hanoi, size 3:`, which states it.
fn names_a_size(lead: &Clause) -> bool {
    let is_stated = |pair: &[Token]| match (pair[0].kind, pair[1].kind) {
        (Kind::Number, _) => is_size(&pair[1].word),
        (_, Kind::Number) => is_size(&pair[0].word) || pair[0].text == "=",
        _ => false,
    };
    lead.has_word(is_size) && !lead.tokens.windows(2).any(is_stated)
}

/// `Select disk 3: ` names the disk of its move, `Take disk 3 from C to A. Again? ` has a move of
/// its own, and `moves = [` opens a list.
fn is_part_of_a_move(lead: &Clause) -> bool {
    let count = |mark| lead.tokens.iter().filter(|token| token.text == mark).count();
    if count("[") > count("]") {
        return true;
    }
    let Some(disk) = lead.disk() else { return false };
    has_a_link(lead) || lead.tokens[disk + 1..].iter().all(|token| token.kind == Kind::Mark)
}

fn has_a_link(lead: &Clause) -> bool {
    clauses(lead.line, lead.tokens).iter().any(|clause| clause.link.is_some())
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
            if words.is_empty() || is_marked(words) {
                return Some(lead);
            }
            shortest.get_or_insert(lead);
        }
        shortest
    }

    fn text(&self) -> &'a str {
        text_of(self.the_move.line, self.words)
    }

    /// Anywhere, `Size: ` and `Final answer: `. Before a file's first move also `Taille : `
    /// and `> `, and `Go on ` where the wording can't be the end of a title.
    fn is_a_prompt(&self, is_first: bool, leads: &[Lead], options: Options) -> bool {
        let lead =
            Clause { tokens: self.words, link: None, after: self.the_move.tokens, ..self.the_move };
        if is_part_of_a_move(&lead)
            || lead.markup() == Some(Markup::Heading)
            || (self.the_move.speaks_of_tower() && !self.pattern.speaks_of_tower)
        {
            return false;
        }
        let announces = announces_the_answer(self.text(), self.words);
        if is_marked(self.words) && (asks(&lead) || names_a_size(&lead) || announces) {
            return true;
        }
        if !is_first {
            return false;
        }
        if asks(&lead) {
            return !has_a_count_of(is_disks, self.words);
        }
        // The user's template says that its words are a move, even after `9 disks at most: `.
        let is_given = options.template.is_some() && self.pattern.has_own_words();
        if has_a_link(&lead) || (lead.speaks_of_tower() && !is_given) {
            return false;
        }
        if !is_marked(self.words) {
            return self.pattern.has_own_words() && self.starts_as_a_line_does(leads);
        }
        self.pattern.has_own_words() || !self.is_a_title(&lead, leads, options)
    }

    /// `Go on Lift it from A to C`, but not the sentence `We want to lift it from A to C`.
    fn starts_as_a_line_does(&self, leads: &[Lead]) -> bool {
        let is_lowercase =
            |lead: &Lead| lead.the_move.tokens[0].text.starts_with(char::is_lowercase);
        let mut whole_lines = self.of_its_pattern(leads).filter(|lead| lead.words.is_empty());
        whole_lines.any(|line| is_lowercase(line) == is_lowercase(self))
    }

    /// `Goal: A -> C`, but neither `Hanoi: B -> C` nor a shell's `hanoi> A -> C`.
    fn is_a_title(&self, lead: &Clause, leads: &[Lead], options: Options) -> bool {
        lead.has_title_word()
            && !lead.has_word(|word| matches!(word, ">" | "$") || is_disk(word))
            && self.alike(leads).all(|lead| lead.states_the_task(options))
    }

    fn states_the_task(&self, options: Options) -> bool {
        let Some(parsed) = self.pattern.fit(&self.the_move) else { return false };
        let claim = Naming::of(&[&parsed], options).claim(&parsed);
        claim.is_some_and(|claim| states_the_task(claim, options.solver))
    }

    /// A prompt comes once for each list, whose first move leaves the same rod each time. A bullet
    /// leads every line of its wording, and `Base case: ` leads moves between all sorts of rods.
    fn opens_lists(&self, leads: &[Lead]) -> bool {
        let moves: Vec<_> = self.alike(leads).map(|lead| lead.the_move).collect();
        let is_rare = moves.len() == 1 || moves.len() < self.of_its_pattern(leads).count();
        let Link { from, to } = self.pattern.rods;
        is_rare && !(varies(&moves, from) && varies(&moves, to))
    }

    /// The leads that have these words before this wording, itself among them.
    fn alike<'l>(&self, leads: &'l [Lead<'l>]) -> impl Iterator<Item = &'l Lead<'l>> {
        let keys = |lead: &'l Lead| lead.words.iter().map(Token::key);
        self.of_its_pattern(leads)
            .filter(move |other| keys(other).eq(self.words.iter().map(Token::key)))
    }

    fn of_its_pattern<'l>(&self, leads: &'l [Lead<'l>]) -> impl Iterator<Item = &'l Lead<'l>> {
        leads.iter().filter(|other| std::ptr::eq(other.pattern, self.pattern))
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
        prompts.learn(&lines, &[pattern(&[wording, &other])], Place::BeforeAnyMove, three());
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
    fn a_title_or_a_piece_of_a_move_is_no_prompt() {
        for lead in ["Goal: ", "The tower from there: ", "[", "Disk 1: ", "B to C. "] {
            assert!(!is_first_prompt(lead, "A -> C"), "{lead}");
        }
    }

    #[test]
    fn a_heading_or_a_task_has_no_prompt() {
        for line in ["## Size: A -> C", "Size: A -> C via B"] {
            let mut prompts = Prompts::default();
            let lines = [line, "A -> C", "A -> B"];
            assert!(!prompts.learn(&lines, &[pattern(&lines[1..])], Place::BeforeAnyMove, three()));
        }
    }

    #[test]
    fn a_prompt_may_itself_look_like_a_move() {
        assert!(is_first_prompt("Enter 1 to 9: ", "1 to 3"));
    }

    #[test]
    fn what_leads_every_move_is_no_prompt() {
        let lines = ["- A -> C", "- A -> B"];
        let arrow = [pattern(&["A -> C", "A -> B"])];
        assert!(!Prompts::default().learn(&lines, &arrow, Place::BeforeAnyMove, three()));
    }

    #[test]
    fn what_leads_moves_between_all_sorts_of_rods_is_no_prompt() {
        let learns = |lines: [&str; 3]| {
            let arrow = [pattern(&["A -> C", "A -> B"])];
            Prompts::default().learn(&lines, &arrow, Place::BeforeAnyMove, three())
        };
        assert!(learns(["Size? A -> B", "A -> C", "Size? A -> C"]));
        assert!(!learns(["Size? A -> B", "A -> C", "Size? B -> C"]));
    }

    #[test]
    fn a_prompt_is_new_only_once_and_may_be_any_words_only_at_the_start_of_a_file() {
        let lines = ["Taille : A -> C", "A -> C", "A -> B"];
        let arrow = [pattern(&lines[1..])];
        let mut prompts = Prompts::default();
        let places = [Place::AfterAMove, Place::BeforeAnyMove, Place::BeforeAnyMove];
        assert_eq!(
            places.map(|place| prompts.learn(&lines, &arrow, place, three())),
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
