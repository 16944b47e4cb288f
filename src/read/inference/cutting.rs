//! A line cut into clauses: after each linked pair of rods, and wherever the rest repeats itself.

use super::calls::is_one_call;
use super::clause::Clause;
use super::links::{Link, Names, disk_number, link};
use super::tokens::{Kind, Token};
use crate::read::vocabulary::ROD_NOUNS;

/// What stands before a line's repeats is shorter than this.
const MAX_LEAD_TOKENS: usize = 12;
/// No move takes more tokens than this.
const MAX_PERIOD: usize = 40;
/// Twice could be chance.
const MIN_REPEATS: usize = 3;
/// A disk that follows its move, as in `A → C (disk no. 1).`, takes fewer tokens than this.
const MAX_TRAILING_TOKENS: usize = 8;

pub fn clauses<'a>(line: &'a str, tokens: &'a [Token<'a>]) -> Vec<Clause<'a>> {
    let mut cutter = Cutter { line, rest: &[], clauses: Vec::new() };
    // A `;` parts linked moves, but may also part the fields of `1;A;C`.
    let has_link = link(tokens, Names::Known).is_some();
    for part in tokens.split(|token| has_link && ends_a_move(token)) {
        cutter.rest = without_bullets(part);
        cutter.cut_at_links(Names::Known);
        cutter.cut_at_links(Names::PastAnyWords);
        cutter.cut_at_links(Names::AnyWords);
        cutter.cut_at_repeats();
    }
    let mut clauses = cutter.clauses;
    let links_in_line = clauses.iter().filter(|clause| clause.link.is_some()).count();
    for clause in &mut clauses {
        clause.links_in_line = links_in_line;
    }
    clauses
}

struct Cutter<'a> {
    line: &'a str,
    /// The tokens that are still to be cut.
    rest: &'a [Token<'a>],
    clauses: Vec<Clause<'a>>,
}

impl Cutter<'_> {
    fn cut_at_links(&mut self, names: Names) {
        while let Some(link) = link(self.rest, names) {
            self.cut(end_of_move(self.rest, link), Some(link));
        }
    }

    fn cut_at_repeats(&mut self) {
        // A call's arguments and the base of a picture repeat, but are no moves.
        let is_one_thing = is_one_call(self.rest) || is_a_base(self.line);
        let leads = if is_one_thing { 0 } else { self.rest.len().min(MAX_LEAD_TOKENS) };
        for lead in 0..leads {
            if let Some(period) = period(&self.rest[lead..]) {
                self.cut(lead, None);
                while !self.rest.is_empty() {
                    self.cut(period, None);
                }
                return;
            }
        }
        self.cut(self.rest.len(), None);
    }

    /// Makes a clause of the next tokens, less any commas and stops at their end.
    fn cut(&mut self, length: usize, link: Option<Link>) {
        let (tokens, after) = self.rest.split_at(length.min(self.rest.len()));
        let is_separator = |token: &Token| matches!(token.text, "," | ".") || ends_a_move(token);
        let end = tokens.iter().rposition(|token| !is_separator(token)).map_or(0, |last| last + 1);
        if let Some(whole) = Clause::whole(self.line, &tokens[..end]) {
            self.clauses.push(Clause { link, after, ..whole });
        }
        self.rest = without_bullets(after);
    }
}

/// `---A---B---C---`, the last row of a picture.
pub fn is_a_base(line: &str) -> bool {
    let line = line.trim();
    let is_ruled = line.starts_with(['-', '━']) && line.ends_with(['-', '━']);
    is_ruled && line.contains(char::is_alphanumeric) && !line.contains(' ')
}

fn ends_a_move(token: &Token) -> bool {
    matches!(token.text, ";" | r"\n")
}

/// Bullets and the marks between moves belong to no clause. Brackets and a heading's marks do.
pub fn without_bullets<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_bullet = |token: &&Token| token.kind == Kind::Mark && !"([#*".contains(token.text);
    &tokens[tokens.iter().take_while(is_bullet).count()..]
}

/// `1 2 1 3 2 3` repeats every two tokens.
fn period(tokens: &[Token]) -> Option<usize> {
    // The last repeat may lack its comma.
    let longest = (tokens.len() + 1) / MIN_REPEATS;
    (2..=longest.min(MAX_PERIOD)).find(|&period| repeats_a_move(tokens, period))
}

fn repeats_a_move(tokens: &[Token], period: usize) -> bool {
    // The last token may be a closing bracket.
    let later = &tokens[period..tokens.len() - 1];
    let repeats = tokens.iter().zip(later).all(|(one, other)| one.key() == other.key());
    repeats && tokens[..period].iter().filter(|token| token.is_value()).count() >= 2
}

/// A clause runs on through the `peg` of `to the left peg`, and through a last `(disk 1)`.
fn end_of_move(tokens: &[Token], link: Link) -> usize {
    let mut end = link.last() + 1;
    if tokens.get(end).is_some_and(|next| ROD_NOUNS.contains(&&*next.word)) {
        end += 1;
    }
    let (the_move, trailing) = tokens.split_at(end);
    if trailing.len() < MAX_TRAILING_TOKENS
        && disk_number(the_move).is_none()
        && let Some(disk) = disk_number(trailing)
    {
        end += disk + 1;
    }
    end
}

#[cfg(test)]
mod tests {
    use crate::read::testing::clauses_of;

    fn cut(line: &'static str) -> Vec<&'static str> {
        let clauses = clauses_of(line).into_iter();
        clauses.map(|one| &line[one.tokens[0].start..one.tokens.last().unwrap().end()]).collect()
    }

    #[test]
    fn a_semicolon_parts_moves_but_not_fields() {
        assert_eq!(cut("A to B; A to C"), ["A to B", "A to C"]);
        assert_eq!(cut("1;A;C"), ["1;A;C"]);
    }

    #[test]
    fn bullets_are_left_out_and_the_marks_of_a_heading_are_kept() {
        assert_eq!(cut("- A to B"), ["A to B"]);
        assert_eq!(cut("## A to B"), ["## A to B"]);
    }

    #[test]
    fn a_line_with_no_link_is_cut_where_it_repeats() {
        assert_eq!(cut("Moves: 1 2 1 3 2 3"), ["Moves:", "1 2", "1 3", "2 3"]);
    }

    #[test]
    fn a_clause_takes_in_a_last_noun_or_disk() {
        assert_eq!(cut("right to the left peg now"), ["right to the left peg", "now"]);
        assert_eq!(cut("C <- A (disk 1)"), ["C <- A (disk 1"]);
    }

    #[test]
    fn a_call_and_the_base_of_a_picture_are_not_cut() {
        assert_eq!(cut("solve(n=3, source=A, target=C, spare=B)").len(), 1);
        assert_eq!(cut("---A---B---C---D---E---F---").len(), 1);
    }
}
