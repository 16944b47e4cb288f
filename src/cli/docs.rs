//! Shell completions and the manual page, both made from the grammar.

use std::io::{self, Write};

use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Cli, Command};

/// When the commands last changed.
const MANUAL_DATE: &str = "2027-01-01";

/// clap's scripts for zsh and fish don't expect a first word that may be either a number
/// or a command. Each gets a patch that makes any number stand for `solve`.
pub fn completions(shell: Shell) -> String {
    let grammar = Cli::command();
    match shell {
        Shell::Zsh => {
            let options = grammar.get_arguments().filter(|arg| !arg.is_positional()).cloned();
            let without_disks =
                Command::augment_subcommands(clap::Command::new("hanoi")).args(options);
            let script = script(shell, without_disks.version(env!("CARGO_PKG_VERSION")));
            // With two colons, every later word would be a file, and none an option.
            script.replacen("(solve)", "(solve|<->)", 1).replace("'*::files", "'*:files")
        }
        Shell::Fish => {
            let first_word = r"string replace -r '^\+?\d+$' solve -- $argv[1]";
            script(shell, grammar).replacen("echo $argv[1]", first_word, 1)
        }
        Shell::Bash => {
            // Where a script offers nothing, bash offers files.
            let offer = "esac\n            COMPREPLY=";
            let unless_files = "esac\n            [[ ${cmd} =~ (check|demo|play)$ ]] || COMPREPLY=";
            // bash parts `--format=s` into three words.
            let past_a_sign = r#"prev="$3"; [[ $3 == = ]] && prev="${COMP_WORDS[COMP_CWORD-2]}""#;
            script(shell, grammar).replace(offer, unless_files).replace(r#"prev="$3""#, past_a_sign)
        }
        _ => script(shell, grammar),
    }
}

fn script(shell: Shell, mut grammar: clap::Command) -> String {
    // Into memory, because `generate` panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, "hanoi", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page, with a section for each command.
pub fn manual(out: &mut impl Write) -> io::Result<()> {
    let mut grammar = Cli::command().disable_help_subcommand(true);
    grammar.build();
    let page = Man::new(grammar.clone()).title("HANOI").date(MANUAL_DATE);
    let mut roff = Vec::new();
    page.render_title(&mut roff)?;
    page.render_name_section(&mut roff)?;
    writeln!(roff, ".SH SYNOPSIS\n.nf")?;
    for command in [&grammar].into_iter().chain(grammar.get_subcommands()) {
        writeln!(roff, "{}", usage(command))?;
    }
    writeln!(roff, ".fi")?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    for command in grammar.get_subcommands() {
        command_section(&mut roff, command, &grammar)?;
    }
    // The help ends in paragraphs of a heading and some lined-up rows.
    let closing = grammar.get_after_help().map(ToString::to_string);
    for paragraph in closing.iter().flat_map(|text| text.split("\n\n")) {
        let (heading, rows) = paragraph.split_once(":\n").unwrap_or_default();
        let rows = rows.replace('-', r"\-").replace('\'', r"\(aq");
        let rows: Vec<&str> = rows.lines().map(str::trim).collect();

        writeln!(roff, ".SH {}\n.nf\n{}\n.fi", heading.to_uppercase(), rows.join("\n"))?;
    }
    // A break beside a blank line does nothing, and `mandoc` warns of it.
    let roff = String::from_utf8_lossy(&roff).replace(".br\n\n.br\n", "\n");
    // groff 1.23 would set these as accents and a quote, which can't be pasted into a shell.
    let roff = roff.replace('^', r"\(ha").replace('~', r"\(ti").replace('`', r"\(ga");
    roff.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

fn usage(command: &clap::Command) -> String {
    let usage = command.clone().render_usage().to_string();
    let first = usage.lines().next().unwrap_or_default();
    first.trim_start_matches("Usage: ").to_owned()
}

/// What a command does, and those of its options that the page hasn't explained yet.
fn command_section(
    roff: &mut Vec<u8>,
    command: &clap::Command,
    top: &clap::Command,
) -> io::Result<()> {
    let is_shared = |arg: &clap::Arg| {
        let same = |known: &clap::Arg| {
            known.get_id() == arg.get_id() && known.get_help() == arg.get_help()
        };
        arg.get_id() == "help" || top.get_arguments().any(same)
    };
    let shared = command.get_arguments().filter(|arg| is_shared(arg));
    let shared: Vec<&str> =
        shared.filter_map(clap::Arg::get_long).filter(|&name| name != "help").collect();
    let page = Man::new(command.clone().mut_args(|arg| {
        let hide = is_shared(&arg);
        arg.hide(hide)
    }));

    let mut section = Vec::new();
    page.render_description_section(&mut section)?;
    if !shared.is_empty() {
        let names = shared.join(", --").replace('-', r"\-");
        writeln!(section, ".PP\nTakes \\-\\-{names}, as under OPTIONS.")?;
    }
    page.render_options_section(&mut section)?;
    writeln!(roff, ".SH HANOI {}", command.get_name().to_uppercase())?;
    let section = String::from_utf8_lossy(&section);
    let mut body = section.lines().filter(|line| !line.starts_with(".SH"));
    body.try_for_each(|line| writeln!(roff, "{line}"))
}
