//! Long lists of moves to bytes, as fast as a pipe can take them.
//!
//! A solution repeats itself: at each height there are only a few different towers.
//! So the recursion stops at a tower that is small enough, and sends text that was
//! rendered the first time that tower came up: a **block** or, if the lines have
//! step numbers, a **stencil**. The bytes are those of [`Wording::write_line`].

mod size;
mod stencil;

use std::collections::HashMap;
use std::io::{self, Write};

use crate::notation::Wording;
use crate::output::Output;
use crate::puzzle::{MoveCount, Step};
use crate::solver::{Part, Plan};
use size::Sizes;
use stencil::{Stem, Stencil};

pub use size::bytes_in;

/// The cap on a block. Three of them, all that a tall tower needs, stay in the CPU's cache.
const BLOCK_BYTES: f64 = 256.0 * 1024.0;
/// The cap on a stencil, which is written on and copied each time, so should stay nearer still.
const STENCIL_BYTES: f64 = 64.0 * 1024.0;
/// The cap on all of them together. Many rods make many different towers.
const KEPT_BYTES: usize = 6 * 1024 * 1024;

pub fn print(plan: &Plan, wording: &Wording, out: &mut Output) -> io::Result<()> {
    let mut printer = Printer {
        wording,
        out,
        sizes: Sizes::new(wording),
        blocks: HashMap::new(),
        stencils: HashMap::new(),
        kept_bytes: 0,
    };
    plan.parts().try_for_each(|(done, part)| {
        if wording.step_fields() == 0 {
            printer.in_blocks(part)
        } else {
            printer.in_stencils(done, part)
        }
    })
}

struct Printer<'a> {
    wording: &'a Wording,
    out: &'a mut Output,
    sizes: Sizes<'a>,
    blocks: HashMap<Part, &'static [u8]>,
    stencils: HashMap<Part, Stencil>,
    kept_bytes: usize,
}

impl Printer<'_> {
    fn in_blocks(&mut self, part: Part) -> io::Result<()> {
        if let Some(block) = self.blocks.get(&part) {
            return self.out.send(block);
        }
        let bytes = self.sizes.without_steps(part);
        if let Part::Tower(tower) = part
            && bytes > BLOCK_BYTES
        {
            return tower.split().into_iter().try_for_each(|part| self.in_blocks(part));
        }
        let mut text = Vec::with_capacity(bytes as usize);
        // These lines have no step, so any will do.
        part.solve(&mut |next| self.wording.write_line(&mut text, Step(1), next))?;
        if self.kept_bytes > KEPT_BYTES {
            return self.out.write_all(&text);
        }
        self.kept_bytes += text.len();
        let block = self.out.keep(text);
        self.blocks.insert(part, block);
        self.out.send(block)
    }

    fn in_stencils(&mut self, mut done: MoveCount, part: Part) -> io::Result<()> {
        let first = Step(done + 1);
        let last = Step(done + part.moves());
        let stem = Stem::of(first);
        if let Part::Tower(tower) = part
            && (stem != Stem::of(last) || self.sizes.of(done, part) > STENCIL_BYTES)
        {
            for part in tower.split() {
                self.in_stencils(done, part)?;
                done += part.moves();
            }
            return Ok(());
        }
        if self.kept_bytes > KEPT_BYTES {
            self.stencils = HashMap::new();
            self.kept_bytes = 0;
        }
        let stencil = self.stencils.entry(part).or_default();
        if stencil.stem != stem {
            *stencil = Stencil::cut(part, first, self.wording)?;
            self.kept_bytes += stencil.bytes();
        }
        self.out.write_all(stencil.numbered_from(first))
    }
}

#[cfg(all(test, unix))]
mod tests;
