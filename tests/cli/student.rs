//! A student's program: the recursion, with one of the usual bugs in it.

use proptest::prelude::*;
use proptest::sample::select;

use crate::model::{ABC, Move, SENTENCE, written};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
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
pub const ROLES: [&str; 3] = ["source", "auxiliary", "destination"];
const LABELS: [[&str; 3]; 4] = [ABC, ["1", "2", "3"], ["left", "middle", "right"], ROLES];
const CALLS: [&str; 4] = [
    "hanoi({disk}, {from}, {to}, {spare})",
    "solve(n={disk}, source={from}, target={to}, spare={spare})",
    "call n={disk} src={from} dst={to} aux={spare}",
    "Moving {disk} disks from {from} to {to}",
];

#[derive(Clone, Debug)]
pub struct Program {
    bug: Bug,
    wording: &'static str,
    base_wording: &'static str,
    call: Option<&'static str>,
    pub labels: [&'static str; 3],
}

/// What a program has printed, and the moves in it. A move that names no disk has disk 0.
#[derive(Default)]
pub struct Run {
    pub text: String,
    pub moves: Vec<Move>,
}

impl Program {
    pub fn has_two_wordings(&self) -> bool {
        self.wording != self.base_wording
    }

    /// Whether its rods may be right, but for a tower of another height.
    pub fn is_one_disk_out(&self) -> bool {
        matches!(self.bug, Bug::OneDiskTooMany | Bug::OneDiskTooFew | Bug::BaseCasePrintsNothing)
    }

    pub fn run(&self, disks: usize) -> Run {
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
    pub fn programs()(
        bug in select(&BUGS[..]),
        wording in select(&WORDINGS[..]),
        base_wording in prop::option::of(select(&WORDINGS[..])),
        call in prop::option::of(select(&CALLS[..])),
        labels in select(&LABELS[..]),
    ) -> Program {
        Program { bug, wording, base_wording: base_wording.unwrap_or(wording), call, labels }
    }
}
