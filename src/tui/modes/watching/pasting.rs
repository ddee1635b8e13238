//! What is pasted may be a puzzle in any format, a move table, or a table of distances.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use crate::format::{self, Input, Overrides, Source, distance_table};
use crate::tui::app::{App, ModeId};
use crate::tui::commands::files::{self, Leave};
use crate::tui::commands::reading::ReadingQuestion;
use crate::tui::modes::editing::move_table;
use crate::tui::modes::teaching::audit;

pub fn take(app: &mut App, text: &str) -> Result<()> {
    format::check_length(text.len() as u64).map_err(|error| anyhow!("the paste cannot be read: {error}"))?;
    let (source, overrides) = (Source::Named("pasted text"), Overrides::default());
    let error = match Input::parse(source.clone(), text.to_owned().into(), &overrides) {
        Ok(input) => return open(app, Arc::new(input)),
        Err(error) => error,
    };
    let question = ReadingQuestion::in_error(&error, source, &overrides);
    let text = text.replace('\r', "\n");
    let size = app.cx.puzzle().size();
    let is_puzzle = app.is_open(ModeId::Gallery) || question.as_ref().is_some_and(ReadingQuestion::suggests_format);
    let table = distance_table::read(&text)
        .filter(|table| !is_puzzle && table.iter().flatten().any(|&cell| cell.is_none_or(|distance| distance > 1)));
    match (format::move_table::read(&text).filter(|_| !is_puzzle), table, question) {
        (_, Some(table), _) if table.len().is_multiple_of(size.rows) && table[0].len() == size.cols => {
            audit::open(app, &table)
        }
        (Some(offsets), ..) => move_table::take_pasted(app, offsets?),
        (None, _, Some(question)) => question.ask(app, open),
        // A table of the wrong shape is better explained as that than as a judge's input.
        (None, Some(table), None) if table[0].len() > 3 => audit::open(app, &table),
        (None, ..) => Err(error.into()),
    }
}

fn open(app: &mut App, input: Arc<Input>) -> Result<()> {
    if app.is_open(ModeId::Gallery) {
        files::leave(app, Leave::Paste(input))
    } else {
        files::take_pasted(app, &input, 0)
    }
}
