//! Chooses how a text is read.
//!
//! A puzzle file, a map, a maze, an image, a Sokoban level and DOT are recognised directly. Any other text is tried in every format, and an exact
//! match is preferred to a loose one. If all matching formats give the same answer, the first is used.
//! Otherwise the text is refused, and the error lists the flags that the user can choose from.

use super::beside::{legend_words, quoted};
use super::candidate::Candidate;
use super::found::{Found, FoundCase};
use super::games::{self, Game};
use super::grid::{Course, Likeness};
use super::judge::{Fit, output, whole_text};
use super::maze::image;
use super::refusal::{self, Refused};
use super::{Error, Format, InputError, Legend, Overrides, Reading, Source, Text, text, toml};
use crate::analysis::solve;
use crate::format::graphs::GraphFormat;
use crate::puzzle::{Puzzle, limits};

/// What the text holds, and all the ways in which it could be read if there are several.
pub fn read(source: &Source, text: &Text, overrides: &Overrides) -> Result<(Found, Vec<Reading>), Error> {
    let name = source.name();
    if overrides.legend.is_some()
        && let Some(
            format @ (Format::Toml
            | Format::Png
            | Format::MovingAi
            | Format::Game(_)
            | Format::Graph(_)
            | Format::Judge(_)),
        ) = overrides.format
    {
        let message = format!("`--legend` is for a bare grid, and {format} has its own");
        return Err(Error::new(InputError::new(message), &name, ""));
    }
    if text.image().is_some() || overrides.format == Some(Format::Png) {
        let puzzle = match (text.image(), overrides.format) {
            (Some(bytes), None | Some(Format::Png)) => image::read(bytes, overrides),
            (Some(_), Some(format)) => Err(InputError::new(format!("this is an image, and {format} is text"))),
            (None, _) => Err(InputError::new("this is no PNG image")),
        };
        let puzzle = puzzle.map_err(|error| Error::new(error, &name, ""))?;
        return Ok((Found::new(Format::Png, vec![puzzle.into()]), Vec::new()));
    }
    let format = match overrides.format {
        None if overrides.legend.is_some() => Some(Format::Grid),
        None => match GraphFormat::stated(&text.content, source.extension()) {
            None if overrides.is_directed => Some(Format::Graph(GraphFormat::Edges)),
            stated => stated.map(Format::Graph),
        },
        format => format,
    };
    if overrides.is_directed && format != Some(Format::Graph(GraphFormat::Edges)) {
        return Err(Error::new(InputError::new("`--directed` is only for a list of edges"), &name, ""));
    }
    if format == Some(Format::Toml) || (format.is_none() && toml::is_puzzle_file(&text.content, source.extension())) {
        return Ok((toml::find(&text.content, &name)?, Vec::new()));
    }
    let plain = text::plain(&text.content);
    if plain.trim().is_empty() {
        let error = InputError::new("it is empty").help("expected a puzzle file, a judge's input or a drawing");
        return Err(Error::new(error, &name, ""));
    }
    // A huge gap is refused here, because every format would have to read all of it before it could fail.
    let is_gap = |byte: &u8| b" ,\t\n".contains(byte);
    if plain.as_bytes().chunks_exact(limits::GAP).any(|chunk| chunk.iter().all(is_gap)) {
        let side = limits::SIDE;
        let message =
            format!("it has a million commas or spaces in a row, and a board is limited to {side} cells a side");
        return Err(Error::new(InputError::new(message), &name, ""));
    }
    let candidate = Candidate { quoted: quoted::inside(&plain), text: plain, overrides };
    let read_as = |format| read_named(&candidate, format).map(|found| (found, Vec::new()));
    // A legend that gives the lines a meaning asks for them to be read as cells.
    let has_lines_as_cells =
        |legend: &Legend| super::maze::BARS.chars().any(|bar| legend.entry(&bar.to_string()).is_some());
    let may_be_maze = overrides.format.is_none()
        && !matches!(format, Some(Format::Graph(_)))
        && !overrides.legend.as_deref().is_some_and(has_lines_as_cells);
    let read = match format {
        _ if may_be_maze && candidate.is_maze() => read_as(Format::Maze),
        Some(format) => read_as(format),
        None if candidate.is_map() => read_as(Format::MovingAi),
        None if games::is_sokoban(candidate.data()) && candidate.grid(overrides).is_err() => {
            read_as(Format::Game(Game::Sokoban))
        }
        None => {
            detect(&candidate).map_err(|refused| refusal::or_game(&candidate, refusal::or_graph(&candidate, refused)))
        }
    };
    read.map_err(|(error, readings)| Error::new(error, &name, &candidate.text).with_readings(readings, text))
}

