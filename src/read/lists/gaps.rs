//! The lines between two moves. Above a list they are its heading, and below it its total.

use crate::puzzle::DiskCount;
use crate::read::item::{Gap, Words};

/// Only the latest kinds of line are kept, so that memory stays flat. A heading is among them.
const MAX_KINDS: usize = 16;

/// Each kind of line once, in the order that they last came.
#[derive(Clone, Default)]
pub struct Gaps(Vec<Gap>);

impl Gaps {
    pub fn add(&mut self, gap: Gap) {
        self.0.retain(|earlier| !earlier.is_like(gap));
        if self.0.len() == MAX_KINDS {
            self.0.remove(0);
        }
        self.0.push(gap);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Gap> {
        self.0.iter().copied()
    }

    pub fn has(&self, gap: Gap) -> bool {
        self.iter().any(|other| other.is_like(gap))
    }

    /// Whether some of these lines are no filler. Only there can a list end.
    #[inline]
    pub fn are_a_break(&self, filler: &Gaps) -> bool {
        self.iter().any(|gap| !filler.has(gap))
    }

    pub fn without(&self, others: &Gaps) -> Gaps {
        Gaps(self.iter().filter(|&gap| !others.has(gap)).collect())
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = Words> {
        self.iter().filter_map(Gap::words)
    }

    /// The last line that states a size. An earlier one may be the total of the list above.
    pub fn size_line(&self) -> Option<Words> {
        self.words().rfind(|words| words.size.is_some())
    }

    pub fn size(&self) -> Option<DiskCount> {
        self.size_line()?.size
    }

    /// The line that has these words, whatever its numbers.
    pub fn find(&self, words: Words) -> Option<Words> {
        self.words().find(|other| other.are_like(words))
    }

    /// Whether the two have a line in common.
    pub fn are_like(&self, others: &Gaps) -> bool {
        self.words().any(|words| others.find(words).is_some())
    }

    /// Whether a line is like one of the `others` but for its size, as `n = 4` is like `n = 3`. In
    /// unknown words, as in `Torre de 4`, the sign is that only the other has the puzzle's number.
    pub fn state_another_size_than(&self, others: &Gaps) -> bool {
        let mut alike = self.words().filter_map(|words| Some((words, others.find(words)?)));
        alike.any(|(words, other)| match words.size.zip(other.size) {
            Some((size, other_size)) => size != other_size,
            None => other.has_any && other.has_the_number && !words.has_the_number,
        })
    }

    /// Only a prompt with a word counts, such as `Size: `, since a bare mark may be a bullet.
    pub fn have_a_prompt(&self) -> bool {
        self.iter().any(|gap| matches!(gap, Gap::Prompt(words) if words.has_any))
    }
}
