//! `--from` and `--to` with positions. The solver's own tests hold it against a search.

use crate::model::{Stacks, parse};
use crate::support::{assert_refused, hanoi, printed, printed_by};

#[test]
fn the_largest_disk_moves_twice_where_that_is_shorter() {
    let puzzle = "3 --from 3//2,1 --to 2,1//3";
    assert_eq!(printed(&format!("count {puzzle}")), "5\n");
    let mut stacks = Stacks([vec![3], vec![], vec![2, 1]]);
    assert!(printed(puzzle).lines().all(|line| stacks.play(parse(line))));
    assert_eq!(stacks.position(), "2,1//3");
}

#[test]
fn the_route_that_loses_may_be_too_long_to_count() {
    let smaller = |rod| Stacks::tower(127, rod).0[rod].clone();
    let count = |from: [Vec<usize>; 3], to: [Vec<usize>; 3]| {
        let (from, to) = (Stacks(from).position(), Stacks(to).position());
        printed(&format!("count 128 --from {from} --to {to}"))
    };
    let swap = count([vec![128], vec![], smaller(2)], [smaller(0), vec![], vec![128]]);
    assert_eq!(swap, format!("{}\n", (1_u128 << 127) + 1));
    let one_move = count([vec![128], smaller(1), vec![]], [vec![], smaller(1), vec![128]]);
    assert_eq!(one_move, "1\n");
}

#[test]
fn a_start_that_is_its_goal_takes_no_moves() {
    assert_eq!(printed("3 --from //3,2,1"), "");
    assert_eq!(printed("0 --from // --to //"), "");
}

#[test]
fn a_bad_position_names_the_disk_at_fault() {
    for (position, fault) in [
        ("3,1//", "disk 2 is missing"),
        ("3,2,1/2/", "disk 2 is repeated"),
        ("3,2,1/4/", "disk 4 is unknown"),
        ("3,2,1/0/", "disk 0 is unknown"),
        ("3,2,1/x/", "disk 'x' is unknown"),
        ("3,1,2//", "disk 2 is above the smaller disk 1"),
        ("3,2,1/", "three rods"),
    ] {
        assert_refused(hanoi("3 --from").arg(position), &["--from", fault]);
        assert_refused(hanoi("count 3 --to").arg(position), &["--to", fault]);
    }
}

#[test]
fn every_spelling_is_the_same_position() {
    let first = |args: &str, position: &str| {
        printed_by(hanoi(args).args(["--at=0", "-fposition", "--from", position]))
    };
    for spelling in [
        "5 4 1 / 3 / 2",
        "541/3/2",
        "[[5,4,1],[3],[2]]",
        "[5, 4, 1] [3] [2]",
        "((5, 4, 1), (3,), (2,))",
        "A:5,4,1 B:3 C:2",
        "c=2, a=[5 4 1], b=3",
        r#"{"left": [5, 4, 1], "middle": [3], "right": [2]}"#,
        "Peg 1: 5 4 1 Peg 2: 3 Peg 3: 2",
    ] {
        assert_eq!(first("show 5", spelling), "5,4,1/3/2\n", "{spelling}");
    }
    for spelling in
        ["21/-/3", "2 1 / / 3", "[[2,1],[],[3]]", "C:3 A:21", "A:2,1 B:- C:3", "1:2,1 2: 3:3"]
    {
        assert_eq!(first("show 3", spelling), "2,1//3\n", "{spelling}");
    }
    assert_eq!(first("show 12", "12/11/10,9,8,7,6,5,4,3,2,1"), "12/11/10,9,8,7,6,5,4,3,2,1\n");
    assert_refused(&mut hanoi("5 --from 145/23/"), &["bottom up, as 5,4,1/3,2/"]);
    assert_refused(hanoi("2 --from").arg("A:2 A:1"), &["rod A is repeated"]);
}

#[test]
fn a_position_without_its_option_or_its_empty_rods_gets_the_command_that_was_meant() {
    for (typed, meant) in [
        ("explain 8 872/651/43", "explain 8 --from 872/651/43"),
        ("3 3/2/1 --take 1", "3 --from 3/2/1 --take 1"),
        ("show 3 3/2/1 1/2/3", "show 3 --from 3/2/1 --to 1/2/3"),
        ("3 --from 321", "3 --from 321//"),
        ("--from 321", "3 --from 321//"),
        ("count 3 --rods 4 --to=3,2,1", "count 3 --rods 4 --to=-///3,2,1"),
    ] {
        assert_refused(&mut hanoi(typed), &[&format!("  hanoi {meant}\n")]);
        hanoi(meant).assert().success();
    }
    hanoi("3 --rods a,321,c --from 321").assert().success();
}
