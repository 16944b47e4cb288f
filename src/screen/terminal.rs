//! Taking the terminal over, drawing on it, and always giving it back.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::Print;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::block::Size;
use crate::output::{Output, Paint};
use crate::view::Line;

pub struct Terminal<'a> {
    out: &'a mut Output,
    /// The last frame, so that only the rows that change are drawn again.
    shown: Vec<Line>,
    shown_size: Size,
    /// Set while the shell has the terminal. A fatal signal then needs no tidying up.
    is_away: Arc<AtomicBool>,
}

impl Terminal<'_> {
    pub fn take(out: &mut Output) -> io::Result<Terminal<'_>> {
        // A hook, not `Drop`: the message must come after the screen that would hide it.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let mut terminal = Terminal {
            out,
            shown: Vec::new(),
            shown_size: Size::default(),
            is_away: Arc::default(),
        };
        // `kill %1` must not wait for the terminal, which a job in the background never gets.
        #[cfg(unix)]
        for signal in super::events::FATAL_SIGNALS {
            signal_hook::flag::register_conditional_default(signal, terminal.is_away.clone())?;
        }
        terminal.enter()?;
        Ok(terminal)
    }

    fn enter(&mut self) -> io::Result<()> {
        self.forget_frame();
        terminal::enable_raw_mode()?;
        self.is_away.store(false, Ordering::SeqCst);
        execute!(self.out, EnterAlternateScreen, DisableLineWrap, cursor::Hide)
    }

    /// False after a hang-up, which brings no signal to a process outside the terminal's session.
    pub fn is_there(&self) -> bool {
        io::stdout().is_terminal()
    }

    pub fn size(&self) -> Size {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => Size { columns: columns.into(), rows: rows.into() },
            _ => Size { columns: 80, rows: 24 },
        }
    }

    pub fn forget_frame(&mut self) {
        self.shown.clear();
    }

    pub fn draw(&mut self, size: Size, frame: &[Line], paint: Paint) -> io::Result<()> {
        if self.shown_size != size {
            self.forget_frame();
        }
        if self.shown == frame || !is_ours() {
            return Ok(());
        }
        queue!(self.out, BeginSynchronizedUpdate)?;
        for (row, line) in frame.iter().enumerate() {
            if self.shown.get(row) != Some(line) {
                // Written over, not cleared first, so that no row is ever blank.
                let full = line.clone().and_at(size.columns, Line::default());
                queue!(self.out, cursor::MoveTo(0, row as u16), Print(full.render(paint)))?;
            }
        }
        self.shown = frame.to_vec();
        self.shown_size = size;
        execute!(self.out, EndSynchronizedUpdate)
    }

    /// Does what Ctrl-Z does outside raw mode: signals the whole job, since the shell
    /// may be waiting for a script that runs us. Our own signal then comes to `handle_signal`.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, kill_current_process_group};
        if rustix::termios::tcgetpgrp(io::stdout()) != Ok(getpgrp()) || has_no_shell() {
            return self.handle_signal(signal_hook::consts::SIGTSTP);
        }
        give_back();
        Ok(kill_current_process_group(Signal::TSTP)?)
    }

    /// Gives the terminal back, lets the signal do what it would have done, and
    /// takes the terminal again if the process lives to be continued.
    #[cfg(unix)]
    pub fn handle_signal(&mut self, signal: i32) -> io::Result<()> {
        if signal == signal_hook::consts::SIGTSTP && has_no_shell() {
            return Ok(());
        }
        give_back();
        self.is_away.store(true, Ordering::SeqCst);
        signal_hook::low_level::emulate_default_handler(signal)?;
        self.enter()
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        give_back();
    }
}

/// A job that leads its session, as under `ssh -t` or `tmux new`, has no shell to continue it.
#[cfg(unix)]
fn has_no_shell() -> bool {
    rustix::process::getsid(None) == Ok(rustix::process::getpgrp())
}

fn is_ours() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(true)
}

/// Errors are ignored: they mean that the terminal has gone.
fn give_back() {
    if is_ours() {
        let _ = execute!(io::stdout(), EnableLineWrap, cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
