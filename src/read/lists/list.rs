//! One list: its moves go to the referee, and nothing that looks like one is dropped in silence.

use std::rc::Rc;

use super::advice;
use super::ahead::{Held, Reading, moves};
use crate::puzzle::{Claim, RodCount};
use crate::read::names::Naming;
use crate::read::types::{Form, Item, Options, Outcome, ParsedMove, Quote, Unreadable};
use crate::solver::Verdict;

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
    /// For each disk and the rod that it goes to, the rods that it leaves. Disk 0 is any.
    stated: Vec<[u16; RodCount::MAX.get()]>,
    /// The remarks that haven't yet been seen to restate a move.
    remarks: Vec<(Claim, Quote)>,
    /// The first move with a name that is no rod.
    unknown: Option<Quote>,
    break_off: Option<Quote>,
    /// A remark after the last move that could be the next one.
    sequel: Option<Quote>,
}

impl<'a> List<'a> {
    pub fn new(reading: Reading<'a>, options: Options<'a>) -> List<'a> {
        List {
            options,
            reading,
            outcome: Outcome::new(options.solver),
            last_gap: 0,
            notes: Notes { stated: vec![Default::default(); 130], ..Notes::default() },
        }
    }

    pub fn begin_again(&mut self, reading: Reading<'a>) {
        let Outcome { details, referee, .. } =
            std::mem::replace(self, List::new(reading, self.options)).outcome;
        // One move that can't be made, as in a plan, was no list but a remark.
        let remark = details.first_move.filter(|_| (details.length, referee.moves) == (1, 0));
        self.outcome.details.earlier_lists = details.earlier_lists + usize::from(remark.is_none());
        self.notes.remarks.extend(remark.map(|(quote, claim)| (claim, quote)));
    }

    pub fn has_stopped(&self) -> bool {
        self.outcome.referee.foul.is_some()
            || self.outcome.unreadable.is_some()
            || self.notes.unknown.is_some()
    }

    /// A fault that comes after an illegal move changes nothing.
    fn refuse(&mut self, why: Unreadable) {
        if !self.has_stopped() {
            self.outcome.unreadable = Some(why);
        }
    }

    /// Deals with the first of the items ahead, and says whether it was a remark.
    pub fn take(&mut self, ahead: &[Held]) -> bool {
        let (Held { item, quote, gap }, details) = (&ahead[0], &mut self.outcome.details);
        let Item::Move(parsed) = item else {
            match item {
                Item::BreaksOff => self.notes.break_off = Some(quote.clone()),
                _ => self.refuse(advice::broken(quote, &self.reading)),
            }
            return false;
        };
        if parsed.form == Form::Prose && parsed.disk.is_some() {
            details.doubtful.get_or_insert_with(|| quote.clone());
        }
        if !self.reading.owns(item) && !self.belongs(parsed, &ahead[1..ahead.len().min(32)]) {
            self.remark(parsed, ahead);
            return true;
        }
        if !self.outcome.details.forms.contains(&parsed.form) {
            self.outcome.details.forms.push(parsed.form.clone());
            self.reading.forms.extend((parsed.form != Form::Prose).then(|| parsed.form.clone()));
        }
        self.play(parsed, Quote { line: quote.line, text: &quote.text }, *gap);
        false
    }

    #[inline]
    pub fn play(&mut self, parsed: &ParsedMove, place: Quote<&str>, gap: usize) {
        let (notes, Outcome { referee, unreadable, details }) =
            (&mut self.notes, &mut self.outcome);
        let claim = self.reading.naming.claim(parsed);
        self.last_gap = if details.length > 0 { gap } else { 0 };
        (details.length, notes.last, notes.sequel) = (details.length + 1, claim, None);
        if notes.sample.len() < 64 || claim.is_none() {
            notes.sample.truncate(64);
            notes.sample.push(parsed.clone());
        }
        let (Some(mut claim), None) = (claim, &notes.unknown) else {
            notes.unknown.get_or_insert_with(|| place.kept());
            return;
        };
        details.first_move.get_or_insert_with(|| (place.kept(), claim));
        if let Some(made) = unreadable.is_none().then(|| referee.play(claim)).flatten() {
            claim =
                Claim { size: Some(made.disk.size() as i64), from: Some(made.from), to: made.to };
            if referee.first_detour.is_some() {
                details.detour_line.get_or_insert(place.line);
            }
            if details.moves.len() < self.options.keep {
                details.moves.push((made, place.kept()));
            }
        } else if referee.foul.is_some() {
            details.foul_at.get_or_insert_with(|| place.kept());
        }
        notes.stated[disk_row(claim)][claim.to.index()] |= sources(claim);
    }

    /// A move in other words is the list's own if the moves after it go no worse for it.
    fn belongs(&self, parsed: &ParsedMove, next: &[Held]) -> bool {
        let (puzzle, mut here) = (&self.options.solver.puzzle, self.outcome.referee.position);
        let is_alone = self.outcome.details.length == 0 && next.is_empty();
        let claim = self
            .reading
            .naming
            .claim(parsed)
            .filter(|_| !self.has_stopped() && (here != puzzle.goal || is_alone));
        let without = self.reading.trial(puzzle, here, next);
        let Some(made) = claim.and_then(|claim| here.claimed_move(puzzle.rule, claim).ok()) else {
            return claim.is_some()
                && without.own == 0
                && (parsed.form != Form::Prose || is_alone && parsed.disk.is_some());
        };
        here.make(made);
        let mut with = self.reading.trial(puzzle, here, next);
        // `Solving from A to C` must lead to more moves than its own, unless it is the whole solution.
        let is_title =
            parsed.form == Form::Prose && claim.is_some_and(|claim| self.is_summary(claim));
        with.all += usize::from(!is_title || self.reading.forms.is_empty() && !is_alone);
        match is_title {
            true => with > without && (self.reading.forms.is_empty() || !next.is_empty()),
            false => with >= without,
        }
    }

    /// Whether it could speak of the whole tower, in a title or at the end.
    fn is_summary(&self, Claim { size, from, to }: Claim) -> bool {
        let (puzzle, here) = (&self.options.solver.puzzle, &self.outcome.referee.position);
        let is_end = [puzzle.goal.tower_rod(), here.tower_rod()].contains(&Some(to));
        size.is_none()
            && from == puzzle.start.tower_rod()
            && (is_end || self.outcome.details.length == 0)
    }

    /// A move that isn't played must restate one that is.
    fn remark(&mut self, parsed: &ParsedMove, ahead: &[Held]) {
        let (Held { quote, gap, .. }, naming, labels) =
            (&ahead[0], &self.reading.naming, self.options.labels);
        // With a disk, it is a move whatever it calls the rods. `from 1 to 10` is none.
        let in_own_names = || parsed.disk.and_then(|_| Naming::of(&[parsed], labels).claim(parsed));
        let is_near =
            |name: &Rc<str>| naming.index(name).is_some_and(|index| index <= labels.rods().get());
        let Some(claim) = naming.claim(parsed).or_else(in_own_names) else {
            let is_move = parsed.names().all(is_near)
                || parsed.disk.is_some() && parsed.names().any(|name| name.len() == 1);
            return if is_move {
                self.refuse(advice::left_out(quote))
            };
        };
        if self
            .outcome
            .referee
            .position
            .claimed_move(self.options.solver.puzzle.rule, claim)
            .is_ok()
        {
            self.notes.sequel = Some(quote.clone());
        }
        // Every two rods come up in a long list. So with no disk, a line among the moves must repeat its neighbour.
        let neighbours =
            [self.notes.last, moves(&ahead[1..]).next().and_then(|next| naming.claim(next))];
        let repeats = neighbours
            .iter()
            .flatten()
            .any(|other| (other.from, other.to) == (claim.from, claim.to));
        let is_among = *gap == 0 && self.notes.last.is_some()
            || ahead.get(1).is_some_and(|next| next.gap == 0);
        let is_plain = ahead.get(1).is_none_or(|next| next.quote.line > quote.line)
            && !quote.text.starts_with(['#', '*']);
        match self.is_summary(claim) || self.has_stopped() {
            false if claim.size.is_none() && is_among && is_plain && !repeats => {
                self.refuse(advice::left_out(quote))
            }
            false if self.notes.remarks.iter().all(|(other, _)| *other != claim) => {
                self.notes.remarks.push((claim, quote.clone()))
            }
            _ => {}
        }
        self.notes.remarks.truncate(1000);
    }

    pub fn finish(self) -> Outcome<'a> {
        let List { options, reading, mut outcome, notes, .. } = self;
        let is_stated = |claim: Claim| {
            let sizes = (0..notes.stated.len())
                .filter(|&size| size * disk_row(claim) == 0 || size == disk_row(claim));
            sizes.into_iter().any(|size| notes.stated[size][claim.to.index()] & sources(claim) != 0)
        };
        let left_out = notes
            .remarks
            .iter()
            .find(|(claim, _)| !is_stated(*claim))
            .map(|(_, quote)| advice::left_out(quote));
        let unknown = notes
            .unknown
            .as_ref()
            .map(|at| advice::names(at, &notes.sample, &reading.naming, options));
        let doubt = match (outcome.referee.verdict(), &outcome.details.foul_at) {
            (_, Some(at)) => advice::misreading(at, &notes.sample, &reading.naming, options),
            (Verdict::Optimal | Verdict::Solved, _) => {
                notes.break_off.as_ref().map(|at| advice::broken(at, &reading))
            }
            _ => notes.sequel.as_ref().map(advice::left_out),
        };
        outcome.unreadable = outcome
            .unreadable
            .or(unknown)
            .or(left_out.or(doubt).filter(|_| outcome.details.length > 0));
        outcome
    }
}

/// The size of the claim's disk: 0 if it names none, and 129 if no puzzle has it.
fn disk_row(claim: Claim) -> usize {
    claim.size.map_or(0, |size| if (1..=128).contains(&size) { size as usize } else { 129 })
}

/// A bit for each rod that the claim may leave.
fn sources(claim: Claim) -> u16 {
    claim.from.map_or(u16::MAX, |rod| 1 << rod.index())
}
