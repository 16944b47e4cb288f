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
//! | `lists` | which moves are the answer; the referee plays them |
//! | `advice` | why a list is unreadable, and a cure that has been tried |
//!
//! `section` runs the stages in a loop. The layouts share `fields`, `positions` and `prose`, and
//! `cache` saves them from reading a line twice. The words that any of them know are in `vocabulary`.
//!
//! | question | its one home |
//! |---|---|
//! | Is this line a prompt, a call, a heading or a remark? | `inference`: `prompts`, `calls`, `headings`, `remarks` |
//! | Are two moves the same? | `Claim::agrees_with` |
//! | Where does a list begin, and which lines are played? | `lists`: `boundary`, `runs`, `roles` |
//! | Does the verdict hang on a guess? | `lists::verdict` for a list's own lines; `Lists::finish` for the others; `what_the_bytes_say` |
//!
//! Where two rules disagree, the user's options win, then what the text states, then a line's
//! look, then what most lines do, and last what playing the moves shows. A known word may save a
//! file from being refused, but no verdict may turn on a word being unknown.
//!
//! | term | meaning | example |
//! |---|---|---|
//! | layout | a way to set out moves | a table; JSON; sentences |
//! | wording | the words that a list's lines repeat, with blanks for the fields | `Lift disk 2 from A to B` has `Lift disk _ from _ to _` |
//! | prose | a move in words that no other line has | `Now the big one goes from A to C` |
//! | look | what a line seems to be by its words and marks, wherever the disks are | `**Disk 3 from A to C**` looks like a heading |
//! | prompt | a program's question, with a move after it on its line | the `Size: ` of `Size: A -> C` |
//! | item | what a layout finds | a move; a broken move; a position; a gap |
//! | gap | a line that is no move | `## Part 2` |
//! | entry | a move or a broken move that waits its turn, with the gaps above it | `A -> C`, with the `## Part 2` above it |
//! | link | the words that point from one rod to another | the `to` of `A to C`; `<-` |
//! | clause | the part of a line that holds one move | either half of `A to B; A to C` |
//! | shape | a clause with its numbers and rods blanked | `move disk N from R to R` |
//! | pattern | a wording as the reader holds it: a shape, and which blank is which field | the same, with the first `R` as the source |
//! | form | the layout or template that a move was read by | `Step {step}: {from} -> {to}` |
//! | list | moves that belong together | a draft; the final answer |
//! | run | a list whose heading is like its neighbour's, but for its numbers | the moves under `Size: 2`, up to `Size: 3` |
//! | style | a list's wordings, names and filler | `1 -> 3` on each line: an arrow, rods from 1, no filler |
//! | filler | gaps that come between the moves all the way through | calls; printed rods |
//! | break | a gap that is no filler; only there can a list end | `Final answer:` |
//! | stretch | the entries from one break to the next | those under `## Part 2` |
//! | announcement | a line in a wording that tells every move beforehand, and isn't played | `Next is A to C`, above `A -> C` |
//! | narrative | a list that tells most of its moves in prose | `First, ... Then ...` |
//! | reading | which field is which, and how each is counted | the disk last; rods from 0 |
//! | remark | a line that names a move, but isn't played | `Only disk 3 went from A to C.` |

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
mod section;
mod text;
mod vocabulary;

use std::io::Read;
use std::path::Path;

use crate::notation::Labels;
use cache::Cache;
pub use item::Form;
use layouts::Templates;
pub use options::Options;
pub use outcome::{Mistake, Outcome};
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
        let mut outcome = match advice::any_labels(&head, options, judge_again) {
            Some(labels) => judge_with(labels, &mut text, options, cache)?,
            None => section::judge(&mut text, &templates, options, cache)?,
        };
        if text.next_section() {
            continue;
        }
        if outcome.unreadable.is_none()
            && let Some(doubt) = what_the_bytes_say(&outcome, &text)
        {
            outcome.refuse(doubt);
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

/// Judges a section as if `--rods` had given these labels.
fn judge_with<'a>(
    labels: Labels,
    text: &mut Text,
    options: Options<'a>,
    cache: Cache,
) -> Result<Outcome<'a>> {
    let named = Options { labels: &labels, has_rods: true, ..options };
    let templates = Templates::new(named)?;
    let Outcome { referee, unreadable, mut details } =
        section::judge(text, &templates, named, cache)?;
    details.names.get_or_insert_with(|| labels.clone());
    details.found_labels = Some(labels.clone());
    Ok(Outcome { referee: referee.with_solver(options.solver), unreadable, details })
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
        return Some(advice::garbled_link(first_move));
    }
    None
}

/// For trying a cure on the head of a file.
fn judge_again<'a>(head: &str, options: Options<'a>) -> Result<Outcome<'a>> {
    let mut text = Text::new(head.as_bytes(), &options.own_words())?;
    let templates = Templates::new(options)?;
    section::judge(&mut text, &templates, options, Cache::new(cache::USUAL_BYTES))
}

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
