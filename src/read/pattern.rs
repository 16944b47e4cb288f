//! `--template`: the user's exact wording, as a regular expression.

use anyhow::{Context, Result, ensure};
use regex_lite::{Captures, Regex, escape};

use super::clause::{Clause, Place};
use super::fields;
use super::lexer::Lexer;
use super::list::List;
use super::style::is_prompt;
use super::token::Token;
use crate::notation::{Labels, Piece, Template};
use crate::puzzle::Rod;

/// Of the lines before the last, a move of several lines keeps no longer ones.
const MAX_KEPT_BYTES: usize = 8 * 1024;

pub struct Pattern {
    regex: Regex,
    /// How many lines a move takes.
    lines: usize,
    /// A wording that opens with a word is safe to look for anywhere in a line.
    opens_with_word: bool,
    /// With only spaces around its fields, any two words would fit.
    is_bare: bool,
}

impl Pattern {
    pub fn new(template: &Template, labels: &Labels) -> Result<Pattern> {
        let pieces = template.pieces();
        ensure!(
            pieces.contains(&Piece::From) && pieces.contains(&Piece::To),
            "to read a move, --template needs both {{from}} and {{to}}"
        );
        let mut labels = Rod::ALL.map(|rod| escape(&labels[rod]));
        labels.sort_by_key(|label| usize::MAX - label.len());
        let labels = labels.join("|");

        let (mut source, mut layout) = (String::new(), String::new());
        for (place, piece) in pieces.iter().enumerate() {
            let group = |name: &str, inside: &str| match pieces[..place].contains(piece) {
                true => format!("(?:{inside})"),
                false => format!("(?<{name}>{inside})"),
            };
            // A wrong value must match too, or it would be passed over. Where two fields
            // touch, though, nothing but its length could say where it ends.
            let touching =
                pieces[place.saturating_sub(1)..].iter().take(if place == 0 { 2 } else { 3 });
            let is_crowded = touching.filter(|piece| !matches!(piece, Piece::Text(_))).count() > 1;
            let anything = if is_crowded { r"\S" } else { r"-?[^\s[:punct:]]+|\S" };
            let rod = format!("{labels}|{anything}");
            source += &match piece {
                Piece::Text(text) => escape(&text.replace(char::is_whitespace, " ")),
                Piece::Step => r"\d+".into(),
                Piece::Disk => group("disk", &format!(r"\d+|{anything}")),
                Piece::From => group("from", &rod),
                Piece::To => group("to", &rod),
            };
            layout += if let Piece::Text(text) = piece { text } else { "0" };
        }
        let source =
            source.split(' ').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(r"\s+");
        let end = if layout.trim_end().ends_with('0') { r"(?:\b|$|\s)" } else { "" };
        Ok(Pattern {
            regex: Regex::new(&format!("(?i){source}{end}"))
                .context("--template is too complex")?,
            lines: layout.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).count(),
            opens_with_word: layout.trim_start().starts_with(char::is_alphabetic),
            is_bare: layout.chars().all(|c| c == '0' || c.is_whitespace()),
        })
    }

    /// `recent` holds the lines that may be the start of a move.
    pub fn read(
        &self,
        line: Place,
        recent: &mut Vec<(u64, String)>,
        lexer: &Lexer,
        list: &mut List,
    ) {
        if self.lines == 1 {
            self.find(line, lexer, list);
        } else if line.text.len() <= MAX_KEPT_BYTES {
            recent.push((line.line, line.text.into()));
            if recent.len() == self.lines {
                let text = Vec::from_iter(recent.iter().map(|(_, text)| text.as_str())).join(" ");
                let is_move =
                    self.find(Place { line: recent[0].0, text: &text, ..line }, lexer, list);
                recent.drain(..if is_move { self.lines } else { 1 });
            }
        }
    }

    fn find(&self, place: Place, lexer: &Lexer, list: &mut List) -> bool {
        if !self.opens_with_word && !self.fills(place.text, lexer) {
            return false;
        }
        let mut found = false;
        for captures in self.regex.captures_iter(place.text) {
            if let Some(tokens) = self.clause(&captures, lexer) {
                list.read(Clause { place: Place { text: &captures[0], ..place }, tokens: &tokens });
                found = true;
            }
        }
        found
    }

    /// Whether the text holds only moves, but for punctuation and a prompt.
    fn fills(&self, text: &str, lexer: &Lexer) -> bool {
        self.regex.split(text).enumerate().all(|(place, gap)| {
            let tokens = || lexer.tokens(gap).map(|(token, _)| token).take(64).collect::<Vec<_>>();
            !gap.contains(char::is_alphanumeric) || (place == 0 && is_prompt(&tokens()))
        })
    }

    fn clause(&self, captures: &Captures, lexer: &Lexer) -> Option<Vec<Token>> {
        let cell = |name| captures.name(name).map(|found| fields::cell(found.as_str(), lexer));
        let (from, to) = (cell("from")?, cell("to")?);
        let is_move = !self.is_bare || (from.is_value() && to.is_value());
        is_move.then(|| fields::clause(cell("disk"), from, to))
    }
}
