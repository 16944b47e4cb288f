//! Where a list's verdict is settled. The referee's stands, unless a line can't be read or the
//! verdict hangs on a guess: at what a field means, whether some lines are moves, or which list
//! is meant.

use super::doubts::Doubts;
use super::earlier::Earlier;
use super::list::List;
use super::wordings::{Alone, Wordings};
use crate::read::advice::{self, readings};
use crate::read::item::{Gap, Order};
use crate::read::outcome::{Outcome, Quote, Unreadable};

pub fn settle<'a>(list: List<'a>, earlier: &Earlier) -> Outcome<'a> {
    let refusal = broken_line(&list)
        .or_else(|| what_a_field_means(&list))
        .or_else(|| unknown_rod(&list))
        .or_else(|| whether_a_lone_line_is_a_move(&list))
        .or_else(|| whether_the_lines_are_moves(&list));
    let other_list = which_list_is_meant(&list, earlier);

    let List { mut outcome, style, watcher, options, .. } = list;
    outcome.details.names = style.naming.own_labels();
    outcome.details.names_are_roles = style.naming.follows_the_goal();
    outcome.details.earlier_lists = earlier.count;
    if refusal.is_none() && other_list.is_some() {
        outcome.unreadable = other_list;
        return outcome;
    }
    if refusal.is_some() || !outcome.passes() {
        outcome.details.solved_by = earlier.solved_by;
    }
    if refusal.is_none() && outcome.is_illegal_or_unfinished() {
        outcome.details.mistake = watcher.mistake(outcome.details.length, options.solver);
    }
    Outcome { unreadable: refusal, ..outcome }
}

fn broken_line(list: &List) -> Option<Unreadable> {
    let Doubts { broken, unmatched, interruption, commentary, .. } = &list.doubts;
    let forms = &list.outcome.details.forms;
    if let Some(quote) = commentary {
        return Some(advice::may_be_commentary(quote));
    }
    if let Some(quote) = broken {
        return Some(advice::broken(quote, forms));
    }
    if let Some(quote) = unmatched {
        return Some(advice::unmatched(quote));
    }
    // A `...` explains an unfinished list, but spoils a whole one.
    if list.outcome.passes() {
        return Some(advice::broken(interruption.as_ref()?, forms));
    }
    None
}

fn unknown_rod(list: &List) -> Option<Unreadable> {
    let quote = list.doubts.unknown_rod.as_ref()?;
    let moves = Vec::from_iter(list.sample.iter().chain(&list.last));
    Some(advice::unknown_rod(quote, &moves, &list.style.naming, list.options))
}

/// A number that was passed over may be the disk, or another order of the fields or of the steps
/// solves the puzzle.
fn what_a_field_means(list: &List) -> Option<Unreadable> {
    let details = &list.outcome.details;
    if list.outcome.referee.foul.is_none()
        && let Some(quote) = list.doubts.numbers.wrong_disk()
    {
        return Some(advice::number_may_be_the_disk(quote));
    }
    if !list.outcome.is_illegal_or_unfinished() {
        return None;
    }
    let first_move = details.first_move.as_ref()?;
    let fault = details.foul_at.as_ref().unwrap_or(first_move);
    if readings::solves_by_its_steps(&list.sample, list.length(), list.options) {
        return Some(advice::steps_out_of_order(fault));
    }
    if let Some(reading) = readings::that_solves(&list.sample, list.length(), list.options) {
        return Some(advice::misread(fault, reading, &list.sample[0], first_move));
    }
    if list.sample[0].order == Order::SkipsAName {
        return Some(advice::name_may_be_a_rod(first_move));
    }
    if readings::solves_with_no_direction(&list.sample, list.length(), list.options) {
        return Some(advice::no_direction(fault));
    }
    None
}

