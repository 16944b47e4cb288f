//! Why a list is unreadable, and what to do about it. An option that might cure it is only
//! proposed here: `cure` tries it before anyone is told.

use super::fields::Field;
use super::inference::tokens;
use super::item::{Form, ParsedMove};
use super::names::{Naming, is_name};
use super::options::Options;
use super::outcome::{Cure, Quote, Unreadable};
use super::readings::{AS_READ, Disks, Reading, Rods};
use crate::notation::quote::quoted;
use crate::notation::{Labels, Piece, Template};
use crate::puzzle::{Puzzle, RodCount};

/// One more than any puzzle has rods.
const NAMES_SHOWN: usize = 10;
/// For the rods that a short list never names.
const STAND_IN_NAMES: [&str; 2] = ["spare", "unused"];

fn at(quote: &Quote, why: impl Into<String>) -> Unreadable {
    Unreadable { at: Some(quote.clone()), why: why.into(), cure: None }
}

pub fn no_moves(options: Options) -> Unreadable {
    let cause = if options.template.is_some() {
        "it holds no moves that fit the template"
    } else {
        "it holds no moves"
    };
    let mut cures = Vec::new();
    if options.template.is_none() {
        cures.push("--template gives their wording");
    }
    if !options.has_rods {
        cures.push("--rods gives the names of the rods");
    }
    if cures.is_empty() {
        return format!("{cause} and the rods").as_str().into();
    }
    format!("{cause}; {}", cures.join(", and ")).as_str().into()
}

/// `forms` are those of the list's other moves.
pub fn broken(quote: &Quote, forms: &[Form]) -> Unreadable {
    let is_rods = forms.is_empty() && !quote.text.contains(char::is_alphabetic);
    if quote.text.starts_with("[[[[") {
        at(quote, "its brackets are nested too deep; give a flat list")
    } else if is_rods || forms.contains(&Form::Positions) {
        at(quote, "no single move leads to this position; list the rods after every move")
    } else {
        at(
            quote,
            "it looks like a broken move; give the rod that it leaves and the rod that it goes to, or remove it",
        )
    }
}

pub fn left_out(quote: &Quote) -> Unreadable {
    at(quote, "it looks like a move, but not like the others; word it as they are, or remove it")
}

pub fn unmatched(quote: &Quote) -> Unreadable {
    at(
        quote,
        "it looks like a move, but doesn't fit the template; word it as the template does, or remove it",
    )
}

pub fn quoted_move(quote: &Quote) -> Unreadable {
    at(
        quote,
        "the goal is reached above it, so it may be one more move or only quote one; remove it",
    )
}

/// For a list that fails, but solves the puzzle by another reading.
pub fn misread(
    fault: &Quote,
    reading: Reading,
    first: &ParsedMove,
    first_line: &Quote,
) -> Unreadable {
    let mut ways = Vec::new();
    let mut cure = Cure { rods: None, template: None };
    let written =
        first.form.template().cloned().unwrap_or_else(|| tuple_template(first, &first_line.text));
    if reading.fields != AS_READ {
        ways.push(format!("gives each move as {}", field_order(&reordered(&written, reading))));
    }
    if reading.rods == Rods::CountedFrom0 {
        ways.push("counts the rods from 0".into());
        cure.rods = Some("0,1,2".into());
    }
    match reading.disks {
        Disks::AsRead => {}
        Disks::LargestIs1 => ways.push("calls the largest disk 1".into()),
        Disks::ByRank => ways.push("names the disks by their widths".into()),
    }
    if reading.fields != AS_READ || reading.disks != Disks::AsRead {
        cure.template = Some(ignoring_odd_disks(reordered(&written, reading), reading));
    }
    let why = format!("it solves the puzzle if it {}", ways.join(" and "));
    Unreadable { cure: Some(cure), ..at(fault, why) }
}

/// `{disk}, {from}, {to}` for `[1, 0, 2]`, with the marks that stand between its values.
fn tuple_template(first: &ParsedMove, text: &str) -> Template {
    let mut fields = vec![Piece::To, Piece::From];
    if first.disk.is_some() {
        fields.extend([Piece::Disk, Piece::Step]);
    }
    let values = tokens(text, &Labels::letters(RodCount::THREE))
        .into_iter()
        .filter(|token| token.is_value());
    // From the last value back, since a step may or may not come first.
    let mut pieces = Vec::new();
    let mut end = None;
    for (value, field) in values.rev().zip(fields) {
        pieces.push(Piece::Text(text[value.end()..end.unwrap_or(value.end())].into()));
        pieces.push(field);
        end = Some(value.start);
    }
    pieces.into_iter().rev().collect()
}

fn reordered(template: &Template, reading: Reading) -> Template {
    let [disk, from, to] = reading.fields.map(|field| match field {
        Field::Disk => Piece::Disk,
        Field::From => Piece::From,
        Field::To => Piece::To,
    });
    let pieces = template.pieces().iter().map(|piece| match piece {
        Piece::Disk => &disk,
        Piece::From => &from,
        Piece::To => &to,
        Piece::Step | Piece::Text(_) => piece,
    });
    pieces.cloned().collect()
}

/// `{step}` stands for any number, so the rods alone then say which disk moves.
fn ignoring_odd_disks(template: Template, reading: Reading) -> Template {
    let is_odd = |piece: &Piece| *piece == Piece::Disk && reading.disks != Disks::AsRead;
    template
        .pieces()
        .iter()
        .map(|piece| if is_odd(piece) { Piece::Step } else { piece.clone() })
        .collect()
}

/// `source, target, disk`
fn field_order(template: &Template) -> String {
    let names = template.pieces().iter().filter_map(|piece| match piece {
        Piece::Disk => Some("disk"),
        Piece::From => Some("source"),
        Piece::To => Some("target"),
        Piece::Step | Piece::Text(_) => None,
    });
    Vec::from_iter(names).join(", ")
}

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
    Unreadable { cure: Some(cure), ..at(quote, why) }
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
    Some(Unreadable { cure: Some(cure), ..at(quote, why) })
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
    use crate::read::testing::{SOLUTION, judged, list};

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

    #[test]
    fn a_broken_position_and_a_broken_move_each_have_their_cure() {
        assert!(why("[3, 2] [] [1]\n[] [2, 1] [3]\n").contains("list the rods after every move"));
        assert!(why("[3, 2, 1] [] []\n[] [2, 1] [3]\n").contains("list the rods after every move"));
        assert!(why(&(list(SOLUTION) + "C ->")).contains("give the rod that it leaves"));
    }
}
