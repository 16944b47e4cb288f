//! Text that fits the user's template, in any letter case and with any spacing. Without a
//! template, these are the formats that `hanoi` prints, which any labels at all must survive.

use regex_lite::{Regex, escape};

use super::layout::{Found, Layout, found};
use crate::notation::{Format, Piece, Template, quote};
use crate::read::inference::{clauses, tokens};
use crate::read::text::Cursor;
use crate::read::types::{Form, Item, Options, ParsedMove};
use crate::read::vocabulary::FAMILIES;

pub struct Templates<'a> {
    options: Options<'a>,
    regexes: Vec<(Regex, Form)>,
}

impl<'a> Templates<'a> {
    pub fn new(options: Options<'a>) -> Templates<'a> {
        let labels = options.labels;
        let mut names = Vec::from_iter(labels.iter().flat_map(quote::spellings));
        let templates = match options.template {
            Some(template) => vec![template.trimmed()],
            None if labels.are_letters() => Vec::new(),
            None => [Format::Text, Format::Csv, Format::Tsv]
                .map(|format| format.wording(labels).template)
                .into(),
        };
        let known = FAMILIES.as_flattened().concat().into_iter().map(String::from);
        names.extend(known.filter(|_| options.template.is_some()));
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        let names = Vec::from_iter(names.iter().map(|name| escape(name))).join("|");
        let regex = |template: Template| {
            Some((regex(&template, &names, options)?, Form::Sentence(template.into())))
        };
        Templates { options, regexes: templates.into_iter().filter_map(regex).collect() }
    }
}

/// The first group is what stands before the move in its line.
fn regex(template: &Template, names: &str, options: Options) -> Option<Regex> {
    let (pieces, mut pattern) = (template.pieces(), String::new());
    let has_words = pieces
        .iter()
        .any(|piece| matches!(piece, Piece::Text(text) if text.contains(char::is_alphabetic)));
    let rod = match options.template {
        None => names.into(),
        Some(_) if has_words => {
            format!(r"(?:{names})\b|[^\s[:punct:]]+?\b|{names}|[^\s[:punct:]]+")
        }
        Some(_) => format!("{names}|[a-z0-9]"),
    };
    for (at, piece) in pieces.iter().enumerate() {
        let group = |name: &str| {
            if pieces[..at].contains(piece) { "(?:".into() } else { format!("(?<{name}>") }
        };
        pattern += &match piece {
            Piece::Step => format!(r"{}\d+(?:\.\d+)?)", group("step")),
            Piece::Disk => format!(r"{}-?\d+)", group("disk")),
            Piece::From => format!("{}{rod})", group("from")),
            Piece::To => format!("{}{rod})", group("to")),
            Piece::Text(text) if text.trim_matches([' ', '\t']).is_empty() => r"[^\S\n]+".into(),
            Piece::Text(text) => {
                let signs = text.matches(|c: char| c == '\n' || !c.is_whitespace()).map(escape);
                format!(r"[^\S\n]*{}[^\S\n]*", Vec::from_iter(signs).join(r"[^\S\n]*"))
            }
        };
    }
    // With no words, a fit could be chance, so only marks or a prompt may come before it.
    let (before, after) = match (options.template, has_words) {
        (None, _) => ("", r"\n|$"),
        (Some(_), true) => (".*?", r"[^\w\n]*(?:\n|$)|"),
        (Some(_), false) => (r"[^\w\n]*?|.*?[:?>=|\]] *", r"[^\w\n]*(?:\n|$)|[^\w\n]+|\b"),
    };
    Regex::new(&format!("(?i)^({before}){pattern}(?:{after})")).ok()
}

impl Layout for Templates<'_> {
    fn read(&mut self, Cursor { line, rest, .. }: Cursor) -> Option<Found> {
        let mut regexes = self.regexes.iter();
        let (regex, form, fields) =
            regexes.find_map(|(regex, form)| Some((regex, form, regex.captures(rest)?)))?;
        let (before, length, tokens) =
            (&fields[1], fields[0].len(), tokens(line, self.options.labels));
        let first = clauses(line, &tokens).into_iter().next();
        // A title is no move, and what stands before a `;` may be a broken one.
        let is_prose = first.is_some_and(|first| first.speaks_of_tower()) || before.contains(';');
        // `1023 moves` is no `{disk}{from}{to}`.
        let after =
            Some(rest[length..].trim_start_matches(' ')).filter(|_| !fields[0].ends_with('\n'));
        let runs_on = after.is_some_and(|after| {
            after.starts_with(char::is_alphanumeric) && !regex.is_match(after)
        });
        if is_prose && before.contains(char::is_alphabetic) || runs_on && first?.link.is_none() {
            return None;
        }
        let field = |name| fields.name(name).map(|found| found.as_str());
        let disk = field("disk").map(|disk| disk.parse().unwrap_or(i64::MAX));
        let step = field("step").and_then(|step| step.parse().ok());
        let parsed = ParsedMove::new(disk, field("from"), field("to")?, form.clone());
        found(Item::Move(ParsedMove { step, ..parsed }), length)
    }
}
