//! The puzzle for people to look at: boards, storyboards, call trees, tables and lessons.

mod board;
pub mod lesson;
mod line;
mod palette;
mod phrases;
mod scene;
pub mod svg;
pub mod table;
pub mod tree;

pub use board::{Airborne, Board};
pub use line::Line;
pub use phrases::{Phrases, counted, named};
pub use scene::{Caption, Scene, Story};
