use std::num::NonZeroUsize;

use crate::read::options::Options;
use crate::read::testing::{
    SOLUTION, judged, judged_with, list, solution_for, summary, summary_for, summary_of, three,
    verdict, worded,
};

fn with_list(number: usize, text: &str) -> String {
    summary_of(&judged_with(Options { list: NonZeroUsize::new(number), ..three() }, text))
}

/// Asserts that the lines are refused at this one, with a `--list` by which they pass.
fn assert_cured_by_a_list(short: &str, line: u64, number: usize) {
    let text = list(&short.replace("RIGHT", SOLUTION));
    assert_eq!(summary(&text), format!("unreadable on line {line}"), "{short}");
    let why = judged(&text).unreadable.unwrap().why;
    assert!(why.ends_with(&format!("--list {number}")), "{why}");
    assert_eq!(with_list(number, &text), "optimal");
}

#[test]
fn a_last_list_that_fails_below_one_that_solves_may_not_be_meant() {
    assert_cured_by_a_list("RIGHT |Two disks| AB AC BC", 9, 1);
    assert_cured_by_a_list("RIGHT |The key move:| CB", 9, 1);
    assert_cured_by_a_list("AB AC BC |Three| RIGHT |Two| AB AC BC", 13, 2);
}

#[test]
fn a_list_that_passes_only_without_the_lines_above_it_may_not_be_all() {
    assert_cured_by_a_list("AC AC |Hmm| RIGHT", 1, 2);
    assert_cured_by_a_list("AB AB |Hmm| AB AC BC |Hmm| RIGHT", 1, 3);
}

#[test]
fn a_whole_run_of_any_height_to_any_rod_may_be_set_aside() {
    let taller = solution_for(4).concat();
    for run in [list("AC"), list("AC AB CB"), list("AB AC BC AB CA CB AB"), taller] {
        assert_eq!(summary(&format!("Size?\n{run}Size?\n{}", list(SOLUTION))), "optimal", "{run}");
    }
}

#[test]
fn so_may_a_list_in_brackets_or_in_another_wording() {
    let right = format!("{:?}", Vec::from_iter(SOLUTION.split(' ')));
    assert_eq!(summary(&format!("[\"AB\", \"AB\"]\nHmm\n{right}")), "optimal");
    assert_eq!(summary(&(worded("AB AB |Hmm|", "Go {from} to {to}") + &list(SOLUTION))), "optimal");
}

#[test]
fn a_heading_for_the_answer_a_tag_or_a_number_settles_which_list_is_meant() {
    assert_eq!(verdict("RIGHT |Final answer:| AB"), "unfinished");
    assert_eq!(verdict("AC AC |Final answer:| RIGHT"), "optimal");
    assert_eq!(verdict("RIGHT |<answer>| AB |</answer>|"), "unfinished");
    assert_eq!(with_list(2, &list(&format!("{SOLUTION} |Two disks| AB AC BC"))), "unfinished");
    assert_eq!(with_list(1, &list(&format!("AC AC |Hmm| {SOLUTION}"))), "illegal on line 2");
}

#[test]
fn a_few_moves_under_a_heading_about_the_solution_settle_nothing() {
    assert_cured_by_a_list("RIGHT |In this solution:| AC AB", 9, 1);
    assert_eq!(verdict("RIGHT |Corrected solution:| AC AB CB AC BA"), "unfinished");
}

#[test]
fn a_file_with_too_few_lists_says_how_many_it_has() {
    let options = Options { list: NonZeroUsize::new(3), ..three() };
    let outcome = judged_with(options, &list(&format!("AB AC BC |Three| {SOLUTION}")));
    assert!(outcome.unreadable.unwrap().why.starts_with("it holds only 2 lists"));
}

#[test]
fn a_lone_line_that_would_spoil_a_pass_is_refused_unless_it_restates_a_move() {
    assert_eq!(verdict("RIGHT |Here disk 1 travels from C to A.|"), "unreadable on line 8");
    assert_eq!(verdict("|Never take disk 3 from A to B.| |Moves:| RIGHT"), "unreadable on line 1");
    assert_eq!(verdict("RIGHT |Here disk 1 travels from C to B.|"), "optimal");
}

#[test]
fn a_lone_line_that_would_mend_a_failure_is_refused() {
    assert_eq!(verdict("AC AB CB AC BA BC || |Carry disk 1 from A to C|"), "unreadable on line 8");
    assert_eq!(verdict("|Title| |Take disk 1 from A to C| RIGHT"), "unreadable on line 2");
}

