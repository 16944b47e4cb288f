//! The grammar. The doc comments here are the text of `--help` and the manual page.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::help::{CHECK, EXAMPLES, KEYS};
use crate::notation::number::{self, Speed};
use crate::notation::{Format, Labels, Template};
use crate::puzzle::{DiskCount, MoveCount};
use crate::solver::Span;

/// Print the moves that solve the Tower of Hanoi
///
/// A tower of disks must go from the first of three rods to the last, one disk at a time and never
/// onto a smaller one. `hanoi 4` prints the shortest way for four disks, a move on each line. The
/// commands count, draw, explain and animate a solution, or check yours.
#[derive(Parser)]
#[command(
    name = "hanoi",
    bin_name = "hanoi",
    version,
    after_help = EXAMPLES,
    override_usage = "hanoi [OPTIONS] <DISKS>\n       hanoi <COMMAND> [OPTIONS] <DISKS>",
    max_term_width = 100,
    arg_required_else_help = true,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
}

// Deferred, so that `hanoi 4` spends no time on the options of other commands.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the moves; `hanoi 4` is short for `hanoi solve 4`
    Solve(SolveArgs),
    /// Print how many moves the shortest solution has
    Count(PuzzleArgs),
    /// Draw the rods after each move, as text or SVG
    ///
    /// The first picture is the start, or the position after the moves that --skip leaves out.
    /// A tower that is too wide to draw is listed rod by rod.
    Show(ShowArgs),
    /// Print the recursion's call tree, with each move in its place
    ///
    /// The base case is one disk, so n disks make 2^n-1 calls, of which 2^(n-1) are base
    /// cases. The last line counts both, always for the whole solution.
    Trace(TraceArgs),
    /// Solve by the hand rules, with the reason for each move
    ///
    /// These rules need no recursion and no memory: they only look at the rods. Give the
    /// position that you are lost in with --from.
    Explain(ExplainArgs),
    /// Animate the solution in the terminal, with the call stack beside it
    #[command(long_about = format!("Animate the solution, with the call stack beside it\n\n{KEYS}"))]
    Demo(ScreenArgs),
    /// Make the moves yourself, on the demo's screen
    #[command(long_about = format!("Make the moves yourself, on the demo's screen\n\n{KEYS}"))]
    Play(ScreenArgs),
    /// Judge move lists, however they are worded
    #[command(long_about = CHECK)]
    Check(CheckArgs),
    /// Print a completion script for your shell
    ///
    /// For bash, put `source <(hanoi completions bash)` in ~/.bashrc. For zsh, put the same
    /// with `zsh` in ~/.zshrc, after compinit. For fish, save the script as
    /// ~/.config/fish/completions/hanoi.fish.
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
    /// Print the manual page; read it with `hanoi man | man -l -`
    Man,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// How many disks, from 0 to 128; disk 1 is the smallest
    // An `Option` only because clap leaves it out when a command is named.
    #[arg(required = true, allow_negative_numbers = true, value_parser = number::disk_count)]
    pub(super) disks: Option<DiskCount>,

    /// The three rods' labels, left to right
    ///
    /// A label has 1 to 32 characters of any script, and no comma, slash or control character.
    #[arg(long, value_name = "A,B,C", default_value = "A,B,C", allow_hyphen_values = true)]
    pub(super) rods: Labels,

    /// The start: a rod, or a position such as 3/2,1/ [default: the first rod]
    ///
    /// A position lists the rods left to right, split by '/', each with its disks from the
    /// bottom up. The usual start for three disks is 3,2,1// and the usual goal is //3,2,1.
    #[arg(long, value_name = "ROD|POSITION", allow_hyphen_values = true)]
    pub(super) from: Option<String>,

    /// The goal: a rod or a position [default: the last rod]
    #[arg(long, value_name = "ROD|POSITION", allow_hyphen_values = true)]
    pub(super) to: Option<String>,
}

#[derive(Args)]
pub struct SpanArgs {
    /// Leave out the first K moves; the rest keep their step numbers
    ///
    /// This takes no time, however large K is. Write a number as 1000000, 1_000_000,
    /// 1,000,000, 2^63 or 2^63-1. Past the last move there is nothing to print.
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

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// How to write each move
    ///
    /// csv, tsv and jsonl have the fields step, disk, from and to. In csv and tsv, a label that
    /// starts with =, +, - or @ is led by ' so that a spreadsheet keeps it as text.
    #[arg(short, long, default_value = "text", value_parser = one_of(&[
        ("text", Format::Text), ("csv", Format::Csv), ("tsv", Format::Tsv), ("jsonl", Format::Jsonl),
    ]))]
    pub format: Format,

    /// Your own line for each move, from {step}, {disk}, {from} and {to}
    ///
    /// Write {{ and }} for braces, \t for a tab, \n for a new line and \\ for a backslash.
    /// A template has at most 1,024 bytes.
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    pub template: Option<Template>,

    /// Leave out the first line of csv and tsv
    #[arg(long)]
    pub no_header: bool,

    #[command(flatten)]
    pub span: SpanArgs,
}

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    #[command(flatten)]
    pub span: SpanArgs,

    /// Draw only the position after K moves
    #[arg(long, value_name = "K", conflicts_with_all = ["skip", "take"])]
    #[arg(allow_negative_numbers = true, value_parser = number::moves)]
    pub at: Option<MoveCount>,

    /// How to draw the positions
    #[arg(short, long, default_value = "text")]
    pub format: Picture,

    /// When to draw the disks as solid, coloured bars
    ///
    /// auto does so on a terminal, unless NO_COLOR is set.
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: When,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum When {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Picture {
    /// The rods under a caption
    Text,
    /// One self-contained storyboard of at most 256 positions
    Svg,
    /// One position a line, as --from reads it
    Position,
}

#[derive(Args)]
pub struct TraceArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// Show D levels of calls, and fold each deepest one into its range of moves
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = number::depth)]
    pub depth: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct ExplainArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    #[command(flatten)]
    pub span: SpanArgs,
}

#[derive(Args)]
pub struct ScreenArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// Moves a second; 0.5 is a move every two seconds
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(allow_negative_numbers = true, value_parser = number::speed)]
    pub speed: Speed,

    /// Start after K moves
    #[arg(long, value_name = "K", default_value = "0")]
    #[arg(allow_negative_numbers = true, value_parser = number::moves)]
    pub skip: MoveCount,
}

#[derive(Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// The lists to judge; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,

    /// Fail a list that reaches the goal in more moves than it needs
    #[arg(long)]
    pub optimal: bool,

    /// How to report
    ///
    /// csv and jsonl have one record for each file, with the fields file, verdict, moves (legal
    /// ones, up to the first illegal one), shortest, remaining, first_detour, line (of the illegal
    /// or unreadable move), position (where the list stopped) and message.
    #[arg(short, long, default_value = "text")]
    pub format: Report,

    /// The exact wording of a move, as in '{to} <- {from}'
    ///
    /// It needs {from} and {to}, and may have {disk}, and {step} for any number to ignore.
    /// Lines that don't fit it are passed over.
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    pub template: Option<Template>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Report {
    Text,
    Jsonl,
    Csv,
}

/// Parses a choice by its name, so that the types chosen among need not know of clap.
fn one_of<T>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |given| {
        let choice = choices.iter().find(|&&(name, _)| name == given);
        choice.map(|&(_, value)| value).ok_or("not a choice")
    })
}
