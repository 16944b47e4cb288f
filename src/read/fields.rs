//! Named or bare fields to a move, for tables and JSON alike.

use super::item::{Form, Item, ParsedMove};
use super::vocabulary::{KEY_FILLERS, ROD_NOUNS, ROLES, is_disk, leads_to_a_rod};
use crate::notation::Labels;
use crate::puzzle::RodCount;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Disk,
    From,
    To,
}

impl Field {
    /// The field that a key such as `Ring no.`, `from_peg` or `targetRod` stands for.
    pub fn called(key: &str) -> Option<Field> {
        let key = key.to_lowercase().replace([' ', '_', '-', '*', '`', '.', '#'], "");
        let mut word = key.as_str();
        for filler in KEY_FILLERS.iter().chain(&ROD_NOUNS) {
            word = word.strip_suffix(filler).or(word.strip_prefix(filler)).unwrap_or(word);
        }
        if word == "from" || ROLES.first.contains(&word) {
            Some(Field::From)
        } else if word == "to" || ROLES.last.contains(&word) {
            Some(Field::To)
        } else if is_disk(word) {
            Some(Field::Disk)
        } else {
            None
        }
    }

    fn own_name(self) -> &'static str {
        match self {
            Field::Disk => "disk",
            Field::From => "from",
            Field::To => "to",
        }
    }
}

/// Which of some columns or keys hold a move's fields.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns {
    pub disk: Option<usize>,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Columns {
    /// `from` and `to` outrank their synonyms, as `source` may be something else beside them.
    pub fn named(names: &[impl AsRef<str>]) -> Columns {
        let fields: Vec<_> = names.iter().map(|name| Field::called(name.as_ref())).collect();
        let find = |field: Field| {
            let places = (0..names.len()).filter(|&at| fields[at] == Some(field));
            let is_synonym =
                |&at: &usize| !names[at].as_ref().to_lowercase().contains(field.own_name());
            places.min_by_key(is_synonym)
        };
        Columns { disk: find(Field::Disk), from: find(Field::From), to: find(Field::To) }
    }

    /// Bare values: `A, C` or `A, C, 1` or `1, A, C` or, with a step, `5, 1, A, C`.
    pub fn unnamed(values: &[String]) -> Option<Columns> {
        let (disk, from) = match values {
            [_, _] => (None, 0),
            [rod, _, disk] if number(rod).is_none() && number(disk).is_some() => (Some(2), 0),
            [_, _, _] => (Some(0), 1),
            [_, _, _, _] => (Some(1), 2),
            _ => return None,
        };
        Some(Columns { disk, from: Some(from), to: Some(from + 1) })
    }

    pub fn are_enough(self) -> bool {
        self.to.is_some() && (self.from.is_some() || self.disk.is_some())
    }

    /// The move in these values, which is broken unless each of the columns is filled.
    pub fn item(self, values: &[String], form: Form) -> Item {
        self.parse(values, form).map_or(Item::BrokenMove, Item::Move)
    }

    fn parse(self, values: &[String], form: Form) -> Option<ParsedMove> {
        if !self.are_enough() {
            return None;
        }
        let value = |at: usize| values.get(at).filter(|value| !value.is_empty());
        let mut parsed = ParsedMove::new(None, None, value(self.to?)?, form);
        if let Some(at) = self.disk {
            parsed.disk = Some(number(value(at)?)?);
        } else {
            parsed.other_number = self.possible_disk(values);
        }
        if let Some(at) = self.from {
            parsed.from = Some(value(at)?.as_str().into());
        }
        Some(parsed)
    }

    /// A disk's number is never larger than its step's.
    fn possible_disk(self, values: &[String]) -> Option<i64> {
        let is_a_rod = |at: usize| Some(at) == self.from || Some(at) == self.to;
        let mut others: Vec<_> = (0..values.len()).filter(|&at| !is_a_rod(at)).collect();
        if others.len() >= RodCount::THREE.get() {
            // A row may end in a cell for each rod, with the disks that are on it.
            others.retain(|&at| Some(at) < self.to);
        }
        others.into_iter().filter_map(|at| number(&values[at])).min()
    }
}

/// The `A` of `**Peg A**` or the `3` of `Disk 3`, unless the value is the user's own label.
pub fn bare(value: &str, labels: &Labels) -> String {
    let value = value.trim();
    if labels.labelled(value).is_some() {
        return value.into();
    }
    let value = value.trim_matches(['*', '`']);
    let is_noun = |word: &str| leads_to_a_rod(word) || is_disk(word);
    match value.split(' ').collect::<Vec<_>>()[..] {
        [noun, last] | [noun, _, last] if is_noun(&noun.to_lowercase()) => last.into(),
        _ => value.into(),
    }
}

/// A whole number, also as a spreadsheet writes it: `3,0`, `3.00E+00`.
pub fn number(value: &str) -> Option<i64> {
    let number: f64 = value.replace(',', ".").parse().ok()?;
    if number.fract() == 0.0 { Some(number as i64) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::three;

    #[test]
    fn a_key_is_known_through_its_fillers() {
        let fields = ["Ring no.", "from_peg", "targetRod", "note"].map(Field::called);
        assert_eq!(fields, [Some(Field::Disk), Some(Field::From), Some(Field::To), None]);
    }

    #[test]
    fn from_outranks_source() {
        assert_eq!(Columns::named(&["source", "from", "to"]).from, Some(1));
    }

    #[test]
    fn bare_values_are_known_by_how_many_they_are() {
        for (values, disk, from) in [
            ("A C", None, 0),
            ("A C 1", Some(2), 0),
            ("1 A C", Some(0), 1),
            ("5 1 A C", Some(1), 2),
        ] {
            let columns =
                Columns::unnamed(&values.split(' ').map(String::from).collect::<Vec<_>>());
            assert_eq!(columns, Some(Columns { disk, from: Some(from), to: Some(from + 1) }));
        }
    }

    #[test]
    fn a_value_loses_its_emphasis_and_its_noun() {
        assert_eq!(["**Peg A**", "Disk 3"].map(|value| bare(value, three().labels)), ["A", "3"]);
        assert_eq!(bare("Peg A", &"Peg A,Peg B,Peg C".parse().unwrap()), "Peg A");
    }

    #[test]
    fn a_number_may_be_written_as_a_spreadsheet_does() {
        assert_eq!(["3,0", "3.00E+00", "3.5"].map(number), [Some(3), Some(3), None]);
    }

    #[test]
    fn a_sentence_that_begins_with_a_noun_is_no_value() {
        let labels = "3".parse().unwrap();
        assert_eq!(bare("**the peg A**", &labels), "A");
        assert_eq!(bare("Disk 4 moves at step 8", &labels), "Disk 4 moves at step 8");
    }

    #[test]
    fn the_disks_on_each_rod_are_not_the_one_that_moves() {
        let columns = Columns { disk: None, from: Some(1), to: Some(2) };
        assert_eq!(
            columns.possible_disk(&["4", "A", "C", "", "2 1", "3"].map(String::from)),
            Some(4)
        );
        assert_eq!(columns.possible_disk(&["4", "A", "C", "3"].map(String::from)), Some(3));
    }
}
