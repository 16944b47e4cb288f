//! The puzzle for people to look at: boards, storyboards, call trees and lessons.

mod board;
pub mod lesson;
mod line;
mod palette;
mod phrases;
mod scene;
pub mod svg;
pub mod tree;

pub use board::{Airborne, Board};
pub use line::Line;
pub use phrases::{Phrases, counted};
pub use scene::{Scene, Story};
