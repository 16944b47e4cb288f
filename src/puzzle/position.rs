//! Where the disks are, and which moves that allows.

use super::{Claim, Disk, DiskCount, Disks, Foul, Move, Rod, RodCount, Rule};

/// The set of disks on each rod, a bit for each disk. A set has no order, so
/// a stack with a disk above a smaller one cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    sets: [u128; RodCount::MAX.get()],
    rods: RodCount,
}

impl Position {
    pub fn new(rods: RodCount, places: impl IntoIterator<Item = (Disk, Rod)>) -> Position {
        let mut sets = [0; RodCount::MAX.get()];
        for (disk, rod) in places {
            sets[rod.index()] |= disk.bit();
        }
        Position { sets, rods }
    }

    /// Every disk on one rod.
    pub fn tower(disks: DiskCount, rods: RodCount, rod: Rod) -> Position {
        Position::new(rods, disks.iter().map(|disk| (disk, rod)))
    }

    pub fn disks(&self) -> DiskCount {
        DiskCount(self.sets.iter().map(|set| set.count_ones() as u8).sum())
    }

    pub fn rods(&self) -> RodCount {
        self.rods
    }

    pub fn holds(&self, rod: Rod, disk: Disk) -> bool {
        self.sets[rod.index()] & disk.bit() != 0
    }

    pub fn rod_of(&self, disk: Disk) -> Rod {
        let found = self.rods.iter().find(|&rod| self.holds(rod, disk));
        found.expect("every disk of the puzzle is on a rod")
    }

    /// The rod that has all of these disks, if one has.
    pub fn rod_with(&self, disks: Disks) -> Option<Rod> {
        self.rods.iter().find(|rod| self.sets[rod.index()] & disks.bits() == disks.bits())
    }

    /// The rod of the whole tower, if the disks stand as one.
    pub fn tower_rod(&self) -> Option<Rod> {
        self.rod_with(self.disks().all())
    }

    /// The largest disk that is on another rod in `other`.
    pub fn largest_misplaced(&self, other: &Position) -> Option<Disk> {
        self.disks().iter().rfind(|&disk| self.rod_of(disk) != other.rod_of(disk))
    }

    /// A rod's disks, from the bottom up.
    pub fn stack(&self, rod: Rod) -> impl Iterator<Item = Disk> {
        self.disks().iter().rev().filter(move |&disk| self.holds(rod, disk))
    }

    pub fn top(&self, rod: Rod) -> Option<Disk> {
        let set = self.sets[rod.index()];
        (set != 0).then(|| Disk(set.trailing_zeros() as u8 + 1))
    }

    /// The rules: the move from one rod to another, if there is a legal one.
    #[inline(always)]
    pub fn legal_move(&self, rule: Rule, from: Rod, to: Rod) -> Result<Move, Foul> {
        let disk = self.top(from).ok_or(Foul::EmptyRod(from))?;
        if from == to {
            return Err(Foul::SameRod(from));
        }
        if !rule.allows(from, to) {
            return Err(Foul::AgainstRule { rule, from, to });
        }
        match self.top(to) {
            Some(below) if below < disk => Err(Foul::OntoSmaller { disk, below, rod: to }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// The move that is claimed, if it is legal and of the disk that it names.
    #[inline(always)] // `check` is a tenth slower if the move passes through memory.
    pub fn claimed_move(&self, rule: Rule, claim: Claim) -> Result<Move, Foul> {
        let from = match claim.from {
            Some(from) => from,
            None => self.rod_of_size(claim.size.unwrap_or(0))?,
        };
        if let Some(size) = claim.size
            && let Some(top) = self.top(from)
            && size != top.size() as i64
        {
            return Err(Foul::NotOnTop { size, top, rod: from });
        }
        self.legal_move(rule, from, claim.to)
    }

    fn rod_of_size(&self, size: i64) -> Result<Rod, Foul> {
        let disk = size.try_into().ok().and_then(|size| self.disks().disk(size));
        Ok(self.rod_of(disk.ok_or(Foul::NoSuchDisk(size))?))
    }

    pub fn make(&mut self, Move { disk, from, to }: Move) {
        self.sets[from.index()] &= !disk.bit();
        self.sets[to.index()] |= disk.bit();
    }

    /// Makes the move that is claimed if it is legal, and says whether it was.
    pub fn play(&mut self, rule: Rule, claim: Claim) -> bool {
        let Ok(made) = self.claimed_move(rule, claim) else { return false };
        self.make(made);
        true
    }

    /// The same with every larger disk that there could be, at the bottom of this rod.
    pub fn over_larger_disks(mut self, rod: Rod) -> Position {
        self.sets[rod.index()] |= !self.disks().all().bits();
        self
    }

    /// Carries these disks over all at once, as a run of moves would leave them.
    pub fn carry(&mut self, disks: Disks, from: Rod, to: Rod) {
        self.sets[from.index()] &= !disks.bits();
        self.sets[to.index()] |= disks.bits();
    }
}
