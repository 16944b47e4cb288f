//! The README's examples and picture are what `hanoi` prints today.

use std::fs;

use crate::support::{data, printed, shell};

pub const README: &str = include_str!("../../README.md");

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
