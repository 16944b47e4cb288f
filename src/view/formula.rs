//! The recurrence behind a table of counts, and the column that its other term comes from.

use crate::puzzle::{MoveCount, Rod, RodCount, Rule};
use crate::solver::{self, Recursion, Tower};

/// In the formulas, T is the table's count and S is the other tower's.
pub fn in_words(tower: Tower) -> String {
    let goes_straight = tower.rule.allows(tower.from, tower.to);
    let text = match tower.rule {
        Rule::Any if tower.recursion() == Recursion::FrameStewart => return frame_stewart(tower),
        Rule::Any => {
            "T(n) = 2 × T(n-1) + 1 = 2^n-1\n\
             The smaller disks move twice, and the largest once."
        }
        Rule::Adjacent if goes_straight => {
            "T(n) = S(n-1) + T(n-1) + 1 = (3^n-1)/2\n\
             S(n) = 3^n-1 takes a tower from one end to the other."
        }
        Rule::Adjacent => {
            "T(n) = 3 × T(n-1) + 2 = 3^n-1\n\
             The smaller disks move three times, and the largest twice."
        }
        Rule::Cyclic if goes_straight => {
            "T(n) = 2 × S(n-1) + 1\n\
             S(n) = 2 × S(n-1) + T(n-1) + 2 takes a tower two rods on, where T takes it one."
        }
        Rule::Cyclic => {
            "T(n) = 2 × T(n-1) + S(n-1) + 2\n\
             S(n) = 2 × T(n-1) + 1 takes a tower one rod on, where T takes it two."
        }
    };
    text.into()
}

fn frame_stewart(tower: Tower) -> String {
    let others = tower.rods.len() - 1;
    let (count, proof) = if others == RodCount::THREE.get() {
        ("2^(n-k)-1", "Nothing is shorter, as Bousch proved in 2014.")
    } else {
        ("S(n-k)", "These are the fewest known: nobody has proved that nothing is shorter.")
    };
    format!(
        "T(n) = 2 × T(k) + {count}\n\
         Park the top k disks on a spare rod, move the other n-k on the {others} rods that are\n\
         left, in {count} moves, and bring the k back. The table takes the best k.\n\
         {proof}"
    )
}

/// The heading of the column that the formula needs, if it needs one.
pub fn heading(tower: Tower) -> Option<&'static str> {
    if tower.recursion() == Recursion::FrameStewart {
        return Some("parked, k");
    }
    other_tower(tower).map(|_| "S(n)")
}

/// What that column holds for this tower.
pub fn term(tower: Tower) -> Option<MoveCount> {
    if tower.recursion() == Recursion::FrameStewart {
        return Some(solver::parked(tower) as MoveCount);
    }
    other_tower(tower)?.checked_moves()
}

/// A tower of the other kind that this one's calls move.
fn other_tower(tower: Tower) -> Option<Tower> {
    match tower.rule {
        Rule::Any => None,
        Rule::Adjacent if !tower.rule.allows(tower.from, tower.to) => None,
        Rule::Adjacent => Some(Tower { from: Rod::FIRST, to: RodCount::THREE.last(), ..tower }),
        Rule::Cyclic => Some(Tower { to: tower.spare(), ..tower }),
    }
}
