//! A solution as a run of positions, each with its caption.

use std::io;

use super::{Phrases, counted};
use crate::puzzle::{Move, MoveCount, Position, Puzzle, Step};
use crate::solver::{Plan, Span};

#[derive(Clone, Copy)]
pub struct Scene {
    pub position: Position,
    /// The move that led here; the start has none.
    pub last: Option<(Step, Move)>,
}

/// The position after the moves that `span` skips, and after each move that it takes.
pub struct Story {
    puzzle: Puzzle,
    span: Span,
    plan: Plan,
}

impl Story {
    pub fn new(puzzle: Puzzle, span: Span) -> Story {
        Story { puzzle, span, plan: Plan::shortest(puzzle) }
    }

    /// The length of the whole solution.
    pub fn moves(&self) -> MoveCount {
        self.plan.moves()
    }

    /// The moves that lead from the first scene to the last.
    pub fn moves_shown(&self) -> MoveCount {
        self.plan.slice(self.span).moves()
    }

    pub fn tell(&self, mut visit: impl FnMut(Scene) -> io::Result<()>) -> io::Result<()> {
        let Span { skip, take } = self.span;
        let span = match skip {
            0 => {
                visit(Scene { position: self.puzzle.start, last: None })?;
                self.span
            }
            // The last move that is skipped makes the first scene.
            _ => Span { skip: skip - 1, take: take.saturating_add(1) },
        };
        let mut position = self.plan.position_after(span.skip, self.puzzle.start);
        self.plan.slice(span).solve(|step, made| {
            position.put(made.disk, made.to);
            visit(Scene { position, last: Some((step, made)) })
        })
    }

    /// A scene's heading, and what it shows.
    pub fn caption(&self, scene: Scene, phrases: &Phrases) -> [String; 2] {
        match scene.last {
            Some((step, made)) => [format!("Move {step} of {}", self.moves()), phrases.made(made)],
            None => {
                let disks = counted(scene.position.count().get() as MoveCount, "disk");
                ["Start".into(), format!("{disks}, {} to go", counted(self.moves(), "move"))]
            }
        }
    }
}
