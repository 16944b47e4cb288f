//! The words above the rods: what has just happened, and why.

use super::code::{Action, Code};
use super::game::{Game, OwnMove};
use super::panel::{self, NOTICE};
use super::state::State;
use super::stops::{Purpose, Stop};
use crate::puzzle::Move;
use crate::solver::{self, Part, Tower};
use crate::view::{Line, Phrases, counted, named};

/// The last move or line, and its reason. `stop` is where the code is now.
pub fn draw(state: &State, stop: Option<&Stop>, phrases: &Phrases) -> [Line; 2] {
    let game = &state.game;
    let mut event = game.last().map_or("The start".into(), |made| phrases.made(made));
    let why = if let Some((list, done)) = game.list() {
        match list.details.moves[..done].last() {
            Some((_, source)) => Line::plain(source.to_string()),
            None => Line::plain("Press → to step through the list, or a rod's key to take over."),
        }
    } else if state.code == Code::Hidden {
        match game.last() {
            Some(_) => Line::default(),
            None => Line::plain("Press a rod's key to lift a disk, or h for a hint."),
        }
    } else if let Some(own) = game.own_move() {
        cost(own)
    } else if let Some(stop) = stop {
        event = what_the_line_does(stop, game, phrases);
        Line::plain(reason(stop, phrases))
    } else {
        Line::plain("Press Space to watch, ↓ to step the code, or a rod's key to lift a disk.")
    };
    [Line::new(Line::BOLD, event), why]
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

fn what_the_line_does(stop: &Stop, game: &Game, phrases: &Phrases) -> String {
    let call = |tower| panel::call(tower, game.recursion(), phrases);
    match stop.action {
        Action::Move(made) => phrases.made(made),
        Action::Call(tower) => format!("Calling {}", call(tower)),
        Action::Return(tower) => format!("{} has returned", call(tower)),
        Action::EmptyCall => "A call for 0 disks returns at once".into(),
        Action::Begin(tower) => format!("{} begins", call(tower)),
        Action::TestSize(tower) if tower.height() == 1 => "n is 1: the base case".into(),
        Action::TestSize(tower) => format!("n is {}: not the base case", tower.height()),
        Action::TestRule(Tower { rule, from, to, .. }) => {
            let may = if rule.allows(from, to) { "may" } else { "may not" };
            format!("A disk {may} go straight from {} to {}", phrases.rod(from), phrases.rod(to))
        }
        Action::ChooseSplit(tower) => {
            let spare = phrases.rod(tower.spare());
            format!("k is {}: the top disks to park on {spare}", solver::parked(tower))
        }
    }
}

/// The recursion's reason: `parking disks 1-3 on B, to free disk 4`.
pub fn reason(stop: &Stop, phrases: &Phrases) -> String {
    let purpose = purpose(stop.purpose, phrases);
    match stop.action {
        Action::Return(_) => format!("done with {purpose}"),
        Action::Move(made) => purpose + &aside(made, stop, phrases),
        _ => purpose,
    }
}

fn purpose(Purpose { before, part, after }: Purpose, phrases: &Phrases) -> String {
    let moving = disks_of(part);
    let to = phrases.rod(part.base_move().to);
    if let Some(larger) = after {
        return format!("parking {moving} on {to}, to free {}", disks_of(larger));
    }
    if let Some(larger) = before
        && larger.base_move().to == part.base_move().to
    {
        return format!("bringing {moving} to {to}, onto {}", disks_of(larger));
    }
    if let Part::Tower(tower) = part
        && tower.disks.smallest().size() > 1
    {
        return format!("moving {moving} to {to}, while the smaller disks wait");
    }
    format!("moving {moving} to {to}")
}

/// What a call's own move adds to the purpose of the call, if anything.
fn aside(made: Move, stop: &Stop, phrases: &Phrases) -> String {
    let Some(tower) = stop.calls.last() else {
        return String::new();
    };
    let is_outermost = stop.purpose.before.is_none() && stop.purpose.after.is_none();
    if made.to != tower.to {
        format!("; the rule makes disk {} stop on {}", made.disk, phrases.rod(made.to))
    } else if tower.height() > 1 && is_outermost {
        format!(": disk {} is free, so it goes first", made.disk)
    } else {
        String::new()
    }
}

fn disks_of(part: Part) -> String {
    match part {
        Part::Tower(tower) => named(tower.disks),
        Part::Move(only) => format!("disk {}", only.disk),
    }
}
