//! The usual mistakes that fit a failing list, as it was read. It watches every move, legal or not.

use std::convert::Infallible;

use crate::puzzle::{Claim, DiskCount, Foul, MoveCount, Position, Puzzle, Rod};
use crate::read::outcome::Mistake;
use crate::solver::{Part, Referee, Solver, Tower};

/// Any large odd number would do. This one is FNV's.
const HASH_FACTOR: u64 = 0x0100_0000_01b3;

#[derive(Default)]
pub struct Watcher {
    /// A hash of every move's rods, in order.
    rods: RodsHash,
    last: Option<Claim>,
    largest_named: Option<i64>,
    /// Whether some move names disk 1, or names no disk and so might be its move.
    may_move_disk_1: bool,
    is_foul_a_repeat: bool,
    /// After a wrong disk number, where the moves lead if only their rods are heeded.
    by_rods_alone: Option<Position>,
    /// After any foul, where they lead on a tower as high as can be, again by their rods alone.
    on_a_taller_tower: Option<Position>,
    /// Where the moves lead with their rods swapped, as long as that is legal.
    swapped: Option<Position>,
}

impl Watcher {
    pub fn new(puzzle: &Puzzle) -> Watcher {
        Watcher { swapped: Some(puzzle.start), ..Watcher::default() }
    }

    /// Called with each move, after the referee has had it.
    #[inline]
    pub fn watch(&mut self, claim: Claim, puzzle: &Puzzle) {
        self.rods.add(claim.from, claim.to);
        self.last = Some(claim);
        self.largest_named = self.largest_named.max(claim.size);
        self.may_move_disk_1 |= claim.size.is_none_or(|size| size == 1);
        for board in [&mut self.on_a_taller_tower, &mut self.by_rods_alone] {
            if board.as_mut().is_some_and(|position| !play_by_rods(position, claim, puzzle)) {
                *board = None;
            }
        }
        if let Some(position) = &mut self.swapped {
            let other_way =
                claim.from.map(|from| Claim { from: Some(claim.to), to: from, ..claim });
            if !other_way.is_some_and(|claim| position.play(puzzle.rule, claim)) {
                self.swapped = None;
            }
        }
    }

    pub fn repeats_the_last(&self, claim: Claim) -> bool {
        self.last.is_some_and(|last| last.agrees_with(claim))
    }

    /// Called with the first illegal move, before `watch` is.
    pub fn note_foul(&mut self, claim: Claim, referee: &Referee) {
        self.is_foul_a_repeat = self.repeats_the_last(claim);
        let start = referee.solver.puzzle.start.tower_rod();
        self.on_a_taller_tower = start.map(|rod| referee.position.over_larger_disks(rod));
        if let Some(Foul::NotOnTop { .. }) = referee.foul {
            self.by_rods_alone = Some(referee.position);
        }
    }

    /// The height of the whole tower that the list has moved to some rod: disks 1 to that height.
    pub fn height_moved(&self, referee: &Referee) -> Option<usize> {
        let mut start = referee.solver.puzzle.start;
        let mut end = referee.position;
        if referee.foul.is_some() {
            start = start.over_larger_disks(start.tower_rod()?);
            end = self.on_a_taller_tower?;
        }
        let base = end.largest_misplaced(&start)?;
        start.rod_with(base.and_smaller())?;
        end.rod_with(base.and_smaller())?;
        self.names_the_disks_of(base.size()).then_some(base.size())
    }

    fn names_the_disks_of(&self, height: usize) -> bool {
        self.largest_named.is_none_or(|size| size == height as i64)
    }

    /// Whether it would move the whole tower but for its disks' numbers, or with its rods swapped.
    /// Then no line was missed, and what the wording states is not open to doubt.
    pub fn has_every_move(&self, solver: &Solver) -> bool {
        let is_done = |end| solver.is_goal(end) || solver.puzzle.moved_tower(end).is_some();
        self.swapped.is_some_and(is_done) || self.by_rods_alone.is_some_and(is_done)
    }

