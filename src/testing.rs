//! What the unit tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::{DiskCount, Position, Puzzle, Rod, RodCount, Rule};

pub const CLASSIC: (usize, Rule) = (3, Rule::Any);
/// A number of rods and a rule, for each kind of puzzle.
pub const KINDS: [(usize, Rule); 5] =
    [CLASSIC, (3, Rule::Adjacent), (3, Rule::Cyclic), (4, Rule::Any), (5, Rule::Any)];

/// The same cases on every run.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rod(index: usize) -> Rod {
    RodCount::MAX.rod(index).unwrap()
}

/// A tower on the first rod, to go to the last.
pub fn usual(disks: usize, (rods, rule): (usize, Rule)) -> Puzzle {
    let disks = DiskCount::new(disks).unwrap();
    let rods = RodCount::new(rods).unwrap();
    let [start, goal] = [Rod::FIRST, rods.last()].map(|rod| Position::tower(disks, rods, rod));
    Puzzle { start, goal, rule }
}

/// Any start and any goal, one in four of them a tower.
pub fn puzzles(
    disks: RangeInclusive<usize>,
    kinds: &'static [(usize, Rule)],
) -> impl Strategy<Value = Puzzle> + use<> {
    (disks, prop::sample::select(kinds)).prop_flat_map(|(disks, (rods, rule))| {
        let disks = DiskCount::new(disks).unwrap();
        let rods = RodCount::new(rods).unwrap();
        let any_rod = || (0..rods.get()).prop_map(rod);
        let position = prop_oneof![
            1 => any_rod().prop_map(move |rod| Position::tower(disks, rods, rod)),
            3 => prop::collection::vec(any_rod(), disks.get())
                .prop_map(move |places| Position::new(rods, disks.iter().zip(places))),
        ];
        (position.clone(), position).prop_map(move |(start, goal)| Puzzle { start, goal, rule })
    })
}
