//! A plan: any number of moves, held as a short list of towers and single moves.
//!
//! The shortest route between two positions is a plan, and so is any stretch of
//! it. Both take a few parts for each disk, which is why no command has to play
//! through the moves that it leaves out.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::tower::{Split, Tower};
use crate::puzzle::{Disk, Move, MoveCount, Position, Puzzle, Rod, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Move(Move),
    Tower(Tower),
}

impl Part {
    fn single(disk: Disk, from: Rod, to: Rod) -> Part {
        Part::Move(Move { disk, from, to })
    }

    fn tower(base: Disk, from: Rod, to: Rod) -> Part {
        Part::Tower(Tower { base, from, to })
    }

    pub fn moves(self) -> MoveCount {
        match self {
            Part::Move(_) => 1,
            Part::Tower(tower) => tower.moves(),
        }
    }

    /// The move of this part's largest disk.
    pub fn base_move(self) -> Move {
        match self {
            Part::Move(only) => only,
            Part::Tower(Tower { base, from, to }) => Move { disk: base, from, to },
        }
    }

    /// The three parts that this one splits into, unless it is just one move.
    pub fn thirds(self) -> Option<[Part; 3]> {
        let Part::Tower(tower) = self else {
            return None;
        };
        match tower.split() {
            Split::OneDisk(_) => None,
            Split::InThree(park, middle, bring) => {
                Some([Part::Tower(park), Part::Move(middle), Part::Tower(bring)])
            }
        }
    }

    /// Calls `visit` with each move and its step, counting on from `done` moves.
    pub fn solve<E>(
        self,
        mut done: MoveCount,
        visit: &mut impl FnMut(Step, Move) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut numbered = |next| {
            done += 1;
            visit(Step(done), next)
        };
        match self {
            Part::Move(only) => numbered(only),
            Part::Tower(tower) => tower.solve(&mut numbered),
        }
    }

    fn reversed(self) -> Part {
        match self {
            Part::Move(only) => Part::Move(only.reversed()),
            Part::Tower(Tower { base, from, to }) => Part::tower(base, to, from),
        }
    }
}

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
    parts: VecDeque<Part>,
}

impl Plan {
    /// A shortest solution. Of two, it is the one that moves the largest misplaced disk once.
    pub fn shortest(Puzzle { start, goal }: Puzzle) -> Plan {
        let misplaced = |&disk: &Disk| start.rod_of(disk) != goal.rod_of(disk);
        let Some(disk) = start.count().disks().rfind(misplaced) else {
            return Plan::default();
        };
        let (from, to) = (start.rod_of(disk), goal.rod_of(disk));
        let (spare, smaller) = (Rod::spare(from, to), disk.smaller());
        if start.has_tower_on(disk) && goal.has_tower_on(disk) {
            return Plan::of([vec![Part::tower(disk, from, to)]]);
        }

        let once = Plan::of([
            gather(start, smaller, spare),
            vec![Part::single(disk, from, to)],
            scatter(goal, smaller, spare),
        ]);
        // Going by the spare rod costs a whole tower, but can save more than that.
        let twice = Plan::of([
            gather(start, smaller, to),
            vec![Part::single(disk, from, spare)],
            Vec::from_iter(smaller.map(|base| Part::tower(base, to, from))),
            vec![Part::single(disk, spare, to)],
            scatter(goal, smaller, from),
        ]);
        if twice.moves() < once.moves() { twice } else { once }
    }

    fn of<const N: usize>(stages: [Vec<Part>; N]) -> Plan {
        let parts = stages.into_iter().flatten().collect();
        Plan { done: 0, parts }
    }

    /// Exact for a shortest solution. Only a route that loses to it can pass 2^128-1.
    pub fn moves(&self) -> MoveCount {
        let lengths = self.parts.iter().map(|part| part.moves());
        lengths.fold(0, MoveCount::saturating_add)
    }

    /// Each part, with the number of moves that come before it.
    pub fn parts(&self) -> impl Iterator<Item = (MoveCount, Part)> {
        self.parts.iter().scan(self.done, |done, &part| {
            let before = *done;
            *done += part.moves();
            Some((before, part))
        })
    }

    pub fn solve<E>(&self, mut visit: impl FnMut(Step, Move) -> Result<(), E>) -> Result<(), E> {
        self.parts().try_for_each(|(done, part)| part.solve(done, &mut visit))
    }

    /// Takes the first move off the plan.
    #[inline]
    pub fn pop_first(&mut self) -> Option<Move> {
        let mut first = self.parts.pop_front()?;
        while let Some([park, middle, bring]) = first.thirds() {
            self.parts.push_front(bring);
            self.parts.push_front(middle);
            first = park;
        }
        self.done += 1;
        Some(first.base_move())
    }

    /// The stretch of this plan that `span` asks for. Its steps keep their numbers.
    pub fn slice(&self, mut span: Span) -> Plan {
        let mut slice =
            Plan { done: self.done + span.skip.min(self.moves()), parts: VecDeque::new() };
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
            self.parts.push_back(part);
        } else if span.take > 0 {
            for third in part.thirds().into_iter().flatten() {
                self.keep(third, span);
            }
        }
    }

    /// The calls that are under way when `step` is made, outermost first.
    pub fn calls_at(&self, step: Step) -> Vec<Tower> {
        let Some((done, Part::Tower(mut tower))) =
            self.parts().find(|(done, part)| step.0 <= done + part.moves())
        else {
            return Vec::new();
        };
        let mut place = step.0 - done;
        let mut calls = vec![tower];
        while let Split::InThree(park, _, bring) = tower.split() {
            let middle = park.moves() + 1;
            (tower, place) = match place.cmp(&middle) {
                Ordering::Less => (park, place),
                Ordering::Equal => break,
                Ordering::Greater => (bring, place - middle),
            };
            calls.push(tower);
        }
        calls
    }

    /// Where the disks are after the plan's first `moves` moves.
    pub fn position_after(&self, moves: MoveCount, mut position: Position) -> Position {
        let (skip, take) = (0, moves);
        for part in self.slice(Span { skip, take }).parts {
            match part {
                Part::Move(Move { disk, to, .. }) => position.put(disk, to),
                Part::Tower(Tower { base, to, .. }) => position.put_tower(base, to),
            }
        }
        position
    }
}

/// The shortest way to bring `largest` and every smaller disk into one tower on `to`.
fn gather(position: Position, largest: Option<Disk>, to: Rod) -> Vec<Part> {
    let Some(disk) = largest else {
        return Vec::new();
    };
    let from = position.rod_of(disk);
    if from == to {
        return gather(position, disk.smaller(), to);
    }
    if position.has_tower_on(disk) {
        return vec![Part::tower(disk, from, to)];
    }
    let spare = Rod::spare(from, to);
    let mut parts = gather(position, disk.smaller(), spare);
    parts.push(Part::single(disk, from, to));
    parts.extend(disk.smaller().map(|base| Part::tower(base, spare, to)));
    parts
}

/// Gathering played backwards: from one tower on `from` out to `position`.
fn scatter(position: Position, largest: Option<Disk>, from: Rod) -> Vec<Part> {
    let gathering = gather(position, largest, from);
    gathering.into_iter().rev().map(Part::reversed).collect()
}
