//! The puzzle for people to look at: boards, storyboards, call trees, tables, lessons and worksheets.

mod board;
pub mod dot;
mod formula;
pub mod lesson;
mod line;
mod palette;
mod phrases;
mod scene;
pub mod sheets;
pub mod svg;
pub mod table;
pub mod tree;

pub use board::{Airborne, Board};
pub use line::Line;
pub use phrases::{Phrases, counted, named, the_fewest, the_fewest_possible};
pub use scene::{Caption, Scene, Story};
