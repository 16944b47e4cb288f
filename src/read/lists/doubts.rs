//! Step 5: the referee's verdict stands, unless it hangs on a guess about some line.

use super::boards::{Board, Boards, Cause};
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

    /// From a list's second wording on, each is played alone too. `forms` ends with the new one.
    #[cold]
    pub fn note_wording(&mut self, forms: &[Form], position: Option<Position>, at: Quote<&str>) {
        if let ([first, _], Some(position)) = (forms, position) {
            self.boards.add(position, Cause::PlaysOnly(first.clone()), at);
        }
        if let [_, .., new] = forms {
            self.boards.add(self.options.puzzle().start, Cause::PlaysOnly(new.clone()), at);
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
            self.cause_of_the_foul = self.boards.remark_that_allows(claim, self.options.puzzle());
        }
    }

    /// A line that is not played is tried on spare boards, and must restate a move. The list has a
    /// `position` unless it has stopped.
    pub fn note_remark(
        &mut self,
        claim: Claim,
        look: Look,
        position: Option<Position>,
        at: Quote<&str>,
    ) {
        let is_clear = look != Look::Unclear;
        for mut before in Vec::from_iter(position.into_iter().chain(self.boards.positions())) {
            if before.play(self.options.puzzle().rule, claim) {
                let cause = if is_clear { Cause::PlaysARemark } else { Cause::PlaysAnUnclearLine };
                self.boards.add(before, cause, at);
            }
        }
        if position.is_some() && is_clear && !states_the_task(claim, self.options.solver) {
            self.remarks.add(claim, at);
        }
    }

    /// The first doubt: a failing list would move the whole tower if it were read another way.
    pub fn another_reading(
        &self,
        outcome: &Outcome,
        is_foul_a_repeat: bool,
        second_opinion: Option<Position>,
    ) -> Option<Unreadable> {
        if outcome.passes() {
            return None;
        }
        let casts_doubt = |board: &&Board| {
            let is_a_known_bug = is_foul_a_repeat && is_a_base_case_that_goes_on(board, outcome);
            does_better(board.position, outcome) && !is_a_known_bug
        };
        if let Some(board) = self.boards.iter().find(casts_doubt) {
            return Some(board.refusal());
        }
        if second_opinion.is_some_and(|end| does_better(end, outcome)) {
            let first_move = outcome.details.first_move.as_ref()?;
            return Some(Unreadable::at(first_move, advice::MAY_BE_ONE_LIST));
        }
        if !outcome.is_illegal_or_unfinished() {
            return None;
        }
        if let Some(quote) = &self.cause_of_the_foul {
            return Some(Unreadable::at(quote, advice::LEFT_OUT));
        }
        advice::other_reading(&self.first_moves, &outcome.details, self.options)
    }

    /// The second doubt: a line may name a wrong disk, or a move that the list doesn't make.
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

/// A base case that forgets to return tells each move of disk 1 twice, from the first on. The
/// other wording then solves the puzzle alone. An echo would tell every move twice.
fn is_a_base_case_that_goes_on(board: &Board, outcome: &Outcome) -> bool {
    let Cause::PlaysOnly(wording) = &board.cause else { return false };
    let is_the_second_wording = outcome.details.forms.get(1) == Some(wording);
    let length_with_twins = board.moves + board.moves.div_ceil(2);
    is_the_second_wording
        && outcome.referee.moves == 1
        && outcome.details.length == length_with_twins
}

#[cfg(test)]
mod tests;