#[test]
fn an_unfinished_list_leaves_out_no_new_move_in_silence() {
    assert_eq!(verdict("AC AB |Here disk 3 travels from A to C.| CB"), "unreadable on line 3");
    assert_eq!(verdict("|Here disk 3 travels from A to C.| |Moves:| AC AB CB"), "unfinished");
}

/// The solution with these numbers before its moves.
fn with_numbers(numbers: [u8; 7]) -> String {
    let lines = list(SOLUTION);
    let items = numbers.iter().zip(lines.lines()).map(|(number, line)| format!("{number}: {line}"));
    summary(&format!("{:?}", Vec::from_iter(items)))
}

#[test]
fn a_number_that_was_passed_over_may_be_the_wrong_disk() {
    assert_eq!(with_numbers([1, 2, 1, 2, 1, 2, 1]), "unreadable on line 1");
    assert_eq!(with_numbers([1, 2, 1, 3, 1, 2, 1]), "optimal");
    assert_eq!(with_numbers([1, 2, 3, 4, 5, 6, 7]), "optimal");
    assert_eq!(with_numbers([1; 7]), "unreadable on line 1");
    assert_eq!(with_numbers([1, 2, 3, 3, 1, 2, 1]), "unreadable on line 1");
    assert_eq!(with_numbers([1, 2, 2, 3, 4, 5, 6]), "optimal");
}

#[test]
fn so_may_a_1_on_every_line_whatever_the_word_for_a_disk() {
    for wording in [
        "Lleva el disco 1 de {from} a {to}",
        "Disco 1 movido de {from} a {to}",
        "Cakram 1 diambil dari {from} ke {to}",
        "Block 1 displaced from {from} to {to}",
        "Paso {step}, disco 1: {from} -> {to}",
        "Move 1 from {from} to {to}",
        r#"{"disco": 1, "from": "{from}", "to": "{to}"}"#,
    ] {
        assert_eq!(summary(&worded(SOLUTION, wording)), "unreadable on line 2", "{wording}");
    }
    let in_parts = worded("AC AB CB |Y luego| AC BA BC AC", "Disco 1: {from} -> {to}");
    assert_eq!(summary(&in_parts), "unreadable on line 2");
}

#[test]
fn a_quantity_a_base_case_and_steps_that_start_again_keep_their_1() {
    assert_eq!(summary(&worded(SOLUTION, "Take 1 ring from {from} to {to}")), "optimal");
    let base_case = "AC |Mueve 2 de A a B| CB |Mueve 3 de A a C| BA |Mueve 2 de B a C| AC";
    assert_eq!(summary(&worded(base_case, "Lleva el disco 1 de {from} a {to}")), "optimal");
    let parts = ["|Uno| AC AB CB", "|Dos| AC", "|Tres| BA BC AC"];
    assert_eq!(
        summary(&parts.map(|part| worded(part, "{step}: {from} -> {to}")).concat()),
        "optimal"
    );
}

#[test]
fn a_number_in_a_disks_place_is_the_disk_however_large() {
    let with = |numbers: [u8; 3]| {
        let lines = numbers.iter().zip(["A a B", "A a C", "B a C"]);
        summary_for(
            2,
            &String::from_iter(lines.map(|(disk, rods)| format!("Disco {disk} de {rods}\n"))),
        )
    };
    assert_eq!(with([3, 2, 1]), "unreadable on line 1");
    assert_eq!(with([1, 3, 1]), "illegal on line 2");
}

#[test]
fn a_move_with_no_disk_that_could_follow_a_passing_list_restates_nothing() {
    assert_eq!(verdict("RIGHT || |To finish, bring it from C to B.|"), "unreadable on line 9");
    assert_eq!(verdict("RIGHT || |The second move brings it from A to B.|"), "optimal");
}

#[test]
fn a_first_line_that_states_the_task_may_be_a_title_if_the_list_does_without_it() {
    assert_eq!(verdict("|Aufgabe: A -> C| RIGHT"), "unreadable on line 1");
    assert_eq!(verdict("|Aufgabe: A -> B| AB AC BC AB CA CB AB"), "unreadable on line 1");
    assert_eq!(verdict("|Aufgabe: A -> C| AB CB AC BA BC AC"), "optimal");
    assert_eq!(verdict("|Aufgabe: A -> B| RIGHT"), "illegal on line 3");
    assert_eq!(verdict("AC RIGHT"), "illegal on line 2");
}

#[test]
fn steps_in_two_columns_may_solve_the_puzzle_in_the_order_of_their_numbers() {
    let columns =
        "1. A -> C   5. B -> A\n2. A -> B   6. B -> C\n3. C -> B   7. A -> C\n4. A -> C\n";
    assert!(judged(columns).unreadable.unwrap().why.contains("order of their numbers"));
}
