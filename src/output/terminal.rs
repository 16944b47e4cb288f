//! What standard output can show.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

/// How wide a picture may be where there is no window to measure.
const PAGE_COLUMNS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Plain,
    Colour,
}

/// Colour on a terminal, unless `NO_COLOR` or `TERM` says otherwise.
pub fn paint() -> Paint {
    // Making the stream also turns on escape codes in a Windows console.
    match AutoStream::auto(io::stdout()).current_choice() {
        ColorChoice::AlwaysAnsi if !is_dumb() => Paint::Colour,
        _ => Paint::Plain,
    }
}

/// A terminal that knows no escape codes, even where `CI` promises colour.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub fn columns() -> usize {
    if !io::stdout().is_terminal() {
        return PAGE_COLUMNS;
    }
    match crossterm::terminal::size() {
        Ok((columns, _)) if columns > 0 => columns.into(),
        _ => PAGE_COLUMNS,
    }
}
