//! Where the count comes from: a row for each number of disks, and how long its moves take.

use std::io::{self, Write};

use super::{counted, formula};
use crate::notation::{Labels, position};
use crate::puzzle::{MoveCount, Puzzle, Rod};
use crate::solver::{Part, Plan, Tower};

const YEAR: f64 = 365.25 * 86_400.0;
#[rustfmt::skip]
const UNITS: [(&str, f64); 5] = [
    ("year", YEAR), ("day", 86_400.0), ("hour", 3_600.0), ("minute", 60.0), ("second", 1.0),
];
#[rustfmt::skip]
const THOUSANDS: [&str; 10] = [
    "million", "billion", "trillion", "quadrillion", "quintillion",
    "sextillion", "septillion", "octillion", "nonillion", "decillion",
];
/// A longer sum would not leave room for the time on a page of 80 columns.
const SUM_COLUMNS: usize = 44;

/// Each row is a number of disks and their solution.
pub fn counts(out: &mut impl Write, rows: &[(usize, Plan)]) -> io::Result<()> {
    // The formula is the whole puzzle's, and only a tower has one.
    let whole = rows.last().and_then(|(_, plan)| plan.only_tower());
    let heading = whole.and_then(formula::heading).unwrap_or_default();
    let mut table = vec![["disks", "moves", "at one a second", heading].map(String::from)];
    for (disks, plan) in rows {
        let term = whole.and(plan.only_tower()).and_then(formula::term);
        let term = term.map(grouped).unwrap_or_default();
        table.push([disks.to_string(), sum(plan), duration(plan.moves()), term]);
    }

    let width =
        |column: usize| table.iter().map(|row| row[column].chars().count()).fold(0, usize::max);
    let sum_width = width(1);
    let time_width = width(2);
    for [disks, sum, time, term] in &table {
        let line = format!("{disks:>5}  {sum:sum_width$}   {time:time_width$}   {term}");
        writeln!(out, "{}", line.trim_end())?;
    }
    match whole {
        Some(tower) => writeln!(out, "\n{}", formula::in_words(tower)),
        None => Ok(()),
    }
}

/// The usual start and goal need no word.
pub fn what_the_rows_count(puzzle: &Puzzle, labels: &Labels) -> Option<String> {
    // With no disks, there is no start or goal to speak of.
    if puzzle.disks().get() == 0 {
        return None;
    }
    match puzzle.start.tower_rod().zip(puzzle.goal.tower_rod()) {
        Some((Rod::FIRST, to)) if to == puzzle.rods().last() => None,
        Some((from, to)) => Some(format!(
            "Row n counts the moves of a tower of n disks from {} to {}.",
            &labels[from], &labels[to]
        )),
        None => Some(format!(
            "Row n counts the moves from {} to {} with only the n smallest disks.",
            position::write(&puzzle.start),
            position::write(&puzzle.goal)
        )),
    }
}

/// `2 × 3 + 1 = 7`: the moves of the smaller towers that this one splits into, and its own.
fn sum(plan: &Plan) -> String {
    let total = grouped(plan.moves());
    let Some(tower) = plan.only_tower().filter(|tower| tower.height() > 1) else {
        return total;
    };
    let in_full = format!("{} = {total}", terms(tower, |call| grouped(call.moves())));
    if in_full.chars().count() <= SUM_COLUMNS {
        return in_full;
    }
    format!("{} = {total}", terms(tower, |_| "…".into()))
}

/// The calls that a tower makes, each as `spell` writes it, and then its own moves.
fn terms(tower: Tower, spell: impl Fn(Tower) -> String) -> String {
    // Each different call, and how many times it is made.
    let mut calls: Vec<(Tower, usize)> = Vec::new();
    let mut own_moves = 0;
    for part in tower.split() {
        let Part::Tower(call) = part else {
            own_moves += 1;
            continue;
        };
        let is_alike = |other: Tower| other.disks == call.disks && other.moves() == call.moves();
        match calls.iter_mut().find(|(other, _)| is_alike(*other)) {
            Some((_, times)) => *times += 1,
            None => calls.push((call, 1)),
        }
    }
    let mut terms = Vec::new();
    for (call, times) in calls {
        terms.push(if times == 1 { spell(call) } else { format!("{times} × {}", spell(call)) });
    }
    if own_moves > 0 {
        terms.push(own_moves.to_string());
    }
    terms.join(" + ")
}

fn grouped(number: MoveCount) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// The time in its largest unit: `3 seconds`, `2.1 minutes`, `585 billion years`.
fn duration(moves: MoveCount) -> String {
    let seconds = moves as f64;
    let (unit, length) =
        UNITS.into_iter().find(|&(_, length)| seconds >= length).unwrap_or(UNITS[4]);

    let amount = seconds / length;
    let scales =
        THOUSANDS.iter().zip(2..).map(|(name, power)| (name, amount / 1000_f64.powi(power)));
    match scales.take_while(|&(_, scaled)| scaled >= 1.0).last() {
        Some((name, scaled)) => format!("{} {name} {unit}s", rounded(scaled)),
        None if rounded(amount) == "1" => counted(1, unit),
        None => format!("{} {unit}s", rounded(amount)),
    }
}

/// To a tenth while that says something, and to a whole number from ten on.
fn rounded(amount: f64) -> String {
    let to_a_tenth = (amount * 10.0).round() / 10.0;
    if to_a_tenth < 10.0 { to_a_tenth.to_string() } else { grouped(amount.round() as MoveCount) }
}
