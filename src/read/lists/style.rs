//! How a list is written, as its first lines show: its wordings, its names and its filler.

use std::cmp::Reverse;

use super::entry::{Entry, Gaps, moves};
use crate::read::item::{Form, Gap, Look, ParsedMove};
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
    pub announces_more_than_it_makes: bool,
    /// Whether a line with a note has been played.
    has_notes: bool,
    /// The lines that come between the moves all the way through, such as calls and rods.
    pub filler: Gaps,
    /// Whether most moves are told in words of their own, as a story is.
    pub is_narrative: bool,
    pub naming: Naming<'a>,
}

impl<'a> Style<'a> {
    /// The style of a list that begins with the first of these entries.
    pub fn of(ahead: &[Entry], options: Options<'a>) -> Style<'a> {
        let ahead = &ahead[..ahead.len().min(SAMPLE_ENTRIES)];
        let filler = filler(ahead);
        // A later list may have another style, so the first stretch decides if it is long enough.
        let stretch = first_stretch(ahead, &filler);
        let in_stretch = worded(stretch).count();
        let sample_of = |needed| if in_stretch >= needed { stretch } else { ahead };

        let sample = sample_of(MOVES_FOR_A_WORDING);
        let mut forms = tally(worded(sample));
        let in_wordings: usize = forms.iter().map(|&(_, count)| count).sum();
        let announcing = announcing(&forms, sample, options);
        let announced = announcing.map_or(0, |(_, count)| count);
        forms.retain(|&form| Some(form) != announcing);
        let form = commonest(forms);
        // A short list looks only a little past its end for names, or many such would be slow.
        let is_alike = |parsed: &&ParsedMove| form.is_none_or(|form| parsed.form == *form);
        let for_names = stretch.len().max(2 * MOVES_FOR_NAMES);
        let alike =
            Vec::from_iter(moves(sample_of(MOVES_FOR_NAMES)).filter(is_alike).take(for_names));
        Style {
            forms: Vec::from_iter(form.cloned()),
            announcing: announcing.map(|(form, _)| form.clone()),
            announces_more_than_it_makes: 2 * announced > in_wordings + 1,
            has_notes: false,
            filler,
            is_narrative: options.template.is_none() && 2 * in_wordings < moves(sample).count(),
            naming: Naming::of(&alike, options),
        }
    }

    #[inline]
    pub fn owns(&self, parsed: &ParsedMove) -> bool {
        self.forms.contains(&parsed.form)
    }

    /// Whether the line is in one of the list's wordings, and has no note that the others lack.
    #[inline]
    pub fn is_usual(&self, parsed: &ParsedMove) -> bool {
        self.owns(parsed) && (parsed.look != Look::Annotated || self.has_notes)
    }

    /// `Turn 1 uses A and C`, where the list's own wording has a link.
    pub fn is_stranger_with_no_link(&self, parsed: &ParsedMove) -> bool {
        matches!(parsed.form, Form::Unlinked(_)) && matches!(self.forms[..], [Form::Sentence(_)])
    }

    /// Once a wording has given the list one move, its other moves are the list's too.
    pub fn adopt(&mut self, parsed: &ParsedMove) {
        self.has_notes |= parsed.look == Look::Annotated;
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
        gaps.iter().filter(|gap| !self.filler.has(*gap))
    }

    /// The entries up to the next break, or to where their steps start again.
    pub fn first_stretch<'e>(&self, ahead: &'e [Entry]) -> &'e [Entry] {
        first_stretch(ahead, &self.filler)
    }
}

fn first_stretch<'e>(ahead: &'e [Entry], filler: &Gaps) -> &'e [Entry] {
    let goes_on =
        |entry: &&Entry| entry.gaps.iter().all(|gap| filler.has(gap)) && !entry.is_renumbered();
    &ahead[..1 + ahead[1..].iter().take_while(goes_on).count()]
}

