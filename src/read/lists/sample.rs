//! The first lines after a break, which show the filler and the names of the rods.

use super::gaps::Gaps;
use crate::read::item::{Form, Gap, Item, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;
use crate::read::outcome::Quote;

/// The moves of three disks, which use every rod and show how the disks are counted.
const MOVES_FOR_NAMES: usize = 7;

/// A line that names a move, and the gaps between it and the move before.
#[derive(Clone)]
pub struct Line {
    pub item: Item,
    pub quote: Quote,
    pub gaps: Gaps,
}

pub fn moves(lines: &[Line]) -> impl Iterator<Item = &ParsedMove> {
    lines.iter().filter_map(|line| line.item.parsed())
}

/// The names of the first `length` lines. If those are few, later ones in their form help.
pub fn naming<'a>(lines: &[Line], length: usize, options: Options<'a>) -> Naming<'a> {
    let mut sample: Vec<_> = moves(&lines[..length]).collect();
    if let Some(&last) = sample.last() {
        let is_alike = |parsed: &&ParsedMove| last.form == Form::Prose || parsed.form == last.form;
        let missing = MOVES_FOR_NAMES.saturating_sub(sample.len());
        sample.extend(moves(&lines[length..]).filter(is_alike).take(missing));
    }
    Naming::of(&sample, options)
}

/// Adds to the `filler` the lines that come between these moves all the way through. The gaps
/// `below` follow the last of them.
pub fn learn_filler(lines: &[Line], below: &Gaps, filler: &mut Gaps) {
    let with_a_move = lines.iter().filter(|line| line.item.parsed().is_some());
    let gaps: Vec<_> = with_a_move.map(|line| &line.gaps).collect();
    let mut tried = filler.clone();
    for gap in gaps.iter().skip(1).flat_map(|gaps| gaps.iter()) {
        if !tried.has(gap) && is_filler(gap, &gaps, below) {
            filler.add(gap);
        }
        tried.add(gap);
    }
}

/// Filler comes before at least one move in three, as a program's calls do. The headings of very
/// short runs may come as often, so a prompt is never filler, and other words must repeat a size.
fn is_filler(gap: Gap, gaps: &[&Gaps], below: &Gaps) -> bool {
    let between = gaps[1..].iter().filter(|gaps| gaps.has(gap)).count();
    if 3 * between < gaps.len() {
        return false;
    }
    match gap {
        Gap::Answer | Gap::Prompt(_) => false,
        Gap::Frame => between > 1,
        Gap::Blank => between > 1 || gaps[0].has(gap),
        Gap::Rods => between > 1 || gaps[0].has(gap) || below.has(gap),
        Gap::Text(words) | Gap::Remark(words) => {
            let sizes: Vec<_> =
                gaps.iter().filter_map(|gaps| Some(gaps.find(words)?.size)).collect();
            (1..sizes.len()).any(|at| sizes[..at].contains(&sizes[at]))
        }
    }
}
