//! One short file for each command, joining the parts below it.

mod solve;

use std::io::Write;

use anyhow::Result;

use crate::cli::{Command, docs};
use crate::output::Output;
use crate::solver::Plan;

pub fn run(command: Command, out: &mut Output) -> Result<()> {
    match command {
        Command::Solve(args) => solve::run(args, out)?,
        Command::Count(args) => {
            writeln!(out, "{}", Plan::shortest(args.resolve()?.puzzle).moves())?
        }
        Command::Completions { shell } => out.write_all(docs::completions(shell).as_bytes())?,
        Command::Man => docs::manual(out)?,
    }
    Ok(())
}
