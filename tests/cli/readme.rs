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
#[test]
fn the_lines_for_a_folder_of_programs_mark_each_one_even_if_it_never_stops() {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    for (name, program) in [
        ("a right.py", "printf 'Disks? '; read n; hanoi $n"),
        ("b.py", "hanoi 4 --take 9"),
        ("c.py", "yes 'A -> C'"),
        ("d.py", "exec sleep 600"),
    ] {
        fs::write(class.join(name), program).unwrap();
    }
    // The programs are shell scripts, so that the test needs no Python.
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("python3")).unwrap();
    let lines = README.split("```").find(|block| block.contains("class/*.py")).unwrap();
    let script = format!("PATH=$PWD:$PATH{}", lines.strip_prefix("sh").unwrap());
    shell(&script).current_dir(&folder).assert().code(2);

    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let verdicts = Vec::from_iter(marks.lines().filter_map(|row| row.split(',').nth(1)));
    assert_eq!(verdicts, ["verdict", "optimal", "unfinished", "unreadable", "unreadable"]);
    assert!(marks.contains("does the program loop?"));
}
