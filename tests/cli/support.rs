//! Running `hanoi`.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use proptest::test_runner::{Config, RngSeed};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// `hanoi` with these arguments, split at spaces.
pub fn hanoi(args: &str) -> Command {
    let mut command = Command::new(HANOI);
    command.args(args.split_whitespace());
    command.env_remove("CLICOLOR_FORCE");
    command
}

/// The output of a run that must succeed with nothing on stderr.
pub fn printed_by(command: &mut Command) -> String {
    let run = command.assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn printed(args: &str) -> String {
    printed_by(&mut hanoi(args))
}

/// Asserts status 2, nothing on stdout, and a message that holds each of `words`.
pub fn assert_refused(command: &mut Command, words: &[&str]) {
    let mut run = command.assert().code(2).stdout("");
    for &word in words {
        run = run.stderr(contains(word).and(contains("panicked").not()));
    }
}

/// A bash that finds `hanoi` on its path.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    in_shell("bash", &format!("set -o pipefail\n{script}"))
}

/// The shells that a printed command must work in, as far as they are installed. `.ci/run`
/// installs them all.
#[cfg(unix)]
pub fn shells() -> impl Iterator<Item = &'static str> {
    ["sh", "bash", "zsh"].into_iter().filter(|name| in_shell(name, "true").output().is_ok())
}

#[cfg(unix)]
pub fn in_shell(name: &str, script: &str) -> Command {
    let folder = Path::new(HANOI).parent().unwrap().display();
    let mut command = Command::new(name);
    command.args(["-c", script]);
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    command.env_remove("CLICOLOR_FORCE");
    command
}

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}
