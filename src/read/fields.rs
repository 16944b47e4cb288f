//! Moves whose fields are already told apart, rewritten as one standard clause.

use super::cut::trimmed;
use super::token::{Lexer, Token};
use super::vocabulary::is_rod_name;

/// What stands for a cell that is empty or holds too much. It is no rod or disk.
pub fn unknown() -> Token {
    Token::word("?")
}

/// The one thing that a cell says: `A`, `"peg A"`, `T1` and `1.0` all say one.
pub fn cell(text: &str, lexer: &Lexer) -> Token {
    let tokens: Vec<Token> = lexer.tokens(text).map(|(token, _)| token).take(8).collect();
    let number = || text.trim_matches([' ', '"']).replacen(',', ".", 1).parse::<f64>().ok();
    let is_filler = |token: &Token| match token {
        Token::Name(name, _) => !is_rod_name(name),
        other => matches!(other, Token::Word(_) | Token::Mark('-' | '#')),
    };
    let tokens = trimmed(&tokens);
    if let [only] = tokens {
        return *only;
    }
    match (number(), &Vec::from_iter(tokens.iter().filter(|token| !is_filler(token)))[..]) {
        (Some(number), _) if number.fract() == 0.0 => Token::Number(number as i64),
        (None, [only]) if tokens.len() <= 3 => **only,
        _ => unknown(),
    }
}

/// `disk 1 from A to C`
pub fn clause(disk: Option<Token>, from: Token, to: Token) -> Vec<Token> {
    let disk = disk.into_iter().flat_map(|disk| [Token::word("disk"), disk]);
    disk.chain([Token::word("from"), from, Token::word("to"), to]).collect()
}
