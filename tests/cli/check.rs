//! `hanoi check`: verdicts, reports, statuses and limits. How lists are read is in `reading`.

use std::fs;

use predicates::str::contains;
use serde_json::{Value, json};

use crate::model::{solution, textbook, written};
use crate::support::{assert_refused, data, hanoi, printed};

/// The record for a list on standard input.
pub fn record(args: &[&str], list: impl Into<Vec<u8>>) -> Value {
    let run = hanoi("check -f jsonl").args(args).write_stdin(list).output().unwrap();
    let record: Value = serde_json::from_slice(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    let status = match record["verdict"].as_str().unwrap() {
        "optimal" | "solved" => 0,
        "unreadable" => 2,
        _ => 1,
    };
    assert_eq!(run.status.code(), Some(status));
    record
}

fn report(args: &str) -> String {
    let run = hanoi(args).current_dir(data("move-lists")).output().unwrap();
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn the_sample_lists_get_their_expected_records() {
    let cases = fs::read_to_string(data("move-lists/expected.jsonl")).unwrap();
    for case in cases.lines() {
        let mut case: serde_json::Map<String, Value> = serde_json::from_str(case).unwrap();
        let (file, args) = (case.remove("file").unwrap(), case.remove("args").unwrap());
        let args: Vec<&str> = args.as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let record =
            record(&args, fs::read(data("move-lists").join(file.as_str().unwrap())).unwrap());
        for (field, expected) in case {
            let is_right = match (field.as_str(), &expected) {
                ("says", Value::String(text)) => record["message"].as_str().unwrap().contains(text),
                (_, Value::Array(any)) => any.contains(&record[&field]),
                _ => record[&field] == expected,
            };
            assert!(is_right, "{field} of {file} should be {expected}: {record}");
        }
    }
    assert_eq!(cases.lines().count(), 237);
}

#[test]
fn a_fault_is_reported_with_its_line_a_picture_the_best_move_and_the_first_detour() {
    let expected = "\
illegal: Move 2 on line 2 breaks a rule: disk 2 cannot go onto the smaller disk 1 on 2; that move is printed twice.
  line 2: 1 > 2

The rods after 1 move:
    |        |        |
  [=2=]      |        |
 [==3==]    [1]       |
----1--------2--------3----
The best move from there is disk 1 from 2 to 3.

The first detour is move 1 on line 1: disk 1 from 1 to 2, where disk 1 from 1 to 3 comes closer.
To step through it: hanoi play 3 spare-never-changes.txt
Read from line 1 with --template '{from} > {to}'; 0 other lines passed over.
";
    assert_eq!(report("check 3 spare-never-changes.txt"), expected);
    assert!(report("check 3 ends-on-middle-rod.txt").contains("check with --to B"));
    assert!(report("check 3 heading-like-a-move.txt").contains("Read from line 4 with"));
    assert!(report("check 3 heading-like-a-move.txt").contains("3 other lines passed over"));
    assert!(report("check 3 indented.json").contains("as JSON"));
}

#[test]
fn the_message_of_a_list_that_goes_on_names_the_move_that_reached_the_goal() {
    let detour = "A -> C\nC -> B\nA -> C\nB -> C\n";
    let shortest = "A -> B\nA -> C\nB -> C\n";
    for args in [&["2"][..], &["2", "--any-rod"]] {
        for (list, step) in [(shortest, 3), (detour, 4)] {
            for (more, verdict) in [
                ("B -> A\n", "illegal"),
                ("C -> B\n", "unfinished"),
                ("C -> B\nC -> B\n", "illegal"),
                ("C -> B\nB -> C\n", "solved"),
            ] {
                let record = record(args, format!("{list}{more}"));
                let message = record["message"].as_str().unwrap();
                assert_eq!(record["verdict"], verdict);
                assert!(message.contains(&format!("move {step} reached the goal")), "{message}");
            }
            assert!(!record(args, list).to_string().contains("goes on"));
        }
    }
}

#[test]
fn several_files_get_a_line_each_a_total_and_the_highest_status() {
    let check = |args: &str| hanoi(args).current_dir(data("move-lists")).assert();
    check("check 3 detour.txt chinese.txt").code(0);
    check("check 3 detour.txt chinese.txt --optimal").code(1);
    check("check 3 missing.txt . stops-early.txt chinese.txt").code(2);
    let report = report("check 3 missing.txt stops-early.txt . chinese.txt");
    let lines: Vec<&str> = report.lines().collect();
    assert!(lines[1].starts_with("stops-early.txt: unfinished: The list stops after 5 moves"));
    assert!(lines[3].starts_with("chinese.txt:     optimal:    The list reaches the goal"));
    assert_eq!(lines[4..], ["4 files in total: 2 unreadable, 1 unfinished, 1 optimal"]);
}

#[test]
fn records_have_the_contracts_fields_in_order_and_file_names_stay_text() {
    let sentence = "The list reaches the goal in 1 move, the fewest possible.";
    hanoi("check 1 -f jsonl").write_stdin("A C").assert().stdout(format!(
        "{{\"file\":\"-\",\"verdict\":\"optimal\",\"moves\":1,\"shortest\":1,\"remaining\":0,\
         \"first_detour\":null,\"line\":null,\"position\":\"//1\",\"message\":\"{sentence}\"}}\n"
    ));
    hanoi("check 1 -f csv - =a,\"b").write_stdin("A C").assert().stdout(contains(format!(
        "file,verdict,moves,shortest,remaining,first_detour,line,position,message\n\
         -,optimal,1,1,0,,,//1,\"{sentence}\"\n\"'=a,\"\"b\",unreadable,0,1,1,,,1//,"
    )));
}

#[test]
fn quoted_input_is_shortened_and_cannot_drive_the_terminal() {
    let list = format!(
        "Disk 1 moved from A to C \x1b]0;x\x07\u{9b}\u{202e} {}\n",
        "and so on ".repeat(20)
    );
    let run = hanoi("check 5").write_stdin(solution(4) + &list).assert().code(1);
    let report = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(report.contains(r"C \u{9b}\u{202e} and so on") && report.contains("..."));
    assert!(report.lines().all(|line| line.len() < 250 && !line.contains(char::is_control)));
}

#[test]
fn either_of_two_shortest_routes_is_optimal() {
    let puzzle = ["2", "--from", "2,1//", "--to", "1//2"];
    assert_eq!(record(&puzzle, "A B\nA C\nB A")["verdict"], "optimal");
    let puzzle = ["2", "--from", "2//1", "--to", "1//2"];
    assert_eq!(record(&puzzle, "C B\nA C\nB A")["verdict"], "optimal");
    assert_eq!(record(&puzzle, "A B\nC A\nB C")["verdict"], "optimal");
}

#[test]
fn a_huge_puzzle_is_counted_exactly_and_an_empty_one_needs_no_moves() {
    let run = hanoi("check 128 -f csv").write_stdin(printed("128 --take 5")).assert().code(1);
    run.stdout(contains(format!("unfinished,5,{},{},", u128::MAX, u128::MAX - 5)));
    assert_eq!(record(&["0"], "")["verdict"], "optimal");
    assert_eq!(record(&["0"], "A C")["verdict"], "illegal");
    assert_eq!(record(&["1"], "")["verdict"], "unreadable");
}

#[test]
fn a_fault_far_down_a_long_list_is_found_on_its_line() {
    let moves = solution(14);
    let (before, after) = moves.split_at(moves.match_indices("Disk 14").next().unwrap().0);
    for (line, verdict) in [
        ("Disk 1 moved from A to C", "illegal"),
        ("Disk 14 moved from A to D", "unreadable"),
        ("Disk x moved from A to C", "unreadable"),
    ] {
        let record = record(&["14"], format!("{before}{line}\n{after}").replace('\n', "\r\n"));
        assert_eq!(
            json!([record["verdict"], record["moves"], record["line"]]),
            json!([verdict, 8191, 8192])
        );
    }
}

#[test]
fn what_is_no_list_at_all_is_unreadable_with_its_cause() {
    let binary: Vec<u8> = (0..=255).cycle().take(100_000).collect();
    let long_line = [solution(3).as_bytes(), &vec![b'x'; 2 << 20]].concat();
    for (input, cause) in
        [(binary, "binary"), (vec![b'['; 1 << 20], "nested"), (long_line, "1 MiB")]
    {
        let record = record(&["3"], input);
        assert_eq!(record["verdict"], "unreadable");
        assert!(record["message"].as_str().unwrap().contains(cause), "{record}");
    }
    assert_refused(&mut hanoi("check 3 -t {disk}"), &["{from}", "{to}"]);
}

#[cfg(unix)]
#[test]
fn a_program_that_never_stops_is_asked_whether_it_loops() {
    let endless = format!("yes '{}A -> C' | hanoi check 3", " ".repeat(900));
    crate::support::shell(&endless).assert().code(2).stdout(contains("does the program loop?"));
}

#[cfg(unix)]
#[test]
fn a_folder_is_refused_with_a_wildcard_that_checks_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |line: &str| crate::support::shell(line).current_dir(&folder).assert();
    shell("mkdir class 'my class' && hanoi 3 | tee class/a.txt > 'my class/a.txt'").success();
    for (typed, cure) in [("class", "class/*.txt"), ("'my class/'", "'my class'/*.txt")] {
        shell(&format!("hanoi check 3 {typed}")).code(2).stdout(contains(cure));
        let meant = format!("hanoi check 3 {cure}");
        shell(&format!("hanoi grade 3 {typed}")).code(2).stderr(contains(&meant));
        shell(&meant).success().stdout(contains("optimal"));
    }
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let limit = (64 << 20) + 27 * 1024;
    let file = tempfile::NamedTempFile::new().unwrap();
    // Zero bytes take no room on the disk, and are refused as soon as they are read.
    for (bytes, cause) in [(limit, "binary"), (limit + 1, "over 64 MiB")] {
        file.as_file().set_len(bytes).unwrap();
        hanoi("check 3").arg(file.path()).assert().code(2).stdout(contains(cause));
    }
}

#[test]
fn a_long_line_with_only_semicolons_is_still_read() {
    let line = printed("15 -t move_{disk}_from_the_rod_{from}_to_the_rod_{to}").replace('\n', ";");
    assert!(line.len() > 1 << 20);
    assert_eq!(
        record(&["15", "-t", "move_{disk}_from_the_rod_{from}_to_the_rod_{to}"], line)["verdict"],
        "optimal"
    );
}

#[test]
fn a_template_that_is_too_large_is_blamed_and_not_the_list() {
    let rods = ["ä", "ö", "ü"].map(|letter| letter.repeat(32)).join(",");
    let template = format!("{{from}}{}", "{to}".repeat(250));
    let record = record(&["3", "--rods", &rods, "-t", &template], solution(3));
    assert!(record["message"].as_str().unwrap().contains("template is too large"), "{record}");
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_keeps_the_verdicts_status() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut check = std::process::Command::new(crate::support::HANOI);
    check.args(["check", "3", "chinese.txt", "same-rod.txt"]).current_dir(data("move-lists"));
    let run = check.stdout(writer).output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(1), vec![]));
}

