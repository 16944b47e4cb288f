use crate::notation::{Labels, position};
use crate::puzzle::{Puzzle, Rule};
use crate::read::outcome::Mistake;
use crate::read::testing::{
    SOLUTION, STORY, judged, judged_with, list, options, summary, verdict, worded,
};
use crate::solver::Solver;
use crate::testing::usual;

#[test]
fn a_line_left_out_casts_doubt_only_on_a_fault_that_it_might_explain() {
    assert_eq!(
        verdict("AC AB CB AC BA BC |Note that it goes from A to C|"),
        "unreadable on line 7"
    );
    assert_eq!(verdict("AC AB CB AC BA |Note that it goes from A to C|"), "unfinished");
    assert_eq!(
        verdict("AC AB CB AC BA |Note that disk 1 goes from A to C|"),
        "unreadable on line 6"
    );
    assert_eq!(verdict("AC |Note that disk 2 goes from A to B| AB CB"), "unfinished");
}

#[test]
fn the_first_such_line_is_named_and_none_after_the_fault() {
    let notes = "|Note that disk 2 goes from A to B| |Only disk 1 goes from C to B|";
    assert_eq!(verdict(&format!("AB BC {notes}")), "unreadable on line 3");
    assert_eq!(verdict(&format!("AC AC {notes}")), "illegal on line 2");
}

#[test]
fn the_moves_after_it_are_tried_without_the_other_remarks() {
    let with = |next: &str| {
        verdict(&format!("AC AB |Note that it goes from C to B| |{next}| AC BA BC AC"))
    };
    assert_eq!(with("Only disk 1 goes from C to A"), "unreadable on line 3");
    assert_eq!(with("**Take disk 3 from B to C**"), "unreadable on line 3");
}

#[test]
fn a_line_that_might_be_a_remark_is_not_called_illegal() {
    assert_eq!(verdict("AC AB |Hmm| |Carry disk 3 from A to C| CB AC"), "unreadable on line 4");
    assert_eq!(verdict("AC AB CB |A -> B, as planned| BA BA"), "unreadable on line 4");
    assert_eq!(summary("Only disk 2 goes from A to B."), "unreadable on line 1");
}

#[test]
fn a_line_with_no_link_beside_linked_moves_might_be_a_remark_too() {
    let text = worded("AC AB CB AC BA BC", "Turn {from} {to}\n{from} -> {to}") + "A -> C\n";
    assert_eq!(summary(&text), "unreadable on line 1");
    assert_eq!(summary(&worded("AC AB CB AB", "Turn {from} {to}")), "illegal on line 4");
}

#[test]
fn a_file_with_one_line_of_prose_has_that_move() {
    assert_eq!(summary("Title\nCarry disk 2 from A to B"), "illegal on line 2");
}

#[test]
fn such_a_line_explains_only_a_foul_at_it_or_just_after_it() {
    assert_eq!(summary(STORY[0]), "unfinished");
    assert_eq!(verdict("|Carry disk 1 from A to C| AB CB CB"), "illegal on line 4");
}

#[test]
fn no_move_is_made_after_a_broken_one_or_an_unknown_rod() {
    for line in ["C ->", "C -> D"] {
        assert_eq!(judged(&list(&format!("AC AB |{line}| CB"))).referee.moves, 2, "{line}");
    }
}

#[test]
fn dots_spoil_only_a_list_that_reaches_the_goal() {
    let dots = |moves: &str| {
        summary(&format!("{:?}", Vec::from_iter(moves.split(' '))).replace(']', ", ...]"))
    };
    assert_eq!(dots(SOLUTION), "unreadable on line 1");
    assert_eq!(dots("AB AC BC AB CA CB AB"), "wrong-rod");
}

#[test]
fn a_mistake_is_named_only_for_a_list_that_fails() {
    let mistake = |short| judged(&list(short)).details.mistake;
    assert_eq!(mistake("AB AC BC"), Some(Mistake::OtherDisks(2)));
    assert_eq!(mistake("AB AC BC |C ->|"), None);

    // Disk 1 is home already, so a right list has no need to move it.
    let puzzle = usual(3, (4, Rule::Any));
    let [start, goal] = ["3/2/1/", "//1/3,2"].map(|text| {
        position::parse(text, puzzle.disks(), &Labels::letters(puzzle.rods())).unwrap()
    });
    let options = options(Solver::new(Puzzle { start, goal, ..puzzle }).unwrap());
    assert_eq!(judged_with(options, "Disk 3: A -> D\nDisk 2: B -> D\n").details.mistake, None);
}

#[test]
fn the_details_have_each_form_the_first_detour_the_first_remark_and_the_moves_asked_for() {
    let text = "AC |Note that it goes from A to C| CB |Only disk 1 went from C to B.| BA |Go A to B| BA |Go A to B|";
    let details = judged(&list(&format!("{text} {}", "BA AB ".repeat(60)))).details;
    assert_eq!(details.forms.len(), 2);
    assert_eq!(details.detour_line, Some(3));
    assert_eq!(details.first_remark, Some(4));
    assert_eq!((details.length, details.moves.len()), (126, 99));
}
