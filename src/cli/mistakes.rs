//! Messages for the slips that clap cannot name, because a first word may be
//! either a command or a number of disks.

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail};
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Subcommand};

use super::args::{Cli, Command, SolveArgs};
use super::guesses::{self, is_command};
use crate::notation::number;
use crate::notation::quote::{quoted, visible};

/// A number of disks, with any spaces round it, is shorter than this.
const PIPED_BYTES: u64 = 20;
/// The wait is short, because a pipe may be open with nothing to come.
const PIPE_WAIT: Duration = Duration::from_millis(300);

pub fn explain(words: &[OsString], error: clap::Error) -> Error {
    if let Some(meant) = meant(words) {
        return meant;
    }
    let typed = after_the_name(words);
    if is_command(&typed[0]) {
        return reworded(&error);
    }
    mistyped_command(&typed[0]).unwrap_or_else(|| reworded(&as_solve(words).unwrap_or(error)))
}

fn after_the_name(words: &[OsString]) -> Vec<String> {
    words.iter().skip(1).map(|word| word.to_string_lossy().into()).collect()
}

/// The command that was meant. A word that isn't UTF-8 can't be printed back, so it gets none.
fn meant(words: &[OsString]) -> Option<Error> {
    if words.iter().skip(1).any(|word| word.to_str().is_none()) {
        return None;
    }
    guesses::meant(&after_the_name(words))
}

/// `hanoi 3 --from 321`
pub fn refuse_lone_rod(words: &[OsString]) -> Result<()> {
    if guesses::has_lone_rod(&after_the_name(words))
        && let Some(meant) = meant(words)
    {
        return Err(meant);
    }
    Ok(())
}

/// `echo 4 | hanoi`
pub fn refuse_piped_disks() -> Result<()> {
    if let Some(line) = piped_line()
        && let Ok(disks) = number::disk_count(&line)
    {
        bail!(
            "the number of disks is an argument, and is not read from standard input. \
             Try:\n\n  hanoi {}",
            disks.get()
        );
    }
    Ok(())
}

fn piped_line() -> Option<String> {
    if io::stdin().is_terminal() {
        return None;
    }
    let (sender, lines) = mpsc::channel();
    let read = move || sender.send(io::stdin().lock().take(PIPED_BYTES).lines().next());
    thread::Builder::new().spawn(read).ok()?;
    lines.recv_timeout(PIPE_WAIT).ok().flatten()?.ok()
}

/// `hanoi chek 4`.
fn mistyped_command(word: &str) -> Option<Error> {
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let tip = match nearest_command(&word.to_lowercase()) {
        Some(name) => format!("did you mean 'hanoi {name}'?"),
        None => "'hanoi --help' lists the commands".into(),
    };
    let cure = number::disk_count(word).err()?;
    Some(anyhow!("{} is neither a command nor a number: {cure}\n\n  tip: {tip}", quoted(word)))
}

/// A grammar of commands alone makes clap look for the nearest one.
fn nearest_command(word: &str) -> Option<String> {
    if is_command(word) {
        return Some(word.into());
    }
    let commands = Command::augment_subcommands(clap::Command::new("hanoi"));
    let error = commands.try_get_matches_from(["hanoi", word]).err()?;
    let names = error.get(ContextKind::SuggestedSubcommand)?.to_string();
    // clap lists the nearest last.
    names.rsplit(", ").next().map(String::from)
}

/// The error of a grammar with no commands, where a stray word is simply unexpected.
fn as_solve(words: &[OsString]) -> Option<clap::Error> {
    let grammar = <SolveArgs as clap::Args>::augment_args(clap::Command::new("hanoi"));
    let usage = Cli::command().get_overridden_usage().cloned()?;
    grammar.override_usage(usage).try_get_matches_from(words).err()
}

/// clap's own message, safe for a terminal, with a tip for `hanoi 4 B`.
fn reworded(error: &clap::Error) -> Error {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines();
    // Nobody who mistypes an option wants it for the number of disks.
    let lines = lines.filter(|line| !line.contains("as a value, use '-- "));
    let mut lines: Vec<String> = lines.map(visible).collect();
    lines.dedup();
    let culprit = error.get(ContextKind::InvalidArg);
    if error.kind() == ErrorKind::UnknownArgument
        && culprit.is_some_and(|word| !word.to_string().starts_with('-'))
    {
        let tip = "\n  tip: name the rods with --rods A,B,C, the start with --from A \
                   and the goal with --to C";
        lines.insert(1, tip.into());
    }
    Error::msg(lines.join("\n"))
}
