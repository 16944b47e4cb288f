//! An **affix** is the words before or after some of the moves all through a list, as in
//! `Base case: A -> C` and `A -> C [done]`. It is known by how its lines take turns with the others,
//! not by what it says. It is cut off, so that it isn't taken for a title, a remark or a field.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::clause::{Clause, varies};
use super::cutting::without_bullets;
use super::tokens::{Token, tokens};
use crate::notation::Labels;

/// A longer line is a paragraph, or a row of moves.
const MAX_TOKENS: usize = 60;
/// The moves are among so many of the commonest shapes, whatever calls and rods stand between them.
const MAX_SHAPES: usize = 16;
/// Even where a base case forgets to return, the kind changes at more than three lines in five.
const CHANGES_IN_FIVE_LINES: usize = 3;
/// And then at most two lines in three of the general case repeat the move above them.
const REPEATS_IN_THREE_LINES: usize = 2;
const MAX_LINES_IN_A_TURN: usize = 2;

/// Those that a file has shown so far, the newest and longest first.
#[derive(Default)]
pub struct Affixes(Vec<Affix>);

/// The shape of a whole line, and which of its columns are the move.
struct Affix {
    shape: Vec<String>,
    the_move: Range<usize>,
}

impl Affixes {
    /// What is left of a line that has an affix, and the two ends that it loses. A prompt may stand
    /// before the prefix, and stays.
    pub fn cut<'a>(&self, line: &'a str, tokens: &[Token]) -> Option<(String, [&'a str; 2])> {
        let (affix, ending) = self.0.iter().find_map(|affix| {
            let ending = &tokens[tokens.len().checked_sub(affix.shape.len())?..];
            ending.iter().map(Token::key).eq(&affix.shape).then_some((affix, ending))
        })?;
        let the_move = without_bullets(&ending[affix.the_move.clone()]);
        let start = the_move.first()?.start;
        let end = the_move.last()?.end();
        let (prompt, prefix) = line[..start].split_at(ending[0].start);
        Some(([prompt, &line[start..end]].concat(), [prefix, line[end..].trim_end()]))
    }

    /// Finds the affixes in these lines, and cuts them off.
    pub fn learn(&mut self, lines: &[&str], labels: &Labels) -> Vec<String> {
        let tokens: Vec<_> = lines.iter().map(|line| tokens(line, labels)).collect();
        self.0.splice(..0, find(lines, &tokens));
        self.0.truncate(MAX_SHAPES);
        let rest = |(&line, tokens)| self.cut(line, tokens).map_or(line.into(), |(rest, _)| rest);
        lines.iter().zip(tokens.iter().map(Vec::as_slice)).map(rest).collect()
    }
}

fn find(lines: &[&str], tokens: &[Vec<Token>]) -> Vec<Affix> {
    let mut by_shape = BTreeMap::<_, Vec<Clause>>::new();
    for (row, (line, tokens)) in lines.iter().zip(tokens).enumerate() {
        if let Some(whole) = Clause::whole(line, without_bullets(tokens)) {
            by_shape.entry(whole.shape()).or_default().push(Clause { row, ..whole });
        }
    }
    let may_be_a_move = |line: &Clause| {
        line.tokens.len() <= MAX_TOKENS && !line.speaks_of_tower() && !line.has_placeholder()
    };
    let mut groups: Vec<_> =
        by_shape.values().filter(|all| all.iter().all(may_be_a_move)).collect();
    groups.sort_by_key(|alike| Reverse(alike.len()));
    groups.truncate(MAX_SHAPES);
    groups.sort_by_key(|alike| Reverse(alike[0].tokens.len()));
    groups.iter().filter_map(|ours| groups.iter().find_map(|theirs| affix(ours, theirs))).collect()
}

/// What our lines have round the move that they share with theirs, if the two kinds take turns.
fn affix<'a>(ours: &[Clause<'a>], theirs: &[Clause<'a>]) -> Option<Affix> {
    // Among short runs a prompt comes as often, but each run's first move leaves the same rod.
    let opening = if ours[0].row < theirs[0].row { ours } else { theirs };
    if varying_columns(opening).len() < 2 {
        return None;
    }
    let (the_move, their_move) = shared_columns(ours, theirs)?;
    let mut lines: Vec<_> = ours.iter().map(|line| Line::of(line, &the_move, true)).collect();
    lines.extend(theirs.iter().map(|line| Line::of(line, &their_move, false)));
    if the_move.len() == ours[0].tokens.len() || !take_turns(lines) {
        return None;
    }
    Some(Affix { shape: ours[0].shape().into_iter().map(String::from).collect(), the_move })
}

/// Our columns and theirs that have one shape, and hold all that changes from line to line.
fn shared_columns(ours: &[Clause], theirs: &[Clause]) -> Option<(Range<usize>, Range<usize>)> {
    let [our_shape, their_shape] = [ours, theirs].map(|alike| alike[0].shape());
    let [our_fields, their_fields] = [ours, theirs].map(varying_columns);
    for our_start in 0..our_shape.len() {
        for their_start in 0..their_shape.len() {
            let pairs = our_shape[our_start..].iter().zip(&their_shape[their_start..]);
            let length = pairs.take_while(|(one, other)| one == other).count();
            let our_part = our_start..our_start + length;
            let their_part = their_start..their_start + length;
            if our_fields.iter().all(|at| our_part.contains(at))
                && their_fields.iter().all(|at| their_part.contains(at))
            {
                return Some((our_part, their_part));
            }
        }
    }
    None
}

