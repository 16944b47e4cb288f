//! Named fields to a move, for tables and JSON alike.

use crate::notation::Labels;
use crate::read::types::{Form, Item, ParsedMove};
use crate::read::vocabulary::{ROD_NOUNS, field_called, is_disk};

/// Which of some columns or keys hold a move's fields.
#[derive(Clone, Copy)]
pub struct Columns {
    pub disk: Option<usize>,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

impl Columns {
    /// `from` and `to` outrank their synonyms, as `source` may be something else beside them.
    pub fn named(names: &[impl AsRef<str>]) -> Columns {
        let fields = Vec::from_iter(names.iter().map(|name| field_called(name.as_ref())));
        let find = |field| {
            let places = (0..names.len()).filter(|&at| fields[at] == Some(field));
            places.min_by_key(|&at| !names[at].as_ref().to_lowercase().contains(field))
        };
        Columns { disk: find("disk"), from: find("from"), to: find("to") }
    }

    /// Bare values: `A, C` or `1, A, C` or `A, C, 1` or, with a step, `5, 1, A, C`.
    pub fn unnamed(values: &[String]) -> Option<Columns> {
        let (disk, from) = match values {
            [_, _] => (None, 0),
            [rod, _, disk] if number(rod).is_none() && number(disk).is_some() => (Some(2), 0),
            [_, _, _] | [_, _, _, _] => (Some(values.len() - 3), values.len() - 2),
            _ => return None,
        };
        Some(Columns { disk, from: Some(from), to: Some(from + 1) })
    }

    pub fn are_enough(self) -> bool {
        self.to.is_some() && (self.from.is_some() || self.disk.is_some())
    }

    pub fn item(self, values: &[String], form: Form) -> Item {
        let value =
            |at: usize| values.get(at).map(String::as_str).filter(|value| !value.is_empty());
        let disk = self.disk.map_or(Some(None), |at| number(value(at)?).map(Some));
        let from = self.from.map_or(Some(None), |at| value(at).map(Some));
        match (disk, from, self.to.and_then(value)) {
            (Some(disk), Some(from), Some(to)) if self.are_enough() => {
                Item::Move(ParsedMove::new(disk, from, to, form))
            }
            _ => Item::Broken,
        }
    }
}

/// The `A` of `**Peg A**` or the `3` of `Disk 3`, unless the value is the user's own label.
pub fn bare(value: &str, labels: &Labels) -> String {
    let plain = value.trim().trim_matches(['*', '`']);
    match plain.to_lowercase().split_once(' ') {
        _ if labels.labelled(value.trim()).is_some() => value.trim().into(),
        Some((noun, _)) if ROD_NOUNS.contains(&noun) || is_disk(noun) => {
            plain.rsplit(' ').take(1).collect()
        }
        _ => plain.into(),
    }
}

/// A whole number, also as a spreadsheet writes it: `3,0`, `3.00E+00`.
pub fn number(value: &str) -> Option<i64> {
    let number: f64 = value.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0).then_some(number as i64)
}
