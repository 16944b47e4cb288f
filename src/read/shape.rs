//! A shape: what some clauses have in common, and which of the parts that
//! vary among them are the rods and the disk. No move is played to find out.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::token::{Token, blurred, opens_a_stack};
use super::vocabulary::{Family, is_disk, is_disks};

/// The most tokens that can stand between a move's two rods.
const MAX_LINK: usize = 8;

/// Clauses that blur to the same tokens.
pub type Rows<'a> = [&'a [Token]];

#[derive(Clone, Debug)]
pub struct Shape {
    pub blurred: Vec<Token>,
    pub family: Family,
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    /// A column that was taken for the step, but is too short to be sure.
    pub step_or_disk: Option<usize>,
    /// Whether an arrow, "from" or "to" says which way the move goes.
    pub is_directed: bool,
    /// Whether a clause names all three rods, as calls, headings and pictures do.
    pub names_all_rods: bool,
    /// Whether the rods are alike in letter case, with no number between them.
    pub is_plausible: bool,
    pub rows: usize,
    /// The rows with a rod in both places, and those where the two differ.
    pub rows_with_rods: usize,
    pub rows_with_move: usize,
    /// The different pairs of rods among the rows.
    pub pairs: HashSet<(usize, usize)>,
}

/// A move in the list's own numbers.
#[derive(Clone, Copy, Debug)]
pub struct Said {
    pub disk: Option<i64>,
    pub from: usize,
    pub to: usize,
}

impl Shape {
    /// The ways to find a move in these rows, likeliest first. A `known` link counts for most.
    pub fn all(
        rows: &Rows,
        families: &[Family],
        disks: i64,
        known: Option<&[Token]>,
    ) -> Vec<Shape> {
        let row = rows[0];
        let values: Vec<usize> = (0..row.len()).filter(|&at| row[at].is_value()).collect();
        let mut shapes = Vec::new();
        for (place, &first) in values.iter().enumerate() {
            for &second in values[place + 1..].iter().take_while(|&&at| at - first <= MAX_LINK + 1)
            {
                shapes.extend(
                    families
                        .iter()
                        .filter_map(|&family| Shape::with_rods(rows, family, first, second)),
                );
            }
        }
        shapes.sort_by_key(|shape| {
            let link = shape.link();
            let form = (shape.is_plausible, known == Some(link), shape.is_directed);
            let varies = |at: usize| rows.iter().any(|other| other[at] != row[at]);
            // Steps and disks vary too, and in a row or two they may well differ when the rods don't.
            let evidence = match (shape.family.is_numeric(), rows.len()) {
                (true, ..=2) | (_, 1) => (0, shape.rows_with_rods),
                (true, _) => (u8::from(shape.pairs.len() > 1), shape.rows_with_move),
                (false, _) => (
                    u8::from(varies(shape.from)) + u8::from(varies(shape.to)),
                    shape.rows_with_move,
                ),
            };
            // Numbers before the rods are steps and disks. A name after them is the spare.
            let last_if_numbers = shape.family.is_numeric().then_some(shape.end());
            let place =
                (last_if_numbers.is_none(), last_if_numbers, !link.is_empty(), Reverse(link.len()));
            Reverse((form, evidence, place))
        });
        shapes.truncate(3);
        shapes.iter_mut().for_each(|shape| shape.find_disk(rows, disks));
        shapes
    }

