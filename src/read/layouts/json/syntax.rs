//! JSON, and what programs print in its place: tuples, single quotes, bare words, comments,
//! and commas too many or too few.

use serde_json::{Deserializer, Map, Value};

/// Far deeper than any list of moves, and shallow enough for the stack.
pub const MAX_DEPTH: usize = 16;
/// A value is one move or one position, and a rod holds at most 128 disks.
const MAX_MEMBERS: usize = 256;
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const QUOTES: [char; 2] = ['"', '\''];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// The value that `text` starts with, and what follows it. `depth` brackets are open.
pub fn value(text: &str, depth: usize) -> Option<(Value, &str)> {
    // Deeper down, a container has been tried already as a part of its parent.
    let was_tried = depth > 1 && text.starts_with(OPENERS);
    if !was_tried && let Some(found) = strict(text) {
        return Some(found);
    }
    if let Some(inside) = text.strip_prefix(OPENERS) {
        return container(inside, depth + 1);
    }
    if let Some(inside) = text.strip_prefix('\'') {
        let (string, rest) = inside.split_at(inside.find(['\'', '\n'])?);
        return Some((string.into(), rest.strip_prefix('\'')?));
    }
    bare_word(text)
}

fn strict(text: &str) -> Option<(Value, &str)> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}

/// `left`, or Ruby's and Clojure's `:left`.
fn bare_word(text: &str) -> Option<(Value, &str)> {
    let text = text.strip_prefix(':').unwrap_or(text);
    let ends_a_word = |c: char| c.is_whitespace() || "[](){},;:=\"\\".contains(c);
    let (word, rest) = text.split_at(text.find(ends_a_word).unwrap_or(text.len()));
    if word.is_empty() { None } else { Some((word.into(), rest)) }
}

/// Past white space, commas and comments. `\n` and `\t` are white space inside a JSON string.
pub fn skip(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let end = match text.as_bytes() {
            [b'\\', b'n' | b'r' | b't', ..] => &text[1..2],
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// What follows an opening bracket: an object if anything in it has a key, or else an array.
fn container(mut text: &str, depth: usize) -> Option<(Value, &str)> {
    if depth > MAX_DEPTH {
        return None;
    }
    let mut items = Vec::new();
    let mut members = Map::new();
    while items.len() + members.len() < MAX_MEMBERS {
        if let Some(rest) = skip(text).strip_prefix(CLOSERS) {
            let whole = if members.is_empty() { items.into() } else { members.into() };
            return Some((whole, rest));
        }
        let (item, rest) = value(skip(text), depth)?;
        if let Value::String(key) = &item
            && let Some(rest) = after_key(skip(text), rest)
        {
            let (member, rest) = value(skip(rest), depth)?;
            members.insert(key.clone(), member);
            text = rest;
        } else {
            items.push(item);
            text = rest;
        }
    }
    None
}

/// The key of the member that `text` starts with, and the text from its value on.
pub fn key(text: &str) -> Option<(String, &str)> {
    let text = skip(text);
    // A container is no key, and may be long to read.
    if text.starts_with(OPENERS) {
        return None;
    }
    let (Value::String(key), rest) = value(text, 0)? else {
        return None;
    };
    Some((key, skip(after_key(text, rest)?)))
}

/// Past the `:`, `=>` or `=` that makes a word a key. `rest` is what follows the word in `text`.
fn after_key<'t>(text: &str, rest: &'t str) -> Option<&'t str> {
    // The colon of Clojure's `[:a :b]` belongs to the `b`.
    if text.starts_with(':') && rest.trim_start().starts_with(':') {
        return None;
    }
    [":", "=>", "="].iter().find_map(|sign| rest.trim_start().strip_prefix(sign))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_programs_print_is_read_as_json() {
        for (text, expected) in [
            ("('a', c,)", json!(["a", "c"])),
            ("[:left :right]", json!(["left", "right"])),
            ("[1, /* so */ 2 # too\n]", json!([1, 2])),
            ("{from: a, to => c, disk = 1}", json!({"from": "a", "to": "c", "disk": 1})),
        ] {
            assert_eq!(value(text, 0), Some((expected, "")));
        }
    }

    #[test]
    fn a_value_may_be_only_so_deep() {
        let nested = |depth| "(".repeat(depth) + &")".repeat(depth);
        assert!(value(&nested(MAX_DEPTH), 0).is_some());
        assert!(value(&nested(MAX_DEPTH + 1), 0).is_none());
    }
}
