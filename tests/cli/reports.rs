//! A report in the student's own terms.

use std::fs;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::check::record;
use crate::model::{ABC, SENTENCE, solution, textbook, written};
use crate::support::{data, hanoi};

fn message(args: &[&str], list: impl Into<Vec<u8>>) -> String {
    record(args, list)["message"].as_str().unwrap().into()
}

#[test]
fn the_rods_are_called_what_the_file_calls_them() {
    let list = "left -> right\nleft -> right\n";
    let report = hanoi("check 2").write_stdin(list).assert();
    report
        .stdout(contains("smaller disk 1 on right"))
        .stdout(contains("from left to middle comes closer"))
        .stdout(predicates::str::is_match("left-+middle-+right").unwrap())
        .stdout(predicates::str::is_match(r"\b[ABC]\b").unwrap().not());
    let record = record(&["2", "--rods", "gold,tin,iron"], list);
    assert!(record["message"].as_str().unwrap().contains("on right"));
    assert_eq!(record["position"], "2//1");
}

#[test]
fn so_are_the_rods_of_a_file_of_positions() {
    let lines = "Left: 3 2\nMiddle:\nRight: 1\nLeft: 3\nMiddle:\nRight: 1 2\n";
    assert!(message(&["3"], lines).contains("disk 1 on Right"));
    let captioned = "Step 1: z=[1] x=[3,2] y=[]\nStep 2: z=[1,2] x=[3] y=[]\n";
    assert!(message(&["3"], captioned).contains("disk 1 on z"));
}

#[test]
fn the_advice_for_a_wrong_rod_is_an_option_that_works() {
    for (labels, name, option) in
        [(["left", "middle", "right"], "middle", "middle"), (["0", "1", "2"], "1", "B")]
    {
        let list = written(&textbook(3, 0, 1), "{from} -> {to}", labels);
        let said = message(&["3"], &*list);
        assert!(
            said.contains(&format!("on {name},")) && said.contains(&format!("--to {option}")),
            "{said}"
        );
        assert_eq!(record(&["3", "--to", option], list)["verdict"], "optimal");
    }
}

#[test]
fn a_list_with_from_and_to_swapped_is_illegal_and_told_so() {
    for disks in [1, 3, 9] {
        let list = written(&textbook(disks, 0, 2), "Move disk {disk} from {to} to {from}", ABC);
        let report = hanoi(&format!("check {disks}")).write_stdin(list).assert().code(1);
        report.stdout(starts_with("illegal").and(contains("from and to seem swapped")));
    }
}

#[test]
fn a_doubted_list_is_first_told_how_it_fails_in_the_words_of_that_verdict() {
    let whole = textbook(3, 0, 2);
    let without_disk_1 = |disks| {
        let mut moves = textbook(disks, 0, 2);
        moves.retain(|&(disk, ..)| disk > 1);
        format!("n = {disks}\n{}", written(&moves, SENTENCE, ABC))
    };
    // Each list fails by itself, and is doubted with the further lines.
    for (list, further) in [
        (written(&whole[..6], SENTENCE, ABC), "All 3 disks moved from A to C.\n".into()),
        (written(&whole[..6], "{from} -> {to}", ["1", "2", "3"]), "1 then 3 by 2\n".into()),
        (without_disk_1(3), without_disk_1(4)),
    ] {
        let failure = record(&["3"], &*list);
        assert_ne!(failure["verdict"], "unreadable", "{list}");
        let reason = failure["message"].as_str().unwrap().strip_suffix('.').unwrap();
        let refusal = record(&["3"], list + &further);
        assert_eq!(refusal["verdict"], "unreadable", "{refusal}");
        let doubt = refusal["message"].as_str().unwrap().strip_prefix(reason);
        assert!(doubt.is_some_and(|doubt| doubt.contains("may be misread")), "{refusal}");
    }
}

#[test]
fn a_doubted_failure_names_the_line_of_its_illegal_move_and_that_of_the_doubt() {
    let record =
        record(&["3"], fs::read(data("move-lists/base-case-announces-itself.txt")).unwrap());
    assert_eq!(record["line"], 1);
    assert_eq!(
        record["message"],
        "Move 2 on line 2 breaks a rule: disk 1 is not on top of A, where the top disk is 2; that \
         move is printed twice; but the file may be misread, as lines like 'Lift disk 1 from A to C' \
         (line 2) spell a solution without those like 'Base case reached: A -> C' (line 1); perhaps \
         a base case announces its move, or forgets to return; give one list, with every move in \
         the same words and no rod on any other line."
    );
}

#[test]
fn as_many_unknown_names_as_rods_are_listed_with_the_option_to_try() {
    let wording = "Mueve el disco {disk} de {from} a {to}";
    for labels in [["origen", "auxiliar", "fin"], ["inicio", "aux", "final"]] {
        for disks in [2, 3, 4, 12] {
            let list = format!(
                "Torres de Hanói\nAltura: {}",
                written(&textbook(disks, 0, 2), wording, labels)
            );
            let disks = disks.to_string();
            let rods = labels.join(",");
            let said = message(&[&disks], &*list);
            assert!(labels.iter().all(|name| said.contains(&format!("'{name}'"))), "{said}");
            assert!(said.contains("--any-rod") && !said.contains(&rods), "{said}");
            assert_eq!(record(&[&disks, "--any-rod"], &*list)["verdict"], "optimal");
            assert_eq!(record(&[&disks, "--rods", &rods], list)["verdict"], "optimal");
        }
    }
    let known_names = "de A a C\nde A a B\nde C a B\nde B a\n";
    assert!(message(&["3"], known_names).contains("broken"));
    let four_names = "de uno a dos\nde uno a tres\nde dos a cuatro\n";
    assert!(message(&["2"], four_names).contains("no moves"));
}

#[test]
fn an_unreadable_file_in_an_older_encoding_is_to_be_saved_as_utf_8() {
    let latin_1 = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    assert!(message(&["3"], latin_1("Keine Lösung für drei")).contains("UTF-8"));
    assert!(!message(&["3"], "Keine Lösung für drei").contains("UTF-8"));
    assert!(!message(&["3"], latin_1(&format!("Lösung\n{}", solution(3)))).contains("UTF-8"));
}

#[test]
fn without_its_header_a_second_run_adds_rows_to_the_first() {
    let csv = |args| hanoi(args).write_stdin(solution(3)).output().unwrap().stdout;
    let whole = String::from_utf8(csv("check 3 -f csv")).unwrap();
    assert_eq!(whole.split_once('\n').unwrap().1.as_bytes(), csv("check 3 -f csv --no-header"));
    assert_eq!(csv("check 3 -f jsonl --no-header"), csv("check 3 -f jsonl"));
}
