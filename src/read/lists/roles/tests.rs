use crate::read::testing::{SOLUTION, STORY, judged, list, summary, summary_with, verdict, worded};

/// The verdict with this line in place of the middle move, and with it before that move.
fn in_place_and_as_well(line: &str) -> [String; 2] {
    ["", "AC"].map(|middle| verdict(&format!("AC AB CB |{line}| {middle} BA BC AC")))
}

/// The verdict on the story with a line put in before its move at this place.
fn story_with(at: usize, line: &str) -> String {
    let mut story = STORY.to_vec();
    story.insert(at, line);
    summary(&story.join("\n"))
}

#[test]
fn a_move_and_nothing_else_is_played_whether_it_helps_or_not() {
    assert_eq!(in_place_and_as_well("Take disk 3 from A to C"), ["optimal", "illegal on line 5"]);
}

#[test]
fn commentary_and_headings_are_never_played() {
    for line in
        ["Only disk 3 went from A to C.", "## Disk 3 from A to C", "Disk 3 goes from A to C:"]
    {
        assert_eq!(in_place_and_as_well(line), ["unreadable on line 4", "optimal"], "{line}");
    }
}

#[test]
fn a_base_case_is_played_though_its_wording_looks_like_commentary() {
    let text = worded(
        "AC |A -> B| CB |A -> C| BA |B -> C| AC |C -> A| |A -> C|",
        "Only one: {from} to {to}",
    );
    assert_eq!(summary(&text), "solved");
}

#[test]
fn a_range_of_numbers_is_no_move() {
    assert_eq!(in_place_and_as_well("Counting from 1 to 10")[1], "optimal");
}

#[test]
fn a_longer_line_is_a_remark_just_after_its_move() {
    for line in ["Here disk 2 travels from A to B.", "A -> B, as planned"] {
        assert_eq!(verdict(&format!("AC AB |{line}| CB AC BA BC AC")), "optimal", "{line}");
    }
}

#[test]
fn in_place_of_its_move_it_is_played_only_if_it_is_in_the_lists_wording() {
    let in_place = |line| verdict(&format!("AC |{line}| CB AC BA BC AC"));
    assert_eq!(in_place("A -> B, as planned"), "optimal");
    assert_eq!(in_place("Here disk 2 travels from A to B."), "unreadable on line 2");
}

#[test]
fn after_the_list_a_longer_line_is_a_remark_on_any_move_that_was_made() {
    assert_eq!(verdict("RIGHT |A -> B, as planned|"), "optimal");
    assert_eq!(verdict("AC AB CB |Here disk 2 travels from A to B.|"), "unfinished");
}

#[test]
fn where_moves_are_told_at_length_a_repeat_may_be_a_move() {
    assert_eq!(story_with(2, "So disk 2 slips from A to B."), "unreadable on line 3");
    assert_eq!(story_with(7, "So disk 2 slips from A to B."), "unreadable on line 8");
    assert_eq!(
        verdict("|A -> C (good)| AB |A -> B (again so)| CB AC BA BC AC"),
        "illegal on line 3"
    );
}

#[test]
fn a_narrative_tells_its_moves_in_any_sentences() {
    assert_eq!(summary(&STORY.join("\n")), "optimal");
}

#[test]
fn a_line_in_bold_heads_the_same_move_or_else_is_that_move() {
    assert_eq!(in_place_and_as_well("**Move disk 3 from A to C**"), ["optimal", "optimal"]);
}

#[test]
fn a_line_in_bold_heads_no_other() {
    let both = "|**Take disk 2 from A to B**| |**Lift disk 2 from A to B**|";
    assert_eq!(verdict(&format!("AC {both} CB AC BA BC AC")), "unreadable on line 3");
}

#[test]
fn a_plan_after_the_list_or_its_fault_is_no_part_of_it() {
    let plan = "|2 disks from A to B| AC |2 disks from B to C|";
    assert_eq!(verdict(&format!("RIGHT {plan}")), "optimal");
    assert_eq!(verdict("RIGHT AC"), "illegal on line 8");
    assert_eq!(judged(&list(&format!("AB AB AB {plan}"))).details.length, 3);
}

