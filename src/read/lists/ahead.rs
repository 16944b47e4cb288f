//! The items that are held back, and what they would do if they were played.

use crate::puzzle::{Position, Puzzle};
use crate::read::item::{Form, Item, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::Quote;

/// At least this many items are seen ahead of each decision.
pub const LOOK_AHEAD: usize = 1024;

pub struct Held {
    pub item: Item,
    pub quote: Quote,
    /// How many lines that are no move come just before it.
    pub gap: usize,
}

pub fn moves(ahead: &[Held]) -> impl Iterator<Item = &ParsedMove> {
    ahead.iter().filter_map(|held| held.item.parsed())
}

fn listed(ahead: &[Held]) -> impl Iterator<Item = &Form> {
    moves(ahead).map(|parsed| &parsed.form).filter(|&form| *form != Form::Prose)
}

/// The items up to the next break. Rods printed after every move are no break.
pub fn run(ahead: &[Held]) -> &[Held] {
    let usual = ahead.get(1..3).map_or(0, |next| next[0].gap.min(next[1].gap));
    &ahead[..1 + ahead[1..].iter().take(256).take_while(|held| held.gap <= usual).count()]
}

/// How a list is read: the forms whose moves are surely its own, and its names.
pub struct Reading<'a> {
    pub forms: Vec<Form>,
    pub naming: Naming<'a>,
}

/// How far some moves got before the first illegal one. The greater went further.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trial {
    /// The legal moves in the list's own forms.
    pub own: usize,
    pub is_solved: bool,
    pub all: usize,
}

impl<'a> Reading<'a> {
    /// For a list that begins here. Its form is the commonest, and then the one that gets furthest.
    pub fn of(ahead: &[Held], options: Options<'a>) -> Reading<'a> {
        let (puzzle, run) = (&options.solver.puzzle, run(ahead));
        // A later list may have another form and other names, so a long first run decides.
        let sample =
            |least| if listed(run).count() >= least { run } else { &ahead[..ahead.len().min(64)] };
        let like = |least, form: &Form| {
            Vec::from_iter(moves(sample(least)).filter(|other| other.form == *form))
        };
        let reading = |form: &Form| {
            let naming = Naming::of(&like(7, form), options.labels);
            Reading { forms: Vec::from_iter((*form != Form::Prose).then(|| form.clone())), naming }
        };
        let mut forms = Vec::from_iter(listed(sample(2)).take(16));
        forms.dedup();
        let rank = |form: &&Form| {
            (like(2, form).len(), reading(form).trial(puzzle, puzzle.start, sample(2)))
        };
        reading(forms.into_iter().rev().max_by_key(rank).unwrap_or(&Form::Prose))
    }

    /// Once a form has given the list one move, its other moves are the list's too.
    pub fn adopt(&mut self, form: &Form) {
        self.forms.extend((*form != Form::Prose).then(|| form.clone()));
    }

    #[inline]
    pub fn owns(&self, item: &Item) -> bool {
        matches!(item, Item::Move(parsed) if self.forms.contains(&parsed.form))
    }

    /// Plays the moves ahead, with and without the legal ones in other forms, and gives the better.
    pub fn trial(&self, puzzle: &Puzzle, start: Position, ahead: &[Held]) -> Trial {
        let play = |with_others: bool| {
            let (mut trial, mut position) = (Trial::default(), start);
            for (tried, parsed) in moves(ahead).enumerate() {
                let is_own = self.forms.contains(&parsed.form);
                let is_tried = (is_own || with_others) && position != puzzle.goal;
                let claim = self.naming.claim(parsed).filter(|_| is_tried);
                match claim.and_then(|claim| position.claimed_move(puzzle.rule, claim).ok()) {
                    Some(made) => position.make(made),
                    None if is_own || tried > 4 * trial.all + 16 => break,
                    None => continue,
                }
                (trial.own, trial.all) = (trial.own + usize::from(is_own), trial.all + 1);
            }
            Trial { is_solved: position == puzzle.goal, ..trial }
        };
        play(true).max(play(false))
    }
}
