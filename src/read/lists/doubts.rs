//! Step 5: the referee's verdict stands, unless a line can't be read or the verdict hangs on a guess.

use std::collections::BTreeSet;

use super::boards::Board;
use super::list::List;
use crate::puzzle::{MoveCount, Position};
use crate::read::advice;
use crate::read::inference::{Kind, tokens};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Unreadable};

/// Fewer lines with no word may be the rules round a title.
const MIN_PICTURE_ROWS: MoveCount = 3;

pub fn settle(list: List, second_opinion: Option<Position>) -> Outcome {
    let doubt = bad_line(&list)
        .or_else(|| another_reading(&list, second_opinion))
        .or_else(|| odd_line(&list));
    let List { mut outcome, naming, watcher, .. } = list;
    outcome.details.names = naming.own_labels();
    outcome.details.names_are = naming.kind();
    if doubt.is_none() && outcome.is_illegal_or_unfinished() {
        outcome.details.mistake = watcher.mistake(outcome.details.length, outcome.referee.solver);
    }
    Outcome { unreadable: doubt, ..outcome }
}

fn bad_line(list: &List) -> Option<Unreadable> {
    if let Some(quote) = &list.broken {
        return Some(advice::broken(quote, &list.outcome.details.forms, list.options));
    }
    let quote = list.unknown_rod.as_ref()?;
    let moves = Vec::from_iter(list.first_moves.iter().chain(&list.last_move));
    Some(advice::unknown_rod(quote, &moves, &list.naming, list.options))
}

/// The first doubt: a failing list would move the whole tower if it were read another way.
fn another_reading(list: &List, second_opinion: Option<Position>) -> Option<Unreadable> {
    let outcome = &list.outcome;
    if outcome.passes() {
        return None;
    }
    let casts_doubt = |board: &&Board| {
        does_better(board.position, outcome) && !is_a_base_case_that_goes_on(board, list)
    };
    if let Some(board) = list.boards.iter().find(casts_doubt) {
        return Some(Unreadable::at(&board.at, board.cause));
    }
    // A later run for this very size begins afresh, even if it could carry on the one above.
    let is_a_later_run =
        outcome.details.number > 1 && list.heading.lines.size() == Some(list.puzzle().disks());
    if !is_a_later_run && second_opinion.is_some_and(|end| does_better(end, outcome)) {
        return Some(Unreadable::at(outcome.details.first_move.as_ref()?, advice::MAY_BE_ONE_LIST));
    }
    if !outcome.is_illegal_or_unfinished() {
        return None;
    }
    if let Some(quote) = &list.cause_of_the_foul {
        return Some(Unreadable::at(quote, advice::LEFT_OUT));
    }
    advice::other_reading(&list.first_moves, &outcome.details, list.options)
}

fn does_better(end: Position, outcome: &Outcome) -> bool {
    let puzzle = &outcome.referee.solver.puzzle;
    let moves_the_tower = puzzle.moved_tower(end).is_some();
    (outcome.referee.is_goal(end) && end != puzzle.start)
        || (moves_the_tower && outcome.is_illegal_or_unfinished())
}

/// A base case that forgets to return tells each move of disk 1 twice, from the first on. The
/// other wording then solves the puzzle alone. An echo would tell every move twice.
fn is_a_base_case_that_goes_on(board: &Board, list: &List) -> bool {
    let is_first_move_twice = list.outcome.referee.moves == 1 && list.watcher.is_foul_a_repeat;
    let length_with_twins = board.moves + board.moves.div_ceil(2);
    let is_the_second_wording =
        board.wording.is_some() && board.wording.as_ref() == list.outcome.details.forms.get(1);
    is_the_second_wording && is_first_move_twice && list.length() == length_with_twins
}

/// The second doubt: a line may name a wrong disk, or a move that the list doesn't make.
fn odd_line(list: &List) -> Option<Unreadable> {
    let outcome = &list.outcome;
    if let Some(quote) = list.numbers.wrong_disk()
        && outcome.referee.foul.is_none()
    {
        return Some(Unreadable::at(quote, advice::NUMBER_MAY_BE_THE_DISK));
    }
    // A `...` explains an unfinished list, but spoils a whole one.
    if let Some(quote) = &list.dots
        && outcome.passes()
    {
        return Some(advice::broken(quote, &outcome.details.forms, list.options));
    }
    list.remarks.stray().map(|at| Unreadable::at(at, advice::LEFT_OUT))
}

/// Pictures are not read, but a row such as `3   1` or `Peg1 Peg2 Peg3` looks just like a move. So
/// a failing list of such lines is refused if it is outnumbered by other `rows` with no word.
pub fn refuse_a_picture(outcome: &mut Outcome, rows: u64, options: Options) {
    let details = &outcome.details;
    // Each later list has a line above it, which may be no more than `--- 4 ---`.
    let rows = MoveCount::from(rows.saturating_sub(details.lists.saturating_sub(1) as u64));
    if outcome.passes() || !details.has_no_link() || rows < MIN_PICTURE_ROWS.max(details.length) {
        return;
    }
    if details.first_move.as_ref().is_none_or(|line| could_be_a_row(&line.text, options)) {
        outcome.refuse(advice::picture(details.first_move.as_ref()));
    }
}

/// Its only word, if any, is one for a rod or a disk.
fn could_be_a_row(line: &str, options: Options) -> bool {
    // A quoted line has its tabs spelled out.
    let line = line.replace(r"\t", " ");
    let words = tokens(&line, options.labels).into_iter().filter(|token| token.kind == Kind::Word);
    BTreeSet::from_iter(words.map(|token| token.word)).len() <= 1
}

#[cfg(test)]
mod tests;
