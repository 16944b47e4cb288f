//! What the command line takes, and what it says when it refuses.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{assert_refused, hanoi, printed, printed_by};

fn only_move(args: &str) -> String {
    printed(&format!("1 -t {{from}}>{{to}} {args}"))
}

#[test]
fn help_has_examples_and_is_shown_for_a_bare_hanoi() {
    assert!(printed("--help").contains("Examples:\n  hanoi 4"));
    hanoi("").assert().code(2).stderr(contains("Examples:"));
    let version = format!("hanoi {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(printed("--version"), version);
}

#[test]
fn a_count_may_have_a_plus_and_white_space() {
    assert_eq!(printed_by(hanoi("").arg(" +4\r\n")), printed("4"));
}

#[test]
fn a_bad_count_is_named_with_the_allowed_range() {
    for count in ["-1", "four", "4.5", "129", "99999999999999999999999"] {
        assert_refused(&mut hanoi(count), &[count, "0 to 128"]);
        assert_refused(hanoi("count").arg(count), &[count, "0 to 128"]);
    }
}

#[test]
fn each_bad_argument_is_named_with_its_cure() {
    let cases: &[(&str, &[&str])] = &[
        ("3 --rods A,B", &["A,B", "three labels"]),
        ("3 --rods A,B,A", &["'A' is repeated", "differ"]),
        ("3 --rods A,,C", &["1 to 32"]),
        ("3 --rods A,B,x/y", &["'x/y'", "slash"]),
        ("3 --to D", &["'D'", "A, B and C", "--rods"]),
        ("3 --rods ab,AB,c --to Ab", &["'Ab'", "exact letter case"]),
        ("3 --from C", &["--from", "--to"]),
        ("3 --to a", &["--to", "--from"]),
        ("3 -t {nope}", &["{nope}", "{step}, {disk}, {from} and {to}"]),
        ("3 -t {disk", &["{disk", "not a field"]),
        ("3 -t a}", &["}}"]),
        (r"3 -t \é", &[r"'\é'", r"\t"]),
        ("3 -t x -f csv", &["--template", "--format"]),
        ("3 -f xml", &["xml", "text, csv, tsv, jsonl"]),
        ("4 A", &["'A'", "--rods", "--from", "--to"]),
        ("solve 4 A", &["'A'", "--rods", "--from", "--to"]),
    ];
    for (args, words) in cases {
        assert_refused(&mut hanoi(args), words);
    }
    assert_refused(hanoi("3 --rods").arg("x".repeat(33) + ",B,C"), &["has 33"]);
    assert_refused(hanoi("3 -t").arg("x".repeat(1025)), &["1,024 bytes"]);
}

#[test]
fn control_characters_are_refused_and_never_echoed() {
    for option in ["--rods", "--from", "--skip", "--format"] {
        let run = hanoi("3").args([option, "\x1b[2J\x07\u{9b},B,C"]).assert().code(2);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(!message.contains(['\x1b', '\x07', '\u{9b}']), "{message:?}");
    }
}

#[test]
fn a_rod_is_found_exactly_or_in_another_letter_case() {
    assert_eq!(only_move("--from c --to b"), "C>B\n");
    assert_eq!(only_move("--rods a,A,b --to A"), "a>A\n");
    assert_eq!(only_move("--rods Ä,Ö,Ü --to ö"), "Ä>Ö\n");
    assert_eq!(only_move("--from B --to B"), "");
    let spaced = printed_by(hanoi("1 --rods").arg(" one , two,the third "));
    assert_eq!(spaced, "Disk 1 moved from one to the third\n");
}

#[test]
fn a_mistyped_command_suggests_the_right_one() {
    for typo in ["cuont", "Count", "coun"] {
        assert_refused(hanoi(typo).arg("4"), &[typo, "'hanoi count'"]);
    }
}

#[test]
fn an_option_before_its_command_is_told_where_it_belongs() {
    let mended = "hanoi count --rods x,y,z 4";
    assert_refused(&mut hanoi("--rods x,y,z count 4"), &["after it", mended]);
    assert_refused(&mut hanoi("4 count"), &["hanoi count 4"]);
    assert_eq!(printed("1 --rods a,count,c --to count -t {to}"), "count\n");
}

#[test]
fn a_wrong_guess_gets_the_command_that_was_meant() {
    for (guess, meant) in [
        ("-n 4", "hanoi 4"),
        ("show --disks=5", "hanoi show 5"),
        ("check a.txt -n3", "hanoi check 3 a.txt"),
        ("4 --count", "hanoi count 4"),
        ("--json --disks 4", "hanoi 4 --format jsonl"),
        ("4 --format json", "hanoi 4 --format jsonl"),
        ("play", "hanoi play 4"),
        ("check answer.txt", "hanoi check 4 answer.txt"),
        ("check a.txt b.txt --rods 4 6", "hanoi check 6 a.txt b.txt --rods 4"),
        ("play answer", "hanoi play 4 answer"),
        ("3 --limit 2", "hanoi 3 --take 2"),
        ("show 3 --offset=2", "hanoi show 3 --skip=2"),
        ("3 --animate", "hanoi demo 3"),
        ("verify 3", "hanoi check 3"),
        ("verify answer.txt", "hanoi check 4 answer.txt"),
        ("worksheet 3", "hanoi scramble 3"),
        ("three", "hanoi 3"),
        ("check Twelve a.txt", "hanoi check 12 a.txt"),
        ("--from 541/3/2", "hanoi 5 --from 541/3/2"),
        ("explain [[3],[2,1],[]]", "hanoi explain 3 --from '[[3],[2,1],[]]'"),
    ] {
        assert_refused(&mut hanoi(guess), &[&format!("\n  {meant}\n")]);
    }
    hanoi("three").assert().stderr(contains("digits").and(contains("trace").not()));
    for count in ["4.5", "3x"] {
        assert_refused(hanoi("check").arg(count), &["0 to 128"]);
    }
    assert_refused(hanoi("").write_stdin("7\n"), &["hanoi 7"]);
    hanoi("4 --nope").assert().code(2).stderr(contains("--nope").and(contains("-- --").not()));
}

#[test]
fn a_rod_may_be_named_by_its_place_unless_that_is_a_guess() {
    assert_eq!(only_move("--from Right --to middle"), "C>B\n");
    assert_eq!(only_move("--rods 5 --from right --to 2"), "E>B\n");
    assert_eq!(only_move("--rods right,x,left --from left --to 1"), "left>right\n");
    assert_refused(&mut hanoi("1 --rods 0,1,2 --to 3"), &["no rod is called '3'"]);
    assert_refused(&mut hanoi("1 --rods 4 --to middle"), &["A, B, C and D"]);
    assert_eq!(printed("64 --skip 2**63-1 --take 1"), "Disk 64 moved from A to C\n");
}
