//! A list's style: the shape that most of its moves have, and by that measure,
//! what any clause is: a move, perhaps a move, a spoilt move, or none.

use std::collections::HashMap;

use super::clause::Kept;
use super::ranking;
use super::shape::{Said, Shape};
use super::spoilt::is_spoilt;
use super::token::{Token, blurred};
use super::vocabulary::{Family, is_disks};

pub struct Style {
    pub main: Shape,
    /// Other ways to find the moves, which only rival readings follow.
    pub runners_up: Vec<Shape>,
    /// The other shapes that recur, such as that of a base case.
    recurring: HashMap<Vec<Token>, Shape>,
    disks: i64,
}

#[derive(Clone, Copy)]
pub enum Sense {
    Move(Said),
    /// A move, though it is not worded quite like the others.
    OddMove(Said),
    /// A move if it stands amid others, but likelier a heading or a total at either end.
    MoveIfAmid(Said),
    /// Two rods, in what is probably no move.
    Remark(Said),
    /// Shaped like a move, but with something wrong: this token, if one can be blamed.
    Spoilt(Option<Token>),
    Nothing,
}

impl Style {
    pub fn learn(sample: &[Kept], families: &[Family], disks: i64) -> Option<Style> {
        let groups = ranking::by_shape(sample);
        let mut ranked = ranking::rank(&groups, families, disks).into_iter();
        let mut best = ranked.next()?.into_iter();
        let main = best.next()?;
        let other_columns = best.filter(|way| !main.is_directed && way.is_plausible);
        let other_lines = ranked.take(2).flat_map(|ways| ways.into_iter().next());
        let other_lines = other_lines
            .filter(|shape| shape.pairs.len() > 1 || (main.rows == 1 && !shape.has_words()));
        let recurring = groups.iter().filter(|rows| rows.len() > 1).filter_map(|rows| {
            let shape =
                Shape::all(rows, &[main.family], disks, Some(main.link())).into_iter().next()?;
            Some((shape.blurred.clone(), shape))
        });
        let (runners_up, recurring) =
            (other_columns.chain(other_lines).collect(), recurring.collect());
        Some(Style { main, runners_up, recurring, disks })
    }

    /// In a bracketed list, every item must be a move like the rest.
    pub fn strict_sense(&self, tokens: &[Token]) -> Sense {
        match self.main.fits(tokens) {
            true => self.main_sense(tokens, Sense::Move),
            false => Sense::Spoilt(None),
        }
    }

    pub fn sense(&self, tokens: &[Token]) -> Sense {
        if self.main.fits(tokens) {
            return self.main_sense(tokens, Sense::Move);
        }
        if let Some(start) = self.find_main(tokens)
            && !is_spoilt(&self.main, tokens)
        {
            return self.main_sense(&tokens[start..], Sense::OddMove);
        }
        let known = self.recurring.get(&blurred(tokens));
        let is_a_wording =
            known.is_some_and(|shape| shape.pairs.len() > 1 && shape.rows == shape.rows_with_rods);
        let mut wordings =
            self.recurring.values().filter(|shape| self.is_wording(shape)).chain([&self.main]);
        if !is_a_wording && wordings.any(|shape| is_spoilt(shape, tokens)) {
            return Sense::Spoilt(None);
        }
        let alone = || {
            let mut ways =
                Shape::all(&[tokens], &[self.main.family], self.disks, Some(self.main.link()));
            // On its own, a number that isn't called a disk may be anything.
            ways.iter_mut().for_each(|way| way.disk = way.disk.filter(|_| way.names_its_disk()));
            ways.into_iter().next()
        };
        match known.cloned().or_else(alone).map(|shape| self.other_sense(&shape, tokens)) {
            None | Some(Sense::Nothing) => {
                self.after_a_label(tokens).map_or(Sense::Nothing, Sense::Remark)
            }
            Some(sense) => sense,
        }
    }

