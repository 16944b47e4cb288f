//! Pictures are not read, but a row such as `3   1` or `Peg1 Peg2 Peg3` looks just like a move.

use std::collections::BTreeSet;

use crate::puzzle::MoveCount;
use crate::read::advice;
use crate::read::inference::{Kind, tokens};
use crate::read::options::Options;
use crate::read::outcome::Outcome;

/// Fewer lines with no word may be the rules round a title.
const MIN_PICTURE_ROWS: MoveCount = 3;

/// A failing list of such lines is refused if it is outnumbered by other `rows` with no word.
pub fn refuse_a_picture(outcome: &mut Outcome, rows: u64, options: Options) {
    let details = &outcome.details;
    // Each later list has a line above it, which may be no more than `--- 4 ---`.
    let rows = MoveCount::from(rows.saturating_sub(details.lists.saturating_sub(1) as u64));
    if outcome.passes() || !details.has_no_link() || rows < MIN_PICTURE_ROWS.max(details.length) {
        return;
    }
    if details.first_move.as_ref().is_none_or(|line| could_be_a_row(&line.text, options)) {
        outcome.refuse(advice::picture(details.first_move.as_ref(), options));
    }
}

/// Its only word, if any, is one for a rod or a disk.
fn could_be_a_row(line: &str, options: Options) -> bool {
    // A quoted line has its tabs spelled out.
    let line = line.replace(r"\t", " ");
    let words = tokens(&line, options.labels).into_iter().filter(|token| token.kind == Kind::Word);
    words.map(|token| token.word).collect::<BTreeSet<_>>().len() <= 1
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, judged, summary, summary_with, worded};

    const ROWS: &str = "  *\n ooo   |\n*****  |  |";

    #[test]
    fn a_header_among_the_rows_of_pictures_is_no_move() {
        for header in ["Peg1 Peg2 Peg3", "Torre 1\tTorre 2\tTorre 3", "Stab A | Stab B | Stab C"] {
            let why = judged(&format!("{header}\n{ROWS}\n").repeat(8)).unreadable.unwrap().why;
            assert!(why.contains("pictures are not read"), "{header}: {why}");
        }
    }

    #[test]
    fn rows_with_no_word_may_also_be_moves_that_a_template_reads() {
        let text = "1 -> C, 1\n2 -> B, 2\n1 -> B, 3\n3 -> C, 4\n1 -> A, 5\n2 -> C, 6\n1 -> C, 7\n"
            .replace(", ", ", count= ");
        let why = judged(&text).unreadable.unwrap().why;
        assert!(why.starts_with("no moves were found; give their wording with --template"));
        assert!(why.contains("pictures are not read"));
        assert_eq!(summary_with("{disk} -> {to}, count= {step}", &text), "optimal");
    }

    #[test]
    fn pictures_cast_no_doubt_on_a_list_that_passes_or_has_words_of_its_own() {
        assert_eq!(summary(&worded(SOLUTION, &format!("{{from}} {{to}}\n{ROWS}"))), "optimal");
        let wording = format!("von {{from}} nach {{to}}\n{ROWS}");
        assert_eq!(summary(&worded("AC AB AB CB", &wording)), "illegal on line 9");
    }
}
