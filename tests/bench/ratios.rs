//! `cargo bench`: runs the release binary in turn with baselines in C, and prints
//! the median of each pair's ratio. Needs Linux, `cc`, `cat` and 2 GB of disk.
//!
//! A word after `--` keeps only the rows that hold it: `cargo bench -- file`.
#![allow(clippy::print_stdout)]

mod job;

use std::path::Path;

use job::{Job, Sink, file_of};

const ROUNDS: usize = 15;
/// For runs that take seconds.
const SLOW_ROUNDS: usize = 5;

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let row = |case: &str, target: &str, measure: &dyn Fn() -> String| {
        if wanted.as_ref().is_none_or(|word| case.contains(word)) {
            println!("| {case} | {} | {target} |", measure());
        }
    };
    let (textbook, limit) = (Job::compile("textbook"), Job::compile("limit"));
    let limit_for = |job: &Job| limit.with(&job.bytes().to_string());
    let hanoi = |args: &str| Job::hanoi().with(args);
    let check = |disks: &str, list: &Path| hanoi(&format!("check {disks}")).on(list);
    let text_of = |args: &str| std::fs::read_to_string(hanoi(args).saved()).unwrap();
    let whole = hanoi("28");

    println!("| case | measured | target |\n|---|---|---|");
    row("text into a pipe, against the C recursion", "40×", &|| {
        speed(&whole, &textbook.with("22"), Sink::Cat)
    });
    row("text into a pipe, against the limit", "0.82×", &|| {
        speed(&whole, &limit_for(&whole), Sink::Cat)
    });
    row("text into a file, against the limit", "0.8×", &|| {
        speed(&hanoi("25"), &limit_for(&hanoi("25")), Sink::File)
    });
    for format in ["jsonl", "csv"] {
        let case = format!("{format} into a pipe, against the C recursion");
        row(&case, "5×", &|| {
            let ours = hanoi(&format!("23 --format {format}"));
            speed(&ours, &textbook.with(&format!("23 {format}")), Sink::Cat)
        });
    }
    for (format, target) in [("jsonl", "0.9×"), ("csv", "0.85×")] {
        row(&format!("{format} into a pipe, against the copying limit"), target, &|| {
            let ours = hanoi(&format!("25 --format {format}"));
            speed(&ours, &limit_for(&ours).with("copy"), Sink::Cat)
        });
    }
    row("`--rule adjacent`, against the classic puzzle", "0.9×", &|| {
        speed(&hanoi("18 --rule adjacent"), &whole, Sink::Cat)
    });
    row("a range of 64 disks, against a whole solution", "0.9×", &|| {
        let range = hanoi("64 --skip 12345678901234567890 --take 2^28-1");
        speed(&range, &whole, Sink::Cat)
    });
    row("time of `hanoi 4`, against the C program's", "at most 2×", &|| {
        let (ours, theirs) = (hanoi("4"), textbook.with("4"));
        slowness(&ours, &theirs, 1001)
    });
    let numbered = "--template Step_{step}:_Move_disk_{disk}_from_{from}_to_{to}";
    for (list, target, printing, reading, in_c) in [
        ("text", "1×", "-f text", "-f text", "20"),
        ("numbered text", "2×", numbered, "-f text", "20"),
        ("the same with `--template`", "2×", numbered, numbered, "20"),
        ("csv", "2×", "-f csv", "-f text", "20"),
        ("jsonl, which C prints too", "3×", "-f jsonl", "-f text", "20 jsonl"),
    ] {
        let case = format!("time to check 20 disks, against C's to print them: {list}");
        row(&case, &format!("at most {target}"), &|| {
            let ours = check("20", &hanoi("20").with(printing).saved()).with(reading);
            let theirs = textbook.with(in_c);
            slowness(&ours, &theirs, ROUNDS)
        });
    }
    for (filler, target) in [("calls", "at most 3×"), ("rods", "at most 6×")] {
        let case = format!("time to check 20 disks, against C's to print them: with the {filler}");
        row(&case, target, &|| {
            let theirs = textbook.with(&format!("20 {filler}"));
            let ours = check("20", &theirs.saved());
            slowness(&ours, &theirs, SLOW_ROUNDS)
        });
    }
    row("time to check a prompt that loops, against 20 disks", "at most 5×", &|| {
        let prompts = file_of("prompts", &"Enter the number of disks: \n".repeat(900_000));
        slowness(&check("20", &prompts).expecting(2), &check("20", &hanoi("20").saved()), ROUNDS)
    });
    row(
        "time to check 15 disks on one line with `--template`, against without",
        "at most 5×",
        &|| {
            let arrow = "--template {from}_->_{to}";
            let lines = text_of(&format!("15 {arrow}"));
            let plain = check("15", &file_of("line", &lines.replace('\n', " ")));
            slowness(&plain.with(arrow), &plain, ROUNDS)
        },
    );
    for (case, lines, status) in [
        ("lists of one move", "{\"moves\":[[1,0,2]]}\n".into(), 1),
        ("lists that never close", "{\"moves\":[\n".into(), 2),
        ("short runs behind a prompt", format!("n = {}", text_of("2 -t {from}_->_{to}")), 1),
    ] {
        let case = format!("time to check {case}, against as many bytes with timestamps");
        row(&case, "at most 3×", &|| {
            let stamped = with_timestamps(&text_of("15"));
            let many = file_of("many", &lines.repeat(stamped.len() / lines.len()));
            let ours = check("3", &many).expecting(status);
            slowness(&ours, &check("15", &file_of("stamped", &stamped)), SLOW_ROUNDS)
        });
    }
    row("peak memory of `check`, on a line with nowhere to cut", "at most 16 MiB", &|| {
        let peaks = [1 << 20, 20 << 20]
            .map(|bytes| check("3", &file_of("line", &".".repeat(bytes))).expecting(2).peak_mib());
        mib(peaks.into_iter().fold(0.0, f64::max))
    });
    row("peak memory of the largest searches", "at most 32 MiB", &|| {
        let searches = [
            "count 11 --rods 4 --to 11,9,7,5,3,1/10,8,6,4,2//",
            "count 13 --rule adjacent --to 13,11,9,7,5,3,1/12,10,8,6,4,2/",
        ];
        mib(searches.map(|search| hanoi(search).peak_mib()).into_iter().fold(0.0, f64::max))
    });
    row("peak memory of `check`, 20 disks in each format", "at most 16 MiB", &|| {
        let lists = ["text", "csv", "tsv", "jsonl"].map(|format| hanoi(&format!("20 -f {format}")));
        let with_filler = ["20 calls", "20 rods"].map(|args| textbook.with(args));
        let peaks =
            lists.iter().chain(&with_filler).map(|list| check("20", &list.saved()).peak_mib());
        mib(peaks.fold(0.0, f64::max))
    });
    row("peak memory of `solve`, worst case", "at most 16 MiB", &|| {
        let rods = ["😀", "😁", "😂"].map(|sign| sign.repeat(32)).join(",");
        let templates =
            ["{disk}".into(), "{step}".into(), "{to}".repeat(256), "{step}".repeat(170)];
        let peaks = templates.iter().map(|template: &String| {
            let range = "--skip 2^127-333333 --take 700000";
            hanoi(&format!("128 {range} --rods {rods} --template {template}")).peak_mib()
        });
        mib(peaks.fold(whole.peak_mib(), f64::max))
    });
}

