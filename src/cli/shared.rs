//! The options that several commands take. Their doc comments are the text of `--help`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::notation::{Labels, number};
use crate::puzzle::{DiskCount, MoveCount, Rule};
use crate::solver::Span;

#[derive(Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub goal: GoalArgs,

    /// The start: a rod, or a position such as 3/2,1/ [default: the first rod]
    ///
    /// A rod is a label, left, middle, right, or a number from 1. A position lists the rods left
    /// to right, each with its disks from the bottom up: 5,4,1/3/2 or 541/3/2 or "5 4 1 / 3 / 2"
    /// or "[[5,4,1],[3],[2]]" or "A:5,4,1 B:3 C:2". An empty rod is nothing, or -. Git Bash takes
    /// a word that starts with / for a path, so there write --from -/4,1/3,2.
    ///
    /// With more rods or another rule, a start or goal that is not one tower takes a search, which
    /// covers 13 disks on three rods, 11 on four and 9 on five.
    #[arg(long, value_name = "ROD|POSITION", allow_hyphen_values = true, display_order = 3)]
    pub from: Option<String>,
}

// All of a puzzle but its start.
#[derive(Args)]
#[command(next_display_order = 5)] // A command's own options come after the puzzle's four.
pub struct GoalArgs {
    /// How many disks, from 0 to 128; disk 1 is the smallest
    // An `Option` only because clap leaves it out when a command is named.
    #[arg(required = true, allow_negative_numbers = true, value_parser = number::disk_count)]
    pub(super) disks: Option<DiskCount>,

    /// The labels of 3 to 9 rods, left to right, or how many [default: A,B,C]
    ///
    /// A label has 1 to 32 characters of any script, and no comma, slash or control character.
    /// With more than three rods, hanoi uses Frame and Stewart's method. It is proved to take the
    /// fewest moves on four rods, and no shorter way is known on more. --pegs is the same as --rods.
    #[arg(long, alias = "pegs", value_name = "A,B,C|N", allow_hyphen_values = true)]
    #[arg(display_order = 1)]
    pub(super) rods: Option<Labels>,

    /// Which moves are allowed [default: any]
    ///
    /// adjacent allows only a move to a neighbouring rod, and cyclic only first to second, second
    /// to third and third to first. Both need three rods. A solution has at most 2^128-1 moves,
    /// so from end to end adjacent takes up to 80 disks, and cyclic 88.
    #[arg(long, display_order = 2, value_parser = one_of(Rule::ALL.map(|rule| (rule.name(), rule))))]
    pub(super) rule: Option<Rule>,

    /// The goal: a rod or a position [default: the last rod]
    #[arg(long, value_name = "ROD|POSITION", allow_hyphen_values = true, display_order = 4)]
    pub(super) to: Option<String>,
}

#[derive(Args)]
pub struct SpanArgs {
    /// Leave out the first K moves; the rest keep their step numbers
    ///
    /// This takes no time, however large K is. Write a number as 1000000, 1_000_000,
    /// 1,000,000, "2**63", "2^63" or "2^63-1"; without the quotes, cmd.exe drops a ^. Past the last
    /// move there is nothing to print. Ranges of moves that follow one another join into exactly
    /// the whole list, in csv and tsv with --no-header, so several processes can share one out.
    /// Give each its own file, since in one pipe their lines tear.
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = number::moves)]
    skip: Option<MoveCount>,

    /// Print at most M moves
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = number::moves)]
    take: Option<MoveCount>,
}

impl SpanArgs {
    pub fn span(&self) -> Span {
        Span { skip: self.skip.unwrap_or(0), take: self.take.unwrap_or(MoveCount::MAX) }
    }
}

/// Parses a choice by its name, so that the types chosen among need not know of clap.
pub fn one_of<T, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |given| {
        let choice = choices.iter().find(|&&(name, _)| name == given);
        choice.map(|&(_, value)| value).ok_or("not a choice")
    })
}
