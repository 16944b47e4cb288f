//! Lines that fit an inferred pattern. Those that don't are positions, prose or broken moves.

mod broken;
pub mod gaps;
mod look;
mod wordings;

use crate::read::inference::prompts::{self, Place};
use crate::read::inference::{
    Clause, Kind, MAX_LINKS_IN_A_REMARK, Markup, Pattern, Token, announces_the_answer, clauses,
    is_code, tokens, words,
};
use crate::read::item::{Form, Found, Gap, Item, Look, Memo, ParsedMove};
use crate::read::options::Options;
use crate::read::text::{Cursor, leaves_a_bracket_open};
use crate::read::{positions, prose};
use wordings::Wordings;

/// What one clause is, by its look. Only the first two give an item.
#[derive(Debug, PartialEq)]
enum Meaning {
    Move(ParsedMove),
    BrokenMove,
    /// `pass 3, height 1, A, C`, above each move
    Filler,
    /// `2 disks from A to B`
    Tower,
    /// `solve(2, A, B, C)`
    Call,
    /// `Hanoi from A to C`
    Title,
    OtherText,
}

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
        let items = gaps::heading(prompt, &tokens, Gap::Prompt, self.options);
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

    /// A move with an affix is read without it, and is then a move in a second wording.
    fn move_with_an_affix(&self, line: &str, whole: &[Token]) -> Option<Item> {
        let (bare, ends) = self.wordings.affixes.cut(line, whole)?;
        let rest = tokens(&bare, self.options.labels);
        let [mut item] = self.moves(&rest, &clauses(&bare, &rest)).try_into().ok()?;
        if let Item::Move(parsed) = &mut item
            && let Form::Sentence(template) | Form::Unlinked(template) = &mut parsed.form
        {
            *template = template.between(ends).into();
            if parsed.disk.is_none() && parsed.other_number.is_none() {
                // A program may name the same wrong disk on every line.
                parsed.other_number =
                    tokens(&ends.concat(), self.options.labels).iter().find_map(Token::number);
            }
        }
        Some(item)
    }

    fn items(&self, line: &str, tokens: &[Token], clauses: &[Clause]) -> Vec<Item> {
        if let Some(item) = self.move_with_an_affix(line, tokens) {
            return vec![item];
        }
        let mut items = if is_code(tokens) { Vec::new() } else { self.moves(tokens, clauses) };
        if items == [Item::BrokenMove] && announces_the_answer(line, tokens) {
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
        items.extend(gaps::items(line, tokens, self.options));
        items
    }

    /// A line's moves, remarks and broken moves.
    fn moves(&self, tokens: &[Token], clauses: &[Clause]) -> Vec<Item> {
        let is_about_moves = self.is_about_moves(clauses);
        let speaks_of_tower = clauses.iter().any(Clause::speaks_of_tower);
        let mut items = Vec::new();
        for clause in clauses {
            match self.meaning(clause, speaks_of_tower) {
                Meaning::Move(parsed) => {
                    let is_prose = parsed.form == Form::Prose;
                    let is_about_a_tower = speaks_of_tower && is_prose;
                    if is_about_moves || is_about_a_tower || self.is_a_remark(clause, &parsed) {
                        items.push(Item::Remark(
                            parsed,
                            words(tokens, self.options.puzzle().disks()),
                        ));
                    } else if self.options.template.is_some() {
                        // The template has had its lines already, and no other is ever played.
                        items.push(Item::BrokenMove);
                    } else {
                        items.push(Item::Move(parsed));
                    }
                }
                // The rest of `A -> C means that the top of A goes on C` is no move cut short.
                Meaning::BrokenMove if is_about_moves && clause.link.is_none() => {}
                Meaning::BrokenMove => items.push(Item::BrokenMove),
                Meaning::Filler | Meaning::Tower | Meaning::Call | Meaning::Title => {}
                Meaning::OtherText => {}
            }
        }
        items
    }

    fn is_a_remark(&self, clause: &Clause, parsed: &ParsedMove) -> bool {
        let wordings = &self.wordings;
        if parsed.form == Form::Prose {
            return look::is_a_remark(clause, self.place, wordings)
                || look::sums_up(clause, parsed, self.options);
        }
        if parsed.look == Look::Annotated && look::sums_up(clause, parsed, self.options) {
            return true;
        }
        let is_its_own = |pattern: &&Pattern| pattern.form == parsed.form;
        let pattern = wordings.patterns.iter().find(is_its_own);
        pattern.is_some_and(|pattern| look::is_a_remark_in(pattern, clause, wordings))
    }

    /// A line reads the same again, unless it may open a list or be a piece of a position.
    fn memo(&self, line: &str, items: &[Item]) -> Memo {
        let may_open_a_list = leaves_a_bracket_open(line) || line.trim_start().starts_with('{');
        let is_among_positions = self.has_positions && self.place == Place::BeforeAnyMove;
        match items {
            [Item::Move(_)] => Memo::Remember,
            [Item::Gap(_) | Item::Remark(..)] if !may_open_a_list && !is_among_positions => {
                Memo::Remember
            }
            _ => Memo::Skip,
        }
    }

    /// `Note that A -> C ...`, in no wording of the file.
    fn is_about_moves(&self, clauses: &[Clause]) -> bool {
        let Some(first @ Clause { link: Some(_), .. }) = clauses.first() else { return false };
        first.links_in_line <= MAX_LINKS_IN_A_REMARK
            && !self.wordings.fits(first)
            && look::is_a_remark(first, self.place, &self.wordings)
    }

    fn meaning(&self, clause: &Clause, line_speaks_of_tower: bool) -> Meaning {
        let wordings = &self.wordings;
        // The `via B` that ends a line about a tower is no move cut short.
        if line_speaks_of_tower && clause.link.is_none() && !wordings.fits(clause) {
            return Meaning::Tower;
        }
        if wordings.filler.as_ref().is_some_and(|filler| filler.fit(clause).is_some()) {
            return Meaning::Filler;
        }
        if clause.names_a_disk_as_a_place() {
            return Meaning::BrokenMove;
        }
        if let Some((parsed, pattern)) = wordings.fit(clause) {
            if last_rod_runs_on(clause) {
                return Meaning::BrokenMove;
            }
            let has_a_note = clause.is_annotated() && !pattern.is_annotated;
            let look = if has_a_note { Look::Annotated } else { Look::Plain };
            return Meaning::Move(ParsedMove { look, ..parsed });
        }
        if wordings.any(clause, broken::leads_a_row_of_moves) {
            return Meaning::BrokenMove;
        }
        if clause.speaks_of_tower() {
            return Meaning::Tower;
        }
        if clause.is_call() {
            return Meaning::Call;
        }
        // `Goal: A -> C` may be a prompt and a move, so it is no sure title.
        if clause.is_title() && !wordings.any(clause, |clause, pattern| pattern.ends(clause)) {
            return Meaning::Title;
        }
        // `## Move disk 3` and `Move disk 3:` head a move, and are not one cut short.
        let may_be_broken = clause.markup() != Some(Markup::Heading);
        if (may_be_broken && wordings.any(clause, broken::has_bad_field))
            || (clause.link.is_some() && clause.has_placeholder())
            || wordings.any(clause, broken::has_lost_its_source)
            || first_rod_runs_on(clause)
        {
            return Meaning::BrokenMove;
        }
        if let Some(parsed) = self.move_in_other_words(clause) {
            return Meaning::Move(parsed);
        }
        let looks_broken = wordings.any(clause, broken::begins_like)
            || wordings.any(clause, broken::is_garbled)
            || broken::is_half_a_move(clause);
        if may_be_broken && looks_broken { Meaning::BrokenMove } else { Meaning::OtherText }
    }

    /// `from 1 to 10`
    fn is_a_range(&self, parsed: &ParsedMove) -> bool {
        let one_too_many = self.options.labels.rods().get() + 1;
        parsed.disk.is_none() && parsed.to.parse().is_ok_and(|to: usize| to > one_too_many)
    }

    fn move_in_other_words(&self, clause: &Clause) -> Option<ParsedMove> {
        let named = prose::named_move(clause);
        if named.is_some() || clause.link.is_some() {
            return named.filter(|parsed| !self.is_a_range(parsed));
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
    use crate::read::testing::{SOLUTION, clause, cursor, list, summary, three, worded};

    #[test]
    fn a_clause_that_is_no_move_is_known_for_what_it_is() {
        let mut sentences = Sentences::new(three());
        sentences.read(cursor(&worded(SOLUTION, "pass {step}, {from}, {to}\n{from} -> {to}")));
        for (line, meaning) in [
            ("C ->", Meaning::BrokenMove),
            ("pass 9, A, C", Meaning::Filler),
            ("2 disks from A to B", Meaning::Tower),
            ("solve(2, A, B, C)", Meaning::Call),
            ("Hanoi from A to C", Meaning::Title),
            ("Bye", Meaning::OtherText),
        ] {
            assert_eq!(sentences.meaning(&clause(line), false), meaning, "{line}");
        }
    }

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
        assert_eq!(["version 3 1", "=> so: 3 1"].map(with), ["optimal", "unreadable on line 8"]);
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
