//! A shape with some columns named: how a group gives one, and which clauses fit it.

use super::clause::Clause;
use super::group::Group;
use super::links::Link;
use super::remarks::spare_words;
use super::tokens::{Kind, NUMBER, ROD, Token};
use crate::notation::{Piece, Template};
use crate::puzzle::Puzzle;
use crate::read::item::{Form, Order, ParsedMove};
use crate::read::vocabulary::is_disk;

#[derive(Clone, Copy, PartialEq)]
pub enum Tells {
    Moves,
    /// Only those that other lines have told, so its own may be remarks.
    OldMoves,
    /// It is filler that looks like moves.
    Nothing,
}

pub struct Pattern {
    pub shape: Vec<String>,
    pub rods: Link,
    pub disk: Option<usize>,
    step: Option<usize>,
    /// The first column that goes up by one on every line, and so is no disk.
    counter: Option<usize>,
    pub form: Form,
    order: Order,
    /// Whether its lines go on in words after the move. If not, one that does is prose.
    runs_into_words: bool,
    /// Whether its lines have a note after the move, as in `A -> C (disk 2 is free)`.
    pub is_annotated: bool,
    /// Only a template's lines may, as `A to C using B` does.
    pub speaks_of_tower: bool,
    /// How many words it has that no move needs.
    pub spare_words: usize,
    pub tells: Tells,
    /// How many clauses of its sample had it.
    pub count: usize,
}

impl Pattern {
    pub fn of(group: &Group, tells: Tells, puzzle: &Puzzle) -> Pattern {
        let first = group.first();
        let is_number = |&at: &usize| first.tokens[at].kind == Kind::Number && !group.rods.has(at);
        let mut numbers: Vec<_> = (0..first.tokens.len()).filter(is_number).collect();
        let like_a_disk = || numbers.iter().copied().rfind(|&at| is_disk_column(group, at, puzzle));
        let disk = first.disk().or_else(like_a_disk);
        // Any other number that varies is read as a step.
        numbers.retain(|&at| Some(at) != disk && group.varies(at));

        let template = template(first, group.rods, disk, &numbers).into();
        let form =
            if first.link.is_some() { Form::Sentence(template) } else { Form::Unlinked(template) };
        Pattern {
            shape: first.shape().into_iter().map(String::from).collect(),
            rods: group.rods,
            disk,
            step: numbers.last().copied(),
            counter: numbers.iter().copied().find(|&at| counts_up(group, at)),
            form,
            order: order(group, disk),
            runs_into_words: group.mostly(Clause::runs_into_words),
            is_annotated: group.mostly(Clause::is_annotated),
            speaks_of_tower: first.speaks_of_tower(),
            spare_words: spare_words(first.tokens),
            tells,
            count: group.clauses.len(),
        }
    }

    /// The move of a clause that has this wording and no other words.
    pub fn fit(&self, clause: &Clause) -> Option<ParsedMove> {
        if clause.tokens.len() != self.shape.len() {
            return None;
        }
        let parsed = self.read_ending(clause, 0, &self.form)?;
        let is_a_legend = !self.is_annotated && clause.is_explained();
        if is_a_legend || (clause.runs_into_words() && !self.runs_into_words) {
            return None;
        }
        Some(parsed)
    }

    /// Whether the tokens begin with this shape, with known names for its rods.
    pub fn begins(&self, tokens: &[Token]) -> bool {
        tokens.iter().map(Token::key).take(self.shape.len()).eq(&self.shape)
    }

    /// A move in other words, whose rods are joined as these are: `Lege 2 von A nach C`.
    pub fn near_fit(&self, clause: &Clause) -> Option<ParsedMove> {
        let whole = self.read_ending(clause, 0, &Form::Prose);
        whole.or_else(|| self.read_ending(clause, self.rods.first(), &Form::Prose))
    }

    /// `Goal: A -> C`, where the wording is `A -> C`. Its first word may be run into the one
    /// before, as in `how many diskslift it from A to C`.
    pub fn ends(&self, clause: &Clause) -> bool {
        let shape = clause.shape();
        let Some(lead) = shape.len().checked_sub(self.shape.len()) else { return false };
        shape[lead].ends_with(&self.shape[0]) && shape[lead + 1..] == self.shape[1..]
    }

