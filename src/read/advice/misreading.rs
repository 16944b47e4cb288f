//! The other reading by which a list solves the puzzle, in words and as options.

use super::readings::{AS_READ, DiskNumbers, Reading, RodNumbers};
use crate::notation::{Labels, Piece, Template};
use crate::puzzle::RodCount;
use crate::read::fields::Field;
use crate::read::inference::tokens;
use crate::read::item::ParsedMove;
use crate::read::outcome::{Cure, Quote, Unreadable};

/// For a list that fails, but solves the puzzle by another reading.
pub fn misread(
    fault: &Quote,
    reading: Reading,
    first: &ParsedMove,
    first_line: &Quote,
) -> Unreadable {
    let mut ways = Vec::new();
    let mut cure = Cure { rods: None, template: None };
    let written =
        first.form.template().cloned().unwrap_or_else(|| tuple_template(first, &first_line.text));
    if reading.fields != AS_READ {
        ways.push(format!("gives each move as {}", field_order(&reordered(&written, reading))));
    }
    if reading.rods == RodNumbers::CountedFrom0 {
        ways.push("counts the rods from 0".into());
        cure.rods = Some("0,1,2".into());
    }
    match reading.disks {
        DiskNumbers::AsRead => {}
        DiskNumbers::LargestIs(number) => ways.push(format!("calls the largest disk {number}")),
        DiskNumbers::ByRank => ways.push("names the disks by their widths".into()),
        DiskNumbers::ByLetter => {
            let why = "it moves the whole tower if its first letter is a disk and its second the target; number the disks, or name the rod that each leaves";
            return Unreadable::at(fault, why);
        }
    }
    if reading.fields != AS_READ || reading.disks != DiskNumbers::AsRead {
        cure.template = Some(ignoring_odd_disks(reordered(&written, reading), reading));
    }
    let why = format!("it moves the whole tower if it {}", ways.join(" and "));
    Unreadable { cure: Some(cure.into()), ..Unreadable::at(fault, why) }
}

/// `{disk}, {from}, {to}` for `[1, 0, 2]`, with the marks that stand between its values.
fn tuple_template(first: &ParsedMove, text: &str) -> Template {
    let mut fields = vec![Piece::To, Piece::From];
    if first.disk.is_some() {
        fields.extend([Piece::Disk, Piece::Step]);
    }
    let values = tokens(text, &Labels::letters(RodCount::THREE))
        .into_iter()
        .filter(|token| token.is_value());
    // From the last value back, since a step may or may not come first.
    let mut pieces = Vec::new();
    let mut end = None;
    for (value, field) in values.rev().zip(fields) {
        pieces.push(Piece::Text(text[value.end()..end.unwrap_or(value.end())].into()));
        pieces.push(field);
        end = Some(value.start);
    }
    pieces.into_iter().rev().collect()
}

fn reordered(template: &Template, reading: Reading) -> Template {
    let [disk, from, to] = reading.fields.map(|field| match field {
        Field::Disk => Piece::Disk,
        Field::From => Piece::From,
        Field::To => Piece::To,
    });
    let pieces = template.pieces().iter().map(|piece| match piece {
        Piece::Disk => &disk,
        Piece::From => &from,
        Piece::To => &to,
        Piece::Step | Piece::Text(_) => piece,
    });
    pieces.cloned().collect()
}

/// `{step}` stands for any number, so the rods alone then say which disk moves.
fn ignoring_odd_disks(template: Template, reading: Reading) -> Template {
    let is_odd = |piece: &Piece| *piece == Piece::Disk && reading.disks != DiskNumbers::AsRead;
    template
        .pieces()
        .iter()
        .map(|piece| if is_odd(piece) { Piece::Step } else { piece.clone() })
        .collect()
}

/// `source, target, disk`
fn field_order(template: &Template) -> String {
    let names = template.pieces().iter().filter_map(|piece| match piece {
        Piece::Disk => Some("disk"),
        Piece::From => Some("source"),
        Piece::To => Some("target"),
        Piece::Step | Piece::Text(_) => None,
    });
    names.collect::<Vec<_>>().join(", ")
}
