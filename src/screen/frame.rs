//! What the screen shows: a pure function of the state and the window's size.

use super::block::Size;
use super::caption;
use super::game::Game;
use super::panel::GOOD;
use super::stage;
use super::state::{Pace, State};
use crate::output::Paint;
use crate::puzzle::MoveCount;
use crate::view::{Line, Phrases, counted};

/// Exactly as many lines as the window has rows, none of them wider than it.
pub fn draw(state: &State, phrases: &Phrases, size: Size, paint: Paint) -> Vec<Line> {
    let ([event, reason], [note, detail]) =
        (caption::event(&state.game, phrases), caption::note(state, phrases));
    let (progress, keys) = (progress(&state.game, size.columns), keys(&state.game, size.columns));
    let (mut lines, footer) = match size.rows {
        12.. => {
            (vec![title(state, size.columns), event, reason], vec![note, detail, progress, keys])
        }
        _ => (vec![], vec![event, note, progress, keys]),
    };
    let rows = size.rows.saturating_sub(lines.len() + footer.len());
    lines.extend(stage::draw(state, phrases, Size { rows, ..size }, paint));
    lines.resize(lines.len().max(size.rows.saturating_sub(footer.len())), Line::default());
    lines.extend(footer);
    lines.into_iter().take(size.rows).map(|line| line.clipped(size.columns)).collect()
}

fn title(state: &State, columns: usize) -> Line {
    let disks = counted(state.game.position.disks().get() as MoveCount, "disk");
    let pace = if state.pace == Pace::Running { "running" } else { "paused" };
    let speed = (state.speed.0 * 100.0).round() / 100.0;
    let status = Line::new(Line::DIM, format!("  {pace}, speed {speed}/s"));
    let title = Line::new(Line::DIM, format!("Tower of Hanoi, {disks}"));
    title.and_at(columns.saturating_sub(status.width()), status)
}

fn progress(game: &Game, columns: usize) -> Line {
    let spelled =
        |moves: Option<MoveCount>| moves.map_or("over 2^128-1".into(), |moves| moves.to_string());
    let (used, fewest) = (spelled(game.used()), game.solver.fewest());
    let total = game.used().and_then(|used| used.checked_add(game.ahead()));
    let of = if game.list().is_some() {
        format!(" of the list's {}", spelled(total))
    } else if game.remaining().is_none() {
        String::new()
    } else if total == Some(fewest) {
        format!(" of {fewest}")
    } else {
        format!(" of {} (the fewest is {fewest})", spelled(total))
    };
    // Room for the longest count keeps the bar still as the count gains digits.
    let start = "Move  ".len() + spelled(total).len() + of.len();
    let (width, whole) = (columns.saturating_sub(start), total.unwrap_or(MoveCount::MAX).max(1));
    let ahead = if of.is_empty() {
        width
    } else {
        (width as f64 * game.ahead() as f64 / whole as f64).ceil() as usize
    };
    let bar = Line::new(GOOD, "█".repeat(width.saturating_sub(ahead)));
    Line::plain(format!("Move {used}{of} "))
        .and_at(start, bar.and(Line::DIM, "░".repeat(ahead.min(width))))
}

/// In a narrow window the later keys give way, but never the one to quit.
fn keys(game: &Game, columns: usize) -> Line {
    let rods = format!("1-{}", game.position.rods().get());
    #[rustfmt::skip]
    let mut keys = vec![
        ("Space", "run"), ("← →", "move"), ("↑ ↓", "line"), (&rods, "play"), ("h", "hint"),
        ("+ -", "speed"), ("Home End", "jump"),
    ];
    keys.retain(|&(_, action)| action != "line" || game.list().is_none());
    let add = |line: Line, &(key, action): &(&str, &str)| {
        line.and(Line::BOLD, key).and(Line::DIM, format!(" {action}  "))
    };
    let first = |count| keys[..count].iter().fold(Line::default(), add).and(Line::BOLD, "q");
    let mut lines = (0..=keys.len()).rev().map(|count| first(count).and(Line::DIM, " quit"));
    lines.find(|line| line.width() <= columns).unwrap_or_default()
}
