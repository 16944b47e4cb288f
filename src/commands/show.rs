//! `hanoi show`: draw the rods after each move.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use crate::cli::{Picture, Setup, ShowArgs, When};
use crate::notation::number::At;
use crate::notation::position;
use crate::output::{self, Output, Paint};
use crate::puzzle::MoveCount;
use crate::solver::Span;
use crate::view::{Board, Phrases, Story, svg};

pub fn run(args: ShowArgs, out: &mut Output) -> Result<()> {
    let Setup { solver, labels, .. } = args.puzzle.resolve()?;
    let phrases = Phrases::new(&labels);
    let captions = if args.no_captions { None } else { Some(&phrases) };
    let story = Story { solver: &solver, spans: spans(&args, solver.fewest())?, captions };

    match args.format {
        Picture::Position => {
            story.tell(|scene| writeln!(out, "{}", position::write(&scene.position)))?
        }
        Picture::Svg => {
            ensure!(
                story.scenes_after_the_first() < svg::MAX_SCENES,
                "an SVG holds at most {} positions, and this is the first one and {} more: \
                 choose fewer with --take {} and --skip, or with --at",
                svg::MAX_SCENES,
                story.scenes_after_the_first(),
                svg::MAX_SCENES - 1
            );
            svg::storyboard(out, &story, &labels)?;
        }
        Picture::Text => {
            let paint = match args.color {
                When::Auto => output::paint(),
                When::Always => Paint::Colour,
                When::Never => Paint::Plain,
            };
            in_text(out, &story, Board::new(&labels, solver.puzzle.disks(), paint), paint)?;
        }
    }
    Ok(())
}

/// The stretches to draw, of a solution whose `last` move has that number.
fn spans(args: &ShowArgs, last: MoveCount) -> Result<Vec<Span>> {
    if args.at.is_empty() {
        return Ok(vec![args.span.span()]);
    }
    let mut spans = Vec::new();
    for &at in &args.at {
        let skip = match at {
            At::Move(number) => number,
            At::End => last,
        };
        ensure!(
            skip <= last,
            "--at {skip} is past the last move: give a number from 0 to {last}, or end"
        );
        spans.push(Span { skip, take: 0 });
    }
    Ok(spans)
}

fn in_text(out: &mut Output, story: &Story, board: Board, paint: Paint) -> io::Result<()> {
    let columns = output::columns();
    let mut is_first = true;
    story.tell(|scene| {
        if !is_first {
            writeln!(out)?;
        }
        is_first = false;
        if let Some(caption) = scene.caption {
            writeln!(out, "{}: {}", caption.heading, caption.text)?;
        }
        let lines = board.draw_within(columns, scene.position);
        lines.iter().try_for_each(|line| line.print(out, paint))
    })
}
