//! Step 3: the lists that count. Each ground for setting one aside is a function of its own.

use std::mem::{Discriminant, discriminant};

use super::gaps::Gaps;
use super::list::List;
use crate::puzzle::{DiskCount, MoveCount};
use crate::read::item::{Gap, Words};
use crate::read::options::Options;
use crate::read::outcome::Quote;
use crate::solver::{Tower, Verdict};

/// The stated limit, which keeps memory flat. Lists with equal summaries count as one.
pub const MAX_CANDIDATES: usize = 100;

/// All that steps 3 and 4 need to know of a list.
#[derive(PartialEq)]
pub struct Summary {
    /// The kind of its verdict, unless one of its lines can't be read.
    pub verdict: Option<Discriminant<Verdict>>,
    length: MoveCount,
    /// Whether it is in brackets or a table.
    pub is_framed: bool,
    size_in_heading: Option<DiskCount>,
    /// The first line below it that states a size.
    total: Option<Words>,
    pub moves_another_height: bool,
    /// Whether it may have been meant for the puzzle's number of disks, whatever it moves.
    pub may_be_meant: bool,
}

pub struct Candidate<'a> {
    /// Which of the file's lists it is, from 1.
    pub number: usize,
    pub summary: Summary,
    pub list: Box<List<'a>>,
}

/// The lists that have ended, from the last one that was announced as the answer.
pub struct Candidates<'a> {
    pub options: Options<'a>,
    pub kept: Vec<Candidate<'a>>,
    pub count: usize,
    pub are_too_many: bool,
    /// The number of the latest list that solves the puzzle, whether or not it counts.
    pub solved_by: Option<usize>,
    /// The latest heading that announces the answer, and whether any list has followed it.
    pub last_announcement: Option<Quote>,
    pub is_answer_missing: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(options: Options<'a>) -> Candidates<'a> {
        Candidates {
            options,
            kept: Vec::new(),
            count: 0,
            are_too_many: false,
            solved_by: None,
            last_announcement: None,
            is_answer_missing: false,
        }
    }

    /// `below` are the lines between the list and the next one.
    pub fn add(&mut self, list: Box<List<'a>>, below: &Gaps) {
        if list.length() > 0 {
            self.keep(summary(&list, below), list);
        }
    }

    pub fn add_last(&mut self, list: Box<List<'a>>, below: &Gaps) {
        self.is_answer_missing = below.has(Gap::Answer) && self.options.list.is_none();
        let mut summary = summary(&list, below);
        summary.may_be_meant |= !list.heading.is_like_the_last;
        // If the file ends in `Solved 4 disks`, then `Solved 3 disks` above the list is the total of
        // the run before, and no heading.
        if list.heading.lines.size_line().is_some_and(|line| below.find(line).is_some()) {
            summary.size_in_heading = None;
        }
        self.keep(summary, list);
    }

    fn keep(&mut self, summary: Summary, list: Box<List<'a>>) {
        self.count += 1;
        if list.has_solved() {
            self.solved_by = Some(self.count);
        }
        if let Some(number) = self.options.list {
            if number.get() != self.count {
                return;
            }
        } else if list.heading.announces_the_answer {
            self.kept.clear();
            self.are_too_many = false;
        }
        self.kept.retain(|earlier| earlier.summary != summary);
        if self.kept.len() == MAX_CANDIDATES {
            self.kept.remove(0);
            self.are_too_many = true;
        }
        self.kept.push(Candidate { number: self.count, summary, list });
    }
}

fn summary(list: &List, below: &Gaps) -> Summary {
    let heading = &list.heading.lines;
    // A line below that is like the list's heading is the next list's heading, and no total.
    let total = below.without(heading);
    let has_the_number = heading.words().chain(total.words()).any(|line| line.has_the_number);
    let verdict = discriminant(&list.outcome.referee.verdict());
    let height = list.watcher.tower_moved(&list.outcome.referee).map(Tower::height);
    let disks = list.puzzle().disks().get();
    Summary {
        verdict: if list.has_a_bad_line() { None } else { Some(verdict) },
        length: list.length(),
        is_framed: heading.has(Gap::Frame),
        size_in_heading: heading.size(),
        total: below.words().find(|words| words.size.is_some()),
        moves_another_height: !list.has_a_bad_line() && height.is_some_and(|h| h != disks),
        may_be_meant: has_the_number,
    }
}

/// Leaves the lists that count. Those above an announced answer were never kept.
pub fn narrow(lists: &mut Vec<Candidate>, disks: DiskCount) {
    if let Some((number, length)) = main_frame(lists) {
        set_aside(lists, |list| is_beside_a_frame(list, number, length));
    }
    if lists.iter().all(|list| list.summary.size_in_heading.is_some()) {
        set_aside(lists, |list| list.summary.size_in_heading != Some(disks));
    } else if lists.windows(2).all(|pair| have_like_totals(&pair[0].summary, &pair[1].summary)) {
        set_aside(lists, |list| list.summary.total.is_some_and(|total| total.size != Some(disks)));
    } else {
        set_aside(lists, |list| list.summary.moves_another_height && !list.summary.may_be_meant);
    }
}

/// A line below a list is its total only if the other lists have one like it. If not, it may be
/// the next one's heading.
fn have_like_totals(one: &Summary, other: &Summary) -> bool {
    one.total.zip(other.total).is_some_and(|(total, other)| total.are_like(other))
}

/// Sets lists aside on this ground, unless that would leave none.
fn set_aside(lists: &mut Vec<Candidate>, ground: impl Fn(&Candidate) -> bool) {
    if !lists.iter().all(&ground) {
        lists.retain(|list| !ground(list));
    }
}

/// The number and length of the last list in brackets or a table that is at least half as long
/// as any other.
fn main_frame(lists: &[Candidate]) -> Option<(usize, MoveCount)> {
    let longest = lists.iter().map(|list| list.summary.length).max()?;
    let is_main = |list: &&Candidate| list.summary.is_framed && 2 * list.summary.length >= longest;
    lists.iter().rfind(is_main).map(|list| (list.number, list.summary.length))
}

/// Sentences above such a list lead up to it, and a few below it explain it.
fn is_beside_a_frame(list: &Candidate, frame_number: usize, frame_length: MoveCount) -> bool {
    let is_short = 2 * list.summary.length < frame_length;
    !list.summary.is_framed && (list.number < frame_number || is_short)
}

#[cfg(test)]
mod tests;
