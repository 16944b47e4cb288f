//! The shortest way to the goal, by the cheapest means that can find it.

use std::cell::OnceCell;

use anyhow::{Context, Result, ensure};

use super::formula;
use super::plan::Plan;
use super::search::{self, Search};
use super::tower::{Part, Tower};
use crate::puzzle::{Disk, MoveCount, Position, Puzzle, Rod, Rule};

/// Bousch's proof of 2014 is for four.
const MAX_PROVED_RODS: usize = 4;

/// Where a solution may end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    TheGoal,
    /// The tower on any rod but the start. Each takes as many moves as the goal does.
    AnyRod,
}

#[derive(Debug)]
pub struct Solver {
    pub puzzle: Puzzle,
    pub aim: Aim,
    /// From the start to the goal.
    pub plan: Plan,
    fewest: MoveCount,
    /// Run when first needed, and then kept.
    search: OnceCell<Option<Search>>,
}

impl Solver {
    /// Refuses a puzzle with too many moves to count, or too many positions to search.
    pub fn new(puzzle: Puzzle) -> Result<Solver> {
        let mut solver = Solver {
            puzzle,
            aim: Aim::TheGoal,
            plan: Plan::default(),
            fewest: 0,
            search: OnceCell::new(),
        };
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
        solver.fewest = solver.plan.moves();
        Ok(solver)
    }

    pub fn is_goal(&self, position: Position) -> bool {
        position == self.puzzle.goal
            || (self.aim == Aim::AnyRod && self.puzzle.moved_tower(position).is_some())
    }

    /// Whether the whole tower on this rod is the goal.
    pub fn is_goal_rod(&self, rod: Rod) -> bool {
        self.is_goal(Position::tower(self.puzzle.disks(), self.puzzle.rods(), rod))
    }

    /// A shortest way from `position` to the goal, unless it takes too large a search or there
    /// are several goals to choose from.
    pub fn plan_from(&self, position: &Position) -> Option<Plan> {
        if self.is_goal(*position) {
            return Some(Plan::default());
        }
        if self.aim == Aim::AnyRod {
            return None;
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

    /// Whether the aim could be any rod: the tower is as far from one as from another.
    pub fn suits_any_rod(&self) -> bool {
        self.puzzle.rule == Rule::Any && self.whole_tower(&self.puzzle.start).is_some()
    }

    /// The length of the shortest solution.
    pub fn fewest(&self) -> MoveCount {
        self.fewest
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
