//! The call stack's panel.

use unicode_width::UnicodeWidthStr;

use crate::solver::Tower;
use crate::view::{Line, Phrases};

const HEADING: &str = " Call stack";

/// The widths that the panel can work in, best first: indented calls, flat ones, bare ones.
pub fn widths(disks: usize, phrases: &Phrases) -> [usize; 3] {
    let bare = format!(" {disks} →").width() + 2 * phrases.labels().widest();
    let flat = bare + "hanoi(,)".len();
    [flat + disks, flat, bare.max(HEADING.len())]
}

/// The calls, outermost first. A stack that is too deep loses its middle.
pub fn draw(calls: &[Tower], phrases: &Phrases, columns: usize, rows: usize) -> Vec<Line> {
    // The form goes by the deepest that this stack can get, so that it holds from move to move.
    let [indented, flat, _] = widths(calls.first().map_or(0, |call| call.height()), phrases);
    let line = |(depth, call): (usize, &Tower)| {
        let (disks, from, to) = (call.height(), phrases.rod(call.from), phrases.rod(call.to));
        let style = if depth + 1 == calls.len() { Line::BOLD } else { Line::PLAIN };
        let indent = if indented <= columns { depth } else { 0 };
        if flat <= columns {
            Line::new(style, format!(" {:indent$}hanoi({disks}, {from}→{to})", ""))
        } else {
            Line::new(style, format!(" {disks} {from}→{to}"))
        }
    };
    let mut lines: Vec<Line> = calls.iter().enumerate().map(line).collect();
    if lines.len() >= rows {
        let outer = (rows - 1) / 3;
        let hidden = lines.len() + 2 - rows;
        lines.splice(outer..outer + hidden, [Line::new(Line::DIM, format!(" … {hidden} more"))]);
    }
    lines.insert(0, Line::new(Line::DIM, HEADING));
    lines
}
