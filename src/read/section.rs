//! The reader's loop: one section's text to items, and those to the lists.

use super::cache::Cache;
use super::layouts::Layouts;
use super::lists::Lists;
use super::options::Options;
use super::outcome::{Outcome, Result};
use super::text::Text;

pub fn judge<'a>(
    text: &mut Text,
    mut layouts: Layouts,
    options: Options<'a>,
    mut cache: Cache,
) -> Result<Outcome<'a>> {
    let mut lists = Lists::new(options);
    while let Some(cursor) = text.cursor()? {
        if let Some(item) = cache.get(cursor.line) {
            lists.add(item, cursor.quote_line());
            let length = cursor.line.len();
            text.advance(length, 1);
        } else {
            let found = match layouts.read(cursor) {
                Ok(found) => found,
                Err(why) => {
                    text.skip_the_section()?;
                    return Ok(lists.finish().refused(why));
                }
            };
            let quote = cursor.quote(found.length);
            for item in &found.items {
                lists.add(item, quote);
            }
            cache.learn(quote.text, &found);
            let lines = quote.text.matches('\n').count();
            text.advance(found.length, lines);
        }
    }
    match layouts.finish() {
        Ok(()) => Ok(lists.finish()),
        Err(why) => Ok(lists.finish().refused(why)),
    }
}
