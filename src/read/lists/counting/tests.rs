use std::num::NonZeroUsize;

use super::MAX_CANDIDATES;
use crate::read::options::Options;
use crate::read::testing::{
    SOLUTION, judged, judged_with, list, solution_for, summary, summary_of, three, verdict,
};

/// The whole run for each of these sizes, under a heading with an `N` for its size.
fn runs(heading: &str, sizes: &[usize]) -> String {
    let run =
        |&disks: &usize| heading.replace('N', &disks.to_string()) + &solution_for(disks).concat();
    sizes.iter().map(run).collect()
}

fn brackets(moves: &str) -> String {
    format!("|{:?}|", moves.split(' ').collect::<Vec<_>>())
}

fn with_list(number: usize, text: &str) -> String {
    summary_of(&judged_with(Options { list: NonZeroUsize::new(number), ..three() }, text))
}

/// Asserts that the lines are refused, with a `--list` by which they pass.
#[track_caller]
fn assert_cured_by_a_list(short: &str, number: usize) {
    let text = list(&short.replace("RIGHT", SOLUTION));
    let why = judged(&text).unreadable.expect(short).why;
    assert!(why.ends_with(&format!("--list {number}")), "{why}");
    assert_eq!(with_list(number, &text), "optimal");
}

#[test]
fn with_a_number_only_that_list_counts() {
    let text = list(&format!("AC AC |Hmm| {SOLUTION} |Final answer:| AB"));
    let verdicts = [1, 2, 3, 4].map(|number| with_list(number, &text));
    assert_eq!(verdicts, ["illegal on line 2", "optimal", "unfinished", "unreadable"]);
}

#[test]
fn the_lists_above_the_last_announced_answer_are_set_aside() {
    assert_eq!(verdict("RIGHT |Final answer:| AB"), "unfinished");
    assert_eq!(verdict("AC AC |Answer:| |C ->| |My answer| RIGHT"), "optimal");
    assert_eq!(verdict("|Again| RIGHT |Again| |Final answer:| AC"), "unfinished");
    assert_cured_by_a_list("AC AC |Corrected solution:| RIGHT", 2);
}

#[test]
fn an_announced_answer_must_have_moves() {
    for answer in ["## Final answer", "Answer:\nAs above.", "Answer: moves = []", "Answer: 1 2"] {
        assert_eq!(verdict(&format!("RIGHT |{answer}|")), "unreadable on line 8", "{answer}");
    }
    assert_eq!(verdict("RIGHT |**Answer: 7 moves**|"), "optimal");
}

#[test]
fn an_answer_in_the_heading_of_each_run_announces_none() {
    for heading in ["Size?\nAnswer:\n", "Answer for N disks:\n"] {
        assert_eq!(summary(&runs(heading, &[3, 4])), "optimal", "{heading}");
    }
}

#[test]
fn beside_brackets_the_sentences_above_and_a_few_below_are_set_aside() {
    let right = brackets(SOLUTION);
    assert_eq!(verdict(&format!("AB AB AB AB {right} |It ends so:| BA BC AC")), "optimal");
    assert_eq!(verdict(&format!("RIGHT {}", brackets("AC AB CB AC"))), "unfinished");
    assert_cured_by_a_list(&format!("{right} |Or:| AC AB CB AC"), 1);
    assert_cured_by_a_list(&format!("RIGHT {}", brackets("AC AB")), 1);
    assert_cured_by_a_list(&format!("{} {right}", brackets("AB AB")), 2);
}

/// Which list is judged. The second opinion refuses a failure that stands beside the solution.
fn judged_number(short: &str) -> usize {
    let outcome = judged(&list(&short.replace("RIGHT", SOLUTION)));
    assert!(outcome.unreadable.unwrap().why.contains("spell a solution"), "{short}");
    outcome.details.number
}

#[test]
fn where_every_heading_states_a_size_the_moves_have_no_say() {
    assert_eq!(
        judged_number("|Testing 2 disks| AC |Testing 3 disks| AB AC BC |Testing 4 disks| RIGHT"),
        2
    );
    assert_eq!(verdict("|n = 2| AB AB |n = 3| RIGHT |n = 4| CA"), "optimal");
    assert_eq!(judged(&runs("n = N\n", &[3, 1, 3, 4])).details.number, 3);
}

#[test]
fn a_total_does_not_give_its_size_to_the_next_list() {
    let short = "|Up to 4 disks| AB AC BC |Solved 3 disks| RIGHT |Solved 4 disks|";
    assert_eq!(judged_number(short), 1);
    assert_eq!(
        verdict("|n = 2| AB AC BC |Solved 2 disks| |n = 3| RIGHT |Solved 3 disks|"),
        "optimal"
    );
}

#[test]
fn where_every_total_states_a_size_the_moves_have_no_say_either() {
    for total in ["Moved N disks in 7 moves", "Moves for N disks: 3", "That was n = N"] {
        let [three, four] = ["3", "4"].map(|size| total.replace('N', size));
        assert_eq!(verdict(&format!("RIGHT |{three}| AB AC BC BC |{four}|")), "optimal", "{total}");
        assert_eq!(judged_number(&format!("AB AC BC |{three}| RIGHT |{four}|")), 1, "{total}");
    }
}

#[test]
fn the_next_lists_heading_is_no_total() {
    assert_cured_by_a_list("AB AC BC |n = 3| RIGHT |Solved 4 disks|", 2);
}

#[test]
fn elsewhere_a_whole_tower_of_another_height_is_set_aside() {
    for heading in ["Size? ", "Torre de N\n", "--- N ---\n"] {
        assert_eq!(summary(&runs(heading, &[1, 3, 4, 2])), "optimal", "{heading}");
    }
    assert_eq!(verdict("AC AB CB |Hmm| RIGHT"), "optimal");
}

#[test]
fn but_not_one_that_may_have_been_meant() {
    assert_cured_by_a_list("|Torre 3| AB AC BC |Torre 4| RIGHT", 2);
    assert_cured_by_a_list("AB AC BC |Torre 3 lista| RIGHT", 2);
    assert_cured_by_a_list("RIGHT |Or:| AB AC BC", 1);
}

#[test]
fn a_whole_tower_is_the_smallest_disks() {
    assert!(verdict("|Disk 3: A -> C| |Moves:| RIGHT").starts_with("unreadable"));
}

#[test]
fn lists_that_agree_get_the_verdict_of_the_last() {
    assert_eq!(verdict("RIGHT |Again| AB BC AB CB AC BA BC AC"), "solved");
    assert_eq!(verdict("AC AC |Again| AC AB CB AC"), "unfinished");
}

#[test]
fn what_seems_to_be_for_another_size_does_not_speak_for_a_list_that_fails_otherwise() {
    assert!(verdict("AC AC |Or:| AB AC BC").starts_with("unreadable"));
    assert!(verdict("|Torre 3| AC AB |Torre 4| AC AB CB CB").starts_with("unreadable"));
}

#[test]
fn lists_that_are_alike_may_be_any_number_but_different_ones_are_limited() {
    assert_eq!(summary(&runs("Size? ", &[3; 3 * MAX_CANDIDATES])), "optimal");
    let longer = |detours| list(&format!("|Again| {} {SOLUTION}", "AB BA ".repeat(detours)));
    assert_eq!(summary(&(0..MAX_CANDIDATES).map(longer).collect::<String>()), "solved");
    let too_many = judged(&(0..=MAX_CANDIDATES).map(longer).collect::<String>());
    assert!(too_many.unreadable.unwrap().why.contains("--list"));
}
