//! One list: its moves go to the referee, and nothing that looks like one is dropped in silence.

use super::advice;
use super::ahead::{Held, Reading, moves};
use super::remarks::Remarks;
use crate::puzzle::{Claim, Move};
use crate::read::item::{Form, Item, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote, Unreadable};
use crate::solver::Verdict;

const SAMPLE_MOVES: usize = 64;
/// How many moves ahead show whether a move in other words belongs to the list.
const TRIAL_MOVES: usize = 32;

pub struct List<'a> {
    options: Options<'a>,
    pub reading: Reading<'a>,
    pub outcome: Outcome<'a>,
    pub last_gap: usize,
    notes: Notes,
}

#[derive(Default)]
struct Notes {
    /// The first moves, and the last if some name is no rod. Advice goes by them.
    sample: Vec<ParsedMove>,
    last: Option<Claim>,
    remarks: Remarks,
    /// The first move with a name that is no rod.
    unknown: Option<Quote>,
    break_off: Option<Quote>,
    /// A remark after the last move that could be the next one.
    sequel: Option<Quote>,
}

impl<'a> List<'a> {
    pub fn new(reading: Reading<'a>, options: Options<'a>) -> List<'a> {
        let outcome = Outcome::new(options.solver);
        List { options, reading, outcome, last_gap: 0, notes: Notes::default() }
    }

    pub fn begin_again(&mut self, reading: Reading<'a>) {
        let old = std::mem::replace(self, List::new(reading, self.options)).outcome;
        self.outcome.details.earlier_lists = old.details.earlier_lists;
        match (old.details.first_move, old.details.length, old.referee.moves) {
            // One move that can't be made, as in a plan, was no list but a remark.
            (Some((quote, claim)), 1, 0) => self.notes.remarks.add(claim, &quote),
            _ => self.outcome.details.earlier_lists += 1,
        }
    }

    fn has_stopped(&self) -> bool {
        let Outcome { referee, unreadable, .. } = &self.outcome;
        referee.foul.is_some() || unreadable.is_some() || self.notes.unknown.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.has_stopped() || self.outcome.referee.position == self.options.solver.puzzle.goal
    }

    fn legal(&self, claim: Claim) -> Option<Move> {
        self.outcome.referee.position.claimed_move(self.options.solver.puzzle.rule, claim).ok()
    }

    /// A fault that comes after an illegal move changes nothing.
    fn refuse(&mut self, why: Unreadable) {
        if !self.has_stopped() {
            self.outcome.unreadable = Some(why);
        }
    }

    /// Deals with the first of the items ahead, and says whether it was a remark.
    pub fn take(&mut self, ahead: &[Held]) -> bool {
        let (Held { item, quote, gap }, next) =
            (&ahead[0], &ahead[1..ahead.len().min(TRIAL_MOVES)]);
        if matches!(item, Item::Move(ParsedMove { form: Form::Prose, disk: Some(_), .. })) {
            self.outcome.details.doubtful.get_or_insert_with(|| quote.clone());
        }
        match item {
            Item::Move(parsed) if self.reading.owns(item) || self.belongs(parsed, next) => {
                if !self.outcome.details.forms.contains(&parsed.form) {
                    self.outcome.details.forms.push(parsed.form.clone());
                    self.reading.adopt(&parsed.form);
                }
                self.play(parsed, Quote { line: quote.line, text: &quote.text }, *gap);
            }
            Item::Move(parsed) => {
                self.remark(parsed, &ahead[0], next);
                return true;
            }
            Item::BreaksOff => self.notes.break_off = Some(quote.clone()),
            _ => self.refuse(advice::broken(quote, &self.reading)),
        }
        false
    }

    #[inline]
    pub fn play(&mut self, parsed: &ParsedMove, place: Quote<&str>, gap: usize) {
        let (notes, claim) = (&mut self.notes, self.reading.naming.claim(parsed));
        let Outcome { referee, unreadable, details } = &mut self.outcome;
        self.last_gap = if details.length > 0 { gap } else { 0 };
        (details.length, notes.last, notes.sequel) = (details.length + 1, claim, None);
        if notes.sample.len() < SAMPLE_MOVES || claim.is_none() {
            notes.sample.truncate(SAMPLE_MOVES);
            notes.sample.push(parsed.clone());
        }
        let (Some(claim), None) = (claim, &notes.unknown) else {
            notes.unknown.get_or_insert_with(|| place.kept());
            return;
        };
        details.first_move.get_or_insert_with(|| (place.kept(), claim));
        let Some(made) = unreadable.is_none().then(|| referee.play(claim)).flatten() else {
            details.foul_at = details.foul_at.take().or_else(|| referee.foul.map(|_| place.kept()));
            return notes.remarks.note_move(claim);
        };
        notes.remarks.note_move(made.into());
        if referee.first_detour.is_some() {
            details.detour_line.get_or_insert(place.line);
        }
        if details.moves.len() < self.options.keep {
            details.moves.push((made, place.kept()));
        }
    }

    /// A move in other words is the list's own if the moves after it go no worse for it.
    fn belongs(&self, parsed: &ParsedMove, next: &[Held]) -> bool {
        let (puzzle, mut here) = (&self.options.solver.puzzle, self.outcome.referee.position);
        let is_alone = self.outcome.details.length == 0 && next.is_empty();
        let claim = self.reading.naming.claim(parsed);
        let Some(claim) = claim.filter(|_| is_alone || !self.is_over()) else { return false };
        let (without, is_prose) =
            (self.reading.trial(puzzle, here, next), parsed.form == Form::Prose);
        let Some(made) = self.legal(claim) else {
            return without.own == 0 && (!is_prose || is_alone && parsed.disk.is_some());
        };
        here.make(made);
        let (mut with, is_all_prose) =
            (self.reading.trial(puzzle, here, next), self.reading.forms.is_empty());
        if is_prose && self.is_summary(claim) {
            // `Solving from A to C` is more likely a title, so it must make the list go further.
            with.all += usize::from(is_all_prose && !is_alone);
            return with > without && (is_all_prose || !next.is_empty());
        }
        with.all += 1;
        with >= without
    }

    /// Whether it could speak of the whole tower, in a title or at the end.
    fn is_summary(&self, Claim { size, from, to }: Claim) -> bool {
        let (puzzle, here) = (&self.options.solver.puzzle, &self.outcome.referee.position);
        let is_end = [puzzle.goal.tower_rod(), here.tower_rod()].contains(&Some(to));
        size.is_none() && from == puzzle.start.tower_rod() && (is_end || self.notes.last.is_none())
    }

    fn remark(&mut self, parsed: &ParsedMove, held: &Held, next: &[Held]) {
        // With a disk, it is a move whatever it calls the rods.
        let in_own_names = || Naming::of(&[parsed], self.options.labels).claim(parsed);
        let claim = self.reading.naming.claim(parsed).or_else(|| parsed.disk.and(in_own_names()));
        if claim.is_some_and(|claim| self.legal(claim).is_some()) {
            self.notes.sequel = Some(held.quote.clone());
        }
        match claim {
            Some(claim) if self.has_stopped() || self.is_summary(claim) => {}
            Some(claim) if !self.intrudes(claim, held, next) => {
                self.notes.remarks.add(claim, &held.quote)
            }
            None if !self.reading.naming.nearly_knows(parsed) => {}
            _ => self.refuse(advice::left_out(&held.quote)),
        }
    }

    /// Every two rods come up in a long list. So with no disk, a plain line among the moves
    /// restates one only if it repeats its neighbour.
    fn intrudes(&self, claim: Claim, Held { quote, gap, .. }: &Held, next: &[Held]) -> bool {
        let following = moves(next).next().and_then(|parsed| self.reading.naming.claim(parsed));
        let repeats = |other: Claim| (other.from, other.to) == (claim.from, claim.to);
        let touches = *gap == 0 && self.notes.last.is_some()
            || next.first().is_some_and(|next| next.gap == 0);
        let is_whole_line = next.first().is_none_or(|next| next.quote.line > quote.line);
        claim.size.is_none()
            && touches
            && is_whole_line
            && !quote.text.starts_with(['#', '*'])
            && ![self.notes.last, following].into_iter().flatten().any(repeats)
    }

    pub fn finish(self) -> Outcome<'a> {
        let List { options, reading, mut outcome, notes, .. } = self;
        let (sample, naming) = (&notes.sample, &reading.naming);
        let doubt = match (outcome.referee.verdict(), &outcome.details.foul_at) {
            (_, Some(at)) => advice::misreading(at, sample, naming, options),
            (Verdict::Optimal | Verdict::Solved, _) => {
                notes.break_off.map(|at| advice::broken(&at, &reading))
            }
            _ => notes.sequel.map(|at| advice::left_out(&at)),
        };
        let unknown = notes.unknown.map(|at| advice::names(&at, sample, naming, options));
        let left_out = notes.remarks.left_out().map(advice::left_out).or(doubt);
        outcome.unreadable =
            outcome.unreadable.or(unknown).or(left_out.filter(|_| !sample.is_empty()));
        outcome
    }
}
