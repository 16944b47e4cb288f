//! The rods and their disks, drawn in characters.

use std::ops::RangeInclusive;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{Line, palette};
use crate::notation::Labels;
use crate::output::Paint;
use crate::puzzle::{Disk, DiskCount, Position, Rod};

/// Even one disk in a wide window is drawn no larger than this.
const MAX_STRETCH: usize = 20;
/// A disk that gains more columns than this for each of its rows looks like a plank.
const MAX_STRETCH_A_ROW: usize = 4;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    labels: &'a Labels,
    count: DiskCount,
    paint: Paint,
    /// The columns that a disk gains on each side with each size.
    stretch: usize,
    /// The rows that a disk takes.
    thickness: usize,
    /// Whether there is room above the rods for a disk to pass.
    headroom: bool,
    /// The rows of a rod that show above a whole tower.
    tip: usize,
}

/// A disk that is off its rod: the column of its middle, and its height in rows.
#[derive(Clone, Copy)]
pub struct Airborne {
    pub disk: Disk,
    pub column: usize,
    pub height: usize,
}

/// Rows of characters, the lowest first.
type Grid = Vec<Vec<(Style, char)>>;

impl<'a> Board<'a> {
    pub fn new(labels: &'a Labels, count: DiskCount, paint: Paint) -> Board<'a> {
        Board { labels, count, paint, stretch: 1, thickness: 1, headroom: false, tip: 0 }
    }

    /// The largest board with headroom that fits this space. The rods' tips give way last.
    pub fn fitted(self, columns: usize, rows: usize) -> Option<Board<'a>> {
        let with_tips = Board { tip: 1, ..self }.largest_within(columns, rows);
        with_tips.or_else(|| self.largest_within(columns, rows))
    }

    fn largest_within(self, columns: usize, rows: usize) -> Option<Board<'a>> {
        let widest = columns / (2 * self.rods().count() * self.count.get().max(1));
        for stretch in (1..=widest.clamp(1, MAX_STRETCH)).rev() {
            for thickness in thicknesses(stretch).rev() {
                let board = Board { stretch, thickness, headroom: true, ..self };
                if board.width() <= columns && board.height() < rows {
                    return Some(board);
                }
            }
        }
        None
    }

    pub fn rods(&self) -> impl Iterator<Item = Rod> {
        self.labels.rods().iter()
    }

    pub fn width(&self) -> usize {
        self.rods().count() * self.rod_width()
    }

    /// The rows above the base.
    fn height(&self) -> usize {
        self.rod_height() + if self.headroom { self.thickness } else { 0 }
    }

    /// Always odd, so that a rod has a middle column.
    fn rod_width(&self) -> usize {
        let widest = (2 * self.stretch * self.count.get()).max(self.labels.widest());
        (widest | 1) + 2
    }

    pub fn rod_height(&self) -> usize {
        (self.height_of(self.count.get()) + self.tip).max(1)
    }

    pub fn height_of(&self, disks: usize) -> usize {
        disks * self.thickness
    }

    pub fn column_of(&self, rod: Rod) -> usize {
        self.rod_width() * rod.index() + self.rod_width() / 2
    }

    /// The picture, or the whole list of rods where the picture is wider than `columns`.
    pub fn draw_within(&self, columns: usize, position: Position) -> Vec<Line> {
        if self.width() <= columns {
            self.draw(position, None)
        } else {
            self.list(position, usize::MAX)
        }
    }

    pub fn draw(&self, position: Position, airborne: Option<Airborne>) -> Vec<Line> {
        let mut grid: Grid = vec![vec![(Line::PLAIN, ' '); self.width()]; self.height()];
        for rod in self.rods() {
            let column = self.column_of(rod);
            for row in &mut grid[..self.rod_height()] {
                row[column].1 = if self.paint == Paint::Colour { '┃' } else { '|' };
            }
            let is_resting = |&disk: &Disk| airborne.is_none_or(|other| other.disk != disk);
            for (below, disk) in position.stack(rod).filter(is_resting).enumerate() {
                self.stamp(&mut grid, Airborne { disk, column, height: self.height_of(below) });
            }
        }
        if let Some(airborne) = airborne {
            self.stamp(&mut grid, airborne);
        }

        grid.into_iter().rev().map(line_of).chain([self.base()]).collect()
    }

    fn stamp(&self, grid: &mut Grid, Airborne { disk, column, height }: Airborne) {
        let reach = self.stretch * disk.size();
        let inside = 2 * reach - 1;
        for (layer, row) in grid[height..].iter_mut().take(self.thickness).enumerate() {
            let number = if layer == self.thickness / 2 { disk.to_string() } else { String::new() };
            let bar = match self.paint {
                Paint::Colour => format!("█{number:█^inside$}█"),
                Paint::Plain => format!("[{number:=^inside$}]"),
            };
            for (cell, c) in row[column - reach..].iter_mut().zip(bar.chars()) {
                *cell = (if c == '█' { palette::solid(disk) } else { palette::inked(disk) }, c);
            }
        }
    }

    fn base(&self) -> Line {
        let floor = if self.paint == Paint::Colour { "━" } else { "-" };
        self.rods().fold(Line::default(), |line, rod| {
            let spare = self.rod_width() - self.labels[rod].width();
            line.and(Line::PLAIN, floor.repeat(spare / 2))
                .and(Line::BOLD, &self.labels[rod])
                .and(Line::PLAIN, floor.repeat(spare - spare / 2))
        })
    }

    /// A line for each rod, with its disks from the bottom up. One that is longer
    /// than `columns` keeps its top, where the moves happen.
    pub fn list(&self, position: Position, columns: usize) -> Vec<Line> {
        let line = |rod| {
            let label = Line::new(Line::BOLD, format!("{}:", &self.labels[rod]));
            let room = columns.saturating_sub(label.width());
            let mut disks: String = position.stack(rod).map(|disk| format!(" {disk}")).collect();
            if disks.len() > room {
                let top = &disks[disks.len() - room.saturating_sub(2)..];
                disks = format!(" …{}", top.trim_start_matches(|c| c != ' '));
            }
            label.and(Line::PLAIN, disks).clipped(columns)
        };
        self.rods().map(line).collect()
    }
}

/// The thicknesses that look right. A cell is twice as tall as it is wide, so no disk is
/// thicker than it grows on each side.
fn thicknesses(stretch: usize) -> RangeInclusive<usize> {
    let thinnest = (stretch + 1) / MAX_STRETCH_A_ROW;
    thinnest.max(1)..=stretch
}

fn line_of(row: Vec<(Style, char)>) -> Line {
    let mut line = Line::default();
    for (style, c) in row {
        line = line.and(style, c.encode_utf8(&mut [0; 4]));
    }
    line
}
