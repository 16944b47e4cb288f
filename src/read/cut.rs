//! A line to clauses. Most lines are one clause, but where the same link keeps
//! joining two rods, as "to" does in "A to C, A to B", the line is cut after each pair.

use super::clause::{Clause, Place};
use super::lexer::Lexer;
use super::token::{Token, blurred, opens_a_stack};

/// The tokens in memory at once, however long the line.
const WINDOW: usize = 256;
const MAX_LINK: usize = 5;
/// So many values joined alike are pairs in a row. Fewer are one move's columns.
const LONG_CHAIN: usize = 6;

pub fn clauses(line: Place, lexer: &Lexer, mut visit: impl FnMut(Clause)) {
    let mut source = lexer.tokens(line.text).peekable();
    let mut window: (Vec<Token>, Vec<usize>) = (Vec::with_capacity(32), Vec::with_capacity(32));
    let (mut link, mut offset) = (None, 0);
    while source.peek().is_some() {
        window.extend(source.by_ref().take(WINDOW - window.0.len()));
        let (tokens, ends) = &mut window;
        let is_last = source.peek().is_none();
        link = link.or_else(|| Link::repeated_in(tokens, lexer, is_last));
        let mut cuts = link.as_ref().map_or(Vec::new(), |link| link.cuts(tokens));
        if is_last || cuts.is_empty() {
            cuts.push(if is_last { tokens.len() } else { WINDOW / 2 });
        }

        let mut start = 0;
        for cut in cuts {
            let end = if cut == tokens.len() { line.text.len() } else { ends[cut - 1] };
            let place = Place { text: &line.text[offset..end], ..line };
            visit(Clause { place, tokens: trimmed(&tokens[start..cut]) });
            (start, offset) = (cut, end);
        }
        tokens.drain(..start);
        ends.drain(..start);
    }
}

/// Bullets, brackets and full stops are no part of a wording.
pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let matters = |token: &Token| !token.is_mark() || token.points_right();
    let start = tokens.iter().position(matters).unwrap_or(0);
    &tokens[start..tokens.iter().rposition(matters).map_or(start, |last| last + 1)]
}

/// What stands between the two rods of each move.
struct Link {
    tokens: Vec<Token>,
    /// Whether it also stands between one move and the next, as in "1 3 1 2 3 2".
    is_pairwise: bool,
}

impl Link {
    fn repeated_in(tokens: &[Token], lexer: &Lexer, is_whole: bool) -> Option<Link> {
        let are_rods = |a: Token, b: Token| {
            let differ = |&family| matches!((a.rod_in(family), b.rod_in(family)), (Some(a), Some(b)) if a != b);
            a.has_case_of(b) && lexer.families.iter().any(differ)
        };
        let is_rod = |token: &&Token| lexer.families.iter().any(|&f| token.rod_in(f).is_some());
        tokens.iter().filter(is_rod).nth(3)?;

        let places = (0..tokens.len().min(WINDOW / 4)).flat_map(|first| {
            (first + 1..tokens.len().min(first + MAX_LINK + 2)).map(move |second| (first, second))
        });
        let links = places.filter(|&(a, b)| are_rods(tokens[a], tokens[b])).filter_map(|(a, b)| {
            let link = Link::at(tokens, a, blurred(&tokens[a + 1..b]), is_whole)?;
            // Steps and disks are numbers too, and come before the rods. They show by often
            // being equal, and by coming first. Among names, the first pair is the move.
            let are_numbers = tokens[a].number().is_some();
            let is_move = |end: &usize| {
                let (from, to) = (tokens[end - 2 - link.tokens.len()], tokens[end - 1]);
                are_rods(from, to) || (!are_numbers && from == to)
            };
            let moves = link.pair_ends(tokens).into_iter().filter(is_move).count();
            let place = if are_numbers { a } else { 2 * WINDOW - b };
            (moves > 1).then(|| ((link.points(), moves, place), link))
        });
        links.max_by_key(|(rank, _)| *rank).map(|(_, link)| link)
    }

    /// The link that follows the token at `first`, if it could be one.
    fn at(tokens: &[Token], mut first: usize, link: Vec<Token>, is_whole: bool) -> Option<Link> {
        if link.contains(&Token::Number(0)) || opens_a_stack(&link) {
            return None;
        }
        let (stride, mut link) = (link.len() + 1, Link { tokens: link, is_pairwise: false });
        while first >= stride && link.joins(tokens, first - stride) {
            first -= stride;
        }
        let (values, last) = link.chain(tokens, first);
        let goes_on = !is_whole && last + stride >= tokens.len();
        link.is_pairwise = values >= LONG_CHAIN && (values % 2 == 0 || goes_on);
        Some(link)
    }

    fn points(&self) -> bool {
        let any = |test: fn(Token) -> bool| self.tokens.iter().copied().any(test);
        any(Token::points_right) != any(Token::points_left)
    }

    /// Whether this link joins the token at `first` to another. Beside an arrow, one may be a bad rod.
    fn joins(&self, tokens: &[Token], first: usize) -> bool {
        let Some([a, between @ .., b]) = tokens.get(first..first + self.tokens.len() + 2) else {
            return false;
        };
        between.iter().map(|token| token.blurred()).eq(self.tokens.iter().copied())
            && ((a.is_value() && b.is_value()) || (self.points() && (a.is_value() || b.is_value())))
    }

    /// How many values this link joins from `first` on, and where the last one is.
    fn chain(&self, tokens: &[Token], first: usize) -> (usize, usize) {
        let (mut values, mut last) = (1, first);
        while self.joins(tokens, last) {
            (values, last) = (values + 1, last + self.tokens.len() + 1);
        }
        (values, last)
    }

    fn pair_ends(&self, tokens: &[Token]) -> Vec<usize> {
        let (mut ends, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            if self.joins(tokens, at) {
                at = if self.is_pairwise {
                    at + self.tokens.len() + 1
                } else {
                    self.chain(tokens, at).1
                };
                ends.push(at + 1);
            }
            at += 1;
        }
        ends
    }

    /// A cut between each two pairs: where the first move's opening comes again,
    /// or else after a comma, or else at once.
    fn cuts(&self, tokens: &[Token]) -> Vec<usize> {
        let ends = self.pair_ends(tokens);
        let start_of = |end: usize| end - self.tokens.len() - 2;
        let &[first_end, _, ..] = &ends[..] else { return Vec::new() };
        let opening = blurred(&tokens[..start_of(first_end)]);
        let cut = |pair: &[usize]| {
            let gap = &tokens[pair[0]..start_of(pair[1])];
            let is_stop = |token: &Token| {
                matches!(token, Token::Mark(',' | ';')) && !self.tokens.contains(token)
            };
            match blurred(gap).strip_suffix(&opening[..]) {
                Some(tail) => pair[0] + tail.len(),
                None => pair[0] + gap.iter().position(is_stop).map_or(0, |stop| stop + 1),
            }
        };
        ends.windows(2).map(cut).collect()
    }
}
