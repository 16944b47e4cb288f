//! Step 5: the referee's verdict stands, unless it hangs on a guess about some line.

use super::boards::{Boards, Cause};
use super::numbers::Numbers;
use super::remarks::Remarks;
use crate::puzzle::{Claim, Move, Position};
use crate::read::advice;
use crate::read::inference::states_the_task;
use crate::read::item::{Form, Look, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote, Unreadable};
use crate::solver::Referee;

/// The moves that are read again in other ways: a whole solution for six disks.
const FIRST_MOVES: usize = 64;
/// Fewer are legal in some other reading by chance.
const FEWEST_FIRST_MOVES: usize = 3;

/// What one list's lines give cause to doubt. It is noted as they are played.
pub struct Doubts<'a> {
    options: Options<'a>,
    pub first_moves: Vec<ParsedMove>,
    max_first_moves: usize,
    pub boards: Boards,
    remarks: Remarks,
    numbers: Numbers,
    /// A line with a `...`, which may stand for moves that were left out.
    pub dots: Option<Quote>,
    /// A line that may be a move or a remark, and read the other way would spare the list its foul.
    cause_of_the_foul: Option<Quote>,
}

impl<'a> Doubts<'a> {
    pub fn new(options: Options<'a>) -> Doubts<'a> {
        Doubts {
            options,
            first_moves: Vec::new(),
            max_first_moves: FIRST_MOVES,
            boards: Boards::default(),
            remarks: Remarks::new(options.puzzle().disks()),
            numbers: Numbers::default(),
            dots: None,
            cause_of_the_foul: None,
        }
    }

    #[inline]
    pub fn note_move(&mut self, parsed: &ParsedMove) {
        if self.first_moves.len() < self.max_first_moves {
            self.first_moves.push(parsed.clone());
        }
    }

    /// The list goes on after a break, but a new one may have begun there.
    pub fn note_break(&mut self, has_stopped: bool, at: Quote<&str>) {
        self.boards.add(self.options.puzzle().start, Cause::BeginsAgain, at);
        // Under the right reading, a list that has gone wrong might have ended here.
        if has_stopped && self.first_moves.len() >= FEWEST_FIRST_MOVES {
            self.max_first_moves = self.first_moves.len();
        }
    }

    /// A title such as `Aufgabe: A -> C` looks like a prompt and a move that leaves the start. One
    /// in prose looks like a move in other words.
    pub fn note_first(&mut self, claim: Claim, form: &Form, has_a_prompt: bool, at: Quote<&str>) {
        let start = self.options.puzzle().start;
        if *form == Form::Prose || (has_a_prompt && claim.from == start.tower_rod()) {
            self.boards.add(start, Cause::SkipsATitle, at);
        }
    }

    #[inline]
    pub fn note_legal(&mut self, made: Move, parsed: &ParsedMove, by: &Referee, at: Quote<&str>) {
        self.remarks.note_move(made);
        if let Some(number) = parsed.other_number {
            self.numbers.note(number, by, made, at);
        }
    }

    pub fn note_foul(&mut self, claim: Claim, parsed: &ParsedMove, at: Quote<&str>) {
        let is_unusual = parsed.look == Look::Annotated || parsed.form == Form::Prose;
        if is_unusual && self.remarks.restates(claim) {
            self.cause_of_the_foul = Some(at.kept());
        } else {
            self.cause_of_the_foul =
                self.boards.remark_that_allows(claim, self.options.puzzle().rule);
        }
    }

    /// A line that is not played must restate a move, or the task. It is also tried as a move, since
    /// the second opinion sees only one move in a line.
    pub fn note_remark(&mut self, claim: Claim, mut position: Position, at: Quote<&str>) {
        if position.play(self.options.puzzle().rule, claim) {
            self.boards.add(position, Cause::PlaysARemark, at);
        }
        if !states_the_task(claim, self.options.solver) {
            self.remarks.add(claim, at);
        }
    }

    /// Whether a failing list would move the whole tower if it were read another way.
    pub fn another_reading(&self, outcome: &Outcome) -> Option<Unreadable> {
        if outcome.passes() {
            return None;
        }
        if let Some(board) = self.boards.iter().find(|board| does_better(board.position, outcome)) {
            let why = match board.cause {
                Cause::PlaysARemark => advice::LEFT_OUT,
                Cause::SkipsATitle => advice::MAY_BE_A_TITLE,
                Cause::BeginsAgain => advice::MAY_BEGIN_AGAIN,
                Cause::CarriesOn => advice::MAY_CARRY_ON,
            };
            return Some(Unreadable::at(&board.at, why));
        }
        if !outcome.is_illegal_or_unfinished() {
            return None;
        }
        if let Some(quote) = &self.cause_of_the_foul {
            return Some(Unreadable::at(quote, advice::LEFT_OUT));
        }
        advice::other_reading(&self.first_moves, &outcome.details, self.options)
    }

    /// In any list, a line may name a wrong disk, or a move that the list doesn't make.
    pub fn odd_line(&self, outcome: &Outcome) -> Option<Unreadable> {
        if let Some(quote) = self.numbers.wrong_disk()
            && outcome.referee.foul.is_none()
        {
            return Some(Unreadable::at(quote, advice::NUMBER_MAY_BE_THE_DISK));
        }
        // A `...` explains an unfinished list, but spoils a whole one.
        if let Some(quote) = &self.dots
            && outcome.passes()
        {
            return Some(advice::broken(quote, &outcome.details.forms, self.options));
        }
        self.remarks.stray().map(|at| Unreadable::at(at, advice::LEFT_OUT))
    }
}

/// The goal is better than any failure. A tower elsewhere is no better than `wrong-rod`.
fn does_better(end: Position, outcome: &Outcome) -> bool {
    let puzzle = &outcome.referee.solver.puzzle;
    if outcome.referee.is_goal(end) {
        return end != puzzle.start;
    }
    puzzle.moved_tower(end).is_some() && outcome.is_illegal_or_unfinished()
}

#[cfg(test)]
mod tests;
