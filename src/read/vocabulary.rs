//! Every word that the reader knows, in lower case.

/// The names of the first, the middle and the last rod.
pub type Family = [&'static [&'static str]; 3];

#[rustfmt::skip]
pub const ROLES: Family = [
    &["source", "src", "start", "origin", "initial", "begin", "beg"],
    &["auxiliary", "auxillary", "auxilary", "aux", "spare", "helper", "help", "temporary", "temp",
      "tmp", "buffer", "intermediate", "via", "extra", "middle", "mid"],
    &["destination", "dest", "dst", "target", "goal", "end", "final", "finish"],
];
#[rustfmt::skip]
pub const FAMILIES: [Family; 3] = [
    [&["left", "l"], &["middle", "mid", "centre", "center", "central", "m", "c"], &["right", "r"]],
    ROLES,
    [&["first", "one", "i"], &["second", "two", "middle", "ii"], &["third", "three", "last", "iii"]],
];
/// T is for either "target" or "temporary".
pub const INITIALS: [Family; 2] = [
    [&["s"], &["a", "h", "i", "m", "b", "v", "x"], &["d", "t", "g", "e", "f"]],
    [&["s"], &["t", "e"], &["d", "g", "e", "f"]],
];

/// Whether some family calls a rod by this word, or it is a single letter or digit.
pub fn is_rod_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z' | b'0'..=b'9'])
        || FAMILIES.as_flattened().iter().any(|names| names.contains(&word))
}

/// What may stand beside a rod's name: `the left peg`.
#[rustfmt::skip]
pub const ROD_NOUNS: [&str; 16] = [
    "the", "rod", "peg", "pole", "post", "tower", "stack", "pillar", "pile", "column", "stick",
    "needle", "pin", "spindle", "number", "no",
];

pub fn is_disk(word: &str) -> bool {
    matches!(word, "disk" | "disc" | "ring" | "plate")
}

/// `\to` and `\rightarrow` are LaTeX's.
pub fn is_to(word: &str) -> bool {
    matches!(word, "to" | "onto" | "into") || word.ends_with("rightarrow") || is_right_arrow(word)
}

pub fn is_right_arrow(mark: &str) -> bool {
    mark.ends_with(['>', '→', '⇒', '⇨', '⟶', '⟹', '↦', '➔', '➙', '➜', '➝', '➞', '➡'])
}

pub fn is_left_arrow(mark: &str) -> bool {
    mark.starts_with(['<', '←', '⇐', '⇦', '⟵', '⟸', '↤', '⬅'])
}

/// What a program prints for a disk when it has gone wrong: `{n}`, `%d`, `None`.
pub fn is_placeholder(word: &str) -> bool {
    matches!(word, "{" | "%" | "?" | "n" | "none" | "null" | "nil" | "nan" | "undefined")
}

/// The `disk`, `from` or `to` that a key such as `Ring no.`, `from_peg` or `targetRod` stands for.
pub fn field_called(name: &str) -> Option<&'static str> {
    let word = name.to_lowercase().replace([' ', '_', '-', '*', '`', '.', '#'], "");
    let mut word = word.as_str();
    for filler in ["id", "index", "num", "size", "moved", "move"].iter().chain(&ROD_NOUNS) {
        word = word.strip_suffix(filler).or(word.strip_prefix(filler)).unwrap_or(word);
    }
    match word {
        _ if word == "from" || ROLES[0].contains(&word) => Some("from"),
        _ if word == "to" || ROLES[2].contains(&word) => Some("to"),
        _ => is_disk(word).then_some("disk"),
    }
}
