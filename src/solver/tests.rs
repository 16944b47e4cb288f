//! The solver against published counts, and against a search that knows only the rules.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Claim, Disk, Move, MoveCount, Position, Puzzle, Rule, Step};
use crate::testing::{CLASSIC, KINDS, config, puzzles, rod, usual};

/// Real stacks, each from the bottom up.
type Stacks = Vec<Vec<Disk>>;

fn stacks(position: &Position) -> Stacks {
    position.rods().iter().map(|rod| position.stack(rod).collect()).collect()
}

fn position(stacks: &Stacks, like: &Position) -> Position {
    let places = stacks
        .iter()
        .enumerate()
        .flat_map(|(at, stack)| stack.iter().map(move |&disk| (disk, rod(at))));
    Position::new(like.rods(), places)
}

/// Makes the move from one rod to another, if it is legal.
fn step(stacks: &mut Stacks, rule: Rule, from: usize, to: usize) -> Option<Move> {
    let is_allowed = match rule {
        Rule::Any => from != to,
        Rule::Adjacent => from + to != 2 && from != to,
        Rule::Cyclic => [(0, 1), (1, 2), (2, 0)].contains(&(from, to)),
    };
    let disk = *stacks[from]
        .last()
        .filter(|&disk| is_allowed && stacks[to].last().is_none_or(|below| disk < below))?;
    stacks[from].pop();
    stacks[to].push(disk);
    Some(Move { disk, from: rod(from), to: rod(to) })
}

