//! How many bytes some moves will print as, without printing them.
//!
//! Sizes are floats because they can pass 2^128. They are exact up to 8 PiB.

use std::collections::HashMap;

use crate::notation::Wording;
use crate::puzzle::MoveCount;
use crate::solver::{Part, Plan};

pub fn bytes_in(plan: &Plan, wording: &Wording) -> f64 {
    let mut sizes = Sizes::new(wording);
    plan.parts().map(|(done, part)| sizes.of(done, part)).sum()
}

pub struct Sizes<'a> {
    wording: &'a Wording,
    known: HashMap<Part, f64>,
}

impl Sizes<'_> {
    pub fn new(wording: &Wording) -> Sizes<'_> {
        let known = HashMap::new();
        Sizes { wording, known }
    }

    /// The size of `part` when `done` moves come before it.
    pub fn of(&mut self, done: MoveCount, part: Part) -> f64 {
        // A step has one digit for each power of ten that it has reached.
        let last = done + part.moves();
        let powers = (0..=last.ilog10()).map(|exponent| MoveCount::pow(10, exponent));
        let digits = powers.map(|power| (last - done.max(power - 1)) as f64);
        self.without_steps(part) + digits.sum::<f64>() * self.wording.step_fields() as f64
    }

    pub fn without_steps(&mut self, part: Part) -> f64 {
        if let Some(&size) = self.known.get(&part) {
            return size;
        }
        let size = match part {
            Part::Tower(tower) => {
                tower.split().into_iter().map(|part| self.without_steps(part)).sum()
            }
            Part::Move(only) => {
                // A sentence is step 1, so each of its step fields takes one byte.
                let line = self.wording.sentence(only) + "\n";
                (line.len() - self.wording.step_fields()) as f64
            }
        };
        self.known.insert(part, size);
        size
    }
}
