//! Judging someone else's moves, one at a time.

use super::{Plan, Solver};
use crate::puzzle::{Claim, Foul, Move, MoveCount, Position, Puzzle, Rod, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    Solved,
    WrongRod(Rod),
    Unfinished,
    Illegal(Foul),
}

/// The first move that came no closer to the goal, and one that would have.
#[derive(Clone, Copy, Debug)]
pub struct FirstDetour {
    pub step: Step,
    pub made: Move,
    pub better: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct Referee<'a> {
    pub solver: &'a Solver,
    pub position: Position,
    /// The legal moves made, up to the first illegal one.
    pub moves: MoveCount,
    pub first_detour: Option<FirstDetour>,
    pub foul: Option<Foul>,
    /// The way to the goal: following it needs no arithmetic. It is given up at the
    /// first detour, or where the moves leave it in a puzzle too large to search.
    way: Option<Plan>,
}

impl<'a> Referee<'a> {
    pub fn new(solver: &'a Solver) -> Referee<'a> {
        let (position, way) = (solver.puzzle.start, Some(solver.plan.clone()));
        Referee { solver, position, moves: 0, first_detour: None, foul: None, way }
    }

    /// Makes the move and returns it, unless it or an earlier one is illegal.
    pub fn play(&mut self, claim: Claim) -> Option<Move> {
        if self.foul.is_some() {
            return None;
        }
        let claimed = self.position.claimed_move(self.solver.puzzle.rule, claim);
        let made = claimed.inspect_err(|&foul| self.foul = Some(foul)).ok()?;
        self.position.make(made);
        self.moves += 1;
        if let Some(better) = self.way.as_mut().map(Plan::pop_first)
            && better != Some(made)
        {
            self.leave_the_way(made, better);
        }
        Some(made)
    }

    /// Two ways can be equally short, so leaving ours is not yet a detour.
    fn leave_the_way(&mut self, made: Move, better: Option<Move>) {
        let ours = self.way.take().map_or(0, |way| way.moves());
        let theirs = better.and_then(|_| self.solver.plan_from(&self.position));
        if better.is_none() || theirs.as_ref().is_some_and(|theirs| theirs.moves() > ours) {
            self.first_detour = Some(FirstDetour { step: Step(self.moves), made, better });
        } else {
            self.way = theirs;
        }
    }

    /// The shortest way from where the moves have led, unless it takes too large a search.
    pub fn way_on(&self) -> Option<Plan> {
        self.way.clone().or_else(|| self.solver.plan_from(&self.position))
    }

    pub fn verdict(&self) -> Verdict {
        let Puzzle { start, goal, .. } = self.solver.puzzle;
        match (self.foul, self.position.tower_rod()) {
            (Some(foul), _) => Verdict::Illegal(foul),
            _ if self.position == goal && self.moves <= self.solver.fewest() => Verdict::Optimal,
            _ if self.position == goal => Verdict::Solved,
            (_, Some(rod)) if self.position != start => Verdict::WrongRod(rod),
            _ => Verdict::Unfinished,
        }
    }
}