#[test]
fn a_file_name_is_never_a_formula_or_an_escape_in_csv() {
    for (name, cell) in [
        ("a;=1+1;.txt", "\"a;=1+1;.txt\""),
        ("＝1", "'＝1"),
        (" =1", "' =1"),
        ("a\x1b[2J", r"a\u{1b}[2J"),
    ] {
        hanoi("check 1 -f csv")
            .arg(name)
            .assert()
            .stdout(contains(format!("\n{cell},unreadable,")));
    }
}

#[test]
fn lists_stored_with_the_first_quoting_of_labels_still_read() {
    let list = "step,disk,from,to\n1,1,a;b,＝c\n2,2,a;b,\"'=\"\"d\"\n3,1,＝c,\"'=\"\"d\"\n";
    for list in [list, list.split_once('\n').unwrap().1] {
        assert_eq!(record(&["2", "--rods", "a;b,＝c,=\"d"], list)["verdict"], "optimal");
    }
}

#[test]
fn a_label_reads_with_or_without_the_quote_that_defuses_it() {
    for (rods, cells) in [
        ("-1,0,-0.5", ["-1", "0", "-0.5"]),
        ("-1,0,-0.5", ["'-1", "0", "'-0.5"]),
        ("a;=1,=b;-2,c", [r#""a;'=1""#, r#""'=b;'-2""#, "c"]),
        ("a;=1,=b;-2,c", [r#""a;=1""#, r#""'=b;-2""#, "c"]),
        ("a;=1,a;'=1,c", [r#""a;=1""#, r#""a;'=1""#, "c"]),
    ] {
        let rows = written(&textbook(3, 0, 2), "{step},{disk},{from},{to}", cells);
        for csv in [format!("step,disk,from,to\n{rows}"), rows] {
            for list in [csv.replace(',', "\t"), csv] {
                let record = record(&["3", &format!("--rods={rods}")], &*list);
                assert_eq!(record["verdict"], "optimal", "{list}");
            }
        }
    }
}

#[test]
fn a_tower_on_five_rods_takes_only_the_fewest_known() {
    for (puzzle, words) in [
        ("4 --rods 4", "fewest possible"),
        ("4 --rods 5", "fewest known"),
        ("4 --rods 5 --from 4/3/2/1/", "fewest possible"),
    ] {
        hanoi(&format!("check {puzzle}"))
            .write_stdin(printed(puzzle))
            .assert()
            .stdout(contains(words));
    }
}

#[test]
fn no_piece_of_a_message_is_a_formula_where_cells_are_parted_at_semicolons() {
    for line in ["x;=1+1;y", "x; @SUM(9);y", "x;\"=1+1\";y", "x;＋9;-9"] {
        let run = hanoi("check 3 -f csv").write_stdin(format!("{line}\n").repeat(3)).assert();
        let table = String::from_utf8_lossy(&run.get_output().stdout);
        assert!(table.contains("x;'"), "{table}");
        for cell in table.split(';') {
            assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＋']));
        }
    }
}
