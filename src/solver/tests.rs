//! The solver against a breadth-first search, which knows only the rules.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;

use proptest::prelude::*;

use super::*;
use crate::puzzle::{DiskCount, Move, MoveCount, Position, Puzzle, Rod, Step};
use crate::testing::{config, puzzles};

fn legal_moves(position: Position) -> Vec<Move> {
    let top = |rod| position.stack(rod).last();
    let mut moves = Vec::new();
    for from in Rod::ALL {
        for to in Rod::ALL {
            let fits = |&disk: &_| top(to).is_none_or(|below| disk < below);
            moves.extend(top(from).filter(fits).map(|disk| Move { disk, from, to }));
        }
    }
    moves
}

/// The fewest moves from `start` to every position.
fn search(start: Position) -> HashMap<Position, MoveCount> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut frontier = VecDeque::from([start]);
    while let Some(here) = frontier.pop_front() {
        let distance = distances[&here] + 1;
        for next in legal_moves(here) {
            let mut there = here;
            there.put(next.disk, next.to);
            distances.entry(there).or_insert_with(|| {
                frontier.push_back(there);
                distance
            });
        }
    }
    distances
}

fn moves_of(plan: &Plan) -> Vec<(Step, Move)> {
    let mut moves = Vec::new();
    let Ok(()) = plan.solve(|step, next| {
        moves.push((step, next));
        Ok::<(), Infallible>(())
    });
    moves
}

fn replay(mut position: Position, moves: &[(Step, Move)]) -> Position {
    for (_, next) in moves {
        assert!(legal_moves(position).contains(next), "{next:?} is illegal");
        position.put(next.disk, next.to);
    }
    position
}

fn assert_shortest(puzzle: Puzzle, fewest: MoveCount) {
    let plan = Plan::shortest(puzzle);
    let moves = moves_of(&plan);
    assert_eq!(replay(puzzle.start, &moves), puzzle.goal);
    assert_eq!((plan.moves(), moves.len() as MoveCount), (fewest, fewest));
}

fn every_position(count: u8) -> Vec<Position> {
    let tower = Position::tower(DiskCount::new(count).unwrap(), Rod::Left);
    let positions: Vec<_> = search(tower).into_keys().collect();
    assert_eq!(positions.len(), 3_usize.pow(count.into()));
    positions
}

#[test]
fn every_pair_of_positions_up_to_four_disks_is_solved_in_the_fewest_moves() {
    for start in (0..=4).flat_map(every_position) {
        for (goal, fewest) in search(start) {
            assert_shortest(Puzzle { start, goal }, fewest);
        }
    }
}

#[test]
fn the_largest_misplaced_disk_moves_twice_only_where_that_is_shorter() {
    let mut routes_by_the_spare = 0;
    let searches: HashMap<_, _> = every_position(4).into_iter().map(|p| (p, search(p))).collect();
    for (&start, distances) in &searches {
        for (&goal, &fewest) in distances {
            let moves = moves_of(&Plan::shortest(Puzzle { start, goal }));
            let Some(disk) = moves.iter().map(|(_, next)| next.disk).max() else {
                continue;
            };
            if moves.iter().filter(|(_, next)| next.disk == disk).count() == 1 {
                continue;
            }
            routes_by_the_spare += 1;
            let (from, to) = (start.rod_of(disk), goal.rod_of(disk));
            for (&before, &so_far) in distances {
                if legal_moves(before).contains(&Move { disk, from, to }) {
                    let mut after = before;
                    after.put(disk, to);
                    assert!(so_far + 1 + searches[&after][&goal] > fewest);
                }
            }
        }
    }
    assert!(routes_by_the_spare > 0);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn larger_puzzles_are_solved_in_the_fewest_moves(puzzle in puzzles(5..=8)) {
        assert_shortest(puzzle, search(puzzle.start)[&puzzle.goal]);
    }

    #[test]
    fn a_slice_is_that_stretch_of_the_whole(puzzle in puzzles(0..=8), skip in 0..200_usize, take in 0..200_usize) {
        let plan = Plan::shortest(puzzle);
        let whole = moves_of(&plan);
        let (before, rest) = whole.split_at(skip.min(whole.len()));
        let slice = plan.slice(Span { skip: skip as MoveCount, take: take as MoveCount });
        prop_assert_eq!(&moves_of(&slice), &rest[..take.min(rest.len())]);
        prop_assert_eq!(plan.position_after(skip as MoveCount, puzzle.start), replay(puzzle.start, before));
    }

    #[test]
    fn the_hand_rules_make_the_same_moves_as_the_recursion(
        puzzle in prop_oneof![puzzles(0..=9), puzzles(60..=128)],
        at in prop_oneof![Just(0), any::<MoveCount>()],
    ) {
        let plan = Plan::shortest(puzzle);
        let span = Span { skip: at % plan.moves().max(1), take: 600 };
        let mut by_hand = Vec::new();
        let Ok(()) = hand::solve(puzzle, span, |turn| {
            by_hand.push((turn.step, turn.made));
            Ok::<(), Infallible>(())
        });
        prop_assert_eq!(by_hand, moves_of(&plan.slice(span)));
    }

    #[test]
    fn the_innermost_call_is_the_one_that_makes_the_move(puzzle in puzzles(1..=6)) {
        let plan = Plan::shortest(puzzle);
        for (step, made) in moves_of(&plan) {
            match plan.calls_at(step).last() {
                Some(call) => prop_assert_eq!((call.base, call.from, call.to), (made.disk, made.from, made.to)),
                None => prop_assert!(plan.parts().any(|part| part == (step.0 - 1, Part::Move(made)))),
            }
        }
    }

    #[test]
    fn any_stretch_of_a_huge_route_is_legal_and_comes_closer(puzzle in puzzles(126..=128), at: MoveCount) {
        let plan = Plan::shortest(puzzle);
        prop_assume!(plan.moves() > 20);
        let skip = at % (plan.moves() - 20);
        let moves = moves_of(&plan.slice(Span { skip, take: 20 }));
        let start = replay(plan.position_after(skip, puzzle.start), &moves);
        prop_assert_eq!(moves[0].0, Step(skip + 1));
        prop_assert_eq!(Plan::shortest(Puzzle { start, ..puzzle }).moves(), plan.moves() - skip - 20);
        prop_assert_eq!(plan.position_after(MoveCount::MAX, puzzle.start), puzzle.goal);
    }
}
