//! The move list, in every format.

use std::fs;
use std::process::Command;

use proptest::prelude::*;

use crate::model::{Stacks, parse, solution, textbook, written};
use crate::support::{HANOI, assert_refused, data, hanoi, printed, printed_by, seeded};

#[test]
fn two_three_and_four_disks_print_the_documented_transcripts() {
    for disks in 2..=4 {
        let transcript = fs::read_to_string(data(&format!("transcripts/{disks}.txt"))).unwrap();
        assert_eq!(printed(&format!("{disks}")), transcript);
        assert_eq!(printed(&format!("solve {disks}")), transcript);
    }
}

#[test]
fn every_move_is_legal_and_there_are_two_to_the_n_less_one() {
    for disks in 0..=16 {
        let moves = printed(&disks.to_string());
        let mut stacks = Stacks::tower(disks, 0);
        assert!(moves.lines().all(|line| stacks.play(parse(line))));
        assert_eq!(stacks, Stacks::tower(disks, 2));
        assert_eq!(moves.lines().count(), (1 << disks) - 1);
    }
}

#[test]
fn a_solution_large_enough_for_a_huge_page_is_unchanged() {
    assert!(printed("20") == solution(20));
}

#[test]
fn the_disks_move_in_the_order_of_oeis_a001511() {
    let ruler = "1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 5 1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 6 ";
    assert_eq!(printed("6 -t {disk} --take 32").replace('\n', " "), ruler);
}

#[test]
fn two_disks_give_the_answer_to_cses_2165() {
    let pairs = printed_by(hanoi("2 --rods 1,2,3 -t").arg("{from} {to}"));
    assert_eq!(printed("count 2") + &pairs, "3\n1 2\n1 3\n2 3\n");
}

#[test]
fn each_format_has_its_documented_lines() {
    assert_eq!(printed("1 -f csv"), "step,disk,from,to\n1,1,A,C\n");
    assert_eq!(printed("1 -f tsv"), "step\tdisk\tfrom\tto\n1\t1\tA\tC\n");
    assert_eq!(printed("1 -f csv --no-header"), "1,1,A,C\n");
    assert_eq!(printed("0 -f csv"), "step,disk,from,to\n");
    let object = r#"{"step":1,"disk":1,"from":"A","to":"C"}"#;
    assert_eq!(printed("1 -f jsonl"), format!("{object}\n"));
}

#[test]
fn labels_stay_text_in_every_format() {
    let line = |format: &str| printed(&format!(r#"1 --no-header --rods -x,B,"a\" -f {format}"#));
    assert_eq!(line("text"), "Disk 1 moved from -x to \"a\\\"\n");
    assert_eq!(line("csv"), "1,1,'-x,\"\"\"a\\\"\"\"\n");
    assert_eq!(line("tsv"), "1\t1\t'-x\t\"\"\"a\\\"\"\"\n");
    let object: serde_json::Value = serde_json::from_str(&line("jsonl")).unwrap();
    assert_eq!([&object["from"], &object["to"]], ["-x", r#""a\""#]);
}

/// How the label of the first rod is written in this format.
fn cell(label: &str, format: &str) -> String {
    let mut command = hanoi(&format!("1 --no-header -f {format}"));
    let line = printed_by(command.arg(format!("--rods={label},B,C")));
    line["1,1,".len()..line.len() - ",C\n".len()].into()
}

#[test]
fn a_plain_negative_number_is_no_formula() {
    for format in ["csv", "tsv"] {
        for number in ["-1", "-0.5", "-120", "-007.250"] {
            assert_eq!(cell(number, format), number);
        }
        for formula in ["-1+1", "-A1", "-", "--1", "-1.", "-1.2.3", "- 1", "-1e3", "+1", "－1"] {
            assert_eq!(cell(formula, format), format!("'{formula}"));
        }
    }
}

#[test]
fn in_csv_no_piece_of_a_label_is_a_formula_where_cells_are_parted_at_semicolons() {
    for (label, spelled) in [
        ("a;=1", r#""a;'=1""#),
        ("=a; @b;c", r#""'=a;' @b;c""#),
        ("-1;-2", r#""'-1;'-2""#),
        (r#""=a;"+b"#, r#""""=a;'""+b""#),
        ("a;b", r#""a;b""#),
    ] {
        assert_eq!(cell(label, "csv"), spelled);
    }
    assert_eq!(cell("a;=1", "tsv"), "a;=1");
}

#[test]
fn two_labels_that_a_format_would_write_alike_are_refused() {
    for args in ["=1,'=1,C -f csv", "=1,'=1,C -f tsv", "a;=1,a;'=1,C -f csv"] {
        assert_refused(&mut hanoi(&format!("1 --rods={args}")), &["'=1", "rename one"]);
    }
    assert_eq!(printed("1 --rods==1,B,'=1"), "Disk 1 moved from =1 to '=1\n");
}

#[test]
fn a_template_has_escapes_and_leaves_labels_alone() {
    let line = printed(r"1 --rods {to},B,\n -t {{{step}}}\t{from}\\\n{to}");
    assert_eq!(line, "{1}\t{to}\\\n\\n\n");
}

#[test]
fn the_longest_lines_print_whole() {
    let labels = ["😀", "😁", "😂"].map(|sign| sign.repeat(32));
    let template = "{to}".repeat(256);
    let ours = printed(&format!("6 --rods {} -t {template}", labels.join(",")));
    let labels = labels.each_ref().map(String::as_str);
    assert!(ours == written(&textbook(6, 0, 2), &template, labels));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_tuned_path_equals_the_plain_recursion_in_pipes_and_files(
        disks in prop_oneof![0..=10_usize, 11..=15_usize],
        labels in ["a[a-zé左😀]{0,31}", "b[0-9]{0,3}", "c[A-Z]{0,31}"],
        template in r"(\{step\}|\{disk\}|\{from\}|\{to\}|[ a-zж:]{1,30}){0,7}",
        (from, turn) in (0..3_usize, 1..3_usize),
        (skip, take) in prop_oneof![Just((0, 1 << 20)), (0..12_000_usize, 0..30_000_usize)],
    ) {
        let (to, labels) = ((from + turn) % 3, labels.each_ref().map(String::as_str));
        let whole = written(&textbook(disks, from, to), &template, labels);
        let expected: String = whole.split_inclusive('\n').skip(skip).take(take).collect();

        let (rods, from, to) = (labels.join(","), labels[from], labels[to]);
        let args = format!("{disks} --rods {rods} --from {from} --to {to} --skip {skip} --take {take} -t");
        prop_assert!(printed_by(hanoi(&args).arg(&template)) == expected);

        let file = tempfile::NamedTempFile::new()?;
        Command::new(HANOI).args(args.split(' ')).arg(&template).stdout(file.reopen()?).status()?;
        prop_assert!(fs::read_to_string(&file)? == expected);
    }
}
