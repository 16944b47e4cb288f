//! The file's names for rods and disks to the puzzle's, all in this one place.

use std::rc::Rc;

use super::types::ParsedMove;
use super::vocabulary::{FAMILIES, Family, INITIALS};
use crate::notation::{Labels, quote};
use crate::puzzle::{Claim, Rod};

/// A way to name the rods.
#[derive(Clone, Copy)]
enum Scheme {
    /// The labels of `--rods`, which may be quoted as csv quotes them.
    Labels,
    /// Letters or digits in order, from this one.
    Counting(u8),
    Words(Family),
}

pub struct Naming<'a> {
    labels: &'a Labels,
    scheme: Scheme,
    /// The names that have been seen.
    rods: Vec<(Rc<str>, Rod)>,
    /// The same, for the names of one byte that most lists have.
    signs: [Option<Rod>; 256],
    counts_disks_from_0: bool,
}

impl<'a> Naming<'a> {
    /// The scheme that knows the most of the names. Of equals, the first: `1 2` counts from 1.
    pub fn of_names(names: &[Rc<str>], labels: &'a Labels) -> Naming<'a> {
        let last_letters = b'z' - labels.rods().last().index() as u8;
        let mut schemes = Vec::from_iter((!labels.are_letters()).then_some(Scheme::Labels));
        schemes.extend([b'a', b'1', b'0', last_letters].map(Scheme::Counting));
        schemes.extend(FAMILIES.map(Scheme::Words));
        // Without an S, `A to D` is a rod too many, not auxiliary to destination.
        let has_source = names.iter().any(|name| name.eq_ignore_ascii_case("s"));
        schemes.extend(INITIALS.map(Scheme::Words).into_iter().filter(|_| has_source));
        let tried = schemes.into_iter().rev().map(|scheme| {
            let (rods, signs) = (Vec::new(), [None; 256]);
            let mut naming = Naming { labels, scheme, rods, signs, counts_disks_from_0: false };
            (names.iter().filter(|name| naming.learn(name)).count(), naming)
        });
        tried.max_by_key(|&(known, _)| known).expect("there are schemes").1
    }

    pub fn of(moves: &[&ParsedMove], labels: &'a Labels) -> Naming<'a> {
        let names = Vec::from_iter(moves.iter().flat_map(|parsed| parsed.names().cloned()));
        let count = |disk| moves.iter().filter(|parsed| parsed.disk == Some(disk)).count();
        // The smallest disk moves most often.
        Naming {
            counts_disks_from_0: count(0) >= count(1).max(1),
            ..Naming::of_names(&names, labels)
        }
    }

    fn learn(&mut self, name: &Rc<str>) -> bool {
        let Some(rod) = self.rod(name) else { return false };
        self.rods.retain(|(known, _)| known != name);
        self.rods.push((name.clone(), rod));
        if let &[sign] = name.as_bytes() {
            self.signs[usize::from(sign)] = Some(rod);
        }
        true
    }

    /// The rod's index, which may be past the puzzle's last rod.
    pub fn index(&self, name: &str) -> Option<usize> {
        let (word, labels) = (name.to_lowercase(), self.labels);
        match (self.scheme, word.as_bytes()) {
            (Scheme::Labels, _) => {
                let is_spelled = |rod: &Rod| quote::spellings(&labels[*rod]).contains(&name.into());
                labels
                    .labelled(name)
                    .or_else(|| labels.rods().iter().find(is_spelled))
                    .map(Rod::index)
            }
            (Scheme::Counting(first), &[sign]) => {
                Some(sign.checked_sub(first)?.into()).filter(|&at| at < 9)
            }
            (Scheme::Counting(_), _) => None,
            (Scheme::Words(family), _) => {
                let place = family.iter().position(|names| names.contains(&&*word))?;
                let index = [
                    Some(0),
                    (labels.rods().get() == 3).then_some(1),
                    Some(labels.rods().last().index()),
                ][place];
                // `spare` and `helper` are two rods, and there is no telling which is which.
                let is_rival = |(known, rod): &(Rc<str>, Rod)| {
                    Some(rod.index()) == index && !known.eq_ignore_ascii_case(name)
                };
                index.filter(|_| !self.rods.iter().any(is_rival))
            }
        }
    }

    #[inline(always)]
    pub fn rod(&self, name: &str) -> Option<Rod> {
        let seen = match *name.as_bytes() {
            [sign] => self.signs[usize::from(sign)],
            _ => self.rods.iter().find(|(known, _)| **known == *name).map(|&(_, rod)| rod),
        };
        seen.or_else(|| self.labels.rods().rod(self.index(name)?))
    }

    /// `from C to D` and `disk 1 from ? to C` are meant as moves, but `from 1 to 10` is not.
    pub fn nearly_knows(&self, parsed: &ParsedMove) -> bool {
        let is_near =
            |name: &Rc<str>| self.index(name).is_some_and(|at| at <= self.labels.rods().get());
        parsed.names().all(is_near)
            || parsed.disk.is_some() && parsed.names().any(|name| name.len() == 1)
    }

    #[inline(always)] // A claim that passes through memory stalls the hot loop.
    pub fn claim(&self, parsed: &ParsedMove) -> Option<Claim> {
        let from = parsed.from.as_ref().map_or(Some(None), |name| self.rod(name).map(Some))?;
        let size = parsed.disk.map(|disk| disk.saturating_add(self.counts_disks_from_0.into()));
        Some(Claim { size, from, to: self.rod(&parsed.to)? })
    }
}
