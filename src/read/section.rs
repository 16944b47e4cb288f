//! The reader's loop: one section's text to items, and those to the lists.

use super::advice;
use super::cache::Cache;
use super::layouts::{Layouts, Templates};
use super::lists::Lists;
use super::options::Options;
use super::outcome::{Outcome, Result};
use super::text::Text;

pub fn judge<'a>(
    text: &mut Text,
    templates: &Templates,
    options: Options<'a>,
    mut cache: Cache,
) -> Result<Outcome<'a>> {
    let mut layouts = Layouts::new(templates, options);
    let mut lists = Lists::new(options);
    while let Some(cursor) = text.cursor()? {
        if let Some(item) = cache.get(cursor.line) {
            lists.add(item, cursor.quote_line());
            let length = cursor.line.len();
            text.advance(length, 1);
        } else {
            let found = layouts.read(cursor);
            let quote = cursor.quote(found.length);
            for item in &found.items {
                lists.add(item, quote);
            }
            cache.learn(quote.text, &found);
            let lines = quote.text.matches('\n').count();
            text.advance(found.length, lines);
        }
    }
    let outcome = lists.finish();
    let lists = outcome.details.earlier_lists + 1;
    if outcome.details.length > 0 && options.list.is_some_and(|number| number.get() > lists) {
        return Ok(Outcome {
            unreadable: Some(advice::too_few_lists(lists)),
            ..Outcome::new(options.solver)
        });
    }
    Ok(outcome)
}
