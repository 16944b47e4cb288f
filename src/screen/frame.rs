//! What the screen shows: a pure function of the state and the window's size.

use anstyle::{AnsiColor, Style};

use super::game::{Detour, Game, Played};
use super::stack;
use super::state::{Flight, GLIDED, LANDED, LIFTED, Note, Pace, State};
use crate::output::Paint;
use crate::puzzle::{MoveCount, Position, Rod};
use crate::view::{Airborne, Board, Line, Phrases, counted};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const NOTICE: Style = AnsiColor::Magenta.on_default().bold();

#[rustfmt::skip]
const KEYS: [(&str, &str); 6] = [
    ("Space", " run/pause"), ("← →", " step"), ("1 2 3", " move"), ("h", " hint"),
    ("+ -", " speed"), ("Home End", " jump"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// Exactly as many lines as the window has rows, none of them wider than it.
pub fn draw(state: &State, phrases: &Phrases, size: Size, paint: Paint) -> Vec<Line> {
    let [made, reason] = last_move(&state.game, phrases);
    let [note, detail] = note(state, phrases);
    let progress = progress(&state.game, size.columns);
    let (mut lines, footer) = if size.rows >= 12 {
        let footer =
            vec![Line::default(), made, reason, note, detail, progress, keys(size.columns)];
        (vec![title(state, size.columns)], footer)
    } else {
        (vec![], vec![made, note, progress, keys(size.columns)])
    };
    let rows = size.rows.saturating_sub(lines.len() + footer.len()).max(Rod::ALL.len());
    lines.extend(stage(state, phrases, Size { rows, ..size }, paint));
    lines.extend(footer);
    lines.into_iter().take(size.rows).map(|line| line.clipped(size.columns)).collect()
}

fn title(state: &State, columns: usize) -> Line {
    let disks = counted(state.game.position().count().get() as MoveCount, "disk");
    let pace = if state.pace == Pace::Running { "running" } else { "paused" };
    let speed = (state.speed.0 * 100.0).round() / 100.0;
    let status = Line::plain(format!("  {pace}, speed {speed}/s"));
    let title = Line::new(Line::BOLD, "Tower of Hanoi").and(Line::PLAIN, format!(", {disks}"));
    title.and_at(columns.saturating_sub(status.width()), status)
}

/// The rods, with the call stack beside them.
fn stage(state: &State, phrases: &Phrases, size: Size, paint: Paint) -> Vec<Line> {
    let position = state.game.position();
    let board = Board::new(phrases.labels(), position.count(), paint);
    // The stack gives up its long form before the board gives up its picture.
    let fitted = stack::widths(position.count().get(), phrases).into_iter().find_map(|width| {
        let room = size.columns.checked_sub(width)?;
        Some((board.fitted(room, size.rows - 1)?, room))
    });
    let (rods, room) = match fitted {
        Some((board, room)) => (picture(state, board, room), room),
        None => {
            let room = size.columns - size.columns / 3;
            (board.list(position, room.saturating_sub(1)), room)
        }
    };
    let above = (size.rows - rods.len()).div_ceil(2);
    let calls = stack::draw(&state.game.calls(), phrases, size.columns - room, size.rows);
    let calls_above = above.min(size.rows.saturating_sub(position.count().get() + 1));
    let row_of = |lines: &[Line], row: usize, above| {
        row.checked_sub(above).and_then(|row| lines.get(row)).cloned().unwrap_or_default()
    };
    let row = |row| row_of(&rods, row, above).and_at(room, row_of(&calls, row, calls_above));
    (0..size.rows).map(row).collect()
}

/// The board in the middle of its room, with each rod's key beneath it.
fn picture(state: &State, board: Board, room: usize) -> Vec<Line> {
    let position = state.game.position();
    let mut lines =
        board.draw(position, state.flight.map(|flight| airborne(flight, &board, position)));
    lines.push(Rod::ALL.into_iter().fold(Line::default(), |line, rod| {
        line.and_at(board.column_of(rod), Line::new(Line::DIM, (rod.index() + 1).to_string()))
    }));
    let margin = (room - board.width()) / 2;
    lines.into_iter().map(|line| Line::default().and_at(margin, line)).collect()
}

fn airborne(Flight { path, progress }: Flight, board: &Board, position: Position) -> Airborne {
    let rest = |rod| board.height_of(position.stack(rod).filter(|&disk| disk != path.disk).count());
    let between = |start: usize, end: usize, from: f64, until: f64| {
        let share = ((progress - from) / (until - from)).clamp(0.0, 1.0);
        let eased = share * share * (3.0 - 2.0 * share);
        (start as f64 + (end as f64 - start as f64) * eased).round() as usize
    };
    let column = between(board.column_of(path.from), board.column_of(path.to), LIFTED, GLIDED);
    let height = if progress < GLIDED {
        between(rest(path.from), board.rod_height(), 0.0, LIFTED)
    } else {
        between(board.rod_height(), rest(path.to), GLIDED, LANDED)
    };
    Airborne { disk: path.disk, column, height }
}

fn last_move(game: &Game, phrases: &Phrases) -> [Line; 2] {
    let Some(last) = game.last() else {
        let help = "Press Space to watch, or 1, 2 or 3 to lift a disk yourself.";
        return [Line::new(Line::BOLD, "The start"), Line::plain(help)];
    };
    let reason = match last {
        Played::Planned(turn) => Line::plain(phrases.reason(turn)),
        Played::Own(Detour { cost: 0, .. }) => Line::plain("another way, and just as short"),
        Played::Own(Detour { cost, .. }) => {
            let cost = counted(cost, "extra move");
            Line::new(NOTICE, format!("a detour: it costs {cost}, and the plan goes on from here"))
        }
    };
    [Line::new(Line::BOLD, phrases.made(last.made())), reason]
}

fn note(state: &State, phrases: &Phrases) -> [Line; 2] {
    let game = &state.game;
    let (style, note, detail) = match (state.note, game.next()) {
        (Some(Note::Holding(path)), _) => {
            let note = format!("Disk {} is lifted from {}.", path.disk, phrases.rod(path.from));
            (NOTICE, note, "Press 1, 2 or 3 to put it down.".into())
        }
        (Some(Note::Refused(foul)), _) => {
            (BAD, format!("Illegal: {}.", phrases.foul(foul)), "".into())
        }
        (Some(Note::Hint), Some(next)) => {
            (NOTICE, format!("Hint: move {}.", phrases.to_make(next.made)), phrases.reason(next))
        }
        (None, Some(_)) => return Default::default(),
        (_, None) => {
            let used =
                game.used().map_or("over 2^128-1 moves".into(), |used| counted(used, "move"));
            let against = match game.extra() {
                0 => "That is the fewest possible.".into(),
                extra => format!("That is {extra} more than the fewest, {}.", game.fewest()),
            };
            (GOOD, format!("Solved in {used}."), against)
        }
    };
    [Line::new(style, note), Line::plain(detail)]
}

fn progress(game: &Game, columns: usize) -> Line {
    let used = game.used().map_or("over 2^128-1".into(), |used| used.to_string());
    let count = match game.extra() {
        0 => format!("Move {used} of {} ", game.fewest()),
        extra => format!("Move {used} of {} + {extra} ", game.fewest()),
    };
    let total = game.fewest() as f64 + game.extra() as f64;
    // Room for the longest count keeps the bar still as the count gains digits.
    let start = count.len() - used.len() + used.len().max(game.fewest().to_string().len());
    let width = columns.saturating_sub(start);
    let ahead = (width as f64 * game.remaining() as f64 / total.max(1.0)).ceil() as usize;
    let bar = Line::new(GOOD, "█".repeat(width.saturating_sub(ahead)));
    Line::plain(count).and_at(start, bar.and(Line::DIM, "░".repeat(ahead.min(width))))
}

/// In a narrow window the later keys give way, but never the one to quit.
fn keys(columns: usize) -> Line {
    let add = |line: Line, &(key, action): &(&str, &str)| {
        line.and(Line::BOLD, key).and(Line::DIM, format!("{action}  "))
    };
    let first = |count| KEYS[..count].iter().fold(Line::default(), add).and(Line::BOLD, "q");
    let mut lines = (0..=KEYS.len()).rev().map(|count| first(count).and(Line::DIM, " quit"));
    lines.find(|line| line.width() <= columns).unwrap_or_default()
}
