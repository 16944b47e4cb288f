//! Other people's text to moves. For sentences, the reader works out the `--template`
//! that you would have given, and reads with that.
//!
//! | stage | its job |
//! |---|---|
//! | `text` | bytes to clean text: encodings, line ends, escapes, `<think>` and `<answer>` |
//! | `layouts` | text to items, with a file for each layout |
//! | `inference` | the only guesswork: from a sample of lines to templates |
//! | `names` | the file's names for rods and disks to the puzzle's |
//! | `lists` | which moves are the answer; the referee plays them |
//!
//! | term | meaning | example |
//! |---|---|---|
//! | layout | a way to set out moves | a table; JSON; sentences |
//! | item | what a layout finds | a move; a broken move; a position; a gap |
//! | form | the layout or template that a move was read by | `Step {step}: {from} -> {to}` |
//! | gap | a line that is no move | `## Part 2` |
//! | link | the words that point from one rod to another | the `to` of `A to C`; `<-` |
//! | clause | the part of a line that holds one move | either half of `A to B; A to C` |
//! | shape | a clause with its numbers and rods blanked | `move disk N from R to R` |
//! | list | moves that belong together | a draft; the final answer |
//! | remark | a move in other words that isn't played | `Only disk 3 went from A to C.` |

mod cache;
mod inference;
mod layouts;
mod lists;
mod names;
mod text;
mod types;
mod vocabulary;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use cache::Cache;
use lists::Lists;
use text::Text;
use types::Result;
pub use types::{Form, Options, Outcome, Quote};

/// Room for every move of 128 disks on three rods, in two wordings.
const CACHED_LINES: usize = 2048;

/// Judges a file, or standard input for `-`.
pub fn judge_file<'a>(path: &Path, options: Options<'a>) -> Outcome<'a> {
    let judged = match path == Path::new("-") {
        true => judge(io::stdin().lock(), options),
        false => File::open(path).map_err(Into::into).and_then(|file| judge(file, options)),
    };
    judged.unwrap_or_else(|why| Outcome { unreadable: Some(why), ..Outcome::new(options.solver) })
}

fn judge<'a>(input: impl Read, options: Options<'a>) -> Result<Outcome<'a>> {
    judge_with_cache(input, options, CACHED_LINES)
}

fn judge_with_cache<'a>(
    input: impl Read,
    options: Options<'a>,
    cached_lines: usize,
) -> Result<Outcome<'a>> {
    let labels = String::from_iter(options.labels.iter());
    let template = options.template.map(ToString::to_string).unwrap_or_default();
    let mut text = Text::new(input, &(labels + &template))?;
    loop {
        let (mut layouts, mut lists) = (layouts::all(options), Lists::new(options));
        let mut cache = Cache::new(cached_lines);
        while let Some(cursor) = text.cursor()? {
            let (mut length, mut lines) = (cursor.line.len(), 1);
            if let Some(known) = cache.get(cursor.line) {
                lists.add(known, cursor.place(length));
            } else if let Some(found) = layouts.iter_mut().find_map(|layout| layout.read(cursor)) {
                (length, lines) = (found.length, cursor.rest[..found.length].matches('\n').count());
                found.items.iter().for_each(|item| lists.add(item, cursor.place(length)));
                cache.learn(&cursor.rest[..length], &found.items);
            }
            text.advance(length, lines);
        }
        if !text.next_section() {
            return Ok(lists.finish());
        }
    }
}

#[cfg(test)]
mod tests;
