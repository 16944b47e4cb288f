//! One short file for each command, joining the parts below it.

mod check;
mod count;
mod demo;
mod explain;
mod scramble;
mod show;
mod solve;
mod trace;

use std::io::Write;

use anyhow::Result;

use crate::cli::{Command, docs};
use crate::output::Output;
use crate::screen::Pace;

/// The exit statuses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// `check` found a list that does not pass.
    DidNotPass = 1,
    /// Bad arguments, unreadable input or a failed write.
    Trouble = 2,
}

pub fn run(command: Command, out: &mut Output) -> Result<Status> {
    match command {
        Command::Solve(args) => solve::run(args, out)?,
        Command::Count(args) => count::run(args, out)?,
        Command::Scramble(args) => scramble::run(args, out)?,
        Command::Show(args) => show::run(args, out)?,
        Command::Trace(args) => trace::run(args, out)?,
        Command::Explain(args) => explain::run(args, out)?,
        Command::Demo(args) => demo::run(args, Pace::Running, out)?,
        Command::Play(args) => demo::run(args, Pace::Paused, out)?,
        Command::Check(args) => return check::run(args, out),
        Command::Completions { shell } => out.write_all(docs::completions(shell).as_bytes())?,
        Command::Man => docs::manual(out)?,
    }
    out.flush()?;
    Ok(Status::Success)
}
