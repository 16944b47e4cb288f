//! `hanoi trace`: print the call tree.

use anyhow::Result;

use crate::cli::{Setup, TraceArgs};
use crate::output::Output;
use crate::solver::Plan;
use crate::view::{Phrases, tree};

pub fn run(args: TraceArgs, out: &mut Output) -> Result<()> {
    let Setup { puzzle, labels } = args.puzzle.resolve()?;
    let levels = args.depth.map_or(usize::MAX, usize::from);
    Ok(tree::trace(out, &Plan::shortest(puzzle), levels, &Phrases::new(&labels))?)
}
