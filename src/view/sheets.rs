//! Worksheets as one HTML document: a page for each puzzle, and then the key.

use std::io::{self, Write};

use super::{Phrases, counted, svg};
use crate::notation::position;
use crate::notation::quote::xml;
use crate::puzzle::{MoveCount, Position, Puzzle, Rule};
use crate::solver::Plan;

pub const MAX_SHEETS: usize = 500;
pub const MAX_MOVES: MoveCount = 256;

/// Wider pictures than this would be too small side by side.
const MAX_PIXELS_SIDE_BY_SIDE: usize = 500;
/// The last has more lines than `MAX_MOVES`.
const GRIDS: [Grid; 4] = [
    Grid { columns: 3, rows: 14 },
    Grid { columns: 5, rows: 16 },
    Grid { columns: 8, rows: 18 },
    Grid { columns: 13, rows: 22 },
];
/// How wide `256. disk 13: → ` is in the key, in characters.
const MOVE_CHARS: usize = 17;

pub struct Sheet {
    pub start: Position,
    pub solution: Plan,
}

/// The sheets share the goal and the rule of `puzzle`.
pub fn document(
    out: &mut impl Write,
    puzzle: &Puzzle,
    sheets: &[Sheet],
    phrases: &Phrases,
) -> io::Result<()> {
    // Every sheet has the same lines, and more than any needs, so their number tells nothing.
    let longest = sheets.iter().map(|sheet| sheet.solution.moves()).max().unwrap_or(0);
    let grid = grid_for(longest as usize);
    let column = MOVE_CHARS + 2 * phrases.labels().widest();

    writeln!(out, r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"/>"#)?;
    writeln!(out, "<title>Tower of Hanoi worksheets</title>")?;
    writeln!(out, "<style>\n{}", include_str!("sheets.css"))?;
    writeln!(out, ".lines {{ grid-template-rows: repeat({}, 1fr); }}", grid.rows)?;
    writeln!(out, ".answer ol {{ column-width: {column}ch; }}")?;
    writeln!(out, "</style></head><body>")?;
    for (number, sheet) in (1..).zip(sheets) {
        page(out, number, &Puzzle { start: sheet.start, ..*puzzle }, grid, phrases)?;
    }
    writeln!(out, r#"<section class="key"><h1>Key</h1>"#)?;
    writeln!(
        out,
        "<p>Each is a shortest solution. Another of the same length is just as right.</p>"
    )?;
    for (number, sheet) in (1..).zip(sheets) {
        answer(out, number, sheet, phrases)?;
    }
    writeln!(out, "</section></body></html>")
}

/// The lines to answer on.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
}

/// The fewest lines that leave room for a detour of a quarter as many moves again.
fn grid_for(moves: usize) -> Grid {
    let is_roomy = |grid: &Grid| grid.columns * grid.rows > moves + moves / 4;
    GRIDS.into_iter().find(is_roomy).unwrap_or(GRIDS[GRIDS.len() - 1])
}

fn page(
    out: &mut impl Write,
    number: usize,
    puzzle: &Puzzle,
    grid: Grid,
    phrases: &Phrases,
) -> io::Result<()> {
    writeln!(out, r#"<section class="sheet"><header><h1>Tower of Hanoi: puzzle {number}</h1>"#)?;
    writeln!(out, r#"<p class="name">Name:</p></header>"#)?;
    writeln!(out, "<p>{}</p>", xml(&task(puzzle.rule, phrases)))?;

    let is_wide = svg::picture_width(puzzle.disks(), phrases.labels()) > MAX_PIXELS_SIDE_BY_SIDE;
    writeln!(out, r#"<div class="pictures{}">"#, if is_wide { " wide" } else { "" })?;
    for (title, position) in [("Start", puzzle.start), ("Goal", puzzle.goal)] {
        writeln!(out, "<figure><figcaption>{title}</figcaption>")?;
        svg::picture(out, title, position, phrases.labels())?;
        writeln!(out, "</figure>")?;
    }
    writeln!(out, "</div>")?;

    writeln!(
        out,
        "<p>Write each move's two rods on a line, from and to. You will not need all the lines.</p>"
    )?;
    let lines = "<li></li>".repeat(grid.columns * grid.rows);
    writeln!(out, r#"<ol class="lines">{lines}</ol></section>"#)
}

fn task(rule: Rule, phrases: &Phrases) -> String {
    let task = "Get from the start to the goal in as few moves as you can. \
                Each move takes the top disk of one rod to another rod, and never onto a smaller disk.";
    let allowed = match rule {
        Rule::Any => return task.into(),
        Rule::Adjacent => "A disk may go only to a rod next to its own",
        Rule::Cyclic => "A disk may go only to the next rod round the circle",
    };
    format!("{task} {allowed} ({}).", phrases.rule(rule).unwrap_or_default())
}

fn answer(out: &mut impl Write, number: usize, sheet: &Sheet, phrases: &Phrases) -> io::Result<()> {
    let moves = counted(sheet.solution.moves(), "move");
    let start = position::write(&sheet.start);
    writeln!(out, r#"<div class="answer"><h2>Puzzle {number}: {moves}, from {start}</h2><ol>"#)?;
    sheet.solution.solve(|_, made| {
        let [from, to] = [made.from, made.to].map(|rod| xml(phrases.rod(rod)));
        writeln!(out, "<li>disk {}: {from} → {to}</li>", made.disk)
    })?;
    writeln!(out, "</ol></div>")
}
