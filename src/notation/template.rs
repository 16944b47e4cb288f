//! A template: the text of a move's line, with fields in braces.

use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

use super::quote::quoted;

const MAX_BYTES: usize = 1024;
const FIELDS: &str = "the fields are {step}, {disk}, {from} and {to}; {{ and }} print a brace";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    Step,
    Disk,
    From,
    To,
}

#[derive(Clone, Debug)]
pub struct Template(Vec<Piece>);

impl Template {
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    fn push(&mut self, piece: Piece) {
        match (self.0.last_mut(), piece) {
            (Some(Piece::Text(text)), Piece::Text(more)) => text.push_str(&more),
            (_, piece) => self.0.push(piece),
        }
    }
}

impl FromStr for Template {
    type Err = Error;

    fn from_str(mut text: &str) -> Result<Template> {
        ensure!(
            text.len() <= MAX_BYTES,
            "a template has at most 1,024 bytes, and this has {}",
            text.len()
        );
        let mut template = Template(Vec::new());
        while !text.is_empty() {
            let (piece, length) = first_piece(text)?;
            template.push(piece);
            text = &text[length..];
        }
        Ok(template)
    }
}

/// The piece that `text` starts with, and how many bytes spell it.
fn first_piece(text: &str) -> Result<(Piece, usize)> {
    let escape = |meaning: &str| Ok((Piece::Text(meaning.into()), 2));
    match text.as_bytes() {
        [b'{', b'{', ..] => escape("{"),
        [b'}', b'}', ..] => escape("}"),
        [b'\\', b't', ..] => escape("\t"),
        [b'\\', b'n', ..] => escape("\n"),
        [b'\\', b'\\', ..] => escape("\\"),
        [b'\\', ..] => bail!(
            r"{} is not an escape: use \t, \n, or \\ for a backslash",
            quoted(&String::from_iter(text.chars().take(2)))
        ),
        [b'}', ..] => bail!("a '}}' closes no field: {FIELDS}"),
        [b'{', ..] => {
            let name = text.split_inclusive('}').next().unwrap_or(text);
            let field = match name {
                "{step}" => Piece::Step,
                "{disk}" => Piece::Disk,
                "{from}" => Piece::From,
                "{to}" => Piece::To,
                _ => bail!("{} is not a field: {FIELDS}", quoted(name)),
            };
            Ok((field, name.len()))
        }
        _ => {
            let end = text.find(['{', '}', '\\']).unwrap_or(text.len());
            Ok((Piece::Text(text[..end].into()), end))
        }
    }
}
