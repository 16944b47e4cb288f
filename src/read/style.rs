//! A list's style: the shape that most of its moves have, and by that measure,
//! what any clause is: a move, perhaps a move, a spoilt move, or none.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::clause::Kept;
use super::shape::{Said, Shape, blurred};
use super::token::Token;
use super::vocabulary::{Family, Field, field_called};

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
        let mut groups: Vec<Vec<&[Token]>> = Vec::new();
        let mut places = HashMap::new();
        for Kept { tokens, .. } in sample {
            let place = *places.entry(blurred(tokens)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(tokens);
        }

        let mut ways: Vec<Vec<Shape>> = groups
            .iter()
            .map(|rows| (rows, Shape::all(rows, families, disks, None)))
            .filter(|(rows, ways)| {
                ways.first().is_some_and(|best| could_lead(best, rows[0], disks))
            })
            .map(|(_, ways)| ways)
            .collect();
        let mut pairs: HashMap<(Family, Vec<Token>), Vec<(usize, usize)>> = HashMap::new();
        for best in ways.iter().map(|ways| &ways[0]) {
            pairs.entry((best.family, best.link().into())).or_default().extend(&best.pairs);
        }
        ways.sort_by_cached_key(|ways| {
            let best = &ways[0];
            let pairs = &pairs[&(best.family, best.link().into())];
            let varies = pairs.iter().any(|pair| *pair != pairs[0]);
            (weight(best, varies), best.names_its_disk(), Reverse(best.blurred.len()))
        });

        let mut best = ways.pop()?.into_iter();
        let main = best.next()?;
        let other_columns = best.filter(|_| !main.is_directed);
        let other_lines = ways.into_iter().rev().take(2).flat_map(|ways| ways.into_iter().next());
        let other_lines = other_lines.filter(|shape| shape.pairs.len() > 1);
        let recurring = groups.iter().filter(|rows| rows.len() > 1).filter_map(|rows| {
            let shape =
                Shape::all(rows, &[main.family], disks, Some(main.link())).into_iter().next()?;
            Some((shape.blurred.clone(), shape))
        });
        let (runners_up, recurring) =
            (other_columns.chain(other_lines).collect(), recurring.collect());
        Some(Style { main, runners_up, recurring, disks })
    }

    /// In a bracketed list, every item with a value in it must be a move like the rest.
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
        if let Some(start) = self.find_main(tokens) {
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
        known
            .cloned()
            .or_else(alone)
            .map_or(Sense::Nothing, |shape| self.other_sense(&shape, tokens))
    }

    fn main_sense(&self, tokens: &[Token], sense: fn(Said) -> Sense) -> Sense {
        let field = |at: usize| field_called(&tokens[at].to_string());
        match self.main.said(tokens) {
            Ok(said) => sense(said),
            // The header of a table with just these two columns.
            Err(_)
                if (field(self.main.from), field(self.main.to))
                    == (Some(Field::From), Some(Field::To)) =>
            {
                Sense::Nothing
            }
            Err(token) => Sense::Spoilt(Some(token)),
        }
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
                        && !has_more_values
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
        let is_sure =
            self.is_wording(shape) || (is_linked && shape.names_its_disk() && !is_crowded);
        let is_alike =
            is_linked && !shape.is_about_a_tower() && (shape.names_its_disk() || !is_crowded);
        // A clause that opens as the moves do, and goes on to print the rods.
        let opens_alike = self.main.names_all_rods && self.main.opens(tokens, self.main.end());
        match shape.said(tokens) {
            Ok(said) if is_sure || (is_alike && opens_alike) => Sense::OddMove(said),
            Err(token) if is_sure => Sense::Spoilt(Some(token)),
            _ if !tokens[shape.from].has_case_of(tokens[shape.to]) => Sense::Nothing,
            Ok(said) if is_alike => Sense::MoveIfAmid(said),
            Ok(said) if is_linked || !(is_crowded || shape.family.is_numeric()) => {
                Sense::Remark(said)
            }
            _ => Sense::Nothing,
        }
    }
}

