//! `hanoi scramble`: random positions, or worksheets made from them.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::{Result, bail, ensure};

use crate::cli::{Handout, ScrambleArgs};
use crate::notation::command::Command;
use crate::notation::{Labels, position};
use crate::output::Output;
use crate::puzzle::{Position, Puzzle};
use crate::solver::scramble::{self, Random};
use crate::solver::{Solver, search_limit};
use crate::view::sheets::{self, MAX_MOVES, MAX_SHEETS, Sheet};

/// People retype a seed from the key, so one that we choose has at most six digits.
const CHOSEN_SEEDS: u64 = 1_000_000;

pub fn run(args: ScrambleArgs, out: &mut Output) -> Result<()> {
    let (puzzle, labels) = args.goal.resolve()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % CHOSEN_SEEDS);
    match args.format {
        Handout::Position => {
            for start in starts(&args, seed, puzzle)? {
                writeln!(out, "{}", position::write(&start))?;
            }
        }
        Handout::Html => {
            ensure!(
                args.count <= MAX_SHEETS,
                "a document holds at most {MAX_SHEETS} puzzles: ask for fewer with --count"
            );
            let sheets = solved(starts(&args, seed, puzzle)?, puzzle)?;
            sheets::document(
                out,
                &puzzle,
                &sheets,
                &labels,
                &remake(&args, seed, &puzzle, &labels),
            )?;
        }
    }
    Ok(())
}

/// The command that prints the same worksheets again.
fn remake(args: &ScrambleArgs, seed: u64, puzzle: &Puzzle, labels: &Labels) -> String {
    let mut command = Command::new("scramble", puzzle, labels);
    command.add("--count", &args.count.to_string());
    if let Some(moves) = &args.moves {
        command.add("--moves", &format!("{}..{}", moves.start(), moves.end()));
    }
    command.add("--seed", &seed.to_string());
    command.add("--format", "html");
    command.lines()
}

fn starts(
    args: &ScrambleArgs,
    seed: u64,
    puzzle: Puzzle,
) -> Result<Box<dyn Iterator<Item = Position>>> {
    let random = Random(seed);
    Ok(match args.moves.clone() {
        Some(moves) => Box::new(scramble::at_distance(puzzle, moves, args.count, random)?),
        None => Box::new(scramble::any(puzzle, args.count, random)?),
    })
}

fn solved(starts: impl Iterator<Item = Position>, puzzle: Puzzle) -> Result<Vec<Sheet>> {
    // One solver serves every sheet, so that a search is run only once.
    let solver = Solver::new(Puzzle { start: puzzle.goal, ..puzzle })?;
    let mut sheets = Vec::new();
    for start in starts {
        let Some(solution) = solver.plan_from(&start) else {
            bail!("the key needs {}. Give fewer disks", search_limit(&puzzle));
        };
        ensure!(
            solution.moves() <= MAX_MOVES,
            "a sheet has room for at most {MAX_MOVES} moves, and puzzle {} takes {}: \
             give fewer disks, or a range such as --moves 20..{MAX_MOVES}",
            sheets.len() + 1,
            solution.moves()
        );
        sheets.push(Sheet { start, solution });
    }
    Ok(sheets)
}
