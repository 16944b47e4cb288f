//! A file or standard input, up to a size that no list needs. A program that prints
//! without end reaches it, soon for a small puzzle, and so gets a verdict.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::outcome::{Result, Unreadable};
use crate::notation::quote;
use crate::puzzle::Puzzle;

const KIB: u64 = 1024;
/// Any file may be this large.
const BASE_BYTES: u64 = 64 * KIB * KIB;

/// Hands the file, or standard input for `-`, to `read`. Its result counts only if the file ended.
pub fn within_the_limit<T>(
    path: &Path,
    puzzle: &Puzzle,
    read: impl FnOnce(&mut dyn Read) -> Result<T>,
) -> Result<T> {
    let limit = max_bytes(puzzle);
    let mut input = open(path, limit)?.take(limit.saturating_add(1));
    let result = read(&mut input);
    if input.limit() == 0 { Err(too_long(limit)) } else { result }
}

fn open(path: &Path, limit: u64) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    if path.is_dir() {
        let files = quote::files_in(&path.to_string_lossy()).unwrap_or("a wildcard".into());
        let why = format!("it is a folder; name a file in it, or check them all with {files}");
        return Err(Unreadable::whole_file(why));
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_long(limit));
    }
    Ok(Box::new(file))
}

/// A list that never comes back to a position has no more moves than the puzzle has positions.
fn max_bytes(puzzle: &Puzzle) -> u64 {
    let positions = (puzzle.rods().get() as u64).saturating_pow(puzzle.disks().get() as u32);
    positions.saturating_mul(KIB).saturating_add(BASE_BYTES)
}

fn too_long(limit: u64) -> Unreadable {
    let mib = limit / (KIB * KIB);
    Unreadable::whole_file(format!(
        "it is over {mib} MiB long, more than any list for this puzzle needs; does the program loop? If so, make it stop"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rule;
    use crate::testing::{CLASSIC, usual};

    #[test]
    fn the_limit_grows_by_a_kib_for_each_position() {
        assert_eq!(max_bytes(&usual(3, CLASSIC)), (64 << 20) + 27 * 1024);
        assert_eq!(max_bytes(&usual(5, (4, Rule::Any))), 65 << 20);
        assert_eq!(max_bytes(&usual(128, CLASSIC)), u64::MAX);
    }
}
