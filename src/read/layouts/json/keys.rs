//! In an object with a key for the moves, the other keys are commentary.

use super::list::OpenList;
use super::syntax::{key, value};
use crate::read::options::Options;
use crate::read::vocabulary::{is_key_for_the_moves, is_moves};

/// The list of moves among the members that `text` starts with, and the text after its bracket.
/// `steps` may be those of an argument, so it counts only where no other key does.
pub fn first_list<'t>(text: &'t str, options: Options) -> Option<(OpenList, &'t str)> {
    list_under(is_key_for_the_moves, text, options).or_else(|| list_under(is_moves, text, options))
}

fn list_under<'t>(
    is_wanted: fn(&str) -> bool,
    mut text: &'t str,
    options: Options,
) -> Option<(OpenList, &'t str)> {
    loop {
        let (name, rest) = key(text)?;
        if is_wanted(&name)
            && let Some(found) = list_at(rest, options)
        {
            return Some(found);
        }
        text = value(rest, 0)?.1;
    }
}

/// The list that is the value of a key for the moves, and the text after its bracket.
pub fn list_at<'t>(value: &'t str, options: Options) -> Option<(OpenList, &'t str)> {
    let inside = value.strip_prefix('[')?;
    Some((OpenList::under_its_key(value, options)?, inside))
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, summary};

    /// The verdict on an object with these members, where `RIGHT` is the solution.
    fn object(members: &str) -> String {
        let right = format!("{:?}", Vec::from_iter(SOLUTION.split(' ')));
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
        assert_eq!(object(r#""steps": ["Think hard"], "output": RIGHT"#), "optimal");
    }

    #[test]
    fn of_two_keys_for_the_moves_the_last_is_judged() {
        assert_eq!(object(r#""moves": ["AB", "AB"], "final_answer": RIGHT"#), "optimal");
    }

    #[test]
    fn notes_after_the_moves_are_commentary_however_long() {
        let long = "Thinking. ".repeat(30_000);
        let members = format!(r#""moves": ["AC"], "why": "{long}", "notes": RIGHT"#);
        assert_eq!(object(&members), "unfinished");
        assert_eq!(object(&format!(r#"{members}, "final_answer": RIGHT"#)), "optimal");
    }
}
