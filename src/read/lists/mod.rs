//! Which moves are the answer: the last list or, in a file with no moves, its positions.

mod advice;
mod ahead;
mod boundary;
mod list;
mod remarks;
mod splitter;
mod tracker;

use super::item::{Form, Item};
use super::options::Options;
use super::outcome::{Outcome, Quote};
use crate::puzzle::MoveCount;
use splitter::Splitter;
use tracker::Tracker;

pub struct Lists<'a> {
    moves: Splitter<'a>,
    /// The moves that lead from each position to the next, and the prose between them.
    positions: Splitter<'a>,
    tracker: Tracker<'a>,
    passed_over: MoveCount,
}

impl<'a> Lists<'a> {
    pub fn new(options: Options<'a>) -> Lists<'a> {
        let (moves, positions) = (Splitter::new(options), Splitter::new(options));
        Lists { moves, positions, tracker: Tracker::new(options), passed_over: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, place: Quote<&str>) {
        self.moves.add(item, place);
        let item = match item {
            Item::Move(parsed) if !matches!(parsed.form, Form::Prose) => return,
            Item::Position(stacks) => self.tracker.move_to(stacks.clone()),
            Item::BrokenPosition => self.tracker.move_to(Vec::new()),
            other => Some(other.clone()),
        };
        let is_words = place.text.contains(char::is_alphanumeric);
        self.passed_over += MoveCount::from(item == Some(Item::Gap) && is_words);
        item.iter().for_each(|item| self.positions.add(item, place));
    }

    pub fn finish(self) -> Outcome<'a> {
        let (moves, positions) = (self.moves.finish(), self.positions.finish());
        let has_moves = moves.details.forms.iter().any(|form| *form != Form::Prose);
        let has_positions = positions.details.forms.contains(&Form::Positions)
            || moves.details.length == 0 && self.tracker.is_top_down.is_some();
        let mut outcome = if has_positions && !has_moves { positions } else { moves };
        outcome.details.passed_over = self.passed_over;
        outcome
    }
}
