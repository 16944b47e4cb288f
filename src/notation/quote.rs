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

/// One word for this system's shells, unless no spelling of it means the same to them all.
pub fn for_shell(word: &str) -> Option<String> {
    // Printed as they are, these would act on the terminal. Spelled out, they make another word.
    if word.contains(is_control) {
        return None;
    }
    if cfg!(windows) { for_windows_shells(word) } else { Some(for_posix_shell(word)) }
}

/// The wildcard for a folder's text files, for this system's shells.
pub fn files_in(folder: &str) -> Option<String> {
    Some(for_shell(folder.trim_end_matches(std::path::is_separator))? + "/*.txt")
}

pub fn for_posix_shell(word: &str) -> String {
    if is_plain(word) { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// What cmd.exe, PowerShell or Git Bash acts on between double quotes, which are the only quotes
/// that all three know. To PowerShell, a curly quote is a quote.
const ACTIVE_ON_WINDOWS: [char; 8] = ['"', '%', '!', '$', '`', '“', '”', '„'];

fn for_windows_shells(word: &str) -> Option<String> {
    let has_an_escape = word.contains(r"\\") || word.ends_with('\\');
    // Git Bash rewrites a word that starts with `/`, and PowerShell drops an empty one.
    let is_changed = word.starts_with('/') || word.is_empty();
    if word.contains(ACTIVE_ON_WINDOWS) || has_an_escape || is_changed {
        return None;
    }
    // Unquoted, a comma is an operator to PowerShell, which also parts `-a.txt` at its dot.
    let needs_quotes = word.contains(',') || (word.starts_with('-') && word.contains('.'));
    if is_plain(word) && !needs_quotes { Some(word.into()) } else { Some(format!("\"{word}\"")) }
}

/// zsh takes `=b` for the path of a program `b`.
fn is_plain(word: &str) -> bool {
    let has_no_odd_sign = word.chars().all(|c| c.is_alphanumeric() || "+,-./=_".contains(c));
    !word.is_empty() && !word.starts_with('=') && has_no_odd_sign
}

/// A spreadsheet takes a cell that starts with one of these signs for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

fn defused(text: &str) -> String {
    let is_a_formula = text.trim_start().starts_with(FORMULA_SIGNS) && !is_a_negative_number(text);
    if is_a_formula { format!("'{text}") } else { text.to_owned() }
}

/// `-1` or `-0.5`, which a `'` would spoil for `awk`.
fn is_a_negative_number(text: &str) -> bool {
    let Some(number) = text.strip_prefix('-') else { return false };
    let is_digits = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit());
    number.splitn(2, '.').all(is_digits)
}

/// A spreadsheet that parts cells at `;` heeds only the quotes that open a row. In any later field,
/// what follows each `;` is a cell too, and runs on into the next field.
fn defused_after_semicolons(text: &str) -> String {
    let mut pieces: Vec<String> = text.split(';').map(String::from).collect();
    for piece in &mut pieces[1..] {
        if piece.trim_start_matches(is_before_a_cell).starts_with(FORMULA_SIGNS) {
            piece.insert(0, '\'');
        }
    }
    pieces.join(";")
}

fn is_before_a_cell(c: char) -> bool {
    c.is_whitespace() || c == '"'
}

fn in_double_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Control characters are spelled out. A `;` is quoted, as it parts cells in many countries.
pub fn csv(text: &str) -> String {
    let text = defused(&visible(text));
    if text.contains([',', ';', '"']) { in_double_quotes(&text) } else { text }
}

/// A cell that isn't the first of its row.
pub fn later_csv(text: &str) -> String {
    csv(&defused_after_semicolons(text))
}

/// Every way that a label may stand in a move list that `hanoi` has printed as text, csv or tsv.
/// Stored lists have a `'` before a negative number too, and none after a `;`.
pub fn spellings(label: &str) -> Vec<String> {
    let mut spellings = Vec::new();
    for text in [label.to_owned(), defused_after_semicolons(label)] {
        if text.starts_with(FORMULA_SIGNS) {
            spellings.push(format!("'{text}"));
        }
        spellings.push(text);
    }
    let quoted: Vec<String> = spellings.iter().map(|text| in_double_quotes(text)).collect();
    [spellings, quoted].concat()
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
        return format!("<{}>", lines.map(|line| xml(&line)).collect::<Vec<_>>().join("<br/>"));
    }
    let lines = lines.map(|line| ascii(&line.replace('"', "\\\"").replace('&', "&amp;")));
    format!("\"{}\"", lines.collect::<Vec<_>>().join(r"\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_for_windows_is_quoted_as_all_its_shells_understand() {
        for (word, spelled) in [
            ("--to", "--to"),
            ("a,b", r#""a,b""#),
            ("{from} -> {to} & it's ^", r#""{from} -> {to} & it's ^""#),
            (r"class\a b.txt", r#""class\a b.txt""#),
        ] {
            assert_eq!(for_windows_shells(word).unwrap(), spelled);
        }
    }

    #[test]
    fn a_word_that_some_shell_of_windows_would_act_on_is_not_offered() {
        for word in
            ["$(calc)", "`calc`", "%PATH%", "a!b", "a\" & calc", "a”; calc", r"a\", "/a", ""]
        {
            assert_eq!(for_windows_shells(word), None, "{word}");
        }
    }
}