    fn with_rods(rows: &Rows, family: Family, first: usize, second: usize) -> Option<Shape> {
        let rods = |row: &[Token]| [row[first], row[second]].map(|token| token.rod_in(family));
        let named = rows.iter().flat_map(|row| rods(row)).flatten().count();
        let row = rows[0];
        let is_number = |at: usize| row[at].number().is_some();
        let are_alike = is_number(first) == is_number(second) || matches!(family, Family::Given(_));
        if named < rows.len() || !are_alike || (is_number(first) && follows_disk(&row[..first])) {
            return None;
        }

        let (lead, link) = (&row[first.saturating_sub(3)..first], &row[first + 1..second]);
        let has_from =
            |tokens: &[Token]| tokens.iter().any(|token| token.is_word(|word| word == "from"));
        let has_to = |tokens: &[Token]| tokens.iter().any(|token| token.points_right());
        // In "disk 1 from 2", the word "from" has only one rod beside it.
        let backward = link.iter().any(|token| token.points_left())
            || (has_from(link) && (!is_number(first) || has_to(lead)));
        let forward = has_to(link) || (has_from(lead) && !has_to(lead) && !backward);
        let (from, to) = if backward && !forward { (second, first) } else { (first, second) };

        let moves: Vec<_> = rows.iter().filter_map(|row| rods(row)[0].zip(rods(row)[1])).collect();
        let pairs = moves.iter().copied().filter(|(from, to)| from != to);
        let names_all = |row: &&[Token]| {
            (0..3).all(|rod| {
                row.iter()
                    .any(|token| token.rod_in(family) == Some(rod) && token.has_case_of(row[first]))
            })
        };
        let shape = Shape {
            blurred: blurred(row),
            family,
            from,
            to,
            disk: None,
            step_or_disk: None,
            is_directed: forward != backward,
            names_all_rods: !family.is_numeric() && rows.iter().any(names_all),
            is_plausible: row[first].has_case_of(row[second])
                && link.iter().all(|token| token.number().is_none()),
            rows: rows.len(),
            rows_with_rods: moves.len(),
            rows_with_move: pairs.clone().count(),
            pairs: pairs.collect(),
        };
        (shape.is_directed || shape.stands_without_direction()).then_some(shape)
    }

    /// With no arrow to vouch for them, two numbers must nearly end a short clause, or
    /// nearly always differ. Else they are a step and a disk, before rods that we don't know.
    fn stands_without_direction(&self) -> bool {
        let is_text = |token: &&Token| !token.is_mark() && token.number().is_none();
        let words_after = self.blurred[self.end()..].iter().filter(is_text).count();
        let numbers = self.blurred.iter().filter_map(|token| token.number()).count();
        let is_picture =
            self.blurred.windows(2).any(|pair| pair == [Token::Mark(']'), Token::Mark('[')]);
        let is_decimal = [self.from, self.to]
            .iter()
            .any(|&at| self.blurred[at + 1..].starts_with(&[Token::Mark('.'), Token::Number(0)]));
        let mostly_differ = self.rows > 2 && 4 * self.rows_with_move >= 3 * self.rows;
        let are_told_apart = self.blurred[self.from].number().is_none()
            || (numbers <= 5 && !is_picture && !is_decimal && (words_after <= 1 || mostly_differ));
        2 * self.rows_with_rods >= self.rows && are_told_apart && !opens_a_stack(self.link())
    }

    /// The disk is the number after the word "disk". Failing that, it is the one nearest
    /// the rods that stays within the disks' sizes, and neither counts up nor is always 1.
    fn find_disk(&mut self, rows: &Rows, disks: i64) {
        let (tokens, end) = (&self.blurred, self.end());
        let is_free_number =
            |&at: &usize| tokens[at].number().is_some() && at != self.from && at != self.to;
        let nearest_first =
            || (0..end).rev().chain(end..tokens.len().min(end + 6)).filter(is_free_number);
        self.disk = nearest_first().find(|&at| self.is_called_disk(at));
        if self.disk.is_some() {
            return;
        }
        // After the rods, a number that follows a word is the spare: "from 1 to 3 via 2".
        let is_last =
            |at: usize| at + 1 == tokens.len() && tokens[end..at].iter().all(|t| t.is_mark());
        let is_alone = nearest_first().count() == 1;
        for at in nearest_first().filter(|&at| at < end || is_last(at)) {
            let column: Vec<i64> = rows.iter().filter_map(|row| row[at].number()).collect();
            let sizes = column.iter().filter(|size| (0..=disks).contains(size)).count();
            let is_constant = column.iter().all(|&size| size == column[0]);
            if 2 * sizes <= column.len()
                || is_quantity(tokens, at)
                || (is_constant && (column[0] <= 1 || !is_alone))
            {
                continue;
            }
            if !counts_up(&column, disks) {
                (self.disk, self.step_or_disk) = (Some(at), None);
                return;
            }
            if column.len() <= 2 && sizes == column.len() {
                self.step_or_disk = self.step_or_disk.or(Some(at));
            }
        }
    }

