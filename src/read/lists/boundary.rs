//! Where a list ends and the next begins. Only here and in `runs` does playing the moves help to
//! read them, and `verdict` refuses a list whose verdict hangs on it.
//!
//! The examples are for three disks, with `AC` for a move from A to C.

use super::entry::{Entry, as_far_as_seen, moves};
use super::list::List;
use super::rehearsal::{Rehearsal, rehearse};
use super::roles::is_a_remark;
use super::runs::begins_a_run;
use super::style::Style;
use crate::puzzle::MoveCount;
use crate::read::item::{Form, Gap, Look, ParsedMove};

/// So many moves that are legal from the start are no part of the middle of a solution.
const MOVES_FOR_A_FRESH_START: usize = 3;

/// The style of the new list that begins with the first of the entries ahead, if one does.
pub fn next_list<'a>(list: &List<'a>, ahead: &[Entry]) -> Option<Style<'a>> {
    if begins_a_run(list, ahead) {
        return Some(Style::of(ahead, list.options));
    }
    if !follows_a_break(list, &ahead[0]) || is_in_a_plan(ahead, list) {
        return None;
    }
    if is_announced(list, ahead) {
        return Some(Style::of(ahead, list.options));
    }
    let first = ahead[0].item.parsed()?;
    let is_a_remark = is_a_remark(first, ahead, list);
    if is_a_remark && follows_only_asides(list, &ahead[0]) {
        return None;
    }
    let carries_on = carries_on(list, ahead);
    if carries_on && !is_written_anew(list, first) {
        return None;
    }

    let style = Style::of(ahead, list.options);
    let candidate = Candidate::new(list, ahead, first, &style);
    if candidate.solves_by_itself() {
        return Some(style);
    }
    // The other signs are too weak for moves that carry on, or that open with prose.
    if carries_on || first.form == Form::Prose {
        return None;
    }
    if candidate.are_two_whole_lists() {
        return Some(style);
    }
    // The rest are too weak for remarks as well.
    if are_a_few_remarks(list, ahead) || (is_a_remark && first.look == Look::Remark) {
        return None;
    }
    let is_a_list = candidate.starts_afresh()
        || candidate.is_another_try()
        || (list.has_solved() && !is_a_remark);
    if is_a_list { Some(style) } else { None }
}

/// `Move disk 3 from A to C` by itself under `Move 2 disks from A to B`, once the list is over.
/// Before the list, another such line must follow it, and the whole tower heads a run.
pub fn is_in_a_plan(ahead: &[Entry], list: &List) -> bool {
    let follows_a_tower =
        |entry: &Entry| list.style.breaks(&entry.gaps).any(|gap| matches!(gap, Gap::Tower(_)));
    if !follows_a_tower(&ahead[0]) || list.style.first_stretch(ahead).len() > 1 {
        return false;
    }
    if list.length() == 0 {
        let disks = Some(list.puzzle().disks());
        let is_a_part = |gap| matches!(gap, Gap::Tower(words) if words.size != disks);
        return ahead[0].gaps.iter().any(is_a_part) && ahead.get(1).is_some_and(follows_a_tower);
    }
    list.is_at_goal() || list.has_stopped()
}

/// Filler parts no lists, unless the steps start again from 1 after it.
fn follows_a_break(list: &List, entry: &Entry) -> bool {
    list.style.is_break(&entry.gaps) || (entry.is_renumbered() && list.is_numbered())
}

/// Under `Final answer:` comes the answer, unless it is a sentence or two about the list above.
fn is_announced(list: &List, ahead: &[Entry]) -> bool {
    list.style.breaks(&ahead[0].gaps).any(Gap::announces_the_answer)
        && !are_a_few_remarks(list, ahead)
}

fn are_a_few_remarks(list: &List, ahead: &[Entry]) -> bool {
    let Some(first) = ahead[0].item.parsed() else { return false };
    let alike = moves(ahead).filter(|parsed| parsed.form == first.form);
    first.look == Look::Remark && is_under_half_of(list, alike.count())
}

/// Whether so many moves are less than half of the list's.
fn is_under_half_of(list: &List, length: usize) -> bool {
    2 * (length as MoveCount) < as_far_as_seen(list.length())
}

fn follows_only_asides(list: &List, entry: &Entry) -> bool {
    list.style.breaks(&entry.gaps).all(|gap| gap == Gap::Aside)
}

/// The moves under `## Part 2` are all legal where part 1 left off.
fn carries_on(list: &List, ahead: &[Entry]) -> bool {
    if list.has_stopped() || list.is_at_goal() {
        return false;
    }
    !onward(list, ahead).is_stuck
}

/// The next stretch, as if it were more of the list.
fn onward(list: &List, ahead: &[Entry]) -> Rehearsal {
    rehearse(list.style.first_stretch(ahead), &list.style, list.position(), list.puzzle())
}

/// Its step is 1 again, or its wording is none of the list's.
fn is_written_anew(list: &List, first: &ParsedMove) -> bool {
    first.step == Some(1) || !list.style.owns(first)
}

/// The entries after a break, which may be a new list.
struct Candidate<'a> {
    list: &'a List<'a>,
    ahead: &'a [Entry],
    first: &'a ParsedMove,
    /// Whether its first move is legal from the start.
    opens: bool,
    /// Its moves by themselves, from the start.
    alone: Rehearsal,
}

impl<'a> Candidate<'a> {
    fn new(
        list: &'a List,
        ahead: &'a [Entry],
        first: &'a ParsedMove,
        style: &Style,
    ) -> Candidate<'a> {
        let puzzle = list.puzzle();
        let opens = style.is_announcement(first)
            || rehearse(&ahead[..1], style, puzzle.start, puzzle).moves == 1;
        Candidate { list, ahead, first, opens, alone: rehearse(ahead, style, puzzle.start, puzzle) }
    }

    /// The moves reach the goal, or another rod, or are legal for longer than a part of
    /// another list would be.
    fn solves_by_itself(&self) -> bool {
        let puzzle = self.list.puzzle();
        let Rehearsal { position, has_solved, .. } = self.alone;
        let has_moved_the_tower = puzzle.moved_tower(position).is_some();
        self.opens && (has_solved || has_moved_the_tower || self.alone.is_convincing())
    }

    /// `1. AC` and `2. AC`, then `Or` and `1. AB`, or a legal first move in another wording.
    fn starts_afresh(&self) -> bool {
        self.opens && is_written_anew(self.list, self.first)
    }

    /// It begins well, and better than it would go on, and is no mere scrap of the other.
    fn is_another_try(&self) -> bool {
        let begins_well = self.alone.moves >= MOVES_FOR_A_FRESH_START
            && self.alone.moves > onward(self.list, self.ahead).moves;
        begins_well && !is_under_half_of(self.list, self.length())
    }

    /// Each has the length of a solution, or lacks one move. The parts of one are much shorter.
    /// The length of a list that may be misread shows nothing.
    fn are_two_whole_lists(&self) -> bool {
        if self.list.may_be_misread() {
            return false;
        }
        let shorter = self.list.length().min(self.length() as MoveCount);
        shorter + 1 >= as_far_as_seen(self.list.fewest())
            && shorter >= MOVES_FOR_A_FRESH_START as MoveCount
    }

    /// The entries up to the next break.
    fn length(&self) -> usize {
        self.list.style.first_stretch(self.ahead).len()
    }
}

#[cfg(test)]
mod tests;
