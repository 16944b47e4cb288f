//! All other text: moves that fit an inferred template, moves in words of their own, and broken ones.

use super::layout::{Found, Layout, quotes_moves};
use super::positions;
use crate::notation::Wording;
use crate::puzzle::{Disk, Move, Rod};
use crate::read::inference::{
    Clause, Kind, Pattern, clauses, infer, pattern_of, rod_among, tokens,
};
use crate::read::text::{Cursor, WINDOW_BYTES, first_line};
use crate::read::types::{Form, Item, Options, ParsedMove};
use crate::read::vocabulary::is_to;

const MAX_PATTERNS: usize = 16;

pub struct Sentences<'a> {
    options: Options<'a>,
    patterns: Vec<Pattern>,
    /// A clause that fits no pattern, from this offset on, calls for a new sample.
    next_sample: usize,
    has_moves: bool,
}

impl<'a> Sentences<'a> {
    /// With a template nothing is inferred, and its pattern serves only to tell broken moves.
    pub fn new(options: Options<'a>) -> Sentences<'a> {
        let (labels, made) = (
            options.labels.clone(),
            Move { disk: Disk::SMALLEST, from: Rod::FIRST, to: options.labels.rods().last() },
        );
        let example = options
            .template
            .map(|template| Wording { template: template.clone(), labels }.sentence(made));
        let patterns = Vec::from_iter(example.as_ref().and_then(|line| pattern_of(line, options)));
        Sentences {
            options,
            patterns,
            next_sample: example.map_or(0, |_| usize::MAX),
            has_moves: false,
        }
    }

    fn sample(&mut self, cursor: Cursor) {
        let (mut lines, mut rest) = (Vec::new(), cursor.rest);
        while !rest.is_empty() && cursor.rest.len() - rest.len() < WINDOW_BYTES * 3 / 4 {
            let (line, position) = (first_line(rest), positions::at_start(rest, self.options));
            lines.extend(position.is_none().then_some(line));
            rest = &rest[position.map_or(line.len(), |(_, length)| length)..];
        }
        let mut patterns = infer(&lines, self.options, !self.has_moves);
        patterns.retain(|new| {
            !self.patterns.iter().any(|old| old.shape == new.shape && old.disk == new.disk)
        });
        self.patterns.splice(..0, patterns);
        self.patterns.truncate(MAX_PATTERNS);
        self.next_sample = cursor.offset + WINDOW_BYTES / 2;
    }

    /// A whole clause, or all of it after the program's prompt: `How many disks? A -> C`.
    fn fit(&self, clause: &Clause) -> Option<ParsedMove> {
        self.patterns.iter().filter(|_| self.options.template.is_none()).find_map(|pattern| {
            let lead = clause.tokens.len().checked_sub(pattern.shape.len())?;
            let asks =
                (0..lead).any(|at| matches!(clause.word(at), "?" | "enter" | "disks" | "height"));
            let is_prompt = asks && clause.tokens[lead - 1].kind == Kind::Mark;
            pattern.read(clause, 0).filter(|_| lead == 0 || is_prompt)
        })
    }

    /// A move in other words, whose rods are joined as a pattern's are: `Lege 2 von A nach C`.
    fn near_fit(&self, clause: &Clause) -> Option<ParsedMove> {
        self.patterns.iter().find_map(|pattern| {
            let lead = clause.tokens.len().checked_sub(pattern.shape.len());
            let follows_prompt =
                lead.is_some_and(|lead| lead > 0 && ":?>=".contains(clause.word(lead - 1)));
            let whole = pattern.read(clause, 0).filter(|_| follows_prompt || !pattern.is_bare());
            let rods = || {
                pattern.read(clause, pattern.from.min(pattern.to)).filter(|_| !pattern.is_bare())
            };
            whole.or_else(rods).map(|parsed| ParsedMove { form: Form::Prose, ..parsed })
        })
    }

    fn item(&self, clause: &Clause) -> Option<Item> {
        let is_heading = clause.word(0) == "#"
            && self.patterns.iter().all(|pattern| pattern.shape[0] != "#")
            || clause.line.trim_end().ends_with(':');
        let any = |test: fn(&Pattern, &Clause) -> bool| {
            !is_heading && self.patterns.iter().any(|pattern| test(pattern, clause))
        };
        // `C2` and `CB` are no rods.
        let runs_on = matches!(clause.after, [next] | [next, _] if next.is_value() && clause.tokens.last()?.end() == next.start);
        match self.fit(clause) {
            Some(_) if runs_on => Some(Item::Broken),
            Some(parsed) => Some(Item::Move(parsed)),
            None if clause.speaks_of_tower() || clause.is_code() => None,
            None if any(Pattern::has_bad_field)
                || clause.has_placeholder() && clause.link.is_some() =>
            {
                Some(Item::Broken)
            }
            None => {
                let is_broken = || any(Pattern::resembles) || !is_heading && is_half_a_move(clause);
                let parsed = mention(clause)
                    .or_else(|| self.near_fit(clause).filter(|_| clause.link.is_none()));
                parsed.map(Item::Move).or_else(|| is_broken().then_some(Item::Broken))
            }
        }
    }
}

impl Layout for Sentences<'_> {
    fn read(&mut self, cursor: Cursor) -> Option<Found> {
        let tokens = tokens(cursor.line, self.options.labels);
        let (mut clauses, mut length) = (clauses(cursor.line, &tokens), cursor.line.len());
        // A piece of a long line may end inside a move, so its end is left for the next piece.
        if !cursor.line.ends_with('\n') && length < cursor.rest.len() && clauses.len() > 2 {
            length = clauses.drain(clauses.len() - 2..).next()?.tokens[0].start;
        }
        if cursor.offset >= self.next_sample
            && clauses.iter().any(|clause| self.fit(clause).is_none())
        {
            self.sample(cursor);
        }
        let mut items = Vec::from_iter(clauses.iter().filter_map(|clause| self.item(clause)));
        let lead = clauses
            .first()
            .and_then(|first| Some(&cursor.line[..first.tokens[first.link?.0].start]));
        if clauses.first().is_some_and(|first| self.fit(first).is_none())
            && lead.is_some_and(quotes_moves)
        {
            for item in &mut items {
                if let Item::Move(parsed) = item {
                    parsed.form = Form::Prose;
                }
            }
        }
        self.has_moves |= items.iter().any(|item| matches!(item, Item::Move(_)));
        if items.is_empty() {
            // Among `1 3` and `1 2`, a `1` is a move cut short, unless it counts the moves of a list.
            let is_stray = matches!(cursor.line.trim().trim_end_matches(',').parse(), Ok(rod @ 0..=3) if rod != self.options.solver.fewest());
            let is_cut = is_stray && self.has_moves && self.patterns.iter().any(Pattern::is_bare);
            items.extend(is_cut.then_some(Item::Broken));
            // Rods that are no position spoil only a list of positions.
            items.push(positions::like_rods(cursor.line, self.options).unwrap_or(Item::Gap));
        }
        Some(Found { items, length })
    }
}

