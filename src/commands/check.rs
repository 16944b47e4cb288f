//! `hanoi check`: judge move lists.

use std::io::{ErrorKind, Write};

use anyhow::Result;

use super::Status;
use crate::cli::{CheckArgs, Report, Setup};
use crate::output::{self, Output};
use crate::read::{self, Options};
use crate::report::record::{FIELDS, Record};
use crate::report::{Grade, text};
use crate::view::Phrases;

pub fn run(args: CheckArgs, out: &mut Output) -> Result<Status> {
    let Setup { solver, labels } = args.puzzle.resolve()?;
    let (has_rods, template) = (args.puzzle.goal.rods.is_some(), args.template.as_ref());
    let options = Options { solver: &solver, labels: &labels, has_rods, template, keep: 0 };
    let (phrases, mut grades) = (Phrases::new(&labels), Vec::new());
    for (place, path) in args.files.iter().enumerate() {
        let (file, outcome) = (path.to_string_lossy(), read::judge_file(path, options));
        grades.push(Grade::of(&outcome));

        let (mut report, record) = (Vec::new(), || Record::new(&file, &outcome, &phrases));
        match args.format {
            Report::Text if args.files.len() == 1 => {
                let replay = args.replay_command(&labels);
                text::in_full(&mut report, &outcome, &replay, &phrases, output::paint())?
            }
            Report::Text => {
                text::in_brief(&mut report, &file, &outcome, &phrases)?;
                if place + 1 == args.files.len() {
                    text::total(&mut report, &grades)?;
                }
            }
            Report::Jsonl => writeln!(report, "{}", record().json())?,
            Report::Csv if place == 0 => {
                writeln!(report, "{}\n{}", FIELDS.join(","), record().csv())?
            }
            Report::Csv => writeln!(report, "{}", record().csv())?,
        }
        match out.write_all(&report).and_then(|()| out.flush()) {
            // The status is a result too, so the judging goes on with nobody reading.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            written => written?,
        }
    }
    let statuses = grades.iter().map(|&grade| status(grade, args.optimal));
    Ok(statuses.max().unwrap_or(Status::Success))
}

fn status(grade: Grade, must_be_optimal: bool) -> Status {
    match grade {
        Grade::Unreadable => Status::Trouble,
        Grade::Optimal => Status::Success,
        Grade::Solved if !must_be_optimal => Status::Success,
        _ => Status::DidNotPass,
    }
}
