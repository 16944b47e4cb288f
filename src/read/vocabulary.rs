//! The words for rods, disks, links, prompts and titles that the reader knows, in lower case.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// Some ways to call the first, the middle and the last rod, which go together.
#[derive(Clone, Copy)]
pub struct Family {
    /// Whether they are for the start, the spare and the goal, wherever those are.
    pub are_roles: bool,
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
    are_roles: true,
    first: &["source", "src", "start", "origin", "initial", "begin", "beg"],
    middle: SPARE_ROLES,
    last: &["destination", "dest", "dst", "target", "goal", "end", "final", "finish"],
};

const SIDES: Family = Family {
    are_roles: false,
    first: &["left", "l"],
    middle: &["middle", "mid", "centre", "center", "central", "m", "c"],
    last: &["right", "r"],
};

const ORDINALS: Family = Family {
    are_roles: false,
    first: &["first", "one", "i"],
    middle: &["second", "two", "middle", "ii"],
    last: &["third", "three", "last", "iii"],
};

pub const FAMILIES: [Family; 3] = [SIDES, ROLES, ORDINALS];

/// There are two, because T is for either "target" or "temporary".
pub const INITIALS: [Family; 2] = [
    Family {
        are_roles: true,
        first: &["s"],
        middle: &["a", "h", "i", "m", "b", "v", "x"],
        last: &["d", "t", "g", "e", "f"],
    },
    Family { are_roles: true, first: &["s"], middle: &["t", "e"], last: &["d", "g", "e", "f"] },
];

/// `auxiliary`, but not `middle`, which may as well be a place.
pub fn is_only_a_spare(word: &str) -> bool {
    SPARE_ROLES.contains(&word) && !SIDES.has(word)
}

/// Whether some family calls a rod by this word, or it is a single letter or digit.
pub fn is_rod_name(word: &str) -> bool {
    // Every word of a file is looked up.
    static NAMES: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| FAMILIES.into_iter().flat_map(Family::names).collect());
    matches!(word.as_bytes(), [b'a'..=b'z' | b'0'..=b'9']) || NAMES.contains(word)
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

/// What makes the 1 before it a quantity. With any other word, a right list is refused.
pub fn is_a_counted_disk(word: &str) -> bool {
    is_disk(word) || is_disks(word) || matches!(word, "disco" | "dia")
}

/// What a tree of calls is drawn with.
pub const BRANCHES: [char; 4] = ['│', '├', '└', '─'];

pub fn is_step(word: &str) -> bool {
    word == "step"
}

/// What may stand between a disk's word and its number: `disk of size 3`.
pub fn leads_to_a_size(word: &str) -> bool {
    matches!(word, "of" | "size" | "number" | "no")
}

/// What a key may have at either end besides its meaning, as `disk_id` and `moveTo` do.
pub const KEY_FILLERS: [&str; 7] = ["id", "index", "num", "size", "moved", "move", "the"];

/// A word for several disks, where `of` or `from` follows it.
pub fn is_tower(word: &str) -> bool {
    matches!(word, "tower" | "subtower" | "stack" | "pile")
}

pub fn leads_to_the_spare(word: &str) -> bool {
    matches!(word, "via" | "using")
}

/// What joins two rods without pointing from one to the other: `A and C`.
pub fn is_conjunction(word: &str) -> bool {
    matches!(word, "and" | "or" | "of" | ",")
}

/// Two letters that are a word even in capitals, and no pair of rods.
pub fn is_short_word(word: &str) -> bool {
    matches!(word, "to" | "of" | "on" | "ii" | "my" | "ok" | "no" | "so")
}

pub fn is_moves(word: &str) -> bool {
    matches!(word, "moves" | "steps")
}

/// What source code prints with.
#[rustfmt::skip]
pub fn is_print_command(word: &str) -> bool {
    matches!(
        word,
        "print" | "printf" | "println" | "printfn" | "fprintf" | "sprintf" | "eprintln" | "puts"
            | "fputs" | "cout" | "write" | "writeln" | "writeline"
    )
}

pub fn is_disks(word: &str) -> bool {
    word.strip_suffix('s').is_some_and(is_disk)
}

/// `\to` and `\rightarrow` are LaTeX's.
pub fn is_to(word: &str) -> bool {
    matches!(word, "to" | "onto" | "into") || word.ends_with("rightarrow") || is_right_arrow(word)
}

