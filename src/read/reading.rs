//! One way to understand a list's numbers, with a referee to judge it that way.

use super::clause::Place;
use super::shape::{Said, Shape};
use super::token::Token;
use super::vocabulary::Family;
use super::{Outcome, Quote, Unreadable};
use crate::notation::quote::quoted;
use crate::puzzle::{Puzzle, Rod};
use crate::solver::{Claim, Referee};

#[derive(Clone)]
pub struct Reading {
    /// The number of the first rod: 0, or 1 for the rods 1, 2 and 3.
    pub first_rod: usize,
    pub disks: Numbering,
    pub outcome: Outcome,
}

/// Which way the disks are numbered, and the number that the smallest has.
#[derive(Clone, Copy)]
pub enum Numbering {
    UpFrom(i64),
    DownFrom(i64),
}

impl Reading {
    /// Counts rods and disks from 0 where these moves name 0 too often for it to be a slip.
    pub fn of(moves: &[Said], family: Family, puzzle: Puzzle) -> Reading {
        let rod = |rod| moves.iter().filter(|said| said.from == rod || said.to == rod).count();
        let disk = |disk| moves.iter().filter(|said| said.disk == Some(disk)).count();
        Reading {
            first_rod: usize::from(family == Family::Digits && rod(0) <= rod(3)),
            disks: Numbering::UpFrom(i64::from(2 * disk(0) <= disk(1))),
            outcome: Outcome::new(Referee::new(puzzle)),
        }
    }

    pub fn play(&mut self, said: Said, place: Place) {
        let rod = |number: usize| {
            Rod::ALL.get(number.wrapping_sub(self.first_rod)).copied().ok_or(number)
        };
        let (from, to) = match (rod(said.from), rod(said.to)) {
            (Ok(from), Ok(to)) => (from, to),
            (Err(number), _) | (_, Err(number)) => {
                return self.spoil(Some(Token::Number(number as i64)), place);
            }
        };
        let size = said.disk.map(|number| match self.disks {
            Numbering::UpFrom(smallest) => number.saturating_add(1 - smallest),
            Numbering::DownFrom(smallest) => (smallest + 1).saturating_sub(number),
        });
        let (claim, outcome) = (Claim { size, from, to }, &mut self.outcome);
        outcome.referee.play(claim);

        outcome.first_move.get_or_insert_with(|| (place.quote(), claim));
        if outcome.referee.first_detour.is_some() {
            outcome.detour_at.get_or_insert_with(|| place.quote());
        }
        if outcome.referee.foul.is_some() {
            outcome.foul_at.get_or_insert_with(|| place.quote());
        }
        self.count_lines(place);
    }

    fn count_lines(&mut self, place: Place) {
        let outcome = &mut self.outcome;
        outcome.lines_read += place.last_line.saturating_sub(outcome.last_line.max(place.line - 1));
        outcome.last_line = outcome.last_line.max(place.last_line);
    }

    pub fn spoil(&mut self, culprit: Option<Token>, place: Place) {
        let why = match culprit {
            Some(token) => format!(
                "{} is not one of the three rods; correct the move, or name the rods with --rods",
                quoted(&token.to_string())
            ),
            None => "this is shaped like the other moves, but a rod or disk in it is missing or \
                     unknown; correct the move, or use --rods or --template"
                .into(),
        };
        self.outcome.unreadable = Some(Unreadable { at: Some(place.quote()), why });
        self.count_lines(place);
    }
}

/// What a rival reading supposes.
#[derive(Clone)]
pub enum Doubt {
    RodsFromZero,
    StepIsDisk,
    Backwards,
    LargestIsFirst,
    OtherShape,
    IsAMove(Quote),
    IsNoMove(Quote),
}

/// A reading that can withhold the verdict but never give it, so that
/// no list is ever read in some way just because it passes that way.
#[derive(Clone)]
pub struct Rival {
    pub reading: Reading,
    pub doubt: Doubt,
    /// The one shape that it takes for moves, if it doesn't follow the list's style.
    pub shape: Option<Shape>,
}

impl Rival {
    /// Whether the text favours neither reading. Other rivals count only if they work out.
    fn is_even(&self) -> bool {
        matches!(self.doubt, Doubt::RodsFromZero | Doubt::StepIsDisk)
    }

    pub fn is_alive(&self) -> bool {
        let outcome = &self.reading.outcome;
        outcome.unreadable.is_none() && (self.is_even() || outcome.referee.foul.is_none())
    }

    pub fn challenge(self, outcome: &mut Outcome) {
        if !self.is_even() && !self.reading.outcome.is_complete() {
            return;
        }
        let wording = "give the moves' wording with --template";
        let (at, supposing, cure) = match self.doubt {
            Doubt::RodsFromZero => {
                (None, "its rods are counted from 0", "say which with --rods 1,2,3 or --rods 0,1,2")
            }
            Doubt::StepIsDisk => (
                None,
                "the number that counts up is the disk",
                "say which with {step} or {disk} in --template",
            ),
            Doubt::Backwards => (
                None,
                "each move names its target first",
                "say which with {from} and {to} in --template",
            ),
            Doubt::LargestIsFirst => (
                None,
                "its disks are numbered from the largest",
                "write {step} for that number in --template to ignore it",
            ),
            Doubt::OtherShape => (None, "other lines or columns hold the moves", wording),
            Doubt::IsAMove(quote) => (
                Some(quote),
                "this is a move",
                "word it like the others, or give their wording with --template",
            ),
            Doubt::IsNoMove(quote) => (Some(quote), "lines like this are not moves", wording),
        };
        outcome.doubt(&self.reading.outcome, at, supposing, cure);
    }
}
