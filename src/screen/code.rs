//! Each recursion in Python, as courses show it, and the lines that one call of it runs.

use crate::puzzle::Move;
use crate::solver::{Part, Recursion, Tower};

const CLASSIC: &str = "\
def hanoi(n, src, dst, via):
    if n == 1:
        move(src, dst)
    else:
        hanoi(n - 1, src, via, dst)
        move(src, dst)
        hanoi(n - 1, via, dst, src)";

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

pub fn source(recursion: Recursion) -> &'static str {
    match recursion {
        Recursion::Classic => CLASSIC,
        Recursion::Restricted => RESTRICTED,
        Recursion::FrameStewart => FRAME_STEWART,
    }
}

/// What a line does when a call comes to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Begin,
    /// Asks whether this is the base case.
    TestSize,
    /// Asks whether the rule lets the largest disk go straight.
    TestRule,
    ChooseSplit,
    Call(Tower),
    /// A call for no disks, which is not followed in.
    EmptyCall,
    Return(Tower),
    Move(Move),
}

/// The lines that a call for `tower` runs, counted from 0, with the solver's own parts.
pub fn run(recursion: Recursion, tower: Tower) -> Vec<(usize, Action)> {
    let (is_straight, is_base) = (tower.rule.allows(tower.from, tower.to), tower.height() == 1);
    let (tests, lines): (&[_], &[usize]) = match recursion {
        Recursion::Restricted if is_straight => (&[(1, Action::TestRule)], &[2, 3, 4]),
        Recursion::Restricted => (&[(1, Action::TestRule)], &[6, 7, 8, 9, 10]),
        _ if is_base => (&[(1, Action::TestSize)], &[2]),
        Recursion::Classic => (&[(1, Action::TestSize)], &[4, 5, 6]),
        Recursion::FrameStewart => {
            let middle = if tower.spares().len() > 1 { 5 } else { 6 };
            (&[(1, Action::TestSize), (3, Action::ChooseSplit)], &[4, middle, 7])
        }
    };
    let mut parts = tower.split().into_iter();
    let action = |(place, &line): (usize, &usize)| {
        let is_empty = is_base && lines.len() > 1 && place % 2 == 0;
        match if is_empty { None } else { parts.next() } {
            Some(Part::Tower(tower)) => (line, Action::Call(tower)),
            Some(Part::Move(made)) => (line, Action::Move(made)),
            None => (line, Action::EmptyCall),
        }
    };
    let start = [(0, Action::Begin)].into_iter().chain(tests.iter().copied());
    start.chain(lines.iter().enumerate().map(action)).collect()
}
