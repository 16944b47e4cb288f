//! The grammar. The doc comments here are the text of `--help` and the manual page.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::help::{CHECK, EXAMPLES, KEYS};
use super::shared::{GoalArgs, PuzzleArgs, SpanArgs, one_of};
use crate::notation::number::{self, At, Speed};
use crate::notation::{Format, Template};
use crate::puzzle::MoveCount;
use crate::screen::{Code, Language};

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
    Count(CountArgs),
    /// Draw the rods after each move, as text or SVG
    ///
    /// The first picture is the start, or the position after the moves that --skip leaves out.
    /// A tower that is too wide to draw is listed rod by rod.
    ///
    /// Printed from a browser, the SVG fits one page, so from 5 disks its captions get small. For
    /// several pages, make a file for each: --take 15, then --skip 16 --take 15, then --skip 32
    /// --take 15, and so on.
    Show(ShowArgs),
    /// Print the recursion's call tree, with each move in its place
    ///
    /// The base case is one disk, so in the classic puzzle n disks make 2^n-1 calls, of which
    /// 2^(n-1) are base cases. The last line counts both, always for the whole solution.
    ///
    /// From 4 disks, the tree that Graphviz draws is wider than a page. This makes it fit:
    ///
    /// `hanoi trace 4 -f dot | dot "-Gsize=7.5,10" -Tsvg -o calls.svg`
    Trace(TraceArgs),
    /// Solve by the hand rules, with the reason for each move
    ///
    /// These rules need no recursion and no memory: they only look at the rods. They are for the
    /// classic puzzle alone. If you are lost part of the way through, give your position with --from.
    Explain(ExplainArgs),
    /// Animate the solution with its code and call stack, or replay a move list
    #[command(long_about = format!("Animate the solution with its code and call stack, or replay a move list\n\n{KEYS}"))]
    Demo(ScreenArgs),
    /// Make the moves yourself, on the demo's screen
    #[command(long_about = format!("Make the moves yourself, on the demo's screen\n\n{KEYS}"))]
    Play(ScreenArgs),
    /// Judge move lists, in their own wording
    #[command(long_about = CHECK)]
    Check(CheckArgs),
    /// Print random positions, or worksheets to hand out
    ///
    /// The positions all differ, and none is the goal.
    Scramble(ScrambleArgs),
    /// Print a completion script for your shell
    ///
    /// For bash, put `eval "$(hanoi completions bash)"` in ~/.bashrc, or on macOS in
    /// ~/.bash_profile. For zsh, put the same with `zsh` in ~/.zshrc, after compinit. For fish, save the script as
    /// ~/.config/fish/completions/hanoi.fish.
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
    /// Print the manual page; read it with `hanoi man > hanoi.1 && man ./hanoi.1`
    Man,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// How to write each move
    ///
    /// csv, tsv and jsonl have the fields step, disk, from and to. In csv and tsv, a label that
    /// starts with =, +, - or @ is led by ' so that a spreadsheet keeps it as text, unless it is a
    /// plain negative number. In csv, such a sign after a semicolon gets a ' too. Some JSON readers,
    /// JavaScript's among them, round any step above 2^53; csv keeps every digit.
    #[arg(short, long, default_value = "text", value_parser = one_of([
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
pub struct CountArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    /// A row for each number of disks: where its count comes from, and how long the moves take
    ///
    /// With --from or --to, each row is the puzzle that is left when the larger disks are taken away.
    #[arg(long)]
    pub table: bool,
}

#[derive(Args)]
pub struct ScrambleArgs {
    #[command(flatten)]
    pub goal: GoalArgs,

