//! `hanoi solve`, and so `hanoi 4`: print the moves.

use std::io::Write;

use anyhow::{Result, ensure};

use crate::cli::{Setup, SolveArgs};
use crate::notation::{Format, Wording};
use crate::output::Output;
use crate::print;
use crate::solver::Plan;

pub fn run(args: SolveArgs, out: &mut Output) -> Result<()> {
    ensure!(
        args.template.is_none() || args.format == Format::Text,
        "--template and --format both say how to write a move: give only one"
    );
    let Setup { puzzle, labels } = args.puzzle.resolve()?;
    let wording = match args.template {
        Some(template) => Wording { template, labels },
        None => args.format.wording(&labels),
    };
    let header = args.format.header().filter(|_| !args.no_header);
    let header = header.unwrap_or_default();
    let plan = Plan::shortest(puzzle).slice(args.span.span());

    out.prepare_for(header.len() as f64 + print::bytes_in(&plan, &wording))?;
    out.write_all(header.as_bytes())?;
    Ok(print::print(&plan, &wording, out)?)
}
