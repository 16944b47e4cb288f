//! Judging someone else's moves, one at a time.

use super::Plan;
use crate::puzzle::{Foul, Move, MoveCount, Position, Puzzle, Rod, Step};

/// A move as someone states it. The disk may be left out, or be one that doesn't exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub size: Option<i64>,
    pub from: Rod,
    pub to: Rod,
}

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
pub struct Referee {
    pub puzzle: Puzzle,
    pub position: Position,
    /// The legal moves made, up to the first illegal one.
    pub moves: MoveCount,
    pub first_detour: Option<FirstDetour>,
    pub foul: Option<Foul>,
    /// The way to the goal, kept until the first detour: following it needs no arithmetic.
    way: Plan,
}

impl Referee {
    pub fn new(puzzle: Puzzle) -> Referee {
        let (position, way) = (puzzle.start, Plan::shortest(puzzle));
        Referee { puzzle, position, moves: 0, first_detour: None, foul: None, way }
    }

    /// Makes the move, unless it or an earlier one is illegal.
    pub fn play(&mut self, Claim { size, from, to }: Claim) {
        if self.foul.is_some() {
            return;
        }
        let made = match (self.position.top(from), size) {
            (Some(top), Some(size)) if size != top.size() as i64 => {
                Err(Foul::NotOnTop { size, top, rod: from })
            }
            _ => self.position.legal_move(from, to),
        };
        match made {
            Ok(made) => self.make(made),
            Err(foul) => self.foul = Some(foul),
        }
    }

    fn make(&mut self, made: Move) {
        self.position.put(made.disk, made.to);
        self.moves += 1;
        if self.first_detour.is_some() {
            return;
        }
        let better = self.way.pop_first();
        if better != Some(made) {
            // Two ways can be equally short, so leaving ours is not yet a detour.
            let theirs = self.way_on();
            if better.is_none() || theirs.moves() > self.way.moves() {
                self.first_detour = Some(FirstDetour { step: Step(self.moves), made, better });
            }
            self.way = theirs;
        }
    }

    /// The length of the shortest solution.
    pub fn fewest(&self) -> MoveCount {
        Plan::shortest(self.puzzle).moves()
    }

    /// The shortest way from where the moves have led.
    pub fn way_on(&self) -> Plan {
        Plan::shortest(Puzzle { start: self.position, ..self.puzzle })
    }

    pub fn verdict(&self) -> Verdict {
        let Puzzle { start, goal } = self.puzzle;
        let is_tower_on = |&rod: &Rod| self.position == Position::tower(start.count(), rod);
        match (self.foul, Rod::ALL.into_iter().find(is_tower_on)) {
            (Some(foul), _) => Verdict::Illegal(foul),
            _ if self.position == goal && self.first_detour.is_none() => Verdict::Optimal,
            _ if self.position == goal => Verdict::Solved,
            (_, Some(rod)) if self.position != start => Verdict::WrongRod(rod),
            _ => Verdict::Unfinished,
        }
    }
}
