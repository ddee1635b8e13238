//! What the unknown symbols of a drawing may mean. A guess is only ever offered, never taken.

use crate::format::legend::Legend;
use crate::puzzle::{Role, Tile};

/// A legend as the flag takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess(pub String);

impl Guess {
    /// The likeliest first. `counts` has each symbol that is drawn, in order of appearance, and how often.
    pub(super) fn all(counts: &[(&str, usize)], legend: &Legend, has_blanks: bool) -> Vec<Self> {
        let known = || counts.iter().filter_map(|(symbol, _)| legend.entry(symbol));
        let mut unknown: Vec<(&str, usize)> =
            counts.iter().copied().filter(|(symbol, _)| legend.entry(symbol).is_none()).collect();
        let numbers = unknown.iter().filter(|(symbol, _)| symbol.parse::<u8>().is_ok_and(|number| number < 10)).count();
        let costs = (numbers > 2 && numbers == unknown.len()).then(|| Self("0-9=cost".to_owned()));
        if unknown.len() > 5 {
            return costs.into_iter().collect();
        }
        // What is drawn only once is likely an end, and of the rest a 0 is likely floor.
        let lacking = Role::BOTH.into_iter().filter(|&role| !known().any(|entry| entry.sense.roles[role as usize]));
        let mut singles: Vec<&str> = unknown
            .iter()
            .filter(|&&(symbol, count)| count == 1 && !["0", "1"].contains(&symbol))
            .map(|&(symbol, _)| symbol)
            .collect();
        singles.sort_by_key(|&symbol| (!"@APsp".contains(symbol), symbol.parse::<u8>().ok()));
        let ends: Vec<(&str, &str)> = singles.into_iter().zip(lacking.map(Role::name)).collect();
        unknown.retain(|(symbol, _)| ends.iter().all(|(end, _)| end != symbol));
        unknown
            .sort_by_key(|&(symbol, count)| (!"0_oO□⬜".contains(symbol), "1xX*".contains(symbol), usize::MAX - count));
        let has = |tile: Tile| known().any(|entry| entry.tile == tile && !entry.is_end());
        let lacks_floor = !has(Tile::FLOOR) && !has_blanks;
        let first = if lacks_floor || has(Tile::WALL) { "floor" } else { "wall" };
        let word = |index: usize, symbol: &str| match symbol {
            "~" => "ice",
            "!" => "fire",
            _ if index == 0 => first,
            _ => "wall",
        };
        let cells: Vec<(&str, &str)> =
            unknown.iter().enumerate().map(|(index, &(symbol, _))| (symbol, word(index, symbol))).collect();
        let swapped = |pairs: &[(&'_ str, &'_ str)], [a, b]: [&'static str; 2]| -> Vec<String> {
            let other = |word: &str| {
                if word == a {
                    b
                } else if word == b {
                    a
                } else {
                    word
                }
                .to_owned()
            };
            pairs.iter().map(|(symbol, word)| format!("{symbol}={}", other(word))).collect()
        };
        let guess =
            |cell_swap, end_swap| Self([swapped(&cells, cell_swap), swapped(&ends, end_swap)].concat().join(","));
        let (same, walls) = (["", ""], ["floor", "wall"]);
        let mut all = vec![guess(same, same), guess(walls, same)];
        all.dedup();
        all.extend((ends.len() == 2).then(|| guess(same, ["start", "goal"])));
        all.splice(if numbers > 4 { 0..0 } else { all.len()..all.len() }, costs);
        all.retain(|guess| guess.0.parse::<Legend>().is_ok());
        all
    }
}
