//! Hands items to one list after another. Where a list ends takes a look ahead, so after
//! a gap or a change of form, items are held back for a while.

use std::mem::take;

use super::advice;
use super::ahead::{Held, LOOK_AHEAD, Reading};
use super::boundary::next_list;
use super::list::List;
use crate::read::item::Item;
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote};

pub struct Splitter<'a> {
    options: Options<'a>,
    list: Option<List<'a>>,
    held: Vec<Held>,
    gap: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(options: Options<'a>) -> Splitter<'a> {
        Splitter { options, list: None, held: Vec::new(), gap: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, place: Quote<&str>) {
        let is_plain = self.gap == 0 && self.held.is_empty();
        match (item, self.list.as_mut().filter(|list| is_plain && list.reading.owns(item))) {
            (Item::Move(parsed), Some(list)) => return list.play(parsed, place, 0),
            (Item::Gap | Item::Position(_) | Item::BrokenPosition, _) => return self.gap += 1,
            _ => {}
        }
        self.held.push(Held { item: item.clone(), quote: place.kept(), gap: take(&mut self.gap) });
        if self.held.len() == 2 * LOOK_AHEAD {
            self.settle(LOOK_AHEAD);
        }
    }

    /// Hands on the first `count` items, and any after them that need no decision.
    #[cold]
    fn settle(&mut self, count: usize) {
        let (mut held, options) = (take(&mut self.held), self.options);
        for at in 0..held.len() {
            let list =
                self.list.get_or_insert_with(|| List::new(Reading::of(&held, options), options));
            if at >= count && (held[at].gap > 0 || !list.reading.owns(&held[at].item)) {
                return self.held = held.split_off(at);
            }
            if let Some(reading) = next_list(list, &held[at..], options) {
                list.begin_again(reading);
            }
            // A remark or a break parts lists as a heading does.
            if (list.take(&held[at..]) || held[at].item == Item::BreaksOff) && at + 1 < held.len() {
                held[at + 1].gap += held[at].gap + 1;
            }
        }
    }

    pub fn finish(mut self) -> Outcome<'a> {
        self.settle(usize::MAX);
        let mut outcome = self.list.map_or_else(|| Outcome::new(self.options.solver), List::finish);
        if outcome.details.length == 0 && self.options.solver.fewest() > 0 {
            outcome.unreadable.get_or_insert_with(|| advice::no_moves(self.options));
        }
        outcome
    }
}
