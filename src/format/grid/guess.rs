//! Guesses what the unknown symbols of a drawing mean. A guess is only suggested to the user, never applied.

use std::cmp::Reverse;

use crate::format::cells::legend::Legend;
use crate::puzzle::{Role, Tile};

/// Symbols that are usually floor, and usually wall.
const FLOORS: &str = "0_oO□⬜";
const WALLS: &str = "1xX*-⬛█■";

/// Whether `symbol` draws lines between cells, or belongs to some other notation. A legend for it would give nonsense.
pub fn is_notation(symbol: &str) -> bool {
    symbol
        .contains(|letter: char| "|+$()[]{}\"'`:;“”\\".contains(letter) || ('\u{2500}'..='\u{257f}').contains(&letter))
}

/// Returns values for `--legend`, the most likely first. `counts` has each drawn symbol, and how often it occurs.
pub fn legends(counts: &[(&str, usize)], legend: &Legend, has_blanks: bool) -> Vec<String> {
    let known = || counts.iter().filter_map(|(symbol, _)| legend.entry(symbol));
    let mut unknown: Vec<(&str, usize)> =
        counts.iter().copied().filter(|(symbol, _)| legend.entry(symbol).is_none()).collect();
    let is_cell = |symbol: &str| (symbol.chars().count() == 1 && !is_notation(symbol)) || symbol.parse::<i8>().is_ok();
    if !unknown.iter().all(|(symbol, _)| is_cell(symbol)) {
        return Vec::new();
    }
    let are_digits = unknown.iter().all(|(symbol, _)| symbol.parse::<u8>().is_ok_and(|number| number < 10));
    let costs = (are_digits && unknown.len() > 2).then(|| "0-9=cost".to_owned());
    if unknown.len() > 4 {
        return Vec::from_iter(costs);
    }

    // What is drawn only once is likely a start or a goal, if the board lacks those.
    let lacking = Role::BOTH.into_iter().filter(|&role| !known().any(|entry| entry.meaning.roles[role as usize]));
    let is_single = |&&(symbol, count): &&(&str, usize)| count == 1 && !"01⬛█■⬜□".contains(symbol);
    let mut singles: Vec<&str> = unknown.iter().filter(is_single).map(|&(symbol, _)| symbol).collect();
    singles.sort_by_key(|&symbol| (!"@APsp".contains(symbol), symbol.parse::<u8>().ok()));
    let ends: Vec<(&str, &str)> = singles.into_iter().zip(lacking.map(Role::name)).collect();
    unknown.retain(|(symbol, _)| ends.iter().all(|(end, _)| end != symbol));

    // With many kinds of wall, or digits with no 0, the symbols are probably not floor and walls.
    let has_zero = counts.iter().any(|&(symbol, _)| symbol == "0");
    if unknown.iter().filter(|(symbol, _)| !"~!".contains(symbol)).count() > 2
        || (are_digits && !has_zero && unknown.len() > 1)
    {
        return Vec::from_iter(costs);
    }

    // The symbol that is most likely to be floor comes first. The rest are guessed to be walls.
    unknown.sort_by_key(|&(symbol, count)| (!FLOORS.contains(symbol), WALLS.contains(symbol), Reverse(count)));
    let has = |tile: Tile| known().any(|entry| entry.tile == tile && !entry.is_end());
    let has_floor = has(Tile::FLOOR) || has_blanks;
    let first_is_floor =
        unknown.first().is_some_and(|(first, _)| !has_floor || (has(Tile::WALL) && !WALLS.contains(first)));
    let legend_text = |swaps_cells: bool, swaps_ends: bool| {
        let cell = |(index, &(symbol, _)): (usize, &(&str, usize))| match symbol {
            "~" => "~=ice".to_owned(),
            "!" => "!=fire".to_owned(),
            _ if (index == 0 && first_is_floor) != swaps_cells => format!("{symbol}=floor"),
            _ => format!("{symbol}=wall"),
        };
        let end = |(index, (_, role)): (usize, &(&str, &str))| {
            format!("{}={role}", ends[if swaps_ends { 1 - index } else { index }].0)
        };
        unknown.iter().enumerate().map(cell).chain(ends.iter().enumerate().map(end)).collect::<Vec<_>>().join(",")
    };
    let mut legends = vec![legend_text(false, false), legend_text(true, false)];
    legends.dedup();
    if ends.len() == 2 {
        legends.push(legend_text(false, true));
    }
    legends.extend(costs);
    legends
}
