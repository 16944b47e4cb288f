//! From each position to the next, by the one move that leads there, legal or not.

use crate::puzzle::{Disk, Rod};
use crate::read::item::{Form, Item, ParsedMove};
use crate::read::options::Options;

type Stacks = Vec<Vec<usize>>;

pub struct Tracker<'a> {
    options: Options<'a>,
    /// Each rod from the bottom up.
    start: Stacks,
    last: Stacks,
    /// Whether rods are listed from the top. The first rod of two disks tells.
    pub is_top_down: Option<bool>,
}

impl<'a> Tracker<'a> {
    pub fn new(options: Options<'a>) -> Tracker<'a> {
        let start = options.solver.puzzle.start;
        let stack = |rod| start.stack(rod).map(Disk::size).collect();
        let start: Stacks = start.rods().iter().map(stack).collect();
        Tracker { options, last: start.clone(), start, is_top_down: None }
    }

    /// A position repeated is passed over.
    pub fn move_to(&mut self, mut stacks: Stacks) -> Option<Item> {
        let order = stacks.iter().find_map(|stack| Some(stack.first()? < stack.get(1)?));
        self.is_top_down = self.is_top_down.or(order);
        if self.is_top_down == Some(true) {
            stacks.iter_mut().for_each(|stack| stack.reverse());
        }
        let mut pairs = self.options.labels.rods().pairs();
        let item = match pairs.find_map(|(from, to)| self.leads_to(&stacks, from, to)) {
            _ if stacks == self.last => None,
            Some(parsed) => Some(Item::Move(parsed)),
            // A jump back to the start is no fault if another list follows.
            None if stacks == self.start => Some(Item::BreaksOff),
            None => Some(Item::BrokenMove),
        };
        self.last = stacks;
        item
    }

    fn leads_to(&self, stacks: &Stacks, from: Rod, to: Rod) -> Option<ParsedMove> {
        let (mut after, disk) = (self.last.clone(), *stacks.get(to.index())?.last()?);
        after.get_mut(from.index())?.retain(|&size| size != disk);
        after[to.index()].push(disk);
        let [from, to] = [from, to].map(|rod| &self.options.labels[rod]);
        let parsed = || ParsedMove::new(Some(disk as i64), Some(from), to, Form::Positions);
        (after == *stacks).then(parsed)
    }
}
