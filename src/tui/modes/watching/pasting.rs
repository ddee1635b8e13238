//! Decides what a paste is: a puzzle in any format, a move table, or a table of distances.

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
    let is_puzzle = app.is_open(ModeId::Gallery)
        || app.cx.puzzle().graph.is_some()
        || question.as_ref().is_some_and(ReadingQuestion::suggests_format);
    // A table that holds only 0 and 1 is a board.
    let has_distances =
        |table: &Vec<Vec<Option<usize>>>| table.iter().flatten().any(|cell| !matches!(cell, Some(0 | 1)));
    let (moves, table) = if is_puzzle {
        (None, None)
    } else {
        (format::move_table::read(&text), distance_table::read(&text).filter(has_distances))
    };
    match (moves, table, question) {
        (_, Some(table), _) if table.len().is_multiple_of(size.rows) && table[0].len() == size.cols => {
            audit::open(app, &table)
        }
        (Some(offsets), ..) => move_table::take_pasted(app, offsets?),
        (None, _, Some(question)) => question.ask(app, open),
        // For a table of the wrong size, the audit gives a better error message than the puzzle reader.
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
