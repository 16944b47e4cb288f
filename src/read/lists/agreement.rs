//! Step 4: the lists that count must agree, and then the last of them is judged.

use super::counting::{self, Candidate, Candidates, MAX_CANDIDATES};
use super::parting::Parting;
use crate::read::advice;
use crate::read::outcome::{Outcome, Scope, Unreadable};

pub fn judge(parting: Parting) -> Outcome {
    let mut lists = parting.finish();
    let options = lists.options;
    counting::narrow(&mut lists.kept, options.puzzle().disks());
    let Some(mut last) = lists.kept.pop() else {
        let unreadable = (lists.count > 0).then(|| advice::too_few_lists(lists.count));
        return Outcome { unreadable, ..Outcome::new(options.solver) };
    };
    let refusal = unsettled(&lists).or_else(|| disagreement(&lists.kept, &last));

    last.list.outcome.details.number = last.number;
    let scopes = scopes(&lists, &last);
    let mut outcome = last.list.settle(scopes);
    outcome.details.lists = lists.count;
    if let Some(why) = refusal {
        outcome.refuse(why);
    } else if !outcome.passes() {
        outcome.details.solved_by = lists.solved_by;
    }
    outcome
}

/// Where the second opinion looks. The list's own lines reach one further each way, since its first
/// or last move may not have been played.
fn scopes(lists: &Candidates, judged: &Candidate) -> Vec<Scope> {
    let first_line = judged.list.outcome.details.first_move.as_ref().map_or(1, |at| at.line);
    let own_lines = Scope::Lines(first_line - 1..=judged.list.last_line + 1);
    if lists.options.list.is_some() || judged.summary.is_framed {
        return vec![own_lines];
    }
    match &lists.last_announcement {
        Some(at) if at.line <= first_line => vec![Scope::Lines(at.line..=u64::MAX)],
        // A longer solution is found only apart from the other runs.
        _ if lists.count > 1 => vec![Scope::WholeFile, own_lines],
        _ => vec![Scope::WholeFile],
    }
}

fn unsettled(lists: &Candidates) -> Option<Unreadable> {
    if lists.is_answer_missing {
        return lists
            .last_announcement
            .as_ref()
            .map(|at| Unreadable::at(at, advice::UNREAD_ANSWER));
    }
    lists.are_too_many.then(|| advice::too_many_lists(MAX_CANDIDATES))
}

fn disagreement(earlier: &[Candidate], last: &Candidate) -> Option<Unreadable> {
    let rival = earlier.iter().rfind(|rival| !agree(rival, last))?;
    let (meant, other) = if last.list.has_solved() { (last, rival) } else { (rival, last) };
    let first_move = other.list.outcome.details.first_move.as_ref()?;
    Some(advice::lists_disagree(first_move, other.number, meant.number))
}

/// Both pass, or both fail. What seems to be a run for another size must fail in the same way.
fn agree(rival: &Candidate, last: &Candidate) -> bool {
    let is_less_likely = rival.summary.may_be_meant && !last.summary.may_be_meant;
    if last.summary.moves_another_height || is_less_likely {
        return rival.summary.verdict == last.summary.verdict;
    }
    rival.list.has_solved() == last.list.has_solved()
}
