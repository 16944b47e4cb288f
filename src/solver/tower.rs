//! What every recursion here is made of: a tower splits into smaller towers and single moves.

use crate::puzzle::{Disks, Move, Position, Rod, RodCount, RodSet, Rule};

/// The task of moving a stack of disks to another rod: one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    pub disks: Disks,
    pub from: Rod,
    pub to: Rod,
    /// The rods that it may use, `from` and `to` among them.
    pub rods: RodSet,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Move(Move),
    Tower(Tower),
}

impl Tower {
    pub fn new(disks: Disks, from: Rod, to: Rod, rods: RodCount, rule: Rule) -> Tower {
        Tower { disks, from, to, rods: RodSet::all(rods), rule }
    }

    pub fn height(self) -> usize {
        self.disks.len()
    }

    pub fn spares(self) -> RodSet {
        self.rods.without(self.from).without(self.to)
    }

    /// The spare rod, or the first of several.
    pub fn spare(self) -> Rod {
        self.spares().first()
    }

    /// Another tower, with the same rods to use and the same rule.
    pub fn call(self, disks: Disks, from: Rod, to: Rod) -> Part {
        Part::Tower(Tower { disks, from, to, ..self })
    }
}

impl Part {
    /// A tower of no disks, which a split leaves out.
    pub fn is_empty(self) -> bool {
        matches!(self, Part::Tower(tower) if tower.disks.is_empty())
    }

    /// Where this part takes its largest disk.
    pub fn base_move(self) -> Move {
        match self {
            Part::Move(only) => only,
            Part::Tower(Tower { disks, from, to, .. }) => Move { disk: disks.largest(), from, to },
        }
    }

    /// Where the disks are once this part is done.
    pub fn after(self, mut position: Position) -> Position {
        match self {
            Part::Move(only) => position.make(only),
            Part::Tower(Tower { disks, from, to, .. }) => position.carry(disks, from, to),
        }
        position
    }
}
