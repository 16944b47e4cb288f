//! `hanoi trace`.

use crate::model::solution;
use crate::support::{assert_refused, hanoi, printed};

#[test]
fn the_tree_holds_every_move_in_order_and_its_counts_are_true() {
    let tree = printed("trace 6");
    let moves = tree.lines().filter_map(|line| line.split_once("─ ")?.1.split_once(". "));
    let (steps, moves): (Vec<&str>, Vec<&str>) = moves.unzip();
    assert_eq!(moves, solution(6).lines().collect::<Vec<_>>());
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

#[test]
fn the_dot_tree_has_the_calls_and_moves_of_the_text_in_their_order() {
    let expected = r#"node_0000 "hanoi(2)\nA to C via B"
node_0001 "hanoi(1)\nA to B via C"
node_0000 -> node_0001
node_0002 "1. Disk 1\nA &#8594; B"
node_0001 -> node_0002
node_0003 "2. Disk 2\nA &#8594; C"
node_0000 -> node_0003
node_0004 "hanoi(1)\nB to C via A"
node_0000 -> node_0004
node_0005 "3. Disk 1\nB &#8594; C"
node_0004 -> node_0005"#;
    let graph = printed("trace 2 -f dot").replace("[label=", "");
    let lines = graph.lines().map(str::trim).filter(|line| line.starts_with("node_"));
    let without_styles = lines.flat_map(|line| line.split(", style").next());
    assert_eq!(without_styles.collect::<Vec<_>>().join("\n"), expected);
    assert!(graph.contains("ordering=out"));
}

#[test]
fn a_dot_tree_keeps_labels_as_text_and_is_folded_or_refused_when_large() {
    assert!(printed(r#"trace 1 -f dot --rods a",&lt;,\N"#).contains(r#"a\" to \\N via &amp;lt;""#));
    assert_eq!(printed("trace 11 -f dot").matches("label=").count(), 4094);
    assert_refused(&mut hanoi("trace 12 -f dot"), &["4,096", "--depth"]);
    assert!(printed("trace 64 -f dot --depth 2").contains(r"\nmoves 1-9223372036854775807"));
}
