//! Step 2: where one list ends and the next begins. That can only be at a break, which is a line
//! that is neither a move nor filler. The moves after one wait until they fill a sample.

use std::mem;

use super::counting::Candidates;
use super::gaps::Gaps;
use super::list::{Heading, List};
use super::mistakes::play_by_rods;
use super::sample::{self, Line};
use crate::puzzle::Position;
use crate::read::item::{Gap, Item};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::Quote;

/// At least so many lines are seen after each break: a whole solution for seven disks.
const SAMPLE_LINES: usize = 128;
/// It takes so many moves to show a fresh start, since one or two are legal there by chance.
const MOVES_FOR_A_FRESH_START: usize = 3;

pub struct Parting<'a> {
    options: Options<'a>,
    list: Option<Box<List<'a>>>,
    ended: Candidates<'a>,
    sample: Vec<Line>,
    filler: Gaps,
    /// The lines since the last move.
    gaps: Gaps,
    /// The latest of them that names a move, which may be the first of a new list.
    remark: Option<Line>,
}

impl<'a> Parting<'a> {
    pub fn new(options: Options<'a>) -> Parting<'a> {
        Parting {
            options,
            list: None,
            ended: Candidates::new(options),
            sample: Vec::new(),
            filler: Gaps::default(),
            gaps: Gaps::default(),
            remark: None,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, quote: Quote<&str>) {
        match item {
            Item::Move(parsed) => {
                if let Some(list) = &mut self.list
                    && self.sample.is_empty()
                    && !self.gaps.are_a_break(&self.filler)
                {
                    self.gaps.clear();
                    list.play(parsed, quote);
                } else {
                    self.add_to_sample(item, quote);
                }
            }
            Item::BrokenMove | Item::Dots | Item::Remark(..) => self.add_to_sample(item, quote),
            Item::Position(_) | Item::BrokenPosition => self.gaps.add(Gap::Rods),
            Item::Gap(Gap::Answer) => {
                self.ended.last_announcement = Some(quote.kept());
                self.gaps.add(Gap::Answer);
            }
            Item::Gap(gap) => self.gaps.add(*gap),
        }
    }

    fn add_to_sample(&mut self, item: &Item, quote: Quote<&str>) {
        let mut line = Line { item: item.clone(), quote: quote.kept(), gaps: Gaps::default() };
        if let Item::Remark(_, words) = item {
            self.gaps.add(Gap::Remark(*words));
        } else {
            line.gaps = mem::take(&mut self.gaps);
        }
        self.sample.push(line);
        if self.sample.len() == 2 * SAMPLE_LINES {
            self.part_sample(SAMPLE_LINES);
        }
    }

    /// Hands the sample to its lists, from break to break, until so many lines are done.
    fn part_sample(&mut self, count: usize) {
        let mut lines = mem::take(&mut self.sample);
        sample::learn_filler(&lines, &self.gaps, &mut self.filler);
        let mut done = 0;
        while done < count.min(lines.len()) {
            let rest = &lines[done..];
            let goes_on = |line: &&Line| !line.gaps.are_a_break(&self.filler);
            let mut length = 1;
            if !matches!(rest[0].item, Item::Remark(..)) {
                length += rest[1..].iter().take_while(goes_on).count();
                self.choose_the_list(rest, length);
            }
            for line in &rest[..length] {
                self.hand_on(line);
            }
            done += length;
        }
        self.sample = lines.split_off(done);
    }

    fn hand_on(&mut self, line: &Line) {
        self.remark = matches!(line.item, Item::Remark(..)).then(|| line.clone());
        if let Some(list) = &mut self.list {
            list.add(&line.item, line.quote.borrowed());
        }
    }

    /// Begins a new list with the first `length` of these lines, unless the old one goes on.
    fn choose_the_list(&mut self, lines: &[Line], length: usize) {
        let gaps = lines[0].gaps.without(&self.filler);
        let naming = sample::naming(lines, length, self.options);
        if let Some(list) = &mut self.list {
            if !lines[0].gaps.are_a_break(&self.filler) {
                return;
            }
            if !ends(list, &gaps, &lines[..length], &naming) {
                list.go_on_after_a_break(&lines[0].quote, naming);
                return;
            }
        }
        let above = self.list.take();
        let heading = Heading::new(gaps, above.as_ref().map(|list| &list.heading));
        let mut list = Box::new(List::new(heading, naming, self.options));
        if let Some(remark) = self.remark.take() {
            list.add(&remark.item, remark.quote.borrowed());
        }
        if let Some(above) = above {
            list.may_carry_on(&above, &lines[0].quote);
            self.ended.add(above, &list.heading.lines);
        }
        self.list = Some(list);
    }

    pub fn finish(mut self) -> Candidates<'a> {
        self.part_sample(usize::MAX);
        if let Some(list) = self.list {
            self.ended.add_last(list, &self.gaps.without(&self.filler));
        }
        self.ended
    }
}

/// Whether the list ends at these gaps. The `next` lines reach from there to the following break.
fn ends(list: &List, gaps: &Gaps, next: &[Line], their_naming: &Naming) -> bool {
    if gaps.has(Gap::Answer) || gaps.has(Gap::Frame) {
        return true;
    }
    let length = sample::moves(next).count();
    if length == 0 || list.length() == 0 {
        return false;
    }
    if list.has_solved() {
        return true;
    }

    let from_the_start = legal_moves(next, list.puzzle().start, their_naming, list);
    let mut onward = 0;
    let mut needed = MOVES_FOR_A_FRESH_START;
    if !list.has_stopped() {
        onward = legal_moves(next, list.position(), &list.naming, list);
        needed = needed.min(length);
    }
    if gaps.state_another_size_than(&list.heading.lines) {
        // `explain` heads each piece of one solution with the size of a smaller tower. So between two
        // such sizes, the list goes on if its moves can.
        let is_the_puzzles =
            |gaps: &Gaps| gaps.size().is_none_or(|size| size == list.puzzle().disks());
        return onward < length || is_the_puzzles(gaps) || is_the_puzzles(&list.heading.lines);
    }
    // The list's own heading again suggests a new run, so a tie is enough. That is not so if it
    // states a size, because `2 disks` heads both halves of the solution for three.
    if gaps.are_like(&list.heading.lines) && gaps.size().is_none() {
        return (onward < length || gaps.have_a_prompt()) && from_the_start >= onward.max(1);
    }
    let are_only_remarks = gaps.iter().all(|gap| matches!(gap, Gap::Remark(_)));
    !are_only_remarks && from_the_start > onward && from_the_start >= needed
}

/// How far the moves go from this position. A wrong disk number shows nothing of where they begin.
fn legal_moves(lines: &[Line], mut position: Position, naming: &Naming, list: &List) -> usize {
    let claims = sample::moves(lines).map_while(|parsed| naming.claim(parsed));
    claims.take_while(|&claim| play_by_rods(&mut position, claim, list.puzzle())).count()
}

#[cfg(test)]
mod tests;
