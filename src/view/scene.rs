//! A solution as a run of positions, each with its caption.

use std::io;

use super::{Phrases, counted};
use crate::puzzle::{Move, MoveCount, Position, Step};
use crate::solver::{Solver, Span};

pub struct Scene {
    pub position: Position,
    pub caption: Option<Caption>,
}

/// The words and the arrow of a scene, which give the answer away.
pub struct Caption {
    pub heading: String,
    pub text: String,
    /// The move that led here; the start has none.
    pub moved: Option<Move>,
}

/// For each span, the position after the moves that it skips, and after each move that it takes.
pub struct Story<'a> {
    pub solver: &'a Solver,
    pub spans: Vec<Span>,
    /// What to word the captions with, if there are to be any.
    pub captions: Option<&'a Phrases>,
}

impl Story<'_> {
    /// The first isn't counted, since 2^128 scenes are one too many for a `MoveCount`.
    pub fn scenes_after_the_first(&self) -> MoveCount {
        let moves = self.spans.iter().map(|&span| self.solver.plan.slice(span).moves());
        moves.fold(self.spans.len() as MoveCount - 1, MoveCount::saturating_add)
    }

    pub fn tell(&self, mut visit: impl FnMut(Scene) -> io::Result<()>) -> io::Result<()> {
        let plan = &self.solver.plan;
        let start = self.solver.puzzle.start;
        for &Span { skip, take } in &self.spans {
            let span = match skip {
                0 => {
                    visit(self.scene(start, None))?;
                    Span { skip, take }
                }
                // The last move that is skipped makes the first scene.
                _ => Span { skip: skip - 1, take: take.saturating_add(1) },
            };
            let mut position = plan.position_after(span.skip, start);
            plan.slice(span).solve(|step, made| {
                position.make(made);
                visit(self.scene(position, Some((step, made))))
            })?;
        }
        Ok(())
    }

    fn scene(&self, position: Position, last: Option<(Step, Move)>) -> Scene {
        Scene { position, caption: self.captions.map(|phrases| self.caption(last, phrases)) }
    }

    fn caption(&self, last: Option<(Step, Move)>, phrases: &Phrases) -> Caption {
        let moves = self.solver.fewest();
        let Some((step, made)) = last else {
            let disks = counted(self.solver.puzzle.disks().get() as MoveCount, "disk");
            let text = format!("{disks}, {} to go", counted(moves, "move"));
            return Caption { heading: "Start".into(), text, moved: None };
        };
        let heading = format!("Move {step} of {moves}");
        Caption { heading, text: phrases.made(made), moved: Some(made) }
    }
}
