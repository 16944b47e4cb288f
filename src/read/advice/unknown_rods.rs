//! Names that are no rods of the puzzle, and the `--rods` that might make them so.

use crate::notation::quote::quoted;
use crate::read::item::ParsedMove;
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::{Cure, Quote, Unreadable};
use crate::solver::Aim;

/// One more than any puzzle has rods.
const NAMES_SHOWN: usize = 10;

/// For a list in which some name is no rod of the puzzle. The last of the `moves` ends it.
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
    let has_a_known_name = names.iter().any(|name| naming.rod(name).is_some());
    let needed = if has_a_known_name { counted.unwrap_or(names.len()) } else { names.len() };
    if needed <= rods {
        return other_names(quote, moves, options);
    }
    let why = format!(
        "it names a rod too many: the puzzle has {rods}, and the list has {}",
        listed(&names)
    );
    let mut cure = Cure { rods: None, template: None };
    if !options.has_rods {
        cure.rods = counted.map(|count| count.to_string()).or_else(|| own_order(&names, options));
    }
    Unreadable { cure: Some(cure.into()), ..Unreadable::at(quote, why) }
}

/// Only the user knows which name is the goal. To take the rod that the list ends on for it would
/// make every tower pass.
fn other_names(quote: &Quote, moves: &[&ParsedMove], options: Options) -> Unreadable {
    let names = distinct_names(moves);
    let mut why =
        format!("its rods are called {}, which are not the puzzle's names", listed(&names));
    if let Some(start) = &moves[0].from {
        let start = quoted(start);
        let end = quoted(&moves[moves.len() - 1].to);
        why += &format!("; the tower leaves {start} and its last move reaches {end}");
    }

    let mut cure = Cure { rods: None, template: None };
    if !options.has_rods {
        cure.rods = own_order(&names, options);
    }
    let mut other_way = "";
    if options.takes_any_rod && options.solver.aim == Aim::TheGoal && options.solver.suits_any_rod()
    {
        why += "; check with --any-rod if any rod will do";
        other_way = "or else ";
    }
    if cure.rods.is_some() {
        why += "; the names have an order of their own";
    } else if !options.has_rods {
        let puzzle = options.puzzle();
        let is_goal_last = puzzle.goal.tower_rod() == Some(puzzle.rods().last());
        let order = if is_goal_last { "with the goal last" } else { "from left to right" };
        why += &format!("; {other_way}give --rods the names, {order}");
        return Unreadable::at(quote, why);
    }
    Unreadable { cure: Some(cure.into()), ..Unreadable::at(quote, why) }
}

/// `P,Q,R` or `10,20,30`, if the first move then leaves the start. The initials `O`, `D` and `A`
/// have no order.
fn own_order(names: &[String], options: Options) -> Option<String> {
    let number = |name: &String| match name.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter.to_ascii_uppercase())),
        _ => name.parse().ok(),
    };
    let mut sorted = Vec::new();
    for name in names {
        sorted.push((number(name)?, name.as_str()));
    }
    sorted.sort();
    let are_numbers = names.iter().all(|name| name.parse::<u32>().is_ok());
    let are_in_a_row = are_numbers || sorted.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1);
    let start = options.puzzle().start.tower_rod();
    let leaves_the_start =
        start.is_none_or(|rod| sorted.get(rod.index()).is_some_and(|&(_, name)| name == names[0]));
    if !are_in_a_row || !leaves_the_start || names.len() < options.labels.rods().get() {
        return None;
    }
    Some(sorted.into_iter().map(|(_, name)| name).collect::<Vec<_>>().join(","))
}

fn listed(names: &[String]) -> String {
    names.iter().take(NAMES_SHOWN).map(|name| quoted(name)).collect::<Vec<_>>().join(", ")
}

fn distinct_names(moves: &[&ParsedMove]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for name in moves.iter().flat_map(|parsed| parsed.names()) {
        if !names.iter().any(|seen| seen.eq_ignore_ascii_case(name)) {
            names.push(name.to_string());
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