fn varying_columns(alike: &[Clause]) -> Vec<usize> {
    (0..alike[0].tokens.len()).filter(|&at| varies(alike, at)).collect()
}

/// Whether two kinds of line alternate, as the base case and the general case do.
fn take_turns(mut lines: Vec<Line>) -> bool {
    lines.sort_by_key(|line| line.row);
    let turns: Vec<_> = lines.chunk_by(|one, next| one.is_ours == next.is_ours).collect();
    // Remarks come too seldom: `A C`, `Note A C`, `A B`, `C B`, `A C`, `B A`.
    let change_often = 5 * (turns.len() - 1) > CHANGES_IN_FIVE_LINES * (lines.len() - 1);
    // Calls come in rows: `Go A C`, `Go A B`, `Go A C`, and only then `A C`.
    let are_short = turns.iter().all(|turn| turn.len() <= MAX_LINES_IN_A_TURN);
    // An echo tells each move again: `Next A B`, `A B`, `Next A C`, `A C`.
    let is_an_echo = |is_ours| {
        let pairs = lines.windows(2).filter(|pair| pair[1].is_ours == is_ours);
        let repeats = pairs.filter(|pair| pair[0].the_move == pair[1].the_move).count();
        let of_this_kind = lines.iter().filter(|line| line.is_ours == is_ours).count();
        3 * repeats > REPEATS_IN_THREE_LINES * of_this_kind
    };
    change_often && are_short && !is_an_echo(true) && !is_an_echo(false)
}

struct Line<'a> {
    row: usize,
    is_ours: bool,
    the_move: Vec<&'a str>,
}

impl<'a> Line<'a> {
    fn of(whole: &Clause<'a>, the_move: &Range<usize>, is_ours: bool) -> Line<'a> {
        let the_move = the_move.clone().map(|at| whole.word(at)).collect();
        Line { row: whole.row, is_ours, the_move }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{summary, summary_for, three, worded};

    /// The lines without their affixes. Both are split by `|`.
    fn cut(lines: &str) -> String {
        Affixes::default().learn(&lines.split('|').collect::<Vec<_>>(), three().labels).join("|")
    }

    #[test]
    fn words_round_every_other_move_are_cut_off_whatever_they_say() {
        for (lines, expected) in [
            ("Done: A B|A C|Done: B C", "A B|A C|B C"),
            ("A B [done]|Then A C|B C [done]", "A B|A C|B C"),
            ("Last disk: 1 to 2|1 to 3|Last disk: 2 to 3", "1 to 2|1 to 3|2 to 3"),
            ("So A B|A B|A C|So B C|B C", "A B|A B|A C|B C|B C"),
            ("n? So: A C|Or: A B|So: C B|Or: B C|So: B A", "n? A C|A B|C B|B C|B A"),
        ] {
            assert_eq!(cut(lines), expected);
        }
    }

    #[test]
    fn calls_remarks_echoes_prompts_and_fields_are_not() {
        for lines in [
            "Go A C|Go A B|Go A C|A C|A B|Go C B|C B|A C|Go B C|Go B A|B A|B C",
            "Go A C|Go A B|A B|A C|Go B C|B C",
            "A C|Note A C|A B|C B|Note C B|A C",
            "Next A B|A B|Next A C|A C|Next B C|B C",
            "n? A B|A C|B C|n? A B|A C|B C|n? A B",
            "top A C|2 A B|top C B|3 A C|top B A",
            "2 disks A B|A C|2 disks B C",
        ] {
            assert_eq!(cut(lines), lines);
        }
    }

    /// The verdict on three disks in these two wordings, and if the base case forgets to return.
    fn right_and_with_no_return(base_case: &str, general_case: &str) -> [String; 2] {
        let run = |after_each_base_case: &[&str]| {
            let turns = ["AC", "CB", "BA", "AC"].into_iter().zip(after_each_base_case);
            let turn = |(first, rest): (&str, &&str)| {
                worded(first, base_case) + &worded(rest, general_case)
            };
            summary(&turns.map(turn).collect::<String>())
        };
        [run(&["AB", "AC", "BC", ""]), run(&["AC AB", "CB AC", "BA BC", "AC"])]
    }

    #[test]
    fn a_move_with_an_affix_is_played() {
        for (base_case, general_case) in [
            ("Base case: {from} -> {to}", "{from} -> {to}"),
            ("{from} -> {to} in one go", "{from} -> {to}"),
            ("von {from} nach {to} [done]", "von {from} nach {to}"),
            ("[hanoi] Solved: {from} {to}", "[hanoi] Next: {from} {to}"),
            ("Last disk: {from} -> {to}", "{from} -> {to} (the largest of them)"),
        ] {
            let verdicts = right_and_with_no_return(base_case, general_case);
            assert_eq!(verdicts, ["optimal", "unreadable on line 1"], "{base_case}");
        }
    }

    #[test]
    fn a_number_in_an_affix_may_be_a_wrong_disk() {
        let with =
            |disk| summary_for(2, &format!("Top: A -> B\nDisco {disk}: A -> C\nTop: B -> C"));
        assert_eq!([2, 1].map(with), ["optimal", "unreadable on line 2"]);
    }
}