fn points_both_ways(mark: &str) -> bool {
    matches!(mark, "<->" | "<-->" | "<=>")
}

pub fn is_right_arrow(mark: &str) -> bool {
    !points_both_ways(mark)
        && mark.ends_with(['>', '→', '⇒', '⇨', '⟶', '⟹', '↦', '➔', '➙', '➜', '➝', '➞', '➡'])
}

pub fn is_left_arrow(mark: &str) -> bool {
    !points_both_ways(mark) && mark.starts_with(['<', '←', '⇐', '⇦', '⟵', '⟸', '↤', '⬅'])
}

/// What a program prints for a disk when it has gone wrong: `{n}`, `%d`, `None`.
pub fn is_placeholder(word: &str) -> bool {
    matches!(word, "{" | "%" | "?" | "n" | "none" | "null" | "nil" | "nan" | "undefined")
}

/// A word with which a program asks for its input.
#[rustfmt::skip]
pub fn is_asking_word(word: &str) -> bool {
    matches!(
        word,
        "enter" | "input" | "type" | "please" | "give" | "choose" | "select" | "specify" | "many"
            | "viele" | "anzahl" | "combien" | "entrez" | "cuántos" | "cuantos" | "ingrese"
            | "quantos" | "digite" | "quanti" | "hoeveel" | "aantal" | "сколько" | "введите"
    ) || has_any(word, &["输入", "入力"])
}

/// In a script with no spaces, a word runs on into the others.
fn has_any(text: &str, words: &[&str]) -> bool {
    !text.is_ascii() && words.iter().any(|word| text.contains(word))
}

/// What a program asks for.
pub fn is_size(word: &str) -> bool {
    matches!(word, "size" | "height" | "number" | "count" | "levels" | "n") || is_disks(word)
}

/// A word for the whole task or a part of it, which a single move has no need of.
#[rustfmt::skip]
pub fn is_title_word(word: &str) -> bool {
    matches!(
        word,
        "solve" | "solving" | "solved" | "goal" | "task" | "objective" | "problem" | "puzzle"
            | "all" | "everything" | "done" | "finished"
    ) || is_part(word)
        || ["hanoi", "hanoï", "hanói", "ханой", "汉诺", "ハノイ", "하노이"].iter().any(|name| word.contains(name))
}

fn is_part(word: &str) -> bool {
    matches!(word, "part" | "phase" | "stage")
}

#[rustfmt::skip]
pub fn is_answer(word: &str) -> bool {
    matches!(
        word,
        "answer" | "antwort" | "réponse" | "respuesta" | "resposta" | "risposta" | "antwoord" | "ответ"
    ) || has_any(word, &["答案"])
}

/// A word that makes a heading one for a piece of the answer, or for something said about it.
#[rustfmt::skip]
pub fn is_beside_the_answer(word: &str) -> bool {
    is_part(word) || matches!(
        word,
        "step" | "move" | "continued" | "rest" | "half" | "why" | "how" | "about" | "key" | "note"
            | "notes" | "summary" | "explanation" | "explained" | "analysis" | "check" | "checking"
            | "verification" | "verifying" | "format" | "above"
    )
}

/// Whether a JSON key such as `moves`, `final_answer` or `moveList` is one for the answer.
pub fn is_key_for_the_moves(key: &str) -> bool {
    let key = key.to_lowercase();
    let word = key.trim_start_matches("final").trim_end_matches("list").trim_matches(['_', ' ']);
    matches!(word, "moves" | "solution")
        || is_answer(word)
        || (word == "move" && key.ends_with("list"))
}

/// A word that puts a move next in its list.
pub fn is_sequence_word(word: &str) -> bool {
    matches!(word, "now" | "then" | "next" | "finally" | "lastly" | "also")
}

/// A word that a line may have beside its verb, and still be a move and nothing else.
#[rustfmt::skip]
pub fn is_plain_word(word: &str) -> bool {
    is_disk(word) || is_disks(word) || is_to(word) || leads_to_a_rod(word) || leads_to_a_size(word)
        || is_sequence_word(word) || matches!(
            word,
            "from" | "on" | "off" | "up" | "over" | "across" | "back" | "straight" | "it" | "is"
                | "put" | "place" | "drop" | "set" | "top" | "topmost" | "small" | "smallest"
                | "medium" | "large" | "largest" | "big" | "biggest" | "please" | "again" | "and"
        )
}
