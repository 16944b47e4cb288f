//! The rods after a move, in any spelling that `--from` reads, on one line or a line for each rod.

use std::rc::Rc;

use super::inference::tokens;
use super::item::{Gap, Item, Stacks};
use super::names::{Naming, is_name};
use super::options::Options;
use super::text::first_line;
use crate::notation::Labels;
use crate::notation::position::{self, Stack};

/// All 128 disks, with commas and spaces, take about 530 bytes.
const MAX_LINE_BYTES: usize = 1000;

/// The position that `text` starts with, and its length.
pub fn at_start(text: &str, options: Options) -> Option<(Stacks, usize)> {
    let line = possible_line(text)?;
    if let Some(stacks) = after_any_caption(line, options) {
        return Some((stacks, line.len()));
    }
    let mut length = 0;
    for _ in options.labels.rods().iter() {
        length += possible_line(&text[length..])?.len();
    }
    Some((after_any_caption(&text[..length], options)?, length))
}

/// The first line, if it could hold some rods.
fn possible_line(text: &str) -> Option<&str> {
    Some(first_line(text)).filter(|line| line.len() < MAX_LINE_BYTES && position::is_meant(line))
}

/// The whole text, or what follows its caption: `Step 3: 3/2,1/`, `Now [3] [2, 1] []`.
fn after_any_caption(text: &str, options: Options) -> Option<Stacks> {
    // Most text that has a colon or a bracket is ruled out as quickly as this.
    if text.bytes().filter(u8::is_ascii_digit).count() < options.puzzle().disks().get() {
        return None;
    }
    let line = first_line(text);
    let starts = [Some(0), line.find(':').map(|colon| colon + 1), line.find('[')];
    let starts = starts.into_iter().flatten().filter(|&start| is_caption(&line[..start], options));
    starts.into_iter().find_map(|start| exact(&text[start..], options))
}

/// `Step 3:` has too few rods to be a move.
fn is_caption(text: &str, options: Options) -> bool {
    tokens(text, options.labels).iter().filter(|token| token.is_value()).count() < 2
}

/// The position that is all of `text`: every rod, and each disk once.
pub fn exact(text: &str, options: Options) -> Option<Stacks> {
    let disks = options.puzzle().disks();
    let written = as_written(text, options);
    // A line above the first label is no part of the position, and may be a move.
    let skips_a_line =
        text.split_once(position::AFTER_A_LABEL).is_some_and(|(start, _)| start.contains('\n'));
    if skips_a_line || written.len() != options.labels.rods().get() {
        return None;
    }
    let stacks: Stacks = written.iter().map(sizes).collect::<Option<_>>()?;
    let all = stacks.concat();
    if all.len() != disks.get() || !disks.iter().all(|disk| all.contains(&disk.size())) {
        return None;
    }
    if written.iter().all(|stack| stack.label.is_none()) {
        return Some(stacks);
    }
    in_order_of_labels(&written, &stacks, options)
}

fn as_written<'t>(text: &'t str, options: Options) -> Vec<Stack<'t>> {
    position::stacks(text.trim_end().trim_end_matches('.'), options.puzzle().disks())
}

/// Zeros only pad a rod: `[0, 2, 3]`.
fn sizes(stack: &Stack) -> Option<Vec<usize>> {
    stack.disks.iter().filter(|&&disk| disk != "0").map(|disk| disk.parse().ok()).collect()
}

/// What the position in `text` calls the rods, if it labels them.
pub fn own_labels(text: &str, options: Options) -> Option<Labels> {
    let after_caption = text.split_once(':').map(|(_, rest)| rest);
    let text = [Some(text), after_caption]
        .into_iter()
        .flatten()
        .find(|text| exact(text, options).is_some())?;
    let names = names(&as_written(text, options), options)?;
    Naming::of_names(&names, options).own_labels()
}

