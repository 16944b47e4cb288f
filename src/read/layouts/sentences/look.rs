//! The look of a line that names a move, beside the other lines of its file.

use super::prompts::Place;
use super::wordings::Wordings;
use crate::read::inference::{Clause, Pattern};
use crate::read::item::Look;
use crate::read::vocabulary::{is_comment_word, is_disk};

/// For a clause that fits the pattern.
pub fn in_a_wording(clause: &Clause, pattern: &Pattern, wordings: &Wordings) -> Look {
    if clause.runs_into_words() || clause.has_word(is_comment_word) {
        Look::Commentary
    } else if clause.is_annotated() && !pattern.is_annotated {
        Look::Annotated
    } else if is_a_heading(clause, wordings) {
        Look::Heading
    } else if is_wordy(clause, wordings) {
        Look::Wordy
    } else {
        Look::Move
    }
}

pub fn in_other_words(clause: &Clause, place: Place, wordings: &Wordings) -> Look {
    let is_a_slip = wordings.any(clause, |clause, pattern| pattern.differs_in_one_word(clause));
    if clause.is_title()
        || clause.is_surely_a_heading()
        || may_be_a_title(clause, place)
        || clause.is_commentary()
    {
        Look::Commentary
    } else if is_a_heading(clause, wordings) {
        Look::Heading
    } else if is_wordy(clause, wordings) && !is_a_slip {
        Look::Wordy
    } else if clause.link.is_some() && !clause.is_terse() && !clause.has_word(is_disk) {
        Look::Vague
    } else {
        Look::Move
    }
}

/// With no disk, `From A to C` before the first move or in bold is about the whole tower.
fn may_be_a_title(clause: &Clause, place: Place) -> bool {
    let is_set_off = (place == Place::BeforeAnyMove && !clause.is_terse()) || clause.is_heading();
    is_set_off && clause.links_in_line == 1 && !clause.has_word(is_disk)
}

/// A long line in italics is rather a remark.
fn is_a_heading(clause: &Clause, wordings: &Wordings) -> bool {
    clause.is_heading() && !(clause.is_in_italics() && is_wordy(clause, wordings))
}

/// With no link, the language is unknown, so the best pattern shows what a move needs.
fn is_wordy(clause: &Clause, wordings: &Wordings) -> bool {
    match wordings.patterns.first() {
        Some(best) if clause.link.is_none() => clause.is_wordy(best.spare_words),
        _ => clause.is_wordy(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::layouts::Layouts;
    use crate::read::testing::{SOLUTION, cursor, summary, three, worded};

    #[test]
    fn a_misspelt_word_makes_no_remark_of_a_move() {
        let moves = worded("AC AB CB AC BA BC", "Lift it from {from} to {to}.");
        assert_eq!(summary(&(moves + "Lift it fom A to C.")), "optimal");
    }

    #[test]
    fn in_another_language_a_remark_has_more_words_than_the_moves() {
        let moves = worded(SOLUTION, "Lege sie von {from} nach {to}.");
        assert_eq!(
            summary(&format!("{moves}Sie ging damit ganz einfach von A nach C.")),
            "optimal"
        );
        assert_eq!(summary(&format!("{moves}Nimm die oberste von A nach C.")), "illegal on line 8");
    }

    /// The look of the first move in these lines.
    fn look(text: &str) -> Look {
        Layouts::new(three()).read(cursor(text)).items[0].parsed().unwrap().look
    }

    #[test]
    fn a_wording_gives_its_look_to_its_lines_but_for_one_with_a_note() {
        for (wording, expected) in [
            ("{from} -> {to} (good)", Look::Move),
            ("{from} -> {to} frees a disk", Look::Commentary),
            ("**Lift it from {from} to {to}**", Look::Heading),
            ("*Lift it from {from} to {to}*", Look::Heading),
            ("*It has gone from {from} to {to}.*", Look::Wordy),
            ("Here it just goes from {from} to {to}.", Look::Wordy),
        ] {
            assert_eq!(look(&worded(SOLUTION, wording)), expected, "{wording}");
        }
        assert_eq!(look("A -> C (good)\nA -> B\nC -> B\n"), Look::Annotated);
    }

    #[test]
    fn before_the_first_move_a_line_with_no_disk_is_a_title_unless_it_is_terse() {
        assert_eq!(look("From A to C"), Look::Commentary);
        assert_eq!(look("Move A to C"), Look::Move);
    }
}
