use crate::read::testing::{
    SOLUTION, STORY, judged, list, summary, summary_for, summary_with, verdict, worded,
};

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
        assert_eq!(verdict(&format!("AC |{line}| CB AC BA BC AC")), "optimal", "{line}");
    }
}

#[test]
fn a_longer_line_with_the_same_rods_and_another_disk_is_played() {
    assert_eq!(verdict("AC |Here disk 2 travels from A to C.| AB CB"), "illegal on line 2");
}

#[test]
fn after_the_list_a_longer_line_is_a_remark_on_any_move_that_was_made() {
    assert_eq!(verdict("RIGHT |A -> B, as planned|"), "optimal");
    assert_eq!(verdict("AC AB CB |Here disk 2 travels from A to B.|"), "unfinished");
    assert_eq!(verdict("RIGHT |Here disk 1 travels from C to A.|"), "unfinished");
}

#[test]
fn among_the_moves_a_longer_line_may_repeat_an_earlier_one() {
    assert_eq!(in_place_and_as_well("Here it slides gently along from A to C.")[0], "optimal");
}

#[test]
fn where_moves_are_told_at_length_a_repeat_is_played_until_the_goal() {
    assert_eq!(story_with(2, "So disk 2 slips from A to B."), "unreadable on line 3");
    assert_eq!(story_with(7, "So disk 2 slips from A to B."), "optimal");
    assert_eq!(
        verdict("|A -> C (good)| AB |A -> B (again so)| CB AC BA BC AC"),
        "illegal on line 3"
    );
    assert_eq!(
        verdict("AC |So it slips from A to B.| |Here it goes from A to B.| CB AC"),
        "unreadable on line 3"
    );
    let plain = "Take disk 1 from A to C\nCarry disk 2 from A to B\nSo disk 2 slips from A to B.";
    assert_eq!(summary(plain), "unreadable on line 3");
}

#[test]
fn a_narrative_tells_its_moves_in_any_sentences_until_it_ends() {
    assert_eq!(summary(&STORY.join("\n")), "optimal");
    assert_eq!(story_with(7, "Note that it never goes from C to A."), "optimal");
}

#[test]
fn a_line_in_bold_or_at_the_top_of_a_paragraph_heads_the_same_move() {
    for line in [
        "**Move disk 3 from A to C**",
        "\nNow move disk 3 from A to C.",
        "So\nNow move disk 3 from A to C.",
    ] {
        assert_eq!(in_place_and_as_well(line), ["optimal", "optimal"], "{line}");
    }
    let spaced = list("AC AB CB |Move disk 3 from A to C| AC BA BC AC").replace('\n', "\n\n");
    assert_eq!(summary(&spaced), "optimal");
}

#[test]
fn a_line_heads_no_other_heading_no_line_of_a_story_and_no_first_move() {
    assert_eq!(
        verdict("AC |**Take disk 2 from A to B**| |**Lift disk 2 from A to B**| CB AC BA BC AC"),
        "illegal on line 3"
    );
    assert_eq!(story_with(1, "\nDrag disk 2 from A to B"), "unreadable on line 3");
    assert_eq!(verdict("|Title| |Take disk 1 from A to C| RIGHT"), "illegal on line 3");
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
    assert_eq!(verdict("RIGHT |2 disks from A to B| AC AB"), "unfinished");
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
fn closing_words_follow_some_text_or_are_a_sentence_in_a_paragraph() {
    let line = "Carry disk 3 from A to C";
    assert_eq!(verdict(&format!("RIGHT |In short| |{line}|")), "optimal");
    assert_eq!(verdict(&format!("RIGHT || |{line}.|")), "optimal");
    assert_eq!(verdict(&format!("RIGHT |{line}.|")), "illegal on line 8");
    assert_eq!(verdict("AC AB CB AC BA BC || |Carry disk 1 from A to C|"), "optimal");
}

#[test]
fn a_sentence_is_one_however_little_of_it_a_message_would_quote() {
    for width in [1, 200] {
        let space = " ".repeat(width);
        assert_eq!(verdict(&format!("RIGHT || |Carry disk 3{space}from A to C.|")), "optimal");
        assert_eq!(
            verdict(&format!("AC AB CB AC BA BC || |Carry disk 1{space}from A to C|")),
            "optimal"
        );
    }
}

#[test]
fn short_of_the_goal_closing_words_are_prose_in_a_list_that_has_none() {
    assert_eq!(verdict("AC AB CB AC BA |In short| |Carry disk 3 from A to C|"), "unfinished");
    assert_eq!(verdict("AC AB CB AC BA |And then| |Go B to C| |Go A to C|"), "optimal");
    assert_eq!(story_with(6, "And then"), "optimal");
}

#[test]
fn a_last_line_sums_up_only_if_it_names_the_rods_of_the_task_and_no_disk() {
    assert_eq!(verdict("RIGHT |Got from A to C|"), "optimal");
    for line in ["Got from B to C", "Got from A to B", "Top disk from A to C"] {
        assert_eq!(verdict(&format!("RIGHT |{line}|")), "illegal on line 8", "{line}");
    }
    assert_eq!(summary_for(1, "A -> C\nGot from A to C"), "illegal on line 2");
}

#[test]
fn with_a_template_there_is_no_narrative_and_an_introduction_may_have_any_words() {
    let with_template = |short: &str| summary_with("{from} -> {to}", &list(short));
    let remarks = "|Only disk 3 went from A to C.| |Note that disk 2 went from A to B.|".repeat(4);
    assert_eq!(with_template(&format!("AC AB CB AC {remarks} BA BC AC")), "optimal");
    assert_eq!(with_template(&format!("|Go A to C| |Go A to B| |So| {SOLUTION}")), "optimal");
    assert_eq!(with_template("AC AC |Go A to B|"), "illegal on line 2");
}
