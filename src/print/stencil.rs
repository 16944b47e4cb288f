//! A block for wordings with `{step}`: its text is rendered once, with holes for the steps.

use std::io;

use super::size::digits;
use crate::notation::{Piece, Wording};
use crate::puzzle::Step;
use crate::solver::Part;

#[derive(Default)]
pub struct Stencil {
    text: Vec<u8>,
    /// Where each step field starts in `text`.
    holes: Vec<usize>,
    holes_per_line: usize,
    /// How many digits each hole takes.
    width: usize,
}

impl Stencil {
    /// Renders `part`, whose steps must all have as many digits as `first`.
    pub fn cut(part: Part, first: Step, wording: &Wording) -> io::Result<Stencil> {
        let (mut text, mut holes) = (Vec::new(), Vec::new());
        part.solve(0, &mut |_, next| {
            for piece in wording.template.pieces() {
                if *piece == Piece::Step {
                    holes.push(text.len());
                }
                wording.write_piece(&mut text, piece, first, next)?;
            }
            text.push(b'\n');
            io::Result::Ok(())
        })?;
        Ok(Stencil { text, holes, holes_per_line: wording.step_fields(), width: digits(first) })
    }

    pub fn fits(&self, step: Step) -> bool {
        self.width == digits(step)
    }

    pub fn numbered_from(&mut self, first: Step) -> &[u8] {
        let mut step = first.to_string().into_bytes();
        for line in self.holes.chunks(self.holes_per_line) {
            for &hole in line {
                self.text[hole..][..step.len()].copy_from_slice(&step);
            }
            count_up(&mut step);
        }
        &self.text
    }
}

/// Adds one to a number in its written form, which needs no division.
fn count_up(digits: &mut [u8]) {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return;
        }
        *digit = b'0';
    }
}
