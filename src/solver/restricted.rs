//! The recursion for adjacent and cyclic moves. Where the largest disk may go straight
//! to its goal, it is the classic one. Elsewhere that disk stops on the spare rod.

use std::sync::LazyLock;

use super::classic;
use super::tower::{Part, Tower};
use crate::puzzle::{DiskCount, Move, MoveCount, Rod, RodCount, Rule};

/// For a largest disk that needs two moves: the smaller ones get out of the way of each.
pub fn split(tower: Tower) -> [Part; 5] {
    let Tower { disks, from, to, .. } = tower;
    let spare = tower.spare();
    [
        tower.call(disks.smaller(), from, to),
        Part::Move(Move { disk: disks.largest(), from, to: spare }),
        tower.call(disks.smaller(), to, from),
        Part::Move(Move { disk: disks.largest(), from: spare, to }),
        tower.call(disks.smaller(), from, to),
    ]
}

/// The count, unless it passes 2^128-1.
pub fn moves(tower: Tower) -> Option<MoveCount> {
    static ADJACENT: LazyLock<Vec<Counts>> = LazyLock::new(|| counts(Rule::Adjacent));
    static CYCLIC: LazyLock<Vec<Counts>> = LazyLock::new(|| counts(Rule::Cyclic));
    let table = match tower.rule {
        Rule::Adjacent => &ADJACENT,
        Rule::Cyclic => &CYCLIC,
        Rule::Any => return Some(classic::moves(tower.height())),
    };
    table[tower.height()][tower.from.index()][tower.to.index()]
}

/// The moves from each rod to each other one, for towers of one height.
type Counts = [[Option<MoveCount>; 3]; 3];

/// The counts for each height from 0.
fn counts(rule: Rule) -> Vec<Counts> {
    let mut table = vec![[[Some(0); 3]; 3]];
    for height in 0..DiskCount::MAX.get() {
        table.push(with_another_disk(&table[height], rule));
    }
    table
}

fn with_another_disk(smaller: &Counts, rule: Rule) -> Counts {
    let count = |from: Rod, to: Rod| smaller[from.index()][to.index()];
    let mut counts = Counts::default();
    for (from, to) in RodCount::THREE.pairs() {
        let spare = Rod::spare(from, to);
        counts[from.index()][to.index()] = if rule.allows(from, to) {
            sum(&[count(from, spare), Some(1), count(spare, to)])
        } else {
            sum(&[count(from, to), Some(1), count(to, from), Some(1), count(from, to)])
        };
    }
    counts
}

fn sum(parts: &[Option<MoveCount>]) -> Option<MoveCount> {
    parts.iter().try_fold(0, |sum, &part| MoveCount::checked_add(sum, part?))
}
