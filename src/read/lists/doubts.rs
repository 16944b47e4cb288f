//! The lines of a list that may make it unreadable. `verdict` decides whether they do.

use crate::puzzle::{DiskCount, Move, MoveCount};
use crate::read::outcome::Quote;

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
    pub numbers: Numbers,
}

/// The numbers that were passed over, in lines that name no disk.
#[derive(Default)]
pub struct Numbers {
    count: MoveCount,
    smallest: i64,
    largest: i64,
    /// The first line whose number is neither its step nor the disk that moved.
    first_odd: Option<Quote>,
}

impl Numbers {
    #[inline]
    pub fn note(&mut self, number: i64, step: MoveCount, made: Move, quote: Quote<&str>) {
        self.smallest = if self.count == 0 { number } else { self.smallest.min(number) };
        self.largest = self.largest.max(number);
        self.count += 1;
        if self.first_odd.is_none()
            && number as MoveCount != step
            && number != made.disk.size() as i64
        {
            self.first_odd = Some(quote.kept());
        }
    }

    /// The line with the wrong disk, if the numbers could be disks. Steps outgrow the disks,
    /// and a quantity is the same on every line.
    pub fn wrong_disk(&self, disks: DiskCount) -> Option<&Quote> {
        let are_in_range = self.smallest >= 1 && self.largest <= disks.get() as i64;
        let is_constant = self.count > 1 && self.smallest == self.largest;
        if are_in_range && !is_constant { self.first_odd.as_ref() } else { None }
    }
}
