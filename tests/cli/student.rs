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
/// The words before and after the move, in the base case and in the general case.
const BASE_AFFIXES: [[&str; 2]; 9] = [
    ["Base case: ", ""],
    ["Solved: ", ""],
    ["Last disk: ", ""],
    ["(n=1) ", ""],
    ["基本情况：", ""],
    ["", " [done]"],
    ["", " at one go"],
    ["", " (caso base)"],
    ["Leaf: ", " and return"],
];
const GENERAL_AFFIXES: [[&str; 2]; 3] =
    [["Recursive step: ", ""], ["Solving: ", ""], ["", " (big)"]];
/// These have no link.
const OTHER_WORDINGS: [&str; 3] =
    ["Schijf {disk} van {from} naar {to}", "({from}, {to})", "{from} {to}"];
const CALLS: [&str; 7] = [
    "called with n = {disk}",
    "Solving for {disk} disks",
    "call: n={disk} from={from} to={to} aux={spare}",
    "hanoi({disk}, {from}, {to}, {spare})",
    "solve(n={disk}, source={from}, target={to}, spare={spare})",
    "call n={disk} src={from} dst={to} aux={spare}",
    "Moving {disk} disks from {from} to {to}",
];

#[derive(Clone, Debug)]
pub struct Program {
    bug: Bug,
    wording: String,
    base_wording: String,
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
                Bug::BaseCaseGoesToTheSpare => {
                    self.print(&self.base_wording, (1, from, spare), run)
                }
                _ => self.print(&self.base_wording, (1, from, to), run),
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
                    self.print(&self.wording, (disks, to, from), run)
                }
                None => self.print(&self.wording, (disks, from, to), run),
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
        call in prop::option::of(select(&CALLS[2..])),
        labels in select(&LABELS[..]),
    ) -> Program {
        let base_wording = base_wording.unwrap_or(wording).into();
        Program { bug, wording: wording.into(), base_wording, call, labels }
    }
}

prop_compose! {
    /// Programs with one wording, and words of their own round it in one case or both.
    pub fn programs_with_affixes()(
        bug in prop_oneof![Just(Bug::None), Just(Bug::BaseCaseDoesNotReturn), select(&BUGS[..])],
        wording in select([&WORDINGS[..], &OTHER_WORDINGS].concat()),
        base in select(&BASE_AFFIXES[..]),
        general in prop::option::weighted(0.3, select(&GENERAL_AFFIXES[..])),
        call in prop::option::of(select(&CALLS[..])),
        labels in select(&LABELS[..]),
    ) -> Program {
        let base_wording = base.join(wording);
        Program { bug, wording: general.unwrap_or_default().join(wording), base_wording, call, labels }
    }
}
