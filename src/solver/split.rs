//! Which recursion a tower takes, and its split and its count by that recursion.

use super::tower::{Part, Tower};
use super::{classic, frame_stewart, restricted};
use crate::puzzle::{Move, MoveCount, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recursion {
    Classic,
    Restricted,
    FrameStewart,
}

impl Tower {
    pub fn recursion(self) -> Recursion {
        match self.rule {
            Rule::Any if self.rods.len() == 3 => Recursion::Classic,
            Rule::Any => Recursion::FrameStewart,
            Rule::Adjacent | Rule::Cyclic => Recursion::Restricted,
        }
    }

    /// The smaller towers and single moves that this tower comes to, in order.
    pub fn split(self) -> Vec<Part> {
        let may_go_straight = self.rule.allows(self.from, self.to);
        if self.height() == 1 && may_go_straight {
            return vec![Part::Move(Part::Tower(self).base_move())];
        }
        let mut parts = match self.recursion() {
            Recursion::Classic => classic::split(self).to_vec(),
            Recursion::Restricted if may_go_straight => classic::split(self).to_vec(),
            Recursion::Restricted => restricted::split(self).to_vec(),
            Recursion::FrameStewart => frame_stewart::split(self).to_vec(),
        };
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// The count, unless it passes 2^128-1. The solver puts no such tower in a plan.
    pub fn checked_moves(self) -> Option<MoveCount> {
        match self.recursion() {
            Recursion::Classic => Some(classic::moves(self.height())),
            Recursion::Restricted => restricted::moves(self),
            Recursion::FrameStewart => Some(frame_stewart::moves(self)),
        }
    }

    pub fn moves(self) -> MoveCount {
        self.checked_moves().unwrap_or(MoveCount::MAX)
    }
}

impl Part {
    pub fn moves(self) -> MoveCount {
        match self {
            Part::Move(_) => 1,
            Part::Tower(tower) => tower.moves(),
        }
    }

    /// Calls `visit` with each move.
    pub fn solve<E>(self, visit: &mut impl FnMut(Move) -> Result<(), E>) -> Result<(), E> {
        match self {
            Part::Move(only) => visit(only),
            Part::Tower(tower) if tower.recursion() == Recursion::Classic => {
                classic::solve(tower.disks, tower.from, tower.to, tower.spare(), visit)
            }
            Part::Tower(tower) => tower.split().iter().try_for_each(|part| part.solve(visit)),
        }
    }
}
