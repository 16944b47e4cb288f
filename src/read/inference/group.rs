//! Clauses of one shape: which of their columns are the rods, and how like moves they are.

use std::ops::RangeInclusive;

use super::clause::{Clause, varies};
use super::links::{Link, are_alike, is_quote};
use super::remarks::VERB;
use super::tokens::{Kind, Token};
use crate::puzzle::Puzzle;

/// With no link, the first rod is looked for this far into a clause: past any log prefix.
const MAX_FIRST_ROD_COLUMN: usize = 60;
/// With no link, the rods are at most this far apart, quotes aside: `A çubuğundan C`,
/// `'A', 'a la torre', 'C'`.
const MAX_ROD_DISTANCE: usize = 6;
/// Columns that are two different rods in fewer lines than this are weak evidence, or none.
const MIN_PERCENT_WITH_TWO_RODS: usize = 70;
/// The moves of two disks. Fewer lines than this are alike by chance.
const SHORT_LIST: usize = 3;
/// A picture of the rods, or a call's descent, is seldom as high as this.
const BLOCK_LINES: usize = 6;
/// The moves of three disks. No picture or caption looks like so many.
const LONG_LIST: usize = 7;

/// What there is to show that a group's clauses are moves, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// `A to C`, `A to B`
    Linked,
    /// `von A nach C`, `von A nach B`
    Unlinked,
    /// `from oak to ash`, `from oak to elm`
    UnknownNames,
    /// `von A nach B`, `von B nach B`, `von B nach B`: a wrong program's, if they are moves
    OftenTheSameRod,
    /// `A to C` just once, which is read as prose
    LinkedOnce,
    /// `1 3`, and nothing else like it
    Constant,
    Nothing,
}

pub struct Group<'a> {
    /// Never empty.
    pub clauses: &'a [Clause<'a>],
    pub rods: Link,
}

