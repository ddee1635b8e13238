//! Asks how a text is meant, with a preview of each way to read it.

use std::sync::Arc;

use anyhow::Result;

use crate::format::{Error, Input, Overrides, Reading, Source, Text};
use crate::puzzle::Puzzle;
use crate::search::GridRules;
use crate::tui::app::{App, Choice, Dialog};
use crate::view::{Blank, Boards, Look, Sheet, Side, Window};

/// The rows and columns that a preview has.
const PREVIEW: (usize, usize) = (7, 20);
/// A text that is longer has none, since each reading of it would have to be waited for.
const MOST_PREVIEWED: usize = 1 << 20;

/// A text whose meaning is open.
#[derive(Clone)]
pub struct Question {
    source: Source,
    text: Arc<Text>,
    overrides: Overrides,
    readings: Vec<Reading>,
}

impl Question {
    /// If that is what `error` says.
    pub fn in_error(error: &Error, source: Source, overrides: &Overrides) -> Option<Self> {
        let (readings, text) = error.question()?.clone();
        Some(Self { source, text: Arc::new(text), overrides: overrides.clone(), readings })
    }

    /// For an input that has been read in one of several ways.
    pub fn about(input: &Input) -> Option<Self> {
        let Input { source, text, overrides, readings, .. } = input;
        let question = || Self {
            source: source.clone(),
            text: Arc::clone(text),
            overrides: overrides.clone(),
            readings: readings.clone(),
        };
        (!readings.is_empty()).then(question)
    }

    /// Whether a judge's input is among the first that it could be.
    pub fn is_of_judges(&self) -> bool {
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

    pub fn ask(self, app: &mut App, then: fn(&mut App, Arc<Input>) -> Result<()>) -> Result<()> {
        let choice = |reading: &Reading| {
            let (question, own) = (self.clone(), reading.clone());
            let (label, detail) = match reading {
                Reading::Format(format) => (format.to_string(), format.about()),
                Reading::Legend(legend) => (legend.replace('=', " is ").replace(',', ", "), ""),
            };
            let puzzle =
                (self.text.content.len() <= MOST_PREVIEWED).then(|| self.read(reading).ok()?.case(0).ok()).flatten();
            let choice = Choice::new(label, move |app| then(app, question.read(&own)?)).detail(detail);
            choice.previewing(puzzle.as_ref().map(preview).unwrap_or_default())
        };
        let offered = self
            .readings
            .iter()
            .find_map(|reading| if let Reading::Legend(legend) = reading { Some(legend.clone()) } else { None });
        let other = offered.map(|offered| {
            let question = self.clone();
            Choice::new("Something else", move |app| {
                let question = question.clone();
                let submit = move |app: &mut App, typed: &str| {
                    typed.parse::<crate::format::Legend>()?;
                    then(app, question.read(&Reading::Legend(typed.to_owned()))?)
                };
                Dialog::prompt(
                    "Legend",
                    "Say what each symbol is: floor, wall, start, goal, ice, fire, or a cost.",
                    &offered,
                    submit,
                )
                .ask(app)
            })
        });
        let (title, text) = match self.is_of_judges() {
            true => ("Which format?", "This fits more than one format. Which is it? Ctrl+R asks again."),
            false => ("What do its symbols mean?", "The text does not say. Ctrl+R asks again."),
        };
        Dialog::numbered(title, text, self.readings.iter().map(choice).chain(other)).ask(app)
    }
}

/// The top left of the board.
fn preview(puzzle: &Puzzle) -> Vec<Vec<Look>> {
    let (rules, size) = (GridRules::new(puzzle), puzzle.size());
    let window = Window { top: 0, left: 0, rows: size.rows.min(PREVIEW.0), cols: size.cols.min(PREVIEW.1), scale: 1 };
    let scene = Boards::of(&rules, Side::new("", Blank(1)));
    Sheet::new(&scene, 0, &rules.planes().on_floor(0), &[])
        .draw(window)
        .looks
        .chunks(window.cols)
        .map(<[Look]>::to_vec)
        .collect()
}
