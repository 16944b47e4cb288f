//! The file's names for rods and disks to the puzzle's, all in this one place.

use std::rc::Rc;

use super::item::ParsedMove;
use super::options::Options;
use super::outcome::NamesAre;
use super::vocabulary::{FAMILIES, Family, INITIALS, is_only_a_spare, is_rod_name};
use crate::notation::Labels;
use crate::puzzle::{Claim, Puzzle, Rod, RodCount};
use crate::solver::Aim;

/// Whether a rod could be called so, in some list or by `--rods`.
pub fn is_name(text: &str, labels: &Labels) -> bool {
    is_rod_name(&text.to_lowercase()) || labels.labelled(text).is_some()
}

/// A way to name the rods.
#[derive(Clone, Copy)]
enum Scheme {
    /// The labels of `--rods`, which may be quoted as csv quotes them.
    Labels,
    /// Letters or digits in order, from this one.
    Counting(u8),
    Words(Family),
    /// Any names, where any rod will do. The first that comes is the start's.
    Found,
}

/// The schemes that these names could belong to, the likeliest first.
fn schemes(names: &[Rc<str>], labels: &Labels) -> Vec<Scheme> {
    let mut schemes = Vec::new();
    if !labels.are_letters() {
        schemes.push(Scheme::Labels);
    }
    let first_of_the_last_letters = b'z' - labels.rods().last().index() as u8;
    schemes.extend([b'a', b'1', b'0', first_of_the_last_letters].map(Scheme::Counting));
    schemes.extend(FAMILIES.map(Scheme::Words));
    // Without an S, `A to D` is a rod too many, not auxiliary to destination.
    if names.iter().any(|name| name.eq_ignore_ascii_case("s")) {
        schemes.extend(INITIALS.map(Scheme::Words));
    }
    schemes
}

pub struct Naming<'a> {
    labels: &'a Labels,
    puzzle: &'a Puzzle,
    aim: Aim,
    scheme: Scheme,
    /// The names that have been seen.
    rods: Vec<(Rc<str>, Rod)>,
    /// The same by their byte, for the names of one byte that most lists have.
    rods_by_byte: [Option<Rod>; 256],
    counts_disks_from_0: bool,
}

