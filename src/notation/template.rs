//! A template: the text of a move's line, with fields in braces.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

use super::quote::{is_control, quoted};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

impl Template {
    /// Reads a template that says enough to tell a move by.
    pub fn readable(text: &str) -> Result<Template> {
        let template: Template = text.parse()?;
        let has = |field| template.0.contains(&field);
        ensure!(
            has(Piece::To) && (has(Piece::From) || has(Piece::Disk)),
            "to read a move, a template needs {{to}}, and {{from}} or {{disk}}"
        );
        Ok(template)
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    /// Without the white space at its ends, which a reader can't count on.
    pub fn trimmed(&self) -> Template {
        let mut pieces = self.0.clone();
        if let Some(Piece::Text(first)) = pieces.first_mut() {
            *first = first.trim_start().into();
        }
        if let Some(Piece::Text(last)) = pieces.last_mut() {
            *last = last.trim_end().into();
        }
        pieces.into_iter().collect()
    }

    /// The same with more text at its two ends.
    pub fn between(&self, ends: [&str; 2]) -> Template {
        let [before, after] = ends.map(|text| Piece::Text(text.into()));
        [before].into_iter().chain(self.0.iter().cloned()).chain([after]).collect()
    }

    /// The text from the first rod up to the second.
    pub fn between_the_rods(&self) -> String {
        let mut parts = self.0.split(|piece| matches!(piece, Piece::From | Piece::To));
        let mut between = String::new();
        for piece in parts.nth(1).unwrap_or_default() {
            if let Piece::Text(text) = piece {
                between += text;
            }
        }
        between
    }

    /// The text for a `--template` that reads what this one does, unless it would be refused.
    /// A control character can't be pasted, and to a reader it is a space.
    pub fn pasteable(&self) -> Option<String> {
        let text = self.to_string().replace(is_control, " ");
        if Template::readable(&text).is_ok() { Some(text) } else { None }
    }

    fn push(&mut self, piece: Piece) {
        match (self.0.last_mut(), piece) {
            (_, Piece::Text(text)) if text.is_empty() => {}
            (Some(Piece::Text(text)), Piece::Text(more)) => text.push_str(&more),
            (_, piece) => self.0.push(piece),
        }
    }
}

impl FromIterator<Piece> for Template {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Template {
        let mut template = Template(Vec::new());
        pieces.into_iter().for_each(|piece| template.push(piece));
        template
    }
}

/// As `--template` reads it.
impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let escapes = [("\\", r"\\"), ("{", "{{"), ("}", "}}"), ("\t", r"\t"), ("\n", r"\n")];
        let escaped = |text: &String| {
            escapes.iter().fold(text.clone(), |text, (sign, escape)| text.replace(sign, escape))
        };
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => f.write_str(&escaped(text)),
            Piece::Step => f.write_str("{step}"),
            Piece::Disk => f.write_str("{disk}"),
            Piece::From => f.write_str("{from}"),
            Piece::To => f.write_str("{to}"),
        })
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
            quoted(&text.chars().take(2).collect::<String>())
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
