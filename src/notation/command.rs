//! A `hanoi` command, spelled so that it can be pasted into sh, bash, zsh or Git Bash.

use unicode_width::UnicodeWidthStr;

use super::quote::for_posix_shell;
use super::{Labels, position};
use crate::puzzle::{Position, Puzzle, RodCount, Rule};

/// A little less than a printed page has room for. A browser would break a longer line after
/// any hyphen, and with no `\` to join it again.
const LINE_COLUMNS: usize = 80;

/// A command's words, each quoted as it needs. An option and its value count as one.
pub struct Command(Vec<String>);

impl Command {
    /// `hanoi NAME 5 --rods 4 --to B`, with each option but `--from` that differs from its default.
    pub fn new(name: &str, puzzle: &Puzzle, labels: &Labels) -> Command {
        let mut command = Command(vec![format!("hanoi {name} {}", puzzle.disks().get())]);
        if !labels.are_letters() {
            command.add("--rods", &labels.iter().collect::<Vec<_>>().join(","));
        } else if puzzle.rods() != RodCount::THREE {
            command.add("--rods", &puzzle.rods().get().to_string());
        }
        if puzzle.rule != Rule::Any {
            command.add("--rule", puzzle.rule.name());
        }
        match puzzle.goal.tower_rod() {
            Some(rod) if rod == puzzle.rods().last() => {}
            Some(rod) => command.add("--to", &labels[rod]),
            None => command.add("--to", &place(&puzzle.goal)),
        }
        command
    }

    pub fn add(&mut self, option: &str, value: &str) {
        self.0.push(format!("{option} {}", for_posix_shell(value)));
    }

    fn add_unquoted(&mut self, words: &str) {
        self.0.push(words.into());
    }

    /// Its text, in lines that are joined by `\`.
    pub fn lines(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for word in &self.0 {
            match lines.last_mut() {
                Some(line) if line.width() + word.width() < LINE_COLUMNS => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.clone()),
            }
        }
        lines.join(" \\\n  ")
    }
}

/// `hanoi check 5 --rule cyclic --from 5,4/3/2,1`, which judges an answer to this puzzle.
pub fn check(puzzle: &Puzzle, labels: &Labels) -> String {
    let mut command = Command::new("check", puzzle, labels);
    command.add("--from", &place(&puzzle.start));
    command.lines()
}

/// A loop that judges `1.txt` from the first of these starts, and so on, and prints one CSV.
pub fn check_all(
    puzzle: &Puzzle,
    starts: impl Iterator<Item = Position>,
    labels: &Labels,
) -> String {
    let mut print_starts = Command(vec![r"printf '%s\n'".into()]);
    for start in starts {
        print_starts.add_unquoted(&place(&start));
    }
    print_starts.add_unquoted("| (");

    let mut check = Command::new("check", puzzle, labels);
    for words in [r#"--from "$start""#, r#""$n.txt""#, "--format csv", "$header"] {
        check.add_unquoted(words);
    }
    format!(
        "{}
  n=1; header=
  while read -r start; do
    {}
    n=$((n + 1)); header=--no-header
  done
)",
        print_starts.lines(),
        check.lines().replace('\n', "\n    ")
    )
}

fn place(position: &Position) -> String {
    position::pasteable(&position::write(position))
}
