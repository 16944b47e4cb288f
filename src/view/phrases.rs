//! The phrases that the commands share, in the rods' own names.

use crate::notation::{Format, Labels, Wording};
use crate::puzzle::{Disk, Foul, Move, MoveCount, Rod};
use crate::solver::hand::{self, Turn};
use crate::solver::{Part, Split, Tower};

/// `1 move`, `7 moves`.
pub fn counted(count: MoveCount, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `disk 1`, `disks 1-3`.
pub fn disks_up_to(base: Disk) -> String {
    if base == Disk::SMALLEST { "disk 1".into() } else { format!("disks 1-{base}") }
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

    /// `Disk 1 moved from A to C`
    pub fn made(&self, made: Move) -> String {
        self.0.sentence(made)
    }

    /// `disk 1 from A to C`
    pub fn to_make(&self, Move { disk, from, to }: Move) -> String {
        format!("disk {disk} from {} to {}", self.rod(from), self.rod(to))
    }

    /// `2 disks from B to C`
    pub fn tower(&self, tower: Tower) -> String {
        let disks = counted(tower.height() as MoveCount, "disk");
        format!("{disks} from {} to {}", self.rod(tower.from), self.rod(tower.to))
    }

    /// `A → C → B → A`
    pub fn circle(&self, tower: Tower) -> String {
        let [first, second, third] = hand::circle(tower).map(|rod| self.rod(rod));
        format!("{first} → {second} → {third} → {first}")
    }

    /// Why the hand rules make this move.
    pub fn reason(&self, turn: Turn) -> String {
        let Part::Tower(tower) = turn.part else {
            return "a single move of the plan: the smaller disks are out of its way".into();
        };
        // After a single move or an earlier tower, odd and even no longer go by the step.
        let within = if turn.place == turn.step.0 { "" } else { " of this tower" };
        match tower.split() {
            Split::OneDisk(_) => "a tower of one disk goes straight to its rod".into(),
            Split::InThree(_, middle, bring) if middle == turn.made => match bring.height() {
                1 => format!("the middle move{within}; disk 1 has only to follow it"),
                _ => format!("the middle move{within}; what is left is {}", self.tower(bring)),
            },
            _ if turn.place % 2 == 1 => {
                format!("odd move{within}: disk 1 goes on round its circle")
            }
            _ => format!("even move{within}: the only legal one that leaves disk 1 alone"),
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
            Foul::NotOnTop { size, top, rod } => {
                format!(
                    "disk {size} is not on top of {}, where the top disk is {top}",
                    self.rod(rod)
                )
            }
            Foul::OntoSmaller { disk, below, rod } => {
                format!("disk {disk} cannot go onto the smaller disk {below} on {}", self.rod(rod))
            }
        }
    }
}
