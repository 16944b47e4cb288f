//! What the screen shows: a pure function of the state and the window's size.

use std::cell::OnceCell;

use super::block::Size;
use super::game::Game;
use super::panel::GOOD;
use super::state::{Pace, State};
use super::{caption, notice, stage};
use crate::output::Paint;
use crate::puzzle::MoveCount;
use crate::view::{Line, Phrases, counted, the_fewest};

/// In a lower window, the title and the reasons would leave no room for the rods.
const ROWS_FOR_EVERY_LINE: usize = 12;
/// Three lines above the stage and four below it, or in a low window only four below.
const ROWS_ROUND_THE_STAGE: usize = 7;
const ROWS_ROUND_A_LOW_STAGE: usize = 4;
/// Room for the code with 128 disks and the longest labels.
const LARGEST_WINDOW: Size = Size { columns: 1000, rows: 300 };

pub struct Window {
    pub size: Size,
    /// The size that would show the code. Finding it takes many drawings, so it is kept.
    for_the_code: OnceCell<Size>,
}

impl Window {
    pub fn new(size: Size) -> Window {
        Window { size, for_the_code: OnceCell::new() }
    }
}

/// Exactly as many lines as the window has rows, none of them wider than it.
pub fn draw(state: &State, phrases: &Phrases, window: &Window, paint: Paint) -> Vec<Line> {
    let size = window.size;
    let stop = state.game.stop();
    let [event, reason] = caption::draw(state, stop.as_ref(), phrases);
    let is_low = size.rows < ROWS_FOR_EVERY_LINE;
    let rows = size.rows.saturating_sub(if is_low {
        ROWS_ROUND_A_LOW_STAGE
    } else {
        ROWS_ROUND_THE_STAGE
    });
    let mut stage = stage::draw(state, stop.as_ref(), phrases, Size { rows, ..size }, paint);
    stage.lines.resize(stage.lines.len().max(rows), Line::default());

    let [mut note, detail] = notice::draw(state, phrases);
    if stage.lacks_the_code && note.width() == 0 {
        let Size { columns, rows } =
            window.for_the_code.get_or_init(|| window_for_the_code(state, phrases, size));
        note = Line::new(Line::DIM, format!("To see the code, make the window {columns}×{rows}."));
    }
    let progress = progress(&state.game, size.columns);
    let keys = keys(state, size.columns);
    let (header, footer) = if is_low {
        (vec![], vec![event, note, progress, keys])
    } else {
        (
            vec![title(state, phrases, size.columns), event, reason],
            vec![note, detail, progress, keys],
        )
    };
    let lines = header.into_iter().chain(stage.lines).chain(footer);
    lines.take(size.rows).map(|line| line.clipped(size.columns)).collect()
}

/// A window that shows the code. It is wider than this one only if more rows won't do.
pub fn window_for_the_code(state: &State, phrases: &Phrases, window: Size) -> Size {
    let has_room = |columns, rows: usize| {
        let size = Size { columns, rows: rows.saturating_sub(ROWS_ROUND_THE_STAGE) };
        !stage::draw(state, None, phrases, size, Paint::Plain).lacks_the_code
    };
    let columns = least(window.columns, LARGEST_WINDOW.columns, |columns| {
        has_room(columns, LARGEST_WINDOW.rows)
    });
    let rows = least(window.rows, LARGEST_WINDOW.rows, |rows| has_room(columns, rows));
    Size { columns, rows }
}

/// The least number from `low` to `high` that is enough, found by halving.
fn least(low: usize, high: usize, is_enough: impl Fn(usize) -> bool) -> usize {
    let numbers: Vec<_> = (low..high).collect();
    low + numbers.partition_point(|&number| !is_enough(number))
}

fn title(state: &State, phrases: &Phrases, columns: usize) -> Line {
    let disks = counted(state.game.position.disks().get() as MoveCount, "disk");
    let pace = if state.pace == Pace::Running { "running" } else { "paused" };
    let speed = (state.speed.0 * 100.0).round() / 100.0;
    let status = Line::new(Line::DIM, format!("  {pace}, speed {speed}/s"));
    let mut title = Line::new(Line::DIM, format!("Tower of Hanoi, {disks}"));
    if let Some(rule) = phrases.rule(state.game.solver.puzzle.rule) {
        title = title.and(Line::DIM, ", ").and(Line::PLAIN, rule);
    }
    title.and_at(columns.saturating_sub(status.width()), status)
}

fn progress(game: &Game, columns: usize) -> Line {
    // A list goes on after an illegal move, though the replay can't.
    let moves_ahead =
        game.list().map_or(game.ahead(), |(list, done)| list.details.length - done as MoveCount);
    let total = game.used().and_then(|used| used.checked_add(moves_ahead));
    let out_of = out_of(game, total);
    let words = format!("Move {}{} ", spelled(game.used()), out_of.as_deref().unwrap_or(""));
    // Room for the longest count keeps the bar still as the count gains digits.
    let start = words.len() - spelled(game.used()).len() + spelled(total).len();
    let width = columns.saturating_sub(start);
    let share_ahead = match out_of {
        Some(_) => moves_ahead as f64 / total.unwrap_or(MoveCount::MAX).max(1) as f64,
        None => 1.0,
    };
    let ahead = width.min((width as f64 * share_ahead).ceil() as usize);
    let bar = Line::new(GOOD, "█".repeat(width - ahead)).and(Line::DIM, "░".repeat(ahead));
    Line::plain(words).and_at(start, bar)
}

/// What the moves are counted out of, unless no way on is known.
fn out_of(game: &Game, total: Option<MoveCount>) -> Option<String> {
    let fewest = game.solver.fewest();
    if game.list().is_some() {
        Some(format!(" of the list's {}", spelled(total)))
    } else if game.remaining().is_none() {
        None
    } else if total == Some(fewest) {
        Some(format!(" of {fewest}"))
    } else {
        Some(format!(" of {} ({} is {fewest})", spelled(total), the_fewest(game.solver)))
    }
}

fn spelled(moves: Option<MoveCount>) -> String {
    moves.map_or("over 2^128-1".into(), |moves| moves.to_string())
}

/// In a narrow window the later keys give way, but never the one to quit.
fn keys(state: &State, columns: usize) -> Line {
    let rods = format!("1-{}", state.game.position.rods().get());
    #[rustfmt::skip]
    let mut keys = vec![
        ("Space", "run"), ("← →", "move"), ("↑ ↓", "line"), (&rods, "play"), ("h", "hint"),
        ("n", "step over"), ("+ -", "speed"), ("Home End", "jump"),
    ];
    if !state.has_code() {
        keys.retain(|&(_, action)| action != "line" && action != "step over");
    }
    let mut lines = (0..=keys.len()).rev().map(|count| with_quit(&keys[..count]));
    lines.find(|line| line.width() <= columns).unwrap_or_default()
}

fn with_quit(keys: &[(&str, &str)]) -> Line {
    let mut line = Line::default();
    for (key, action) in keys {
        line = line.and(Line::BOLD, key).and(Line::DIM, format!(" {action}  "));
    }
    line.and(Line::BOLD, "q").and(Line::DIM, " quit")
}
