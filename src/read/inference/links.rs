//! The words that say which token is a rod and which the disk.

use super::tokens::{Kind, Token};
use crate::read::vocabulary::{
    ROLES, is_disk, is_left_arrow, is_right_arrow, is_to, leads_to_a_rod, leads_to_a_size,
    leads_to_the_spare,
};

/// A rod stands this near its link, even in `to the **peg number 'A'**`.
const MAX_TOKENS_TO_A_ROD: usize = 12;
/// The number of `disk of size 3` is this far from its word.
const MAX_TOKENS_TO_A_SIZE: usize = 3;

/// Which of some tokens are a move's two rods.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: usize,
    pub to: usize,
}

impl Link {
    /// The rod that is written first.
    pub fn first(self) -> usize {
        self.from.min(self.to)
    }

    pub fn last(self) -> usize {
        self.from.max(self.to)
    }

    pub fn has(self, at: usize) -> bool {
        at == self.from || at == self.to
    }
}

/// What may name a rod.
#[derive(Clone, Copy, PartialEq)]
pub enum Names {
    Known,
    /// A known name, whatever words lead to it: `to top of B`, `from Pino - 1`.
    PastAnyWords,
    AnyWords,
}

/// A word without which no two rods are joined.
pub fn is_link(word: &str) -> bool {
    word == "from" || is_to(word) || is_left_arrow(word)
}

/// The first rods that are joined: `from A ... to C`, `to C from A`, `A -> C`, `C <- A`.
pub fn link(tokens: &[Token], names: Names) -> Option<Link> {
    // The rods after the latest `from` and the latest `to`.
    let mut source = None;
    let mut target = None;
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_value()) {
        let word = &*token.word;
        let mut pair = None;
        if word == "from" {
            source = rod_after(tokens, at, names);
            // As in `to C from A` or `to C peg from A`. An earlier `to` is about something else.
            if target.is_some_and(|target| target < at && is_just_after(&tokens[target..at])) {
                pair = source.zip(target);
            }
        } else if is_to(word) || word == "on" {
            if let Some(link) = past_unknown_words(tokens, at).or_else(|| past_roles(tokens, at)) {
                return Some(link);
            }
            target = rod_after(tokens, at, names);
            pair = source.or_else(|| source_before(tokens, at, target?, names)).zip(target);
        } else if is_left_arrow(word) && source.is_none() {
            pair = rod_after(tokens, at, names).zip(rod_before(tokens, at, names));
        }
        if let Some((from, to)) = pair
            && from != to
            && are_alike(&tokens[from], &tokens[to])
        {
            return Some(Link { from, to });
        }
    }
    None
}

/// Whether the first of these tokens has at most a noun after it, or the `', '` of a tuple.
fn is_just_after(tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| token.text != "'").count() <= 2
}

/// `from spike A to spike C`, `from the top of A to the top of C`, `spike A -> spike C`:
/// whatever words lead to the rods, the source stands just before the `to`.
fn past_unknown_words(tokens: &[Token], link: usize) -> Option<Link> {
    let from = tokens[..link].iter().rposition(|token| !is_quote(token))?;
    if !tokens[from].is_value() {
        return None;
    }
    let words = words_to_the_source(tokens, from, link)?;
    let says_something_new = |token: &Token| !is_quote(token) && !leads_to_a_rod(&token.word);
    if !words.iter().any(says_something_new) || words.iter().any(|token| is_disk(&token.word)) {
        return None;
    }
    // The target is the next letter or digit. If rods are words, it stands as the source does.
    let mut after = (link + 1..tokens.len()).take(MAX_TOKENS_TO_A_ROD);
    let to = if is_short_name(&tokens[from]) {
        after.find(|&at| !may_lead_to_a_rod(&tokens[at]))?
    } else {
        link + 1 + words.len()
    };
    let target = tokens.get(to)?;
    (target.is_value() && are_alike(&tokens[from], target)).then_some(Link { from, to })
}

/// `source red to destination green`, `source (A) to target (C)`. Here each role leads to its rod
/// in the same way, and is no rod itself, as it is in `source peg to target peg`.
fn past_roles(tokens: &[Token], link: usize) -> Option<Link> {
    let may_be_a_name =
        |&at: &usize| tokens[at].kind != Kind::Mark && !leads_to_a_rod(&tokens[at].word);
    let mut before = (0..link).rev().take(MAX_TOKENS_TO_A_ROD).filter(may_be_a_name);
    let mut after = (link + 1..tokens.len()).take(MAX_TOKENS_TO_A_ROD).filter(may_be_a_name);
    let [from, first_role] = [before.next()?, before.next()?];
    let [second_role, to] = [after.next()?, after.next()?];

    let between = |role: usize, rod: usize| tokens[role + 1..rod].iter().map(|token| token.text);
    let are_roles =
        ROLES.first.contains(&&*tokens[first_role].word) && ROLES.has(&tokens[second_role].word);
    let are_names = tokens[from].word != tokens[to].word && are_alike(&tokens[from], &tokens[to]);
    let lead_alike = between(first_role, from).eq(between(second_role, to));
    (are_roles && are_names && lead_alike).then_some(Link { from, to })
}

