//! Whether a line that names a move is played. Its look and its place among the other lines
//! decide that, and never whether the move would help.

use super::entry::{Entry, moves};
use super::list::List;
use crate::puzzle::Puzzle;
use crate::read::item::{Form, Gap, Look, ParsedMove};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Move,
    /// In the wording that tells every move beforehand.
    Announcement,
    Remark,
    /// It would be played, but that it doesn't fit the user's template.
    Unmatched,
    /// `from 1 to 10`
    NoMove,
}

/// The role of `parsed`, which is the first of the entries ahead.
pub fn role(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> Role {
    let style = &list.style;
    if style.is_announcement(parsed) {
        return Role::Announcement;
    }
    if is_in_a_plan(ahead, list) {
        return Role::Remark;
    }
    if restates_a_move(parsed, ahead, list) {
        return Role::Remark;
    }
    if style.owns(parsed) {
        return Role::Move;
    }
    if style.naming.claim(parsed).is_none() && !style.naming.nearly_knows(parsed) {
        return Role::NoMove;
    }
    if is_commentary(parsed, list)
        || heads_the_next_move(parsed, ahead, list)
        || comes_before_the_list(parsed, ahead, list)
        || comes_after_the_list(parsed, ahead, list)
        || sums_up(parsed, list)
    {
        return Role::Remark;
    }
    if list.has_a_template() && parsed.form == Form::Prose { Role::Unmatched } else { Role::Move }
}

/// `Move disk 3 from A to C` by itself under `Move 2 disks from A to B`, once the list is over.
/// Before the list, another such line must follow it.
pub fn is_in_a_plan(ahead: &[Entry], list: &List) -> bool {
    let follows_a_tower =
        |entry: &Entry| list.style.breaks(&entry.gaps).any(|gap| matches!(gap, Gap::Tower(_)));
    if !follows_a_tower(&ahead[0]) || list.style.first_stretch(ahead).len() > 1 {
        return false;
    }
    if list.length() == 0 {
        return ahead.get(1).is_some_and(follows_a_tower);
    }
    list.has_ended() || list.has_stopped()
}

/// `Here disk 2 travels from A to B.` or `A -> B, as planned`, just after that move. After the
/// list, any of its moves may be meant. A narrative tells all its moves in such lines.
pub fn restates_a_move(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let style = &list.style;
    let tells_moves_so = style.is_narrative || style.has_long_lines;
    if !style.is_out_of_style(parsed) || (tells_moves_so && !list.has_ended()) {
        return false;
    }
    let is_after_the_list = list.has_ended() || !moves(ahead).any(|later| style.owns(later));
    list.has_just_made(parsed) || (is_after_the_list && list.has_made(parsed))
}

/// `Only disk 3 went from A to C.` A narrative tells its moves in such sentences, until it ends.
fn is_commentary(parsed: &ParsedMove, list: &List) -> bool {
    let is_a_sentence = parsed.form == Form::Prose && parsed.look == Look::Commentary;
    is_a_sentence && (!list.style.is_narrative || list.has_ended())
}

/// `**Move disk 3 from A to C**`, or such a line at the top of a paragraph, and then that move.
fn heads_the_next_move(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let Some(next) = ahead.get(1).and_then(|entry| entry.item.parsed()) else {
        return false;
    };
    let gaps = &ahead[0].gaps;
    let is_marked = parsed.look == Look::Heading && next.look != Look::Heading;
    let is_set_off = gaps.has(Gap::Blank) || list.style.is_break(gaps);
    let opens_a_paragraph =
        parsed.form == Form::Prose && is_set_off && list.length() > 0 && list.style.owns(next);
    (is_marked || opens_a_paragraph) && parsed.is_same_move(next)
}

/// A line of an introduction: prose with a break after it, or commentary in a wording that
/// none of the moves after it has.
fn comes_before_the_list(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    if list.length() > 0 || list.style.is_narrative {
        return false;
    }
    let next_in_its_stretch = &list.style.first_stretch(ahead)[1..];
    if parsed.form == Form::Prose {
        return next_in_its_stretch.is_empty() && ahead.len() > 1;
    }
    parsed.look == Look::Commentary
        && moves(next_in_its_stretch).all(|next| next.form != parsed.form)
}

/// A line of the closing words: other text parts it from the last move, or it is a sentence
/// in a paragraph of its own.
fn comes_after_the_list(parsed: &ParsedMove, ahead: &[Entry], list: &List) -> bool {
    let Entry { gaps, is_a_sentence, .. } = &ahead[0];
    let follows_text = list.style.follows_text(gaps);
    let is_a_paragraph = !gaps.is_empty() && *is_a_sentence;
    if list.length() == 0 || !(follows_text || is_a_paragraph) {
        return false;
    }
    let is_stray_prose = parsed.form == Form::Prose && !list.style.is_narrative;
    list.has_ended() || (is_stray_prose && !moves(ahead).any(|later| list.style.owns(later)))
}

/// `Got from A to C` after the list has ended names the rods of the task, and no disk.
fn sums_up(parsed: &ParsedMove, list: &List) -> bool {
    let Some(claim) = list.style.naming.claim(parsed) else { return false };
    let Puzzle { start, goal, .. } = list.puzzle();
    let names_the_task = claim.from == start.tower_rod() && Some(claim.to) == goal.tower_rod();
    // After one move, this is as likely a base case that didn't return.
    parsed.look == Look::Vague && names_the_task && list.has_ended() && list.length() > 1
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, list, summary};

    /// The verdict with this line in place of the middle move, and with it before that move.
    fn in_place_and_as_well(line: &str) -> [String; 2] {
        ["", "AC"].map(|middle| summary(&list(&format!("AC AB CB |{line}| {middle} BA BC AC"))))
    }

    #[test]
    fn a_move_and_nothing_else_is_played_whether_it_helps_or_not() {
        assert_eq!(
            in_place_and_as_well("Take disk 3 from A to C"),
            ["optimal", "illegal on line 5"]
        );
    }

    #[test]
    fn commentary_and_headings_are_never_played() {
        for line in
            ["Only disk 3 went from A to C.", "## Disk 3 from A to C", "Disk 3 goes from A to C:"]
        {
            assert_eq!(in_place_and_as_well(line), ["unreadable on line 4", "optimal"], "{line}");
        }
    }

    #[test]
    fn a_line_in_bold_or_at_the_top_of_a_paragraph_heads_the_same_move() {
        for line in ["**Move disk 3 from A to C**", "\nNow move disk 3 from A to C."] {
            assert_eq!(in_place_and_as_well(line), ["optimal", "optimal"], "{line}");
        }
    }

    #[test]
    fn a_range_of_numbers_is_no_move() {
        assert_eq!(in_place_and_as_well("Counting from 1 to 10")[1], "optimal");
    }

    #[test]
    fn a_narrative_tells_its_moves_in_any_sentences() {
        let story = "First move disk 1 from A to C.\nThen disk 2 must go from A to B.\n\
                 Next, carry disk 1 from C to B.\n";
        assert_eq!(crate::read::testing::judged(story).referee.moves, 3);
    }

    #[test]
    fn a_plan_after_the_list_is_no_part_of_it() {
        let plan = "|2 disks from A to B| AC |2 disks from B to C|";
        assert_eq!(summary(&list(&format!("{SOLUTION} {plan}"))), "optimal");
        assert_eq!(summary(&list(&format!("{SOLUTION} AC"))), "illegal on line 8");
    }

    #[test]
    fn an_introduction_is_set_off_from_the_list() {
        let line = "Carry disk 3 from A to C";
        assert_eq!(summary(&list(&format!("|{line}| |The moves:| {SOLUTION}"))), "optimal");
        assert_eq!(summary(&list(&format!("|{line}| {SOLUTION}"))), "illegal on line 1");
    }

    #[test]
    fn closing_words_are_set_off_from_the_list() {
        let line = "Carry disk 3 from A to C";
        assert_eq!(summary(&list(&format!("{SOLUTION} |In short| |{line}|"))), "optimal");
        assert_eq!(summary(&list(&format!("{SOLUTION} |{line}|"))), "illegal on line 8");
    }

    #[test]
    fn a_last_line_sums_up_only_if_it_names_the_rods_of_the_task_and_no_disk() {
        let with = |line: &str| summary(&(list(SOLUTION) + line));
        assert_eq!(with("Got from A to C"), "optimal");
        assert_eq!(with("Got from C to A"), "unfinished");
        assert_eq!(with("Top disk from A to C"), "illegal on line 8");
    }
}
