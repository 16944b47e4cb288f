//! From a file's items to its verdict, in five steps.
//!
//! | step | what it decides | where |
//! |---|---|---|
//! | 1. Lines | A line is played if it is worded like the moves, or is a move and nothing else. One that only repeats the last move, with a note after it, is a remark. | the layouts, `list` |
//! | 2. Lists | One ends at an announced answer, a bracket, a header or a heading for another size. At any other break it goes on, unless it has reached the goal or the moves start again. | `parting`, `gaps`, `sample` |
//! | 3. Which count | Set aside are drafts above an announced answer, sentences beside brackets or a table, and runs for another size. Such a run stays if its heading or total has the puzzle's number, or if it is the last and has no heading like the others'. An announced answer with no moves is refused. | `counting` |
//! | 4. Agreement | They must all pass or all fail, and the last is judged. If that seems to be for another size, they must fail in the same way. | `agreement` |
//! | 5. Doubts | A failing list is refused if another reading moves the tower, if it stands in a picture, or by the second opinion. Any list is refused for a broken move, or a remark on a move that it doesn't make, before its first illegal one. A legal list is refused for a number that may be a wrong disk. | `doubts`, `boards`, `pictures`, `remarks`, `numbers` |
//!
//! `list` plays one list's moves, and `mistakes` names the usual ones. In a file with no moves,
//! `tracker` finds those that lead from each position to the next.
//!
//! A reader that kept whichever moves did best would pass wrong lists, because a bug looks just
//! like a line that it should skip. So every list that may be the answer is kept, and the file is
//! refused where they disagree.

mod agreement;
mod boards;
mod counting;
mod doubts;
mod gaps;
mod list;
mod mistakes;
mod numbers;
mod parting;
mod pictures;
mod remarks;
mod sample;
mod tracker;

use super::advice;
use super::item::{Form, Gap, Item, Words};
use super::options::Options;
use super::outcome::{Outcome, Quote};
use parting::Parting;
use tracker::Tracker;

pub struct Lists<'a> {
    options: Options<'a>,
    moves: Parting<'a>,
    /// Given up at the first move in a wording, after which positions are only filler.
    positions: Option<(Tracker<'a>, Parting<'a>)>,
    /// How many lines are no move and have no word, as the rows of a picture.
    rows: u64,
    first_line: Option<u64>,
    last_line: u64,
    blank_lines: u64,
}

impl<'a> Lists<'a> {
    pub fn new(options: Options<'a>) -> Lists<'a> {
        Lists {
            options,
            moves: Parting::new(options),
            positions: Some((Tracker::new(options), Parting::new(options))),
            rows: 0,
            first_line: None,
            last_line: 0,
            blank_lines: 0,
        }
    }

    #[inline(always)]
    pub fn add(&mut self, item: &Item, quote: Quote<&str>) {
        self.moves.add(item, quote);
        if self.positions.is_some() {
            self.first_line.get_or_insert(quote.line);
            self.add_to_positions(item, quote);
        }
        match item {
            // The end of a line that has had an item is no blank line.
            Item::Gap(Gap::Blank) if quote.line > self.last_line => self.blank_lines += 1,
            Item::Gap(Gap::Text(words)) | Item::Remark(_, words) if !words.has_any => {
                self.rows += 1
            }
            Item::BrokenPosition => self.rows += 1,
            _ => {}
        }
        self.last_line = quote.last_line;
    }

    fn add_to_positions(&mut self, item: &Item, quote: Quote<&str>) {
        let Some((tracker, moves)) = &mut self.positions else { return };
        match item {
            Item::Move(parsed) if parsed.form == Form::Prose => {
                moves.add(&Item::Remark(parsed.clone(), Words::NONE), quote)
            }
            Item::Move(_) => self.positions = None,
            Item::Position(stacks) => {
                for item in tracker.move_to(stacks.clone(), quote.text) {
                    moves.add(&item, quote);
                }
            }
            Item::BrokenPosition => moves.add(&tracker.lose_track(), quote),
            other => moves.add(other, quote),
        }
    }

    pub fn finish(self) -> Outcome<'a> {
        let mut outcome = agreement::judge(self.moves);
        if let Some((tracker, moves)) = self.positions {
            let by_positions = agreement::judge(moves);
            let has_only_positions = outcome.details.length == 0 && tracker.has_seen_a_stack();
            if by_positions.details.length > 0 || has_only_positions {
                outcome = by_positions;
                outcome.details.names = tracker.names;
            }
        }
        pictures::refuse_a_picture(&mut outcome, self.rows, self.options);

        let lines = self.first_line.map_or(0, |first| self.last_line + 1 - first);
        let filled_lines = lines.saturating_sub(self.blank_lines);
        outcome.details.passed_over = filled_lines.saturating_sub(outcome.details.lines_used);
        if outcome.details.length == 0 && self.options.solver.fewest() > 0 {
            let why =
                if filled_lines == 0 { advice::empty() } else { advice::no_moves(self.options) };
            outcome.unreadable.get_or_insert(why);
        }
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
