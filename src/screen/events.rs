//! Keys and signals, brought together on one channel so that the loop can sleep on it.

use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

use super::state::Key;
use crate::puzzle::RodCount;

#[cfg(unix)]
pub const FATAL_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

pub enum Event {
    Key(Key),
    Resize,
    Quit,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Signal(i32),
}

pub fn listen() -> io::Result<Receiver<Event>> {
    let (sender, events) = channel();
    #[cfg(unix)]
    {
        let caught = FATAL_SIGNALS.into_iter().chain([SIGTSTP, SIGCONT]);
        let mut signals = signal_hook::iterator::Signals::new(caught)?;
        let sender = sender.clone();
        let forward =
            move || signals.forever().try_for_each(|signal| sender.send(Event::Signal(signal)));
        thread::Builder::new().spawn(forward)?;
    }
    thread::Builder::new().spawn(move || {
        while let Ok(input) = event::read() {
            let event = match input {
                event::Event::Key(key) if !key.is_release() => meaning(key),
                event::Event::Resize(..) => Some(Event::Resize),
                _ => None,
            };
            if let Some(event) = event {
                sender.send(event)?;
            }
        }
        sender.send(Event::Quit)
    })?;
    Ok(events)
}

fn meaning(pressed: KeyEvent) -> Option<Event> {
    // In raw mode these arrive as keys, not as signals.
    if pressed.modifiers.contains(KeyModifiers::CONTROL) {
        return match pressed.code {
            KeyCode::Char('c') => Some(Event::Quit),
            KeyCode::Char('l') => Some(Event::Resize),
            #[cfg(unix)]
            KeyCode::Char('z') => Some(Event::Suspend),
            _ => None,
        };
    }
    let rod =
        |key: char, first: char| RodCount::MAX.rod(key as usize - first as usize).map(Key::Rod);
    let key = match pressed.code {
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Some(Event::Quit),
        KeyCode::Char(' ') => Key::RunOrPause,
        KeyCode::Right | KeyCode::PageDown => Key::Forward,
        KeyCode::Left | KeyCode::PageUp | KeyCode::Char('u' | 'U') => Key::Back,
        KeyCode::Down => Key::LineOn,
        KeyCode::Up => Key::LineBack,
        KeyCode::Home => Key::Start,
        KeyCode::End => Key::Goal,
        KeyCode::Char('+' | '=') => Key::Faster,
        KeyCode::Char('-') => Key::Slower,
        KeyCode::Char(digit @ '1'..='9') => rod(digit, '1')?,
        KeyCode::Char(letter @ ('a'..='d' | 'A'..='D')) => rod(letter.to_ascii_lowercase(), 'a')?,
        KeyCode::Char('h' | 'H') => Key::Hint,
        _ => return None,
    };
    Some(Event::Key(key))
}