/// The fewest moves from `start` to every position, by the moves that are `wanted`.
fn search(start: &Stacks, rule: Rule, wanted: impl Fn(Move) -> bool) -> HashMap<Stacks, MoveCount> {
    let (mut distances, rods) = (HashMap::from([(start.clone(), 0)]), start.len());
    let mut frontier = VecDeque::from([start.clone()]);
    while let Some(here) = frontier.pop_front() {
        for pair in 0..rods * rods {
            let mut there = here.clone();
            if step(&mut there, rule, pair / rods, pair % rods).is_some_and(&wanted)
                && !distances.contains_key(&there)
            {
                distances.insert(there.clone(), distances[&here] + 1);
                frontier.push_back(there);
            }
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

fn replay(start: &Position, rule: Rule, moves: &[(Step, Move)]) -> Position {
    let mut stacks = stacks(start);
    for &(_, next) in moves {
        assert_eq!(step(&mut stacks, rule, next.from.index(), next.to.index()), Some(next));
    }
    position(&stacks, start)
}

fn assert_shortest(puzzle: Puzzle, plan: &Plan, fewest: MoveCount) {
    let moves = moves_of(plan);
    assert_eq!(replay(&puzzle.start, puzzle.rule, &moves), puzzle.goal);
    assert_eq!((plan.moves(), moves.len() as MoveCount), (fewest, fewest), "{puzzle:?}");
}

fn plan(puzzle: Puzzle) -> Plan {
    Solver::new(puzzle).unwrap().plan
}

/// Calls `visit` with every start and goal, a solver for that goal, and the fewest moves by the search.
fn every_pair(
    disks: usize,
    kind: (usize, Rule),
    mut visit: impl FnMut(Puzzle, &Solver, MoveCount),
) {
    let usual = usual(disks, kind);
    let all: Vec<_> = search(&stacks(&usual.start), usual.rule, |_| true).into_keys().collect();
    assert_eq!(all.len(), kind.0.pow(disks as u32));
    let solver =
        |goal| Solver::new(Puzzle { goal: position(goal, &usual.start), ..usual }).unwrap();
    let solvers: HashMap<_, _> = all.iter().map(|goal| (goal, solver(goal))).collect();
    for stacks in &all {
        let start = position(stacks, &usual.start);
        for (goal, fewest) in search(stacks, usual.rule, |_| true) {
            let solver = &solvers[&goal];
            visit(Puzzle { start, ..solver.puzzle }, solver, fewest);
        }
    }
}

#[test]
fn towers_take_the_published_numbers_of_moves() {
    let counts = |kind, to: usize, disks: usize| {
        let towers = (1..=disks).map(|disks| usual(disks, kind));
        let to_rod = |usual: Puzzle| Puzzle {
            goal: Position::tower(usual.disks(), usual.rods(), rod(to)),
            ..usual
        };
        towers.map(|usual| plan(to_rod(usual)).moves()).collect::<Vec<_>>()
    };
    // OEIS A007664, A007665 and A182058.
    let four = counts((4, Rule::Any), 3, 64);
    assert_eq!(four[..12], [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]);
    assert_eq!([four[14], four[19], four[63]], [129, 289, 18433]);
    assert_eq!(counts((5, Rule::Any), 4, 10), [1, 3, 5, 7, 11, 15, 19, 23, 27, 31]);
    assert_eq!(counts((6, Rule::Any), 5, 10), [1, 3, 5, 7, 9, 13, 17, 21, 25, 29]);
    // OEIS A005665 and A005666.
    assert_eq!(counts((3, Rule::Cyclic), 1, 7), [1, 5, 15, 43, 119, 327, 895]);
    assert_eq!(counts((3, Rule::Cyclic), 2, 7), [2, 7, 21, 59, 163, 447, 1223]);
    // OEIS A024023 and A003462.
    let powers = (1..=80).map(|disks| 3_u128.pow(disks) - 1);
    assert_eq!(counts((3, Rule::Adjacent), 2, 80), powers.clone().collect::<Vec<_>>());
    assert_eq!(
        counts((3, Rule::Adjacent), 1, 80),
        powers.map(|moves| moves / 2).collect::<Vec<_>>()
    );
}

#[test]
fn every_pair_of_small_positions_is_solved_in_the_fewest_moves() {
    for (kind, most) in KINDS.into_iter().zip([4, 4, 4, 3, 2]) {
        for disks in 0..=most {
            every_pair(disks, kind, |puzzle, solver, fewest| {
                assert_shortest(puzzle, &solver.plan_from(&puzzle.start).unwrap(), fewest)
            });
        }
    }
}

#[test]
fn the_largest_misplaced_disk_moves_twice_only_where_that_is_shorter() {
    for (disks, kind) in [(4, CLASSIC), (4, (4, Rule::Any))] {
        let mut seen = 0;
        every_pair(disks, kind, |Puzzle { start, goal, rule }, solver, fewest| {
            // By symmetry, the largest disk may as well go from the first rod to the second.
            let is_usual = |&disk: &Disk| start.holds(rod(0), disk) && goal.holds(rod(1), disk);
            let Some(disk) = start.largest_misplaced(&goal).filter(is_usual) else { return };
            let plan = solver.plan_from(&start).unwrap();
            if moves_of(&plan).iter().filter(|(_, next)| next.disk == disk).count() > 1 {
                seen += 1;
                let once = search(&stacks(&start), rule, |next| {
                    next.disk != disk || next.to == goal.rod_of(disk)
                });
                assert!(once[&stacks(&goal)] > fewest);
            }
        });
        assert!(seen > 0);
    }
}

#[test]
fn large_towers_arrive_on_real_stacks() {
    let many_rods = (5..=9).map(|rods| (128, (rods, Rule::Any)));
    for (disks, kind) in many_rods.chain([(64, (4, Rule::Any)), (10, KINDS[1]), (10, KINDS[2])]) {
        let puzzle = usual(disks, kind);
        assert_shortest(puzzle, &plan(puzzle), plan(puzzle).moves());
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn larger_puzzles_are_solved_in_the_fewest_moves(
        puzzle in prop_oneof![puzzles(5..=7, &KINDS[..3]), puzzles(4..=5, &KINDS[3..])],
    ) {
        let fewest = search(&stacks(&puzzle.start), puzzle.rule, |_| true)[&stacks(&puzzle.goal)];
        assert_shortest(puzzle, &plan(puzzle), fewest);
    }

    #[test]
    fn a_slice_is_that_stretch_of_the_whole(puzzle in puzzles(0..=6, &KINDS), at: prop::sample::Index, take in 0..200_usize) {
        let (plan, whole) = (plan(puzzle), moves_of(&plan(puzzle)));
        let skip = at.index(whole.len() + 2);
        let (before, rest) = whole.split_at(skip.min(whole.len()));
        let slice = plan.slice(Span { skip: skip as MoveCount, take: take as MoveCount });
        prop_assert_eq!(&moves_of(&slice), &rest[..take.min(rest.len())]);
        prop_assert_eq!(plan.position_after(skip as MoveCount, puzzle.start), replay(&puzzle.start, puzzle.rule, before));
    }

    #[test]
    fn the_hand_rules_make_the_same_moves_as_the_recursion(
        puzzle in prop_oneof![puzzles(0..=9, &[CLASSIC]), puzzles(60..=128, &[CLASSIC])],
        at in prop_oneof![Just(0), any::<MoveCount>()],
    ) {
        let plan = plan(puzzle);
        let span = Span { skip: at % plan.moves().max(1), take: 600 };
        let mut by_hand = Vec::new();
        let Ok(()) = hand::solve(&plan, puzzle.start, span, |turn| {
            by_hand.push((turn.step, turn.made));
            Ok::<(), Infallible>(())
        });
        prop_assert_eq!(by_hand, moves_of(&plan.slice(span)));
    }

    #[test]
    fn any_stretch_of_a_huge_route_is_legal_and_comes_closer(puzzle in puzzles(126..=128, &[CLASSIC]), at: MoveCount) {
        let whole = plan(puzzle);
        prop_assume!(whole.moves() > 20);
        let skip = at % (whole.moves() - 20);
        let moves = moves_of(&whole.slice(Span { skip, take: 20 }));
        let start = replay(&whole.position_after(skip, puzzle.start), puzzle.rule, &moves);
        prop_assert_eq!(moves[0].0, Step(skip + 1));
        prop_assert_eq!(plan(Puzzle { start, ..puzzle }).moves(), whole.moves() - skip - 20);
        prop_assert_eq!(whole.position_after(MoveCount::MAX, puzzle.start), puzzle.goal);
    }

    #[test]
    fn the_first_detour_is_the_first_move_that_comes_no_closer(
        puzzle in puzzles(1..=3, &KINDS),
        pairs in prop::collection::vec((0..5_usize, 0..5_usize), 0..60),
    ) {
        let (solver, rods) = (Solver::new(puzzle).unwrap(), puzzle.rods().get());
        let (mut referee, mut here, mut detour) = (Referee::new(&solver), stacks(&puzzle.start), None);
        let distance = |here: &Stacks| search(here, puzzle.rule, |_| true)[&stacks(&puzzle.goal)];
        let mut left = distance(&here);
        for (from, to) in pairs {
            let Some(made) = step(&mut here, puzzle.rule, from % rods, to % rods) else { continue };
            prop_assert_eq!(referee.play(Claim { size: None, from: Some(made.from), to: made.to }), Some(made));
            let before = std::mem::replace(&mut left, distance(&here));
            detour = detour.or((left >= before).then_some(Step(referee.moves)));
        }
        prop_assert_eq!(referee.first_detour.map(|detour| detour.step), detour);
        prop_assert_eq!(referee.way_on().unwrap().moves(), left);
    }
}
