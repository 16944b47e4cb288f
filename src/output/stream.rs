//! The system calls behind [`Output`](super::Output).

use std::fs::File;
use std::io::{self, ErrorKind, IoSlice, IsTerminal, Write};

use anyhow::Result;

use super::file::{self, Progress};

/// What a pipe holds without being asked for more. Less than this needs no preparing.
const SMALL_BYTES: f64 = 64.0 * 1024.0;
/// Less than this is sent before a huge page has paid for its clearing.
#[cfg(target_os = "linux")]
const HUGE_BYTES: f64 = 16.0 * 1024.0 * 1024.0;
/// Windows may say this of a pipe whose reader has gone. No Unix has an error of that number.
const ERROR_PIPE_NOT_CONNECTED: i32 = 233;

/// A way to send blocks that leaves them in place instead of copying them.
pub type ZeroCopy = Box<dyn FnMut(&[IoSlice<'static>]) -> io::Result<usize>>;

pub struct Stream {
    file: File,
    /// Used in place of `file`. Only `io::Stdout` turns UTF-8 into what a Windows console takes.
    console: Option<Box<dyn Write>>,
    pub(super) zero_copy: Option<ZeroCopy>,
    /// The unused part of a huge page, from which `zero_copy` sends fastest.
    huge_page: &'static mut [u8],
    progress: Option<Progress>,
}

impl Stream {
    /// `io::Stdout` flushes at every line, and hides the error of a descriptor that is not open
    /// for writing. A `File` does neither. One that is closed, as by `>&-`, is no error either
    /// way: Rust opens `/dev/null` in its place before `main`.
    pub fn stdout() -> io::Result<Stream> {
        #[cfg(unix)]
        let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map_err(failed)?;
        #[cfg(windows)]
        let copy = std::os::windows::io::AsHandle::as_handle(&io::stdout())
            .try_clone_to_owned()
            .map_err(failed)?;
        let mut stream = Stream::new(copy.into());
        if cfg!(windows) && stream.file.is_terminal() {
            stream.console = Some(Box::new(io::stdout()));
        }
        if stream.is_regular_file() {
            file::survive_size_limit()?;
        }
        Ok(stream)
    }

    pub fn new(file: File) -> Stream {
        Stream { file, console: None, zero_copy: None, huge_page: &mut [], progress: None }
    }

    fn is_regular_file(&self) -> bool {
        self.file.metadata().is_ok_and(|about| about.is_file())
    }

    pub fn prepare_for(&mut self, bytes: f64) -> Result<()> {
        if bytes < SMALL_BYTES {
            return Ok(());
        }
        if self.is_regular_file() {
            file::ensure_room(&self.file, bytes)?;
            self.progress = io::stderr().is_terminal().then(|| Progress::new(bytes));
        }
        #[cfg(target_os = "linux")]
        if let Some(pipe) = super::pipe::Pipe::enlarged(&self.file) {
            self.zero_copy = Some(Box::new(move |blocks| pipe.give(blocks)));
            if bytes >= HUGE_BYTES {
                self.huge_page = super::pipe::huge_page();
            }
        }
        Ok(())
    }

    pub fn keep(&mut self, text: Vec<u8>) -> &'static [u8] {
        match self.huge_page.split_off_mut(..text.len()) {
            Some(place) => {
                place.copy_from_slice(&text);
                place
            }
            None => text.leak(),
        }
    }

    pub fn send(&mut self, blocks: &[IoSlice<'static>]) -> io::Result<usize> {
        if let Some(zero_copy) = &mut self.zero_copy {
            match retry(&self.file, || zero_copy(blocks)) {
                Ok(sent) if sent > 0 => return Ok(sent),
                // A sandbox may refuse the call. If the fault is real, `write` meets it too.
                _ => self.zero_copy = None,
            }
        }
        self.write_vectored(blocks)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, blocks: &[IoSlice]) -> io::Result<usize> {
        if let Some(console) = &mut self.console {
            return console.write_vectored(blocks);
        }
        let written = retry(&self.file, || (&self.file).write_vectored(blocks)).map_err(failed)?;
        if let Some(progress) = &mut self.progress {
            progress.advance(written);
        }
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        // A console holds back whatever follows the last line end, as a frame of the screen does.
        self.console.as_mut().map_or(Ok(()), |console| console.flush())
    }
}

/// Says what was being done, and keeps the kind, by which a closed pipe is known.
fn failed(error: io::Error) -> io::Error {
    let is_closed_pipe = error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED);
    let kind = if is_closed_pipe { ErrorKind::BrokenPipe } else { error.kind() };
    io::Error::new(kind, format!("cannot write the output: {error}"))
}

/// Tries `write` again after a signal, and when a non-blocking pipe has room again.
fn retry(file: &File, mut write: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match write() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => wait_for_room(file)?,
            result => return result,
        }
    }
}

#[cfg(unix)]
fn wait_for_room(file: &File) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(file, PollFlags::OUT)], None))?;
    Ok(())
}

#[cfg(not(unix))]
fn wait_for_room(_: &File) -> io::Result<()> {
    Err(ErrorKind::WouldBlock.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flush_reaches_a_console_that_waits_for_a_line_end() {
        let screen = tempfile::tempfile().unwrap();
        let console = io::LineWriter::new(screen.try_clone().unwrap());
        let mut stream = Stream::new(tempfile::tempfile().unwrap());
        stream.console = Some(Box::new(console));
        stream.write_all(b"frame").unwrap();
        stream.flush().unwrap();
        assert_eq!(screen.metadata().unwrap().len(), 5);
    }

    #[test]
    fn error_233_is_a_closed_pipe() {
        let kind = |number| failed(io::Error::from_raw_os_error(number)).kind();
        assert_eq!(kind(233), ErrorKind::BrokenPipe);
        assert_ne!(kind(5), ErrorKind::BrokenPipe);
    }
}
