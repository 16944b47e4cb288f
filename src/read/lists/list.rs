//! One list: its moves go to the referee, and the lines that give cause for doubt are noted.

use super::doubts::{Doubts, Guess};
use super::entry::{Entry, Gaps};
use super::mistakes::Watcher;
use super::rehearsal::rehearse;
use super::restated::Restated;
use super::style::Style;
use crate::puzzle::{Claim, Move, MoveCount, Position, Puzzle};
use crate::read::inference::states_the_task;
use crate::read::item::{Form, Gap, Heads, Look, ParsedMove, Words};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote};

/// The moves that advice goes by: a whole solution for six disks.
const SAMPLE_MOVES: usize = 64;
/// So many entries show whether a list needed a line that was left out.
const REHEARSED_ENTRIES: usize = 32;

pub struct List<'a> {
    pub options: Options<'a>,
    pub style: Style<'a>,
    /// The lines above its first move.
    pub heading: Gaps,
    /// Those of them that may head a run, and have not come again among its moves.
    pub run_headings: Vec<Words>,
    /// Whether the list before or after it has such a heading too.
    pub is_a_run: bool,
    /// The breaks that it has carried on across.
    pub inner_breaks: Gaps,
    pub outcome: Outcome<'a>,
    /// The first moves, and the last of a list that names an unknown rod.
    pub sample: Vec<ParsedMove>,
    pub last: Option<ParsedMove>,
    pub restated: Restated,
    pub watcher: Watcher,
    pub doubts: Doubts,
    last_line: u64,
}

