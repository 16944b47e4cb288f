//! The words on the screen: what has just happened and why, and any note for the player.

use super::code::Action;
use super::game::{Game, OwnMove};
use super::panel::{self, BAD, GOOD, NOTICE};
use super::state::{Note, State};
use super::stops::{Purpose, Stop};
use crate::puzzle::{MoveCount, Rule};
use crate::read::{Outcome, Quote};
use crate::solver::{Part, Verdict};
use crate::view::{Line, Phrases, counted, lesson, named};

/// The last move or line, and its reason.
pub fn event(game: &Game, phrases: &Phrases) -> [Line; 2] {
    let moved = || game.last().map_or("The start".into(), |made| phrases.made(made));
    let (event, reason) = match (game.own_move(), game.list(), game.stop()) {
        (Some(own), ..) => (moved(), cost(own)),
        (_, Some((list, done @ 1..)), _) => {
            (moved(), Line::plain(source(&list.details.moves[done - 1].1)))
        }
        (_, Some(_), _) => {
            (moved(), Line::plain("Press → to step through the list, or a rod's key to take over."))
        }
        (.., Some(stop)) => (line_run(&stop, game, phrases), Line::plain(reason(&stop, phrases))),
        _ => (
            moved(),
            Line::plain("Press Space to watch, ↓ to step the code, or a rod's key to lift a disk."),
        ),
    };
    [Line::new(Line::BOLD, event), reason]
}

fn source(Quote { line, text }: &Quote) -> String {
    format!("line {line}: {text}")
}

fn cost(OwnMove { cost, .. }: OwnMove) -> Line {
    match cost {
        None => Line::plain("your own move, in a puzzle too large to tell its cost"),
        Some(0) => Line::plain("a move on a shortest way"),
        Some(cost) => {
            let cost = counted(cost, "extra move");
            Line::new(NOTICE, format!("a detour: it costs {cost}, and the plan goes on from here"))
        }
    }
}

fn line_run(stop: &Stop, game: &Game, phrases: &Phrases) -> String {
    let call = |tower| panel::call(tower, game.recursion(), phrases);
    match (stop.action, stop.calls.last()) {
        (Action::Move(made), _) => phrases.made(made),
        (Action::Call(tower), _) => format!("Calling {}", call(tower)),
        (Action::Return(tower), _) => format!("{} has returned", call(tower)),
        (Action::EmptyCall, _) => "A call for 0 disks returns at once".into(),
        (Action::Begin, Some(&tower)) => format!("{} begins", call(tower)),
        (Action::TestSize, Some(tower)) if tower.height() == 1 => "n is 1: the base case".into(),
        (Action::TestSize, Some(tower)) => format!("n is {}: not the base case", tower.height()),
        (Action::TestRule, Some(tower)) => {
            let may = if tower.rule.allows(tower.from, tower.to) { "may" } else { "may not" };
            format!(
                "A disk {may} go straight from {} to {}",
                phrases.rod(tower.from),
                phrases.rod(tower.to)
            )
        }
        (Action::ChooseSplit, Some(tower)) => {
            let parked =
                tower.split()[0].base_move().disk.size() + 1 - tower.disks.smallest().size();
            format!("k is {parked}: the top disks to park on {}", phrases.rod(tower.spare()))
        }
        (_, None) => String::new(),
    }
}