    fn is_called_disk(&self, at: usize) -> bool {
        let before = &self.blurred[..at];
        let is_joining =
            |token: &Token| matches!(token, Token::Mark('#' | ':' | '=' | '-' | '(' | '['));
        follows_disk(before)
            || before
                .split_last()
                .is_some_and(|(mark, rest)| is_joining(mark) && follows_disk(rest))
    }

    /// Whether the clause says "disk 1" before its rods, as headings don't.
    pub fn names_its_disk(&self) -> bool {
        self.disk.is_some_and(|at| at < self.end() && self.is_called_disk(at))
    }

    /// Whether the rods belong to "3 disks" or "the tower", with no prompt ending in between.
    pub fn is_about_a_tower(&self) -> bool {
        let lead = &self.blurred[..self.start()];
        let start = lead.iter().rposition(|token| token.could_end_prompt()).unwrap_or(0);
        let (words, the_tower) = (&self.blurred[start..], ["tower", "from"].map(Token::word));
        let says_disks = words.iter().any(|token| token.is_word(is_disks));
        !self.names_its_disk() && (says_disks || words.windows(2).any(|pair| pair == the_tower))
    }

    /// Where the first of the two rods stands.
    pub fn start(&self) -> usize {
        self.from.min(self.to)
    }

    /// Just after the second of the two rods.
    pub fn end(&self) -> usize {
        self.from.max(self.to) + 1
    }

    pub fn has_words(&self) -> bool {
        self.blurred.iter().any(|token| token.is_any_word())
    }

    pub fn link(&self) -> &[Token] {
        &self.blurred[self.start() + 1..self.end() - 1]
    }

    /// Whether the rods are two numbers with nothing but punctuation between them.
    pub fn is_bare_numbers(&self) -> bool {
        self.family.is_numeric()
            && !self.is_directed
            && self.link().iter().all(|token| token.is_mark())
    }

    pub fn fits(&self, tokens: &[Token]) -> bool {
        tokens.len() == self.blurred.len() && self.opens(tokens, tokens.len())
    }

    /// Whether `tokens` start as this shape does, for `length` tokens.
    pub fn opens(&self, tokens: &[Token], length: usize) -> bool {
        tokens.len() >= length
            && tokens
                .iter()
                .zip(&self.blurred[..length])
                .all(|(token, ours)| token.blurred() == *ours)
    }

    /// The move in a clause that opens with this shape, or the token that is no rod.
    pub fn said(&self, tokens: &[Token]) -> Result<Said, Token> {
        let rod = |at: usize| tokens[at].rod_in(self.family).ok_or(tokens[at]);
        let disk =
            self.disk.filter(|&at| self.opens(tokens, at + 1)).and_then(|at| tokens[at].number());
        Ok(Said { disk, from: rod(self.from)?, to: rod(self.to)? })
    }
}

fn follows_disk(before: &[Token]) -> bool {
    before.last().is_some_and(|token| token.is_word(is_disk))
}

fn is_quantity(tokens: &[Token], at: usize) -> bool {
    tokens[at].is_value() && tokens.get(at + 1).is_some_and(|token| token.is_word(is_disks))
}

/// A list with a line dropped or repeated still counts up. Disks rise at most every other move.
fn counts_up(column: &[i64], disks: i64) -> bool {
    let rises = column.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let outgrows_the_disks = column.is_sorted() && column.last() > Some(&disks);
    outgrows_the_disks || (column.len() > 1 && 4 * rises >= 3 * (column.len() - 1))
}
