//! The README's lines for marking a class, run as written in `sh`, bash and zsh.

use std::fs;
use std::io::{Write, stderr};
use std::time::Duration;

use tempfile::TempDir;

use crate::readme::README;
use crate::support::{in_shell, shells};
use crate::terminal::{Terminal, wait_until};

/// `ulimit -f 20000`, where the shell counts in the larger of the two usual blocks. One more block
/// is for the shell's own word that the limit was reached.
const MAX_FILE_BYTES: u64 = 20_001 * 1024;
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
#include <unistd.h>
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

const CPP: &str = r#"
#include <cstdlib>
#include <iostream>
#include <string>
void hanoi(int n, std::string source, std::string target, std::string spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, target);
    std::cout << source << " -> " << target << "\n";
    hanoi(n - 1, spare, target, source);
}
int main() {
    int n;
    std::cin >> n;
"#;

/// The class is not called what its file is, as happens when a submission is renamed.
const JAVA: &str = r#"
public class Towers {
    static void hanoi(int n, char source, char target, char spare) {
        if (n == 0) return;
        hanoi(n - 1, source, spare, target);
        System.out.println(source + " -> " + target);
        hanoi(n - 1, spare, target, source);
    }
    public static void main(String[] args) throws Exception {
        int n = new java.util.Scanner(System.in).nextInt();
"#;

const WELL: &str = "";
const TOO_SLOW: &str = "time ran out";
const NOT_COMPILED: &str = "it did not compile";
const NOT_RUN: &str = "it was not run";
const STATUS_1: &str = "it ended with status 1";
/// The signal is SIGABRT.
const ABORTED: &str = "it ended with status 134";
/// The signal is SIGXFSZ.
const TOO_LONG: &str = "it ended with status 153";

/// A file's name, its own part of the program, its verdict, and how its run ends.
type Student = (&'static str, &'static str, &'static str, &'static str);

fn the_readmes_lines() -> &'static str {
    let block = README.split("```").find(|block| block.contains("for p in class/*;"));
    block.unwrap().strip_prefix("sh\n").unwrap()
}

/// `.ci/run` installs each of these programs. Without one, a test says that it was skipped.
#[expect(clippy::explicit_write, reason = "the harness hides what `eprintln!` prints")]
fn has(program: &str) -> bool {
    let works = in_shell("sh", &format!("{program} --version")).output().unwrap().status.success();
    if !works {
        writeln!(stderr(), "skipped a test of marking, since {program} is not installed").unwrap();
    }
    works
}

/// A folder that holds a `class` of these programs.
fn class_of(students: &[Student]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    fs::create_dir(&class).unwrap();
    for (name, own_part, ..) in students {
        let program = match name.to_lowercase().rsplit('.').next() {
            Some("c") => format!("{C}{own_part}\n}}\n"),
            Some("cpp" | "cc") => format!("{CPP}{own_part}\n}}\n"),
            Some("java") => format!("{JAVA}{own_part}\n}}}}\n"),
            _ => format!("{PYTHON}{own_part}\n"),
        };
        fs::write(class.join(name), program).unwrap();
    }
    folder
}

fn marks_of(folder: &TempDir, shell: &str) -> String {
    let mut script = in_shell(shell, the_readmes_lines());
    script.env_remove("PYTHONUNBUFFERED").env_remove("PYTHONDONTWRITEBYTECODE");
    script.current_dir(folder).timeout(PATIENCE).assert().success();
    fs::read_to_string(folder.path().join("marks.csv")).unwrap()
}

/// Returns the folder, for a look at what else the lines have left in it.
fn assert_marks(shell: &str, students: &[Student]) -> TempDir {
    let folder = class_of(students);
    let table = marks_of(&folder, shell);
    let mut marks = csv::Reader::from_reader(table.as_bytes());
    let fields =
        in_shell("sh", "hanoi check 0 /dev/null -f csv | head -1").output().unwrap().stdout;
    let header = marks.headers().unwrap().iter().collect::<Vec<_>>().join(",");
    assert_eq!(header, String::from_utf8(fields).unwrap().replace('\n', ",run"));

    let rows: Vec<_> = marks.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), students.len());
    for (row, (name, _, verdict, end)) in rows.iter().zip(students) {
        assert_eq!(&row[0], format!("runs/{name}.txt"));
        assert_eq!(&row[1], *verdict, "{row:?}");
        assert_eq!(&row[9], *end, "{row:?}");
    }
    for file in fs::read_dir(folder.path().join("runs")).unwrap() {
        assert!(file.unwrap().metadata().unwrap().len() <= MAX_FILE_BYTES);
    }
    folder
}

