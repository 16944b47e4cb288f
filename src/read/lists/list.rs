//! One list: its moves go to the referee, and the lines that give cause for doubt are noted.

use super::boards::Boards;
use super::gaps::Gaps;
use super::mistakes::Watcher;
use super::numbers::Numbers;
use super::remarks::Remarks;
use crate::puzzle::{Claim, Move, MoveCount, Position, Puzzle};
use crate::read::advice;
use crate::read::inference::states_the_task;
use crate::read::item::{Form, Gap, Item, Look, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote};

/// The moves that are read again in other ways: a whole solution for six disks.
const FIRST_MOVES: usize = 64;
/// Fewer are legal in some other reading by chance.
const FEWEST_FIRST_MOVES: usize = 3;
/// Only a list's first wordings are remembered, which keeps memory flat.
const MAX_WORDINGS: usize = 16;

/// The lines above a list's first move, less the filler.
pub struct Heading {
    pub lines: Gaps,
    /// Whether the list above has a heading like it, as a program's runs do.
    pub is_like_the_last: bool,
    pub announces_the_answer: bool,
}

impl Heading {
    pub fn new(lines: Gaps, last: Option<&Heading>) -> Heading {
        let is_like_the_last = last.is_some_and(|last| lines.are_like(&last.lines));
        // A program that prints `Answer:` in the heading of each run announces none of them.
        let is_in_each = is_like_the_last && last.is_some_and(|last| last.lines.has(Gap::Answer));
        let announces_the_answer = lines.has(Gap::Answer) && !is_in_each;
        Heading { lines, is_like_the_last, announces_the_answer }
    }
}

pub struct List<'a> {
    pub options: Options<'a>,
    pub heading: Heading,
    pub naming: Naming<'a>,
    pub outcome: Outcome<'a>,
    /// Its first moves, and the last of a list that names an unknown rod.
    pub first_moves: Vec<ParsedMove>,
    pub last_move: Option<ParsedMove>,
    /// The first line that is a broken move, that names no rod of the puzzle, or that has a `...`.
    pub broken: Option<Quote>,
    pub unknown_rod: Option<Quote>,
    pub dots: Option<Quote>,
    /// A line that may be a move or a remark, and read the other way would spare the list its foul.
    pub cause_of_the_foul: Option<Quote>,
    pub boards: Boards,
    pub remarks: Remarks,
    pub numbers: Numbers,
    pub watcher: Watcher,
    room_for_first_moves: usize,
    last_line: u64,
}