    /// A title may end in `A to C` by chance, but not in `Lift it from A to C`.
    pub fn has_own_words(&self) -> bool {
        self.keys().iter().any(|&key| has_words(&[key]) && !matches!(key, "from" | "to"))
    }

    /// The move of a clause that ends as this pattern does, from its column `start` on.
    fn read_ending(&self, clause: &Clause, start: usize, form: &Form) -> Option<ParsedMove> {
        let ending = &self.shape[start..];
        let lead = clause.tokens.len().checked_sub(ending.len())?;
        let shape = clause.shape();
        if shape[lead..] != *ending {
            return None;
        }
        // The clause's token for a column of the pattern, unless it comes before `start`.
        let place = |column: usize| column.checked_sub(start).map(|column| lead + column);
        let disk = self.disk.and_then(place).map(|at| clause.size_at(at));
        let step = self.step.and_then(place).and_then(|at| clause.word(at).parse().ok());
        let rods = Link { from: place(self.rods.from)?, to: place(self.rods.to)? };
        let from = clause.tokens[rods.from].name();
        let to = clause.tokens[rods.to].name();
        Some(ParsedMove {
            step,
            other_number: if disk.is_none() {
                clause.possible_disk(rods, self.counter.and_then(place))
            } else {
                None
            },
            order: self.order,
            ..ParsedMove::new(disk, Some(from), to, form.clone())
        })
    }

    pub fn keys(&self) -> Vec<&str> {
        self.shape.iter().map(String::as_str).collect()
    }

    /// Whether it has no word and no link, so that a fit could be chance: `{from} {to}`.
    pub fn is_bare(&self) -> bool {
        matches!(self.form, Form::Unlinked(_)) && !has_words(&self.keys())
    }
}

fn order(group: &Group, disk: Option<usize>) -> Order {
    let clause = group.first();
    if clause.link.is_none() {
        return order_with_no_link(group);
    }
    let has_unnamed_disk = disk.is_some() && clause.disk().is_none();
    let may_lack_a_source = disk.is_none() && clause.has_word(|word| word == "to");
    if (has_unnamed_disk || may_lack_a_source) && !clause.has_word(|word| word == "from") {
        Order::OnlyTargetStated
    } else {
        Order::Stated
    }
}

fn order_with_no_link(group: &Group) -> Order {
    let tokens = group.first().tokens;
    let is_a_varying_name = |at: usize| tokens[at].kind == Kind::Name && group.varies(at);
    if tokens[group.rods.from].kind == Kind::Number && (0..tokens.len()).any(is_a_varying_name) {
        return Order::SkipsAName;
    }
    // In `MOVE DA B`, only the first name has a prefix, so it may be a disk's, as in `disk A on B`.
    let has_a_prefix = |at: usize| {
        at > 0 && tokens[at - 1].kind == Kind::Name && tokens[at - 1].end() == tokens[at].start
    };
    let follows_a_disk = is_disk(group.first().word_before(group.rods.from));
    if follows_a_disk || (has_a_prefix(group.rods.from) && !has_a_prefix(group.rods.to)) {
        return Order::OnlyTargetStated;
    }
    Order::Guessed
}

/// With no word for it, a number is the disk only if it behaves as disks do.
fn is_disk_column(group: &Group, at: usize, puzzle: &Puzzle) -> bool {
    let Some(sizes) = group.column(at).map(Token::number).collect::<Option<Vec<i64>>>() else {
        return false;
    };
    if group.varies(at) {
        let counts_down = sizes.is_sorted_by(|one, next| one > next);
        let is_in_a_disks_place = stands_as_a_disk(group, at) && !counts_down;
        return rises_and_falls(&sizes)
            && (are_mostly_disks(&sizes, puzzle) || is_in_a_disks_place);
    }
    // A constant 1 may be a quantity, so it is only compared with the disks that move.
    sizes[0] != 1 && stands_as_a_disk(group, at)
}