/// The recursion's reason: `parking disks 1-3 on B, to free disk 4`.
fn reason(stop: &Stop, phrases: &Phrases) -> String {
    let Purpose { before, part, after } = stop.purpose;
    let disks = |part| match part {
        Part::Tower(tower) => named(tower.disks),
        Part::Move(only) => format!("disk {}", only.disk),
    };
    let (moving, to) = (disks(part), phrases.rod(part.base_move().to));
    let purpose =
        match (before.filter(|larger| larger.base_move().to == part.base_move().to), after, part) {
            (_, Some(larger), _) => format!("parking {moving} on {to}, to free {}", disks(larger)),
            (Some(larger), ..) => format!("bringing {moving} to {to}, onto {}", disks(larger)),
            (.., Part::Tower(tower)) if tower.disks.smallest().size() > 1 => {
                format!("moving {moving} to {to}, while the smaller disks wait")
            }
            _ => format!("moving {moving} to {to}"),
        };
    match (stop.action, stop.calls.last()) {
        (Action::Return(_), _) => format!("done with {purpose}"),
        (Action::Move(made), Some(tower)) if tower.rule != Rule::Any && made.to != tower.to => {
            format!("{purpose}; the rule makes disk {} stop on {}", made.disk, phrases.rod(made.to))
        }
        (Action::Move(made), Some(tower)) if tower.height() > 1 && before.or(after).is_none() => {
            format!("{purpose}: disk {} is free, so it goes first", made.disk)
        }
        _ => purpose,
    }
}

/// What the player should know now, if anything.
pub fn note(state: &State, phrases: &Phrases) -> [Line; 2] {
    let game = &state.game;
    let (style, note, detail) = match (state.note, game.list()) {
        (Some(Note::Holding(path)), _) => {
            let note = format!("Disk {} is lifted from {}.", path.disk, phrases.rod(path.from));
            (NOTICE, note, "Press another rod's key to put it down.".into())
        }
        (Some(Note::Refused(foul)), _) => {
            (BAD, format!("Illegal: {}.", phrases.foul(foul)), String::new())
        }
        (Some(Note::Hint), _) if game.remaining() != Some(0) => hint(game, phrases),
        (_, Some((list, done))) => match list_note(list, done, phrases) {
            None if game.ahead() == 0 => solved(game),
            note => note.unwrap_or_default(),
        },
        _ if game.position == game.solver.puzzle.goal => solved(game),
        _ if game.ahead() == 0 => {
            (NOTICE, "No plan is known from here.".into(), "Play on, or press ← to go back.".into())
        }
        _ => Default::default(),
    };
    [Line::new(style, note), Line::plain(detail)]
}

type Notice = (anstyle::Style, String, String);

fn hint(game: &Game, phrases: &Phrases) -> Notice {
    let Some((best, by_hand)) = game.hint() else {
        return (
            NOTICE,
            "No hint: it would take a search of more than 2^22 positions.".into(),
            String::new(),
        );
    };
    let why = match (by_hand, game.next_stop()) {
        (Some((turn, plan)), _) => lesson::reason(turn, &plan),
        (_, Some(stop)) => reason(&stop, phrases),
        _ => "it comes one move closer to the goal".into(),
    };
    (NOTICE, format!("Hint: move {}.", phrases.to_make(best)), why)
}

fn solved(game: &Game) -> Notice {
    let used = game.used().map_or("over 2^128-1 moves".into(), |used| counted(used, "move"));
    let against = match game.extra().unwrap_or(0) {
        0 => "That is the fewest possible.".into(),
        extra => format!("That is {extra} more than the fewest, {}.", game.solver.fewest()),
    };
    (GOOD, format!("Solved in {used}."), against)
}

fn list_note(list: &Outcome, done: usize, phrases: &Phrases) -> Option<Notice> {
    let detour = list.referee.first_detour.filter(|detour| detour.step.0 == done as MoveCount);
    match (list.referee.verdict(), &list.details.foul_at, done == list.details.moves.len()) {
        (Verdict::Illegal(foul), Some(at), true) => Some((
            BAD,
            format!("Move {} is illegal: {}.", done + 1, phrases.foul(foul)),
            source(at),
        )),
        (Verdict::Unfinished | Verdict::WrongRod(_), _, true) => Some((
            NOTICE,
            "The list ends here, short of the goal.".into(),
            "Press h for a hint, or a rod's key to take over.".into(),
        )),
        _ => {
            let better = detour?
                .better
                .map(|better| format!("Moving {} comes closer.", phrases.to_make(better)));
            Some((
                NOTICE,
                "This is the first detour.".into(),
                better.unwrap_or("The goal was reached already.".into()),
            ))
        }
    }
}
