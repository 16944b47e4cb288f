//! Lines that fit an inferred pattern. Those that don't are positions, prose or broken moves.

mod broken;
mod gaps;
mod look;
mod wordings;

use crate::read::inference::prompts::{self, Place};
use crate::read::inference::{
    Clause, Heading, Kind, MAX_LINKS_IN_A_REMARK, Pattern, Token, clauses, gap_of, is_code, tokens,
};
use crate::read::item::{Form, Found, Gap, Item, Look, Memo, ParsedMove};
use crate::read::options::Options;
use crate::read::text::Cursor;
use crate::read::{positions, prose};
use wordings::Wordings;

pub struct Sentences<'a> {
    options: Options<'a>,
    wordings: Wordings<'a>,
    place: Place,
    has_positions: bool,
}

impl<'a> Sentences<'a> {
    pub fn new(options: Options<'a>) -> Sentences<'a> {
        let wordings = Wordings::new(options);
        Sentences { options, wordings, place: Place::BeforeAnyMove, has_positions: false }
    }

    /// The prompt at the cursor, as a line of its own.
    pub fn prompt(&mut self, cursor: Cursor) -> Option<Found> {
        // The lines that fit a template never come to `read`, which would take the first sample.
        let needs_a_sample = self.options.template.is_some() && self.place == Place::BeforeAnyMove;
        if needs_a_sample && self.wordings.are_due_a_sample(cursor) {
            self.wordings.sample(cursor, self.place);
        }
        if !cursor.starts_a_line {
            return None;
        }
        let prompt = self.wordings.prompts.in_line(cursor.line)?;
        let tokens = tokens(prompt, self.options.labels);
        let mut items = gaps::with_any_run_heading(gap_of(prompt, &tokens), &tokens);
        items.push(Item::Gap(Gap::Prompt));
        Some(Found { items, length: prompt.len(), memo: Memo::Skip })
    }

    /// Takes note of a move that a template has read.
    pub fn note_move(&mut self) {
        self.place = Place::AfterAMove;
    }

    /// The position at the cursor, in a file that has had one before.
    pub fn another_position(&mut self, cursor: Cursor) -> Option<Found> {
        if self.has_positions { self.position(cursor) } else { None }
    }

    fn position(&mut self, cursor: Cursor) -> Option<Found> {
        let (stacks, length) = positions::at_start(cursor.rest, self.options)?;
        self.has_positions = true;
        Some(Found { items: vec![Item::Position(stacks)], length, memo: Memo::Skip })
    }

    pub fn read(&mut self, cursor: Cursor) -> Found {
        let tokens = tokens(cursor.line, self.options.labels);
        let mut clauses = clauses(cursor.line, &tokens);
        let length = leave_unfinished_end(&mut clauses, cursor);
        let mut has_learned = false;
        if self.wordings.are_due_a_sample(cursor)
            && !clauses.iter().all(|clause| self.wordings.fits(clause))
        {
            has_learned = self.wordings.sample(cursor, self.place);
            if let Some(prompt) = self.prompt(cursor) {
                return Found { memo: Memo::ForgetAll, ..prompt };
            }
        }

        let starts_oddly = clauses.first().is_some_and(|first| !self.wordings.fits(first));
        let position = if starts_oddly { self.position(cursor) } else { None };
        let mut found = position.unwrap_or_else(|| {
            let items = self.items(cursor.line, &tokens, &clauses);
            let memo = self.memo(cursor.line, &items);
            Found { items, length, memo }
        });
        if self.place == Place::BeforeAnyMove
            && found.items.iter().any(|item| item.parsed().is_some())
        {
            // A stray digit reads otherwise from here on.
            self.place = Place::AfterAMove;
            found.memo = Memo::ForgetAll;
        }
        if has_learned {
            found.memo = Memo::ForgetAll;
        }
        found
    }

    fn items(&self, line: &str, tokens: &[Token], clauses: &[Clause]) -> Vec<Item> {
        let mut items = if is_code(tokens) { Vec::new() } else { self.moves(clauses) };
        if items == [Item::BrokenMove] && gap_of(line, tokens).announces_the_answer() {
            // Among pairs of rods, `Final answer` begins as a move does.
            items.clear();
        }
        if !items.is_empty() {
            return items;
        }
        if self.place == Place::AfterAMove
            && broken::is_stray_digit(line, &self.wordings.patterns, self.options)
        {
            items.push(Item::BrokenMove);
        }
        if gaps::has_its_answer(line, tokens, self.options) {
            items.push(Item::Gap(Gap::Answer));
        } else if positions::looks_like_rods(line, self.options) {
            items.push(Item::BrokenPosition);
        } else {
            let gap = gaps::gap(line, tokens, clauses, self.options);
            items.extend(gaps::with_any_run_heading(gap, tokens));
        }
        items
    }

    /// A line's moves and broken moves. In a sentence about moves, they are all remarks.
    fn moves(&self, clauses: &[Clause]) -> Vec<Item> {
        let is_about_moves = self.is_about_moves(clauses);
        let speaks_of_tower = clauses.iter().any(Clause::speaks_of_tower);
        let mut items = Vec::new();
        for clause in clauses {
            // The `via B` that ends a line about a tower is no move cut short.
            if speaks_of_tower && clause.link.is_none() && !self.wordings.fits(clause) {
                continue;
            }
            match self.item(clause) {
                Some(Item::Move(mut parsed)) => {
                    if is_about_moves || (speaks_of_tower && parsed.form == Form::Prose) {
                        parsed.form = Form::Prose;
                        parsed.look = Look::Remark;
                    }
                    items.push(Item::Move(parsed));
                }
                // Nor is the rest of `A -> C means that the top of A goes on C`.
                Some(broken) if !is_about_moves || clause.link.is_some() => items.push(broken),
                _ => {}
            }
        }
        items
    }

    /// A line reads the same again, unless it may open a list or be a piece of a position.
    fn memo(&self, line: &str, items: &[Item]) -> Memo {
        let is_open = line.matches(['[', '(']).count() > line.matches([']', ')']).count();
        let may_open_a_list = is_open || line.trim_start().starts_with('{');
        let is_among_positions = self.has_positions && self.place == Place::BeforeAnyMove;
        match items {
            [Item::Move(_)] => Memo::Remember,
            [Item::Gap(_)] if !may_open_a_list && !is_among_positions => Memo::Remember,
            _ => Memo::Skip,
        }
    }

    /// `Note that A -> C ...` or `It opens with A -> C, A -> B`, in no wording of the file.
    fn is_about_moves(&self, clauses: &[Clause]) -> bool {
        let Some(first @ Clause { link: Some(_), .. }) = clauses.first() else { return false };
        let is_a_remark = || {
            first.links_in_line <= MAX_LINKS_IN_A_REMARK
                && look::in_other_words(first, self.place, &self.wordings) == Look::Remark
        };
        !self.wordings.fits(first) && (is_a_remark() || first.opens_a_quotation())
    }

    /// A move or a broken move, unless the clause is neither.
    fn item(&self, clause: &Clause) -> Option<Item> {
        let wordings = &self.wordings;
        if clause.names_a_disk_as_a_place() {
            return Some(Item::BrokenMove);
        }
        if let Some((parsed, pattern)) = wordings.fit(clause) {
            if last_rod_runs_on(clause) {
                return Some(Item::BrokenMove);
            }
            // A template has had its lines already, so this one only resembles them.
            if self.options.template.is_some() {
                return Some(self.prose(clause, parsed));
            }
            let look = look::in_a_wording(clause, pattern, wordings);
            return Some(Item::Move(ParsedMove { look, ..parsed }));
        }
        if wordings.any(clause, broken::leads_a_row_of_moves) {
            return Some(Item::BrokenMove);
        }
        if self.is_never_a_move(clause) {
            return None;
        }
        let may_be_broken = self.may_be_broken(clause);
        if (may_be_broken && wordings.any(clause, broken::has_bad_field))
            || (clause.link.is_some() && clause.has_placeholder())
            || first_rod_runs_on(clause)
        {
            return Some(Item::BrokenMove);
        }
        if let Some(parsed) = self.move_in_other_words(clause) {
            return Some(self.prose(clause, parsed));
        }
        let looks_broken = wordings.any(clause, broken::begins_like)
            || wordings.any(clause, broken::is_garbled)
            || wordings.any(clause, broken::has_lost_its_source)
            || broken::is_half_a_move(clause);
        if may_be_broken && looks_broken { Some(Item::BrokenMove) } else { None }
    }

    fn prose(&self, clause: &Clause, parsed: ParsedMove) -> Item {
        let look = look::in_other_words(clause, self.place, &self.wordings);
        Item::Move(ParsedMove { form: Form::Prose, look, ..parsed })
    }

    /// A tower, a call or a title. `Goal: A -> C` may be a prompt and a move, so it is kept.
    fn is_never_a_move(&self, clause: &Clause) -> bool {
        self.says_nothing(clause)
            || clause.speaks_of_tower()
            || clause.is_call()
            || (clause.is_title()
                && !self.wordings.any(clause, |clause, pattern| pattern.ends(clause)))
    }

    /// Only marks, or numbers with no pattern to compare them with.
    fn says_nothing(&self, clause: &Clause) -> bool {
        let has_telling_numbers = clause.has(Kind::Number) && !self.wordings.patterns.is_empty();
        let has_letters = clause.has(Kind::Word) || clause.has(Kind::Name);
        clause.link.is_none() && !has_letters && !has_telling_numbers
    }

    /// `## Move disk 3` and `Move disk 3:` head a move, and are not one cut short.
    fn may_be_broken(&self, clause: &Clause) -> bool {
        let moves_are_headings =
            self.wordings.patterns.iter().any(|pattern| pattern.shape[0] == "#");
        clause.heading() != Some(Heading::Sure) || moves_are_headings
    }

    fn move_in_other_words(&self, clause: &Clause) -> Option<ParsedMove> {
        let named = prose::named_move(clause);
        if named.is_some() || clause.link.is_some() {
            return named;
        }
        let patterns = self.wordings.patterns.iter();
        patterns
            .filter(|pattern| !may_end_by_chance(clause, pattern))
            .find_map(|pattern| pattern.near_fit(clause))
    }
}

/// `version 1 3` ends in a bare pair by chance, but `n = 1 3` has one after a prompt.
fn may_end_by_chance(clause: &Clause, pattern: &Pattern) -> bool {
    let lead = &clause.tokens[..clause.tokens.len().saturating_sub(pattern.shape.len())];
    pattern.is_bare() && !prompts::is_marked(lead)
}

/// A piece of a long line may end inside a move, so its last two clauses are left for the next
/// piece. Returns the length of what is read now.
fn leave_unfinished_end(clauses: &mut Vec<Clause>, cursor: Cursor) -> usize {
    let line_goes_on = !cursor.line.ends_with('\n') && cursor.line.len() < cursor.rest.len();
    if !line_goes_on || clauses.len() <= 2 {
        return cursor.line.len();
    }
    let left = clauses.split_off(clauses.len() - 2);
    left[0].tokens[0].start
}

/// `CB` before a link is no rod.
fn first_rod_runs_on(clause: &Clause) -> bool {
    let Some(link) = clause.link else { return false };
    let [.., before, rod] = &clause.tokens[..=link.first()] else { return false };
    before.kind == Kind::Name && rod.kind == Kind::Name && before.end() == rod.start
}

/// `CB` at the end of a line is no rod.
fn last_rod_runs_on(clause: &Clause) -> bool {
    let ([next] | [next, _]) = clause.after else {
        return false;
    };
    next.is_value() && clause.tokens.last().is_some_and(|rod| rod.end() == next.start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{SOLUTION, clause, judged, list, summary, three, worded};

    #[test]
    fn a_rod_with_more_glued_to_it_runs_on() {
        assert!(last_rod_runs_on(&clause("A -> CB")));
        assert!(!last_rod_runs_on(&clause("A -> C 2")));
        assert!(first_rod_runs_on(&clause("CB -> A")));
        assert!(!first_rod_runs_on(&clause("T1 -> T3")));
    }

    #[test]
    fn a_heading_is_no_move_cut_short() {
        let with =
            |line| summary(&worded(&format!("{SOLUTION} |{line}|"), "Go from {from} to {to}"));
        assert_eq!(
            ["## Disk 3 from A", "Disk 3 from A"].map(with),
            ["optimal", "unreadable on line 8"]
        );
    }

    #[test]
    fn a_bare_pair_is_a_move_after_a_mark_but_not_after_a_word() {
        let pairs = "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n";
        let with = |line| summary(&format!("{pairs}{line}"));
        assert_eq!(["version 3 1", "=> so: 3 1"].map(with), ["optimal", "unfinished"]);
    }

    #[test]
    fn marks_and_lone_numbers_say_nothing() {
        let sentences = Sentences::new(three());
        assert!(sentences.says_nothing(&clause("*** 7 ***")));
        assert!(!sentences.says_nothing(&clause("1 -> 3")));
    }

    #[test]
    fn moves_that_a_sentence_quotes_are_no_list() {
        let text = list(SOLUTION) + "It opens with A -> C, A -> B.";
        assert_eq!(judged(&text).details.length, 7);
    }

    #[test]
    fn the_end_of_a_call_is_no_broken_move() {
        let text = format!("go(3, from A, to C, via B)\n{}", list(SOLUTION).replace(" ->", ""));
        assert_eq!(summary(&text), "optimal");
    }

    #[test]
    fn the_first_move_may_follow_any_prompt_but_no_word_of_a_title() {
        assert_eq!(summary(&format!("Taille : {}", list(SOLUTION))), "optimal");
        assert_eq!(summary(&format!("Goal: {}", list(SOLUTION))), "unreadable on line 1");
    }

    #[test]
    fn a_heading_for_the_answer_is_no_broken_move() {
        assert_eq!(
            summary(&worded(&format!("{SOLUTION} |Final answer| CB"), "{from} {to}")),
            "illegal on line 9"
        );
    }
}
