//! Whether a line is a heading or a title, and whether it announces the answer.

use super::clause::Clause;
use super::tokens::{Kind, Token};
use crate::puzzle::Claim;
use crate::read::vocabulary::{
    is_answer, is_beside_the_answer, is_disk, is_disks, is_moves, is_title_word,
};
use crate::solver::Solver;

/// `Final answer` is a heading with no mark to say so.
const MAX_BARE_HEADING_WORDS: usize = 3;

/// How a line is set off from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Markup {
    /// `## Disk 3`, `Now disk 3:`, `**Phase 2: disk 3**`
    Heading,
    /// `**Disk 3 from A to C**`, which may as well be a move in bold.
    Emphasis,
}

impl Clause<'_> {
    pub fn markup(&self) -> Option<Markup> {
        let line = self.line.trim();
        // The `#2` of `#2: A -> B` is a step.
        let is_markdown = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
        if is_markdown || line.trim_end_matches('*').ends_with(':') {
            return Some(Markup::Heading);
        }
        let emphasised = line.strip_prefix('*')?.strip_suffix('*')?;
        if emphasised.trim_matches('*').contains('*') {
            return None;
        }
        Some(if self.has_title_word() { Markup::Heading } else { Markup::Emphasis })
    }

    /// It states a task, and names no disk to move. Such lines are moves only in a file
    /// that has no others, as where each begins `[hanoi]`.
    pub fn is_title(&self) -> bool {
        if self.has_word(is_disk) || self.links_in_line > 1 {
            return false;
        }
        self.has_title_word()
            || self.may_be_a_call()
            || has_a_count_of(is_disks, self.tokens)
            || has_a_count_of(is_moves, self.after)
            || self.markup() == Some(Markup::Heading)
    }

    /// `Tower of Hanoi from A to C`, `Goal: A -> C`, but not the rod of `start -> goal`.
    pub fn has_title_word(&self) -> bool {
        let names_the_moves =
            |at| is_moves(self.word(at)) && matches!(self.word(at + 1), "from" | "to");
        (0..self.tokens.len())
            .any(|at| (is_title_word(self.word(at)) && !self.is_rod(at)) || names_the_moves(at))
    }
}

/// A number, and then such a word: `Moving 1 disks from A to B`, `From A to C in 7 moves`.
pub fn has_a_count_of(is_noun: fn(&str) -> bool, tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].kind == Kind::Number && is_noun(&pair[1].word))
}

/// Whether this is what a title or a total would say: the start and the goal, and no disk.
pub fn states_the_task(claim: Claim, solver: &Solver) -> bool {
    claim.size.is_none()
        && claim.from == solver.puzzle.start.tower_rod()
        && solver.is_goal_rod(claim.to)
}

/// `Final answer:` and `My answer`, but not `Answer: 7` or `Why this answer works:`.
pub fn announces_the_answer(text: &str, tokens: &[Token]) -> bool {
    let Some(line) = Clause::whole(text, tokens) else { return false };
    let words = tokens.iter().filter(|token| token.kind != Kind::Mark).count();
    let may_be_a_heading = words <= MAX_BARE_HEADING_WORDS || line.markup().is_some();
    let is_a_heading =
        line.markup() == Some(Markup::Heading) || (may_be_a_heading && !line.has(Kind::Number));
    line.has_word(is_answer) && is_a_heading && !line.has_word(is_beside_the_answer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::inference::tokens;
    use crate::read::testing::{clause, three};

    #[test]
    fn a_title_states_a_task_and_names_no_disk() {
        for line in [
            "Tower of Hanoi from A to C",
            "Goal: A -> C",
            "go(3, A, C)",
            "go 3 A C B",
            "call n=3 src=A dst=C aux=B",
            "call n=3 from=A to=C aux=B",
            "Moving 1 disks from A to B",
            "Moves from A to C",
            "It took 7 steps to get from A to C",
            "## A to B",
            "The moves from A to C:",
        ] {
            assert!(clause(line).is_title(), "{line}");
        }
        for line in ["start -> goal", "move(1, A, C)", "Hanoi: disk 1 from A to C", "#2: A -> B"] {
            assert!(!clause(line).is_title(), "{line}");
        }
    }

    #[test]
    fn a_heading_is_marked_as_a_whole_and_bold_alone_does_not_make_it_sure() {
        for (line, heading) in [
            ("## Disk 3", Some(Markup::Heading)),
            ("Now disk 3:", Some(Markup::Heading)),
            ("**Phase 2: disk 3 from A to C**", Some(Markup::Heading)),
            ("**Disk 3 from A to C**", Some(Markup::Emphasis)),
            ("**Move 1:** A to **C**", None),
        ] {
            assert_eq!(clause(line).markup(), heading, "{line}");
        }
    }

    #[test]
    fn a_heading_announces_the_answer_unless_it_is_for_a_piece_of_it_or_says_what_it_is() {
        let announces = |line| announces_the_answer(line, &tokens(line, three().labels));
        for line in ["My answer", "## The whole of my answer", "So I think the answer is:"] {
            assert!(announces(line), "{line}");
        }
        for line in
            ["Answer: 7", "Answer, part 2:", "Why this answer works:", "Solution:", "Moves:"]
        {
            assert!(!announces(line), "{line}");
        }
    }
}
