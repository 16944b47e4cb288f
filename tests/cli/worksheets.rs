//! `hanoi scramble`, its worksheets, `show` for the same, and `count --table`.

use std::collections::HashSet;

use roxmltree::Node;

use crate::model::{Stacks, parse};
use crate::support::{assert_refused, hanoi, printed, printed_by};
#[cfg(unix)]
use crate::support::{in_shell, shells};

#[test]
fn a_seed_always_gives_these_positions() {
    assert_eq!(printed("scramble 5 --count 3 --seed 1"), "/5,4,1/3,2\n4/3/5,2,1\n/5,4,3,2,1/\n");
    assert_eq!(
        printed("scramble 5 --count 3 --seed 1 --moves 10..15"),
        "4/2/5,3,1\n3/4,2,1/5\n3/4,1/5,2\n"
    );
    assert_eq!(printed("scramble 4 --rods 4 --to B --seed 2^64-1"), "3/4//2,1\n");
    assert_ne!(printed("scramble 128"), printed("scramble 128"));
}

#[test]
fn the_positions_all_differ_and_none_is_the_goal() {
    let all = printed("scramble 3 --count 26 --to B");
    assert_eq!(all.lines().chain(["/3,2,1/"]).collect::<HashSet<_>>().len(), 27);
    assert_refused(&mut hanoi("scramble 3 --count 27"), &["26 positions"]);
}

#[test]
fn moves_keeps_exactly_the_positions_of_that_difficulty() {
    for puzzle in ["3", "3 --rule cyclic --to 3/2/1", "3 --rule adjacent"] {
        let all = printed(&format!("scramble {puzzle} --count 26"));
        let moves =
            |from: &str| printed(&format!("count {puzzle} --from {from}")).trim().parse().unwrap();
        let wanted: HashSet<_> =
            all.lines().filter(|from| (4..=6).contains(&moves(from))).collect();
        let scramble = |count| format!("scramble {puzzle} --moves 4..6 --count {count}");
        assert_eq!(printed(&scramble(wanted.len())).lines().collect::<HashSet<_>>(), wanted);
        assert_refused(&mut hanoi(&scramble(99)), &[&format!("are {} positions", wanted.len())]);
    }
    assert_refused(&mut hanoi("scramble 14 --moves 5"), &["13 disks"]);
    assert_refused(&mut hanoi("scramble 4 --moves 9..5"), &["5..9"]);
}

#[test]
fn a_sheet_shows_the_start_and_the_goal_and_no_word_of_the_answer() {
    let sheet = "show 2 --from 2/1/ --at 0 --at end --no-captions";
    let expected = "   |      |      |
 [=2=]   [1]     |
---A------B------C---

   |      |     [1]
   |      |    [=2=]
---A------B------C---
";
    assert_eq!(printed(sheet), expected);
    let svg = printed(&format!("{sheet} -f svg"));
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts =
        svg.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
    assert_eq!(texts.collect::<String>(), "A2B1CABC21");
    assert_eq!(printed("show 3 --at 4 --at 0 --at 4 -f position"), "/2,1/3\n3,2,1//\n/2,1/3\n");
}

#[test]
fn the_table_shows_the_recurrence_and_the_time() {
    let row = |args: &str, disks| {
        let table = printed(&format!("count {args} --table"));
        table.lines().nth(disks).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(row("64", 1), "1 1 1 second");
    assert_eq!(row("64", 7), "7 2 × 63 + 1 = 127 2.1 minutes");
    assert_eq!(row("64", 64), "64 2 × … + 1 = 18,446,744,073,709,551,615 585 billion years");
    assert_eq!(row("9 --rule adjacent", 3), "3 3 × 8 + 2 = 26 26 seconds");
    assert_eq!(row("9 --rods 4", 5), "5 2 × 3 + 7 = 13 13 seconds 2");
    // OEIS A005666 and A005665.
    assert_eq!(row("9 --rule cyclic", 4), "4 2 × 21 + 15 + 2 = 59 59 seconds 43");
    assert_eq!(row("9 --rule cyclic --to B", 4), "4 2 × 21 + 1 = 43 43 seconds 59");
    assert_eq!(row("9 --rule adjacent --to B", 3), "3 8 + 4 + 1 = 13 13 seconds 26");
}

#[test]
fn the_table_ends_in_its_formula_unless_the_start_is_no_tower() {
    for (puzzle, formula) in [
        ("3", "= 2^n-1\n"),
        ("3 --rule adjacent", "= 3^n-1\n"),
        ("3 --rule adjacent --from B", "= (3^n-1)/2\n"),
        ("3 --rule cyclic", "S(n) = 2 × T(n-1) + 1"),
        ("3 --rods 4", "2 × T(k) + 2^(n-k)-1"),
        ("3 --rods 5", "fewest known"),
    ] {
        assert!(printed(&format!("count {puzzle} --table")).contains(formula), "{puzzle}");
    }
    assert!(!printed("count 3 --from 3/2/1 --table").contains("T(n)"));
}

/// The document is also XML, once its first declaration is gone.
fn worksheets(html: &str) -> roxmltree::Document<'_> {
    roxmltree::Document::parse(html.strip_prefix("<!DOCTYPE html>").unwrap()).unwrap()
}

