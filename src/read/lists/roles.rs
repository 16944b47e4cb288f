//! Whether a line that names a move is played. Its look and its place among the other lines
//! decide that, and never whether the move would help.

use super::entry::{Entry, moves};
use super::list::List;
use crate::puzzle::Puzzle;
use crate::read::item::{Form, Gap, Look, ParsedMove};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Move,
    /// In the wording that tells every move beforehand.
    Announcement,
    Remark,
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
    if is_in_a_plan(ahead, list) {
        return Role::Remark;
    }
    if restates_a_move(parsed, ahead, list) {
        return Role::Remark;
    }
    if style.owns(parsed) {
        return Role::Move;
    }
    if !style.naming.nearly_knows(parsed) {
        return Role::NoMove;
    }
    if is_commentary(parsed, list)
        || heads_the_next_move(parsed, ahead, list)
        || comes_before_the_list(parsed, ahead, list)
        || comes_after_the_list(parsed, ahead, list)
        || sums_up(parsed, list)
    {
        return Role::Remark;
    }
    if list.has_a_template() { Role::Unmatched } else { Role::Move }
}

/// `Move disk 3 from A to C` by itself under `Move 2 disks from A to B`, once the list is over.
/// Before the list, another such line must follow it.
pub fn is_in_a_plan(ahead: &[Entry], list: &List) -> bool {
    let follows_a_tower =
        |entry: &Entry| list.style.breaks(&entry.gaps).any(|gap| matches!(gap, Gap::Tower(_)));
    if !follows_a_tower(&ahead[0]) || list.style.first_stretch(ahead).len() > 1 {
        return false;
    }
    if list.length() == 0 {
        return ahead.get(1).is_some_and(follows_a_tower);
    }
    list.is_at_goal() || list.has_stopped()
}

/// `Here disk 2 travels from A to B.` or `A -> B, as planned`, just after that move. After the
/// list, any of its moves may be meant. A narrative tells all its moves in such lines.
pub fn restates_a_move(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let style = &list.style;
    let tells_moves_so = style.is_narrative || style.has_long_lines;
    if !style.is_out_of_style(parsed) || (tells_moves_so && !list.is_at_goal()) {
        return false;
    }
    let is_after_the_list = list.is_at_goal() || !moves(ahead).any(|later| style.owns(later));
    list.has_just_made(parsed) || (is_after_the_list && list.has_made(parsed))
}

/// `Only disk 3 went from A to C.` A narrative tells its moves in such sentences, until it ends.
fn is_commentary(parsed: &ParsedMove, list: &List) -> bool {
    let is_a_sentence = parsed.form == Form::Prose && parsed.look == Look::Commentary;
    is_a_sentence && (!list.style.is_narrative || list.is_at_goal())
}

/// `**Move disk 3 from A to C**`, or such a line at the top of a paragraph, and then that move.
fn heads_the_next_move(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let Some(next) = ahead.get(1).and_then(|entry| entry.item.parsed()) else {
        return false;
    };
    let gaps = &ahead[0].gaps;
    let is_marked = parsed.look == Look::Heading && next.look != Look::Heading;
    let is_set_off = gaps.has(Gap::Blank) || list.style.is_break(gaps);
    let opens_a_paragraph = is_set_off && list.length() > 0 && list.style.owns(next);
    (is_marked || opens_a_paragraph) && parsed.is_same_move(next)
}

/// A line of an introduction: prose with a break after it, or commentary in a wording that
/// none of the moves after it has.
fn comes_before_the_list(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    if list.length() > 0 || list.style.is_narrative {
        return false;
    }
    let next_in_its_stretch = &list.style.first_stretch(ahead)[1..];
    if parsed.form == Form::Prose {
        return next_in_its_stretch.is_empty();
    }
    parsed.look == Look::Commentary
        && moves(next_in_its_stretch).all(|next| next.form != parsed.form)
}

/// A line of the closing words: other text parts it from the last move, or it is a sentence
/// in a paragraph of its own.
fn comes_after_the_list(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let Entry { gaps, is_a_sentence, .. } = &ahead[0];
    let follows_text = list.style.follows_text(gaps);
    let is_a_paragraph = !gaps.is_empty() && *is_a_sentence;
    if !follows_text && !is_a_paragraph {
        return false;
    }
    let is_stray_prose = parsed.form == Form::Prose && !list.style.is_narrative;
    list.is_at_goal() || (is_stray_prose && !moves(ahead).any(|later| list.style.owns(later)))
}

/// `Got from A to C` after the list has ended names the rods of the task, and no disk.
fn sums_up(parsed: &ParsedMove, list: &List) -> bool {
    let Some(claim) = list.style.naming.claim(parsed) else { return false };
    let Puzzle { start, goal, .. } = list.puzzle();
    let names_the_task = claim.from == start.tower_rod() && Some(claim.to) == goal.tower_rod();
    // After one move, this is as likely a base case that didn't return.
    parsed.look == Look::Vague && names_the_task && list.is_at_goal() && list.length() > 1
}

#[cfg(test)]
mod tests;
