//! Spare boards, on which a list is played as it would be if one line were read another way.
//! A board is given up at its first illegal move, so most are short-lived.

use crate::puzzle::{Claim, Position, Rule};
use crate::read::outcome::Quote;

/// Each remark and break in a list could add one.
const MAX_BOARDS: usize = 64;

/// What a board does that the list doesn't.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    PlaysARemark,
    SkipsATitle,
    BeginsAgain,
    CarriesOn,
}

pub struct Board {
    pub position: Position,
    pub cause: Cause,
    /// The line that it reads another way.
    pub at: Quote,
}

#[derive(Default)]
pub struct Boards(Vec<Board>);

impl Boards {
    pub fn iter(&self) -> impl Iterator<Item = &Board> {
        self.0.iter()
    }

    /// Two boards that play the same moves from the same position would end alike, so one will do.
    pub fn add(&mut self, position: Position, cause: Cause, at: Quote<&str>) {
        if self.0.len() < MAX_BOARDS && self.iter().all(|other| other.position != position) {
            self.0.push(Board { position, cause, at: at.kept() });
        }
    }

    /// A remark that wasn't played, and after which this move would be legal.
    pub fn remark_that_allows(&self, claim: Claim, rule: Rule) -> Option<Quote> {
        let allows = |board: &&Board| board.position.claimed_move(rule, claim).is_ok();
        let board = self.iter().filter(|board| board.cause == Cause::PlaysARemark).find(allows)?;
        Some(board.at.clone())
    }

    #[inline(always)]
    pub fn play(&mut self, claim: Claim, rule: Rule) {
        if !self.0.is_empty() {
            self.0.retain_mut(|board| board.position.play(rule, claim));
        }
    }
}