fn of_class<'a>(document: &'a roxmltree::Document, class: &str) -> Vec<Node<'a, 'a>> {
    document.descendants().filter(|node| node.attribute("class") == Some(class)).collect()
}

fn texts(node: Node, tag: &str) -> Vec<String> {
    let tagged = node.descendants().filter(|node| node.has_tag_name(tag));
    let text = |node: Node| {
        node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect()
    };
    tagged.map(text).collect()
}

#[test]
fn each_puzzle_has_a_page_and_its_key_solves_it_in_the_fewest_moves() {
    let scramble = "scramble 5 --count 6 --moves 18..22 --seed 1";
    let html = printed(&format!("{scramble} -f html"));
    let document = worksheets(&html);
    let sheets = of_class(&document, "sheet");
    let answers = of_class(&document, "answer");
    assert_eq!([sheets.len(), answers.len()], [6, 6]);
    for (at, start) in printed(scramble).lines().enumerate() {
        assert!(texts(sheets[at], "h1")[0].ends_with(&format!("puzzle {}", at + 1)));
        assert_eq!(texts(sheets[at], "figcaption"), ["Start", "Goal"]);
        assert_eq!(texts(sheets[at], "li").len(), 42);

        let rods = start.split('/').map(|rod| rod.split(',').flat_map(str::parse).collect());
        let mut stacks = Stacks(rods.collect::<Vec<_>>().try_into().unwrap());
        let moves = texts(answers[at], "li");
        assert!(moves.iter().all(|line| stacks.play(parse(&line.replace(':', " moved from")))));
        assert_eq!(stacks, Stacks::tower(5, 2));
        assert_eq!(moves.len().to_string(), printed(&format!("count 5 --from {start}")).trim());
    }
}

#[test]
fn a_sheet_says_its_rule_keeps_labels_as_text_and_fetches_nothing() {
    let html = printed("scramble 3 --rule cyclic --rods <script>,a&b,c -f html");
    let document = worksheets(&html);
    let task = &texts(of_class(&document, "sheet")[0], "p")[1];
    assert!(task.contains("never onto a smaller") && task.contains("<script> → a&b → c"), "{task}");
    assert!(["<script", "href", "src=", "url("].iter().all(|sign| !html.contains(sign)));
}

#[test]
fn too_many_sheets_or_moves_are_refused_before_anything_is_written() {
    assert_refused(&mut hanoi("scramble 8 --count 501 -f html"), &["500"]);
    assert_refused(&mut hanoi("scramble 9 --moves 257 -f html"), &["256 moves", "--moves"]);
    assert_refused(&mut hanoi("scramble 20 --rods 4 --seed 1 -f html"), &["11 disks"]);
    assert!(printed("scramble 9 --moves 256 -f html").contains("256 moves"));
}

/// Puzzles whose commands need every option, and every kind of quoting.
#[cfg(unix)]
const ODD_PUZZLES: [&[&str]; 10] = [
    &["3", "--rods", "x,=b,c", "--to", "=b"],
    &["4", "--moves", "5..9"],
    &["3", "--rule", "cyclic", "--to", "A"],
    &["3", "--rule", "adjacent", "--to", "3 / 2 / 1"],
    &["4", "--rods", "5", "--to", "2"],
    &["3", "--rods", "it's,a  b,$HOME", "--to", "a  b"],
    &["3", "--rods", "-x,<b>,\"q\" & *"],
    &["3", "--rods", "3,2,1"],
    &["3", "--rods", "to,from,->"],
    &["3", "--rods", "שמאל,😀,Côté"],
];

#[cfg(unix)]
fn html_of(puzzle: &[&str]) -> String {
    printed_by(hanoi("scramble --count 3 -f html").args(puzzle))
}

#[cfg(unix)]
#[test]
fn the_command_in_the_key_makes_the_document_again_though_no_seed_was_given() {
    for puzzle in ODD_PUZZLES {
        let html = html_of(puzzle);
        let mut commands = texts(worksheets(&html).root(), "code");
        commands.retain(|command| command.starts_with("hanoi scramble "));
        assert_eq!(commands.len(), 1);
        assert!(commands[0].contains(" --seed ") && commands[0].ends_with("--format html"));
        for shell in shells() {
            assert_eq!(printed_by(&mut in_shell(shell, &commands[0])), html, "{shell}");
        }
    }
}

