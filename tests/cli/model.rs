//! The puzzle once more, sharing no code with `hanoi`: real stacks and the textbook recursion.

/// A disk, and the rods 0 to 2 that it goes from and to.
pub type Move = (usize, usize, usize);

pub fn textbook(disks: usize, from: usize, to: usize) -> Vec<Move> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    let (park, bring) = (textbook(disks - 1, from, spare), textbook(disks - 1, spare, to));
    [park, vec![(disks, from, to)], bring].concat()
}

/// Each move on a line of its own, with the template's fields filled in.
pub fn written(moves: &[Move], template: &str, labels: [&str; 3]) -> String {
    let line = |(done, &(disk, from, to)): (usize, &Move)| {
        let line = template.replace("{step}", &(done + 1).to_string());
        let line = line.replace("{disk}", &disk.to_string());
        line.replace("{from}", labels[from]).replace("{to}", labels[to]) + "\n"
    };
    moves.iter().enumerate().map(line).collect()
}

pub const SENTENCE: &str = "Disk {disk} moved from {from} to {to}";
pub const ABC: [&str; 3] = ["A", "B", "C"];

/// The standard solution in the default wording.
pub fn solution(disks: usize) -> String {
    written(&textbook(disks, 0, 2), SENTENCE, ABC)
}

/// Reads a line of the default wording.
pub fn parse(line: &str) -> Move {
    let words: Vec<&str> = line.split_whitespace().collect();
    let rod = |word| ABC.iter().position(|&label| label == word).unwrap();
    (words[1].parse().unwrap(), rod(words[4]), rod(words[6]))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stacks(pub [Vec<usize>; 3]);

impl Stacks {
    pub fn tower(disks: usize, rod: usize) -> Stacks {
        let mut stacks = Stacks(Default::default());
        stacks.0[rod] = (1..=disks).rev().collect();
        stacks
    }

    /// Makes the move if it is legal, and says whether it was.
    pub fn play(&mut self, (disk, from, to): Move) -> bool {
        let legal = self.0[from].last() == Some(&disk)
            && self.0[to].last().is_none_or(|&below| disk < below);
        if legal {
            self.0[from].pop();
            self.0[to].push(disk);
        }
        legal
    }

    pub fn position(&self) -> String {
        let rod =
            |stack: &Vec<usize>| stack.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        self.0.each_ref().map(rod).join("/")
    }
}

/// The verdict on these moves, and how many are legal. Disk 0 is whichever is on top.
pub fn replay(disks: usize, moves: &[Move]) -> (&'static str, usize) {
    let mut stacks = Stacks::tower(disks, 0);
    for (done, &(disk, from, to)) in moves.iter().enumerate() {
        let top = stacks.0[from].last().copied().unwrap_or(0);
        if !stacks.play((if disk == 0 { top } else { disk }, from, to)) {
            return ("illegal", done);
        }
    }
    let verdict = match stacks.0.iter().position(|stack| stack.len() == disks) {
        Some(2) if moves.len() == (1 << disks) - 1 => "optimal",
        Some(2) => "solved",
        Some(1) => "wrong-rod",
        _ => "unfinished",
    };
    (verdict, moves.len())
}
