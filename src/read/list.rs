//! A list of clauses. Its first ones are held back to learn its style from, and
//! from then on each is judged as it comes.

use super::Outcome;
use super::clause::{Clause, Kept, Place};
use super::judge::Judge;
use super::lexer::Lexer;
use super::shape::Shape;
use super::style::Style;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Lines of text, with anything between the moves.
    Loose,
    /// The items in a pair of brackets, which must all be moves.
    Strict,
}

pub struct List<'a> {
    kind: Kind,
    puzzle: Puzzle,
    lexer: &'a Lexer,
    sample: Vec<Kept>,
    sampled_tokens: usize,
    judge: Option<Box<Judge>>,
}

impl<'a> List<'a> {
    pub fn new(kind: Kind, puzzle: Puzzle, lexer: &'a Lexer) -> List<'a> {
        List { kind, puzzle, lexer, sample: Vec::new(), sampled_tokens: 0, judge: None }
    }

    fn sample_tokens(&self) -> usize {
        if self.kind == Kind::Loose { 16_000 } else { 1_000 }
    }

    pub fn read(&mut self, clause: Clause) {
        let is_header = self.sample.is_empty() && self.judge.is_none();
        if !clause.tokens.iter().any(|token| token.is_value())
            && (self.kind == Kind::Loose || is_header)
        {
            return;
        }
        if let Some(judge) = &mut self.judge {
            return judge.read(clause);
        }
        self.sample.push(Kept::new(clause));
        self.sampled_tokens += clause.tokens.len() + 1;
        if self.sampled_tokens >= self.sample_tokens() {
            match self.learn() {
                Some(style) if style.main.rows >= 32 || !self.thin_out() => self.begin(style),
                None if !self.thin_out() => (self.sample, self.sampled_tokens) = (Vec::new(), 0),
                _ => {}
            }
        }
    }

    /// Judges a line that has been read before without reading it again, and says whether it could.
    pub fn recall(&mut self, line: Place) -> bool {
        self.judge.as_mut().is_some_and(|judge| judge.recall(line))
    }

    /// The same text may mean another move from here on.
    pub fn forget_lines(&mut self) {
        if let Some(judge) = &mut self.judge {
            judge.forget_lines();
        }
    }

    /// The outcome, unless the list held no moves.
    pub fn finish(mut self) -> Option<Outcome> {
        if self.judge.is_none() {
            self.begin(self.learn()?);
        }
        self.judge.map(|judge| judge.finish())
    }

    fn disks(&self) -> i64 {
        self.puzzle.start.count().get() as i64
    }

    fn learn(&self) -> Option<Style> {
        let style = Style::learn(&self.sample, &self.lexer.families, self.disks())?;
        // Brackets hold all sorts of things, so moves must be most of what they hold.
        (self.kind == Kind::Loose || 2 * style.main.rows >= self.sample.len()).then_some(style)
    }

    /// Makes room after a long preamble, by dropping what has no two rods. Says whether that helped.
    fn thin_out(&mut self) -> bool {
        let has_rods =
            |kept: &Kept| !Shape::all(&[&kept.tokens], &self.lexer.families, 0, None).is_empty();
        let stays: Vec<bool> = self.sample.iter().map(has_rods).collect();
        let staying = self.sample.iter().zip(&stays).filter(|(_, stays)| **stays);
        let left: usize = staying.map(|(kept, _)| kept.tokens.len() + 1).sum();
        let helps = left < self.sample_tokens() / 2;
        if helps {
            let mut stays = stays.into_iter();
            self.sample.retain(|_| stays.next() == Some(true));
            self.sampled_tokens = left;
        }
        helps
    }

    fn begin(&mut self, style: Style) {
        let sample = std::mem::take(&mut self.sample);
        let mut judge = Judge::new(style, self.kind == Kind::Strict, &sample, self.puzzle);
        sample.iter().for_each(|kept| judge.read(kept.clause()));
        self.judge = Some(Box::new(judge));
    }
}
