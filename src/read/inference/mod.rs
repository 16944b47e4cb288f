//! From a sample of lines to the patterns that read them.
//!
//! A line becomes `tokens`, and `cutting` makes clauses of those. Clauses of one shape make a
//! **group**, and their tokens line up in **columns**. The rods are the two columns that a link
//! joins or, with no link, two that behave like rods. A group that looks like moves gives a pattern.
//!
//! `affixes`, `prompts`, `calls`, `headings` and `remarks` each know the signs of one other thing that
//! a line may be or hold. None of them knows where the disks are. It is `layouts::sentences` that
//! weighs those signs against the file's patterns, and calls a line a move or a remark.

mod affixes;
mod calls;
mod clause;
mod cutting;
mod group;
mod headings;
mod links;
mod numbers;
mod pattern;
pub mod prompts;
mod remarks;
pub mod strangers;
mod tokens;
mod words;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use affixes::Affixes;
pub use calls::is_code;
pub use clause::Clause;
pub use cutting::clauses;
use cutting::is_a_base;
use group::{Evidence, Group};
pub use headings::{Markup, announces_the_answer, states_the_task};
use links::{Link, is_link};
pub use links::{Names, link, rod_after};
pub use pattern::{Pattern, Tells, has_words};
pub use remarks::{MAX_LINKS_IN_A_REMARK, VERB};
pub use tokens::{Kind, NUMBER, ROD, Token, tokens};
pub use words::words;

use super::options::Options;

/// So many clauses of one line show its shape as well as all would.
const CLAUSES_FROM_A_LINE: usize = 64;

/// The patterns of these lines, the best first. A weak one counts only where there is
/// no other, in a file that has had no move or position.
pub fn infer(lines: &[&str], options: Options, is_only_list: bool) -> Vec<Pattern> {
    let tokens: Vec<_> = lines.iter().map(|line| tokens(line, options.labels)).collect();
    let mut by_shape = BTreeMap::<_, Vec<Clause>>::new();
    let mut bare_rows = 0;
    for (row, (line, tokens)) in lines.iter().zip(&tokens).enumerate() {
        if is_a_base(line) {
            bare_rows += 1;
            continue;
        }
        for clause in possible_moves(line, tokens) {
            bare_rows += usize::from(clause.is_bare_row());
            by_shape
                .entry((clause.shape(), clause.speaks_of_tower()))
                .or_default()
                .push(Clause { row, ..clause });
        }
    }

    let puzzle = options.puzzle();
    let mut groups: Vec<_> =
        by_shape.values().filter_map(|alike| Group::new(alike, puzzle)).collect();
    groups.retain(|group| !group.is_picture(bare_rows));
    if groups.iter().any(|group| group.evidence() <= Evidence::Unlinked && !group.are_titles()) {
        groups.retain(|group| !group.are_titles());
    }
    let debugging = groups.iter().position(|group| group.stands_above_each_move(&groups));
    let debugging = debugging.map(|at| groups.remove(at));
    groups.sort_by_cached_key(|group| {
        (group.evidence(), Reverse(group.clauses.len()), group.first().tokens.len())
    });
    let Some(best) = groups.first() else {
        return Vec::new();
    };

    let mut patterns = Vec::new();
    if is_only_list && is_weak_but_enough(best, bare_rows, options) {
        patterns.push(Pattern::of(best, Tells::Moves, puzzle));
    }
    for group in groups.iter().filter(|group| is_strong(group, best)) {
        let tells = if group.restates(&groups) { Tells::OldMoves } else { Tells::Moves };
        patterns.push(Pattern::of(group, tells, puzzle));
    }
    patterns.extend(debugging.map(|group| Pattern::of(&group, Tells::Nothing, puzzle)));
    patterns
}

/// What follows a linked move is a comment on it, and code and calls are no moves.
fn possible_moves<'a>(line: &'a str, tokens: &'a [Token<'a>]) -> Vec<Clause<'a>> {
    let may_name_a_rod = tokens.iter().any(|token| token.is_value() || is_link(&token.word));
    if !may_name_a_rod || is_code(tokens) {
        return Vec::new();
    }
    let mut clauses = clauses(line, tokens);
    let has_link = clauses.iter().any(|clause| clause.link.is_some());
    clauses.truncate(CLAUSES_FROM_A_LINE);
    if has_link {
        clauses.retain(|clause| clause.link.is_some());
    }
    clauses.retain(|clause| !clause.has_placeholder() && !clause.names_a_disk_as_a_place());
    clauses.retain(|clause| !clause.is_call());
    clauses
}

/// A base case in other words joins its rods as the `best` group does.
/// A later list may be bare pairs, or in another language.
fn is_strong(group: &Group, best: &Group) -> bool {
    match group.evidence() {
        Evidence::Linked => true,
        Evidence::Unlinked => {
            group.between_the_rods() == best.between_the_rods()
                || group.is_surely_moves()
                || group.is_a_block()
                || group.rivals(best)
        }
        Evidence::OftenTheSameRod => {
            !std::ptr::eq(group, best)
                && group.first().has(Kind::Word)
                && group.between_the_rods() == best.between_the_rods()
        }
        _ => false,
    }
}

