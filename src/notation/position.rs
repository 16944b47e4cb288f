//! A position as text: `3/2,1/` lists the rods left to right, each from the bottom up.
//!
//! The other spellings are `3 / 2 1 / -`, `3/21/`, `[[3],[2,1],[]]`, `[3] [2, 1] []` and
//! `A:3 B:2,1 C:`. The command line and `check` both read them with [`stacks`].

use anyhow::{Context, Result, bail, ensure};

use super::Labels;
use super::quote::quoted;
use crate::puzzle::{Disk, DiskCount, Position, Rod, RodCount};

/// What may stand around a disk's number.
const PUNCTUATION: &str = ",;/|[](){}'\"";

pub const AFTER_A_LABEL: [char; 2] = [':', '='];

/// One rod as it was written, which may yet turn out to be wrong.
pub struct Stack<'a> {
    pub label: Option<&'a str>,
    pub disks: Vec<&'a str>,
}

/// Whether the text is meant as a position, rather than as a rod's name.
pub fn is_meant(text: &str) -> bool {
    text.contains(['/', '[', '(', ':', '='])
}

/// The rods of a position in any spelling, in the order written.
pub fn stacks(text: &str, count: DiskCount) -> Vec<Stack<'_>> {
    if text.contains(AFTER_A_LABEL) {
        labelled_stacks(text, count)
    } else if text.contains('/') {
        text.split('/').map(|rod| Stack { label: None, disks: disks_in(rod, count) }).collect()
    } else {
        bracketed_stacks(text, count)
    }
}

/// `A:3 B:2,1 C:`. Between two colons stand one rod's disks and the next rod's label.
fn labelled_stacks(text: &str, count: DiskCount) -> Vec<Stack<'_>> {
    let pieces: Vec<_> = text.split(AFTER_A_LABEL).collect();
    let mut stacks = Vec::new();
    let (_, mut label) = cut_off_label(pieces[0]);
    for piece in &pieces[1..pieces.len() - 1] {
        let (disks, next_label) = cut_off_label(piece);
        stacks.push(Stack { label: Some(label), disks: disks_in(disks, count) });
        label = next_label;
    }
    stacks.push(Stack { label: Some(label), disks: disks_in(pieces[pieces.len() - 1], count) });
    stacks
}

/// `[[3],[2,1],[]]`, `A[3] B[2, 1] C[]`
fn bracketed_stacks(text: &str, count: DiskCount) -> Vec<Stack<'_>> {
    let mut stacks = Vec::new();
    for rod in text.split_inclusive([']', ')']) {
        let opened = rod.rsplit_once(['[', '(']);
        if let Some((label, disks)) = opened
            && label.contains(char::is_alphanumeric)
        {
            let label = label.trim_matches(|c: char| !c.is_alphanumeric());
            stacks.push(Stack { label: Some(label), disks: disks_in(disks, count) });
            continue;
        }
        let disks = disks_in(rod, count);
        // The last bracket of `[[3],[2,1],[]]` closes no rod.
        if opened.is_some() || !disks.is_empty() {
            stacks.push(Stack { label: None, disks });
        }
    }
    stacks
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || PUNCTUATION.contains(c)
}

/// `5,4,1 Peg B` gives `5,4,1 ` and `Peg B`. With no word, the label is the last number.
fn cut_off_label(text: &str) -> (&str, &str) {
    let text = text.trim_end_matches(is_gap);
    let word = text.find(|c: char| !(is_gap(c) || c.is_ascii_digit() || c == '-'));
    text.split_at(word.unwrap_or(text.trim_end_matches(|c: char| c.is_ascii_digit()).len()))
}

fn disks_in(text: &str, count: DiskCount) -> Vec<&str> {
    let disks: Vec<&str> = text.split(is_gap).filter(|&disk| !matches!(disk, "" | "-")).collect();
    match disks[..] {
        // With at most nine disks, `541` can only be three of them.
        [run] if count.get() <= 9 && run.bytes().all(|digit| matches!(digit, b'1'..=b'9')) => {
            run.matches(char::is_numeric).collect()
        }
        _ => disks,
    }
}

