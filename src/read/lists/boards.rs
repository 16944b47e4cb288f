//! Spare boards, on which a list is played as it would be if some line were read another way.
//! A board is given up at its first illegal move, so most are short-lived.

use crate::puzzle::{Claim, MoveCount, Position, Puzzle};
use crate::read::advice;
use crate::read::item::Form;
use crate::read::outcome::Quote;

/// Each line that may be a move could double them.
const MAX_BOARDS: usize = 64;

pub struct Board {
    pub position: Position,
    /// The one wording whose lines it plays, if not all.
    pub wording: Option<Form>,
    pub moves: MoveCount,
    /// The line that it reads another way, and what to say of that.
    pub at: Quote,
    pub cause: &'static str,
}

#[derive(Default)]
pub struct Boards(Vec<Board>);

impl Boards {
    pub fn iter(&self) -> impl Iterator<Item = &Board> {
        self.0.iter()
    }

    /// Where the list may stand: at its `own` position, or that of a board for every wording.
    pub fn positions(&self, own: Option<Position>) -> Vec<Position> {
        let spare = self.iter().filter(|board| board.wording.is_none()).map(|board| board.position);
        own.into_iter().chain(spare).collect()
    }

    /// A board that plays every move from here on.
    pub fn add(&mut self, position: Position, cause: &'static str, at: Quote<&str>) {
        let is_new = self.iter().all(|other| other.position != position || other.wording.is_some());
        if is_new && self.0.len() < MAX_BOARDS {
            self.0.push(Board { position, wording: None, moves: 0, at: at.kept(), cause });
        }
    }

    /// A board that plays only the moves in this wording.
    pub fn add_for(&mut self, wording: &Form, position: Position, at: Quote<&str>) {
        let wording = Some(wording.clone());
        let cause = advice::TWO_WORDINGS;
        self.0.push(Board { position, wording, moves: 0, at: at.kept(), cause });
    }

    /// A line that wasn't played, and after which this move would be legal.
    pub fn remark_that_allows(&self, claim: Claim, puzzle: &Puzzle) -> Option<Quote> {
        let allows = |board: &&Board| board.position.claimed_move(puzzle.rule, claim).is_ok();
        let board = self.iter().filter(|board| board.cause == advice::LEFT_OUT).find(allows)?;
        Some(board.at.clone())
    }

    #[inline(always)]
    pub fn play(&mut self, claim: Claim, form: &Form, puzzle: &Puzzle) {
        if self.0.is_empty() {
            return;
        }
        self.0.retain_mut(|board| {
            if board.wording.as_ref().is_some_and(|wording| wording != form) {
                return true;
            }
            board.moves += 1;
            board.position.play(puzzle.rule, claim)
        });
    }
}
