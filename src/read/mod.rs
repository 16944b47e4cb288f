//! Other people's text to moves. Sentences are read by their shape, which the reader learns
//! from the lines that are alike. A report spells that shape as a `--template`.
//!
//! | stage | its job |
//! |---|---|
//! | `input` | a file's bytes, up to the limit on its size |
//! | `text` | bytes to clean text: encodings, line ends, escapes, `<think>` and `<answer>` |
//! | `layouts` | text to items: by a template, or as JSON, a table or sentences |
//! | `inference` | from a sample of lines to patterns, and what a line's own words say of it |
//! | `names` | the file's names for rods and disks to the puzzle's |
//! | `lists` | items to lists, and those to one verdict, in five steps |
//! | `second_opinion` | the raw lines again, before a list is failed |
//! | `advice` | why a list is unreadable, and a cure; an option is first tried, without the second opinion |
//!
//! `section` runs the stages in a loop. The layouts share `fields`, `positions` and `prose`, and
//! `cache` saves them from reading a line twice. The words that any of them know are in `vocabulary`.
//! A word that is not there may get a line misread, which is what the second opinion is for.
//!
//! | term | meaning | example |
//! |---|---|---|
//! | layout | a way to set out moves | a table; JSON; sentences |
//! | wording | the words that a list's lines repeat, with blanks for the fields | `Lift disk _ from _ to _` |
//! | prose | a move in words that no other line has | `Now it goes from A to C` |
//! | link | the words that point from one rod to another | the `to` of `A to C`; `<-` |
//! | clause | the part of a line that holds one move | either half of `A to B; A to C` |
//! | shape | a clause, or a raw line, with its numbers and rods blanked | `move disk N from R to R` |
//! | pattern | a shape, and which blank is which field | the same, with the first `R` as the source |
//! | prompt | a program's question, with a move after it on its line | the `Size: ` of `Size: A -> C` |
//! | affix | words before or after some of the moves, all through a list | `Base case: `; ` [done]` |
//! | item | what a layout finds | a move; a remark; a position; a gap |
//! | remark | a line that names a move, but isn't played | `Only disk 3 went from A to C.` |
//! | gap | a line that is no move | `## Part 2` |
//! | filler | gaps that come between the moves all the way through | calls; printed rods |
//! | break | a gap that is no filler; only there can a list end | `Final answer:` |
//! | list | moves that belong together | a draft; a program's run for one size |
//! | reading | which field is which, and how each is counted | the disk last; rods from 0 |

mod advice;
mod cache;
mod fields;
mod inference;
mod input;
mod item;
mod layouts;
mod lists;
mod names;
mod options;
mod outcome;
mod positions;
mod prose;
mod second_opinion;
mod section;
mod text;
mod vocabulary;

use std::io::Read;
use std::path::Path;

use cache::Cache;
use inference::strangers;
pub use item::Form;
use layouts::{Layouts, Templates};
pub use options::Options;
pub use outcome::{Mistake, NamesAre, Outcome, Quote};
use outcome::{Result, Unreadable};
use text::Text;

/// Judges a file, or standard input for `-`.
pub fn judge_file<'a>(path: &Path, options: Options<'a>) -> Outcome<'a> {
    let read = |input: &mut dyn Read| judge(input, options, cache::USUAL_BYTES);
    match input::within_the_limit(path, options.puzzle(), read) {
        Ok(outcome) => outcome,
        Err(why) => Outcome { unreadable: Some(why), ..Outcome::new(options.solver) },
    }
}

fn judge<'a>(input: impl Read, options: Options<'a>, cache_bytes: usize) -> Result<Outcome<'a>> {
    let mut text = Text::new(input, &options.own_words())?;
    let templates = Templates::new(options)?;
    loop {
        let head = text.head()?;
        let cache = Cache::new(cache_bytes);
        let mut outcome = match strangers::find(&head, options) {
            // The layouts take these words for rods, and `names` says which rods they are.
            Some(labels) => {
                let own = Options { labels: &labels, ..options };
                section::judge(&mut text, Layouts::new(&Templates::new(own)?, own), options, cache)?
            }
            None => section::judge(&mut text, Layouts::new(&templates, options), options, cache)?,
        };
        if text.next_section() {
            continue;
        }
        if outcome.unreadable.is_none() {
            if let Some(why) = what_the_bytes_say(&outcome, &text) {
                outcome.refuse(why);
            } else if let Some(doubt) = second_opinion::ask(&text, &outcome) {
                outcome.unreadable = Some(doubt);
                outcome.details.is_failure_doubted = true;
            }
        }
        advice::add_the_cure(&mut outcome, &head, options, judge_again);
        if let Some(unreadable) = &mut outcome.unreadable
            && let Some(doubt) = text.doubt_of_the_encoding()
        {
            unreadable.why += &format!("; {doubt}, so try saving it as UTF-8");
        }
        return Ok(outcome);
    }
}

/// One stray byte has all of a file read in another encoding, where `A ← B` has no link.
fn what_the_bytes_say(outcome: &Outcome, text: &Text) -> Option<Unreadable> {
    let first_move = outcome.details.first_move.as_ref()?;
    let may_hide_a_link = |form: &Form| match form {
        Form::Unlinked(template) => text.may_have_misread(&template.between_the_rods()),
        Form::Json => text.may_have_misread(&first_move.text),
        _ => false,
    };
    if outcome.details.forms.iter().any(may_hide_a_link) {
        return Some(Unreadable::at(first_move, advice::GARBLED_LINK));
    }
    None
}

/// Tries a cure on a file's head. The second opinion isn't asked, as it doubts right readings too.
fn judge_again<'a>(head: &str, options: Options<'a>) -> Result<Outcome<'a>> {
    let mut text = Text::new(head.as_bytes(), &options.own_words())?;
    let templates = Templates::new(options)?;
    let layouts = Layouts::new(&templates, options);
    section::judge(&mut text, layouts, options, Cache::new(cache::USUAL_BYTES))
}

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
