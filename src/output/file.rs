//! Care for long writes to a regular file: will it fit, and how long will it take?

use std::fs::File;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

/// A write that ends sooner shows no progress.
const QUIET_TIME: Duration = Duration::from_secs(1);
const REDRAW_TIME: Duration = Duration::from_millis(200);
/// Wide enough to write over the longest line of progress.
const LINE_COLUMNS: usize = 50;

pub fn ensure_room(file: &File, bytes: f64) -> Result<()> {
    match free_space(file) {
        Some(free) if free < bytes => bail!(
            "the output needs {}, but its file system has {} free, so nothing was written. \
             Print a part of it with --skip and --take. To write it anyway, as to a file system \
             that compresses, put | cat before the >",
            in_units(bytes),
            in_units(free)
        ),
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn free_space(file: &File) -> Option<f64> {
    let (space, block_bytes) = file_system_of(file)?;
    // File systems with no fixed size, such as ramfs, report zero for everything.
    let usable = space.f_blocks > 0 && block_bytes > 0;
    // Root may also use the blocks that are held back from others.
    let blocks = if rustix::process::geteuid().is_root() { space.f_bfree } else { space.f_bavail };
    usable.then_some(blocks as f64 * block_bytes as f64)
}

/// Its counts of blocks, and the size of one.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn file_system_of(file: &File) -> Option<(rustix::fs::StatVfs, u64)> {
    let space = rustix::fs::fstatvfs(file).ok()?;
    let block_bytes = space.f_frsize;
    Some((space, block_bytes))
}

/// On macOS `statvfs` counts blocks in 32 bits, which wrap on a large share. `statfs` has 64.
#[cfg(target_vendor = "apple")]
fn file_system_of(file: &File) -> Option<(rustix::fs::StatFs, u64)> {
    let space = rustix::fs::fstatfs(file).ok()?;
    Some((space, space.f_bsize.into()))
}

#[cfg(not(unix))]
fn free_space(_: &File) -> Option<f64> {
    None
}

fn in_units(bytes: f64) -> String {
    let mut size = bytes;
    for unit in ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"] {
        if size < 1024.0 {
            return format!("{size:.1} {unit}");
        }
        size /= 1024.0;
    }
    format!("{bytes:.1e} bytes")
}

/// Passing `ulimit -f` kills a process without a word, unless it catches the
/// signal. Then the write fails like any other.
pub fn survive_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    Ok(())
}

/// One line on standard error, written over as the work goes on and wiped at its end.
pub struct Progress {
    began: Instant,
    next_draw: Duration,
    written: f64,
    total: f64,
}

impl Progress {
    pub fn new(total: f64) -> Progress {
        Progress { began: Instant::now(), next_draw: QUIET_TIME, written: 0.0, total }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.written += bytes as f64;
        let time = self.began.elapsed();
        if time >= self.next_draw {
            self.next_draw = time + REDRAW_TIME;
            let left = time.as_secs_f64() * (self.total / self.written - 1.0);
            draw(&format!(
                "{} of {}, {left:.0} s left",
                in_units(self.written),
                in_units(self.total)
            ));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.next_draw > QUIET_TIME {
            draw("");
        }
    }
}

/// The moves matter more than their progress, so a failure here is ignored.
fn draw(line: &str) {
    let _ = write!(io::stderr(), "\r{line:LINE_COLUMNS$}\r");
}
