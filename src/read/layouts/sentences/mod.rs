//! Lines that fit an inferred pattern. Those that don't are positions, prose or broken moves.

mod broken;

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::read::inference::{Clause, Kind, Pattern, Token, clauses, infer, pattern_of, tokens};
use crate::read::item::{Form, Found, Gap, Item, Look, Memo, ParsedMove, Words};
use crate::read::options::Options;
use crate::read::text::{Cursor, WINDOW_BYTES, first_line};
use crate::read::vocabulary::{is_comment_word, is_disk};
use crate::read::{positions, prose};

/// Each line may be tried against them all, so the oldest are forgotten.
const MAX_PATTERNS: usize = 16;
/// A little less than the window, so that no line of a sample is cut off by its end.
const SAMPLE_BYTES: usize = WINDOW_BYTES * 7 / 8;
/// Samples overlap, so that a list that begins at the end of one is seen at length.
const BYTES_BETWEEN_SAMPLES: usize = SAMPLE_BYTES * 7 / 8;

pub struct Sentences<'a> {
    options: Options<'a>,
    /// The newest first.
    patterns: Vec<Pattern>,
    /// A clause that fits no pattern, from this offset on, calls for a new sample.
    next_sample: usize,
    has_moves: bool,
    has_positions: bool,
}

