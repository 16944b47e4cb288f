//! `hanoi check` on students' programs: the recursion, with one of the usual bugs in it.

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use proptest::prelude::*;
use proptest::sample::select;

use crate::check::record;
use crate::model::{ABC, Move, SENTENCE, replay, solution, textbook, written};
use crate::support::{hanoi, seeded};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    BaseCaseDoesNotReturn,
    BaseCasePrintsNothing,
    BaseCaseGoesToTheSpare,
    FirstCallDoesNotSwap,
    SecondCallIsMixedUp,
    NeitherCallSwaps,
    PrintsBeforeTheCalls,
    PrintsAfterTheCalls,
    PrintsTheRodsBackwards,
    OneDiskTooMany,
    OneDiskTooFew,
    AimsAtTheSpare,
}

const BUGS: [Bug; 13] = [
    Bug::None,
    Bug::BaseCaseDoesNotReturn,
    Bug::BaseCasePrintsNothing,
    Bug::BaseCaseGoesToTheSpare,
    Bug::FirstCallDoesNotSwap,
    Bug::SecondCallIsMixedUp,
    Bug::NeitherCallSwaps,
    Bug::PrintsBeforeTheCalls,
    Bug::PrintsAfterTheCalls,
    Bug::PrintsTheRodsBackwards,
    Bug::OneDiskTooMany,
    Bug::OneDiskTooFew,
    Bug::AimsAtTheSpare,
];
const WORDINGS: [&str; 6] = [
    SENTENCE,
    "Move disk {disk} from rod {from} to rod {to}",
    "Move top disk from {from} to {to}",
    "Take disk {disk} from {from} and put it on {to}.",
    "disc {disk}: {from} => {to}",
    "{from} -> {to}",
];
const PROMPTS: [&str; 4] =
    ["", "How many disks? ", "n = ", "Enter the number of disks to move from A to C: "];
const TITLES: [&str; 4] =
    ["", "Tower of Hanoi: A to C\n", "Moving the disks from A to C:\n", "Goal: A -> C\n"];
const CALLS: [&str; 4] = [
    "hanoi({disk}, {from}, {to}, {spare})",
    "solve(n={disk}, source={from}, target={to}, spare={spare})",
    "call n={disk} src={from} dst={to} aux={spare}",
    "Moving {disk} disks from {from} to {to}",
];

#[derive(Clone, Debug)]
struct Program {
    bug: Bug,
    wording: &'static str,
    base_wording: &'static str,
    call: Option<&'static str>,
    labels: [&'static str; 3],
}

/// What a program has printed, and the moves in it. A move that names no disk has disk 0.
#[derive(Default)]
struct Run {
    text: String,
    moves: Vec<Move>,
}

impl Program {
    fn run(&self, disks: usize) -> Run {
        let mut run = Run::default();
        match self.bug {
            Bug::OneDiskTooMany => self.hanoi(disks + 1, [0, 2, 1], &mut run),
            Bug::OneDiskTooFew => self.hanoi(disks - 1, [0, 2, 1], &mut run),
            Bug::AimsAtTheSpare => self.hanoi(disks, [0, 1, 2], &mut run),
            _ => self.hanoi(disks, [0, 2, 1], &mut run),
        }
        run
    }

    fn hanoi(&self, disks: usize, [from, to, spare]: [usize; 3], run: &mut Run) {
        if let Some(call) = self.call {
            let call = call.replace("{spare}", self.labels[spare]);
            run.text += &written(&[(disks, from, to)], &call, self.labels);
        }
        if disks == 0 {
            return;
        }
        if disks == 1 {
            match self.bug {
                Bug::BaseCasePrintsNothing => {}
                Bug::BaseCaseGoesToTheSpare => self.print(self.base_wording, (1, from, spare), run),
                _ => self.print(self.base_wording, (1, from, to), run),
            }
            if self.bug != Bug::BaseCaseDoesNotReturn {
                return;
            }
        }
        let (first, second) = match self.bug {
            Bug::FirstCallDoesNotSwap => ([from, to, spare], [spare, to, from]),
            Bug::SecondCallIsMixedUp => ([from, spare, to], [spare, from, to]),
            Bug::NeitherCallSwaps => ([from, to, spare], [from, to, spare]),
            _ => ([from, spare, to], [spare, to, from]),
        };
        let place = match self.bug {
            Bug::PrintsBeforeTheCalls => 0,
            Bug::PrintsAfterTheCalls => 2,
            _ => 1,
        };
        let mut steps = vec![Some(first), Some(second)];
        steps.insert(place, None);
        for step in steps {
            match step {
                Some(rods) => self.hanoi(disks - 1, rods, run),
                None if self.bug == Bug::PrintsTheRodsBackwards => {
                    self.print(self.wording, (disks, to, from), run)
                }
                None => self.print(self.wording, (disks, from, to), run),
            }
        }
    }

    fn print(&self, wording: &str, (disk, from, to): Move, run: &mut Run) {
        run.text += &written(&[(disk, from, to)], wording, self.labels);
        run.moves.push((if wording.contains("{disk}") { disk } else { 0 }, from, to));
    }
}

prop_compose! {
    fn programs()(
        bug in select(&BUGS[..]),
        wording in select(&WORDINGS[..]),
        base_wording in prop::option::of(select(&WORDINGS[..])),
        call in prop::option::of(select(&CALLS[..])),
        labels in select(&[ABC, ["1", "2", "3"], ["left", "middle", "right"]][..]),
    ) -> Program {
        Program { bug, wording, base_wording: base_wording.unwrap_or(wording), call, labels }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_program_gets_the_verdict_of_every_move_that_it_prints(
        program in programs(),
        disks in 3..=5_usize,
        title in select(&TITLES[..]),
        prompt in select(&PROMPTS[..]),
    ) {
        let Run { text, moves } = program.run(disks);
        let text = format!("{title}{prompt}{text}");
        let record = record(&[&disks.to_string()], &*text);
        let judged = (record["verdict"].as_str().unwrap(), record["moves"].as_u64().unwrap() as usize);
        let (verdict, legal) = replay(disks, &moves);
        // An illegal move that repeats the one above it in other words may be a remark on that.
        let rods = |at: usize| moves.get(at).map(|&(_, from, to)| (from, to));
        let is_a_repeat = legal > 0 && rods(legal) == rods(legal - 1);
        if !(is_a_repeat && program.wording != program.base_wording && judged.0 == "unreadable") {
            prop_assert_eq!(judged, (verdict, legal), "{}\n{}", record, text);
        }
    }
}

#[test]
fn the_message_names_a_mistake_that_is_certain() {
    let moves = textbook(3, 0, 2);
    let without_disk_1 = Vec::from_iter(moves.iter().copied().filter(|made| made.0 > 1));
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
