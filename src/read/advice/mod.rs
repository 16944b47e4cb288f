//! Why a list is unreadable, and what to do about it.
//!
//! | file | its job |
//! |---|---|
//! | `causes` | what is wrong with a line or a list |
//! | `readings`, `misreading` | another way to read a list that fails; that way in words |
//! | `unknown_rods`, `strangers` | names that are no rods; finding them where no link shows them |
//! | `cure` | tries any option that these propose, before anyone is told of it |

mod causes;
mod cure;
mod misreading;
pub mod readings;
mod strangers;
mod unknown_rods;

pub use causes::*;
pub use misreading::misread;
pub use unknown_rods::unknown_rod;

use super::options::Options;
use super::outcome::Outcome;
use super::text::Head;
use crate::notation::Labels;
use crate::solver::Aim;

/// Where any rod will do, the names that keep the `head` of a file from being read are its rods'.
pub fn any_labels(head: &Head, options: Options, read: cure::Reader) -> Option<Labels> {
    if options.solver.aim != Aim::AnyRod {
        return None;
    }
    let mut outcome = read(&head.text, options).ok()?;
    look_for_strangers(&mut outcome, head, options);
    unknown_rods::as_labels(outcome.unreadable?.names, options.puzzle())
}

/// With no link, the reader may have taken the wrong words for the rods, or found none.
fn look_for_strangers(outcome: &mut Outcome, head: &Head, options: Options) {
    if outcome.unreadable.is_some()
        && outcome.details.has_no_link()
        && !options.has_rods
        && let Some(advice) = strangers::advise(head, options)
    {
        outcome.unreadable = Some(advice);
    }
}

/// Ends the message of an unreadable list with what might make it readable.
pub fn add_the_cure(outcome: &mut Outcome, head: &Head, options: Options, read: cure::Reader) {
    look_for_strangers(outcome, head, options);
    let Some(unreadable) = &mut outcome.unreadable else { return };
    let has_no_moves = unreadable.at.is_none() && outcome.details.length == 0;
    if has_no_moves && let Some(quote) = strangers::alike_line(head, options) {
        unreadable.why +=
            &format!(" (several lines are like line {}, '{}')", quote.line, quote.text);
    }
    cure::prescribe(unreadable, &head.text, options, read);
}
