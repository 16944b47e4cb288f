//! The call tree: the solver's own split, printed.

use std::collections::HashMap;
use std::io::{self, Write};

use super::Phrases;
use super::phrases::moves_after;
use crate::puzzle::MoveCount;
use crate::solver::{Part, Plan, Tower};

/// Prints `levels` levels of calls, and then counts them all.
pub fn trace(
    out: &mut impl Write,
    plan: &Plan,
    levels: usize,
    phrases: &Phrases,
) -> io::Result<()> {
    let mut tree = Tree { out, phrases, done: 0 };
    plan.parts().try_for_each(|(_, part)| tree.branch(part, "", levels))?;

    let Tally { calls, base_cases, depth } =
        tally(plan.parts().map(|(_, part)| part), &mut HashMap::new());
    let moves = plan.moves();
    if moves > 0 {
        writeln!(out)?;
    }
    writeln!(out, "moves: {moves}, calls: {calls}, base cases: {base_cases}, depth: {depth}")
}

struct Tree<'a, W> {
    out: &'a mut W,
    phrases: &'a Phrases,
    done: MoveCount,
}

impl<W: Write> Tree<'_, W> {
    fn branch(&mut self, part: Part, indent: &str, levels: usize) -> io::Result<()> {
        match part {
            Part::Tower(tower) => self.call(tower, indent, levels),
            Part::Move(made) => {
                self.done += 1;
                writeln!(self.out, "{}. {}", self.done, self.phrases.made(made))
            }
        }
    }

    fn call(&mut self, tower: Tower, indent: &str, levels: usize) -> io::Result<()> {
        let [from, to] = [tower.from, tower.to].map(|rod| self.phrases.rod(rod));
        let via = self.phrases.spares(tower);
        write!(self.out, "hanoi({}, from {from}, to {to}, via {via})", tower.height())?;
        if levels == 1 {
            return self.fold(tower);
        }
        writeln!(self.out)?;
        let parts = tower.split();
        for (place, &part) in parts.iter().enumerate() {
            let (twig, trunk) =
                if place + 1 < parts.len() { ("├─", "│") } else { ("└─", " ") };
            write!(self.out, "{indent}{twig} ")?;
            self.branch(part, &format!("{indent}{trunk}  "), levels - 1)?;
        }
        Ok(())
    }

    fn fold(&mut self, tower: Tower) -> io::Result<()> {
        writeln!(self.out, "   {}", moves_after(self.done, tower.moves()))?;
        self.done += tower.moves();
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    calls: MoveCount,
    base_cases: MoveCount,
    depth: usize,
}

/// Counts the calls in some parts. A tower that comes up again is looked up.
fn tally(parts: impl Iterator<Item = Part>, known: &mut HashMap<Tower, Tally>) -> Tally {
    let mut sum = Tally::default();
    for part in parts {
        let Part::Tower(tower) = part else { continue };
        let within = known.get(&tower).copied();
        let within = within.unwrap_or_else(|| tally(tower.split().into_iter(), known));
        known.insert(tower, within);
        sum.calls += within.calls + 1;
        sum.base_cases += within.base_cases.max(1);
        sum.depth = sum.depth.max(within.depth + 1);
    }
    sum
}
