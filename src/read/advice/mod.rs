//! Why a list is unreadable, and what to do about it.
//!
//! | file | its job |
//! |---|---|
//! | `causes` | what is wrong with a line or a list |
//! | `readings`, `misreading` | another way to read a list that fails; that way in words |
//! | `unknown_rods` | names that are no rods |
//! | `cure` | tries any option that these propose, without the second opinion, before it is offered |

mod causes;
mod cure;
mod misreading;
mod readings;
mod unknown_rods;

pub use causes::*;
pub use unknown_rods::unknown_rod;

use super::inference::strangers;
use super::item::{Order, ParsedMove};
use super::options::Options;
use super::outcome::{Details, Outcome, Unreadable};
use super::text::Passage;

/// Why a failing list that begins with this `sample` may have been misread.
pub fn other_reading(
    sample: &[ParsedMove],
    details: &Details,
    options: Options,
) -> Option<Unreadable> {
    let first_move = details.first_move.as_ref()?;
    let fault = details.foul_at.as_ref().unwrap_or(first_move);
    if readings::solves_by_its_steps(sample, details.length, options) {
        return Some(Unreadable::at(fault, STEPS_OUT_OF_ORDER));
    }
    if let Some(reading) = readings::that_solves(sample, details.length, options) {
        return Some(misreading::misread(fault, reading, &sample[0], first_move));
    }
    if sample[0].order == Order::SkipsAName {
        return Some(Unreadable::at(first_move, NAME_MAY_BE_A_ROD));
    }
    if readings::solves_with_no_direction(sample, details.length, options) {
        return Some(Unreadable::at(fault, NO_DIRECTION));
    }
    None
}

/// Ends the message of an unreadable list with what might make it readable.
pub fn add_the_cure(outcome: &mut Outcome, head: &Passage, options: Options, read: cure::Reader) {
    let Some(unreadable) = &mut outcome.unreadable else { return };
    let has_no_moves = unreadable.at.is_none() && outcome.details.length == 0;
    if has_no_moves && let Some(quote) = strangers::alike_line(head, options) {
        unreadable.why +=
            &format!("; several lines are like line {}, '{}'", quote.line, quote.text);
    }
    cure::prescribe(unreadable, &head.text, options, read);
}
