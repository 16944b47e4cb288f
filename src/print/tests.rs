use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::thread;

use proptest::prelude::*;

use super::{bytes_in, print};
use crate::notation::Wording;
use crate::output::Output;
use crate::puzzle::{RodCount, Rule};
use crate::solver::{Plan, Solver, Span};
use crate::testing::{CLASSIC, KINDS, config, puzzles, usual};

fn wording(template: &str, rods: RodCount) -> Wording {
    Wording {
        template: template.parse().unwrap(),
        labels: ["A", "middle", "右", "D", "E"][..rods.get()].join(",").parse().unwrap(),
    }
}

fn plain(plan: &Plan, wording: &Wording) -> Vec<u8> {
    let mut text = Vec::new();
    plan.solve(|step, next| wording.write_line(&mut text, step, next)).unwrap();
    text
}

/// What the tuned path sends down a pipe, if the zero-copy call takes only `allowed` bytes.
fn tuned(plan: &Plan, wording: &Wording, allowed: usize) -> io::Result<Vec<u8>> {
    let (mut reader, writer) = io::pipe()?;
    let reading = thread::spawn(move || {
        let mut text = Vec::new();
        reader.read_to_end(&mut text).map(|_| text)
    });
    let pipe = File::from(OwnedFd::from(writer));
    let mut out = Output::refused_after(allowed, pipe, bytes_in(plan, wording));
    print(plan, wording, &mut out)?;
    out.flush()?;
    drop(out);
    reading.join().unwrap()
}

#[test]
fn steps_are_right_across_every_power_of_ten() {
    let (plan, wording) = (
        Solver::new(usual(128, CLASSIC)).unwrap().plan,
        wording("{step} {disk}{step}", RodCount::THREE),
    );
    for step in (1..=38).map(|power| 10_u128.pow(power)).chain([30_000, 7_120_000, 300_000_000]) {
        let plan = plan.slice(Span { skip: step.saturating_sub(2500), take: 5000 });
        assert!(tuned(&plan, &wording, 0).unwrap() == plain(&plan, &wording), "at {step}");
    }
}

#[test]
fn more_different_towers_than_can_be_kept_print_the_same() {
    let solver = Solver::new(usual(90, (5, Rule::Any))).unwrap();
    for field in ["{disk}", "{step}"] {
        let wording =
            wording(&(field.to_owned() + &"{to}-{from}".repeat(90)), solver.puzzle.rods());
        let wording = Wording { labels: wording.labels.map(|label| label.repeat(10)), ..wording };
        assert!(
            tuned(&solver.plan, &wording, usize::MAX).unwrap() == plain(&solver.plan, &wording)
        );
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_size_is_known_exactly_before_printing(
        puzzle in prop_oneof![puzzles(0..=12, &[CLASSIC]), puzzles(0..=6, &KINDS)],
        template in r"(\{step\}|\{disk\}|\{from\}|\{to\}|é){0,6}",
        skip in 0..1200_u128,
        take in 0..5000_u128,
    ) {
        let (plan, wording) = (Solver::new(puzzle).unwrap().plan.slice(Span { skip, take }), wording(&template, puzzle.rods()));
        prop_assert_eq!(bytes_in(&plan, &wording), plain(&plan, &wording).len() as f64);
    }

    #[test]
    fn no_byte_is_lost_when_the_zero_copy_call_is_refused_part_way(
        puzzle in prop_oneof![puzzles(15..=16, &[CLASSIC]), puzzles(9..=9, &KINDS[1..3])],
        allowed in prop_oneof![Just(0), 0..700_000_usize],
    ) {
        let (plan, wording) = (Solver::new(puzzle).unwrap().plan, wording("Disk {disk} goes from {from} to {to}", puzzle.rods()));
        prop_assert!(tuned(&plan, &wording, allowed)? == plain(&plan, &wording));
    }
}
