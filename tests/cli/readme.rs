//! The README's examples and picture are what `hanoi` prints today.

use std::fs;

use crate::support::{data, printed, shell};

const README: &str = include_str!("../../README.md");

#[test]
fn each_console_example_prints_what_it_shows() {
    let folder = tempfile::tempdir().unwrap();
    let blocks = README.split("```console").skip(1).flat_map(|rest| rest.split("\n```").next());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert_eq!(examples.len(), README.matches("\n$ ").count());
    for example in examples {
        let example = format!("{example}\n");
        let (command, shown) = example.split_once('\n').unwrap();
        shell(command).current_dir(&folder).assert().stdout(shown.to_owned()).stderr("");
    }
}

#[test]
fn the_picture_is_current() {
    assert!(
        README.contains("`hanoi show 3 --format svg`")
            && README.contains("tests/data/storyboard.svg")
    );
    let picture = fs::read_to_string(data("storyboard.svg")).unwrap();
    assert!(picture == printed("show 3 --format svg"), "draw tests/data/storyboard.svg again");
}

#[cfg(target_os = "linux")]
const RECURSION: &str = "
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        print(source, '->', target)
        hanoi(n - 1, spare, target, source)
";

#[cfg(target_os = "linux")]
#[test]
fn the_lines_for_a_folder_of_programs_mark_each_one_and_name_those_that_fail() {
    // `.ci/run` installs Python.
    if !shell("command -v python3").output().unwrap().status.success() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    let programs = [
        ("a right.py", "hanoi(int(input('Disks? ')), 'A', 'C', 'B')", "optimal", false),
        (
            "b.py",
            "input()\nfor n in 3, 4, 5: print('n =', n); hanoi(n, 'P', 'Q', 'R')",
            "optimal",
            false,
        ),
        (
            "c.py",
            "hanoi(int(input()), 'A', 'C', 'B'); import time; time.sleep(600)",
            "optimal",
            true,
        ),
        ("d.py", "hanoi(2, 'A', 'C', 'B'); 1 / 0", "unfinished", true),
        ("e.py", "while True: print('A -> C' + ' ' * 9000)", "unreadable", true),
    ];
    for (name, program, ..) in programs {
        fs::write(class.join(name), format!("{RECURSION}{program}\n")).unwrap();
    }
    let lines = README.split("```").find(|block| block.contains("class/*.py")).unwrap();
    let mut script = shell(lines.strip_prefix("sh").unwrap());
    let run = script.env_remove("PYTHONUNBUFFERED").current_dir(&folder).assert().code(2);

    let named = String::from_utf8_lossy(&run.get_output().stderr);
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    for (name, _, verdict, fails) in programs {
        assert!(marks.contains(&format!("{name}.txt,{verdict},")), "{marks}");
        assert_eq!(named.contains(name), fails, "{named}");
    }
    assert!(marks.contains("does the program loop?"));
}