/// Calls come before every second move, and rods after each. The headings of runs for
/// 1, 2 and 3 disks come before no more than a third of them. `Final answer:` begins a list
/// however often it comes.
fn filler(entries: &[Entry]) -> Gaps {
    let later = &entries[1..];
    let mut filler = Gaps::default();
    for (gap, count) in tally(later.iter().flat_map(|entry| entry.gaps.iter())) {
        let comes_again = count > 1 || entries[0].gaps.has(gap);
        if gap != Gap::Answer && comes_again && 3 * count > later.len() {
            filler.add(gap);
        }
    }
    filler
}

/// The form of each move that isn't prose.
fn worded(entries: &[Entry]) -> impl Iterator<Item = &Form> {
    moves(entries).map(|parsed| &parsed.form).filter(|&form| *form != Form::Prose)
}

/// Each different value and how often it comes, in the order that they first do.
fn tally<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(other, _)| *other == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    counts
}

/// Of equals, the first.
fn commonest(forms: Vec<(&Form, usize)>) -> Option<&Form> {
    let (form, _) = forms.into_iter().min_by_key(|&(_, count)| Reverse(count))?;
    Some(form)
}

/// Of the `forms` of these entries and their counts, any that tells each move before another does.
fn announcing<'e>(
    forms: &[(&'e Form, usize)],
    entries: &[Entry],
    options: Options,
) -> Option<(&'e Form, usize)> {
    if forms.len() < 2 {
        return None;
    }
    let naming = Naming::of_names(
        &Vec::from_iter(moves(entries).flat_map(ParsedMove::names).cloned()),
        options,
    );
    forms.iter().copied().find(|(form, _)| announces_every_move(form, entries, &naming))
}

/// `Next is disk 2 from A to B`, before each move or where its call begins. A base case that
/// forgets to return is not like this, as it tells only the moves of disk 1 twice.
fn announces_every_move(form: &Form, entries: &[Entry], naming: &Naming) -> bool {
    let mut waiting: Vec<&ParsedMove> = Vec::new();
    let mut announced = 0;
    let mut made = Vec::new();
    for parsed in moves(entries).filter(|parsed| parsed.form != Form::Prose) {
        if parsed.form == *form {
            waiting.push(parsed);
            announced += 1;
            continue;
        }
        let Some(at) = waiting.iter().rposition(|earlier| foretells(earlier, parsed, naming))
        else {
            return false;
        };
        waiting.truncate(at);
        made.push(parsed);
    }
    // Half of all calls may be for no disks, and make no move. But moves with a remark after
    // some of them announce nothing.
    let are_calls =
        3 * made.len() > announced && !made.iter().any(|parsed| parsed.look == Look::Remark);
    // A recursion that never swaps its rods prints one move, which every line "announces".
    let do_moves_differ = made.windows(2).any(|pair| pair[0].to != pair[1].to);
    do_moves_differ && (made.len() == announced || are_calls)
}

fn foretells(earlier: &ParsedMove, parsed: &ParsedMove, naming: &Naming) -> bool {
    let Some((told, made)) = naming.claim(earlier).zip(naming.claim(parsed)) else { return false };
    // `Turn 3 uses B and C` has no link to say which way its move goes.
    let is_backwards = told.from == Some(made.to) && made.from == Some(told.to);
    told.agrees_with(made) || (is_backwards && matches!(earlier.form, Form::Unlinked(_)))
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::read::item::Item;
    use crate::read::outcome::Quote;
    use crate::read::testing::{
        SOLUTION, judged, list, summary, summary_for, three, verdict, worded,
    };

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

    #[test]
    fn a_heading_for_the_answer_is_no_filler_however_often_it_comes() {
        let drafts = "|Final answer:| AC |Final answer:| AB |Final answer:| CB AC |Final answer:|";
        assert_eq!(verdict(&format!("{drafts} BA BC AC")), "illegal on line 9");
    }

    #[test]
    fn one_heading_is_no_filler_however_short_the_list() {
        assert_eq!(summary_for(1, &list("AC |Again| AC")), "optimal");
    }

    #[test]
    fn the_first_stretch_decides_the_style_though_a_longer_list_follows() {
        let text = worded("AB AC BC", "{from} > {to}")
            .replace('A', "X")
            .replace('B', "Y")
            .replace('C', "Z");
        let announced = worded("AC AB CB AC BA BC", "Next up is {from} -> {to}\n{from} -> {to}");
        assert_eq!(summary(&format!("{announced}Final answer:\n{text}")), "unfinished");
        assert_eq!(
            judged(&format!("{announced}So\n{}", worded("AC AB AC", "Go {from} to {to}")))
                .referee
                .moves,
            2
        );
    }

    #[test]
    fn a_wording_once_played_is_the_lists_own_but_prose_never_is() {
        assert_eq!(
            verdict("|Go A to C| AB CB AC BA BC AC |In short| |Go C to B|"),
            "unreadable on line 9"
        );
        assert_eq!(
            verdict("|Lift disk 1 from A to C| AB CB AC BA BC AC |In short| |Go A to C|"),
            "optimal"
        );
    }

    #[test]
    fn a_wording_is_adopted_once() {
        let mut style = Style::of(
            &[Entry {
                item: Item::BrokenMove,
                quote: Quote { line: 1, last_line: 1, text: String::new() },
                gaps: Gaps::default(),
            }],
            three(),
        );
        let parsed = ParsedMove::new(None, Some("A"), "C", Form::Table);
        style.adopt(&parsed);
        style.adopt(&parsed);
        assert_eq!(style.forms, [Form::Table]);
    }

    #[test]
    fn a_move_repeated_in_the_lists_own_long_wording_is_played() {
        assert_eq!(
            summary(&worded("AC AB AB", "Here it just goes from {from} to {to}.")),
            "illegal on line 3"
        );
    }

    #[test]
    fn calls_announce_the_moves_though_some_make_none() {
        let text =
            worded(SOLUTION, "Ready for {to} to {from}\nReady for {from} to {to}\n{from} -> {to}");
        assert_eq!(summary(&text), "optimal");
    }

    #[test]
    fn moves_announce_neither_remarks_on_some_of_them_nor_a_rare_wording() {
        let with = |wording| {
            summary(
                &(list("AC AB")
                    + &worded("AB", wording)
                    + &list("CB AC BA")
                    + &worded("BA", wording)
                    + &list("BC")
                    + &worded("BC", wording)
                    + &list("AC")),
            )
        };
        assert_eq!(with("Here it just went from {from} to {to}."), "optimal");
        assert_eq!(verdict("AC AB |Go A to B| CB AC BA BC |Go B to C| AC"), "unreadable on line 3");
    }

    #[test]
    fn a_wording_with_a_line_for_each_move_announces_even_long_sentences() {
        let text = worded(SOLUTION, "Turn {to} {from}\nHere it just goes from {from} to {to}.");
        assert_eq!(summary(&text), "optimal");
    }

    #[test]
    fn one_move_repeated_announces_nothing() {
        assert_eq!(verdict("AC |Go A to C| AC |Go A to C| AC"), "unreadable on line 2");
    }

    #[test]
    fn only_a_line_with_no_link_may_announce_its_two_rods_in_either_order() {
        let parsed = |from, to, form| ParsedMove::new(None, Some(from), to, form);
        let unlinked = || Form::Unlinked(Rc::new("{from} {to}".parse().unwrap()));
        let made = parsed("C", "B", Form::Table);
        let naming = Naming::of(&[&made], three());
        let foretells = |earlier: &ParsedMove, made| foretells(earlier, made, &naming);
        assert!(foretells(&parsed("B", "C", unlinked()), &made));
        assert!(!foretells(&parsed("B", "C", Form::Table), &made));
        assert!(!foretells(&parsed("A", "C", unlinked()), &made));
        assert!(!foretells(&parsed("B", "A", unlinked()), &made));
    }
}
