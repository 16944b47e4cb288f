//! `hanoi` prints, draws, explains and checks the moves of the Tower of Hanoi.
//!
//! To read the code, begin with `puzzle` and `solver/classic.rs`, which holds the recursion.
//! `hanoi 4` gets there by `commands::solve::run` → `Plan::solve` → `Part::solve` → `classic::solve`.
//!
//! Each row here imports only from the rows below it.
//!
//! | module | its job |
//! |---|---|
//! | `commands` | one short file for each command |
//! | `cli` | the command line, resolved into a checked puzzle |
//! | `screen`, `report` | `demo` and `play`; what `check` says |
//! | `print`, `view`, `read` | moves to bytes, fast; pictures and lessons; other people's text to moves |
//! | `notation`, `output` | labels, numbers, positions and templates as text; standard output |
//! | `solver` | the recursions, plans, the search, the hand rules and the referee, with no I/O |
//! | `puzzle` | rods, disks, moves, positions and the rules |

mod cli;
mod commands;
mod notation;
mod output;
mod print;
mod puzzle;
mod read;
mod report;
mod screen;
mod solver;
#[cfg(test)]
mod testing;
mod view;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;

use cli::Request;
use commands::Status;
use output::{Output, Paint};

fn main() -> ExitCode {
    let status = match run() {
        Ok(status) => status,
        // The reader has all that it wanted, as in `hanoi 64 | head`.
        Err(error) if is_closed_pipe(&error) => Status::Success,
        Err(error) => fail(format_args!("error: {error:#}\n")),
    };
    ExitCode::from(status as u8)
}

fn run() -> Result<Status> {
    let mut out = Output::stdout()?;
    match cli::parse()? {
        Request::Run(command) => return commands::run(*command, &mut out),
        Request::Nothing(help) => return Ok(fail(help)),
        Request::Print(text) if output::paint() == Paint::Colour => write!(out, "{}", text.ansi())?,
        Request::Print(text) => write!(out, "{text}")?,
    }
    out.flush()?;
    Ok(Status::Success)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}

fn fail(message: impl Display) -> Status {
    // If this write fails too, the status is all that is left to tell it.
    let _ = write!(io::stderr(), "{message}");
    Status::Trouble
}
