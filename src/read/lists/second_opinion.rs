//! All of a file's moves on one board, in order, whether or not any list plays them.
//!
//! The pieces of a list that was parted wrongly all fail, and so agree. This board knows nothing of
//! the parting, and its only power is to turn a failure into a refusal.

use crate::puzzle::{Position, Rule};
use crate::read::item::Item;
use crate::read::names::Naming;
use crate::read::options::Options;

pub struct SecondOpinion<'a> {
    pub naming: Naming<'a>,
    rule: Rule,
    /// `None` after an illegal move.
    pub position: Option<Position>,
}

impl<'a> SecondOpinion<'a> {
    pub fn new(options: Options<'a>) -> SecondOpinion<'a> {
        let puzzle = options.puzzle();
        let naming = Naming::of(&[], options);
        SecondOpinion { naming, rule: puzzle.rule, position: Some(puzzle.start) }
    }

    /// A remark that can't be played is passed over, since most restate a move.
    pub fn add(&mut self, item: &Item) {
        let (Item::Move(parsed) | Item::Remark(parsed, _)) = item else { return };
        let Some(position) = &mut self.position else { return };
        let is_legal =
            self.naming.claim(parsed).is_some_and(|claim| position.play(self.rule, claim));
        if !is_legal && matches!(item, Item::Move(_)) {
            self.position = None;
        }
    }
}
