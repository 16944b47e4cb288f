//! The four ways that moves are set out. Each layout in turn is offered the text at the cursor,
//! and the first that knows it reads some. The last knows every line.

mod json;
mod sentences;
mod table;
mod template;

use super::item::{Found, Memo};
use super::options::Options;
use super::outcome::Result;
use super::text::Cursor;
use json::Json;
use sentences::Sentences;
use table::Table;
pub use template::Templates;

pub struct Layouts<'a> {
    options: Options<'a>,
    templates: &'a Templates<'a>,
    json: Json<'a>,
    table: Table<'a>,
    sentences: Sentences<'a>,
}

impl<'a> Layouts<'a> {
    pub fn new(templates: &'a Templates<'a>, options: Options<'a>) -> Layouts<'a> {
        Layouts {
            options,
            templates,
            json: Json::new(options),
            table: Table::new(options),
            sentences: Sentences::new(options),
        }
    }

    /// Fails at JSON that cannot be read whole, since the rest of it might pass for moves.
    pub fn read(&mut self, cursor: Cursor) -> Result<Found> {
        if !self.json.is_in_a_value()
            && let Some(found) = self.sentences.prompt(cursor)
        {
            return Ok(found);
        }
        if let Some(found) = self.templates.read(cursor) {
            self.sentences.note_move();
            return Ok(found);
        }
        let is_in_a_structure = self.json.is_in_a_value() || self.table.has_header();
        // Where rods are printed after each move, half the lines are these, and no two are alike.
        if !is_in_a_structure && let Some(found) = self.sentences.another_position(cursor) {
            return Ok(found);
        }
        // A template says what the layout is, so nothing else is tried.
        if self.options.template.is_none()
            && let Some(found) = self.json.read(cursor)?.or_else(|| self.table.read(cursor))
        {
            return Ok(found);
        }
        let mut found = self.sentences.read(cursor);
        // Under a header, or where a move takes several lines, a line's neighbours decide what it is.
        if is_in_a_structure || self.templates.span_lines() {
            found.memo = Memo::ForgetAll;
        }
        Ok(found)
    }

    /// Fails if the text has ended inside a JSON object.
    pub fn finish(self) -> Result<()> {
        self.json.finish()
    }
}
