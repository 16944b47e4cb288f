//! From a sample of lines to the templates that read them.
//!
//! Clauses of one shape make a **group**, and their tokens line up in **columns**. The rods
//! are the two columns that a link joins or, with no link, two that behave like rods.

mod clauses;
mod group;
mod pattern;
mod tokens;

use std::cmp::Reverse;
use std::collections::HashMap;

pub use clauses::{Clause, clauses, rod_among};
use group::{Group, Standing};
pub use pattern::Pattern;
pub use tokens::{Kind, tokens};

use super::types::Options;

/// The templates of these lines. Weak ones count only as the first of a file.
pub fn infer(lines: &[&str], options: Options, is_first: bool) -> Vec<Pattern> {
    let tokens = Vec::from_iter(lines.iter().map(|line| tokens(line, options.labels)));
    let all = lines.iter().zip(&tokens).flat_map(|(line, tokens)| {
        let mut clauses = clauses(line, tokens);
        // What follows a linked move is a comment on it.
        let has_link = clauses.iter().any(|clause| clause.link.is_some());
        clauses.retain(|clause| clause.link.is_some() || !has_link);
        clauses
    });
    let (mut shapes, mut bare_rows) = (HashMap::<_, Vec<Clause>>::new(), 0);
    for clause in all.filter(|clause| !clause.has_placeholder() && !clause.is_code()) {
        bare_rows += usize::from(is_bare_row(&clause));
        shapes.entry((clause.shape(), clause.speaks_of_tower())).or_default().push(clause);
    }
    let puzzle = &options.solver.puzzle;
    let mut groups =
        Vec::from_iter(shapes.values().filter_map(|clauses| Group::new(clauses, puzzle)));
    // Some rows of a picture look like moves, but most don't.
    groups.retain(|group| {
        !is_bare_row(&group.clauses[0])
            || 2 * group.clauses.len() > bare_rows
            || group.is_surely_moves()
    });
    groups.sort_by_cached_key(|group| {
        (
            group.standing(),
            Reverse(group.clauses.len()),
            group.clauses[0].shape().len(),
            group.clauses[0].shape(),
        )
    });

    let is_wanted = |&(rank, group): &(usize, &Group)| match group.standing() {
        Standing::Linked => true,
        // A base case in other words joins its rods alike. A final answer may be bare pairs.
        Standing::Unlinked => group.joint() == groups[0].joint() || group.is_surely_moves(),
        Standing::UnknownNames | Standing::Towers => rank == 0 && is_first,
        Standing::Constant => {
            rank == 0
                && is_first
                && (options.solver.fewest() <= 1
                    || is_bare_row(&group.clauses[0]) && bare_rows == 1)
        }
        Standing::LinkedOnce | Standing::Nothing => false,
    };
    groups.iter().enumerate().filter(is_wanted).map(|(_, group)| group.pattern(puzzle)).collect()
}

/// The pattern of one line that is known to be a move.
pub fn pattern_of(line: &str, options: Options) -> Option<Pattern> {
    let (tokens, puzzle) = (tokens(line, options.labels), &options.solver.puzzle);
    Some(Group::new(clauses(line, &tokens).get(..1)?, puzzle)?.pattern(puzzle))
}

/// `1 3`, `A 3 2`, `| 2 |`
fn is_bare_row(clause: &Clause) -> bool {
    let has = |kind| clause.tokens.iter().any(|token| token.kind == kind);
    clause.link.is_none()
        && clause.tokens.len() > 1
        && !has(Kind::Word)
        && (has(Kind::Number) || has(Kind::Name))
}
