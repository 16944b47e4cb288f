//! What the reader's unit tests share. They leak a little memory, to be free of lifetimes.

use super::inference::{Clause, Pattern, clauses, infer, tokens};
use super::options::Options;
use super::text::{Cursor, first_line};
use crate::notation::Labels;
use crate::solver::Solver;
use crate::testing::{CLASSIC, usual};

pub fn options(solver: Solver) -> Options<'static> {
    let labels = Box::leak(Labels::letters(solver.puzzle.rods()).into());
    Options { solver: Box::leak(solver.into()), labels, has_rods: false, template: None, keep: 99 }
}

/// The usual puzzle of three disks.
pub fn three() -> Options<'static> {
    options(Solver::new(usual(3, CLASSIC)).unwrap())
}

pub fn clauses_of(line: &'static str) -> Vec<Clause<'static>> {
    clauses(line, tokens(line, three().labels).leak())
}

/// The first clause of a line.
pub fn clause(line: &'static str) -> Clause<'static> {
    clauses_of(line)[0]
}

/// The best pattern for these lines.
pub fn pattern(lines: &[&str]) -> Pattern {
    infer(lines, three(), true).remove(0)
}

/// At the start of the text.
pub fn cursor(text: &str) -> Cursor<'_> {
    Cursor { line: first_line(text), rest: text, number: 1, offset: 0 }
}