fn read_named(candidate: &Candidate<'_>, format: Format) -> Result<Found, Refused> {
    match format {
        Format::Grid => candidate.grid(candidate.overrides).map_err(|grid| refusal::not_a_grid(candidate, grid, &[])),
        Format::Judge(_) => {
            let read = |fit: Fit| candidate.read(format, fit);
            read(Fit::Loose).or_else(|error| read(Fit::LooselyPosted).or(Err((error, Vec::new()))))
        }
        _ => candidate.read(format, Fit::Exact).map_err(|error| (error, Vec::new())),
    }
}

/// Tries every format. If several match and give the same answers, they are all returned as readings.
fn detect(candidate: &Candidate<'_>) -> Result<(Found, Vec<Reading>), Refused> {
    let (mut matches, refused_grid) = match candidate.grid(candidate.overrides) {
        Ok(found) => (vec![found], None),
        Err(refusal) => (Vec::new(), Some(refusal)),
    };
    // A looser fit is tried only while nothing has matched.
    let mut fit = Fit::Exact;
    for next in Fit::ALL {
        if next == Fit::Exact || matches.is_empty() {
            fit = next;
            matches.extend(read_all_formats(candidate, fit));
        }
    }
    // If the text is a grid except for unknown symbols, it could have any answer, so the user must choose.
    let may_be_grid = match refused_grid.as_ref().map(|refusal| refusal.likeness) {
        Some(Likeness::UnknownSymbol) => true,
        Some(Likeness::Digits) => fit > Fit::Exact,
        _ => false,
    };
    let has_only_bits = |found: &Found| {
        found.format.judge().is_some_and(|judge| whole_text::has_only_bits(judge, &found.cases[0].puzzle))
    };
    let formats: Vec<Format> = matches.iter().map(|found| found.format).collect();
    if let Some(grid) = refused_grid {
        if matches.is_empty() {
            return Err(refusal::no_format_matches(candidate, grid));
        } else if may_be_grid || matches.iter().any(has_only_bits) {
            let looser = if fit == Fit::Exact { read_all_formats(candidate, Fit::Loose) } else { Vec::new() };
            let looser = looser.iter().map(|found| found.format).filter(|format| !formats.contains(format));
            let formats: Vec<Format> = formats.iter().copied().chain(looser).collect();
            return Err(refusal::not_a_grid(candidate, grid, &formats));
        }
    }
    if matches[1..].iter().any(|other| answers(candidate, other) != answers(candidate, &matches[0])) {
        return Err(refusal::ambiguous(&formats));
    }
    let mut found = matches.swap_remove(0);
    let is_digits = |judge: &super::Judge| {
        whole_text::has_only_a_board(judge)
            && judge.legend.entries.iter().all(|entry| entry.symbol.parse::<u8>().is_ok())
    };
    if found.format.judge().is_some_and(|judge| fit > Fit::Exact || is_digits(judge)) {
        found.notes.push(format!("read as {}", refusal::names(&formats[..1])));
    }
    let readings = if formats.len() > 1 { formats.into_iter().map(Reading::Format).collect() } else { Vec::new() };
    Ok((found, readings))
}

/// Reads the text in every format that it matches as closely as `fit`. The bare grid is not tried.
fn read_all_formats(candidate: &Candidate<'_>, fit: Fit) -> Vec<Found> {
    let is_tried = |format: &Format| match *format {
        Format::Toml | Format::MovingAi | Format::Grid | Format::Maze | Format::Png => false,
        Format::Game(_) | Format::Graph(_) => false,
        Format::Course(course) => fit == Fit::Exact && Course::of(candidate.under_titles().1) == Some(course),
        // A start or a goal on the command line shows that no count of regions is meant.
        Format::Judge(judge) => {
            !judge.counts_regions() || (candidate.overrides.starts.is_empty() && candidate.overrides.goals.is_empty())
        }
    };
    let is_typical = |found: &Found| {
        let FoundCase { puzzle, words, .. } = &found.cases[0];
        // A judge has its own legend, so a text that gives one is a grid.
        let has_legend = words.iter().any(|line| legend_words::in_line(line).is_some());
        found.format.judge().is_none_or(|judge| whole_text::is_typical(judge, puzzle) && !has_legend)
    };
    Format::all().filter(is_tried).filter_map(|format| candidate.read(format, fit).ok()).filter(is_typical).collect()
}

/// Returns the number of cases and the answer to each, so that two formats can be compared.
fn answers(candidate: &Candidate<'_>, found: &Found) -> (usize, Vec<String>) {
    let answer = |index: usize, puzzle: Puzzle| match (candidate.overrides.apply(puzzle), found.format.judge()) {
        (Err(cause), _) => cause.to_string(),
        (Ok(puzzle), Some(judge)) if judge.asks_about(&puzzle) => output::expected(judge, &puzzle, index),
        (Ok(puzzle), _) if puzzle.counts_regions() => solve::answer(&puzzle).regions.len().to_string(),
        (Ok(puzzle), _) => solve::least_cost(&puzzle).map_or("-1".to_owned(), |cost| cost.to_string()),
    };
    (found.count, found.cases.iter().enumerate().map(|(index, case)| answer(index, case.puzzle.clone())).collect())
}
