use std::time::Duration;

use proptest::prelude::*;

use super::block::Size;
use super::code::{self, Action, Code, Language};
use super::frame::{self, Window};
use super::state::Key;
use super::{Game, Pace, State};
use crate::notation::number::Speed;
use crate::notation::{Labels, position};
use crate::output::Paint;
use crate::puzzle::{Position, Puzzle, Rule};
use crate::solver::{Part, Recursion, Solver, Tower};
use crate::testing::{CLASSIC, KINDS, config, puzzles, rod, usual};
use crate::view::Phrases;

mod controls;

const LANGUAGES: [Language; 3] = [Language::Python, Language::C, Language::Java];
const SECOND: Duration = Duration::from_secs(1);

fn solver(puzzle: Puzzle) -> &'static Solver {
    Box::leak(Solver::new(puzzle).unwrap().into())
}

fn start(disks: usize, pace: Pace) -> State<'static> {
    State::new(Game::new(solver(usual(disks, CLASSIC)), None), pace, Speed(1.0))
}

/// `<`, `>`, `^` and `v` are the arrows, and `[` and `]` are Home and End.
fn press(state: &mut State, keys: &str) {
    for key in keys.chars() {
        state.press(match key {
            '1'..='9' => Key::Rod(rod(key as usize - '1' as usize)),
            'v' => Key::LineOn,
            '^' => Key::LineBack,
            '<' => Key::Back,
            '>' => Key::Forward,
            '[' => Key::Start,
            ']' => Key::Goal,
            '+' => Key::Faster,
            '-' => Key::Slower,
            'h' => Key::Hint,
            'n' => Key::StepOver,
            _ => Key::RunOrPause,
        });
    }
}

fn played(disks: usize, keys: &str) -> State<'static> {
    played_in(usual(disks, CLASSIC), keys)
}

fn played_in(puzzle: Puzzle, keys: &str) -> State<'static> {
    let mut state = State::new(Game::new(solver(puzzle), None), Pace::Paused, Speed(1.0));
    press(&mut state, keys);
    state.tick(SECOND);
    state
}

fn rods(state: &State) -> String {
    position::write(&state.game.position)
}

fn screen(state: &State, columns: usize, rows: usize) -> String {
    let phrases = Phrases::new(&Labels::letters(state.game.position.rods()));
    let lines = frame::draw(state, &phrases, &Window::new(Size { columns, rows }), Paint::Plain);
    lines.iter().map(|line| line.render(Paint::Plain).trim_end().to_owned() + "\n").collect()
}

fn assert_shows(state: &State, texts: &[&str]) {
    let screen = screen(state, 80, 24);
    for text in texts {
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
    }
}

#[test]
fn a_frame_shows_the_move_its_reason_the_rods_the_code_the_calls_the_progress_and_the_keys() {
    let expected = "\
Tower of Hanoi, 3 disks                    paused, speed 1/s
Disk 2 moved from A to B
parking disks 1-2 on B, to free disk 3

              |              |              |
              |              |              |
              |              |              |
        [=====3=====]    [===2===]        [=1=]
       -------A--------------B--------------C-------
              1              2              3

  def hanoi(n, src, dst, via):           Call stack
      if n == 1:                         hanoi(3, A, C, B)
          move(src, dst)                  hanoi(2, A, B, C)
      else:
          hanoi(n - 1, src, via, dst)
▶         move(src, dst)
          hanoi(n - 1, via, dst, src)


Move 2 of 7 █████████████░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░
Space run  ← → move  ↑ ↓ line  1-3 play  h hint  q quit
";
    assert_eq!(screen(&played(3, ">>"), 60, 22), expected);
}

#[test]
fn the_lines_run_as_a_debugger_would_show_them() {
    let (mut state, mut seen) = (played(2, ""), Vec::new());
    for _ in 0..14 {
        press(&mut state, "v");
        let (stop, screen) = (state.game.stop().unwrap(), screen(&state, 80, 24));
        seen.push(format!(
            "{} {:?} {}",
            stop.calls.len(),
            stop.line,
            screen.lines().nth(1).unwrap()
        ));
    }
    let expected = "\
1 Some(0) hanoi(2, A, C, B) begins
1 Some(1) n is 2: not the base case
1 Some(4) Calling hanoi(1, A, B, C)
2 Some(0) hanoi(1, A, B, C) begins
2 Some(1) n is 1: the base case
2 Some(2) Disk 1 moved from A to B
1 Some(5) hanoi(1, A, B, C) has returned
1 Some(5) Disk 2 moved from A to C
1 Some(6) Calling hanoi(1, B, C, A)
2 Some(0) hanoi(1, B, C, A) begins
2 Some(1) n is 1: the base case
2 Some(2) Disk 1 moved from B to C
1 Some(6) hanoi(1, B, C, A) has returned
0 None hanoi(2, A, C, B) has returned";
    assert_eq!(seen.join("\n"), expected);
}

