//! The shortest way between any two positions of the classic puzzle, with no search.

use super::plan::Plan;
use super::tower::{Part, Tower};
use crate::puzzle::{Disk, Disks, Move, Position, Rod, RodCount, Rule};

/// Of two shortest ways, this is the one that moves the largest misplaced disk once.
pub fn shortest(start: &Position, goal: &Position) -> Plan {
    let Some(disk) = start.largest_misplaced(goal) else {
        return Plan::default();
    };
    let from = start.rod_of(disk);
    let to = goal.rod_of(disk);
    let spare = Rod::spare(from, to);
    let disks = disk.and_smaller();
    let smaller = disks.smaller();
    if start.rod_with(disks).is_some() && goal.rod_with(disks).is_some() {
        return Plan::from_iter([tower(disks, from, to)]);
    }

    let once = [
        gather(start, smaller, spare),
        vec![single(disk, from, to)],
        scatter(goal, smaller, spare),
    ];
    // Going by the spare rod costs a whole tower, but can save more than that.
    let twice = [
        gather(start, smaller, to),
        vec![single(disk, from, spare), tower(smaller, to, from), single(disk, spare, to)],
        scatter(goal, smaller, from),
    ];
    let once: Plan = once.into_iter().flatten().collect();
    let twice: Plan = twice.into_iter().flatten().collect();
    if twice.moves() < once.moves() { twice } else { once }
}

/// The shortest way to bring `disks` into one tower on `to`.
fn gather(position: &Position, disks: Disks, to: Rod) -> Vec<Part> {
    if disks.is_empty() {
        return Vec::new();
    }
    let from = position.rod_of(disks.largest());
    if from == to {
        return gather(position, disks.smaller(), to);
    }
    if position.rod_with(disks).is_some() {
        return vec![tower(disks, from, to)];
    }
    let spare = Rod::spare(from, to);
    let mut parts = gather(position, disks.smaller(), spare);
    parts.extend([single(disks.largest(), from, to), tower(disks.smaller(), spare, to)]);
    parts
}

/// Gathering played backwards: from one tower on `from` out to `position`.
fn scatter(position: &Position, disks: Disks, from: Rod) -> Vec<Part> {
    let reversed = |part| match part {
        Part::Move(only) => Part::Move(only.reversed()),
        Part::Tower(Tower { disks, from, to, .. }) => tower(disks, to, from),
    };
    gather(position, disks, from).into_iter().rev().map(reversed).collect()
}

fn single(disk: Disk, from: Rod, to: Rod) -> Part {
    Part::Move(Move { disk, from, to })
}

fn tower(disks: Disks, from: Rod, to: Rod) -> Part {
    Part::Tower(Tower::new(disks, from, to, RodCount::THREE, Rule::Any))
}
