//! The moves that a list has made, and those that its remarks name. A remark must restate some
//! move of the list, or it might be one that was meant to be played.

use crate::puzzle::{Claim, DiskCount, Move, RodCount, RodSet};
use crate::read::outcome::Quote;

/// No puzzle has this many different moves, so more remarks than this cannot all restate one.
const MAX_REMARKS: usize = 10_000;

pub struct Restated {
    remarks: Vec<(Claim, Quote)>,
    /// For each disk and each rod that the list moves it to, the rods that it leaves.
    sources: Vec<[RodSet; RodCount::MAX.get()]>,
}

impl Restated {
    pub fn new(disks: DiskCount) -> Restated {
        let sources = vec![[RodSet::NONE; RodCount::MAX.get()]; disks.get()];
        Restated { remarks: Vec::new(), sources }
    }

    pub fn note_move(&mut self, Move { disk, from, to }: Move) {
        let sources = &mut self.sources[disk.size() - 1][to.index()];
        *sources = sources.with(from);
    }

    pub fn add(&mut self, claim: Claim, quote: &Quote) {
        let is_new = self.remarks.iter().all(|(old, _)| *old != claim);
        if is_new && self.remarks.len() < MAX_REMARKS {
            self.remarks.push((claim, quote.clone()));
        }
    }

    /// Drops the remarks so far, which were about something else.
    pub fn clear(&mut self) {
        self.remarks.clear();
    }

    /// The remarks that restate no move.
    pub fn strays(&self) -> impl Iterator<Item = &Quote> {
        self.remarks.iter().filter(|&&(claim, _)| !self.restates(claim)).map(|(_, quote)| quote)
    }

    /// Whether the list has made such a move.
    pub fn restates(&self, claim: Claim) -> bool {
        let to = claim.to;
        self.sources.iter().zip(1..).any(|(sources, size)| {
            let made = |from| Claim { size: Some(size), from: Some(from), to };
            sources[to.index()].iter().any(|from| made(from).agrees_with(claim))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Rod, Rule};
    use crate::read::testing::{SOLUTION, judged_with, list, options, summary, verdict};
    use crate::solver::Solver;
    use crate::testing::usual;

    #[test]
    fn a_remark_that_names_a_disk_must_restate_a_move() {
        let with = |remark: &str| summary(&(list(SOLUTION) + remark));
        assert_eq!(with("Only disk 3 went from A to C."), "optimal");
        assert_eq!(with("Only disk 3 went from B to C."), "unreadable on line 8");
    }

    #[test]
    fn so_must_one_that_names_none_unless_it_states_the_task() {
        assert_eq!(verdict("RIGHT || |Finally, move C to A.|"), "unreadable on line 9");
        let adjacent = options(Solver::new(usual(1, (3, Rule::Adjacent))).unwrap());
        assert!(judged_with(adjacent, "Goal: A -> C\nA -> B\nB -> C\n").unreadable.is_none());
    }

    #[test]
    fn each_remark_is_kept_once_and_only_so_many() {
        let mut remarks = Restated::new(DiskCount::MAX);
        let quote = Quote { line: 1, last_line: 1, text: String::new() };
        let claim = |size| Claim { size: Some(size), from: None, to: Rod::FIRST };
        remarks.add(claim(0), &quote);
        remarks.add(claim(0), &quote);
        assert_eq!(remarks.remarks.len(), 1);
        remarks.remarks.resize(MAX_REMARKS, (claim(0), quote.clone()));
        remarks.add(claim(1), &quote);
        assert_eq!(remarks.remarks.len(), MAX_REMARKS);
    }
}
