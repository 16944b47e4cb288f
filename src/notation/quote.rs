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

/// One word for this system's shell, quoted only if it needs that.
pub fn for_shell(word: &str) -> String {
    if cfg!(windows) { for_cmd_exe(word) } else { for_posix_shell(word) }
}

pub fn for_posix_shell(word: &str) -> String {
    if is_plain(word) { word.into() } else { format!("'{}'", visible(word).replace('\'', r"'\''")) }
}

/// cmd.exe knows only double quotes. A program reads `\"` as a quote and, just before a quote,
/// `\\` as a backslash. But to cmd.exe every quote opens or closes, and outside them `>` needs a `^`.
fn for_cmd_exe(word: &str) -> String {
    if is_plain(word) {
        return word.into();
    }
    let mut pieces = Vec::new();
    for (quotes_before, text) in visible(word).split('"').enumerate() {
        let last_backslashes = &text[text.trim_end_matches('\\').len()..];
        let text = if quotes_before % 2 == 1 { with_carets(text) } else { text.into() };
        pieces.push(text + last_backslashes);
    }
    format!("\"{}\"", pieces.join("\\\""))
}

fn with_carets(text: &str) -> String {
    let signs = ['^', '&', '|', '<', '>'];
    signs.into_iter().fold(text.into(), |text, sign| text.replace(sign, &format!("^{sign}")))
}

/// zsh takes `=b` for the path of a program `b`.
fn is_plain(word: &str) -> bool {
    let has_no_odd_sign = word.chars().all(|c| c.is_alphanumeric() || "+,-./=_".contains(c));
    !word.is_empty() && !word.starts_with('=') && has_no_odd_sign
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
    ascii(&text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}

/// Other characters as numeric references, which a shell that re-encodes output can't spoil.
pub fn ascii(text: &str) -> String {
    let mut spelled = String::new();
    for c in text.chars() {
        match c {
            '\0'..='\x7f' => spelled.push(c),
            // XML has no way to write these two.
            '\u{fffe}' | '\u{ffff}' => spelled += "&#65533;",
            _ => spelled += &format!("&#{};", u32::from(c)),
        }
    }
    spelled
}

/// Two Hebrew or Arabic labels with an arrow between them would be shown in reverse order,
/// unless each is set apart from the text round it.
pub fn isolated(label: &str) -> String {
    if label.is_ascii() { label.into() } else { format!("\u{2068}{label}\u{2069}") }
}

/// The same as HTML.
pub fn isolated_html(label: &str) -> String {
    if label.is_ascii() { xml(label) } else { format!("<bdi>{}</bdi>", xml(label)) }
}

/// A label of these lines for Graphviz, which reads escapes and references in it.
pub fn dot(lines: &[String]) -> String {
    // Pango takes a line's direction from its first letter, even an isolated one, unless a
    // left-to-right mark comes first.
    let mark = |line: &str| if line.starts_with('\u{2068}') { "\u{200e}" } else { "" };
    let lines = lines.iter().map(|line| mark(line).to_owned() + &line.replace('\\', r"\\"));
    // Between quotes, Graphviz 2.43 garbles a reference past U+FFFF, as for an emoji.
    if lines.clone().any(|line| line.contains(|c| c > '\u{ffff}')) {
        return format!("<{}>", Vec::from_iter(lines.map(|line| xml(&line))).join("<br/>"));
    }
    let lines = lines.map(|line| ascii(&line.replace('"', "\\\"").replace('&', "&amp;")));
    format!("\"{}\"", Vec::from_iter(lines).join(r"\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_for_windows_keeps_its_quotes_backslashes_and_arrows() {
        for (word, spelled) in [
            ("a,b", "a,b"),
            ("{from} -> {to}", r#""{from} -> {to}""#),
            (r#"say "hi""#, r#""say \"hi\"""#),
            (r#"a\b\"c\"#, r#""a\b\\\"c\\""#),
            (r#""A -> C" & so"#, r#""\"A -^> C\" & so""#),
        ] {
            assert_eq!(for_cmd_exe(word), spelled);
        }
    }
}
