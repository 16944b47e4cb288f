//! A clause that no template fits: a move in words of its own, a broken move, or neither.

use crate::read::inference::{Clause, Kind, Pattern, Rods, rod};
use crate::read::types::{Form, Item, ParsedMove};
use crate::read::vocabulary::is_to;

pub fn item(clause: &Clause, patterns: &[Pattern]) -> Option<Item> {
    let is_blank = !clause.has(Kind::Word)
        && (patterns.is_empty() || !clause.has(Kind::Number))
        && !clause.has(Kind::Name);
    if is_blank && clause.link.is_none() || clause.speaks_of_tower() || clause.is_code() {
        return None;
    }
    // `## Move disk 3` and `Move disk 3:` announce a move, and are not one cut short.
    let is_marked = clause.word(0) == "#" && patterns.iter().all(|pattern| pattern.shape[0] != "#");
    let may_be_broken = !is_marked && !clause.line.trim_end().ends_with(':');
    let any =
        |test: fn(&Pattern, &Clause) -> bool| patterns.iter().any(|pattern| test(pattern, clause));
    if may_be_broken && any(Pattern::has_bad_field)
        || clause.link.is_some() && clause.has_placeholder()
    {
        return Some(Item::Broken);
    }
    let near_fit = || patterns.iter().find_map(|pattern| pattern.near_fit(clause));
    match mention(clause).or_else(|| clause.link.is_none().then(near_fit)?) {
        Some(parsed) => Some(Item::Move(parsed)),
        None if !may_be_broken => None,
        None => {
            (any(Pattern::begins_like) || any(Pattern::is_garbled_in) || is_half_a_move(clause))
                .then_some(Item::Broken)
        }
    }
}

/// `Then disk 2 goes from peg A to peg B`, or with no source, `Put disk 3 onto C`.
pub fn mention(clause: &Clause) -> Option<ParsedMove> {
    let (tokens, disk) = (clause.tokens, clause.disk());
    let (from, to) = clause.link.map(|(from, to)| (Some(from), to)).or_else(|| {
        let link = (disk? + 1..tokens.len()).take(3).find(|&at| is_to(clause.word(at)))?;
        let to = rod(tokens, link + 1..tokens.len(), Rods::Known)?;
        (tokens[to].text != "a" && !clause.shape().contains(&"from")).then_some((None, to))
    })?;
    // `from here to there` is no move.
    (disk.is_some() || from.into_iter().chain([to]).all(|at| tokens[at].is_value()))
        .then_some(())?;
    let disk = disk.map(|at| clause.word(at).parse().unwrap_or(i64::MAX));
    Some(ParsedMove::new(disk, from.map(|at| tokens[at].name()), tokens[to].name(), Form::Prose))
}

/// `Now disk 3 goes from C`, `Lfit disk 2 form B too C`, `disk 3: C ->`
fn is_half_a_move(clause: &Clause) -> bool {
    match &clause.shape()[clause.disk().map_or(clause.tokens.len(), |disk| disk + 1)..] {
        [.., "from", "R" | "N"] | [.., "from", _, "R" | "N"] => true,
        [_, "R", link, "R"] | [_, "N", link, "N"] => !matches!(*link, "and" | "or" | "of" | ","),
        [.., "R" | "N", link] => is_to(link),
        _ => false,
    }
}
