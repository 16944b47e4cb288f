//! The seven laws of `hanoi check`: harmless text round a list changes neither its verdict nor
//! its count of moves.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::check::record;
use crate::model::{ABC, Move, SENTENCE, replay, textbook, written};
use crate::support::seeded;

const WORDINGS: [(&str, [&str; 3]); 9] = [
    (SENTENCE, ABC),
    ("Step {step}: slide disc {disk} from pole {from} to pole {to}", ["1", "2", "3"]),
    ("Take disk {disk} from {from} and put it on {to}.", ABC),
    ("- Shift the top ring from {from} onto {to}", ["left", "middle", "right"]),
    ("{from} → {to}", ["a", "b", "c"]),
    ("{from} to {to}", ABC),
    ("{from} {to}", ["1", "2", "3"]),
    ("Flytta skiva {disk} från {from} till {to}", ABC),
    ("把{disk}号盘从{from}移到{to}", ["X", "Y", "Z"]),
];
const FILLERS: [&str; 5] = ["", "", "\n", "thinking\n", "debug {step}: {disk} {from} {to}\n"];
const PROMPTS: [&str; 10] = [
    "Enter n: ",
    "How many rings ",
    "$ ",
    ">>> ",
    "hanoi> ",
    "Puzzle height: ",
    "Combien de disques ? ",
    "Pick a size from 1 to 9: ",
    "Введите число дисков: ",
    "Levels - ",
];
const TITLES: [&str; 5] =
    ["Tower of Hanoi", "From {from} to {to}", "Solution:", "Puzzle: {from} -> {to}", "Week 7"];
const TOTALS: [&str; 4] =
    ["Finished!", "Answer: 7", "Got from {from} to {to} in 7 moves.", "The tower is on {to}"];
const REMARKS: [&str; 7] = [
    "Here disk {disk} travelled from {from} to {to}.",
    "So disk {disk} has now gone from {from} to {to}.",
    "Remember, disk {disk} moved from {from} to {to}.",
    "(disk {disk} passed from {from} to {to})",
    "Notice the move from {from} to {to}.",
    "Moving disk {disk} from {from} to {to} frees the next one.",
    "// that sends disk {disk} from {from} to {to}",
];
const LEGENDS: [&str; 5] = [
    "Legend: {from} -> {to} stands for a move from {from} to {to}",
    "({from} → {to} = move the top disk of {from} onto {to})",
    "{from} → {to}: the top disk of {from} goes to {to}",
    "Each line such as {from} -> {to} is one move.",
    "\"{from} to {to}\" is short for moving the top disk from {from} to {to}.",
];
const HEADINGS: [&str; 5] =
    ["Answer:", "### Final answer", "My corrected answer:", "MY ANSWER", "最终答案："];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    Detour,
    StopsShort,
    WrongRod,
    SameRod,
    EmptyRodFirst,
}

const FAULTS: [Fault; 7] = [
    Fault::None,
    Fault::None,
    Fault::Detour,
    Fault::StopsShort,
    Fault::WrongRod,
    Fault::SameRod,
    Fault::EmptyRodFirst,
];

#[derive(Clone, Debug)]
struct List {
    disks: usize,
    fault: Fault,
    moves: Vec<Move>,
    wording: &'static str,
    labels: [&'static str; 3],
}

impl List {
    fn text(&self) -> String {
        self.with_filler("")
    }

    fn with_filler(&self, filler: &str) -> String {
        written(&self.moves, &format!("{filler}{}", self.wording), self.labels)
    }

    /// A line in this list's names, whose `{from}` and `{to}` are the start and the goal.
    fn line(&self, words: &str) -> String {
        written(&[(self.disks, 0, 2)], words, self.labels)
    }

