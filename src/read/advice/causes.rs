//! The causes that need no search: what is wrong with a line, and what to do about it.

use crate::read::item::Form;
use crate::read::options::Options;
use crate::read::outcome::{Quote, Unreadable};

pub const LEFT_OUT: &str = "it may be a move or only a remark, and the verdict hangs on which; word it as the other moves are, or remove it";
pub const NUMBER_MAY_BE_THE_DISK: &str = "its number may be the disk, but is not the disk that moves; write 'disk' before the numbers if they are disks, or leave them out";
pub const NAME_MAY_BE_A_ROD: &str = "it has a name that changes from line to line, which may be a rod where the numbers are not; give its wording with --template";
pub const NO_DIRECTION: &str = "its two rods always come in the same order, and may not say which way the disk goes; write each move as in A -> C";
pub const MAY_BE_A_TITLE: &str = "it may be a title, or a prompt and the first move, and the verdict hangs on which; remove a title, or put a prompt on a line of its own";
pub const MAY_CARRY_ON: &str = "the list that begins there fails, but moves the whole tower if it carries on the one above; give the moves as one list, with nothing between them";
pub const MAY_BEGIN_AGAIN: &str = "the moves from there on may be a list of their own; if they are the answer, put 'Final answer:' above them";
pub const BAD_JSON: &str = "its JSON is malformed, or has a value beside the moves that is over 32 KiB long or nested too deep; mend it, or keep only the moves";
pub const ODD_JSON: &str = "its JSON holds moves in a shape that is not read; give one array of moves, by itself or under the key 'moves'";
pub const UNREAD_ANSWER: &str = "the answer is announced, but no moves can be read in it; write them there one on each line, as in A -> C";
pub const GARBLED_LINK: &str = "the direction of its move hangs on characters that may be misread";
pub const STEPS_OUT_OF_ORDER: &str = "its steps are not written in the order of their numbers, by which it may solve the puzzle; put them in that order, one on each line";

pub fn empty() -> Unreadable {
    Unreadable::whole_file("it is empty, with no moves; see that the program runs, and prints them")
}

pub fn no_moves(options: Options) -> Unreadable {
    let why = match (options.template, options.has_rods) {
        (None, false) => {
            "no moves were found; give their wording with --template, and the names of the rods with --rods"
        }
        (None, true) => "no moves were found; give their wording with --template",
        (Some(_), false) => "no moves fit the template; give the names of the rods with --rods",
        (Some(_), true) => "no moves fit the template and the rods",
    };
    Unreadable::whole_file(why)
}

/// `forms` are those of the list's other moves.
pub fn broken(quote: &Quote, forms: &[Form], options: Options) -> Unreadable {
    let is_rods = forms.is_empty() && !quote.text.contains(char::is_alphabetic);
    let why = if is_rods || forms.contains(&Form::Positions) {
        "no single move leads to this position; list the rods after every move"
    } else if options.template.is_some() {
        "it looks like a move, but doesn't fit the template; word it as the template does, or remove it"
    } else {
        "it looks like a broken move; give the rod that it leaves and the rod that it goes to, or remove it"
    };
    Unreadable::at(quote, why)
}

/// Lines with no word may be a picture, but also moves in a wording that wasn't understood.
pub fn picture(quote: Option<&Quote>, options: Options) -> Unreadable {
    let why = no_moves(options).why + "; pictures are not read";
    Unreadable { at: quote.cloned(), ..Unreadable::whole_file(why) }
}

/// `first_move` is that of the list which `fails`.
pub fn lists_disagree(first_move: &Quote, fails: usize, other: usize) -> Unreadable {
    Unreadable::at(
        first_move,
        format!(
            "list {fails} begins there and fails, but list {other} gets another verdict; if that one is meant, check with --list {other}"
        ),
    )
}

pub fn too_many_lists(limit: usize) -> Unreadable {
    Unreadable::whole_file(format!(
        "it holds over {limit} different lists; choose one with --list, or put 'Final answer:' above it"
    ))
}

pub fn too_few_lists(lists: usize) -> Unreadable {
    let cause = format!("it holds only {lists} {}", if lists == 1 { "list" } else { "lists" });
    Unreadable::whole_file(format!("{cause}; give --list a number up to {lists}, or leave it out"))
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, judged, list};

    fn why(text: &str) -> String {
        judged(text).unreadable.unwrap().why
    }

    #[test]
    fn a_broken_position_and_a_broken_move_each_have_their_cure() {
        assert!(why("[3, 2] [] [1]\n[] [2, 1] [3]\n").contains("list the rods after every move"));
        assert!(why("[3, 2, 1] [] []\n[] [2, 1] [3]\n").contains("list the rods after every move"));
        assert!(why(&(list(SOLUTION) + "C ->")).contains("give the rod that it leaves"));
    }
}