/// Whether a shape could be the main one, even if no other is found.
fn could_lead(shape: &Shape, row: &[Token], disks: i64) -> bool {
    let is_prose =
        !shape.is_directed && shape.rows == 1 && row.iter().any(|token| token.is_any_word());
    let is_unmistakable = |at: usize| match row[at] {
        Token::Name(name, is_capital) => is_capital && name.len() == 1,
        other => other.number().is_none(),
    };
    let is_chance =
        is_prose && disks > 1 && !(is_unmistakable(shape.from) && is_unmistakable(shape.to));
    !is_chance && (shape.pairs.len() > 1 || !shape.is_about_a_tower())
}

/// How much a shape looks like the moves. Printed rods can outnumber the moves, so
/// each row counts for more if it has a direction, and if the rods vary.
fn weight(shape: &Shape, varies: bool) -> usize {
    let form = match () {
        _ if shape.is_directed => 16,
        _ if shape.is_bare_numbers() => 4,
        _ => 8,
    };
    let is_a_call = shape.is_about_a_tower() || (shape.names_all_rods && !shape.names_its_disk());
    shape.rows * form * if varies { 3 } else { 1 } / if is_a_call { 4 } else { 1 }
}

/// "How many disks?" and "Enter the count:" are prompts. "Goal:" and "3 disks:" are headings.
pub fn is_prompt(tokens: &[Token]) -> bool {
    let is_heading = tokens.len() <= 2 || tokens.iter().any(|token| token.number().is_some());
    match tokens.last() {
        Some(Token::Mark('?')) => true,
        Some(Token::Mark(':' | '=' | '>')) => !is_heading,
        _ => false,
    }
}

/// Whether a clause has a shape's words, but something unusable where a rod or its disk belongs.
fn is_spoilt(shape: &Shape, tokens: &[Token]) -> bool {
    let is_rod = |token: &Token| token.rod_in(shape.family).is_some();
    let is_wordy =
        shape.blurred[..shape.end()].iter().filter(|token| token.is_any_word()).count() > 1;
    // A wordy shape is known by its opening. A terse one has to fill the clause.
    let (length, slack) = if is_wordy { (shape.end(), 3) } else { (shape.blurred.len(), 1) };
    let Some(parts) = align(shape, 0..length, tokens, slack, is_wordy) else { return false };
    let (from, to, disk) =
        (parts[shape.from], parts[shape.to], shape.disk.and_then(|at| parts.get(at).copied()));
    let has_number = disk.is_some_and(|disk| disk.iter().any(|token| token.number().is_some()));
    match [from, to].map(|rod| rod.iter().any(is_rod)) {
        // "Move the top from A to C" is a wording, but "Move x from A to C" is not.
        [true, true] => matches!(disk, Some(&[token]) if !has_number
            && (shape.names_its_disk() || !token.is_word(|word| word.len() > 2))),
        [false, false] => has_number && (is_wordy || shape.is_directed),
        // Beside a bare number or letter, a word makes a heading, as in "3 disks".
        _ => {
            is_wordy
                || shape.is_directed
                || has_number
                || [from, to].iter().all(|rod| match rod {
                    [token] => {
                        token.is_value()
                            || !matches!(shape.family, Family::Letters | Family::Digits)
                    }
                    _ => false,
                }) && shape.family != Family::Letters
        }
    }
}

/// The tokens that stand for each of a shape's, where a rod may take up to `slack` of them.
fn align<'a>(
    shape: &Shape,
    mut places: std::ops::Range<usize>,
    tokens: &'a [Token],
    slack: usize,
    may_go_on: bool,
) -> Option<Vec<&'a [Token]>> {
    let Some(at) = places.next() else {
        return (may_go_on || tokens.is_empty()).then(Vec::new);
    };
    let lengths = match () {
        _ if at == shape.from || at == shape.to => 0..=slack,
        _ if Some(at) == shape.disk => 0..=1,
        _ if tokens.first()?.blurred() == shape.blurred[at] => 1..=1,
        _ => return None,
    };
    lengths.rev().find_map(|length| {
        let (part, rest) = tokens.split_at_checked(length)?;
        let mut parts = align(shape, places.clone(), rest, slack, may_go_on)?;
        parts.insert(0, part);
        Some(parts)
    })
}
