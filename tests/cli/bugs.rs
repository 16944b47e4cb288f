//! `hanoi check` on students' programs, for one size and for several.

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::check::record;
use crate::model::{ABC, Move, SENTENCE, replay, solution, textbook, written};
use crate::student::{Program, ROLES, Run, programs, programs_with_affixes, unusual_programs};
use crate::support::{hanoi, seeded};

const PROMPTS: [&str; 4] =
    ["", "How many disks? ", "n = ", "Enter the number of disks to move from A to C: "];
const TITLES: [&str; 4] =
    ["", "Tower of Hanoi: A to C\n", "Moving the disks from A to C:\n", "Goal: A -> C\n"];
/// Headings that state a size, that only have its number, and that have none.
const STATED: [&str; 4] =
    ["n = {n}\n", "Testing {n} disks\n", "\nSolution for n = {n}:\n", "== Case 1: height {n} ==\n"];
const MENTIONED: [&str; 2] = ["Mit {n} Scheiben:\n", "--- {n} ---\n"];
const UNSIZED: [&str; 3] = ["How many disks? ", "Next case:\n", "\n"];
const TOTALS: [&str; 3] = ["", "Done.\n", "Solved {n} disks\n"];

/// The verdict of a replay on real stacks, and how many moves are legal.
fn truth(program: &Program, disks: usize, moves: &[Move], any_rod: bool) -> (&'static str, usize) {
    match replay(disks, moves) {
        ("wrong-rod", legal) if any_rod && program.labels != ROLES => {
            (if legal == (1 << disks) - 1 { "optimal" } else { "solved" }, legal)
        }
        other => other,
    }
}

fn judged(disks: usize, any_rod: bool, text: &str) -> (String, usize) {
    let disks = disks.to_string();
    let args = if any_rod { vec![&*disks, "--any-rod"] } else { vec![&*disks] };
    let record = record(&args, text);
    (record["verdict"].as_str().unwrap().into(), record["moves"].as_u64().unwrap() as usize)
}

fn passes(verdict: &str) -> bool {
    matches!(verdict, "optimal" | "solved")
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_program_gets_the_verdict_of_every_move_that_it_prints(
        program in programs(),
        disks in 3..=5_usize,
        title in select(&TITLES[..]),
        prompt in select(&PROMPTS[..]),
        any_rod in any::<bool>(),
    ) {
        let Run { text, moves } = program.run(disks);
        let text = format!("{title}{prompt}{text}");
        let (verdict, legal) = truth(&program, disks, &moves, any_rod);
        let judged = judged(disks, any_rod, &text);
        // One wording of a wrong list may move the whole tower by itself.
        let may_be_refused = program.has_two_wordings() && !passes(verdict);
        if !(may_be_refused && judged.0 == "unreadable") {
            prop_assert_eq!(judged, (verdict.into(), legal), "{}", text);
        }
    }

    #[test]
    fn however_its_moves_are_labelled_a_right_program_is_optimal_and_a_wrong_one_never_passes(
        program in programs_with_affixes(),
        disks in 3..=5_usize,
        prompt in select(&PROMPTS[..]),
    ) {
        let Run { text, moves } = program.run(disks);
        let text = format!("{prompt}{text}");
        let (verdict, legal) = replay(disks, &moves);
        let judged = judged(disks, false, &text);
        if passes(verdict) {
            prop_assert_eq!(judged, (verdict.into(), legal), "{}", text);
        } else {
            prop_assert!(!passes(&judged.0), "{}", text);
        }
    }

    #[test]
    fn an_unusual_program_may_be_refused_but_no_right_one_fails_and_no_wrong_one_passes(
        program in unusual_programs(),
        disks in 3..=5_usize,
        prompt in select(&PROMPTS[..]),
    ) {
        let Run { text, moves } = program.run(disks);
        let text = format!("{prompt}{text}");
        let (verdict, _) = judged(disks, false, &text);
        if verdict != "unreadable" {
            prop_assert_eq!(passes(&verdict), passes(replay(disks, &moves).0), "{}\n{}", verdict, text);
        }
    }

    #[test]
    fn of_runs_for_several_sizes_no_wrong_one_passes_and_no_right_one_fails(
        program in programs(),
        sizes in subsequence(vec![2, 3, 4, 5], 2..=3).prop_shuffle(),
        asked in any::<Index>(),
        heading in select([&STATED[..], &MENTIONED, &UNSIZED].concat()),
        total in select(&TOTALS[..]),
        any_rod in any::<bool>(),
    ) {
        // With no number anywhere, such a program prints just what a right one does for other sizes.
        prop_assume!(!program.is_one_disk_out() || heading.contains("{n}") || total.contains("{n}"));
        let run = |&size: &usize| {
            format!("{heading}{}{total}", program.run(size).text).replace("{n}", &size.to_string())
        };
        let text: String = sizes.iter().map(run).collect();
        let disks = *asked.get(&sizes);
        let (verdict, legal) = truth(&program, disks, &program.run(disks).moves, any_rod);
        let judged = judged(disks, any_rod, &text);

        if judged.0 != "unreadable" {
            prop_assert_eq!(passes(&judged.0), passes(verdict), "{} disks: {}\n{}", disks, judged.0, text);
        }
        // Where each run is one disk out, that for the next size spells the solution.
        if STATED.contains(&heading) && !program.has_two_wordings() && !program.is_one_disk_out() {
            prop_assert_eq!(judged, (verdict.into(), legal), "{} disks\n{}", disks, text);
        }
    }
}

#[test]
fn the_message_names_a_mistake_that_is_certain() {
    let moves = textbook(3, 0, 2);
    let without_disk_1: Vec<_> = moves.iter().copied().filter(|made| made.0 > 1).collect();
    for (list, hint) in [
        (
            written(&moves, "Disk 3 moved from {from} to {to}", ABC),
            "only the disk numbers are wrong",
        ),
        (solution(4), "it is the solution for 4 disks"),
        (written(&[moves[0], moves[0]], SENTENCE, ABC), "printed twice"),
        (written(&without_disk_1, SENTENCE, ABC), "disk 1 never moves"),
        (format!("{}Final answer:\n{}", solution(3), solution(4)), "list 1 of the 2 solves it"),
    ] {
        hanoi("check 3").write_stdin(list).assert().code(1).stdout(contains(hint));
    }
}

#[test]
fn a_finished_tower_gets_no_best_move_and_a_piped_list_is_replayed_through_a_pipe() {
    let list = written(&textbook(3, 0, 1), SENTENCE, ABC);
    let run = hanoi("check 3").write_stdin(list).assert().code(1);
    run.stdout(contains("best move").not()).stdout(contains("| hanoi play 3 -"));
}
