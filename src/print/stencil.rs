//! A block for wordings with `{step}`: its text is rendered once, with a hole for the last
//! eight digits of each step. Filling a hole takes two stores of four bytes, and no division.

use std::io;

use crate::notation::{Piece, Wording};
use crate::puzzle::{MoveCount, Step};
use crate::solver::Part;

const HOLE_DIGITS: usize = 8;
const HOLE_STEPS: MoveCount = 100_000_000;

/// `0000` to `9999`.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [*b"0000"; 10_000];
    let mut n = 0;
    while n < table.len() {
        table[n] = [digit(n / 1000), digit(n / 100), digit(n / 10), digit(n)];
        n += 1;
    }
    table
};

/// The last digit of a number.
const fn digit(number: usize) -> u8 {
    b'0' + (number % 10) as u8
}

/// What all the steps of a stencil share: their width, and the digits before the hole.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stem {
    width: usize,
    leading: MoveCount,
}

impl Stem {
    pub fn of(step: Step) -> Stem {
        Stem { width: step.0.ilog10() as usize + 1, leading: step.0 / HOLE_STEPS }
    }
}

#[derive(Default)]
pub struct Stencil {
    pub stem: Stem,
    text: Vec<u8>,
    /// For each step field of the template, where it ends on each line of `text`.
    fields: Vec<Vec<u32>>,
}

impl Stencil {
    /// Renders `part`, whose steps must all have the stem of `first`.
    pub fn cut(part: Part, first: Step, wording: &Wording) -> io::Result<Stencil> {
        let mut text = Vec::new();
        let mut fields = vec![Vec::new(); wording.step_fields()];
        part.solve(&mut |next| {
            let mut field = 0;
            for piece in wording.template.pieces() {
                wording.write_piece(&mut text, piece, first, next)?;
                if *piece == Piece::Step {
                    fields[field].push(text.len() as u32);
                    field += 1;
                }
            }
            text.push(b'\n');
            io::Result::Ok(())
        })?;
        Ok(Stencil { stem: Stem::of(first), text, fields })
    }

    pub fn bytes(&self) -> usize {
        self.text.capacity() + self.fields.iter().map(|ends| 4 * ends.capacity()).sum::<usize>()
    }

    pub fn numbered_from(&mut self, first: Step) -> &[u8] {
        let first = (first.0 % HOLE_STEPS) as usize;
        let width = self.stem.width.min(HOLE_DIGITS);
        for ends in &self.fields {
            fill(&mut self.text, ends, first, width);
        }
        &self.text
    }
}

/// Writes `width` digits before each of `ends`, counting up from `step`.
fn fill(text: &mut [u8], mut ends: &[u32], mut step: usize, width: usize) {
    while !ends.is_empty() {
        // For these lines, only the last four digits change.
        let lows = &FOUR_DIGITS[step % 10_000..];
        let (run, rest) = ends.split_at(lows.len().min(ends.len()));
        // The hole's first four digits, unless it has fewer. The two stores may overlap.
        let digits = [FOUR_DIGITS[step / 10_000], lows[0]];
        let head = digits.as_flattened()[HOLE_DIGITS - width..].first_chunk::<4>().copied();
        for (&end, low) in run.iter().zip(lows) {
            let hole = &mut text[end as usize - width..end as usize];
            match head {
                Some(head) => {
                    hole[..4].copy_from_slice(&head);
                    hole[width - 4..].copy_from_slice(low);
                }
                None => hole.copy_from_slice(&low[4 - width..]),
            }
        }
        ends = rest;
        step += run.len();
    }
}
