use std::num::NonZeroUsize;

use crate::notation::position;
use crate::puzzle::Puzzle;
use crate::read::Options;
use crate::read::testing::{
    SOLUTION, judged, judged_with, list, options, solution_for, summary, summary_for, summary_of,
    three, verdict, worded,
};
use crate::solver::{Aim, Solver};
use crate::testing::{CLASSIC, usual};

/// The reader takes a line with a third rod for a call.
const WITH_THE_SPARE: &str = "|from A to C using B| AB |from C to B using A| AC |from B to A using C| BC |from A to C using B|";
const TO_THE_MIDDLE: &str = "|from A to B using C| AC |from B to C using A| AB |from C to A using B| CB |from A to B using C|";
const TOLD_TWICE: &str =
    "|Base: A -> C| AC AB |Base: C -> B| CB AC |Base: B -> A| BA BC |Base: A -> C| AC";

fn why(short: &str) -> String {
    judged(&list(short)).unreadable.expect(short).why
}

#[test]
fn the_refusal_quotes_a_line_of_each_shape_that_was_read_and_one_that_was_left_out() {
    assert_eq!(
        why(&format!("|go(3, A, C, B)| {WITH_THE_SPARE}")),
        "lines like 'from A to C using B' (line 2) and 'A -> B' (line 3) spell a solution without \
         those like 'go(3, A, C, B)' (line 1); give one list, with every move in the same words and \
         no rod on any other line"
    );
}

#[test]
fn it_quotes_only_the_first_three_shapes() {
    let why = why("AC AB |from C to B using A| |off A onto C using B| |B to A via C| BC AC");
    assert!(why.contains("'off A onto C using B' (line 4) and others spell a solution"), "{why}");
}

#[test]
fn a_base_case_that_tells_its_move_twice_has_two_causes_unless_it_has_one_wording() {
    assert!(why(TOLD_TWICE).contains("announces its move, or forgets to return"));
    assert!(why(TOLD_TWICE).contains("without those like 'Base: A -> C' (line 1)"));
    assert_eq!(verdict(&TOLD_TWICE.replace("Base: ", "")), "illegal on line 2");
    assert_eq!(summary_for(1, &list("AC AC")), "illegal on line 2");
}

#[test]
fn a_line_in_any_words_may_be_a_move_however_far_down_it_stands() {
    for line in ["Nimm sie von C nach B", "Put 1 o B", "stabC stabB", "从C移B"] {
        let short = format!("AC AB |{line}| AC BA BC AC");
        assert_eq!(verdict(&short), "unreadable on line 3", "{line}");
    }
    assert_eq!(verdict("AC AB |Nimm sie von C nach B| AC AC"), "illegal on line 4");
    let mut moves = solution_for(10);
    moves[900] = moves[900].replace("->", "hinter");
    assert_eq!(summary_for(10, &moves.concat()), "unreadable on line 901");
}

#[test]
fn whole_solutions_for_other_sizes_may_stand_beside_the_puzzles() {
    assert!(why("AC AB AC BC AC AB CB AC BA BC AC").contains("each of the sizes [1, 2, 3]"));
    assert_eq!(verdict("AC AB AC BC"), "illegal on line 3");
    assert_eq!(verdict("RIGHT AB"), "illegal on line 8");
}

#[test]
fn one_more_line_in_the_block_of_a_solution_for_three_disks_or_more_is_a_move_too_many() {
    assert_eq!(verdict("AC RIGHT"), "illegal on line 2");
    assert_eq!(verdict("|Take all from A to C by B| RIGHT AC |Done|"), "illegal on line 9");
    assert_eq!(
        summary(&worded(&format!("AC {SOLUTION}"), "* {from} -> {to}")),
        "illegal on line 2"
    );
    let four = solution_for(4).concat();
    assert_eq!(summary_for(4, &format!("A -> C\n{four}")), "illegal on line 3");
    let runs = list(&format!("|n = 3| {SOLUTION} AC |n = 4|")) + &four + "A -> C\n";
    assert_eq!(summary(&runs), "illegal on line 9");
}

#[test]
fn it_may_be_a_run_for_one_disk_in_another_block_beside_two_disks_or_among_more_runs() {
    let solution = worded(SOLUTION, "Go {from} to {to}");
    let five = solution_for(5).concat();
    for (disks, text) in [
        (3, list(&format!("|n = 1| |from A to C using B| |n = 3| {WITH_THE_SPARE}"))),
        (3, list(&format!("{SOLUTION} || AC"))),
        (3, format!("{solution}A -> C\n")),
        (3, format!("* A -> C\n* {}", list(SOLUTION))),
        (2, list("AB AC BC AC")),
        (3, list(&format!("AC {SOLUTION}")) + &five),
        (3, five + &list(&format!("{SOLUTION} AC"))),
    ] {
        assert!(summary_for(disks, &text).starts_with("unreadable"), "{text}");
    }
}

#[test]
fn a_longer_solution_is_not_failed_for_a_misreading_either() {
    let detour = WITH_THE_SPARE.replacen(
        "|from A to C using B|",
        "|from A to B using C| |from B to C using A|",
        1,
    );
    let echo = worded("AB BC AB CB AC BA BC AC", "Next is {from} to {to}\n{from} -> {to}");
    let two_runs = format!("n = 1\nA -> C\nn = 3\n{echo}");
    for text in [list(&detour), echo, two_runs] {
        assert!(judged(&text).unreadable.expect(&text).why.contains("spell a solution"), "{text}");
    }
}