/// `Move 3 from A to C`, `Nimm 3 von A nach C`: after a word, and one word before the source.
fn stands_as_a_disk(group: &Group, at: usize) -> bool {
    let first = group.first();
    let is_word = |at: usize| first.tokens.get(at).is_some_and(|token| token.kind == Kind::Word);
    let leads_to_the_source = first.word(at + 1) == "from"
        || (first.link.is_none() && is_word(at + 1) && group.rods.from == at + 2);
    at > 0 && is_word(at - 1) && leads_to_the_source
}

fn counts_up(group: &Group, at: usize) -> bool {
    let numbers: Vec<_> = group.column(at).filter_map(Token::number).collect();
    numbers.windows(2).all(|pair| pair[1] - pair[0] == 1)
}

/// `1 2 1 3`, but not steps that start again, of which two in three count up: `1 2 3 1`.
fn rises_and_falls(numbers: &[i64]) -> bool {
    let falls = numbers.windows(2).any(|pair| pair[1] < pair[0]);
    let counting_up = numbers.windows(2).filter(|pair| pair[1] - pair[0] == 1).count();
    falls && 3 * counting_up < 2 * (numbers.len() - 1)
}

/// Even in a solution for two disks more, only a quarter of the moves are of those.
fn are_mostly_disks(sizes: &[i64], puzzle: &Puzzle) -> bool {
    let too_large = sizes.iter().filter(|&&size| size > puzzle.disks().get() as i64).count();
    4 * too_large <= sizes.len()
}

/// The clause as `--template` would spell it.
fn template(clause: &Clause, rods: Link, disk: Option<usize>, steps: &[usize]) -> Template {
    let mut pieces = Vec::new();
    let mut written = clause.tokens[0].start;
    for (at, token) in clause.tokens.iter().enumerate() {
        let field = if at == rods.from {
            Piece::From
        } else if at == rods.to {
            Piece::To
        } else if Some(at) == disk {
            Piece::Disk
        } else if steps.contains(&at) {
            Piece::Step
        } else {
            Piece::Text(token.text.into())
        };
        let space = &clause.line[written..token.start];
        pieces.extend([Piece::Text(space.into()), field]);
        written = token.end();
    }
    pieces.into_iter().collect()
}

pub fn has_words(keys: &[&str]) -> bool {
    keys.iter().any(|&key| key.starts_with(char::is_alphabetic) && key != NUMBER && key != ROD)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{clause, pattern};

    #[test]
    fn a_pattern_fits_no_clause_with_other_words_before_it_or_a_legend_after_it() {
        let arrow = pattern(&["A -> C", "A -> B"]);
        assert!(arrow.fit(&clause("A -> C (the last)")).is_some());
        for line in ["It opens with A -> C", "A -> C is the first", "A -> C = one move"] {
            assert!(arrow.fit(&clause(line)).is_none(), "{line}");
        }
    }

    #[test]
    fn a_near_fit_joins_its_rods_as_the_pattern_does() {
        let german = pattern(&["Nimm sie von A nach B", "Nimm sie von B nach C"]);
        assert_eq!(&*german.near_fit(&clause("Lege 2 von A nach C")).unwrap().to, "C");
    }

    #[test]
    fn disks_rise_and_fall_and_steps_count_up() {
        assert!(rises_and_falls(&[1, 2, 1, 3]));
        assert!(!rises_and_falls(&[1, 2, 3, 1]));
    }

    #[test]
    fn a_constant_number_is_a_disk_unless_it_is_a_quantity() {
        assert_eq!(pattern(&["Move 3 from A to C", "Move 3 from A to B"]).disk, Some(1));
        assert_eq!(pattern(&["Nimm 3 von A nach C", "Nimm 3 von A nach B"]).disk, Some(1));
        assert_eq!(pattern(&["Move 1 from A to C", "Move 1 from A to B"]).disk, None);
        assert_eq!(pattern(&["Run 3: A to C", "Run 3: A to B"]).disk, None);
    }
}
