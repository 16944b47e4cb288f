//! What one clause says by its own words.

use super::links::{Link, disk_number};
use super::tokens::{Kind, ROD, Token};
use crate::read::vocabulary::{
    is_disk, is_disks, is_placeholder, is_right_arrow, is_tower, leads_to_the_spare,
};

/// The tokens of one move, and which of them are its rods if a link says so.
#[derive(Clone, Copy)]
pub struct Clause<'a> {
    pub line: &'a str,
    /// Which line of a sample that is.
    pub row: usize,
    /// Never empty.
    pub tokens: &'a [Token<'a>],
    pub link: Option<Link>,
    /// How many clauses of its line have a link, this one included.
    pub links_in_line: usize,
    /// The tokens after it in the line.
    pub after: &'a [Token<'a>],
}

/// Whether clauses of one shape differ in this column.
pub fn varies(alike: &[Clause], at: usize) -> bool {
    alike.iter().any(|clause| clause.word(at) != alike[0].word(at))
}

impl<'a> Clause<'a> {
    /// A whole line as one clause, unless it has no tokens.
    pub fn whole(line: &'a str, tokens: &'a [Token<'a>]) -> Option<Clause<'a>> {
        if tokens.is_empty() {
            return None;
        }
        Some(Clause { line, row: 0, tokens, link: None, links_in_line: 0, after: &[] })
    }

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

    pub fn is_rod(&self, at: usize) -> bool {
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

    pub fn has_word(&self, test: impl Fn(&str) -> bool) -> bool {
        self.tokens.iter().any(|token| test(&token.word))
    }

    /// `1 3`, `A 3 2`, `2 |`
    pub fn is_bare_row(&self) -> bool {
        let has_values = self.has(Kind::Number) || self.has(Kind::Name);
        self.link.is_none() && self.tokens.len() > 1 && has_values && !self.has(Kind::Word)
    }

    /// `Lift disk {n} from A to B`
    pub fn has_placeholder(&self) -> bool {
        self.tokens.windows(2).any(|pair| is_disk(&pair[0].word) && is_placeholder(&pair[1].word))
    }

    /// `(move d1 d2 peg3)`: a planner says which disk each rests on, and not which rod it is on.
    pub fn names_a_disk_as_a_place(&self) -> bool {
        let is_name = |pair: &&[Token]| {
            pair[1].kind == Kind::Number
                && pair[0].end() == pair[1].start
                && pair[0].kind != Kind::Mark
        };
        let kinds: Vec<_> =
            self.tokens.windows(2).filter(is_name).map(|pair| &pair[0].word).collect();
        self.link.is_none()
            && matches!(kinds[..], [disk, below, place] if disk == below && disk != place)
    }

    /// What is named last is what moves: `With both disks parked, disk 3 goes from A to C`.
    pub fn speaks_of_tower(&self) -> bool {
        let names_several_from =
            |start| (start..self.tokens.len()).any(|at| self.names_several(at));
        match self.disk() {
            Some(disk) => names_several_from(disk) || self.begins_a_chain(),
            None => names_several_from(0) || self.has_third_rod(),
        }
    }

    /// `2 disks` or `the tower from`, but not `Number of disks:`, `tower 1` or `Tower of Hanoi`.
    fn names_several(&self, at: usize) -> bool {
        let word = self.word(at);
        let next = self.word(at + 1);
        if is_tower(word) {
            return matches!(next, "from" | "of") && self.word(at + 2) != "hanoi";
        }
        if !is_disks(word) {
            return false;
        }
        let count = self.word_before(at);
        let is_a_label = matches!(next, ":" | "?") && count.parse::<u8>().is_err();
        // `disks 2 from A` is a slip for one disk.
        let is_one = count == "1" || (next.parse::<u8>().is_ok() && self.word(at + 2) == "from");
        !is_one && !is_a_label
    }

    /// `from A to C via B`, or any part of `A → C → B → A`
    fn has_third_rod(&self) -> bool {
        let mut next = self.tokens.len();
        if matches!(self.word(next), "," | "(") {
            next += 1;
        }
        let names_the_spare = leads_to_the_spare(self.word(next));
        names_the_spare || self.begins_a_chain() || self.continues_a_chain()
    }

    /// The `A → C` of `A → C → B → A`
    fn begins_a_chain(&self) -> bool {
        matches!(self.after, [arrow, rod, ..] if is_right_arrow(&arrow.word) && rod.is_value())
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
    fn a_disk_may_be_a_placeholder() {
        assert!(clause("Lift disk {n} from A to B").has_placeholder());
        assert!(!clause("Lift disk 2 from A to B").has_placeholder());
    }

    #[test]
    fn a_tower_is_several_disks_or_a_task_with_a_third_rod() {
        for line in [
            "2 disks from A to B",
            "the tower from A to B",
            "from A to C via B",
            "A → C → B",
            "Disk 1 circles A → C → B",
        ] {
            assert!(clause(line).speaks_of_tower(), "{line}");
        }
        assert!(clauses_of("A → C → B → A")[1].speaks_of_tower());
        for line in [
            "With both disks parked, disk 3 goes from A to C",
            "Disks: A to C",
            "from tower 1 to tower 3",
            "1 disks from A to C",
        ] {
            assert!(!clause(line).speaks_of_tower(), "{line}");
        }
    }

    #[test]
    fn a_planner_names_a_disk_where_a_rod_should_be() {
        assert!(clause("(move d1 d2 peg3)").names_a_disk_as_a_place());
        assert!(!clause("(move d1 peg1 peg3)").names_a_disk_as_a_place());
    }
}
