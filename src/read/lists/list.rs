//! One list: its moves go to the referee, and its verdict is doubted where there is cause.

use super::advice;
use super::entry::Entry;
use super::mistakes::Watcher;
use super::readings;
use super::rehearsal::rehearse;
use super::remarks::Remarks;
use super::style::Style;
use crate::puzzle::{Claim, Move, MoveCount, Position, Puzzle};
use crate::read::item::{Form, Look, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote, Unreadable};
use crate::solver::Verdict;

/// The moves that advice goes by: a whole solution for six disks.
const SAMPLE_MOVES: usize = 64;
/// So many entries show whether a list needed a line that was left out.
const REHEARSED_ENTRIES: usize = 32;

pub struct List<'a> {
    options: Options<'a>,
    pub style: Style<'a>,
    outcome: Outcome<'a>,
    /// The first moves, and the last that names an unknown rod.
    sample: Vec<ParsedMove>,
    last_unknown: Option<ParsedMove>,
    last_line: u64,
    remarks: Remarks,
    watcher: Watcher,
    doubts: Doubts,
}

/// The lines that may make a list unreadable, depending on how it ends.
#[derive(Default)]
struct Doubts {
    /// The first move with a name that is no rod.
    unknown_rod: Option<Quote>,
    /// A `...` in the list.
    break_off: Option<Quote>,
    /// The first remark that the moves after it had need of.
    left_out: Option<Quote>,
    /// The latest line that was played, though it might have been a remark, and its step.
    guessed: Option<(Quote, MoveCount)>,
    /// The first broken move.
    broken: Option<Quote>,
}

impl<'a> List<'a> {
    pub fn new(style: Style<'a>, options: Options<'a>) -> List<'a> {
        List {
            options,
            style,
            outcome: Outcome::new(options.solver),
            sample: Vec::new(),
            last_unknown: None,
            last_line: 0,
            remarks: Remarks::new(options.puzzle().disks()),
            watcher: Watcher::default(),
            doubts: Doubts::default(),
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

    /// Whether it has had a fault, after which no move is made.
    pub fn has_stopped(&self) -> bool {
        self.outcome.referee.foul.is_some()
            || self.doubts.broken.is_some()
            || self.doubts.unknown_rod.is_some()
    }

    pub fn is_at_goal(&self) -> bool {
        self.position() == self.options.puzzle().goal
    }

    /// Whether its moves have brought it to the goal.
    pub fn has_ended(&self) -> bool {
        self.length() > 0 && self.is_at_goal()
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
        let follows_a_break = self.style.is_break(&entry.gaps);
        if self.length() == 0 && follows_a_break {
            // An introduction may try any moves, as a draft does.
            self.remarks.clear();
        }
        let is_set_off = follows_a_break && self.length() > 0;
        let is_a_guess =
            parsed.form == Form::Prose && (is_set_off || parsed.look == Look::Commentary);
        if is_a_guess && !self.has_stopped() {
            self.doubts.guessed = Some((entry.quote.clone(), self.length() + 1));
        }
        if !self.outcome.details.forms.contains(&parsed.form) {
            self.outcome.details.forms.push(parsed.form.clone());
        }
        self.style.adopt(parsed);
        self.play(parsed, entry.quote.borrowed());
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
        self.outcome.unreadable = self.cause_for_doubt();
        if self.outcome.unreadable.is_none() && self.fails() {
            self.outcome.details.mistake =
                self.watcher.mistake(self.length(), self.options.puzzle());
        }
        self.outcome
    }

    fn fails(&self) -> bool {
        matches!(self.outcome.referee.verdict(), Verdict::Illegal(_) | Verdict::Unfinished)
    }

    /// Why the referee's verdict shouldn't count, if there is a reason.
    fn cause_for_doubt(&self) -> Option<Unreadable> {
        let Doubts { unknown_rod, break_off, left_out, broken, .. } = &self.doubts;
        let details = &self.outcome.details;
        if let Some(quote) = broken {
            return Some(advice::broken(quote, &details.forms));
        }
        if self.fails() || unknown_rod.is_some() {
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
        if self.fails() {
            return left_out.as_ref().or(self.guess_at_the_foul()).map(advice::left_out);
        }
        if let Some(quote) = break_off
            && self.is_at_goal()
        {
            return Some(advice::broken(quote, &details.forms));
        }
        self.remarks.first_stray().map(advice::left_out)
    }

    /// A line that might have been a remark, if it or the move after it is illegal.
    fn guess_at_the_foul(&self) -> Option<&Quote> {
        let referee = &self.outcome.referee;
        let (quote, step) = self.doubts.guessed.as_ref()?;
        (referee.foul.is_some() && *step >= referee.moves).then_some(quote)
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{list, summary};

    #[test]
    fn a_line_left_out_casts_doubt_only_on_a_fault_that_it_might_explain() {
        assert_eq!(
            summary(&list("AC AB CB AC BA BC |Note that it goes from A to C|")),
            "unreadable on line 7"
        );
        assert_eq!(summary(&list("AC AB CB AC BA |Note that it goes from A to C|")), "unfinished");
    }

    #[test]
    fn a_line_that_might_be_a_remark_is_not_called_illegal() {
        assert_eq!(
            summary(&list("AC AB |Hmm| |Carry disk 3 from A to C| CB AC")),
            "unreadable on line 4"
        );
    }
}