    /// The move in "Size (1-9): 1 3", where what comes first may or may not be a prompt.
    fn after_a_label(&self, tokens: &[Token]) -> Option<Said> {
        let (label, rest) = tokens.split_at(tokens.len().checked_sub(self.main.blurred.len())?);
        let is_labelled = label.last().is_some_and(|last| last.could_end_prompt())
            && label.iter().any(|token| token.is_any_word());
        (is_labelled && self.main.fits(rest)).then(|| self.main.said(rest).ok())?
    }

    fn main_sense(&self, tokens: &[Token], sense: fn(Said) -> Sense) -> Sense {
        self.main.said(tokens).map_or_else(|token| Sense::Spoilt(Some(token)), sense)
    }

    /// Where the main shape starts in a longer clause, as it does after a prompt.
    fn find_main(&self, tokens: &[Token]) -> Option<usize> {
        let main = &self.main;
        let lead = &main.blurred[..main.start()];
        let is_distinctive = lead.len() > 1 && lead.iter().any(|token| token.is_any_word());
        (0..tokens.len()).find(|&start| {
            let (before, clause) = tokens.split_at(start);
            main.opens(clause, main.end())
                && (is_distinctive || {
                    let has_more_values = clause[main.end()..].iter().any(|token| token.is_value());
                    (start == 0 || is_prompt(before))
                        && (main.fits(clause) || !has_more_values)
                        && main.said(clause).is_ok()
                })
        })
    }

    fn is_linked(&self, shape: &Shape) -> bool {
        shape.is_directed || (shape.link() == self.main.link() && !shape.is_bare_numbers())
    }

    fn has_a_rod_too_many(&self, shape: &Shape) -> bool {
        shape.names_all_rods && !self.main.names_all_rods
    }

    /// Whether a recurring shape is a second wording for moves.
    fn is_wording(&self, shape: &Shape) -> bool {
        self.is_linked(shape)
            && shape.pairs.len() > 1
            && !shape.is_about_a_tower()
            && (shape.names_its_disk() || !self.has_a_rod_too_many(shape))
    }

    fn other_sense(&self, shape: &Shape, tokens: &[Token]) -> Sense {
        let (is_linked, is_crowded) = (self.is_linked(shape), self.has_a_rod_too_many(shape));
        let is_explicit = is_linked && shape.names_its_disk() && !is_crowded;
        // Around a list with a wording of its own, even "disk 3 goes from A to C" is a remark.
        let is_sure = self.is_wording(shape) || (is_explicit && self.main.rows < 3);
        let is_alike = is_linked && (shape.names_its_disk() || !is_crowded);
        // A clause that opens as the moves do, and goes on to print the rods.
        let opens_alike = self.main.names_all_rods && self.main.opens(tokens, self.main.end());
        match shape.said(tokens) {
            Ok(said) if is_sure || (is_alike && opens_alike) => Sense::OddMove(said),
            Err(token) if is_sure || is_explicit => Sense::Spoilt(Some(token)),
            _ if shape.is_about_a_tower() || !tokens[shape.from].has_case_of(tokens[shape.to]) => {
                Sense::Nothing
            }
            Ok(said) if is_alike => Sense::MoveIfAmid(said),
            Ok(said) if is_linked || !(is_crowded || shape.family.is_numeric()) => {
                Sense::Remark(said)
            }
            _ => Sense::Nothing,
        }
    }
}

/// "How many?", "Enter the count:" and "n =" are prompts. "Goal:" and "3 disks:" are headings.
pub fn is_prompt(tokens: &[Token]) -> bool {
    let is_a_word = tokens.len() <= 2
        && tokens.first().is_some_and(|first| first.is_word(|word| !is_disks(word)));
    let is_heading = is_a_word || tokens.iter().any(|token| token.number().is_some());
    tokens
        .last()
        .is_some_and(|&last| last == Token::Mark('?') || (last.could_end_prompt() && !is_heading))
}
