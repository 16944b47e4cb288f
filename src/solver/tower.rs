//! The recursion: moving a tower is a smaller tower, one move, a smaller tower.

use crate::puzzle::{Disk, Move, MoveCount, Rod};

/// The task of moving `base`, with every smaller disk on top of it, to another rod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    pub base: Disk,
    pub from: Rod,
    pub to: Rod,
}

pub enum Split {
    /// The base case: a single disk just moves.
    OneDisk(Move),
    /// Park the smaller disks on the spare rod, move the base, bring them back on top.
    InThree(Tower, Move, Tower),
}

impl Tower {
    /// Calls `visit` with each move in turn, and stops at its first error.
    pub fn solve<E>(self, visit: &mut impl FnMut(Move) -> Result<(), E>) -> Result<(), E> {
        match self.split() {
            Split::OneDisk(only) => visit(only),
            Split::InThree(park, middle, bring) => {
                park.solve(visit)?;
                visit(middle)?;
                bring.solve(visit)
            }
        }
    }

    #[rustfmt::skip] // A line for each part shows the symmetry.
    pub fn split(self) -> Split {
        let Tower { base, from, to } = self;
        let spare = self.spare();
        match base.smaller() {
            None => Split::OneDisk(Move { disk: base, from, to }),
            Some(smaller) => Split::InThree(
                Tower { base: smaller, from, to: spare },
                Move { disk: base, from, to },
                Tower { base: smaller, from: spare, to },
            ),
        }
    }

    pub fn spare(self) -> Rod {
        Rod::spare(self.from, self.to)
    }

    pub fn height(self) -> usize {
        self.base.size()
    }

    /// 2^height - 1, written so that it cannot overflow at 128 disks.
    pub fn moves(self) -> MoveCount {
        MoveCount::MAX >> (128 - self.height())
    }
}
