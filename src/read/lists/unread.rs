//! An announced answer in which no move was read. The list above it is then only a draft, unless
//! what stands under the heading is sentences about that list, or a count.

use crate::read::advice;
use crate::read::inference::{is_an_empty_list, names_two_rods};
use crate::read::item::{Form, Gap, Item, Look, ParsedMove, Words};
use crate::read::options::Options;
use crate::read::outcome::{Outcome, Quote, Unreadable};

/// An answer begins within so many lines of its heading.
const LINES_LOOKED_AT: u64 = 32;

pub struct Unread {
    heading: Quote,
    /// `Solution:` may as well head some code, or an explanation.
    is_surely_the_answer: bool,
    is_empty: bool,
    /// The first line that may hold the answer's moves.
    line: Option<Quote>,
}

impl Unread {
    /// Called with each heading that announces the answer, and with each item after one.
    #[cold]
    pub fn after(
        unread: Option<Unread>,
        item: &Item,
        quote: Quote<&str>,
        options: Options,
    ) -> Option<Unread> {
        let mut unread = match item {
            Item::Move(parsed) => unread.filter(|unread| !unread.is_read_by(parsed, quote))?,
            Item::Gap(gap) if gap.announces_the_answer() => Unread {
                heading: quote.kept(),
                is_surely_the_answer: *gap == Gap::Answer,
                is_empty: is_only_a_heading(quote.text),
                line: unread.and_then(|above| above.line),
            },
            _ => unread?,
        };
        if quote.line > unread.heading.line && says_something(quote.text) {
            unread.is_empty = false;
        }
        let is_near = quote.line <= unread.heading.line + LINES_LOOKED_AT;
        if unread.line.is_none() && is_near && unread.may_be_moves(item, quote.text, options) {
            unread.line = Some(quote.kept());
        }
        Some(unread)
    }

    /// Prose, and a few lines that look like remarks, may begin no list.
    fn is_read_by(&self, parsed: &ParsedMove, quote: Quote<&str>) -> bool {
        let is_a_plain_move = parsed.form != Form::Prose && parsed.look != Look::Remark;
        is_a_plain_move || quote.line == self.heading.line
    }

    fn may_be_moves(&self, item: &Item, text: &str, options: Options) -> bool {
        let is_a_bare_row = match item {
            Item::Gap(Gap::Unclear(words)) => *words == Words::NONE,
            Item::BrokenPosition => true,
            Item::Move(parsed) => return self.is_surely_the_answer && parsed.form != Form::Prose,
            Item::Gap(Gap::Answer | Gap::Text(_) | Gap::Frame) => false,
            _ => return false,
        };
        if self.is_surely_the_answer {
            return is_an_empty_list(text) || names_two_rods(text, options);
        }
        is_a_bare_row && names_two_rods(text, options)
    }

    /// Why the verdict on the list above shouldn't count, if this is a reason.
    pub fn cause_for_doubt(&self, outcome: &Outcome) -> Option<Unreadable> {
        if outcome.details.first_move.as_ref()?.line > self.heading.line {
            return None;
        }
        if let Some(line) = &self.line {
            return Some(advice::unread_answer(line));
        }
        if self.is_empty && self.is_surely_the_answer {
            return Some(advice::unread_answer(&self.heading));
        }
        None
    }
}

/// `Final answer:`, `## Answer` and the `"moves": [` of an object, but neither `**Answer: 7**`
/// nor `Right answer!`
fn is_only_a_heading(line: &str) -> bool {
    let is_marked = line.starts_with(['#', '*']) && !line.contains(':');
    is_marked || line.trim_end().trim_end_matches('*').ends_with([':', '['])
}

/// The fence of a code block does not.
fn says_something(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && !line.trim_start().starts_with("```")
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, list, summary};

    fn below_a_draft(text: &str) -> String {
        summary(&format!("{}\n{text}", list(SOLUTION)))
    }

    #[test]
    fn a_draft_does_not_pass_for_an_answer_too_short_to_read() {
        assert_eq!(below_a_draft("Final answer:\n(A, B)\n(A, C)\n(B, C)"), "unfinished");
        for answer in [
            "Final answer:\n[Go A to B]\n[Go A to C]\n[Go B to C]",
            "Final answer:\nThe moves, from A to C:\n(1, 2)",
            "Final answer:\nVon A nach B.",
            "Final answer: (A, B), (A, C)",
            "Final answer: 1 2",
            "**Answer**\n```python\nmoves = []\n```",
            "Final answer: moves = [ ]",
            "So the answer is: []",
            "Final answer:\nmoves = [\n]",
            "Final answer:\n{\"moves\": []}",
            "Final answer:\n```\n```",
            "## Final answer",
            "Corrected solution:\nA B",
        ] {
            assert!(below_a_draft(answer).starts_with("unreadable on line"), "{answer}");
        }
    }

    #[test]
    fn a_count_or_a_sentence_about_the_list_leaves_it_standing() {
        for answer in [
            "Final answer:\n7",
            "**Answer: 7 moves**",
            "Final answer:\n\\[\n2^3 - 1 = 7\n\\]",
            "Final answer:\nThe list above is a shortest one.",
            "Final answer:\nAll 3 disks go from A to C.",
            "Final answer:\n[[], [], [3, 2, 1]]",
            "In this solution:\nA is the source and C the target",
            "## Solution\nmoves = []",
            "Right answer!",
            "The answer: these disks all end up on C, and none on A",
        ] {
            assert_eq!(below_a_draft(answer), "optimal", "{answer}");
        }
    }
}
