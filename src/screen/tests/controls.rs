//! The lecturer's two controls: `n`, which steps over a call, and `--code none`.

use super::*;

/// The text of the line that the arrow is on.
fn at_the_arrow(state: &State, language: Language) -> &'static str {
    let line = state.game.stop().unwrap().line.unwrap();
    code::source(state.game.recursion(), language).lines().nth(line).unwrap().trim()
}

#[test]
fn n_runs_the_outermost_call_a_line_at_a_time() {
    let mut state = played(4, "nn");
    for (line, position) in [
        ("hanoi(n - 1, src, via, dst)", "4,3,2,1//"),
        ("move(src, dst)", "4/3,2,1/"),
        ("hanoi(n - 1, via, dst, src)", "/3,2,1/4"),
        ("hanoi(n - 1, via, dst, src)", "//4,3,2,1"),
    ] {
        press(&mut state, "n");
        assert_eq!(at_the_arrow(&state, Language::Python), line);
        assert_eq!(rods(&state), position);
        assert_eq!(state.game.stop().unwrap().calls.len(), 1);
    }
    assert_shows(&state, &["Solved in 15 moves", "n step over"]);
}

#[test]
fn n_moves_the_smaller_tower_at_once_at_any_size() {
    let mut state = played(128, "vvv");
    press(&mut state, "n");
    assert_eq!(state.game.used(), Some((1 << 127) - 1));
    assert!(!state.is_moving());
    for language in LANGUAGES {
        assert!(at_the_arrow(&state, language).starts_with("move(src, dst)"));
    }
}

/// What a debugger does: single steps, until the stack is no deeper and the arrow has left its line.
fn step_over_by_lines(state: &mut State) {
    let place = |state: &State| state.game.stop().map(|stop| (stop.calls.len(), stop.line));
    let before = place(state);
    let depth = before.map_or(0, |(depth, _)| depth);
    let mut was_inside = false;
    // The last line of all is never left.
    for _ in 0..10_000 {
        press(state, "v");
        let Some((new_depth, _)) = place(state) else { return };
        if new_depth > depth && depth > 0 {
            was_inside = true;
        } else if was_inside || depth == 0 || place(state) != before {
            return;
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn n_ends_where_single_steps_through_the_call_would(
        puzzle in puzzles(1..=4, &KINDS),
        keys in "[vvvvn>^]{0,30}",
    ) {
        let mut stepped = played_in(puzzle, &keys);
        step_over_by_lines(&mut stepped);
        stepped.tick(SECOND);
        let over = played_in(puzzle, &(keys + "n"));
        prop_assert_eq!(screen(&over, 100, 30), screen(&stepped, 100, 30));
    }
}

#[test]
fn with_no_code_nothing_tells_the_way_until_a_hint_is_asked_for() {
    for kind in KINDS {
        let mut state = played_in(usual(3, kind), "");
        state.code = Code::Hidden;
        for key in ["", ">", "v", "n", "^", "[12"] {
            press(&mut state, key);
            state.tick(SECOND);
            let screen = screen(&state, 80, 24);
            for word in ["hanoi(", "stack", "▶", "code", "parking", "bringing", "Hint", "over"] {
                assert!(!screen.contains(word), "{word} in:\n{screen}");
            }
        }
        press(&mut state, "h");
        assert_shows(&state, &["Hint: move disk"]);
    }
}

#[test]
fn with_no_code_the_keys_for_lines_go_by_moves() {
    let mut state = played(3, "");
    state.code = Code::Hidden;
    press(&mut state, "vnv^");
    assert_eq!(rods(&state), "3/2/1");
}
