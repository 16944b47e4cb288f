//! Linux only: handing text to a pipe without copying it, by `vmsplice(2)`.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, IoSlice};

use rustix::fs::{OFlags, fcntl_getfl};
use rustix::mm::{Advice, madvise};
use rustix::pipe::{IoSliceRaw, SpliceFlags, fcntl_getpipe_size, fcntl_setpipe_size, vmsplice};

/// The most that Linux lets any user ask for, unless it is set otherwise.
const PIPE_BYTES: usize = 1024 * 1024;
const HUGE_PAGE_BYTES: usize = 2 * 1024 * 1024;

/// The writing end of a pipe.
pub struct Pipe(File);

impl Pipe {
    /// The pipe that `file` writes to, if it is one, grown so that its two ends wait less.
    pub fn enlarged(file: &File) -> Option<Pipe> {
        let size = fcntl_getpipe_size(file).ok()?;
        let mode = fcntl_getfl(file).ok()?;
        if !mode.intersects(OFlags::WRONLY | OFlags::RDWR) {
            return None;
        }
        if size < PIPE_BYTES {
            // A pipe that may not grow is only slower.
            let _ = fcntl_setpipe_size(file, PIPE_BYTES);
        }
        file.try_clone().ok().map(Pipe)
    }

    /// Returns how many bytes the pipe took. It goes on pointing at them, even after
    /// we exit, so they must never be written, reused or freed: hence `'static`.
    pub fn give(&self, blocks: &[IoSlice<'static>]) -> io::Result<usize> {
        let blocks: Vec<_> = blocks.iter().map(|b| IoSliceRaw::from_slice(b)).collect();
        // SAFETY: `vmsplice` writes to the blocks only when it is given a pipe's
        // reading end, and `enlarged` saw that this end is open for writing.
        Ok(unsafe { vmsplice(&self.0, &blocks, SpliceFlags::empty()) }?)
    }
}

/// Memory for blocks, in one huge page if the system grants it. `vmsplice` looks up
/// every page that it hands over, and one huge page saves most of that work.
pub fn huge_page() -> &'static mut [u8] {
    let memory = vec![0; 2 * HUGE_PAGE_BYTES].leak();
    let address = memory.as_ptr().addr();
    let start = address.next_multiple_of(HUGE_PAGE_BYTES) - address;
    let page = &mut memory[start..][..HUGE_PAGE_BYTES];
    // SAFETY: the range is ours for good, and this advice leaves its contents as they are.
    let _ = unsafe { madvise(page.as_mut_ptr().cast(), page.len(), Advice::LinuxHugepage) };
    page
}
