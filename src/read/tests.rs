//! The stages together. The tests of a single stage are in its own files.

use proptest::prelude::*;

use super::item::Item;
use super::testing::{SOLUTION, cursor, layouts, options, summary, summary_of, three, worded};
use super::*;
use crate::notation::Wording;
use crate::solver::{Solver, Verdict};
use crate::testing::{CLASSIC, KINDS, config, puzzles, usual};

#[test]
fn each_layout_says_what_a_line_or_item_is() {
    for (mut rest, expected) in [
        ("Title\nto;from\nC;A\nB;\n", "- - A>C ?"),
        (r#"[("a", 'c'), /* so */ {from: a, to: b}, null, ...]"#, "- a>c a>b ? ..."),
        ("{\"source\": 1, \"from\": \"A\", \"to\": \"\\u0043\"}\n{\"from\": 1}\n", "A>C ?"),
        ("A: 3 2\nB:\nC: 1\n[3][2][1]\n", "[[3, 2], [], [1]] [[3], [2], [1]]"),
        ("A -> C\nA -> B\nC ->\nC -> B2\nSo it goes from C to B.\n", "A>C A>B ? ? -"),
    ] {
        let mut layouts = layouts();
        let mut items = Vec::new();
        while !rest.is_empty() {
            let found = layouts.read(cursor(rest)).unwrap();
            items.extend(found.items.into_iter().map(|item| match item {
                Item::Move(parsed) => format!("{}>{}", parsed.from.unwrap(), parsed.to),
                Item::Position(stacks) => format!("{stacks:?}"),
                Item::BrokenMove | Item::BrokenPosition => "?".into(),
                Item::Dots => "...".into(),
                Item::Gap(_) | Item::Remark(..) => "-".into(),
            }));
            rest = &rest[found.length..];
        }
        assert_eq!(items.join(" "), expected);
    }
}

/// The line that makes a list for three disks unreadable, if one does.
fn refused_line(list: &str) -> Option<u64> {
    judge(list.as_bytes(), three(), cache::USUAL_BYTES).unwrap().unreadable?.at.map(|at| at.line)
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
        let outcome = judge(input, options, cached_lines)?;
        Ok::<_, Unreadable>((outcome.referee.position, outcome.unreadable, outcome.details))
    };
    assert_eq!(format!("{:?}", outcome(cache::USUAL_BYTES)), format!("{:?}", outcome(0)));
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
        let labels = labels.split(',').take(puzzle.rods().get()).collect::<Vec<_>>().join(",").parse().unwrap();
        let template = template.map(|template| template.parse().unwrap());
        let options = Options { labels: &labels, template: template.as_ref(), ..options(Solver::new(puzzle).unwrap()) };
        let Ok(Outcome { referee, details, .. }) = judge(&input[..], options, cache::USUAL_BYTES) else { return Ok(()) };
        let mut position = puzzle.start;
        for &(made, _) in &details.moves {
            prop_assert_eq!(position.legal_move(puzzle.rule, made.from, made.to), Ok(made));
            position.make(made);
        }
        prop_assert_eq!(position, referee.position);
        prop_assert_eq!(details.foul_at.is_some(), matches!(referee.verdict(), Verdict::Illegal(_)));
    }
}

fn summary_of_bytes(bytes: &[u8]) -> String {
    summary_of(&judge(bytes, three(), cache::USUAL_BYTES).unwrap())
}

#[test]
fn an_arrow_that_a_guessed_encoding_has_garbled_gives_no_direction() {
    for wording in ["{from} ← {to}", "{step}: {from} ⟵ {to}", "盘子: {from} ⬅ {to}"] {
        for stray in [&b"Jos\xe9\n"[..], b"\xff\n", b"\x93Hanoi\x94\n"] {
            let bytes = [stray, worded(SOLUTION, wording).as_bytes()].concat();
            assert!(summary_of_bytes(&bytes).starts_with("unreadable"), "{wording}");
        }
    }
    for encoding in [encoding_rs::SHIFT_JIS, encoding_rs::GBK, encoding_rs::BIG5] {
        let text = worded(SOLUTION, "{from} ← {to}");
        assert_ne!(summary_of_bytes(&encoding.encode(&text).0), "optimal");
    }
    let plain = [b"Jos\xe9\n", worded(SOLUTION, "Przenieś z {from} na {to}").as_bytes()].concat();
    assert_eq!(summary_of_bytes(&plain), "optimal");
}

#[test]
fn a_file_cut_inside_a_character_gets_the_verdict_of_its_whole_lines() {
    let text = worded(&format!("{SOLUTION} CA"), "{from}→{to}");
    for cut in (text.find('\n').unwrap()..text.len()).filter(|&cut| !text.is_char_boundary(cut)) {
        let bytes = &text.as_bytes()[..cut];
        let whole_lines = &bytes[..=bytes.iter().rposition(|&byte| byte == b'\n').unwrap()];
        assert_eq!(summary_of_bytes(bytes), summary_of_bytes(whole_lines), "{cut}");
    }
}

#[test]
fn python_2_prints_its_arguments_as_a_tuple() {
    for (wording, expected) in [
        ("('Lift it from rod', '{from}', 'to rod', '{to}')", "optimal"),
        ("('Mueve', 'de la torre', '{from}', 'a la torre', '{to}')", "optimal"),
        ("('Lift it', 'to', '{to}', 'from', '{from}')", "optimal"),
        ("('Lift it', 'to', '{from}', 'from', '{to}')", "illegal on line 1"),
    ] {
        assert_eq!(summary(&worded(SOLUTION, wording)), expected, "{wording}");
    }
}

#[test]
fn most_moves_of_a_wrong_list_may_go_from_a_rod_to_itself() {
    for wording in ["von {from} nach {to}", "{from} {to}"] {
        assert_eq!(summary(&worded("12 22 22 13 22 33 33", wording)), "illegal on line 2");
        assert_eq!(summary(&worded("AB BB BB AC BB CC CC", wording)), "illegal on line 2");
    }
}
