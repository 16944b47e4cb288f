//! `hanoi scramble`, `show` for worksheets, and `count --table`.

use std::collections::HashSet;

use crate::support::{assert_refused, hanoi, printed};

#[test]
fn a_seed_always_gives_these_positions() {
    assert_eq!(printed("scramble 5 --count 3 --seed 1"), "/5,4,1/3,2\n4/3/5,2,1\n/5,4,3,2,1/\n");
    assert_eq!(
        printed("scramble 5 --count 3 --seed 1 --moves 10..15"),
        "4/2/5,3,1\n3/4,2,1/5\n3/4,1/5,2\n"
    );
    assert_eq!(printed("scramble 4 --rods 4 --to B --seed 2^64-1"), "3/4//2,1\n");
    assert_ne!(printed("scramble 128"), printed("scramble 128"));
}

#[test]
fn the_positions_all_differ_and_none_is_the_goal() {
    let all = printed("scramble 3 --count 26 --to B");
    assert_eq!(HashSet::<&str>::from_iter(all.lines().chain(["/3,2,1/"])).len(), 27);
    assert_refused(&mut hanoi("scramble 3 --count 27"), &["26 positions"]);
}

#[test]
fn moves_keeps_exactly_the_positions_of_that_difficulty() {
    for puzzle in ["3", "3 --rule cyclic --to 3/2/1", "3 --rule adjacent"] {
        let all = printed(&format!("scramble {puzzle} --count 26"));
        let moves =
            |from: &str| printed(&format!("count {puzzle} --from {from}")).trim().parse().unwrap();
        let wanted =
            HashSet::<&str>::from_iter(all.lines().filter(|from| (4..=6).contains(&moves(from))));
        let scramble = |count| format!("scramble {puzzle} --moves 4..6 --count {count}");
        assert_eq!(HashSet::from_iter(printed(&scramble(wanted.len())).lines()), wanted);
        assert_refused(&mut hanoi(&scramble(99)), &[&format!("are {} positions", wanted.len())]);
    }
    assert_refused(&mut hanoi("scramble 14 --moves 5"), &["13 disks"]);
    assert_refused(&mut hanoi("scramble 4 --moves 9..5"), &["5..9"]);
}

#[test]
fn a_sheet_shows_the_start_and_the_goal_and_no_word_of_the_answer() {
    let sheet = "show 2 --from 2/1/ --at 0 --at end --no-captions";
    let expected = "   |      |      |
 [=2=]   [1]     |
---A------B------C---

   |      |     [1]
   |      |    [=2=]
---A------B------C---
";
    assert_eq!(printed(sheet), expected);
    let svg = printed(&format!("{sheet} -f svg"));
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts =
        svg.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    assert_eq!(String::from_iter(texts), "A2B1CABC21");
    assert_eq!(printed("show 3 --at 4 --at 0 --at 4 -f position"), "/2,1/3\n3,2,1//\n/2,1/3\n");
}

#[test]
fn the_table_shows_the_recurrence_and_the_time() {
    let row = |args: &str, disks| {
        let table = printed(&format!("count {args} --table"));
        Vec::from_iter(table.lines().nth(disks).unwrap().split_whitespace()).join(" ")
    };
    assert_eq!(row("64", 1), "1 1 1 second");
    assert_eq!(row("64", 7), "7 2 × 63 + 1 = 127 2.1 minutes");
    assert_eq!(row("64", 64), "64 2 × … + 1 = 18,446,744,073,709,551,615 585 billion years");
    assert_eq!(row("9 --rule adjacent", 3), "3 3 × 8 + 2 = 26 26 seconds");
    assert_eq!(row("9 --rods 4", 5), "5 2 × 3 + 7 = 13 13 seconds");
}
