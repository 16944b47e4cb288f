//! What a layout does.

use crate::read::text::Cursor;
use crate::read::types::Item;

pub trait Layout {
    /// Reads some of the text at the cursor, if it is in this layout.
    fn read(&mut self, cursor: Cursor) -> Option<Found>;
}

pub struct Found {
    pub items: Vec<Item>,
    /// How many bytes were read.
    pub length: usize,
}

pub fn found(item: Item, length: usize) -> Option<Found> {
    Some(Found { items: vec![item], length })
}

/// Whether the moves after this text are part of a sentence about the list, as they are after
/// `It opens with`. After `Moves:` or `The answer is`, they are a list.
pub fn quotes_moves(before: &str) -> bool {
    let sentence = before.rsplit(['.', ':', '=']).next().unwrap_or(before).to_lowercase();
    let announces = ["answer", "solution", "the moves"].iter().any(|word| sentence.contains(word));
    sentence.contains(char::is_alphabetic) && !announces
}
