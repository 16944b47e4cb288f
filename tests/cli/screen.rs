//! `hanoi demo` and `hanoi play`, end to end. Their state machine has tests of its own.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use crate::support::{assert_refused, hanoi};
use crate::terminal::{Terminal, is_stopped, signal, wait_until};

fn playing(args: &str) -> Terminal {
    let mut terminal = Terminal::hanoi(&format!("play {args}"));
    terminal.expect("q quit");
    assert!(!terminal.is_given_back());
    terminal
}

#[test]
fn the_demo_runs_to_the_goal_and_each_quit_key_gives_the_terminal_back() {
    for quit in ["q", "\x1b", "\x03"] {
        let mut terminal = Terminal::hanoi("demo 4 --speed 200");
        terminal.expect("Solved in 15 moves");
        terminal.press(quit);
        assert!(terminal.exit_status().success());
        assert!(terminal.is_given_back());
    }
}

#[test]
fn every_key_reaches_the_game() {
    let mut terminal = playing("3 --skip 2");
    for (keys, text) in [
        ("\x1b[C", "Move 3 of 7"),
        ("\x1b[Du", "Move 1 of 7"),
        ("13", "Illegal"),
        ("32", "a detour"),
        ("h", "Hint: move disk 1 from B to C"),
        ("\x1b[F", "Solved in 9 moves"),
        ("\x1b[H", "Move 0 of 7"),
        ("+++++-", "speed 16/s"),
        (" ", "Solved in 7 moves"),
    ] {
        terminal.press(keys);
        terminal.expect(text);
    }
}

#[test]
fn the_picture_follows_the_window() {
    let mut terminal = playing("8");
    terminal.resize(2, 2);
    terminal.resize(50, 14);
    terminal.expect("A: 8 7 6 5 4 3 2 1");
    terminal.resize(200, 50);
    terminal.expect(&"█".repeat(49));
}

#[test]
fn a_signal_gives_the_terminal_back_before_it_ends_the_program() {
    for fatal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut terminal = playing("3");
        signal(&terminal.child, fatal);
        assert_eq!(terminal.exit_status().signal(), Some(fatal.as_raw()));
        assert!(terminal.is_given_back());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_program_is_continued() {
    let mut terminal = playing("3");
    terminal.press("\x1a");
    assert!(wait_until(|| is_stopped(&terminal.child) && terminal.is_given_back()));
    signal(&terminal.child, Signal::CONT);
    terminal.expect("Move 0 of 7");
    terminal.press("13");
    terminal.expect("Move 1 of 7");
}

#[test]
fn the_program_ends_when_its_terminal_is_closed() {
    let mut terminal = playing("3");
    terminal.hang_up();
    assert_ne!(terminal.exit_status().code(), Some(101));
}

#[test]
fn without_a_terminal_to_draw_on_it_points_to_show() {
    assert_refused(&mut hanoi("demo 3"), &["hanoi show 3"]);
    assert_refused(&mut hanoi("play 3 --speed nan"), &["nan", "moves a second"]);
    let mut dumb = Terminal::hanoi_with("play 3", |command| command.env("TERM", "dumb"));
    assert_eq!(dumb.exit_status().code(), Some(2));
    dumb.expect("show 3");
}