pub fn parse(text: &str, count: DiskCount, labels: &Labels) -> Result<Position> {
    let stacks = stacks(text, count);
    let rods = labels.rods();
    ensure!(
        stacks.len() == rods.get() || stacks.iter().any(|stack| stack.label.is_some()),
        "a position lists {} rods split by '/', as in 3,2/1{}; this has {}{}",
        in_words(rods),
        "/".repeat(rods.get() - 2),
        stacks.len(),
        if RodCount::new(stacks.len()).is_some() { ", which --rods would have to say" } else { "" }
    );
    let mut placed: Vec<(Disk, Rod)> = Vec::new();
    let mut listed: Vec<Rod> = Vec::new();
    for (stack, place) in stacks.iter().zip(rods.iter().cycle()) {
        let rod = stack.label.map_or(Ok(place), |label| rod_labelled(label, labels))?;
        ensure!(!listed.contains(&rod), "rod {} is repeated: list each rod once", &labels[rod]);
        listed.push(rod);
        for name in &stack.disks {
            let disk = parse_disk(name, count)?;
            ensure!(
                placed.iter().all(|&(other, _)| other != disk),
                "disk {disk} is repeated: list each disk once"
            );
            placed.push((disk, rod));
        }
    }
    let is_missing = |disk: &Disk| placed.iter().all(|(other, _)| other != disk);
    if let Some(disk) = count.iter().rfind(is_missing) {
        bail!("disk {disk} is missing: list each of the disks 1 to {} once", count.get());
    }
    let position = Position::new(rods, placed.iter().copied());
    ensure_bottom_up(&placed, &position)?;
    Ok(position)
}

/// `B`, or `Peg B`.
fn rod_labelled(label: &str, labels: &Labels) -> Result<Rod> {
    let last_word = label.rsplit(' ').next().unwrap_or(label);
    labels.find(label).or_else(|error| labels.find(last_word).map_err(|_| error))
}

fn ensure_bottom_up(placed: &[(Disk, Rod)], position: &Position) -> Result<()> {
    // Each two disks that were listed one after the other on a rod.
    let mut pairs = Vec::new();
    for (&(below, rod), &(above, next_rod)) in placed.iter().zip(placed.iter().skip(1)) {
        if rod == next_rod {
            pairs.push((below, above));
        }
    }
    let Some((below, above)) = pairs.iter().find(|(below, above)| above > below) else {
        return Ok(());
    };
    let is_top_down = pairs.iter().all(|(below, above)| above > below);
    let example =
        if is_top_down { format!(", as {}", pasteable(&write(position))) } else { String::new() };
    bail!(
        "disk {above} is above the smaller disk {below}: list each rod from the bottom up{example}"
    )
}

fn parse_disk(name: &str, count: DiskCount) -> Result<Disk> {
    let size = name.parse().ok();
    size.and_then(|size| count.disk(size)).with_context(|| {
        let name = size.map_or_else(|| quoted(name), |size| size.to_string());
        match count.get() {
            0 => format!("disk {name} is unknown: with no disks, every rod is empty"),
            last => format!("disk {name} is unknown: use the disks 1 to {last}, split by commas"),
        }
    })
}

fn in_words(rods: RodCount) -> &'static str {
    ["three", "four", "five", "six", "seven", "eight", "nine"][rods.get() - 3]
}

pub fn write(position: &Position) -> String {
    let stack =
        |rod| position.stack(rod).map(|disk| disk.to_string()).collect::<Vec<_>>().join(",");
    position.rods().iter().map(stack).collect::<Vec<_>>().join("/")
}

/// The value of `--from` or `--to`, with a `-` for an empty first rod. Git Bash would take a word
/// that starts with `/` for a path, and rewrite it.
pub fn pasteable(place: &str) -> String {
    let place = place.trim().replace(char::is_control, " ");
    if place.starts_with('/') { format!("-{place}") } else { place }
}