/// The words between a `from` and the source or, with no `from`, one that the target has too.
fn words_to_the_source<'a>(
    tokens: &'a [Token<'a>],
    source: usize,
    link: usize,
) -> Option<&'a [Token<'a>]> {
    let before = &tokens[source.saturating_sub(MAX_TOKENS_TO_A_ROD)..source];
    let end = before.iter().rposition(|token| !may_lead_to_a_rod(token));
    if let Some(at) = end.filter(|&at| before[at].word == "from") {
        return Some(&before[at + 1..]);
    }
    let noun = before.last().filter(|token| token.kind == Kind::Word)?;
    (noun.word == tokens.get(link + 1)?.word).then(|| std::slice::from_ref(noun))
}

fn may_lead_to_a_rod(token: &Token) -> bool {
    let is_word = matches!(token.kind, Kind::Word | Kind::Name) && !is_short_name(token);
    (is_word && token.word != "from" && !is_to(&token.word)) || is_quote(token)
}

fn is_short_name(token: &Token) -> bool {
    token.is_value() && token.text.len() == 1
}

pub fn is_quote(token: &Token) -> bool {
    matches!(token.text, "'" | "\"" | "`" | "*" | "#")
}

/// The `A` of `A to C`, where no `from` names the source.
fn source_before(tokens: &[Token], link: usize, target: usize, names: Names) -> Option<usize> {
    let word = &*tokens[link].word;
    // `disk A on C` and `easy to see` are no moves.
    if word == "on" || (names != Names::Known && !is_right_arrow(word)) {
        return None;
    }
    // The numbers of `1 -> Schijf 2` are a step and a disk.
    if names == Names::PastAnyWords && tokens[target].kind == Kind::Number {
        return None;
    }
    // In `move 1 to 3 from 2`, the first number is no rod.
    if tokens.get(target + 1).is_some_and(|next| next.word == "from") {
        return None;
    }
    rod_before(tokens, link, names)
}

pub fn rod_after(tokens: &[Token], link: usize, names: Names) -> Option<usize> {
    nearest_rod(tokens, link + 1..tokens.len(), names)
}

/// The number of `disk 1 to 3` is no rod.
fn rod_before(tokens: &[Token], link: usize, names: Names) -> Option<usize> {
    let rod = nearest_rod(tokens, (0..link).rev(), names)?;
    let start = rod.saturating_sub(MAX_TOKENS_TO_A_SIZE);
    if disk_number(&tokens[start..=rod]) == Some(rod - start) {
        return None;
    }
    Some(rod)
}

/// The rod at the first of these places, past quotes and nouns: `the peg 'A'`.
fn nearest_rod(
    tokens: &[Token],
    places: impl Iterator<Item = usize>,
    names: Names,
) -> Option<usize> {
    let mut found = None;
    let mut follows_a_quote = false;
    for at in places.take(MAX_TOKENS_TO_A_ROD) {
        let token = &tokens[at];
        // Python 2 prints its arguments as a tuple: `('from', 'A', 'to', 'C')`.
        let parts_arguments = token.text == "," && follows_a_quote;
        follows_a_quote = token.text == "'";
        if token.kind == Kind::Word && is_passed_over(&token.word, names) {
            continue;
        }
        match (found, token.kind) {
            (Some(name), _) if is_prefix(&tokens[name], token) => found = Some(at),
            (None, Kind::Name | Kind::Number) => found = Some(at),
            (None, Kind::Mark) if parts_arguments || !",;.|?!".contains(token.text) => {}
            (None, Kind::Word) if names == Names::AnyWords => return Some(at),
            _ => break,
        }
    }
    found
}

/// Even where any words may lead to a rod, one that begins another field ends the search.
fn is_passed_over(word: &str, names: Names) -> bool {
    let begins_a_field = is_link(word) || is_disk(word) || leads_to_the_spare(word);
    leads_to_a_rod(word) || (names == Names::PastAnyWords && !begins_a_field)
}

/// The `source` of `source A`, and the `T` of `T1`.
fn is_prefix(name: &Token, next: &Token) -> bool {
    if next.start < name.start || !next.is_value() || next.text.len() > 1 {
        return false;
    }
    let is_glued = name.end() == next.start && next.kind == Kind::Number;
    ROLES.has(&name.word) || is_glued
}

