//! The puzzle's arguments, checked against each other.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, bail, ensure};

use super::args::CheckArgs;
use super::shared::{GoalArgs, PuzzleArgs};
use crate::notation::quote::{for_shell, quoted};
use crate::notation::{Labels, Template, position};
use crate::puzzle::{DiskCount, Position, Puzzle, Rod, RodCount, Rule};
use crate::read::{self, NamesAre, Outcome};
use crate::solver::{Aim, Solver};

pub struct Setup {
    pub solver: Solver,
    pub labels: Labels,
    has_rods: bool,
}

impl Setup {
    /// What the reader needs to judge a list against this puzzle.
    pub fn reading<'a>(
        &'a self,
        template: Option<&'a Template>,
        list: Option<NonZeroUsize>,
    ) -> read::Options<'a> {
        let Setup { solver, labels, has_rods } = self;
        read::Options {
            solver,
            labels,
            has_rods: *has_rods,
            takes_any_rod: false,
            template,
            list,
            keep: 0,
        }
    }
}

impl PuzzleArgs {
    pub fn resolve(&self) -> Result<Setup> {
        let (mut puzzle, labels) = self.goal.resolve()?;
        if let Some(from) = &self.from {
            puzzle.start = place("--from", from, puzzle.disks(), &labels)?;
        }
        // Printing nothing would be right, but is surely not what was meant.
        let names = |text: &str, rod| labels.find(text).ok() == Some(rod);
        match (&self.from, &self.goal.to) {
            (Some(from), None) if names(from, labels.rods().last()) => bail!(
                "--from {} is also the default goal: say where the disks should go with --to",
                quoted(from)
            ),
            (None, Some(to)) if names(to, Rod::FIRST) => bail!(
                "--to {} is also the default start: say where the disks begin with --from",
                quoted(to)
            ),
            _ => Ok(Setup {
                solver: Solver::new(puzzle)?,
                labels,
                has_rods: self.goal.rods.is_some(),
            }),
        }
    }
}

impl GoalArgs {
    /// The puzzle, starting from the first rod.
    pub fn resolve(&self) -> Result<(Puzzle, Labels)> {
        let disks = self.disks.context("give the number of disks")?;
        let labels = self.rods.clone().unwrap_or_else(|| Labels::letters(RodCount::THREE));
        let rods = labels.rods();
        let rule = self.rule.unwrap_or(Rule::Any);
        ensure!(
            rule.suits(rods),
            "this --rule is for three rods, and --rods gives {}: leave out one of the two",
            rods.get()
        );
        let goal = match &self.to {
            Some(to) => place("--to", to, disks, &labels)?,
            None => Position::tower(disks, rods, rods.last()),
        };
        Ok((Puzzle { start: Position::tower(disks, rods, Rod::FIRST), goal, rule }, labels))
    }
}

impl CheckArgs {
    pub fn resolve(&self) -> Result<Setup> {
        if !self.any_rod {
            return self.puzzle.resolve();
        }
        let PuzzleArgs { goal, from } = &self.puzzle;
        ensure!(
            goal.to.is_none(),
            "--any-rod and --to each give the goal: leave out one of the two"
        );
        let (mut puzzle, labels) = goal.resolve()?;
        ensure!(
            puzzle.rule == Rule::Any,
            "under --rule {}, some rods are further away than others: give --to in place of --any-rod",
            puzzle.rule.name()
        );
        if let Some(from) = from {
            puzzle.start = place("--from", from, puzzle.disks(), &labels)?;
        }
        ensure!(
            puzzle.start.tower_rod().is_some(),
            "--any-rod needs a start that is one tower: give --from a rod, or --to in place of --any-rod"
        );
        if puzzle.start == puzzle.goal {
            puzzle.goal = Position::tower(puzzle.disks(), puzzle.rods(), Rod::FIRST);
        }
        let mut solver = Solver::new(puzzle)?;
        solver.aim = Aim::AnyRod;
        Ok(Setup { solver, labels, has_rods: goal.rods.is_some() })
    }

    /// The `play` command for the same puzzle and the first file, if it can be pasted.
    pub fn replay_command(&self, setup: &Setup, outcome: &Outcome) -> Option<String> {
        let PuzzleArgs { goal, from } = &self.puzzle;
        let disks = goal.disks.map_or(0, DiskCount::get);
        let mut file = self.files[0].to_str()?.to_owned();
        if file.starts_with('-') && file != "-" {
            // It would be taken for an option.
            file.insert_str(0, "./");
        }
        let file = for_shell(&file)?;
        // Standard input has been used up, so the list must be piped in again.
        let pipe = if file == "-" { "YOUR_PROGRAM | " } else { "" };
        let mut command = format!("{pipe}hanoi play {disks} {file}");
        let mut rods = goal.rods.as_ref();
        let mut from = from.clone();
        let mut to = goal.to.clone();
        if self.any_rod {
            // `play` has one goal, and must be told any names that `check` found by itself.
            if outcome.details.names_are == NamesAre::Found {
                rods = outcome.details.names.as_ref();
            }
            let labels = rods.unwrap_or(&setup.labels);
            let puzzle = setup.solver.puzzle;
            if from.is_some() {
                from = puzzle.start.tower_rod().map(|rod| labels[rod].to_owned());
            }
            to = goal_for_a_replay(outcome).map(|rod| labels[rod].to_owned());
        }
        let options = [
            ("rods", rods.map(|labels| labels.iter().collect::<Vec<_>>().join(","))),
            ("rule", goal.rule.map(|rule| rule.name().to_owned())),
            ("from", from.as_deref().map(position::pasteable)),
            ("to", to.as_deref().map(position::pasteable)),
            ("template", self.template.as_ref().and_then(Template::pasteable)),
            ("list", self.list.map(|number| number.to_string())),
        ];
        for (name, value) in options {
            if let Some(value) = value {
                command += &format!(" --{name} {}", for_shell(&value)?);
            }
        }
        Some(command)
    }
}

/// The rod that the list takes the largest disk to, unless another goal would change its names.
fn goal_for_a_replay(outcome: &Outcome) -> Option<Rod> {
    let puzzle = outcome.referee.solver.puzzle;
    let base = puzzle.disks().iter().next_back()?;
    let rod = outcome.referee.position.rod_of(base);
    if rod == puzzle.start.rod_of(base) || outcome.details.names_are == NamesAre::Roles {
        return puzzle.goal.tower_rod();
    }
    Some(rod)
}

/// A rod's name stands for the whole tower on that rod.
fn place(option: &str, text: &str, disks: DiskCount, labels: &Labels) -> Result<Position> {
    match labels.find(text) {
        Ok(rod) => Ok(Position::tower(disks, labels.rods(), rod)),
        Err(_) if position::is_meant(text) => position::parse(text, disks, labels)
            .with_context(|| format!("invalid position {} for {option}", quoted(text))),
        Err(error) => Err(error.context(format!("invalid rod for {option}"))),
    }
}
