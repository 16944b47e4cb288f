//! `hanoi` prints the moves of the Tower of Hanoi.

mod cli;
mod commands;
mod notation;
mod output;
mod print;
mod puzzle;
mod screen;
mod solver;
#[cfg(test)]
mod testing;
mod view;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;

use cli::Request;
use output::{Output, Paint};

fn main() -> ExitCode {
    match run() {
        Ok(status) => status,
        Err(error) => match error.downcast_ref::<io::Error>() {
            // The reader has all that it wanted, as in `hanoi 64 | head`.
            Some(cause) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Some(_) => fail(format_args!("error: cannot write the output: {error:#}\n")),
            None => fail(format_args!("error: {error:#}\n")),
        },
    }
}

fn run() -> Result<ExitCode> {
    let mut out = Output::stdout()?;
    match cli::parse()? {
        Request::Run(command) => commands::run(*command, &mut out)?,
        Request::Print(text) => match output::paint() {
            Paint::Plain => write!(out, "{text}")?,
            Paint::Colour => write!(out, "{}", text.ansi())?,
        },
        Request::Nothing(help) => return Ok(fail(help)),
    };
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn fail(message: impl std::fmt::Display) -> ExitCode {
    // If this write fails too, the status is all that is left to tell it.
    let _ = write!(io::stderr(), "{message}");
    ExitCode::from(2)
}
