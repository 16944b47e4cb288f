//! `hanoi scramble`: random positions, for worksheets.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::Result;

use crate::cli::ScrambleArgs;
use crate::notation::position;
use crate::output::Output;
use crate::solver::scramble::{self, Random};

pub fn run(args: ScrambleArgs, out: &mut Output) -> Result<()> {
    let (puzzle, _) = args.goal.resolve()?;
    let random = Random(args.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
    let print = |position| writeln!(out, "{}", position::write(&position));
    match args.moves {
        Some(moves) => {
            scramble::at_distance(puzzle, moves, args.count, random)?.try_for_each(print)?
        }
        None => scramble::any(puzzle, args.count, random)?.try_for_each(print)?,
    }
    Ok(())
}