impl<'a> List<'a> {
    pub fn new(heading: Heading, naming: Naming<'a>, options: Options<'a>) -> List<'a> {
        let mut outcome = Outcome::new(options.solver);
        outcome.referee.spare = naming.spare();
        List {
            options,
            heading,
            naming,
            outcome,
            first_moves: Vec::new(),
            last_move: None,
            broken: None,
            unknown_rod: None,
            dots: None,
            cause_of_the_foul: None,
            boards: Boards::default(),
            remarks: Remarks::new(options.puzzle().disks()),
            numbers: Numbers::default(),
            watcher: Watcher::new(options.puzzle()),
            room_for_first_moves: FIRST_MOVES,
            last_line: 0,
        }
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.options.puzzle()
    }

    pub fn length(&self) -> MoveCount {
        self.outcome.details.length
    }

    pub fn position(&self) -> Position {
        self.outcome.referee.position
    }

    /// Where it stands, unless it has stopped.
    pub fn live_position(&self) -> Option<Position> {
        if self.has_stopped() { None } else { Some(self.position()) }
    }

    pub fn has_a_bad_line(&self) -> bool {
        self.broken.is_some() || self.unknown_rod.is_some()
    }

    /// Whether it has had a fault, after which no move is made.
    pub fn has_stopped(&self) -> bool {
        self.outcome.referee.foul.is_some() || self.has_a_bad_line()
    }

    pub fn has_solved(&self) -> bool {
        self.outcome.passes() && !self.has_a_bad_line()
    }

    pub fn go_on_after_a_break(&mut self, at: &Quote, their_naming: Naming<'a>) {
        if self.length() == 0 {
            self.naming = their_naming;
        } else {
            self.boards.add(self.puzzle().start, advice::MAY_BEGIN_AGAIN, at.borrowed());
        }
        // Under the right reading, a list that has gone wrong might have ended here.
        if self.has_stopped() && self.first_moves.len() >= FEWEST_FIRST_MOVES {
            self.room_for_first_moves = 0;
        }
    }

    pub fn add(&mut self, item: &Item, quote: Quote<&str>) {
        match item {
            Item::Move(parsed) => self.play(parsed, quote),
            Item::Remark(parsed, _) => self.note_remark(parsed, quote),
            Item::Dots => self.dots = Some(quote.kept()),
            // A broken move after a fault changes nothing.
            _ if self.has_stopped() => {}
            _ => self.broken = Some(quote.kept()),
        }
    }

    #[inline]
    pub fn play(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let Some(claim) = self.naming.claim(parsed) else {
            self.count(parsed, quote);
            self.unknown_rod.get_or_insert_with(|| quote.kept());
            self.last_move = Some(parsed.clone());
            return;
        };
        if parsed.look == Look::Annotated && self.is_a_note_on_the_last_move(claim) {
            return self.note_remark(parsed, quote);
        }
        self.count(parsed, quote);
        if !self.has_stopped() {
            match self.outcome.referee.play(claim) {
                Some(made) => self.note_legal(made, parsed, quote),
                None => self.note_foul(claim, parsed, quote),
            }
        } else if self.last_move.is_some() {
            self.last_move = Some(parsed.clone());
        }
        self.watcher.watch(claim, self.options.puzzle());
        self.boards.play(claim, &parsed.form, self.options.puzzle());
        if self.length() == 1 && self.may_be_a_title(parsed, claim) {
            self.boards.add(self.puzzle().start, advice::MAY_BE_A_TITLE, quote);
        }
    }

    #[inline]
    fn count(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let forms = &self.outcome.details.forms;
        if !forms.contains(&parsed.form) && forms.len() < MAX_WORDINGS {
            self.note_wording(&parsed.form, quote);
        }
        let details = &mut self.outcome.details;
        details.length += 1;
        details.lines_used += quote.last_line - self.last_line.max(quote.line - 1);
        self.last_line = quote.last_line;
        if self.room_for_first_moves > 0 {
            self.room_for_first_moves -= 1;
            self.first_moves.push(parsed.clone());
            details.first_move.get_or_insert_with(|| quote.kept());
        }
    }

    /// From its second wording on, each is played alone as well.
    #[cold]
    fn note_wording(&mut self, form: &Form, quote: Quote<&str>) {
        let forms = &self.outcome.details.forms;
        if let [first] = &forms[..]
            && let Some(position) = self.live_position()
        {
            self.boards.add_for(first, position, quote);
        }
        if !forms.is_empty() {
            self.boards.add_for(form, self.puzzle().start, quote);
        }
        self.outcome.details.forms.push(form.clone());
    }

    /// `A -> B, as planned` under `A -> B`, unless the list's lines have such notes from the first.
    fn is_a_note_on_the_last_move(&self, claim: Claim) -> bool {
        self.watcher.repeats_the_last(claim) && self.first_moves[0].look == Look::Plain
    }

    /// `Aufgabe: A -> C`
    fn may_be_a_title(&self, parsed: &ParsedMove, claim: Claim) -> bool {
        parsed.form == Form::Prose
            || (self.heading.lines.have_a_prompt() && claim.from == self.puzzle().start.tower_rod())
    }

    #[inline]
    fn note_legal(&mut self, made: Move, parsed: &ParsedMove, quote: Quote<&str>) {
        let Outcome { referee, details, .. } = &mut self.outcome;
        self.remarks.note_move(made);
        if let Some(number) = parsed.other_number {
            self.numbers.note(number, referee, made, quote);
        }
        if referee.first_detour.is_some() {
            details.detour_line.get_or_insert(quote.line);
        }
        if details.moves.len() < self.options.keep {
            details.moves.push((made, quote.kept()));
        }
    }

    #[cold]
    fn note_foul(&mut self, claim: Claim, parsed: &ParsedMove, quote: Quote<&str>) {
        self.outcome.details.foul_at = Some(quote.kept());
        self.watcher.note_foul(claim, &self.outcome.referee);
        let is_unusual = parsed.look == Look::Annotated || parsed.form == Form::Prose;
        if is_unusual && self.remarks.restates(claim) {
            self.cause_of_the_foul = Some(quote.kept());
        } else {
            self.cause_of_the_foul = self.boards.remark_that_allows(claim, self.options.puzzle());
        }
    }

    /// A line that is not played is tried on spare boards, and must restate a move.
    fn note_remark(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let Some(claim) = self.naming.claim(parsed) else { return };
        let cause = if parsed.look == Look::Unclear { advice::UNCLEAR } else { advice::LEFT_OUT };
        for mut position in self.boards.positions(self.live_position()) {
            if position.play(self.puzzle().rule, claim) {
                self.boards.add(position, cause, quote);
            }
        }
        if self.has_stopped() || parsed.look == Look::Unclear {
            return;
        }
        if claim.size.is_some() {
            self.outcome.details.first_remark.get_or_insert(quote.line);
        }
        if !states_the_task(claim, self.options.solver) {
            self.remarks.add(claim, quote);
        }
    }
}
