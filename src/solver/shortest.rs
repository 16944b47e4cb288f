//! The shortest way to the goal, by the cheapest means that can find it.

use std::cell::OnceCell;

use anyhow::{Context, Result, ensure};

use super::formula;
use super::plan::Plan;
use super::search::{self, Search};
use super::tower::{Part, Tower};
use crate::puzzle::{Disk, MoveCount, Position, Puzzle};

/// Bousch's proof of 2014 is for four.
const MAX_PROVED_RODS: usize = 4;

#[derive(Debug)]
pub struct Solver {
    pub puzzle: Puzzle,
    /// From the start to the goal.
    pub plan: Plan,
    /// Run when first needed, and then kept.
    search: OnceCell<Option<Search>>,
}

impl Solver {
    /// Refuses a puzzle with too many moves to count, or too many positions to search.
    pub fn new(puzzle: Puzzle) -> Result<Solver> {
        let mut solver = Solver { puzzle, plan: Plan::default(), search: OnceCell::new() };
        if let Some(tower) = solver.whole_tower(&puzzle.start) {
            let fits = |base: &Disk| {
                Tower { disks: base.and_smaller(), ..tower }.checked_moves().is_some()
            };
            ensure!(
                tower.checked_moves().is_some(),
                "{} disks take more than 2^128-1 moves under this rule: give at most {} disks",
                tower.height(),
                puzzle.disks().iter().take_while(fits).count()
            );
        }
        solver.plan = solver.plan_from(&puzzle.start).with_context(|| {
            format!(
                "a start or goal that is not one tower needs {}. Give fewer disks, \
                 or a rod for both --from and --to",
                search::limit(&puzzle)
            )
        })?;
        Ok(solver)
    }

    /// A shortest way from `position` to the goal, unless it takes too large a search.
    pub fn plan_from(&self, position: &Position) -> Option<Plan> {
        if *position == self.puzzle.goal {
            return Some(Plan::default());
        }
        if self.puzzle.is_classic() {
            return Some(formula::shortest(position, &self.puzzle.goal));
        }
        match self.whole_tower(position) {
            Some(tower) => tower.checked_moves().map(|_| Plan::from_iter([Part::Tower(tower)])),
            None => {
                let search = self.search.get_or_init(|| Search::new(self.puzzle));
                Some(search.as_ref()?.plan(position))
            }
        }
    }

    /// The length of the shortest solution.
    pub fn fewest(&self) -> MoveCount {
        self.plan.moves()
    }

    /// Whether nothing can be shorter. For a tower on five rods or more, that is only believed.
    pub fn is_fewest_proved(&self) -> bool {
        self.puzzle.rods().get() <= MAX_PROVED_RODS
            || self.whole_tower(&self.puzzle.start).is_none()
    }

    /// The tower to move, where the disks stand as one and belong on another rod as one.
    fn whole_tower(&self, position: &Position) -> Option<Tower> {
        let Puzzle { goal, rule, .. } = self.puzzle;
        let from = position.tower_rod()?;
        let to = goal.tower_rod()?;
        (from != to).then(|| Tower::new(goal.disks().all(), from, to, goal.rods(), rule))
    }
}
