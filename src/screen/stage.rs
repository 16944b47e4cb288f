//! The middle of the screen: the rods, as large as they can be, and as many panels as fit.

use super::panel::{self, Detail, Stack};
use super::state::{Flight, GLIDED, LANDED, LIFTED, State};
use crate::notation::position;
use crate::output::Paint;
use crate::puzzle::Position;
use crate::view::{Airborne, Board, Line, Phrases};

const GUTTER: usize = 2;
const LISTING: Size = Size { columns: 44, rows: 7 };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// Some lines, and the room that they keep whatever they hold.
#[derive(Clone, Default)]
struct Block {
    lines: Vec<Line>,
    size: Size,
}

impl Block {
    fn new(lines: Vec<Line>) -> Block {
        let size =
            Size { columns: lines.iter().map(Line::width).fold(0, usize::max), rows: lines.len() };
        Block { lines, size }
    }

    fn row(&self, row: usize) -> Line {
        self.lines.get(row).cloned().unwrap_or_default().clipped(self.size.columns)
    }

    fn beside(self, gutter: usize, right: Block) -> Block {
        let (column, rows) = (self.size.columns + gutter, self.size.rows.max(right.size.rows));
        let lines = (0..rows).map(|row| self.row(row).and_at(column, right.row(row))).collect();
        Block { lines, size: Size { columns: column + right.size.columns, rows } }
    }

    fn above(self, below: Block) -> Block {
        let size = Size {
            columns: self.size.columns.max(below.size.columns),
            rows: self.size.rows + below.size.rows,
        };
        let lines = [self, below]
            .into_iter()
            .flat_map(|block| (0..block.size.rows).map(move |row| block.row(row)));
        Block { lines: lines.collect(), size }
    }

    fn centred(self, size: Size) -> Block {
        let (left, top) = (
            size.columns.saturating_sub(self.size.columns) / 2,
            size.rows.saturating_sub(self.size.rows) / 2,
        );
        let row = |row: usize| {
            row.checked_sub(top)
                .map_or_else(Line::default, |row| Line::default().and_at(left, self.row(row)))
        };
        Block { lines: (0..size.rows).map(row).collect(), size }
    }
}

/// Where the panels stand.
#[derive(Clone, Copy)]
enum Side {
    Below,
    Right,
}

pub fn draw(state: &State, phrases: &Phrases, size: Size, paint: Paint) -> Vec<Line> {
    let board = Board::new(phrases.labels(), state.game.position.disks(), paint);
    let choices = panels(state, phrases, size);
    let arrange = |(side, panel): &(Side, Block), rods: &dyn Fn(Size) -> Option<Block>| {
        let room = match side {
            Side::Below => Size { rows: size.rows.checked_sub(panel.size.rows)?, ..size },
            Side::Right => {
                Size { columns: size.columns.checked_sub(panel.size.columns + 1)?, ..size }
            }
        };
        let rods = rods(room)
            .filter(|_| panel.size.columns <= size.columns && panel.size.rows <= size.rows)?;
        let (area, rods) = (rods.size.columns * rods.size.rows, rods.centred(room));
        Some((
            area,
            match side {
                Side::Below => {
                    rods.above(panel.clone().centred(Size { rows: panel.size.rows, ..size }))
                }
                Side::Right => rods
                    .beside(1, panel.clone().centred(Size { columns: panel.size.columns, ..size })),
            },
        ))
    };
    let best = |rods: &dyn Fn(Size) -> Option<Block>| {
        let largest = |equals: &Vec<(Side, Block)>| {
            equals
                .iter()
                .rev()
                .filter_map(|choice| arrange(choice, rods))
                .max_by_key(|&(area, _)| area)
        };
        choices.iter().find_map(largest)
    };
    let stage = best(&|room| pictures(state, board, room))
        .or_else(|| best(&|room| listed(state, board, room)));
    stage
        .map_or_else(
            || Block::new(board.list(state.game.position, size.columns)),
            |(_, stage)| stage,
        )
        .lines
}