/// The name in each rod's label, unless some rod has none.
fn names(written: &[Stack], options: Options) -> Option<Vec<Rc<str>>> {
    let mut names = Vec::new();
    for stack in written {
        let label = stack.label?;
        // The line above would run into it.
        if label.contains('\n') {
            return None;
        }
        names.push(name_in(label, options).into());
    }
    Some(names)
}

/// Labelled rods may be listed in any order: `C:1 A:3 B:2`.
fn in_order_of_labels(written: &[Stack], stacks: &Stacks, options: Options) -> Option<Stacks> {
    let names = names(written, options)?;
    let naming = Naming::of_names(&names, options);
    let mut ordered = Vec::new();
    for rod in options.labels.rods().iter() {
        let place = names.iter().position(|name| naming.rod(name) == Some(rod))?;
        ordered.push(stacks[place].clone());
    }
    Some(ordered)
}

/// The `B` of `Peg B`, and the `0` of `post0`.
fn name_in<'a>(label: &'a str, options: Options) -> &'a str {
    if is_name(label, options.labels) {
        return label;
    }
    let mut words = tokens(label, options.labels).into_iter().map(|token| token.text);
    words.rfind(|word| is_name(word, options.labels)).unwrap_or(label)
}

/// Rods that are no position. `[3, 2] [` and `A: 3 3` are slips in one, while `B: []` and
/// `A: [9, 8]` may belong to a run for another size.
pub fn as_rods(line: &str, options: Options) -> Option<Item> {
    if !position::is_meant(line) {
        return None;
    }
    let disks = options.puzzle().disks();
    let written = position::stacks(line, disks);
    let is_rod = |label| {
        let name = [name_in(label, options).into()];
        Naming::of_names(&name, options).rod(&name[0]).is_some()
    };
    let are_rods = written.iter().filter_map(|stack| stack.label).all(is_rod);
    let sizes = written.iter().map(sizes).collect::<Option<Stacks>>()?.concat();
    // One disk too many is still a slip. More is something else, such as a date.
    if are_rods && sizes.iter().max().is_some_and(|&largest| largest <= disks.get() + 1) {
        return Some(Item::BrokenPosition);
    }
    let brackets_needed = if are_rods { 1 } else { options.labels.rods().get() };
    (line.matches('[').count() >= brackets_needed).then_some(Item::Gap(Gap::Rods))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::three;

    #[test]
    fn a_position_may_have_a_caption_padding_or_labels_in_any_order() {
        for text in [
            "Step 3: 3/2,1/",
            "Now [3] [2, 1] []",
            "[0, 3] [2, 1] [0, 0]",
            "C: A:3 B:2,1",
            "Peg A: 3\nPeg B: 2 1\nPeg C:\n",
        ] {
            let stacks = vec![vec![3], vec![2, 1], vec![]];
            assert_eq!(at_start(text, three()), Some((stacks, text.len())), "{text}");
        }
    }

    #[test]
    fn a_move_is_no_caption() {
        assert_eq!(at_start("C to B [3] [2, 1] []", three()), None);
        for above in ["Move 4:\n(1, 3)", "(1, 2)\n(1, 3)"] {
            assert_eq!(at_start(&format!("{above}\n1: [] 2: [2, 1] 3: [3]\n"), three()), None);
        }
    }

    #[test]
    fn rods_that_are_no_position_still_look_like_rods() {
        let kind = |line| as_rods(line, three());
        for slip in ["[3, 2] [", "A: 3 3"] {
            assert_eq!(kind(slip), Some(Item::BrokenPosition), "{slip}");
        }
        for of_another_run in ["B: []", "Rod A: [9, 8]", "State: [6, 5] | [4] | [3, 2, 1]"] {
            assert_eq!(kind(of_another_run), Some(Item::Gap(Gap::Rods)), "{of_another_run}");
        }
        for other in ["25/12/2026", "Total: 3", "Basis [1, 3]"] {
            assert_eq!(kind(other), None, "{other}");
        }
    }
}
