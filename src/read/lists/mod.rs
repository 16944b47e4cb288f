//! Which moves are the answer: the last list or, in a file with no moves, its positions.

mod advice;
mod ahead;
mod boundary;
mod list;
mod remarks;
mod splitter;

use super::types::{Form, Item, Options, Outcome, ParsedMove, Quote};
use crate::puzzle::{Disk, MoveCount, Position};
use splitter::Splitter;

pub struct Lists<'a> {
    options: Options<'a>,
    moves: Splitter<'a>,
    /// The moves that lead from each position to the next, and the prose between them.
    positions: Splitter<'a>,
    /// The last position, each rod from the bottom up.
    last: Vec<Vec<usize>>,
    /// Whether rods are listed from the top. The first rod of two disks tells.
    is_top_down: Option<bool>,
    passed_over: MoveCount,
}

fn stacks_of(position: &Position) -> Vec<Vec<usize>> {
    position.rods().iter().map(|rod| position.stack(rod).map(Disk::size).collect()).collect()
}

impl<'a> Lists<'a> {
    pub fn new(options: Options<'a>) -> Lists<'a> {
        let (moves, positions) = (Splitter::new(options), Splitter::new(options));
        let last = stacks_of(&options.solver.puzzle.start);
        Lists { options, moves, positions, last, is_top_down: None, passed_over: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, place: Quote<&str>) {
        self.moves.add(item, place);
        match item {
            Item::Move(parsed) if !matches!(parsed.form, Form::Prose) => return,
            Item::Position(stacks) => {
                self.move_to(stacks.clone()).iter().for_each(|item| self.positions.add(item, place))
            }
            _ => self.positions.add(item, place),
        }
        self.passed_over += MoveCount::from(
            matches!(item, Item::Gap) && place.text.contains(char::is_alphanumeric),
        );
    }

    /// The one move that leads to these rods, legal or not. A position repeated is passed over.
    fn move_to(&mut self, mut stacks: Vec<Vec<usize>>) -> Option<Item> {
        self.is_top_down = self
            .is_top_down
            .or(stacks.iter().find_map(|stack| Some(stack.first()? < stack.get(1)?)));
        stacks
            .iter_mut()
            .filter(|_| self.is_top_down == Some(true))
            .for_each(|stack| stack.reverse());
        let (last, labels) =
            (std::mem::replace(&mut self.last, stacks.clone()), self.options.labels);
        let pairs =
            labels.rods().iter().flat_map(|from| labels.rods().iter().map(move |to| (from, to)));
        let made = pairs.into_iter().find_map(|(from, to)| {
            let (mut after, disk) = (last.clone(), *stacks.get(to.index())?.last()?);
            after.get_mut(from.index())?.retain(|&size| size != disk);
            after[to.index()].push(disk);
            let parsed = ParsedMove::new(
                Some(disk as i64),
                Some(&labels[from]),
                &labels[to],
                Form::Positions,
            );
            (after == stacks).then_some(Item::Move(parsed))
        });
        // A jump back to the start is no fault if another list follows.
        let jump = if stacks == stacks_of(&self.options.solver.puzzle.start) {
            Item::BreaksOff
        } else {
            Item::Broken
        };
        (stacks != last).then(|| made.unwrap_or(jump))
    }

    pub fn finish(self) -> Outcome<'a> {
        let (moves, positions) = (self.moves.finish(), self.positions.finish());
        let has_moves = moves.details.forms.iter().any(|form| *form != Form::Prose);
        let has_positions = positions.details.forms.contains(&Form::Positions)
            || moves.details.length == 0 && self.is_top_down.is_some();
        let mut outcome = if has_positions && !has_moves { positions } else { moves };
        outcome.details.passed_over = self.passed_over;
        outcome
    }
}
