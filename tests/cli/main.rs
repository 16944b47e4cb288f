//! The binary, tested as people use it. Each module is one feature.

mod answers;
mod any_rod;
mod arguments;
mod bugs;
mod check;
mod explain;
mod laws;
#[cfg(target_os = "linux")]
mod marking;
mod model;
mod moves;
mod own_output;
#[cfg(unix)]
mod pasting;
mod pictures;
mod positions;
mod ranges;
mod reading;
#[cfg(unix)]
mod readme;
mod reports;
mod runs;
#[cfg(target_os = "linux")]
mod screen;
mod shell;
mod show;
mod student;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod trace;
mod variants;
mod worksheets;
#[cfg(target_os = "linux")]
mod writing;
