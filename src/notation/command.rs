//! A `hanoi` command, spelled so that it can be pasted into a shell.

use super::quote::for_posix_shell;
use super::{Labels, position};
use crate::puzzle::{Position, Puzzle, RodCount, Rule};

/// `hanoi check 5 --rule cyclic --from 5,4/3/2,1`, which judges an answer to this puzzle.
pub fn check(puzzle: &Puzzle, labels: &Labels) -> String {
    format!(
        "hanoi check {} --from {}",
        all_but_the_start(puzzle, labels),
        position::write(&puzzle.start)
    )
}

/// `5 --rods 4 --to B`: the number of disks, and each option that differs from its default.
pub fn all_but_the_start(puzzle: &Puzzle, labels: &Labels) -> String {
    let mut words = puzzle.disks().get().to_string();
    if !labels.are_letters() {
        let labels = Vec::from_iter(labels.iter()).join(",");
        words += &format!(" --rods {}", for_posix_shell(&labels));
    } else if puzzle.rods() != RodCount::THREE {
        words += &format!(" --rods {}", puzzle.rods().get());
    }
    if puzzle.rule != Rule::Any {
        words += &format!(" --rule {}", puzzle.rule.name());
    }
    if puzzle.goal.tower_rod() != Some(puzzle.rods().last()) {
        words += &format!(" --to {}", place(&puzzle.goal, labels));
    }
    words
}

fn place(position: &Position, labels: &Labels) -> String {
    match position.tower_rod() {
        Some(rod) => for_posix_shell(&labels[rod]),
        None => position::write(position),
    }
}
