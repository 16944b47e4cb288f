use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::thread;

use proptest::prelude::*;

use super::{bytes_in, print};
use crate::notation::Wording;
use crate::output::Output;
use crate::solver::{Plan, Span};
use crate::testing::{config, puzzles};

fn wording(template: &str) -> Wording {
    Wording { template: template.parse().unwrap(), labels: "A,middle,右".parse().unwrap() }
}

fn plain(plan: &Plan, wording: &Wording) -> Vec<u8> {
    let mut text = Vec::new();
    let line = |step, next| wording.write_line(&mut text, step, next);
    plan.solve(line).unwrap();
    text
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_size_is_known_exactly_before_printing(
        puzzle in puzzles(0..=12),
        template in r"(\{step\}|\{disk\}|\{from\}|\{to\}|é){0,6}",
        skip in 0..1200_u128,
        take in 0..5000_u128,
    ) {
        let (plan, wording) = (Plan::shortest(puzzle).slice(Span { skip, take }), wording(&template));
        prop_assert_eq!(bytes_in(&plan, &wording), plain(&plan, &wording).len() as f64);
    }

    #[test]
    fn no_byte_is_lost_when_the_zero_copy_call_is_refused_part_way(
        puzzle in puzzles(15..=16),
        allowed in prop_oneof![Just(0), 0..700_000_usize],
    ) {
        let (plan, wording) = (Plan::shortest(puzzle), wording("Disk {disk} goes from {from} to {to}"));
        let (mut reader, writer) = io::pipe()?;
        let reading = thread::spawn(move || {
            let mut text = Vec::new();
            reader.read_to_end(&mut text).map(|_| text)
        });
        let pipe = File::from(OwnedFd::from(writer));
        let mut out = Output::refused_after(allowed, pipe, bytes_in(&plan, &wording));
        print(&plan, &wording, &mut out)?;
        out.flush()?;
        drop(out);
        prop_assert!(reading.join().unwrap()? == plain(&plan, &wording));
    }
}
