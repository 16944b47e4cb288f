//! `hanoi demo` and `hanoi play`: one screen, which starts running or paused.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::check::ask_for_moves;
use crate::cli::ScreenArgs;
use crate::notation::position;
use crate::notation::quote::{for_shell, quoted};
use crate::output::{self, Output};
use crate::read::{self, Options, Outcome};
use crate::report;
use crate::screen::{self, Code, Game, Language, Pace, State};
use crate::view::Phrases;

/// Each move of a replay is kept, with its line.
const MAX_LIST_MOVES: usize = 1_000_000;

pub fn run(args: ScreenArgs, pace: Pace, out: &mut Output) -> Result<()> {
    let setup = args.puzzle.resolve()?;
    ensure!(
        !matches!(args.code, Code::In(Language::C | Language::Java))
            || setup.solver.puzzle.is_classic(),
        "the recursions for more rods or another rule are only in Python: leave out --code"
    );
    let options =
        Options { keep: MAX_LIST_MOVES, ..setup.reading(args.template.as_ref(), args.list) };
    let phrases = Phrases::new(&setup.labels);
    let list = args.file.as_deref().map(|path| read_list(path, options)).transpose()?;

    // Where standard input was the list, the keys come from the terminal itself.
    let has_keys = io::stdin().is_terminal() || args.file.as_deref() == Some(Path::new("-"));
    ensure!(
        has_keys && io::stdout().is_terminal() && !output::is_dumb(),
        "this needs a terminal that it can draw on and read keys from. \
         Without one, 'hanoi show {}' prints the pictures",
        options.puzzle().disks().get()
    );
    let mut game = Game::new(&setup.solver, list.as_ref());
    game.advance(args.skip);
    let mut state = State::new(game, pace, args.speed);
    state.code = args.code;
    screen::run(state, &phrases, out).context("cannot use the terminal")
}

fn read_list<'a>(path: &Path, options: Options<'a>) -> Result<Outcome<'a>> {
    let name = path.to_string_lossy();
    let is_a_position = position::parse(&name, options.puzzle().disks(), options.labels).is_ok();
    ensure!(
        path.exists() || !is_a_position,
        "there is no file {}: to start from that position, write --from {}",
        quoted(&name),
        for_shell(&position::pasteable(&name)).unwrap_or("POSITION".into())
    );
    ask_for_moves(path);
    let list = read::judge_file(path, options);
    ensure!(
        list.unreadable.is_none(),
        "cannot replay {}. {}",
        quoted(&name),
        report::message(&list, options.labels)
    );
    ensure!(
        list.details.length <= MAX_LIST_MOVES as u128,
        "a replay takes at most a million moves, and this list has {}; 'hanoi check' says of it: {}",
        list.details.length,
        report::message(&list, options.labels)
    );
    Ok(list)
}