#[test]
fn each_python_program_gets_its_verdict_and_is_told_how_it_ended() {
    if !has("python3") {
        return;
    }
    let students = [
        ("a, right.py", "solve()", "optimal", WELL),
        ("b.py", "for n in 3, 4, 5: print('n =', n); hanoi(n, 'A', 'C', 'B')", "optimal", WELL),
        ("c.py", "solve(); 1 / 0", "optimal", STATUS_1),
        ("d.py", "hanoi(2, 'A', 'C', 'B'); sys.exit(3)", "unfinished", "it ended with status 3"),
        (
            "e.py",
            "signal.signal(15, signal.SIG_IGN); solve(); time.sleep(600)",
            "optimal",
            TOO_SLOW,
        ),
        ("f.py", LEAVES_A_CHILD, "optimal", WELL),
        ("g.py", "while True: print('A -> C' + ' ' * 9000)", "illegal", STATUS_1),
        ("h.py", "solve()\nwhile True: print('?' * 9000, file=sys.stderr)", "optimal", STATUS_1),
        ("i.py", "sys.exit('=1+1, as \"I\" say')", "unreadable", STATUS_1),
        ("j.py", "solve(); sys.exit(124)", "optimal", "it ended with status 124"),
        ("k.py", "solve(); os.kill(os.getpid(), 9)", "optimal", "it ended with status 137"),
    ];
    for shell in shells() {
        assert_marks(shell, &students);
    }
}

#[test]
fn each_c_program_is_compiled_and_keeps_what_it_printed_before_a_crash() {
    let students = [
        ("a, right.c", "hanoi(n, 'A', 'C', 'B');", "optimal", WELL),
        ("b.c", "hanoi(n, 'A', 'C', 'B'); abort();", "optimal", ABORTED),
        ("c.c", "hanoi(n, 'A', 'C', 'B'); for (;;);", "optimal", TOO_SLOW),
        ("d.c", "this does not compile", "unreadable", NOT_COMPILED),
        (
            "e.c",
            r#"hanoi(3, 'A', 'B', 'C'); hanoi(1, 'A', 'C', 'B'); hanoi(2, 'B', 'A', 'C'); printf("B -> C\nA -> B\nA -> C\nB -> C"); abort();"#,
            "optimal",
            ABORTED,
        ),
        ("f.c", "for (;;) printf(\"%9000s\\n\", \"\");", "unreadable", TOO_LONG),
        ("g.c", "for (;;) fprintf(stderr, \"%9000s\", \"\");", "unreadable", TOO_LONG),
    ];
    for shell in shells() {
        let folder = assert_marks(shell, &students);
        let errors = fs::read_to_string(folder.path().join("runs/d.c.err")).unwrap();
        assert!(errors.contains("this does not compile"), "{errors}");
    }
}

