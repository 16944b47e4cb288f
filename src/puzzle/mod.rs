//! The puzzle's pieces and its rules.
//!
//! - A **rod** is one of three to nine places, and a **disk** is known by its size.
//! - A **move** carries the top disk of one rod to another, never onto a smaller disk.
//! - A **rule** may forbid some of those moves.
//! - A **step** is a move's number in a list, counted from 1.
//! - A **position** says which rod each disk is on.
//! - A **puzzle** is a start, a goal and a rule.

mod disk;
mod moves;
mod position;
mod rod;

pub use disk::{Disk, DiskCount, Disks};
pub use moves::{Claim, Foul, Move, MoveCount, Rule, Step};
pub use position::Position;
pub use rod::{Rod, RodCount, RodSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Position,
    pub rule: Rule,
}

impl Puzzle {
    pub fn disks(&self) -> DiskCount {
        self.start.disks()
    }

    pub fn rods(&self) -> RodCount {
        self.start.rods()
    }

    /// The rod of a position that is one tower, unless it is only the start.
    pub fn moved_tower(&self, position: Position) -> Option<Rod> {
        if position == self.start { None } else { position.tower_rod() }
    }

    /// Whether moves that end here have done the whole job, if perhaps on the wrong rod.
    pub fn is_goal_or_moved_tower(&self, position: Position) -> bool {
        position == self.goal || self.moved_tower(position).is_some()
    }

    /// Three rods, and any move between them.
    pub fn is_classic(&self) -> bool {
        self.rule == Rule::Any && self.rods() == RodCount::THREE
    }
}
