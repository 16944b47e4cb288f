//! Random positions. What a seed gives is part of the contract, so the generator
//! is spelled out here, and the order in which it is asked must never change.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use super::search::{self, Search};
use crate::puzzle::{MoveCount, Position, Puzzle};

/// Steele, Lea and Flood's SplitMix64.
pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.next()) * limit as u128) >> 64) as usize
    }
}

/// `count` different positions, none of them the goal.
pub fn any(
    puzzle: Puzzle,
    count: usize,
    mut random: Random,
) -> Result<impl Iterator<Item = Position>> {
    let disks = puzzle.disks();
    let rods = puzzle.rods();
    ensure_enough(count, rods.get().saturating_pow(disks.get() as u32) - 1, "besides the goal")?;
    let mut seen = HashSet::from([search::code(&puzzle.goal)]);
    let positions = std::iter::repeat_with(move || {
        let any_rod = |disk| Some((disk, rods.rod(random.below(rods.get()))?));
        Position::new(rods, disks.iter().filter_map(any_rod))
    });
    Ok(positions.filter(move |position| seen.insert(search::code(position))).take(count))
}

/// The same, of the positions whose shortest solution has one of these lengths.
pub fn at_distance(
    puzzle: Puzzle,
    moves: RangeInclusive<MoveCount>,
    count: usize,
    mut random: Random,
) -> Result<impl Iterator<Item = Position>> {
    let search = Search::new(puzzle).with_context(|| {
        format!("--moves needs {}. Give fewer disks, or leave it out", search::limit(&puzzle))
    })?;
    let fits = |&(_, distance): &(u64, MoveCount)| distance > 0 && moves.contains(&distance);
    let mut left = search.distances().filter(fits).count();
    let longest = search.distances().map(|(_, distance)| distance).max().unwrap_or(0);
    ensure_enough(count, left, &format!("with such a solution (the longest takes {longest})"))?;

    // One pass takes each with the chance that it deserves, and then they are shuffled.
    let mut chosen = Vec::with_capacity(count);
    for (code, _) in search.distances().filter(fits) {
        if random.below(left) < count - chosen.len() {
            chosen.push(code);
        }
        left -= 1;
    }
    for last in (1..chosen.len()).rev() {
        chosen.swap(last, random.below(last + 1));
    }
    Ok(chosen.into_iter().map(move |code| search::position(code, &puzzle)))
}

fn ensure_enough(count: usize, exist: usize, which: &str) -> Result<()> {
    let are =
        if exist == 1 { "is only 1 position".into() } else { format!("are {exist} positions") };
    ensure!(
        count <= exist,
        "there {are} {which}, and --count asks for {count}: ask for fewer, or allow more"
    );
    Ok(())
}
