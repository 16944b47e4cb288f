//! How a list is written, as its first lines show: its wordings, its names and its filler.

use super::entry::{Entry, Gaps, moves};
use crate::read::item::{Form, Gap, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;

/// The entries that a style is learned from: a whole solution for six disks.
const SAMPLE_ENTRIES: usize = 64;
/// One line shows no wording, and two do.
const MOVES_FOR_A_WORDING: usize = 2;
/// The moves of three disks, which use every rod and show how the disks are counted.
const MOVES_FOR_NAMES: usize = 7;

pub struct Style<'a> {
    /// The forms whose moves are surely the list's. Prose is never one of them.
    forms: Vec<Form>,
    /// A form that tells each move before the list's own wording does.
    announcing: Option<Form>,
    /// The lines that come between the moves all the way through, such as calls and rods.
    filler: Vec<Gap>,
    /// Whether most moves are told in words of their own, as a story is.
    pub is_narrative: bool,
    pub naming: Naming<'a>,
}

impl<'a> Style<'a> {
    /// The style of a list that begins with the first of these entries.
    pub fn of(ahead: &[Entry], options: Options<'a>) -> Style<'a> {
        let ahead = &ahead[..ahead.len().min(SAMPLE_ENTRIES)];
        let filler = filler(ahead);
        // A later list may have another style, so the first run decides if it is long enough.
        let run = first_run(ahead, &filler);
        let sample_of = |needed| if worded(run).count() >= needed { run } else { ahead };

        let sample = sample_of(MOVES_FOR_A_WORDING);
        let announcing = worded(sample).find(|&form| announces_every_move(form, sample));
        let form = commonest(worded(sample).filter(|&form| Some(form) != announcing));
        let is_alike = |parsed: &&ParsedMove| form.is_none_or(|form| parsed.form == *form);
        let alike = Vec::from_iter(moves(sample_of(MOVES_FOR_NAMES)).filter(is_alike));
        Style {
            forms: Vec::from_iter(form.cloned()),
            announcing: announcing.cloned(),
            filler,
            is_narrative: 2 * worded(sample).count() < moves(sample).count(),
            naming: Naming::of(&alike, options.labels),
        }
    }

    #[inline]
    pub fn owns(&self, parsed: &ParsedMove) -> bool {
        self.forms.contains(&parsed.form)
    }

    /// Once a wording has given the list one move, its other moves are the list's too.
    pub fn adopt(&mut self, parsed: &ParsedMove) {
        if parsed.form != Form::Prose && !self.owns(parsed) {
            self.forms.push(parsed.form.clone());
        }
    }

    pub fn is_announcement(&self, parsed: &ParsedMove) -> bool {
        self.announcing.as_ref() == Some(&parsed.form)
    }

    /// Whether some line between two moves is no filler. Only there can a list end.
    #[inline]
    pub fn is_break(&self, gaps: &Gaps) -> bool {
        self.breaks(gaps).next().is_some()
    }

    pub fn breaks(&self, gaps: &Gaps) -> impl Iterator<Item = Gap> {
        gaps.iter().filter(|gap| !self.filler.contains(gap))
    }

    /// The entries up to the next break.
    pub fn first_run<'e>(&self, ahead: &'e [Entry]) -> &'e [Entry] {
        first_run(ahead, &self.filler)
    }
}

fn first_run<'e>(ahead: &'e [Entry], filler: &[Gap]) -> &'e [Entry] {
    let goes_on = |entry: &&Entry| entry.gaps.iter().all(|gap| filler.contains(&gap));
    &ahead[..1 + ahead[1..].iter().take_while(goes_on).count()]
}

/// Calls come before every second move, and rods after each. The headings of runs for
/// 1, 2 and 3 disks come before no more than a third of them.
fn filler(entries: &[Entry]) -> Vec<Gap> {
    let count = |gap, entries: &[Entry]| entries.iter().filter(|entry| entry.gaps.has(gap)).count();
    let later = &entries[1..];
    let mut filler = Vec::new();
    for gap in later.iter().flat_map(|entry| entry.gaps.iter()) {
        if !filler.contains(&gap) && count(gap, entries) > 1 && 3 * count(gap, later) > later.len()
        {
            filler.push(gap);
        }
    }
    filler
}

/// The form of each move that isn't prose.
fn worded(entries: &[Entry]) -> impl Iterator<Item = &Form> + Clone {
    moves(entries).map(|parsed| &parsed.form).filter(|&form| *form != Form::Prose)
}

/// Of equals, the first.
fn commonest<'f>(forms: impl Iterator<Item = &'f Form> + Clone) -> Option<&'f Form> {
    let count = |form: &&Form| forms.clone().filter(|other| other == form).count();
    forms.clone().min_by_key(|form| std::cmp::Reverse(count(form)))
}

/// `Next is disk 2 from A to B`, before each move or where its call begins. A base case that
/// forgets to return is not like this, as it tells only the moves of disk 1 twice.
fn announces_every_move(form: &Form, entries: &[Entry]) -> bool {
    let mut announced: Vec<&ParsedMove> = Vec::new();
    let mut made = 0;
    for parsed in moves(entries).filter(|parsed| parsed.form != Form::Prose) {
        if parsed.form == *form {
            announced.push(parsed);
            continue;
        }
        let Some(at) = announced.iter().rposition(|earlier| earlier.is_same_move(parsed)) else {
            return false;
        };
        announced.truncate(at);
        made += 1;
    }
    made >= MOVES_FOR_A_WORDING
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, judged, list, summary};

    #[test]
    fn lines_between_the_moves_all_the_way_through_part_no_lists() {
        let calls = list(&format!("AB AB {SOLUTION}")).replace('\n', "\ngo on\n");
        assert_eq!(summary(&calls), "illegal on line 3");
    }

    #[test]
    fn the_headings_of_runs_for_one_two_and_three_disks_are_no_filler() {
        let runs = list(&format!("|n = 1| AC |n = 2| AB AC BC |n = 3| {SOLUTION}"));
        assert_eq!(judged(&runs).details.earlier_lists, 2);
    }

    #[test]
    fn a_wording_announces_the_moves_only_if_it_tells_them_all() {
        let announced = |told: fn(usize) -> bool| {
            let mut text = String::new();
            for (at, line) in list(SOLUTION).lines().enumerate() {
                if told(at) {
                    text += &format!("Next up is {line}\n");
                }
                text += &format!("{line}\n");
            }
            summary(&text)
        };
        assert_eq!(announced(|_| true), "optimal");
        assert_eq!(announced(|at| at % 2 == 0), "illegal on line 2");
    }
}
