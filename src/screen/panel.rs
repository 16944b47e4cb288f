//! The panels beside the rods: the code, the call stack, and a list that is replayed.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::code;
use crate::read::Outcome;
use crate::solver::{Recursion, Tower};
use crate::view::{Line, Phrases};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Magenta.on_default().bold();
const MARKED: Style = Style::new().bold().invert();

const HEADING: &str = "Call stack";

fn marked(is_marked: bool, style: Style, text: &str) -> Line {
    let (indent, text) = text.split_at(text.len() - text.trim_start().len());
    match is_marked {
        true => Line::new(Line::BOLD, format!("▶ {indent}"))
            .and(style.bold().effects(MARKED.get_effects()), text),
        false => Line::plain(format!("  {indent}")).and(style, text),
    }
}

pub fn code(recursion: Recursion, current: Option<usize>) -> Vec<Line> {
    let lines = code::source(recursion).lines().enumerate();
    lines.map(|(number, text)| marked(Some(number) == current, Line::PLAIN, text)).collect()
}

/// A call as the code would write it: `hanoi(3, A, C, B)`.
pub fn call(tower: Tower, recursion: Recursion, phrases: &Phrases) -> String {
    let (from, to, spares) =
        (phrases.rod(tower.from), phrases.rod(tower.to), phrases.spares(tower));
    let spares =
        if recursion == Recursion::FrameStewart { format!("{{{spares}}}") } else { spares };
    format!("hanoi({}, {from}, {to}, {spares})", tower.height())
}

/// How a call is written in the stack, from the widest way to the narrowest.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Indented,
    Flat,
    /// `3 A→C`
    Bare,
}

pub struct Stack<'a> {
    pub calls: &'a [Tower],
    pub disks: usize,
    pub recursion: Recursion,
    pub phrases: &'a Phrases,
}

impl Stack<'_> {
    /// The widest that the stack can get, so that the screen holds still from move to move.
    pub fn width(&self, detail: Detail) -> usize {
        let (labels, digits) = (self.phrases.labels(), self.disks.to_string().len());
        let all_labels: usize = labels.iter().map(|label| label.width() + 1).sum();
        let flat = "hanoi(,  )".len()
            + digits
            + all_labels
            + if self.recursion == Recursion::FrameStewart { 2 } else { 0 };
        match detail {
            Detail::Indented => flat + self.disks.saturating_sub(1),
            Detail::Flat => flat,
            Detail::Bare => HEADING.len().max(digits + 2 + 2 * labels.widest()),
        }
    }

    /// The calls, outermost first. A stack that is too deep loses its middle.
    pub fn draw(&self, detail: Detail, rows: usize) -> Vec<Line> {
        let line = |(depth, &tower): (usize, &Tower)| {
            let (from, to) = (self.phrases.rod(tower.from), self.phrases.rod(tower.to));
            let text = match detail {
                Detail::Indented => " ".repeat(depth) + &call(tower, self.recursion, self.phrases),
                Detail::Flat => call(tower, self.recursion, self.phrases),
                Detail::Bare => format!("{} {from}→{to}", tower.height()),
            };
            Line::new(if depth + 1 == self.calls.len() { Line::BOLD } else { Line::PLAIN }, text)
        };
        let mut lines: Vec<Line> = self.calls.iter().enumerate().map(line).collect();
        if lines.len() >= rows.max(3) {
            let (outer, hidden) = ((rows.max(3) - 1) / 3, lines.len() + 2 - rows.max(3));
            lines.splice(outer..outer + hidden, [Line::new(Line::DIM, format!("… {hidden} more"))]);
        }
        lines.insert(0, Line::new(Line::DIM, HEADING));
        lines
    }
}

/// The list's lines round its last move made, with the first detour and the illegal move marked.
pub fn listing(list: &Outcome, done: usize, rows: usize) -> Vec<Line> {
    let detour = list.referee.first_detour.map(|detour| detour.step.0 as usize);
    let length = list.details.moves.len() + usize::from(list.details.foul_at.is_some());
    let first = done.saturating_sub(rows / 2).min(length.saturating_sub(rows));
    let line = |place: usize| {
        let (source, style, mark) = match list.details.moves.get(place) {
            Some(listed) if detour == Some(place + 1) => (&listed.1, NOTICE, "detour "),
            Some(listed) => (&listed.1, Line::PLAIN, ""),
            None => (list.details.foul_at.as_ref()?, BAD, "illegal "),
        };
        let width = list.details.moves.last().map_or(1, |last| (last.1.line + 1).to_string().len());
        Some(marked(
            place + 1 == done,
            style,
            &format!("{:<width$} │ {mark}{}", source.line, source.text),
        ))
    };
    (first..length).take(rows).filter_map(line).collect()
}