/// The ways to set out the panels, in groups of equal worth. With less room, the code goes first.
fn panels(state: &State, phrases: &Phrases, size: Size) -> Vec<Vec<(Side, Block)>> {
    let (game, nothing) = (&state.game, vec![(Side::Below, Block::default())]);
    if let Some((list, done)) = game.list() {
        let listing = |size: Size| Block { lines: panel::listing(list, done, size.rows), size };
        let (wide, tall) = (
            Size { columns: size.columns.min(78), ..LISTING },
            Size { rows: size.rows, ..LISTING },
        );
        return vec![vec![(Side::Below, listing(wide)), (Side::Right, listing(tall))], nothing];
    }
    let (stop, recursion, disks) = (game.stop(), game.recursion(), game.position.disks().get());
    let code = Block::new(panel::code(recursion, stop.as_ref().and_then(|stop| stop.line)));
    let stack =
        Stack { calls: stop.as_ref().map_or(&[], |stop| &stop.calls), disks, recursion, phrases };
    let calls = |detail, rows: usize| Block {
        lines: stack.draw(detail, rows),
        size: Size { columns: stack.width(detail), rows },
    };
    let with_code = |detail, space: usize| {
        let (space, calls) = (Block::new(vec![Line::default(); space]), calls(detail, disks + 1));
        let under = Block::default().beside(GUTTER, calls.clone());
        vec![
            (Side::Below, space.clone().above(code.clone().beside(2 * GUTTER, calls))),
            (Side::Right, code.clone().above(space).above(under)),
        ]
    };
    let alone = |detail| vec![(Side::Right, calls(detail, size.rows.min(disks + 1)))];
    let with_code = [
        with_code(Detail::Indented, 1),
        with_code(Detail::Indented, 0),
        with_code(Detail::Flat, 0),
    ];
    with_code.into_iter().chain([Detail::Indented, Detail::Flat, Detail::Bare].map(alone)).collect()
}

/// The board with each rod's key beneath it, and the goal too if that is not a tower.
fn pictures(state: &State, board: Board, room: Size) -> Option<Block> {
    let (position, goal) = (state.game.position, state.game.solver.puzzle.goal);
    let main = |columns: usize, rows: usize| {
        let board = board.fitted(columns, rows.checked_sub(1)?)?;
        let mut lines =
            board.draw(position, state.flight.map(|flight| airborne(flight, &board, position)));
        lines.push(board.rods().fold(Line::default(), |line, rod| {
            line.and_at(board.column_of(rod), Line::new(Line::DIM, (rod.index() + 1).to_string()))
        }));
        Some(Block::new(lines))
    };
    if goal.tower_rod().is_some() {
        return main(room.columns, room.rows);
    }
    let drawn = Block::new(board.draw(goal, None));
    let heading =
        Block::new(vec![Line::new(Line::DIM, "Goal")]).centred(Size { rows: 1, ..drawn.size });
    let (drawn, written) = (heading.above(drawn), Block::new(vec![goal_line(&goal)]));
    let beside = room
        .columns
        .checked_sub(drawn.size.columns + GUTTER)
        .and_then(|columns| main(columns, room.rows));
    let beside = beside.map(|main| {
        // The two bases are level.
        let space = Block::new(vec![Line::default(); main.size.rows - 1 - drawn.size.rows]);
        main.beside(GUTTER, space.above(drawn.clone()))
    });
    let over = |goal: &Block| {
        let main = main(room.columns, room.rows.checked_sub(goal.size.rows)?)?;
        let size = Size { columns: main.size.columns, ..goal.size };
        Some(main.above(goal.clone().centred(size)))
    };
    beside
        .into_iter()
        .chain(over(&drawn))
        .max_by_key(|block| block.size.rows.min(block.size.columns / 4))
        .or_else(|| over(&written).filter(|_| drawn.size.rows > 6))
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
