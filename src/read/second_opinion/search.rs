//! The search for a way to read each shape, under which the lines spell a solution. It goes down
//! the lines and tries each way at a new shape. At a move that doesn't fit, it undoes its last choice.

use super::shapes::Line;
use super::solutions::Solution;
use crate::puzzle::{Claim, Move, Position, Puzzle};

/// Each look at a line is a step. Each pass has a budget of its own, split evenly among the sets.
const MAX_STEPS: usize = 1_500_000;
/// A program prints its moves in a few shapes, so such readings are tried first. With more shapes
/// to pick from, some legal way to the goal would turn up by chance.
const FEW_SHAPES: [usize; 2] = [3, 5];
/// Each run takes the search deeper, though most of its depth comes from the shapes.
const MAX_RUNS: usize = 100;

/// How the lines of one shape are read. The numbers are places among their blanks.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    FromAndTo(usize, usize),
    DiskAndTo(usize, usize),
    LeftOut,
}

impl Way {
    /// The line's move, if its blanks hold what this way needs.
    fn claim(self, Line { blanks, .. }: &Line) -> Option<Claim> {
        let (size, from, to) = match self {
            Way::FromAndTo(from, to) => (None, Some(blanks.get(from)?.rod?), to),
            Way::DiskAndTo(disk, to) => (Some(blanks.get(disk)?.number?.into()), None, to),
            Way::LeftOut => return None,
        };
        Some(Claim { size, from, to: blanks.get(to)?.rod? })
    }
}

pub struct Choices<'a> {
    /// One for each shape.
    pub ways: Vec<Way>,
    /// The shortest solutions that the lines spell, in order.
    pub runs: Vec<&'a Solution>,
    /// Where the moves leave the puzzle's disks.
    pub end: Position,
}

/// Choices under which the lines spell solutions that are all from one of the `sets`, with the
/// puzzle's size among them. A longer solution will do too, if it is alone.
pub fn choices_that_solve<'a>(
    lines: &'a [Line],
    sets: &'a [Vec<Solution>],
    puzzle: &'a Puzzle,
    played_line: u64,
) -> Option<Choices<'a>> {
    let steps_left = MAX_STEPS / sets.len();
    let search = |solutions, first_run, shapes_left| {
        let chosen = Choices { ways: Vec::new(), runs: Vec::new(), end: puzzle.start };
        let mut search = Search { lines, puzzle, solutions, chosen, shapes_left, steps_left };
        if search.solves_from(0, first_run) { Some(search.chosen) } else { None }
    };
    let shortest = |shapes| sets.iter().find_map(|set| search(set, Run::Shortest(&[]), shapes));
    // Among lines that are all like one that it played, the reader can have missed none.
    let has_a_played_line = lines.iter().any(|line| line.number == played_line);
    let are_all_alike = has_a_played_line && lines.iter().all(|line| line.shape == 0);
    let longer = |shapes| {
        if are_all_alike { None } else { search(&[], Run::AnyLegal(puzzle.start), shapes) }
    };
    let in_few_shapes =
        FEW_SHAPES.into_iter().find_map(|few| shortest(few).or_else(|| longer(few)));
    in_few_shapes.or_else(|| shortest(usize::MAX))
}

/// What the next moves must be.
#[derive(Clone, Copy)]
enum Run<'a> {
    /// The rest of a shortest solution. Where that is empty, another may begin.
    Shortest(&'a [Move]),
    /// Any that are legal from here.
    AnyLegal(Position),
}

struct Search<'a> {
    lines: &'a [Line],
    puzzle: &'a Puzzle,
    solutions: &'a [Solution],
    chosen: Choices<'a>,
    /// How many more shapes may be read as moves.
    shapes_left: usize,
    steps_left: usize,
}

impl<'a> Search<'a> {
    fn solves_from(&mut self, first_row: usize, mut run: Run<'a>) -> bool {
        for (row, line) in self.lines.iter().enumerate().skip(first_row) {
            if self.steps_left == 0 {
                return false;
            }
            self.steps_left -= 1;
            let claim = match self.chosen.ways.get(line.shape) {
                None => return self.try_each_way(row, run),
                Some(Way::LeftOut) => continue,
                Some(way) => way.claim(line),
            };
            let Some(claim) = claim else { return false };
            let fits = match &mut run {
                Run::Shortest(due) => match due.split_off_first() {
                    Some(&next) => claim.agrees_with(next.into()),
                    None => return self.try_each_solution(row),
                },
                Run::AnyLegal(position) => position.play(self.puzzle.rule, claim),
            };
            if !fits {
                return false;
            }
        }
        let start = self.puzzle.start;
        let own_run = self.chosen.runs.iter().find(|run| run.height == start.disks().get());
        self.chosen.end = match (run, own_run) {
            (Run::Shortest([]), Some(own_run)) => own_run.end,
            (Run::AnyLegal(end), _) if end != start => end,
            _ => return false,
        };
        self.puzzle.is_goal_or_moved_tower(self.chosen.end)
    }

    /// A move is read from left to right, and a disk stands just before its target.
    fn try_each_way(&mut self, row: usize, run: Run<'a>) -> bool {
        if self.shapes_left > 0 {
            self.shapes_left -= 1;
            for to in 1..self.lines[row].blanks.len() {
                if (0..to).any(|from| self.try_way(Way::FromAndTo(from, to), row, run))
                    || self.try_way(Way::DiskAndTo(to - 1, to), row, run)
                {
                    return true;
                }
            }
            self.shapes_left += 1;
        }
        self.try_way(Way::LeftOut, row, run)
    }

    fn try_way(&mut self, way: Way, row: usize, run: Run<'a>) -> bool {
        self.chosen.ways.push(way);
        if self.solves_from(row, run) {
            return true;
        }
        self.chosen.ways.pop();
        false
    }

    fn try_each_solution(&mut self, row: usize) -> bool {
        for solution in self.solutions {
            if self.is_a_move_too_many(row, solution) || self.chosen.runs.len() == MAX_RUNS {
                continue;
            }
            self.chosen.runs.push(solution);
            if self.solves_from(row, Run::Shortest(&solution.moves)) {
                return true;
            }
            self.chosen.runs.pop();
        }
        false
    }

    /// Whether the last run or the `next`, which begins at this row, only seems to be for one disk.
    /// It does beside another for one disk, or in a block with only a run for three disks or more.
    fn is_a_move_too_many(&self, row: usize, next: &Solution) -> bool {
        let Some(last) = self.chosen.runs.last() else { return false };
        if last.height == 1 && next.height == 1 {
            return true;
        }
        let has_one_line = last.moves.len() == 1 || next.moves.len() == 1;
        if !has_one_line || last.height.max(next.height) < 3 {
            return false;
        }
        let length = last.moves.len() + next.moves.len();
        let row_below = row + next.moves.len();
        let place = |row: usize| self.lines.get(row).map(|line| line.place_in_block);
        place(row_below - 1) == Some(length) && place(row_below) != Some(length + 1)
    }
}
