//! Completions and the manual page.

use std::collections::HashSet;

use crate::support::printed;

fn commands() -> Vec<String> {
    let help = printed("-h");
    let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let rows = rows.take_while(|row| !row.is_empty()).filter(|row| !row.starts_with("   "));
    let names = rows.filter_map(|row| row.split_whitespace().next());
    let names: Vec<String> = names.filter(|&name| name != "help").map(String::from).collect();
    assert!(names.len() > 3);
    names
}

#[test]
fn each_shell_gets_a_script_that_knows_every_command() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = printed(&format!("completions {shell}"));
        let words: HashSet<_> = script.split(|c: char| !c.is_alphanumeric()).collect();
        assert!(commands().iter().all(|command| words.contains(command.as_str())), "{shell}");
    }
}

#[test]
fn zsh_and_fish_take_a_number_for_solve() {
    assert!(printed("completions zsh").contains("(solve|<->)"));
    assert!(printed("completions fish").contains("solve -- $argv[1]"));
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_options_and_values() {
    for (words, expected) in [
        ("cou", "count"),
        ("4 --ski", "--skip"),
        ("4 -f js", "jsonl"),
        ("show 4 --format = s", "svg"),
    ] {
        let script = format!(
            r#"eval "$(hanoi completions bash)"; COMP_WORDS=(hanoi {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _hanoi hanoi "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD-1]}}"
            printf %s "${{COMPREPLY[*]}}""#
        );
        crate::support::shell(&script).assert().stdout(expected);
    }
}

#[test]
fn the_manual_covers_every_command_and_option() {
    let page = printed("man").replace(r"\-", "-");
    for command in commands() {
        assert!(page.contains(&format!(".SH HANOI {}\n", command.to_uppercase())));
        let help = printed(&format!("{command} -h"));
        for option in help.split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(page.contains(option.trim_end_matches([']', ','])), "{command} {option}");
        }
    }
}

#[test]
fn the_manual_spells_out_the_signs_that_groff_would_turn_into_look_alikes() {
    let page = printed("man");
    assert!(!page.contains(['^', '~', '`']));
    assert!(page.contains(r"2\(ha63") && page.contains(r"\(ti/.bashrc"));
}

#[test]
fn the_options_of_the_puzzle_come_first_in_each_help() {
    for command in commands() {
        let help = printed(&format!("{command} -h"));
        let rows = help.lines().map(str::trim_start).filter(|row| row.starts_with('-'));
        let options: Vec<_> = rows.filter_map(|row| row.split(' ').next()).collect();
        let mut shared = vec!["--rods", "--rule", "--from", "--to"];
        shared.retain(|option| options.contains(option));
        assert_eq!(options[..shared.len()], shared, "{command}");
    }
}

/// The commands between backquotes in a command's help.
fn commands_in_the_help(command: &str) -> Vec<String> {
    let help = printed(&format!("{command} --help"));
    let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
    help.split('`').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn the_help_needs_neither_man_l_nor_a_process_substitution_which_macos_lacks() {
    assert_eq!(commands_in_the_help("man"), ["hanoi man > hanoi.1 && man ./hanoi.1"]);
    assert!(commands_in_the_help("completions").iter().all(|command| !command.contains("<(")));
}

#[cfg(unix)]
#[test]
fn the_command_in_the_help_loads_the_completions() {
    let script = format!("{}; complete -p hanoi", commands_in_the_help("completions")[0]);
    crate::support::shell(&script).assert().success();
}
