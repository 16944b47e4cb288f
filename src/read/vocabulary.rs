//! Every word that the reader knows. All are in lower case, and none is a phrase.

use crate::puzzle::Rod;

/// A way to name the three rods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// The labels of `--rods`, with the values of those that are numbers.
    Given([Option<i64>; 3]),
    Letters,
    Sides,
    Roles,
    Ordinals,
    /// 1, 2, 3 or 0, 1, 2.
    Digits,
}

impl Family {
    pub const OF_WORDS: [Family; 4] =
        [Family::Letters, Family::Sides, Family::Roles, Family::Ordinals];

    #[rustfmt::skip]
    pub fn rod_called(self, word: &str) -> Option<Rod> {
        use Family::{Letters, Ordinals, Roles, Sides};
        match (self, word) {
            (Letters, "a")
            | (Sides, "left" | "l")
            | (Roles, "source" | "src" | "start" | "origin" | "initial" | "begin" | "beg")
            | (Ordinals, "first" | "one") => Some(Rod::Left),
            (Letters, "b")
            | (Sides, "middle" | "mid" | "centre" | "center" | "central" | "m" | "c")
            | (Roles, "auxiliary" | "auxillary" | "auxilary" | "aux" | "spare" | "helper" | "help"
                | "temporary" | "temp" | "tmp" | "buffer" | "intermediate" | "via" | "extra"
                | "middle" | "mid")
            | (Ordinals, "second" | "two" | "middle") => Some(Rod::Middle),
            (Letters, "c")
            | (Sides, "right" | "r")
            | (Roles, "destination" | "dest" | "dst" | "target" | "goal" | "end" | "final" | "finish")
            | (Ordinals, "third" | "three" | "last") => Some(Rod::Right),
            _ => None,
        }
    }

    /// Whether a rod's name could be taken for a disk or a step.
    pub fn is_numeric(self) -> bool {
        match self {
            Family::Given(numbers) => numbers.iter().any(Option::is_some),
            other => other == Family::Digits,
        }
    }
}

pub fn is_rod_name(word: &str) -> bool {
    Family::OF_WORDS.iter().any(|family| family.rod_called(word).is_some())
}

pub fn is_disk(word: &str) -> bool {
    matches!(word, "disk" | "disc" | "ring" | "plate")
}

pub fn is_disks(word: &str) -> bool {
    word.strip_suffix('s').is_some_and(is_disk)
}

/// `rightarrow` is the arrow of LaTeX.
pub fn is_to(word: &str) -> bool {
    matches!(word, "to" | "onto" | "into" | "rightarrow")
}

pub fn is_right_arrow(mark: char) -> bool {
    ">→⇒⇨⟶⟹↦➔➙➜➝➞➡".contains(mark)
}

pub fn is_left_arrow(mark: char) -> bool {
    "<←⇐⇦⟵⟸↤⬅".contains(mark)
}

/// What a column or a key holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Step,
    Disk,
    From,
    Via,
    To,
}

/// The field that a name such as `Disk`, `from_peg` or `targetRod` stands for.
pub fn field_called(name: &str) -> Option<Field> {
    let mut word = name.chars().take(40).filter(char::is_ascii_alphanumeric).collect::<String>();
    word.make_ascii_lowercase();
    let mut word = word.as_str();
    for filler in
        ["id", "index", "no", "number", "size", "moved", "move", "peg", "rod", "tower", "pole"]
    {
        word = word.strip_suffix(filler).or(word.strip_prefix(filler)).unwrap_or(word);
    }
    match (word, Family::Roles.rod_called(word)) {
        ("" | "step", _) => Some(Field::Step),
        ("from", _) | (_, Some(Rod::Left)) => Some(Field::From),
        (_, Some(Rod::Middle)) => Some(Field::Via),
        ("to", _) | (_, Some(Rod::Right)) => Some(Field::To),
        _ => is_disk(word).then_some(Field::Disk),
    }
}
