//! `hanoi show`: draw the rods after each move.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};

use crate::cli::{Picture, Setup, ShowArgs, When};
use crate::notation::number::At;
use crate::notation::position;
use crate::output::{self, Output, Paint};
use crate::solver::Span;
use crate::view::{Board, Phrases, Story, svg};

pub fn run(args: ShowArgs, out: &mut Output) -> Result<()> {
    let Setup { solver, labels } = args.puzzle.resolve()?;
    let (phrases, last) = (Phrases::new(&labels), solver.fewest());
    let single = |&at: &At| match at {
        At::End => Ok(Span { skip: last, take: 0 }),
        At::Move(skip) if skip <= last => Ok(Span { skip, take: 0 }),
        At::Move(at) => {
            bail!("--at {at} is past the last move: give a number from 0 to {last}, or end")
        }
    };
    let spans = match args.at[..] {
        [] => vec![args.span.span()],
        _ => args.at.iter().map(single).collect::<Result<_>>()?,
    };
    let story = Story { solver: &solver, spans, captions: (!args.no_captions).then_some(&phrases) };

    match args.format {
        Picture::Position => {
            story.tell(|scene| writeln!(out, "{}", position::write(&scene.position)))?
        }
        Picture::Svg => {
            ensure!(
                story.scenes() <= svg::MAX_SCENES,
                "an SVG holds at most {} positions, and this is the first one and {} more: \
                 choose fewer with --take {} and --skip, or with --at",
                svg::MAX_SCENES,
                story.scenes() - 1,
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

fn in_text(out: &mut Output, story: &Story, board: Board, paint: Paint) -> io::Result<()> {
    let (columns, mut gap) = (output::columns(), "");
    story.tell(|scene| {
        write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
        if let Some(caption) = scene.caption {
            writeln!(out, "{}: {}", caption.heading, caption.text)?;
        }
        let lines = board.draw_within(columns, scene.position);
        lines.iter().try_for_each(|line| line.print(out, paint))
    })
}
