//! `hanoi explain`: solve by the hand rules.

use anyhow::{Result, ensure};

use crate::cli::{ExplainArgs, Setup};
use crate::output::Output;
use crate::solver::Solver;
use crate::view::{Phrases, lesson};

pub fn run(args: ExplainArgs, out: &mut Output) -> Result<()> {
    let (usual, _) = args.puzzle.goal.resolve()?;
    ensure!(
        usual.is_classic(),
        "the hand rules are for three rods and any move: for this puzzle, \
         'hanoi trace' with the same options shows the recursion"
    );
    let Setup { solver, labels, .. } = args.puzzle.resolve()?;
    if args.puzzle.from.as_ref().is_some_and(|from| labels.find(from).is_err()) {
        lesson::locate(out, &Solver::new(usual)?, &solver.puzzle.start)?;
    }
    Ok(lesson::explain(out, &solver, args.span.span(), &Phrases::new(&labels))?)
}
