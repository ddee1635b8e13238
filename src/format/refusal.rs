//! Says why a text is not read, and which flags would read it. Every flag that is offered has been tried.

use std::sync::Arc;

use super::candidate::Candidate;
use super::grid::{self, Likeness};
use super::judge::{Cases, Fit, Judge};
use super::text::line_breaks;
use super::{Format, InputError, Overrides, Reading};
use crate::format::games::Game;
use crate::format::graphs::GraphFormat;
use crate::format::judge::whole_text;
use crate::words::list;

/// Why a text is refused, and the ways in which it could be read with a flag.
pub type Refused = (InputError, Vec<Reading>);

const OTHER_PROBLEM: &str = "for any other problem, write a problem file";

/// Lists the formats, as in "boj-2178 (maze, 1 is floor) or a bare grid".
pub fn names(formats: &[Format]) -> String {
    let name = |format: &Format| match format {
        Format::Grid => "a bare grid".to_owned(),
        _ => format!("{format} ({})", format.about()),
    };
    list(formats.iter().map(name), "or")
}

fn flags(formats: &[Format]) -> String {
    list(formats.iter().map(|format| format!("`--format {format}`")), "or")
}

/// Explains that the text matches all these formats, and that they give different answers.
pub fn ambiguous(formats: &[Format]) -> Refused {
    let error = InputError::new(format!("this could be {}", names(formats)))
        .help(format!("say which, with {}", flags(formats)));
    (error, formats.iter().copied().map(Reading::Format).collect())
}

/// If a text that has been refused could be a game of several pieces, offers that.
pub fn or_game(candidate: &Candidate<'_>, (error, mut readings): Refused) -> Refused {
    let data = candidate.data().trim();
    let is_likely = |game: &Game| match game {
        Game::Sokoban => data.contains("###") && data.contains('$'),
        Game::Blocks => data.lines().count() > 1 && data.contains('A') && game.read(data).is_ok(),
        Game::RushHour | Game::Tiles => game.read(data).is_ok(),
    };
    let Some(game) = [Game::Sokoban, Game::Tiles, Game::RushHour, Game::Blocks].into_iter().find(is_likely) else {
        return (error, readings);
    };
    if game.read(data).is_ok() {
        readings.insert(0, Reading::Format(Format::Game(game)));
    }
    (error.also(format!("for {}, give {}", game.about(), flags(&[Format::Game(game)]))), readings)
}

/// If a text that has been refused could be a graph, offers that.
pub fn or_graph(candidate: &Candidate<'_>, (error, mut readings): Refused) -> Refused {
    let Some(format) = GraphFormat::possible(candidate.data()) else { return (error, readings) };
    let (about, format) = (format.about(), Format::Graph(format));
    // Three numbers on a line are as likely to be a row of a grid, and so are signs.
    let is_like_grid = |line: &str| {
        line.split([' ', ',', '\t']).filter(|word| word.parse::<i64>().is_ok()).count() == 3
            || line.trim_start_matches("# ").contains(['#', '.'])
    };
    if format == Format::Graph(GraphFormat::Edges) && candidate.data().lines().any(is_like_grid) {
        readings.push(Reading::Format(format));
        return (error.also(format!("if it is {about}, give {}", flags(&[format]))), readings);
    }
    let others: Vec<Format> =
        readings.iter().filter_map(|reading| reading.parts().0.judge()).map(Format::Judge).collect();
    let formats = [&[format], &others[..]].concat();
    if others.is_empty() {
        let error =
            InputError::new(format!("this could be {about}")).help(format!("if it is, give {}", flags(&formats)));
        return (error, vec![Reading::Format(format)]);
    }
    ambiguous(&formats)
}

