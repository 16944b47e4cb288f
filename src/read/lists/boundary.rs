//! Whether a new list begins after a gap.

use super::ahead::{Held, LOOK_AHEAD, Reading, moves, run};
use super::list::List;
use crate::puzzle::Puzzle;
use crate::read::item::{Form, Item};
use crate::read::options::Options;

/// How to read the new list, if one begins with the first of the items ahead.
pub fn next_list<'a>(list: &List, ahead: &[Held], options: Options<'a>) -> Option<Reading<'a>> {
    let Held { item: item @ Item::Move(first), gap: 1.., .. } = &ahead[0] else { return None };
    let puzzle = &options.solver.puzzle;
    let restarts = first.step == Some(1) || !list.reading.owns(item);
    let carries_on = carries_on(list, run(ahead), puzzle);
    if list.outcome.details.length == 0 || !restarts && (carries_on || is_usual_gap(list, ahead)) {
        return None;
    }
    let reading = Reading::of(ahead, options);
    let alone = reading.trial(puzzle, puzzle.start, ahead);
    let is_needed = || reading.trial(puzzle, puzzle.start, &ahead[1..]) < alone;
    let opens = alone.all > 0 && (reading.owns(item) || is_needed());
    let begins = match opens {
        true if alone.is_solved || alone.own >= LOOK_AHEAD / 2 => true,
        _ if carries_on || first.form == Form::Prose => false,
        true => restarts || was_a_solution(list, alone.all, puzzle),
        // A last list that is illegal from its first move is still the last list.
        false => list.is_over() && (first.step == Some(1) || changes_layout(list, run(ahead))),
    };
    begins.then_some(reading)
}

/// Rods printed after every move are part of the layout.
fn is_usual_gap(list: &List, ahead: &[Held]) -> bool {
    ahead[0].gap == ahead.get(1).map_or(list.last_gap, |next| next.gap)
}

/// The moves under `## Part 2` are all legal where part 1 left off.
fn carries_on(list: &List, run: &[Held], puzzle: &Puzzle) -> bool {
    let onward = list.reading.trial(puzzle, list.outcome.referee.position, run);
    let own = run.iter().filter(|held| list.reading.owns(&held.item)).count();
    !list.is_over() && onward.all > 0 && (onward.is_solved || onward.own == own)
}

/// The top disks have gone to one rod, as in a run for fewer disks. Part 1 of a solution
/// looks the same, so that rod must be the goal, or the next run must be longer.
fn was_a_solution(list: &List, next_length: usize, puzzle: &Puzzle) -> bool {
    let here = &list.outcome.referee.position;
    let rod =
        here.largest_misplaced(&puzzle.start).and_then(|base| here.rod_with(base.and_smaller()));
    let is_longer = next_length as u128 > list.outcome.details.length;
    rod.is_some() && (list.is_over() || is_longer || rod == puzzle.goal.tower_rod())
}

/// Several moves in a table after sentences, or the other way round.
fn changes_layout(list: &List, run: &[Held]) -> bool {
    let is_new = |form: &Form| !list.reading.forms.contains(form);
    let forms = Vec::from_iter(moves(run).map(|parsed| &parsed.form).filter(|form| is_new(form)));
    let mut all = forms.iter().copied().chain(&list.reading.forms);
    forms.len() > 1 && all.any(|form| matches!(form, Form::Table | Form::Json))
}