#[test]
fn each_cpp_program_is_compiled_and_keeps_what_it_printed_before_a_crash() {
    if !has("c++") {
        return;
    }
    let students = [
        ("a, right.cpp", r#"hanoi(n, "A", "C", "B");"#, "optimal", WELL),
        ("b.cc", r#"hanoi(n, "A", "C", "B"); std::abort();"#, "optimal", ABORTED),
        ("c.cpp", "this does not compile", "unreadable", NOT_COMPILED),
    ];
    for shell in shells() {
        assert_marks(shell, &students);
    }
}

#[test]
fn each_java_program_is_run_whatever_its_class_is_called() {
    if !has("javac") {
        return;
    }
    let students = [
        ("a, right.java", "hanoi(n, 'A', 'C', 'B');", "optimal", WELL),
        ("b.java", "hanoi(n, 'A', 'C', 'B'); throw new Exception();", "optimal", STATUS_1),
        ("c.java", "this does not compile", "unreadable", NOT_COMPILED),
    ];
    for shell in shells() {
        assert_marks(shell, &students);
    }
}

#[test]
fn a_students_folder_is_not_opened_and_a_hidden_file_gets_no_row() {
    for shell in shells() {
        let folder = class_of(&[(".a.c", "hanoi(n, 'A', 'C', 'B');", "", "")]);
        let class = folder.path().join("class");
        fs::create_dir(class.join("b")).unwrap();
        fs::copy(class.join(".a.c"), class.join("b/b.c")).unwrap();
        let table = marks_of(&folder, shell);
        let [_, row] = table.lines().collect::<Vec<_>>()[..] else { panic!("{table}") };
        assert!(row.starts_with("runs/b.txt,unreadable,") && row.ends_with(NOT_RUN), "{row}");
    }
}

#[test]
fn one_table_marks_two_languages_and_fails_a_tower_on_the_middle_rod() {
    if !has("python3") {
        return;
    }
    let students = [
        ("a.c", "hanoi(n, 'A', 'C', 'B');", "optimal", WELL),
        ("a.py", "solve()", "optimal", WELL),
        ("b.c", "hanoi(n, 'A', 'B', 'C');", "wrong-rod", WELL),
        ("b.py", "hanoi(4, 'A', 'B', 'C')", "wrong-rod", WELL),
    ];
    for shell in shells() {
        assert_marks(shell, &students);
    }
}

#[test]
fn every_file_gets_one_row_with_its_reason_and_a_second_run_gets_the_same() {
    if !has("python3") {
        return;
    }
    let students = [
        ("a.C", "int new = n; hanoi(new, 'A', 'C', 'B');", "optimal", WELL),
        ("b.rb", "", "unreadable", NOT_RUN),
        ("c.PY", "import d; solve()", "optimal", WELL),
        ("d.py", "", "unreadable", WELL),
        ("e.c", "this does not compile", "unreadable", NOT_COMPILED),
        ("f \"with no ending\"", "", "unreadable", NOT_RUN),
    ];
    for shell in shells() {
        let folder = assert_marks(shell, &students);
        let table = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
        assert_eq!(marks_of(&folder, shell), table);
    }
}

#[test]
fn pasted_into_a_terminal_the_loop_stops_at_ctrl_c_and_the_time_limit_still_holds() {
    let says_its_pid_and_hangs = "printf(\"%d\\n\", getpid()); for (;;) pause();";
    for shell in shells() {
        let folder = class_of(&[("a.c", says_its_pid_and_hangs, "", ""), ("b.c", "", "", "")]);
        let mut terminal = Terminal::shell();
        let no_start_up_file = match shell {
            "bash" => "--norc",
            "zsh" => "-f",
            _ => "",
        };
        terminal
            .press(&format!("cd {}; exec {shell} {no_start_up_file}\n", folder.path().display()));
        terminal.press(the_readmes_lines());
        let pid = || fs::read_to_string(folder.path().join("runs/a.c.txt")).unwrap_or_default();
        assert!(wait_until(|| !pid().is_empty()), "{shell}");

        terminal.press("\x03");
        terminal.press("echo stopped $((1 + 1))\n");
        terminal.expect("stopped 2");
        assert!(!folder.path().join("runs/b.c.txt").exists(), "{shell}");
        // A program that has ended has no command line, even before it is reaped.
        let command_line = format!("/proc/{}/cmdline", pid().trim());
        assert!(wait_until(|| fs::read(&command_line).unwrap_or_default().is_empty()), "{shell}");
    }
}
