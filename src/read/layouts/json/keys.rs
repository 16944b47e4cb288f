//! In an object with a key for the moves, the other keys are commentary.

use super::list::OpenList;
use super::syntax::{key, value};
use crate::read::options::Options;
use crate::read::vocabulary::{is_key_for_the_moves, is_moves};

/// The list of moves among the members that `text` starts with, and the text after its bracket.
/// `steps` may be those of an argument, so it counts only until another key does.
pub fn first_list<'t>(mut text: &'t str, options: Options) -> Option<(OpenList, &'t str)> {
    loop {
        let (name, rest) = key(text)?;
        if (is_key_for_the_moves(&name) || is_moves(&name))
            && let Some(found) = list_at(rest, options)
        {
            return Some(found);
        }
        (_, text) = value(rest, 0)?;
    }
}

/// The list that is the value of a key for the moves, and the text after its bracket.
pub fn list_at<'t>(value: &'t str, options: Options) -> Option<(OpenList, &'t str)> {
    let inside = value.strip_prefix('[')?;
    Some((OpenList::under_its_key(value, options)?, inside))
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, list, summary, worded};

    /// The verdict on an object with these members, where `RIGHT` is the solution.
    fn object(members: &str) -> String {
        let right = format!("{:?}", SOLUTION.split(' ').collect::<Vec<_>>());
        summary(&format!("{{{}}}", members.replace("RIGHT", &right)))
    }

    #[test]
    fn other_keys_are_commentary_before_the_moves_and_after_them() {
        assert_eq!(object(r#""moves": ["AC"], "notes": RIGHT"#), "unfinished");
        assert_eq!(object(r#""notes": RIGHT, "move_list": ["CB"]"#), "illegal on line 1");
        assert_eq!(object(r#""moves": RIGHT, "why": "Disk 1 goes from C to B""#), "optimal");
    }

    #[test]
    fn notes_do_not_stand_in_for_moves_that_are_missing() {
        assert_eq!(object(r#""moves": [], "notes": RIGHT"#), "unreadable");
        assert_eq!(object(r#""notes": RIGHT, "moves": [null]"#), "unreadable on line 1");
    }

    #[test]
    fn steps_are_the_moves_only_where_no_other_key_is() {
        assert_eq!(object(r#""steps": ["AC"], "notes": RIGHT"#), "unfinished");
        assert_eq!(object(r#""moves": ["AC"], "steps": RIGHT"#), "unfinished");
        assert_eq!(object(r#""steps": ["Think hard"], "moves": RIGHT"#), "optimal");
    }

    #[test]
    fn of_two_keys_for_the_moves_the_last_is_judged() {
        assert_eq!(object(r#""moves": ["AB", "AB"], "final_answer": RIGHT"#), "optimal");
    }

    #[test]
    fn an_object_that_does_not_parse_is_refused_wherever_it_goes_wrong() {
        let too_deep = "[".repeat(200) + &"]".repeat(200);
        let too_long = format!("{:?}", "Thinking. ".repeat(20_000));
        for value in [r#""\ud83d""#, r#""open"#, &too_deep, &too_long] {
            for members in [
                r#""moves": RIGHT|"why": BAD"#,
                r#""moves": ["AC"]|"why": BAD|"notes": RIGHT"#,
                r#""why": BAD|"moves": RIGHT"#,
                r#""notes": RIGHT|"why": BAD|"moves": []"#,
            ] {
                for comma in [", ", ",\n"] {
                    let verdict = object(&members.replace('|', comma).replace("BAD", value));
                    assert!(verdict.starts_with("unreadable"), "{members} with {}", &value[..5]);
                }
            }
        }
    }

    #[test]
    fn so_is_one_that_never_ends() {
        assert_eq!(summary(r#"{"moves": ["AC", "AB"]"#), "unreadable on line 1");
        assert_eq!(summary(r#"{"moves": ["AC", "AB""#), "unreadable on line 1");
    }

    #[test]
    fn moves_in_another_shape_are_refused_even_below_a_right_list() {
        for json in [
            r#"{"step1": {"from": "A", "to": "C"}, "step2": {"from": "C", "to": "B"}}"#,
            r#"{"from": "A", "to": "C", "next": {"from": "C", "to": "B"}}"#,
            r#"{"1": ["A", "C"], "2": ["C", "B"]}"#,
            r#"{"result": {"moves": ["AC"]}}"#,
            r#"{"response": "A -> C\nC -> B"}"#,
            r#"[[1, ["A", "C"]], [2, ["C", "B"]]]"#,
            r#""[[1, \"A\", \"C\"], [1, \"C\", \"B\"]]""#,
        ] {
            for above in [String::new(), list(SOLUTION)] {
                assert!(summary(&(above + json)).starts_with("unreadable on line"), "{json}");
            }
        }
    }

    #[test]
    fn white_space_between_tokens_changes_nothing() {
        let object = r#"{_"ok"_:_true_,_"moves"_:_[_{_"from"_:_"A"_,_"to"_:_"C"_}_]_}"#;
        for space in ["", " ", "\t", "\n  "] {
            let spaced = object.replace('_', space);
            assert_eq!(summary(&spaced), "unfinished", "{spaced}");
            let in_a_string = |json: &str| summary(&format!("{}{json:?}", list(SOLUTION)));
            assert_eq!(in_a_string(&spaced), "unreadable on line 8", "{spaced}");
            let numbers = "[_[_1_,_0_,_2_]_,_[_2_,_0_,_1_]_]".replace('_', space);
            assert_eq!(summary(&format!("{numbers:?}")), "unfinished", "{numbers}");
        }
    }

    #[test]
    fn an_object_with_no_moves_is_passed_over() {
        let header = r#"{"title": "Tower of Hanoi", "disks": 3, "rods": [[3, 2, 1], [], []]}"#;
        let moves = worded(SOLUTION, r#"{"from": "{from}", "to": "{to}"}"#);
        assert_eq!(summary(&format!("{header}\n{moves}")), "optimal");
    }
}
