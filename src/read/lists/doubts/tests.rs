use crate::read::advice;
use crate::read::outcome::Mistake;
use crate::read::testing::{
    SOLUTION, judged, list, solution_for, summary, summary_for, verdict, worded,
};

#[test]
fn no_move_is_made_after_a_broken_one_or_an_unknown_rod() {
    for line in ["C ->", "C -> D"] {
        let outcome = judged(&list(&format!("AC AB |{line}| CB")));
        assert_eq!((outcome.referee.moves, outcome.unreadable.is_some()), (2, true), "{line}");
    }
}

#[test]
fn a_failing_list_is_refused_if_a_remark_would_mend_it_even_on_one_line() {
    let line = "disk 1 goes A to C; disk 2 goes A to B; disk 1 goes C to B; disk 3 goes A to C; \
                disk 1 goes B to A; disk 2 goes B to C; and so we see disk 1 travel A to C";
    assert_eq!(judged(line).unreadable.unwrap().why, advice::LEFT_OUT);
}

#[test]
fn or_if_a_remark_would_make_its_illegal_move_legal() {
    assert_eq!(verdict("|Goal: A -> C| AB CB AC BA"), "unreadable on line 1");
}

#[test]
fn a_first_line_may_be_a_title_if_the_list_does_without_it() {
    assert_eq!(verdict("|Aufgabe: A -> C| RIGHT"), "unreadable on line 1");
    assert_eq!(verdict("|Aufgabe: A -> B| AB AC BC AB CA CB AB"), "unreadable on line 1");
    assert_eq!(verdict("|Aufgabe: A -> C| AB CB AC BA BC AC"), "optimal");
    assert_eq!(verdict("|Aufgabe: A -> C| AC AB"), "illegal on line 2");
}

#[test]
fn a_failing_list_may_have_been_parted_wrongly() {
    let parts = r#"|["AC", "AB", "CB", "AC"]| |Then:| |["BA", "BC", "AC"]|"#;
    assert_eq!(verdict(parts), "unreadable on line 3");
    assert_eq!(summary_for(1, &list("AB AC BC || AC")), "unreadable on line 5");
}

#[test]
fn so_may_one_whose_pieces_all_fail_and_agree() {
    assert_eq!(verdict("|n = 3| AC AB CB AC |n = 1| BA BC AC"), "unreadable on line 2");
    assert_eq!(verdict("|n = 3| AC AB CB AC |n = 1| BA BC BC"), "unfinished");
    let three_pieces = r#"|["AC", "AB"]| |["CB", "AC"]| |["BA", "BC", "AC"]|"#;
    assert_eq!(judged(&list(three_pieces)).unreadable.unwrap().why, advice::MAY_CARRY_ON);
    let with_a_remark = "|n = 3| AC AB |Only disk 1 went from C to B.| |n = 1| AC BA BC AC";
    assert_eq!(verdict(with_a_remark), "unreadable on line 4");
}

#[test]
fn however_long_its_pieces_are() {
    let moves = solution_for(9);
    for at in [1, 128, 256, 400] {
        let [before, after] = [&moves[..at], &moves[at..]].map(<[String]>::concat);
        let verdict = summary_for(9, &format!("{before}Final answer:\n{after}"));
        assert_eq!(verdict, format!("unreadable on line {}", at + 2));
    }
}

#[test]
fn but_a_later_run_for_the_puzzles_size_is_not_the_rest_of_the_one_above() {
    assert_eq!(summary_for(2, &list("|n = 1| AC |n = 2| CB AC BC")), "illegal on line 4");
}

#[test]
fn two_lines_that_restate_a_move_are_no_base_case() {
    let reminded = "AC |Reminder: A -> C| AB CB AC BA BC AC |Reminder: A -> C|";
    assert_eq!(verdict(reminded), "unreadable on line 2");
}

#[test]
fn a_list_in_another_order_is_refused_though_it_comes_twice() {
    let backwards = worded(SOLUTION, "auf {to} von {from}");
    assert_eq!(summary(&format!("{backwards}Nochmal\n{backwards}")), "unreadable on line 1");
}

