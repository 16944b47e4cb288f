//! The moves made so far, and the plan from here.
//!
//! A game is a list of legs. Each follows a shortest solution from its start, so it
//! needs only a count of its moves, and a new one begins when the player leaves it.

use crate::puzzle::{Move, MoveCount, Position, Puzzle};
use crate::solver::hand::{self, Turn};
use crate::solver::{Plan, Tower};

/// A move of the player's own, and how many moves longer it made the game: 0, 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detour {
    pub made: Move,
    pub cost: MoveCount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Played {
    Planned(Turn),
    Own(Detour),
}

impl Played {
    pub fn made(self) -> Move {
        match self {
            Played::Planned(Turn { made, .. }) | Played::Own(Detour { made, .. }) => made,
        }
    }
}

#[derive(Clone, Debug)]
struct Leg {
    detour: Option<Detour>,
    puzzle: Puzzle,
    plan: Plan,
    done: MoveCount,
}

impl Leg {
    fn new(puzzle: Puzzle) -> Leg {
        Leg { detour: None, puzzle, plan: Plan::shortest(puzzle), done: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    earlier: Vec<Leg>,
    leg: Leg,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        Game { earlier: Vec::new(), leg: Leg::new(puzzle) }
    }

    fn first_leg(&self) -> &Leg {
        self.earlier.first().unwrap_or(&self.leg)
    }

    pub fn position(&self) -> Position {
        self.leg.plan.position_after(self.leg.done, self.leg.puzzle.start)
    }

    pub fn fewest(&self) -> MoveCount {
        self.first_leg().plan.moves()
    }

    pub fn remaining(&self) -> MoveCount {
        self.leg.plan.moves() - self.leg.done
    }

    /// The cost of all the detours.
    pub fn extra(&self) -> MoveCount {
        let legs = self.earlier.iter().chain([&self.leg]);
        legs.filter_map(|leg| leg.detour).map(|detour| detour.cost).sum()
    }

    /// The moves made. With 128 disks and a detour, they can be too many to count.
    pub fn used(&self) -> Option<MoveCount> {
        self.earlier
            .iter()
            .try_fold(self.leg.done, |sum, leg| sum.checked_add(leg.done)?.checked_add(1))
    }

    pub fn last(&self) -> Option<Played> {
        match self.leg.done.checked_sub(1) {
            Some(before) => hand::turn_after(self.leg.puzzle, before).map(Played::Planned),
            None => self.leg.detour.map(Played::Own),
        }
    }

    pub fn next(&self) -> Option<Turn> {
        hand::turn_after(self.leg.puzzle, self.leg.done)
    }

    /// The calls that were under way at the last move. Before any, the call about to begin.
    pub fn calls(&self) -> Vec<Tower> {
        match (self.last(), self.next()) {
            (Some(Played::Planned(last)), _) => self.leg.plan.calls_at(last.step),
            (_, Some(next)) => self.leg.plan.calls_at(next.step).into_iter().take(1).collect(),
            (_, None) => Vec::new(),
        }
    }

    /// Follows the plan for this many moves, or to the goal.
    pub fn advance(&mut self, moves: MoveCount) {
        self.leg.done += moves.min(self.remaining());
    }

    /// Makes a legal move, whether or not it is the plan's.
    pub fn play(&mut self, made: Move) {
        if self.next().is_some_and(|next| next.made == made) {
            return self.advance(1);
        }
        let mut start = self.position();
        start.put(made.disk, made.to);
        let mut leg = Leg::new(Puzzle { start, ..self.leg.puzzle });
        // The difference is -1, 0 or 1, though either length may be 2^128-1.
        let cost = leg.plan.moves().wrapping_sub(self.remaining()).wrapping_add(1);
        leg.detour = Some(Detour { made, cost });
        self.earlier.push(std::mem::replace(&mut self.leg, leg));
    }

    /// Takes back the last move, and returns it.
    pub fn take_back(&mut self) -> Option<Move> {
        let last = self.last()?;
        match last {
            Played::Planned(_) => self.leg.done -= 1,
            Played::Own(_) => self.leg = self.earlier.pop()?,
        }
        Some(last.made())
    }

    pub fn restart(&mut self) {
        *self = Game::new(self.first_leg().puzzle);
    }
}
