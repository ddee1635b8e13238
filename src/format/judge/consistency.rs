//! Checks that the keys of a problem file agree with each other, so that no answer comes out wrong later.

use std::ops::RangeInclusive;

use super::file::ProblemFile;
use super::{End, Field, Judge, Promise};
use crate::format::input_error::InputError;
use crate::format::judge::case;
use crate::puzzle::{Board, Nature, Portal, Puzzle, Repeat, Size, Tile, validate};

/// `judge` is what the file has been read as.
pub fn check(file: &ProblemFile<'_>, judge: &Judge) -> Result<(), InputError> {
    check_input(file, judge)?;
    check_output(file, judge)?;
    check_rules(file, judge)
}

fn check_input(file: &ProblemFile<'_>, judge: &Judge) -> Result<(), InputError> {
    let refuse =
        |field: Field, cause: &str| Err(file.error("input", &field.name(), format!("`{}` {cause}", field.name())));
    let fields: Vec<Field> = judge.input.fields().collect();
    let is_fixed = |range: &RangeInclusive<usize>| range.start() == range.end();
    let has_fixed_budget = judge.breaks > 0 || (judge.special.is_some() && !judge.has(Field::Jumps));
    for (index, &field) in fields.iter().enumerate() {
        let (earlier, lacks) = (&fields[..index], |other: Field| !judge.has(other));
        match field {
            _ if earlier.contains(&field) => return refuse(field, "is given twice"),
            Field::Side | Field::Rows | Field::Cols | Field::Floors if earlier.contains(&Field::Board) => {
                return refuse(field, "must come before the board");
            }
            Field::Rows | Field::Cols if judge.has(Field::Side) => {
                return refuse(field, "does not go with `{side}`");
            }
            Field::Floors if judge.is_literal() || (lacks(Field::Rows) && lacks(Field::Side)) => {
                return refuse(field, "needs `{rows}`, and cells that are packed or spaced");
            }
            Field::Positions if !earlier.contains(&Field::Count) => return refuse(field, "needs `{count}` before it"),
            Field::Positions if judge.has_board() || judge.has(Field::Floors) => {
                return refuse(field, "stands in place of `{board}`, on one floor");
            }
            Field::Count if lacks(Field::Positions) => return refuse(field, "needs `{positions}`"),
            Field::Row(role) if lacks(Field::Col(role)) => return refuse(field, "needs its column"),
            Field::Col(role) if lacks(Field::Row(role)) => return refuse(field, "needs its row"),
            Field::Square(role) if judge.has(Field::Row(role)) || *judge.cols.end() > 26 => {
                return refuse(field, "needs at most 26 columns, and stands in place of a row and a column");
            }
            Field::Floor(role) if lacks(Field::Floors) || judge.end(role) != End::Given => {
                return refuse(field, "needs `{floors}`, a row and a column");
            }
            Field::Pose(role) if judge.end(role) != End::Given || judge.poses[role as usize].is_some() => {
                return refuse(field, "needs a row and a column, and no other pose");
            }
            Field::Ride if !judge.piece.moves.iter().any(|step| matches!(step.repeat, Repeat::Ride(_))) => {
                return refuse(field, "needs a piece that rides, such as the rook");
            }
            _ if Field::BUDGETS.contains(&field)
                && (has_fixed_budget || earlier.iter().any(|other| Field::BUDGETS.contains(other))) =>
            {
                return refuse(field, "is a second budget, and a problem has one");
            }
            _ => {}
        }
    }
    let is_known =
        |field: Field, range: &RangeInclusive<usize>| judge.has(field) || judge.has(Field::Side) || is_fixed(range);
    let is_sized = is_known(Field::Rows, &judge.rows) && is_known(Field::Cols, &judge.cols);
    let lacks_braces = |line: &&str| {
        !line.trim().is_empty()
            && line.split_whitespace().all(|word| word.len() == 1 && word.contains(char::is_alphabetic))
    };
    if let Some(input) = file.root.get("input")
        && let Some(line) = input.as_str().unwrap_or("").lines().find(lacks_braces)
    {
        let error = file.error("input", line.trim(), "a number of the input is a name in braces");
        return Err(error.help("write `{rows} {columns}`, for instance"));
    }
    if fields.is_empty() {
        return Err(file.error("input", "", "`input` has no name in braces, such as `{board}`"));
    }
    if !judge.has_board() && !is_sized {
        let error = file.error("input", "", "nothing says how large the board is");
        return Err(error.help("put `{rows} {columns}` or `{board}` in `input`, or write `size = [8, 8]`"));
    }
    if judge.is_square() && judge.rows != judge.cols {
        return Err(file.error("limits", "", "the board is square, so its rows and columns have the same limits"));
    }
    if judge.under_ends.contains(&Tile::WALL) && judge.ends.contains(&End::Given) {
        return Err(file.error("under_ends", "", "only an end in a corner may be on a wall"));
    }
    if judge.promises.contains(&Promise::Walled) && judge.legend.of_tile(Tile::WALL).is_none() {
        return Err(file.error("promises", "walled", "the legend has no wall"));
    }
    if judge.promises.contains(&Promise::SmallBudget) && !Field::BUDGETS.iter().any(|&field| judge.has(field)) {
        return Err(file.error("promises", "k at most cells", "`input` has no `{breaks}`, `{jumps}` or `{ride}`"));
    }
    Ok(())
}