    /// How many different positions, up to a million
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(allow_negative_numbers = true, value_parser = number::positions)]
    pub count: usize,

    /// Only positions whose shortest solution has M moves, or from M to N
    ///
    /// This takes a search, which covers 13 disks on three rods, 11 on four and 9 on five.
    #[arg(long, value_name = "M|M..N")]
    #[arg(allow_negative_numbers = true, value_parser = number::move_range)]
    pub moves: Option<RangeInclusive<MoveCount>>,

    /// A number that gives the same positions on every machine and in every release
    ///
    /// Keep the other options the same too: with another --count, a seed may choose other puzzles
    /// or number them differently. The key of a worksheet gives its whole command.
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = number::seed)]
    pub seed: Option<u64>,

    /// How to write the puzzles
    #[arg(short, long, default_value = "position")]
    pub format: Handout,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Handout {
    /// One position a line, as --from reads it
    Position,
    /// A document to print from a browser: a page for each puzzle, and then the key, with the
    /// command that marks each. It holds at most 500 puzzles of at most 256 moves
    Html,
}

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    #[command(flatten)]
    pub span: SpanArgs,

    /// Draw only the position after K moves, or the goal for end; may be repeated
    #[arg(long, value_name = "K|end", conflicts_with_all = ["skip", "take"])]
    #[arg(allow_negative_numbers = true, value_parser = number::at)]
    pub at: Vec<At>,

    /// Leave out the words and arrows, which give an answer away
    #[arg(long)]
    pub no_captions: bool,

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

    /// Show only D levels of calls; each call on the last level lists its range of moves
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = number::depth)]
    pub depth: Option<NonZeroUsize>,

    /// How to write the tree
    #[arg(short, long, default_value = "text")]
    pub format: TreeFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TreeFormat {
    /// A line for each call and move
    Text,
    /// At most 4,096 nodes for Graphviz, as in `hanoi trace 3 -f dot | dot -Tsvg -o calls.svg`
    Dot,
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

    /// A move list to step through, read as check reads it; - is standard input
    pub file: Option<PathBuf>,

    /// The exact wording of the list's moves, as for check
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true, requires = "file")]
    #[arg(value_parser = Template::readable)]
    pub template: Option<Template>,

    /// Step through the Kth list in the file, as for check
    #[arg(long, value_name = "K", requires = "file")]
    #[arg(allow_negative_numbers = true, value_parser = number::list)]
    pub list: Option<NonZeroUsize>,

    /// The language of the code on the screen, or none
    ///
    /// none hides the code, the call stack and the line that says why each move is made, so a
    /// volunteer can play without seeing the answer. h still gives a hint. The puzzles with more
    /// rods or another rule have only python and none.
    #[arg(long, value_name = "LANGUAGE", default_value = "python", value_parser = one_of([
        ("python", Code::In(Language::Python)),
        ("c", Code::In(Language::C)),
        ("java", Code::In(Language::Java)),
        ("none", Code::Hidden),
    ]))]
    pub code: Code,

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
    ///
    /// On a terminal, type the moves and end them with Ctrl-D. Text is UTF-8, or UTF-16 with its
    /// byte-order mark; an older encoding is guessed. Pictures of the rods are not read.
    ///
    /// A file that is too large is unreadable, so a program that prints without end still gets a
    /// verdict. The limit is about 64 MiB for a small puzzle, and 583 MiB for 12 disks: it grows by
    /// 1 KiB for each position that the puzzle has. To stop a program that hangs, run it under
    /// timeout, as the README shows.
    ///
    /// A file is also unreadable if it has binary data, 1 MiB with no space or comma, or over 100
    /// different lists. JSON may be nested 16 deep, and each value other than the moves may have
    /// 32 KiB. Lines that all differ, as with timestamps, are slow to read.
    ///
    /// Before a list is called illegal or unfinished, its lines are searched briefly for a solution
    /// in words that were not understood. There is no such search for JSON, positions or a file
    /// over 1 MiB, or where only the disk numbers are wrong or from and to are swapped.
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,

    /// Fail a list that reaches the goal in more moves than it needs
    #[arg(long)]
    pub optimal: bool,

    /// Let the tower end on any rod but the start, whatever the rods are called
    ///
    /// If check does not know the rods' names, it takes the rod that the first move leaves to be
    /// the start. A tower on a rod that the list calls auxiliary or spare is still wrong-rod, unless
    /// --rods gives that name. Otherwise a usual bug passes: swapped arguments that build the tower
    /// on B.
    ///
    /// The option needs a start that is one tower, and no --to or other --rule. In csv and jsonl,
    /// first_detour has no value, and remaining has none unless the list reaches the goal.
    #[arg(long)]
    pub any_rod: bool,

    /// How to report
    ///
    /// csv and jsonl have one record for each file, with the fields file, verdict, moves (legal
    /// ones, up to the first illegal one), shortest, remaining, first_detour, line (of the illegal
    /// or unreadable move), position (where the list stopped) and message.
    #[arg(short, long, default_value = "text")]
    pub format: Report,

    /// Leave out the first line of csv, so that several runs make one table
    #[arg(long)]
    pub no_header: bool,

    /// The exact wording of a move, as in "{to} <- {from}"
    ///
    /// The template needs {to}, and {from} or {disk} or both. {step} matches any number. Other
    /// text, such as a prompt, may come before or after the move on its line. Letter case and
    /// spacing do not matter. A move in other words is never played, and makes the list unreadable.
    #[arg(value_parser = Template::readable)]
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    pub template: Option<Template>,

    /// Judge the Kth list or run in each file; a file with fewer lists is unreadable
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = number::list)]
    pub list: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Report {
    Text,
    Jsonl,
    Csv,
}
