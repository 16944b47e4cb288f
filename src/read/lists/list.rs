//! One list. Its moves go to the referee, and its lines are shown to the doubts.

use super::boards::Cause;
use super::doubts::Doubts;
use super::gaps::Gaps;
use super::mistakes::Watcher;
use crate::puzzle::{Claim, Move, MoveCount, Position, Puzzle};
use crate::read::advice;
use crate::read::item::{Form, Gap, Item, Look, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Question, Quote, Scope, Unreadable};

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
    options: Options<'a>,
    pub heading: Heading,
    pub naming: Naming<'a>,
    pub outcome: Outcome<'a>,
    pub watcher: Watcher,
    doubts: Doubts<'a>,
    bad_line: Option<BadLine>,
    pub last_line: u64,
}

/// The first line that should be a move, but can't be played.
enum BadLine {
    Broken(Quote),
    /// The list's last move helps to find a cure, since it shows where the tower ends.
    UnknownRod {
        at: Quote,
        last_move: ParsedMove,
    },
}

impl<'a> List<'a> {
    pub fn new(heading: Heading, naming: Naming<'a>, options: Options<'a>) -> List<'a> {
        let mut outcome = Outcome::new(options.solver);
        outcome.referee.spare = naming.spare();
        let watcher = Watcher::new(options.puzzle());
        let doubts = Doubts::new(options);
        List { options, heading, naming, outcome, watcher, doubts, bad_line: None, last_line: 0 }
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
        self.bad_line.is_some()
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
            self.doubts.note_break(self.has_stopped(), at.borrowed());
        }
    }

    /// The pieces of a list that was parted wrongly all fail, and so agree. So a new list is also
    /// played on from where the one above ends, unless it is a run for this very size.
    pub fn may_carry_on(&mut self, above: &List, at: &Quote) {
        let carried = above.doubts.boards.iter().find(|board| board.cause == Cause::CarriesOn);
        if let Some(position) = carried.map(|board| board.position).or(above.live_position())
            && self.heading.lines.size() != Some(self.puzzle().disks())
        {
            self.doubts.boards.add(position, Cause::CarriesOn, at.borrowed());
        }
    }

    pub fn add(&mut self, item: &Item, quote: Quote<&str>) {
        match item {
            Item::Move(parsed) => self.play(parsed, quote),
            Item::Remark(parsed, _) => self.note_remark(parsed, quote),
            Item::Dots => self.doubts.dots = Some(quote.kept()),
            // A broken move after a fault changes nothing.
            _ if self.has_stopped() => {}
            _ => self.bad_line = Some(BadLine::Broken(quote.kept())),
        }
    }

    #[inline]
    pub fn play(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let Some(claim) = self.naming.claim(parsed) else {
            self.count(parsed, quote);
            let unknown = || BadLine::UnknownRod { at: quote.kept(), last_move: parsed.clone() };
            self.bad_line.get_or_insert_with(unknown);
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
        }
        self.watcher.watch(claim, self.options.puzzle());
        self.doubts.boards.play(claim, self.options.puzzle().rule);
        if self.length() == 1 {
            self.doubts.note_first(claim, &parsed.form, self.heading.lines.have_a_prompt(), quote);
        }
    }

    #[inline]
    fn count(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let forms = &mut self.outcome.details.forms;
        if !forms.contains(&parsed.form) && forms.len() < MAX_WORDINGS {
            forms.push(parsed.form.clone());
        }
        let details = &mut self.outcome.details;
        details.length += 1;
        details.lines_used += quote.last_line - self.last_line.max(quote.line - 1);
        details.first_move.get_or_insert_with(|| quote.kept());
        self.last_line = quote.last_line;
        self.doubts.note_move(parsed);
        if let Some(BadLine::UnknownRod { last_move, .. }) = &mut self.bad_line {
            *last_move = parsed.clone();
        }
    }

    /// Under `A -> B`, the line `A -> B, as planned` only comments on that move. It is another
    /// move if the list's lines have such notes from the first.
    fn is_a_note_on_the_last_move(&self, claim: Claim) -> bool {
        self.watcher.repeats_the_last(claim) && self.doubts.first_moves[0].look == Look::Plain
    }

    #[inline]
    fn note_legal(&mut self, made: Move, parsed: &ParsedMove, quote: Quote<&str>) {
        let Outcome { referee, details, .. } = &mut self.outcome;
        self.doubts.note_legal(made, parsed, referee, quote);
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
        self.doubts.note_foul(claim, parsed, quote);
    }

    fn note_remark(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let Some(claim) = self.naming.claim(parsed) else { return };
        if self.has_stopped() {
            return;
        }
        self.doubts.note_remark(claim, self.position(), quote);
        if claim.size.is_some() {
            self.outcome.details.first_remark.get_or_insert(quote.line);
        }
    }

    /// The verdict of the list that is judged, or the reason why it gets none.
    pub fn settle(self, scopes: Vec<Scope>) -> Outcome<'a> {
        let unreadable = self.refusal();
        let mut outcome = self.outcome;
        outcome.details.names = self.naming.own_labels();
        outcome.details.names_are = self.naming.kind();
        if unreadable.is_none() && outcome.is_illegal_or_unfinished() {
            outcome.details.mistake =
                self.watcher.mistake(outcome.details.length, &outcome.referee);
            // JSON and positions have no move to a line, so their shapes say nothing.
            let has_no_shapes = matches!(outcome.details.forms[..], [Form::Json | Form::Positions]);
            if !has_no_shapes && !self.watcher.has_every_move(self.options.puzzle()) {
                let question = Question { namings: self.naming.all_names(), scopes };
                outcome.details.for_the_second_opinion = Some(question);
            }
        }
        Outcome { unreadable, ..outcome }
    }

    fn refusal(&self) -> Option<Unreadable> {
        let List { options, outcome, doubts, .. } = self;
        match &self.bad_line {
            Some(BadLine::Broken(at)) => Some(advice::broken(at, &outcome.details.forms, *options)),
            Some(BadLine::UnknownRod { at, last_move }) => {
                let moves: Vec<_> = doubts.first_moves.iter().chain([last_move]).collect();
                Some(advice::unknown_rod(at, &moves, &self.naming, *options))
            }
            None => doubts.another_reading(outcome).or_else(|| doubts.odd_line(outcome)),
        }
    }
}
