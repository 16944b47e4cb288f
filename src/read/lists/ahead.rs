//! The items that are held back, and what they would do if they were played.

use crate::puzzle::{Position, Puzzle};
use crate::read::names::Naming;
use crate::read::types::{Form, Item, Options, ParsedMove, Quote};

pub struct Held {
    pub item: Item,
    pub quote: Quote,
    /// How many lines that are no move come just before it.
    pub gap: usize,
}

pub fn moves(ahead: &[Held]) -> impl Iterator<Item = &ParsedMove> {
    ahead
        .iter()
        .filter_map(|held| if let Item::Move(parsed) = &held.item { Some(parsed) } else { None })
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
    /// For a list that begins here, by the commonest form of its first run, if that is two moves long.
    pub fn of(ahead: &[Held], options: Options<'a>) -> Reading<'a> {
        let sample = if moves(run(ahead)).filter(|parsed| parsed.form != Form::Prose).count() > 1 {
            run(ahead)
        } else {
            ahead
        };
        let like = |sample, form: &Form| {
            Vec::from_iter(moves(sample).take(64).filter(|other| other.form == *form))
        };
        let reading = |form: &Form| {
            // A later list in the same form may have other names, so a long first run decides.
            let named = like(if sample.len() >= 7 { sample } else { ahead }, form);
            let forms = Vec::from_iter((*form != Form::Prose).then(|| form.clone()));
            Reading { forms, naming: Naming::of(&named, options.labels) }
        };
        let mut forms = Vec::from_iter(moves(sample).take(16).map(|parsed| &parsed.form));
        forms.retain(|&form| *form != Form::Prose);
        forms.dedup();
        let puzzle = &options.solver.puzzle;
        let main = forms.into_iter().rev().max_by_key(|form| {
            (
                like(sample, form).len(),
                reading(form).trial(puzzle, puzzle.start, &ahead[..ahead.len().min(16)]),
            )
        });
        reading(main.unwrap_or(&Form::Prose))
    }

    #[inline]
    pub fn owns(&self, item: &Item) -> bool {
        matches!(item, Item::Move(parsed) if self.forms.contains(&parsed.form))
    }

    /// Plays the moves ahead, with and without the legal ones in other forms, and gives the better try.
    pub fn trial(&self, puzzle: &Puzzle, start: Position, ahead: &[Held]) -> Trial {
        let play = |with_others: bool| {
            let (mut trial, mut position) = (Trial::default(), start);
            for (tried, parsed) in moves(ahead).enumerate() {
                let is_own = self.forms.contains(&parsed.form);
                let claim = self
                    .naming
                    .claim(parsed)
                    .filter(|_| (is_own || with_others) && position != puzzle.goal);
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
