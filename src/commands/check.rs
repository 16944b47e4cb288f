//! `hanoi check`: judge move lists.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anyhow::Result;

use super::Status;
use crate::cli::{CheckArgs, Report};
use crate::output::{self, Output};
use crate::read::{self, Options};
use crate::report::record::{FIELDS, Record};
use crate::report::{Grade, text};

pub fn run(args: CheckArgs, out: &mut Output) -> Result<Status> {
    let setup = args.resolve()?;
    let options =
        Options { takes_any_rod: true, ..setup.reading(args.template.as_ref(), args.list) };
    let labels = &setup.labels;
    let is_batch = args.files.len() > 1;
    let name_columns = text::name_columns(args.files.iter().map(|path| path.to_string_lossy()));
    if args.format == Report::Csv && !args.no_header {
        say(out, format!("{}\n", FIELDS.join(",")).as_bytes())?;
    }

    let mut grades = Vec::new();
    for path in &args.files {
        let file = path.to_string_lossy();
        ask_for_moves(path);
        let outcome = read::judge_file(path, options);
        grades.push(Grade::of(&outcome));

        let mut report = Vec::new();
        match args.format {
            Report::Text if is_batch => {
                text::in_brief(&mut report, &file, name_columns, &outcome, labels)?
            }
            Report::Text => {
                let replay = args.replay_command(&setup, &outcome);
                text::in_full(&mut report, &outcome, replay.as_deref(), labels, output::paint())?
            }
            Report::Jsonl => writeln!(report, "{}", Record::new(&file, &outcome, labels).json())?,
            Report::Csv => writeln!(report, "{}", Record::new(&file, &outcome, labels).csv())?,
        }
        say(out, &report)?;
    }

    if args.format == Report::Text && is_batch {
        say(out, text::total(&grades).as_bytes())?;
    }
    let statuses = grades.iter().map(|&grade| status(grade, args.optimal));
    Ok(statuses.max().unwrap_or(Status::Success))
}

/// Says what to type, if the list is to come from the keyboard.
pub fn ask_for_moves(path: &Path) {
    if path == Path::new("-") && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        // The moves can be typed whether or not this is seen.
        let _ = writeln!(
            io::stderr(),
            "Type the moves, one on each line, as in A -> C.\nTo end, press {end} on an empty line."
        );
    }
}

/// The status is a result too, so the judging goes on with nobody reading.
fn say(out: &mut Output, report: &[u8]) -> io::Result<()> {
    match out.write_all(report).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

fn status(grade: Grade, must_be_optimal: bool) -> Status {
    match grade {
        Grade::Unreadable => Status::Trouble,
        Grade::Optimal => Status::Success,
        Grade::Solved if !must_be_optimal => Status::Success,
        _ => Status::DidNotPass,
    }
}
