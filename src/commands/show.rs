//! `hanoi show`: draw the rods after each move.

use std::io::Write;

use anyhow::{Result, ensure};

use crate::cli::{Picture, Setup, ShowArgs, When};
use crate::notation::position;
use crate::output::{self, Output, Paint};
use crate::solver::Span;
use crate::view::{Board, Phrases, Story, svg};

pub fn run(args: ShowArgs, out: &mut Output) -> Result<()> {
    let Setup { puzzle, labels } = args.puzzle.resolve()?;
    let span = args.at.map_or(args.span.span(), |skip| Span { skip, take: 0 });
    let (story, phrases, count) =
        (Story::new(puzzle, span), Phrases::new(&labels), puzzle.start.count());
    if let Some(at) = args.at {
        let last = story.moves();
        ensure!(at <= last, "--at {at} is past the last move: give a number from 0 to {last}");
    }

    match args.format {
        Picture::Position => {
            story.tell(|scene| writeln!(out, "{}", position::write(scene.position)))?
        }
        Picture::Svg => {
            ensure!(
                story.moves_shown() < svg::MAX_SCENES,
                "an SVG holds at most {} positions, and this is the first one and {} more: \
                 choose fewer with --take {} and --skip, or one with --at",
                svg::MAX_SCENES,
                story.moves_shown(),
                svg::MAX_SCENES - 1
            );
            svg::storyboard(out, &story, count, &phrases)?;
        }
        Picture::Text => {
            let paint = match args.color {
                When::Auto => output::paint(),
                When::Always => Paint::Colour,
                When::Never => Paint::Plain,
            };
            let (board, columns) = (Board::new(&labels, count, paint), output::columns());
            let mut gap = "";
            story.tell(|scene| {
                writeln!(out, "{gap}{}", story.caption(scene, &phrases).join(": "))?;
                gap = "\n";
                let lines = board.draw_within(columns, scene.position);
                lines.iter().try_for_each(|line| line.print(out, paint))
            })?;
        }
    }
    Ok(())
}