/// Explains why the text is not read as a grid. `formats` are the other formats that it matches.
pub fn not_a_grid(candidate: &Candidate<'_>, grid: grid::GridError, formats: &[Format]) -> Refused {
    let works = |legend: &String| {
        let overrides = |legend| Overrides { legend: Some(Arc::new(legend)), ..candidate.overrides.clone() };
        candidate.overrides.legend.is_none()
            && legend.parse().is_ok_and(|legend| candidate.grid(&overrides(legend)).is_ok())
    };
    let legends: Vec<String> = grid.legends.into_iter().filter(works).collect();
    let mut error = match formats {
        [] => grid.error,
        _ if grid.likeness == Likeness::UnknownSymbol => {
            grid.error.also(format!("if it is for {}, give {}", names(formats), flags(formats)))
        }
        _ => InputError::new(format!(
            "nothing says what the numbers of this grid mean: it could be for {}",
            names(formats)
        ))
        .help(format!("say which, with {}", flags(formats))),
    };
    if !legends.is_empty() {
        let flags = legends.iter().take(2).map(|legend| format!("`--legend '{legend}'`"));
        let has_start = grid.likeness == Likeness::UnknownSymbol
            || legends[0].contains("start")
            || !candidate.overrides.starts.is_empty();
        let ends = if has_start { "" } else { ", and `--start` and `--goal` for ends that are not drawn" };
        let advice = if formats.is_empty() { "try" } else { "for a bare grid, try" };
        error = error.also(format!("{advice} {}{ends}", list(flags, "or")));
    }
    // A text with no header is more likely a bare grid than a judge's input.
    let has_header = formats.iter().filter_map(|format| format.judge()).any(|judge| !judge.header().is_empty());
    let (formats, legends) = (formats.iter().copied().map(Reading::Format), legends.into_iter().map(Reading::Legend));
    if has_header && grid.likeness != Likeness::UnknownSymbol {
        (error, formats.chain(legends).collect())
    } else {
        (error, legends.chain(formats).collect())
    }
}

/// Explains that no format matches. The error of one format is shown only if the text looks like that format.
pub fn no_format_matches(candidate: &Candidate<'_>, grid: grid::GridError) -> Refused {
    if grid.likeness >= Likeness::Faulty {
        return not_a_grid(candidate, grid, &[]);
    }
    if let Some(error) = closest_judge_error(candidate) {
        return (error, Vec::new());
    }
    if grid.likeness == Likeness::Rows {
        return not_a_grid(candidate, grid, &[]);
    }
    let help =
        format!("`--format NAME` says what is wrong with it as one of those in `gridwave list`; {OTHER_PROBLEM}");
    (InputError::new("this is no puzzle in any format that gridwave knows").help(help), Vec::new())
}

/// Finds the judges' formats that get farthest into the text, and returns their error if they all give the same one.
fn closest_judge_error(candidate: &Candidate<'_>) -> Option<InputError> {
    let data = candidate.data();
    // An input with no header looks like any grid.
    let judges =
        || Format::all().filter_map(Format::judge).filter(|judge| !judge.header().is_empty() || judge.is_literal());
    let is_one_case = |judge: &&'static Judge| {
        judge.cases == Cases::Counted
            && data.len() < 200
            && whole_text::read(judge, &format!("1\n{data}"), Fit::Exact).is_ok()
    };
    if let Some(judge) = judges().find(is_one_case) {
        let message =
            format!("this could be one case of {}, without the number of cases", names(&[Format::Judge(judge)]));
        return Some(InputError::at(0..0, message).help("if it is, put a line with `1` above it"));
    }
    let lines_read = |judge: &'static Judge| {
        let progress = whole_text::read(judge, data, Fit::Exact).err()?.progress?;
        Some((line_breaks(data.as_bytes()[..progress].trim_ascii_end()), Format::Judge(judge)))
    };
    let knows_walls = |judge: &&Judge| !data.contains('#') || judge.legend.entry("#").is_some();
    let attempts: Vec<(usize, Format)> = judges().filter(knows_walls).filter_map(lines_read).collect();
    let max_lines = attempts.iter().map(|&(lines, _)| lines).max()?;
    let farthest: Vec<Format> =
        attempts.into_iter().filter(|&(lines, _)| lines == max_lines).map(|(_, format)| format).collect();
    let errors: Vec<InputError> =
        farthest.iter().filter_map(|&format| candidate.read(format, Fit::Loose).err()).collect();
    let mut error = errors.first()?.clone();
    if errors.iter().any(|other| other.message != error.message) {
        return None;
    } else if farthest.len() > 1 {
        return Some(InputError { help: None, ..error });
    }
    error.message += &format!(", if this is for {}", names(&farthest));
    Some(error.also(OTHER_PROBLEM))
}
