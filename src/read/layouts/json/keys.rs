//! In an object with a key for the moves, the other keys are commentary.

use super::list::OpenList;
use super::syntax::{QUOTES, key, skip, value};
use crate::read::options::Options;
use crate::read::text::{Cursor, start_of};
use crate::read::vocabulary::{is_key_for_the_moves, is_moves};

/// No key for the moves is longer, with its quotes and its colon.
const MAX_KEY_BYTES: usize = 40;

/// Where reading stands in an object.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Outside,
    /// In the list under a key for the moves, or among the members after it.
    AfterTheKey,
    /// The key for the moves holds a list of something else, which may be lines for another layout.
    AfterAnOddList,
    /// A member could not be parsed, and a key for the moves may be still to come.
    LostBeforeTheKey,
    /// A member could not be parsed, so there is no telling where the commentary ends.
    LostAfterTheKey,
}

/// The list of moves among the members that `text` starts with and the text after its bracket,
/// or else where the search for it ended. `steps` may be those of an argument, so it counts only
/// where no other key does.
pub fn first_list<'t>(text: &'t str, options: Options) -> Result<(OpenList, &'t str), Place> {
    match list_under(is_key_for_the_moves, text, options) {
        Ok(found) => Ok(found),
        Err(place) => list_under(is_moves, text, options).or(Err(place)),
    }
}

fn list_under<'t>(
    is_wanted: fn(&str) -> bool,
    mut text: &'t str,
    options: Options,
) -> Result<(OpenList, &'t str), Place> {
    let mut has_an_odd_list = false;
    while let Some((name, rest)) = key(text) {
        if is_wanted(&name) {
            if let Some(found) = list_at(rest, options) {
                return Ok(found);
            }
            has_an_odd_list |= rest.starts_with('[');
        }
        let Some((_, after)) = value(rest, 0) else { break };
        text = after;
    }
    if has_an_odd_list {
        return Err(Place::AfterAnOddList);
    }
    // The window may end between two members.
    let goes_on = starts_a_member(text) || skip(text).is_empty();
    Err(if goes_on { Place::LostBeforeTheKey } else { Place::Outside })
}

/// A quote tells a member from the end of its object, and from code in braces.
pub fn starts_a_member(text: &str) -> bool {
    skip(text).starts_with(QUOTES)
}

/// The list under the next key for the moves in this line, which is found without parsing what
/// stands before it.
pub fn list_in_line<'t>(
    cursor: Cursor<'t>,
    place: Place,
    options: Options,
) -> Option<(OpenList, &'t str)> {
    for (at, _) in cursor.line.match_indices(QUOTES) {
        let start = start_of(&cursor.rest[at..], MAX_KEY_BYTES);
        let Some((name, after)) = key(start) else { continue };
        let is_wanted =
            is_key_for_the_moves(&name) || (is_moves(&name) && place == Place::LostBeforeTheKey);
        let value = skip(&cursor.rest[at + start.len() - after.len()..]);
        if is_wanted && let Some(found) = list_at(value, options) {
            return Some(found);
        }
    }
    None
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
    fn a_list_of_other_text_under_the_key_is_left_to_the_other_layouts() {
        assert_eq!(object(r#""moves": ["Think"], "notes": RIGHT"#), "unreadable on line 1");
        let lines = worded(SOLUTION, r#""de {from} a {to} ya","#);
        assert_eq!(object(&format!("\"moves\": [\n{lines}]")), "optimal");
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

    /// Values that are not parsed, or once were not.
    fn hard_values() -> [String; 5] {
        [
            r#""\ud83d""#.into(),
            format!("[{}-Infinity]", "1, ".repeat(300)),
            "[".repeat(17) + &"]".repeat(17),
            format!(r#"{{"mood": "{}"}}"#, ":( ".repeat(20)),
            format!(r#""{}""#, "Thinking. ".repeat(20_000)),
        ]
    }

    #[test]
    fn after_a_failed_parse_no_other_keys_list_is_the_answer() {
        for value in hard_values() {
            for members in [
                r#""moves": ["AC"]|"why": HARD|"notes": RIGHT"#,
                r#""why": HARD|"moves": ["AC"]|"notes": RIGHT"#,
                r#""why": HARD|"steps": ["AC"]|"notes": RIGHT"#,
                r#""notes": RIGHT|"why": HARD|"moves": []"#,
                r#""why": HARD|"notes": RIGHT|"moves": ["AC"]"#,
                r#""notes": ["AC"]|"why": HARD|"moves": ["AB", "CB", "AC", "BA", "BC", "AC"]"#,
                r#""moves": [HARD]|"notes": RIGHT"#,
            ] {
                for comma in [", ", ",\n"] {
                    let verdict = object(&members.replace('|', comma).replace("HARD", &value));
                    assert_ne!(verdict, "optimal", "{members} with {}", &value[..8]);
                }
            }
        }
    }

    #[test]
    fn a_failed_parse_hides_neither_the_moves_nor_a_later_answer() {
        for value in hard_values() {
            assert_eq!(object(&format!(r#""moves": RIGHT, "why": {value}"#)), "optimal");
            assert_eq!(
                object(&format!(r#""why": {value}, "moves": RIGHT, "no": ["CA"]"#)),
                "optimal"
            );
            let draft = format!(r#"{{"moves": ["AB"], "why": {value}}}"#);
            assert_eq!(summary(&format!("{draft}\nFinal answer:\n{}", list(SOLUTION))), "optimal");
        }
    }

    #[test]
    fn notes_before_the_moves_are_commentary_wherever_the_window_ends() {
        let chunk_bytes = 96 * 1024;
        for bytes in chunk_bytes - 30..chunk_bytes - 5 {
            let members =
                format!(r#""why": "{}", "moves": ["AC"], "notes": RIGHT"#, "x".repeat(bytes));
            assert_eq!(object(&members), "unfinished", "{bytes}");
        }
    }
}
