//! The report for people: in full for one list, and a line each for several.

use std::io::{self, Write};

use super::{Grade, message};
use crate::notation::quote::{for_shell, visible};
use crate::output::{self, Paint};
use crate::puzzle::Claim;
use crate::read::{Form, Outcome, Quote};
use crate::solver::FirstDetour;
use crate::view::{Board, Phrases, counted};

/// `replay` is the command that steps through this list.
pub fn in_full(
    out: &mut impl Write,
    outcome: &Outcome,
    replay: &str,
    phrases: &Phrases,
    paint: Paint,
) -> io::Result<()> {
    let grade = Grade::of(outcome);
    writeln!(out, "{grade}: {}", message(outcome, phrases))?;
    if let Some(quote) = outcome.fault_at() {
        writeln!(out, "  {quote}")?;
    }
    if !matches!(grade, Grade::Optimal | Grade::Unreadable) {
        fault(out, outcome, phrases, paint)?;
        writeln!(out, "To step through it: {replay}")?;
    }
    if let Some((Quote { line, text }, claim)) = &outcome.details.first_move {
        let passed_over = counted(outcome.details.passed_over, "other line");
        writeln!(out, "Read {}; {passed_over} passed over.", how(outcome))?;
        writeln!(out, "The first move, '{text}' on line {line}, is {}.", claimed(*claim, phrases))?;
    }
    doubt(outcome).map_or(Ok(()), |doubt| writeln!(out, "{doubt}"))
}

/// Where the list stopped, the best move from there, and where it first went astray.
fn fault(
    out: &mut impl Write,
    outcome: &Outcome,
    phrases: &Phrases,
    paint: Paint,
) -> io::Result<()> {
    let referee = &outcome.referee;
    if Grade::of(outcome) != Grade::Solved {
        writeln!(out, "\nThe rods after {}:", counted(referee.moves, "move"))?;
        let board = Board::new(phrases.labels(), referee.position.disks(), paint);
        for line in board.draw_within(output::columns(), referee.position) {
            line.print(out, paint)?;
        }
        match referee.way_on().map(|way| way.move_after(0)) {
            Some(Some(best)) => {
                writeln!(out, "The best move from there is {}.\n", phrases.to_make(best))?
            }
            Some(None) => {
                writeln!(out, "That is the goal, so the list should have ended there.\n")?
            }
            None => writeln!(out, "The best move from there would take too large a search.\n")?,
        }
    }
    if let Some((FirstDetour { step, made, better }, line)) =
        referee.first_detour.zip(outcome.details.detour_line)
    {
        let instead = match better {
            Some(better) => format!("where {} comes closer", phrases.to_make(better)),
            None => "after the goal was reached".into(),
        };
        let made = phrases.to_make(made);
        writeln!(out, "The first detour is move {step} on line {line}: {made}, {instead}.")?;
    }
    Ok(())
}

pub fn in_brief(
    out: &mut impl Write,
    file: &str,
    outcome: &Outcome,
    phrases: &Phrases,
) -> io::Result<()> {
    write!(out, "{}: {}: {}", visible(file), Grade::of(outcome), message(outcome, phrases))?;
    match doubt(outcome) {
        Some(doubt) => writeln!(out, " (Read {}. {doubt})", how(outcome)),
        None => writeln!(out),
    }
}

/// How many lists got each verdict, in the order that they first came up.
pub fn total(grades: &[Grade]) -> String {
    let mut tally: Vec<(Grade, usize)> = Vec::new();
    for &grade in grades {
        match tally.iter_mut().find(|(other, _)| *other == grade) {
            Some((_, count)) => *count += 1,
            None => tally.push((grade, 1)),
        }
    }
    let tally = Vec::from_iter(tally.iter().map(|(grade, count)| format!("{count} {grade}")));
    format!("{} files in total: {}\n", grades.len(), tally.join(", "))
}

fn how(outcome: &Outcome) -> String {
    let mut ways = Vec::from_iter(outcome.details.forms.iter().map(way_of_reading));
    // The template that reads most of a list is the one to paste.
    ways.sort_by_key(|way| way.ends_with("prose"));
    ways.dedup();
    ways.join(" and ")
}

fn way_of_reading(form: &Form) -> String {
    match form {
        Form::Sentence(template) | Form::Unlinked(template) => {
            format!("with --template {}", for_shell(&template.to_string()))
        }
        Form::Table => "as a table".into(),
        Form::Json => "as JSON or a bracketed list".into(),
        Form::Positions => "as positions".into(),
        Form::Prose => "as prose".into(),
    }
}

fn doubt(outcome: &Outcome) -> Option<String> {
    if outcome.unreadable.is_some() {
        return None;
    }
    let doubtful = outcome.details.doubtful.as_ref()?;
    Some(format!("Line {} looks like a move in other words: '{}'.", doubtful.line, doubtful.text))
}

fn claimed(Claim { size, from, to }: Claim, phrases: &Phrases) -> String {
    let disk = size.map_or("the top disk".into(), |size| format!("disk {size}"));
    let from = from.map_or(String::new(), |from| format!(" from {}", phrases.rod(from)));
    format!("{disk}{from} to {}", phrases.rod(to))
}
