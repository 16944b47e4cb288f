//! The phrases that the commands share, in the rods' own names.

use crate::notation::{Format, Labels, Wording};
use crate::puzzle::{Disks, Foul, Move, MoveCount, Rod, RodCount, Rule};
use crate::solver::{Solver, Tower};

/// `1 move`, `7 moves`.
pub fn counted(count: MoveCount, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `disk 1`, `disks 1-3`.
pub fn named(disks: Disks) -> String {
    match disks.len() {
        1 => format!("disk {}", disks.largest()),
        _ => format!("disks {}-{}", disks.smallest(), disks.largest()),
    }
}

/// `move 4`, `moves 5-7`: the steps of `count` moves, after `done` others.
pub fn moves_after(done: MoveCount, count: MoveCount) -> String {
    match count {
        1 => format!("move {}", done + 1),
        _ => format!("moves {}-{}", done + 1, done + count),
    }
}

/// What to call the length of the solver's solution, before its number.
pub fn the_fewest(solver: &Solver) -> &'static str {
    if solver.is_fewest_proved() { "the fewest" } else { "the fewest known" }
}

/// What to say of another solution of that length.
pub fn the_fewest_possible(solver: &Solver) -> &'static str {
    if solver.is_fewest_proved() { "the fewest possible" } else { "the fewest known" }
}

pub struct Phrases(Wording);

impl Phrases {
    pub fn new(labels: &Labels) -> Phrases {
        Phrases(Format::Text.wording(labels))
    }

    pub fn labels(&self) -> &Labels {
        &self.0.labels
    }

    pub fn rod(&self, rod: Rod) -> &str {
        &self.labels()[rod]
    }

    /// `B`, `B,C`
    pub fn spares(&self, tower: Tower) -> String {
        tower.spares().iter().map(|rod| self.rod(rod)).collect::<Vec<_>>().join(",")
    }

    /// `Disk 1 moved from A to C`
    pub fn made(&self, made: Move) -> String {
        self.0.sentence(made)
    }

    /// `disk 1 from A to C`
    pub fn to_make(&self, Move { disk, from, to }: Move) -> String {
        format!("disk {disk} from {} to {}", self.rod(from), self.rod(to))
    }

    /// `A → C → B → A`
    pub fn circle(&self, rods: impl IntoIterator<Item = Rod>) -> String {
        let rods: Vec<_> = rods.into_iter().map(|rod| self.rod(rod)).collect();
        format!("{} → {}", rods.join(" → "), rods[0])
    }

    /// The rule in a few words, unless it allows any move.
    pub fn rule(&self, rule: Rule) -> Option<String> {
        let rods = RodCount::THREE.iter();
        match rule {
            Rule::Any => None,
            Rule::Adjacent => {
                let row = rods.map(|rod| self.rod(rod)).collect::<Vec<_>>().join(" ↔ ");
                Some(format!("adjacent moves only: {row}"))
            }
            Rule::Cyclic => Some(format!("cyclic moves only: {}", self.circle(rods))),
        }
    }

    pub fn foul(&self, foul: Foul) -> String {
        match foul {
            Foul::SameRod(rod) => {
                format!("a disk must go to another rod, not from {0} back to {0}", self.rod(rod))
            }
            Foul::EmptyRod(rod) => {
                format!("rod {} is empty, so it has no disk to move", self.rod(rod))
            }
            Foul::NoSuchDisk(size) => format!("the puzzle has no disk {size}"),
            Foul::NotOnTop { size, top, rod } => {
                let rod = self.rod(rod);
                format!("disk {size} is not on top of {rod}, where the top disk is {top}")
            }
            Foul::AgainstRule { rule, from, to } => self.against(rule, from, to),
            Foul::OntoSmaller { disk, below, rod } => {
                format!("disk {disk} cannot go onto the smaller disk {below} on {}", self.rod(rod))
            }
        }
    }

    fn against(&self, rule: Rule, from: Rod, to: Rod) -> String {
        let from = self.rod(from);
        let to = self.rod(to);
        match rule {
            Rule::Any => format!("a disk may not go from {from} to {to}"),
            Rule::Adjacent => {
                format!("a disk may go only to an adjacent rod, and {to} is not next to {from}")
            }
            Rule::Cyclic => {
                let circle = self.circle(RodCount::THREE.iter());
                format!("cyclic moves go only {circle}, not from {from} to {to}")
            }
        }
    }
}
