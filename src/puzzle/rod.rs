//! Rods, known by their place from the left.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rod(u8);

impl Rod {
    pub const FIRST: Rod = Rod(0);

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Of three rods, the one that is left over when disks go from one to another.
    pub fn spare(from: Rod, to: Rod) -> Rod {
        Rod(3 - from.0 - to.0)
    }
}

/// How many rods a puzzle has, from 3 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RodCount(u8);

impl RodCount {
    pub const THREE: RodCount = RodCount(3);
    pub const MAX: RodCount = RodCount(9);

    pub fn new(count: usize) -> Option<RodCount> {
        (Self::THREE.get()..=Self::MAX.get()).contains(&count).then_some(RodCount(count as u8))
    }

    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The rods, left to right.
    pub fn iter(self) -> impl Iterator<Item = Rod> + Clone {
        (0..self.0).map(Rod)
    }

    /// Every two different rods, as a source and a target.
    pub fn pairs(self) -> impl Iterator<Item = (Rod, Rod)> {
        let others =
            move |from| self.iter().filter(move |&to| to != from).map(move |to| (from, to));
        self.iter().flat_map(others)
    }

    /// The rod with this index, if the puzzle has one.
    pub fn rod(self, index: usize) -> Option<Rod> {
        (index < self.get()).then_some(Rod(index as u8))
    }

    /// The middle one of three. More rods have no middle.
    pub fn middle(self) -> Option<Rod> {
        if self == RodCount::THREE { Some(Rod(1)) } else { None }
    }

    pub fn last(self) -> Rod {
        Rod(self.0 - 1)
    }
}

/// Some of the rods, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RodSet(u16);

impl RodSet {
    pub const NONE: RodSet = RodSet(0);

    pub fn all(rods: RodCount) -> RodSet {
        RodSet((1 << rods.0) - 1)
    }

    pub fn with(self, rod: Rod) -> RodSet {
        RodSet(self.0 | 1 << rod.0)
    }

    pub fn without(self, rod: Rod) -> RodSet {
        RodSet(self.0 & !(1 << rod.0))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The leftmost rod of a set that isn't empty.
    pub fn first(self) -> Rod {
        Rod(self.0.trailing_zeros() as u8)
    }

    pub fn iter(self) -> impl Iterator<Item = Rod> {
        RodCount::MAX.iter().filter(move |rod| self.0 & (1 << rod.0) != 0)
    }
}
