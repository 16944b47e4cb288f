//! Other people's text to moves. Sentences are read by their shape, which the reader learns
//! from the lines that are alike. A report spells that shape as a `--template`.
//!
//! | stage | its job |
//! |---|---|
//! | `text` | bytes to clean text: encodings, line ends, escapes, `<think>` and `<answer>` |
//! | `layouts` | text to items: by a template, or as JSON, a table or sentences |
//! | `inference` | the only guesswork: from a sample of lines to patterns |
//! | `names` | the file's names for rods and disks to the puzzle's |
//! | `lists` | which moves are the answer; the referee plays them |
//!
//! `section` runs them in a loop. The layouts share `fields`, `positions` and `prose`, and `cache`
//! saves them from reading a line twice. `cure` tries any advice before it is given.
//!
//! | term | meaning | example |
//! |---|---|---|
//! | layout | a way to set out moves | a table; JSON; sentences |
//! | item | what a layout finds | a move; a broken move; a position; a gap |
//! | gap | a line that is no move | `## Part 2` |
//! | link | the words that point from one rod to another | the `to` of `A to C`; `<-` |
//! | clause | the part of a line that holds one move | either half of `A to B; A to C` |
//! | shape | a clause with its numbers and rods blanked | `move disk N from R to R` |
//! | pattern | a shape, and which of its blanks is which field | the same, with the first `R` as the source |
//! | form | the layout or template that a move was read by | `Step {step}: {from} -> {to}` |
//! | list | moves that belong together | a draft; the final answer |
//! | filler | gaps that come between the moves all the way through | calls; printed rods |
//! | break | a gap that is no filler; only there can a list end | `Final answer:` |
//! | run | the moves from one break to the next | those under one heading |
//! | narrative | a list that tells its moves in words of their own | `First, ... Then ...` |
//! | reading | which field is which, and how each is counted | the disk last; rods from 0 |
//! | remark | a line that names a move, but isn't played | `Only disk 3 went from A to C.` |

mod cache;
mod cure;
mod fields;
mod inference;
mod item;
mod layouts;
mod lists;
mod names;
mod options;
mod outcome;
mod positions;
mod prose;
mod section;
mod text;
mod vocabulary;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use cache::Cache;
pub use item::Form;

pub use options::Options;
use outcome::Result;
pub use outcome::{Mistake, Outcome};
use text::Text;

/// Judges a file, or standard input for `-`.
pub fn judge_file<'a>(path: &Path, options: Options<'a>) -> Outcome<'a> {
    match open(path).and_then(|input| judge(input, options, cache::USUAL_BYTES)) {
        Ok(outcome) => outcome,
        Err(why) => Outcome { unreadable: Some(why), ..Outcome::new(options.solver) },
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path)?))
}

fn judge<'a>(input: impl Read, options: Options<'a>, cache_bytes: usize) -> Result<Outcome<'a>> {
    let mut text = Text::new(input, &options.own_words())?;
    loop {
        let sample = text.sample()?;
        let mut outcome = section::judge(&mut text, options, Cache::new(cache_bytes))?;
        if text.next_section() {
            continue;
        }
        if let Some(unreadable) = &mut outcome.unreadable {
            cure::prescribe(unreadable, &sample, options);
        }
        return Ok(outcome);
    }
}

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