#[test]
fn each_line_of_the_code_says_what_the_solver_does() {
    for (kind, height, to) in
        KINDS.into_iter().flat_map(|kind| [(kind, 1, 1), (kind, 1, 2), (kind, 4, 1), (kind, 4, 2)])
    {
        let puzzle = usual(height, kind);
        let tower = Tower::new(puzzle.disks().all(), rod(0), rod(to), puzzle.rods(), puzzle.rule);
        let name = |rod| {
            if rod == tower.from {
                "src"
            } else if rod == tower.to {
                "dst"
            } else {
                "via"
            }
        };
        let mut parts = Vec::new();
        for (line, action) in code::run(tower.recursion(), tower) {
            let (part, sign) = match action {
                Action::Call(call) => (Part::Tower(call), ", "),
                Action::Move(made) => (Part::Move(made), "move("),
                _ => continue,
            };
            let rods =
                format!("{sign}{}, {}", name(part.base_move().from), name(part.base_move().to));
            assert!(LANGUAGES.iter().all(|&language| {
                code::source(tower.recursion(), language).lines().nth(line).unwrap().contains(&rods)
            }));
            parts.push(part);
        }
        assert_eq!(parts, tower.split());
    }
}

#[test]
fn with_five_disks_the_rods_the_code_and_the_whole_stack_fit_80_by_24() {
    for kind in KINDS {
        let state = played_in(usual(5, kind), ">");
        assert_shows(&state, &["====5====", "def hanoi(", "▶", "hanoi(5, ", "hanoi(1, "]);
    }
    for language in LANGUAGES {
        let mut state = played(5, ">");
        state.code = Code::In(language);
        let code = code::source(Recursion::Classic, language);
        assert_shows(&state, &code.lines().map(str::trim).collect::<Vec<_>>());
        assert_shows(&state, &["====5====", "▶", "hanoi(5, ", "hanoi(3, ", "hanoi(1, "]);
    }
    let small = screen(&played(5, ">"), 70, 17);
    assert!(
        small.contains("[====5====]") && small.contains("hanoi(1, A") && !small.contains("def")
    );
}

#[test]
fn the_stack_names_its_arguments_where_there_is_room() {
    assert_shows(
        &played(5, ">"),
        &["hanoi(5, src=A, dst=C, via=B)", "hanoi(1, src=A, dst=C, via=B)"],
    );
    let four_rods = screen(&played_in(usual(3, (4, Rule::Any)), ">"), 100, 30);
    assert!(four_rods.contains("hanoi(3, src=A, dst=D, spares={B,C})"), "{four_rods}");
}

#[test]
fn the_title_says_the_rule_and_five_rods_take_the_fewest_known() {
    assert_shows(
        &played_in(usual(3, (3, Rule::Adjacent)), ""),
        &["adjacent moves only: A ↔ B ↔ C"],
    );
    assert_shows(
        &played_in(usual(3, (3, Rule::Cyclic)), ""),
        &["cyclic moves only: A → B → C → A"],
    );
    assert_shows(&played_in(usual(3, (5, Rule::Any)), "]"), &["the fewest known"]);
}

#[test]
fn a_move_has_the_reason_of_the_recursion_and_a_hint_that_of_the_hand_rules() {
    assert_shows(&played(4, ">>>>"), &["parking disks 1-3 on B, to free disk 4"]);
    assert_shows(&played(4, ">>>"), &["bringing disk 1 to C, onto disk 2"]);
    assert_shows(&played(4, ">>h"), &["Hint: move disk 1 from B to C", "odd move"]);
}

#[test]
fn a_goal_that_is_no_tower_is_drawn() {
    let usual = usual(3, CLASSIC);
    let goal = Position::new(usual.rods(), usual.disks().iter().zip([2, 1, 0].map(rod)));
    assert_shows(&played_in(Puzzle { goal, ..usual }, ""), &["Goal", "[==3==]   [=2=]     [1]"]);
}

#[test]
fn the_other_puzzles_keep_their_rules_and_say_when_there_is_no_hint() {
    assert_shows(&played_in(usual(3, (3, Rule::Adjacent)), "13"), &["C is not next to A"]);
    assert_shows(&played_in(usual(1, (3, Rule::Cyclic)), "1221"), &["not from B to A"]);
    assert_shows(&played_in(usual(2, (3, Rule::Cyclic)), "122331"), &["costs 3 extra moves"]);
    assert_shows(&played_in(usual(3, (4, Rule::Any)), "13"), &["a move on a shortest way"]);
    assert_shows(&played_in(usual(20, (4, Rule::Any)), "1441h"), &["Hint: move"]);
    assert_shows(&played_in(usual(20, (4, Rule::Any)), "122312h"), &["No hint"]);
    assert_shows(&played(3, "4"), &["The start"]);
}

