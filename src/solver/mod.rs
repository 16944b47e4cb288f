//! Solving, with no I/O and no labels. Start with [`classic`]: the rest builds on it.
//!
//! | file | its job |
//! |---|---|
//! | `classic`, `restricted`, `frame_stewart` | how a tower splits into parts, in each puzzle |
//! | `tower`, `split` | towers and parts; the choice among those three splits |
//! | `plan` | a solution as a few parts, and any stretch of it |
//! | `formula`, `search` | a plan between any two positions: in the classic puzzle; in the others |
//! | `shortest` | the [`Solver`], which chooses among those |
//! | `hand`, `referee`, `scramble` | solving without recursion; judging moves; random positions |
//!
//! To add a puzzle with another rule:
//!
//! 1. Add it to `puzzle::Rule`, and to `Rule::ALL` so that `--rule` takes it.
//! 2. Build. Every `match` on a rule names each one, so the compiler lists what is missing:
//!    the moves that it allows, its rods, its recursion, its counts and its sentences.
//! 3. If its towers split in a new way, write that split in a file of its own and add it to
//!    [`Recursion`]. The compiler then asks for its listing on the screen.
//! 4. Add it to `KINDS` in `testing.rs`. The tests then hold it against a search.

mod classic;
mod formula;
mod frame_stewart;
pub mod hand;
mod plan;
mod referee;
mod restricted;
pub mod scramble;
mod search;
mod shortest;
mod split;
mod tower;

pub use frame_stewart::parked;
pub use plan::{Plan, Span};
pub use referee::{FirstDetour, Referee, Verdict};
pub use search::limit as search_limit;
pub use shortest::{Aim, Solver};
pub use split::Recursion;
pub use tower::{Part, Tower};

#[cfg(test)]
mod tests;
