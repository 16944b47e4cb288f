//! A plan: any number of moves, held as a short list of towers and single moves.
//!
//! The shortest route between two positions is a plan, and so is any stretch of
//! it. Both take a few parts for each disk, which is why no command has to play
//! through the moves that it leaves out.

use std::convert::Infallible;

use super::tower::{Part, Tower};
use crate::puzzle::{Move, MoveCount, Position, Step};

/// Which moves are wanted: leave out `skip`, then keep at most `take`.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub skip: MoveCount,
    pub take: MoveCount,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// How many moves of the whole solution come before the first part.
    done: MoveCount,
    parts: Vec<Part>,
}

impl FromIterator<Part> for Plan {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Plan {
        Plan { done: 0, parts: parts.into_iter().filter(|part| !part.is_empty()).collect() }
    }
}

impl Plan {
    /// Exact for a shortest solution. Only a route that loses to it can pass 2^128-1.
    pub fn moves(&self) -> MoveCount {
        self.parts.iter().map(|part| part.moves()).fold(0, MoveCount::saturating_add)
    }

    /// Each part, with the number of moves that come before it.
    pub fn parts(&self) -> impl Iterator<Item = (MoveCount, Part)> {
        self.parts.iter().scan(self.done, |done, &part| {
            let before = *done;
            *done += part.moves();
            Some((before, part))
        })
    }

    /// The tower that is all of this plan, if one is.
    pub fn only_tower(&self) -> Option<Tower> {
        match self.parts[..] {
            [Part::Tower(tower)] => Some(tower),
            _ => None,
        }
    }

    /// Calls `visit` with each move and its step.
    pub fn solve<E>(&self, mut visit: impl FnMut(Step, Move) -> Result<(), E>) -> Result<(), E> {
        let mut done = self.done;
        for part in &self.parts {
            part.solve(&mut |next| {
                done += 1;
                visit(Step(done), next)
            })?;
        }
        Ok(())
    }

    /// The moves that `span` asks for, which had better be few.
    pub fn list(&self, span: Span) -> Vec<Move> {
        let slice = self.slice(span);
        let mut moves = Vec::with_capacity(slice.moves() as usize);
        let Ok(()) = slice.solve(|_, next| {
            moves.push(next);
            Ok::<(), Infallible>(())
        });
        moves
    }

    /// The move that follows the plan's first `moves` moves.
    pub fn move_after(&self, moves: MoveCount) -> Option<Move> {
        self.list(Span { skip: moves, take: 1 }).pop()
    }

    /// Where the disks are after the plan's first `moves` moves.
    pub fn position_after(&self, moves: MoveCount, start: Position) -> Position {
        let parts = self.slice(Span { skip: 0, take: moves }).parts;
        parts.iter().fold(start, |position, part| part.after(position))
    }

    /// The stretch of this plan that `span` asks for. Its steps keep their numbers.
    pub fn slice(&self, mut span: Span) -> Plan {
        let mut slice = Plan { done: self.done + span.skip.min(self.moves()), parts: Vec::new() };
        for &part in &self.parts {
            slice.keep(part, &mut span);
        }
        slice
    }

    /// A part is skipped whole or kept whole, and split only where the span ends inside it.
    fn keep(&mut self, part: Part, span: &mut Span) {
        if part.moves() <= span.skip {
            span.skip -= part.moves();
        } else if span.skip == 0 && part.moves() <= span.take {
            span.take -= part.moves();
            self.parts.push(part);
        } else if let Part::Tower(tower) = part
            && span.take > 0
        {
            for smaller in tower.split() {
                self.keep(smaller, span);
            }
        }
    }
}
