//! Which part of a file `hanoi check` takes for the answer, what it refuses to drop, and its advice.

use predicates::str::contains;
use proptest::prelude::*;

use crate::check::record;
use crate::model::{ABC, SENTENCE, Stacks, solution, textbook, written};
use crate::reading::{WORDINGS, assert_optimal, verdict};
use crate::support::{assert_refused, data, hanoi, seeded};

/// What comes before the moves, a move's line, and what comes after them.
const LAYOUTS: [(&str, &str, &str); 6] = [
    ("step,disk,from,to\n", "{step},{disk},{from},{to}", ""),
    ("| Disk | From | To |\n|---|---|---|\n", "| {disk} | {from} | {to} |", ""),
    ("", r#"{"disk": {disk}, "from": "{from}", "to": "{to}"}"#, ""),
    ("moves = [\n", "  [{disk}, '{from}', '{to}'],", "]\n"),
    ("[\n", r#"  "{from} -> {to}","#, "]\n"),
    ("Let me see.\n<answer>\n", SENTENCE, "</answer>\n"),
];

fn message(args: &[&str], list: &str) -> String {
    record(args, list)["message"].as_str().unwrap().into()
}

/// The value that follows `option` in some advice, without its shell quotes.
fn advised<'a>(text: &'a str, option: &str) -> &'a str {
    let value = text.split_once(&format!("{option} ")).unwrap_or_else(|| panic!("{text}")).1;
    value
        .strip_prefix('\'')
        .map_or(value.trim_end_matches('.'), |value| value.split('\'').next().unwrap())
}

#[test]
fn of_several_runs_in_any_wording_the_last_is_judged() {
    for &(template, labels) in WORDINGS {
        let run =
            |disks| format!("n = {disks}\n{}", written(&textbook(disks, 0, 2), template, labels));
        let said = message(&["4"], &String::from_iter([2, 3, 4].map(run)));
        assert!(said.contains("the fewest possible (list 3 of 3)"), "{template}: {said}");
    }
}

#[test]
fn the_last_list_counts_however_long_the_first_was() {
    assert_optimal(12, &format!("{}Again:\n{}", solution(13), solution(12)));
    assert_optimal(
        12,
        &format!("{}<answer>{}</answer>\n{}", solution(13), solution(12), solution(2)),
    );
    let two_runs = format!("{}\nOr:\n{}", solution(12), solution(11));
    assert!(message(&["12"], &two_runs).contains("check with --list 1"));
}

#[test]
fn list_judges_any_size_that_a_program_prints() {
    let runs =
        String::from_iter([2, 3, 4].map(|disks| format!("n = {disks}\n{}", solution(disks))));
    for (disks, number) in [("2", "1"), ("3", "2"), ("4", "3")] {
        assert_eq!(verdict(&[disks, "--list", number], &runs), "optimal");
    }
    assert!(message(&["3", "--list", "2"], &runs).contains("(list 2 of 3)"));
    assert!(message(&["3", "--list", "4"], &runs).contains("only 3 lists"));
    let run = hanoi("check 3 --list 1").write_stdin(runs).assert().code(1);
    run.stdout(contains("hanoi play 3 - --list 1"));
    assert_refused(&mut hanoi("check 3 --list 0"), &["--list", "1"]);
}

#[test]
fn any_number_of_runs_behind_a_numbered_prompt_are_parted() {
    let runs = (1..=407).map(|test| format!("Test {test}, enter size: {}", solution(3)));
    assert!(message(&["3"], &runs.collect::<String>()).contains("possible (list 407 of 407)"));
}

#[test]
fn a_file_with_no_moves_is_shown_one_of_its_lines_that_are_alike() {
    let list = written(&textbook(3, 0, 2), "shunt {from}{to}", ["oak", "elm", "ash"]);
    assert!(message(&["3"], &list).contains("like line 2, 'shunt oakelm'"));
}

#[test]
fn a_remark_that_restates_a_move_is_passed_over_and_one_that_does_not_is_named() {
    let list = written(&textbook(3, 0, 2), "Move disk {disk} from {from} to {to}", ABC);
    for remark in
        ["Move disk 3 from A to C is the key step.", "We move disk 3 from A to C only once."]
    {
        assert_optimal(3, &format!("{remark}\n{list}\n{remark}"));
        assert!(
            message(&["3"], &format!("{list}\n{}", remark.replace("A to", "B to")))
                .contains("line 9")
        );
    }
}

#[test]
fn a_given_template_does_not_hide_a_broken_move() {
    for (template, broken) in [
        ("Disk {disk} goes on {to}", "Disk 2 goes on"),
        ("Disk {disk} goes on {to}", "Disk {n} goes on 1"),
        ("{from} -> {to}", "3 ->"),
        (SENTENCE, "Disk x moved from 3 to 1"),
    ] {
        let list = written(&textbook(3, 0, 2), template, ["1", "2", "3"]);
        assert_eq!(verdict(&["3", "-t", template], &list), "optimal");
        assert!(message(&["3", "-t", template], &(list + broken)).contains("judged on line 8"));
    }
}

#[test]
fn a_program_above_its_output_is_no_part_of_it() {
    let code = "print(f\"Move disk {n} from {source} to {target}\")\nhanoi(n - 1, a, c, b)\nhanoi(n - 1, c, b, a)\n";
    assert_optimal(3, &format!("{code}{}", solution(3)));
    assert!(message(&["3"], code).contains("no moves"));
}