    /// The mistake of a failing list of this length, if it is one of the usual ones.
    pub fn mistake(&self, length: MoveCount, solver: &Solver) -> Option<Mistake> {
        let puzzle = &solver.puzzle;
        let is_goal = |position| solver.is_goal(position);
        let mut goals = puzzle.rods().iter().filter(|&rod| solver.is_goal_rod(rod));
        if self.swapped.is_some_and(is_goal) {
            Some(Mistake::Swapped)
        } else if self.by_rods_alone.is_some_and(is_goal) {
            Some(Mistake::DiskNumbers)
        } else if let Some(disks) =
            goals.find_map(|goal| self.height_moved_to(goal, length, puzzle))
        {
            Some(Mistake::OtherDisks(disks))
        } else if self.is_foul_a_repeat {
            Some(Mistake::MoveTwice)
        } else if !self.may_move_disk_1 && length > 1 {
            Some(Mistake::Disk1NeverMoves)
        } else {
            None
        }
    }

    /// The height of the tower that the list takes to this rod, move for move as the solver would.
    fn height_moved_to(&self, to: Rod, length: MoveCount, puzzle: &Puzzle) -> Option<usize> {
        let from = puzzle.start.tower_rod().filter(|&from| from != to)?;
        let bases = DiskCount::MAX.iter();
        let mut towers =
            bases.map(|base| Tower::new(base.and_smaller(), from, to, puzzle.rods(), puzzle.rule));
        let tower = towers.find(|tower| tower.moves() >= length)?;
        if tower.moves() > length {
            return None;
        }

        let mut rods = RodsHash::default();
        let Ok(()) = Part::Tower(tower).solve(&mut |made| {
            rods.add(Some(made.from), made.to);
            Ok::<(), Infallible>(())
        });
        let disks = tower.height();
        (self.names_the_disks_of(disks) && rods == self.rods).then_some(disks)
    }
}

/// Makes the move if it is legal, heeding its disk only if it has no source.
pub fn play_by_rods(position: &mut Position, claim: Claim, puzzle: &Puzzle) -> bool {
    let size = if claim.from.is_some() { None } else { claim.size };
    position.play(puzzle.rule, Claim { size, ..claim })
}

/// Lets two lists be compared without keeping either.
#[derive(Default, PartialEq)]
struct RodsHash(u64);

impl RodsHash {
    fn add(&mut self, from: Option<Rod>, to: Rod) {
        // A digit for each rod, with 0 for none.
        let digits = 10 * from.map_or(0, |from| from.index() + 1) + to.index() + 1;
        self.0 = (self.0.rotate_left(u8::BITS) ^ digits as u64).wrapping_mul(HASH_FACTOR);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{SOLUTION, judged, list};

    fn mistake(text: &str) -> Option<Mistake> {
        judged(text).details.mistake
    }

    #[test]
    fn the_disk_numbers_are_blamed_only_if_the_rods_alone_solve_the_puzzle() {
        let all_disk_3 =
            |moves| String::from_iter(list(moves).lines().map(|line| format!("disk 3: {line}\n")));
        assert_eq!(mistake(&all_disk_3(SOLUTION)), Some(Mistake::DiskNumbers));
        assert_ne!(mistake(&all_disk_3("AC AB CB AC BA BC AB")), Some(Mistake::DiskNumbers));
    }

    #[test]
    fn a_list_is_the_solution_for_other_disks_only_move_by_move() {
        assert_eq!(mistake(&list("AB AC BC")), Some(Mistake::OtherDisks(2)));
        assert_eq!(mistake(&list("AC AB CB")), None);
    }

    #[test]
    fn a_move_is_printed_twice_only_if_its_disk_is_the_same() {
        assert_eq!(mistake("disk 1: A -> C\ndisk 1: A -> C"), Some(Mistake::MoveTwice));
        assert_eq!(mistake("disk 1: A -> C\ndisk 2: A -> C"), None);
    }

    #[test]
    fn disk_1_never_moves_without_a_base_case() {
        let text = "disk 2: A -> B\ndisk 3: A -> C\ndisk 2: B -> C";
        assert_eq!(mistake(text), Some(Mistake::Disk1NeverMoves));
    }

    #[test]
    fn a_move_is_printed_twice_only_if_both_its_rods_are_the_same() {
        assert_eq!(mistake(&list("AC BC")), None);
        assert_eq!(mistake(&list("AC CB CA")), None);
    }

    #[test]
    fn one_move_shows_nothing_of_disk_1() {
        assert_eq!(mistake("disk 2: A -> B"), None);
    }

    #[test]
    fn from_and_to_seem_swapped_only_if_the_whole_list_then_solves_the_puzzle() {
        assert_eq!(mistake(&list("CA BA BC CA AB CB CA")), Some(Mistake::Swapped));
        assert_eq!(mistake(&list("CA BA BC CA AB CB")), None);
    }
}
