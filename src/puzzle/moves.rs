//! Moves, the rules for them, and the ways to break those rules.

use std::fmt;

use super::{Disk, Rod, RodCount};

/// A number of moves. The longest classic solution, 2^128-1 moves, just fits.
pub type MoveCount = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: Disk,
    pub from: Rod,
    pub to: Rod,
}

impl Move {
    pub fn reversed(self) -> Move {
        Move { disk: self.disk, from: self.to, to: self.from }
    }
}

/// A move as someone states it. Either the disk or its rod may be left out,
/// and the disk may be one that doesn't exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub size: Option<i64>,
    pub from: Option<Rod>,
    pub to: Rod,
}

impl Claim {
    /// Whether two claims tell one move, as far as each tells it.
    pub fn agrees_with(self, other: Claim) -> bool {
        let are_disks_alike = self.size.zip(other.size).is_none_or(|(one, other)| one == other);
        let are_sources_alike = self.from.zip(other.from).is_none_or(|(one, other)| one == other);
        are_disks_alike && are_sources_alike && self.to == other.to
    }
}

impl From<Move> for Claim {
    fn from(Move { disk, from, to }: Move) -> Claim {
        Claim { size: Some(disk.size() as i64), from: Some(from), to }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(pub MoveCount);

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Which rods a disk may go between. To add one, see `solver/mod.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    Any,
    /// Only to a neighbouring rod.
    Adjacent,
    /// Only first → second → third → first.
    Cyclic,
}

impl Rule {
    pub const ALL: [Rule; 3] = [Rule::Any, Rule::Adjacent, Rule::Cyclic];

    /// As `--rule` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Any => "any",
            Rule::Adjacent => "adjacent",
            Rule::Cyclic => "cyclic",
        }
    }

    pub fn allows(self, from: Rod, to: Rod) -> bool {
        match self {
            Rule::Any => from != to,
            Rule::Adjacent => from.index().abs_diff(to.index()) == 1,
            Rule::Cyclic => (from.index() + 1) % 3 == to.index(),
        }
    }

    pub fn suits(self, rods: RodCount) -> bool {
        match self {
            Rule::Any => true,
            Rule::Adjacent | Rule::Cyclic => rods == RodCount::THREE,
        }
    }
}

/// A rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    SameRod(Rod),
    EmptyRod(Rod),
    NoSuchDisk(i64),
    NotOnTop { size: i64, top: Disk, rod: Rod },
    AgainstRule { rule: Rule, from: Rod, to: Rod },
    OntoSmaller { disk: Disk, below: Disk, rod: Rod },
}