#[test]
fn positions_may_be_spelled_in_any_way_that_from_reads() {
    type Rods = [Vec<usize>; 3];
    let spellings: [fn(&Rods) -> String; 4] = [
        |rods| format!("{rods:?}"),
        |[a, b, c]| format!("Step 2: C={c:?} A={a:?} B={b:?}"),
        |[a, b, c]| format!("Peg 1: {a:?}\nPeg 2: {b:?}\nPeg 3: {c:?}\n---"),
        |rods| Stacks(rods.clone()).position().replace(',', ""),
    ];
    for spelling in spellings {
        let mut stacks = Stacks::tower(4, 0);
        let lines = textbook(4, 0, 2)
            .into_iter()
            .map(|next| (stacks.play(next), spelling(&stacks.0) + "\n").1);
        let lines: Vec<_> = lines.collect();
        assert_optimal(4, &lines.concat());
        let start = spelling(&Stacks::tower(4, 0).0);
        let two_tries = format!("{}Again\n{start}\n{}", lines[..9].concat(), lines.concat());
        assert_eq!(verdict(&["4", "--list", "2"], &two_tries), "optimal");
        for spoilt in [
            [&lines[..5], &lines[6..]].concat(),
            [&lines[..5], &["[4, 3] [\n".into()], &lines[5..]].concat(),
        ] {
            assert_eq!(verdict(&["4"], &spoilt.concat()), "unreadable", "{spoilt:?}");
        }
    }
}

#[test]
fn the_template_in_the_report_reads_the_list_again() {
    for &(template, labels) in
        WORDINGS.iter().filter(|(template, _)| !template.contains(['\'', '"']))
    {
        let list = written(&textbook(4, 0, 2), template, labels);
        let report = hanoi("check 4").write_stdin(&*list).output().unwrap().stdout;
        let report = String::from_utf8(report).unwrap();
        assert_eq!(
            verdict(&["4", "-t", advised(&report, "--template")], &list),
            "optimal",
            "{report}"
        );
    }
}

#[test]
fn advice_on_names_with_an_order_works_when_followed_and_never_repeats_an_option() {
    for (disks, to, labels) in [(4, 2, ["P", "Q", "R"]), (9, 1, ["10", "20", "30"])] {
        let (list, disks) = (written(&textbook(disks, 0, to), SENTENCE, labels), disks.to_string());
        let args = [&disks, "--to", ["middle", "right"][to - 1]];
        let advice = message(&args, &list);
        assert_eq!(
            verdict(&[&args[..], &["--rods", advised(&advice, "--rods")]].concat(), &list),
            "optimal"
        );
        assert!(!message(&[&disks, "--rods", "x,y,z"], &list).contains("--rods"));
    }
    assert!(!message(&["3", "-t", "{from} x {to}"], "nothing").contains("--template"));
}

#[test]
fn no_advice_on_names_makes_a_tower_on_the_spare_rod_pass() {
    let on_the_spare = |labels| written(&textbook(3, 0, 1), SENTENCE, labels);
    let list = on_the_spare(["P", "Q", "R"]);
    assert_eq!(
        verdict(&["3", "--rods", advised(&message(&["3"], &list), "--rods")], &list),
        "wrong-rod"
    );

    for labels @ [start, spare, _] in
        [["Origen", "Auxiliar", "Destino"], ["O", "A", "D"], ["F", "E", "D"]]
    {
        let said = message(&["3"], &on_the_spare(labels));
        assert!(
            said.contains(&format!("leaves '{start}' and its last move reaches '{spare}'")),
            "{said}"
        );
        assert!(
            said.contains("--any-rod") && said.ends_with("--rods the names, with the goal last.")
        );
    }
}

#[test]
fn a_batch_line_names_a_move_that_was_read_as_a_remark() {
    let run = hanoi("check 3 chinese.txt headings-between-moves.md")
        .current_dir(data("move-lists"))
        .output();
    let report = String::from_utf8(run.unwrap().stdout).unwrap();
    let lines: Vec<_> = report.lines().collect();
    assert!(lines[0].ends_with("the fewest possible."), "{report}");
    assert!(lines[1].ends_with("Line 6 was read as a remark."), "{report}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_right_list_with_one_spoiling_line_never_passes(
        disks in prop_oneof![9 => 3..=4_usize, 1 => Just(9)],
        ((before, template, after), labels) in prop_oneof![
            prop::sample::select(WORDINGS).prop_map(|(template, labels)| (("", template, ""), labels)),
            prop::sample::select(&LAYOUTS[..]).prop_map(|layout| (layout, ABC)),
        ],
        (at, kind) in (any::<prop::sample::Index>(), 0..7),
    ) {
        let moves = textbook(disks, 0, 2);
        let mut lines: Vec<_> = written(&moves, template, labels).lines().map(String::from).collect();
        let at = at.index(moves.len() + 1);
        let line = |template: &str, made| written(&[made], template, labels).trim_end().to_owned();
        let (near, last_rod) = (moves[at.min(moves.len() - 1)], template.rfind("{to}").max(template.rfind("{from}")).unwrap());
        let spoiler = match kind {
            0 => line(template, near),
            1 => line(template, (disks, 2, 0)),
            2 if template.len() > 11 => line(&template[..last_rod], near),
            3 if template.contains("{disk}") => line(&template.replace("{disk}", "{n}"), near),
            4 if template.contains(" from ") => line(&template.replace(" from ", " form "), (disks, 2, 0)),
            5 => line("Now disk {disk} goes from {from} to {to}", (disks, 2, 0)),
            _ => line(&template.replace("{to}", if labels[0].parse::<u8>().is_ok() { "7" } else { "Q" }), near),
        };
        lines.insert(at, spoiler);
        let list = format!("{before}{}\n{after}", lines.join("\n"));
        let verdict = verdict(&[&disks.to_string()], &list);
        prop_assert!(verdict != "optimal" && verdict != "solved", "line {at}: {} in {template}", lines[at]);
    }
}
