//! The patterns and prompts that a file has shown so far, learned from a sample of its lines.

use crate::read::inference::prompts::{Place, Prompts};
use crate::read::inference::{Affixes, Clause, Pattern, Tells, infer, pattern_of, tokens};
use crate::read::item::ParsedMove;
use crate::read::options::Options;
use crate::read::positions;
use crate::read::text::{Cursor, WINDOW_BYTES, first_line};

/// Each line may be tried against them all, so the oldest are forgotten.
const MAX_PATTERNS: usize = 16;
/// A little less than the window, so that no line of a sample is cut off by its end.
const SAMPLE_BYTES: usize = WINDOW_BYTES * 7 / 8;
/// Samples overlap, so that a list that begins at the end of one is seen at length.
const BYTES_BETWEEN_SAMPLES: usize = SAMPLE_BYTES * 7 / 8;

pub struct Wordings<'a> {
    options: Options<'a>,
    /// The newest first.
    pub patterns: Vec<Pattern>,
    pub filler: Option<Pattern>,
    pub prompts: Prompts,
    pub affixes: Affixes,
    /// The offset from which a new sample may be taken.
    next_sample: usize,
}

impl<'a> Wordings<'a> {
    pub fn new(options: Options<'a>) -> Wordings<'a> {
        // With a template nothing is inferred, and its patterns are for the lines that it missed.
        let mut patterns = Vec::new();
        if let Some(template) = options.template {
            let digits = "1,2,3".parse().expect("these are labels");
            for labels in [options.labels, &digits] {
                patterns.extend(pattern_of(&template.example(labels), options));
            }
        }
        Wordings {
            options,
            patterns,
            filler: None,
            prompts: Prompts::default(),
            affixes: Affixes::default(),
            next_sample: 0,
        }
    }

    pub fn fit(&self, clause: &Clause) -> Option<(ParsedMove, &Pattern)> {
        self.patterns.iter().find_map(|pattern| Some((pattern.fit(clause)?, pattern)))
    }

    pub fn fits(&self, clause: &Clause) -> bool {
        self.fit(clause).is_some()
    }

    /// Whether the clause and some pattern pass the test.
    pub fn any(&self, clause: &Clause, test: fn(&Clause, &Pattern) -> bool) -> bool {
        self.patterns.iter().any(|pattern| test(clause, pattern))
    }

    pub fn are_due_a_sample(&self, cursor: Cursor) -> bool {
        cursor.offset >= self.next_sample
    }

    /// Learns from the lines ahead, and says whether anything is new.
    pub fn sample(&mut self, cursor: Cursor, place: Place) -> bool {
        self.next_sample = cursor.offset + BYTES_BETWEEN_SAMPLES;
        let sample = Sample::of(cursor.rest, self.options);
        let cut = self.affixes.learn(&sample.lines, self.options.labels);
        let lines: Vec<_> = cut.iter().map(String::as_str).collect();
        if self.options.template.is_some() {
            let patterns: Vec<_> = self.template_as_used(&lines).into_iter().collect();
            return self.prompts.learn(&lines, &patterns, place, self.options);
        }

        let mut patterns = self.infer(&sample, &lines, place);
        let has_new_prompts = self.prompts.learn(&lines, &patterns, place, self.options);
        if has_new_prompts {
            // A prompt that comes twice has given a pattern of its own.
            patterns = self.infer(&sample, &lines, place);
        }
        if let Some(at) = patterns.iter().position(|new| new.tells == Tells::Nothing) {
            self.filler = Some(patterns.remove(at));
        }
        patterns.retain(|new| {
            !self.patterns.iter().any(|old| old.shape == new.shape && old.disk == new.disk)
        });
        let has_learned = has_new_prompts || !patterns.is_empty();
        patterns.append(&mut self.patterns);
        patterns.truncate(MAX_PATTERNS);
        self.patterns = patterns;
        has_learned
    }

    /// The pattern of the template's plainest line, with any words after its move, as in `using B`.
    fn template_as_used(&self, lines: &[&str]) -> Option<Pattern> {
        let start_of_its_move = |line: &str| {
            let tokens = tokens(line, self.options.labels);
            let begins = |&at: &usize| self.patterns.iter().any(|one| one.begins(&tokens[at..]));
            Some(tokens[(0..tokens.len()).find(begins)?].start)
        };
        let fitting = lines.iter().filter_map(|line| Some(line.split_at(start_of_its_move(line)?)));
        let (_, the_move) = fitting.min_by_key(|(before, _)| before.trim().len())?;
        pattern_of(the_move, self.options)
    }

    /// The patterns of the sample's lines with their affixes `cut` off.
    fn infer(&self, sample: &Sample, cut: &[&str], place: Place) -> Vec<Pattern> {
        let is_only_list = place == Place::BeforeAnyMove && !sample.has_positions;
        let patterns_of = |lines: &[&str]| {
            let lines: Vec<_> = lines.iter().map(|line| self.prompts.cut_off(line)).collect();
            infer(&lines, self.options, is_only_list)
        };
        let mut patterns = patterns_of(cut);
        if cut != sample.lines {
            // Only the whole lines show whether a wording mostly has a note after it.
            let mut whole = patterns_of(&sample.lines);
            whole.retain(|pattern| patterns.iter().any(|other| other.shape == pattern.shape));
            patterns.splice(..0, whole);
        }
        patterns
    }
}

/// The lines at the start of some text, less those that are positions.
struct Sample<'t> {
    lines: Vec<&'t str>,
    has_positions: bool,
}

impl<'t> Sample<'t> {
    fn of(text: &'t str, options: Options) -> Sample<'t> {
        let mut sample = Sample { lines: Vec::new(), has_positions: false };
        let mut sampled = 0;
        while sampled < SAMPLE_BYTES.min(text.len()) {
            let rest = &text[sampled..];
            if let Some((_, length)) = positions::at_start(rest, options) {
                sample.has_positions = true;
                sampled += length;
            } else {
                // Of a long line only the first piece, since the others may begin inside a move.
                sample.lines.push(first_line(rest));
                sampled += rest.find('\n').map_or(rest.len(), |line_end| line_end + 1);
            }
        }
        sample
    }
}