impl<'a> Sentences<'a> {
    pub fn new(options: Options<'a>) -> Sentences<'a> {
        // With a template nothing is inferred, and its patterns are for the lines that it missed.
        let mut patterns = Vec::new();
        if let Some(template) = options.template {
            let digits = "1,2,3".parse().expect("these are labels");
            for labels in [options.labels, &digits] {
                patterns.extend(pattern_of(&template.example(labels), options));
            }
        }
        Sentences { options, patterns, next_sample: 0, has_moves: false, has_positions: false }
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
        if self.is_due_a_sample(cursor) && !clauses.iter().all(|clause| self.fits(clause)) {
            has_learned = self.sample(cursor);
        }

        let starts_oddly = clauses.first().is_some_and(|first| !self.fits(first));
        let position = if starts_oddly { self.position(cursor) } else { None };
        let mut found = position.unwrap_or_else(|| {
            let items = self.items(cursor.line, &tokens, &clauses);
            let memo = self.memo(cursor.line, &items);
            Found { items, length, memo }
        });
        self.has_moves |= found.items.iter().any(|item| item.parsed().is_some());
        if has_learned {
            found.memo = Memo::ForgetAll;
        }
        found
    }

    fn items(&self, line: &str, tokens: &[Token], clauses: &[Clause]) -> Vec<Item> {
        let is_a_sentence = self.quotes_several_moves(clauses);
        let speaks_of_tower = clauses.iter().any(Clause::speaks_of_tower);
        // The `via B` that ends such a line is no move cut short.
        let clauses = clauses
            .iter()
            .filter(|clause| !speaks_of_tower || clause.link.is_some() || self.fits(clause));
        let mut items = Vec::from_iter(clauses.filter_map(|clause| self.item(clause)));
        for item in &mut items {
            if let Item::Move(parsed) = item
                && (is_a_sentence || (speaks_of_tower && parsed.form == Form::Prose))
            {
                parsed.form = Form::Prose;
                parsed.look = Look::Commentary;
            }
        }
        if !items.is_empty() {
            return items;
        }
        if self.has_moves
            && broken::is_stray_digit(line, &self.patterns, self.options.solver.fewest())
        {
            items.push(Item::BrokenMove);
        }
        items.push(if line.trim().is_empty() {
            Item::Gap(Gap::Blank)
        } else if positions::looks_like_rods(line, self.options) {
            Item::BrokenPosition
        } else if speaks_of_tower {
            Item::Gap(Gap::Tower(words(tokens)))
        } else {
            Item::Gap(Gap::Text(words(tokens)))
        });
        items
    }

    /// A line reads the same again, unless it comes before the first move or may open a list.
    fn memo(&self, line: &str, items: &[Item]) -> Memo {
        let is_open = line.matches(['[', '(']).count() > line.matches([']', ')']).count();
        match items {
            [Item::Move(_)] if self.has_moves => Memo::Remember,
            [Item::Gap(_)] if self.has_moves && !is_open && !line.trim_start().starts_with('{') => {
                Memo::Remember
            }
            _ => Memo::Skip,
        }
    }

    /// `It opens with A -> C, A -> B`
    fn quotes_several_moves(&self, clauses: &[Clause]) -> bool {
        let Some(first @ Clause { link: Some(link), .. }) = clauses.first() else {
            return false;
        };
        let lead = &first.line[..first.tokens[link.from].start];
        first.links_in_line > 1
            && !self.fits(first)
            && !self.fits_after_prompt(first)
            && prose::quotes_moves(lead)
    }

    fn is_due_a_sample(&self, cursor: Cursor) -> bool {
        self.options.template.is_none() && cursor.offset >= self.next_sample
    }

    /// Learns the patterns of the lines ahead, and says whether any is new.
    fn sample(&mut self, cursor: Cursor) -> bool {
        let mut lines = Vec::new();
        let mut sampled = 0;
        let mut is_only_list = !self.has_moves;
        while sampled < SAMPLE_BYTES.min(cursor.rest.len()) {
            let rest = &cursor.rest[sampled..];
            if let Some((_, length)) = positions::at_start(rest, self.options) {
                is_only_list = false;
                sampled += length;
            } else {
                let line = first_line(rest);
                lines.push(line);
                sampled += line.len();
            }
        }
        let mut patterns = infer(&lines, self.options, is_only_list);
        patterns.retain(|new| {
            !self.patterns.iter().any(|old| old.shape == new.shape && old.disk == new.disk)
        });
        let has_learned = !patterns.is_empty();
        patterns.append(&mut self.patterns);
        patterns.truncate(MAX_PATTERNS);
        self.patterns = patterns;
        self.next_sample = cursor.offset + BYTES_BETWEEN_SAMPLES;
        has_learned
    }

    fn fit(&self, clause: &Clause) -> Option<ParsedMove> {
        self.patterns.iter().find_map(|pattern| pattern.fit(clause))
    }

    fn fits(&self, clause: &Clause) -> bool {
        self.fit(clause).is_some()
    }

    fn fits_after_prompt(&self, clause: &Clause) -> bool {
        self.prompt_in(clause).is_some()
    }

    fn prompt_in<'c>(&self, clause: &Clause<'c>) -> Option<Clause<'c>> {
        self.patterns.iter().find_map(|pattern| pattern.prompt_in(clause))
    }

    /// A move or a broken move, unless the clause is neither.
    fn item(&self, clause: &Clause) -> Option<Item> {
        if clause.names_a_disk_as_a_place() {
            return Some(Item::BrokenMove);
        }
        if let Some(parsed) = self.fit(clause) {
            if last_rod_runs_on(clause) {
                return Some(Item::BrokenMove);
            }
            return Some(Item::Move(ParsedMove { look: look_in_a_wording(clause), ..parsed }));
        }
        if self.is_never_a_move(clause) {
            return None;
        }
        let may_be_broken = !self.announces(clause);
        let against_a_pattern = |test: fn(&Clause, &Pattern) -> bool| {
            self.patterns.iter().any(|pattern| test(clause, pattern))
        };
        if (may_be_broken && against_a_pattern(broken::has_bad_field))
            || (clause.link.is_some() && clause.has_placeholder())
            || first_rod_runs_on(clause)
        {
            return Some(Item::BrokenMove);
        }
        if let Some(parsed) = self.move_in_other_words(clause) {
            return Some(Item::Move(ParsedMove {
                look: self.look_in_other_words(clause),
                ..parsed
            }));
        }
        let looks_broken = against_a_pattern(broken::begins_like)
            || against_a_pattern(broken::is_garbled)
            || broken::is_half_a_move(clause);
        if may_be_broken && looks_broken { Some(Item::BrokenMove) } else { None }
    }

    /// A tower, code, a call or a title. `Goal: A -> C` may be a prompt and a move, so it is kept.
    fn is_never_a_move(&self, clause: &Clause) -> bool {
        self.says_nothing(clause)
            || clause.speaks_of_tower()
            || clause.is_code()
            || clause.is_call()
            || (clause.is_title() && !self.fits_after_prompt(clause))
    }

    /// `Taille : A -> C`, but not `Goal: A -> C` or `We will move disk 3 from A to C`.
    fn is_the_first_move(&self, clause: &Clause) -> bool {
        if self.has_moves {
            return false;
        }
        self.prompt_in(clause)
            .is_some_and(|prompt| !prompt.has_title_word() && !prompt.has_word(is_comment_word))
    }

    fn look_in_other_words(&self, clause: &Clause) -> Look {
        if self.is_the_first_move(clause) {
            return Look::Move;
        }
        if clause.is_title() || clause.is_surely_a_heading() {
            return Look::Commentary;
        }
        // With no disk, `From A to C` before the first move or in bold is about the whole tower.
        let is_set_off = (!self.has_moves && !clause.is_terse()) || clause.is_heading();
        let may_be_a_title = is_set_off && clause.links_in_line == 1 && !clause.has_word(is_disk);
        if may_be_a_title || clause.is_commentary() {
            Look::Commentary
        } else if clause.is_heading() {
            Look::Heading
        } else if clause.link.is_some() && !clause.is_terse() && !clause.has_word(is_disk) {
            Look::Vague
        } else {
            Look::Move
        }
    }

    /// Only marks, or numbers with no pattern to compare them with.
    fn says_nothing(&self, clause: &Clause) -> bool {
        let has_telling_numbers = clause.has(Kind::Number) && !self.patterns.is_empty();
        let has_letters = clause.has(Kind::Word) || clause.has(Kind::Name);
        clause.link.is_none() && !has_letters && !has_telling_numbers
    }

    /// `## Move disk 3` and `Move disk 3:` announce a move, and are not one cut short.
    fn announces(&self, clause: &Clause) -> bool {
        let moves_are_headings = self.patterns.iter().any(|pattern| pattern.shape[0] == "#");
        (clause.word(0) == "#" && !moves_are_headings) || clause.ends_in_colon()
    }

    fn move_in_other_words(&self, clause: &Clause) -> Option<ParsedMove> {
        let named = prose::named_move(clause);
        if named.is_some() || clause.link.is_some() {
            return named;
        }
        self.patterns.iter().find_map(|pattern| pattern.near_fit(clause))
    }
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

fn look_in_a_wording(clause: &Clause) -> Look {
    if clause.runs_into_words() {
        Look::Commentary
    } else if clause.is_heading() {
        Look::Heading
    } else {
        Look::Move
    }
}

fn words(tokens: &[Token]) -> Words {
    let mut hasher = FxHasher::default();
    for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
        token.word.hash(&mut hasher);
    }
    Words(hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{SOLUTION, clause, judged, list, summary, three};

    #[test]
    fn a_rod_with_more_glued_to_it_runs_on() {
        assert!(last_rod_runs_on(&clause("A -> CB")));
        assert!(!last_rod_runs_on(&clause("A -> C 2")));
        assert!(first_rod_runs_on(&clause("CB -> A")));
        assert!(!first_rod_runs_on(&clause("T1 -> T3")));
    }

    #[test]
    fn a_heading_is_marked_or_ends_in_a_colon() {
        let sentences = Sentences::new(three());
        assert!(sentences.announces(&clause("## Move disk 3")));
        assert!(sentences.announces(&clause("Move disk 3:")));
        assert!(!sentences.announces(&clause("Move disk 3")));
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
}
