//! The words for rods, disks, links, titles and comments that the reader knows, in lower case.

/// Some ways to call the first, the middle and the last rod, which go together.
#[derive(Clone, Copy)]
pub struct Family {
    pub first: &'static [&'static str],
    pub middle: &'static [&'static str],
    pub last: &'static [&'static str],
}

impl Family {
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.first.iter().chain(self.middle).chain(self.last).copied()
    }

    pub fn has(self, word: &str) -> bool {
        self.first.contains(&word) || self.middle.contains(&word) || self.last.contains(&word)
    }
}

#[rustfmt::skip]
pub const SPARE_ROLES: &[&str] = &[
    "auxiliary", "auxillary", "auxilary", "aux", "spare", "helper", "help", "temporary", "temp",
    "tmp", "buffer", "intermediate", "via", "extra", "middle", "mid",
];

pub const ROLES: Family = Family {
    first: &["source", "src", "start", "origin", "initial", "begin", "beg"],
    middle: SPARE_ROLES,
    last: &["destination", "dest", "dst", "target", "goal", "end", "final", "finish"],
};

const SIDES: Family = Family {
    first: &["left", "l"],
    middle: &["middle", "mid", "centre", "center", "central", "m", "c"],
    last: &["right", "r"],
};

const ORDINALS: Family = Family {
    first: &["first", "one", "i"],
    middle: &["second", "two", "middle", "ii"],
    last: &["third", "three", "last", "iii"],
};

pub const FAMILIES: [Family; 3] = [SIDES, ROLES, ORDINALS];

/// There are two, because T is for either "target" or "temporary".
pub const INITIALS: [Family; 2] = [
    Family {
        first: &["s"],
        middle: &["a", "h", "i", "m", "b", "v", "x"],
        last: &["d", "t", "g", "e", "f"],
    },
    Family { first: &["s"], middle: &["t", "e"], last: &["d", "g", "e", "f"] },
];

/// Whether some family calls a rod by this word, or it is a single letter or digit.
pub fn is_rod_name(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z' | b'0'..=b'9'])
        || FAMILIES.iter().any(|family| family.has(word))
}

/// What may stand on either side of a rod's name: `peg A`, `left peg`.
#[rustfmt::skip]
pub const ROD_NOUNS: [&str; 15] = [
    "rod", "peg", "pole", "post", "tower", "stack", "pillar", "pile", "column", "stick",
    "needle", "pin", "spindle", "number", "no",
];

/// A word that comes before a rod's name and adds nothing to it: both of `the peg A`.
pub fn leads_to_a_rod(word: &str) -> bool {
    word == "the" || ROD_NOUNS.contains(&word)
}

pub fn is_disk(word: &str) -> bool {
    matches!(word, "disk" | "disc" | "ring" | "plate")
}

pub fn is_disks(word: &str) -> bool {
    word.strip_suffix('s').is_some_and(is_disk)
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

/// A word with which a program asks for its input.
pub fn is_asking_word(word: &str) -> bool {
    matches!(word, "enter" | "input" | "type" | "please")
}

/// A word for the whole task or a part of it, which a single move has no need of.
#[rustfmt::skip]
pub fn is_title_word(word: &str) -> bool {
    matches!(
        word,
        "solve" | "solving" | "solved" | "goal" | "task" | "objective" | "problem" | "puzzle"
            | "part" | "phase" | "stage" | "all" | "everything" | "done" | "finished"
    ) || ["hanoi", "hanoï", "hanói", "ханой", "汉诺", "ハノイ", "하노이"].iter().any(|name| word.contains(name))
}

/// A word that talks about a move, and doesn't tell it.
#[rustfmt::skip]
pub fn is_comment_word(word: &str) -> bool {
    matches!(
        word,
        "only" | "once" | "exactly" | "never" | "not" | "note" | "notice" | "key" | "example"
            | "that" | "because" | "since" | "if" | "when" | "where" | "why" | "means"
            | "must" | "need" | "needs" | "cannot" | "would" | "will" | "should" | "went" | "was"
    )
}
