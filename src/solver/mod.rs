//! Solving, with no I/O and no labels. Start with [`tower`]: the rest builds on it.

pub mod hand;
mod plan;
mod tower;

pub use plan::{Part, Plan, Span};
pub use tower::{Split, Tower};

#[cfg(test)]
mod tests;