/// `from oak to ash` all through a file, or a lone `1 3` where one move is all that is needed.
fn is_weak_but_enough(group: &Group, bare_rows: usize, options: Options) -> bool {
    let is_the_one_move = options.solver.fewest() == 1 && !group.are_titles();
    match group.evidence() {
        Evidence::UnknownNames => true,
        Evidence::OftenTheSameRod => group.first().has(Kind::Word) || group.is_all_of(bare_rows),
        Evidence::LinkedOnce => is_the_one_move,
        Evidence::Constant => {
            let is_the_only_row =
                group.first().is_bare_row() && bare_rows == 1 && group.has_rods_side_by_side();
            is_the_one_move || is_the_only_row || group.is_one_move_repeated()
        }
        _ => false,
    }
}

/// The pattern of one line that is known to be a move.
pub fn pattern_of(line: &str, options: Options) -> Option<Pattern> {
    let puzzle = options.puzzle();
    let tokens = tokens(line, options.labels);
    let clauses = [*clauses(line, &tokens).first()?];
    let last_value = clauses[0].tokens.iter().rposition(Token::is_value)?;
    if last_value == 0 {
        return None;
    }
    // `Disk 1 goes on C` has only one rod.
    let one_rod = Group { clauses: &clauses, rods: Link { from: last_value, to: last_value } };
    Some(Pattern::of(&Group::new(&clauses, puzzle).unwrap_or(one_rod), Tells::Moves, puzzle))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::three;

    /// The lines are split by `|`, and so are the templates.
    fn templates(lines: &str) -> String {
        let patterns = infer(&lines.split('|').collect::<Vec<_>>(), three(), true);
        let templates = patterns.iter().map(|pattern| pattern.form.template().unwrap().to_string());
        templates.collect::<Vec<_>>().join("|")
    }

    #[test]
    fn a_pattern_is_spelled_as_the_template_that_printed_the_lines() {
        for (lines, expected) in [
            ("1: 1 -> 3|2: 1 -> 2|3: 3 -> 2", "{step}: {from} -> {to}"),
            ("1: 1 -> 3|2: 1 -> 2|1: 3 -> 2", "{disk}: {from} -> {to}"),
            ("09:01 A -> C|09:02 A -> B|09:01 C -> B", "09:{step} {from} -> {to}"),
            ("1 1 3|2 1 2|1 3 2", "{disk} {from} {to}"),
            ("de A a C|de A a B|de C a B", "de {from} a {to}"),
            ("1 3 1 2 3 2 1 3", "{from} {to}"),
        ] {
            assert_eq!(templates(lines), expected);
        }
    }

    #[test]
    fn code_and_comments_on_a_move_give_no_pattern() {
        assert_eq!(templates("go(n, a, c, b)|go(n, c, b, a)"), "");
        assert_eq!(templates("A to C, so 2 and 1|A to B, so 3 and 2"), "{from} to {to}");
    }

    #[test]
    fn a_second_wording_counts_if_it_joins_its_rods_alike() {
        let both = "A nach C|A nach B|B nach C|oben C nach B|oben A nach B|Karte A B|Karte C A";
        assert_eq!(templates(both), "{from} nach {to}|oben {from} nach {to}");
    }

    #[test]
    fn a_wording_with_no_link_counts_beside_a_better_if_it_rivals_it_or_stands_in_a_block() {
        let count = |lines: &str| templates(lines).split('|').count();
        let arrows = |count| ["A > C|", "A > B|"].repeat(8)[..count].concat();
        assert_eq!(count(&(arrows(4) + "de A a C|de A a B|de C a B")), 2);
        assert_eq!(count(&(arrows(5) + "de A a C|de A a B|de C a B")), 1);
        assert_eq!(count(&("de A a C|de A a B|de C a B|".to_owned() + &arrows(5))), 2);

        let slip = "de A a C|de A a B|de C a B|de A a C|de B a B|de B a C|";
        assert_eq!(count(&(arrows(16) + slip)), 2);
        assert_eq!(count(&format!("{slip}{}de A a C", arrows(16))), 1);
        assert_eq!(count(&format!("{}{slip}so|de A a C", arrows(7))), 2);

        let remarks = "Here it just went from A to C.|Here it just went from A to B.|";
        assert_eq!(count(&format!("{remarks}de A a C|de A a B|de C a B|de B a B")), 2);
    }

    #[test]
    fn a_second_wording_counts_though_its_moves_often_go_from_a_rod_to_itself() {
        let both = "A nach C|A nach B|B nach C|oben A nach B|oben B nach B|oben C nach C";
        assert_eq!(templates(both), "{from} nach {to}|oben {from} nach {to}");
    }

    #[test]
    fn a_lone_row_with_other_numbers_between_its_rods_is_no_move() {
        assert_eq!(templates("1-3"), "{from}-{to}");
        assert_eq!(templates("1-21-32-3"), "");
    }

    #[test]
    fn weak_evidence_counts_only_where_there_is_no_better() {
        let trees = "from oak to ash|from oak to elm|from ash to elm";
        assert_eq!(templates(trees), "from {from} to {to}");
        assert_eq!(templates(&format!("{trees}|A > C|A > B")), "{from} > {to}");
        assert_eq!(templates("1 3"), "{from} {to}");
        assert_eq!(templates("von A nach C|von A nach C|von A nach C"), "von {from} nach {to}");
    }

    #[test]
    fn titles_give_a_pattern_only_where_nothing_else_does() {
        let titles = "Phase: A to B|Phase: B to C";
        assert_eq!(templates(titles), "Phase: {from} to {to}");
        assert_eq!(templates(&format!("{titles}|A > C|A > B")), "{from} > {to}");
    }
}
