//! The tests for a broken move. Each is asked only of a clause that no pattern fits.

use crate::puzzle::MoveCount;
use crate::read::inference::{Clause, Kind, NUMBER, Pattern, ROD, has_words};
use crate::read::options::Options;
use crate::read::vocabulary::{is_conjunction, is_disk, is_to};

/// What has gone wrong in a field takes at most this many tokens: `{n}`, `0x7f`.
const MAX_FIELD_TOKENS: usize = 3;

/// `Disk ? moved from C to A`, `C -> ?`, `3 x`: one field holds something else.
pub fn has_bad_field(clause: &Clause, pattern: &Pattern) -> bool {
    let theirs = clause.shape();
    let ours = pattern.keys();
    // `A → C` lacks the last field of `A → B (disk 2)`.
    if clause.link.is_some() && theirs.len() < ours.len() && ours.starts_with(&theirs) {
        return true;
    }
    let fields = [Some(pattern.rods.from), Some(pattern.rods.to), pattern.disk];
    fields.into_iter().flatten().any(|field| differs_only_at(field, &theirs, &ours))
}

/// Whether two shapes are alike but for one field, where `theirs` has something wrong.
fn differs_only_at(field: usize, theirs: &[&str], ours: &[&str]) -> bool {
    let rest = theirs.strip_prefix(&ours[..field]);
    let Some(instead) = rest.and_then(|rest| rest.strip_suffix(&ours[field + 1..])) else {
        return false;
    };
    if instead.is_empty() || instead.len() > MAX_FIELD_TOKENS || instead == [ours[field]] {
        return false;
    }
    // `3 moves` and `height 1` are no pairs, but `right top` is.
    if ours.len() == 2 {
        return instead.len() == 1 && (!has_words(instead) || theirs[0] == ROD);
    }
    let has_words_before_it = field == 0 && instead.ends_with(&ours[..1]);
    // `Move disk from A to C` is the base case of `Move 2 from A to B`.
    let is_base_case = instead.iter().any(|key| is_disk(key));
    // `Disk 2 just moved` has one more word, and nothing wrong in its field.
    let has_more_words = instead[0] == NUMBER && instead[1..].iter().all(|key| has_words(&[key]));
    !has_words_before_it && !is_base_case && !has_more_words
}

/// `Lift disk 3 from A` and `C` are cut short, `1 3 2` runs on, and `Lift disk 3 from ?!`
/// strays where the first rod should be.
pub fn begins_like(clause: &Clause, pattern: &Pattern) -> bool {
    let theirs = clause.shape();
    let ours = pattern.keys();
    let alike = theirs.iter().zip(&ours).take_while(|(one, other)| one == other).count();
    if alike < 2 {
        let is_one_letter = theirs == [ROD] && clause.word(0).len() == 1;
        return alike == 1 && is_one_letter;
    }
    let is_cut_short = alike == theirs.len();
    let runs_on = alike == ours.len();
    let strays = alike >= pattern.rods.first() && has_words(&[ours[alike - 1]]);
    is_cut_short || runs_on || strays
}

/// The `AC AB cb` of `AC AB cb AC BA BC AC` begins with a move, so it is no caption for the others.
pub fn leads_a_row_of_moves(clause: &Clause, pattern: &Pattern) -> bool {
    pattern.is_bare() && pattern.begins(clause.tokens) && pattern.begins(clause.after)
}

/// `Mve A tto C`: about as long, with the same rods and numbers among other words.
pub fn is_garbled(clause: &Clause, pattern: &Pattern) -> bool {
    let theirs = clause.shape();
    let ours = pattern.keys();
    if theirs.len().abs_diff(ours.len()) > 1 || values(&theirs) != values(&ours) {
        return false;
    }
    has_two_alike_names(clause) || theirs.iter().any(|key| has_words(&[key]) && ours.contains(key))
}

fn values<'a>(shape: &[&'a str]) -> Vec<&'a str> {
    shape.iter().copied().filter(|&key| key == NUMBER || key == ROD).collect()
}

/// Two letters or two words, which the `Source: A` of a title is not.
fn has_two_alike_names(clause: &Clause) -> bool {
    let names: Vec<_> = clause.tokens.iter().filter(|token| token.kind == Kind::Name).collect();
    let [.., one, other] = names[..] else {
        return false;
    };
    (one.text.len() == 1) == (other.text.len() == 1)
}

/// `Now disk 3 goes from C`, `Lfit disk 2 form B too C`, `disk 3: C ->`
pub fn is_half_a_move(clause: &Clause) -> bool {
    let Some(disk) = clause.disk() else {
        return false;
    };
    match clause.shape()[disk + 1..] {
        [.., "from", ROD | NUMBER] | [.., "from", _, ROD | NUMBER] => true,
        [_, ROD, link, ROD] | [_, NUMBER, link, NUMBER] => !is_conjunction(link),
        [.., ROD | NUMBER, link] => is_to(link),
        _ => false,
    }
}

