//! The README's lines for marking a class, run as written in `sh`, bash and zsh.

use std::fs;
use std::time::Duration;

use crate::readme::README;
use crate::support::{in_shell, shells};

/// `ulimit -f 20000`, where the shell counts in the larger of the two usual blocks.
const MAX_FILE_BYTES: u64 = 20_000 * 1024;
/// A program that is left running would hold the lines up for longer than this.
const PATIENCE: Duration = Duration::from_secs(100);

const PYTHON: &str = "
import os, signal, sys, time
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, target)
        print(source, '->', target)
        hanoi(n - 1, spare, target, source)
def solve(): hanoi(int(input('Disks? ')), 'A', 'C', 'B')
";

/// It waits for the marking to end, so it doesn't outlive the test.
const LEAVES_A_CHILD: &str = "
solve()
if os.fork() == 0:
    while os.path.exists(sys.argv[0]): time.sleep(0.1)";

const C: &str = r#"
#include <stdio.h>
#include <stdlib.h>
void hanoi(int n, char source, char target, char spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, target);
    printf("%c -> %c\n", source, target);
    hanoi(n - 1, spare, target, source);
}
int main(void) {
    int n;
    scanf("%d", &n);
"#;

/// A file's name, its own part of the program, and its verdict and exit status.
type Student = (&'static str, &'static str, &'static str, u8);

fn assert_marks(
    shell: &str,
    extension: &str,
    whole_program: fn(&str) -> String,
    students: &[Student],
) {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    for (name, own_part, ..) in students {
        fs::write(class.join(format!("{name}.{extension}")), whole_program(own_part)).unwrap();
    }
    let block = README.split("```").find(|block| block.contains(&format!("class/*.{extension};")));
    let mut script = in_shell(shell, block.unwrap().strip_prefix("sh").unwrap());
    script.env_remove("PYTHONUNBUFFERED").current_dir(&folder).timeout(PATIENCE).assert().success();

    let mut marks = csv::Reader::from_path(folder.path().join("marks.csv")).unwrap();
    let fields =
        in_shell("sh", "hanoi check 0 /dev/null -f csv | head -1").output().unwrap().stdout;
    let header = Vec::from_iter(marks.headers().unwrap()).join(",");
    assert_eq!(header, String::from_utf8(fields).unwrap().replace('\n', ",status"));

    let rows = Vec::from_iter(marks.records().map(Result::unwrap));
    assert_eq!(rows.len(), students.len());
    for (row, (name, _, verdict, status)) in rows.iter().zip(students) {
        assert_eq!(&row[0], format!("class/{name}.{extension}.txt"));
        assert_eq!(&row[1], *verdict, "{row:?}");
        assert_eq!(&row[9], status.to_string(), "{row:?}");
    }
    for file in fs::read_dir(class).unwrap() {
        assert!(file.unwrap().metadata().unwrap().len() <= MAX_FILE_BYTES);
    }
}

#[test]
fn each_python_program_gets_its_verdict_and_status_however_it_ends() {
    // `.ci/run` installs Python.
    if !in_shell("sh", "command -v python3").output().unwrap().status.success() {
        return;
    }
    let students = [
        ("a, right", "solve()", "optimal", 0),
        ("b", "for n in 3, 4, 5: print('n =', n); hanoi(n, 'P', 'Q', 'R')", "optimal", 0),
        ("c", "solve(); 1 / 0", "optimal", 1),
        ("d", "hanoi(2, 'A', 'C', 'B'); sys.exit(3)", "unfinished", 3),
        ("e", "signal.signal(15, signal.SIG_IGN); solve(); time.sleep(600)", "optimal", 137),
        ("f", LEAVES_A_CHILD, "optimal", 0),
        ("g", "while True: print('A -> C' + ' ' * 9000)", "illegal", 1),
        ("h", "solve()\nwhile True: print('?' * 9000, file=sys.stderr)", "optimal", 1),
    ];
    for shell in shells() {
        assert_marks(shell, "py", |own_part| format!("{PYTHON}{own_part}\n"), &students);
    }
}

#[test]
fn each_c_program_is_compiled_and_keeps_what_it_printed_before_a_crash() {
    let students = [
        ("a, right", "hanoi(n, 'A', 'B', 'C');", "optimal", 0),
        ("b", "hanoi(n, 'A', 'C', 'B'); abort();", "optimal", 134),
        ("c", "hanoi(n, 'A', 'C', 'B'); for (;;);", "optimal", 124),
        ("d", "this does not compile", "unreadable", 127),
    ];
    for shell in shells() {
        assert_marks(shell, "c", |own_part| format!("{C}{own_part}\n}}\n"), &students);
    }
}
