//! Keys and signals, brought together on one channel so that the loop can sleep on it.

use std::io;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

use super::state::Key;
use crate::puzzle::RodCount;

#[cfg(unix)]
pub const FATAL_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

/// The rest of a key's sequence comes sooner than this, even over a slow link.
const ESC_WAIT: Duration = Duration::from_millis(200);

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
                event::Event::Key(key) if key.is_release() => None,
                event::Event::Key(key) if key.code == KeyCode::Esc => {
                    meaning(key_after_esc(next_char).into())
                }
                event::Event::Key(key) => meaning(key),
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

/// The character that is typed next, if it comes at once.
fn next_char() -> Option<char> {
    if !event::poll(ESC_WAIT).ok()? {
        return None;
    }
    event::read().ok()?.as_key_press_event()?.code.as_char()
}

/// An arrow is sent as Esc, `[` and a letter. Where a read ends after the Esc, crossterm
/// reports those as three keys, so they are put together again here.
fn key_after_esc(mut next_char: impl FnMut() -> Option<char>) -> KeyCode {
    if !matches!(next_char(), Some('[' | 'O')) {
        return KeyCode::Esc;
    }
    let mut number = String::new();
    let mut last = next_char();
    while let Some(digit @ ('0'..='9' | ';')) = last {
        number.push(digit);
        last = next_char();
    }
    match (number.as_str(), last.unwrap_or_default()) {
        (_, 'A') => KeyCode::Up,
        (_, 'B') => KeyCode::Down,
        (_, 'C') => KeyCode::Right,
        (_, 'D') => KeyCode::Left,
        (_, 'H') | ("1" | "7", '~') => KeyCode::Home,
        (_, 'F') | ("4" | "8", '~') => KeyCode::End,
        ("5", '~') => KeyCode::PageUp,
        ("6", '~') => KeyCode::PageDown,
        _ => KeyCode::Null,
    }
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
        KeyCode::Char('n' | 'N') => Key::StepOver,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_esc_is_a_key_of_its_own_unless_the_rest_of_another_follows() {
        for (rest, key) in [
            ("", KeyCode::Esc),
            ("h", KeyCode::Esc),
            ("[C", KeyCode::Right),
            ("OA", KeyCode::Up),
            ("[1;5D", KeyCode::Left),
            ("[6~", KeyCode::PageDown),
            ("[15~", KeyCode::Null),
        ] {
            let mut chars = rest.chars();
            assert_eq!(key_after_esc(|| chars.next()), key, "{rest}");
        }
    }
}
