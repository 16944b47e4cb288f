use crate::read::testing::{
    SOLUTION, judged, list, solution_for, summary, summary_for, verdict, worded,
};

/// How many lists there are in the lines of `list(short)`, where `RIGHT` is the solution.
fn lists(short: &str) -> usize {
    judged(&list(&short.replace("RIGHT", SOLUTION))).details.lists
}

#[test]
fn only_a_break_can_part_two_lists() {
    assert_eq!(lists("AB AB RIGHT"), 1);
    assert_eq!(lists("RIGHT RIGHT"), 1);
    assert_eq!(lists("AB AB |Hmm| RIGHT"), 2);
}

#[test]
fn lines_that_come_between_the_moves_all_the_way_through_are_no_breaks() {
    for filler in ["", "go on", "n = 2", "pass {step}", "A: 3 2"] {
        let text = worded("AC AC AB AC", &format!("{filler}\n{{from}} -> {{to}}"));
        assert_eq!(summary(&text), "illegal on line 4", "{filler}");
    }
}

#[test]
fn the_rods_after_each_move_are_no_breaks_whatever_the_size_of_the_run() {
    let run = |disks: usize| {
        let mut rods = [(1..=disks).rev().collect::<Vec<_>>(), Vec::new(), Vec::new()];
        let mut text = String::from("Run:\n");
        for line in solution_for(disks) {
            let [from, to] = [0, 5].map(|at| usize::from(line.as_bytes()[at] - b'A'));
            let disk = rods[from].pop().unwrap();
            rods[to].push(disk);
            text += &format!(
                "{line}Rod A: {:?}\nRod B: {:?}\nRod C: {:?}\n",
                rods[0], rods[1], rods[2]
            );
        }
        text
    };
    let text = [3, 6, 2].map(run).concat();
    assert_eq!((judged(&text).details.lists, summary(&text)), (3, "optimal".into()));
}

#[test]
fn nor_is_a_wording_with_no_link_before_every_move() {
    for moves in ["{from} -> {to}", "Schijf van {from} naar {to}"] {
        let wording = format!("pass {{step}}, {{to}}, {{from}}\n{moves}");
        assert_eq!(summary(&worded(SOLUTION, &wording)), "optimal");
        assert_eq!(summary(&worded("AC AB CB AC BA BC", &wording)), "unfinished");
    }
}

#[test]
fn a_prompt_or_a_heading_with_another_size_each_time_is_no_filler_however_often_it_comes() {
    assert_eq!(lists("|n = 1| AC |n = 2| AC |n = 3| AC"), 3);
    assert_eq!(lists("|Size? A -> C| |Size? A -> B| AC BC |Size? A -> C|"), 3);
    assert_eq!(lists("|Answer:| AC |Answer:| AB |Answer:| CB"), 3);
}

#[test]
fn moves_that_carry_on_across_a_heading_are_one_list() {
    assert_eq!(verdict("AC AB CB |Part two| AC BA BC AC"), "optimal");
    assert_eq!(verdict("|Teil 1| AC AB CB |Teil 2| AC |Teil 3| BA BC AC"), "optimal");
    let halves = "|Part 1: 2 disks| AC AB CB |Part 2: disk 3| AC |Part 3: 2 disks|";
    assert_eq!(verdict(&format!("{halves} BA BC AC")), "optimal");
    assert_eq!(verdict(&format!("{halves} AC BC AC")), "illegal on line 8");
}

#[test]
fn the_answer_brackets_a_table_and_another_size_begin_a_list_though_the_moves_could_go_on() {
    assert_eq!(lists("AC AB |Final answer:| CB AC"), 2);
    assert_eq!(lists(r#"AC AB |["CB", "AC"]|"#), 2);
    assert_eq!(lists("AC AB |from,to| |C,B|"), 2);
    assert_eq!(lists("|n = 3| AC AB CB AC BA BC |n = 1| AC"), 2);
}

#[test]
fn the_pieces_of_a_solution_may_state_other_sizes() {
    assert_eq!(verdict("|Next, 2 disks| AC AB CB AC |Next, 1 disk| BA BC AC"), "optimal");
}

#[test]
fn nothing_goes_on_after_the_goal() {
    assert_eq!(lists("RIGHT || CB BC"), 2);
}

#[test]
fn a_new_list_goes_further_from_the_start_and_is_no_mere_slip() {
    assert_eq!(lists("AC AB |Again| AC AB CB"), 2);
    assert_eq!(lists("AC AB CB AC |Then| AC BC AC"), 1);
}

#[test]
fn after_a_fault_it_takes_three_moves() {
    assert_eq!(lists("AC AC |Again| AC AB CB"), 2);
    assert_eq!(lists("AC AC |Again| AC AB"), 1);
}

#[test]
fn the_lists_own_prompt_settles_a_tie() {
    assert_eq!(
        summary_for(4, &list(&format!("|Size?| {SOLUTION} |Size?| AB BB"))),
        "illegal on line 11"
    );
}

#[test]
fn a_remark_parts_no_lists_short_of_the_goal() {
    assert_eq!(lists("AC |Note that disk 1 went from A to C.| RIGHT"), 1);
    assert_eq!(lists("RIGHT |Once more, as disk 3 must go from A to C.| RIGHT"), 2);
}

#[test]
fn each_list_has_names_of_its_own() {
    let digits = worded(SOLUTION, "{from} to {to}").replace('A', "0").replace('B', "1");
    assert_eq!(summary(&(list("AB AC BC |Answer:|") + &digits.replace('C', "2"))), "optimal");
}

#[test]
fn a_break_is_seen_wherever_a_sample_ends() {
    let moves = solution_for(9);
    for at in [1, 127, 128, 129, 255, 256, 257, 510] {
        let [before, after] = [&moves[..at], &moves[at..]].map(<[String]>::concat);
        assert_eq!(summary_for(9, &format!("{before}Half way\n{after}")), "optimal", "{at}");
        let again = summary_for(9, &format!("{before}Again\n{}", moves.concat()));
        // The first try is set aside only if it moves a whole tower of another height.
        let is_a_whole_tower = (at + 1).is_power_of_two();
        assert_eq!(
            again,
            if is_a_whole_tower { "optimal" } else { "unreadable on line 1" },
            "{at}"
        );
    }
}
