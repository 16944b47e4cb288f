//! Moves whose fields are already told apart, rewritten as one standard clause.

use super::cut::trimmed;
use super::lexer::Lexer;
use super::token::Token;
use super::vocabulary::{Field, field_called, is_rod_name};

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

/// The cells of `1, 0, 2`, or of Lisp's `1 0 2`.
pub fn tuple(text: &str, lexer: &Lexer) -> Vec<Token> {
    let separator = if text.contains(',') { ',' } else { ' ' };
    let cells = text.split(separator).filter(|cell| !cell.trim().is_empty());
    cells.take(16).map(|text| cell(text, lexer)).collect()
}

/// The move in `"disk": 1, "from": "A", "to": "C"` or `from=A, to=C`, if there is one.
pub fn object(text: &str, lexer: &Lexer) -> Option<Vec<Token>> {
    let (mut disk, mut from, mut to, mut via) = (None, None, None, None);
    for (key, value) in text.split(',').filter_map(|pair| pair.split_once([':', '='])) {
        let field = match field_called(key) {
            Some(Field::Disk) => &mut disk,
            Some(Field::From) => &mut from,
            Some(Field::To) => &mut to,
            Some(Field::Via) => &mut via,
            Some(Field::Step) | None => continue,
        };
        // A value that was in brackets has left no text, and is no rod.
        *field = Some(value).filter(|value| !value.trim().is_empty());
    }
    let is_call = via.is_some() && disk.is_none();
    let read = |value: Option<&str>| cell(value.unwrap_or_default(), lexer);
    ([disk, from, to].iter().flatten().count() >= 2 && !is_call)
        .then(|| clause(disk.map(|_| read(disk)), read(from), read(to)))
}
