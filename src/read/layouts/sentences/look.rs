//! Whether a line that names a move is played. Its look decides that, beside the other lines of its
//! file, and never whether the move would help.

use std::cmp::Reverse;

use super::wordings::Wordings;
use crate::read::inference::prompts::Place;
use crate::read::inference::{Clause, Pattern, Tells, VERB, states_the_task};
use crate::read::item::{Form, ParsedMove};
use crate::read::names::Naming;
use crate::read::options::Options;

/// With no link the language is unknown, and so are its words for `the top`.
const UNKNOWN_PLAIN_WORDS: usize = 2;

/// A line in a wording is played, unless that wording is one for remarks: `Note that disk 2 went
/// from A to B`, several times over.
pub fn is_a_remark_in(pattern: &Pattern, clause: &Clause, wordings: &Wordings) -> bool {
    pattern.tells == Tells::OldMoves && says_more(clause, wordings)
}

/// A line in other words is played if it is a move and nothing else.
pub fn is_a_remark(clause: &Clause, place: Place, wordings: &Wordings) -> bool {
    if clause.is_title() || clause.markup().is_some() {
        return true;
    }
    // A first move may have any words before it.
    if place == Place::BeforeAnyMove && wordings.any(clause, ends_in_its_words) {
        return false;
    }
    says_more(clause, wordings)
}

/// `From A to C` and `A -> C (one move)` are as short as a move, but are a title, a total or a legend.
pub fn sums_up(clause: &Clause, parsed: &ParsedMove, options: Options) -> bool {
    let claim = Naming::of(&[parsed], options).claim(parsed);
    clause.links_in_line == 1
        && parsed.other_number.is_none()
        && (clause.is_annotated() || !clause.is_plainly_a_move())
        && claim.is_some_and(|claim| states_the_task(claim, options.solver))
}

fn ends_in_its_words(clause: &Clause, pattern: &Pattern) -> bool {
    pattern.has_own_words() && pattern.ends(clause) && !clause.is_annotated()
}

/// The commonest wording shows how many words a move takes in the file's language.
fn says_more(clause: &Clause, wordings: &Wordings) -> bool {
    let rank = |pattern: &&Pattern| (Reverse(pattern.count), pattern.spare_words);
    let Some(usual) = wordings.patterns.iter().min_by_key(rank) else {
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
    use crate::read::testing::{SOLUTION, list, summary, verdict, worded};

    #[test]
    fn in_another_language_a_remark_has_more_words_than_the_moves() {
        let moves = worded(SOLUTION, "Lege sie von {from} nach {to}.");
        assert_eq!(
            summary(&format!("{moves}Sie ging damit ganz einfach von A nach C.")),
            "optimal"
        );
        assert_eq!(
            summary(&format!("{moves}Nimm die oberste von C nach A.")),
            "unreadable on line 8"
        );
    }

    /// The verdict with this line in place of the middle move, and with it before that move.
    fn in_place_and_as_well(line: &str) -> [String; 2] {
        ["", "AC"].map(|middle| verdict(&format!("AC AB CB |{line}| {middle} BA BC AC")))
    }

    #[test]
    fn a_move_and_nothing_else_is_played_whether_it_helps_or_not() {
        for line in
            ["Take disk 3 from A to C", "Then it goes from A to C", "Lift disks 3 from A to C"]
        {
            assert_eq!(in_place_and_as_well(line), ["optimal", "unreadable on line 1"], "{line}");
            assert_eq!(verdict(&format!("AC AB CB |{line}| AC BA")), "illegal on line 5", "{line}");
        }
    }

    #[test]
    fn remarks_headings_totals_and_legends_are_never_played() {
        for line in [
            "Only disk 3 went from A to C.",
            "## Disk 3 from A to C",
            "**Take disk 3 from A to C**",
            "Got from A to C",
            "A -> C (one move)",
            "A -> C = top disk of A onto C",
            r#""A to C" is short for moving the top disk from A to C."#,
        ] {
            assert_eq!(in_place_and_as_well(line), ["unreadable on line 4", "optimal"], "{line}");
        }
    }

    #[test]
    fn a_range_of_numbers_is_no_move() {
        assert_eq!(in_place_and_as_well("Counting from 1 to 10")[1], "optimal");
    }

    #[test]
    fn remarks_stay_remarks_when_several_are_alike_but_long_moves_stay_moves() {
        let wording = "Here it just goes from {from} to {to}.";
        assert_eq!(summary(&(list(SOLUTION) + &worded("AC AB CB", wording))), "optimal");
        assert_eq!(summary(&worded("AC |A -> B| CB |A -> C| BA |B -> C| AC", wording)), "optimal");
        assert_eq!(
            summary(&worded("|A -> C| AB |C -> B| AC |B -> A| BC |A -> C|", wording)),
            "optimal"
        );
    }

    #[test]
    fn a_move_with_a_note_is_played_unless_it_has_just_been_made() {
        assert_eq!(verdict("AC |A -> B, as planned| CB AC BA BC AC"), "optimal");
        assert_eq!(verdict("AC AB |A -> B, as planned| CB AC BA BC AC"), "optimal");
    }
}
