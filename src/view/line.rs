//! A line of styled text, measured in terminal columns.

use std::fmt::Write;
use std::io;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::output::Paint;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line(Vec<(Style, String)>);

impl Line {
    pub const PLAIN: Style = Style::new();
    pub const BOLD: Style = Style::new().bold();
    pub const DIM: Style = Style::new().dimmed();

    pub fn new(style: Style, text: impl AsRef<str>) -> Line {
        Line::default().and(style, text)
    }

    pub fn plain(text: impl AsRef<str>) -> Line {
        Line::new(Line::PLAIN, text)
    }

    pub fn and(mut self, style: Style, text: impl AsRef<str>) -> Line {
        match self.0.last_mut() {
            Some((last_style, last)) if *last_style == style => last.push_str(text.as_ref()),
            _ => self.0.push((style, text.as_ref().into())),
        }
        self
    }

    /// This line, and `more` from the given column on.
    pub fn and_at(self, column: usize, more: Line) -> Line {
        let gap = " ".repeat(column.saturating_sub(self.width()));
        let mut line = self.and(Line::PLAIN, gap);
        line.0.extend(more.0);
        line
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    /// The line cut to fit, with an ellipsis where it was cut.
    pub fn clipped(mut self, columns: usize) -> Line {
        if self.width() <= columns {
            return self;
        }
        while self.width() >= columns
            && let Some((_, last)) = self.0.last_mut()
        {
            if last.pop().is_none() {
                self.0.pop();
            }
        }
        self.and(Line::PLAIN, "…".repeat(columns.min(1)))
    }

    pub fn render(&self, paint: Paint) -> String {
        let mut rendered = String::new();
        for (style, text) in &self.0 {
            let style = if paint == Paint::Colour { *style } else { Line::PLAIN };
            let _ = write!(rendered, "{style}{text}{style:#}");
        }
        rendered
    }

    /// Writes the line for a page, with no spaces at its end.
    pub fn print(&self, out: &mut impl io::Write, paint: Paint) -> io::Result<()> {
        writeln!(out, "{}", self.render(paint).trim_end_matches(' '))
    }
}
