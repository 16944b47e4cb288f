//! Other people's text to moves.
//!
//! 1. `lines` decodes the bytes, and `lexer` makes `token`s, knowing only a small `vocabulary`.
//! 2. `cut` makes each line one or more `clause`s. Where the text names its fields, in a
//!    `table`, in `brackets` or by the user's `pattern`, `fields` writes a standard clause.
//! 3. A `list` holds back its first clauses. `shape` finds the rods and disk among the parts
//!    that vary, `ranking` picks the main shape, and that sets the list's `style`: which
//!    clauses are moves, which are `spoilt`, and which are neither.
//! 4. A `judge` plays the moves to one `reading` and its rivals, which gives the `outcome`.

mod brackets;
mod clause;
mod cut;
mod fields;
mod judge;
mod lexer;
mod lines;
mod list;
mod outcome;
mod pattern;
mod ranking;
mod reading;
mod shape;
mod spoilt;
mod style;
mod table;
mod token;
mod vocabulary;

use std::io::Read;

use anyhow::Result;

use crate::notation::{Labels, Template};
use crate::puzzle::Puzzle;
use crate::solver::{Referee, Verdict};
use brackets::Brackets;
use clause::Place;
use lexer::Lexer;
use list::{Kind, List};
use pattern::Pattern;
use table::Table;

pub use outcome::{Outcome, Quote, Unreadable};

pub struct Reader {
    puzzle: Puzzle,
    lexer: Lexer,
    pattern: Option<Pattern>,
}

impl Reader {
    pub fn new(puzzle: Puzzle, labels: &Labels, template: Option<&Template>) -> Result<Reader> {
        let pattern = template.map(|template| Pattern::new(template, labels)).transpose()?;
        Ok(Reader { puzzle, lexer: Lexer::new(labels), pattern })
    }

    pub fn judge(&self, input: impl Read) -> Outcome {
        let mut loose = List::new(Kind::Loose, self.puzzle, &self.lexer);
        let mut brackets = Brackets::new(self.puzzle, &self.lexer);
        let mut table = Table::default();
        let mut recent = Vec::new();
        let mut filled_lines: u64 = 0;
        let read = lines::for_each(input, |line: Place| {
            filled_lines += 1;
            if !brackets.is_open() && recent.is_empty() && loose.recall(line) {
                return Ok(());
            }
            if let Some(pattern) = &self.pattern {
                pattern.read(line, &mut recent, &self.lexer, &mut loose);
            } else if !brackets.read(line, &mut loose)?
                && !table.read(line, &self.lexer, &mut loose)
            {
                cut::clauses(line, &self.lexer, |clause| loose.read(clause));
            }
            Ok(())
        });
        let found = read.map(|()| choose(brackets.last_list(), loose.finish()));
        let mut outcome = match found {
            Ok(Some(outcome)) => outcome,
            Ok(None) => self.without_moves(),
            Err(unreadable) => self.gave_up(unreadable),
        };
        outcome.passed_over = filled_lines.saturating_sub(outcome.lines_read);
        outcome
    }

    pub fn gave_up(&self, unreadable: Unreadable) -> Outcome {
        Outcome { unreadable: Some(unreadable), ..Outcome::new(Referee::new(self.puzzle)) }
    }

    fn without_moves(&self) -> Outcome {
        let outcome = Outcome::new(Referee::new(self.puzzle));
        let why = match self.pattern {
            _ if outcome.referee.verdict() == Verdict::Optimal => return outcome,
            Some(_) => "no moves were found, as no line fits --template and names the rods",
            None => {
                "no moves were found; if there are some, name their rods with --rods \
                     or give their wording with --template"
            }
        };
        self.gave_up(Unreadable { at: None, why: why.into() })
    }
}

/// The last bracketed list is the answer, unless a whole other solution follows it.
fn choose(bracketed: Option<Outcome>, loose: Option<Outcome>) -> Option<Outcome> {
    let Some(mut list) = bracketed else { return loose };
    if let Some(other) = &loose
        && other.last_line >= list.last_line
        && other.is_complete()
    {
        let rival = "the moves outside the brackets are the answer";
        list.doubt(other, None, rival, "give their wording with --template");
    }
    Some(list)
}

#[cfg(test)]
mod tests;
