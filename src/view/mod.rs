//! The puzzle for people to look at: boards, storyboards, call trees and lessons.

mod board;
pub mod lesson;
mod line;
mod palette;
mod scene;
pub mod svg;
pub mod tree;
mod words;

pub use board::{Airborne, Board};
pub use line::Line;
pub use scene::{Scene, Story};
pub use words::{Words, counted};
