//! Moves whose fields are already told apart, rewritten as one standard clause.

use super::cut::trimmed;
use super::token::{Lexer, Token};

/// No rod or disk takes more tokens than "the rod A".
const MAX_CELL_TOKENS: usize = 3;

/// A cell's tokens. One that is empty or too long is a question mark, which is no rod or disk.
pub fn cell(text: &str, lexer: &Lexer) -> Vec<Token> {
    let tokens: Vec<Token> = lexer.tokens(text).map(|(token, _)| token).take(16).collect();
    // Spreadsheets write 1 as 1.0 or 1.00E+00.
    let number = text.trim_matches([' ', '"']).replacen(',', ".", 1).parse::<f64>();
    match (trimmed(&tokens), number) {
        ([label @ Token::Label(_)], _) => vec![*label],
        (_, Ok(number)) if number.fract() == 0.0 => vec![Token::Number(number as i64)],
        (tokens, Err(_)) if (1..=MAX_CELL_TOKENS).contains(&tokens.len()) => tokens.into(),
        _ => vec![Token::word("?")],
    }
}

/// Whether a cell could be a rod or a disk, as `A`, `3` and `peg 1` could.
pub fn is_value(cell: &[Token]) -> bool {
    cell.iter().any(|token| token.is_value())
}

/// `disk 1 from A to C`
pub fn clause(disk: Option<Vec<Token>>, from: Vec<Token>, to: Vec<Token>) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(8);
    for (name, cell) in [("disk", disk), ("from", Some(from)), ("to", Some(to))] {
        if let Some(cell) = cell {
            tokens.push(Token::word(name));
            // Of "Disk 1" or "peg A", only the value varies.
            let mut values = cell.iter().filter(|token| token.is_value());
            match (values.next(), values.next()) {
                (Some(&only), None) => tokens.push(only),
                _ => tokens.extend(cell),
            }
        }
    }
    tokens
}
