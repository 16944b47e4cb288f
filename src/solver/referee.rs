//! Judging someone else's moves, one at a time.

use super::{Aim, Plan, Solver, Span};
use crate::puzzle::{Claim, Foul, Move, MoveCount, Position, Rod, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    Solved,
    WrongRod(Rod),
    Unfinished,
    Illegal(Foul),
}

/// The first move that came no closer to the goal, and one that would have.
#[derive(Clone, Copy, Debug)]
pub struct FirstDetour {
    pub step: Step,
    pub made: Move,
    pub better: Option<Move>,
}

#[derive(Clone, Debug)]
pub struct Referee<'a> {
    pub solver: &'a Solver,
    pub position: Position,
    /// The legal moves made, up to the first illegal one.
    pub moves: MoveCount,
    pub first_detour: Option<FirstDetour>,
    pub foul: Option<Foul>,
    /// The first move that reached the goal.
    reached_the_goal: Option<Step>,
    /// The rod that the list itself calls its spare. It is no goal, even where any other will do.
    pub spare: Option<Rod>,
    /// Given up at the first detour, or on leaving it in a puzzle too large to search.
    /// There is none where any rod will do.
    way: Option<Way>,
}

/// Enough to spread the cost of finding our place in the plan, and few enough to stay in cache.
const MOVES_LISTED_AT_ONCE: MoveCount = 4096;

/// A shortest way to the goal. Following it takes one comparison for each move.
#[derive(Clone, Debug)]
struct Way {
    plan: Plan,
    /// The plan's moves that have been listed, and those of them that are still to come.
    listed: MoveCount,
    upcoming: std::vec::IntoIter<Move>,
}

impl Way {
    fn new(plan: Plan) -> Way {
        Way { plan, listed: 0, upcoming: Default::default() }
    }

    fn next(&mut self) -> Option<Move> {
        if self.upcoming.len() == 0 {
            // Twice as many each time, so that a short list pays for no more than it has.
            let take = MOVES_LISTED_AT_ONCE.min(self.listed + 1);
            self.upcoming = self.plan.list(Span { skip: self.listed, take }).into_iter();
            self.listed += self.upcoming.len() as MoveCount;
        }
        self.upcoming.next()
    }

    fn rest(&self) -> Plan {
        let skip = self.listed - self.upcoming.len() as MoveCount;
        self.plan.slice(Span { skip, take: MoveCount::MAX })
    }
}

impl<'a> Referee<'a> {
    pub fn new(solver: &'a Solver) -> Referee<'a> {
        let position = solver.puzzle.start;
        let way = match solver.aim {
            Aim::TheGoal => Some(Way::new(solver.plan.clone())),
            Aim::AnyRod => None,
        };
        Referee {
            solver,
            position,
            moves: 0,
            first_detour: None,
            foul: None,
            reached_the_goal: None,
            spare: None,
            way,
        }
    }

    pub fn is_goal(&self, position: Position) -> bool {
        self.solver.is_goal(position) && !self.is_on_the_spare(position)
    }

    fn is_on_the_spare(&self, position: Position) -> bool {
        self.spare.is_some() && self.solver.puzzle.moved_tower(position) == self.spare
    }

    /// Makes the move and returns it, unless it or an earlier one is illegal.
    #[inline]
    pub fn play(&mut self, claim: Claim) -> Option<Move> {
        if self.foul.is_some() {
            return None;
        }
        let made = match self.position.claimed_move(self.solver.puzzle.rule, claim) {
            Ok(made) => made,
            Err(foul) => {
                self.foul = Some(foul);
                return None;
            }
        };
        self.position.make(made);
        self.moves += 1;
        if let Some(better) = self.way.as_mut().map(Way::next)
            && better != Some(made)
        {
            self.leave_the_way(made, better);
        }
        if self.may_be_at_the_goal(made) && self.is_goal(self.position) {
            self.reached_the_goal.get_or_insert(Step(self.moves));
        }
        Some(made)
    }

    /// A quick test, which spares nearly every move the full one.
    fn may_be_at_the_goal(&self, made: Move) -> bool {
        match self.solver.aim {
            Aim::TheGoal => self.way.is_none() || self.moves == self.solver.fewest(),
            Aim::AnyRod => self.position.top(made.from).is_none(),
        }
    }

    /// The move that reached the goal, if the list went on after it.
    pub fn goal_passed_at(&self) -> Option<Step> {
        self.reached_the_goal.filter(|step| step.0 < self.moves || self.foul.is_some())
    }

    /// Two ways can be equally short, so leaving ours is not yet a detour.
    #[cold]
    fn leave_the_way(&mut self, made: Move, better: Option<Move>) {
        let detour = FirstDetour { step: Step(self.moves), made, better };
        let ours = self.way.take().map_or(0, |way| way.rest().moves());
        if better.is_none() {
            // Our way had ended, so this move leaves the goal.
            self.first_detour = Some(detour);
            return;
        }
        match self.solver.plan_from(&self.position) {
            Some(theirs) if theirs.moves() > ours => self.first_detour = Some(detour),
            theirs => self.way = theirs.map(Way::new),
        }
    }

    /// The shortest way from where the moves have led, unless it takes too large a search.
    pub fn way_on(&self) -> Option<Plan> {
        if self.is_on_the_spare(self.position) {
            return None;
        }
        self.way.as_ref().map(Way::rest).or_else(|| self.solver.plan_from(&self.position))
    }

    pub fn verdict(&self) -> Verdict {
        let puzzle = &self.solver.puzzle;
        if let Some(foul) = self.foul {
            return Verdict::Illegal(foul);
        }
        if self.is_goal(self.position) {
            return if self.moves <= self.solver.fewest() {
                Verdict::Optimal
            } else {
                Verdict::Solved
            };
        }
        match puzzle.moved_tower(self.position) {
            Some(rod) => Verdict::WrongRod(rod),
            None => Verdict::Unfinished,
        }
    }
}
