//! `hanoi explain`. The solver's own tests hold the hand rules equal to the recursion.

use crate::support::printed;

#[test]
fn each_numbered_line_is_the_move_of_that_step() {
    for puzzle in ["0", "1", "6", "5 --from 5,2/4,1/3 --to 1/5,4/3,2", "128 --skip 2^128-9"] {
        let lesson = printed(&format!("explain {puzzle}"));
        let moves = lesson.lines().filter(|line| line.split(' ').next().unwrap().ends_with('.'));
        let moves: Vec<&str> = moves.map(|line| line.split_once("   ").unwrap().0).collect();
        let template = "-t {step}._Disk_{disk}_moved_from_{from}_to_{to}";
        let expected = printed(&format!("{puzzle} {template}")).replace('_', " ");
        assert_eq!(moves, expected.lines().collect::<Vec<_>>());
    }
}

#[test]
fn the_circle_turns_with_the_parity_of_the_disks() {
    let plan = |args: &str| printed(&format!("explain {args} --take 0"));
    assert!(
        plan("5").contains(
            "odd, so disk 1 heads for the goal first\n   and keeps circling A → C → B → A"
        )
    );
    assert!(plan("6").contains("the spare first\n   and keeps circling A → B → C → A"));
    assert!(plan("3 --from B --to A").contains("B → A → C → B"));
}

#[test]
fn someone_lost_is_told_the_largest_misplaced_disk_and_what_remains() {
    let expected = "\
This position is not on the usual solution's path.
The largest disk out of place is disk 3: it is on A and belongs on C.
   For it to move, disks 1-2 must gather on B, which comes first.
   5 moves remain.
1. Disk 1 moved from C to B   it gets out of the way of disk 3
2. Disk 3 moved from A to C   it reaches its goal, and stays there
   Next, a tower of 2 disks from B to C.
   2 is even, so disk 1 heads for the spare first
   and keeps circling B → A → C → B.
3. Disk 1 moved from B to A   disk 1's turn: it goes on round its circle
";
    assert_eq!(printed("explain 4 --from 3/2/4,1 --take 3"), expected);
    assert!(
        printed("explain 3 --from 3//2,1 --to 2,1//3").contains("moves it twice, with a stop on B")
    );
}

#[test]
fn each_position_of_the_usual_solution_is_known_by_its_move() {
    for (done, position) in printed("show 4 --to B -f position").lines().enumerate() {
        let first = format!("This is the position after move {done} of the usual solution.\n");
        assert!(printed(&format!("explain 4 --to B --from {position}")).starts_with(&first));
    }
    assert!(printed("explain 3 --from 3,2/1/").starts_with("This position is not on the usual"));
    assert!(printed("explain 3 --from B").starts_with("3 disks take 7 moves"));
}

#[test]
fn every_line_fits_80_columns() {
    let lost = printed("scramble 128 --seed 1");
    for args in ["12", "128 --skip 2^127-9 --take 20", &format!("128 --from {lost} --take 99")] {
        let lesson = printed(&format!("explain {args}"));
        assert_eq!(lesson.lines().find(|line| line.chars().count() > 80), None);
    }
}
