//! Keeping users' text as text, wherever it is printed.

/// Enough for any move with its prompt, and little more than a line of a terminal.
const MAX_QUOTED_CHARS: usize = 100;

/// Whether a terminal would obey this character: control codes, Unicode's
/// line breaks, and the overrides that reorder the rest of a line.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with its control characters spelled out.
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of the text, fit to stand on one line of a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => visible(&text[..end]) + "...",
        None => visible(text),
    }
}

pub fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text))
}

/// One word for a shell, quoted only if it needs that.
pub fn for_shell(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+,-./=_".contains(c);
    let word = visible(word);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else if cfg!(windows) {
        // cmd.exe knows only double quotes.
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

fn defused(text: &str) -> String {
    if text.trim_start().starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text.to_owned() }
}

fn in_double_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Control characters are spelled out. A `;` is quoted, as it parts cells in many countries.
pub fn csv(text: &str) -> String {
    let text = defused(&visible(text));
    if text.contains([',', ';', '"']) { in_double_quotes(&text) } else { text }
}

/// Every way that a label may stand in a move list that `hanoi` has printed as text, csv or tsv.
pub fn spellings(label: &str) -> [String; 4] {
    [label.into(), defused(label), in_double_quotes(label), in_double_quotes(&defused(label))]
}

/// `cut` and `awk` know no quoting, so only a quote that would open a cell gets any.
pub fn tsv(label: &str) -> String {
    if label.starts_with('"') { in_double_quotes(label) } else { defused(label) }
}

pub fn json(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub fn xml(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML has no way to write these two.
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// For a quoted label of Graphviz, which reads both escapes and HTML entities there.
pub fn dot(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
}
