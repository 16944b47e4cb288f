//! The command that a wrong first guess was meant to be.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Error, anyhow};
use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

use super::args::{Cli, Command};
use crate::notation::quote::{for_shell, quoted};
use crate::notation::{number, position};
use crate::puzzle::DiskCount;

const DISK_OPTIONS: [&str; 8] =
    ["-n", "-d", "--n", "--num", "--number", "--disks", "--discs", "--height"];

/// Mends one slip after another, until the words are a command.
pub fn meant(mut words: Vec<String>) -> Option<Error> {
    let mut reasons = Vec::new();
    while let Err(error) =
        Cli::try_parse_from(["hanoi"].into_iter().chain(words.iter().map(String::as_str)))
    {
        reasons.push(mend(&mut words, &error).filter(|_| reasons.len() < 4)?);
    }
    let words = Vec::from_iter(words.iter().map(|word| for_shell(word)));
    (!reasons.is_empty())
        .then(|| anyhow!("{}. Try:\n\n  hanoi {}", reasons.join("; "), words.join(" ")))
}

fn mend(words: &mut Vec<String>, error: &clap::Error) -> Option<String> {
    // The number of disks goes after the command, if there is one.
    let disks_at = usize::from(Command::has_subcommand(words.first()?));
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (option, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::UnknownArgument => unknown_option(words, &option, disks_at),
        ErrorKind::InvalidValue if matches!(&*value.to_lowercase(), "json" | "ndjson") => {
            let word = words.iter_mut().find(|word| word.ends_with(&value))?;
            *word = word.replace(&value, "jsonl");
            Some("the JSON format is called jsonl, as it has an object on each line".into())
        }
        ErrorKind::ValueValidation if option == "<DISKS>" => {
            let (disks, at) = (disks_in(&value)?, words.iter().position(|word| *word == value)?);
            let is_start = !words.iter().any(|word| word.starts_with("--from"));
            words.splice(
                at..at,
                [disks.to_string(), if is_start { "--from" } else { "--to" }.into()],
            );
            Some(format!("the number of disks comes first, and this position has {disks}"))
        }
        ErrorKind::MissingRequiredArgument if option == "<DISKS>" => {
            let values = words
                .iter()
                .map(|word| word.trim_start_matches("--from=").trim_start_matches("--to="));
            let seen = values.filter_map(disks_in).next();
            words.insert(disks_at, seen.unwrap_or(4).to_string());
            let which =
                seen.map_or(String::new(), |disks| format!(", and this position has {disks}"));
            Some(format!("the number of disks is missing{which}"))
        }
        _ => None,
    }
}

/// `-n 4`, `--count`, `--json`
fn unknown_option(words: &mut Vec<String>, option: &str, disks_at: usize) -> Option<String> {
    let at = words.iter().position(|word| word.starts_with(option))?;
    let (word, name) = (words.remove(at), option.strip_prefix("--").unwrap_or_default());
    let cure = if DISK_OPTIONS.contains(&option) {
        let disks = match word[option.len()..].trim_start_matches('=') {
            "" => (at < words.len()).then(|| words.remove(at))?,
            joined => joined.into(),
        };
        words.insert(disks_at, disks);
        "the number of disks stands by itself"
    } else if Command::has_subcommand(name) && disks_at == 0 {
        words.insert(0, name.into());
        "it is a command, and goes first"
    } else {
        let format =
            ["json", "jsonl", "csv", "tsv", "svg"].into_iter().find(|&format| format == name)?;
        words.splice(at..at, ["--format".into(), format.into()]);
        "--format chooses the format"
    };
    Some(format!("there is no option {}: {cure}", quoted(option)))
}

/// How many disks a position has, unless the text is none.
fn disks_in(text: &str) -> Option<usize> {
    let fits = |&disks: &DiskCount| {
        let stacks = position::stacks(text, disks);
        let sizes = Vec::from_iter(stacks.iter().flat_map(|stack| &stack.disks));
        sizes.len() == disks.get()
            && sizes.iter().all(|size| size.parse().is_ok_and(|size| disks.disk(size).is_some()))
    };
    position::is_meant(text)
        .then(|| (1..).map_while(DiskCount::new).find(fits))?
        .map(DiskCount::get)
}

/// `echo 4 | hanoi`. The wait is short, because a pipe may be open with nothing to come.
pub fn piped_disks() -> Option<Error> {
    let (sender, input) = mpsc::channel();
    let read = move || {
        let mut line = String::new();
        let _ = io::BufRead::read_line(&mut io::stdin().lock().take(20), &mut line);
        sender.send(line)
    };
    (!io::stdin().is_terminal()).then(|| std::thread::Builder::new().spawn(read))?.ok()?;
    let disks = number::disk_count(&input.recv_timeout(Duration::from_millis(300)).ok()?).ok()?;
    Some(anyhow!(
        "the number of disks is an argument, and is not read from standard input. Try:\n\n  hanoi {}",
        disks.get()
    ))
}