#[test]
fn a_tower_on_another_rod_is_doubted_too_but_called_a_solution_only_where_that_rod_will_do() {
    let wrong_rod = "build the tower on a wrong rod";
    assert!(why(TO_THE_MIDDLE).contains(wrong_rod) && !why(TO_THE_MIDDLE).contains("solution"));

    let mut solver = Solver::new(usual(3, CLASSIC)).unwrap();
    solver.aim = Aim::AnyRod;
    let any_rod = options(solver);
    let why = |text: &str| judged_with(any_rod, text).unreadable.expect(text).why;
    let text = list(TO_THE_MIDDLE);
    assert!(why(&text).contains("spell a solution"));
    let in_roles = text.replace('A', "src").replace('B', "aux").replace('C', "dst");
    assert!(why(&in_roles).contains(wrong_rod));
}

#[test]
fn the_start_may_be_any_position() {
    let puzzle = usual(3, CLASSIC);
    let start = position::parse("3/2,1/", puzzle.disks(), three().labels).unwrap();
    let options = options(Solver::new(Puzzle { start, ..puzzle }).unwrap());
    let text = list("AC |from B to A using C| BC |from A to C using B|");
    assert_eq!(summary_of(&judged_with(options, &text)), "unreadable on line 2");
}

#[test]
fn it_knows_names_that_no_played_line_has() {
    let roles = "from src to tmp using dst\nsrc -> dst\nfrom tmp to dst using src\n";
    let from_0 = "from 0 to 1 using 2\nfrom 0 to 2 using 1\n1 -> 2\n";
    for text in [roles, from_0] {
        assert!(summary_for(2, text).starts_with("unreadable"), "{text}");
    }
}

#[test]
fn it_tries_the_puzzles_labels_where_a_trace_with_other_names_was_taken_for_the_list() {
    let moves = worded(SOLUTION, "Lift the top disk from {from} to {to} using B");
    let text = format!("level 1 -> 2\nlevel 2 -> 3\nlevel 2 -> 3\n{moves}");
    assert!(judged(&text).unreadable.unwrap().why.contains("'Lift the top disk from A to C"));
    assert_eq!(summary(&text.replacen("C to B", "C to A", 1)), "illegal on line 3");
    let longer = text.replacen("A to C", "A to B using C\nLift the top disk from B to C", 1);
    assert!(judged(&longer).unreadable.is_some());

    let labels = "oak,B,ash".parse().unwrap();
    let text = text.replace(" A ", " oak ").replace(" C ", " ash ");
    assert!(judged_with(Options { labels: &labels, ..three() }, &text).unreadable.is_some());
}

#[test]
fn what_the_wording_states_of_disks_and_directions_stands() {
    assert_eq!(summary(&worded(SOLUTION, "disk 1 from {from} to {to}")), "illegal on line 2");
    assert_eq!(summary(&worded(SOLUTION, "to {from} from {to}")), "illegal on line 1");
}

#[test]
fn no_draft_or_other_run_speaks_for_a_list_that_was_chosen() {
    let right = worded(SOLUTION, "Go {from} to {to}");
    let wrong = list("AC AB AB");
    for text in [
        format!("{right}Final answer:\n{wrong}"),
        format!("{right}<answer>\n{wrong}</answer>"),
        format!("<think>\n{right}</think>{wrong}"),
        format!("{right}from,to\nA,C\nA,B\nA,B\nC,B\n"),
        format!("<answer>\n{}</answer>", list(&format!("{SOLUTION} AC"))),
    ] {
        assert!(summary(&text).starts_with("illegal"), "{text}");
    }
    let second = Options { list: NonZeroUsize::new(2), ..three() };
    let runs = format!("{right}Again\n{wrong}");
    assert_eq!(summary_of(&judged_with(second, &runs)), "illegal on line 11");
}

#[test]
fn but_its_own_lines_do() {
    let text = list(WITH_THE_SPARE);
    let first = Options { list: NonZeroUsize::new(1), ..three() };
    assert!(judged_with(first, &text).unreadable.is_some());
    for text in [format!("Final answer:\n{text}"), format!("<answer>\n{text}</answer>")] {
        assert!(judged(&text).unreadable.is_some(), "{text}");
    }
}

#[test]
fn it_is_not_asked_of_a_file_over_1_mib() {
    let padded = |bytes| list(WITH_THE_SPARE) + &"The end.\n".repeat(bytes / "The end.\n".len());
    assert!(judged(&padded(1_048_000)).unreadable.is_some());
    assert_eq!(summary(&padded(1_049_000)), "unfinished");
}

#[test]
fn it_gives_up_past_250_shapes() {
    let with_shapes = |shapes: usize| {
        let notes = (3..=shapes).map(|count| format!("{} on B: 9\n", "ho".repeat(count)));
        list(WITH_THE_SPARE) + &notes.collect::<String>()
    };
    assert!(judged(&with_shapes(250)).unreadable.is_some());
    assert_eq!(summary(&with_shapes(251)), "unfinished");
}

#[test]
fn a_search_with_no_end_in_sight_gives_up() {
    // Each line has a shape of its own, and several ways to be a move. None ends the solution.
    let lines = (1..250).map(|count| format!("{} A B A B\n", "ho".repeat(count)));
    assert_eq!(summary(&(list("AC AB AB") + &lines.collect::<String>())), "illegal on line 3");
}
