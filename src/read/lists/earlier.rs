//! What is remembered of the lists above the one that is being read.

use super::list::List;
use crate::read::item::Form;
use crate::read::outcome::Quote;

/// Some moves that were set aside.
#[derive(Clone)]
pub struct Draft {
    pub first_move: Quote,
    pub forms: Vec<Form>,
}

#[derive(Default)]
pub struct Earlier {
    pub count: usize,
    /// The number of the latest that solves the puzzle.
    pub solved_by: Option<usize>,
    /// The latest, unless brackets or a header show where it begins.
    pub latest: Option<Draft>,
    /// The latest such that is no whole run either, since the answer was last announced.
    pub fragment: Option<Draft>,
}

impl Earlier {
    /// So many lists, none of which casts any doubt on the next.
    pub fn settled(count: usize) -> Earlier {
        Earlier { count, ..Earlier::default() }
    }

    pub fn add(&mut self, list: &List) {
        self.count += 1;
        if list.has_solved() {
            self.solved_by = Some(self.count);
        }
        if list.is_announced() {
            self.fragment = None;
        }
        self.latest = draft_of(list);
        if self.latest.is_some() && !is_a_whole_run(list) {
            self.fragment = self.latest.clone();
        }
    }
}

fn draft_of(list: &List) -> Option<Draft> {
    let details = &list.outcome.details;
    if list.is_in_brackets() {
        return None;
    }
    Some(Draft { first_move: details.first_move.clone()?, forms: details.forms.clone() })
}

fn is_a_whole_run(list: &List) -> bool {
    list.has_solved() || list.height_moved().is_some()
}
