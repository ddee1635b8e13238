//! What is pasted may be a puzzle in any format, a move table, or a table of distances.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::{audit, move_table};
use crate::format::{self, Format, Input, Overrides, Source, distance_table};
use crate::tui::app::{App, Level};
use crate::tui::commands::files::{self, Leave};

pub fn take(app: &mut App, text: &str, format: Option<Format>) -> Result<()> {
    format::check_length(text.len() as u64).map_err(|error| anyhow!("the paste cannot be read: {error}"))?;
    let has_no_board = app.is_open(Level::Page);
    let overrides = Overrides { format, ..Overrides::default() };
    let error = match Input::parse(Source::Named("pasted text"), text.to_owned().into(), &overrides) {
        Ok(input) if has_no_board => return files::leave(app, Leave::Paste(Arc::new(input))),
        Ok(input) => return files::take_pasted(app, &Arc::new(input), 0),
        Err(error) if !error.candidates().is_empty() => {
            let text: Arc<str> = text.into();
            return files::ask_format(app, &error, move |app, format| take(app, &text, Some(format)));
        }
        Err(error) => error,
    };
    let text = text.replace('\r', "\n");
    let size = app.cx.puzzle().size();
    match (format::move_table::read(&text), distance_table::read(&text)) {
        _ if has_no_board => Err(error.into()),
        (_, Some(table)) if table.len().is_multiple_of(size.rows) && table[0].len() == size.cols => {
            audit::open(app, &table)
        }
        (Some(offsets), _) => move_table::take_pasted(app, offsets?),
        // A table of the wrong shape is better explained as that than as a judge's input.
        (None, Some(table)) if table[0].len() > 3 => audit::open(app, &table),
        (None, _) => Err(error.into()),
    }
}
