//! One JSON value to an item.

use serde_json::Value;

use super::fields::{Columns, bare, number};
use super::{positions, prose};
use crate::read::inference::{Kind, clauses, tokens};
use crate::read::types::{Form, Item, Options, ParsedMove};

/// A move, a broken move or a position, unless the value is nothing of the kind.
pub fn item(value: &Value, options: Options) -> Option<Item> {
    let (names, values): (Vec<&String>, Vec<&Value>) = match value {
        Value::String(text) => return sentence(text, options).map(Item::Move),
        Value::Object(members) => members.iter().unzip(),
        _ => (Vec::new(), value.as_array()?.iter().collect()),
    };
    if values.iter().all(|value| value.is_array()) {
        return positions::exact(&value.to_string(), options).map(Item::Position);
    }
    let texts = Vec::from_iter(values.iter().map(|value| match value {
        Value::String(text) => bare(text, options.labels),
        _ => number(&value.to_string()).map_or(String::new(), |number| number.to_string()),
    }));
    if value.is_array() {
        return Some(Columns::unnamed(&texts)?.item(&texts, Form::Json));
    }
    let columns @ Columns { disk, from, to } = Columns::named(&names);
    match inner_move(value, options).filter(|_| !columns.are_enough()) {
        _ if disk.is_none() && states_the_puzzle(value) => None,
        Some(inner) => {
            let disk = inner.disk.or(disk.and_then(|at| number(&texts[at])));
            Some(Item::Move(ParsedMove { disk, ..inner }))
        }
        None => disk.or(from).or(to).map(|_| columns.item(&texts, Form::Json)),
    }
}

/// `{"disks": 3, "from": 0, "to": 2, "moves": [...]}`
fn states_the_puzzle(object: &Value) -> bool {
    !object["disks"].is_null()
        || ["moves", "solution", "steps"].iter().any(|key| object[key].is_array())
}

/// `{"disk": 1, "move": {...}}`
fn inner_move(object: &Value, options: Options) -> Option<ParsedMove> {
    let members = object.as_object()?.iter();
    members
        .filter(|(name, value)| value.is_object() || *name == "move")
        .find_map(|(_, value)| item(value, options)?.parsed().cloned())
}

/// `"A → C"`, `"Move disk 1 from A to C"`, `"AC"`
fn sentence(text: &str, options: Options) -> Option<ParsedMove> {
    let tokens = tokens(text, options.labels);
    let linked =
        Vec::from_iter(clauses(text, &tokens).into_iter().filter(|one| one.link.is_some()));
    let words = Vec::from_iter(tokens.iter().filter(|token| token.kind != Kind::Mark));
    match (&linked[..], &words[..]) {
        ([one], _) if !one.has_placeholder() && !one.speaks_of_tower() => prose::mention(one),
        (_, [from, to]) if from.is_value() && to.is_value() => {
            Some(ParsedMove::new(None, Some(from.text), to.text, Form::Json))
        }
        _ => None,
    }
}
