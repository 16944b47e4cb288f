use crate::read::testing::{
    SOLUTION, STORY, judged, list, solution_for, summary, summary_for, verdict, worded,
};

/// How many lists there are, and how long the last is.
fn lists(text: &str) -> (usize, u128) {
    let details = judged(text).details;
    (details.earlier_lists + 1, details.length)
}

fn lists_in(short: &str) -> (usize, u128) {
    lists(&list(&short.replace("RIGHT", SOLUTION)))
}

fn numbered(short: &str) -> String {
    worded(short, "{step}. {from} -> {to}")
}

#[test]
fn only_a_break_can_part_two_lists() {
    assert_eq!(lists_in("AB AB RIGHT"), (1, 9));
    assert_eq!(lists(&(numbered("AB AB") + &numbered(SOLUTION))), (1, 9));
}

#[test]
fn steps_that_start_again_make_a_break_of_filler_but_other_numbers_do_not() {
    let spaced = |text: String| text.replace('\n', "\n\n");
    assert_eq!(lists(&spaced(numbered("AB AC BC") + &numbered("AC AC AC"))), (2, 3));
    assert_eq!(lists(&spaced(numbered(&format!("AB AB {SOLUTION}")))), (1, 9));
    let depths =
        "depth 3: A -> C\ndepth 4: A -> C\ndepth 1: A -> B\ndepth 2: A -> B\ndepth 3: A -> B\n";
    assert_eq!(lists(&spaced(depths.into())), (1, 5));
}

#[test]
fn moves_that_carry_on_across_a_heading_are_one_list_even_in_a_new_wording() {
    assert_eq!(lists_in("AC AB CB |Part two| AC BA BC AC"), (1, 7));
    assert_eq!(lists(&(list("AC AB CB |Part two|") + &numbered("AC BA BC AC"))), (1, 7));
}

#[test]
fn a_slip_after_a_heading_begins_no_list() {
    assert_eq!(verdict("AC AB CB |Part two| AC AB BC AC"), "illegal on line 6");
    assert_eq!(verdict("AC |Part two| AB CB CB"), "illegal on line 5");
}

#[test]
fn nothing_carries_on_after_a_fault_or_the_goal() {
    assert_eq!(lists(&(list("AC AC |Or|") + &numbered("AB CB"))), (2, 2));
    assert_eq!(lists(&(list(&format!("{SOLUTION} |Or|")) + &numbered("CA CB AB CA"))), (2, 4));
}

#[test]
fn a_heading_for_the_answer_begins_a_list_however_short_or_broken() {
    assert_eq!(lists_in("AC AB |Final answer:| CB"), (2, 1));
    assert_eq!(verdict("AC AC |Final answer:| |C ->| AB"), "unreadable on line 4");
    assert_eq!(verdict("|C ->| |Final answer:| RIGHT"), "optimal");
}

#[test]
fn under_that_heading_a_sentence_about_the_list_is_no_list_but_many_are() {
    assert_eq!(verdict("RIGHT |Answer:| |Only disk 3 went from A to C.|"), "optimal");
    let story = STORY[..6].join("\n");
    assert_eq!(
        verdict(&format!("RIGHT |Answer:| |{}|", story.replace("First, ", "Only "))),
        "unfinished"
    );
}

#[test]
fn a_solution_by_itself_is_a_new_list_on_whichever_rod_it_ends() {
    assert_eq!(lists_in("AB AB |Hmm| RIGHT"), (2, 7));
    let story = |story: &[&str]| summary(&(list("AB AB |Hmm|") + &story.join("\n")));
    assert_eq!(story(&STORY), "optimal");
    assert_eq!(story(&[&STORY[..], &["Drag disk 1 from C to A."]].concat()), "unfinished");
    let swapped = STORY.join("\n").replace('B', "#").replace('C', "B").replace('#', "C");
    assert_eq!(story(&[&swapped]), "wrong-rod");
}

#[test]
fn a_solution_in_a_new_wording_or_from_step_1_is_a_new_list_though_it_could_carry_on() {
    let spaced = |second: String| second.replacen('\n', "\nso\n", 1);
    assert_eq!(lists(&(list("AB BA |Hmm|") + &spaced(worded(SOLUTION, "{from} to {to}")))), (2, 7));
    assert_eq!(lists(&(numbered("AB BA |Hmm|") + &spaced(numbered(SOLUTION)))), (2, 7));
}

