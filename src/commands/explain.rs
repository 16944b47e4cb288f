//! `hanoi explain`: solve by the hand rules.

use anyhow::Result;

use crate::cli::{ExplainArgs, Setup};
use crate::output::Output;
use crate::view::{Phrases, lesson};

pub fn run(args: ExplainArgs, out: &mut Output) -> Result<()> {
    let Setup { puzzle, labels } = args.puzzle.resolve()?;
    Ok(lesson::explain(out, puzzle, args.span.span(), &Phrases::new(&labels))?)
}
