//! `hanoi trace`: print the call tree.

use anyhow::{Result, bail};

use crate::cli::{Setup, TraceArgs, TreeFormat};
use crate::output::Output;
use crate::view::dot::Graph;
use crate::view::{Phrases, tree};

pub fn run(args: TraceArgs, out: &mut Output) -> Result<()> {
    let Setup { solver, labels, .. } = args.puzzle.resolve()?;
    let levels = args.depth.map_or(usize::MAX, usize::from);
    match args.format {
        TreeFormat::Text => tree::trace(out, &solver.plan, levels, &Phrases::new(&labels))?,
        TreeFormat::Dot => {
            let Some(graph) = Graph::of(&solver.plan, levels, &labels) else {
                bail!("a dot tree has at most 4,096 nodes: show only its top, as with --depth 4");
            };
            graph.write(out)?;
        }
    }
    Ok(())
}
