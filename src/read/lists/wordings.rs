//! The wordings of one list, each played by itself. Where one of them moves the whole tower, the
//! others may be no moves: a summary after each call, or a run for another size.

use crate::puzzle::{Claim, MoveCount, Position, Puzzle};
use crate::read::item::Form;
use crate::read::outcome::Quote;
use crate::solver::Referee;

/// A wording whose moves are legal so far, and where they lead.
pub struct Alone {
    pub form: Form,
    pub position: Position,
    pub moves: MoveCount,
}

#[derive(Default)]
pub struct Wordings {
    /// The first, while it is the only one and all of it is played. The referee then has its moves.
    only: Option<Form>,
    /// All of them, from then on.
    met: Vec<Form>,
    pub alone: Vec<Alone>,
    /// The first line in a second wording.
    pub second: Option<Quote>,
}

impl Wordings {
    /// Called before a line is played, if its form may be new.
    pub fn meet_played(&mut self, form: &Form, quote: &Quote, referee: &Referee) {
        if self.only.is_none() && self.met.is_empty() && *form != Form::Prose {
            self.only = Some(form.clone());
        }
        self.meet(form, quote, referee);
    }

    /// The same for any line.
    pub fn meet(&mut self, form: &Form, quote: &Quote, referee: &Referee) {
        if *form == Form::Prose || self.only.as_ref() == Some(form) || self.met.contains(form) {
            return;
        }
        if let Some(first) = self.only.take() {
            self.met.push(first.clone());
            if referee.foul.is_none() {
                self.alone.push(Alone {
                    form: first,
                    position: referee.position,
                    moves: referee.moves,
                });
            }
        }
        if self.met.len() == 1 {
            self.second = Some(quote.clone());
        }
        self.met.push(form.clone());
        let position = referee.solver.puzzle.start;
        self.alone.push(Alone { form: form.clone(), position, moves: 0 });
    }

    #[inline(always)]
    pub fn watch(&mut self, form: &Form, claim: Claim, puzzle: &Puzzle) {
        if !self.alone.is_empty() {
            self.play_alone(form, claim, puzzle);
        }
    }

    #[cold]
    fn play_alone(&mut self, form: &Form, claim: Claim, puzzle: &Puzzle) {
        let Some(at) = self.alone.iter().position(|alone| alone.form == *form) else { return };
        let alone = &mut self.alone[at];
        if let Ok(made) = alone.position.claimed_move(puzzle.rule, claim) {
            alone.position.make(made);
            alone.moves += 1;
        } else {
            self.alone.remove(at);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, list, solution_for, summary, summary_for, worded};

    #[test]
    fn a_failing_list_is_refused_if_either_wording_solves_the_puzzle_alone() {
        let two_disks = worded("AB AC BC", "Go {from} to {to}");
        assert_eq!(summary(&(list(SOLUTION) + &two_disks)), "unreadable on line 8");
        assert_eq!(summary(&(two_disks.clone() + &list(SOLUTION))), "unreadable on line 4");
        assert_eq!(summary(&(two_disks + &list("BA BA"))), "illegal on line 4");
    }

    #[test]
    fn the_moves_may_seem_to_announce_a_summary_of_each_call() {
        let text = list("AC |So A to C| AB CB |So C to B| |So A to B| AC BA |So B to A| BC AC")
            + &worded("AC BC AC", "So {from} to {to}");
        assert_eq!(summary(&text), "unreadable on line 2");
    }

    #[test]
    fn the_second_wording_may_begin_far_down() {
        let text = solution_for(12).concat() + &solution_for(11).concat().replace("->", "to");
        assert_eq!([11, 12].map(|disks| summary_for(disks, &text)), ["unreadable on line 4096"; 2]);
    }
}