impl<'a> List<'a> {
    pub fn new(style: Style<'a>, heading: &Gaps, options: Options<'a>) -> List<'a> {
        List {
            options,
            style,
            heading: heading.clone(),
            run_headings: run_headings(heading),
            is_a_run: false,
            outcome: Outcome::new(options.solver),
            sample: Vec::new(),
            last: None,
            last_line: 0,
            inner_breaks: Gaps::default(),
            restated: Restated::new(options.puzzle().disks()),
            watcher: Watcher::new(options.puzzle()),
            doubts: Doubts::default(),
        }
    }

    /// An introduction shows nothing of the style, and none of it can belong inside brackets.
    pub fn begin_after_introduction(&mut self, ahead: &[Entry]) {
        self.style = Style::of(ahead, self.options);
        self.heading = ahead[0].gaps.clone();
        if !self.is_a_run {
            self.run_headings = run_headings(&self.heading);
        }
        if self.heading.has(Gap::Frame) {
            self.restated.clear();
        }
        self.doubts.unmatched = None;
    }

    pub fn is_announced(&self) -> bool {
        self.heading.iter().any(Gap::announces_the_answer)
    }

    /// Or under a table's header, which shows as plainly where it begins.
    pub fn is_in_brackets(&self) -> bool {
        self.heading.has(Gap::Frame)
    }

    pub fn has_a_template(&self) -> bool {
        self.options.template.is_some()
    }

    pub fn fewest(&self) -> MoveCount {
        self.options.solver.fewest()
    }

    /// Whether the list has made this move.
    pub fn has_made(&self, parsed: &ParsedMove) -> bool {
        self.style.naming.claim(parsed).is_some_and(|claim| self.restated.restates(claim))
    }

    /// Whether this is the move that the list has just made.
    pub fn has_just_made(&self, parsed: &ParsedMove) -> bool {
        let claim = self.style.naming.claim(parsed);
        self.has_made(parsed) && claim.is_some_and(|claim| self.watcher.repeats_the_last(claim))
    }

    /// Whether this is what a title or a total would say.
    pub fn is_the_task(&self, parsed: &ParsedMove) -> bool {
        self.style
            .naming
            .claim(parsed)
            .is_some_and(|claim| states_the_task(claim, self.options.solver))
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

    /// Whether it has stopped at a line that can't be read, or that was played on a guess.
    pub fn may_be_misread(&self) -> bool {
        let Doubts { broken, unknown_rod, .. } = &self.doubts;
        broken.is_some() || unknown_rod.is_some() || self.guess_at_the_foul().is_some()
    }

    /// The line that was played on a guess, if the illegal move is that one or the next.
    pub fn guess_at_the_foul(&self) -> Option<&Quote> {
        let Guess { quote, step } = self.doubts.guess.as_ref()?;
        let referee = &self.outcome.referee;
        if referee.foul.is_some() && *step >= referee.moves { Some(quote) } else { None }
    }

    pub fn is_at_goal(&self) -> bool {
        self.options.solver.is_goal(self.position())
    }

    pub fn has_solved(&self) -> bool {
        self.is_at_goal() && !self.has_stopped()
    }

    /// The height of the whole tower that it has moved to some rod, which may not be the puzzle's.
    pub fn height_moved(&self) -> Option<usize> {
        if self.doubts.broken.is_some() || self.doubts.unknown_rod.is_some() {
            return None;
        }
        let mut start = self.puzzle().start;
        let mut end = self.position();
        if self.has_stopped() {
            start = start.over_larger_disks(start.tower_rod()?);
            end = self.watcher.on_a_taller_tower?;
        }
        let base = end.largest_misplaced(&start)?;
        end.rod_with(base.and_smaller())?;
        Some(base.size())
    }

    /// Whether its steps count up from 1.
    pub fn is_numbered(&self) -> bool {
        self.sample.iter().zip(1..).take(2).all(|(parsed, step)| parsed.step == Some(step))
    }

    /// Plays a move that has had to wait for a decision.
    pub fn play_entry(&mut self, parsed: &ParsedMove, entry: &Entry) {
        if self.length() > 0 {
            self.run_headings.retain(|&heading| entry.gaps.find(heading).is_none());
            for gap in self.style.breaks(&entry.gaps) {
                self.inner_breaks.add(gap);
                self.doubts.numbers.may_start_again = true;
            }
        }
        if !self.outcome.details.forms.contains(&parsed.form) {
            self.doubts.wordings.meet_played(&parsed.form, &entry.quote, &self.outcome.referee);
            self.outcome.details.forms.push(parsed.form.clone());
        }
        self.style.adopt(parsed);
        self.play(parsed, entry.quote.borrowed());
    }

    /// Takes note that the first of the entries ahead is about to be played on a guess.
    pub fn note_guess(&mut self, ahead: &[Entry]) {
        if self.has_stopped() {
            return;
        }
        let quote = &ahead[0].quote;
        self.doubts.guess = Some(Guess { quote: quote.clone(), step: self.length() + 1 });
        if self.would_pass_with(&ahead[1..]) {
            self.note_lone_line(quote);
        }
    }

    /// `Aufgabe: A -> C` is a prompt and a move, or a title if the list does without it.
    pub fn note_any_title(&mut self, parsed: &ParsedMove, ahead: &[Entry]) {
        if self.length() > 0 || !ahead[0].gaps.has(Gap::Prompt) {
            return;
        }
        let Some(claim) = self.style.naming.claim(parsed) else { return };
        let puzzle = self.puzzle();
        if claim.from != puzzle.start.tower_rod() {
            return;
        }
        let up_to_a_prompt = ahead[1..].iter().take_while(|entry| !entry.gaps.has(Gap::Prompt));
        let rest = rehearse(&ahead[1..=up_to_a_prompt.count()], &self.style, puzzle.start, puzzle);
        let does_the_task = rest.position.tower_rod() == Some(claim.to) || rest.is_convincing();
        if does_the_task && claim.size.is_none_or(|size| size == puzzle.disks().get() as i64) {
            self.doubts.title = Some(ahead[0].quote.clone());
        }
    }

    pub fn note_lone_line(&mut self, quote: &Quote) {
        if !self.has_stopped() {
            self.doubts.lone_line.get_or_insert_with(|| quote.clone());
        }
    }

    /// Whether these entries would lead from here to the goal, as far as they show.
    fn would_pass_with(&self, next: &[Entry]) -> bool {
        let rehearsal = rehearse(next, &self.style, self.position(), self.puzzle());
        !rehearsal.is_stuck
            && (self.options.solver.is_goal(rehearsal.position) || rehearsal.is_convincing())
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
            self.last = Some(parsed.clone());
            return;
        };
        if !self.has_stopped() {
            match self.outcome.referee.play(claim) {
                Some(made) => self.note_legal(made, parsed, quote),
                None => self.note_foul(claim, quote),
            }
        } else if self.last.is_some() {
            self.last = Some(parsed.clone());
        }
        self.watcher.watch(claim, self.options.puzzle());
        self.doubts.wordings.watch(&parsed.form, claim, self.options.puzzle());
    }

    #[inline]
    fn note_legal(&mut self, made: Move, parsed: &ParsedMove, quote: Quote<&str>) {
        let Outcome { referee, details, .. } = &mut self.outcome;
        self.restated.note_move(made);
        if let (None, Some(number)) = (parsed.disk, parsed.other_number) {
            self.doubts.numbers.note(number, referee, made, quote);
        }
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

    pub fn note_possible_commentary(&mut self, quote: &Quote) {
        if !self.has_stopped() {
            self.doubts.commentary.get_or_insert_with(|| quote.clone());
        }
    }

    pub fn note_interruption(&mut self, quote: &Quote) {
        self.doubts.interruption = Some(quote.clone());
    }

    /// A line that isn't played still counts in its own wording.
    pub fn note_unplayed(&mut self, parsed: &ParsedMove, quote: &Quote) {
        self.doubts.wordings.meet(&parsed.form, quote, &self.outcome.referee);
        if let Some(claim) = self.style.naming.claim(parsed) {
            self.doubts.wordings.watch(&parsed.form, claim, self.options.puzzle());
        }
    }

    pub fn note_announcement(&mut self, parsed: &ParsedMove, quote: &Quote) {
        if self.style.announces_more_than_it_makes {
            // Unless they are calls, these are the moves, and the others are remarks on some of them.
            self.doubts.left_out.get_or_insert_with(|| quote.clone());
        }
        // A call for no disks names two rods, and makes no move.
        if let Some(claim) = self.style.naming.claim(parsed)
            && claim.size.is_some()
        {
            self.restated.add(claim, quote);
        }
    }

    /// Takes note of `parsed`, the first of the entries ahead, which is not to be played.
    pub fn note_remark(&mut self, parsed: &ParsedMove, ahead: &[Entry]) {
        let quote = &ahead[0].quote;
        if self.has_stopped() {
            return;
        }
        if self.doubts.left_out.is_none() && self.might_be_missed(parsed, &ahead[1..]) {
            self.doubts.left_out = Some(quote.clone());
        }
        let Some(claim) = self.style.naming.claim(parsed) else { return };
        if !self.is_the_task(parsed) {
            self.restated.add(claim, quote);
        }
        if claim.size.is_some() {
            self.outcome.details.first_remark.get_or_insert(quote.line);
        } else if parsed.form == Form::Prose && self.could_leave_the_goal(claim) {
            // With no disk, `To finish, bring it from C to B` only happens to match an old move.
            self.note_lone_line(quote);
        }
    }

    fn could_leave_the_goal(&self, claim: Claim) -> bool {
        self.is_at_goal() && self.position().claimed_move(self.puzzle().rule, claim).is_ok()
    }

    /// Whether a fault in the `next` entries might come of leaving this line out: the list would
    /// go on from it, or it stands among the moves and is a new one or a misspelt one.
    fn might_be_missed(&self, parsed: &ParsedMove, next: &[Entry]) -> bool {
        let Some(claim) = self.style.naming.claim(parsed) else {
            return self.length() > 0 && self.style.naming.nearly_knows(parsed);
        };
        let is_as_short_as_a_move = matches!(parsed.look, Look::Move | Look::Vague);
        (self.length() > 0 && is_as_short_as_a_move && !self.has_made(parsed))
            || self.would_go_on_from(claim, next)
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
        let is_telling =
            with_it.moves > 0 || claim.size.is_some() || self.options.solver.is_goal(after);
        is_telling && with_it.moves >= without_it.moves
    }
}

fn run_headings(heading: &Gaps) -> Vec<Words> {
    let lines = heading.iter().filter_map(|gap| heading.find(gap.words()?));
    lines.filter(|words| words.heads != Heads::Nothing).collect()
}

#[cfg(test)]
mod tests;
