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
    Text(String),
    Number(Option<MoveCount>),
}

pub struct Record([Value; FIELDS.len()]);

impl Record {
    pub fn new(file: &str, outcome: &Outcome, labels: &Labels) -> Record {
        let referee = &outcome.referee;
        Record([
            Value::Text(file.into()),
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

    fn spelled(&self, text: fn(&str) -> String, null: &str) -> [String; FIELDS.len()] {
        self.0.each_ref().map(|value| match value {
            Value::Text(value) => text(value),
            Value::Number(value) => value.map_or(null.into(), |number| number.to_string()),
        })
    }

    pub fn csv(&self) -> String {
        // The `-` of standard input is no formula, and scripts look for it as it is.
        self.spelled(|text| if text == "-" { text.into() } else { quote::csv(text) }, "").join(",")
    }

    pub fn json(&self) -> String {
        let values = self.spelled(quote::json, "null");
        let members = FIELDS.iter().zip(values).map(|(name, value)| format!("\"{name}\":{value}"));
        format!("{{{}}}", Vec::from_iter(members).join(","))
    }
}