/// Two rods are both numbers or both not, and letters are of one case: not `from A to a peg`.
/// The user's labels are rods whatever they look like.
pub fn are_alike(one: &Token, other: &Token) -> bool {
    if one.is_a_label && other.is_a_label {
        return true;
    }
    if (one.kind == Kind::Number) != (other.kind == Kind::Number) {
        return false;
    }
    let are_letters = one.text.len() == 1 && other.text.len() == 1;
    let is_capital = |token: &Token| token.text != token.word;
    !are_letters || is_capital(one) == is_capital(other)
}

/// The number of `disk 3`, `ring #3`, `disk=3` or `disk of size 3`.
pub fn disk_number(tokens: &[Token]) -> Option<usize> {
    let mut follows_disk = false;
    for (at, token) in tokens.iter().enumerate() {
        if follows_disk && token.kind == Kind::Number {
            return Some(at);
        }
        // The 1 of `the top disk of 1` is a rod.
        let names_its_rod = token.word == "of" && tokens.get(at + 1).is_some_and(Token::is_value);
        follows_disk =
            is_disk(&token.word) || (follows_disk && may_precede_a_size(token) && !names_its_rod);
    }
    None
}

fn may_precede_a_size(token: &Token) -> bool {
    leads_to_a_size(&token.word) || ".#:=[(<*_'\"".contains(token.text)
}

#[cfg(test)]
mod tests {
    use crate::read::testing::clause;

    /// The disk and the two rods, with a `-` for each that isn't found.
    fn fields(line: &'static str) -> String {
        let clause = clause(line);
        let places =
            [clause.disk(), clause.link.map(|link| link.from), clause.link.map(|link| link.to)];
        places.map(|at| at.map_or("-", |at| clause.tokens[at].text)).join(" ")
    }

    #[test]
    fn a_link_may_point_either_way() {
        for line in ["from A over to C", "to C from A", "to C peg from A", "A -> C", "C <- A"] {
            assert_eq!(fields(line), "- A C", "{line}");
        }
    }

    #[test]
    fn a_source_needs_no_from_unless_the_link_is_weak_or_a_from_follows() {
        assert_eq!(fields("A to C"), "- A C");
        assert_eq!(fields("disk A on C"), "- - -");
        assert_eq!(fields("easy to see"), "- - -");
        assert_eq!(fields("move 1 to 3 from 2"), "- 2 3");
    }

    #[test]
    fn a_disk_is_not_the_rod_before_a_link() {
        assert_eq!(fields("disk 1 to 3"), "1 - -");
    }

    #[test]
    fn the_rod_that_a_disk_is_on_is_not_its_number() {
        assert_eq!(fields("the top disk of 1"), "- - -");
    }

    #[test]
    fn a_rod_is_found_past_quotes_nouns_and_prefixes() {
        assert_eq!(fields("from the peg 'A' to the **peg number 'C'**"), "- A C");
        assert_eq!(fields("from source A to target C"), "- A C");
        assert_eq!(fields("Disk 1 -> T1 -> T3"), "1 1 3");
    }

    #[test]
    fn unlike_words_are_not_a_pair_of_rods() {
        assert_eq!(fields("from A to a peg"), "- - -");
        assert_eq!(fields("from B onto T3"), "- - -");
    }

    #[test]
    fn a_disk_is_the_number_after_its_word() {
        for line in ["disk 3", "ring #3", "disk=3", "disk of size 3"] {
            assert_eq!(fields(line), "3 - -", "{line}");
        }
    }

    #[test]
    fn any_words_may_lead_to_a_rod() {
        for line in [
            "from spike A to spike C",
            "from the top of A to the top of C",
            "from origin spike 'A' to the target spike 'C'",
            "from origin spike 'A' to the other spike 'C'",
            "from the top of A to the end of C",
            "from the first spike A to the last spike C",
            "from source (A) to the destination (C)",
            "source: A -> target: C",
            "spike A -> spike C",
            "from A to top of C",
            "from A and put it on top of C",
            "to top of C from A",
            "C <- top of A",
            "from Pino - A to Pino - C",
            "from Pino (A) to Pino (C)",
        ] {
            assert_eq!(fields(line), "- A C", "{line}");
        }
        assert_eq!(fields("from source left to destination right"), "- left right");
    }

    #[test]
    fn but_not_past_another_field_or_from_a_step() {
        assert_eq!(fields("from src to des using aux"), "- src des");
        assert_eq!(fields("Start: src -> dst, aux is free"), "- src dst");
        assert_eq!(fields("1 -> Schijf 2"), "- - -");
    }
}
