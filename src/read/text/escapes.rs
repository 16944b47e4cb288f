//! An answer inside a JSON string spells its `→` as `\u2192`.

/// The bytes of `\u2192`.
const ESCAPE_BYTES: usize = 6;

/// The text with those escapes resolved. Escapes for ASCII stay, as JSON may need them.
pub fn resolved(text: String) -> String {
    if memchr::memchr(b'\\', text.as_bytes()).is_none() {
        return text;
    }
    let mut resolved = String::with_capacity(text.len());
    let mut rest = text.as_str();
    while let Some(at) = rest.find(r"\u") {
        let (before, escapes) = rest.split_at(at);
        resolved += before;
        let (spelling, after) = escapes.split_at(spelling_length(escapes));
        match serde_json::from_str::<String>(&format!("\"{spelling}\"")) {
            Ok(letters) if !letters.contains(|c: char| c.is_ascii()) && !before.ends_with('\\') => {
                resolved += &letters
            }
            _ => resolved += spelling,
        }
        rest = after;
    }
    resolved + rest
}

/// Escapes are taken together, since a character such as `😀` takes two.
fn spelling_length(text: &str) -> usize {
    let is_escape =
        |bytes: &&[u8]| bytes.starts_with(br"\u") && bytes[2..].iter().all(u8::is_ascii_hexdigit);
    let escapes = text.as_bytes().chunks_exact(ESCAPE_BYTES).take_while(is_escape).count();
    (escapes * ESCAPE_BYTES).max(r"\u".len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_escapes_for_what_is_not_ascii_are_resolved() {
        assert_eq!(resolved(r"A \u2192 C \ud83d\ude00".into()), "A → C 😀");
        let others = r"\u0022 \\u2192 \underline \ud83d \u12";
        assert_eq!(resolved(others.into()), others);
    }
}
