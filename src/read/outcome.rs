//! What reading and judging one list came to.

use crate::solver::{Claim, Referee, Verdict};

/// A piece of the input, shortened and safe to print.
#[derive(Clone, Debug)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Unreadable {
    pub at: Option<Quote>,
    /// The cause and its cure, as the end of a sentence.
    pub why: String,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub referee: Referee,
    /// If set, this overrules the referee, who has seen only the moves up to it.
    pub unreadable: Option<Unreadable>,
    pub first_move: Option<(Quote, Claim)>,
    pub detour_at: Option<Quote>,
    pub foul_at: Option<Quote>,
    /// The line on which the last move ends.
    pub last_line: u64,
    pub lines_read: u64,
    /// The lines that hold something, but no move of this list.
    pub passed_over: u64,
}

impl Outcome {
    pub(super) fn new(referee: Referee) -> Outcome {
        Outcome {
            referee,
            unreadable: None,
            first_move: None,
            detour_at: None,
            foul_at: None,
            last_line: 0,
            lines_read: 0,
            passed_over: 0,
        }
    }

    /// The verdict's name in the contract.
    pub fn verdict(&self) -> &'static str {
        match self.referee.verdict() {
            _ if self.unreadable.is_some() => "unreadable",
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::WrongRod(_) => "wrong-rod",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal(_) => "illegal",
        }
    }

    /// The illegal or unreadable move.
    pub fn fault_at(&self) -> Option<&Quote> {
        self.unreadable.as_ref().map_or(&self.foul_at, |unreadable| &unreadable.at).as_ref()
    }

    /// Whether the moves make sense to the end, which a misreading hardly ever does.
    pub(super) fn is_complete(&self) -> bool {
        let stops_short =
            matches!(self.referee.verdict(), Verdict::Unfinished | Verdict::Illegal(_));
        self.unreadable.is_none() && !stops_short
    }

    /// Withholds the verdict if a plausible `rival`, who supposes something else, has another.
    pub(super) fn doubt(
        &mut self,
        rival: &Outcome,
        at: Option<Quote>,
        supposing: &str,
        cure: &str,
    ) {
        let (ours, theirs) = (self.verdict(), rival.verdict());
        if self.unreadable.is_none() && ours != theirs {
            let why = format!(
                "it is ambiguous, being {ours} as it stands but {theirs} if {supposing}; {cure}"
            );
            self.unreadable = Some(Unreadable { at, why });
        }
    }
}
