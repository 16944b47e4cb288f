//! The moves that a list has made, and those that its remarks name. A remark must restate some
//! move of the list, or it might be one that was meant to be played.

use crate::puzzle::{Claim, DiskCount, Move, RodCount, RodSet};
use crate::read::outcome::Quote;

/// A list with more waiting remarks than this is refused, so that memory stays flat.
const MAX_WAITING: usize = 200;

pub struct Remarks {
    /// Those that name a move which the list had not yet made. It may still come.
    waiting: Vec<(Claim, Quote)>,
    /// For each disk and each rod that the list moves it to, the rods that it leaves.
    sources: Vec<[RodSet; RodCount::MAX.get()]>,
}

impl Remarks {
    pub fn new(disks: DiskCount) -> Remarks {
        let sources = vec![[RodSet::NONE; RodCount::MAX.get()]; disks.get()];
        Remarks { waiting: Vec::new(), sources }
    }

    pub fn note_move(&mut self, Move { disk, from, to }: Move) {
        let sources = &mut self.sources[disk.size() - 1][to.index()];
        *sources = sources.with(from);
    }

    pub fn add(&mut self, claim: Claim, quote: Quote<&str>) {
        let is_new = !self.restates(claim) && self.waiting.iter().all(|(old, _)| *old != claim);
        if is_new && self.waiting.len() <= MAX_WAITING {
            self.waiting.push((claim, quote.kept()));
        }
    }

    /// The first remark that restates no move.
    pub fn stray(&self) -> Option<&Quote> {
        let are_too_many = self.waiting.len() > MAX_WAITING;
        let (_, quote) =
            self.waiting.iter().find(|&&(claim, _)| are_too_many || !self.restates(claim))?;
        Some(quote)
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
