//! The safety net under the reader: before a list is failed, its file is searched for a solution.
//!
//! It starts again from the raw lines, so a line that the reader misread gets another chance. The
//! rods' names, the part of the file to search and the decision to ask still come from the reader,
//! and a mistake in those is shared. Each shape of line is either left out or read as a move. That
//! is crude, so its only power is to turn a failure into a refusal.

mod search;
mod shapes;
mod solutions;

use super::outcome::{Details, Mistake, Outcome, Scope, Unreadable};
use super::text::{Passage, Text};
use search::{Choices, Way};
use shapes::Line;

/// Prose may have another shape on every line.
const MAX_EXAMPLES: usize = 16;
const BOTH_CAUSES: &str =
    "; a move is told twice, as when a base case announces its move, or forgets to return";
/// To remove the lines that were left out, by hand or by `--template`, would hide a missing `return`.
const CURE: &str = "have the program print one run, with every move in the same words and no rod on any other line";

/// Why the failing list of this `text` is refused, if it is.
pub fn ask(text: &Text, outcome: &Outcome) -> Option<Unreadable> {
    let question = outcome.details.for_the_second_opinion.as_ref()?;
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
        let choices = search::choices_that_solve(&lines, &sets, puzzle)?;
        refusal(&lines, &choices, file, &outcome.details)
    };
    let in_any_naming = |scope| question.namings.iter().find_map(|names| search(scope, names));
    question.scopes.iter().find_map(in_any_naming)
}

/// It quotes a line of each shape that was read, and one that was left out.
fn refusal(
    lines: &[Line],
    choices: &Choices,
    file: &Passage,
    details: &Details,
) -> Option<Unreadable> {
    let (left_out, mut read): (Vec<&Line>, _) =
        lines.iter().partition(|line| choices.ways[line.shape] == Way::LeftOut);
    read.sort_by_key(|line| line.shape);
    read.dedup_by_key(|line| line.shape);

    let example =
        |line: &&Line| format!("'{}' (line {})", file.quote(line.number).text, line.number);
    let mut examples = Vec::from_iter(read.iter().take(MAX_EXAMPLES).map(example)).join(" and ");
    if read.len() > MAX_EXAMPLES {
        examples += " and others";
    }
    let mut why = format!("it fails as read, but the lines like {examples} spell a solution");
    if choices.runs.len() > 1 {
        let heights: Vec<usize> = choices.runs.iter().map(|run| run.height).collect();
        why += &format!(" for each of the sizes {heights:?}");
    }

    // A line that the reader played shows best where the two opinions part.
    let foul_line = details.foul_at.as_ref().map(|at| at.line);
    let first_line = details.first_move.as_ref().map(|at| at.line);
    let known_moves = [foul_line, details.detour_line, first_line];
    let played = left_out.iter().find(|line| known_moves.contains(&Some(line.number)));
    if let Some(line) = played.or(left_out.first()) {
        why += &format!(", if those like {} are left out", example(line));
        if details.mistake == Some(Mistake::MoveTwice) {
            why += BOTH_CAUSES;
        }
    }
    Some(Unreadable::at(&file.quote(played.or(read.last())?.number), format!("{why}; {CURE}")))
}

#[cfg(test)]
mod tests;