/// `Then disk 2 goes from peg A to peg B`, or with no source, `Put disk 3 onto C`.
pub fn mention(clause: &Clause) -> Option<ParsedMove> {
    let (tokens, disk) = (clause.tokens, clause.disk());
    let (from, to) = clause.link.map(|(from, to)| (Some(from), to)).or_else(|| {
        let link = (disk? + 1..tokens.len()).take(3).find(|&at| is_to(clause.word(at)))?;
        let to = rod_among(tokens, link + 1..tokens.len(), false)?;
        (tokens[to].text != "a" && tokens.iter().all(|token| token.word != "from"))
            .then_some((None, to))
    })?;
    let is_known = from.into_iter().chain([to]).all(|at| tokens[at].is_value());
    let disk = disk.map(|at| clause.word(at).parse().unwrap_or(i64::MAX));
    let parsed =
        ParsedMove::new(disk, from.map(|at| tokens[at].text), tokens[to].text, Form::Prose);
    (is_known || disk.is_some()).then_some(parsed)
}

/// `Now disk 3 goes from C`, `disk 3: C ->`, `Lfit disk 2 form B too C`.
fn is_half_a_move(clause: &Clause) -> bool {
    match &clause.tokens[clause.disk().map_or(clause.tokens.len(), |disk| disk + 1)..] {
        [.., from, rod] | [.., from, _, rod] if from.word == "from" && rod.is_value() => true,
        [.., rod, to] if rod.is_value() && is_to(&to.word) => true,
        [_, from, link, to] => {
            from.is_value()
                && from.kind == to.kind
                && !matches!(&*link.word, "and" | "or" | "of" | ",")
        }
        _ => false,
    }
}
