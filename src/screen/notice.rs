//! The words below the rods: what the player should know now, if anything.

use anstyle::Style;

use super::caption;
use super::game::Game;
use super::panel::{BAD, GOOD, NOTICE};
use super::state::{Note, State};
use crate::puzzle::{MoveCount, Step};
use crate::read::Outcome;
use crate::solver::Verdict;
use crate::view::{Line, Phrases, counted, lesson, the_fewest, the_fewest_possible};

const TAKE_OVER: &str = "Press h for a hint, or a rod's key to take over.";

/// A headline, and a line of detail.
type Notice = [Line; 2];

fn notice(style: Style, headline: impl AsRef<str>, detail: impl AsRef<str>) -> Notice {
    [Line::new(style, headline), Line::plain(detail)]
}

pub fn draw(state: &State, phrases: &Phrases) -> Notice {
    let game = &state.game;
    match state.note {
        Some(Note::Holding(path)) => notice(
            NOTICE,
            format!("Disk {} is lifted from {}.", path.disk, phrases.rod(path.from)),
            "Press another rod's key to put it down.",
        ),
        Some(Note::Refused(foul)) => notice(BAD, format!("Illegal: {}.", phrases.foul(foul)), ""),
        Some(Note::Hint) if game.remaining() != Some(0) => hint(game, phrases),
        Some(Note::Hint) | None => about_the_game(game, phrases).unwrap_or_default(),
    }
}

fn hint(game: &Game, phrases: &Phrases) -> Notice {
    let Some(best) = game.best_move() else {
        return notice(NOTICE, "No hint: it would take a search of more than 2^22 positions.", "");
    };
    let why = if let Some((turn, plan)) = game.next_turn_by_hand() {
        lesson::reason(turn, &plan)
    } else if let Some(stop) = game.next_stop() {
        caption::reason(&stop, phrases)
    } else {
        "it comes one move closer to the goal".into()
    };
    notice(NOTICE, format!("Hint: move {}.", phrases.to_make(best)), why)
}

fn about_the_game(game: &Game, phrases: &Phrases) -> Option<Notice> {
    if let Some((list, done)) = game.list()
        && let Some(fault) = bad_end(list, done, phrases).or_else(|| detour(list, done, phrases))
    {
        return Some(fault);
    }
    if game.ahead() > 0 {
        return None;
    }
    if game.position == game.solver.puzzle.goal {
        return Some(solved(game));
    }
    Some(notice(NOTICE, "No plan is known from here.", "Play on, or press ← to go back."))
}

fn solved(game: &Game) -> Notice {
    let used = game.used().map_or("over 2^128-1 moves".into(), |used| counted(used, "move"));
    let against = match game.extra().unwrap_or(0) {
        0 => format!("That is {}.", the_fewest_possible(game.solver)),
        extra => format!(
            "That is {extra} more than {}, {}.",
            the_fewest(game.solver),
            game.solver.fewest()
        ),
    };
    notice(GOOD, format!("Solved in {used}."), against)
}

/// What is wrong with a list that has come to its end after `done` moves.
fn bad_end(list: &Outcome, done: usize, phrases: &Phrases) -> Option<Notice> {
    if done < list.details.moves.len() {
        return None;
    }
    match list.referee.verdict() {
        Verdict::Optimal | Verdict::Solved => None,
        Verdict::Illegal(foul) => Some(notice(
            BAD,
            format!("Move {} is illegal: {}.", done + 1, phrases.foul(foul)),
            list.details.foul_at.as_ref()?.to_string(),
        )),
        Verdict::WrongRod(rod) => Some(notice(
            NOTICE,
            format!("The list builds the tower on {}, which is not the goal.", phrases.rod(rod)),
            TAKE_OVER,
        )),
        Verdict::Unfinished => {
            Some(notice(NOTICE, "The list ends here, short of the goal.", TAKE_OVER))
        }
    }
}

fn detour(list: &Outcome, done: usize, phrases: &Phrases) -> Option<Notice> {
    let detour =
        list.referee.first_detour.filter(|detour| detour.step == Step(done as MoveCount))?;
    let detail = match detour.better {
        Some(better) => format!("Moving {} comes closer.", phrases.to_make(better)),
        None => "The goal was reached already.".into(),
    };
    Some(notice(NOTICE, "This is the first detour.", detail))
}
