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
    let Tower { disks, from, to, .. } = tower;
    let spare = tower.spare();
    let (top, others) = disks.split_at(parked(tower));
    [
        tower.call(top, from, spare),
        Part::Tower(Tower { disks: others, rods: tower.rods.without(spare), ..tower }),
        tower.call(top, spare, to),
    ]
}

pub fn moves(tower: Tower) -> MoveCount {
    best(tower).moves
}

/// How many of the top disks wait on the spare rod.
pub fn parked(tower: Tower) -> usize {
    best(tower).parked
}

/// The fewest moves for some disks and rods, and how many disks to park for that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Best {
    moves: MoveCount,
    parked: usize,
}

fn best(tower: Tower) -> Best {
    static TABLE: LazyLock<Vec<Vec<Best>>> = LazyLock::new(table);
    TABLE[tower.rods.len() - RodCount::THREE.get()][tower.height()]
}

/// A row for each number of rods from three, and in it a `Best` for each number of disks.
fn table() -> Vec<Vec<Best>> {
    let on_three_rods = |disks| Best { moves: classic::moves(disks), parked: 0 };
    let mut rows = vec![(0..=DiskCount::MAX.get()).map(on_three_rods).collect::<Vec<_>>()];
    for _ in RodCount::THREE.get()..RodCount::MAX.get() {
        rows.push(with_another_rod(&rows[rows.len() - 1]));
    }
    rows
}

fn with_another_rod(without: &[Best]) -> Vec<Best> {
    // Another rod is no help to no disks or to one.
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