#[test]
fn eight_disks_fit_80_by_24_and_grow_or_are_listed_with_the_window() {
    let state = played(8, ">");
    assert_shows(&state, &["[=======8=======]", "hanoi(8, A, C, B)", "hanoi(1, A, B, C)"]);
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
        let screen = screen(&state, 56, 14);
        path.extend(
            screen.lines().enumerate().find_map(|(row, line)| Some((row, line.find("[1]")?))),
        );
        state.tick(SECOND / 100);
    }
    path.dedup();
    assert_eq!(path[..3], [(5, 7), (4, 7), (3, 7)]);
    assert!(path.iter().filter(|&&(row, _)| row == 3).count() > 8);
    assert_eq!(path[path.len() - 5..], [(3, 25), (4, 25), (5, 25), (6, 25), (7, 25)]);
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
    assert_shows(&played(3, "12"), &["costs 1 extra move,", "Move 1 of 8 (the fewest is 7)"]);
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
    #![proptest_config(config(40))]

    #[test]
    fn stepping_by_lines_reaches_the_goal_and_retraces_every_frame(puzzle in puzzles(0..=3, &KINDS)) {
        let mut state = played_in(puzzle, "");
        let frame = |state: &mut State, key| {
            press(state, key);
            state.tick(SECOND);
            screen(state, 80, 24)
        };
        let mut frames = vec![frame(&mut state, "")];
        while let Some(next) = Some(frame(&mut state, "v")).filter(|next| Some(next) != frames.last()) {
            frames.push(next);
        }
        prop_assert_eq!(state.game.position, puzzle.goal);
        for expected in frames.iter().rev().skip(1) {
            prop_assert_eq!(&frame(&mut state, "^"), expected);
        }
    }

    #[test]
    fn any_keys_in_any_window_keep_the_count_right_and_the_frame_inside(
        puzzle in prop_oneof![4 => puzzles(0..=9, &[CLASSIC]), 4 => puzzles(0..=4, &KINDS), 1 => puzzles(127..=128, &[CLASSIC])],
        keys in r"[123123123459vvnn^<>\[\]+h -]{0,40}",
        (columns, rows) in (0..220_usize, 0..60_usize),
        labels in ["a[左😀é]{0,9}", "b", "c[a-z]{0,31}"],
        millis in 0..300_u64,
    ) {
        let phrases = Phrases::new(&[&labels[..], &["d".into(), "e".into()]].concat()[..puzzle.rods().get()].join(",").parse().unwrap());
        let mut state = State::new(Game::new(solver(puzzle), None), Pace::Running, Speed(2.0));
        let window = Window::new(Size { columns, rows });
        for key in keys.split_inclusive(|_| true) {
            press(&mut state, key);
            state.tick(Duration::from_millis(millis));
            let game = &state.game;
            let total = game.used().and_then(|used| used.checked_add(game.remaining()?));
            prop_assert_eq!(total, game.solver.fewest().checked_add(game.extra().unwrap()));
            let frame = frame::draw(&state, &phrases, &window, Paint::Colour);
            prop_assert_eq!(frame.len(), rows);
            prop_assert!(frame.iter().all(|line| line.width() <= columns));
        }
    }
}

#[test]
fn code_that_has_no_room_says_what_window_would_show_it() {
    for (disks, columns, rows) in
        [(3, 64, 18), (7, 80, 24), (3, 30, 10), (20, 80, 24), (128, 80, 24)]
    {
        let mut state = start(disks, Pace::Paused);
        assert!(screen(&state, columns, rows).contains("To see the code"), "{disks}");
        for (language, first_words) in
            [(Language::Python, "def hanoi"), (Language::C, "void hanoi")]
        {
            state.code = Code::In(language);
            let phrases = Phrases::new(&Labels::letters(state.game.position.rods()));
            let window = frame::window_for_the_code(&state, &phrases, Size { columns, rows });
            assert!(screen(&state, columns, rows).contains("To see the code"), "{disks}");

            let larger = screen(&state, window.columns, window.rows);
            assert!(larger.contains(first_words) && !larger.contains("To see"), "{larger}");
            assert!(!screen(&state, window.columns, window.rows - 1).contains(first_words));
        }
        state.code = Code::Hidden;
        assert!(!screen(&state, columns, rows).contains("To see the code"));
    }
}