#[cfg(unix)]
fn as_a_student_writes(answer: Node) -> String {
    let rods = |line: &String| line.split_once(": ").unwrap().1.replace(" → ", " -> ");
    texts(answer, "li").iter().map(rods).collect::<Vec<_>>().join("\n")
}

#[cfg(unix)]
#[test]
fn the_loop_in_the_key_marks_each_answer_against_its_own_puzzle_in_one_csv() {
    for puzzle in ODD_PUZZLES {
        let html = html_of(&[puzzle, &["--seed", "7"]].concat());
        let document = worksheets(&html);
        let mut loops = texts(document.root(), "code");
        loops.retain(|command| command.contains("while"));
        assert_eq!(loops.len(), 1);

        // The first answer is missing.
        let folder = tempfile::tempdir().unwrap();
        for (number, answer) in (1..).zip(of_class(&document, "answer")).skip(1) {
            let file = folder.path().join(format!("{number}.txt"));
            std::fs::write(file, as_a_student_writes(answer)).unwrap();
        }
        for shell in shells() {
            let csv = printed_by(in_shell(shell, &loops[0]).current_dir(&folder));
            let starts =
                csv.lines().map(|row| row.split(',').take(2).collect::<Vec<_>>().join(" "));
            assert_eq!(
                starts.collect::<Vec<_>>(),
                ["file verdict", "1.txt unreadable", "2.txt optimal", "3.txt optimal"],
                "{shell}: {}",
                loops[0]
            );
        }
    }
}

#[test]
fn the_commands_in_the_key_fit_the_page_and_have_no_word_that_git_bash_would_rewrite() {
    let labels = ["left", "middle", "right"].map(|side| format!("{side}-tower-of-the-old-town"));
    let html = printed(&format!(
        "scramble 4 --count 80 --to /4,1/3,2 --rods {} -f html",
        labels.join(",")
    ));
    assert!(html.contains("code { font-size: 8pt; }"));
    for command in texts(worksheets(&html).root(), "code") {
        assert!(command.lines().all(|line| line.len() <= 100), "{command}");
        assert!(command.split_whitespace().all(|word| !word.starts_with('/')), "{command}");
    }
    assert!(printed("scramble 4 --count 80 -f html").contains("code { font-size: 9pt; }"));
}

#[test]
fn a_chosen_seed_has_at_most_six_digits_and_the_example_has_words_on_both_sides() {
    let html = printed("scramble 3 -f html");
    let seed = html.split_once("--seed ").unwrap().1.split(' ').next().unwrap();
    assert!(seed.parse::<u32>().unwrap() < 1_000_000);
    assert!(html.contains("<p>Example: <kbd>") && html.contains("</kbd> would be"));
}

#[cfg(unix)]
#[test]
fn each_command_in_the_key_marks_an_answer_that_is_written_as_its_page_shows() {
    use predicates::str::starts_with;

    for puzzle in ODD_PUZZLES {
        let html = html_of(&[puzzle, &["--seed", "7"]].concat());
        let document = worksheets(&html);
        for (sheet, answer) in
            of_class(&document, "sheet").into_iter().zip(of_class(&document, "answer"))
        {
            let marked = |list: String| {
                crate::support::shell(&texts(answer, "code")[0]).write_stdin(list).assert()
            };
            marked(as_a_student_writes(answer)).stdout(starts_with("optimal"));

            // The example is read, and is no first move.
            marked(texts(sheet, "kbd").remove(0)).stdout(starts_with("illegal: Move 1 "));
        }
    }
}

#[cfg(unix)]
#[test]
fn the_command_for_a_cyclic_sheet_refuses_a_move_against_the_rule() {
    let html = printed("scramble 1 --rule cyclic --moves 2 -f html");
    let document = worksheets(&html);
    let command = &texts(of_class(&document, "answer")[0], "code")[0];
    crate::support::shell(command).write_stdin("A -> C").assert().code(1);
}

#[test]
fn a_sheet_leaves_room_for_a_header_and_a_footer_and_the_key_needs_no_css_columns() {
    let html = printed("scramble 3 -f html");
    let height = html.split_once(".sheet { height: ").unwrap().1.split_once("mm").unwrap().0;
    let letter_less_its_margins = 279 - 2 * 15;
    assert!(height.parse::<u32>().unwrap() + 20 <= letter_less_its_margins);
    assert!(!html.contains("column-width") && !html.contains("column-count"));
    assert!(printed("scramble --help").contains("another --count"));
}

#[test]
fn the_table_says_what_its_rows_count_where_the_start_or_goal_is_given() {
    assert!(printed("count 3 --table --to B").ends_with("a tower of n disks from A to B.\n"));
    assert!(
        printed("count 3 --table --from 3/2/1")
            .ends_with("3/2/1 to //3,2,1 with only the n smallest disks.\n")
    );
    assert!(!printed("count 3 --table").contains("Row n"));
}
