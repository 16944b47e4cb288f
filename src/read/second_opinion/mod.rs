//! The safety net under the reader: before a list is failed, its file is searched for a solution.
//!
//! It starts again from the raw lines, though the rods' names, the scopes and the decision to ask
//! come from the reader, and so do any mistakes in those. Each shape of line is either left out or
//! read as a move. That is crude, so its only power is to turn a failure into a refusal.

mod search;
mod shapes;
mod solutions;

use super::outcome::{Mistake, Outcome, Scope, Unreadable};
use super::text::{Passage, Text};
use search::{Choices, Way};
use shapes::Line;

/// Prose may have another shape on every line, and a message must stay short.
const MAX_EXAMPLES: usize = 3;
const BOTH_CAUSES: &str = "; perhaps a base case announces its move, or forgets to return";
/// To remove the lines that were left out, by hand or by `--template`, would hide a missing `return`.
const CURE: &str = "give one list, with every move in the same words and no rod on any other line";

/// Why the failing list of this `text` may have been misread, if there is a reason.
pub fn ask(text: &Text, outcome: &Outcome) -> Option<Unreadable> {
    let question = outcome.details.for_the_second_opinion.as_ref()?;
    let first_move = outcome.details.first_move.as_ref()?;
    let file = text.whole.as_ref()?;
    let solver = outcome.referee.solver;
    let puzzle = &solver.puzzle;
    let search = |scope: &Scope, names| {
        let lines = shapes::lines(file, scope, names)?;
        let mut sets = vec![solutions::own(solver, lines.len())];
        if *scope == Scope::WholeFile && !text.is_an_answer() {
            let goals = puzzle.rods().iter().filter(|&rod| solver.is_goal_rod(rod));
            sets.extend(goals.map(|goal| solutions::of_each_height(puzzle, goal, lines.len())));
        }
        let choices = search::choices_that_solve(&lines, &sets, puzzle, first_move.line)?;
        doubt(&lines, &choices, file, outcome)
    };
    let in_any_naming = |scope| question.namings.iter().find_map(|names| search(scope, names));
    question.scopes.iter().find_map(in_any_naming)
}

/// It quotes a line of each of the first shapes that were read, and one that was left out.
fn doubt(
    lines: &[Line],
    choices: &Choices,
    file: &Passage,
    outcome: &Outcome,
) -> Option<Unreadable> {
    let (left_out, mut read): (Vec<&Line>, _) =
        lines.iter().partition(|line| choices.ways[line.shape] == Way::LeftOut);
    read.sort_by_key(|line| line.shape);
    read.dedup_by_key(|line| line.shape);

    let example =
        |line: &&Line| format!("'{}' (line {})", file.quote(line.number).text, line.number);
    let mut examples: Vec<String> = read.iter().take(MAX_EXAMPLES).map(example).collect();
    if read.len() > MAX_EXAMPLES {
        examples.push("others".into());
    }
    let mut why = format!("lines like {} {}", examples.join(" and "), result(choices, outcome));

    // A line that the reader played shows best where the two opinions part.
    let foul_line = outcome.details.foul_at.as_ref().map(|at| at.line);
    let first_line = outcome.details.first_move.as_ref().map(|at| at.line);
    let known_moves = [foul_line, outcome.details.detour_line, first_line];
    let played = left_out.iter().find(|line| known_moves.contains(&Some(line.number)));
    if let Some(line) = played.or(left_out.first()) {
        why += &format!(" without those like {}", example(line));
        if outcome.details.mistake == Some(Mistake::MoveTwice) {
            why += BOTH_CAUSES;
        }
    }
    Some(Unreadable::at(&file.quote(played.or(read.last())?.number), format!("{why}; {CURE}")))
}

/// What the lines do when they are read by these choices.
fn result(choices: &Choices, outcome: &Outcome) -> String {
    if !outcome.referee.is_goal(choices.end) {
        "build the tower on a wrong rod".into()
    } else if choices.runs.len() > 1 {
        let heights: Vec<usize> = choices.runs.iter().map(|run| run.height).collect();
        format!("spell a solution for each of the sizes {heights:?}")
    } else {
        "spell a solution".into()
    }
}

#[cfg(test)]
mod tests;