/// A list that fails may open with a title, or be in two wordings of which one is no moves.
fn whether_the_lines_are_moves(list: &List) -> Option<Unreadable> {
    if list.outcome.passes() {
        return None;
    }
    if let Some(quote) = &list.doubts.title {
        return Some(advice::may_be_a_title(quote));
    }
    let Wordings { alone, second, .. } = &list.doubts.wordings;
    if alone.iter().any(|wording| does_better_alone(wording, list)) {
        return second.as_ref().map(advice::two_wordings);
    }
    None
}

fn does_better_alone(wording: &Alone, list: &List) -> bool {
    let puzzle = list.puzzle();
    let is_whole =
        wording.position == puzzle.goal || puzzle.moved_tower(wording.position).is_some();
    let is_the_verdict = wording.position == list.position() && !list.has_stopped();
    // Without its base case, the solution for one disk more is the solution.
    let is_part_of_a_tower =
        list.outcome.details.forms.contains(&wording.form) && list.height_moved().is_some();
    is_whole
        && !is_the_verdict
        && !is_part_of_a_tower
        && !is_a_base_case_that_goes_on(wording, list)
}

/// A base case that forgets to return tells each move of disk 1 twice, from the first on.
/// A summary would tell every move.
fn is_a_base_case_that_goes_on(wording: &Alone, list: &List) -> bool {
    let is_first_move_twice = list.outcome.referee.moves == 1 && list.watcher.is_foul_a_repeat;
    is_first_move_twice && list.length() == wording.moves + wording.moves.div_ceil(2)
}

/// Playing a remark would spoil a passing list unless it only restates a move, and might mend a
/// failing one. So might leaving out a line that was played on a guess.
fn whether_a_lone_line_is_a_move(list: &List) -> Option<Unreadable> {
    if let Some(quote) = &list.doubts.lone_line {
        return Some(advice::lone_line(quote));
    }
    if !list.outcome.is_illegal_or_unfinished() {
        return list.restated.strays().next().map(advice::left_out);
    }
    if let Some(quote) = list.doubts.left_out.as_ref().or_else(|| stray_in_a_legal_list(list)) {
        return Some(advice::left_out(quote));
    }
    list.guess_at_the_foul().map(advice::lone_line)
}

/// Above an unfinished list, or before a foul, a remark may be about a move that was never reached.
fn stray_in_a_legal_list<'l>(list: &'l List) -> Option<&'l Quote> {
    if list.has_stopped() {
        return None;
    }
    let first_move = list.outcome.details.first_move.as_ref()?;
    list.restated.strays().find(|stray| stray.line > first_move.line)
}

/// The last list fails and an earlier one solves the puzzle, or it passes only because lines in
/// its own wording were set aside.
fn which_list_is_meant(list: &List, earlier: &Earlier) -> Option<Unreadable> {
    if list.options.list.is_some() || is_surely_the_answer(list) {
        return None;
    }
    let details = &list.outcome.details;
    if !list.outcome.passes() {
        return Some(advice::earlier_list_solves(details.first_move.as_ref()?, earlier.solved_by?));
    }
    // Above a line that comes inside the list too, even a whole run may be the list's start.
    let draft = if has_a_heading_of_its_own(list) { &earlier.fragment } else { &earlier.latest };
    let draft = draft.as_ref()?;
    if !list.is_in_brackets() && draft.forms.iter().any(|form| details.forms.contains(form)) {
        return Some(advice::moves_set_aside(&draft.first_move, earlier.count + 1));
    }
    None
}

/// A few moves under `In this solution:` may be about the list above.
fn is_surely_the_answer(list: &List) -> bool {
    let is_under_half_a_solution = list.length() < list.fewest().div_ceil(2);
    list.heading.has(Gap::Answer) || (list.heading.has(Gap::Solution) && !is_under_half_a_solution)
}

fn has_a_heading_of_its_own(list: &List) -> bool {
    list.is_numbered() || list.style.breaks(&list.heading).any(|gap| !list.inner_breaks.has(gap))
}

#[cfg(test)]
mod tests;
