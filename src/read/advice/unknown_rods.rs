//! Names that are no rods of the puzzle, and the `--rods` that might make them so.

use crate::notation::quote::quoted;
use crate::puzzle::Puzzle;
use crate::read::item::ParsedMove;
use crate::read::names::{Naming, is_name};
use crate::read::options::Options;
use crate::read::outcome::{Cure, Quote, Unreadable};

/// One more than any puzzle has rods.
const NAMES_SHOWN: usize = 10;
/// For the rods that a short list never names.
const STAND_IN_NAMES: [&str; 2] = ["spare", "unused"];

/// For a list in which some name is no rod of the puzzle.
pub fn unknown_rod(
    quote: &Quote,
    moves: &[&ParsedMove],
    naming: &Naming,
    options: Options,
) -> Unreadable {
    let rods = options.labels.rods().get();
    let names = distinct_names(moves);
    // A, B and D take four rods, though they are three names.
    let counted =
        names.iter().try_fold(0, |needed, name| Some(needed.max(naming.index(name)? + 1)));
    let needed = counted.unwrap_or(names.len()).max(rods);
    let shown = listed(&names);
    let why = if needed > rods {
        format!("it names a rod too many: the puzzle has {rods}, and the list has {shown}")
    } else {
        called(&names)
    };

    // Beside A, B and C, a `None` is a slip, and no fourth rod.
    let known = names.iter().filter_map(|name| naming.rod(name)).count();
    let is_slip = counted.is_none() && known >= rods;
    let mut cure = Cure { rods: None, template: None };
    if !options.has_rods && !is_slip {
        cure.rods = Some(match counted {
            Some(count) => count.to_string(),
            None => in_order(names, needed, moves, options.puzzle()).join(","),
        });
    }
    Unreadable { cure: Some(cure), ..Unreadable::at(quote, why) }
}

/// For moves whose rods were found with no link, if they have a new name for each rod.
/// `are_all` says whether the last of them ends the list.
pub fn unknown_names(
    quote: &Quote,
    moves: &[ParsedMove],
    are_all: bool,
    options: Options,
) -> Option<Unreadable> {
    let moves = Vec::from_iter(moves);
    let names = distinct_names(&moves);
    let rods = options.labels.rods().get();
    if names.len() != rods || names.iter().all(|name| is_name(name, options.labels)) {
        return None;
    }
    let why = called(&names);
    let ordered = if are_all {
        in_order(names, rods, &moves, options.puzzle())
    } else {
        by_the_plan(names, &moves, options)
    };
    let cure = Cure { rods: Some(ordered.join(",")), template: None };
    Some(Unreadable { cure: Some(cure), ..Unreadable::at(quote, why) })
}

fn called(names: &[&str]) -> String {
    format!("its rods are called {}, which are not the puzzle's names", listed(names))
}

fn listed(names: &[&str]) -> String {
    Vec::from_iter(names.iter().take(NAMES_SHOWN).map(|name| quoted(name))).join(", ")
}

/// The names in the order by which the first move is that of the puzzle's solution.
fn by_the_plan<'m>(
    mut names: Vec<&'m str>,
    moves: &[&ParsedMove],
    options: Options,
) -> Vec<&'m str> {
    let Some(first) = options.solver.plan.move_after(0) else { return names };
    for (name, rod) in moves[0].names().zip([first.from, first.to]) {
        if let Some(now) = names.iter().position(|other| **other == **name) {
            names.swap(now, rod.index());
        }
    }
    names
}

fn distinct_names<'m>(moves: &[&'m ParsedMove]) -> Vec<&'m str> {
    let mut names: Vec<&str> = Vec::new();
    for name in moves.iter().flat_map(|parsed| parsed.names()) {
        if !names.iter().any(|seen| seen.eq_ignore_ascii_case(name)) {
            names.push(name);
        }
    }
    names
}

/// Labels for `needed` rods. The list's first move leaves the start, and its last reaches the goal.
fn in_order<'m>(
    mut names: Vec<&'m str>,
    needed: usize,
    moves: &[&ParsedMove],
    puzzle: &Puzzle,
) -> Vec<&'m str> {
    names.extend(STAND_IN_NAMES.into_iter().take(needed.saturating_sub(names.len())));
    let goal = moves.last().map(|last| &*last.to);
    let start = moves[0].from.as_deref();
    for (name, position) in [(goal, puzzle.goal), (start, puzzle.start)] {
        if let Some(rod) = position.tower_rod()
            && let Some(now) = names.iter().position(|&other| Some(other) == name)
        {
            let place = if rod == puzzle.rods().last() { names.len() - 1 } else { rod.index() };
            let last = names.len() - 1;
            names.swap(now, place.min(last));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use crate::read::testing::judged;

    fn why(text: &str) -> String {
        judged(text).unreadable.unwrap().why
    }

    #[test]
    fn a_fourth_letter_is_a_rod_too_many_but_a_stray_word_is_a_slip() {
        let with = |rod: &str| {
            why(&format!("Disk 1 from A to B\nDisk 2 from A to C\nDisk 3 from A to {rod}\n"))
        };
        assert!(with("D").ends_with("check with --rods 4"), "{}", with("D"));
        assert!(
            with("left").contains("a rod too many") && !with("left").contains("--rods"),
            "{}",
            with("left")
        );
    }
}
