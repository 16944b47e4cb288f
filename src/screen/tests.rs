use std::time::Duration;

use proptest::prelude::*;

use super::frame::{self, Size};
use super::state::Key;
use super::{Game, Pace, State};
use crate::notation::number::Speed;
use crate::notation::position;
use crate::output::Paint;
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};
use crate::testing::{config, puzzles};
use crate::view::Phrases;

const SECOND: Duration = Duration::from_secs(1);

fn start(disks: u8, pace: Pace) -> State {
    let tower = |rod| Position::tower(DiskCount::new(disks).unwrap(), rod);
    let puzzle = Puzzle { start: tower(Rod::Left), goal: tower(Rod::Right) };
    State::new(Game::new(puzzle), pace, Speed(1.0))
}

/// `<` and `>` are the arrows, and `[` and `]` are Home and End.
fn press(state: &mut State, keys: &str) {
    for key in keys.chars() {
        state.press(match key {
            '1'..='3' => Key::Rod(Rod::ALL[key as usize - '1' as usize]),
            '<' => Key::Back,
            '>' => Key::Forward,
            '[' => Key::Start,
            ']' => Key::Goal,
            '+' => Key::Faster,
            '-' => Key::Slower,
            'h' => Key::Hint,
            _ => Key::RunOrPause,
        });
    }
}

fn played(disks: u8, keys: &str) -> State {
    let mut state = start(disks, Pace::Paused);
    press(&mut state, keys);
    state.tick(SECOND);
    state
}

fn rods(state: &State) -> String {
    position::write(state.game.position())
}

fn screen(state: &State, columns: usize, rows: usize) -> String {
    let phrases = Phrases::new(&"A,B,C".parse().unwrap());
    let lines = frame::draw(state, &phrases, Size { columns, rows }, Paint::Plain);
    lines.iter().map(|line| line.render(Paint::Plain).trim_end().to_owned() + "\n").collect()
}

fn assert_shows(state: &State, texts: &[&str]) {
    let screen = screen(state, 80, 24);
    for text in texts {
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
    }
}

#[test]
fn a_frame_shows_the_rods_the_calls_the_reason_the_progress_and_the_keys() {
    let expected = "\
Tower of Hanoi, 3 disks                paused, speed 1/s
                                        Call stack
          |        |        |           hanoi(3, A→C)
          |        |        |            hanoi(2, A→B)
          |       [1]       |             hanoi(1, C→B)
       [==3==]   [=2=]      |
      ----A--------B--------C----
          1        2        3

Disk 1 moved from C to B
odd move: disk 1 goes on round its circle


Move 3 of 7 ██████████████████░░░░░░░░░░░░░░░░░░░░░░░░░░
Space run/pause  ← → step  1 2 3 move  h hint  q quit
";
    assert_eq!(screen(&played(3, ">>>"), 56, 15), expected);
}

#[test]
fn eight_disks_fit_80_by_24_and_grow_or_are_listed_with_the_window() {
    let state = played(8, ">");
    assert_shows(&state, &["[=======8=======]", "hanoi(8, A→C)", "hanoi(1, A→B)"]);
    assert!(screen(&state, 200, 50).contains("[=======================8===="));
    assert!(screen(&state, 50, 14).contains("A: 8 7 6 5 4 3 2"));
}

#[test]
fn the_demo_keeps_its_speed_and_stops_at_the_goal() {
    let mut state = start(5, Pace::Running);
    press(&mut state, "++");
    (0..128).for_each(|_| state.tick(SECOND / 64));
    assert_eq!(state.game.used(), Some(8));
    (0..640).for_each(|_| state.tick(SECOND / 64));
    assert!(!state.is_moving());
    assert_shows(&state, &["Solved in 31 moves", "the fewest possible"]);
}

#[test]
fn a_disk_lifts_glides_and_drops() {
    let mut state = start(3, Pace::Paused);
    press(&mut state, ">");
    let mut path = Vec::new();
    while state.is_moving() {
        let screen = screen(&state, 56, 15);
        path.extend(
            screen.lines().enumerate().find_map(|(row, line)| Some((row, line.find("[1]")?))),
        );
        state.tick(SECOND / 100);
    }
    path.dedup();
    assert_eq!(path[..3], [(3, 9), (2, 9), (1, 9)]);
    assert!(path.iter().filter(|&&(row, _)| row == 1).count() > 8);
    assert_eq!(path[path.len() - 5..], [(1, 27), (2, 27), (3, 27), (4, 27), (5, 27)]);
}

#[test]
fn a_number_key_takes_over_from_the_demo_and_a_held_disk_rests() {
    let mut state = start(3, Pace::Running);
    press(&mut state, "1");
    state.tick(SECOND);
    assert!(!state.is_moving());
    assert_shows(&state, &["paused", "Disk 1 is lifted from A"]);
    press(&mut state, "1");
    assert_eq!((rods(&state), state.game.used()), ("3,2,1//".into(), Some(0)));
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    assert_shows(&played(3, "2"), &["rod B is empty"]);
    let state = played(3, "1313");
    assert_shows(&state, &["disk 2 cannot go onto the smaller disk 1 on C"]);
    assert_eq!(rods(&state), "3,2//1");
}

#[test]
fn a_detour_shows_its_cost_and_the_plan_goes_on_from_there() {
    assert_shows(&played(3, "12"), &["costs 1 extra move,", "Move 1 of 7 + 1"]);
    assert_shows(&played(3, "1331"), &["costs 2 extra moves"]);
    assert_shows(&played(3, "12h"), &["Hint: move disk 1 from B to C"]);
    assert_shows(&played(3, "12]"), &["Solved in 8 moves", "1 more than the fewest, 7"]);
    assert_shows(&played(128, "13]"), &["Solved in over 2^128-1 moves"]);
}

#[test]
fn moves_are_taken_back_through_detours_to_the_start() {
    assert_eq!(rods(&played(3, ">32><")), "3,2/1/");
    assert_eq!(rods(&played(3, ">32><<")), "3,2//1");
    for keys in [">32><<<<<", "12]["] {
        assert_shows(&played(3, keys), &["The start", "Move 0 of 7 ░"]);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_keys_in_any_window_keep_the_count_right_and_the_frame_inside(
        puzzle in prop_oneof![4 => puzzles(0..=9), 1 => puzzles(127..=128)],
        keys in r"[123123123<>\[\]+h -]{0,40}",
        (columns, rows) in (0..220_usize, 0..60_usize),
        labels in ["a[左😀é]{0,9}", "b", "c[a-z]{0,31}"],
        millis in 0..300_u64,
    ) {
        let phrases = Phrases::new(&labels.join(",").parse().unwrap());
        let mut state = State::new(Game::new(puzzle), Pace::Running, Speed(2.0));
        for key in keys.split_inclusive(|_| true) {
            press(&mut state, key);
            state.tick(Duration::from_millis(millis));
            let game = &state.game;
            let total = game.used().and_then(|used| used.checked_add(game.remaining()));
            prop_assert_eq!(total, game.fewest().checked_add(game.extra()));
            let frame = frame::draw(&state, &phrases, Size { columns, rows }, Paint::Colour);
            prop_assert_eq!(frame.len(), rows);
            prop_assert!(frame.iter().all(|line| line.width() <= columns));
        }
    }
}
