//! `hanoi demo` and `hanoi play`: one screen, which starts running or paused.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

use crate::cli::{ScreenArgs, Setup};
use crate::output::Output;
use crate::screen::{self, Game, Pace, State};
use crate::view::Phrases;

pub fn run(args: ScreenArgs, pace: Pace, out: &mut Output) -> Result<()> {
    let Setup { puzzle, labels } = args.puzzle.resolve()?;
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb,
        "this needs a terminal that it can draw on and read keys from. \
         Without one, 'hanoi show {}' prints the pictures",
        puzzle.start.count().get()
    );
    let mut game = Game::new(puzzle);
    game.advance(args.skip);
    Ok(screen::run(State::new(game, pace, args.speed), &Phrases::new(&labels), out)?)
}
