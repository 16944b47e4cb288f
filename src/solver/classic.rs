//! The textbook recursion, for three rods and any move between them.

use super::tower::{Part, Tower};
use crate::puzzle::{Disks, Move, MoveCount, Rod};

/// Calls `visit` with each move that takes one or more `disks` to another rod: park the
/// smaller disks on the spare rod, move the largest, and bring the smaller back on top.
pub fn solve<E>(
    disks: Disks,
    from: Rod,
    to: Rod,
    spare: Rod,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    if disks.len() == 1 {
        return visit(Move { disk: disks.largest(), from, to });
    }
    solve(disks.smaller(), from, spare, to, visit)?;
    visit(Move { disk: disks.largest(), from, to })?;
    solve(disks.smaller(), spare, to, from, visit)
}

/// The same three lines as values, for those who skip, count or draw the calls.
pub fn split(tower: Tower) -> [Part; 3] {
    let Tower { disks, from, to, .. } = tower;
    let spare = tower.spare();
    [
        tower.call(disks.smaller(), from, spare),
        Part::Move(Move { disk: disks.largest(), from, to }),
        tower.call(disks.smaller(), spare, to),
    ]
}

/// 2^disks - 1, written so that it cannot overflow at 128 disks.
pub fn moves(disks: usize) -> MoveCount {
    MoveCount::MAX.unbounded_shr(128 - disks as u32)
}
