//! Rows under a header: CSV with any usual delimiter, a Markdown table, or lined-up columns.

use csv::ReaderBuilder;

use crate::read::fields::{Columns, Field, bare, number};
use crate::read::inference::{Names, link, tokens};
use crate::read::item::{Form, Found, Gap, Item};
use crate::read::names::is_name;
use crate::read::options::Options;
use crate::read::text::{Cursor, first_line, leaves_a_bracket_open};
use crate::read::vocabulary::ROLES;

/// A space is the last to be tried, as it may stand beside any of the others.
const DELIMITERS: [char; 5] = [',', ';', '\t', '|', ' '];
/// A longer line is a paragraph, not a header.
const MAX_HEADER_BYTES: usize = 1000;
/// The first row comes within so many lines of its header, after any rules.
const LINES_TO_FIRST_ROW: usize = 3;

#[derive(Clone, Copy)]
struct Header {
    delimiter: char,
    cells: usize,
    columns: Columns,
}

pub struct Table<'a> {
    options: Options<'a>,
    header: Option<Header>,
    /// Whether the last line was the table's. Only the line after such a one can be a broken row.
    is_open: bool,
}

impl<'a> Table<'a> {
    pub fn new(options: Options<'a>) -> Table<'a> {
        Table { options, header: None, is_open: false }
    }

    pub fn read(&mut self, cursor: Cursor) -> Option<Found> {
        let found = if let Some(header) = self.header_at(cursor) {
            self.header = Some(header);
            Some(Found::one(Item::Gap(Gap::Frame), cursor.line.len()))
        } else if self.is_open && is_rule(cursor.line) {
            Some(Found::one(Item::Gap(Gap::Rods), cursor.line.len()))
        } else {
            self.row(cursor)
        };
        self.is_open = found.is_some();
        found
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    fn header_at(&self, cursor: Cursor) -> Option<Header> {
        if !may_be_header(cursor.line) {
            return None;
        }
        let mut delimiters = DELIMITERS.into_iter().filter(|&mark| cursor.line.contains(mark));
        delimiters.find_map(|delimiter| self.header_split_by(delimiter, cursor))
    }

    /// `Step;Disk;From;To`. `source,target` may be a move, so it needs a row below it.
    fn header_split_by(&self, delimiter: char, cursor: Cursor) -> Option<Header> {
        let is_to = |name: &str| Field::called(name.trim().trim_matches('"')) == Some(Field::To);
        if !cursor.line.split(delimiter).any(is_to) {
            return None;
        }
        let (names, length) = self.cells(cursor.line, delimiter);
        let columns = Columns::named(&names);
        if !columns.are_enough() || self.is_a_sentence(&names, columns, delimiter) {
            return None;
        }
        let mut below = cursor.rest[length..].lines().take(LINES_TO_FIRST_ROW);
        let (row, _) = self.cells(below.find(|line| !is_rule(line)).unwrap_or(""), delimiter);
        // The commas of `[1, 0, 2]` and `hanoi(3, a, c, b)` part no cells.
        if row.first().is_some_and(|cell| leaves_a_bracket_open(cell)) {
            return None;
        }
        let to = columns.to?;
        let needs_a_row = self.is_name(without_marks(&names[to])) || delimiter == ' ';
        let has_a_row = row.len() == names.len()
            && row.iter().all(|cell| Field::called(cell).is_none())
            && [columns.from, columns.to].into_iter().flatten().all(|at| self.is_name(&row[at]))
            && columns
                .from
                .is_none_or(|from| number(&row[from]).is_some() == number(&row[to]).is_some())
            && !row.iter().zip(&names).any(|(cell, name)| cell == name && !cell.is_empty());
        if needs_a_row && !has_a_row {
            return None;
        }
        Some(Header { delimiter, cells: names.len(), columns })
    }

    /// In `disk 3 goes from C to A`, `from` and `to` head no columns, even if tabs part them.
    fn is_a_sentence(&self, cells: &[String], columns: Columns, delimiter: char) -> bool {
        // An `n` may head the column of steps.
        let is_rod = |cell: &String| {
            self.is_name(without_marks(cell)) && Field::called(cell).is_none() && cell != "n"
        };
        if delimiter == ' ' {
            let line = cells.join(" ");
            return cells.iter().any(is_rod)
                || link(&tokens(&line, self.options.labels), Names::Known).is_some();
        }
        // A real table may end in a column for each rod, so only what follows a field counts.
        let field = columns.from.or(columns.disk);
        field.and_then(|at| cells.get(at + 1)).is_some_and(is_rod)
    }

    fn row(&self, cursor: Cursor) -> Option<Found> {
        let header = self.header?;
        let (cells, length) = self.cells(cursor.rest, header.delimiter);
        let filled: Vec<_> =
            cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        if filled.is_empty() {
            return None;
        }
        let item = header.columns.item(&cells, Form::Table);
        let has_known_rods =
            item.parsed().is_some_and(|made| made.names().all(|name| self.is_name(name)));
        // Any sentence may have as many words as a header has.
        let has_every_cell = cells.len() == header.cells && header.delimiter != ' ';
        if has_known_rods && (self.is_open || has_every_cell) {
            return Some(Found::one(item, length));
        }
        if self.is_total(&filled) {
            let is_in_the_table = self.is_open && cells.len() > 1;
            return is_in_the_table.then(|| Found::one(Item::Gap(Gap::Rods), length));
        }
        // What is left is a bad row if it has the look of a row, or its place.
        let is_row =
            filled.iter().all(|cell| self.is_value(cell)) || (self.is_open && has_every_cell);
        is_row.then(|| Found::one(item, length))
    }

    /// `Total,7,,` or a lone title or count is no row.
    fn is_total(&self, filled: &[&str]) -> bool {
        match filled {
            [only] => !self.is_value(only) || only.parse() == Ok(self.options.solver.fewest()),
            _ => filled[0].to_lowercase().starts_with("total"),
        }
    }

    fn is_name(&self, cell: &str) -> bool {
        is_name(cell, self.options.labels)
    }

    fn is_value(&self, cell: &str) -> bool {
        self.is_name(cell) || number(cell).is_some()
    }

    /// The cells of the row that `text` starts with, and its length.
    fn cells(&self, text: &str, delimiter: char) -> (Vec<String>, usize) {
        let line = first_line(text);
        if line.contains('"')
            && delimiter != ' '
            && let Some(row) = self.quoted_cells(text, delimiter)
        {
            return row;
        }
        let mut cells: Vec<_> =
            line.split(delimiter).map(|cell| bare(cell, self.options.labels)).collect();
        if delimiter == ' ' {
            cells.retain(|cell| !cell.is_empty());
        }
        (cells, line.len())
    }

    /// A quoted cell may span lines, but a quote that is never closed must not swallow them all.
    fn quoted_cells(&self, text: &str, delimiter: char) -> Option<(Vec<String>, usize)> {
        let mut rows = ReaderBuilder::new().delimiter(delimiter as u8).from_reader(text.as_bytes());
        let row = rows.headers().ok()?.iter().map(|cell| bare(cell, self.options.labels)).collect();
        let length = rows.position().byte() as usize;
        if length > first_line(text).len() && text[..length].matches('"').count() % 2 == 1 {
            return None;
        }
        Some((row, length))
    }
}

/// Most lines can be seen to be no header without splitting them: they have no word for `to`.
fn may_be_header(line: &str) -> bool {
    let line = line.to_lowercase();
    line.len() < MAX_HEADER_BYTES && ["to"].iter().chain(ROLES.last).any(|to| line.contains(to))
}

fn without_marks(cell: &str) -> &str {
    cell.trim_matches(|c: char| !c.is_alphanumeric())
}

/// `|---|:-:|`, or a row of empty cells.
fn is_rule(line: &str) -> bool {
    !line.trim().is_empty() && line.chars().all(|c| "|-+:=,; \t\n".contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{cursor, three};

    fn is_header(text: &str) -> bool {
        Table::new(three()).header_at(cursor(text)).is_some()
    }

    #[test]
    fn a_header_that_could_be_a_move_needs_a_row_below_it() {
        assert!(is_header("Step;Disk;From;To\n"));
        assert!(is_header("source,target\nA,C\n"));
        assert!(!is_header("source,target\nsource,spare\n"));
        assert!(!is_header("source target\nDisks: 2\n"));
        assert!(!is_header("von source nach target\nvon spare nach spare\n"));
    }

    #[test]
    fn a_sentence_or_a_line_above_code_is_no_header() {
        assert!(!is_header("disk 3 goes from C to A\n1 2 3 4 5 6 7\n"));
        assert!(!is_header("Ring\t1\tfrom\t1\tto\t3\n"));
        assert!(!is_header("disk, from, to\n[1, 0, 2]\n"));
    }

    #[test]
    fn a_move_between_roles_is_no_header_whatever_stands_below_it() {
        for text in [
            "Disk 2: src -> dst\ncalled with n = 1\n",
            "Disk from src to dst\nNow 1 of 3 left\n",
            "Schijf #2: src naar dst\nAufruf mit 1 von 3\n",
            "src dst\nn 1\n",
            "* target, source\ndone\n",
        ] {
            assert!(!is_header(text), "{text}");
        }
    }

    #[test]
    fn a_first_cell_may_hold_brackets_that_it_closes() {
        for row in ["f(1),A,B", "[1],A,B", r#""hanoi(1,A,B,C)",A,B"#] {
            assert!(is_header(&format!("call,to,from\n{row}\n")), "{row}");
        }
    }

    #[test]
    fn a_total_a_title_and_a_rule_are_no_rows() {
        let table = Table::new(three());
        assert!(
            table.is_total(&["Total", "7"]) && table.is_total(&["Notes"]) && table.is_total(&["7"])
        );
        assert!(!table.is_total(&["8"]));
        assert!(is_rule("|---|:-:|\n") && is_rule(";;;\n") && !is_rule("\n"));
    }

    #[test]
    fn a_cell_spans_lines_only_if_its_quote_is_closed() {
        let table = Table::new(three());
        assert_eq!(table.cells("\"a\nb\",C\nA,B\n", ',').0, ["a\nb", "C"]);
        assert_eq!(table.cells("\"a,C\nA,B\n", ',').0, ["\"a", "C"]);
    }
}
