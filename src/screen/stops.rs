//! The code, stepped as a debugger would: a **stop** is a line and the calls under way there.

use super::code::{self, Action};
use crate::puzzle::MoveCount;
use crate::solver::{Part, Plan, Recursion, Tower};

#[derive(Clone, Debug)]
pub struct Stop {
    /// Outermost first.
    pub calls: Vec<Tower>,
    /// The line of the innermost call. Between the parts of a plan there is none.
    pub line: Option<usize>,
    pub action: Action,
    /// What the action is a part of: its purpose is told from the parts beside it.
    pub purpose: Purpose,
}

/// A part, between the nearest parts that move larger disks.
#[derive(Clone, Copy, Debug)]
pub struct Purpose {
    pub before: Option<Part>,
    pub part: Part,
    pub after: Option<Part>,
}

impl Purpose {
    fn of(parts: &[Part], place: usize) -> Purpose {
        let is_larger = |other: &Part| other.base_move().disk > parts[place].base_move().disk;
        let before = parts[..place].iter().copied().rfind(is_larger);
        Purpose {
            before,
            part: parts[place],
            after: parts[place + 1..].iter().copied().find(is_larger),
        }
    }
}

/// The stops from move `done`, which is the first of them, until just before the next move.
pub fn after(plan: &Plan, done: MoveCount, recursion: Recursion) -> Vec<Stop> {
    let mut walk = Walk { recursion, done, made: 0, calls: Vec::new(), stops: Vec::new() };
    let parts = Vec::from_iter(plan.parts().map(|(_, part)| part));
    for place in 0..parts.len() {
        walk.part(None, Purpose::of(&parts, place));
    }
    walk.stops
}

/// Runs the code, stepping over each call that holds no stop of those wanted.
struct Walk {
    recursion: Recursion,
    done: MoveCount,
    made: MoveCount,
    calls: Vec<Tower>,
    stops: Vec<Stop>,
}

impl Walk {
    fn stop(&mut self, line: Option<usize>, action: Action, purpose: Purpose) {
        if self.made == self.done {
            self.stops.push(Stop { calls: self.calls.clone(), line, action, purpose });
        }
    }

    fn part(&mut self, line: Option<usize>, purpose: Purpose) {
        match purpose.part {
            Part::Move(made) => {
                self.made += 1;
                self.stop(line, Action::Move(made), purpose);
            }
            Part::Tower(tower)
                if self.made > self.done || self.made + tower.moves() < self.done =>
            {
                self.made += tower.moves();
            }
            Part::Tower(tower) => {
                if line.is_some() {
                    self.stop(line, Action::Call(tower), purpose);
                }
                self.calls.push(tower);
                self.call(tower, purpose);
                self.calls.pop();
                self.stop(line, Action::Return(tower), purpose);
            }
        }
    }

    fn call(&mut self, tower: Tower, purpose: Purpose) {
        let parts = tower.split();
        let mut place = 0;
        for (line, action) in code::run(self.recursion, tower) {
            match action {
                Action::Call(_) => {
                    self.part(Some(line), Purpose::of(&parts, place));
                    place += 1;
                }
                // A call's own move serves the purpose of the call.
                Action::Move(_) => {
                    self.made += 1;
                    self.stop(Some(line), action, purpose);
                    place += 1;
                }
                _ => self.stop(Some(line), action, purpose),
            }
        }
    }
}
