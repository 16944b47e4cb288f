//! Whether a line is a call or source code. Neither is ever played.

use super::clause::Clause;
use super::tokens::{Kind, Token};
use crate::read::vocabulary::{SPARE_ROLES, is_print_command};

/// A height and three rods.
const CALL_VALUES: usize = 4;
/// A call with named arguments for four rods has this many names and values. More are a list.
const MAX_ARGUMENT_VALUES: usize = 10;

/// `print(f"Move disk {n} from {a} to {b}")`, whatever else stands in its line.
pub fn is_code(line: &[Token]) -> bool {
    let prints = |pair: &[Token]| pair[1].kind == Kind::Mark && is_print_command(&pair[0].word);
    line.iter().any(|token| matches!(token.text, "(" | "\"")) && line.windows(2).any(prints)
}

/// `solve(2, A, B, C)` and `n=3 src=A dst=C aux=B`, but not `move(A, B) move(A, C)`.
pub fn is_one_call(tokens: &[Token]) -> bool {
    let brackets = tokens.iter().filter(|token| token.text == "(").count();
    (brackets == 1 && arguments(tokens).is_some()) || sets_the_spare(tokens)
}

/// How many numbers and names stand in the brackets that follow a name.
fn arguments(tokens: &[Token]) -> Option<usize> {
    let opens = |pair: &[Token]| {
        pair[0].kind != Kind::Mark && pair[1].text == "(" && pair[0].end() == pair[1].start
    };
    let name = tokens.windows(2).position(opens)?;
    let inside = tokens[name + 1..].iter().take_while(|token| token.text != ")");
    let count = inside.filter(|token| token.is_value()).count();
    if count <= MAX_ARGUMENT_VALUES { Some(count) } else { None }
}

/// A move has no need of the spare rod.
fn sets_the_spare(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[1].text == "=" && SPARE_ROLES.contains(&&*pair[0].word))
}

impl Clause<'_> {
    /// `solve(2, A, B, C)`, `hanoi(n - 1, a, c, b)`
    pub fn is_call(&self) -> bool {
        let has_all_arguments = arguments(self.tokens).is_some_and(|count| count >= CALL_VALUES);
        has_all_arguments && self.link.is_none() && self.disk().is_none()
    }

    /// `go(3, A, C)`, `go 3 A C B`, `from=A to=C aux=B`, but not `move(1, A, C)`. Such lines
    /// are moves in a file that has no others.
    pub fn may_be_a_call(&self) -> bool {
        if sets_the_spare(self.tokens) || sets_the_spare(self.after) {
            return true;
        }
        if self.link.is_some() || !self.has(Kind::Word) {
            return false;
        }
        let has_brackets = arguments(self.tokens).is_some_and(|count| count >= CALL_VALUES - 1);
        let has_a_row_of_values =
            self.tokens.windows(CALL_VALUES).any(|row| row.iter().all(Token::is_value));

        (has_brackets && !self.has_word(|word| word.starts_with("mov"))) || has_a_row_of_values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::inference::tokens;
    use crate::read::testing::{clause, summary, three};

    #[test]
    fn a_call_has_a_height_and_three_rods() {
        for line in ["solve(2, A, B, C)", "move(2, 1, 2, 3)", "hanoi(n - 1, a, c, b)"] {
            assert!(clause(line).is_call(), "{line}");
        }
        assert!(!clause("move(2, A, B)").is_call());
    }

    #[test]
    fn a_word_for_printing_makes_code_only_where_it_is_called() {
        let is_code = |line| is_code(&tokens(line, three().labels));
        for line in ["(1) Robot outputs A to C", "Blueprint (1): A to C", "(1) She puts it on C"] {
            assert!(!is_code(line), "{line}");
        }
        assert!(is_code(r#"cout << "Move it from A to C""#));
    }

    #[test]
    fn no_part_of_a_line_of_code_is_a_move() {
        assert_eq!(summary(r#"printf("\n Ring 1 from %c to %c", a, b);"#), "unreadable");
    }
}
