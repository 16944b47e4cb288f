//! The state machine: what keys and time do to the game and to the disk in the air.

use std::time::Duration;

use super::code::{Code, Language};
use super::game::Game;
use crate::notation::number::Speed;
use crate::puzzle::{Foul, Move, MoveCount, Rod};

/// A flight runs from 0 to 1: the disk lifts, glides, drops, and rests a moment.
pub const LIFTED: f64 = 0.25;
pub const GLIDED: f64 = 0.6;
pub const LANDED: f64 = 0.85;
/// However slow the demo runs, a key's move takes under half a second.
const KEY_SPEED: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    RunOrPause,
    Forward,
    Back,
    LineOn,
    LineBack,
    StepOver,
    Start,
    Goal,
    Faster,
    Slower,
    Rod(Rod),
    Hint,
}

impl Key {
    /// With no code to step through, a key for a line makes or takes back a move.
    fn by_moves(self) -> Key {
        match self {
            Key::LineOn | Key::StepOver => Key::Forward,
            Key::LineBack => Key::Back,
            other => other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Running,
    Paused,
}

/// A disk on its way. The game already counts the move as made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub path: Move,
    pub progress: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// The player has lifted a disk, and its path so far leads back to its own rod.
    Holding(Move),
    Refused(Foul),
    Hint,
}

pub struct State<'a> {
    pub game: Game<'a>,
    pub pace: Pace,
    pub speed: Speed,
    pub code: Code,
    pub flight: Option<Flight>,
    pub note: Option<Note>,
    /// The moves that have come due since the last one was made, while running.
    due: f64,
}

impl<'a> State<'a> {
    pub fn new(game: Game<'a>, pace: Pace, speed: Speed) -> State<'a> {
        State {
            game,
            pace,
            speed,
            code: Code::In(Language::Python),
            flight: None,
            note: None,
            due: 0.0,
        }
    }

    /// The disk that the player has lifted.
    fn in_hand(&self) -> Option<Move> {
        match self.note {
            Some(Note::Holding(path)) => Some(path),
            _ => None,
        }
    }

    /// Whether the game follows code that may be shown. A list has none.
    pub fn has_code(&self) -> bool {
        self.code != Code::Hidden && self.game.list().is_none()
    }

    /// Whether the picture will change without a key.
    pub fn is_moving(&self) -> bool {
        let hovers = |flight: Flight| self.in_hand().is_some() && flight.progress >= LIFTED;
        self.pace == Pace::Running || self.flight.is_some_and(|flight| !hovers(flight))
    }

    pub fn tick(&mut self, time: Duration) {
        let speed = match self.pace {
            Pace::Running => self.speed.0,
            Pace::Paused => self.speed.0.max(KEY_SPEED),
        };
        let moves = speed * time.as_secs_f64();
        self.fly_on(moves);
        if self.pace == Pace::Running {
            self.run_on(moves);
        }
    }

    fn fly_on(&mut self, moves: f64) {
        let Some(mut flight) = self.flight else { return };
        flight.progress += moves;
        if self.in_hand().is_some() {
            flight.progress = flight.progress.min(LIFTED);
        }
        self.flight = if flight.progress < LANDED { Some(flight) } else { None };
    }

    fn run_on(&mut self, moves: f64) {
        self.due += moves;
        if self.game.ahead() == 0 && self.flight.is_none() {
            self.pace = Pace::Paused;
        } else if self.due >= 1.0 && self.game.ahead() > 0 {
            self.game.advance(self.due as MoveCount);
            self.due = self.due.fract();
            // A flight of only a frame or two would look like flicker.
            let path = if moves < LIFTED { self.game.last() } else { None };
            self.fly(path, self.due);
        }
    }

    pub fn press(&mut self, key: Key) {
        if matches!(key, Key::Rod(rod) if rod.index() >= self.game.position.rods().get()) {
            return;
        }
        let in_hand = self.in_hand();
        let was_paused = self.pace == Pace::Paused;
        if !matches!(key, Key::Faster | Key::Slower) {
            self.pace = Pace::Paused;
            self.note = None;
            if in_hand.is_some() {
                self.fly(in_hand, GLIDED);
            }
        }
        let key = if self.has_code() { key } else { key.by_moves() };
        match key {
            Key::RunOrPause if was_paused => {
                self.pace = Pace::Running;
                self.due = 1.0;
            }
            Key::RunOrPause => {}
            Key::Forward => {
                self.fly(self.game.next(), 0.0);
                self.game.advance(1);
            }
            // With a disk in hand, the thing to take back is the lift.
            Key::Back | Key::LineBack if in_hand.is_some() => {}
            Key::Back => {
                let undone = self.game.take_back();
                self.fly(undone.map(Move::reversed), 0.0);
            }
            Key::LineOn => {
                let made = self.game.line_on();
                self.fly(made, 0.0);
            }
            Key::LineBack => {
                let undone = self.game.line_back();
                self.fly(undone.map(Move::reversed), 0.0);
            }
            Key::StepOver => {
                let made = self.game.step_over();
                self.fly(made, 0.0);
            }
            Key::Start => {
                self.game.restart();
                self.flight = None;
            }
            Key::Goal => {
                self.game.advance(MoveCount::MAX);
                self.flight = None;
            }
            Key::Faster => self.speed.0 = Speed::FASTEST.min(self.speed.0 * 2.0),
            Key::Slower => self.speed.0 = Speed::SLOWEST.max(self.speed.0 / 2.0),
            Key::Rod(rod) => match in_hand {
                None => self.lift(rod),
                Some(path) if path.from == rod => {}
                Some(path) => self.put(path.from, rod),
            },
            Key::Hint => self.note = Some(Note::Hint),
        }
    }

    fn fly(&mut self, path: Option<Move>, progress: f64) {
        self.flight = path.map(|path| Flight { path, progress });
    }

    fn lift(&mut self, rod: Rod) {
        let path = self.game.position.top(rod).map(|disk| Move { disk, from: rod, to: rod });
        self.note = Some(path.map_or(Note::Refused(Foul::EmptyRod(rod)), Note::Holding));
        self.fly(path, 0.0);
    }

    fn put(&mut self, from: Rod, to: Rod) {
        match self.game.position.legal_move(self.game.solver.puzzle.rule, from, to) {
            Ok(made) => {
                self.game.play(made);
                self.fly(Some(made), LIFTED);
            }
            Err(foul) => self.note = Some(Note::Refused(foul)),
        }
    }
}
