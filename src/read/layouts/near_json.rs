//! JSON, and what programs print in its place: tuples, single quotes, bare words, comments,
//! and commas too many or too few.

use serde_json::{Deserializer, Map, Value};

pub const MAX_DEPTH: usize = 32;
pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

/// The value that `text` starts with, and what follows it.
pub fn value(text: &str, depth: usize) -> Option<(Value, &str)> {
    let mut strict = Deserializer::from_str(text).into_iter();
    // Deeper down, a container has been tried already as a part of its parent.
    if let Some(Ok(value)) =
        (depth <= 1 || !text.starts_with(OPENERS)).then(|| strict.next()).flatten()
    {
        return Some((value, &text[strict.byte_offset()..]));
    }
    if let Some(inside) = text.strip_prefix(OPENERS) {
        return container(inside, depth + 1);
    }
    if let Some(inside) = text.strip_prefix('\'') {
        let (string, rest) = inside.split_at(inside.find(['\'', '\n'])?);
        return Some((string.into(), rest.strip_prefix('\'')?));
    }
    // The colon is of Ruby's and Clojure's `:left`.
    let text = text.strip_prefix(':').unwrap_or(text);
    let end =
        text.find(|c: char| c.is_whitespace() || "[](){},;:=\"".contains(c)).unwrap_or(text.len());
    (end > 0).then(|| (text[..end].into(), &text[end..]))
}

/// Past white space, commas and comments. `\n` is a line end inside a JSON string.
pub fn skip(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let end = match text.as_bytes() {
            [b'\\', b'n', ..] => "n",
            [b'#', ..] | [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

fn container(mut text: &str, depth: usize) -> Option<(Value, &str)> {
    let (mut items, mut members) = (Vec::new(), Map::new());
    while depth <= MAX_DEPTH && items.len() + members.len() < 256 {
        if let Some(rest) = skip(text).strip_prefix(CLOSERS) {
            return Some((if members.is_empty() { items.into() } else { members.into() }, rest));
        }
        let item;
        (item, text) = value(skip(text), depth)?;
        let after_sign =
            [": ", "=>", "="].iter().find_map(|sign| text.trim_start().strip_prefix(sign));
        if let (Value::String(key), Some(rest)) = (&item, text.strip_prefix(':').or(after_sign)) {
            (*members.entry(key).or_insert(Value::Null), text) = value(skip(rest), depth)?;
        } else {
            items.push(item);
        }
    }
    None
}
