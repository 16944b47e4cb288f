//! What the reader's unit tests share. They leak a little memory, to be free of lifetimes.

use super::inference::{Clause, Pattern, clauses, infer, tokens};
use super::layouts::{Layouts, Templates};
use super::options::Options;
use super::outcome::Outcome;
use super::text::{Cursor, first_line};
use super::{cache, judge};
use crate::notation::Labels;
use crate::solver::{Solver, Span, Verdict};
use crate::testing::{CLASSIC, usual};

pub fn options(solver: Solver) -> Options<'static> {
    let labels = Box::leak(Labels::letters(solver.puzzle.rods()).into());
    Options {
        solver: Box::leak(solver.into()),
        labels,
        has_rods: false,
        takes_any_rod: true,
        template: None,
        list: None,
        keep: 99,
    }
}

/// The usual puzzle of three disks.
pub fn three() -> Options<'static> {
    options(Solver::new(usual(3, CLASSIC)).unwrap())
}

pub fn clauses_of(line: &'static str) -> Vec<Clause<'static>> {
    clauses(line, tokens(line, three().labels).leak())
}

/// The first clause of a line.
pub fn clause(line: &'static str) -> Clause<'static> {
    clauses_of(line)[0]
}

/// The best pattern for these lines.
pub fn pattern(lines: &[&str]) -> Pattern {
    infer(lines, three(), true).remove(0)
}

/// The layouts for `three`.
pub fn layouts() -> Layouts<'static> {
    Layouts::new(Box::leak(Templates::new(three()).unwrap().into()), three())
}

/// At the start of the text.
pub fn cursor(text: &str) -> Cursor<'_> {
    Cursor { line: first_line(text), rest: text, number: 1, offset: 0, starts_a_line: true }
}

/// The solution for three disks, as `list` takes it.
pub const SOLUTION: &str = "AC AB CB AC BA BC AC";

/// A line for each move, as in `A -> C` for `AC`, and one for any text between two bars.
pub fn list(short: &str) -> String {
    worded(short, "{from} -> {to}")
}

/// The same in another wording, which may have a `{step}`.
pub fn worded(short: &str, wording: &str) -> String {
    let mut text = String::new();
    let mut step = 0;
    for (at, part) in short.split('|').enumerate() {
        if at % 2 == 1 {
            text += &format!("{part}\n");
            continue;
        }
        for made in part.split_whitespace() {
            step += 1;
            let line = wording.replace("{from}", &made[..1]).replace("{to}", &made[1..]);
            text += &format!("{}\n", line.replace("{step}", &step.to_string()));
        }
    }
    text
}

/// The lines of the solution for this many disks, as `list` writes them.
pub fn solution_for(disks: usize) -> Vec<String> {
    let plan = Solver::new(usual(disks, CLASSIC)).unwrap().plan;
    let moves = plan.list(Span { skip: 0, take: plan.moves() }).into_iter();
    let labels = three().labels;
    moves.map(|made| format!("{} -> {}\n", &labels[made.from], &labels[made.to])).collect()
}

/// As a list for three disks.
pub fn judged(text: &str) -> Outcome<'static> {
    judged_with(three(), text)
}

pub fn judged_with<'a>(options: Options<'a>, text: &str) -> Outcome<'a> {
    judge(text.as_bytes(), options, cache::USUAL_BYTES).unwrap()
}

/// The verdict, and the line of any fault.
pub fn summary(text: &str) -> String {
    summary_of(&judged(text))
}

/// The same for the lines of `list(short)`, where `RIGHT` is the solution.
pub fn verdict(short: &str) -> String {
    summary(&list(&short.replace("RIGHT", SOLUTION)))
}

/// The same with `--template`.
pub fn summary_with(template: &str, text: &str) -> String {
    let template = template.parse().unwrap();
    let options = Options { template: Some(&template), ..three() };
    summary_of(&judged_with(options, text))
}

/// The same for another number of disks.
pub fn summary_for(disks: usize, text: &str) -> String {
    let options = options(Solver::new(usual(disks, CLASSIC)).unwrap());
    summary_of(&judged_with(options, text))
}

pub fn summary_of(outcome: &Outcome) -> String {
    let verdict = match outcome.referee.verdict() {
        _ if outcome.unreadable.is_some() => "unreadable",
        Verdict::Optimal => "optimal",
        Verdict::Solved => "solved",
        Verdict::WrongRod(_) => "wrong-rod",
        Verdict::Unfinished => "unfinished",
        Verdict::Illegal(_) => "illegal",
    };
    outcome.fault_at().map_or(verdict.into(), |at| format!("{verdict} on line {}", at.line))
}
