//! The items that wait their turn, so that each decision can see what comes after it.

use crate::puzzle::MoveCount;
use crate::read::item::{Gap, Item, ParsedMove, Words};
use crate::read::outcome::Quote;

/// So many entries are seen ahead of each decision: a whole solution for ten disks.
pub const LOOK_AHEAD: usize = 1024;
/// The last so many different lines say all that there is to know about a gap.
const MAX_KINDS_IN_A_GAP: usize = 16;

/// A move or a broken move, and what stands between it and the one before.
pub struct Entry {
    pub item: Item,
    pub quote: Quote,
    pub gaps: Gaps,
}

impl Entry {
    pub fn is_renumbered(&self) -> bool {
        self.item.parsed().is_some_and(|parsed| is_renumbered(parsed, &self.gaps))
    }
}

/// Step 1, below some line that is no move.
#[inline]
pub fn is_renumbered(parsed: &ParsedMove, gaps: &Gaps) -> bool {
    parsed.step == Some(1) && !gaps.is_empty()
}

/// A length, cut to what the queue can show, so that the entries ahead can be compared with it.
pub fn as_far_as_seen(length: MoveCount) -> MoveCount {
    length.min(LOOK_AHEAD as MoveCount)
}

pub fn moves(entries: &[Entry]) -> impl Iterator<Item = &ParsedMove> {
    entries.iter().filter_map(|entry| entry.item.parsed())
}

/// The kinds of line between two moves, each once.
#[derive(Clone, Default)]
pub struct Gaps(Vec<Gap>);

impl Gaps {
    pub fn add(&mut self, gap: Gap) {
        if let Some(earlier) = self.0.iter_mut().find(|earlier| **earlier == gap) {
            *earlier = gap.after(*earlier);
            return;
        }
        if self.0.len() == MAX_KINDS_IN_A_GAP {
            self.0.remove(0);
        }
        self.0.push(gap);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn has(&self, gap: Gap) -> bool {
        self.0.contains(&gap)
    }

    /// The last line that has these words, of whatever kind it is.
    pub fn find(&self, words: Words) -> Option<Words> {
        self.0.iter().rev().filter_map(|gap| gap.words()).find(|other| *other == words)
    }

    pub fn remove(&mut self, words: Words) {
        self.0.retain(|gap| gap.words() != Some(words));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Gap> {
        self.0.iter().copied()
    }
}
