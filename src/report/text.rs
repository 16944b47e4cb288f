//! The report for people: in full for one list, and a line each for several.

use std::io::{self, Write};

use super::message;
use crate::notation::quote::visible;
use crate::output::{self, Paint};
use crate::puzzle::MoveCount;
use crate::read::{Outcome, Quote};
use crate::solver::{Claim, FirstDetour};
use crate::view::{Board, Phrases, counted};

pub fn in_full(
    out: &mut impl Write,
    outcome: &Outcome,
    phrases: &Phrases,
    paint: Paint,
) -> io::Result<()> {
    writeln!(out, "{}: {}", outcome.verdict(), message(outcome, phrases))?;
    let referee = &outcome.referee;
    if let Some(Quote { line, text }) = outcome.fault_at().filter(|quote| !quote.text.is_empty()) {
        writeln!(out, "  line {line}: {text}")?;
    }

    let best = referee.way_on().pop_first();
    if outcome.unreadable.is_none() && (best.is_some() || referee.foul.is_some()) {
        writeln!(out, "\nThe rods after {}:", counted(referee.moves, "move"))?;
        let board = Board::new(phrases.labels(), referee.position.count(), paint);
        for line in board.draw_within(output::columns(), referee.position) {
            line.print(out, paint)?;
        }
        match best {
            Some(best) => {
                writeln!(out, "The best move from there is {}.\n", phrases.to_make(best))?
            }
            None => writeln!(out, "That is the goal, so the list should have ended there.\n")?,
        }
    }
    if let (None, Some(FirstDetour { step, made, better }), Some(Quote { line, .. })) =
        (&outcome.unreadable, referee.first_detour, &outcome.detour_at)
    {
        let instead = match better {
            Some(better) => format!("where {} comes closer", phrases.to_make(better)),
            None => "after the goal was reached".into(),
        };
        writeln!(
            out,
            "The first detour is move {step} on line {line}: {}, {instead}.",
            phrases.to_make(made)
        )?;
    }

    let passed_over = passed_over(outcome);
    match &outcome.first_move {
        Some((Quote { line, text }, claim)) => {
            writeln!(
                out,
                "The first move, '{text}' on line {line}, was read as {}; {passed_over}.",
                claimed(*claim, phrases)
            )
        }
        None => writeln!(out, "No move was read; {passed_over}."),
    }
}

pub fn in_brief(
    out: &mut impl Write,
    file: &str,
    outcome: &Outcome,
    phrases: &Phrases,
) -> io::Result<()> {
    write!(out, "{}: {}: {}", visible(file), outcome.verdict(), message(outcome, phrases))?;
    match &outcome.first_move {
        Some((_, claim)) => {
            writeln!(out, " (First move: {}; {}.)", claimed(*claim, phrases), passed_over(outcome))
        }
        None => writeln!(out),
    }
}

/// How many lists got each verdict, in the order that they first came up.
pub fn total(out: &mut impl Write, verdicts: &[&str]) -> io::Result<()> {
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for &verdict in verdicts {
        match tally.iter_mut().find(|(name, _)| *name == verdict) {
            Some((_, count)) => *count += 1,
            None => tally.push((verdict, 1)),
        }
    }
    let tally = Vec::from_iter(tally.iter().map(|(verdict, count)| format!("{count} {verdict}")));
    writeln!(out, "{} files in total: {}", verdicts.len(), tally.join(", "))
}

fn claimed(Claim { size, from, to }: Claim, phrases: &Phrases) -> String {
    let disk = size.map_or("the top disk".into(), |size| format!("disk {size}"));
    format!("{disk} from {} to {}", phrases.rod(from), phrases.rod(to))
}

fn passed_over(outcome: &Outcome) -> String {
    let others = if outcome.first_move.is_some() { "other line" } else { "line" };
    format!("{} passed over", counted(MoveCount::from(outcome.passed_over), others))
}
