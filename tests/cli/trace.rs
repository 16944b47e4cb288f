//! `hanoi trace`.

use crate::model::solution;
use crate::support::{assert_refused, hanoi, printed};

#[test]
fn the_tree_holds_every_move_in_order_and_its_counts_are_true() {
    let tree = printed("trace 6");
    let moves = tree.lines().filter_map(|line| line.split_once("─ ")?.1.split_once(". "));
    let (steps, moves): (Vec<&str>, Vec<&str>) = moves.unzip();
    assert_eq!(moves, Vec::from_iter(solution(6).lines()));
    assert!(steps.iter().map(|step| step.parse::<u32>().unwrap()).eq(1..=63));
    assert_eq!((tree.matches("hanoi(").count(), tree.matches("hanoi(1,").count()), (63, 32));
    assert!(tree.ends_with("\n\nmoves: 63, calls: 63, base cases: 32, depth: 6\n"));
}

#[test]
fn a_depth_folds_the_deepest_calls_but_counts_them_all() {
    let (all, half) = (u128::MAX, 1_u128 << 127);
    let expected = format!(
        "\
hanoi(128, from A, to C, via B)
├─ hanoi(127, from A, to B, via C)   moves 1-{}
├─ {half}. Disk 128 moved from A to C
└─ hanoi(127, from B, to C, via A)   moves {}-{all}

moves: {all}, calls: {all}, base cases: {half}, depth: 128
",
        half - 1,
        half + 1
    );
    assert_eq!(printed("trace 128 --depth 2"), expected);
    assert_refused(&mut hanoi("trace 3 --depth 0"), &["'0'", "1 or more"]);
}

#[test]
fn a_scattered_start_has_the_plan_as_its_top_level() {
    let expected = "\
1. Disk 3 moved from A to B
hanoi(2, from C, to A, via B)   moves 2-4
5. Disk 3 moved from B to C

moves: 5, calls: 3, base cases: 2, depth: 2
";
    assert_eq!(printed("trace 3 --from 3//2,1 --to 2,1//3 --depth 1"), expected);
    assert_eq!(printed("trace 0"), "moves: 0, calls: 0, base cases: 0, depth: 0\n");
}
