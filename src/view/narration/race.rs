//! How two searches of one puzzle compare, once both are over.

use super::costs::shown;
use crate::puzzle::Cost;
use crate::search::{Outcome, Search};
use crate::words::{capitalised, list};

/// Who is right, and who did less work. `least` is what the cheapest path costs.
pub fn verdict(searches: [&Search; 2], names: [&str; 2], least: Option<Cost>) -> String {
    let has_costs = searches[0].rules.has_costs();
    let work = match searches.map(Search::expanded) {
        [left, right] if left == right => format!("Each expands {left}."),
        [left, right] => capitalised(&format!("{} expands fewer states.", names[usize::from(right < left)])),
    };
    if let Some(side) = (0..2).find(|&side| searches[side].has_given_up()) {
        let other = searches[1 - side].outcome().map_or("So does the other.".to_owned(), |outcome| {
            capitalised(&format!("{} ends with {outcome}.", names[1 - side]))
        });
        return capitalised(&format!("{} gives up after {} states. {other}", names[side], searches[side].trace.len()));
    }
    let Some(least) = least else { return format!("Neither finds a path. {work}") };
    let sides = || searches.into_iter().zip(names);
    let wrong: Vec<&str> = sides().filter(|(search, _)| search.cost() != Some(least)).map(|(_, name)| name).collect();
    let is_sure = |search: &Search| search.algorithm().is_sure(has_costs);
    let lucky: Vec<&str> = sides().filter(|(search, _)| !is_sure(search)).map(|(_, name)| name).collect();
    let best = if has_costs { "cheapest" } else { "shortest" };
    let figure = if has_costs {
        format!("costs {}", shown(least))
    } else {
        format!("has {}", Outcome::Moves(least.whole_part() as usize))
    };
    match (wrong.as_slice(), lucky.is_empty()) {
        ([], true) => format!("Both find a {best} path. {work}"),
        ([], false) => format!("Both find a {best} path, but {} only by luck. {work}", list(lucky, "and")),
        ([one], _) => capitalised(&format!("{one} gives a wrong answer: the {best} path {figure}.")),
        _ => format!("Both are wrong: the {best} path {figure}."),
    }
}

/// A heading, and a row for each search.
pub fn table(searches: [&Search; 2], names: [&str; 2], largest: [usize; 2]) -> [String; 3] {
    let width = names.map(|name| name.chars().count()).into_iter().max().unwrap_or(0);
    let row = |name: &str, [cost, moves, expanded, largest]: [&str; 4]| {
        format!("{name:width$}  {cost:>7}  {moves:>5}  {expanded:>8}  {largest:>16}")
    };
    let side = |index: usize| {
        let search = searches[index];
        let found = [search.cost().map(shown), search.distance().map(|moves| moves.to_string())];
        let [cost, moves] = found.map(|figure| figure.unwrap_or("-".to_owned()));
        row(names[index], [&cost, &moves, &search.expanded().to_string(), &largest[index].to_string()])
    };
    [row("", ["cost", "moves", "expanded", "largest frontier"]), side(0), side(1)]
}
