//! `hanoi show`.

use std::collections::HashSet;

use crate::model::{Stacks, textbook};
use crate::support::{assert_refused, hanoi, printed};

#[test]
fn the_start_and_each_move_are_drawn_under_a_caption() {
    let expected = "\
Start: 2 disks, 3 moves to go
  [1]     |      |
 [=2=]    |      |
---A------B------C---

Move 1 of 3: Disk 1 moved from A to B
   |      |      |
 [=2=]   [1]     |
---A------B------C---
";
    assert_eq!(printed("show 2 --take 1"), expected);
}

#[test]
fn wide_labels_line_up_with_their_rods() {
    let expected = "\
Move 1 of 1: Disk 1 moved from 左の棒 to é
    |        |       [1]
-左の棒-----mid-------é----
";
    assert_eq!(printed("show 1 --at 1 --rods 左の棒,mid,é"), expected);
}

#[test]
fn a_tower_too_wide_to_draw_is_listed() {
    let smaller = Stacks::tower(63, 0).position().replace(',', " ").replace('/', "");
    let picture = printed("show 64 --at 2^63");
    assert!(picture.ends_with(&format!("Disk 64 moved from A to C\nA:\nB: {smaller}\nC: 64\n")));
}

#[test]
fn positions_are_those_of_a_replay_and_feed_from() {
    let mut stacks = Stacks::tower(5, 0);
    let mut expected = vec![stacks.position()];
    for next in textbook(5, 0, 2) {
        assert!(stacks.play(next));
        expected.push(stacks.position());
    }
    let lines = |args: &str| printed(args).lines().map(String::from).collect::<Vec<_>>();
    assert_eq!(lines("show 5 -f position"), expected);
    assert_eq!(lines("show 5 -f position --skip 9 --take 3"), expected[9..=12]);
    assert_eq!(lines("show 5 -f position --skip 31"), expected[31..]);
    assert_eq!(printed("show 5 --skip 32"), "");

    let far = printed("show 128 --at 2^128-1000 -f position");
    assert_eq!(printed(&format!("count 128 --from {far}")), "999\n");
}

#[test]
fn the_rods_hold_as_many_disks_as_uva_254_says() {
    for (disks, at, expected) in [(3, 5, [1, 1, 1]), (64, 2, [62, 1, 1]), (8, 45, [4, 2, 2])] {
        let position = printed(&format!("show {disks} --at {at} -f position"));
        let counts: Vec<usize> = position.split('/').map(|rod| rod.split(',').count()).collect();
        assert_eq!(counts, expected);
    }
}

#[test]
fn too_far_and_too_many_are_refused() {
    assert_refused(&mut hanoi("show 3 --at 8"), &["--at 8", "0 to 7"]);
    assert_refused(&mut hanoi("show 3 --at 1 --skip 1"), &["--at", "--skip"]);
    assert_refused(&mut hanoi("show 9 -f svg --take 256"), &["256", "--take"]);
    assert_refused(&mut hanoi("show 128 -f svg"), &["256", "--take"]);
}

#[test]
fn in_colour_each_disk_is_a_solid_bar_of_its_own() {
    let picture = printed("show 18 --at 0 --color always");
    let colours: HashSet<&str> =
        picture.split("48;5;").skip(1).flat_map(|s| s.split('m').next()).collect();
    assert_eq!(colours.len(), 18);
    assert!(picture.contains("██") && !picture.contains('='));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_it_asks_for_none_and_sets_the_width() {
    use crate::terminal::Terminal;
    Terminal::hanoi("show 2 --at 0").expect("██2██");
    Terminal::hanoi("show 2 --at 0 --color never").expect("[=2=]");
    Terminal::hanoi_with("show 2 --at 0", |command| command.env("NO_COLOR", "1")).expect("[=2=]");
    Terminal::hanoi("show 12 --at 0").expect("A: 12 11 10");
}

#[test]
fn the_storyboard_is_well_formed_with_a_card_for_each_position() {
    for (args, cards) in [("8", 256), ("0", 1), ("128 --at 2^127", 1), ("3 --skip 2 --take 2", 3)] {
        let svg = printed(&format!("show {args} -f svg --rods <a>,&amp;,]]>\u{ffff}"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let children = document.root_element().children();
        assert_eq!(children.filter(|node| node.has_tag_name("g")).count(), cards);
        for label in ["<a>", "&amp;"] {
            assert!(document.descendants().any(|node| node.text() == Some(label)));
        }
    }
}

#[test]
fn the_widest_labels_have_room_in_the_svg() {
    let labels = ["W", "M", "Щ"].map(|letter| letter.repeat(32));
    let svg = printed(&format!("show 1 --at 0 -f svg --rods {}", labels.join(",")));
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let [first, second, _] = labels.map(|label| {
        let text = svg.descendants().find(|node| node.text() == Some(&label)).unwrap();
        text.attribute("x").unwrap().parse::<f64>().unwrap()
    });
    // In DejaVu Sans Bold, one of the widest common fonts, Щ takes 1.33 of the font's size.
    assert!(second - first > 32.0 * 14.0 * 1.33);
}

#[test]
fn a_bad_place_is_told_of_end() {
    assert_refused(&mut hanoi("show 3 --at last"), &["or end"]);
}

#[test]
fn an_svg_says_the_rule_unless_any_move_is_allowed() {
    assert!(
        printed("show 2 -f svg --rule cyclic")
            .contains(">Rule: cyclic moves only: A &#8594; B &#8594; C &#8594; A<")
    );
    assert!(
        printed("show 2 -f svg --rule adjacent --no-captions")
            .contains(">Rule: adjacent moves only")
    );
    assert!(!printed("show 2 -f svg").contains("only"));
}
