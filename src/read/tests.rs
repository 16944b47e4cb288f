//! Each stage by itself. Whole files are tested from the command line.

use std::io::{self, ErrorKind, Read};

use proptest::prelude::*;

use super::inference::{clauses, infer, tokens};
use super::names::Naming;
use super::types::{Item, Unreadable};
use super::*;
use crate::notation::{Labels, Wording};
use crate::solver::{Solver, Verdict};
use crate::testing::{CLASSIC, KINDS, config, puzzles, usual};

fn options(solver: Solver) -> Options<'static> {
    let labels = Box::leak(Labels::letters(solver.puzzle.rods()).into());
    Options { solver: Box::leak(solver.into()), labels, has_rods: false, template: None, keep: 99 }
}

fn three() -> Options<'static> {
    options(Solver::new(usual(3, CLASSIC)).unwrap())
}

/// The last section, and the line that it starts on.
fn text(input: impl Read) -> (String, u64) {
    let (mut text, mut section) = (Text::new(input, "").unwrap(), None);
    while section.is_none() || text.next_section() {
        section = text.cursor().unwrap().map(|cursor| (cursor.rest.to_owned(), cursor.number));
        let read = &section.get_or_insert_default().0;
        text.advance(read.len(), read.matches('\n').count());
    }
    section.unwrap()
}

#[test]
fn text_is_decoded_and_cut_down_to_the_answer() {
    assert_eq!(text(&b"\x1b[1mA\x1b(B\r\nB\r\x1b]0;x\nC"[..]).0, "A\nB\n\nC");
    assert_eq!(
        text(&*encoding_rs::SHIFT_JIS.encode("円盤1をAからCへ移動する").0).0,
        "円盤1をAからCへ移動する"
    );
    assert_eq!(text(&b"a<think>\n<answer>b</think>c"[..]), ("a\nc".into(), 1));
    assert_eq!(text(&b"<answer>a</answer>\n<ANSWER>b</answer>c"[..]), ("b".into(), 2));
    assert_eq!(text(&b"a\n</think>b"[..]), ("b".into(), 2));
}

#[test]
fn text_is_waited_for_when_its_source_would_block() {
    struct Blocked(bool);
    impl Read for Blocked {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(ErrorKind::WouldBlock.into()) } else { Ok(0) }
        }
    }
    assert_eq!(text(b"A ".chain(Blocked(true)).chain(&b"C"[..])).0, "A C");
}

#[test]
fn a_clause_is_read_by_its_own_words() {
    for (line, expected) in [
        ("disk1 fromAtoC", "1 A C"),
        ("Move the ring #2 from the source peg 'B' onto T3 or peg C", "no link"),
        ("move 1 to 3 from 2", "- 2 3"),
        ("C <- A (disk 3)", "3 A C"),
        ("Disk 1 -> T1 -> T3", "1 1 3"),
        ("With both disks parked, disk 3 goes from A to C", "3 A C"),
        ("Number of disks: A to C", "- A C"),
        ("2 disks from A to B", "tower"),
        ("from A to C via B", "tower"),
        ("A → C → B", "tower"),
        ("from A to a spare peg", "no link"),
    ] {
        let tokens = tokens(line, three().labels);
        let clause = clauses(line, &tokens)[0];
        let text = |at: Option<usize>| at.map_or("-", |at| clause.tokens[at].text);
        let read = match clause.link {
            Some(_) if clause.speaks_of_tower() => "tower".into(),
            Some((from, to)) => [clause.disk(), Some(from), Some(to)].map(text).join(" "),
            None => "no link".into(),
        };
        assert_eq!(read, expected, "{line}");
    }
}

