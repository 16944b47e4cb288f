//! An option is offered as a cure only after the start of the file has been read again with it.

use crate::notation::Labels;
use crate::notation::quote::{for_shell, visible};
use crate::puzzle::{MoveCount, Position, Puzzle, RodCount};
use crate::read::options::Options;
use crate::read::outcome::{Cure, Outcome, Result, Unreadable};
use crate::solver::Solver;

/// A wrong reading fails at once. A list that gets this far is read rightly, though it may be wrong.
const MOVES_THAT_CONVINCE: MoveCount = 3;

/// The reader itself, which is handed down so that imports run one way.
pub type Reader = for<'a> fn(&str, Options<'a>) -> Result<Outcome<'a>>;

/// Ends the message with the cure that was proposed, if that works on the `head` of the file.
pub fn prescribe(unreadable: &mut Unreadable, head: &str, options: Options, read: Reader) {
    let Some(cure) = unreadable.cure.take() else { return };
    match as_options(&cure) {
        Some(words) if works(&cure, head, options, read) => {
            unreadable.why += &format!("; if that is meant, check with {words}")
        }
        _ => unreadable.why += "; correct the list, or the puzzle it is checked against",
    }
}

/// The cure as the user would type it, if there is anything to type.
fn as_options(cure: &Cure) -> Option<String> {
    let mut words = Vec::new();
    if let Some(rods) = &cure.rods {
        words.push(as_an_option("--rods", rods));
    }
    if let Some(template) = &cure.template {
        words.push(as_an_option("--template", &template.pasteable()?));
    }
    if words.is_empty() { None } else { Some(words.join(" ")) }
}

/// The value is the file's own text, so it stands beside its option only if it is safe to paste.
fn as_an_option(option: &str, value: &str) -> String {
    match for_shell(value) {
        Some(word) => format!("{option} {word}"),
        None => format!("{option} (for {}, quoted as your shell needs)", visible(value)),
    }
}

fn works(cure: &Cure, head: &str, options: Options, read: Reader) -> bool {
    let labels =
        cure.rods.as_ref().map_or(Ok(options.labels.clone()), |rods| rods.parse::<Labels>());
    let Ok(labels) = labels else { return false };
    let rods = options.labels.rods();
    let Some(mut solver) = on_rods(options.puzzle(), labels.rods()) else { return false };
    solver.aim = options.solver.aim;
    let template = cure.template.as_ref().or(options.template);
    let options =
        Options { solver: &solver, labels: &labels, has_rods: true, template, keep: 0, ..options };
    let Ok(outcome) = read(head, options) else { return false };
    let is_legal = outcome.referee.foul.is_none();
    // A list with a name for each rod needs those names, whether it is right or wrong.
    let only_names_the_rods =
        cure.template.is_none() && labels.rods() == rods && !labels.are_letters();
    outcome.unreadable.is_none()
        && (only_names_the_rods || is_legal || outcome.referee.moves >= MOVES_THAT_CONVINCE)
}

/// The same puzzle on this many rods. What was on the last rod is on the last rod still.
fn on_rods(puzzle: &Puzzle, rods: RodCount) -> Option<Solver> {
    if rods.get() < puzzle.rods().get() || !puzzle.rule.suits(rods) {
        return None;
    }
    let [start, goal] = [puzzle.start, puzzle.goal].map(|position| {
        let place = |disk| match position.rod_of(disk) {
            last if last == puzzle.rods().last() => (disk, rods.last()),
            other => (disk, other),
        };
        Position::new(rods, puzzle.disks().iter().map(place))
    });
    Solver::new(Puzzle { start, goal, rule: puzzle.rule }).ok()
}

#[cfg(test)]
mod tests {
    use crate::read::testing::{SOLUTION, judged, list};

    #[test]
    fn names_for_the_rods_are_offered_for_a_wrong_list_too() {
        for moves in [SOLUTION, "AC AC CB AC BA BC AC"] {
            let text = list(moves).replace('A', "P").replace('B', "Q").replace('C', "R");
            let why = judged(&text).unreadable.unwrap().why;
            assert!(why.ends_with("check with --rods P,Q,R"), "{why}");
        }
    }

    #[test]
    fn another_rod_is_offered_only_if_it_works() {
        let why = |moves| judged(&list(moves)).unreadable.unwrap().why;
        assert!(why("AB AC AD CD BD").ends_with("check with --rods 4"));
        assert!(!why("AB AB AC AD CD BD").contains("--rods"));
    }
}
