//! The causes that need no search: what is wrong with a line, and what to do about it.

use crate::read::item::Form;
use crate::read::options::Options;
use crate::read::outcome::{Quote, Unreadable};

pub const NO_PICTURES: &str = "pictures are not read, so the program must print its moves";

pub fn no_moves(options: Options) -> Unreadable {
    let cause = if options.template.is_some() {
        "it holds no moves that fit the template"
    } else {
        "it holds no moves"
    };
    let mut cures = Vec::new();
    if options.template.is_none() {
        cures.push("their wording with --template");
    }
    if !options.has_rods {
        cures.push("the names of the rods with --rods");
    }
    if cures.is_empty() {
        return Unreadable::whole_file(format!("{cause} and the rods"));
    }
    Unreadable::whole_file(format!("{cause}; give {}", cures.join(", and ")))
}

/// `forms` are those of the list's other moves.
pub fn broken(quote: &Quote, forms: &[Form]) -> Unreadable {
    let is_rods = forms.is_empty() && !quote.text.contains(char::is_alphabetic);
    if quote.text.starts_with("[[[[") {
        Unreadable::at(quote, "its brackets are nested too deep; give a flat list")
    } else if is_rods || forms.contains(&Form::Positions) {
        Unreadable::at(
            quote,
            "no single move leads to this position; list the rods after every move",
        )
    } else {
        Unreadable::at(
            quote,
            "it looks like a broken move; give the rod that it leaves and the rod that it goes to, or remove it",
        )
    }
}

pub fn left_out(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "it looks like a move, but not like the others; word it as they are, or remove it",
    )
}

pub fn unmatched(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "it looks like a move, but doesn't fit the template; word it as the template does, or remove it",
    )
}

pub fn lone_line(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "it may be a move or only a remark, and the verdict hangs on which; word it as the other moves are, or remove it",
    )
}

pub fn number_may_be_the_disk(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "its number may be the disk, but is not the disk that moves; write 'disk' before the numbers if they are disks, or leave them out",
    )
}

pub fn name_may_be_a_rod(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "it has a name that changes from line to line, which may be a rod where the numbers are not; give its wording with --template",
    )
}

pub fn no_direction(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "its two rods always come in the same order, and may not say which way the disk goes; write each move as in A -> C",
    )
}

pub fn may_be_a_title(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "it may be a title, or a prompt and the first move, and the verdict hangs on which; remove a title, or put a prompt on a line of its own",
    )
}

pub fn two_wordings(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "a second wording begins there, and one of the two moves the whole tower by itself; print one list, with every move in the same words",
    )
}

pub fn picture(quote: &Quote) -> Unreadable {
    Unreadable::at(quote, format!("it seems to be part of a picture; {NO_PICTURES}"))
}

pub fn may_be_commentary(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "its moves may be commentary, as they follow a JSON value that cannot be read; put only the moves under their key, and mend any value that is malformed or nested over 16 deep",
    )
}

pub fn unread_answer(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "the answer is announced, but no moves can be read in it; write them there one on each line, as in A -> C",
    )
}

pub fn garbled_link(quote: &Quote) -> Unreadable {
    Unreadable::at(quote, "the direction of its move hangs on characters that may be misread")
}

pub fn steps_out_of_order(quote: &Quote) -> Unreadable {
    Unreadable::at(
        quote,
        "its steps are not written in the order of their numbers, by which it may solve the puzzle; put them in that order, one on each line",
    )
}

/// `first_move` is that of the last list, and `number` that of the list which solves the puzzle.
pub fn earlier_list_solves(first_move: &Quote, number: usize) -> Unreadable {
    Unreadable::at(
        first_move,
        format!(
            "the moves from there on fail, but list {number} solves the puzzle; if that one is meant, check with --list {number}"
        ),
    )
}

/// `first_move` is that of the moves which were set aside, and `number` that of the last list.
pub fn moves_set_aside(first_move: &Quote, number: usize) -> Unreadable {
    Unreadable::at(
        first_move,
        format!(
            "the moves there may be a draft, or the start of the answer, which passes only without them; if they are a draft, check with --list {number}"
        ),
    )
}

pub fn too_few_lists(lists: usize) -> Unreadable {
    let cause = if lists == 1 {
        "it holds only 1 list".into()
    } else {
        format!("it holds only {lists} lists")
    };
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
