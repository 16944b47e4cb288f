//! Clauses of one shape, and which of their columns are the rods, the disk and the step.

use std::ops::Range;

use super::clauses::Clause;
use super::links::are_alike;
use super::pattern::Pattern;
use super::tokens::{Kind, Token};
use crate::notation::{Piece, Template};
use crate::puzzle::Puzzle;
use crate::read::types::Form;

/// How good a group's claim is to be moves, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// `A to C`, `A to B`
    Linked,
    /// `von A nach C`, `von A nach B`
    Unlinked,
    /// `from oak to ash`, `from oak to elm`
    UnknownNames,
    /// `From A to C using B`, `From A to B using C`
    Towers,
    /// `A to C` just once, which is read as prose
    LinkedOnce,
    /// `1 3`, and nothing else like it
    Constant,
    Nothing,
}

/// `1 3`, `A 3 2`, `2 |`
pub fn is_bare_row(clause: &Clause) -> bool {
    let has_values = clause.has(Kind::Number) || clause.has(Kind::Name);
    clause.link.is_none() && clause.tokens.len() > 1 && has_values && !clause.has(Kind::Word)
}

pub struct Group<'a> {
    pub clauses: &'a [Clause<'a>],
    pub from: usize,
    pub to: usize,
}

impl<'a> Group<'a> {
    pub fn new(clauses: &'a [Clause<'a>], puzzle: &Puzzle) -> Option<Group<'a>> {
        if let Some((from, to)) = clauses[0].link {
            return Some(Group { clauses, from, to });
        }
        let (tokens, disk) = (clauses[0].tokens, clauses[0].disk());
        let is_column =
            |&at: &usize| tokens.get(at).is_some_and(Token::is_value) && Some(at) != disk;
        let pairs_from = |from| {
            (from + 1..from + 7).filter(is_column).map(move |to| Group { clauses, from, to })
        };
        let pairs = (0..60)
            .filter(is_column)
            .flat_map(pairs_from)
            .filter(|pair| pair.could_be_rods(puzzle));
        // Three rods in a row, as in `A B C`, could be in any order.
        let pairs = Vec::from_iter(pairs);
        if is_bare_row(&clauses[0])
            && pairs.iter().filter(|pair| pair.differing() >= clauses.len().max(3)).count() > 2
        {
            return None;
        }
        // The first pair of names, or the last pair of numbers: `1 1 3` is a disk and its rods.
        pairs.into_iter().max_by_key(|pair| {
            let (is_name, place) =
                (tokens[pair.from].kind == Kind::Name, (pair.from + pair.to) as i64);
            let varying = u8::from(pair.varies(pair.from)) + u8::from(pair.varies(pair.to));
            (varying, is_name, pair.differing().max(1), if is_name { -place } else { place })
        })
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &Token<'a>> {
        self.clauses.iter().map(move |clause| &clause.tokens[at])
    }

    fn count(&self, test: impl Fn(&Token, &Token) -> bool) -> usize {
        self.column(self.from).zip(self.column(self.to)).filter(|(from, to)| test(from, to)).count()
    }

    fn varies(&self, at: usize) -> bool {
        self.column(at).any(|token| token.word != self.clauses[0].word(at))
    }

    fn differing(&self) -> usize {
        self.count(|from, to| from.word != to.word)
    }

    /// Most lines have two different rods, of one kind, and no more of them than one too many.
    fn could_be_rods(&self, puzzle: &Puzzle) -> bool {
        let fitting = |numbers: Range<i64>| {
            let fits = |rod: &Token| {
                rod.kind == Kind::Name || rod.number().is_some_and(|n| numbers.contains(&n))
            };
            self.count(|from, to| fits(from) && fits(to) && are_alike(from, to))
        };
        let rods = puzzle.rods().get() as i64;
        let good = fitting(0..rods).max(fitting(1..rods + 2)).min(self.differing().max(1));
        good as f64 >= 0.7 * self.clauses.len() as f64
    }

    /// Seven lines or more, with never the same rod twice in one.
    pub fn is_surely_moves(&self) -> bool {
        self.differing() >= self.clauses.len().max(7)
            && self.varies(self.from)
            && self.varies(self.to)
    }

    /// Some rows of a picture look like moves, but most don't.
    pub fn is_picture(&self, bare_rows: usize) -> bool {
        is_bare_row(&self.clauses[0])
            && 2 * self.clauses.len() <= bare_rows
            && !self.is_surely_moves()
    }

    /// The shape between the rods.
    pub fn joint(&self) -> Vec<&str> {
        self.clauses[0].shape()[self.from.min(self.to)..self.from.max(self.to)].to_vec()
    }

    pub fn standing(&self) -> Standing {
        let (first, varies) = (&self.clauses[0], self.varies(self.from) || self.varies(self.to));
        let is_known =
            2 * self.count(|from, to| from.is_value() && to.is_value()) >= self.clauses.len();
        let is_list = varies && self.clauses.len() >= 3;
        // `2 disks from A to B` and `hanoi(2, from A, to B, via C)` are calls, never moves.
        let has_heights = (0..self.from).any(|at| {
            self.varies(at) && self.clauses[0].word(at + 1).len() > 1 || first.word(at) == "("
        });
        match (first.speaks_of_tower(), first.link.is_some(), is_known) {
            (true, _, true) if is_list && !has_heights => Standing::Towers,
            (false, true, false) if is_list || first.disk().is_some() => Standing::UnknownNames,
            (false, true, true) if self.clauses.len() > 1 => Standing::Linked,
            (false, true, true) => Standing::LinkedOnce,
            (false, false, _) if varies => Standing::Unlinked,
            (false, false, _) => Standing::Constant,
            _ => Standing::Nothing,
        }
    }

    /// With no word for it, a number is the disk only if it rises and falls as disks do.
    fn behaves_like_disk(&self, at: usize, puzzle: &Puzzle) -> bool {
        let sizes =
            Option::<Vec<i64>>::from_iter(self.column(at).map(Token::number)).unwrap_or(vec![0]);
        let count =
            |test: fn(i64) -> bool| sizes.windows(2).filter(|pair| test(pair[1] - pair[0])).count();
        let too_large = sizes.iter().filter(|&&size| size > puzzle.disks().get() as i64).count();
        let counts_up = 3 * count(|rise| rise == 1) >= 2 * (sizes.len() - 1);
        // `Move 3 from A to C` every time names a disk too. A constant 1 is a quantity.
        let words = [at.wrapping_sub(1), at + 1].map(|at| self.clauses[0].word(at));
        count(|rise| rise < 0) > 0 && !counts_up && 4 * too_large <= sizes.len()
            || !self.varies(at) && sizes[0] > 1 && words == ["move", "from"]
    }

    pub fn pattern(&self, puzzle: &Puzzle) -> Pattern {
        let (&Group { from, to, .. }, first @ Clause { line, tokens, link, .. }) =
            (self, self.clauses[0]);
        let is_number = |&at: &usize| tokens[at].kind == Kind::Number && at != from && at != to;
        let numbers = (0..tokens.len()).filter(is_number);
        let disk = first.disk().or(numbers.clone().rfind(|&at| self.behaves_like_disk(at, puzzle)));
        let steps = Vec::from_iter(numbers.filter(|&at| Some(at) != disk && self.varies(at)));
        let pieces = tokens.iter().enumerate().flat_map(|(at, token)| {
            let piece = match at {
                _ if at == from => Piece::From,
                _ if at == to => Piece::To,
                _ if Some(at) == disk => Piece::Disk,
                _ if steps.contains(&at) => Piece::Step,
                _ => Piece::Text(token.text.into()),
            };
            let space =
                &line[token.end()..tokens.get(at + 1).map_or(token.end(), |next| next.start)];
            [piece, Piece::Text(space.into())]
        });
        let template = Template::from_iter(pieces).into();
        let form = if link.is_some() { Form::Sentence(template) } else { Form::Unlinked(template) };
        let shape = first.shape().into_iter().map(String::from).collect();
        let wordy = self.clauses.iter().filter(|clause| clause.runs_into_words()).count();
        let (step, runs_into_words) = (steps.last().copied(), 2 * wordy > self.clauses.len());
        Pattern { shape, from, to, disk, step, form, runs_into_words }
    }
}
