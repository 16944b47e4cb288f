//! From each position to the next, by the one move that leads there, legal or not.

use crate::notation::Labels;
use crate::puzzle::{Disk, Rod};
use crate::read::item::{Form, Gap, Item, ParsedMove, Stacks};
use crate::read::options::Options;
use crate::read::positions;

/// The order in which a file lists a rod's disks.
#[derive(Clone, Copy, PartialEq)]
enum Direction {
    /// Until some rod has two disks.
    Unknown,
    BottomUp,
    TopDown,
}

pub struct Tracker<'a> {
    options: Options<'a>,
    /// Each rod from the bottom up.
    start: Stacks,
    /// `None` after a broken position.
    last: Option<Stacks>,
    direction: Direction,
    /// What the positions call the rods.
    pub names: Option<Labels>,
}

impl<'a> Tracker<'a> {
    pub fn new(options: Options<'a>) -> Tracker<'a> {
        let start = options.puzzle().start;
        let stack = |rod| start.stack(rod).map(Disk::size).collect();
        let start: Stacks = start.rods().iter().map(stack).collect();
        Tracker {
            options,
            last: Some(start.clone()),
            start,
            direction: Direction::Unknown,
            names: None,
        }
    }

    /// Whether some position had a rod with two disks, which no row of numbers has by chance.
    pub fn has_seen_a_stack(&self) -> bool {
        self.direction != Direction::Unknown
    }

    pub fn lose_track(&mut self) -> Item {
        self.last = None;
        Item::BrokenMove
    }

    /// The move that leads to these stacks, which are spelled in `text`. A position repeated is
    /// passed over.
    pub fn move_to(&mut self, mut stacks: Stacks, text: &str) -> Vec<Item> {
        if self.direction == Direction::Unknown
            && let Some(stack) = stacks.iter().find(|stack| stack.len() > 1)
        {
            self.names = positions::own_labels(text, self.options);
            self.direction =
                if stack[0] < stack[1] { Direction::TopDown } else { Direction::BottomUp };
        }
        if self.direction == Direction::TopDown {
            for stack in &mut stacks {
                stack.reverse();
            }
        }
        if self.last.as_ref() == Some(&stacks) {
            return Vec::new();
        }
        let mut pairs = self.options.labels.rods().pairs();
        let items = match pairs.find_map(|(from, to)| self.leads_to(&stacks, from, to)) {
            Some(parsed) => vec![Item::Move(parsed)],
            // A jump back to the start spoils this list, but another may follow.
            None if stacks == self.start => vec![Item::BrokenMove, Item::Gap(Gap::Rods)],
            None => vec![Item::BrokenMove],
        };
        self.last = Some(stacks);
        items
    }

    /// The move between these rods, if it leads from the last position to `stacks`.
    fn leads_to(&self, stacks: &Stacks, from: Rod, to: Rod) -> Option<ParsedMove> {
        let disk = *stacks[to.index()].last()?;
        let mut after = self.last.clone()?;
        after[from.index()].retain(|&size| size != disk);
        after[to.index()].push(disk);
        let labels = self.options.labels;
        (after == *stacks).then(|| {
            ParsedMove::new(Some(disk as i64), Some(&labels[from]), &labels[to], Form::Positions)
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::summary;

    #[test]
    fn the_first_stack_shows_which_way_up_all_are_listed() {
        assert_eq!(summary("[2, 3] [] [1]\n[3] [2] [1]\n[3] [1, 2] []\n"), "unfinished");
        assert_eq!(summary("[3, 2] [] [1]\n[3] [] [1, 2]\n[3] [] [1, 2]\n"), "illegal on line 2");
        assert_eq!(summary("[3, 2] [] [1]\n[3] [2] [1]\n[] [2, 3] [1]\n"), "illegal on line 3");
    }

    #[test]
    fn a_position_repeated_is_passed_over_and_a_jump_to_the_start_is_no_move() {
        assert_eq!(summary("3,2//1\n3,2//1\n3/2/1\n"), "unfinished");
        assert_eq!(summary("3,2//1\n3/2/1\n3,2,1//\n"), "unreadable on line 3");
    }
}
