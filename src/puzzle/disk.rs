//! Disks, known by their size.

use std::fmt;

/// A disk's size, from 1 (the smallest) to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(pub(super) u8);

impl Disk {
    pub const SMALLEST: Disk = Disk(1);

    pub fn size(self) -> usize {
        self.0.into()
    }

    /// This disk and every smaller one.
    pub fn and_smaller(self) -> Disks {
        Disks { above: 0, largest: self.0 }
    }

    pub(super) fn bit(self) -> u128 {
        1 << (self.0 - 1)
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many disks a puzzle has, from 0 to 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskCount(pub(super) u8);

impl DiskCount {
    pub const MAX: DiskCount = DiskCount(128);

    pub fn new(count: usize) -> Option<DiskCount> {
        (count <= Self::MAX.get()).then_some(DiskCount(count as u8))
    }

    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub fn all(self) -> Disks {
        Disks { above: 0, largest: self.0 }
    }

    /// The disks, smallest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Disk> {
        (1..=self.0).map(Disk)
    }

    /// The disk of this size, if the puzzle has one.
    pub fn disk(self, size: usize) -> Option<Disk> {
        (1..=self.get()).contains(&size).then_some(Disk(size as u8))
    }
}

/// A run of sizes, such as disks 1-3 or disks 4-6. It may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disks {
    /// How many disks are smaller than these.
    above: u8,
    largest: u8,
}

impl Disks {
    pub fn len(self) -> usize {
        (self.largest - self.above).into()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub fn smallest(self) -> Disk {
        Disk(self.above + 1)
    }

    pub fn largest(self) -> Disk {
        Disk(self.largest)
    }

    /// All but the largest.
    pub fn smaller(self) -> Disks {
        Disks { largest: self.largest - 1, ..self }
    }

    /// The top `count` disks, and the others.
    pub fn split_at(self, count: usize) -> (Disks, Disks) {
        let cut = self.above + count as u8;
        (Disks { largest: cut, ..self }, Disks { above: cut, ..self })
    }

    pub(super) fn bits(self) -> u128 {
        let up_to = |size: u8| u128::MAX.unbounded_shr(128 - u32::from(size));
        up_to(self.largest) & !up_to(self.above)
    }
}
