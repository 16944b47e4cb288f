//! Hands items to one list after another. Anything but a plain next move takes a look ahead,
//! so then the items wait in a queue for a while.

use std::mem;

use super::boundary::{is_in_a_plan, next_list};
use super::earlier::Earlier;
use super::entry::{Entry, Gaps, LOOK_AHEAD, is_renumbered};
use super::list::List;
use super::roles::{Role, role};
use super::runs::{self, Fit};
use super::style::Style;
use super::verdict::settle;
use crate::read::advice;
use crate::read::item::{Gap, Item, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote};

pub struct Splitter<'a> {
    options: Options<'a>,
    /// Boxed, since it changes hands at each entry.
    list: Option<Box<List<'a>>>,
    earlier: Earlier,
    /// The list that `--list` asks for, once it has ended.
    chosen: Option<Outcome<'a>>,
    /// Of the latest runs that have ended, the last that best fits the puzzle's size.
    best_run: Option<Run<'a>>,
    /// Whether every list so far is a run. If not, a line above a run may be the end of another.
    are_all_runs: bool,
    queue: Vec<Entry>,
    /// The lines since the last entry.
    gaps: Gaps,
}

struct Run<'a> {
    list: List<'a>,
    fit: Fit,
    lists_above: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(options: Options<'a>) -> Splitter<'a> {
        Splitter {
            options,
            list: None,
            earlier: Earlier::default(),
            chosen: None,
            best_run: None,
            are_all_runs: true,
            queue: Vec::new(),
            gaps: Gaps::default(),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, quote: Quote<&str>) {
        if let Item::Move(parsed) = item
            && let Some(list) = &mut self.list
            && self.queue.is_empty()
            && is_plain(parsed, &self.gaps, list)
        {
            self.gaps.clear();
            list.play(parsed, quote);
            return;
        }
        match item {
            Item::Gap(gap) => self.gaps.add(*gap),
            Item::Position(_) | Item::BrokenPosition => self.gaps.add(Gap::Rods),
            Item::Move(_) | Item::BrokenMove | Item::Interruption | Item::PossibleCommentary => {
                self.enqueue(item, quote)
            }
        }
    }

    fn enqueue(&mut self, item: &Item, quote: Quote<&str>) {
        self.queue.push(Entry {
            item: item.clone(),
            quote: quote.kept(),
            gaps: mem::take(&mut self.gaps),
        });
        if self.queue.len() == 2 * LOOK_AHEAD {
            self.hand_on(LOOK_AHEAD);
        }
    }

    /// Hands on the first `count` entries, and any after them that need no look ahead.
    #[cold]
    fn hand_on(&mut self, count: usize) {
        let mut queue = mem::take(&mut self.queue);
        for at in 0..queue.len() {
            if at >= count && !self.is_plain_entry(&queue[at]) {
                self.queue = queue.split_off(at);
                return;
            }
            let left_over = self.hand_on_first(&queue[at..queue.len().min(at + LOOK_AHEAD)]);
            let next_gaps = queue.get_mut(at + 1).map_or(&mut self.gaps, |next| &mut next.gaps);
            for gap in left_over.iter() {
                next_gaps.add(gap);
            }
        }
    }

    fn is_plain_entry(&self, entry: &Entry) -> bool {
        let both = entry.item.parsed().zip(self.list.as_ref());
        both.is_some_and(|(parsed, list)| is_plain(parsed, &entry.gaps, list))
    }

    /// Deals with the first of the entries ahead. One that isn't played is a gap for the
    /// next, and so are the lines before it: these are returned.
    fn hand_on_first(&mut self, ahead: &[Entry]) -> Gaps {
        let entry = &ahead[0];
        let list = self.list_for(ahead);
        let mut left_over = entry.gaps.clone();
        match &entry.item {
            Item::Move(parsed)
                if is_in_a_plan(ahead, list) && !list.style.is_announcement(parsed) =>
            {
                list.note_remark(parsed, ahead);
                left_over.add(Gap::Aside);
            }
            Item::Move(parsed) => match role(parsed, ahead, list) {
                Role::Move => {
                    list.note_any_title(parsed, ahead);
                    list.play_entry(parsed, entry);
                    left_over.clear();
                }
                Role::Guess => {
                    list.note_guess(ahead);
                    list.play_entry(parsed, entry);
                    left_over.clear();
                }
                Role::Announcement => {
                    list.note_unplayed(parsed, &entry.quote);
                    list.note_announcement(parsed, &entry.quote);
                    left_over.clear();
                }
                Role::Remark => {
                    list.note_unplayed(parsed, &entry.quote);
                    list.note_remark(parsed, ahead);
                    left_over.add(Gap::Aside);
                }
                Role::Doubtful => {
                    list.note_unplayed(parsed, &entry.quote);
                    list.note_lone_line(&entry.quote);
                    left_over.add(Gap::Aside);
                }
                Role::Unmatched => {
                    list.note_unmatched(&entry.quote);
                    left_over.clear();
                }
                Role::NoMove => left_over.add(Gap::Aside),
            },
            Item::Interruption => {
                list.note_interruption(&entry.quote);
                left_over.add(Gap::Aside);
            }
            Item::PossibleCommentary => {
                list.note_possible_commentary(&entry.quote);
                left_over.clear();
            }
            _ => {
                list.note_broken(&entry.quote);
                left_over.clear();
            }
        }
        left_over
    }

    /// The list that the first of the entries ahead belongs to, which may be a new one.
    fn list_for(&mut self, ahead: &[Entry]) -> &mut List<'a> {
        let options = self.options;
        let begin = |style| Box::new(List::new(style, &ahead[0].gaps, options));
        let first_list = || begin(Style::of(ahead, options));
        let list = match self.list.take() {
            None => first_list(),
            Some(list)
                if list.length() == 0 && ahead[0].gaps.iter().any(Gap::announces_the_answer) =>
            {
                first_list()
            }
            Some(mut list) if list.length() == 0 => {
                if list.style.is_break(&ahead[0].gaps) {
                    list.begin_after_introduction(ahead);
                }
                list
            }
            Some(mut list) => match next_list(&list, ahead) {
                Some(style) => {
                    let mut next = begin(style);
                    runs::join(&mut list, &mut next);
                    self.retire(list);
                    if !next.is_a_run {
                        self.best_run = None;
                        self.are_all_runs = false;
                    }
                    next
                }
                None => list,
            },
        };
        self.list.insert(list)
    }

    fn retire(&mut self, list: Box<List<'a>>) {
        let lists_above = self.earlier.count;
        self.earlier.add(&list);
        if let Some(number) = self.options.list {
            if number.get() == self.earlier.count {
                self.chosen = Some(settle(*list, &Earlier::settled(lists_above)));
            }
        } else if let Some(fit) = self.fit_if_best(&list) {
            self.best_run = Some(Run { list: *list, fit, lists_above });
        }
    }

    fn fit_if_best(&self, list: &List) -> Option<Fit> {
        if !list.is_a_run || self.options.list.is_some() {
            return None;
        }
        let fit = runs::fit(list);
        let best = self.best_run.as_ref().map_or(Fit::Possible, |run| run.fit);
        if fit >= best { Some(fit) } else { None }
    }

    /// The list that was asked for by its number or its size, or else the last.
    fn settle_one(mut self, last: List<'a>) -> Outcome<'a> {
        let lists_above = self.earlier.count;
        let mut outcome = if let Some(chosen) = self.chosen.take() {
            chosen
        } else if let Some(fit) = self.fit_if_best(&last) {
            self.settle_run(Run { list: last, fit, lists_above })
        } else if let Some(run) = self.best_run.take() {
            self.earlier.add(&last);
            self.settle_run(run)
        } else {
            settle(last, &self.earlier)
        };
        outcome.details.later_lists = lists_above - outcome.details.earlier_lists;
        outcome
    }

    /// The surer a run's size is, the fewer of the other lists may still be the one meant.
    fn settle_run(&self, run: Run<'a>) -> Outcome<'a> {
        let mut rivals = Earlier::settled(run.lists_above);
        if run.fit < Fit::Stated || !self.are_all_runs {
            rivals.solved_by = self.earlier.solved_by;
        }
        if run.fit == Fit::Possible {
            rivals.fragment = self.earlier.fragment.clone();
            rivals.latest = self.earlier.fragment.clone();
        }
        settle(run.list, &rivals)
    }

    pub fn finish(mut self) -> Outcome<'a> {
        self.hand_on(usize::MAX);
        let options = self.options;
        let mut outcome = match self.list.take() {
            Some(last) => self.settle_one(*last),
            None => Outcome::new(options.solver),
        };
        if outcome.details.length == 0 && options.solver.fewest() > 0 {
            outcome.unreadable.get_or_insert_with(|| advice::no_moves(options));
        }
        outcome
    }
}

/// The next move of a list, in one of its wordings, with only filler before it.
#[inline(always)]
fn is_plain(parsed: &ParsedMove, gaps: &Gaps, list: &List) -> bool {
    let may_begin_a_list = list.style.is_break(gaps) || is_renumbered(parsed, gaps);
    !may_begin_a_list && list.style.is_usual(parsed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::item::{Form, Look};
    use crate::read::testing::{SOLUTION, judged, list, summary_for, three, verdict};

    #[test]
    fn an_introduction_does_not_give_the_list_its_names() {
        assert_eq!(
            verdict("|Note that disk 3 never goes from 1 to 2.| |The moves:| RIGHT"),
            "optimal"
        );
    }

    #[test]
    fn an_earlier_list_solves_the_puzzle_if_it_ends_on_the_goal_with_no_fault() {
        let solved_by =
            |draft: &str| judged(&list(&format!("{draft} |Answer:| AB"))).details.solved_by;
        assert_eq!(
            [SOLUTION, "AC AB", &format!("{SOLUTION} AC")].map(solved_by),
            [Some(1), None, None]
        );
    }

    #[test]
    fn only_a_puzzle_that_needs_moves_needs_a_list() {
        assert_eq!([0, 1].map(|disks| summary_for(disks, "")), ["optimal", "unreadable"]);
    }

    fn plain_move() -> ParsedMove {
        ParsedMove::new(None, Some("A"), "B", Form::Table)
    }

    /// How many entries wait once these items have followed a long list.
    fn waiting_after(items: &[Item]) -> usize {
        let mut splitter = Splitter::new(three());
        let long_list = vec![Item::Move(plain_move()); 2 * LOOK_AHEAD];
        for item in long_list.iter().chain(items) {
            splitter.add(item, Quote { line: 1, last_line: 1, text: "" });
        }
        splitter.queue.len()
    }

    #[test]
    fn in_a_long_list_a_plain_move_waits_only_behind_another() {
        let plain = Item::Move(plain_move());
        assert_eq!(waiting_after(&[plain.clone(), plain.clone()]), 0);
        assert_eq!(waiting_after(&[Item::BrokenMove, plain.clone()]), 2);
        assert_eq!(waiting_after(&[Item::Gap(Gap::Blank), plain]), 1);
    }

    #[test]
    fn a_move_is_not_plain_in_another_form_or_with_a_note() {
        let waiting = |parsed| waiting_after(&[Item::Move(parsed)]);
        assert_eq!(waiting(ParsedMove { form: Form::Prose, ..plain_move() }), 1);
        assert_eq!(waiting(ParsedMove { look: Look::Annotated, ..plain_move() }), 1);
        assert_eq!(waiting(ParsedMove { step: Some(1), ..plain_move() }), 0);
    }

    #[test]
    fn step_1_waits_even_after_filler() {
        let mut splitter = Splitter::new(three());
        let quote = Quote { line: 1, last_line: 1, text: "" };
        for step in (1..=2 * LOOK_AHEAD as u64 + 1).chain([1]) {
            splitter.add(&Item::Gap(Gap::Blank), quote);
            splitter.add(&Item::Move(ParsedMove { step: Some(step), ..plain_move() }), quote);
        }
        assert_eq!(splitter.queue.len(), 1);
    }
}
