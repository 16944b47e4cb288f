//! `hanoi demo` and `hanoi play`, end to end. Their state machine has tests of its own.

use std::os::unix::process::ExitStatusExt;

use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use rustix::process::Signal;

use crate::support::{HANOI, assert_refused, data, hanoi, printed, shells};
use crate::terminal::{Terminal, is_stopped, signal};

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
        ("\x1b[6~\x1b[6~\x1b[5~", "Move 2 of 7"),
        ("\x1b[B", "Calling hanoi(1, C, B, A)"),
        ("\x1b[A\x1b[A", "hanoi(1, A, C, B) has returned"),
        ("13", "Illegal"),
        ("32", "a detour"),
        ("h", "Hint: move disk 1 from B to C"),
        ("\x1b[F", "Solved in 9 moves"),
        ("\x1b[H", "Move 0 of 7"),
        ("nnnn", "hanoi(2, A, B, C) has returned"),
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
fn a_window_with_no_room_for_the_code_is_told_the_size_that_has() {
    let mut terminal = playing("3");
    terminal.resize(64, 18);
    terminal.expect("To see the code, make the window 64×20.");
    terminal.resize(62, 18);
    terminal.expect("To see the code, make the window 62×20.");
    terminal.resize(64, 20);
    terminal.expect("def hanoi");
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

/// `hanoi play 3` as a job of an interactive shell, stopped by Ctrl-Z.
fn suspended() -> Terminal {
    let mut terminal = Terminal::shell();
    terminal.press(&format!("'{HANOI}' play 3\r"));
    terminal.expect("q quit");
    terminal.press("\x1a");
    terminal.expect("Stopped");
    assert!(!terminal.screen().alternate_screen());
    terminal
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_is_continued() {
    let mut terminal = suspended();
    terminal.press("fg\r");
    terminal.expect("Move 0 of 7");
    terminal.press("13");
    terminal.expect("Move 1 of 7");
}

#[test]
fn kill_ends_a_job_that_ctrl_z_has_stopped() {
    let mut terminal = suspended();
    terminal.press("p=$(jobs -p); kill %1; while kill -0 $p; do sleep .01; done; echo gone$?\r");
    terminal.expect("gone0");
    assert!(!terminal.screen().alternate_screen());
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_program() {
    let mut terminal = playing("3");
    terminal.press("\x1a13");
    terminal.expect("Move 1 of 7");
    assert!(!is_stopped(&terminal.child));
}

#[test]
fn every_key_of_a_long_paste_arrives_without_waiting_for_another() {
    let mut terminal = playing("12");
    terminal.press(&"\x1b[C".repeat(4000));
    terminal.expect("Move 4000 of 4095");
    terminal.press(&("x".repeat(9000) + "q"));
    assert!(terminal.exit_status().success());
}

#[test]
fn an_arrow_whose_bytes_come_in_two_reads_is_no_esc() {
    let mut terminal = playing("3");
    for step in 1..=3 {
        terminal.press("\x1b");
        // Long enough for the Esc to be read by itself, in any build.
        std::thread::sleep(std::time::Duration::from_millis(20));
        terminal.press("[C");
        terminal.expect(&format!("Move {step} of 7"));
    }
}

#[test]
fn a_replay_counts_all_of_a_list_and_says_how_it_ends() {
    let mut illegal =
        Terminal::hanoi(&format!("play 3 {}", data("move-lists/empty-rod.txt").display()));
    illegal.expect("Move 0 of the list's 8 ░");
    let list = data("move-lists/ends-on-middle-rod.txt");
    let mut wrong_rod = Terminal::hanoi(&format!("play 3 --skip 7 {}", list.display()));
    wrong_rod.expect("The list builds the tower on B, which is not the goal.");
}

#[test]
fn a_file_that_cannot_be_opened_is_named() {
    assert_refused(&mut hanoi("play 3 missing.txt"), &["'missing.txt'"]);
    assert_refused(&mut hanoi("play 3 3/2/1"), &["--from 3/2/1"]);
}

#[test]
fn the_code_may_be_c_or_java_in_the_classic_puzzle() {
    Terminal::hanoi("play 5 --code java").expect("static void hanoi(int n,");
    assert_refused(&mut hanoi("demo 3 --code c --rods 4"), &["only in Python"]);
    Terminal::hanoi("play 3 --code python --rule cyclic").expect("def hanoi(");
}

#[test]
fn any_puzzle_may_be_played_with_no_code() {
    for puzzle in ["--rods 3", "--rods 4", "--rule cyclic"] {
        let mut terminal = playing(&format!("3 --code none {puzzle}"));
        terminal.expect("or h for a hint");
        terminal.press("h");
        terminal.expect("Hint: move disk 1");
    }
}

#[test]
fn only_check_advises_any_rod_since_only_check_takes_it() {
    let list = "red -> green\nred -> blue\ngreen -> blue\n";
    hanoi("check 2").write_stdin(list).assert().stdout(contains("--any-rod"));
    let advice = contains("--rods").and(contains("--any-rod").not());
    hanoi("play 2 -").write_stdin(list).assert().code(2).stderr(advice);
}

#[test]
fn bash_offers_files_where_a_command_takes_them() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my answer.txt"), "").unwrap();
    for command in ["check", "play", "demo"] {
        let mut terminal = Terminal::shell();
        terminal.press(&format!(
            "cd '{}'; eval \"$('{HANOI}' completions bash)\"\r",
            folder.path().display()
        ));
        terminal.press(&format!("hanoi {command} 3 \t"));
        terminal.expect(r"3 my\ answer.txt");
    }
}

#[test]
fn zsh_offers_options_after_the_number_of_disks() {
    assert!(printed("completions zsh").contains("'*:files"));
    for zsh in shells().filter(|&name| name == "zsh") {
        let mut terminal = Terminal::shell();
        terminal.press(&format!("PS1='in-%N ' {zsh} -f\r"));
        terminal.expect("in-zsh");
        terminal.press("autoload -U compinit; compinit -u -D\r");
        terminal.press(&format!("eval \"$('{HANOI}' completions zsh)\"\r"));
        terminal.press("hanoi check 3 answer.txt --opt\t");
        terminal.expect("answer.txt --optimal");
    }
}

#[test]
fn typed_moves_are_asked_for_and_ended_by_one_ctrl_d() {
    for (args, result) in [("check 1", "optimal: "), ("play 1 -", "q quit")] {
        let mut terminal = Terminal::hanoi(args);
        terminal.expect("press Ctrl-D");
        terminal.press("A -> C\r\x04");
        terminal.expect(result);
    }
}

#[test]
fn a_replay_takes_the_list_that_is_asked_for() {
    let runs = data("move-lists/a-smaller-run-last.txt");
    Terminal::hanoi(&format!("play 3 --list 1 {}", runs.display())).expect("of the list's 7");
}

#[test]
fn a_piped_list_is_replayed_with_keys_from_the_terminal() {
    let mut terminal = Terminal::shell();
    terminal.press(&format!("printf 'A -> B\\nA -> B\\n' | '{HANOI}' play 2 -\r"));
    terminal.expect("Move 0 of the list's 2");
    terminal.press("\x1b[C");
    terminal.expect("Move 2 is illegal: disk 2 cannot go onto the smaller disk 1 on B");
    terminal.press("ac\x1b[F");
    terminal.expect("Solved in 3 moves");
}

#[test]
fn a_list_that_is_unreadable_or_too_long_is_refused_before_the_screen_opens() {
    let list = data("move-lists/move-cut-short.txt");
    assert_refused(hanoi("play 3").arg(list), &["cannot be judged on line 4"]);
    assert_refused(
        hanoi("demo 20 -").write_stdin(printed("20 -t {from}{to}")),
        &["a million", "1048575"],
    );
    assert_refused(&mut hanoi("play 3 -t {from}{to}"), &["FILE"]);
}

#[test]
fn a_terminal_that_cannot_be_set_up_is_not_called_a_failed_write() {
    let mut terminal = Terminal::shell();
    terminal.press(&format!("echo A C | setsid -w '{HANOI}' play 1 -\r"));
    terminal.expect("error: cannot use the terminal");
}

#[test]
fn a_dumb_terminal_gets_no_colour_even_in_ci() {
    let mut dumb =
        Terminal::hanoi_with("show 1", |command| command.env("TERM", "dumb").env("CI", "1"));
    dumb.expect("[1]");
    Terminal::hanoi("show 1").expect("█1█");
}

#[test]
fn the_program_ends_when_its_terminal_is_closed() {
    let mut terminal = playing("3");
    terminal.hang_up();
    // It may see the signal first, or the end of its input, or a write that fails.
    let status = terminal.exit_status();
    assert!(
        matches!((status.signal(), status.code()), (Some(1), _) | (_, Some(0 | 2))),
        "{status}"
    );
}

#[test]
fn without_a_terminal_to_draw_on_it_points_to_show() {
    assert_refused(&mut hanoi("demo 3"), &["hanoi show 3"]);
    assert_refused(&mut hanoi("play 3 --speed nan"), &["nan", "moves a second"]);
    let mut dumb = Terminal::hanoi_with("play 3", |command| command.env("TERM", "dumb"));
    assert_eq!(dumb.exit_status().code(), Some(2));
    dumb.expect("show 3");
}
