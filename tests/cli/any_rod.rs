//! `hanoi check --any-rod`: the tower may end on any rod but the start, under any names.

use predicates::str::contains;
use serde_json::json;

use crate::check::record;
use crate::model::{ABC, SENTENCE, solution, textbook, written};
use crate::support::{assert_refused, hanoi, printed};

#[test]
fn the_tower_may_end_on_any_other_rod_and_no_list_has_a_detour() {
    let twice = [textbook(2, 0, 1), textbook(2, 1, 2)].concat();
    let and_back = [textbook(2, 0, 1), textbook(2, 1, 0)].concat();
    for (moves, verdict, remaining) in [
        (textbook(2, 0, 1), "optimal", json!(0)),
        (textbook(2, 0, 2), "optimal", json!(0)),
        (twice, "solved", json!(0)),
        (and_back, "unfinished", json!(null)),
        (vec![(1, 0, 1), (2, 0, 1)], "illegal", json!(null)),
    ] {
        let record = record(&["2", "--any-rod"], written(&moves, SENTENCE, ABC));
        let fields = ["verdict", "shortest", "remaining", "first_detour"].map(|name| &record[name]);
        assert_eq!(json!(fields), json!([verdict, 3, remaining, null]));
    }
}

#[test]
fn it_suits_any_tower_on_any_number_of_rods() {
    for (puzzle, goal) in
        [("4 --from C", "A"), ("4 --from C", "B"), ("7 --rods 5", "B"), ("0", "B")]
    {
        let list = printed(&format!("{puzzle} --to {goal}"));
        hanoi(&format!("check {puzzle} --any-rod --optimal")).write_stdin(list).assert().success();
    }
}

#[test]
fn a_word_that_is_the_same_in_every_move_is_no_rod() {
    let verdict = |wording| {
        let list = written(&textbook(3, 0, 1), wording, ["1", "2", "3"]);
        record(&["3", "--any-rod"], list)["verdict"].clone()
    };
    assert_eq!(verdict("disk {disk} from Pino - {from} to Pino - {to}"), "optimal");
    assert_eq!(verdict("disk {disk} from Stab Nr. {from} to Stab Nr. {to}"), "unreadable");
}

#[test]
fn unknown_names_start_where_the_first_move_does() {
    let wordings = [
        SENTENCE,
        "Lleva el disco {disk} de {from} a {to}",
        "{from} {to}",
        r#"["{from}", "{to}"]"#,
    ];
    for labels in
        [["Origen", "Auxiliar", "Destino"], ["gauche", "milieu", "droite"], ["P", "Q", "R"]]
    {
        for wording in wordings {
            for (disks, goal) in [(2, 1), (3, 2), (11, 1)] {
                let moves = textbook(disks, 0, goal);
                let verdict = |moves| {
                    let list = format!("Tower of Hanoi\n{}", written(moves, wording, labels));
                    record(&[&disks.to_string(), "--any-rod"], list)["verdict"].clone()
                };
                assert_eq!(verdict(&moves), "optimal", "{wording} {labels:?}");
                // After the run for two disks, one more line may be a run for one.
                let doubled = if disks == 2 { 1 } else { moves.len() - 1 };
                let twice = [&moves[..=doubled], &moves[doubled..]].concat();
                assert_eq!(verdict(&twice), "illegal", "{wording} {labels:?}");
            }
        }
    }
}

#[test]
fn titles_and_prompts_are_known_among_unknown_names_too() {
    let titled = "Goal: red -> blue\n".to_owned()
        + &printed("3 --rods red,green,blue --template {from}->{to}");
    for start in ["A", "B", "C"] {
        let record = record(&["3", "--any-rod", "--from", start], titled.clone());
        assert_eq!(record["verdict"], "optimal", "{record}");
    }

    // The base case has a wording of its own, and each run's first move follows the prompt.
    let mut runs = String::new();
    for (disks, goal) in [(3, 1), (4, 1), (5, 1)] {
        runs += "How many disks? ";
        for (disk, from, to) in textbook(disks, 0, goal) {
            let [from, to] = [from, to].map(|rod| ["Origen", "Medio", "Destino"][rod]);
            let [source, target] = if disk == 1 { ["rod"; 2] } else { ["source", "destination"] };
            runs += &format!("Move disk {disk} from {source} {from} to {target} {to}\n");
        }
    }
    assert_eq!(record(&["5", "--any-rod"], runs)["verdict"], "optimal");
}

#[test]
fn known_names_keep_their_places_and_a_fourth_name_is_still_a_rod_too_many() {
    let from_c = written(&textbook(3, 2, 0), SENTENCE, ABC);
    assert_eq!(record(&["3", "--any-rod"], from_c)["verdict"], "illegal");
    assert_eq!(
        record(&["3", "--any-rod"], printed("3 --rods oak,elm,ash,yew"))["verdict"],
        "unreadable"
    );
}

#[test]
fn the_report_has_the_lists_names_and_a_replay_without_the_option() {
    let list = written(&textbook(3, 0, 1)[..6], SENTENCE, ["oak", "elm", "ash"]);
    let run = hanoi("check 3 --any-rod").write_stdin(list).assert().code(1);
    run.stdout(contains("-oak-")).stdout(contains("play 3 - --rods oak,elm,ash --to elm\n"));
}

#[test]
fn a_tower_on_the_wrong_rod_is_told_of_it_where_it_would_be_taken() {
    let said = |args: &[&str], list: String| record(args, list)["message"].to_string();
    assert!(said(&["3"], printed("3 --to B")).contains("--to B or --any-rod"));
    assert!(
        !said(&["3", "--rule", "adjacent"], printed("3 --rule adjacent --to B"))
            .contains("--any-rod")
    );
}

#[test]
fn a_tower_on_the_rod_that_the_list_calls_its_spare_is_still_on_the_wrong_rod() {
    for labels in [["source", "auxiliary", "destination"], ["S", "A", "D"], ["src", "aux", "des"]] {
        let [on_the_spare, on_the_goal] =
            [1, 2].map(|rod| written(&textbook(3, 0, rod), SENTENCE, labels));
        let wrong = record(&["3", "--any-rod"], &*on_the_spare);
        assert_eq!(json!([wrong["verdict"], wrong["remaining"]]), json!(["wrong-rod", null]));
        assert!(!wrong["message"].to_string().contains("--"), "{wrong}");
        assert_eq!(record(&["3", "--any-rod"], on_the_goal)["verdict"], "optimal");
        let as_labels = record(&["3", "--any-rod", "--rods", &labels.join(",")], on_the_spare);
        assert_eq!(as_labels["verdict"], "optimal");
    }
}

#[test]
fn the_message_names_the_rod_that_the_tower_reaches() {
    for labels in [ABC, ["left", "middle", "right"], ["oak", "elm", "ash"]] {
        let said = record(&["3", "--any-rod"], written(&textbook(3, 0, 1), SENTENCE, labels));
        assert!(
            said["message"].to_string().contains(&format!("goal on {} in", labels[1])),
            "{said}"
        );
    }
}

#[test]
fn it_is_an_error_beside_another_goal_a_position_or_a_rule_and_for_the_screen() {
    for (args, cause) in [
        ("check 3 --to B", "--to"),
        ("check 3 --from 3/2/1", "one tower"),
        ("check 3 --rule cyclic", "--rule cyclic"),
        ("play 3", "unexpected"),
        ("demo 3", "unexpected"),
    ] {
        let mut command = hanoi(&format!("{args} --any-rod"));
        assert_refused(command.write_stdin(solution(3)), &["--any-rod", cause]);
    }
}
