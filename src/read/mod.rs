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
//! The layouts share `fields`, `positions` and `prose`, and `cache` saves them from reading
//! a line twice.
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
//! | remark | a move in other words that isn't played | `Only disk 3 went from A to C.` |

mod cache;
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
mod text;
mod vocabulary;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use cache::Cache;
pub use item::Form;
use layouts::Layouts;
use lists::Lists;
pub use options::Options;
use outcome::Result;
pub use outcome::{Outcome, Quote};
use text::Text;

/// Room for every move of 128 disks on three rods, in two wordings.
const CACHED_LINES: usize = 2048;

/// Judges a file, or standard input for `-`.
pub fn judge_file<'a>(path: &Path, options: Options<'a>) -> Outcome<'a> {
    match open(path).and_then(|input| judge(input, options, CACHED_LINES)) {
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

fn judge<'a>(input: impl Read, options: Options<'a>, cached_lines: usize) -> Result<Outcome<'a>> {
    let mut own_words = String::from_iter(options.labels.iter());
    own_words.extend(options.template.map(ToString::to_string));
    let mut text = Text::new(input, &own_words)?;
    loop {
        let lists = read_section(&mut text, options, Cache::new(cached_lines))?;
        if !text.next_section() {
            return Ok(lists.finish());
        }
    }
}

fn read_section<'a>(text: &mut Text, options: Options<'a>, mut cache: Cache) -> Result<Lists<'a>> {
    let mut layouts = Layouts::new(options);
    let mut lists = Lists::new(options);
    while let Some(cursor) = text.cursor()? {
        if let Some(item) = cache.get(cursor.line) {
            let length = cursor.line.len();
            lists.add(item, cursor.quote(length));
            text.advance(length, 1);
        } else {
            let found = layouts.read(cursor);
            let quote = cursor.quote(found.length);
            for item in &found.items {
                lists.add(item, quote);
            }
            cache.learn(quote.text, &found.items);
            let lines = quote.text.matches('\n').count();
            text.advance(found.length, lines);
        }
    }
    Ok(lists)
}

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
