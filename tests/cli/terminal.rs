//! A program on a real pseudo-terminal, and what its screen shows.

use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn wait_until(mut done: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if done() {
            return true;
        }
        sleep(Duration::from_millis(5));
    }
    false
}

pub fn signal(child: &Child, signal: Signal) {
    kill_process(Pid::from_child(child), signal).unwrap();
}

pub fn is_stopped(child: &Child) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    status.unwrap().contains("State:\tT")
}

pub struct Terminal {
    pub child: Child,
    pty: Option<Pty>,
    parser: vt100::Parser,
}

impl Terminal {
    /// Starts `hanoi` on a screen of 80 by 24.
    pub fn hanoi(args: &str) -> Terminal {
        Terminal::hanoi_with(args, |command| command)
    }

    pub fn hanoi_with(args: &str, adjust: impl FnOnce(Command) -> Command) -> Terminal {
        Terminal::new(Command::new(crate::support::HANOI).args(args.split(' ')), adjust)
    }

    /// An interactive shell, with job control.
    pub fn shell() -> Terminal {
        let bash = Command::new("bash").args(["--norc", "-i"]);
        let mut shell = Terminal::new(bash, |bash| bash.env("PS1", "ready ").env("HISTFILE", ""));
        shell.expect("ready");
        shell
    }

    fn new(command: Command, adjust: impl FnOnce(Command) -> Command) -> Terminal {
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        rustix::io::ioctl_fionbio(&pty, true).unwrap();
        let command =
            command.env_clear().env("TERM", "xterm-256color").env("PATH", "/usr/bin:/bin");
        Terminal {
            child: adjust(command).spawn(pts).unwrap(),
            pty: Some(pty),
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        }
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        let mut bytes = Vec::new();
        if let Some(pty) = &mut self.pty {
            // This always ends in an error: there is no more for now, or the program has gone.
            let _ = pty.read_to_end(&mut bytes);
        }
        self.parser.process(&bytes);
        self.parser.screen()
    }

    pub fn expect(&mut self, text: &str) {
        let found = wait_until(|| self.screen().contents().contains(text));
        assert!(found, "no {text:?} in:\n{}", self.screen().contents());
    }

    pub fn press(&mut self, keys: &str) {
        let mut keys = keys.as_bytes();
        // A terminal takes only so much at a time.
        assert!(wait_until(|| {
            self.screen();
            keys = &keys[self.pty.as_mut().unwrap().write(keys).unwrap_or(0)..];
            keys.is_empty()
        }));
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.as_ref().unwrap().resize(Size::new(rows, columns)).unwrap();
    }

    pub fn hang_up(&mut self) {
        self.pty = None;
    }

    /// Whether the terminal is as a shell wants it: line mode, the main screen and a cursor.
    pub fn is_given_back(&mut self) -> bool {
        use rustix::termios::{LocalModes, tcgetattr};
        let modes = tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        let ended = wait_until(|| {
            self.screen();
            self.child.try_wait().unwrap().is_some()
        });
        assert!(ended, "still running:\n{}", self.screen().contents());
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
