//! A program that prints runs for several sizes gets the verdict of the one that was asked for.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::check::record;
use crate::model::{ABC, Move, SENTENCE, Stacks, replay, textbook, written};
use crate::support::seeded;

const STATED: [&str; 4] = [
    "n = {n}\n",
    "Solution for n = {n}:\n",
    "Solving for {n} disks:\n",
    "\n=== Test {test}: height {n} ===\n",
];
/// Under these, the runs that may have been meant must agree.
const OTHERS: [&str; 6] = [
    "Mit {n} Scheiben:\n",
    "--- {n} ---\n",
    "How many disks? ",
    "Taille : ",
    "Case #{test}:\n",
    "> ",
];
/// What comes before the moves, a move's line, and what comes after them.
const LAYOUTS: [(&str, &str, &str); 8] = [
    ("", SENTENCE, ""),
    ("", "{from} -> {to}", "Finished.\n"),
    ("", "{step}. {from} to {to}", "\n"),
    ("", "({from}, {to})", ""),
    ("", "Mueve el disco {disk} de {from} a {to}", ""),
    ("", r#"{"disk": {disk}, "from": "{from}", "to": "{to}"}"#, ""),
    ("\ndisk,from,to\n", "{disk},{from},{to}", ""),
    ("[\n", "  [{disk}, '{from}', '{to}'],", "]\n"),
];

#[derive(Clone, Copy, Debug)]
enum Bug {
    None,
    StopsShort,
    Detour,
    MoveTwice,
}

fn with_bug(mut moves: Vec<Move>, bug: Bug, place: Index) -> Vec<Move> {
    let (_, from, to) = moves[0];
    match bug {
        Bug::None => {}
        Bug::StopsShort => drop(moves.pop()),
        Bug::Detour => drop(moves.splice(..1, [(1, from, 3 - from - to), (1, 3 - from - to, to)])),
        Bug::MoveTwice => {
            // Behind a prompt, a first move twice may be a title and a move.
            let at = 1 + place.index(moves.len() - 1);
            moves.insert(at, moves[at]);
        }
    }
    moves
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_run_for_the_size_is_judged_whether_it_is_right_or_wrong(
        sizes in subsequence(vec![1, 2, 3, 4, 5, 6], 2..=4).prop_shuffle(),
        (asked, place) in any::<(Index, Index)>(),
        heading in select([&STATED[..], &OTHERS].concat()),
        (before, wording, after) in select(&LAYOUTS[..]),
        labels in select(&[ABC, ["left", "middle", "right"]][..]),
        goal in 1..=2_usize,
        bug in select(&[Bug::None, Bug::StopsShort, Bug::Detour, Bug::MoveTwice][..]),
    ) {
        let asked = asked.index(sizes.len());
        let disks = sizes[asked];
        let mut moves = with_bug(textbook(disks, 0, goal), if disks > 1 { bug } else { Bug::None }, place);
        let mut text = String::new();
        for (test, &size) in sizes.iter().enumerate() {
            let run = if size == disks { moves.clone() } else { textbook(size, 0, goal) };
            text += &heading.replace("{n}", &size.to_string()).replace("{test}", &(test + 1).to_string());
            text += &format!("{before}{}{after}", written(&run, wording, labels));
        }
        if !wording.contains("{disk}") {
            moves.iter_mut().for_each(|made| made.0 = 0);
        }

        let (verdict, legal) = replay(disks, &moves);
        let with = |options: &[&str]| record(&[&[&*disks.to_string()], options].concat(), &*text);
        let number = (asked + 1).to_string();
        let is_stated = STATED.contains(&heading);
        // A run for one disk may as well finish the run above it.
        prop_assume!(verdict != "unfinished" || sizes.get(asked + 1) != Some(&1));
        let mut records = vec![with(&["--list", &number])];
        if is_stated {
            records.push(with(&[]));
        }
        for record in records {
            prop_assert_eq!(&record["verdict"], verdict, "{}\n{}", record, text);
            prop_assert_eq!(&record["moves"], legal, "{}\n{}", record, text);
            let says_which = record["message"].to_string().contains(&format!("(list {number} of {})", sizes.len()));
            prop_assert!(says_which, "{}\n{}", record, text);
        }

        let on_any_rod = match verdict {
            "wrong-rod" if legal == (1 << disks) - 1 => "optimal",
            "wrong-rod" => "solved",
            other => other,
        };
        for (record, verdict) in [(with(&[]), verdict), (with(&["--any-rod"]), on_any_rod)] {
            let is_refused = !is_stated && record["message"].to_string().contains("--list");
            prop_assert!(is_refused || record["verdict"] == verdict, "{}\n{}", record, text);
        }
    }
}

#[test]
fn stacks_under_numbered_rods_are_no_moves_in_any_run() {
    for rod_word in ["", "Rod "] {
        let mut text = String::new();
        for disks in [3, 4] {
            text += &format!("Solving for {disks} disks\n");
            let mut stacks = Stacks::tower(disks, 0);
            for made @ (disk, ..) in textbook(disks, 0, 2) {
                let wording =
                    if disk == 1 { SENTENCE } else { "Move disk {disk} from {from} to {to}" };
                text += &written(&[made], wording, ["1", "2", "3"]);
                stacks.play(made);
                for (rod, stack) in (1..).zip(stacks.position().split('/')) {
                    text += &format!("{rod_word}{rod}: [{}]\n", stack.replace(',', ", "));
                }
            }
        }
        for disks in ["3", "4"] {
            assert_eq!(record(&[disks], text.clone())["verdict"], "optimal", "{text}");
        }
    }
}