/// In a wrongly guessed encoding, a prompt may run into the rod after it: `ï¼šA -> C`.
pub fn has_lost_its_source(clause: &Clause, pattern: &Pattern) -> bool {
    let Some(link) = clause.link else { return false };
    !clause.tokens[link.from].is_value()
        && clause.tokens[link.to].is_value()
        && pattern.ends(clause)
}

/// Among `1 3` and `1 2`, a `1` is a move cut short, unless it is the count of a solution.
pub fn is_stray_digit(line: &str, patterns: &[Pattern], options: Options) -> bool {
    let Ok(number) = line.trim().trim_end_matches(',').parse::<MoveCount>() else {
        return false;
    };
    let is_a_rod = number <= options.labels.rods().get() as MoveCount;
    is_a_rod && number != options.solver.fewest() && patterns.iter().any(Pattern::is_bare)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rule;
    use crate::read::testing::{SOLUTION, clause, list, options, pattern, summary};
    use crate::solver::Solver;
    use crate::testing::usual;

    /// The pattern of a wording, given by its move from A to C or from 1 to 3.
    fn like(line: &str) -> Pattern {
        pattern(&[line, &line.replace('C', "B").replace('3', "2")])
    }

    #[test]
    fn a_field_may_hold_something_else_or_be_missing() {
        for (line, wording) in [
            ("Disk ? moved from C to A", "Disk 1 moved from A to C"),
            ("C -> ?", "A -> C"),
            ("3 x", "1 3"),
            ("right top", "A C"),
            ("A → C", "A → C (disk 2)"),
        ] {
            assert!(has_bad_field(&clause(line), &like(wording)), "{line}");
        }
    }

    #[test]
    fn a_total_a_prompt_and_a_base_case_have_no_bad_field() {
        let numbered = pattern(&["Move 1 from A to C", "Move 2 from A to B", "Move 1 from C to B"]);
        assert!(!has_bad_field(&clause("Move disk from A to C"), &numbered));
        assert!(!has_bad_field(&clause("3 moves"), &like("1 3")));
        assert!(!has_bad_field(&clause("Size: A -> C"), &like("A -> C")));
    }

    #[test]
    fn a_line_may_begin_like_a_move_and_stop_run_on_or_stray() {
        let lift = like("Lift disk 1 from A to C");
        assert!(begins_like(&clause("Lift disk 3 from A"), &lift));
        assert!(begins_like(&clause("Lift disk 3 from ?!"), &lift));
        assert!(begins_like(&clause("C"), &like("A -> C")));
        assert!(begins_like(&clause("1 3 2"), &like("1 3")));
        assert!(!begins_like(&clause("Lift disk 3 with care"), &lift));
    }

    #[test]
    fn one_more_word_after_a_disk_is_no_bad_field() {
        let moved = like("Disk 1 moved from A to C");
        assert!(!has_bad_field(&clause("Disk 2 just moved from A to B"), &moved));
        assert!(has_bad_field(&clause("Disk 2 3 moved from A to B"), &moved));
    }

    #[test]
    fn what_leads_a_row_of_moves_is_broken_if_it_begins_with_one() {
        let pair = like("A C");
        assert!(leads_a_row_of_moves(&clause("AC AB cb AC BA BC AC"), &pair));
        assert!(!leads_a_row_of_moves(&clause("Moves: AC BA BC AC"), &pair));
    }

    #[test]
    fn a_garbled_move_has_the_values_of_a_whole_one() {
        assert!(is_garbled(&clause("Mve A tto C"), &like("Move A to C")));
        assert!(!is_garbled(&clause("Source: A"), &like("A -> C")));
    }

    #[test]
    fn half_a_move_names_a_disk_and_one_rod() {
        for line in ["Now disk 3 goes from C", "Lfit disk 2 form B too C", "disk 3: C ->"] {
            assert!(is_half_a_move(&clause(line)), "{line}");
        }
        assert!(!is_half_a_move(&clause("disk 3 needs A and C")));
    }

    #[test]
    fn a_digit_is_stray_among_bare_pairs_unless_it_counts_them() {
        let on = |rods| options(Solver::new(usual(2, (rods, Rule::Any))).unwrap());
        assert!(is_stray_digit("1\n", &[like("1 3")], on(3)));
        assert!(!is_stray_digit("3\n", &[like("1 3")], on(3)));
        assert!(!is_stray_digit("1\n", &[like("1 -> 3")], on(3)));
        assert!(!is_stray_digit("9\n", &[like("1 3")], on(3)));
        assert!(is_stray_digit("9\n", &[like("1 3")], on(9)));
    }

    #[test]
    fn a_move_whose_source_is_lost_in_a_garbled_prompt_is_not_passed_over() {
        for garbled in ["æ•°ï¼šA", "ж•°пјљA", "焚\u{fffd}ｼ唸"] {
            let text = format!("е±‚ {garbled} -> C\n{}", list(SOLUTION));
            assert_eq!(summary(&text), "unreadable on line 1", "{garbled}");
        }
    }
}
