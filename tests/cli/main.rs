//! The binary, tested as people use it. Each module is one feature.

mod arguments;
mod model;
mod moves;
mod positions;
mod ranges;
mod shell;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod writing;
