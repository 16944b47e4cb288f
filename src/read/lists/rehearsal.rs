//! Trying the moves ahead on a spare board. The result helps to decide where a list begins,
//! and whether a line that was left out casts doubt on a failing verdict.

use super::entry::{Entry, LOOK_AHEAD, moves};
use super::style::Style;
use crate::puzzle::{Position, Puzzle};
use crate::read::item::{Form, Look};

/// So many legal moves in a row are taken for a solution whose end is out of sight.
const CONVINCING_MOVES: usize = 512;
const _: () = assert!(CONVINCING_MOVES < LOOK_AHEAD);

pub struct Rehearsal {
    /// How many moves were legal, up to the first that wasn't.
    pub moves: usize,
    pub position: Position,
    pub has_solved: bool,
    pub is_stuck: bool,
}

impl Rehearsal {
    pub fn is_convincing(&self) -> bool {
        self.moves >= CONVINCING_MOVES
    }
}

pub fn rehearse(entries: &[Entry], style: &Style, start: Position, puzzle: &Puzzle) -> Rehearsal {
    let mut rehearsal = Rehearsal { moves: 0, position: start, has_solved: false, is_stuck: false };
    for parsed in moves(entries).filter(|parsed| !style.is_announcement(parsed)) {
        // Among regular lines, a line of prose may well turn out to be a remark.
        let is_aside = parsed.form == Form::Prose && !style.is_narrative;
        if is_aside && parsed.look == Look::Remark {
            continue;
        }
        let claim = style.naming.claim(parsed);
        match claim.and_then(|claim| rehearsal.position.claimed_move(puzzle.rule, claim).ok()) {
            Some(made) => rehearsal.position.make(made),
            None if is_aside => continue,
            None => return Rehearsal { is_stuck: true, ..rehearsal },
        }
        rehearsal.moves += 1;
        rehearsal.has_solved |= rehearsal.position == puzzle.goal;
    }
    rehearsal
}
