//! Text that fits the user's template, in any letter case and with any spacing. Without a
//! template, these are the formats that `hanoi` prints or asks for, which any labels must survive.

use std::cmp::Reverse;

use regex::{Captures, Regex, escape};

use crate::notation::{Format, Labels, Piece, Template, quote};
use crate::read::inference::{VERB, clauses, tokens};
use crate::read::item::{Form, Found, Item, Look, ParsedMove};
use crate::read::options::Options;
use crate::read::outcome::{Result, Unreadable};
use crate::read::text::{Cursor, start_of};
use crate::read::vocabulary::{FAMILIES, is_left_arrow, is_right_arrow};

/// Any white space but a line end, and the control characters that `Template::pasteable` blanks.
const SPACE: &str = r"[\s\p{Cc}\u{2028}-\u{202e}\u{2066}-\u{2069}--\n]";
/// Anything but a letter, a digit or a line end.
const MARK: &str = r"[^\w\n]";
/// In `到C号`, the rod is such a word, and the rest is not.
const CASED_WORD: &str = r"[\p{Lu}\p{Ll}\p{Mn}0-9]+";
const LINE_END: &str = r"(?:\n|$)";
/// Enough to show a `via B` after a move, without reading a line of many moves again for each.
const BYTES_AFTER_A_MOVE: usize = 40;

pub struct Templates<'a> {
    labels: &'a Labels,
    regexes: Vec<(Regex, Form)>,
}

impl<'a> Templates<'a> {
    pub fn new(options: Options<'a>) -> Result<Templates<'a>> {
        let labels = options.labels;
        let mut templates = Templates { labels, regexes: Vec::new() };
        if let Some(given) = options.template {
            templates.add(given.trimmed(), &Leeway::for_given(given, labels))?;
        } else if !labels.are_letters() {
            for format in [Format::Text, Format::Csv, Format::Tsv] {
                templates.add(format.wording(labels).template, &Leeway::none(labels))?;
            }
            let on_worksheets = [Piece::From, Piece::Text(" -> ".into()), Piece::To];
            templates.add(on_worksheets.into_iter().collect(), &Leeway::none(labels))?;
        }
        Ok(templates)
    }

    fn add(&mut self, template: Template, leeway: &Leeway) -> Result<()> {
        // All text is escaped, so only its size can keep a regex from compiling.
        let Ok(regex) = Regex::new(&regex_for(&template, leeway)) else {
            return Err(Unreadable::whole_file(
                "the template is too large to match; shorten --template, and give each field only once",
            ));
        };
        self.regexes.push((regex, Form::Sentence(template.into())));
        Ok(())
    }

    pub fn span_lines(&self) -> bool {
        self.regexes.iter().any(|(regex, _)| regex.as_str().contains('\n'))
    }

    pub fn read(&self, cursor: Cursor) -> Option<Found> {
        for (regex, form) in &self.regexes {
            let Some(fields) = regex.captures(cursor.rest) else { continue };
            let look = self.look(regex, form, &fields, cursor)?;
            let parsed = ParsedMove { look, ..parse(&fields, form)? };
            return Some(Found::one(Item::Move(parsed), fields[0].len()));
        }
        None
    }

    /// The look of a line that fits the template, unless it fits only by chance.
    fn look(&self, regex: &Regex, form: &Form, fields: &Captures, cursor: Cursor) -> Option<Look> {
        let before = &fields["before"];
        let follows_words = before.contains(char::is_alphabetic);
        let after = cursor.rest[fields[0].len()..].trim_start_matches(' ');
        let runs_on = !fields[0].ends_with('\n')
            && after.starts_with(char::is_alphanumeric)
            && !regex.is_match(after);
        if !follows_words && !runs_on {
            return Some(Look::Plain);
        }

        let line = start_of(cursor.line, fields[0].len() + BYTES_AFTER_A_MOVE);
        let tokens = tokens(line, self.labels);
        let first = *clauses(line, &tokens).first()?;
        // A title is no move, and what stands before a `;` may be a broken one.
        if follows_words && (first.speaks_of_tower() || before.contains(';')) {
            return None;
        }
        // `1023 moves` is no `{disk}{from}{to}`.
        if runs_on && first.link.is_none() {
            return None;
        }
        let follows_a_word = before.trim_end().ends_with(char::is_alphabetic);
        if !follows_a_word || form.template().is_some_and(has_words) {
            return Some(Look::Plain);
        }
        // `move A -> C` is a move, `Solving A -> C` is none, and `Note that A -> C` may be either.
        if first.has_title_word() {
            return None;
        }
        Some(if first.says_more(VERB) { Look::Annotated } else { Look::Plain })
    }
}

fn parse(fields: &Captures, form: &Form) -> Option<ParsedMove> {
    let field = |name| fields.name(name).map(|found| found.as_str());
    let disk = field("disk").map(|disk| disk.parse().unwrap_or(i64::MAX));
    let step = field("step").and_then(|step| step.parse().ok());
    Some(ParsedMove { step, ..ParsedMove::new(disk, field("from"), field("to")?, form.clone()) })
}

/// What a template leaves open, each as a regular expression.
struct Leeway {
    /// What may stand before the move in its line, and what after it.
    before: String,
    after: String,
    /// What a rod may be called.
    rod: String,
    /// The names that are known for rods.
    names: String,
}

impl Leeway {
    /// Our own formats fill their lines, and name only the labels.
    fn none(labels: &Labels) -> Leeway {
        let names = any_of(labels.iter().flat_map(quote::spellings).collect());
        Leeway { before: String::new(), after: LINE_END.into(), rod: names.clone(), names }
    }

