//! A move as a line of text. Every format is a template and a way to quote labels.

use std::io::{self, Write};

use super::{Labels, Piece, Template, quote};
use crate::puzzle::{Disk, Move, Rod, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Tsv,
    Jsonl,
}

impl Format {
    /// The first line, which is empty for a format that has none.
    pub fn header(self) -> &'static str {
        match self {
            Format::Csv => "step,disk,from,to\n",
            Format::Tsv => "step\tdisk\tfrom\tto\n",
            Format::Text | Format::Jsonl => "",
        }
    }

    pub fn wording(self, labels: &Labels) -> Wording {
        let (template, labels) = match self {
            Format::Text => ("Disk {disk} moved from {from} to {to}", labels.clone()),
            Format::Csv => ("{step},{disk},{from},{to}", labels.map(quote::later_csv)),
            Format::Tsv => ("{step}\t{disk}\t{from}\t{to}", labels.map(quote::tsv)),
            Format::Jsonl => (
                r#"{{"step":{step},"disk":{disk},"from":{from},"to":{to}}}"#,
                labels.map(quote::json),
            ),
        };
        let template = template.parse().expect("the formats are valid templates");
        Wording { template, labels }
    }
}

#[derive(Clone, Debug)]
pub struct Wording {
    pub template: Template,
    pub labels: Labels,
}

impl Template {
    /// The line of a first move, from the first rod to the last.
    pub fn example(&self, labels: &Labels) -> String {
        let made = Move { disk: Disk::SMALLEST, from: Rod::FIRST, to: labels.rods().last() };
        Wording { template: self.clone(), labels: labels.clone() }.sentence(made)
    }
}

impl Wording {
    pub fn write_line(&self, out: &mut impl Write, step: Step, next: Move) -> io::Result<()> {
        for piece in self.template.pieces() {
            self.write_piece(out, piece, step, next)?;
        }
        out.write_all(b"\n")
    }

    pub fn write_piece(
        &self,
        out: &mut impl Write,
        piece: &Piece,
        step: Step,
        next: Move,
    ) -> io::Result<()> {
        match piece {
            Piece::Text(text) => out.write_all(text.as_bytes()),
            Piece::Step => write!(out, "{step}"),
            Piece::Disk => write!(out, "{}", next.disk),
            Piece::From => out.write_all(self.labels[next.from].as_bytes()),
            Piece::To => out.write_all(self.labels[next.to].as_bytes()),
        }
    }

    /// A move's line as if it were step 1, without the line end.
    pub fn sentence(&self, made: Move) -> String {
        let mut line = Vec::new();
        self.write_line(&mut line, Step(1), made).expect("memory takes any write");
        line.pop();
        String::from_utf8_lossy(&line).into_owned()
    }

    /// How many times a line spells its step.
    pub fn step_fields(&self) -> usize {
        let pieces = self.template.pieces().iter();
        pieces.filter(|&piece| *piece == Piece::Step).count()
    }
}
