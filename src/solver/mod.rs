//! Solving, with no I/O and no labels. Start with [`tower`]: the rest builds on it.

pub mod hand;
mod plan;
mod referee;
mod tower;

pub use plan::{Part, Plan, Span};
pub use referee::{Claim, FirstDetour, Referee, Verdict};
pub use tower::{Split, Tower};

#[cfg(test)]
mod tests;
