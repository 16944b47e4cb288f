//! How `hanoi check` reads lists. The wordings here are made up, after those of real programs.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::check::record;
use crate::model::{ABC, Move, SENTENCE, Stacks, solution, textbook, written};
use crate::support::{hanoi, printed, printed_by, seeded};

const ONE_UP: [&str; 3] = ["1", "2", "3"];
const ZERO_UP: [&str; 3] = ["0", "1", "2"];
const LOWER: [&str; 3] = ["a", "b", "c"];

pub const WORDINGS: &[(&str, [&str; 3])] = &[
    (SENTENCE, ABC),
    (SENTENCE, ONE_UP),
    ("Move disk {disk} from source {from} to destination {to}", ABC),
    ("Move disc from the {from} peg to the {to} peg.", ["left", "center", "right"]),
    ("{step}. **Move ring #{disk}** from `{from}` onto `{to}`", ABC),
    ("Step {step}: take the top one from {from} and put it on {to}", ["src", "tmp", "dst"]),
    ("Put disk {disk} on {to} from {from}", ABC),
    ("Move disk {disk} to peg {to} from peg {from}", ONE_UP),
    ("move {disk} from {from} to {to}", ZERO_UP),
    ("[INFO] 2026-01-02 03:04:05 move {disk}: T{from} ---> T{to}", ONE_UP),
    ("\x1b[1;32m{from}\x1b[0m → \x1b[31m{to}\x1b[0m (disk {disk})", ABC),
    ("{to} <- {from}", ["L", "M", "R"]),
    ("Mover el disco {disk} de {from} a {to}", ABC),
    ("Déplacer le disque {disk} de {from} à {to}", LOWER),
    ("Zug {step}: Scheibe {disk} von {from} nach {to} legen", ONE_UP),
    ("Переместить диск {disk} со стержня {from} на стержень {to}", ONE_UP),
    ("円盤{disk}を{from}から{to}へ移動", ONE_UP),
    ("第{step}步：{from}－＞{to}", ABC),
    ("원반 {disk}: {from}에서 {to}로", ABC),
    ("Scheibe{disk}von{from}nach{to}", ABC),
    ("disk{disk} from rod{from} to rod{to}", ABC),
    ("{from} to {to}", ["Start", "Temp", "End"]),
    ("move({from},{to})", ["source", "auxiliary", "destination"]),
    ("{disk}. diski {from} çubuğundan {to} çubuğuna taşı", ABC),
    ("{from}{to}", ABC),
    ("{from}-{to}", ONE_UP),
    ("{from} {to}", ZERO_UP),
    ("{disk} {from} {to}", ABC),
    ("{step},{disk},{from},{to}", ONE_UP),
    ("{disk};{from};{to}", ABC),
    ("({disk}, '{from}', '{to}')", ABC),
    ("Move(disk={disk}, from_peg={from}, to_peg={to})", ZERO_UP),
    (r#"{"n":{step},"move":{"target":"{to}","disk":{disk}.0,"source":"{from}"}}"#, ABC),
];

pub fn verdict(args: &[&str], list: &str) -> Value {
    record(args, list)["verdict"].take()
}

#[track_caller]
pub fn assert_optimal(disks: usize, list: &str) {
    let record = record(&[&disks.to_string()], list);
    assert_eq!(
        record["verdict"],
        "optimal",
        "{record}\n{}",
        list.chars().take(900).collect::<String>()
    );
}

#[track_caller]
fn assert_unreadable(args: &[&str], list: &str, word: &str) -> Value {
    let mut record = record(args, list);
    assert_eq!(record["verdict"], "unreadable", "{record}\n{list}");
    assert!(record["message"].as_str().unwrap().contains(word), "{record}\n{list}");
    record["line"].take()
}

fn three(template: &str, labels: [&str; 3]) -> String {
    written(&textbook(3, 0, 2), template, labels)
}

#[test]
fn each_wording_is_read_at_any_size_and_with_a_title_and_a_total() {
    for &(template, labels) in WORDINGS {
        for disks in [1, 2, 3, 4, 7, 10] {
            let moves = written(&textbook(disks, 0, 2), template, labels);
            assert_optimal(disks, &moves);
            let ([from, spare, to], total) = (labels, (1 << disks) - 1);
            let title = format!(
                "Tower of Hanoi\nSolving {disks} disks from {from} to {to} using {spare}\n"
            );
            assert_optimal(
                disks,
                &format!("{title}{total}\n{moves}\nTotal: {total} moves in 0.01 s\n"),
            );
        }
    }
}

#[test]
fn a_whole_list_may_stand_on_one_line() {
    for &(template, labels) in WORDINGS {
        for (disks, joint) in [(2, "; "), (3, "; "), (9, "; "), (3, "\\n")] {
            assert_optimal(
                disks,
                &written(&textbook(disks, 0, 2), template, labels).replace('\n', joint),
            );
        }
    }
}

#[test]
fn moves_on_one_line_need_no_semicolons() {
    for disks in [2, 3, 8] {
        for (template, labels, joint) in [
            (SENTENCE, ABC, ""),
            (SENTENCE, ONE_UP, ". "),
            ("{step}. {from}->{to}", ABC, " "),
            ("{from} {to}", ONE_UP, " "),
            ("{from}{to}", ABC, " "),
            ("({from},{to})", ONE_UP, ", "),
            ("{disk} {from} {to}", ONE_UP, ", "),
            ("\"{from} to {to}\"", ABC, ", "),
        ] {
            assert_optimal(
                disks,
                &written(&textbook(disks, 0, 2), template, labels).replace('\n', joint),
            );
        }
    }
}

#[test]
fn a_prompt_may_share_the_first_moves_line() {
    for &(template, labels) in &WORDINGS[..WORDINGS.len() - 3] {
        assert_optimal(3, &format!("Enter the number of disks: {}", three(template, labels)));
    }
    for prompt in ["n = ", "Disks: ", "> ", "Size (1-9): "] {
        assert_optimal(3, &(prompt.to_owned() + &three("{from} {to}", ONE_UP)));
    }
}

#[test]
fn printed_rods_are_not_moves() {
    for &(template, labels) in &WORDINGS[..WORDINGS.len() - 3] {
        let rods = |style, stacks: &Stacks| match style {
            0 => format!("{:?}\n", stacks.0),
            1 => {
                (0..3)
                    .map(|rod| format!("{}: {:?} ", labels[rod], stacks.0[rod]))
                    .collect::<String>()
                    + "\n"
            }
            _ => (0..3).map(|rod| format!("Peg {}: {:?}\n", labels[rod], stacks.0[rod])).collect(),
        };
        for style in 0..3 {
            let mut stacks = Stacks::tower(3, 0);
            let mut list = rods(style, &stacks);
            for (next, line) in textbook(3, 0, 2).into_iter().zip(three(template, labels).lines()) {
                stacks.play(next);
                list += &format!("{line}\n{}", rods(style, &stacks));
            }
            assert_optimal(3, &list);
        }
    }
    assert_optimal(3, &(solution(3) + "[[0, 0, 0], [0, 0, 0], [3, 2, 1]]"));
}

#[test]
fn a_plan_before_the_list_and_a_remark_after_it_are_not_played() {
    let plan = "We take 2 disks from A to B, then disk 3 from A to C, then 2 disks from B to C.\n";
    assert_optimal(3, &format!("{plan}{}Only disk 3 went straight from A to C.", solution(3)));
}

#[test]
fn a_list_is_found_after_a_long_log() {
    let log: String = (0..9000).map(|n| format!("loading part {n} of 9000\n")).collect();
    assert_optimal(3, &(log + &solution(3)));
}

#[test]
fn moves_may_be_worded_differently_from_each_other() {
    assert_optimal(
        3,
        "To get a tower from A to C, we need a plan.\n\
         First, move disk 1 from A to C.\nThen disk 2 goes from peg A to peg B.\n\
         Now put it back on top: C -> B.\nThat leaves a gap on C.\n\
         Move disk 3 from A to C.\nNext move disk 1 from B to A.\n\
         Disk 2: B to C\nFinally, move disk 1 from A to C!\nAll 3 disks went from A to C.",
    );
    assert_optimal(
        2,
        "Nimm die oberste von A nach B\nLege 2 von A nach C\nNimm die oberste von B nach C",
    );
}

#[test]
fn rods_may_be_printed_on_a_moves_own_line() {
    assert_optimal(
        2,
        "A -> B  A=[2] B=[1] C=[]\nA -> C  A=[] B=[1] C=[2]\nB -> C  A=[] B=[] C=[2, 1]",
    );
}

#[test]
fn the_lessons_and_pictures_read_back() {
    for (command, puzzle) in [
        ("explain", "5 --from 52/41/3"),
        ("explain", "5 --from 5/321/4"),
        ("trace", "3 --from 32/1/"),
    ] {
        let lesson = printed(&format!("{command} {puzzle}"));
        assert_eq!(verdict(&puzzle.split(' ').collect::<Vec<_>>(), &lesson), "optimal", "{lesson}");
    }
    for command in ["show 4", "trace 4", "explain 4"] {
        assert_optimal(4, &printed(command));
    }
}

#[test]
fn tables_are_read_by_their_headers() {
    for (header, row) in [
        (
            "| Move | From Peg | To Peg | Disk |\n|---|---|---|---|",
            "| {step} | Peg {from} | Peg {to} | {disk} |",
        ),
        ("Step  Disk  To  From", "{step}     {disk}     {to}   {from}"),
        (
            "sep=;\n\"Note\";\"To \";\"From \";\"Disk\";",
            "\"a; b\";\"{to}\";\"{from}\";\"{disk},0\";",
        ),
        ("target\tsource\tring", "{to}\t{from}\t{disk}.00E+00"),
        ("source,destination", "{from},{to}"),
    ] {
        for labels in [ABC, ONE_UP] {
            assert_optimal(
                3,
                &format!("Homework 1,2\n{header}\n{},,,\nTotal,7,,\n", three(row, labels)),
            );
        }
    }
}

#[test]
fn a_move_between_roles_is_no_header() {
    assert_optimal(3, &three("{from},{to}", ["source", "spare", "target"]));
}

#[test]
fn a_bracketed_list_is_found_in_prose_and_code() {
    let right = three("[{disk}, {from}, {to}],", ZERO_UP);
    let wrong = "moves = [[1, 0, 1], [2, 0, 1]]\nFinal answer:\n";
    let objects =
        three("  {\n    to: '{to}',\n    from: '{from}',\n    state: [[3], []]\n  },", ABC);
    for list in [
        format!(
            "{wrong}No (see above:\nmoves = [ # [[1, 0, 1]] is no good :)\n{right}]\nIt ends as [[], [], [3, 2, 1]]."
        ),
        format!("[{right}]\nThe form is [[disk, from, to], ...]"),
        format!("{wrong}{{\"disks\": 3, \"from\": 0, \"to\": 2, \"moves\": [{right}]}}"),
        format!("{wrong}const moves = [\n{objects}];"),
        format!("({})", three("({from} {to})", ONE_UP)),
        format!("A to B, A to C and B to C solve two.\n[{right}"),
    ] {
        assert_optimal(3, &list);
    }
}

#[test]
fn a_wrong_last_list_outranks_a_right_one_only_if_it_is_announced() {
    let right = three("[{disk}, {from}, {to}],", ZERO_UP);
    let wrong = "[[1, 0, 1], [2, 0, 1]]\n";
    assert_eq!(verdict(&["3"], &format!("[{right}]\nFinal answer: {wrong}")), "illegal");
    assert_unreadable(&["3"], &format!("[{right}]\nOr: {wrong}"), "--list 1");
}

#[test]
fn a_bracketed_list_that_breaks_off_is_unfinished() {
    let right = three("[{disk}, {from}, {to}],", ZERO_UP);
    for end in ["[1, 2", "...\n[1, 0, 2]]", "… ]", "\n```\n[3, 0, 2] comes next."] {
        let record =
            record(&["3"], format!("[{right}]\nAnswer:\n[[1, 0, 2], // one\n[2, 0, 1], {end}"));
        assert_eq!(json!([record["verdict"], record["moves"]]), json!(["unfinished", 2]), "{end}");
    }
}

#[test]
fn any_encoding_and_line_end_reads_the_same() {
    let text =
        three("Größe {disk}: {from} nach {to}", ["Süd", "Ost", "Nord"]).replace("3: Süd", "3: Ost");
    for end in ["\n", "\r\n", "\r"] {
        let text = text.replace('\n', end);
        let marked = format!("\u{feff}{text}");
        let latin_1 = text.chars().map(|c| c as u8).collect();
        let mut files: Vec<Vec<u8>> = vec![text.clone().into(), marked.clone().into(), latin_1];
        files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
        for file in files {
            let record = record(&["3", "--rods", "süd,ost,nord"], file);
            assert_eq!(json!([record["verdict"], record["line"]]), json!(["illegal", 4]));
        }
    }
}

#[test]
fn a_file_that_cannot_be_decoded_is_told_to_save_itself_as_utf_8() {
    let unmarked = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let chinese = three("把{disk}号盘从{from}移到{to}", ABC);
    let replaced = solution(3).replacen("to B", "to \u{fffd}", 1);
    for file in [unmarked(&solution(3)), unmarked(&chinese), replaced.into()] {
        let record = record(&["3"], file);
        assert_eq!(record["verdict"], "unreadable");
        assert!(record["message"].as_str().unwrap().contains("UTF-8"), "{record}");
    }
}

#[test]
fn a_move_with_a_bad_rod_or_disk_is_never_passed_over() {
    for (template, labels, bad) in [
        (SENTENCE, ABC, "Disk 1 moved from C to D"),
        (SENTENCE, ABC, "Disk 1 moved from None to C"),
        (SENTENCE, ABC, "Disk 1 moved from gold to 0x7f"),
        (SENTENCE, ABC, "Disk 1 moved from C to"),
        (SENTENCE, ABC, "Disk 1 moved from C to A2"),
        (SENTENCE, ABC, "Disk 1 moved from C to AB"),
        (SENTENCE, ABC, "Disk 1 moved from CB to A"),
        (SENTENCE, ABC, "Disk ? moved from C to A"),
        (SENTENCE, ONE_UP, "Disk 1 moved from 3 to -1"),
        ("{from} -> {to}", ABC, "C -> null"),
        ("{from} -> {to}", ABC, "C -> A2"),
        ("{from} -> {to}", ABC, "CB -> A"),
        ("{from} {to}", ONE_UP, "3 4"),
        ("{from} {to}", ONE_UP, "3 x"),
        ("{from} {to}", ["left", "mid", "right"], "right top"),
        ("{disk},{from},{to}", ABC, "x,C,A"),
        (r#"{"disk":{disk},"from":"{from}","to":"{to}"}"#, ABC, r#"{"disk":1,"from":"C"}"#),
        (
            r#"{"disk":{disk},"from":"{from}","to":"{to}"}"#,
            ABC,
            r#"{"disk":null,"from":"C","to":"A"}"#,
        ),
    ] {
        let list = three(template, labels);
        assert_eq!(assert_unreadable(&["3"], &format!("{list}{bad}"), "line 8"), 8);
        assert_eq!(assert_unreadable(&["3"], &format!("{bad}\n{list}"), "line 1"), 1);
    }
}

#[test]
fn a_row_or_tuple_with_a_bad_field_is_never_passed_over() {
    assert_eq!(assert_unreadable(&["3"], &(printed("3 -f csv") + "8,1,C,"), "broken"), 9);
    for bad in ["[1, 2, 3]", "[1, 2]", "[x, 2, 0]"] {
        let list = format!("[{}{bad}]", three("[{disk}, {from}, {to}],", ZERO_UP));
        assert_eq!(assert_unreadable(&["3"], &list, "line 8"), 8);
    }
}

#[test]
fn a_lone_move_from_a_rod_to_itself_is_illegal() {
    assert_eq!(verdict(&["1"], "Lege Scheibe 1 von A nach A"), "illegal");
    assert_eq!(verdict(&["1"], "Goal: move the tower to C\nC C"), "illegal");
}

#[test]
fn a_wrong_disk_number_is_illegal() {
    for disk in ["0", "9", "99999999999999999999"] {
        assert_eq!(record(&["3"], solution(3).replace('3', disk))["line"], 4);
    }
    assert_eq!(verdict(&["3"], &three("Disk 1 moved from {from} to {to}", ABC)), "illegal");
    assert_eq!(verdict(&["3"], &three("Move 3 from {from} to {to}", ABC)), "illegal");
}

#[test]
fn a_doubt_is_named_with_the_option_that_settles_it() {
    let backwards = three("auf {to} von {from}", ABC);
    let largest_first = solution(3).replace('1', "x").replace('3', "1").replace('x', "3");
    for (args, list, option, value, settled) in [
        (&["3"][..], &*backwards, "--template", "auf {to} von {from}", "optimal"),
        (&["3"], &largest_first, "--template", "Disk {step} moved from {from} to {to}", "optimal"),
        (&["1", "--from", "/1/"], "1 2", "--rods", "0,1,2", "optimal"),
        (&["2"], "1,1,gold,tin\n2,2,gold,iron\n3,1,tin,iron", "--rods", "gold,tin,iron", "optimal"),
    ] {
        assert_unreadable(args, list, option);
        assert_eq!(verdict(&[args, &[option, value]].concat(), list), settled, "{list}");
    }
}

#[test]
fn a_lone_pair_counts_its_rods_from_1() {
    assert_eq!(verdict(&["1", "--to", "/1/"], "1 2"), "optimal");
}

#[test]
fn a_number_that_counts_up_is_a_step() {
    assert_eq!(verdict(&["3"], "1: A -> C\n2: C -> B"), "unfinished");
}

#[test]
fn a_wording_that_announces_every_move_is_not_played() {
    let recursion = three("Solving from {from} to {to}\nMove disk {disk} from {from} to {to}", ABC);
    assert_optimal(3, &recursion);
}

#[test]
fn a_last_move_in_other_words_is_played() {
    let odd_ending = solution(3).trim_end().rsplit_once('\n').unwrap().0.to_owned()
        + "\nThe last disk goes from A to C";
    assert_optimal(3, &odd_ending);
}

#[test]
fn a_title_and_a_crash_hold_no_moves() {
    assert_unreadable(
        &["3"],
        "Solving 3 disks from A to C\nTraceback: line 1, column 2",
        "no moves",
    );
}

#[test]
fn swapped_from_and_to_are_illegal() {
    assert_eq!(verdict(&["3"], &three("Disk {disk} moved from {to} to {from}", ABC)), "illegal");
}

#[test]
fn any_template_that_prints_a_list_reads_it_back() {
    for template in [
        "{from}{to}",
        "{disk}{from}{to}",
        "{to} {from}",
        r"{disk}:\n\t{to}\n{from}",
        "({{{to}|{from}}})*{to}",
    ] {
        for rods in ["A,B,C", "1,2,3", "左,a b,+"] {
            let list = printed_by(hanoi("10").args(["--rods", rods, "-t", template]));
            let list = format!("Solving 10 disks\n{list}1023 moves\n");
            assert_eq!(
                verdict(&["10", "--rods", rods, "-t", template], &list),
                "optimal",
                "{template} {rods}"
            );
        }
    }
}

/// The verdict, the legal moves and the position, from real stacks.
fn replay(disks: usize, moves: &[Move], names_disks: bool) -> Value {
    let mut stacks = Stacks::tower(disks, 0);
    let mut play = |&&(disk, from, to): &&Move| {
        let top = stacks.0[from].last().copied().unwrap_or(0);
        stacks.play((if names_disks { disk } else { top }, from, to))
    };
    let legal = moves.iter().take_while(&mut play).count();
    let verdict = match () {
        _ if legal < moves.len() => "illegal",
        _ if stacks == Stacks::tower(disks, 1) => "wrong-rod",
        _ if stacks != Stacks::tower(disks, 2) => "unfinished",
        _ if legal == (1 << disks) - 1 => "optimal",
        _ => "solved",
    };
    json!([verdict, legal, stacks.position()])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_hanoi_prints_in_each_format_reads_back_as_optimal(
        rods in prop::collection::vec(0..3_usize, 1..8),
        format in prop::sample::select(&["text", "csv", "tsv", "jsonl"][..]),
        header in prop::sample::select(&["--skip=0", "--no-header"][..]),
        labels in prop::sample::select(&[
            "A,B,C", "C,A,B", "a,A,b", "3,2,1", "0,10,200", "1,x,2", "left peg,mid,right peg",
            "=1,-2,@x", "\"q\",it's,a\\b", "左,中,右", "😀,*,é", "a;b,c|d,e:f", "x,xx,xxx", "[a],(b),{c}",
            "<think>,<answer>,to", "1,0,-1", "-1,-0.5,-1+1", "a;=1,=b;-2,;",
        ][..]),
    ) {
        let mut start = Stacks(Default::default());
        rods.iter().enumerate().rev().for_each(|(size, &rod)| start.0[rod].push(size + 1));
        let puzzle = [&rods.len().to_string(), "--from", &start.position(), "--rods", labels];
        let list = printed_by(hanoi(header).args(puzzle).args(["-f", format]));
        let record = record(&puzzle, &*list);
        prop_assert_eq!(&record["verdict"], "optimal", "{}\n{}", record, list);
    }

    #[test]
    fn a_list_with_one_slip_gets_the_verdict_of_a_replay(
        disks in 3..=5_usize,
        (template, labels) in prop::sample::select(WORDINGS),
        (at, slip, value) in (any::<prop::sample::Index>(), 0..5, 0..60_usize),
    ) {
        let mut moves = textbook(disks, 0, 2);
        let at = at.index(moves.len());
        match slip {
            0 => drop(moves.remove(at)),
            1 => moves.insert(at, moves[at]),
            2 => moves[at].0 = value % disks + 1,
            3 => moves[at].1 = value % 3,
            _ => moves[at].2 = value % 3,
        }
        let list = written(&moves, template, labels);
        let record = record(&[&disks.to_string()], &*list);
        // With no rod between them, the disks and their targets spell the solution.
        let needs_no_source = slip == 3 && template.find("{to}") < template.find("{from}");
        prop_assume!(!needs_no_source);
        let ours = json!([record["verdict"], record["moves"], record["position"]]);
        prop_assert_eq!(ours, replay(disks, &moves, template.contains("{disk}")), "{}\n{}", record, list);
    }
}
