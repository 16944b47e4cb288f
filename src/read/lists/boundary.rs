//! Whether a new list begins after a break.

use super::entry::{Entry, LOOK_AHEAD, moves};
use super::list::List;
use super::rehearsal::{Rehearsal, rehearse};
use super::roles::is_in_a_plan;
use super::style::Style;
use crate::puzzle::{MoveCount, Puzzle};
use crate::read::item::{Form, Look, ParsedMove};
use crate::read::options::Options;

/// So many moves that are legal from the start are no part of the middle of a solution.
const MOVES_FOR_A_FRESH_START: usize = 3;

/// The style of the new list, if one begins with the first of the entries ahead.
pub fn next_list<'a>(list: &List, ahead: &[Entry], options: Options<'a>) -> Option<Style<'a>> {
    let puzzle = options.puzzle();
    let first = ahead[0].item.parsed()?;
    if !follows_a_break(list, &ahead[0], first) || is_in_a_plan(ahead, list) {
        return None;
    }
    let starts_afresh = first.step == Some(1) || !list.style.owns(first);
    let carries_on = carries_on(list, ahead, puzzle);
    if carries_on && !starts_afresh {
        return None;
    }

    let style = Style::of(ahead, options);
    let opens = style.is_announcement(first)
        || rehearse(&ahead[..1], &style, puzzle.start, puzzle).moves == 1;
    let alone = rehearse(ahead, &style, puzzle.start, puzzle);
    if opens && is_a_solution(&alone, puzzle) {
        return Some(style);
    }
    if carries_on || first.form == Form::Prose {
        return None;
    }
    let begins = if opens {
        let is_commentary = first.look == Look::Commentary && is_short(ahead, first, list);
        let starts_again = starts_afresh || is_another_try(&alone, ahead, list);
        !is_commentary && (starts_again || was_a_run(list, ahead, puzzle) || list.is_one_foul())
    } else {
        // A last list that is illegal from its first move is still the last list.
        list.is_at_goal() && starts_afresh && !is_an_extract(ahead, first, list)
    };
    begins.then_some(style)
}

/// Filler parts no lists, unless the steps start again from 1 after it.
fn follows_a_break(list: &List, entry: &Entry, first: &ParsedMove) -> bool {
    let is_renumbered = first.step == Some(1) && list.is_numbered() && !entry.gaps.is_empty();
    list.style.is_break(&entry.gaps) || is_renumbered
}

/// The moves under `## Part 2` are all legal where part 1 left off.
fn carries_on(list: &List, ahead: &[Entry], puzzle: &Puzzle) -> bool {
    if list.has_stopped() || list.is_at_goal() {
        return false;
    }
    let onward = rehearse(list.style.first_run(ahead), &list.style, list.position(), puzzle);
    onward.moves > 0 && !onward.is_stuck
}

/// By themselves the moves reach the goal, or another rod, or are legal for longer than a
/// part of another list would be.
fn is_a_solution(alone: &Rehearsal, puzzle: &Puzzle) -> bool {
    let has_moved_the_tower = puzzle.moved_tower(alone.position).is_some();
    alone.position == puzzle.goal || has_moved_the_tower || alone.moves >= LOOK_AHEAD / 2
}

/// `Final answer:` and a list that fails too. It begins well, and is no mere scrap of the other.
fn is_another_try(alone: &Rehearsal, ahead: &[Entry], list: &List) -> bool {
    let length = list.style.first_run(ahead).len() as MoveCount;
    alone.moves >= MOVES_FOR_A_FRESH_START
        && 2 * length > list.length().min(LOOK_AHEAD as MoveCount)
}

/// The top disks have gone to one rod, as in a run for fewer disks. Part 1 of a solution
/// looks the same, so that rod must be the goal, or the next run longer than part 2 is.
fn was_a_run(list: &List, ahead: &[Entry], puzzle: &Puzzle) -> bool {
    if list.has_stopped() {
        return false;
    }
    let here = list.position();
    let rod =
        here.largest_misplaced(&puzzle.start).and_then(|base| here.rod_with(base.and_smaller()));
    let is_longer = list.style.first_run(ahead).len() as MoveCount > list.length() + 1;
    list.is_at_goal() || (rod.is_some() && (rod == puzzle.goal.tower_rod() || is_longer))
}

/// `Why it works:` and a line or two, where the list had many more.
fn is_short(ahead: &[Entry], first: &ParsedMove, list: &List) -> bool {
    let alike = moves(ahead).filter(|parsed| parsed.form == first.form).count();
    2 * (alike as MoveCount) < list.length().min(LOOK_AHEAD as MoveCount)
}

/// `The key moves:` and a few sentences from the middle. A table or JSON is an answer at any length.
fn is_an_extract(ahead: &[Entry], first: &ParsedMove, list: &List) -> bool {
    first.form.template().is_some() && is_short(ahead, first, list)
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, judged, list, summary};

    /// How many lists there are, and how long the last is.
    fn lists(text: &str) -> (usize, u128) {
        let details = judged(text).details;
        (details.earlier_lists + 1, details.length)
    }

    #[test]
    fn moves_that_carry_on_across_a_heading_are_one_list() {
        assert_eq!(lists(&list("AC AB CB |Part two| AC BA BC AC")), (1, 7));
    }

    #[test]
    fn a_slip_after_a_heading_begins_no_list() {
        assert_eq!(summary(&list("AC AB CB |Part two| AC AB BC AC")), "illegal on line 6");
    }

    #[test]
    fn a_solution_by_itself_is_a_new_list_even_if_it_ends_on_the_wrong_rod() {
        assert_eq!(lists(&list(&format!("AB AB |Final answer:| {SOLUTION}"))), (2, 7));
        let on_b = "AB AC BC AB CA CB AB";
        assert_eq!(summary(&list(&format!("{on_b} |Again| {on_b}"))), "wrong-rod");
    }

    #[test]
    fn only_a_break_can_part_two_lists() {
        assert_eq!(lists(&list(&format!("AB AB {SOLUTION}"))), (1, 9));
    }

    #[test]
    fn a_run_for_fewer_disks_is_a_list_of_its_own() {
        assert_eq!(lists(&list("AB AC BC |Three disks| AC AC AC AC AC AC AC")), (2, 7));
    }

    #[test]
    fn another_try_is_the_last_list_though_it_fails_too() {
        assert_eq!(summary(&list("AC AC CB AC BA |Final answer:| AC AB CB AC BA")), "unfinished");
    }

    #[test]
    fn a_few_moves_under_a_heading_after_the_goal_are_an_extract() {
        let text =
            list(SOLUTION) + "The key moves:\nDisk 2 goes from B to C\nDisk 1 goes from C to B\n";
        assert_eq!(summary(&text), "optimal");
    }

    #[test]
    fn steps_that_start_again_begin_a_list_even_after_filler() {
        let run = |moves: &str| {
            let lines = moves.split(' ').zip(1..);
            String::from_iter(lines.map(|(made, step)| format!("{step}. {}\n", list(made))))
        };
        assert_eq!(lists(&(run("AB AC BC") + &run("AC AC AC"))), (2, 3));
    }
}
