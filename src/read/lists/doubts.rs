//! The lines of a list that may make it unreadable. `verdict` decides whether they do.

use super::wordings::Wordings;
use crate::puzzle::{Move, MoveCount};
use crate::read::outcome::Quote;
use crate::solver::Referee;

/// A line that was played, though it might have been a remark.
pub struct Guess {
    pub quote: Quote,
    /// Which move of its list it was.
    pub step: MoveCount,
}

#[derive(Default)]
pub struct Doubts {
    /// The first broken move.
    pub broken: Option<Quote>,
    /// The first move that doesn't fit the user's template.
    pub unmatched: Option<Quote>,
    /// The first move with a name that is no rod.
    pub unknown_rod: Option<Quote>,
    /// The latest interruption, such as a `...`.
    pub interruption: Option<Quote>,
    /// The first remark that the moves after it had need of.
    pub left_out: Option<Quote>,
    /// The latest guess.
    pub guess: Option<Guess>,
    /// The first line that the verdict hangs on, and that may or may not be a move.
    pub lone_line: Option<Quote>,
    /// A first move behind a prompt, where that line may as well be a title.
    pub title: Option<Quote>,
    /// The first move after a part of a JSON object that could not be parsed.
    pub commentary: Option<Quote>,
    pub numbers: Numbers,
    pub wordings: Wordings,
}

/// The numbers that were passed over, in lines that name no disk.
#[derive(Default)]
pub struct Numbers {
    count: MoveCount,
    /// How many are the size of some disk of the puzzle.
    sizes: MoveCount,
    /// How many could not be their line's step.
    out_of_step: MoveCount,
    has_a_zero: bool,
    last: i64,
    /// Under each heading of a list, its steps may start again.
    pub may_start_again: bool,
    /// The first line whose number is not the disk that moved.
    first_odd: Option<Quote>,
}

/// Of this many steps, one may be a slip. Of as many disks, two or more are out of step.
const STEPS_FOR_A_SLIP: MoveCount = 5;

impl Numbers {
    #[inline]
    pub fn note(&mut self, number: i64, referee: &Referee, made: Move, quote: Quote<&str>) {
        let is_a_step = number as MoveCount == referee.moves
            || number == self.last.saturating_add(1)
            || (number == 1 && self.may_start_again);
        let disks = referee.position.disks().get() as i64;
        self.count += 1;
        self.sizes += MoveCount::from((1..=disks).contains(&number));
        self.out_of_step += MoveCount::from(!is_a_step);
        self.has_a_zero |= number == 0;
        self.last = number;
        self.may_start_again = false;
        if self.first_odd.is_none() && number != made.disk.size() as i64 {
            self.first_odd = Some(quote.kept());
        }
    }

    /// The line with the wrong disk, if the numbers are more like disks than like steps.
    pub fn wrong_disk(&self) -> Option<&Quote> {
        let are_mostly_sizes = 2 * self.sizes > self.count && !self.has_a_zero;
        let are_steps = STEPS_FOR_A_SLIP * self.out_of_step <= self.count;
        if are_mostly_sizes && !are_steps { self.first_odd.as_ref() } else { None }
    }
}
