//! The command line, parsed by clap and checked. clap goes no deeper than this module.

mod args;
pub mod docs;
mod guesses;
mod help;
mod mistakes;
mod setup;
mod shared;

use std::ffi::OsString;

use anyhow::Result;
use clap::Parser;
use clap::builder::StyledStr;

pub use args::*;
pub use setup::Setup;

pub enum Request {
    Run(Box<Command>),
    /// `--help` or `--version`.
    Print(StyledStr),
    /// There were no arguments at all; this is the help.
    Nothing(StyledStr),
}

pub fn parse() -> Result<Request> {
    // Windows leaves it to each program to expand `class/*.txt`.
    #[cfg(windows)]
    let words: Vec<OsString> = wild::args_os().collect();
    #[cfg(not(windows))]
    let words: Vec<OsString> = std::env::args_os().collect();
    match Cli::try_parse_from(&words) {
        Ok(cli) => {
            mistakes::refuse_lone_rod(&words)?;
            Ok(Request::Run(cli.command.unwrap_or(Command::Solve(cli.solve)).into()))
        }
        Err(help) if !help.use_stderr() => Ok(Request::Print(help.render())),
        Err(help) if words.len() <= 1 => {
            mistakes::refuse_piped_disks()?;
            Ok(Request::Nothing(help.render()))
        }
        Err(error) => Err(mistakes::explain(&words, error)),
    }
}
