//! The puzzle's pieces and its rules.
//!
//! - A **rod** is one of three places, and a **disk** is known by its size.
//! - A **position** says which rod each disk is on.
//! - A **move** carries the top disk of one rod to another, never onto a smaller disk.
//! - A **step** is a move's number in a list, counted from 1.
//! - A **puzzle** is a start and a goal.

use std::fmt;

/// A number of moves. The longest solution, 2^128-1 moves, just fits.
pub type MoveCount = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rod {
    Left,
    Middle,
    Right,
}

impl Rod {
    pub const ALL: [Rod; 3] = [Rod::Left, Rod::Middle, Rod::Right];

    pub fn index(self) -> usize {
        self as usize
    }

    /// The rod that is left over when disks go from one rod to another.
    pub fn spare(from: Rod, to: Rod) -> Rod {
        match (from, to) {
            (Rod::Middle, Rod::Right) | (Rod::Right, Rod::Middle) => Rod::Left,
            (Rod::Left, Rod::Right) | (Rod::Right, Rod::Left) => Rod::Middle,
            _ => Rod::Right,
        }
    }
}

/// A disk's size, from 1 (the smallest) to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(u8);

impl Disk {
    pub const SMALLEST: Disk = Disk(1);

    pub fn size(self) -> usize {
        self.0.into()
    }

    /// The disk one size down.
    pub fn smaller(self) -> Option<Disk> {
        (self.0 > 1).then(|| Disk(self.0 - 1))
    }

    fn bit(self) -> u128 {
        1 << (self.0 - 1)
    }

    /// The bits of this disk and every smaller one.
    fn tower_bits(self) -> u128 {
        u128::MAX >> (128 - self.0)
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many disks a puzzle has, from 0 to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskCount(u8);

impl DiskCount {
    pub const MAX: u8 = 128;

    pub fn new(count: u8) -> Option<DiskCount> {
        (count <= Self::MAX).then_some(DiskCount(count))
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    /// The disks, smallest first.
    pub fn disks(self) -> impl DoubleEndedIterator<Item = Disk> {
        (1..=self.0).map(Disk)
    }

    /// The disk of this size, if the puzzle has one.
    pub fn disk(self, size: usize) -> Option<Disk> {
        self.disks().nth(size.checked_sub(1)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub disk: Disk,
    pub from: Rod,
    pub to: Rod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step(pub MoveCount);

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Move {
    pub fn reversed(self) -> Move {
        Move { disk: self.disk, from: self.to, to: self.from }
    }
}

/// A rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    SameRod(Rod),
    EmptyRod(Rod),
    NotOnTop { size: i64, top: Disk, rod: Rod },
    OntoSmaller { disk: Disk, below: Disk, rod: Rod },
}

/// The set of disks on each rod, a bit for each disk. A set has no order, so
/// a stack with a disk above a smaller one cannot exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position([u128; 3]);

impl Position {
    /// Every disk on one rod.
    pub fn tower(count: DiskCount, rod: Rod) -> Position {
        count.disks().map(|disk| (disk, rod)).collect()
    }

    pub fn count(self) -> DiskCount {
        DiskCount(self.0.iter().map(|set| set.count_ones() as u8).sum())
    }

    pub fn holds(self, rod: Rod, disk: Disk) -> bool {
        self.0[rod.index()] & disk.bit() != 0
    }

    pub fn rod_of(self, disk: Disk) -> Rod {
        let found = Rod::ALL.into_iter().find(|&rod| self.holds(rod, disk));
        found.expect("every disk of the puzzle is on a rod")
    }

    /// Whether `base` has every smaller disk on top of it.
    pub fn has_tower_on(self, base: Disk) -> bool {
        let tower = base.tower_bits();
        self.0.iter().any(|set| set & tower == tower)
    }

    /// A rod's disks, from the bottom up.
    pub fn stack(self, rod: Rod) -> impl Iterator<Item = Disk> {
        let largest_first = self.count().disks().rev();
        largest_first.filter(move |&disk| self.holds(rod, disk))
    }

    pub fn top(self, rod: Rod) -> Option<Disk> {
        let set = self.0[rod.index()];
        (set != 0).then(|| Disk(set.trailing_zeros() as u8 + 1))
    }

    /// The rules: the move from one rod to another, if there is a legal one.
    pub fn legal_move(self, from: Rod, to: Rod) -> Result<Move, Foul> {
        let disk = self.top(from).ok_or(Foul::EmptyRod(from))?;
        match self.top(to) {
            _ if from == to => Err(Foul::SameRod(from)),
            Some(below) if below < disk => Err(Foul::OntoSmaller { disk, below, rod: to }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    pub fn put(&mut self, disk: Disk, rod: Rod) {
        self.put_bits(disk.bit(), rod);
    }

    /// Puts `base` and every smaller disk on `rod`.
    pub fn put_tower(&mut self, base: Disk, rod: Rod) {
        self.put_bits(base.tower_bits(), rod);
    }

    fn put_bits(&mut self, disks: u128, rod: Rod) {
        for (set, its_rod) in self.0.iter_mut().zip(Rod::ALL) {
            *set = if its_rod == rod { *set | disks } else { *set & !disks };
        }
    }
}

impl FromIterator<(Disk, Rod)> for Position {
    fn from_iter<I: IntoIterator<Item = (Disk, Rod)>>(places: I) -> Position {
        let mut position = Position::default();
        for (disk, rod) in places {
            position.put(disk, rod);
        }
        position
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Position,
}
