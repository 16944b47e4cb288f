//! The ways that moves are set out. Each layout in turn is offered the text at the cursor,
//! and the first that knows it reads some. To add one, write its file and list it in `all`.

mod fields;
mod json;
mod layout;
mod near_json;
mod positions;
mod prose;
mod sentences;
mod table;
mod template;
mod values;

use super::types::Options;
use layout::Layout;

pub fn all<'a>(options: Options<'a>) -> Vec<Box<dyn Layout + 'a>> {
    let mut layouts: Vec<Box<dyn Layout>> = vec![Box::new(template::Templates::new(options))];
    if options.template.is_none() {
        layouts.push(Box::new(json::Json::new(options)));
        layouts.push(Box::new(table::Table::new(options)));
    }
    layouts.push(Box::new(sentences::Sentences::new(options)));
    layouts
}
