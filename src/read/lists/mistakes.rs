//! The usual mistakes that fit a failing list, as it was read. It watches every move, legal or not.

use crate::puzzle::{Claim, Foul, MoveCount, Position, Puzzle};
use crate::read::outcome::Mistake;
use crate::solver::{Referee, Tower};

#[derive(Default)]
pub struct Watcher {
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

    /// The whole tower that the list has moved to some rod: disks 1 to some height.
    pub fn tower_moved(&self, referee: &Referee) -> Option<Tower> {
        let Puzzle { mut start, rule, .. } = referee.solver.puzzle;
        let mut end = referee.position;
        if referee.foul.is_some() {
            start = start.over_larger_disks(start.tower_rod()?);
            end = self.on_a_taller_tower?;
        }
        let base = end.largest_misplaced(&start)?;
        if self.largest_named.is_some_and(|size| size != base.size() as i64) {
            return None;
        }
        let disks = base.and_smaller();
        Some(Tower::new(disks, start.rod_with(disks)?, end.rod_with(disks)?, start.rods(), rule))
    }

    /// Whether it would move the whole tower but for its disks' numbers, or with its rods swapped.
    /// Then no line was missed, and what the wording states is not open to doubt.
    pub fn has_every_move(&self, puzzle: &Puzzle) -> bool {
        let is_done = |end| puzzle.is_goal_or_moved_tower(end);
        self.swapped.is_some_and(is_done) || self.by_rods_alone.is_some_and(is_done)
    }

    /// The mistake of a failing list of this length, if it is one of the usual ones.
    pub fn mistake(&self, length: MoveCount, referee: &Referee) -> Option<Mistake> {
        let solver = referee.solver;
        let is_goal = |position| solver.is_goal(position);
        let is_solved = |tower: &Tower| solver.is_goal_rod(tower.to) && tower.moves() == length;
        if self.swapped.is_some_and(is_goal) {
            Some(Mistake::Swapped)
        } else if self.by_rods_alone.is_some_and(is_goal) {
            Some(Mistake::DiskNumbers)
        } else if let Some(tower) = self.tower_moved(referee).filter(is_solved) {
            Some(Mistake::OtherDisks(tower.height()))
        } else if self.is_foul_a_repeat {
            Some(Mistake::MoveTwice)
        } else if !self.may_move_disk_1 && length > 1 {
            Some(Mistake::Disk1NeverMoves)
        } else {
            None
        }
    }
}

/// Makes the move if it is legal, heeding its disk only if it has no source.
pub fn play_by_rods(position: &mut Position, claim: Claim, puzzle: &Puzzle) -> bool {
    let size = if claim.from.is_some() { None } else { claim.size };
    position.play(puzzle.rule, Claim { size, ..claim })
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
            |moves| list(moves).lines().map(|line| format!("disk 3: {line}\n")).collect::<String>();
        assert_eq!(mistake(&all_disk_3(SOLUTION)), Some(Mistake::DiskNumbers));
        assert_ne!(mistake(&all_disk_3("AC AB CB AC BA BC AB")), Some(Mistake::DiskNumbers));
    }

    #[test]
    fn a_list_is_the_solution_for_other_disks_only_if_it_takes_them_to_the_goal_in_the_fewest_moves()
     {
        assert_eq!(mistake(&list("AB AC BC")), Some(Mistake::OtherDisks(2)));
        assert_eq!(mistake(&list("AC AB CB")), None);
        assert_eq!(mistake(&list("AC CB AC BC")), None);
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
