//! `hanoi solve`, and so `hanoi 4`: print the moves.

use std::io::Write;

use anyhow::{Result, bail, ensure};

use crate::cli::{Setup, SolveArgs};
use crate::notation::{Format, Wording};
use crate::output::Output;
use crate::print;
use crate::puzzle::MoveCount;

/// Up to this many moves are written before the tuned path would have got ready.
const FEW_MOVES: MoveCount = 1000;

pub fn run(args: SolveArgs, out: &mut Output) -> Result<()> {
    ensure!(
        args.template.is_none() || args.format == Format::Text,
        "--template and --format both say how to write a move: give only one"
    );
    let Setup { solver, labels, .. } = args.puzzle.resolve()?;
    let wording = match args.template {
        Some(template) => Wording { template, labels },
        None => args.format.wording(&labels),
    };
    if let Some(cell) = wording.labels.repeated() {
        bail!("two labels would both be written {cell}, as a formula is led by ': rename one");
    }
    let header = if args.no_header { "" } else { args.format.header() };
    let plan = solver.plan.slice(args.span.span());

    if plan.moves() <= FEW_MOVES {
        out.write_all(header.as_bytes())?;
        // The recursion hands over each move, and `out`, the buffered writer, takes its line.
        plan.solve(|step, next| wording.write_line(out, step, next))?;
    } else {
        // The same bytes, but as fast as a pipe can take them.
        out.prepare_for(header.len() as f64 + print::bytes_in(&plan, &wording))?;
        out.write_all(header.as_bytes())?;
        print::print(&plan, &wording, out)?;
    }
    Ok(())
}