    /// Asserts that `text` gets the verdict and the count of this list. A list that fails may be
    /// doubted instead, if some line of the text might be the move that it lacks, or its start.
    fn is_the_answer_of(&self, text: &str) -> Result<(), TestCaseError> {
        let record = record(&[&self.disks.to_string()], text);
        let verdict = record["verdict"].as_str().unwrap();
        let may_be_doubted = matches!(self.fault, Fault::StopsShort | Fault::EmptyRodFirst);
        if verdict == "unreadable" && may_be_doubted {
            return Ok(());
        }
        let judged = (verdict, record["moves"].as_u64().unwrap() as usize);
        prop_assert_eq!(judged, replay(self.disks, &self.moves), "{}\n{}", record, text);
        Ok(())
    }
}

fn moves_with(fault: Fault, disks: usize, place: Index) -> Vec<Move> {
    let mut moves = textbook(disks, 0, if fault == Fault::WrongRod { 1 } else { 2 });
    match fault {
        Fault::None | Fault::WrongRod => {}
        Fault::Detour => {
            let (_, from, to) = moves[0];
            let spare = 3 - from - to;
            moves.splice(..1, [(1, from, spare), (1, spare, to)]);
        }
        Fault::StopsShort => moves.truncate(moves.len() - 1),
        Fault::SameRod => {
            let at = place.index(moves.len() - 1);
            let (disk, _, rod) = moves[at];
            moves.insert(at + 1, (disk, rod, rod));
        }
        Fault::EmptyRodFirst => moves.insert(0, (1, 1, 2)),
    }
    moves
}

prop_compose! {
    fn lists(disks: usize)(
        fault in select(&FAULTS[..]),
        place in any::<Index>(),
        (wording, labels) in select(&WORDINGS[..]),
    ) -> List {
        List { disks, fault, moves: moves_with(fault, disks, place), wording, labels }
    }
}

fn any_list() -> impl Strategy<Value = List> {
    (3..=4_usize).prop_flat_map(lists)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_prompt_changes_nothing(
        list in any_list(),
        prompt in select(&PROMPTS[..]),
        filler in select(&FILLERS[..]),
    ) {
        list.is_the_answer_of(&format!("{prompt}{}", list.with_filler(filler)))?;
    }

    #[test]
    fn a_title_and_a_total_change_nothing(
        list in any_list(),
        title in select(&TITLES[..]),
        total in select(&TOTALS[..]),
        filler in select(&FILLERS[..]),
    ) {
        list.is_the_answer_of(&[list.line(title), list.with_filler(filler), list.line(total)].concat())?;
    }

    #[test]
    fn remarks_that_restate_a_move_change_nothing(
        list in any_list().prop_filter("no move to restate", |list| list.fault != Fault::EmptyRodFirst),
        remark in select(&REMARKS[..]),
        places in prop::collection::vec(any::<Index>(), 1..=4),
        are_at_the_end in prop::bool::weighted(0.3),
    ) {
        let (_, legal) = replay(list.disks, &list.moves);
        let mut lines: Vec<_> = list.text().split_inclusive('\n').map(String::from).collect();
        for place in places {
            let at = place.index(legal);
            let above = if are_at_the_end { lines.len() - 1 } else { at };
            lines[above] += &written(&[list.moves[at]], remark, list.labels);
        }
        list.is_the_answer_of(&lines.concat())?;
    }

    #[test]
    fn a_legend_changes_nothing(list in any_list(), legend in select(&LEGENDS[..])) {
        list.is_the_answer_of(&format!("{}\n{}", list.text(), list.line(legend)))?;
    }

    #[test]
    fn a_draft_above_the_announced_answer_changes_nothing(
        (draft, list) in (3..=4_usize).prop_flat_map(|disks| (lists(disks), lists(disks))),
        heading in select(&HEADINGS[..]),
    ) {
        list.is_the_answer_of(&format!("{}{heading}\n{}", draft.text(), list.text()))?;
    }

    #[test]
    fn an_earlier_run_changes_nothing(
        list in any_list().prop_filter("it may carry on", |list| list.fault != Fault::EmptyRodFirst),
        prompt in select(&PROMPTS[..]),
        line_end in select(&["", "\n"][..]),
    ) {
        let earlier = written(&textbook(list.disks - 1, 0, 2), list.wording, list.labels);
        list.is_the_answer_of(&format!("{prompt}{line_end}{earlier}{prompt}{line_end}{}", list.text()))?;
    }

    #[test]
    fn under_any_other_heading_the_answer_is_judged_or_refused_with_a_list_to_try(
        (draft, list) in (3..=4_usize).prop_flat_map(|disks| (lists(disks), lists(disks))),
    ) {
        prop_assume!(matches!(list.fault, Fault::None | Fault::Detour | Fault::WrongRod));
        prop_assume!(draft.fault != Fault::StopsShort);
        let text = format!("{}Let me redo this:\n{}", draft.text(), list.text());
        let record = record(&[&list.disks.to_string()], &*text);
        if !record["message"].as_str().unwrap().contains("check with --list") {
            list.is_the_answer_of(&text)?;
        }
    }
}

/// What opens a line of moves, a move in it, what parts two moves, and what closes it.
const LONG_LINES: [[&str; 4]; 5] = [
    ["[", r#"{"step":{step},"disk":{disk},"from":"{from}","to":"{to}"}"#, ",", "]"],
    ["moves = [", "({disk}, '{from}', '{to}')", ", ", "]"],
    ["", "{from}->{to}", ", ", ""],
    ["", "{from}->{to}", ";", ""],
    ["", "Move disk {disk} from {from} to {to}.", " ", ""],
];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn one_long_line_changes_nothing_wherever_it_is_cut(
        list in select(&[3, 9, 11][..]).prop_flat_map(lists),
        [opening, wording, between, closing] in select(&LONG_LINES[..]),
        lead in select(&["", "Here it is.\n", "Enter n: "][..]),
        // These move the line along, against the pieces and the window that it is read in.
        blank_lines in 0..40_000_usize,
    ) {
        let moves = written(&list.moves, wording, ABC).trim_end().replace('\n', between);
        let above = "\n".repeat(blank_lines);
        list.is_the_answer_of(&format!("{above}{lead}{opening}{moves}{closing}\n"))?;
    }
}
