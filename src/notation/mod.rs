//! The puzzle as text: labels, numbers, positions and the wording of a move.

pub mod command;
mod labels;
pub mod number;
pub mod position;
pub mod quote;
mod template;
mod wording;

pub use labels::Labels;
pub use template::{Piece, Template};
pub use wording::{Format, Wording};
