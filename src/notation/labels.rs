//! What the three rods are called.

use std::ops::Index;
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};
use unicode_width::UnicodeWidthStr;

use super::quote::{is_control, quoted};
use crate::puzzle::Rod;

const MAX_CHARS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels([String; 3]);

impl Labels {
    /// The rod with exactly this label or, where only one fits, with it in another letter case.
    pub fn find(&self, name: &str) -> Result<Rod> {
        let name = name.trim();
        if let Some(rod) = Rod::ALL.into_iter().find(|&rod| &self[rod] == name) {
            return Ok(rod);
        }
        let alike = |rod: &Rod| self[*rod].to_uppercase() == name.to_uppercase();
        let [left, middle, right] = &self.0;
        let (rods, name) = (format!("{left}, {middle} and {right}"), quoted(name));
        match Rod::ALL.into_iter().filter(alike).collect::<Vec<_>>()[..] {
            [rod] => Ok(rod),
            [] => bail!(
                "no rod is called {name}: the rods are {rods}. Rename them as in \
                 --rods left,middle,right, or give a position such as 3,2/1/"
            ),
            _ => bail!("{name} fits more than one of the rods {rods}: use its exact letter case"),
        }
    }

    /// The terminal columns that the widest label takes.
    pub fn widest(&self) -> usize {
        self.0.iter().map(|label| label.width()).fold(0, usize::max)
    }

    pub fn map(&self, change: impl Fn(&str) -> String) -> Labels {
        Labels(self.0.each_ref().map(|label| change(label)))
    }
}

impl Index<Rod> for Labels {
    type Output = str;

    fn index(&self, rod: Rod) -> &str {
        &self.0[rod.index()]
    }
}

impl FromStr for Labels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Labels> {
        let labels: Vec<&str> = text.split(',').map(str::trim).collect();
        let [left, middle, right] = labels[..] else {
            bail!("give three labels split by commas, as in A,B,C; this has {}", labels.len());
        };
        for (place, label) in labels.iter().enumerate() {
            let (shown, length) = (quoted(label), label.chars().count());
            ensure!(
                (1..=MAX_CHARS).contains(&length),
                "a label has 1 to {MAX_CHARS} characters, and {shown} has {length}"
            );
            ensure!(
                !label.contains(|c| c == '/' || is_control(c)),
                "a label cannot hold a slash or a control character, and {shown} does"
            );
            ensure!(
                !labels[..place].contains(label),
                "the three labels must differ, and {shown} is repeated"
            );
        }
        Ok(Labels([left, middle, right].map(String::from)))
    }
}
