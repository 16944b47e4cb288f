//! Awkward readers and failing writes.

use std::fs;
use std::io::{self, PipeReader, Read};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use rustix::pipe::{SpliceFlags, fcntl_setpipe_size, splice};
use rustix::process::Signal;

use crate::model::{ABC, solution, textbook, written};
use crate::support::{HANOI, assert_refused, printed_by, shell};
use crate::terminal::{Terminal, is_stopped, signal, wait_until};

/// A case for each of the two fast paths, blocks and stencils, with its right output.
fn both_paths() -> [(&'static str, String); 2] {
    let numbered = written(&textbook(18, 0, 2), "{step},{disk},{from},{to}", ABC);
    [("18", solution(18)), ("18 -f csv --no-header", numbered)]
}

fn spawn_into_pipe(args: &str, non_blocking: bool) -> (Child, PipeReader) {
    let (reader, writer) = io::pipe().unwrap();
    rustix::io::ioctl_fionbio(&writer, non_blocking).unwrap();
    let child = Command::new(HANOI).args(args.split(' ')).stdout(writer).spawn();
    (child.unwrap(), reader)
}

/// Reads to the end in odd-sized sips, calling `between` after each.
fn sip(mut reader: impl Read, mut between: impl FnMut(usize)) -> String {
    let mut text = String::new();
    while reader.by_ref().take(100_003).read_to_string(&mut text).unwrap() > 0 {
        between(text.len());
    }
    text
}

#[test]
fn a_slow_reader_gets_every_byte_whether_or_not_the_pipe_blocks() {
    for (args, expected) in both_paths() {
        for non_blocking in [false, true] {
            let (mut child, reader) = spawn_into_pipe(args, non_blocking);
            assert!(sip(reader, |_| sleep(Duration::from_millis(2))) == expected);
            assert!(child.wait().unwrap().success());
        }
    }
}

#[test]
fn no_byte_changes_behind_a_reader_that_passes_pages_on_as_pv_does() {
    for (args, expected) in both_paths() {
        let (mut child, first) = spawn_into_pipe(args, false);
        let (second, onward) = io::pipe().unwrap();
        let _ = fcntl_setpipe_size(&onward, 1 << 20);
        std::thread::spawn(move || {
            while splice(&first, None, &onward, None, 1 << 20, SpliceFlags::empty()).unwrap() > 0 {}
        });
        assert!(sip(second, |_| sleep(Duration::from_millis(1))) == expected);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn stopping_and_continuing_loses_nothing() {
    for (args, expected) in both_paths() {
        let (mut child, reader) = spawn_into_pipe(args, false);
        let text = sip(reader, |read| {
            // With more to come than a pipe holds, the child is still there to stop.
            if read + (2 << 20) < expected.len() {
                signal(&child, Signal::STOP);
                assert!(wait_until(|| is_stopped(&child)));
                signal(&child, Signal::CONT);
            }
        });
        assert!(text == expected);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_reader_may_start_after_we_exit() {
    let (mut child, reader) = spawn_into_pipe("14", false);
    assert!(wait_until(|| child.try_wait().unwrap().is_some()));
    assert!(sip(reader, |_| ()) == solution(14));
}

#[test]
fn appending_keeps_what_was_there() {
    let file = tempfile::NamedTempFile::new().unwrap();
    printed_by(shell(r#"hanoi 2 > "$0"; hanoi 15 >> "$0""#).arg(file.path()));
    assert!(fs::read_to_string(file).unwrap() == solution(2) + &solution(15));
}

#[test]
fn a_closed_pipe_ends_any_command_silently_with_status_0() {
    for args in [
        "64",
        "64 -f jsonl",
        "3",
        "count 3",
        "show 128",
        "trace 128",
        "explain 128",
        "man",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = Command::new(HANOI).args(args.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((run.status.code(), run.stderr), (Some(0), vec![]), "{args}");
    }
    let first = printed_by(&mut shell("hanoi 64 | head -n 1"));
    assert_eq!(first, "Disk 1 moved from A to B\n");
}

#[test]
fn any_other_failed_write_gets_a_message_and_status_2() {
    for args in ["1", "20", "20 -f csv", "count 3", "man", "completions bash", "--version"] {
        let script = format!("hanoi {args} > /dev/full");
        assert_refused(&mut shell(&script), &["cannot write", "No space left"]);
    }
    assert_refused(&mut shell("hanoi 3 1< /dev/null"), &["Bad file descriptor"]);
    shell("hanoi 3 >&-").assert().success();
    // The reading end of a pipe, which `vmsplice` would read from into our blocks.
    assert_refused(&mut shell("echo | hanoi 20 1<&0"), &["Bad file descriptor"]);
    shell("hanoi 3 > /dev/full 2>&1").assert().code(2);

    let file = tempfile::NamedTempFile::new().unwrap();
    let mut limited = shell(r#"ulimit -f 10; hanoi 15 > "$0""#);
    assert_refused(limited.arg(file.path()), &["File too large"]);
}

#[test]
fn output_that_cannot_fit_is_refused_before_a_byte_is_written() {
    let file = tempfile::NamedTempFile::new().unwrap();
    // The limit keeps a broken guard from filling the disk.
    let into_file = |args: &str| {
        let mut command = shell(&format!(r#"ulimit -f 1000; hanoi {args} > "$0""#));
        command.arg(file.path());
        command
    };
    assert_refused(&mut into_file("60"), &["25.0 EiB", "free", "--take", "anyway"]);
    assert_refused(&mut into_file("128 -f csv"), &["e40 bytes", "free"]);
    assert_eq!(fs::read(&file).unwrap(), b"");
    into_file("128 --take 5000").assert().success();
}

#[test]
fn a_long_write_to_a_file_shows_its_progress_and_a_short_one_does_not() {
    let into_file = |args| {
        let file = tempfile::tempfile().unwrap();
        (Terminal::hanoi_with(args, |command| command.stdout(file.try_clone().unwrap())), file)
    };
    let (mut long, file) = into_file("27 -t {step}");
    // Stopping it makes the write last over a second, however fast the disk is.
    assert!(wait_until(|| file.metadata().unwrap().len() > 0));
    signal(&long.child, Signal::STOP);
    sleep(Duration::from_millis(1100));
    signal(&long.child, Signal::CONT);
    long.expect(" left");

    let (mut short, _) = into_file("14");
    assert!(short.exit_status().success());
    assert_eq!(short.screen().contents(), "");
}
