//! The middle of the screen: the rods, as large as they can be, and as many panels as fit.

use super::block::{Block, Size};
use super::panel::{self, Detail, Stack};
use super::state::{Flight, GLIDED, LANDED, LIFTED, State};
use crate::notation::position;
use crate::output::Paint;
use crate::puzzle::Position;
use crate::view::{Airborne, Board, Line, Phrases};

const GUTTER: usize = 2;
const LISTING: Size = Size { columns: 44, rows: 7 };

/// Where the panels stand.
#[derive(Clone, Copy)]
enum Side {
    Below,
    Right,
}

/// Some ways to set out the panels, all of equal worth.
type Choices = Vec<(Side, Block)>;
/// A way to show the rods in some room, if they fit.
type Rods = fn(&State, Board, Size) -> Option<Block>;

pub fn draw(state: &State, phrases: &Phrases, size: Size, paint: Paint) -> Vec<Line> {
    let board = Board::new(phrases.labels(), state.game.position.disks(), paint);
    let panels = panels(state, phrases, size);
    // Any picture is better than a list. Of equal panels, those that leave it the most room win.
    for rods in [pictures as Rods, listed] {
        for choices in &panels {
            let fitted = choices.iter().rev().filter_map(|(side, panel)| {
                let room = room_beside(*side, panel.size, size)?;
                Some((rods(state, board, room)?, room, *side, panel))
            });
            match fitted.max_by_key(|(rods, ..)| rods.size.columns * rods.size.rows) {
                Some((rods, room, Side::Below, panel)) => {
                    return rods.centred(room).above(&panel.across(size.columns)).lines;
                }
                Some((rods, room, Side::Right, panel)) => {
                    let panel = panel.centred(Size { rows: size.rows, ..panel.size });
                    return rods.centred(room).beside(1, &panel).lines;
                }
                None => {}
            }
        }
    }
    board.list(state.game.position, size.columns)
}

fn room_beside(side: Side, panel: Size, whole: Size) -> Option<Size> {
    let columns = whole.columns.checked_sub(panel.columns)?;
    let rows = whole.rows.checked_sub(panel.rows)?;
    Some(match side {
        Side::Below => Size { rows, ..whole },
        Side::Right => Size { columns: columns.saturating_sub(1), ..whole },
    })
}

/// From the best panels to the least. With less room, the code goes first.
fn panels(state: &State, phrases: &Phrases, size: Size) -> Vec<Choices> {
    let game = &state.game;
    if let Some((list, done)) = game.list() {
        let listing = |size: Size| Block { lines: panel::listing(list, done, size.rows), size };
        let wide = listing(Size { columns: size.columns.min(78), ..LISTING });
        let tall = listing(Size { rows: size.rows, ..LISTING });
        return vec![
            vec![(Side::Below, wide), (Side::Right, tall)],
            vec![(Side::Below, Block::blank(0))],
        ];
    }
    let (stop, recursion, disks) = (game.stop(), game.recursion(), game.position.disks().get());
    let (calls, line) = stop.as_ref().map_or((&[][..], None), |stop| (&stop.calls, stop.line));
    let (code, stack) =
        (Block::new(panel::code(recursion, line)), Stack { calls, disks, recursion, phrases });
    let calls = |detail, rows| {
        let size = Size { columns: stack.width(detail), rows };
        Block { lines: stack.draw(detail, rows), size }
    };
    let with_code = |(detail, space)| {
        let (space, calls) = (Block::blank(space), calls(detail, disks + 1));
        vec![
            (Side::Below, space.above(&code.beside(2 * GUTTER, &calls))),
            (Side::Right, code.above(&space).above(&Block::blank(0).beside(GUTTER, &calls))),
        ]
    };
    let alone = |detail| vec![(Side::Right, calls(detail, size.rows.min(disks + 1)))];
    let with_code =
        [(Detail::Indented, 1), (Detail::Indented, 0), (Detail::Flat, 0)].map(with_code);
    with_code.into_iter().chain([Detail::Indented, Detail::Flat, Detail::Bare].map(alone)).collect()
}

/// The largest board that fits, with each rod's key beneath it.
fn picture(state: &State, board: Board, columns: usize, rows: usize) -> Option<Block> {
    let (board, position) = (board.fitted(columns, rows.checked_sub(1)?)?, state.game.position);
    let mut lines =
        board.draw(position, state.flight.map(|flight| airborne(flight, &board, position)));
    lines.push(board.rods().fold(Line::default(), |line, rod| {
        line.and_at(board.column_of(rod), Line::new(Line::DIM, (rod.index() + 1).to_string()))
    }));
    Some(Block::new(lines))
}

/// The board, and beside or below it the goal, unless that is a tower.
fn pictures(state: &State, board: Board, Size { columns, rows }: Size) -> Option<Block> {
    let goal = state.game.solver.puzzle.goal;
    if goal.tower_rod().is_some() {
        return picture(state, board, columns, rows);
    }
    let drawn = Block::new(board.draw(goal, None));
    let heading = Block::new(vec![Line::new(Line::DIM, "Goal")]);
    let drawn = heading.across(drawn.size.columns).above(&drawn);
    let beside = |goal: &Block| {
        let main = picture(state, board, columns.checked_sub(goal.size.columns + GUTTER)?, rows)?;
        // The two bases are level.
        Some(main.beside(GUTTER, &Block::blank(main.size.rows - 1 - goal.size.rows).above(goal)))
    };
    let below = |goal: &Block| {
        let main = picture(state, board, columns, rows.checked_sub(goal.size.rows)?)?;
        Some(main.above(&goal.across(main.size.columns)))
    };
    let both = beside(&drawn).into_iter().chain(below(&drawn));
    // A tall goal may be written instead. A short one is worth more than a panel.
    let written = || below(&Block::new(vec![goal_line(&goal)])).filter(|_| drawn.size.rows > 7);
    both.max_by_key(|block| block.size.rows.min(block.size.columns / 4)).or_else(written)
}

fn goal_line(goal: &Position) -> Line {
    Line::new(Line::DIM, "Goal: ").and(Line::PLAIN, position::write(goal))
}

/// A line for each rod, where no picture fits.
fn listed(state: &State, board: Board, room: Size) -> Option<Block> {
    let (mut lines, goal) =
        (board.list(state.game.position, room.columns), state.game.solver.puzzle.goal);
    lines.extend(goal.tower_rod().is_none().then(|| goal_line(&goal)));
    let is_roomy = room.columns >= 30.min(4 * goal.disks().get() + 3) && lines.len() <= room.rows;
    is_roomy.then_some(Block { size: Size { rows: lines.len(), ..room }, lines })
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
