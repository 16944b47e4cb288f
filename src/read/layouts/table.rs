//! Rows under a header: CSV with any usual delimiter, a Markdown table, or lined-up columns.

use csv::ReaderBuilder;

use super::fields::{Columns, bare, number};
use super::layout::{Found, Layout, found};
use crate::read::text::{Cursor, first_line};
use crate::read::types::{Form, Item, Options};
use crate::read::vocabulary::{ROLES, field_called, is_rod_name};

pub struct Table<'a> {
    options: Options<'a>,
    /// The delimiter, the number of cells and the columns.
    header: Option<(char, usize, Columns)>,
    /// Whether the last line was the table's. Only the line after such a one can be a broken row.
    is_open: bool,
}

impl<'a> Table<'a> {
    pub fn new(options: Options<'a>) -> Table<'a> {
        Table { options, header: None, is_open: false }
    }

    fn is_name(&self, cell: &str) -> bool {
        is_rod_name(&cell.to_lowercase()) || self.options.labels.labelled(cell).is_some()
    }

    /// The cells of the row that `text` starts with, and its length. A quoted cell may span lines.
    fn cells(&self, text: &str, delimiter: char) -> (Vec<String>, usize) {
        let (line, labels) = (first_line(text), self.options.labels);
        if line.contains('"') && delimiter != ' ' {
            let mut rows =
                ReaderBuilder::new().delimiter(delimiter as u8).from_reader(text.as_bytes());
            let row = rows.headers().into_iter().flatten().map(|cell| bare(cell, labels)).collect();
            let length = rows.position().byte() as usize;
            // A quote that is never closed would swallow every row below it.
            if length <= line.len() || text[..length].matches('"').count().is_multiple_of(2) {
                return (row, length);
            }
        }
        let cells = line.split(delimiter).map(|cell| bare(cell, labels));
        (cells.filter(|cell| delimiter != ' ' || !cell.is_empty()).collect(), line.len())
    }

    /// `Step;Disk;From;To`. `source,target` may be a move, so it needs a row below it.
    fn header(&self, cursor: Cursor, delimiter: char) -> Option<(char, usize, Columns)> {
        let is_to = |name: &str| field_called(name.trim().trim_matches('"')) == Some("to");
        cursor.line.split(delimiter).any(is_to).then_some(())?;
        let (names, length) = self.cells(cursor.line, delimiter);
        // In `disk 3 goes from C to A`, `from` and `to` head no columns.
        let has_rods = delimiter == ' '
            && names
                .iter()
                .any(|name| self.is_name(name) && field_called(name).is_none() && name != "n");
        let columns =
            Some(Columns::named(&names)).filter(|columns| columns.are_enough() && !has_rods)?;
        let below = cursor.rest[length..].lines().take(3).find(|line| !is_rule(line));
        let (row, to) = (self.cells(below.unwrap_or(""), delimiter).0, columns.to?);
        // `[1, 0, 2]` and `hanoi(3, a, c, b)` are no rows.
        row.first().is_none_or(|first| !first.contains(['[', '('])).then_some(())?;
        let is_plain = !self.is_name(&names[to]) && delimiter != ' ';
        let is_row =
            row.len() == names.len() && row.iter().all(|cell| field_called(cell).is_none());
        (is_plain || is_row && self.is_name(&row[to])).then_some((delimiter, names.len(), columns))
    }

    fn row(&self, cursor: Cursor) -> Option<Found> {
        let (delimiter, width, columns) = self.header?;
        let (row, length) = self.cells(cursor.rest, delimiter);
        let filled = Vec::from_iter(row.iter().filter(|cell| !cell.is_empty()));
        let is_value = |cell: &&String| self.is_name(cell) || number(cell).is_some();
        // `Total,7,,` or a lone title or count is no row.
        let is_total = filled.first()?.to_lowercase().starts_with("total")
            || filled.len() == 1
                && (!is_value(&filled[0]) || filled[0].parse() == Ok(self.options.solver.fewest()));
        let item = columns.item(&row, Form::Table);
        let is_known =
            matches!(&item, Item::Move(parsed) if parsed.names().all(|name| self.is_name(name)));
        let (is_full, is_part) =
            (row.len() == width && delimiter != ' ', filled.iter().all(is_value));
        match is_known && (self.is_open || is_full) {
            false if is_total => found(Item::Gap, length).filter(|_| self.is_open && row.len() > 1),
            is_row => found(item, length).filter(|_| is_row || is_part || self.is_open && is_full),
        }
    }
}

impl Layout for Table<'_> {
    fn read(&mut self, cursor: Cursor) -> Option<Found> {
        // Most lines can be seen to be no header without splitting them.
        let lower = cursor.line.to_lowercase();
        let is_wordy =
            lower.len() < 1000 && ["to"].iter().chain(ROLES[2]).any(|to| lower.contains(to));
        let mut delimiters =
            ",;\t| ".chars().filter(|&mark| is_wordy && cursor.line.contains(mark));
        let header = delimiters.find_map(|delimiter| self.header(cursor, delimiter));
        self.header = header.or(self.header);
        let is_gap = header.is_some() || self.is_open && is_rule(cursor.line);
        let read = if is_gap { found(Item::Gap, cursor.line.len()) } else { self.row(cursor) };
        self.is_open = read.is_some();
        read
    }
}

/// `|---|:-:|`, or a row of empty cells.
fn is_rule(line: &str) -> bool {
    !line.trim().is_empty() && line.chars().all(|c| "|-+:=,; \t\n".contains(c))
}
