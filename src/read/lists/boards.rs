//! Spare boards, on which a list is played as it would be if some line were read another way.
//! A board is given up at its first illegal move, so most are short-lived.

use crate::puzzle::{Claim, MoveCount, Position, Puzzle};
use crate::read::advice;
use crate::read::item::Form;
use crate::read::outcome::{Quote, Unreadable};

/// Each line that may be a move could double them.
const MAX_BOARDS: usize = 64;

/// Why a board was set up: what it does that the list doesn't.
#[derive(PartialEq)]
pub enum Cause {
    PlaysARemark,
    PlaysAnUnclearLine,
    SkipsATitle,
    BeginsAgain,
    PlaysOnly(Form),
}

pub struct Board {
    pub position: Position,
    pub moves: MoveCount,
    pub cause: Cause,
    /// The line that it reads another way.
    at: Quote,
}

impl Board {
    pub fn refusal(&self) -> Unreadable {
        let why = match self.cause {
            Cause::PlaysARemark => advice::LEFT_OUT,
            Cause::PlaysAnUnclearLine => advice::UNCLEAR,
            Cause::SkipsATitle => advice::MAY_BE_A_TITLE,
            Cause::BeginsAgain => advice::MAY_BEGIN_AGAIN,
            Cause::PlaysOnly(_) => advice::TWO_WORDINGS,
        };
        Unreadable::at(&self.at, why)
    }
}

#[derive(Default)]
pub struct Boards(Vec<Board>);

impl Boards {
    pub fn iter(&self) -> impl Iterator<Item = &Board> {
        self.0.iter()
    }

    /// The positions of the boards that play every wording.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let plays_every_wording = |board: &&Board| !matches!(board.cause, Cause::PlaysOnly(_));
        self.iter().filter(plays_every_wording).map(|board| board.position)
    }

    /// Two boards that play the same moves from the same position would end alike, so one will do.
    pub fn add(&mut self, position: Position, cause: Cause, at: Quote<&str>) {
        let is_new = self.positions().all(|other| other != position);
        if matches!(cause, Cause::PlaysOnly(_)) || (is_new && self.0.len() < MAX_BOARDS) {
            self.0.push(Board { position, moves: 0, cause, at: at.kept() });
        }
    }

    /// A remark that wasn't played, and after which this move would be legal.
    pub fn remark_that_allows(&self, claim: Claim, puzzle: &Puzzle) -> Option<Quote> {
        let allows = |board: &&Board| board.position.claimed_move(puzzle.rule, claim).is_ok();
        let board = self.iter().filter(|board| board.cause == Cause::PlaysARemark).find(allows)?;
        Some(board.at.clone())
    }

    #[inline(always)]
    pub fn play(&mut self, claim: Claim, form: &Form, puzzle: &Puzzle) {
        if self.0.is_empty() {
            return;
        }
        self.0.retain_mut(|board| {
            if matches!(&board.cause, Cause::PlaysOnly(wording) if wording != form) {
                return true;
            }
            board.moves += 1;
            board.position.play(puzzle.rule, claim)
        });
    }
}
