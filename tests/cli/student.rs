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
/// What some moves have after them, though the reader takes it for the sign of a call.
const SPARES: [&str; 4] = [" using {spare}", " via {spare}", " (spare: {spare})", ", aux={spare}"];
const ANNOUNCEMENTS: [&str; 3] =
    ["Base case reached: {from} -> {to}", "n == 1, so from {from} to {to}", "leaf {from} {to}"];

#[derive(Clone, Debug)]
pub struct Program {
    bug: Bug,
    wording: String,
    base_wording: String,
    call: Option<&'static str>,
    /// What the base case says before it moves.
    announcement: Option<&'static str>,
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
            run.text += &self.line(call, (disks, from, to));
        }
        if disks == 0 {
            return;
        }
        if disks == 1 {
            if let Some(announcement) = self.announcement {
                run.text += &self.line(announcement, (disks, from, to));
            }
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

    fn line(&self, wording: &str, (disk, from, to): Move) -> String {
        let spare = (0..3).find(|rod| ![from, to].contains(rod)).unwrap();
        written(&[(disk, from, to)], &wording.replace("{spare}", self.labels[spare]), self.labels)
    }

    fn print(&self, wording: &str, (disk, from, to): Move, run: &mut Run) {
        run.text += &self.line(wording, (disk, from, to));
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
        Program { bug, wording: wording.into(), base_wording, call, announcement: None, labels }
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
        Program { bug, wording: general.unwrap_or_default().join(wording), base_wording, call, announcement: None, labels }
    }
}

prop_compose! {
    /// Programs that name the spare rod on some lines, or whose base case announces itself.
    pub fn unusual_programs()(
        bug in prop_oneof![Just(Bug::None), select(&BUGS[..])],
        wording in select([&WORDINGS[..], &OTHER_WORDINGS].concat()),
        spares in prop::array::uniform2(prop::option::of(select(&SPARES[..]))),
        announcement in prop::option::of(select(&ANNOUNCEMENTS[..])),
        call in prop::option::of(select(&CALLS[..])),
        labels in select(&LABELS[..]),
    ) -> Program {
        let [wording, base_wording] = spares.map(|spare| [wording, spare.unwrap_or("")].concat());
        // A right program prints the same, if its base case has a label or announces itself.
        let looks_right = match bug {
            Bug::BaseCasePrintsNothing => announcement.is_some(),
            Bug::BaseCaseDoesNotReturn => wording != base_wording,
            _ => false,
        };
        let bug = if looks_right { Bug::None } else { bug };
        Program { bug, wording, base_wording, call, announcement, labels }
    }
}
