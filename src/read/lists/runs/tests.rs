use crate::read::testing::{
    SOLUTION, judged, list, solution_for, summary, summary_for, verdict, worded,
};

/// The whole run for each of these sizes, under a heading with an `N` for its size.
fn runs(heading: &str, sizes: &[usize]) -> String {
    let run =
        |&disks: &usize| heading.replace('N', &disks.to_string()) + &solution_for(disks).concat();
    sizes.iter().map(run).collect()
}

/// Which list is judged, and how many there are.
fn chosen(text: &str) -> (usize, usize) {
    let details = judged(text).details;
    (details.earlier_lists + 1, details.earlier_lists + 1 + details.later_lists)
}

#[test]
fn the_last_run_for_the_size_is_judged_or_else_the_last_of_all() {
    for heading in
        ["n = N\n", "Size? ", "Torre de N\n", "Solution for N disks:\n", "Answer, n=N:\n"]
    {
        assert_eq!(chosen(&runs(heading, &[3, 1, 3, 4, 1])), (3, 5), "{heading}");
        assert_eq!(chosen(&runs(heading, &[4, 2])), (2, 2), "{heading}");
    }
}

#[test]
fn a_taller_run_is_known_by_its_rods_however_it_gets_there() {
    let detour = list("AC CB") + &solution_for(4)[1..].concat();
    assert_eq!(summary(&format!("Size?\n{}Size?\n{detour}", list(SOLUTION))), "optimal");
}

#[test]
fn a_heading_that_gives_the_size_outranks_what_the_moves_do() {
    for heading in ["n = N\n", "Torre de N\n"] {
        let cut_short = heading.replace('N', "3") + &list("AC AB CB") + &runs(heading, &[4]);
        assert_eq!(summary(&cut_short), "unfinished", "{heading}");
        let next_is_wrong = runs(heading, &[3]) + &heading.replace('N', "4") + &list("AB AB");
        assert_eq!(summary(&next_is_wrong), "optimal", "{heading}");
    }
}

#[test]
fn a_program_that_is_one_disk_short_never_passes_by_its_next_run() {
    assert_eq!(verdict("|n = 3| AB AC BC |n = 4| RIGHT"), "unfinished");
    assert_eq!(verdict("|Torre 3| AB AC BC |Torre 4| RIGHT"), "unreadable on line 2");
}

#[test]
fn a_number_for_a_rod_or_a_test_is_not_the_size() {
    assert_eq!(summary(&runs("Torre de N, de 1 a 3\n", &[3, 4])), "optimal");
    let four = solution_for(4).concat();
    assert_eq!(summary(&format!("Test 2\n{}Test 3\n{four}", list(SOLUTION))), "optimal");
}

#[test]
fn a_line_that_ends_each_run_gives_the_next_no_sure_size() {
    let run = |disks| format!("{}That was n = {disks}\n", solution_for(disks).concat());
    assert_eq!(summary(&[2, 3, 4].map(run).concat()), "unreadable on line 13");
}

#[test]
fn runs_of_no_known_size_leave_the_doubts_about_which_is_meant() {
    assert_eq!(verdict("|Size?| RIGHT |Size?| AC AC"), "unreadable on line 10");
    assert_eq!(verdict("|Size?| AC AC |Size?| RIGHT"), "unreadable on line 2");
    assert_eq!(verdict("|n = 3| AC AC |n = 3| RIGHT"), "optimal");
}

#[test]
fn a_run_of_one_move_does_not_finish_the_run_above_it() {
    assert_eq!(verdict("|n = 3| AC AB CB AC BA BC |n = 1| AC"), "unfinished");
    assert_eq!(summary_for(2, &list("|n = 1| AC |n = 2| AB AC")), "unfinished");
}

#[test]
fn the_run_that_was_asked_for_may_go_wrong_at_once() {
    assert_eq!(verdict("|n = 2| AB AC BC |n = 3| CA AB CB |n = 1| AC"), "illegal on line 6");
}

#[test]
fn parts_of_a_solution_are_no_runs_whatever_they_are_called() {
    assert_eq!(chosen(&list("|Teil 1| AC AB CB |Teil 2| AC |Teil 3| BA BC AC")), (1, 1));
    assert_eq!(chosen(&list("|Teil 1| AC AB CB |Teil 2| AC BA BC |Teil 3| AC")), (1, 1));
    let halves = "|2 disks from A to B| AC AB CB AC |2 disks from B to C| AC BC AC";
    assert_eq!(verdict(halves), "illegal on line 7");
}

#[test]
fn nor_are_the_moves_of_a_recursion_that_always_leaves_the_start() {
    assert_eq!(summary(&worded("AC AC AB", "Schritt {step}\n{from} -> {to}")), "illegal on line 4");
    assert_eq!(
        verdict("|Ebene| AC AB |Ebene| AB AC |Ebene| AC AB |Ebene| AC"),
        "illegal on line 5"
    );
}

#[test]
fn a_final_answer_or_a_list_under_another_heading_ends_the_runs() {
    assert_eq!(verdict("|Again| RIGHT |Again| |Final answer:| AC"), "unfinished");
    assert_eq!(verdict("|Again| |Answer:| RIGHT |Again| |Answer:| AC"), "unfinished");
    assert_eq!(summary(&(runs("n = N\n", &[3, 2]) + &list("|Final answer:| AB"))), "unfinished");
    assert_eq!(summary(&runs("Size?\nAnswer:\n", &[3, 4])), "optimal");
}

#[test]
fn a_remark_under_a_repeated_heading_is_no_run() {
    let remarks = worded("AC AB", "{step}. Going from {from} to {to} uncovers a disk.");
    assert_eq!(chosen(&format!("Notes\n{}Notes\n{remarks}", list(SOLUTION))), (1, 1));
    assert_eq!(verdict("|Hanoi| RIGHT |Hanoi| |Got from A to C|"), "optimal");
}

#[test]
fn an_object_may_give_the_size_beside_its_moves() {
    let object = |disks, moves: &str| {
        format!("{{\"disks\": {disks}, \"moves\": {:?}}}\n", Vec::from_iter(moves.split(' ')))
    };
    assert_eq!(summary(&(object(3, SOLUTION) + &object(2, "AB AC BC"))), "optimal");
}

#[test]
fn a_run_that_stops_after_one_move_is_no_plan() {
    assert_eq!(verdict("|Solving 3 disks| AC |Solving 2 disks| AB AC BC"), "unfinished");
    assert_eq!(chosen(&list("|Solving 3 disks| AC |Solving 2 disks| AB AC BC")), (1, 2));
}
