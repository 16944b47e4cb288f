//! Moves to bytes, as fast as a pipe can take them.
//!
//! A solution repeats itself: at each height there are only six different towers.
//! So the recursion stops at a tower that is small enough, and sends a block of
//! text that was rendered the first time that tower came up.

mod size;
mod stencil;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, Write};

use crate::notation::Wording;
use crate::output::Output;
use crate::puzzle::{MoveCount, Step};
use crate::solver::{Part, Plan};
use size::{Sizes, digits};
use stencil::Stencil;

pub use size::bytes_in;

/// The cap on a block. Three of them, all that a tall tower needs, stay in the CPU's cache.
const BLOCK_BYTES: f64 = 256.0 * 1024.0;
/// The cap on a stencil, which is written on and copied each time, so should stay nearer still.
const STENCIL_BYTES: f64 = 64.0 * 1024.0;

pub fn print(plan: &Plan, wording: &Wording, out: &mut Output) -> io::Result<()> {
    let mut printer = Printer {
        wording,
        out,
        sizes: Sizes::new(wording),
        blocks: HashMap::new(),
        stencils: HashMap::new(),
    };
    plan.parts().try_for_each(|(done, part)| {
        if wording.step_fields() == 0 {
            printer.in_blocks(part)
        } else {
            printer.in_stencils(done, part)
        }
    })
}

/// The caches stay small. Each height is half the size of the next, and a single
/// move of a larger disk than those seen takes twice as long again to come up.
struct Printer<'a> {
    wording: &'a Wording,
    out: &'a mut Output,
    sizes: Sizes<'a>,
    blocks: HashMap<Part, &'static [u8]>,
    stencils: HashMap<Part, Stencil>,
}

impl Printer<'_> {
    fn in_blocks(&mut self, part: Part) -> io::Result<()> {
        if let Some(thirds) = part.thirds()
            && self.sizes.without_steps(part) > BLOCK_BYTES
        {
            return thirds.into_iter().try_for_each(|part| self.in_blocks(part));
        }
        let block = match self.blocks.entry(part) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                let mut text = Vec::with_capacity(self.sizes.without_steps(part) as usize);
                part.solve(0, &mut |step, next| self.wording.write_line(&mut text, step, next))?;
                *new.insert(self.out.keep(text))
            }
        };
        self.out.send(block)
    }

    fn in_stencils(&mut self, mut done: MoveCount, part: Part) -> io::Result<()> {
        let (first, last) = (Step(done + 1), Step(done + part.moves()));
        if let Some(thirds) = part.thirds()
            && (digits(first) != digits(last) || self.sizes.of(done, part) > STENCIL_BYTES)
        {
            for third in thirds {
                self.in_stencils(done, third)?;
                done += third.moves();
            }
            return Ok(());
        }
        let stencil = self.stencils.entry(part).or_default();
        if !stencil.fits(first) {
            *stencil = Stencil::cut(part, first, self.wording)?;
        }
        self.out.write_all(stencil.numbered_from(first))
    }
}

#[cfg(all(test, unix))]
mod tests;
