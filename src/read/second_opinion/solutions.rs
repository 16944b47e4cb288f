//! The shortest solutions that a file's lines might spell.

use crate::puzzle::{DiskCount, Move, MoveCount, Position, Puzzle, Rod};
use crate::solver::{Part, Plan, Solver, Span, Tower};

/// A program that runs for several sizes keeps to small ones.
const MAX_OTHER_HEIGHT: usize = 16;

pub struct Solution {
    pub height: usize,
    pub moves: Vec<Move>,
    /// Where it would leave the puzzle's disks, if it were for that many.
    pub end: Position,
}

/// The puzzle's own, unless it takes more than so many lines.
pub fn own(solver: &Solver, lines: usize) -> Vec<Solution> {
    let puzzle = &solver.puzzle;
    listed(&solver.plan, puzzle.disks().get(), puzzle.goal, lines).into_iter().collect()
}

/// Those for each height of tower, from the start to this rod, that fit in so many lines.
pub fn of_each_height(puzzle: &Puzzle, to: Rod, lines: usize) -> Vec<Solution> {
    let mut solutions = Vec::new();
    let Some(from) = puzzle.start.tower_rod().filter(|&from| from != to) else { return solutions };
    let end = Position::tower(puzzle.disks(), puzzle.rods(), to);
    for base in DiskCount::MAX.iter().take(MAX_OTHER_HEIGHT) {
        let tower = Tower::new(base.and_smaller(), from, to, puzzle.rods(), puzzle.rule);
        solutions.extend(listed(&Plan::from_iter([Part::Tower(tower)]), base.size(), end, lines));
    }
    solutions
}

fn listed(plan: &Plan, height: usize, end: Position, lines: usize) -> Option<Solution> {
    if plan.moves() > lines as MoveCount {
        return None;
    }
    Some(Solution { height, moves: plan.list(Span { skip: 0, take: plan.moves() }), end })
}
