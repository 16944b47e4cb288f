//! Lines that fit an inferred template. Those that don't are positions or prose.

use super::layout::{Found, Layout, found, quotes_moves};
use super::{positions, prose};
use crate::read::inference::{Clause, Pattern, clauses, infer, pattern_of, tokens};
use crate::read::text::{Cursor, WINDOW_BYTES, first_line};
use crate::read::types::{Form, Item, Options, ParsedMove};

const MAX_PATTERNS: usize = 16;
const SAMPLE_BYTES: usize = WINDOW_BYTES * 7 / 8;

pub struct Sentences<'a> {
    options: Options<'a>,
    patterns: Vec<Pattern>,
    /// A clause that fits no pattern, from this offset on, calls for a new sample.
    next_sample: usize,
    has_moves: bool,
}

impl<'a> Sentences<'a> {
    /// With a template nothing is inferred, and its patterns are for the lines that it missed.
    pub fn new(options: Options<'a>) -> Sentences<'a> {
        let digits = "1,2,3".parse().expect("these are labels");
        let examples = options
            .template
            .iter()
            .flat_map(|given| [options.labels, &digits].map(|labels| given.example(labels)));
        let patterns = examples.filter_map(|line| pattern_of(&line, options)).collect();
        let next_sample = if options.template.is_some() { usize::MAX } else { 0 };
        Sentences { options, patterns, next_sample, has_moves: false }
    }

    fn sample(&mut self, cursor: Cursor) {
        let (mut lines, mut rest) = (Vec::new(), cursor.rest);
        while !rest.is_empty() && cursor.rest.len() - rest.len() < SAMPLE_BYTES {
            let (line, position) = (first_line(rest), positions::at_start(rest, self.options));
            lines.extend(position.is_none().then_some(line));
            rest = &rest[position.map_or(line.len(), |(_, length)| length)..];
        }
        let mut new = infer(&lines, self.options, !self.has_moves);
        new.retain(|new| {
            self.patterns.iter().all(|old| (&old.shape, old.disk) != (&new.shape, new.disk))
        });
        self.patterns.splice(..0, new);
        self.patterns.truncate(MAX_PATTERNS);
        // Samples overlap, so that a list that begins at the end of one is seen at length.
        self.next_sample = cursor.offset + SAMPLE_BYTES * 7 / 8;
    }

    fn fit(&self, clause: &Clause) -> Option<Item> {
        let parsed = self.patterns.iter().find_map(|pattern| pattern.fit(clause))?;
        // `C2` and `CB` are no rods.
        let runs_on = matches!(clause.after, [next] | [next, _] if next.is_value() && next.start == clause.tokens.last()?.end());
        Some(if runs_on { Item::Broken } else { Item::Move(parsed) })
    }

    /// Among `1 3` and `1 2`, a `1` is a move cut short, unless it is the count of a solution.
    fn is_stray_digit(&self, line: &str) -> bool {
        let digit = line.trim().trim_end_matches(',').parse();
        matches!(digit, Ok(rod @ 0..=3) if rod != self.options.solver.fewest())
            && self.has_moves
            && self.patterns.iter().any(Pattern::is_bare)
    }
}

impl Layout for Sentences<'_> {
    fn read(&mut self, cursor: Cursor) -> Option<Found> {
        let (line, tokens) = (cursor.line, tokens(cursor.line, self.options.labels));
        let (mut clauses, mut length) = (clauses(line, &tokens), line.len());
        // A piece of a long line may end inside a move, so its end is left for the next piece.
        if !line.ends_with('\n') && length < cursor.rest.len() && clauses.len() > 2 {
            length = clauses.drain(clauses.len() - 2..).next()?.tokens[0].start;
        }
        let fits = |this: &Self, clause| this.fit(clause).is_some();
        if cursor.offset >= self.next_sample && !clauses.iter().all(|clause| fits(self, clause)) {
            self.sample(cursor);
        }
        let odd_first = clauses.first().filter(|first| !fits(self, first));
        if let Some((stacks, length)) =
            odd_first.and_then(|_| positions::at_start(cursor.rest, self.options))
        {
            return found(Item::Position(stacks), length);
        }
        let lead = odd_first.and_then(|first| Some(&line[..first.tokens[first.link?.0].start]));
        let item =
            |clause| match self.fit(clause).or_else(|| prose::item(clause, &self.patterns))? {
                Item::Move(parsed) if lead.is_some_and(quotes_moves) => {
                    Some(Item::Move(ParsedMove { form: Form::Prose, ..parsed }))
                }
                item => Some(item),
            };
        let mut items = Vec::from_iter(clauses.iter().filter_map(item));
        self.has_moves |= items.iter().any(|item| matches!(item, Item::Move(_)));
        if items.is_empty() {
            items.extend(self.is_stray_digit(line).then_some(Item::Broken));
            items.push(positions::like_rods(line, self.options).unwrap_or(Item::Gap));
        }
        Some(Found { items, length })
    }
}
