//! The numbers that were passed over in lines that name no disk. They may be the disks.

use crate::puzzle::{Move, MoveCount};
use crate::read::outcome::Quote;
use crate::solver::Referee;

/// The numbers are steps if at most one in so many fails to count on from the last. That allows for
/// a slip, while the disks of a solution (1, 2, 1, 3, 1) fail far more often.
const STEPS_FOR_A_SLIP: MoveCount = 5;

#[derive(Default)]
pub struct Numbers {
    count: MoveCount,
    /// How many are the size of some disk of the puzzle.
    sizes: MoveCount,
    /// How many could not be their line's step.
    out_of_step: MoveCount,
    last: Option<i64>,
    /// The first line whose number is not the disk that moved.
    first_odd: Option<Quote>,
}

impl Numbers {
    #[inline]
    pub fn note(&mut self, number: i64, referee: &Referee, made: Move, quote: Quote<&str>) {
        // Steps may count from 0, or go on from an earlier run's.
        let follows = self.last.is_some_and(|last| last.saturating_add(1) == number);
        let is_a_step = follows || number == 0 || number as MoveCount == referee.moves;
        let disks = referee.position.disks().get() as i64;
        self.count += 1;
        self.sizes += MoveCount::from((1..=disks).contains(&number));
        self.out_of_step += MoveCount::from(!is_a_step);
        self.last = Some(number);
        if self.first_odd.is_none() && number != made.disk.size() as i64 {
            self.first_odd = Some(quote.kept());
        }
    }

    /// The line with the wrong disk, if the numbers are more like disks than like steps.
    pub fn wrong_disk(&self) -> Option<&Quote> {
        let are_mostly_sizes = 2 * self.sizes > self.count;
        let are_steps = STEPS_FOR_A_SLIP * self.out_of_step <= self.count;
        if are_mostly_sizes && !are_steps { self.first_odd.as_ref() } else { None }
    }
}