#[test]
fn a_line_above_a_solution_that_is_no_first_move_stays_with_the_earlier_list() {
    assert_eq!(verdict("RIGHT |Hmm| |Only disk 2 went from B to C.| RIGHT"), "optimal");
    assert_eq!(verdict("RIGHT |Hmm| |Take disk 2 from B to C| RIGHT"), "optimal");
}

#[test]
fn a_long_legal_start_stands_for_a_solution_whose_end_is_out_of_sight() {
    let moves = solution_for(12).concat();
    let draft = solution_for(12)[..3000].concat().replacen("A -> B", "B -> A", 1);
    let draft = draft.replace("->", "to");
    let answer = moves.replacen('\n', "\nso\n", 1);
    assert_eq!(summary_for(12, &format!("{draft}Hmm\n{answer}")), "optimal");
}

#[test]
fn a_run_may_open_with_an_announcement() {
    let run = |moves| worded(moves, "Next is {from} to {to}\n{from} -> {to}");
    assert_eq!(lists(&format!("{}Again\n{}", run("AB AC BC"), run("AC AC AB"))), (2, 3));
}

#[test]
fn a_new_wording_or_step_1_starts_afresh_if_its_first_move_is_legal() {
    assert_eq!(lists(&(list("AC AC |Or|") + &worded("AB AB", "{from} to {to}"))), (2, 2));
    assert_eq!(lists(&(numbered("AC AC |Or|") + &numbered("AB AB"))), (2, 2));
    assert_eq!(lists(&(list("AC AC |Or|") + &worded("BA BA", "{from} to {to}"))), (1, 4));
}

#[test]
fn after_the_goal_any_first_move_will_do() {
    let after_the_goal = |text: &str| lists(&format!("{}The key moves:\n{text}", list(SOLUTION)));
    assert_eq!(after_the_goal(&list("BC CB BA AC")), (2, 4));
    assert_eq!(after_the_goal(r#"["BC"]"#), (2, 1));
    assert_eq!(after_the_goal("Disk 2 goes from B to C\nDisk 1 goes from C to B\n"), (1, 7));
}

#[test]
fn remarks_begin_no_list() {
    let remarks = |moves| worded(moves, "Here it just went from {from} to {to}.");
    assert_eq!(summary(&format!("{}\n{}", list(SOLUTION), remarks("AC AB CB AC"))), "optimal");
    assert_eq!(lists(&format!("{}\n{}", list("AC AC CB AC BA"), remarks("AB CA"))).0, 1);
    assert_eq!(
        summary(&(list("AC") + &remarks("AC AC AC") + &list("AB CB AC BA BC AC"))),
        "optimal"
    );
}

#[test]
fn a_whole_list_in_long_sentences_is_no_remarks() {
    let answer = worded("AC AB CB AC BA BC", "Here it just went from {from} to {to}.");
    assert_eq!(lists(&format!("{}Or\n{answer}", list(SOLUTION))), (2, 6));
}

#[test]
fn another_try_begins_well_and_is_no_scrap() {
    assert_eq!(lists_in("AC AC CB AC |Again| AC AB CB AC"), (2, 4));
    assert_eq!(lists_in("AC AC CB AC |Again| AC AB AB AC"), (1, 8));
    assert_eq!(lists_in("AC AC CB AC BA BC AC |Again| AC AB CB"), (1, 10));
}

#[test]
fn moves_that_go_further_as_more_of_the_list_are_no_other_try() {
    let mut moves = solution_for(4);
    moves.insert(13, "B -> B\n".into());
    moves.insert(6, "Half way\n".into());
    assert_eq!(summary_for(4, &moves.concat()), "illegal on line 15");
}

#[test]
fn two_lists_of_whole_length_are_two_however_the_second_begins() {
    assert_eq!(lists_in("AC AB CB AC BA BC |Again| BC RIGHT"), (2, 8));
    assert_eq!(summary_for(2, &list("AB AC |Then| AC BC")), "illegal on line 4");
}

#[test]
fn a_solution_may_open_with_a_line_of_prose() {
    assert_eq!(lists_in("AC AC |Hmm| |Carry it from A to C| AB CB AC BA BC AC").0, 2);
}

#[test]
fn a_remark_sets_off_no_run() {
    assert_eq!(verdict("AC |Note that disk 1 went from A to C.| AC AB"), "illegal on line 3");
}
