//! Which moves are the answer: the last list, or the run for the puzzle's size. In a file with no
//! moves, its positions are.
//!
//! Read first, judge afterwards. A reader that kept whichever moves did best would pass wrong
//! lists, because a bug looks just like a line that it should skip.
//!
//! | file | its job |
//! |---|---|
//! | `splitter`, `entry` | hands the items to one list after another, with a look ahead |
//! | `style` | a list's wordings and names, and the filler between its moves |
//! | `boundary` | where a new list begins |
//! | `runs` | the same for a program's runs, and which of them is for the puzzle's size |
//! | `roles` | which lines are played, and which are remarks |
//! | `list` | plays them |
//! | `doubts`, `restated`, `wordings`, `earlier` | the lines and lists that may make it unreadable |
//! | `verdict` | settles whether they do |
//! | `unclear`, `unread`, `pictures` | the same for the lines that are no moves, in the whole file |
//! | `rehearsal` | tries the moves ahead, for `boundary` and for a doubt |
//! | `mistakes` | what is certainly wrong with a list that fails |
//! | `tracker` | positions to the moves between them |

mod boundary;
mod doubts;
mod earlier;
mod entry;
mod list;
mod mistakes;
mod pictures;
mod rehearsal;
mod restated;
mod roles;
mod runs;
mod splitter;
mod style;
mod tracker;
mod unclear;
mod unread;
mod verdict;
mod wordings;

use super::item::{Form, Gap, Item, Words};
use super::options::Options;
use super::outcome::{Outcome, Quote};
use crate::puzzle::MoveCount;
use splitter::Splitter;
use tracker::Tracker;
use unclear::Unclear;
use unread::Unread;

pub struct Lists<'a> {
    options: Options<'a>,
    moves: Splitter<'a>,
    /// Given up at the first move in a wording, after which positions are only filler.
    positions: Option<Positions<'a>>,
    unclear: Unclear,
    unread: Option<Unread>,
    /// How many lines are no move and have no word, as the rows of a picture.
    rows: MoveCount,
    first_line: Option<u64>,
    last_line: u64,
    blank_lines: u64,
}

/// The moves that lead from each position to the next, and the prose between them.
struct Positions<'a> {
    tracker: Tracker<'a>,
    moves: Splitter<'a>,
}

impl<'a> Lists<'a> {
    pub fn new(options: Options<'a>) -> Lists<'a> {
        let positions = Positions { tracker: Tracker::new(options), moves: Splitter::new(options) };
        Lists {
            options,
            unread: None,
            rows: 0,
            moves: Splitter::new(options),
            positions: Some(positions),
            unclear: Unclear::default(),
            first_line: None,
            last_line: 0,
            blank_lines: 0,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, quote: Quote<&str>) {
        self.moves.add(item, quote);
        if self.positions.is_some() {
            self.add_to_positions(item, quote);
        }
        if self.unread.is_some() || item.parsed().is_none() {
            self.note_other_line(item, quote);
        }
        self.last_line = quote.last_line;
    }

    /// For all but the moves of a list that is under way.
    fn note_other_line(&mut self, item: &Item, quote: Quote<&str>) {
        if self.unread.is_some() || matches!(item, Item::Gap(gap) if gap.announces_the_answer()) {
            self.unread = Unread::after(self.unread.take(), item, quote, self.options);
        }
        match item {
            // The end of a line that has had an item is no blank line.
            Item::Gap(Gap::Blank) if quote.line > self.last_line => self.blank_lines += 1,
            Item::Gap(Gap::Unclear(words)) => {
                self.unclear.add(quote);
                self.rows += MoveCount::from(*words == Words::NONE);
            }
            Item::Gap(Gap::Text(words)) if *words == Words::NONE => self.rows += 1,
            Item::BrokenPosition => self.rows += 1,
            _ => {}
        }
    }

    fn add_to_positions(&mut self, item: &Item, quote: Quote<&str>) {
        self.first_line.get_or_insert(quote.line);
        let Some(Positions { tracker, moves }) = &mut self.positions else { return };
        let item = match item {
            Item::Move(parsed) if parsed.form != Form::Prose => {
                self.positions = None;
                return;
            }
            Item::Position(stacks) => {
                tracker.learn_names(quote.text);
                tracker.move_to(stacks.clone())
            }
            Item::BrokenPosition => Some(tracker.lose_track()),
            other => return moves.add(other, quote),
        };
        if let Some(item) = item {
            moves.add(&item, quote);
        }
    }

    pub fn finish(self) -> Outcome<'a> {
        let mut outcome = self.moves.finish();
        if let Some(Positions { tracker, moves }) = self.positions {
            let by_positions = moves.finish();
            let has_only_positions = outcome.details.length == 0 && tracker.has_seen_a_stack();
            if by_positions.details.forms.contains(&Form::Positions) || has_only_positions {
                outcome = by_positions;
                outcome.details.names = tracker.names;
            }
        }
        if outcome.unreadable.is_none()
            && let Some(doubt) = self.unclear.cause_for_doubt(&outcome)
        {
            outcome.refuse(doubt);
        }
        if self.options.list.is_none()
            && let Some(doubt) = self.unread.and_then(|unread| unread.cause_for_doubt(&outcome))
        {
            outcome.refuse(doubt);
        }
        pictures::refuse_any(&mut outcome, self.rows, self.options);
        let lines = self.first_line.map_or(0, |first| self.last_line + 1 - first);
        outcome.details.passed_over =
            lines.saturating_sub(self.blank_lines + outcome.details.lines_used);
        outcome
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{judged, summary};

    const POSITIONS: &str = "3,2//1\n3/2/1\n3/2,1/\n/2,1/3\n1/2/3\n1//3,2\n//3,2,1\n";

    #[test]
    fn positions_are_judged_beside_prose_but_not_beside_a_wording() {
        assert_eq!(summary(&format!("{POSITIONS}Only disk 3 went from A to C.")), "optimal");
        assert_eq!(summary(&format!("{POSITIONS}A -> C\nA -> B\n")), "unfinished");
    }

    #[test]
    fn positions_that_no_move_leads_to_count_only_with_a_stack_and_no_other_moves() {
        assert_eq!(summary("/2,1/3\n"), "unreadable on line 1");
        assert_eq!(summary("1/2/3\n"), "unreadable");
        assert_eq!(summary("Take disk 1 from A to C\n/2,1/3\n"), "unfinished");
    }

    #[test]
    fn the_end_of_a_line_of_json_is_no_blank_line() {
        assert_eq!(judged("Title\n[\"AC\", \"AB\"]\n\nEnd\n").details.passed_over, 2);
    }
}
