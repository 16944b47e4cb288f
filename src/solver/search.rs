//! A breadth-first search from the goal, for the puzzles that no formula covers.
//!
//! A position's **code** is a number with a digit for each disk: the index of its rod.

use std::collections::{HashSet, VecDeque};

use super::plan::Plan;
use super::tower::{Part, Tower};
use crate::puzzle::{Disk, DiskCount, MoveCount, Position, Puzzle, RodCount, Rule};

/// Their distances take 16 MiB.
const MAX_POSITIONS: usize = 1 << 22;
const UNSEEN: u32 = u32::MAX;

fn most_disks(rods: RodCount) -> usize {
    MAX_POSITIONS.ilog(rods.get()) as usize
}

/// Why a puzzle is too large, for a message that goes on to say what to do.
pub fn limit(puzzle: &Puzzle) -> String {
    let disks = most_disks(puzzle.rods());
    let rods = puzzle.rods().get();
    format!("a search, which covers up to 2^22 positions: {disks} disks on {rods} rods")
}

#[derive(Debug)]
pub struct Search {
    puzzle: Puzzle,
    /// The fewest moves to the goal, by code.
    distances: Vec<u32>,
}

impl Search {
    /// Searches, unless the puzzle has too many positions.
    pub fn new(puzzle: Puzzle) -> Option<Search> {
        let disks = puzzle.disks();
        let rods = puzzle.rods();
        if disks.get() > most_disks(rods) {
            return None;
        }
        let mut distances = vec![UNSEEN; rods.get().pow(disks.get() as u32)];
        let mut frontier = VecDeque::from([code(&puzzle.goal) as u32]);
        distances[frontier[0] as usize] = 0;
        // A cyclic move can't be played backwards, so the rule is asked about the reverse.
        let backwards: Vec<_> =
            rods.pairs().filter(|&(from, to)| puzzle.rule.allows(to, from)).collect();

        while let Some(here) = frontier.pop_front() {
            let tops = top_digits(here, disks, rods);
            let distance = distances[here as usize] + 1;
            for &(from, to) in &backwards {
                let digit = tops[from.index()];
                if digit < tops[to.index()] {
                    let there = here - digit * from.index() as u32 + digit * to.index() as u32;
                    if distances[there as usize] == UNSEEN {
                        distances[there as usize] = distance;
                        frontier.push_back(there);
                    }
                }
            }
        }
        Some(Search { puzzle, distances })
    }

    /// Every code, with its position's distance from the goal.
    pub fn distances(&self) -> impl Iterator<Item = (u64, MoveCount)> {
        (0..).zip(self.distances.iter().map(|&distance| distance.into()))
    }

    fn distance(&self, position: &Position) -> MoveCount {
        self.distances[code(position) as usize].into()
    }

    /// Of the shortest ways, one that moves the largest misplaced disk once, if there is one.
    pub fn plan(&self, start: &Position) -> Plan {
        let once = match self.puzzle.rule {
            Rule::Any => start.largest_misplaced(&self.puzzle.goal),
            // The rule decides how often that disk moves.
            Rule::Adjacent | Rule::Cyclic => None,
        };
        let route = |once| self.route(start, once, &mut HashSet::new());
        route(once).or_else(|| route(None)).unwrap_or_default().into_iter().collect()
    }

    /// A shortest way on which the disk `once` goes nowhere but to its goal.
    fn route(
        &self,
        here: &Position,
        once: Option<Disk>,
        tried: &mut HashSet<u64>,
    ) -> Option<VecDeque<Part>> {
        if *here == self.puzzle.goal {
            return Some(VecDeque::new());
        }
        if !tried.insert(code(here)) {
            return None;
        }
        for part in self.parts_from(here) {
            let there = part.after(*here);
            let base = part.base_move();
            let strays = once == Some(base.disk) && !self.puzzle.goal.holds(base.to, base.disk);
            let is_shortest = self.distance(&there) + part.moves() == self.distance(here);
            if is_shortest
                && !strays
                && let Some(mut route) = self.route(&there, once, tried)
            {
                route.push_front(part);
                return Some(route);
            }
        }
        None
    }

    /// Every way on. The tallest towers come first, which keeps a plan short.
    fn parts_from(&self, here: &Position) -> Vec<Part> {
        let rods = self.puzzle.rods();
        let rule = self.puzzle.rule;
        let mut parts = Vec::new();
        for disks in here.disks().iter().rev().map(Disk::and_smaller) {
            let Some(from) = here.rod_with(disks) else { continue };
            for to in rods.iter().filter(|&to| to != from) {
                parts.push(Part::Tower(Tower::new(disks, from, to, rods, rule)));
            }
        }
        for (from, to) in rods.pairs() {
            if let Ok(legal) = here.legal_move(rule, from, to) {
                parts.push(Part::Move(legal));
            }
        }
        parts
    }
}

/// Exact within the search's limit. Past 2^64 it wraps round, and two positions may share a code.
pub fn code(position: &Position) -> u64 {
    let base = position.rods().get() as u64;
    let digits = position.disks().iter().rev().map(|disk| position.rod_of(disk).index() as u64);
    digits.fold(0, |code: u64, digit| code.wrapping_mul(base).wrapping_add(digit))
}

pub fn position(mut code: u64, puzzle: &Puzzle) -> Position {
    let rods = puzzle.rods();
    let base = rods.get() as u64;
    let places = puzzle.disks().iter().filter_map(|disk| {
        let digit = code % base;
        code /= base;
        Some((disk, rods.rod(digit as usize)?))
    });
    Position::new(rods, places)
}

/// For each rod, what a digit is worth at its top disk's place. A smaller disk is
/// worth less and an empty rod the most, so a move is legal from less to more.
fn top_digits(mut code: u32, disks: DiskCount, rods: RodCount) -> [u32; RodCount::MAX.get()] {
    let base = rods.get() as u32;
    let mut tops = [u32::MAX; RodCount::MAX.get()];
    let mut worth = 1;
    for _ in 0..disks.get() {
        let rod = (code % base) as usize;
        tops[rod] = tops[rod].min(worth);
        code /= base;
        worth *= base;
    }
    tops
}