#[test]
fn inference_gives_the_template_that_printed_the_lines() {
    for (lines, expected) in [
        ("1: 1 -> 3|2: 1 -> 2|3: 3 -> 2", "{step}: {from} -> {to}"),
        ("1: 1 -> 3|2: 1 -> 2|1: 3 -> 2", "{disk}: {from} -> {to}"),
        ("09:01 A -> C|09:02 A -> B|09:01 C -> B", "09:{step} {from} -> {to}"),
        ("1 1 3|2 1 2|1 3 2", "{disk} {from} {to}"),
        ("de A a C|de A a B|de C a B", "de {from} a {to}"),
        ("1 3 1 2 3 2 1 3", "{from} {to}"),
        ("go(n, a, c, b)|go(n, c, b, a)", ""),
    ] {
        let templates = infer(&Vec::from_iter(lines.split('|')), three(), true).into_iter();
        let spelled = templates.map(|pattern| match pattern.form {
            Form::Sentence(template) | Form::Unlinked(template) => template.to_string(),
            other => format!("{other:?}"),
        });
        assert_eq!(String::from_iter(spelled), expected);
    }
}

#[test]
fn each_layout_says_what_a_line_or_item_is() {
    for (mut rest, expected) in [
        ("Title\nto;from\nC;A\nB;\n", "- - A>C ?"),
        (r#"[("a", 'c'), /* so */ {from: a, to: b}, null, ...]"#, "- a>c a>b ? ..."),
        ("{\"source\": 1, \"from\": \"A\", \"to\": \"\\u0043\"}\n{\"from\":\n", "A>C ?"),
        ("A: 3 2\nB:\nC: 1\n[3][2][1]\n", "[[3, 2], [], [1]] [[3], [2], [1]]"),
        ("A -> C\nA -> B\nC ->\nC -> B2\nSo it goes from C to B.\n", "A>C A>B ? ? C>B"),
    ] {
        let (mut layouts, mut items) = (layouts::all(three()), Vec::new());
        while !rest.is_empty() {
            let cursor = text::Cursor { line: text::first_line(rest), rest, number: 1, offset: 0 };
            let found = layouts.iter_mut().find_map(|layout| layout.read(cursor)).unwrap();
            items.extend(found.items.into_iter().map(|item| match item {
                Item::Move(parsed) => format!("{}>{}", parsed.from.unwrap(), parsed.to),
                Item::Position(stacks) => format!("{stacks:?}"),
                Item::Broken => "?".into(),
                Item::BreaksOff => "...".into(),
                Item::Gap => "-".into(),
            }));
            rest = &rest[found.length..];
        }
        assert_eq!(items.join(" "), expected);
    }
}

#[test]
fn names_stand_for_the_rods_in_order() {
    for (names, expected) in [
        ("2 1", "10"),
        ("2 0", "20"),
        ("z X", "20"),
        ("S T D", "012"),
        ("S A T", "012"),
        ("A D", "0?"),
        ("src aux spare", "01?"),
    ] {
        let names = Vec::from_iter(names.split(' ').map(Into::into));
        let naming = Naming::of_names(&names, three().labels);
        let indices = names
            .iter()
            .map(|name| naming.rod(name).map_or("?".into(), |rod| rod.index().to_string()));
        assert_eq!(String::from_iter(indices), expected);
    }
}

#[test]
fn a_gap_parts_two_lists_only_where_the_moves_do_not_carry_on() {
    for (moves, lists, length) in [
        ("AC AB CB - AC BA BC AC", 1, 7),
        ("AC AB CB - AC - AB BC AC", 1, 7),
        ("AC - AB AC BC - AC AB CB AC BA BC AC", 3, 7),
        ("AB AB - AC AB CB AC BA BC AC", 2, 7),
        ("AC - AC - AB - CB - AC - BA - BC - AC", 1, 8),
    ] {
        let details = judge(moves.replace(' ', "\n").as_bytes(), three()).unwrap().details;
        assert_eq!((details.earlier_lists + 1, details.length), (lists, length), "{moves}");
    }
}

/// The line that makes a list for three disks unreadable, if one does.
fn refused_line(list: &str) -> Option<u64> {
    judge(list.as_bytes(), three()).unwrap().unreadable?.at.map(|at| at.line)
}

#[test]
fn each_sign_of_a_broken_move_makes_its_list_unreadable() {
    for (list, spoiler) in [
        ("Move A to C\nMove A to B\n", "Mve C tto B"),
        ("A -> C\nA -> B\n", "Now disk 1 goes from C"),
        ("1 3\n1 2\n", "3"),
        ("[3, 2] [] [1]\n[3] [2] [1]\n", "A: 3"),
        ("{from: A, to: C}\n{from: A, to: B}\n", "null"),
        ("A -> C\nA -> B\n", "Then it goes from C to D"),
    ] {
        assert_eq!(refused_line(list), None, "{list}");
        assert_eq!(refused_line(&format!("{list}{spoiler}\n")), Some(3), "{spoiler}");
    }
}

#[test]
fn a_slip_of_the_pen_in_a_word_leaves_the_move_readable() {
    let list =
        "Lege 1 von A nach C\nLege 2 von A nach B\nLege 1 von C nahc B\nLege 3 von A nach C\n";
    let outcome = judge(list.as_bytes(), three()).unwrap();
    assert_eq!((outcome.referee.moves, outcome.unreadable.is_none()), (4, true));
}

#[test]
fn reading_with_the_cache_and_without_gives_the_same_outcome() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/move-lists");
    for sample in samples.read_dir().unwrap() {
        assert_the_cache_changes_nothing(&std::fs::read(sample.unwrap().path()).unwrap(), three());
    }
    // Long enough for the steps to be cut out of the lines.
    let eight = options(Solver::new(usual(8, CLASSIC)).unwrap());
    for template in ["{step},{disk},{from},{to}", "Step {step}: {from} to {to}\nA: {disk}"] {
        let wording = Wording { template: template.parse().unwrap(), labels: eight.labels.clone() };
        let mut list = Vec::new();
        eight.solver.plan.solve(|step, made| wording.write_line(&mut list, step, made)).unwrap();
        assert_the_cache_changes_nothing(&list, eight);
        let slip = String::from_utf8(list).unwrap().replace("200", "100 x");
        assert_the_cache_changes_nothing(slip.as_bytes(), eight);
    }
}

