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
    /// Whether that line is still to run, as it is when a call above it has just returned.
    pub is_line_ahead: bool,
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
    let parts: Vec<_> = plan.parts().map(|(_, part)| part).collect();
    for place in 0..parts.len() {
        walk.part(None, None, Purpose::of(&parts, place));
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
            let calls = self.calls.clone();
            self.stops.push(Stop { calls, line, is_line_ahead: false, action, purpose });
        }
    }

    /// A call returns to the line after its own, if there is one.
    fn return_to(&mut self, next_line: usize, tower: Tower, purpose: Purpose) {
        if self.made == self.done {
            self.stops.push(Stop {
                calls: self.calls.clone(),
                line: Some(next_line),
                is_line_ahead: true,
                action: Action::Return(tower),
                purpose,
            });
        }
    }

    fn part(&mut self, line: Option<usize>, next_line: Option<usize>, purpose: Purpose) {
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
                match next_line {
                    Some(next_line) => self.return_to(next_line, tower, purpose),
                    None => self.stop(line, Action::Return(tower), purpose),
                }
            }
        }
    }

    fn call(&mut self, tower: Tower, purpose: Purpose) {
        let parts = tower.split();
        let mut place = 0;
        let run = code::run(self.recursion, tower);
        for (at, &(line, action)) in run.iter().enumerate() {
            match action {
                Action::Call(_) => {
                    let next_line = run.get(at + 1).map(|&(line, _)| line);
                    self.part(Some(line), next_line, Purpose::of(&parts, place));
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
