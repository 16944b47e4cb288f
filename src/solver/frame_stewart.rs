//! Frame and Stewart's recursion, for four rods or more: park the top disks on a spare
//! rod, move the others without using that rod, and bring the top ones back.
//!
//! Bousch proved in 2014 that nothing is shorter on four rods. On more, it is unbeaten.

use std::sync::LazyLock;

use super::classic;
use super::tower::{Part, Tower};
use crate::puzzle::{DiskCount, MoveCount, RodCount};

/// For a tower of two disks or more.
pub fn split(tower: Tower) -> [Part; 3] {
    let (Tower { disks, from, to, .. }, spare) = (tower, tower.spare());
    let (top, others) = disks.split_at(best(tower).parked);
    [
        tower.call(top, from, spare),
        Part::Tower(Tower { disks: others, rods: tower.rods.without(spare), ..tower }),
        tower.call(top, spare, to),
    ]
}

pub fn moves(tower: Tower) -> MoveCount {
    best(tower).moves
}

/// The fewest moves for some disks and rods, and how many disks to park for that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Best {
    moves: MoveCount,
    parked: usize,
}

fn best(tower: Tower) -> Best {
    static TABLE: LazyLock<Vec<Vec<Best>>> = LazyLock::new(|| {
        let three = |disks| Best { moves: classic::moves(disks), parked: 0 };
        let three = (0..=DiskCount::MAX.get()).map(three).collect();
        let rows = std::iter::successors(Some(three), |row: &Vec<_>| Some(with_another_rod(row)));
        rows.take(RodCount::MAX.get() - 2).collect()
    });
    TABLE[tower.rods.len() - 3][tower.height()]
}

fn with_another_rod(without: &[Best]) -> Vec<Best> {
    let mut row = without[..2].to_vec();
    for disks in 2..without.len() {
        let parking = |parked: usize| Best {
            moves: 2 * row[parked].moves + without[disks - parked].moves,
            parked,
        };
        row.extend((1..disks).map(parking).min());
    }
    row
}
