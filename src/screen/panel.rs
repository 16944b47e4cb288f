//! The panels beside the rods: the code, the call stack, and a list that is replayed.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::code::{self, Language};
use crate::read::Outcome;
use crate::solver::{Recursion, Tower};
use crate::view::{Line, Phrases};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Magenta.on_default().bold();

const HEADING: &str = "Call stack";
/// The heading, a line for the hidden calls, and the innermost call.
const MIN_STACK_ROWS: usize = 3;

/// A line with room for the arrow that marks the current one.
fn marked(is_current: bool, style: Style, text: &str) -> Line {
    let (indent, text) = text.split_at(text.len() - text.trim_start().len());
    if is_current {
        Line::new(Line::BOLD, format!("▶ {indent}")).and(style.bold().invert(), text)
    } else {
        Line::plain(format!("  {indent}")).and(style, text)
    }
}

pub fn code(recursion: Recursion, language: Language, current: Option<usize>) -> Vec<Line> {
    let lines = code::source(recursion, language).lines().enumerate();
    lines.map(|(number, text)| marked(Some(number) == current, Line::PLAIN, text)).collect()
}

/// A call as the code would write it: `hanoi(3, A, C, B)`.
pub fn call(tower: Tower, recursion: Recursion, phrases: &Phrases) -> String {
    let [from, to, spares] = rod_arguments(tower, recursion, phrases);
    format!("hanoi({}, {from}, {to}, {spares})", tower.height())
}

/// `hanoi(3, src=A, dst=C, via=B)`, since courses put the rods in different orders.
fn named_call(tower: Tower, recursion: Recursion, phrases: &Phrases) -> String {
    let [from, to, spares] = rod_arguments(tower, recursion, phrases);
    let via = last_parameter(recursion);
    format!("hanoi({}, src={from}, dst={to}, {via}={spares})", tower.height())
}

fn rod_arguments(tower: Tower, recursion: Recursion, phrases: &Phrases) -> [String; 3] {
    let mut spares = phrases.spares(tower);
    if recursion == Recursion::FrameStewart {
        spares = format!("{{{spares}}}");
    }
    [phrases.rod(tower.from).into(), phrases.rod(tower.to).into(), spares]
}

fn last_parameter(recursion: Recursion) -> &'static str {
    if recursion == Recursion::FrameStewart { "spares" } else { "via" }
}

/// How a call is written in the stack, from the widest way to the narrowest.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Indented, and with the names of the arguments.
    Named,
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
        let labels = self.phrases.labels();
        let digits = self.disks.to_string().len();
        let all_labels: usize = labels.iter().map(|label| label.width() + ",".len()).sum();
        let braces = if self.recursion == Recursion::FrameStewart { "{}".len() } else { 0 };
        let flat = "hanoi(,  )".len() + digits + all_labels + braces;
        let indented = flat + self.disks.saturating_sub(1);
        match detail {
            Detail::Named => indented + "src=dst==".len() + last_parameter(self.recursion).len(),
            Detail::Indented => indented,
            Detail::Flat => flat,
            Detail::Bare => HEADING.len().max(digits + 2 + 2 * labels.widest()),
        }
    }

    /// The calls, outermost first. A stack that is too deep loses its middle.
    pub fn draw(&self, detail: Detail, rows: usize) -> Vec<Line> {
        let mut calls: Vec<_> =
            (0..self.calls.len()).map(|depth| self.line(depth, detail)).collect();
        let room = rows.max(MIN_STACK_ROWS) - 1;
        if calls.len() > room {
            // The inner calls are the ones that change, so they get most of the room.
            let outer = room / 3;
            let hidden = calls.len() + 1 - room;
            calls.splice(outer..outer + hidden, [Line::new(Line::DIM, format!("… {hidden} more"))]);
        }
        calls.insert(0, Line::new(Line::DIM, HEADING));
        calls
    }

    fn line(&self, depth: usize, detail: Detail) -> Line {
        let tower = self.calls[depth];
        let text = match detail {
            Detail::Named => " ".repeat(depth) + &named_call(tower, self.recursion, self.phrases),
            Detail::Indented => " ".repeat(depth) + &call(tower, self.recursion, self.phrases),
            Detail::Flat => call(tower, self.recursion, self.phrases),
            Detail::Bare => {
                let [from, to] = [tower.from, tower.to].map(|rod| self.phrases.rod(rod));
                format!("{} {from}→{to}", tower.height())
            }
        };
        let is_innermost = depth + 1 == self.calls.len();
        Line::new(if is_innermost { Line::BOLD } else { Line::PLAIN }, text)
    }
}

/// The list's lines round its last move made, with the first detour and the illegal move marked.
pub fn listing(list: &Outcome, done: usize, rows: usize) -> Vec<Line> {
    let detour = list.referee.first_detour.map(|detour| detour.step.0 as usize);
    let length = list.details.moves.len() + usize::from(list.details.foul_at.is_some());
    let first = done.saturating_sub(rows / 2).min(length.saturating_sub(rows));
    let width = list.details.moves.last().map_or(1, |(_, last)| (last.line + 1).to_string().len());
    let mut lines = Vec::new();
    for place in (first..length).take(rows) {
        let (source, style, mark) = match (list.details.moves.get(place), &list.details.foul_at) {
            (Some((_, source)), _) if detour == Some(place + 1) => (source, NOTICE, "detour "),
            (Some((_, source)), _) => (source, Line::PLAIN, ""),
            (None, Some(source)) => (source, BAD, "illegal "),
            (None, None) => break,
        };
        let text = format!("{:<width$} │ {mark}{}", source.line, source.text);
        lines.push(marked(place + 1 == done, style, &text));
    }
    lines
}
