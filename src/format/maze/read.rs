//! Makes puzzles of the mazes in a text.

use super::{BARS, Maze, begins_drawing, check_empty_lines};
use crate::format::beside::prose;
use crate::format::cells::drawing::{Drawing, NATIVE};
use crate::format::cells::legend::CellMeaning;
use crate::format::found::{Found, FoundCase};
use crate::format::input_error::{InputError, Span, span_in};
use crate::format::{Format, Legend, Overrides, pieces};
use crate::puzzle::{Cell, Ground, Nature, Puzzle, Role, ThinWall, limits, validate};
use crate::words::count;

/// The letters of a board, and the signs of the ground that needs no legend.
pub fn usual_legend() -> Legend {
    let grounds =
        Nature::USUAL.map(|(_, symbol, nature)| (char::from(symbol).to_string(), CellMeaning::of(Ground::of(nature))));
    Legend::new(grounds.into()).and_then(|grounds| NATIVE.over(&grounds)).unwrap_or_default()
}

/// Each drawing is a case. The lines of words above a drawing, or below the last, are its title and its notes.
pub fn read(text: &str, overrides: &Overrides) -> Result<Found, InputError> {
    check_empty_lines(&text.lines().map(|line| (line, span_in(text, line))).collect::<Vec<_>>())?;
    let mut found = Found::new(Format::Maze, Vec::new());
    let (mut lines, mut words) = (text.lines().peekable(), Vec::new());
    let is_words =
        |line: &str| !line.contains(|letter| BARS.contains(letter)) && prose::is_prose(line, &Legend::default());
    let mut cells = 0;
    while let Some(first) = lines.next() {
        if first.trim().is_empty() {
            continue;
        } else if !begins_drawing(&text[span_in(text, first).start..]) && is_words(first) {
            words.push(first.to_owned());
            continue;
        }
        let mut drawn = vec![(first, span_in(text, first))];
        while let Some(line) = lines.next_if(|line| !line.trim().is_empty() && (line.contains("--") || !is_words(line)))
        {
            drawn.push((line, span_in(text, line)));
        }
        let puzzle = puzzle(text, &drawn, overrides, &mut found.notes)?;
        cells += puzzle.size().cell_count();
        limits::check_count(cells, limits::STATES, "cells in all the boards").map_err(InputError::new)?;
        found.cases.push(FoundCase { words: std::mem::take(&mut words), ..puzzle.into() });
    }
    found.cases.last_mut().ok_or_else(|| InputError::new("it holds words, but no maze"))?.words.extend(words);
    Ok(Found { count: found.cases.len(), ..found })
}

fn puzzle(
    text: &str,
    drawn: &[(&str, Span)],
    overrides: &Overrides,
    notes: &mut Vec<String>,
) -> Result<Puzzle, InputError> {
    let maze = Maze::read(drawn)?;
    let has = |letter: char| maze.rows.iter().any(|(_, letters)| letters.contains(&letter));
    // As in a bare grid, `E` is the end. It is a door only if its key or another goal is drawn.
    let exit = if has('e') || has('G') { Legend::default() } else { Legend::like("E", "G") };
    let given = overrides.legend.as_deref().cloned().unwrap_or_default();
    let legend = given.over(&exit).and_then(|own| own.over(&usual_legend())).map_err(InputError::new)?;
    check_letters(&maze, &given)?;
    let mut drawing = Drawing::new(text, &legend);
    let walls = add_floor(&mut drawing, &maze, 0)?;
    let piece = overrides.piece.clone().filter(|_| !drawing.marks_only_anchors()).unwrap_or_else(pieces::default);
    let mut puzzle = Puzzle { thin_walls: walls.into_iter().collect(), ..drawing.puzzle(piece)? };

    let size = puzzle.size();
    if overrides.format.is_none() && size.cell_count() > 1 && maze.walls.len() == ThinWall::all_on(size).count() {
        let error =
            InputError::at(drawn[0].1.clone(), "every cell is walled in on all sides, so this looks like a table");
        return Err(error.help("if it is a board, remove the lines; if it is a maze, give `--format maze`"));
    }
    if (overrides.gives_ends() || !ends_at_gaps(&mut puzzle, &maze.gaps)) && !maze.gaps.is_empty() && notes.is_empty() {
        notes.push(format!(
            "the outer wall has {}; no gap is used as a start, a goal or a way out",
            count(maze.gaps.len(), "gap")
        ));
    }
    validate(&puzzle).map_err(|flaw| drawing.error(flaw))?;
    Ok(puzzle)
}

/// Refuses a letter that means one thing on a board, but that people often draw for another. `given` is the user's legend.
fn check_letters(maze: &Maze, given: &Legend) -> Result<(), InputError> {
    let row_with =
        |letter: char| maze.rows.iter().find(|(_, letters)| letters.contains(&letter)).map(|(span, _)| span.clone());
    let unexplained = |letter: char| if given.entry(&letter.to_string()).is_some() { None } else { row_with(letter) };
    let has_goal = "GgE*".chars().any(|letter| row_with(letter).is_some()) || given.of_role(Role::Goal).is_some();
    if let Some(span) = unexplained('*')
        && "SsGg".chars().any(|letter| row_with(letter).is_some())
    {
        let error = InputError::at(span, "`*` is a start and a goal at once, but here it may mark a route");
        return Err(error.help("say what it is, as with `--legend '*=floor'` or `--legend '*=gem'`"));
    }
    for door in "ABCDF".chars().filter(|door| !has_goal && row_with(door.to_ascii_lowercase()).is_none()) {
        if let Some(span) = unexplained(door) {
            let error = InputError::at(span, format!("`{door}` is a door with no key, and the maze has no goal"));
            return Err(
                error.help(format!("say what it is, as with `--legend {door}=goal` or `--legend {door}=start`"))
            );
        }
    }
    Ok(())
}

/// Adds the cells of `maze` to `drawing`, as its next floor, which has this number. Returns the thin walls there.
pub fn add_floor(drawing: &mut Drawing<'_>, maze: &Maze, floor: usize) -> Result<Vec<ThinWall>, InputError> {
    for (span, letters) in &maze.rows {
        let code = |&letter: &char| {
            drawing.code_of(letter).ok_or_else(|| {
                let message = format!("unknown character `{}` in a cell", letter.escape_debug());
                InputError::at(span.clone(), message).help(drawing.legend().explained())
            })
        };
        let codes: Vec<u8> = letters.iter().map(code).collect::<Result<_, _>>()?;
        drawing.row.set(codes);
        drawing.push(span.clone())?;
    }
    drawing.end_floor(maze.rows[0].0.clone())?;
    Ok(maze.walls.iter().filter_map(|wall| wall.moved(|cell| Some(cell.on(floor)))).collect())
}

/// If the puzzle has no start and no goal, two gaps in its outer wall are those. Returns whether they are.
pub fn ends_at_gaps(puzzle: &mut Puzzle, gaps: &[Cell]) -> bool {
    match *gaps {
        [start, goal] if puzzle.starts.is_empty() && !puzzle.has_goal_cells() => {
            puzzle.set_ends(start, goal);
            true
        }
        _ => false,
    }
}
