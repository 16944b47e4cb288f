//! One list: its moves go to the referee, and its verdict is doubted where there is cause.

use super::doubts::{Doubts, Played};
use super::entry::{Entry, Gaps};
use super::mistakes::Watcher;
use super::rehearsal::rehearse;
use super::remarks::Remarks;
use super::style::Style;
use crate::puzzle::{Claim, Move, MoveCount, Position, Puzzle};
use crate::read::advice::{self, readings};
use crate::read::item::{Form, Gap, Look, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote, Unreadable};

/// The moves that advice goes by: a whole solution for six disks.
const SAMPLE_MOVES: usize = 64;
/// So many entries show whether a list needed a line that was left out.
const REHEARSED_ENTRIES: usize = 32;

pub struct List<'a> {
    options: Options<'a>,
    pub style: Style<'a>,
    /// The lines above its first move.
    heading: Gaps,
    outcome: Outcome<'a>,
    /// The first moves, and the last that names an unknown rod.
    sample: Vec<ParsedMove>,
    last_unknown: Option<ParsedMove>,
    last_line: u64,
    remarks: Remarks,
    watcher: Watcher,
    doubts: Doubts,
}

impl<'a> List<'a> {
    /// A list that begins with the first of these entries.
    pub fn new(ahead: &[Entry], options: Options<'a>) -> List<'a> {
        List {
            options,
            style: Style::of(ahead, options),
            heading: ahead[0].gaps.clone(),
            outcome: Outcome::new(options.solver),
            sample: Vec::new(),
            last_unknown: None,
            last_line: 0,
            remarks: Remarks::new(options.puzzle().disks()),
            watcher: Watcher::new(options.puzzle()),
            doubts: Doubts::default(),
        }
    }

    /// An introduction shows nothing of the style, and may try any moves, as a draft does.
    pub fn begin_after_introduction(&mut self, ahead: &[Entry]) {
        self.style = Style::of(ahead, self.options);
        self.heading = ahead[0].gaps.clone();
        self.remarks.clear();
        self.doubts.unmatched = None;
    }

    pub fn is_headed_by(&self, gap: Gap) -> bool {
        self.heading.has(gap)
    }

    pub fn has_a_template(&self) -> bool {
        self.options.template.is_some()
    }

    pub fn fewest(&self) -> MoveCount {
        self.options.solver.fewest()
    }

    /// Whether the list has made this move.
    pub fn has_made(&self, parsed: &ParsedMove) -> bool {
        self.style.naming.claim(parsed).is_some_and(|claim| self.remarks.restates(claim))
    }

    /// Whether this is the move that the list has just made.
    pub fn has_just_made(&self, parsed: &ParsedMove) -> bool {
        let claim = self.style.naming.claim(parsed);
        self.has_made(parsed) && claim.is_some_and(|claim| self.watcher.repeats_the_last(claim))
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

    /// Whether it has had a fault, after which no move is made.
    pub fn has_stopped(&self) -> bool {
        self.outcome.referee.foul.is_some()
            || self.doubts.broken.is_some()
            || self.doubts.unknown_rod.is_some()
    }

    pub fn is_at_goal(&self) -> bool {
        self.position() == self.options.puzzle().goal
    }

    /// One move that can't be made, as in a plan, is no list.
    pub fn is_one_foul(&self) -> bool {
        self.length() == 1 && self.outcome.referee.foul.is_some()
    }

    /// Whether its steps count up from 1.
    pub fn is_numbered(&self) -> bool {
        self.sample.iter().zip(1..).take(2).all(|(parsed, step)| parsed.step == Some(step))
    }

    /// Plays a move that has had to wait for a decision.
    pub fn play_entry(&mut self, parsed: &ParsedMove, entry: &Entry) {
        if !self.has_stopped() {
            let played = Played { quote: entry.quote.clone(), step: self.length() + 1 };
            if self.might_be_a_remark(parsed, entry) {
                self.doubts.guessed = Some(played);
            } else if self.might_be_quoted(parsed, entry) {
                self.doubts.quoted = Some(played);
            }
        }
        if !self.outcome.details.forms.contains(&parsed.form) {
            self.outcome.details.forms.push(parsed.form.clone());
        }
        self.style.adopt(parsed);
        self.play(parsed, entry.quote.borrowed());
    }

    /// Prose that is set off or comments, a line with no link, or one with more words that
    /// tells an earlier move.
    fn might_be_a_remark(&self, parsed: &ParsedMove, entry: &Entry) -> bool {
        let is_set_off = self.style.is_break(&entry.gaps) && self.length() > 0;
        if parsed.form == Form::Prose && (is_set_off || parsed.look == Look::Commentary) {
            return true;
        }
        self.style.is_stranger_with_no_link(parsed)
            || (self.style.is_out_of_style(parsed) && self.has_made(parsed))
    }

    /// `The key move:` after the goal, and one of the list's lines again.
    fn might_be_quoted(&self, parsed: &ParsedMove, entry: &Entry) -> bool {
        self.is_at_goal() && self.style.follows_text(&entry.gaps) && self.has_made(parsed)
    }

    #[inline]
    pub fn play(&mut self, parsed: &ParsedMove, quote: Quote<&str>) {
        let details = &mut self.outcome.details;
        details.length += 1;
        details.lines_used += quote.last_line - self.last_line.max(quote.line - 1);
        self.last_line = quote.last_line;
        if self.sample.len() < SAMPLE_MOVES {
            self.sample.push(parsed.clone());
            details.first_move.get_or_insert_with(|| quote.kept());
        }
        let Some(claim) = self.style.naming.claim(parsed) else {
            self.doubts.unknown_rod.get_or_insert_with(|| quote.kept());
            self.last_unknown = Some(parsed.clone());
            return;
        };
        if !self.has_stopped() {
            match self.outcome.referee.play(claim) {
                Some(made) => self.note_legal(made, quote),
                None => self.note_foul(claim, quote),
            }
        }
        self.watcher.watch(claim, self.options.puzzle());
    }

    #[inline]
    fn note_legal(&mut self, made: Move, quote: Quote<&str>) {
        let Outcome { referee, details, .. } = &mut self.outcome;
        self.remarks.note_move(made);
        if referee.first_detour.is_some() {
            details.detour_line.get_or_insert(quote.line);
        }
        if details.moves.len() < self.options.keep {
            details.moves.push((made, quote.kept()));
        }
    }

    #[cold]
    fn note_foul(&mut self, claim: Claim, quote: Quote<&str>) {
        self.outcome.details.foul_at = Some(quote.kept());
        self.watcher.note_foul(claim, &self.outcome.referee);
    }

    /// A broken move after a fault changes nothing.
    pub fn note_broken(&mut self, quote: &Quote) {
        if !self.has_stopped() {
            self.doubts.broken = Some(quote.clone());
        }
    }

    pub fn note_unmatched(&mut self, quote: &Quote) {
        if !self.has_stopped() {
            self.doubts.unmatched.get_or_insert_with(|| quote.clone());
        }
    }

    pub fn note_break_off(&mut self, quote: &Quote) {
        self.doubts.break_off = Some(quote.clone());
    }

    pub fn note_announcement(&mut self, parsed: &ParsedMove, quote: &Quote) {
        if let Some(claim) = self.style.naming.claim(parsed) {
            self.remarks.add(claim, quote);
        }
    }

    /// Takes note of `parsed`, the first of the entries ahead, which is not to be played.
    pub fn note_remark(&mut self, parsed: &ParsedMove, ahead: &[Entry]) {
        let quote = &ahead[0].quote;
        let Some(claim) = self.style.naming.claim(parsed) else { return };
        if self.has_stopped() {
            return;
        }
        self.remarks.add(claim, quote);
        if claim.size.is_some() {
            self.outcome.details.first_remark.get_or_insert(quote.line);
        }
        if self.doubts.left_out.is_none() && self.would_go_on_from(claim, &ahead[1..]) {
            self.doubts.left_out = Some(quote.clone());
        }
    }

    /// Whether the next moves would go at least as far if this one were made first.
    fn would_go_on_from(&self, claim: Claim, next: &[Entry]) -> bool {
        let puzzle = self.options.puzzle();
        let Ok(made) = self.position().claimed_move(puzzle.rule, claim) else {
            return false;
        };
        let mut after = self.position();
        after.make(made);
        let next = &next[..next.len().min(REHEARSED_ENTRIES)];
        let with_it = rehearse(next, &self.style, after, puzzle);
        let without_it = rehearse(next, &self.style, self.position(), puzzle);
        // At the end of a list, half of all the claims that name no disk are legal by chance.
        let is_telling = with_it.moves > 0 || claim.size.is_some() || after == puzzle.goal;
        is_telling && with_it.moves >= without_it.moves
    }

    pub fn finish(mut self) -> Outcome<'a> {
        self.outcome.details.names = self.style.naming.own_labels();
        self.outcome.unreadable = self.cause_for_doubt();
        if self.outcome.unreadable.is_none() && self.outcome.fails() {
            self.outcome.details.mistake =
                self.watcher.mistake(self.length(), self.options.puzzle());
        }
        self.outcome
    }

    /// Why the referee's verdict shouldn't count, if there is a reason.
    fn cause_for_doubt(&self) -> Option<Unreadable> {
        let Doubts { unknown_rod, break_off, broken, unmatched, .. } = &self.doubts;
        let details = &self.outcome.details;
        if let Some(quote) = broken {
            return Some(advice::broken(quote, &details.forms));
        }
        if let Some(quote) = unmatched {
            return Some(advice::unmatched(quote));
        }
        if self.outcome.fails() {
            let quote = details.foul_at.as_ref().or(details.first_move.as_ref())?;
            let other = readings::that_solves(&self.sample, self.length(), self.options);
            if let Some(other) = other {
                return Some(advice::misread(
                    quote,
                    other,
                    &self.sample[0],
                    details.first_move.as_ref()?,
                ));
            }
        }
        if let Some(quote) = unknown_rod {
            let moves = Vec::from_iter(self.sample.iter().chain(&self.last_unknown));
            return Some(advice::unknown_rod(quote, &moves, &self.style.naming, self.options));
        }
        if self.outcome.fails() {
            return self.doubts.of_a_fault(&self.outcome);
        }
        if let Some(quote) = break_off
            && self.is_at_goal()
        {
            return Some(advice::broken(quote, &details.forms));
        }
        self.remarks.first_stray().map(advice::left_out)
    }
}

#[cfg(test)]
mod tests;
