//! Asks how a text is meant, with a preview of each way to read it.

use std::sync::Arc;

use anyhow::Result;

use crate::format::{Error, Input, Legend, Overrides, Reading, Source, Text};
use crate::puzzle::Puzzle;
use crate::rules::grid::GridRules;
use crate::tui::app::{App, Choice, Dialog};
use crate::view::{Look, Window, bare_board};

/// The rows and columns that a preview has.
const PREVIEW: (usize, usize) = (7, 20);
/// A longer text gets no previews, because reading it in every way would be slow.
const MAX_PREVIEWED: usize = 1 << 20;

/// What is done with the input once the user has chosen.
type OnRead = fn(&mut App, Arc<Input>) -> Result<()>;

/// A text that can be read in several ways.
#[derive(Clone)]
pub struct ReadingQuestion {
    source: Source,
    text: Arc<Text>,
    overrides: Overrides,
    readings: Vec<Reading>,
}

impl ReadingQuestion {
    /// The question that `error` holds, if it holds one.
    pub fn in_error(error: &Error, source: Source, overrides: &Overrides) -> Option<Self> {
        let (readings, text) = error.question()?.clone();
        Some(Self { source, text: Arc::new(text), overrides: overrides.clone(), readings })
    }

    /// The question for an input that has been read, but could be read in other ways too.
    pub fn about(input: &Input) -> Option<Self> {
        let Input { source, text, overrides, readings, .. } = input;
        if readings.is_empty() {
            return None;
        }
        Some(Self {
            source: source.clone(),
            text: Arc::clone(text),
            overrides: overrides.clone(),
            readings: readings.clone(),
        })
    }

    /// Whether the likeliest reading is a format, and not a legend.
    pub fn suggests_format(&self) -> bool {
        matches!(self.readings[0], Reading::Format(_))
    }

    fn read(&self, reading: &Reading) -> Result<Arc<Input>> {
        let mut input = Input::reread(&self.source, &self.text, &self.overrides, reading)?;
        input.readings.clone_from(&self.readings);
        // A legend that was typed is kept with the input, since a recovery copy needs its words.
        if !input.readings.contains(reading) {
            input.readings.push(reading.clone());
        }
        input.case(0)?;
        Ok(Arc::new(input))
    }

    pub fn ask(self, app: &mut App, then: OnRead) -> Result<()> {
        let mut choices: Vec<Choice> = self.readings.iter().map(|reading| self.choice(reading, then)).collect();
        let (title, text) = if self.suggests_format() {
            ("Which format?", "The text does not say which format it is in. Ctrl+R asks again.")
        } else {
            ("What do its symbols mean?", "The text does not say. Ctrl+R asks again.")
        };
        let first_legend = self.readings.iter().find(|reading| matches!(reading, Reading::Legend(_)));
        if let Some(Reading::Legend(legend)) = first_legend.cloned() {
            choices.push(Choice::new("Something else", move |app| self.clone().ask_legend(app, &legend, then)));
        }
        Dialog::numbered(title, text, choices).ask(app)
    }

    fn choice(&self, reading: &Reading, then: OnRead) -> Choice {
        let (label, detail) = match reading {
            Reading::Format(format) => (format.to_string(), format.about()),
            Reading::Legend(legend) => (legend.replace('=', " is ").replace(',', ", "), ""),
        };
        let (question, chosen) = (self.clone(), reading.clone());
        let mut choice = Choice::new(label, move |app| then(app, question.read(&chosen)?)).detail(detail);
        if self.text.content.len() <= MAX_PREVIEWED
            && let Ok(input) = self.read(reading)
            && let Ok(puzzle) = input.case(0)
        {
            choice.preview = preview(&puzzle);
        }
        choice
    }

    fn ask_legend(self, app: &mut App, suggestion: &str, then: OnRead) -> Result<()> {
        let submit = move |app: &mut App, typed: &str| {
            typed.parse::<Legend>()?;
            then(app, self.read(&Reading::Legend(typed.to_owned()))?)
        };
        let text = "Say what each symbol is: floor, wall, start, goal, ice, fire, or a cost.";
        Dialog::prompt("Legend", text, suggestion, submit).ask(app)
    }
}

/// The top left of the board.
fn preview(puzzle: &Puzzle) -> Vec<Vec<Look>> {
    let (rules, size) = (GridRules::new(puzzle), puzzle.size());
    let window = Window { top: 0, left: 0, rows: size.rows.min(PREVIEW.0), cols: size.cols.min(PREVIEW.1), scale: 1 };
    bare_board(&rules, window).looks.chunks(window.cols).map(<[Look]>::to_vec).collect()
}
