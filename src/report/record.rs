//! One record for each list, as CSV or JSON Lines. The fields and their order are the contract.

use super::{Grade, message};
use crate::notation::{Labels, position, quote};
use crate::puzzle::MoveCount;
use crate::read::Outcome;

pub const FIELDS: [&str; 9] = [
    "file",
    "verdict",
    "moves",
    "shortest",
    "remaining",
    "first_detour",
    "line",
    "position",
    "message",
];

enum Value {
    /// The first field, whose quotes count whatever a spreadsheet parts cells at.
    File(String),
    Text(String),
    Number(Option<MoveCount>),
}

pub struct Record([Value; FIELDS.len()]);

impl Record {
    pub fn new(file: &str, outcome: &Outcome, labels: &Labels) -> Record {
        let referee = &outcome.referee;
        Record([
            Value::File(file.into()),
            Value::Text(Grade::of(outcome).to_string()),
            Value::Number(Some(referee.moves)),
            Value::Number(Some(referee.solver.fewest())),
            Value::Number(referee.way_on().map(|way| way.moves())),
            Value::Number(referee.first_detour.map(|detour| detour.step.0)),
            Value::Number(outcome.fault_at().map(|at| at.line.into())),
            Value::Text(position::write(&referee.position)),
            Value::Text(message(outcome, labels)),
        ])
    }

    pub fn csv(&self) -> String {
        let cells = self.0.each_ref().map(|value| match value {
            // The `-` of standard input is no formula, and scripts look for it as it is.
            Value::File(name) if name == "-" => name.clone(),
            Value::File(name) => quote::csv(name),
            Value::Text(text) => quote::later_csv(text),
            Value::Number(number) => number.map_or(String::new(), |number| number.to_string()),
        });
        cells.join(",")
    }

    pub fn json(&self) -> String {
        let values = self.0.each_ref().map(|value| match value {
            Value::File(text) | Value::Text(text) => quote::json(text),
            Value::Number(number) => number.map_or("null".into(), |number| number.to_string()),
        });
        let members = FIELDS.iter().zip(values).map(|(name, value)| format!("\"{name}\":{value}"));
        format!("{{{}}}", members.collect::<Vec<_>>().join(","))
    }
}