/// No two lines are alike, so each has to be read.
fn with_timestamps(list: &str) -> String {
    let stamped = |(ms, line)| format!("09:00:{:02}.{:03} {line}\n", ms / 1000, ms % 1000);
    list.lines().enumerate().map(stamped).collect()
}

/// How many times as many bytes a second `ours` sends as `theirs`.
fn speed(ours: &Job, theirs: &Job, sink: Sink) -> String {
    let sizes = ours.bytes() as f64 / theirs.bytes() as f64;
    times(sizes * median(ROUNDS, || theirs.seconds(sink) / ours.seconds(sink)))
}

/// How many times as long `ours` takes as `theirs`.
fn slowness(ours: &Job, theirs: &Job, rounds: usize) -> String {
    times(median(rounds, || ours.seconds(Sink::Null) / theirs.seconds(Sink::Null)))
}

fn median(rounds: usize, measure: impl Fn() -> f64) -> f64 {
    let mut figures: Vec<f64> = (0..rounds).map(|_| measure()).collect();
    figures.sort_by(f64::total_cmp);
    figures[rounds / 2]
}

fn times(ratio: f64) -> String {
    let decimals = if ratio < 2.0 { 2 } else { 1 };
    format!("{ratio:.decimals$}×")
}

fn mib(size: f64) -> String {
    format!("{size:.1} MiB")
}
