//! Whether a line that names a move is played. Its look and its place among the other lines
//! decide that, and never whether the move would help. `verdict` asks what hangs on the choice.

use super::entry::{Entry, moves};
use super::list::List;
use crate::read::item::{Form, Look, ParsedMove};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Move,
    /// It is played, though it might be a remark.
    Guess,
    /// In the wording that tells every move beforehand.
    Announcement,
    Remark,
    /// It may as well be the list's last move as a remark on an earlier one.
    Doubtful,
    /// It would be played, but that it doesn't fit the user's template.
    Unmatched,
    /// `from 1 to 10`
    NoMove,
}

/// The role of `parsed`, which is the first of the entries ahead.
pub fn role(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> Role {
    let style = &list.style;
    if style.is_announcement(parsed) {
        return Role::Announcement;
    }
    if style.is_usual(parsed) {
        return Role::Move;
    }
    if is_a_remark(parsed, ahead, list) {
        return Role::Remark;
    }
    if !style.owns(parsed) && !style.naming.nearly_knows(parsed) {
        return Role::NoMove;
    }
    if !style.owns(parsed) && list.has_a_template() {
        return Role::Unmatched;
    }
    if may_close_the_list(parsed, ahead, list) {
        return Role::Doubtful;
    }
    if might_be_a_remark(parsed, ahead, list) { Role::Guess } else { Role::Move }
}

/// A line that stands apart from the others is a remark if it is the only one of its kind,
/// or if it restates a move.
pub fn is_a_remark(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    // Brackets and tables hold moves, and no remarks.
    if list.style.is_usual(parsed)
        || matches!(parsed.form, Form::Json | Form::Table | Form::Positions)
    {
        return false;
    }
    if heads_the_next_move(parsed, ahead, list) {
        return true;
    }
    let stands_apart = says_more(parsed, list) || is_set_off(parsed, ahead, list);
    stands_apart && (is_lone(parsed, ahead, list) || restates_a_move(parsed, ahead, list))
}

/// `Disk 1 went from A to C` right after the list, but not `Then disk 1 goes from A to C`.
fn may_close_the_list(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let is_plainly_next = parsed.form == Form::Prose && parsed.look == Look::Move;
    !is_plainly_next
        && !list.style.is_narrative
        && !moves(ahead).any(|later| list.style.owns(later))
        && restates_a_move(parsed, ahead, list)
}

/// A line in other words that has only one sign of a remark.
fn might_be_a_remark(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    if list.style.is_narrative {
        return parsed.look == Look::Remark || may_sum_up(parsed, list);
    }
    let is_above_the_list = list.length() == 0 && parsed.form == Form::Prose;
    let is_in_a_new_wording = !list.style.owns(parsed);
    (says_more(parsed, list) && (is_in_a_new_wording || list.has_made(parsed)))
        || is_above_the_list
        || list.style.is_stranger_with_no_link(parsed)
        || (restates_a_move(parsed, ahead, list) && only_repeats(&parsed.form, ahead, list))
}

/// Whether each line in this wording, up to the list's last, tells the move of the line above it.
fn only_repeats(form: &Form, ahead: &[Entry], list: &List) -> bool {
    let lines = Vec::from_iter(moves(list.style.first_stretch(ahead)));
    let last = lines.iter().rposition(|line| list.style.owns(line)).unwrap_or(0);
    let mut pairs = lines[..=last].windows(2).filter(|pair| pair[1].form == *form);
    pairs.all(|pair| list.style.naming.are_the_same_move(pair[0], pair[1]))
}

/// `**Move disk 3 from A to C**`, and then that move.
fn heads_the_next_move(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let Some(next) = ahead.get(1).and_then(|entry| entry.item.parsed()) else {
        return false;
    };
    let is_the_same_move = list.style.naming.are_the_same_move(parsed, next);
    parsed.look == Look::Heading && next.look != Look::Heading && is_the_same_move
}

/// `Here disk 2 travels from A to B.` or `A -> B, as planned`. A narrative tells all its moves so.
fn says_more(parsed: &ParsedMove, list: &List) -> bool {
    matches!(parsed.look, Look::Remark | Look::Annotated) && !list.style.is_narrative
}

/// A break parts it from the list. A title or a total needs none: `Got from A to C`.
fn is_set_off(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let may_sum_up = may_sum_up(parsed, list) && !list.style.is_narrative;
    if list.length() == 0 {
        return may_sum_up || later_in_its_stretch(ahead, list).next().is_none();
    }
    list.style.is_break(&ahead[0].gaps) || (may_sum_up && is_after_the_list(ahead, list))
}

fn may_sum_up(parsed: &ParsedMove, list: &List) -> bool {
    parsed.look == Look::Vague && list.is_the_task(parsed)
}

/// Prose, or a line of the introduction whose wording comes again only after a break.
fn is_lone(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    if parsed.form == Form::Prose {
        return !list.style.is_narrative;
    }
    if list.length() > 0 || parsed.look != Look::Remark {
        return false;
    }
    later_in_its_stretch(ahead, list).all(|next| next.form != parsed.form)
}

/// It tells the move that was just made or, after the list, it and those below it tell old ones.
fn restates_a_move(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    if list.has_just_made(parsed) {
        return true;
    }
    list.has_made(parsed)
        && is_after_the_list(ahead, list)
        && later_in_its_stretch(ahead, list).all(|later| list.has_made(later))
}

fn is_after_the_list(ahead: &[Entry], list: &List) -> bool {
    !later_in_its_stretch(ahead, list).any(|later| list.style.owns(later))
}

/// The moves from the second of these entries up to the next break.
fn later_in_its_stretch<'e>(
    ahead: &'e [Entry],
    list: &List,
) -> impl Iterator<Item = &'e ParsedMove> {
    moves(&list.style.first_stretch(ahead)[1..])
}

#[cfg(test)]
mod tests;
