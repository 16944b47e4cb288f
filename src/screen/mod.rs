//! The full-screen view of `demo` and `play`.
//!
//! Keys and time change a [`State`], and a frame is a pure function of that state
//! and the window's size. Only this loop, `events` and `terminal` touch the world.

mod block;
mod caption;
mod code;
mod events;
mod frame;
mod game;
mod notice;
mod panel;
mod rods;
mod stage;
mod state;
mod stops;
mod terminal;

use std::io;
use std::time::{Duration, Instant};

use crate::output::{self, Output};
use crate::view::Phrases;
use events::Event;
use frame::Window;
use terminal::Terminal;

pub use code::{Code, Language};
pub use game::Game;
pub use state::{Pace, State};

/// Sixty frames a second.
const FRAME_TIME: Duration = Duration::from_millis(16);
/// At rest, the loop wakes only to see that the terminal is still there.
const REST_TIME: Duration = Duration::from_millis(500);
/// Time spent stopped by a signal is not time to catch up on.
const MAX_TICK: Duration = Duration::from_millis(160);
/// A paste is thousands of keys, and they don't each get a frame.
const KEYS_A_FRAME: usize = 1000;

pub fn run(mut state: State, phrases: &Phrases, out: &mut Output) -> io::Result<()> {
    let events = events::listen()?;
    let paint = output::paint();
    let mut terminal = Terminal::take(out)?;
    let mut clock = Instant::now();
    let mut window = Window::new(terminal.size());
    while terminal.is_there() {
        let size = terminal.size();
        if size != window.size {
            window = Window::new(size);
        }
        terminal.draw(size, &frame::draw(&state, phrases, &window, paint), paint)?;

        let event = events.recv_timeout(if state.is_moving() { FRAME_TIME } else { REST_TIME });
        state.tick(clock.elapsed().min(MAX_TICK));
        clock = Instant::now();
        for event in event.into_iter().chain(events.try_iter().take(KEYS_A_FRAME)) {
            match event {
                Event::Key(key) => state.press(key),
                Event::Quit => return Ok(()),
                Event::Resize => terminal.forget_frame(),
                #[cfg(unix)]
                Event::Suspend => terminal.suspend()?,
                #[cfg(unix)]
                Event::Signal(signal) => terminal.handle_signal(signal)?,
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
