//! Messages for the slips that clap cannot name, because a first word may be
//! either a command or a number of disks.

use std::ffi::OsString;

use anyhow::{Error, anyhow};
use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Subcommand};

use super::args::{Cli, Command, SolveArgs};
use super::guesses;
use crate::notation::number;
use crate::notation::quote::{for_shell, quoted, visible};

pub fn explain(words: &[OsString], error: clap::Error) -> Error {
    let typed: Vec<String> = words[1..].iter().map(|word| word.to_string_lossy().into()).collect();
    if let Some(meant) = guesses::meant(typed.clone()) {
        return meant;
    }
    if is_command(&typed[0]) {
        return reworded(&error);
    }
    mistyped_command(&typed[0])
        .or_else(|| misplaced_command(&typed))
        .unwrap_or_else(|| reworded(&as_solve(words).unwrap_or(error)))
}

fn is_command(word: &str) -> bool {
    word == "help" || Command::has_subcommand(word)
}

/// `hanoi --rods x,y,z count 4`, or `hanoi 4 count`.
fn misplaced_command(typed: &[String]) -> Option<Error> {
    let takes_any_word = |option: &str| ["--from", "--to", "--template", "-t"].contains(&option);
    let place = (1..typed.len())
        .find(|&place| is_command(&typed[place]) && !takes_any_word(&typed[place - 1]))?;
    let mut mended: Vec<String> = typed.iter().map(|word| for_shell(word)).collect();
    mended[..=place].rotate_right(1);
    Some(anyhow!(
        "the command '{}' goes first, and its options belong after it:\n\n  hanoi {}",
        typed[place],
        mended.join(" ")
    ))
}

/// `hanoi chek 4`. A grammar of commands alone makes clap look for the nearest one.
fn mistyped_command(word: &str) -> Option<Error> {
    if !word.starts_with(char::is_alphabetic) {
        return None;
    }
    let commands = Command::augment_subcommands(clap::Command::new("hanoi"));
    let error = commands.try_get_matches_from(["hanoi", &word.to_lowercase()]).err();
    let nearest = match error.as_ref().map(|e| e.get(ContextKind::SuggestedSubcommand)) {
        Some(Some(names)) => names.to_string().rsplit(", ").next().map(String::from),
        _ => Some(word.to_lowercase()).filter(|lower| is_command(lower)),
    };
    let tip = match nearest {
        Some(name) => format!("did you mean 'hanoi {name}'?"),
        None => "'hanoi --help' lists the commands".into(),
    };
    let cure = number::disk_count(word).err()?;
    Some(anyhow!("{} is neither a command nor a number: {cure}\n\n  tip: {tip}", quoted(word)))
}

/// The error of a grammar with no commands, where a stray word is simply unexpected.
fn as_solve(words: &[OsString]) -> Option<clap::Error> {
    let grammar = <SolveArgs as clap::Args>::augment_args(clap::Command::new("hanoi"));
    let usage = Cli::command().get_overridden_usage().cloned()?;
    grammar.override_usage(usage).try_get_matches_from(words).err()
}

/// clap's own message, safe for a terminal, with a tip for `hanoi 4 A C B`.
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