fn check_output(file: &ProblemFile<'_>, judge: &Judge) -> Result<(), InputError> {
    let has_unclear_moves =
        judge.piece.moves.iter().any(|step| step.name.is_none() || matches!(step.repeat, Repeat::Ride(_)));
    let is_optional_portal = |nature| matches!(nature, Nature::Portal(Portal::Step | Portal::Free));
    let has_choices =
        has_unclear_moves || judge.legend.cells().any(|entry| is_optional_portal(entry.meaning.ground.nature));
    let always_known = [Field::Side, Field::Rows, Field::Cols, Field::Case, Field::Moves, Field::Cells];
    let printed = judge.prints.fields().map(|field| ("prints", field));
    for (key, field) in printed.chain(judge.no_path.fields().map(|field| ("no_path", field))) {
        let cause = match field {
            Field::Regions | Field::Largest | Field::Sizes if judge.counts_regions() => continue,
            Field::Regions | Field::Largest | Field::Sizes => "needs `goal = \"regions\"`",
            Field::Moves | Field::Cells | Field::Cost | Field::Path if judge.counts_regions() => "needs a goal",
            Field::Distances if !judge.is_flood() => "needs `goal = \"none\"`",
            Field::Cost | Field::Path if judge.is_flood() => "needs a goal",
            Field::Path if has_choices => "is the moves' names, so each move needs a name and one landing",
            Field::Distances | Field::Cost | Field::Path => continue,
            _ if always_known.contains(&field) || judge.has(field) => continue,
            _ => "is not in `input`",
        };
        return Err(file.error(key, &field.name(), format!("`{}` {cause}", field.name())));
    }
    let word = judge.prints.tail.as_str();
    if ["moves", "cells", "cost", "path", "distances", "regions", "largest", "sizes"].contains(&word)
        && judge.prints.parts.is_empty()
    {
        return Err(file.error("prints", "", format!("this would print the word itself; write `{{{word}}}`")));
    }
    let needs = [
        ("any_path", Field::Path),
        ("longest_path", Field::Path),
        ("on_wall", Field::Distances),
        ("pays_for_start", Field::Cost),
    ];
    match needs.into_iter().find(|&(key, field)| file.root.get(key).is_some() && !judge.prints.has(field)) {
        Some((key, field)) => {
            Err(file.error(key, "", format!("`{key}` means nothing unless `prints` has `{}`", field.name())))
        }
        None => Ok(()),
    }
}

/// Checks that the rules can be used together, by validating a sample board with every kind of cell.
fn check_rules(file: &ProblemFile<'_>, judge: &Judge) -> Result<(), InputError> {
    let tiles: Vec<Tile> = judge.legend.cells().flat_map(|entry| [entry.tile; 2]).chain([judge.floor()]).collect();
    let size = Size::flat(1, tiles.len());
    let blank = case::blank(judge, size, (*judge.budget.end()).min(2));
    let sample = Puzzle {
        board: Board::from_tiles(size, &tiles),
        starts: Default::default(),
        goals: Default::default(),
        ..blank
    };
    if sample.has_several_pieces() {
        return Err(file.error("legend", "", "a problem file cannot have boxes or targets"));
    }
    let key = ["piece", "breaks", "special", "legend"].into_iter().find(|key| file.root.get(key).is_some());
    let counts_moves = [Field::Moves, Field::Cells].into_iter().any(|field| judge.prints.has(field));
    if validate(&sample).is_ok() && sample.has_costs() && counts_moves && !judge.prints.has(Field::Cost) {
        return Err(file
            .error("prints", "", "moves or cells differ in cost here, but this prints only how many moves there are")
            .help("print `{cost}`"));
    }
    validate(&sample).map_err(|flaw| file.error(key.unwrap_or("input"), "", flaw.to_string()))
}
