//! Care for long writes to a regular file: will it fit, and how long will it take?

use std::fs::File;
use std::io;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A write that ends sooner shows no progress bar.
const QUIET_TIME: Duration = Duration::from_secs(1);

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
    let space = rustix::fs::fstatvfs(file).ok()?;
    // File systems with no fixed size, such as ramfs, report zero for everything.
    let usable = space.f_blocks > 0 && space.f_frsize > 0;
    // Root may also use the blocks that are held back from others.
    let blocks = if rustix::process::geteuid().is_root() { space.f_bfree } else { space.f_bavail };
    usable.then_some(blocks as f64 * space.f_frsize as f64)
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

pub struct Progress {
    began: Instant,
    written: u64,
    total: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: f64) -> Progress {
        Progress { began: Instant::now(), written: 0, total: total as u64, bar: None }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.written += bytes as u64;
        if self.began.elapsed() < QUIET_TIME {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let layout = "{wide_bar} {bytes} of {total_bytes}, {eta} left";
            let style = ProgressStyle::with_template(layout).expect("the layout is valid");
            let bar = ProgressBar::new(self.total)
                .with_style(style)
                .with_position(self.written)
                .with_finish(ProgressFinish::AndClear);
            // The first second's bytes would otherwise count as written in no time.
            bar.reset_eta();
            bar
        });
        bar.set_position(self.written);
    }
}
