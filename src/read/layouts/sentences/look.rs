//! The look of a line that names a move, beside the other lines of its file.

use std::cmp::Reverse;

use super::wordings::Wordings;
use crate::read::inference::prompts::Place;
use crate::read::inference::{Clause, Heading, Pattern, VERB};
use crate::read::item::{Form, Look};

/// With no link the language is unknown, and so are its words for `the top`.
const UNKNOWN_PLAIN_WORDS: usize = 2;

/// For a clause that fits the pattern.
pub fn in_a_wording(clause: &Clause, pattern: &Pattern, wordings: &Wordings) -> Look {
    if clause.is_annotated() && !pattern.is_annotated {
        Look::Annotated
    } else if says_more(clause, wordings) {
        Look::Remark
    } else if clause.heading().is_some() {
        Look::Heading
    } else {
        Look::Move
    }
}

pub fn in_other_words(clause: &Clause, place: Place, wordings: &Wordings) -> Look {
    if clause.is_title() || clause.heading() == Some(Heading::Sure) {
        return Look::Remark;
    }
    // A first move may have any words before it.
    if place == Place::BeforeAnyMove && wordings.any(clause, ends_in_its_words) {
        return Look::Move;
    }
    if says_more(clause, wordings) && !wordings.any(clause, differs_in_one_word) {
        Look::Remark
    } else if clause.heading().is_some() {
        Look::Heading
    } else if clause.links_in_line == 1 && !clause.is_plainly_a_move() {
        Look::Vague
    } else {
        Look::Move
    }
}

fn ends_in_its_words(clause: &Clause, pattern: &Pattern) -> bool {
    pattern.has_own_words() && pattern.ends(clause) && !clause.is_annotated()
}

/// `Shift FIVE from A to C` says no more than `Shift FOUR from A to B`.
fn differs_in_one_word(clause: &Clause, pattern: &Pattern) -> bool {
    let shape = clause.shape();
    let differing = shape.iter().zip(&pattern.shape).filter(|(key, word)| key != word);
    shape.len() == pattern.shape.len() && differing.count() == 1 && !clause.is_annotated()
}

/// The commonest wording shows how many words a move takes in the file's language.
fn says_more(clause: &Clause, wordings: &Wordings) -> bool {
    let Some(usual) = wordings.patterns.iter().min_by_key(|pattern| Reverse(pattern.count)) else {
        return clause.says_more(VERB);
    };
    match (&usual.form, clause.link) {
        (_, None) => clause.says_more(usual.spare_words + UNKNOWN_PLAIN_WORDS),
        (Form::Unlinked(_), Some(_)) => clause.says_more(VERB),
        (_, Some(_)) => clause.says_more(usual.spare_words.max(VERB)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{SOLUTION, cursor, layouts, summary, worded};

    #[test]
    fn in_another_language_a_remark_has_more_words_than_the_moves() {
        let moves = worded(SOLUTION, "Lege sie von {from} nach {to}.");
        assert_eq!(
            summary(&format!("{moves}Sie ging damit ganz einfach von A nach C.")),
            "optimal"
        );
        assert_eq!(summary(&format!("{moves}Nimm die oberste von C nach A.")), "unfinished");
    }

    /// The look of the first move in these lines.
    fn look(text: &str) -> Look {
        layouts().read(cursor(text)).items[0].parsed().unwrap().look
    }

    #[test]
    fn a_wording_gives_its_look_to_its_lines_but_for_one_with_a_note() {
        for (wording, expected) in [
            ("{from} -> {to} (good)", Look::Move),
            ("{from} -> {to} frees a disk", Look::Remark),
            ("**Lift it from {from} to {to}**", Look::Heading),
            ("Here it just goes from {from} to {to}.", Look::Move),
        ] {
            assert_eq!(look(&worded(SOLUTION, wording)), expected, "{wording}");
        }
        assert_eq!(look("A -> C (good)\nA -> B\nC -> B\n"), Look::Annotated);
    }

    #[test]
    fn a_line_with_no_disk_is_vague_unless_it_is_terse() {
        assert_eq!(look("From A to C"), Look::Vague);
        assert_eq!(look("Move A to C"), Look::Move);
    }
}