impl<'a> Group<'a> {
    /// The clauses with their rods, if a link names two columns or two behave like rods.
    pub fn new(clauses: &'a [Clause<'a>], puzzle: &Puzzle) -> Option<Group<'a>> {
        if let Some(rods) = clauses[0].link {
            return Some(Group { clauses, rods });
        }
        let mut choices = Vec::new();
        for rods in pairs_of_values(&clauses[0]) {
            let choice = Group { clauses, rods };
            if choice.could_be_rods(puzzle) {
                choices.push(choice);
            }
        }
        // Three rods in a row, as in `A B C`, could be in any order.
        let perfect = choices.iter().filter(|choice| choice.always_differs(SHORT_LIST)).count();
        if clauses[0].is_bare_row() && perfect > 2 {
            return None;
        }
        choices.into_iter().max_by_key(Group::merit)
    }

    /// Of two choices of rods, the better has the greater merit. Where all else is equal, it
    /// is the first pair of names or the last pair of numbers: `1 1 3` is a disk and its rods.
    fn merit(&self) -> impl Ord + use<> {
        let Link { from, to } = self.rods;
        let varying_columns = u8::from(self.varies(from)) + u8::from(self.varies(to));
        let are_names = self.first().tokens[from].kind == Kind::Name;
        let place = (from + to) as i64;
        (
            !self.goes_as_disks_do(from),
            varying_columns > 0,
            are_names,
            varying_columns,
            self.differing().max(1),
            if are_names { -place } else { place },
        )
    }

    /// A disk's column goes 1 2 1 3 whatever the rods do: its least number comes every other time,
    /// and two rods follow it.
    fn goes_as_disks_do(&self, at: usize) -> bool {
        let numbers: Vec<_> = self.column(at).filter_map(Token::number).collect();
        let Some(least) = numbers.iter().min() else { return false };
        let turns = numbers.windows(2).filter(|pair| (pair[0] == *least) != (pair[1] == *least));
        let values_after = self.first().tokens[at + 1..].iter().filter(|token| token.is_value());
        values_after.count() >= 2
            && numbers.len() >= SHORT_LIST
            && 4 * turns.count() >= 3 * (numbers.len() - 1)
    }

    pub fn first(&self) -> &Clause<'a> {
        &self.clauses[0]
    }

    pub fn column(&self, at: usize) -> impl Iterator<Item = &Token<'a>> {
        self.clauses.iter().map(move |clause| &clause.tokens[at])
    }

    pub fn varies(&self, at: usize) -> bool {
        varies(self.clauses, at)
    }

    pub fn mostly(&self, test: impl Fn(&Clause<'a>) -> bool) -> bool {
        2 * self.clauses.iter().filter(|clause| test(clause)).count() > self.clauses.len()
    }

    /// How many clauses have rods that pass the test.
    fn count(&self, test: impl Fn(&Token, &Token) -> bool) -> usize {
        let rods = self.column(self.rods.from).zip(self.column(self.rods.to));
        rods.filter(|(from, to)| test(from, to)).count()
    }

    fn differing(&self) -> usize {
        self.count(|from, to| from.word != to.word)
    }

    /// Whether there are at least so many clauses, and none has the same rod twice.
    fn always_differs(&self, clauses: usize) -> bool {
        self.clauses.len() >= clauses && self.differing() == self.clauses.len()
    }

    /// Most lines have two rods of one kind, and no more of them than one too many.
    fn could_be_rods(&self, puzzle: &Puzzle) -> bool {
        let rods = puzzle.rods().get() as i64;
        let fitting = self.count_within(0..=rods - 1).max(self.count_within(1..=rods + 1));
        let may_be_wrong_moves = self.clauses.len() >= SHORT_LIST
            && self.differing() > 0
            && fitting == self.clauses.len()
            && self.begins_as_a_list_does();
        self.is_most(fitting) && (self.mostly_differ() || may_be_wrong_moves)
    }

    fn mostly_differ(&self) -> bool {
        // A single line is a move even from a rod to itself.
        self.is_most(self.differing().max(1))
    }

    fn is_most(&self, clauses: usize) -> bool {
        100 * clauses >= MIN_PERCENT_WITH_TWO_RODS * self.clauses.len()
    }

    /// However wrong a recursion is, its first move leaves a name or the first number.
    fn begins_as_a_list_does(&self) -> bool {
        self.first().tokens[self.rods.from].number().is_none_or(|number| number <= 1)
    }

    /// How many clauses have two names for rods, or two of these numbers.
    fn count_within(&self, numbers: RangeInclusive<i64>) -> usize {
        let fits = |rod: &Token| {
            rod.kind == Kind::Name || rod.number().is_some_and(|number| numbers.contains(&number))
        };
        self.count(|from, to| fits(from) && fits(to) && are_alike(from, to))
    }

    /// Seven lines or more, with never the same rod twice in one.
    pub fn is_surely_moves(&self) -> bool {
        self.always_differs(LONG_LIST) && self.both_rods_vary() && !self.are_stacks()
    }

    /// The disks of `1: [3, 2]` differ as rods do, but always stand in one order.
    /// Moves go both ways.
    fn are_stacks(&self) -> bool {
        let rising = self.count(|from, to| from.word < to.word);
        let falling = self.count(|from, to| from.word > to.word);
        self.clauses.len() >= LONG_LIST && (rising == 0 || falling == 0)
    }

    /// The 7 of `Move 1 of 7` never does.
    fn both_rods_vary(&self) -> bool {
        self.varies(self.rods.from) && self.varies(self.rods.to)
    }

    /// A base case in another language, which opens the list or has as many lines as the `best`
    /// group, give or take one. Or the list itself, where the best group is only remarks on it.
    pub fn rivals(&self, best: &Group) -> bool {
        let is_as_long = self.clauses.len() + 1 >= best.clauses.len();
        let opens_the_list =
            self.first().row < best.first().row && 2 * self.clauses.len() > best.clauses.len();
        let best_is_remarks =
            best.evidence() == Evidence::Linked && best.mostly(|clause| clause.says_more(VERB));
        let has_at_most_one_slip = self.differing() + 1 >= self.clauses.len().max(LONG_LIST);
        let is_like_moves = self.both_rods_vary()
            && !self.are_stacks()
            && (self.always_differs(SHORT_LIST) || has_at_most_one_slip);
        (is_as_long && best_is_remarks) || ((is_as_long || opens_the_list) && is_like_moves)
    }

    /// The names of each clause's rods, and its line.
    fn moves(&self) -> impl Iterator<Item = ([&'a str; 2], usize)> {
        let rods = |clause: &Clause<'a>| [clause.word(self.rods.from), clause.word(self.rods.to)];
        self.clauses.iter().map(move |clause| (rods(clause), clause.row))
    }

    /// The moves of all the other `groups` that are likely to be moves.
    fn other_moves(&self, groups: &[Group<'a>]) -> Vec<([&'a str; 2], usize)> {
        let is_likely = |other: &&Group| other.evidence() <= Evidence::Unlinked;
        let others = groups.iter().filter(|other| other.clauses.as_ptr() != self.clauses.as_ptr());
        others.filter(is_likely).flat_map(Group::moves).collect()
    }

    /// Whether all its clauses have the same rods, or each has those of a move above it. A block
    /// of such lines is the list again, since remarks don't come in blocks.
    pub fn restates(&self, groups: &[Group<'a>]) -> bool {
        let moves = self.other_moves(groups);
        let was_told = |(rods, row)| moves.iter().any(|&(told, above)| told == rods && above < row);
        let is_one_line_again = !self.varies(self.rods.from) && !self.varies(self.rods.to);
        is_one_line_again || (!self.is_a_block() && self.moves().all(was_told))
    }

    /// `pass 3, height 1, A, C` has no link, and stands above nearly every move.
    /// A base case that forgets to return stands above no more than two in three.
    pub fn stands_above_each_move(&self, groups: &[Group<'a>]) -> bool {
        let moves = self.other_moves(groups);
        let is_above_its_move = |([one, other], row): ([&str; 2], usize)| {
            moves.contains(&([one, other], row + 1)) || moves.contains(&([other, one], row + 1))
        };
        let above_a_move = self.moves().filter(|&line| is_above_its_move(line)).count();
        self.first().link.is_none() && 3 * above_a_move > 2 * moves.len().max(self.clauses.len())
    }

    /// Several lines together, with no other line between them.
    pub fn is_a_block(&self) -> bool {
        let are_together = self.clauses.windows(2).all(|pair| pair[0].row + 1 == pair[1].row);
        self.clauses.len() >= BLOCK_LINES && are_together && self.both_rods_vary()
    }

    /// `1-3`, but not `1-21-32-3`, where the line ends are missing.
    pub fn has_rods_side_by_side(&self) -> bool {
        !self.first().tokens[self.rods.first() + 1..self.rods.last()].iter().any(Token::is_value)
    }

    /// `A C` on every line, from a recursion that never swaps its rods.
    pub fn is_one_move_repeated(&self) -> bool {
        let ends_in_its_rods =
            self.first().tokens.iter().rposition(Token::is_value) == Some(self.rods.last());
        self.always_differs(SHORT_LIST) && ends_in_its_rods && !self.are_titles()
    }

    /// Some rows of a picture look like moves, but most of the sample's `bare_rows` don't.
    pub fn is_picture(&self, bare_rows: usize) -> bool {
        self.first().is_bare_row() && 2 * self.clauses.len() <= bare_rows && !self.is_surely_moves()
    }

    /// Whether the sample has no other `bare_rows`, as a picture would.
    pub fn is_all_of(&self, bare_rows: usize) -> bool {
        self.clauses.len() == bare_rows
    }

    /// `Phase 1: A → B`, or a few headings such as `**Disk 3 from A to C**`.
    pub fn are_titles(&self) -> bool {
        self.first().is_title()
            || (self.first().markup().is_some() && self.clauses.len() < LONG_LIST)
    }

    /// The shape from one rod up to the other: `R nach`.
    pub fn between_the_rods(&self) -> Vec<&str> {
        self.first().shape()[self.rods.first()..self.rods.last()].to_vec()
    }

    pub fn evidence(&self) -> Evidence {
        let first = self.first();
        let varies = self.varies(self.rods.from) || self.varies(self.rods.to);
        let is_list = varies && self.clauses.len() >= SHORT_LIST;
        if first.speaks_of_tower() {
            return Evidence::Nothing;
        }
        if first.link.is_none() && !self.mostly_differ() {
            return Evidence::OftenTheSameRod;
        }
        if first.link.is_none() {
            return if varies { Evidence::Unlinked } else { Evidence::Constant };
        }
        if !self.has_known_rods() {
            let could_be_moves = is_list || first.disk().is_some();
            return if could_be_moves { Evidence::UnknownNames } else { Evidence::Nothing };
        }
        if self.clauses.len() > 1 { Evidence::Linked } else { Evidence::LinkedOnce }
    }

    fn has_known_rods(&self) -> bool {
        2 * self.count(|from, to| from.is_value() && to.is_value()) >= self.clauses.len()
    }
}

/// Every two numbers or names that stand near enough to be the rods of a move.
fn pairs_of_values(clause: &Clause) -> Vec<Link> {
    let disk = clause.disk();
    let may_be_rod =
        |&at: &usize| clause.tokens.get(at).is_some_and(Token::is_value) && Some(at) != disk;
    let mut pairs = Vec::new();
    for from in (0..MAX_FIRST_ROD_COLUMN).filter(may_be_rod) {
        let unquoted = (from + 1..clause.tokens.len()).filter(|&at| !is_quote(&clause.tokens[at]));
        for to in unquoted.take(MAX_ROD_DISTANCE).filter(may_be_rod) {
            pairs.push(Link { from, to });
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{clause, three};

    /// The lines are split by `|`.
    fn group(lines: &'static str) -> Option<Group<'static>> {
        Group::new(lines.split('|').map(clause).collect::<Vec<_>>().leak(), three().puzzle())
    }

    #[test]
    fn each_kind_of_evidence_has_its_lines() {
        for (lines, evidence) in [
            ("A to C|A to B", Evidence::Linked),
            ("von A nach C|von A nach B", Evidence::Unlinked),
            ("from oak to ash|from oak to elm|from ash to elm", Evidence::UnknownNames),
            ("A to C using B|A to B using C|C to B using A", Evidence::Nothing),
            ("3 disks: A to C|2 disks: A to B|2 disks: B to C", Evidence::Nothing),
            ("A to C", Evidence::LinkedOnce),
            ("1 3", Evidence::Constant),
        ] {
            assert_eq!(group(lines).unwrap().evidence(), evidence, "{lines}");
        }
    }

    #[test]
    fn the_rods_are_the_last_pair_of_numbers_or_the_first_pair_of_names() {
        assert_eq!(group("1 1 3").unwrap().rods.from, 1);
        assert_eq!(group("1 2 A B|2 1 C B").unwrap().rods.from, 2);
        assert_eq!(group("von A nach C über B").unwrap().rods.from, 1);
    }

    #[test]
    fn three_rods_in_a_row_large_numbers_and_equal_columns_are_no_rods() {
        for lines in ["A B C|A C B|C A B", "10 30|10 20", "1 1|2 2|3 3"] {
            assert!(group(lines).is_none(), "{lines}");
        }
    }

    #[test]
    fn a_few_of_many_bare_rows_are_a_picture_unless_they_are_surely_moves() {
        assert!(group("3 2|3 1").unwrap().is_picture(20));
        assert!(!group("1 3|1 2|3 2|1 3|2 1|2 3|1 3").unwrap().is_picture(20));
    }
}
