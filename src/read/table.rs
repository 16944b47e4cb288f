//! Tables: once a header has named the columns, the rows below are read by them.

use super::clause::{Clause, Place};
use super::fields;
use super::list::List;
use super::token::{Lexer, Token};
use super::vocabulary::{Field, field_called, is_rod_name};

/// Longer lines are not rows, so a huge one is never split into cells.
const MAX_ROW_BYTES: usize = 64 * 1024;

#[derive(Default)]
pub struct Table(Option<Header>);

struct Header {
    separator: char,
    disk: Option<usize>,
    from: usize,
    to: usize,
}

impl Table {
    /// Takes the line if it is a header or a row, and says whether it was.
    pub fn read(&mut self, line: Place, lexer: &Lexer, list: &mut List) -> bool {
        if line.text.len() > MAX_ROW_BYTES {
            return false;
        }
        if let Some(header) = Header::of(line.text) {
            list.forget_lines();
            self.0 = Some(header);
            return true;
        }
        let row = self.0.as_ref().and_then(|header| header.row(line.text, lexer));
        row.map(|tokens| list.read(Clause { place: line, tokens: &tokens })).is_some()
    }
}

impl Header {
    fn of(line: &str) -> Option<Header> {
        [',', ';', '\t', '|', '│', ' '].into_iter().find_map(|separator| {
            if !line.contains(separator) {
                return None;
            }
            let cells = cells(line, separator);
            if cells.iter().any(|cell| cell.trim_matches([' ', '"']).parse::<u128>().is_ok()) {
                return None;
            }
            let named: Vec<Option<Field>> = cells.iter().map(|cell| field_called(cell)).collect();
            let column = |field| {
                let first = named.iter().position(|&name| name == Some(field));
                first.filter(|&first| !named[first + 1..].contains(&Some(field)))
            };
            let (disk, from, to) = (column(Field::Disk), column(Field::From)?, column(Field::To)?);
            let is_rod =
                |column: usize| is_rod_name(&cells[column].trim_matches([' ', '"']).to_lowercase());
            let is_prose = separator == ' ' && (named.contains(&None) || line.contains('>'));
            // With no disk beside them, "source, target" may as well be a move.
            let is_move = is_rod(from) && is_rod(to) && disk.is_none() && cells.len() == 2;
            (!is_prose && !is_move).then_some(Header { separator, disk, from, to })
        })
    }

    fn row(&self, line: &str, lexer: &Lexer) -> Option<Vec<Token>> {
        let cells = cells(line, self.separator);
        // A sentence below the table is no row, though a row may lack its last cell.
        if cells.len() < self.from.max(self.to).max(2) {
            return None;
        }
        let cell = |column: usize| fields::cell(cells.get(column).unwrap_or(&""), lexer);
        let (disk, from, to) = (self.disk.map(cell), cell(self.from), cell(self.to));
        let has_disk = disk.as_ref().is_some_and(|disk| disk[0].number().is_some());
        let is_numbered = has_disk && !line.contains(char::is_alphabetic);
        let names_a_rod = [&from, &to].iter().any(|rod| fields::is_value(rod));
        let names_two_things =
            has_disk && [&from, &to].iter().all(|rod| rod[0] != Token::word("?"));
        (names_a_rod || is_numbered || names_two_things).then(|| fields::clause(disk, from, to))
    }
}

fn cells(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let is_edge = |c: char| {
        // Tab-separated text leaves the quotes inside a cell as they are.
        is_quoted ^= c == '"' && separator != '\t';
        c == separator && !is_quoted
    };
    line.split(is_edge).filter(|cell| separator != ' ' || !cell.is_empty()).collect()
}
