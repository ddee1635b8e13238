//! A text whose format is not known yet, and how to read it in one given format.

use std::borrow::Cow;

use super::beside::{prose, quoted, stated_rules};
use super::found::Found;
use super::judge::{Fit, whole_text};
use super::{EndArgument, Format, InputError, Legend, Overrides, grid, maze, movingai};
use crate::format::input_error::span_in;
use crate::puzzle::Cell;

/// A text that is being tried in one format after another.
pub struct Candidate<'a> {
    pub text: Cow<'a, str>,
    /// The part of the text that is inside a Markdown fence or a comment, if there is such a part.
    pub quoted: Option<String>,
    pub overrides: &'a Overrides,
}

impl Candidate<'_> {
    pub fn grid(&self, overrides: &Overrides) -> Result<Found, grid::GridError> {
        grid::read(&self.text, self.quoted.as_deref(), &grid::usual(), overrides)
    }

    /// What is quoted in the text or, if nothing is, all of it.
    pub fn data(&self) -> &str {
        self.quoted.as_deref().unwrap_or(&self.text)
    }

    /// The title lines at the top, and the text below them.
    pub fn under_titles(&self) -> (Vec<&str>, &str) {
        let (titles, from) = prose::titles(self.data(), &Legend::default(), movingai::is_header);
        (titles, &self.data()[from..])
    }

    pub fn is_map(&self) -> bool {
        self.under_titles().1.lines().next().is_some_and(movingai::is_header)
    }

    pub fn is_maze(&self) -> bool {
        let is_top = |line: &str| maze::begins_drawing(&self.data()[span_in(self.data(), line).start..]);
        maze::begins_drawing(&self.data()[prose::titles(self.data(), &Legend::default(), is_top).1..])
    }

    pub fn read(&self, format: Format, fit: Fit) -> Result<Found, InputError> {
        let (mut found, data) = match format {
            Format::Judge(judge) => match (whole_text::read(judge, &self.text, fit), &self.quoted) {
                (Err(_), Some(quoted)) => {
                    (whole_text::read(judge, quoted, fit).map_err(|failure| failure.error)?, quoted.as_str())
                }
                (whole, _) => (whole.map_err(|failure| failure.error)?, &*self.text),
            },
            Format::Course(course) => {
                let legend = course.legend(self.under_titles().1);
                let found = grid::read(&self.text, self.quoted.as_deref(), &legend, self.overrides);
                return found.map(|found| Found { format, ..found }).map_err(|refusal| refusal.error);
            }
            Format::Game(game) => (game.read(self.data())?, self.data()),
            Format::Graph(format) => (format.read(self.data(), self.overrides.is_directed)?, self.data()),
            Format::Maze => (maze::read(self.data(), self.overrides)?, self.data()),
            _ => (self.map()?, self.data()),
        };
        for case in &found.cases {
            for line in &case.words {
                let span = || self.text.find(line).map(|at| at..at + line.len());
                stated_rules::check(line, &case.puzzle, self.overrides)
                    .map_err(|error| InputError { span: span(), ..error })?;
            }
        }
        let outside = quoted::outside(&self.text, data).take(100).map(str::to_owned);
        found.cases[0].words.splice(0..0, outside);
        Ok(found)
    }

    fn map(&self) -> Result<Found, InputError> {
        let (titles, map) = self.under_titles();
        // The titles become line breaks, so that every byte keeps its position.
        let data = "\n".repeat(self.data().len() - map.len()) + map;
        let cells = |given: &[EndArgument]| given.iter().map(|end| end.cell).collect::<Vec<Cell>>();
        let puzzle =
            movingai::Map::read(&data)?.between(&cells(&self.overrides.starts), &cells(&self.overrides.goals))?;
        let mut found = Found::new(Format::MovingAi, vec![puzzle.into()]);
        found.cases[0].words = titles.into_iter().map(str::to_owned).collect();
        Ok(Found { data: Some(data), ..found })
    }
}
