//! The command that a wrong first guess was meant to be.

use anyhow::{Error, anyhow};
use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, Subcommand};

use super::args::{Cli, Command};

use crate::notation::quote::{files_in, for_shell, quoted};
use crate::notation::{Labels, number, position};
use crate::puzzle::{DiskCount, MoveCount, RodCount};

/// With more slips than this, a guess at the command would be a wild one.
const MAX_SLIPS: usize = 4;
/// For a command that gives no hint of how many disks it is about.
const EXAMPLE_DISKS: usize = 4;
/// What other programs call the number of disks.
const DISK_OPTIONS: [&str; 8] =
    ["-n", "-d", "--n", "--num", "--number", "--disks", "--discs", "--height"];
const FORMATS: [&str; 5] = ["json", "jsonl", "csv", "tsv", "svg"];
/// What people guess that an option is called, and what it is.
const OTHER_OPTIONS: [(&str, &str); 5] = [
    ("--limit", "--take"),
    ("--head", "--take"),
    ("--first", "--take"),
    ("--max", "--take"),
    ("--offset", "--skip"),
];
/// The same for the commands.
#[rustfmt::skip]
const OTHER_COMMANDS: [(&str, &str); 15] = [
    ("animate", "demo"), ("watch", "demo"), ("game", "play"), ("iterative", "explain"),
    ("draw", "show"), ("visual", "show"), ("visualize", "show"), ("visualise", "show"),
    ("verify", "check"), ("validate", "check"), ("grade", "check"), ("mark", "check"),
    ("worksheet", "scramble"), ("worksheets", "scramble"), ("shuffle", "scramble"),
];
#[rustfmt::skip]
const NUMBER_WORDS: [&str; 21] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
];
/// After one of these, even `count` is a value.
const OPTIONS_OF_ANY_WORD: [&str; 4] = ["--from", "--to", "--template", "-t"];

pub fn is_command(word: &str) -> bool {
    word == "help" || Command::has_subcommand(word)
}

/// The command that this word is, or is another name for.
fn command_for(word: &str) -> Option<&str> {
    if Command::has_subcommand(word) {
        return Some(word);
    }
    real_name(word, &OTHER_COMMANDS)
}

