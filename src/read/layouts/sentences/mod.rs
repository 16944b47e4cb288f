//! Lines that fit an inferred pattern. Those that don't are positions, prose or broken moves.

mod broken;

use crate::read::inference::{Clause, Kind, Pattern, clauses, infer, pattern_of, tokens};
use crate::read::item::{Form, Found, Item, ParsedMove};
use crate::read::options::Options;
use crate::read::text::{Cursor, WINDOW_BYTES, first_line};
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
        Sentences { options, patterns, next_sample: 0, has_moves: false }
    }

    pub fn read(&mut self, cursor: Cursor) -> Found {
        let tokens = tokens(cursor.line, self.options.labels);
        let mut clauses = clauses(cursor.line, &tokens);
        let length = leave_unfinished_end(&mut clauses, cursor);
        if self.is_due_a_sample(cursor) && !clauses.iter().all(|clause| self.fits(clause)) {
            self.sample(cursor);
        }

        let odd_start = clauses.first().filter(|first| !self.fits(first));
        if odd_start.is_some()
            && let Some((stacks, length)) = positions::at_start(cursor.rest, self.options)
        {
            return Found::one(Item::Position(stacks), length);
        }
        let mut items = Vec::from_iter(clauses.iter().filter_map(|clause| self.item(clause)));
        for item in &mut items {
            if let Item::Move(parsed) = item {
                self.has_moves = true;
                if odd_start.is_some_and(is_about_the_list) {
                    parsed.form = Form::Prose;
                }
            }
        }
        if items.is_empty() {
            items = self.items_of_no_move(cursor.line);
        }
        Found { items, length }
    }

    fn is_due_a_sample(&self, cursor: Cursor) -> bool {
        self.options.template.is_none() && cursor.offset >= self.next_sample
    }

    /// Learns the patterns of the lines ahead.
    fn sample(&mut self, cursor: Cursor) {
        let mut lines = Vec::new();
        let mut sampled = 0;
        while sampled < SAMPLE_BYTES.min(cursor.rest.len()) {
            let rest = &cursor.rest[sampled..];
            if let Some((_, length)) = positions::at_start(rest, self.options) {
                sampled += length;
            } else {
                let line = first_line(rest);
                lines.push(line);
                sampled += line.len();
            }
        }
        let mut patterns = infer(&lines, self.options, !self.has_moves);
        patterns.retain(|new| {
            !self.patterns.iter().any(|old| old.shape == new.shape && old.disk == new.disk)
        });
        patterns.append(&mut self.patterns);
        patterns.truncate(MAX_PATTERNS);
        self.patterns = patterns;
        self.next_sample = cursor.offset + BYTES_BETWEEN_SAMPLES;
    }

    fn fit(&self, clause: &Clause) -> Option<ParsedMove> {
        self.patterns.iter().find_map(|pattern| pattern.fit(clause))
    }

    fn fits(&self, clause: &Clause) -> bool {
        self.fit(clause).is_some()
    }

    /// A move or a broken move, unless the clause is neither.
    fn item(&self, clause: &Clause) -> Option<Item> {
        if let Some(parsed) = self.fit(clause) {
            return Some(if last_rod_runs_on(clause) {
                Item::BrokenMove
            } else {
                Item::Move(parsed)
            });
        }
        if self.says_nothing(clause) || clause.speaks_of_tower() || clause.is_code() {
            return None;
        }
        let may_be_broken = !self.is_heading(clause);
        let against_a_pattern = |test: fn(&Clause, &Pattern) -> bool| {
            self.patterns.iter().any(|pattern| test(clause, pattern))
        };
        if (may_be_broken && against_a_pattern(broken::has_bad_field))
            || (clause.link.is_some() && clause.has_placeholder())
        {
            return Some(Item::BrokenMove);
        }
        if let Some(parsed) = self.move_in_other_words(clause) {
            return Some(Item::Move(parsed));
        }
        let looks_broken = against_a_pattern(broken::begins_like)
            || against_a_pattern(broken::is_garbled)
            || broken::is_half_a_move(clause);
        if may_be_broken && looks_broken { Some(Item::BrokenMove) } else { None }
    }

    /// Only marks, or numbers with no pattern to compare them with.
    fn says_nothing(&self, clause: &Clause) -> bool {
        let has_telling_numbers = clause.has(Kind::Number) && !self.patterns.is_empty();
        let has_letters = clause.has(Kind::Word) || clause.has(Kind::Name);
        clause.link.is_none() && !has_letters && !has_telling_numbers
    }

    /// `## Move disk 3` and `Move disk 3:` announce a move, and are not one cut short.
    fn is_heading(&self, clause: &Clause) -> bool {
        let moves_are_headings = self.patterns.iter().any(|pattern| pattern.shape[0] == "#");
        (clause.word(0) == "#" && !moves_are_headings) || clause.line.trim_end().ends_with(':')
    }

    fn move_in_other_words(&self, clause: &Clause) -> Option<ParsedMove> {
        let named = prose::named_move(clause);
        if named.is_some() || clause.link.is_some() {
            return named;
        }
        self.patterns.iter().find_map(|pattern| pattern.near_fit(clause))
    }

    fn items_of_no_move(&self, line: &str) -> Vec<Item> {
        let mut items = Vec::new();
        if self.has_moves
            && broken::is_stray_digit(line, &self.patterns, self.options.solver.fewest())
        {
            items.push(Item::BrokenMove);
        }
        let is_rods = positions::looks_like_rods(line, self.options);
        items.push(if is_rods { Item::BrokenPosition } else { Item::Gap });
        items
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

/// `CB` at the end of a line is no rod.
fn last_rod_runs_on(clause: &Clause) -> bool {
    let ([next] | [next, _]) = clause.after else {
        return false;
    };
    next.is_value() && clause.tokens.last().is_some_and(|rod| rod.end() == next.start)
}

/// `It opens with A -> C`
fn is_about_the_list(first: &Clause) -> bool {
    first.link.is_some_and(|link| prose::quotes_moves(&first.line[..first.tokens[link.from].start]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{clause, three};

    #[test]
    fn a_rod_with_more_glued_to_it_runs_on() {
        assert!(last_rod_runs_on(&clause("A -> CB")));
        assert!(!last_rod_runs_on(&clause("A -> C 2")));
    }

    #[test]
    fn a_heading_is_marked_or_ends_in_a_colon() {
        let sentences = Sentences::new(three());
        assert!(sentences.is_heading(&clause("## Move disk 3")));
        assert!(sentences.is_heading(&clause("Move disk 3:")));
        assert!(!sentences.is_heading(&clause("Move disk 3")));
    }

    #[test]
    fn marks_and_lone_numbers_say_nothing() {
        let sentences = Sentences::new(three());
        assert!(sentences.says_nothing(&clause("*** 7 ***")));
        assert!(!sentences.says_nothing(&clause("1 -> 3")));
    }
}
