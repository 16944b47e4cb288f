//! What one clause says by its own words.

use super::links::{Link, Rods, disk_number, link};
use super::tokens::{Kind, ROD, Token};
use crate::read::vocabulary::{is_disk, is_placeholder, is_right_arrow, is_rod_name};

/// The tokens of one move, and which of them are its rods if a link says so.
#[derive(Clone, Copy)]
pub struct Clause<'a> {
    pub line: &'a str,
    /// Never empty.
    pub tokens: &'a [Token<'a>],
    pub link: Option<Link>,
    /// The tokens after it in the line.
    pub after: &'a [Token<'a>],
}

impl<'a> Clause<'a> {
    /// The word at this place, which may be past the clause's end. Past the line's, it is empty.
    pub fn word(&self, at: usize) -> &'a str {
        let token = self.tokens.iter().chain(self.after).nth(at);
        token.map_or("", |token| &token.word)
    }

    pub fn word_before(&self, at: usize) -> &'a str {
        if at == 0 { "" } else { self.word(at - 1) }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    fn is_rod(&self, at: usize) -> bool {
        self.link.is_some_and(|link| link.has(at))
    }

    /// Words that a link joins are blanked as rods, even if they are no known names.
    pub fn shape(&self) -> Vec<&'a str> {
        let mut shape = Vec::with_capacity(self.tokens.len());
        for (at, token) in self.tokens.iter().enumerate() {
            let is_unknown_rod = self.is_rod(at) && !token.is_value();
            shape.push(if is_unknown_rod { ROD } else { token.key() });
        }
        shape
    }

    /// Where the disk's number is, if a word says so.
    pub fn disk(&self) -> Option<usize> {
        disk_number(self.tokens).filter(|&at| !self.is_rod(at))
    }

    /// The number at this place as a disk's size. Any that is no whole number is too large.
    pub fn size_at(&self, at: usize) -> i64 {
        self.word(at).parse().unwrap_or(i64::MAX)
    }

    /// `1 3`, `A 3 2`, `2 |`
    pub fn is_bare_row(&self) -> bool {
        let has_values = self.has(Kind::Number) || self.has(Kind::Name);
        self.link.is_none() && self.tokens.len() > 1 && has_values && !self.has(Kind::Word)
    }

    /// `A → C is the key move`
    pub fn runs_into_words(&self) -> bool {
        let [next, after_next, ..] = self.after else {
            return false;
        };
        let is_another_move = || link(self.after, Rods::Known).is_some();
        next.kind == Kind::Word && after_next.kind != Kind::Mark && !is_another_move()
    }

    /// `Lift disk {n} from A to B`
    pub fn has_placeholder(&self) -> bool {
        self.tokens.windows(2).any(|pair| is_disk(&pair[0].word) && is_placeholder(&pair[1].word))
    }

    /// `print(f"Move disk {n} from {a} to {b}")`, `hanoi(n - 1, a, c, b)`
    pub fn is_code(&self) -> bool {
        if !self.tokens.iter().any(|token| matches!(token.text, "(" | "\"")) {
            return false;
        }
        let shape = self.shape().concat().replace(['"', '\''], "");
        let prints = ["print", "puts", "cout", "write"].iter().any(|word| shape.contains(word));
        prints || shape.contains(&[ROD, ROD, ROD].join(","))
    }

    /// What is named last is what moves: `With both disks parked, disk 3 goes from A to C`.
    pub fn speaks_of_tower(&self) -> bool {
        let names_several_from =
            |start| (start..self.tokens.len()).any(|at| self.names_several(at));
        match self.disk() {
            Some(disk) => names_several_from(disk),
            None => names_several_from(0) || self.has_third_rod(),
        }
    }

    /// `2 disks` or `the tower from`, but not `Number of disks:`, `tower 1` or `Tower of Hanoi`.
    fn names_several(&self, at: usize) -> bool {
        let word = self.word(at);
        let next = self.word(at + 1);
        if matches!(word, "tower" | "subtower" | "stack" | "pile") {
            return matches!(next, "from" | "of") && self.word(at + 2) != "hanoi";
        }
        if !word.strip_suffix('s').is_some_and(is_disk) {
            return false;
        }
        let count = self.word_before(at);
        let is_prompt = matches!(next, ":" | "?") && count.parse::<u8>().is_err();
        count != "1" && !is_prompt
    }

    /// `from A to C via B`, or any part of `A → C → B → A`
    fn has_third_rod(&self) -> bool {
        let mut next = self.tokens.len();
        if matches!(self.word(next), "," | "(") {
            next += 1;
        }
        let names_the_spare = matches!(self.word(next), "via" | "using");
        let chain_goes_on = is_right_arrow(self.word(next)) && is_rod_name(self.word(next + 1));
        names_the_spare || chain_goes_on || self.continues_a_chain()
    }

    /// The `B → A` of `A → C → B → A`
    fn continues_a_chain(&self) -> bool {
        let before = self.line[..self.tokens[0].start].trim_end();
        before.strip_suffix('→').is_some_and(|rod| rod.trim_end().ends_with(char::is_alphanumeric))
    }
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{clause, clauses_of};

    #[test]
    fn a_shape_blanks_numbers_and_rods_even_unknown_ones() {
        assert_eq!(
            clause("Move disk 1 from oak to ash").shape().join(" "),
            "move disk N from R to R"
        );
    }

    #[test]
    fn a_bare_row_has_values_and_no_word_or_link() {
        assert!(["1 3", "A 3 2", "2 |"].map(clause).iter().all(|row| row.is_bare_row()));
        assert!(["1 > 3", "von A 3", "7"].map(clause).iter().all(|row| !row.is_bare_row()));
    }

    #[test]
    fn words_after_a_move_count_unless_they_are_another_move() {
        assert!(clause("A → C is the key move").runs_into_words());
        assert!(!clause("A → C and then A → B").runs_into_words());
    }

    #[test]
    fn a_disk_may_be_a_placeholder() {
        assert!(clause("Lift disk {n} from A to B").has_placeholder());
        assert!(!clause("Lift disk 2 from A to B").has_placeholder());
    }

    #[test]
    fn code_prints_or_passes_three_rods() {
        assert!(clause(r#"print(f"Move disk {n} from {a} to {b}")"#).is_code());
        assert!(clause("hanoi(n - 1, a, c, b)").is_code());
        assert!(!clause("move(a, c)").is_code());
    }

    #[test]
    fn a_tower_is_several_disks_or_a_task_with_a_third_rod() {
        for line in
            ["2 disks from A to B", "the tower from A to B", "from A to C via B", "A → C → B"]
        {
            assert!(clause(line).speaks_of_tower(), "{line}");
        }
        assert!(clauses_of("A → C → B → A")[1].speaks_of_tower());
        for line in [
            "With both disks parked, disk 3 goes from A to C",
            "Number of disks: A to C",
            "from tower 1 to tower 3",
            "1 disks from A to C",
        ] {
            assert!(!clause(line).speaks_of_tower(), "{line}");
        }
    }
}