impl<'a> Naming<'a> {
    pub fn of(moves: &[&ParsedMove], options: Options<'a>) -> Naming<'a> {
        let names: Vec<_> = moves.iter().flat_map(|parsed| parsed.names().cloned()).collect();
        let moves_of = |disk| moves.iter().filter(|parsed| parsed.disk == Some(disk)).count();
        // The smallest disk moves most often.
        let counts_disks_from_0 = moves_of(0) > 0 && moves_of(0) >= moves_of(1);
        let mut naming = Naming::of_names(&names, options);
        if names.iter().any(|name| naming.rod(name).is_none()) {
            naming = Naming::found(&names, options).unwrap_or(naming);
        }
        Naming { counts_disks_from_0, ..naming }
    }

    /// The scheme that knows the most of the names. Of equals, the first: `1 2` counts from 1.
    pub fn of_names(names: &[Rc<str>], options: Options<'a>) -> Naming<'a> {
        let schemes = schemes(names, options.labels);
        let mut best = schemes[0];
        let mut most_known = 0;
        for scheme in schemes {
            let mut naming = Naming::new(scheme, options);
            let known = naming.learn(names);
            if known == names.len() {
                return naming;
            }
            if known > most_known {
                best = scheme;
                most_known = known;
            }
        }
        let mut naming = Naming::new(best, options);
        naming.learn(names);
        naming
    }

    /// The names in the order that they come, unless the goal is fixed or they are too many.
    fn found(names: &[Rc<str>], options: Options<'a>) -> Option<Naming<'a>> {
        if options.solver.aim != Aim::AnyRod {
            return None;
        }
        let start = options.puzzle().start.tower_rod()?;
        let others = options.labels.rods().iter().filter(|&rod| rod != start);
        let mut free_rods = [start].into_iter().chain(others);
        let mut naming = Naming::new(Scheme::Found, options);
        for name in names {
            if naming.rod(name).is_none() {
                naming.rods.push((name.clone(), free_rods.next()?));
            }
        }
        // A word that is both rods of every move belongs to the wording.
        if naming.rods.len() > 1 { Some(naming) } else { None }
    }

    fn new(scheme: Scheme, options: Options<'a>) -> Naming<'a> {
        Naming {
            labels: options.labels,
            puzzle: options.puzzle(),
            aim: options.solver.aim,
            scheme,
            rods: Vec::new(),
            rods_by_byte: [None; 256],
            counts_disks_from_0: false,
        }
    }

    /// Remembers those of the names that the scheme knows, and counts them.
    fn learn(&mut self, names: &[Rc<str>]) -> usize {
        let mut known = 0;
        for name in names {
            let Some(rod) = self.rod(name) else { continue };
            known += 1;
            if self.seen(name).is_none() {
                self.rods.push((name.clone(), rod));
            }
            if let &[byte] = name.as_bytes() {
                self.rods_by_byte[usize::from(byte)] = Some(rod);
            }
        }
        known
    }

    #[inline(always)]
    fn seen(&self, name: &str) -> Option<Rod> {
        if let &[byte] = name.as_bytes() {
            return self.rods_by_byte[usize::from(byte)];
        }
        self.rods.iter().find(|(seen, _)| **seen == *name).map(|&(_, rod)| rod)
    }

    #[inline(always)]
    pub fn rod(&self, name: &str) -> Option<Rod> {
        self.seen(name).or_else(|| self.labels.rods().rod(self.index(name)?))
    }

    /// The rod's index, which may be past the puzzle's last rod.
    pub fn index(&self, name: &str) -> Option<usize> {
        match self.scheme {
            Scheme::Labels => self.labels.printed_as(name).map(Rod::index),
            Scheme::Counting(first) => counted_from(first, name),
            Scheme::Words(family) => self.in_family(family, name).map(Rod::index),
            Scheme::Found => {
                let (_, rod) =
                    self.rods.iter().find(|(seen, _)| seen.eq_ignore_ascii_case(name))?;
                Some(rod.index())
            }
        }
    }

    fn in_family(&self, family: Family, name: &str) -> Option<Rod> {
        let word = &*name.to_lowercase();
        let rods = self.labels.rods();
        let (first, last) = self.ends_of(family).unwrap_or((Rod::FIRST, rods.last()));
        let rod = if family.first.contains(&word) {
            first
        } else if family.middle.contains(&word) && rods == RodCount::THREE {
            Rod::spare(first, last)
        } else if family.last.contains(&word) {
            last
        } else {
            return None;
        };
        // `spare` and `helper` are two rods, and there is no telling which is which.
        let is_rival =
            |(seen, its_rod): &(Rc<str>, Rod)| *its_rod == rod && !seen.eq_ignore_ascii_case(name);
        if self.rods.iter().any(is_rival) { None } else { Some(rod) }
    }

    /// For a family of roles, the start and the goal, where those are towers on two rods.
    fn ends_of(&self, family: Family) -> Option<(Rod, Rod)> {
        let Puzzle { start, goal, .. } = self.puzzle;
        if !family.are_roles || start == goal {
            return None;
        }
        start.tower_rod().zip(goal.tower_rod())
    }

    pub fn kind(&self) -> NamesAre {
        match self.scheme {
            Scheme::Words(family) if self.ends_of(family).is_some() => NamesAre::Roles,
            Scheme::Found => NamesAre::Found,
            _ => NamesAre::Places,
        }
    }

    /// Where any rod will do, the one that the list calls its spare, which still won't.
    pub fn spare(&self) -> Option<Rod> {
        match self.scheme {
            _ if self.aim != Aim::AnyRod => None,
            Scheme::Words(family) if self.labels.rods() == RodCount::THREE => {
                self.ends_of(family).map(|(start, goal)| Rod::spare(start, goal))
            }
            Scheme::Found => {
                let is_the_spare = |name: &str| is_only_a_spare(&name.to_lowercase());
                self.rods.iter().find(|(name, _)| is_the_spare(name)).map(|&(_, rod)| rod)
            }
            _ => None,
        }
    }

    /// What the list calls the rods, unless it uses the user's labels or names no rod.
    pub fn own_labels(&self) -> Option<Labels> {
        let (example, _) = self.rods.first()?;
        let mut names = Vec::new();
        for rod in self.labels.rods().iter() {
            let unseen = self.name_in_the_scheme(rod, example)?;
            let seen = self.rods.iter().find(|(_, its_rod)| *its_rod == rod);
            names.push(seen.map_or(unseen, |(name, _)| name.to_string()));
        }
        names.join(",").parse().ok()
    }

    /// Its scheme's names; then those from 0, as a piece of such a list may seem to count from 1;
    /// then the labels, as a trace such as `level 1 -> 2` may have been taken for the list.
    pub fn all_names(&self) -> Vec<Vec<(String, Rod)>> {
        let mut names: Vec<_> = ('a'..='z').chain('0'..='9').map(String::from).collect();
        names.extend(FAMILIES.into_iter().flat_map(Family::names).map(String::from));
        names.extend(self.labels.iter().map(String::from));
        names.extend(self.rods.iter().map(|(name, _)| name.to_string()));
        let with_its_rod = |name: &String| Some((name.clone(), self.rod(name)?));
        let mut namings = vec![names.iter().filter_map(with_its_rod).collect()];
        if let Scheme::Counting(b'1') = self.scheme {
            let from_0 = self.labels.rods().iter().map(|rod| (rod.index().to_string(), rod));
            namings.push(from_0.collect());
        }
        if self.labels.rods().iter().any(|rod| self.rod(&self.labels[rod]) != Some(rod)) {
            let labels = self.labels.rods().iter().map(|rod| (self.labels[rod].into(), rod));
            namings.push(labels.collect());
        }
        namings
    }

    /// A name for the rod that goes with the `example`: `M` with `L`, and `Middle` with `Left`.
    fn name_in_the_scheme(&self, rod: Rod, example: &str) -> Option<String> {
        let name = match self.scheme {
            Scheme::Labels => return None,
            Scheme::Found => format!("unused{}", rod.index()),
            Scheme::Counting(first) => char::from(first + rod.index() as u8).to_string(),
            Scheme::Words(family) => {
                let mut names =
                    family.names().filter(|name| self.in_family(family, name) == Some(rod));
                let is_like_it = |name: &&str| (name.len() == 1) == (example.len() == 1);
                // No word is for the second of four rods.
                names.find(is_like_it).unwrap_or(&self.labels[rod]).into()
            }
        };
        Some(in_the_case_of(example, &name))
    }

    /// The move in the puzzle's terms, unless it names a rod that the puzzle doesn't have.
    #[inline(always)] // A claim that passes through memory stalls the hot loop.
    pub fn claim(&self, parsed: &ParsedMove) -> Option<Claim> {
        let from = match &parsed.from {
            Some(name) => Some(self.rod(name)?),
            None => None,
        };
        let size = parsed.disk.map(|disk| disk.saturating_add(self.counts_disks_from_0.into()));
        Some(Claim { size, from, to: self.rod(&parsed.to)? })
    }
}

fn in_the_case_of(example: &str, name: &str) -> String {
    if !example.starts_with(char::is_uppercase) {
        return name.into();
    }
    let mut letters = name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let rest = if example.contains(char::is_lowercase) {
        letters.as_str().into()
    } else {
        letters.as_str().to_uppercase()
    };
    first.collect::<String>() + &rest
}

/// How far a name of one letter or digit comes after `first`.
fn counted_from(first: u8, name: &str) -> Option<usize> {
    let &[sign] = name.as_bytes() else {
        return None;
    };
    RodCount::MAX.rod(sign.to_ascii_lowercase().checked_sub(first)?.into()).map(Rod::index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Position;
    use crate::read::item::Form;
    use crate::read::testing::{options, three};
    use crate::solver::Solver;
    use crate::testing::{CLASSIC, rod, usual};

    fn naming(names: &str) -> Naming<'static> {
        Naming::of_names(&names.split(' ').map(Into::into).collect::<Vec<_>>(), three())
    }

    #[test]
    fn names_stand_for_the_rods_in_order() {
        for (names, expected) in [
            ("2 1", "10"),
            ("2 0", "20"),
            ("z X", "20"),
            ("S T D", "012"),
            ("S A T", "012"),
            ("A D", "0?"),
            ("src aux spare", "01?"),
        ] {
            let naming = naming(names);
            let index = |name| naming.rod(name).map_or("?".into(), |rod| rod.index().to_string());
            assert_eq!(names.split(' ').map(index).collect::<String>(), expected);
        }
    }

    #[test]
    fn disks_count_from_0_if_disk_0_moves_most() {
        let [zero, one] = [0, 1].map(|disk| ParsedMove::new(Some(disk), None, "C", Form::Table));
        let size_of_zero =
            |moves: &[&ParsedMove]| Naming::of(moves, three()).claim(&zero).unwrap().size;
        assert_eq!(size_of_zero(&[&zero, &one, &zero]), Some(1));
        assert_eq!(size_of_zero(&[&one, &zero, &one]), Some(0));
    }

    #[test]
    fn a_rod_that_the_list_never_names_is_called_like_the_others() {
        for (names, all) in [
            ("x z", "x y z"),
            ("2 0", "0 1 2"),
            ("L R", "L M R"),
            ("Left Right", "Left Middle Right"),
            ("SRC DST", "SRC AUXILIARY DST"),
            ("src tmp dst", "src tmp dst"),
        ] {
            assert_eq!(
                naming(names).own_labels().unwrap().iter().collect::<Vec<_>>().join(" "),
                all
            );
        }
    }

    #[test]
    fn roles_follow_the_start_and_the_goal_where_those_are_towers() {
        let usual = usual(3, CLASSIC);
        let tower = |index| Position::tower(usual.disks(), usual.rods(), rod(index));
        let scattered = Position::new(usual.rods(), usual.disks().iter().zip(usual.rods().iter()));
        for (start, goal, names, expected) in [
            (tower(0), tower(1), ["src", "aux", "dst"], [0, 2, 1]),
            (tower(2), tower(0), ["S", "A", "D"], [2, 1, 0]),
            (tower(2), tower(0), ["left", "middle", "right"], [0, 1, 2]),
            (scattered, tower(1), ["src", "aux", "dst"], [0, 1, 2]),
        ] {
            let options = options(Solver::new(Puzzle { start, goal, ..usual }).unwrap());
            let naming = Naming::of_names(&names.map(Rc::from), options);
            assert_eq!(names.map(|name| naming.rod(name).unwrap().index()), expected);
        }
    }
}
