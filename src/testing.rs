//! What the unit tests share.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::{DiskCount, Position, Puzzle, Rod};

/// The same cases on every run.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any start and any goal, one in four of them a tower.
pub fn puzzles(counts: RangeInclusive<u8>) -> impl Strategy<Value = Puzzle> {
    counts.prop_flat_map(|count| {
        let count = DiskCount::new(count).unwrap();
        let rod = || prop::sample::select(&Rod::ALL[..]);
        let position = prop_oneof![
            1 => rod().prop_map(move |rod| Position::tower(count, rod)),
            3 => prop::collection::vec(rod(), count.get())
                .prop_map(move |rods| count.disks().zip(rods).collect()),
        ];
        (position.clone(), position).prop_map(|(start, goal)| Puzzle { start, goal })
    })
}