#[test]
fn before_the_list_a_plan_has_a_tower_on_each_side_of_one_move() {
    let planned = judged(&list("|2 disks from A to B| AC |2 disks from B to C| AC AB CB AC BA"));
    assert_eq!((planned.details.earlier_lists, planned.referee.moves), (0, 5));
    assert_eq!(verdict("|3 disks from A to C| AC |And then| AB CB AC BA BC AC"), "optimal");
    assert_eq!(judged(&list(&format!("{SOLUTION} |2 disks from A to B| AC AB"))).referee.moves, 2);
}

#[test]
fn an_introduction_is_prose_that_is_set_off_from_the_list() {
    assert_eq!(
        verdict("|Carry disk 1 from A to C| |The moves:| AB CB AC BA BC AC"),
        "unreadable on line 1"
    );
    assert_eq!(verdict("|Carry disk 1 from A to C| AB CB AC BA BC AC"), "optimal");
    assert_eq!(verdict("AC AB |Carry disk 1 from C to B| |And then| AC BA BC AC"), "optimal");
    assert_eq!(story_with(1, "And then"), "optimal");
}

#[test]
fn an_introduction_may_be_commentary_in_a_wording_that_comes_again_only_later() {
    let note = "|Note that disk 3 goes from A to C|";
    assert_eq!(verdict(&format!("{note} RIGHT |So| {note}")), "optimal");
    assert_eq!(
        verdict("|Lift disk 1 from A to C| AB CB AC BA |So| |Lift disk 2 from B to C| AC"),
        "optimal"
    );
}

#[test]
fn closing_words_follow_some_text_or_a_blank_line() {
    let line = "Carry disk 3 from A to C";
    assert_eq!(verdict(&format!("RIGHT |In short| |{line}|")), "optimal");
    assert_eq!(verdict(&format!("RIGHT || |{line}|")), "optimal");
    assert_eq!(verdict(&format!("RIGHT |{line}|")), "unreadable on line 8");
}

#[test]
fn short_of_the_goal_closing_words_are_prose_in_a_list_that_has_none() {
    assert_eq!(verdict("AC AB CB AC BA |In short| |Carry disk 3 from A to C|"), "unfinished");
    assert_eq!(verdict("AC AB CB AC BA |And then| |Go B to C| |Go A to C|"), "optimal");
}

#[test]
fn a_last_line_sums_up_only_if_it_names_the_rods_of_the_task_and_no_disk() {
    assert_eq!(verdict("RIGHT |Got from A to C|"), "optimal");
    for line in ["Got from B to C", "Got from A to B", "Top disk from A to C"] {
        assert_eq!(verdict(&format!("RIGHT |{line}|")), "unreadable on line 8", "{line}");
    }
}

#[test]
fn a_line_has_the_same_role_whether_or_not_the_list_is_at_the_goal() {
    for moves in [SOLUTION, "AC AB CB AC BA BC"] {
        let outcome = judged(&list(&format!("{moves} |Then take disk 1 from A to C|")));
        assert_eq!(outcome.details.length as usize, moves.split(' ').count() + 1);
    }
}

#[test]
fn with_a_template_there_is_no_narrative_and_an_introduction_may_have_any_words() {
    let with_template = |short: &str| summary_with("{from} -> {to}", &list(short));
    let remarks = "|Only disk 3 went from A to C.| |Note that disk 2 went from A to B.|".repeat(4);
    assert_eq!(with_template(&format!("AC AB CB AC {remarks} BA BC AC")), "optimal");
    assert_eq!(with_template(&format!("|Go A to C| |Go A to B| |So| {SOLUTION}")), "optimal");
    assert_eq!(with_template("AC AC |Go A to B|"), "illegal on line 2");
}
