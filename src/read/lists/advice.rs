//! Why a list is unreadable, and what to do about it. Advice must work when it is followed.

use super::ahead::Reading;
use crate::notation::quote::{for_shell, quoted};
use crate::notation::{Piece, Template};
use crate::puzzle::{Claim, Rod, RodCount, Rule};
use crate::read::item::{Form, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::{Quote, Unreadable};

fn at(quote: &Quote, why: impl Into<String>) -> Unreadable {
    Unreadable { at: Some(quote.clone()), why: why.into() }
}

pub fn no_moves(options: Options) -> Unreadable {
    Unreadable::from(match (options.template, options.has_rods) {
        (None, false) => {
            "it holds no moves; --template gives their wording, and --rods their names"
        }
        (None, true) => "it holds no moves; --template gives their wording",
        (Some(_), false) => "it holds no moves that fit the template; --rods gives their names",
        (Some(_), true) => "it holds no moves that fit the template and the rods",
    })
}

pub fn broken(quote: &Quote, reading: &Reading) -> Unreadable {
    let is_rods = reading.forms.is_empty() && !quote.text.contains(char::is_alphabetic);
    if quote.text.starts_with("[[[[") {
        at(quote, "its brackets are nested too deep; give a flat list")
    } else if is_rods || reading.forms.contains(&Form::Positions) {
        at(quote, "no single move leads to this position; list the rods after every move")
    } else {
        at(quote, "it looks like a broken move; complete it or remove it")
    }
}

pub fn left_out(quote: &Quote) -> Unreadable {
    at(quote, "it looks like a move, but not like the others; word it as they are, or remove it")
}

/// For a list in which some name is no rod of the puzzle.
pub fn names(
    quote: &Quote,
    sample: &[ParsedMove],
    naming: &Naming,
    options: Options,
) -> Unreadable {
    let (puzzle, rods) = (&options.solver.puzzle, options.labels.rods().get());
    let mut seen: Vec<&str> = Vec::new();
    for name in sample.iter().flat_map(ParsedMove::names) {
        seen.extend((!seen.iter().any(|seen| seen.eq_ignore_ascii_case(name))).then_some(&**name));
    }
    // A, B and D take four rods, though they are three names.
    let counted = seen.iter().try_fold(0, |needed, name| Some(needed.max(naming.index(name)? + 1)));
    let needed = counted.unwrap_or(seen.len()).max(rods);
    let listed = Vec::from_iter(seen.iter().take(10).map(|name| quoted(name))).join(", ");
    let cause = match needed > rods {
        true => {
            format!("it names a rod too many: the puzzle has {rods}, and the list has {listed}")
        }
        false => format!("its rods are called {listed}, which are not the puzzle's names"),
    };
    let can_grow = needed == rods || puzzle.rule == Rule::Any && RodCount::new(needed).is_some();
    let is_slip =
        counted.is_none() && seen.iter().filter_map(|name| naming.rod(name)).count() >= rods;
    if options.has_rods || !can_grow || is_slip {
        return at(
            quote,
            format!("{cause}; correct the list, or the puzzle it is checked against"),
        );
    }
    // The list's first move leaves the start, and its last one reaches the goal.
    let ends = [
        (sample[0].from.as_deref(), puzzle.start),
        (sample.last().map(|last| &*last.to), puzzle.goal),
    ];
    seen.extend(["spare", "unused"].into_iter().take(needed.saturating_sub(seen.len())));
    for (name, position) in ends.into_iter().rev() {
        let place = position
            .tower_rod()
            .map(|rod| if rod == puzzle.rods().last() { seen.len() - 1 } else { rod.index() });
        if let Some((now, place)) = seen.iter().position(|&seen| Some(seen) == name).zip(place) {
            seen.swap(now, place);
        }
    }
    let labels = counted.map_or_else(|| for_shell(&seen.join(",")), |rods| rods.to_string());
    at(quote, format!("{cause}; if those are its rods, check with --rods {labels}"))
}

/// An illegal list may have been misread, if its first moves are all legal when read another way.
pub fn misreading(
    quote: &Quote,
    sample: &[ParsedMove],
    naming: &Naming,
    options: Options,
) -> Option<Unreadable> {
    let puzzle = &options.solver.puzzle;
    let is_legal = |change: &dyn Fn(Claim) -> Option<Claim>| {
        let mut position = puzzle.start;
        let mut play =
            |claim| position.claimed_move(puzzle.rule, claim).map(|made| position.make(made));
        sample.iter().all(|parsed| {
            naming.claim(parsed).and_then(change).is_some_and(|claim| play(claim).is_ok())
        })
    };
    let next = |rod: Rod| puzzle.rods().rod(rod.index() + 1);
    let from_0 =
        |claim: Claim| Some(Claim { from: Some(next(claim.from?)?), to: next(claim.to)?, ..claim });
    if naming.rod("1") == Some(Rod::FIRST) && !options.has_rods && is_legal(&from_0) {
        return Some(at(quote, "it may count the rods from 0; if so, check with --rods 0,1,2"));
    }
    let template = sample[0].form.template()?;
    (options.template.is_none() && sample.len() >= 3).then_some(())?;
    let backwards = |claim: Claim| Some(Claim { from: Some(claim.to), to: claim.from?, ..claim });
    let mirror = |size| (puzzle.disks().get() as i64 + 1).checked_sub(size);
    let largest_first = |claim: Claim| Some(Claim { size: Some(mirror(claim.size?)?), ..claim });
    let is_backwards = matches!(sample[0].form, Form::Unlinked(_)) && is_legal(&backwards);
    (is_backwards || is_legal(&largest_first)).then_some(())?;
    let pieces = template.pieces().iter().map(|piece| match (piece, is_backwards) {
        (Piece::From, true) => Piece::To,
        (Piece::To, true) => Piece::From,
        (Piece::Disk, false) => Piece::Step,
        _ => piece.clone(),
    });
    let doubt =
        if is_backwards { "name each move's goal first" } else { "call the largest disk 1" };
    let template = for_shell(&Template::from_iter(pieces).to_string());
    Some(at(quote, format!("it may {doubt}; if so, check with --template {template}")))
}
