//! Solving the classic puzzle as a person does: two rules and a look at the rods.
//!
//! On odd moves, disk 1 goes on round its circle. On even moves, there is only
//! one legal move between the two rods that don't hold disk 1.

use std::convert::Infallible;

use super::{Part, Plan, Span, Tower};
use crate::puzzle::{Disk, Move, MoveCount, Position, Rod, Rule, Step};

/// A move, and where it falls in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub step: Step,
    pub made: Move,
    pub part: Part,
    /// The move's number within its part, from 1. Odd and even go by this.
    pub place: MoveCount,
}

/// The order in which disk 1 visits the rods: the goal first for an odd
/// number of disks, and the spare first for an even number.
pub fn circle(tower: Tower) -> [Rod; 3] {
    if tower.height() % 2 == 1 {
        [tower.from, tower.to, tower.spare()]
    } else {
        [tower.from, tower.spare(), tower.to]
    }
}

fn next_move(position: &Position, mut circle: [Rod; 3], place: MoveCount) -> Move {
    while circle[0] != position.rod_of(Disk::SMALLEST) {
        circle.rotate_left(1);
    }
    let [here, ahead, behind] = circle;
    let between = |from, to| position.legal_move(Rule::Any, from, to);
    let legal = if place % 2 == 1 {
        between(here, ahead)
    } else {
        between(ahead, behind).or(between(behind, ahead))
    };
    legal.expect("until a tower has arrived, each rule has a move")
}

/// Applies the rules to each tower of the plan. The plan gives no move within a tower.
pub fn solve<E>(
    plan: &Plan,
    start: Position,
    span: Span,
    mut visit: impl FnMut(Turn) -> Result<(), E>,
) -> Result<(), E> {
    let mut position = plan.position_after(span.skip, start);
    let last = span.skip.saturating_add(span.take);
    for (before, part) in plan.parts() {
        for done in before.max(span.skip)..last.min(before + part.moves()) {
            let place = done - before + 1;
            let made = match part {
                Part::Move(only) => only,
                Part::Tower(tower) => next_move(&position, circle(tower), place),
            };
            position.make(made);
            visit(Turn { step: Step(done + 1), made, part, place })?;
        }
    }
    Ok(())
}

/// The turn that follows `done` moves, unless the puzzle is solved by then.
pub fn turn_after(plan: &Plan, start: Position, done: MoveCount) -> Option<Turn> {
    let mut found = None;
    let Ok(()) = solve(plan, start, Span { skip: done, take: 1 }, |turn| {
        found = Some(turn);
        Ok::<(), Infallible>(())
    });
    found
}
