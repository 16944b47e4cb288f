//! The remarks on a list. One that names a disk must restate some move of the list,
//! or it might be a move that was meant to be played.

use crate::puzzle::{Claim, DiskCount, Move, Rod, RodCount, RodSet};
use crate::read::outcome::Quote;

/// No puzzle has this many different moves, so more remarks than this cannot all restate one.
const MAX_REMARKS: usize = 10_000;

pub struct Remarks {
    remarks: Vec<(Claim, Quote)>,
    /// For each disk and each rod that the list moves it to, the rods that it leaves.
    sources: Vec<[RodSet; RodCount::MAX.get()]>,
}

impl Remarks {
    pub fn new(disks: DiskCount) -> Remarks {
        let sources = vec![[RodSet::NONE; RodCount::MAX.get()]; disks.get()];
        Remarks { remarks: Vec::new(), sources }
    }

    pub fn note_move(&mut self, Move { disk, from, to }: Move) {
        let sources = &mut self.sources[disk.size() - 1][to.index()];
        *sources = sources.with(from);
    }

    pub fn add(&mut self, claim: Claim, quote: &Quote) {
        // Every two rods come up in a long list, so a remark with no disk can't be tested.
        let is_new = claim.size.is_some() && self.remarks.iter().all(|(old, _)| *old != claim);
        if is_new && self.remarks.len() < MAX_REMARKS {
            self.remarks.push((claim, quote.clone()));
        }
    }

    /// Drops the remarks so far, which were about something else.
    pub fn clear(&mut self) {
        self.remarks.clear();
    }

    /// The first remark that restates no move.
    pub fn first_stray(&self) -> Option<&Quote> {
        let stray = self.remarks.iter().find(|&&(claim, _)| !self.restates(claim));
        stray.map(|(_, quote)| quote)
    }

    /// Whether the list has made such a move, of any disk if the claim names none.
    pub fn restates(&self, Claim { size, from, to }: Claim) -> bool {
        let is_meant = |source: Rod| from.is_none_or(|from| from == source);
        let mut disks = self.sources.iter().zip(1..);
        disks.any(|(sources, disk)| {
            size.is_none_or(|size| size == disk) && sources[to.index()].iter().any(is_meant)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{SOLUTION, list, summary, verdict};

    #[test]
    fn a_remark_that_names_a_disk_must_restate_a_move() {
        let with = |remark: &str| summary(&(list(SOLUTION) + remark));
        assert_eq!(with("Only disk 3 went from A to C."), "optimal");
        assert_eq!(with("Only disk 3 went from B to C."), "unreadable on line 8");
    }

    #[test]
    fn a_remark_that_names_no_disk_is_not_tested() {
        assert_eq!(verdict("RIGHT |Note that it never goes from C to A.|"), "optimal");
    }

    #[test]
    fn each_remark_is_kept_once_and_only_so_many() {
        let mut remarks = Remarks::new(DiskCount::MAX);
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
