//! The rods after a move, in any spelling that `--from` reads, on one line or a line for each rod.

use crate::notation::position::{self, Stack};
use crate::read::inference::tokens;
use crate::read::names::Naming;
use crate::read::text::first_line;
use crate::read::types::{Item, Options};
use crate::read::vocabulary::is_rod_name;

/// The position that `text` starts with, and its length.
pub fn at_start(text: &str, options: Options) -> Option<(Vec<Vec<usize>>, usize)> {
    let could_be = |line: &&str| line.len() < 1000 && position::is_meant(line);
    let line = Some(first_line(text)).filter(could_be)?;
    // After a caption such as `Step 3:`, which has too few rods to be a move.
    let is_caption = |&cut: &usize| {
        tokens(&line[..cut], options.labels).iter().filter(|token| token.is_value()).count() < 2
    };
    let cuts =
        [Some(0), line.find(':').map(|colon| colon + 1), line.find('[')].into_iter().flatten();
    let on_one_line = cuts.filter(is_caption).find_map(|cut| exact(&line[cut..], options));
    on_one_line.map(|stacks| (stacks, line.len())).or_else(|| {
        let next = |length: usize, _| {
            Some(length + Some(first_line(&text[length..])).filter(could_be)?.len())
        };
        let length = options.labels.rods().iter().try_fold(0, next)?;
        Some((exact(&text[..length], options)?, length))
    })
}

/// The position that is all of `text`: every rod, and each disk once. Zeros pad a rod.
pub fn exact(text: &str, options: Options) -> Option<Vec<Vec<usize>>> {
    let (disks, rods) = (options.solver.puzzle.disks(), options.labels.rods());
    let stacks = position::stacks(text.trim_end().trim_end_matches('.'), disks);
    let sizes = |stack: &Stack| {
        stack.disks.iter().filter(|&&disk| disk != "0").map(|disk| disk.parse().ok()).collect()
    };
    let sizes = Option::<Vec<Vec<usize>>>::from_iter(stacks.iter().map(sizes))?;
    let all = sizes.concat();
    let is_whole = all.len() == disks.get() && disks.iter().all(|disk| all.contains(&disk.size()));
    (is_whole && stacks.len() == rods.get()).then_some(())?;
    if stacks.iter().all(|stack| stack.label.is_none()) {
        return Some(sizes);
    }
    // A label of many words is the line above, run into this one.
    let labels = stacks
        .iter()
        .map(|stack| stack.label.filter(|label| label.split_whitespace().count() <= 3));
    let names =
        Option::<Vec<_>>::from_iter(labels.map(|label| Some(name(label?, options).into())))?;
    let naming = Naming::of_names(&names, options.labels);
    let place = |rod| names.iter().position(|name| naming.rod(name) == Some(rod));
    rods.iter().map(|rod| Some(sizes[place(rod)?].clone())).collect()
}

/// The `B` of `Peg B`.
fn name<'a>(label: &'a str, options: Options) -> &'a str {
    let is_name =
        |word: &&str| is_rod_name(&word.to_lowercase()) || options.labels.labelled(word).is_some();
    [label].into_iter().chain(label.rsplit(' ')).find(is_name).unwrap_or(label)
}

/// `[3, 2] [` and `A: 3 3` are rods, though no position. They spoil only a list of positions.
pub fn like_rods(line: &str, options: Options) -> Option<Item> {
    let disks = options.solver.puzzle.disks();
    let stacks = position::stacks(Some(line).filter(|line| position::is_meant(line))?, disks);
    let sizes = Option::<Vec<usize>>::from_iter(
        stacks.iter().flat_map(|stack| &stack.disks).map(|size| size.parse().ok()),
    )?;
    let is_rod = |label| matches!(name(label, options).as_bytes(), [b'A'..=b'I' | b'0'..=b'9']);
    let are_rods = stacks.iter().filter_map(|stack| stack.label).all(is_rod);
    (are_rods && *sizes.iter().max()? <= disks.get() + 1).then_some(Item::Position(Vec::new()))
}
