//! Each recursion as courses show it, and the lines that one call of it runs.

use crate::puzzle::Move;
use crate::solver::{Part, Recursion, Tower};

/// What `--code` asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    In(Language),
    /// No code, call stack or purpose, which would give the solution away.
    Hidden,
}

/// A language is only a listing: each has its statements on the lines where the Python has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Python,
    C,
    Java,
}

const CLASSIC: &str = "\
def hanoi(n, src, dst, via):
    if n == 1:
        move(src, dst)
    else:
        hanoi(n - 1, src, via, dst)
        move(src, dst)
        hanoi(n - 1, via, dst, src)";

const CLASSIC_IN_C: &str = "\
void hanoi(int n, char src, char dst, char via) {
    if (n == 1) {
        move(src, dst);
    } else {
        hanoi(n - 1, src, via, dst);
        move(src, dst);
        hanoi(n - 1, via, dst, src);
    }
}";

const CLASSIC_IN_JAVA: &str = "\
static void hanoi(int n, char src, char dst, char via) {
    if (n == 1) {
        move(src, dst);
    } else {
        hanoi(n - 1, src, via, dst);
        move(src, dst);
        hanoi(n - 1, via, dst, src);
    }
}";

const RESTRICTED: &str = "\
def hanoi(n, src, dst, via):
    if n > 0 and allowed(src, dst):
        hanoi(n - 1, src, via, dst)
        move(src, dst)
        hanoi(n - 1, via, dst, src)
    elif n > 0:
        hanoi(n - 1, src, dst, via)
        move(src, via)
        hanoi(n - 1, dst, src, via)
        move(via, dst)
        hanoi(n - 1, src, dst, via)";

const FRAME_STEWART: &str = "\
def hanoi(n, src, dst, spares):
    if n == 1:
        return move(src, dst)
    k, via, rest = best_split(n, spares)
    hanoi(k, src, via, rest | {dst})
    if rest: hanoi(n - k, src, dst, rest)
    else: move(src, dst)
    hanoi(k, via, dst, rest | {src})";

/// Only the classic recursion is in more than Python.
pub fn source(recursion: Recursion, language: Language) -> &'static str {
    match (recursion, language) {
        (Recursion::Classic, Language::Python) => CLASSIC,
        (Recursion::Classic, Language::C) => CLASSIC_IN_C,
        (Recursion::Classic, Language::Java) => CLASSIC_IN_JAVA,
        (Recursion::Restricted, _) => RESTRICTED,
        (Recursion::FrameStewart, _) => FRAME_STEWART,
    }
}

/// What a line does when a call comes to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Begin(Tower),
    /// Asks whether this is the base case.
    TestSize(Tower),
    /// Asks whether the rule lets the largest disk go straight.
    TestRule(Tower),
    ChooseSplit(Tower),
    Call(Tower),
    /// A call for no disks, which is not followed in.
    EmptyCall,
    Return(Tower),
    Move(Move),
}

/// The lines that a call for `tower` runs, counted from 0, with the solver's own parts.
pub fn run(recursion: Recursion, tower: Tower) -> Vec<(usize, Action)> {
    let mut run = vec![(0, Action::Begin(tower))];
    let is_base = tower.height() == 1;
    let mut parts: Vec<_> = tower.split().into_iter().map(action_of).collect();
    let lines_of_parts = match recursion {
        Recursion::Classic => {
            run.push((1, Action::TestSize(tower)));
            if is_base { vec![2] } else { vec![4, 5, 6] }
        }
        Recursion::Restricted => {
            run.push((1, Action::TestRule(tower)));
            if is_base {
                parts = between_empty_calls(parts);
            }
            if tower.rule.allows(tower.from, tower.to) {
                vec![2, 3, 4]
            } else {
                vec![6, 7, 8, 9, 10]
            }
        }
        Recursion::FrameStewart if is_base => {
            run.push((1, Action::TestSize(tower)));
            vec![2]
        }
        Recursion::FrameStewart => {
            run.push((1, Action::TestSize(tower)));
            run.push((3, Action::ChooseSplit(tower)));
            if tower.spares().len() > 1 { vec![4, 5, 7] } else { vec![4, 6, 7] }
        }
    };
    run.extend(lines_of_parts.into_iter().zip(parts));
    run
}

fn action_of(part: Part) -> Action {
    match part {
        Part::Tower(tower) => Action::Call(tower),
        Part::Move(made) => Action::Move(made),
    }
}

/// The solver leaves out calls for no disks, but the restricted listing makes them.
fn between_empty_calls(moves: Vec<Action>) -> Vec<Action> {
    let mut actions = vec![Action::EmptyCall];
    for made in moves {
        actions.extend([made, Action::EmptyCall]);
    }
    actions
}
