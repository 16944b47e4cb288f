//! The one place that asks which puzzle a tower belongs to.

use super::tower::{Part, Tower};
use super::{classic, frame_stewart, restricted};
use crate::puzzle::{Move, MoveCount, Rule, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recursion {
    Classic,
    Restricted,
    FrameStewart,
}

impl Tower {
    pub fn recursion(self) -> Recursion {
        match (self.rule, self.rods.len()) {
            (Rule::Any, 3) => Recursion::Classic,
            (Rule::Any, _) => Recursion::FrameStewart,
            _ => Recursion::Restricted,
        }
    }

    /// The smaller towers and single moves that this tower comes to, in order.
    pub fn split(self) -> Vec<Part> {
        let parts: &[Part] = if !self.rule.allows(self.from, self.to) {
            &restricted::split(self)
        } else if self.height() == 1 {
            &[Part::Move(Part::Tower(self).base_move())]
        } else if self.recursion() == Recursion::FrameStewart {
            &frame_stewart::split(self)
        } else {
            &classic::split(self)
        };
        parts.iter().copied().filter(|part| !part.is_empty()).collect()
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

    /// Calls `visit` with each move and its step, counting on from `done` moves.
    pub fn solve<E>(
        self,
        mut done: MoveCount,
        visit: &mut impl FnMut(Step, Move) -> Result<(), E>,
    ) -> Result<(), E> {
        self.visit_moves(&mut |next| {
            done += 1;
            visit(Step(done), next)
        })
    }

    fn visit_moves<E>(self, visit: &mut impl FnMut(Move) -> Result<(), E>) -> Result<(), E> {
        match self {
            Part::Move(only) => visit(only),
            Part::Tower(tower) if tower.recursion() == Recursion::Classic => {
                classic::solve(tower.disks, tower.from, tower.to, tower.spare(), visit)
            }
            Part::Tower(tower) => tower.split().iter().try_for_each(|part| part.visit_moves(visit)),
        }
    }
}
