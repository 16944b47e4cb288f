//! The remarks of a list, each of which must restate one of its moves.

use crate::puzzle::{Claim, DiskCount, RodCount};
use crate::read::outcome::Quote;

/// More different remarks than this cannot all restate a move.
const MAX_REMARKS: usize = 10_000;
/// A row for each disk, one before them for any disk, and one after for no disk of any puzzle.
const ROWS: usize = DiskCount::MAX.get() + 2;

pub struct Remarks {
    remarks: Vec<(Claim, Quote)>,
    /// For each disk and each rod that the list moves it to, the rods that it leaves.
    moves: Vec<[u16; RodCount::MAX.get()]>,
}

impl Default for Remarks {
    fn default() -> Remarks {
        Remarks { remarks: Vec::new(), moves: vec![Default::default(); ROWS] }
    }
}

impl Remarks {
    pub fn note_move(&mut self, claim: Claim) {
        self.moves[row(claim)][claim.to.index()] |= sources(claim);
    }

    pub fn add(&mut self, claim: Claim, quote: &Quote) {
        if self.remarks.len() < MAX_REMARKS && self.remarks.iter().all(|old| old.0 != claim) {
            self.remarks.push((claim, quote.clone()));
        }
    }

    /// The first remark that restates no move.
    pub fn left_out(&self) -> Option<&Quote> {
        let restates = |claim: Claim| {
            let mut rows = (0..ROWS).filter(|&at| at == row(claim) || at.min(row(claim)) == 0);
            rows.any(|at| self.moves[at][claim.to.index()] & sources(claim) != 0)
        };
        self.remarks.iter().find(|(claim, _)| !restates(*claim)).map(|(_, quote)| quote)
    }
}

fn row(claim: Claim) -> usize {
    claim.size.map_or(0, |size| if size < 1 { ROWS } else { size as usize }.min(ROWS - 1))
}

/// A bit for each rod that the claim may leave.
fn sources(claim: Claim) -> u16 {
    claim.from.map_or(u16::MAX, |rod| 1 << rod.index())
}