#[test]
fn an_illegal_move_in_other_words_may_be_a_remark_on_an_earlier_one() {
    assert_eq!(verdict("AC AB CB |A -> B, as planned| BA BA"), "unreadable on line 4");
    assert_eq!(verdict("AC AB CB |Take disk 2 from B to C| BA BA"), "illegal on line 4");
}

#[test]
fn a_remark_must_restate_a_move_or_the_task() {
    assert_eq!(verdict("RIGHT |Only disk 3 went from A to C.|"), "optimal");
    assert_eq!(verdict("RIGHT |Only disk 3 went from B to C.|"), "unreadable on line 8");
    assert_eq!(verdict("AC AB |Here disk 3 travels from A to C.| CB"), "unreadable on line 3");
    assert_eq!(verdict("AB |Got from A to C|"), "unfinished");
    assert_eq!(verdict("|Disk 3 moved form C to A| RIGHT"), "unreadable on line 1");
}

#[test]
fn dots_spoil_only_a_list_that_reaches_the_goal() {
    let dots = |moves: &str| {
        summary(&format!("{:?}", moves.split(' ').collect::<Vec<_>>()).replace(']', ", ...]"))
    };
    assert_eq!(dots(SOLUTION), "unreadable on line 1");
    assert_eq!(dots("AB AC BC AB CA CB AB"), "wrong-rod");
}

#[test]
fn a_mistake_is_named_only_for_a_list_that_is_judged() {
    let mistake = |short| judged(&list(short)).details.mistake;
    assert_eq!(mistake("AB AC BC"), Some(Mistake::OtherDisks(2)));
    assert_eq!(mistake("AB AC BC |C ->|"), None);
}

/// The solution with these numbers before its moves.
fn with_numbers(numbers: [u8; 7]) -> String {
    let lines = list(SOLUTION);
    let items = numbers.iter().zip(lines.lines()).map(|(number, line)| format!("{number}: {line}"));
    summary(&format!("{:?}", items.collect::<Vec<_>>()))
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
        "把第1个盘子从{from}移到{to}",
        "1. diski {from} çubuğundan {to} çubuğuna taşı",
        r#"{"disco": 1, "from": "{from}", "to": "{to}"}"#,
    ] {
        assert_eq!(summary(&worded(SOLUTION, wording)), "unreadable on line 2", "{wording}");
    }
    let in_parts = worded("AC AB CB |Y luego| AC BA BC AC", "Disco 1: {from} -> {to}");
    assert_eq!(summary(&in_parts), "unreadable on line 2");
}

#[test]
fn a_number_in_a_disks_place_is_the_disk_however_large() {
    let with = |numbers: [u8; 3]| {
        let lines = numbers.iter().zip(["A a B", "A a C", "B a C"]);
        summary_for(
            2,
            &lines.map(|(disk, rods)| format!("Disco {disk} de {rods}\n")).collect::<String>(),
        )
    };
    assert_eq!(with([3, 2, 1]), "unreadable on line 1");
    assert_eq!(with([1, 3, 1]), "illegal on line 2");
}

#[test]
fn steps_in_two_columns_may_solve_the_puzzle_in_the_order_of_their_numbers() {
    let columns =
        "1. A -> C   5. B -> A\n2. A -> B   6. B -> C\n3. C -> B   7. A -> C\n4. A -> C\n";
    assert!(judged(columns).unreadable.unwrap().why.contains("order of their numbers"));
}

#[test]
fn a_quantity_and_a_base_case_keep_their_1() {
    assert_eq!(summary(&worded(SOLUTION, "Take 1 ring from {from} to {to}")), "optimal");
    let base_case = "AC |Mueve 2 de A a B| CB |Mueve 3 de A a C| BA |Mueve 2 de B a C| AC";
    assert_eq!(summary(&worded(base_case, "Lleva el disco 1 de {from} a {to}")), "optimal");
}
