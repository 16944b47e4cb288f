//! `hanoi count`: how many moves there are, and why.

use std::io::Write;

use anyhow::Result;

use crate::cli::{CountArgs, Setup};
use crate::output::Output;
use crate::puzzle::{DiskCount, Position, Puzzle};
use crate::solver::Solver;
use crate::view::table;

pub fn run(args: CountArgs, out: &mut Output) -> Result<()> {
    let Setup { solver, labels, .. } = args.puzzle.resolve()?;
    if !args.table {
        return Ok(writeln!(out, "{}", solver.fewest())?);
    }
    // Each row is this puzzle with its larger disks taken away.
    let puzzle = solver.puzzle;
    let mut rows = Vec::new();
    for disks in (1..puzzle.disks().get()).flat_map(DiskCount::new) {
        let [start, goal] = [puzzle.start, puzzle.goal].map(|whole| {
            Position::new(whole.rods(), disks.iter().map(|disk| (disk, whole.rod_of(disk))))
        });
        rows.push((disks.get(), Solver::new(Puzzle { start, goal, ..puzzle })?.plan));
    }
    rows.push((puzzle.disks().get(), solver.plan));
    table::counts(out, &rows)?;
    if let Some(words) = table::what_the_rows_count(&puzzle, &labels) {
        writeln!(out, "\n{words}")?;
    }
    Ok(())
}