fn real_name(guess: &str, names: &[(&str, &'static str)]) -> Option<&'static str> {
    names.iter().find(|(other, _)| other.eq_ignore_ascii_case(guess)).map(|&(_, name)| name)
}

/// Whether the words have a slip that clap lets through.
pub fn has_lone_rod(words: &[String]) -> bool {
    let mut typed = Typed { words: words.to_vec() };
    typed.lone_rod("--from").is_some() || typed.lone_rod("--to").is_some()
}

/// Mends one slip after another, until the words are a command.
pub fn meant(words: &[String]) -> Option<Error> {
    let mut typed = Typed { words: words.to_vec() };
    let mut reasons = Vec::new();
    reasons.extend(typed.lone_rod("--from"));
    reasons.extend(typed.lone_rod("--to"));
    while let Some(error) = typed.error() {
        if reasons.len() >= MAX_SLIPS {
            return None;
        }
        reasons.push(typed.mend(&error)?);
    }
    if reasons.is_empty() {
        return None;
    }
    typed.make_pasteable("--from");
    typed.make_pasteable("--to");
    let folders = typed.folders_to_check();
    if !folders.is_empty() {
        reasons.push("check reads files, not folders".into());
    }
    let spelled = |word| if folders.contains(word) { files_in(word) } else { for_shell(word) };
    let words: Vec<String> = typed.words.iter().map(spelled).collect::<Option<_>>()?;
    Some(anyhow!("{}. Try:\n\n  hanoi {}", reasons.join("; "), words.join(" ")))
}

/// The words after `hanoi`. Each method that mends them returns its reason, or `None`
/// if the slip is not of its kind.
struct Typed {
    words: Vec<String>,
}

impl Typed {
    fn parse(&self) -> Result<Cli, clap::Error> {
        Cli::try_parse_from(["hanoi"].into_iter().chain(self.words.iter().map(String::as_str)))
    }

    fn error(&self) -> Option<clap::Error> {
        // To clap, a call for help is an error too.
        self.parse().err().filter(clap::Error::use_stderr)
    }

    fn has_command(&self) -> bool {
        self.words.first().is_some_and(|word| is_command(word))
    }

    /// The number of disks goes first, or after the command if there is one.
    fn insert_disks(&mut self, disks: String) {
        self.words.insert(usize::from(self.has_command()), disks);
    }

    fn mend(&mut self, error: &clap::Error) -> Option<String> {
        if let Some(reason) = self
            .other_command()
            .or_else(|| self.misplaced_command())
            .or_else(|| self.stray_position())
            .or_else(|| self.stray_rods())
        {
            return Some(reason);
        }
        let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let argument = context(ContextKind::InvalidArg);
        let value = context(ContextKind::InvalidValue);
        match error.kind() {
            ErrorKind::UnknownArgument => self.unknown_option(&argument),
            ErrorKind::InvalidValue => self.json_for_jsonl(&value),
            ErrorKind::ValueValidation if argument == "<DISKS>" => self
                .position_for_disks(&value)
                .or_else(|| self.word_for_disks(&value))
                .or_else(|| self.file_for_disks(&value)),
            ErrorKind::MissingRequiredArgument if argument == "<DISKS>" => {
                Some(self.missing_disks())
            }
            _ => None,
        }
    }

    /// `hanoi verify 3`
    fn other_command(&mut self) -> Option<String> {
        let name = real_name(self.words.first()?, &OTHER_COMMANDS)?;
        let guess = std::mem::replace(&mut self.words[0], name.into());
        Some(format!("there is no command {}: it is called {name}", quoted(&guess)))
    }

    /// `hanoi --rods x,y,z count 4`, `hanoi 4 count`
    fn misplaced_command(&mut self) -> Option<String> {
        if self.has_command() {
            return None;
        }
        let is_value = |at: usize| OPTIONS_OF_ANY_WORD.contains(&self.words[at - 1].as_str());
        let at = (1..self.words.len()).find(|&at| is_command(&self.words[at]) && !is_value(at))?;
        self.words[..=at].rotate_right(1);
        Some(format!("the command '{}' goes first, and its options belong after it", self.words[0]))
    }

    /// `hanoi explain 8 872/651/43`
    fn stray_position(&mut self) -> Option<String> {
        let is_value = |at: usize| {
            at > 0 && self.words[at - 1].starts_with('-') && !self.words[at - 1].contains('=')
        };
        let mut loose = (0..self.words.len()).filter(|&at| !is_value(at));
        loose.find(|&at| number::disk_count(&self.words[at]).is_ok())?;
        let at = loose.find(|&at| disks_in(&self.words[at]).is_some())?;
        let option = self.option_for_a_position();
        self.words.insert(at, option.into());
        Some(format!("a position needs {option} before it"))
    }

    /// `hanoi 3 A C B`, as a function would be called.
    fn stray_rods(&mut self) -> Option<String> {
        if self.takes_a_file() {
            return None;
        }
        let first = usize::from(self.has_command()) + 1;
        number::disk_count(self.words.get(first - 1)?).ok()?;
        let loose = self.words[first..].iter().take_while(|word| !word.starts_with('-'));
        let rods: Vec<_> = loose.cloned().collect();
        let (options, reason) = options_for(&rods)?;
        self.words.splice(first..first + rods.len(), options);
        Some(reason)
    }

    fn takes_a_file(&self) -> bool {
        self.words.first().is_some_and(|word| matches!(word.as_str(), "check" | "demo" | "play"))
    }

    fn option_for_a_position(&self) -> &'static str {
        if self.value_of("--from").is_some() { "--to" } else { "--from" }
    }

    /// `--from 321`, which leaves out the empty rods.
    fn lone_rod(&mut self, option: &str) -> Option<String> {
        let (at, disks) = self.value_of(option)?;
        let labels = match self.value_of("--rods").or(self.value_of("--pegs")) {
            Some((_, labels)) => labels.parse().ok()?,
            None => Labels::letters(RodCount::THREE),
        };
        if labels.find(disks).is_ok() || position::is_meant(disks) {
            return None;
        }
        let empty_rods = "/".repeat(labels.rods().get() - 1);
        let whole = if option == "--from" {
            format!("{disks}{empty_rods}")
        } else {
            format!("{empty_rods}{disks}")
        };
        disks_in(&whole)?;
        let reason =
            format!("{} is no rod, and a position lists the empty rods too", quoted(disks));
        self.words[at] = self.words[at].replace(disks, &whole);
        Some(reason)
    }

    fn make_pasteable(&mut self, option: &str) {
        if let Some((at, place)) = self.value_of(option) {
            self.words[at] = self.words[at].replacen(place, &position::pasteable(place), 1);
        }
    }

    /// `hanoi check 3 class`
    fn folders_to_check(&self) -> Vec<String> {
        let Ok(Cli { command: Some(Command::Check(check)), .. }) = self.parse() else {
            return Vec::new();
        };
        let folders = check.files.iter().filter(|path| path.is_dir());
        folders.map(|path| path.to_string_lossy().into()).collect()
    }

    /// The value of `--from 321` or `--from=321`, and which word holds it.
    fn value_of(&self, option: &str) -> Option<(usize, &str)> {
        let at = self.words.iter().position(|word| word.split('=').next() == Some(option))?;
        match self.words[at].split_once('=') {
            Some((_, value)) => Some((at, value)),
            None => Some((at + 1, self.words.get(at + 1)?)),
        }
    }

    /// `-n 4`, `--count`, `--animate`, `--limit 2`, `--json`
    fn unknown_option(&mut self, option: &str) -> Option<String> {
        let at = self.words.iter().position(|word| word.starts_with(option))?;
        let name = option.strip_prefix("--").unwrap_or_default();
        let cure = if DISK_OPTIONS.contains(&option) {
            let disks = self.remove_with_value(at, option)?;
            self.insert_disks(disks);
            "the number of disks stands by itself"
        } else if let Some(command) = command_for(name)
            && (!self.has_command() || self.words[0] == "solve")
        {
            self.words.remove(at);
            if self.has_command() {
                self.words.remove(0);
            }
            self.words.insert(0, command.into());
            &format!("{command} is a command, and goes first")
        } else if let Some(real) = real_name(option, &OTHER_OPTIONS) {
            self.words[at] = self.words[at].replacen(option, real, 1);
            &format!("it is called {real}")
        } else if option == "--step" {
            let step = number::moves(&self.remove_with_value(at, option)?).ok()?;
            let (options, cure) = self.options_for_a_step(step)?;
            self.words.splice(at..at, options.split(' ').map(String::from));
            cure
        } else if FORMATS.contains(&name) {
            self.words.splice(at..=at, ["--format".into(), name.into()]);
            "--format chooses the format"
        } else {
            return None;
        };
        Some(format!("there is no option {}: {cure}", quoted(option)))
    }

    /// The options with which this command comes to that step, and what they do.
    fn options_for_a_step(&self, step: MoveCount) -> Option<(String, &'static str)> {
        if self.words.first().is_some_and(|command| command == "show") {
            return Some((format!("--at {step}"), "--at draws the rods after a step"));
        }
        let skip = format!("--skip {}", step.checked_sub(1)?);
        if self.takes_a_file() || self.value_of("--take").is_some() {
            return Some((skip, "--skip leaves out the steps before it"));
        }
        Some((
            skip + " --take 1",
            "--skip leaves out the steps before it, and --take those after it",
        ))
    }

    /// Removes `-n 4`, `-n4` or `-n=4`, and returns the `4`.
    fn remove_with_value(&mut self, at: usize, option: &str) -> Option<String> {
        let word = self.words.remove(at);
        let joined = word[option.len()..].trim_start_matches('=');
        if !joined.is_empty() {
            return Some(joined.into());
        }
        if at < self.words.len() { Some(self.words.remove(at)) } else { None }
    }

    /// `--format json`
    fn json_for_jsonl(&mut self, value: &str) -> Option<String> {
        if !matches!(value.to_lowercase().as_str(), "json" | "ndjson") {
            return None;
        }
        let word = self.words.iter_mut().find(|word| word.ends_with(value))?;
        *word = word.replace(value, "jsonl");
        Some("the JSON format is called jsonl, as it has an object on each line".into())
    }

    /// `hanoi explain 3/2,1/`
    fn position_for_disks(&mut self, position: &str) -> Option<String> {
        let disks = disks_in(position)?;
        let at = self.words.iter().position(|word| word == position)?;
        let option = self.option_for_a_position();
        self.words.splice(at..at, [disks.to_string(), option.into()]);
        Some(format!("the number of disks comes first, and this position has {disks}"))
    }

    /// `hanoi three`
    fn word_for_disks(&mut self, word: &str) -> Option<String> {
        let disks = NUMBER_WORDS.iter().position(|name| name.eq_ignore_ascii_case(word))?;
        *self.words.iter_mut().find(|other| *other == word)? = disks.to_string();
        let most = DiskCount::MAX.get();
        Some(format!(
            "{} is a word: give the number of disks in digits, from 0 to {most}",
            quoted(word)
        ))
    }

    /// `hanoi check answer.txt`, `hanoi check answer.txt 3`
    fn file_for_disks(&mut self, file: &str) -> Option<String> {
        let is_a_bad_number = file.parse::<f64>().is_ok()
            || (file.starts_with(|c: char| c.is_ascii_digit()) && !file.contains('.'));
        if !self.takes_a_file() || is_a_bad_number {
            return None;
        }
        let is_the_disks = |&at: &usize| {
            number::disk_count(&self.words[at]).is_ok() && !self.words[at - 1].starts_with('-')
        };
        let disks = match (1..self.words.len()).find(is_the_disks) {
            Some(at) => self.words.remove(at),
            None => EXAMPLE_DISKS.to_string(),
        };
        self.insert_disks(disks);
        Some(format!("the number of disks comes before the file {}", quoted(file)))
    }

    /// `hanoi play`, `hanoi --from 541/3/2`
    fn missing_disks(&mut self) -> String {
        let in_word = |word: &String| {
            disks_in(word.trim_start_matches("--from=").trim_start_matches("--to="))
        };
        let disks = self.words.iter().find_map(in_word);
        self.insert_disks(disks.unwrap_or(EXAMPLE_DISKS).to_string());
        match disks {
            Some(disks) => format!("the number of disks is missing, and this position has {disks}"),
            None => "the number of disks is missing".into(),
        }
    }
}

/// The options that say what these rods do, and the reason for them. Of three, the goal comes
/// second, as in the calls that `trace` prints, unless they are in order, as `A B C` is.
fn options_for(rods: &[String]) -> Option<(Vec<String>, String)> {
    let mut reason = "rods are given by options".to_owned();
    if let [from, to] = rods {
        let usual = Labels::letters(RodCount::THREE);
        if usual.find(from).is_err() || usual.find(to).is_err() {
            return None;
        }
        return Some((["--from", from, "--to", to].map(String::from).into(), reason));
    }
    if rods.iter().any(|rod| rod.contains(',')) {
        return None;
    }
    let mut left_to_right = rods.to_vec();
    if rods.len() == 3 {
        if !rods.is_sorted() {
            left_to_right.swap(1, 2);
        }
        reason += &format!(" (if the goal is {0}, write --to {0})", for_shell(&left_to_right[1])?);
    }
    let [from, .., to] = &left_to_right[..] else { return None };
    let options = ["--rods", &left_to_right.join(","), "--from", from, "--to", to];
    Some((options.map(String::from).into(), reason))
}

/// How many disks a position has, unless the text is none.
fn disks_in(text: &str) -> Option<usize> {
    if !position::is_meant(text) {
        return None;
    }
    // How the text reads depends on the count, since `12` may be one disk or two.
    let fits = |&count: &DiskCount| {
        let sizes: Vec<_> =
            position::stacks(text, count).into_iter().flat_map(|rod| rod.disks).collect();
        let is_disk = |size: &&str| size.parse().is_ok_and(|size| count.disk(size).is_some());
        sizes.len() == count.get() && sizes.iter().all(is_disk)
    };
    (1..).map_while(DiskCount::new).find(fits).map(DiskCount::get)
}
