//! What the rods are called.

use std::ops::Index;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use unicode_width::UnicodeWidthStr;

use super::quote::{is_control, quoted, spellings};
use crate::puzzle::{Rod, RodCount};

const MAX_CHARS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    labels: Vec<String>,
    rods: RodCount,
}

impl Labels {
    /// A, B, C and so on.
    pub fn letters(rods: RodCount) -> Labels {
        Labels { labels: ('A'..).take(rods.get()).map(String::from).collect(), rods }
    }

    pub fn are_letters(&self) -> bool {
        self.labels.iter().zip(b'A'..).all(|(label, letter)| label.as_bytes() == [letter])
    }

    /// The labels, left to right.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().map(String::as_str)
    }

    pub fn rods(&self) -> RodCount {
        self.rods
    }

    /// The rod with exactly this label or, where only one fits, with it in another letter case.
    pub fn labelled(&self, name: &str) -> Option<Rod> {
        if let Some(exact) = self.rods.iter().find(|&rod| &self[rod] == name) {
            return Some(exact);
        }
        match self.alike(name)[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// The same, where a move list may have quoted the label. If two labels may be spelled so, it
    /// is the longer, whose `'` is its own.
    pub fn printed_as(&self, name: &str) -> Option<Rod> {
        let is_spelled_so = |&rod: &Rod| spellings(&self[rod]).iter().any(|one| one == name);
        let rods = self.rods.iter().filter(is_spelled_so);
        self.labelled(name).or_else(|| rods.max_by_key(|&rod| self[rod].len()))
    }

    /// The rods that have this label in any letter case.
    fn alike(&self, name: &str) -> Vec<Rod> {
        let name = name.to_uppercase();
        self.rods.iter().filter(|&rod| self[rod].to_uppercase() == name).collect()
    }

    /// The rod that a user means: by its label or, failing that, by its place.
    pub fn find(&self, name: &str) -> Result<Rod> {
        let name = name.trim();
        if let Some(rod) = self.labelled(name) {
            return Ok(rod);
        }
        let all_but_last = self.labels[..self.rods.get() - 1].join(", ");
        let rods = format!("{all_but_last} and {}", &self[self.rods.last()]);
        let shown = quoted(name);
        ensure!(
            self.alike(name).is_empty(),
            "{shown} fits more than one of the rods {rods}: use its exact letter case"
        );
        self.placed(name).with_context(|| {
            format!(
                "no rod is called {shown}: the rods are {rods}. Rename them as in \
                 --rods gold,silver,iron, or give a position such as 3,2/1/"
            )
        })
    }

    fn placed(&self, name: &str) -> Option<Rod> {
        match name.to_lowercase().as_str() {
            "left" => Some(Rod::FIRST),
            "middle" => self.rods.middle(),
            "right" => Some(self.rods.last()),
            number => self.numbered(number.parse().ok()?),
        }
    }

    /// A rod by its number from 1. Beside the labels 0,1,2, that would be a guess.
    fn numbered(&self, number: usize) -> Option<Rod> {
        if self.iter().any(|label| label.parse::<i128>().is_ok()) {
            return None;
        }
        self.rods.rod(number.checked_sub(1)?)
    }

    /// The terminal columns that the widest label takes.
    pub fn widest(&self) -> usize {
        self.labels.iter().map(|label| label.width()).fold(0, usize::max)
    }

    /// A label that two rods have.
    pub fn repeated(&self) -> Option<&str> {
        self.iter().find(|&label| self.iter().filter(|&other| other == label).count() > 1)
    }

    pub fn map(&self, change: impl Fn(&str) -> String) -> Labels {
        Labels { labels: self.labels.iter().map(|label| change(label)).collect(), ..*self }
    }
}

impl Index<Rod> for Labels {
    type Output = str;

    fn index(&self, rod: Rod) -> &str {
        &self.labels[rod.index()]
    }
}

impl FromStr for Labels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Labels> {
        if let Ok(count) = text.trim().parse::<i128>() {
            let rods = count.try_into().ok().and_then(RodCount::new);
            return rods.map(Labels::letters).context("give a number of rods from 3 to 9");
        }
        let labels: Vec<&str> = text.split(',').map(str::trim).collect();
        let Some(rods) = RodCount::new(labels.len()) else {
            bail!(
                "give at least three labels and at most nine, split by commas as in A,B,C, \
                 or how many rods there are; this has {}",
                labels.len()
            );
        };
        for label in &labels {
            let shown = quoted(label);
            let length = label.chars().count();
            ensure!(
                (1..=MAX_CHARS).contains(&length),
                "a label has 1 to {MAX_CHARS} characters, and {shown} has {length}"
            );
            ensure!(
                !label.contains(|c| c == '/' || is_control(c)),
                "a label cannot hold a slash or a control character, and {shown} does"
            );
        }
        let labels = Labels { labels: labels.into_iter().map(String::from).collect(), rods };
        if let Some(label) = labels.repeated() {
            bail!("the labels must differ, and {} is repeated", quoted(label));
        }
        Ok(labels)
    }
}
