//! One JSON value to an item.

use serde_json::{Map, Value};

use crate::read::fields::{Columns, bare, number};
use crate::read::inference::{Kind, clauses, tokens};
use crate::read::item::{Form, Item, Order, ParsedMove};
use crate::read::options::Options;
use crate::read::vocabulary::{is_key_for_the_moves, is_moves};
use crate::read::{positions, prose};

/// A move, a broken move or a position, unless the value is nothing of the kind.
pub fn item(value: &Value, options: Options) -> Option<Item> {
    if holds_only_arrays(value) {
        return positions::exact(&value.to_string(), options).map(Item::Position);
    }
    match value {
        Value::String(text) => sentence(text, options).map(Item::Move),
        Value::Array(values) => {
            let fields: Vec<_> = values.iter().map(|value| field(value, options)).collect();
            match Columns::unnamed(&fields)?.item(&fields, Form::Json) {
                Item::Move(parsed) => {
                    Some(Item::Move(ParsedMove { order: Order::Guessed, ..parsed }))
                }
                broken => Some(broken),
            }
        }
        Value::Object(members) => object(members, options),
        Value::Null | Value::Bool(_) | Value::Number(_) => None,
    }
}

/// Whether there may be a move anywhere in the value.
pub fn holds_a_move(value: &Value, options: Options) -> bool {
    let holds = |inner| holds_a_move(inner, options);
    match (item(value, options), value) {
        (Some(Item::Move(_)), _) => true,
        (Some(Item::Position(_)), _) => false,
        (_, Value::String(text)) => {
            tokens(text, options.labels).iter().filter(|token| token.is_value()).count() > 1
        }
        (_, Value::Array(values)) => values.iter().any(holds),
        (_, Value::Object(members)) => members.values().any(holds),
        _ => false,
    }
}

/// `[1, ["A", "C"]]`
pub fn is_a_numbered_move(value: &Value, options: Options) -> bool {
    match value.as_array().map(Vec::as_slice) {
        Some([step, .., last]) => {
            number(&field(step, options)).is_some() && holds_a_move(last, options)
        }
        _ => false,
    }
}

/// `[[3], [2, 1], []]`, `{"A": [3], "B": [2, 1], "C": []}`
fn holds_only_arrays(value: &Value) -> bool {
    match value {
        Value::Array(values) => values.iter().all(Value::is_array),
        Value::Object(members) => members.values().all(Value::is_array),
        _ => false,
    }
}

/// A string or a whole number as text. Anything else is an empty field.
fn field(value: &Value, options: Options) -> String {
    match value {
        Value::String(text) => bare(text, options.labels),
        _ => number(&value.to_string()).map_or(String::new(), |number| number.to_string()),
    }
}

fn object(members: &Map<String, Value>, options: Options) -> Option<Item> {
    let columns = Columns::named(&members.keys().collect::<Vec<_>>());
    let fields: Vec<_> = members.values().map(|value| field(value, options)).collect();
    if columns.disk.is_none() && states_the_puzzle(members) {
        return None;
    }
    match &inner_moves(members, options)[..] {
        [] => {}
        [inner] if !columns.are_enough() => {
            let disk = inner.disk.or(columns.disk.and_then(|at| number(&fields[at])));
            return Some(Item::Move(ParsedMove { disk, ..inner.clone() }));
        }
        [_] if members.contains_key("move") => {}
        // `{"step1": {...}, "step2": {...}}` is more than one move.
        _ => return None,
    }
    let has_a_field = columns.disk.is_some() || columns.from.is_some() || columns.to.is_some();
    has_a_field.then(|| columns.item(&fields, Form::Json))
}

/// `{"disks": 3, "from": 0, "to": 2, "moves": [...]}`
fn states_the_puzzle(members: &Map<String, Value>) -> bool {
    let is_list = |(key, value): (&String, &Value)| {
        (is_key_for_the_moves(key) || is_moves(key)) && value.is_array()
    };
    members.get("disks").is_some_and(|disks| !disks.is_null()) || members.iter().any(is_list)
}

/// `{"disk": 1, "move": {...}}`
fn inner_moves(members: &Map<String, Value>, options: Options) -> Vec<ParsedMove> {
    let inner = members.iter().filter(|(name, value)| value.is_object() || *name == "move");
    inner.filter_map(|(_, value)| item(value, options)?.parsed().cloned()).collect()
}

/// `"A → C"`, `"Move disk 1 from A to C"`, `"AC"`
fn sentence(text: &str, options: Options) -> Option<ParsedMove> {
    let tokens = tokens(text, options.labels);
    let mut linked = clauses(text, &tokens);
    linked.retain(|clause| clause.link.is_some());
    if let [clause] = linked[..]
        && !clause.has_placeholder()
        && !clause.speaks_of_tower()
    {
        return prose::named_move(&clause);
    }
    match tokens.iter().filter(|token| token.kind != Kind::Mark).collect::<Vec<_>>()[..] {
        [from, to] if from.is_value() && to.is_value() => {
            Some(ParsedMove::new(None, Some(from.text), to.text, Form::Json))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::read::testing::three;

    #[test]
    fn a_move_may_be_a_string_a_tuple_an_object_or_an_object_inside_one() {
        for value in [
            json!("A → C"),
            json!("Move disk 1 from A to C"),
            json!("AC"),
            json!([1, "A", "C"]),
            json!({"from": "A", "to": "C"}),
            json!({"disk": 1, "move": {"from": "A", "to": "C"}}),
        ] {
            let Some(Item::Move(parsed)) = item(&value, three()) else { panic!("{value}") };
            assert_eq!((parsed.from.as_deref(), &*parsed.to), (Some("A"), "C"));
        }
    }

    #[test]
    fn arrays_of_disks_are_a_position() {
        let position = Some(Item::Position(vec![vec![3], vec![2, 1], vec![]]));
        assert_eq!(item(&json!([[3], [2, 1], []]), three()), position);
        assert_eq!(item(&json!({"A": [3], "B": [2, 1], "C": []}), three()), position);
    }

    #[test]
    fn the_puzzle_itself_is_no_move() {
        assert_eq!(item(&json!({"disks": 3, "from": 0, "to": 2}), three()), None);
    }
}
