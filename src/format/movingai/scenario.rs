//! A Moving AI scenario: queries on one map.

use crate::format::input_error::{InputError, span_in};
use crate::puzzle::{Cell, Placement, Puzzle, Role, ends};

const HELP: &str = "a line has a bucket, a map, its width and height, the start's x and y, the goal's, and a length";

/// Each query's start and goal, which must fit on `map`.
pub fn read(text: &str, map: &Puzzle) -> Result<Vec<[Placement; 2]>, InputError> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let version = lines.next_if(|line| line.to_ascii_lowercase().starts_with("version"));
    match version.map(|line| (line, line["version".len()..].trim().parse::<f64>())) {
        Some((_, Ok(1.0))) => lines.map(|line| query(text, line, map)).collect(),
        Some((line, _)) => Err(InputError::at(span_in(text, line), "only version 1 of a scenario can be read")),
        None => Err(InputError::at(0..0, "this is not a scenario, which begins with `version 1`")),
    }
}

fn query(text: &str, line: &str, map: &Puzzle) -> Result<[Placement; 2], InputError> {
    let error = |part: &str, message: String| InputError::at(span_in(text, part), message);
    // The map's name may have spaces in it, so the numbers are counted from the end.
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [_, _, .., width, height, x, y, goal_x, goal_y, _] = fields[..] else {
        return Err(error(line, format!("expected 9 fields, but there are {}", fields.len())).help(HELP));
    };
    let number = |field: &str| {
        field.parse::<usize>().map_err(|_| error(field, "expected a whole number from 0 up".to_owned()).help(HELP))
    };
    let size = map.size();
    if (number(width)?, number(height)?) != (size.cols, size.rows) {
        let own = format!("{} wide and {} high", size.cols, size.rows);
        return Err(error(width, format!("this is for a map {width} wide and {height} high, but the map is {own}")));
    }
    let place = |role: Role, x: &str, y: &str| {
        ends::place(map, role, Cell::at(number(y)?, number(x)?), 0).map_err(|flaw| error(x, flaw.to_string()))
    };
    Ok([place(Role::Start, x, y)?, place(Role::Goal, goal_x, goal_y)?])
}
