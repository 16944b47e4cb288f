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

pub use plan::{Plan, Span};
pub use referee::{FirstDetour, Referee, Verdict};
pub use shortest::Solver;
pub use split::Recursion;
pub use tower::{Part, Tower};

#[cfg(test)]
mod tests;
