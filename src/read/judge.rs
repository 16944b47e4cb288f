//! Plays each clause of a list to the reading that its style gives, and to that reading's rivals.

use rustc_hash::FxHashMap;

use super::Outcome;
use super::clause::{Clause, KEPT_CHARS, Kept, Place};
use super::reading::{Doubt, Numbering, Reading, Rival};
use super::shape::{Said, Shape};
use super::style::{Sense, Style};
use super::token::OPENERS;
use super::vocabulary::Family;
use crate::puzzle::Puzzle;

const MAX_RIVALS: usize = 24;
const MAX_WAITING: usize = 256;
const MAX_KNOWN_LINES: usize = 1024;

pub struct Judge {
    style: Style,
    is_strict: bool,
    reading: Reading,
    rivals: Vec<Rival>,
    has_met_odd_move: bool,
    /// Clauses that are moves only if another move follows.
    waiting: Vec<(Said, Kept)>,
    /// A long list without steps has few different lines, and looking one up beats reading it.
    known_lines: FxHashMap<Box<str>, Said>,
}

impl Judge {
    pub fn new(style: Style, is_strict: bool, sample: &[Kept], puzzle: Puzzle) -> Judge {
        let moves: Vec<Said> = sample
            .iter()
            .filter_map(|kept| match style.sense(&kept.tokens) {
                Sense::Move(said) | Sense::OddMove(said) => Some(said),
                _ => None,
            })
            .collect();
        let reading = Reading::of(&moves, style.main.family, puzzle);
        let rivals = first_rivals(&style, &reading, &moves, sample);
        let (waiting, known_lines) = Default::default();
        Judge { style, is_strict, reading, rivals, has_met_odd_move: false, waiting, known_lines }
    }

    pub fn read(&mut self, clause: Clause) {
        let Clause { place, tokens } = clause;
        if self.reading.outcome.unreadable.is_some() {
            return;
        }
        let has_begun = self.reading.outcome.first_move.is_some();
        let sense =
            if self.is_strict { self.style.strict_sense(tokens) } else { self.style.sense(tokens) };
        match sense {
            Sense::Move(said) | Sense::OddMove(said) => {
                self.play_waiting();
                self.play(said, place, matches!(sense, Sense::OddMove(_)));
                // A line with a bracket must be read each time, since it may open a list.
                let is_simple = place.text.len() < KEPT_CHARS && !place.text.contains(OPENERS);
                if is_simple && self.known_lines.len() < MAX_KNOWN_LINES {
                    self.known_lines.insert(place.text.into(), said);
                }
            }
            Sense::MoveIfAmid(said) if has_begun => {
                self.waiting.push((said, Kept::new(Clause { tokens: &[], ..clause })));
                if self.waiting.len() == MAX_WAITING {
                    self.play_waiting();
                }
            }
            Sense::MoveIfAmid(said) | Sense::Remark(said) => self.pass_over(said, place),
            Sense::Spoilt(culprit) => self.reading.spoil(culprit, place),
            Sense::Nothing => {}
        }
        for Rival { reading, shape, .. } in &mut self.rivals {
            match shape.as_ref().filter(|shape| shape.fits(tokens)).map(|shape| shape.said(tokens))
            {
                Some(Ok(said)) => reading.play(said, place),
                Some(Err(token)) => reading.spoil(Some(token), place),
                None => {}
            }
        }
        self.rivals.retain(Rival::is_alive);
    }

    pub fn recall(&mut self, line: Place) -> bool {
        let is_plain = self.rivals.is_empty()
            && self.waiting.is_empty()
            && self.reading.outcome.unreadable.is_none();
        let known = is_plain.then(|| self.known_lines.get(line.text)).flatten();
        known.map(|&said| self.reading.play(said, line)).is_some()
    }

    pub fn forget_lines(&mut self) {
        self.known_lines.clear();
    }

    pub fn finish(mut self) -> Outcome {
        for (said, kept) in std::mem::take(&mut self.waiting) {
            self.pass_over(said, kept.clause().place);
        }
        let mut outcome = self.reading.outcome;
        self.rivals.into_iter().for_each(|rival| rival.challenge(&mut outcome));
        outcome
    }

    fn play_waiting(&mut self) {
        for (said, kept) in std::mem::take(&mut self.waiting) {
            self.play(said, kept.clause().place, true);
        }
    }

    fn play(&mut self, said: Said, place: Place, is_odd: bool) {
        if is_odd && !std::mem::replace(&mut self.has_met_odd_move, true) {
            let (reading, shape) = (self.reading.clone(), Some(self.style.main.clone()));
            self.rivals.push(Rival { reading, shape, doubt: Doubt::IsNoMove(place.quote()) });
        }
        let followers = self.rivals.iter_mut().filter(|rival| rival.shape.is_none());
        followers.for_each(|rival| rival.reading.play(said, place));
        self.reading.play(said, place);
    }

    /// Leaves out a clause with two rods, but starts rivals that take it for a move.
    fn pass_over(&mut self, said: Said, place: Place) {
        let ours = Rival {
            reading: self.reading.clone(),
            doubt: Doubt::IsAMove(place.quote()),
            shape: None,
        };
        let earlier = self.rivals.iter().filter(|rival| matches!(rival.doubt, Doubt::IsAMove(_)));
        let mut forks: Vec<Rival> = [ours].into_iter().chain(earlier.cloned()).collect();
        forks.iter_mut().for_each(|fork| fork.reading.play(said, place));
        self.rivals.extend(forks.into_iter().filter(Rival::is_alive));
        self.rivals.truncate(MAX_RIVALS);
    }
}

/// The doubts that a style leaves open from the start.
fn first_rivals(style: &Style, ours: &Reading, moves: &[Said], sample: &[Kept]) -> Vec<Rival> {
    let (main, puzzle) = (&style.main, ours.outcome.referee.puzzle);
    let following = |doubt, reading| Rival { reading, doubt, shape: None };
    let by_shape = |doubt, shape: Shape| {
        let rows = sample.iter().filter(|kept| shape.fits(&kept.tokens));
        let moves: Vec<Said> = rows.filter_map(|kept| shape.said(&kept.tokens).ok()).collect();
        Rival { reading: Reading::of(&moves, shape.family, puzzle), doubt, shape: Some(shape) }
    };

    let mut rivals = Vec::new();
    if main.family == Family::Digits && ours.first_rod == 1 {
        // This one dies at the first rod called 3.
        rivals.push(following(Doubt::RodsFromZero, Reading { first_rod: 0, ..ours.clone() }));
    }
    if main.step_or_disk.is_some() && moves.len() == main.rows {
        rivals.push(by_shape(Doubt::StepIsDisk, Shape { disk: main.step_or_disk, ..main.clone() }));
    }
    if !main.is_directed && main.has_words() {
        rivals.push(by_shape(
            Doubt::Backwards,
            Shape { from: main.to, to: main.from, ..main.clone() },
        ));
    }
    let count = puzzle.start.count().get() as i64;
    if count > 1 && moves.iter().any(|said| said.disk.is_some()) {
        for disks in [count, count - 1].map(Numbering::DownFrom) {
            rivals.push(following(Doubt::LargestIsFirst, Reading { disks, ..ours.clone() }));
        }
    }
    rivals.extend(style.runners_up.iter().map(|shape| by_shape(Doubt::OtherShape, shape.clone())));
    rivals
}
