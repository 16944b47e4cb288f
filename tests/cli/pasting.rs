//! A command or an option that `hanoi` prints works when it is pasted.

use crate::check::record;
use crate::model::{ABC, textbook, written};
use crate::support::{hanoi, in_shell, printed, printed_by, shells};

/// The command that an error suggests for these arguments.
fn suggested(args: &str) -> String {
    let run = hanoi(args).assert().code(2);
    let error = String::from_utf8_lossy(&run.get_output().stderr);
    error.split_once("Try:").unwrap_or_else(|| panic!("{error}")).1.trim().into()
}

fn report(args: &[&str], list: &str) -> String {
    String::from_utf8(hanoi("check").args(args).write_stdin(list).output().unwrap().stdout).unwrap()
}

#[test]
fn other_programs_words_point_to_ours() {
    for (guess, meant) in [
        ("3 --step 4", "hanoi 3 --skip 3 --take 1"),
        ("explain 64 --step=2^10", "hanoi explain 64 --skip 1023 --take 1"),
        ("show 3 --step 4", "hanoi show 3 --at 4"),
        ("3 --iterative", "hanoi explain 3"),
        ("solve 3 --visual", "hanoi show 3"),
        ("visualize 3", "hanoi show 3"),
        ("game 3", "hanoi play 3"),
    ] {
        assert_eq!(suggested(guess), meant);
    }
}

#[test]
fn the_tip_for_loose_rods_is_built_from_them_and_runs_in_each_shell() {
    for (guess, meant) in [
        ("3 A C B", "3"),
        ("3 X Y Z", "3 --rods X,Y,Z"),
        ("trace 2 src dst aux", "trace 2 --rods src,aux,dst"),
        ("3 B A -f csv", "3 --from B --to A -f csv"),
        ("3 =a it's b", "3 --rods =a,b,it's"),
        ("3 w x y z", "3 --rods w,x,y,z"),
    ] {
        for shell in shells() {
            assert_eq!(printed_by(&mut in_shell(shell, &suggested(guess))), printed(meant));
        }
    }
}

#[test]
fn a_position_is_never_offered_with_the_leading_slash_that_git_bash_rewrites() {
    assert_eq!(suggested("3 --from 3/2/1 --to 321"), "hanoi 3 --from 3/2/1 --to -//321");
    assert_eq!(printed("3 --from 3/2/1 --to -//321"), printed("3 --from 3/2/1"));
    assert!(report(&["3", "--from", "/3,1/2"], "B -> A").contains("play 3 - --from -/3,1/2"));
    hanoi("3 --from /1,2,3/").assert().stderr(predicates::str::ends_with("as -/3,2,1/\n"));
}

#[test]
fn a_file_that_looks_like_an_option_is_replayed_by_its_path() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("-a.txt"), "A -> C").unwrap();
    let run = hanoi("check 3 -- -a.txt").current_dir(&folder).assert();
    run.stdout(predicates::str::contains("hanoi play 3 ./-a.txt"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_that_cannot_be_printed_as_it_is_gets_no_command() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let names: [&[u8]; 5] = [b"a b", b"a\tb", b"a\nb", b"a\x1bb", b"a\xffb"];
    for name in names.map(OsStr::from_bytes) {
        std::fs::write(folder.path().join(name), "A -> C\n").unwrap();
        let report = hanoi("check 2").arg(name).current_dir(&folder).output().unwrap().stdout;
        let report = String::from_utf8(report).unwrap();
        assert!(report.starts_with("unfinished"), "{report}");
        assert_eq!(report.contains("hanoi play"), name == "a b", "{report}");

        let slip = hanoi("check --disks 2").arg(name).output().unwrap().stderr;
        let slip = String::from_utf8(slip).unwrap();
        assert_eq!(slip.contains("Try:"), name == "a b", "{slip}");
    }
}

#[test]
fn the_template_for_a_wording_with_control_characters_has_none_and_reads_it() {
    for wording in
        ["Disk {disk} \u{96} from {from} to {to}", "{from}\u{96}{to}", "{from} \u{202e}-> {to}"]
    {
        let list = written(&textbook(3, 0, 2), wording, ABC);
        let report = report(&["3"], &list);
        let template = report.split_once("--template '").unwrap().1.split('\'').next().unwrap();
        assert_eq!(record(&["3", "-t", template], list)["verdict"], "optimal", "{report}");
    }
}

#[test]
fn a_wording_too_long_for_a_template_is_not_offered_as_one() {
    let wording = format!("{} from {{from}} to {{to}}", "carefully ".repeat(110));
    let report = report(&["3"], &written(&textbook(3, 0, 2), &wording, ABC));
    assert!(report.starts_with("optimal") && !report.contains("--template"), "{report}");
}
