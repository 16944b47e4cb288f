//! From a sample of lines to the templates that read them.
//!
//! Clauses of one shape make a **group**, and their tokens line up in **columns**. The rods
//! are the two columns that a link joins or, with no link, two that behave like rods.

mod clauses;
mod group;
mod links;
mod pattern;
mod tokens;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use clauses::{Clause, clauses};
use group::{Group, Standing, is_bare_row};
pub use links::{Rods, rod};
pub use pattern::Pattern;
pub use tokens::{Kind, tokens};

use super::types::Options;

/// The templates of these lines. Weak ones count only as the first of a file.
pub fn infer(lines: &[&str], options: Options, is_first: bool) -> Vec<Pattern> {
    let tokens = Vec::from_iter(lines.iter().map(|line| tokens(line, options.labels)));
    let (mut shapes, mut bare_rows) = (BTreeMap::<_, Vec<Clause>>::new(), 0);
    for (line, tokens) in lines.iter().zip(&tokens) {
        let all = clauses(line, tokens);
        // What follows a linked move is a comment on it.
        let has_link = all.iter().any(|clause| clause.link.is_some());
        let own = all.into_iter().take(64).filter(|clause| clause.link.is_some() == has_link);
        for clause in own.filter(|clause| !clause.has_placeholder() && !clause.is_code()) {
            bare_rows += usize::from(is_bare_row(&clause));
            shapes.entry((clause.shape(), clause.speaks_of_tower())).or_default().push(clause);
        }
    }
    let (puzzle, fewest) = (&options.solver.puzzle, options.solver.fewest());
    let groups = shapes.values().filter_map(|clauses| Group::new(clauses, puzzle));
    let mut groups = Vec::from_iter(groups.filter(|group| !group.is_picture(bare_rows)));
    groups.sort_by_cached_key(|group| {
        (group.standing(), Reverse(group.clauses.len()), group.clauses[0].tokens.len())
    });
    let is_wanted = |&(rank, group): &(usize, &Group)| match group.standing() {
        Standing::Linked => true,
        // A base case in other words joins its rods alike. A final answer may be bare pairs.
        Standing::Unlinked => group.joint() == groups[0].joint() || group.is_surely_moves(),
        _ if rank > 0 || !is_first => false,
        Standing::UnknownNames | Standing::Towers => true,
        Standing::Constant => fewest <= 1 || is_bare_row(&group.clauses[0]) && bare_rows == 1,
        Standing::LinkedOnce | Standing::Nothing => false,
    };
    groups.iter().enumerate().filter(is_wanted).map(|(_, group)| group.pattern(puzzle)).collect()
}

/// The pattern of one line that is known to be a move.
pub fn pattern_of(line: &str, options: Options) -> Option<Pattern> {
    let (tokens, puzzle) = (tokens(line, options.labels), &options.solver.puzzle);
    let clauses = clauses(line, &tokens);
    // `Disk 1 goes on C` has only one rod.
    let rod = clauses.first()?.tokens.iter().rposition(|token| token.is_value());
    let rod = rod.filter(|&rod| rod > 0)?;
    let alone = Group { clauses: &clauses[..1], from: rod, to: rod };
    Some(Group::new(&clauses[..1], puzzle).unwrap_or(alone).pattern(puzzle))
}
