//! The rods in some room: as a picture with the disk in the air, or as a list.

use super::block::{Block, Size};
use super::state::{Flight, GLIDED, LANDED, LIFTED, State};
use crate::notation::position;
use crate::puzzle::Position;
use crate::view::{Airborne, Board, Line};

/// The columns between two things that stand side by side.
pub const GUTTER: usize = 2;
/// A picture of the goal that is no taller than this is worth more than a panel.
const SHORT_GOAL_ROWS: usize = 7;
/// A board is about this many times as many columns wide as it is rows high.
const COLUMNS_A_ROW: usize = 4;
/// A list this wide shows enough of each rod's top to follow the moves.
const ROOMY_LIST_COLUMNS: usize = 30;

/// The board, and beside or below it the goal, unless that is a tower.
pub fn pictured(state: &State, board: Board, room: Size) -> Option<Block> {
    let goal = state.game.solver.puzzle.goal;
    if goal.tower_rod().is_some() {
        return picture(state, board, room);
    }
    let beside = |goal: &Block| {
        let columns = room.columns.checked_sub(goal.size.columns + GUTTER)?;
        let main = picture(state, board, Size { columns, ..room })?;
        // The two bases are level.
        Some(main.beside(GUTTER, &Block::blank(main.size.rows - 1 - goal.size.rows).above(goal)))
    };
    let below = |goal: &Block| {
        let rows = room.rows.checked_sub(goal.size.rows)?;
        let main = picture(state, board, Size { rows, ..room })?;
        Some(main.above(&goal.across(main.size.columns)))
    };

    let drawn = Block::new(board.draw(goal, None));
    let heading = Block::new(vec![Line::new(Line::DIM, "Goal")]);
    let drawn = heading.across(drawn.size.columns).above(&drawn);
    let choices = beside(&drawn).into_iter().chain(below(&drawn));
    let best = choices.max_by_key(|both| both.size.rows.min(both.size.columns / COLUMNS_A_ROW));
    if best.is_none() && drawn.size.rows > SHORT_GOAL_ROWS {
        return below(&Block::new(vec![goal_line(&goal)]));
    }
    best
}

/// The largest board that fits, with each rod's key beneath it.
fn picture(state: &State, board: Board, room: Size) -> Option<Block> {
    let board = board.fitted(room.columns, room.rows.checked_sub(1)?)?;
    let position = state.game.position;
    let mut lines =
        board.draw(position, state.flight.map(|flight| airborne(flight, &board, position)));
    let mut keys = Line::default();
    for rod in board.rods() {
        keys =
            keys.and_at(board.column_of(rod), Line::new(Line::DIM, (rod.index() + 1).to_string()));
    }
    lines.push(keys);
    Some(Block::new(lines))
}

fn goal_line(goal: &Position) -> Line {
    Line::new(Line::DIM, "Goal: ").and(Line::PLAIN, position::write(goal))
}

/// A line for each rod, where no picture fits.
pub fn listed(state: &State, board: Board, room: Size) -> Option<Block> {
    let goal = state.game.solver.puzzle.goal;
    let mut lines = board.list(state.game.position, room.columns);
    if goal.tower_rod().is_none() {
        lines.push(goal_line(&goal));
    }
    let whole_rod = "A: ".len() + " 128".len() * goal.disks().get();
    if room.columns < whole_rod.min(ROOMY_LIST_COLUMNS) || room.rows < lines.len() {
        return None;
    }
    Some(Block { size: Size { rows: lines.len(), ..room }, lines })
}

fn airborne(Flight { path, progress }: Flight, board: &Board, position: Position) -> Airborne {
    let rest = |rod| board.height_of(position.stack(rod).filter(|&disk| disk != path.disk).count());
    // The place between `start` and `end`, for the part of the flight between `from` and `until`.
    let between = |start: usize, end: usize, from: f64, until: f64| {
        let share = ((progress - from) / (until - from)).clamp(0.0, 1.0);
        (start as f64 + (end as f64 - start as f64) * eased(share)).round() as usize
    };
    let column = between(board.column_of(path.from), board.column_of(path.to), LIFTED, GLIDED);
    let height = if progress < GLIDED {
        between(rest(path.from), board.rod_height(), 0.0, LIFTED)
    } else {
        between(board.rod_height(), rest(path.to), GLIDED, LANDED)
    };
    Airborne { disk: path.disk, column, height }
}

/// From 0 to 1, slowly at both ends.
fn eased(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}
