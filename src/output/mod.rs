//! Standard output, buffered, with no byte lost and no error hidden.

mod file;
#[cfg(target_os = "linux")]
mod pipe;
mod stream;
mod terminal;

use std::io::{self, BufWriter, IoSlice, Write};

use anyhow::Result;

use stream::Stream;
pub use terminal::{Paint, columns, is_dumb, paint};

/// Large enough to make system calls rare, and small enough for the CPU's cache.
const BUFFER_BYTES: usize = 256 * 1024;
/// Blocks go out several to a system call, which takes at most 1,024.
const QUEUED_BLOCKS: usize = 16;

/// Must be flushed at the end: dropping it would lose the last error.
pub struct Output {
    // At most one of the two holds anything, which keeps the bytes in order.
    buffer: BufWriter<Stream>,
    queue: Vec<IoSlice<'static>>,
}

impl Output {
    pub fn stdout() -> io::Result<Output> {
        Stream::stdout().map(Output::new)
    }

    fn new(stream: Stream) -> Output {
        Output { buffer: BufWriter::with_capacity(BUFFER_BYTES, stream), queue: Vec::new() }
    }

    /// Gets ready for this many bytes, or refuses if a file has no room for them.
    pub fn prepare_for(&mut self, bytes: f64) -> Result<()> {
        self.buffer.get_mut().prepare_for(bytes)
    }

    /// Makes text a block. It is never freed, because a pipe may point at it after we exit.
    pub fn keep(&mut self, text: Vec<u8>) -> &'static [u8] {
        self.buffer.get_mut().keep(text)
    }

    /// Writes a block without copying it, where the system allows that.
    pub fn send(&mut self, block: &'static [u8]) -> io::Result<()> {
        self.buffer.flush()?;
        self.queue.push(IoSlice::new(block));
        if self.queue.len() == QUEUED_BLOCKS {
            self.send_queue()?;
        }
        Ok(())
    }

    fn send_queue(&mut self) -> io::Result<()> {
        let mut unsent = &mut self.queue[..];
        while !unsent.is_empty() {
            // Any write may be short, as when the process is stopped and continued.
            match self.buffer.get_mut().send(unsent)? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                sent => IoSlice::advance_slices(&mut unsent, sent),
            }
        }
        self.queue.clear();
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send_queue()?;
        self.buffer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send_queue()?;
        self.buffer.flush()
    }
}

#[cfg(all(test, unix))]
impl Output {
    /// Writes to `file` as a sandbox might allow: the zero-copy call takes
    /// `allowed` bytes, which may end inside a block, and is refused from then on.
    pub fn refused_after(mut allowed: usize, file: std::fs::File, bytes: f64) -> Output {
        let mut stream = Stream::new(file);
        stream.prepare_for(bytes).unwrap();
        if let Some(mut real) = stream.zero_copy.take() {
            stream.zero_copy = Some(Box::new(move |blocks| {
                if allowed == 0 {
                    return Err(io::ErrorKind::PermissionDenied.into());
                }
                let part = blocks[0][..allowed.min(blocks[0].len())].to_vec().leak();
                let sent = real(&[IoSlice::new(part)])?;
                allowed -= sent;
                Ok(sent)
            }));
        }
        Output::new(stream)
    }
}
