//! Which of a sample's shapes looks most like its moves.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::clause::Kept;
use super::shape::Shape;
use super::token::{Token, blurred};
use super::vocabulary::Family;

/// The clauses that blur to the same tokens.
type Group<'a> = Vec<&'a [Token]>;

/// The sample's groups, in the order that they first come up.
pub fn by_shape(sample: &[Kept]) -> Vec<Group<'_>> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for Kept { tokens, .. } in sample {
        let place = *places.entry(blurred(tokens)).or_insert_with(|| {
            groups.push(Group::new());
            groups.len() - 1
        });
        groups[place].push(tokens);
    }
    groups
}

/// The groups that could be the moves, likeliest first, each as its ways to find a move.
pub fn rank(groups: &[Group], families: &[Family], disks: i64) -> Vec<Vec<Shape>> {
    let ways_of = |rows: &Group| {
        let ways = Shape::all(rows, families, disks, None);
        could_lead(ways.first()?, rows[0], disks).then_some(ways)
    };
    // Backwards, so that of two equals the later one leads: a heading comes first.
    let mut ranked: Vec<Vec<Shape>> = groups.iter().rev().filter_map(ways_of).collect();

    // Freely worded moves have a shape each, so their rods vary only across a shared link.
    let link_of = |shape: &Shape| (shape.family, shape.link().to_vec());
    let mut pairs: HashMap<_, HashSet<(usize, usize)>> = HashMap::new();
    for best in ranked.iter().map(|ways| &ways[0]) {
        pairs.entry(link_of(best)).or_default().extend(&best.pairs);
    }
    ranked.sort_by_cached_key(|ways| {
        let best = &ways[0];
        let weight = weight(best, pairs[&link_of(best)].len() > 1, groups);
        (Reverse((weight, best.names_its_disk())), best.blurred.len())
    });
    ranked
}

/// Whether a shape could be the main one, even if no other is found.
fn could_lead(shape: &Shape, row: &[Token], disks: i64) -> bool {
    let is_prose = !shape.is_directed
        && shape.rows == 1
        && row.iter().any(|token| token.is_any_word() || matches!(token, Token::Mark('=' | '^')));
    let is_unmistakable = |at: usize| match row[at] {
        Token::Name(name, is_capital) => is_capital && name.len() == 1,
        other => other.number().is_none(),
    };
    let is_chance =
        is_prose && disks > 1 && !(is_unmistakable(shape.from) && is_unmistakable(shape.to));
    // More names than a move and a picture need: these are moves that could not be cut apart.
    let names = row.iter().filter(|token| token.rod_in(shape.family).is_some()).count();
    let is_a_run = !shape.family.is_numeric() && shape.rows == 1 && names > 5;
    !is_chance && !is_a_run && (shape.pairs.len() > 1 || !shape.is_about_a_tower())
}

/// Printed rods and traced calls can outnumber the moves, so a row's form counts too.
fn weight(shape: &Shape, rods_vary: bool, groups: &[Group]) -> usize {
    let mut weight = 4 * (shape.rows + shape.rows_with_move);
    if shape.is_directed {
        weight *= 4;
    } else if !shape.is_bare_numbers() {
        weight *= 2;
    }
    if rods_vary {
        weight *= 3;
    }
    let is_a_call = shape.is_about_a_tower() || (shape.names_all_rods && !shape.names_its_disk());
    // A printed rod comes in a length for each height of its stack. A move has one length.
    let length = shape.blurred.len();
    let is_longer = |rows: &Group| rows[0].len() > length && shape.opens(rows[0], length);
    if is_a_call || (shape.is_bare_numbers() && groups.iter().any(is_longer)) {
        weight /= 4;
    }
    weight
}
