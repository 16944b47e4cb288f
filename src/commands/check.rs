//! `hanoi check`: judge move lists.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::Result;

use super::Status;
use crate::cli::{CheckArgs, Report, Setup};
use crate::output::{self, Output};
use crate::read::{Outcome, Reader};
use crate::report::record::{FIELDS, Record};
use crate::report::text;
use crate::solver::Verdict;
use crate::view::Phrases;

pub fn run(args: CheckArgs, out: &mut Output) -> Result<Status> {
    let Setup { puzzle, labels } = args.puzzle.resolve()?;
    let (reader, phrases) =
        (Reader::new(puzzle, &labels, args.template.as_ref())?, Phrases::new(&labels));
    let (mut worst, mut verdicts) = (Status::Success, Vec::new());
    for (place, path) in args.files.iter().enumerate() {
        let (file, outcome) = (path.to_string_lossy(), judge(&reader, path));
        worst = worst.max(status(&outcome, args.optimal));
        verdicts.push(outcome.verdict());

        let mut report = Vec::new();
        match args.format {
            Report::Text if args.files.len() == 1 => {
                text::in_full(&mut report, &outcome, &phrases, output::paint())?
            }
            Report::Text => {
                text::in_brief(&mut report, &file, &outcome, &phrases)?;
                if place + 1 == args.files.len() {
                    text::total(&mut report, &verdicts)?;
                }
            }
            Report::Jsonl => writeln!(report, "{}", Record::new(&file, &outcome, &phrases).json())?,
            Report::Csv => {
                if place == 0 {
                    writeln!(report, "{}", FIELDS.join(","))?;
                }
                writeln!(report, "{}", Record::new(&file, &outcome, &phrases).csv())?;
            }
        }
        match out.write_all(&report).and_then(|()| out.flush()) {
            // The status is a result too, so the judging goes on with nobody reading.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            written => written?,
        }
    }
    Ok(worst)
}

fn judge(reader: &Reader, path: &Path) -> Outcome {
    if path == Path::new("-") {
        return reader.judge(io::stdin().lock());
    }
    match File::open(path) {
        Ok(file) => reader.judge(file),
        Err(error) => reader.gave_up(error.into()),
    }
}

fn status(outcome: &Outcome, must_be_optimal: bool) -> Status {
    match outcome.referee.verdict() {
        _ if outcome.unreadable.is_some() => Status::Trouble,
        Verdict::Optimal => Status::Success,
        Verdict::Solved if !must_be_optimal => Status::Success,
        _ => Status::DidNotPass,
    }
}
