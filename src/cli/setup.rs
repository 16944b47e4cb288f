//! The puzzle's arguments, checked against each other.

use anyhow::{Context, Result, bail};

use super::PuzzleArgs;
use crate::notation::quote::quoted;
use crate::notation::{Labels, position};
use crate::puzzle::{Position, Puzzle, Rod};

pub struct Setup {
    pub puzzle: Puzzle,
    pub labels: Labels,
}

impl PuzzleArgs {
    pub fn resolve(self) -> Result<Setup> {
        let count = self.disks.context("give the number of disks")?;
        let labels = self.rods;
        let place = |option: &str, given: &Option<String>, default: Rod| match given {
            None => Ok(Position::tower(count, default)),
            Some(text) if text.contains('/') => position::parse(text, count)
                .with_context(|| format!("invalid position {} for {option}", quoted(text))),
            Some(text) => labels
                .find(text)
                .map(|rod| Position::tower(count, rod))
                .with_context(|| format!("invalid rod for {option}")),
        };
        let puzzle = Puzzle {
            start: place("--from", &self.from, Rod::Left)?,
            goal: place("--to", &self.to, Rod::Right)?,
        };

        // Printing nothing would be right, but is surely not what was meant.
        let names = |text: &str, rod| labels.find(text).ok() == Some(rod);
        match (&self.from, &self.to) {
            (Some(from), None) if names(from, Rod::Right) => bail!(
                "--from {} is also the default goal: say where the disks should go with --to",
                quoted(from)
            ),
            (None, Some(to)) if names(to, Rod::Left) => bail!(
                "--to {} is also the default start: say where the disks begin with --from",
                quoted(to)
            ),
            _ => Ok(Setup { puzzle, labels }),
        }
    }
}
