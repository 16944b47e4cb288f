//! `hanoi trace`: print the call tree.

use anyhow::Result;

use crate::cli::{Setup, TraceArgs};
use crate::output::Output;
use crate::view::{Phrases, tree};

pub fn run(args: TraceArgs, out: &mut Output) -> Result<()> {
    let Setup { solver, labels, .. } = args.puzzle.resolve()?;
    let levels = args.depth.map_or(usize::MAX, usize::from);
    Ok(tree::trace(out, &solver.plan, levels, &Phrases::new(&labels))?)
}
