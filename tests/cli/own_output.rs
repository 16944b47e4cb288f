//! Whatever `hanoi` prints of a solution, `hanoi check` finds optimal.

use proptest::prelude::*;
use proptest::sample::select;

use crate::check::record;
use crate::support::{printed, seeded};

const OUTPUTS: [&str; 13] = [
    "solve -f text",
    "solve -f csv",
    "solve -f csv --no-header",
    "solve -f tsv",
    "solve -f tsv --no-header",
    "solve -f jsonl",
    "show -f text",
    "show --color always",
    "show -f position",
    "show -f svg",
    "explain",
    "trace",
    "trace -f dot",
];

/// The options for a kind of puzzle, and how many rods it has.
const KINDS: [(&str, usize); 10] = [
    ("", 3),
    ("--rule adjacent", 3),
    ("--rule cyclic", 3),
    ("--rods 1,2,3", 3),
    ("--rods oak,elm,ash", 3),
    ("--rods 4", 4),
    ("--rods 5", 5),
    ("--rods 6", 6),
    ("--rods 7", 7),
    ("--rods 9", 9),
];

/// The position that has each disk, from the largest, on the rod that a number picks.
fn position(picks: &[usize], rods: usize) -> String {
    let mut stacks = vec![Vec::new(); rods];
    for (disk, pick) in (1..=picks.len()).rev().zip(picks) {
        stacks[pick % rods].push(disk.to_string());
    }
    stacks.iter().map(|stack| stack.join(",")).collect::<Vec<_>>().join("/")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_reads_back_as_optimal_on_any_puzzle(
        output in select(&OUTPUTS[..]),
        (kind, rods) in select(&KINDS[..]),
        disks in 0..=4_usize,
        ends in prop::option::of(any::<[[u8; 4]; 2]>()),
    ) {
        prop_assume!(output != "explain" || (rods == 3 && !kind.starts_with("--rule")));
        let mut puzzle = format!("{disks} {kind}");
        if let Some(ends) = ends {
            let [start, goal] = ends.map(|picks| position(&picks.map(usize::from)[..disks], rods));
            puzzle += &format!(" --from {start} --to {goal}");
        }
        let list = printed(&format!("{output} {puzzle}"));
        let record = record(&puzzle.split_whitespace().collect::<Vec<_>>(), &*list);
        prop_assert_eq!(&record["verdict"], "optimal", "{}\n{}", record, list);
    }
}
