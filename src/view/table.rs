//! Where the count comes from: a row for each number of disks, and how long its moves take.

use std::io::{self, Write};

use super::counted;
use crate::puzzle::MoveCount;
use crate::solver::{Part, Plan};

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
    let sums = Vec::from_iter(rows.iter().map(|(_, plan)| sum(plan)));
    let width = sums.iter().map(|sum| sum.chars().count()).fold("moves".len(), usize::max);
    writeln!(out, "disks  {:width$}   at one a second", "moves")?;
    for ((disks, plan), sum) in rows.iter().zip(sums) {
        writeln!(out, "{disks:5}  {sum:width$}   {}", duration(plan.moves()))?;
    }
    Ok(())
}

/// `2 × 3 + 1 = 7`: the moves of the smaller towers that this one splits into, and its own.
fn sum(plan: &Plan) -> String {
    let total = grouped(plan.moves());
    let tower = match Vec::from_iter(plan.parts())[..] {
        [(_, Part::Tower(tower))] if tower.height() > 1 => tower,
        _ => return total,
    };
    let parts = tower.split();
    let own = parts.iter().filter(|part| matches!(part, Part::Move(_))).count();
    // A recursion's first and last calls are of one height, and so may be as long as each other.
    let mut terms: Vec<(usize, MoveCount)> = Vec::new();
    for call in parts.iter().filter(|part| matches!(part, Part::Tower(_))) {
        let is_like_first = call.base_move().disk == parts[0].base_move().disk;
        match terms.first_mut().filter(|first| is_like_first && first.1 == call.moves()) {
            Some((times, _)) => *times += 1,
            None => terms.push((1, call.moves())),
        }
    }
    let spelled = |number: fn(MoveCount) -> String| {
        let terms = terms.iter().map(|&(times, moves)| match times {
            1 => number(moves),
            _ => format!("{times} × {}", number(moves)),
        });
        let terms = Vec::from_iter(terms.chain((own > 0).then(|| own.to_string())));
        format!("{} = {total}", terms.join(" + "))
    };
    let whole = spelled(grouped);
    if whole.chars().count() <= SUM_COLUMNS { whole } else { spelled(|_| "…".into()) }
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
    let rounded = |amount: f64| match (amount * 10.0).round() / 10.0 {
        tenths if tenths < 10.0 && tenths.fract() != 0.0 => tenths.to_string(),
        _ => grouped(amount.round() as MoveCount),
    };
    let amount = seconds / length;
    let scales =
        THOUSANDS.iter().zip(2..).map(|(name, power)| (name, amount / 1000_f64.powi(power)));
    match scales.take_while(|&(_, scaled)| scaled >= 1.0).last() {
        Some((name, scaled)) => format!("{} {name} {unit}s", rounded(scaled)),
        None if rounded(amount) == "1" => counted(1, unit),
        None => format!("{} {unit}s", rounded(amount)),
    }
}
