//! Rectangles of lines, and how to set them beside and above each other.

use crate::view::Line;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub fn area(self) -> usize {
        self.columns * self.rows
    }
}

/// Some lines, and the room that they keep whatever they hold.
#[derive(Clone, Default)]
pub struct Block {
    pub lines: Vec<Line>,
    pub size: Size,
}

impl Block {
    pub fn new(lines: Vec<Line>) -> Block {
        let columns = lines.iter().map(Line::width).fold(0, usize::max);
        Block { size: Size { columns, rows: lines.len() }, lines }
    }

    pub fn blank(rows: usize) -> Block {
        Block::new(vec![Line::default(); rows])
    }

    fn row(&self, row: usize) -> Line {
        self.lines.get(row).cloned().unwrap_or_default().clipped(self.size.columns)
    }

    fn rows(&self) -> impl Iterator<Item = Line> {
        (0..self.size.rows).map(|row| self.row(row))
    }

    pub fn beside(&self, gutter: usize, right: &Block) -> Block {
        let column = self.size.columns + gutter;
        let rows = self.size.rows.max(right.size.rows);
        let lines = (0..rows).map(|row| self.row(row).and_at(column, right.row(row))).collect();
        Block { lines, size: Size { columns: column + right.size.columns, rows } }
    }

    pub fn above(&self, below: &Block) -> Block {
        let columns = self.size.columns.max(below.size.columns);
        let lines: Vec<_> = self.rows().chain(below.rows()).collect();
        Block { size: Size { columns, rows: lines.len() }, lines }
    }

    /// In the middle of a block of this size.
    pub fn centred(&self, size: Size) -> Block {
        let left = size.columns.saturating_sub(self.size.columns) / 2;
        let top = size.rows.saturating_sub(self.size.rows) / 2;
        let moved = Block::blank(top).above(&Block::blank(0).beside(left, self));
        Block { lines: (0..size.rows).map(|row| moved.row(row)).collect(), size }
    }

    /// In the middle of this many columns.
    pub fn across(&self, columns: usize) -> Block {
        self.centred(Size { columns, ..self.size })
    }
}
