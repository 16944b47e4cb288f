//! A program's runs for several sizes: where each begins, and which is the one to judge.
//!
//! Runs stand under headings or prompts that are alike but for their numbers. One is chosen by its
//! size, and never by how well it does.

use super::entry::{Entry, moves};
use super::list::List;
use super::rehearsal::rehearse;
use crate::puzzle::DiskCount;
use crate::read::item::{Form, Gap, Heads, Look, ParsedMove, Words};

/// So many entries show whether the moves under a heading begin again: a run for six disks.
const ENTRIES_LOOKED_AT: usize = 64;
/// The calls for three disks come before so many of their moves.
const CALLS_FOR_THREE_DISKS: usize = 4;

/// Whether the first of the entries ahead begins the next run after this list.
pub fn begins_a_run(list: &List, ahead: &[Entry]) -> bool {
    let ahead = &ahead[..ahead.len().min(ENTRIES_LOOKED_AT)];
    if list.run_headings.is_empty()
        || ahead[0].item.parsed().is_some_and(|first| may_be_no_move(list, first))
    {
        return false;
    }
    list.run_headings.iter().any(|&heading| {
        if ahead[0].gaps.find(heading).is_none() {
            return false;
        }
        let mut runs = ahead.chunk_by(|_, next| next.gaps.find(heading).is_none());
        (list.is_a_run || all_begin_at_the_start(list, heading, &Vec::from_iter(runs.clone())))
            && runs.next().is_some_and(|run| begins_again(list, heading, run))
    })
}

/// A title, a total or a remark may follow such a heading too.
fn may_be_no_move(list: &List, parsed: &ParsedMove) -> bool {
    parsed.form == Form::Prose || (parsed.look == Look::Remark && !list.style.owns(parsed))
}

/// The parts of one solution do not, and nor do the moves after each of its calls.
fn all_begin_at_the_start(list: &List, heading: Words, runs: &[&[Entry]]) -> bool {
    let mut starts = vec![(Some(heading), list.sample.first())];
    for run in runs {
        let first_move = moves(run).find(|parsed| parsed.form != Form::Prose);
        starts.push((run[0].gaps.find(heading), first_move));
    }
    // The run that was asked for may go wrong at once, and its heading still sets it apart.
    let is_asked_for = |heading: Option<Words>| states_the_size(list, heading);
    let is_only_one = starts.iter().filter(|(heading, _)| is_asked_for(*heading)).count() == 1;
    let begins_well = |&(heading, first_move): &(Option<Words>, Option<&ParsedMove>)| {
        first_move.is_none_or(|parsed| leaves_the_start(list, parsed))
            || (is_only_one && is_asked_for(heading))
    };
    starts.iter().all(begins_well)
        && !is_filler_of_a_bug(list, heading, runs)
        && !is_the_second_half(list, heading, runs[0])
}

/// `2 disks from A to B` and `2 disks from B to C` have a larger disk's move between them.
fn is_the_second_half(list: &List, heading: Words, run: &[Entry]) -> bool {
    let Some(size) = heading.size.filter(|size| size.get() + 1 == list.puzzle().disks().get())
    else {
        return false;
    };
    next_size(heading, run) == Some(size) && list.height_moved() != Some(size.get())
}

/// Where a wrong recursion takes every disk from the start, each of its moves or calls seems to
/// begin a run.
fn is_filler_of_a_bug(list: &List, heading: Words, runs: &[&[Entry]]) -> bool {
    let comes_at_each_move = list.length() == 1 && runs.iter().all(|run| run.len() == 1);
    let is_often = 1 + runs.len() >= CALLS_FOR_THREE_DISKS;
    let is_like_filler = if heading.size == next_size(heading, runs[0]) {
        is_often || (comes_at_each_move && heading.size.is_none())
    } else {
        is_often && comes_at_each_move
    };
    let mut all_moves = list.sample.iter().chain(runs.iter().flat_map(|run| moves(run)));
    is_like_filler && all_moves.all(|parsed| leaves_the_start(list, parsed))
}

/// Its moves go as far from the start as they would from where the list stands.
fn begins_again(list: &List, heading: Words, run: &[Entry]) -> bool {
    if list.has_stopped() || list.is_at_goal() {
        return true;
    }
    let puzzle = list.puzzle();
    let onward = rehearse(run, &list.style, list.position(), puzzle);
    let is_asked_for = states_the_size(list, run[0].gaps.find(heading));
    (is_asked_for && onward.is_stuck)
        || rehearse(run, &list.style, puzzle.start, puzzle).moves >= onward.moves
}

fn next_size(heading: Words, run: &[Entry]) -> Option<DiskCount> {
    run[0].gaps.find(heading)?.size
}

fn states_the_size(list: &List, heading: Option<Words>) -> bool {
    heading.is_some_and(|heading| heading.size == Some(list.puzzle().disks()))
}

/// Its disk doesn't count, as some programs number them from the largest.
fn leaves_the_start(list: &List, parsed: &ParsedMove) -> bool {
    let Some(claim) = list.style.naming.claim(parsed) else { return false };
    let start = list.puzzle().start;
    match claim.from {
        Some(from) => start.top(from).is_some(),
        None => start.claimed_move(list.puzzle().rule, claim).is_ok(),
    }
}

/// Makes runs of two lists, one after the other, if they have a heading in common.
pub fn join(list: &mut List, next: &mut List) {
    let mut headings = next.run_headings.clone();
    headings.retain(|heading| list.run_headings.contains(heading));
    if headings.is_empty() || is_the_answer(next, list, &headings) {
        return;
    }
    list.run_headings.retain(|heading| headings.contains(heading));
    list.is_a_run = true;
    next.is_a_run = true;
    // Above runs of one move, a heading comes as often as filler does.
    for &heading in &headings {
        next.style.filler.remove(heading);
    }
    next.run_headings = headings;
}

/// `Final answer:` outranks the heading of a run, unless the program prints it for each size.
fn is_the_answer(next: &List, list: &List, headings: &[Words]) -> bool {
    if !next.is_announced() || headings.iter().any(|heading| heading.size.is_some()) {
        return false;
    }
    let is_for_a_size = headings.iter().any(|heading| heading.heads == Heads::ASize);
    !list.is_announced() || (next.heading.has(Gap::Answer) && !is_for_a_size)
}

/// How sure it is that a run is for the puzzle's number of disks, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It moves a whole tower of another height, or its heading states another.
    OtherSize,
    /// Nothing says that it isn't.
    Possible,
    /// Its heading has the number: `Torre de 4`.
    Mentioned,
    /// `n = 4`
    Stated,
}

pub fn fit(run: &List) -> Fit {
    let disks = run.puzzle().disks();
    if let Some(size) = run.run_headings.iter().find_map(|heading| heading.size) {
        return if size == disks { Fit::Stated } else { Fit::OtherSize };
    }
    let mentions = |number| run.run_headings.iter().any(|heading| heading.numbers.has(number));
    let other_height = run.height_moved().filter(|&height| height != disks.get());
    // The 3 of `Torre de 5, de 1 a 3` is a rod.
    let is_about_another = other_height.is_some_and(mentions);
    if mentions(disks.get()) && !is_about_another {
        Fit::Mentioned
    } else if other_height.is_some() {
        Fit::OtherSize
    } else {
        Fit::Possible
    }
}

#[cfg(test)]
mod tests;
