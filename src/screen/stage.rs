//! The middle of the screen: the rods, as large as they can be, and as many panels as fit.

use super::block::{Block, Size};
use super::code::{Code, Language};
use super::panel::{self, Detail, Stack};
use super::rods::{self, GUTTER};
use super::state::State;
use super::stops::Stop;
use crate::output::Paint;
use crate::read::Outcome;
use crate::view::{Board, Line, Phrases};

/// Room for a few lines of a list, each with its number and a usual sentence.
const LISTING: Size = Size { columns: 44, rows: 7 };
/// Below the rods a list may be wider, but not so wide that it strays from them.
const WIDE_LISTING_COLUMNS: usize = 78;

/// How the stack is written beside the code, and how many blank rows set the two off.
/// The roomiest come first.
const BESIDE_THE_CODE: [(Detail, usize); 5] = [
    (Detail::Named, 1),
    (Detail::Named, 0),
    (Detail::Indented, 1),
    (Detail::Indented, 0),
    (Detail::Flat, 0),
];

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

pub struct Stage {
    pub lines: Vec<Line>,
    /// Whether the code was left out for want of room.
    pub lacks_the_code: bool,
}

pub fn draw(
    state: &State,
    stop: Option<&Stop>,
    phrases: &Phrases,
    size: Size,
    paint: Paint,
) -> Stage {
    let board = Board::new(phrases.labels(), state.game.position.disks(), paint);
    let panels = match (state.code, state.game.list()) {
        (Code::Hidden, _) => vec![no_panel()],
        (_, Some((list, done))) => list_panels(list, done, size),
        (Code::In(language), None) => code_panels(state, language, stop, phrases, size),
    };
    // Any picture is better than a list of the rods, whatever panels it leaves room for.
    for rods in [rods::pictured as Rods, rods::listed] {
        for (rank, choices) in panels.iter().enumerate() {
            if let Some(stage) = with_largest_rods(choices, size, |room| rods(state, board, room)) {
                return Stage { lines: stage.lines, lacks_the_code: rank >= BESIDE_THE_CODE.len() };
            }
        }
    }
    Stage { lines: board.list(state.game.position, size.columns), lacks_the_code: state.has_code() }
}

/// The stage with whichever of the choices leaves the rods largest, if any leaves them room.
fn with_largest_rods(
    choices: &Choices,
    size: Size,
    rods_in: impl Fn(Size) -> Option<Block>,
) -> Option<Block> {
    let mut best = None;
    let mut largest = 0;
    for (side, panel) in choices {
        let Some(room) = room_beside(*side, panel.size, size) else { continue };
        let Some(rods) = rods_in(room) else { continue };
        if rods.size.area() <= largest {
            continue;
        }
        largest = rods.size.area();
        let rods = rods.centred(room);
        best = Some(match side {
            Side::Below => rods.above(&panel.across(size.columns)),
            Side::Right => rods.beside(1, &panel.centred(Size { rows: size.rows, ..panel.size })),
        });
    }
    best
}

fn room_beside(side: Side, panel: Size, whole: Size) -> Option<Size> {
    let columns = whole.columns.checked_sub(panel.columns)?;
    let rows = whole.rows.checked_sub(panel.rows)?;
    Some(match side {
        Side::Below => Size { rows, ..whole },
        Side::Right => Size { columns: columns.saturating_sub(1), ..whole },
    })
}

fn no_panel() -> Choices {
    vec![(Side::Below, Block::blank(0))]
}

/// The list that is replayed or, failing that, nothing.
fn list_panels(list: &Outcome, done: usize, size: Size) -> Vec<Choices> {
    let listing = |size: Size| Block { lines: panel::listing(list, done, size.rows), size };
    let wide = listing(Size { columns: size.columns.min(WIDE_LISTING_COLUMNS), ..LISTING });
    let tall = listing(Size { rows: size.rows, ..LISTING });
    vec![vec![(Side::Below, wide), (Side::Right, tall)], no_panel()]
}

/// From the best panels to the least. With less room, the code goes first.
fn code_panels(
    state: &State,
    language: Language,
    stop: Option<&Stop>,
    phrases: &Phrases,
    size: Size,
) -> Vec<Choices> {
    let recursion = state.game.recursion();
    let disks = state.game.position.disks().get();
    let code = Block::new(panel::code(recursion, language, stop.and_then(|stop| stop.line)));
    let calls = stop.map_or(&[][..], |stop| &stop.calls);
    let stack = Stack { calls, disks, recursion, phrases };
    let stack_block = |detail, rows| {
        let size = Size { columns: stack.width(detail), rows };
        Block { lines: stack.draw(detail, rows), size }
    };

    let mut panels = Vec::new();
    for (detail, blank_rows) in BESIDE_THE_CODE {
        let space = Block::blank(blank_rows);
        let stack = stack_block(detail, disks + 1);
        let side_by_side = space.above(&code.beside(2 * GUTTER, &stack));
        let one_above_the_other = code.above(&space).above(&Block::blank(0).beside(GUTTER, &stack));
        panels.push(vec![(Side::Below, side_by_side), (Side::Right, one_above_the_other)]);
    }
    for detail in [Detail::Named, Detail::Indented, Detail::Flat, Detail::Bare] {
        panels.push(vec![(Side::Right, stack_block(detail, size.rows.min(disks + 1)))]);
    }
    panels
}