    fn for_given(template: &Template, labels: &Labels) -> Leeway {
        let known = FAMILIES.iter().flat_map(|family| family.names()).map(String::from);
        let names = any_of(labels.iter().flat_map(quote::spellings).chain(known).collect());
        if has_words(template) {
            // A name that ends where a word does is tried first, and then any word at all.
            let rod = format!(r"(?:{names})\b|{CASED_WORD}|{names}|[^\s[:punct:]]+");
            Leeway { before: ".*?".into(), after: format!("{MARK}*{LINE_END}|"), rod, names }
        } else {
            // With no words, a fit could be chance, so it needs a link, or only marks or a caption
            // such as `Step 1:` before it.
            let lead = if has_a_link(template) { MARK } else { r"[:?>=|\]] *" };
            Leeway {
                before: format!("{MARK}*?|.*?{lead}"),
                after: format!(r"{MARK}*{LINE_END}|{MARK}+|\b"),
                rod: format!("{names}|[A-Za-z0-9]"),
                names,
            }
        }
    }
}

fn has_words(template: &Template) -> bool {
    let is_word =
        |piece: &Piece| matches!(piece, Piece::Text(text) if text.contains(char::is_alphabetic));
    template.pieces().iter().any(is_word)
}

fn has_a_link(template: &Template) -> bool {
    let is_arrow = |text: &str| is_right_arrow(text.trim()) || is_left_arrow(text.trim());
    template.pieces().iter().any(|piece| matches!(piece, Piece::Text(text) if is_arrow(text)))
}

/// The longest first, since one name may be the start of another.
fn any_of(mut names: Vec<String>) -> String {
    names.sort_by_key(|name| Reverse(name.len()));
    names.iter().map(|name| in_any_case(name)).collect::<Vec<_>>().join("|")
}

/// Only text is matched so. To do it for a whole Unicode class takes milliseconds.
fn in_any_case(text: &str) -> String {
    format!("(?i:{})", escape(text))
}

/// A regular expression with a named group for each field, and one for what comes `before`.
fn regex_for(template: &Template, Leeway { before, after, rod, names }: &Leeway) -> String {
    let pieces = template.pieces();
    let mut regex = format!("^(?<before>{before})");
    for (at, piece) in pieces.iter().enumerate() {
        let (name, value) = match piece {
            Piece::Step => ("step", r"[0-9]+(?:\.[0-9]+)?"),
            Piece::Disk => ("disk", "-?[0-9]+"),
            Piece::From => ("from", rod.as_str()),
            Piece::To => ("to", rod.as_str()),
            Piece::Text(text) => {
                regex += &with_any_spacing(text);
                continue;
            }
        };
        // Only one group may have each name, and a field that comes again adds nothing.
        let is_repeat = pieces[..at].contains(piece);
        regex += &if is_repeat {
            format!("(?:{names}|[^ \\n]+)")
        } else {
            format!("(?<{name}>{value})")
        };
    }
    regex + &format!("(?:{after})")
}

/// Text with any white space or none around each sign. Text that is only white space needs some.
fn with_any_spacing(text: &str) -> String {
    if text.trim_matches([' ', '\t']).is_empty() {
        return format!("{SPACE}+");
    }
    let mut regex = format!("{SPACE}*");
    for sign in text.matches(|c: char| c == '\n' || !c.is_whitespace()) {
        regex += &format!("{}{SPACE}*", in_any_case(sign));
    }
    regex
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::testing::{SOLUTION, cursor, list, summary_with, three, worded};

    fn fits(template: &str, line: &str) -> bool {
        let template = template.parse().unwrap();
        Templates::new(Options { template: Some(&template), ..three() })
            .unwrap()
            .read(cursor(line))
            .is_some()
    }

    #[test]
    fn letter_case_and_spacing_are_free() {
        assert!(fits("Go {from}, {to}", "so  GO A ,C!\n"));
        assert!(fits("С {from} на {to}", "с A НА C\n"));
    }

    #[test]
    fn with_no_words_a_move_follows_marks_or_a_prompt_or_has_a_link() {
        assert!(fits("{from} {to}", "Disks? 1 3\n"));
        assert!(fits("{to} -> {from}", "move C -> A\n") && fits("{to} -> {from}", "1. C -> A\n"));
        assert!(!fits("{from} {to}", "version 1 3\n"));
        assert!(!fits("{from} -> {to}", "Solving A -> C\n"));
    }

    #[test]
    fn words_before_the_template_make_a_remark_of_a_line_that_repeats_a_move() {
        let noted = list("AC AB |Note that A -> B| CB AC BA BC AC");
        assert_eq!(summary_with("{from} -> {to}", &noted), "optimal");
        let repeated = worded("AC AC", "Bewege Scheibe {from} -> {to}");
        assert_eq!(summary_with("{from} -> {to}", &repeated), "unreadable on line 2");
    }

    #[test]
    fn a_line_that_misses_the_template_is_never_played() {
        let with = |middle: &str| {
            summary_with(
                "{from} > {to}",
                &worded(&format!("AC AB CB |{middle}| BA BC AC"), "{from} > {to}"),
            )
        };
        assert_eq!(with("A > C"), "optimal");
        assert_eq!(with("Disk 3 goes from A to C"), "unreadable on line 4");
        assert_eq!(with("A > C\nOnly disk 3 went from A to C."), "optimal");
        assert_eq!(
            summary_with("Go {from} to {to}", "Go A to C\nGoo A to B\n"),
            "unreadable on line 2"
        );
    }

    #[test]
    fn with_a_template_too_a_prompt_parts_two_runs() {
        let runs = format!("n? {}n? {}", list("AB AC BC"), list(SOLUTION));
        assert_eq!(summary_with("{from} -> {to}", &runs), "optimal");
    }

    #[test]
    fn the_first_move_may_follow_any_prompt_though_each_line_names_the_spare() {
        let moves = worded(SOLUTION, "Lift {from} to {to} using the other");
        for prompt in ["How many towers? ", "Taille : ", "From A to C, disks: ", "9 disks at most "]
        {
            let text = format!("{prompt}{moves}");
            assert_eq!(summary_with("Lift {from} to {to}", &text), "optimal", "{prompt}");
        }
        let task =
            "Task: Lift A to C using B\n".to_owned() + &moves.replace(" using the other", "");
        assert_eq!(summary_with("Lift {from} to {to}", &task), "optimal");
    }

    #[test]
    fn a_title_or_a_total_fits_only_by_chance() {
        assert!(!fits("from {from} to {to}", "3 disks from A to C\n"));
        assert!(!fits("{disk}{from}{to}", "1023 moves\n"));
    }
}
