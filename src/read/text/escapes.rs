//! An answer inside a JSON string spells its `→` as `\u2192`, and a picture as `&#8594;`.

/// The bytes of `\u2192`.
const ESCAPE_BYTES: usize = 6;

/// The text with those escapes resolved. Escapes for ASCII stay, as JSON or XML may need them.
pub fn resolved(text: String) -> String {
    without_references(without_json_escapes(text))
}

fn without_references(text: String) -> String {
    if memchr::memmem::find(text.as_bytes(), b"&#").is_none() {
        return text;
    }
    let mut pieces = text.split("&#");
    let mut resolved = String::from(pieces.next().unwrap_or(""));
    for piece in pieces {
        let (digits, after) = piece.split_once(';').unwrap_or_default();
        match digits.parse().ok().and_then(char::from_u32) {
            // These only set a label apart from the text round it.
            Some('\u{200e}' | '\u{2068}' | '\u{2069}') => resolved += after,
            Some(letter) if !letter.is_ascii() => resolved += &format!("{letter}{after}"),
            _ => resolved += &format!("&#{piece}"),
        }
    }
    resolved
}

fn without_json_escapes(text: String) -> String {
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

    #[test]
    fn so_are_numeric_references() {
        assert_eq!(
            resolved("&#8296;A&#8297; &#8594; C &#60; &#x; &#".into()),
            "A → C &#60; &#x; &#"
        );
    }
}
