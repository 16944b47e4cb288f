//! The moves made so far, and the way on from here.
//!
//! A game is a list of **legs**. Each follows one course from its start, so it needs only
//! a count of its moves, and a new one begins when the player leaves that course.

use super::code::Action;
use super::stops::{self, Stop};
use crate::puzzle::{Move, MoveCount, Position, Puzzle, Rod};
use crate::read::Outcome;
use crate::solver::hand::{self, Turn};
use crate::solver::{Plan, Recursion, Solver, Tower};

/// A move of the player's own, and how many moves longer it made the game, if that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnMove {
    pub made: Move,
    pub cost: Option<MoveCount>,
}

enum Course<'a> {
    Shortest(Plan),
    /// Someone's list, up to its first illegal move.
    List(&'a Outcome<'a>),
    /// The puzzle is too large to search from here.
    Unknown,
}

struct Leg<'a> {
    first: Option<OwnMove>,
    start: Position,
    course: Course<'a>,
    done: MoveCount,
}

pub struct Game<'a> {
    pub solver: &'a Solver,
    pub position: Position,
    earlier: Vec<Leg<'a>>,
    leg: Leg<'a>,
    /// How many lines of the code have been stepped since the last move.
    lines: usize,
}

impl<'a> Game<'a> {
    pub fn new(solver: &'a Solver, list: Option<&'a Outcome<'a>>) -> Game<'a> {
        let course = list.map_or_else(|| Course::Shortest(solver.plan.clone()), Course::List);
        let leg = Leg { first: None, start: solver.puzzle.start, course, done: 0 };
        Game { solver, position: leg.start, earlier: Vec::new(), leg, lines: 0 }
    }

    pub fn recursion(&self) -> Recursion {
        let Puzzle { start, rule, .. } = self.solver.puzzle;
        Tower::new(start.disks().all(), Rod::FIRST, start.rods().last(), start.rods(), rule)
            .recursion()
    }

    /// The list that is being followed, and how many of its moves have been made.
    pub fn list(&self) -> Option<(&'a Outcome<'a>, usize)> {
        match self.leg.course {
            Course::List(list) => Some((list, self.leg.done as usize)),
            _ => None,
        }
    }

    /// The moves that are left on this course.
    pub fn ahead(&self) -> MoveCount {
        match &self.leg.course {
            Course::Shortest(plan) => plan.moves() - self.leg.done,
            Course::List(list) => list.details.moves.len() as MoveCount - self.leg.done,
            Course::Unknown => 0,
        }
    }

    /// The fewest moves from here to the goal.
    pub fn remaining(&self) -> Option<MoveCount> {
        match self.leg.course {
            Course::Shortest(_) => Some(self.ahead()),
            _ => self.solver.plan_from(&self.position).map(|plan| plan.moves()),
        }
    }

    /// The moves made. With 128 disks and a detour, they can be too many to count.
    pub fn used(&self) -> Option<MoveCount> {
        self.earlier
            .iter()
            .try_fold(self.leg.done, |sum, leg| sum.checked_add(leg.done)?.checked_add(1))
    }

    /// How many more moves than the fewest the game will take, if it goes on at its best.
    pub fn extra(&self) -> Option<MoveCount> {
        // The difference is small, though the sums may pass 2^128-1.
        let ours = self
            .earlier
            .iter()
            .fold(self.leg.done, |sum, leg| sum.wrapping_add(leg.done).wrapping_add(1));
        Some(ours.wrapping_add(self.remaining()?).wrapping_sub(self.solver.fewest()))
    }

    fn move_after(&self, done: MoveCount) -> Option<Move> {
        match &self.leg.course {
            Course::Shortest(plan) => plan.move_after(done),
            Course::List(list) => list.details.moves.get(done as usize).map(|&(made, _)| made),
            Course::Unknown => None,
        }
    }

    pub fn next(&self) -> Option<Move> {
        self.move_after(self.leg.done)
    }

    pub fn last(&self) -> Option<Move> {
        let planned = self.leg.done.checked_sub(1).and_then(|before| self.move_after(before));
        planned.or(self.leg.first.map(|own| own.made))
    }

    /// The last move, if the player left the course by it.
    pub fn own_move(&self) -> Option<OwnMove> {
        if self.leg.done == 0 && self.lines == 0 { self.leg.first } else { None }
    }

    /// The plan to go by, where it starts, and how many of its moves have been made.
    fn best_plan(&self) -> Option<(Plan, Position, MoveCount)> {
        match &self.leg.course {
            Course::Shortest(plan) => Some((plan.clone(), self.leg.start, self.leg.done)),
            _ => Some((self.solver.plan_from(&self.position)?, self.position, 0)),
        }
    }

    pub fn best_move(&self) -> Option<Move> {
        let (plan, _, done) = self.best_plan()?;
        plan.move_after(done)
    }

    /// The best move as the hand rules see it, which they do only in the classic puzzle.
    pub fn next_turn_by_hand(&self) -> Option<(Turn, Plan)> {
        if !self.solver.puzzle.is_classic() {
            return None;
        }
        let (plan, start, done) = self.best_plan()?;
        Some((hand::turn_after(&plan, start, done)?, plan))
    }

    /// A stop for each line since move `done`. The first is `None` where that move ran no line.
    fn stops_after(&self, done: MoveCount) -> Vec<Option<Stop>> {
        let Course::Shortest(plan) = &self.leg.course else { return vec![None] };
        let mut stops: Vec<_> =
            stops::after(plan, done, self.recursion()).into_iter().map(Some).collect();
        if done == 0 {
            stops.insert(0, None);
        }
        stops
    }

    pub fn stop(&self) -> Option<Stop> {
        self.stops_after(self.leg.done).swap_remove(self.lines)
    }

    /// Where the next move will be made.
    pub fn next_stop(&self) -> Option<Stop> {
        if self.ahead() == 0 {
            return None;
        }
        self.stops_after(self.leg.done + 1).swap_remove(0)
    }

    /// Follows the course for this many moves, or to its end.
    pub fn advance(&mut self, moves: MoveCount) {
        let from = self.leg.done;
        let to = from + moves.min(self.ahead());
        if to == from {
            return;
        }
        match &self.leg.course {
            Course::Shortest(plan) => self.position = plan.position_after(to, self.leg.start),
            Course::List(list) => {
                for &(made, _) in &list.details.moves[from as usize..to as usize] {
                    self.position.make(made);
                }
            }
            Course::Unknown => {}
        }
        self.leg.done = to;
        self.lines = 0;
    }

    /// Runs one line of the code, and returns its move if it makes one.
    pub fn line_on(&mut self) -> Option<Move> {
        if self.lines + 1 < self.stops_after(self.leg.done).len() {
            self.lines += 1;
            return None;
        }
        let next = self.next();
        self.advance(1);
        next
    }

    /// Finishes the line that the arrow is on, with the whole of any call that it makes.
    /// Returns the line's own move, if it has one.
    pub fn step_over(&mut self) -> Option<Move> {
        let mut made = None;
        if self.stop().is_some_and(|stop| stop.is_line_ahead) {
            made = self.line_on();
        }
        if let Some(Stop { action: Action::Call(tower), calls, .. }) = self.stop() {
            self.finish_call(tower, calls.len());
            return None;
        }
        self.line_on().or(made)
    }

    /// Makes the tower's moves, and stops where its call returns to a stack of this depth.
    fn finish_call(&mut self, tower: Tower, depth: usize) {
        self.advance(tower.moves());
        let is_inside = |stop: &&Stop| stop.calls.len() > depth;
        self.lines = self.stops_after(self.leg.done).iter().flatten().take_while(is_inside).count();
    }

    /// Goes back one line, and returns the move that it takes back, if any.
    pub fn line_back(&mut self) -> Option<Move> {
        if self.lines > 0 {
            self.lines -= 1;
            return None;
        }
        let was_own = self.own_move().is_some();
        let undone = self.take_back()?;
        self.lines = if was_own { 0 } else { self.stops_after(self.leg.done).len() - 1 };
        Some(undone)
    }

    /// Makes a legal move, whether or not it is the course's.
    pub fn play(&mut self, made: Move) {
        if self.next() == Some(made) {
            self.advance(1);
            return;
        }
        let before = self.remaining();
        self.position.make(made);
        let plan = self.solver.plan_from(&self.position);
        // The difference is small, though either length may be 2^128-1.
        let cost = plan
            .as_ref()
            .zip(before)
            .map(|(plan, before)| plan.moves().wrapping_sub(before).wrapping_add(1));
        let first = Some(OwnMove { made, cost });
        let course = plan.map_or(Course::Unknown, Course::Shortest);
        let leg = Leg { first, start: self.position, course, done: 0 };
        self.earlier.push(std::mem::replace(&mut self.leg, leg));
        self.lines = 0;
    }

    /// Takes back the last move, and returns it.
    pub fn take_back(&mut self) -> Option<Move> {
        self.lines = 0;
        let last = self.last()?;
        match self.leg.done {
            0 => self.leg = self.earlier.pop()?,
            _ => self.leg.done -= 1,
        }
        self.position.make(last.reversed());
        Some(last)
    }

    pub fn restart(&mut self) {
        if let Some(first) = self.earlier.drain(..).next() {
            self.leg = first;
        }
        self.leg.done = 0;
        self.position = self.leg.start;
        self.lines = 0;
    }
}