fn assert_the_cache_changes_nothing(input: &[u8], options: Options) {
    let outcome = |cached_lines| {
        let outcome = judge_with_cache(input, options, cached_lines)?;
        Ok::<_, Unreadable>((outcome.referee.position, outcome.unreadable, outcome.details))
    };
    assert_eq!(format!("{:?}", outcome(CACHED_LINES)), format!("{:?}", outcome(0)));
}

/// Scraps of real lists, which reach further into the reader than random bytes do.
const SCRAPS: &str = concat!(
    r#"([ABCabc0-4]| |, ?|\n|\r|\t|[\[\](){}":;=#|/\\-]|->|<-|to|from|disk|disks|source|\.\.\.|"#,
    r#"-1|99999999999999999999|\[\[1,0,2\],|Disk 1 moved from A to C\n|step,disk,from,to\n|"#,
    r#""from":"A","to":|左|İ|K|é|\x1b\[|１|－|＼|/\*|//|<answer>|</think>){0,60}"#
);

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn whatever_the_input_the_verdict_is_that_of_the_moves_kept(
        puzzle in puzzles(0..=3, &KINDS[..4]),
        labels in prop::sample::select(&["A,B,C,D", "1,2,3,4", "左,İ,to,é", "[,\",-1,a b"][..]),
        template in prop::option::weighted(0.2, r"[a-z(\[ ]{0,2}(\{disk\})?\{from\}(\\n|[ >-]{0,2})\{to\}"),
        input in prop_oneof![4 => SCRAPS.prop_map(String::into_bytes), 1 => prop::collection::vec(9..=255_u8, 0..200)],
    ) {
        let labels = Vec::from_iter(labels.split(',').take(puzzle.rods().get())).join(",").parse().unwrap();
        let template = template.map(|template| template.parse().unwrap());
        let options = Options { labels: &labels, template: template.as_ref(), ..options(Solver::new(puzzle).unwrap()) };
        let Ok(Outcome { referee, details, .. }) = judge(&input[..], options) else { return Ok(()) };
        let mut position = puzzle.start;
        for &(made, _) in &details.moves {
            prop_assert_eq!(position.legal_move(puzzle.rule, made.from, made.to), Ok(made));
            position.make(made);
        }
        prop_assert_eq!(position, referee.position);
        prop_assert_eq!(details.foul_at.is_some(), matches!(referee.verdict(), Verdict::Illegal(_)));
    }
}
