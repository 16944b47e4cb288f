//! More rods and other rules. The solver's own tests hold them against a search.

use serde_json::json;

use crate::check::record;
use crate::support::{assert_refused, hanoi, printed};

const VARIANTS: [&str; 4] = ["--rods 4", "--pegs 9", "--rule adjacent", "--rule cyclic"];

#[test]
fn small_puzzles_have_the_known_moves() {
    let moves =
        |args: &str| printed(&format!("{args} -t {{disk}}{{from}}{{to}}")).replace('\n', " ");
    assert_eq!(moves("3 --rods 4"), "1AB 2AC 3AD 2CD 1BD ");
    assert_eq!(moves("2 --rule adjacent"), "1AB 1BC 2AB 1CB 1BA 2BC 1AB 1BC ");
    assert_eq!(moves("2 --rule cyclic --to B"), "1AB 1BC 2AB 1CA 1AB ");
    assert_eq!(printed("count 64 --rods 4"), "18433\n");
}

#[test]
fn every_format_picture_and_tree_reads_back_as_optimal() {
    for variant in VARIANTS {
        let puzzle = format!("6 {variant}");
        for way in ["solve", "solve -f csv", "solve -f jsonl", "show", "show -f position", "trace"]
        {
            let record =
                record(&puzzle.split(' ').collect::<Vec<_>>(), printed(&format!("{way} {puzzle}")));
            assert_eq!(record["verdict"], "optimal", "{way} {puzzle}: {record}");
        }
    }
}

#[test]
fn a_range_is_that_slice_of_the_whole_and_a_far_one_comes_at_once() {
    for (disks, variant) in
        [(40, VARIANTS[0]), (128, VARIANTS[1]), (8, VARIANTS[2]), (8, VARIANTS[3])]
    {
        let whole = printed(&format!("{disks} {variant} -f tsv --no-header"));
        let range = printed(&format!("{disks} {variant} -f tsv --no-header --skip 77 --take 1500"));
        assert!(range.lines().eq(whole.lines().skip(77).take(1500)), "{variant}");
    }
    let third = 3_u128.pow(79) - 1;
    assert_eq!(
        printed(&format!("80 --rule adjacent --skip {third} --take 1")),
        "Disk 80 moved from A to B\n"
    );
}

#[test]
fn the_tree_counts_the_calls_that_it_prints() {
    for variant in VARIANTS {
        let tree = printed(&format!("trace 5 {variant}"));
        let (moves, calls) = (tree.matches("Disk").count(), tree.matches("hanoi(").count());
        let base_cases = tree.matches("hanoi(1,").count();
        assert!(
            tree.contains(&format!("moves: {moves}, calls: {calls}, base cases: {base_cases},"))
        );
    }
}

#[test]
fn what_is_out_of_reach_is_refused_with_its_limit() {
    let scrambled = printed("scramble 12 --rods 4 --seed 1");
    for (args, words) in [
        ("count 81 --rule adjacent", &["2^128-1", "at most 80 disks"][..]),
        ("count 89 --rule cyclic", &["at most 88 disks"]),
        ("82 --rule adjacent --to B", &["at most 81 disks"]),
        (&format!("12 --rods 4 --from {scrambled}"), &["2^22", "11 disks on 4 rods"]),
        ("3 --rods 4 --rule cyclic", &["three rods"]),
        ("3 --rods 10", &["3 to 9"]),
        ("3 --rods 4 --from 3,2,1//", &["four rods"]),
        ("explain 3 --rods 4", &["hanoi trace"]),
    ] {
        assert_refused(&mut hanoi(args), words);
    }
}

#[test]
fn a_move_against_the_rule_is_illegal_with_its_own_sentence() {
    for (rule, list, sentence) in
        [("adjacent", "A C", "adjacent"), ("cyclic", "A B\nB A", "A → B → C → A")]
    {
        let record = record(&["2", "--rule", rule], list);
        assert_eq!(record["verdict"], "illegal");
        assert!(record["message"].as_str().unwrap().contains(sentence), "{record}");
    }
}

#[test]
fn past_the_search_a_verdict_comes_with_null_for_what_is_unknown() {
    let fields = |list: String| {
        let record = record(&["20", "--rods", "4"], list);
        json!([record["verdict"], record["remaining"], record["first_detour"]])
    };
    assert_eq!(fields(printed("20 --rods 4 --take 9")), json!(["unfinished", 280, null]));
    assert_eq!(fields(printed("20 --rods A,C,B,D")), json!(["optimal", 0, null]));
    assert_eq!(fields(printed("20 --rods A,C,B,D --take 9")), json!(["unfinished", null, null]));
    assert_eq!(fields(printed("20 --rods 4 --to B")), json!(["wrong-rod", 289, null]));
}
