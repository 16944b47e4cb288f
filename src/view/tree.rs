//! The call tree: the solver's own split, printed.

use std::io::{self, Write};

use super::Phrases;
use crate::puzzle::{Move, MoveCount};
use crate::solver::{Part, Plan, Split, Tower};

/// Prints `levels` levels of calls, and then counts them all.
pub fn trace(
    out: &mut impl Write,
    plan: &Plan,
    levels: usize,
    phrases: &Phrases,
) -> io::Result<()> {
    let mut tree = Tree { out, phrases, done: 0 };
    let mut towers = Vec::new();
    for (_, part) in plan.parts() {
        match part {
            Part::Move(only) => tree.single_move(only)?,
            Part::Tower(tower) => {
                tree.call(tower, "", levels)?;
                towers.push(tower);
            }
        }
    }
    // Each call makes one move, and every other one is a base case.
    let calls: MoveCount = towers.iter().map(|tower| tower.moves()).sum();
    let base_cases: MoveCount = towers.iter().map(|tower| tower.moves().div_ceil(2)).sum();
    let depth = towers.iter().map(|tower| tower.height()).max().unwrap_or(0);
    let (moves, gap) = (plan.moves(), if plan.moves() == 0 { "" } else { "\n" });
    writeln!(out, "{gap}moves: {moves}, calls: {calls}, base cases: {base_cases}, depth: {depth}")
}

struct Tree<'a, W> {
    out: &'a mut W,
    phrases: &'a Phrases,
    done: MoveCount,
}

impl<W: Write> Tree<'_, W> {
    fn call(&mut self, tower: Tower, indent: &str, levels: usize) -> io::Result<()> {
        let [from, to, via] =
            [tower.from, tower.to, tower.spare()].map(|rod| self.phrases.rod(rod));
        write!(self.out, "hanoi({}, from {from}, to {to}, via {via})", tower.height())?;
        if levels == 1 {
            return self.fold(tower);
        }
        match tower.split() {
            Split::OneDisk(only) => {
                write!(self.out, "\n{indent}└─ ")?;
                self.single_move(only)
            }
            Split::InThree(park, middle, bring) => {
                write!(self.out, "\n{indent}├─ ")?;
                self.call(park, &format!("{indent}│  "), levels - 1)?;
                write!(self.out, "{indent}├─ ")?;
                self.single_move(middle)?;
                write!(self.out, "{indent}└─ ")?;
                self.call(bring, &format!("{indent}   "), levels - 1)
            }
        }
    }

    fn fold(&mut self, tower: Tower) -> io::Result<()> {
        let first = self.done + 1;
        self.done += tower.moves();
        match self.done {
            last if last == first => writeln!(self.out, "   move {first}"),
            last => writeln!(self.out, "   moves {first}-{last}"),
        }
    }

    fn single_move(&mut self, made: Move) -> io::Result<()> {
        self.done += 1;
        writeln!(self.out, "{}. {}", self.done, self.phrases.made(made))
    }
}
