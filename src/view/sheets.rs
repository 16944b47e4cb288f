//! Worksheets as one HTML document: a page for each puzzle, and then the key.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Phrases, counted, svg};
use crate::notation::quote::{ascii, isolated_html, xml};
use crate::notation::{Labels, command, position};
use crate::puzzle::{MoveCount, Position, Puzzle, Rod, Rule};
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
/// A page is 510 points wide, and a letter of a command 0.6 of its size.
const COLUMNS_AT_ONE_POINT: usize = 830;
const USUAL_POINTS: usize = 9;
/// Smaller type couldn't be read.
const MIN_POINTS: usize = 4;

pub struct Sheet {
    pub start: Position,
    pub solution: Plan,
}

/// The sheets share the goal and the rule of `puzzle`. `remake` is the command that prints them.
pub fn document(
    out: &mut impl Write,
    puzzle: &Puzzle,
    sheets: &[Sheet],
    labels: &Labels,
    remake: &str,
) -> io::Result<()> {
    // Every sheet has the same lines, and more than any needs, so their number tells nothing.
    let longest = sheets.iter().map(|sheet| sheet.solution.moves()).max().unwrap_or(0);
    let grid = grid_for(longest as usize);
    let column = MOVE_CHARS + 2 * labels.widest();
    let check_all = command::check_all(puzzle, sheets.iter().map(|sheet| sheet.start), labels);

    writeln!(out, r#"<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"/>"#)?;
    writeln!(out, "<title>Tower of Hanoi worksheets</title>")?;
    writeln!(out, "<style>\n{}", include_str!("sheets.css"))?;
    writeln!(out, ".lines {{ grid-template-rows: repeat({}, 1fr); }}", grid.rows)?;
    writeln!(out, ".answer li {{ width: {column}ch; }}")?;
    writeln!(out, "code {{ font-size: {}pt; }}", points_for(&check_all))?;
    writeln!(out, "</style></head><body>")?;
    for (number, sheet) in (1..).zip(sheets) {
        page(out, number, &Puzzle { start: sheet.start, ..*puzzle }, grid, labels)?;
    }
    writeln!(out, r#"<section class="key"><h1>Key</h1>"#)?;
    writeln!(
        out,
        "<p>Each is a shortest solution. Another of the same length is just as right. \
         To mark an answer, save it as text and add its file to the puzzle's command.</p>"
    )?;
    writeln!(
        out,
        "<p>To mark them all, save the answers as 1.txt, 2.txt and so on, and paste this in their \
         folder. It prints one CSV; to save that, add &gt;&#160;marks.csv after the last bracket.</p>"
    )?;
    writeln!(out, "<p><code>{}</code></p>", xml(&check_all))?;
    writeln!(out, "<p>This document is made by <code>{}</code></p>", xml(remake))?;
    for (number, sheet) in (1..).zip(sheets) {
        answer(out, number, sheet, &Puzzle { start: sheet.start, ..*puzzle }, labels)?;
    }
    writeln!(out, "</section></body></html>")
}

/// The size of type at which each line of the commands fits the page. Long labels make a word
/// that can't be broken.
fn points_for(commands: &str) -> usize {
    let columns = commands.lines().map(str::width).max().unwrap_or(1);
    (COLUMNS_AT_ONE_POINT / columns).clamp(MIN_POINTS, USUAL_POINTS)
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
    labels: &Labels,
) -> io::Result<()> {
    writeln!(out, r#"<section class="sheet"><header><h1>Tower of Hanoi: puzzle {number}</h1>"#)?;
    writeln!(out, r#"<p class="name">Name:</p></header>"#)?;
    writeln!(out, "<p>{}</p>", task(puzzle.rule, labels))?;

    let is_wide = svg::picture_width(puzzle.disks(), labels) > MAX_PIXELS_SIDE_BY_SIDE;
    writeln!(out, r#"<div class="pictures{}">"#, if is_wide { " wide" } else { "" })?;
    for (title, position) in [("Start", puzzle.start), ("Goal", puzzle.goal)] {
        writeln!(out, "<figure><figcaption>{title}</figcaption>")?;
        svg::picture(out, title, position, labels)?;
        writeln!(out, "</figure>")?;
    }
    writeln!(out, "</div>")?;

    let [from, to] = example(puzzle).map(|rod| isolated_html(&labels[rod]));
    writeln!(out, "<p>Write one move on each line. You will not need all the lines.</p>")?;
    // Alone on a line it would look like an answer, so it comes early in a paragraph of its own.
    writeln!(
        out,
        "<p>Example: <kbd>{from} -&gt; {to}</kbd> would be a move from {from} to {to}.</p>"
    )?;
    let lines = "<li></li>".repeat(grid.columns * grid.rows);
    writeln!(out, r#"<ol class="lines">{lines}</ol></section>"#)
}

/// A move that the rule allows, but that can't be made at the start, and so gives nothing away.
fn example(puzzle: &Puzzle) -> [Rod; 2] {
    let Puzzle { start, rule, .. } = *puzzle;
    let is_safe = |&(from, to): &(Rod, Rod)| {
        rule.allows(from, to) && start.legal_move(rule, from, to).is_err()
    };
    let (from, to) = puzzle.rods().pairs().find(is_safe).expect("no disk can go onto disk 1");
    [from, to]
}

/// As HTML.
fn task(rule: Rule, labels: &Labels) -> String {
    let task = "Get from the start to the goal in as few moves as you can. \
                Each move takes the top disk of one rod to another rod, and never onto a smaller disk.";
    let allowed = match rule {
        Rule::Any => return task.into(),
        Rule::Adjacent => "A disk may go only to a rod next to its own",
        Rule::Cyclic => "A disk may go only to the next rod round the circle",
    };
    let in_short = Phrases::new(&labels.map(isolated_html)).rule(rule).unwrap_or_default();
    format!("{task} {allowed} ({}).", ascii(&in_short))
}

fn answer(
    out: &mut impl Write,
    number: usize,
    sheet: &Sheet,
    puzzle: &Puzzle,
    labels: &Labels,
) -> io::Result<()> {
    let moves = counted(sheet.solution.moves(), "move");
    let start = position::write(&sheet.start);
    writeln!(out, r#"<div class="answer"><h2>Puzzle {number}: {moves}, from {start}</h2>"#)?;
    writeln!(out, "<p><code>{}</code></p><ol>", xml(&command::check(puzzle, labels)))?;
    sheet.solution.solve(|_, made| {
        let [from, to] = [made.from, made.to].map(|rod| isolated_html(&labels[rod]));
        writeln!(out, "<li>disk {}: {from} &#8594; {to}</li>", made.disk)
    })?;
    writeln!(out, "</ol></div>")
}
