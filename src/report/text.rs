//! The report for people: in full for one list, and a line each for several.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Grade, in_its_own_names, message};
use crate::notation::quote::{for_shell, visible};
use crate::notation::{Labels, Template};
use crate::output::{self, Paint};
use crate::read::{Form, Outcome};
use crate::solver::{FirstDetour, Referee};
use crate::view::{Board, Phrases, counted};

/// The longest verdict, with its colon.
const VERDICT_COLUMNS: usize = "unreadable:".len();

/// `replay` is the command that steps through this list, if it can be pasted.
pub fn in_full(
    out: &mut impl Write,
    outcome: &Outcome,
    replay: Option<&str>,
    labels: &Labels,
    paint: Paint,
) -> io::Result<()> {
    let grade = Grade::of(outcome);
    let phrases = &in_its_own_names(outcome, labels);
    writeln!(out, "{grade}: {}", message(outcome, labels))?;
    if let Some(quote) = outcome.fault_at() {
        writeln!(out, "  {quote}")?;
    }
    if matches!(grade, Grade::WrongRod | Grade::Unfinished | Grade::Illegal) {
        where_it_stopped(out, &outcome.referee, phrases, paint)?;
    }
    if !matches!(grade, Grade::Optimal | Grade::Unreadable) {
        first_detour(out, outcome, phrases)?;
        if let Some(replay) = replay {
            writeln!(out, "To step through it: {replay}")?;
        }
    }
    if let Some(how) = how_it_was_read(outcome) {
        writeln!(out, "{how}")?;
    }
    Ok(())
}

fn where_it_stopped(
    out: &mut impl Write,
    referee: &Referee,
    phrases: &Phrases,
    paint: Paint,
) -> io::Result<()> {
    let position = referee.position;
    writeln!(out, "\nThe rods after {}:", counted(referee.moves, "move"))?;
    for line in Board::new(phrases.labels(), position.disks(), paint)
        .draw_within(output::columns(), position)
    {
        line.print(out, paint)?;
    }
    let puzzle = &referee.solver.puzzle;
    let is_a_finished_tower = puzzle.moved_tower(position).is_some();
    if referee.is_goal(position) {
        writeln!(out, "That is the goal, so the list should have ended there.")?;
    } else if !is_a_finished_tower
        && let Some(best) = referee.way_on().and_then(|way| way.move_after(0))
    {
        writeln!(out, "The best move from there is {}.", phrases.to_make(best))?;
    }
    writeln!(out)
}

fn first_detour(out: &mut impl Write, outcome: &Outcome, phrases: &Phrases) -> io::Result<()> {
    let detour = outcome.referee.first_detour.zip(outcome.details.detour_line);
    let Some((FirstDetour { step, made, better }, line)) = detour else {
        return Ok(());
    };
    let instead = match better {
        Some(better) => format!("where {} comes closer", phrases.to_make(better)),
        None => "after the goal was reached".into(),
    };
    let made = phrases.to_make(made);
    writeln!(out, "The first detour is move {step} on line {line}: {made}, {instead}.")
}

/// How wide the column of these files' names is.
pub fn name_columns(files: impl Iterator<Item = impl AsRef<str>>) -> usize {
    files.map(|file| visible(file.as_ref()).width()).max().unwrap_or(0)
}

pub fn in_brief(
    out: &mut impl Write,
    file: &str,
    name_columns: usize,
    outcome: &Outcome,
    labels: &Labels,
) -> io::Result<()> {
    let name = visible(file);
    let padding = " ".repeat(name_columns - name.width());
    let verdict = format!("{}:", Grade::of(outcome));
    write!(out, "{name}:{padding} {verdict:VERDICT_COLUMNS$} {}", message(outcome, labels))?;
    // A line that names a move and wasn't played is worth a look, even in a batch.
    if let Some(line) = outcome.details.first_remark
        && outcome.unreadable.is_none()
    {
        write!(out, " Line {line} was read as a remark.")?;
    }
    writeln!(out)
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
    let tally: Vec<_> = tally.iter().map(|(grade, count)| format!("{count} {grade}")).collect();
    format!("{} files in total: {}\n", grades.len(), tally.join(", "))
}

fn in_a_wording(template: &Template) -> String {
    let Some(text) = template.pasteable() else { return "in its own wording".into() };
    match for_shell(&text) {
        Some(word) => format!("with --template {word}"),
        None => format!("in the wording {text}"),
    }
}

fn how_it_was_read(outcome: &Outcome) -> Option<String> {
    let details = &outcome.details;
    let first_line = details.first_move.as_ref()?.line;
    // The template is there to be pasted, so it comes before any prose.
    let form = details.forms.iter().find(|&form| *form != Form::Prose).or(details.forms.first())?;
    let way = match form {
        Form::Sentence(template) | Form::Unlinked(template) => in_a_wording(template),
        Form::Table => "as a table".into(),
        Form::Json => "as JSON or a bracketed list".into(),
        Form::Positions => "as positions".into(),
        Form::Prose => "as prose".into(),
    };
    let others = if details.forms.len() > 1 { " and in other words" } else { "" };
    let passed_over = counted(details.passed_over.into(), "other line");
    Some(format!("Read from line {first_line} {way}{others}; {passed_over} passed over."))
}
