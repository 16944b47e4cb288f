//! Where one list ends and the next begins. That takes a look ahead, so after a gap
//! or a change of form, items are held back for a while.

use std::mem::take;

use super::advice;
use super::ahead::{Held, Reading, moves, run};
use super::list::List;
use crate::read::types::{Form, Item, Options, Outcome, Quote};

/// At least this many items are seen ahead of each decision.
const LOOK_AHEAD: usize = 1024;

pub struct Splitter<'a> {
    options: Options<'a>,
    list: Option<List<'a>>,
    held: Vec<Held>,
    gap: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(options: Options<'a>) -> Splitter<'a> {
        Splitter { options, list: None, held: Vec::new(), gap: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, place: Quote<&str>) {
        match (item, &mut self.list) {
            (Item::Gap | Item::Position(_), _) => self.gap += 1,
            (Item::Move(parsed), Some(list))
                if self.gap + self.held.len() == 0 && list.reading.owns(item) =>
            {
                list.play(parsed, place, 0)
            }
            _ => self.held.push(Held {
                item: item.clone(),
                quote: place.kept(),
                gap: take(&mut self.gap),
            }),
        }
        if self.held.len() == 2 * LOOK_AHEAD {
            self.settle(LOOK_AHEAD);
        }
    }

    /// Hands on the first `count` items, and any after them that need no decision.
    #[cold]
    fn settle(&mut self, count: usize) {
        let (mut held, options) = (take(&mut self.held), self.options);
        for at in 0..held.len() {
            let list =
                self.list.get_or_insert_with(|| List::new(Reading::of(&held, options), options));
            if at >= count && (held[at].gap > 0 || !list.reading.owns(&held[at].item)) {
                return self.held = held.split_off(at);
            }
            if let Some(reading) = next_list(list, &held[at..], options) {
                list.begin_again(reading);
            }
            // A heading that looks like a move parts lists as any other does.
            if list.take(&held[at..]) && at + 1 < held.len() {
                held[at + 1].gap += held[at].gap + 1;
            }
        }
    }

    pub fn finish(mut self) -> Outcome<'a> {
        self.settle(usize::MAX);
        let mut outcome = self.list.map_or_else(|| Outcome::new(self.options.solver), List::finish);
        if outcome.details.length == 0 && self.options.solver.fewest() > 0 {
            outcome.unreadable.get_or_insert_with(|| advice::no_moves(self.options));
        }
        outcome
    }
}

/// How to read the new list, if one begins here.
fn next_list<'a>(list: &List, ahead: &[Held], options: Options<'a>) -> Option<Reading<'a>> {
    let (Held { item: item @ Item::Move(first), gap: gap @ 1.., .. }, 1..) =
        (&ahead[0], list.outcome.details.length)
    else {
        return None;
    };
    let (puzzle, here) = (&options.solver.puzzle, list.outcome.referee.position);
    let restarts = first.step == Some(1) || !list.reading.owns(item);
    // The same gap between every two moves is part of the layout.
    if !restarts && *gap == ahead.get(1).map_or(list.last_gap, |next| next.gap) {
        return None;
    }
    let (run, is_over) = (run(ahead), list.has_stopped() || here == puzzle.goal);
    let onward = list.reading.trial(puzzle, here, run);
    let carries_on = !is_over
        && onward.all > 0
        && (onward.is_solved
            || onward.own == run.iter().filter(|held| list.reading.owns(&held.item)).count());
    let reading = Some(Reading::of(ahead, options)).filter(|_| restarts || !carries_on)?;
    let alone = reading.trial(puzzle, puzzle.start, ahead);
    let opens = alone.all > 0
        && (reading.owns(item) || reading.trial(puzzle, puzzle.start, &ahead[1..]) < alone);
    let is_solution = opens && (alone.is_solved || alone.own >= LOOK_AHEAD / 2);

    // The top disks have gone to one rod, as in a run for fewer disks.
    let was_whole =
        here.largest_misplaced(&puzzle.start).and_then(|base| here.rod_with(base.and_smaller()));
    let follows_solution = was_whole.is_some_and(|rod| {
        is_over
            || alone.all as u128 > list.outcome.details.length
            || Some(rod) == puzzle.goal.tower_rod()
    });
    let is_new_layout = matches!(first.form, Form::Table | Form::Json)
        || list.reading.forms.iter().any(|form| matches!(form, Form::Table | Form::Json));
    let has_sign = opens && (restarts || follows_solution)
        || is_over
            && restarts
            && (first.step == Some(1) || is_new_layout && moves(run).count() > 1);
    (is_solution || has_sign && !carries_on && first.form != Form::Prose).then_some(reading)
}
