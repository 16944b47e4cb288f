//! What goes into the reader.

use std::num::NonZeroUsize;

use crate::notation::{Labels, Template};
use crate::puzzle::Puzzle;
use crate::solver::Solver;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub solver: &'a Solver,
    pub labels: &'a Labels,
    /// Whether `--rods` was given. Advice never suggests an option that was.
    pub has_rods: bool,
    /// Whether the command has `--any-rod`. Advice never suggests an option that it lacks.
    pub takes_any_rod: bool,
    pub template: Option<&'a Template>,
    /// Which of the file's lists to judge, if the reader is not to choose.
    pub list: Option<NonZeroUsize>,
    /// How many moves to keep for a replay.
    pub keep: usize,
}

impl<'a> Options<'a> {
    /// The user's labels and template, in which nothing is a tag or an escape.
    pub fn own_words(&self) -> String {
        let mut words: String = self.labels.iter().collect();
        words.extend(self.template.map(ToString::to_string));
        words
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        &self.solver.puzzle
    }
}
