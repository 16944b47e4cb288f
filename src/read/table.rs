//! Tables: once a header has named the columns, the rows below are read by them.

use super::clause::{Clause, Place};
use super::fields;
use super::lexer::Lexer;
use super::list::List;
use super::token::Token;
use super::vocabulary::{Family, Field, field_called};

/// Longer lines are not rows, so a huge one is never split into cells.
const MAX_ROW_BYTES: usize = 64 * 1024;

#[derive(Default)]
pub struct Table(Option<Header>);

struct Header {
    separator: char,
    disk: Option<usize>,
    from: usize,
    to: usize,
    /// "source, target" may be a move. It is a header if the next row has other names.
    is_unproven: bool,
}

impl Table {
    /// Takes the line if it is a header or a row, and says whether it was.
    pub fn read(&mut self, line: Place, lexer: &Lexer, list: &mut List) -> bool {
        if line.text.len() > MAX_ROW_BYTES {
            return false;
        }
        if let Some(header) = Header::of(line.text) {
            list.forget_lines();
            return !self.0.insert(header).is_unproven;
        }
        let Some(header) = &mut self.0 else { return false };
        let Some(tokens) = header.row(line.text, lexer) else { return false };
        let is_misfit =
            |token: &Token| token.rod_in(Family::Roles).is_some() || *token == fields::unknown();
        let is_no_row = || line.text.contains('[') || tokens.iter().any(is_misfit);
        if std::mem::take(&mut header.is_unproven) && is_no_row() {
            self.0 = None;
            return false;
        }
        list.read(Clause { place: line, tokens: &tokens });
        true
    }
}

impl Header {
    fn of(line: &str) -> Option<Header> {
        let separators = [',', ';', '\t', '|', '│', ' '].into_iter();
        separators.filter(|&separator| line.contains(separator)).find_map(|separator| {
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
            let is_unproven = disk.is_none() && !cells[from].to_lowercase().contains("from");
            let is_prose =
                separator == ' ' && (is_unproven || named.contains(&None) || line.contains('>'));
            (!is_prose).then_some(Header { separator, disk, from, to, is_unproven })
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
        let has_disk = disk.and_then(Token::number).is_some();
        // "Total,7,," is no row either, but "8,1,," is one that lacks its rods.
        let is_total =
            from == fields::unknown() && from == to && line.contains(char::is_alphabetic);
        let is_row = from.is_value() || to.is_value() || (has_disk && !is_total);
        is_row.then(|| fields::clause(disk, from, to))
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
