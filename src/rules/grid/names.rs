//! What states, planes and moves are called.

use super::{GridRules, Plane, Transition};
use crate::puzzle::{Keys, Nature};
use crate::rules::State;
use crate::words::{count, list};

/// A state in words: "(2,2) vertical", "(0,3) on floor 1 with key a".
pub fn describe(rules: &GridRules, state: State) -> String {
    let plane = rules.plane(state);
    let mut words = vec![rules.cell(state).to_string()];
    words.extend(rules.puzzle().piece.pose_name(plane.pose).map(str::to_owned));
    if rules.puzzle().size().floors > 1 {
        words.push(format!("on floor {}", plane.floor));
    }
    let holdings = holdings(rules, plane);
    if !holdings.is_empty() {
        words.push(format!("with {}", list(holdings, "and")));
    }
    words.join(" ")
}

/// A state in a few letters: "(2,2)v", "(0,3)+ac", "(1,1)b1".
pub fn abbreviate(rules: &GridRules, state: State) -> String {
    format!("{}{}", rules.cell(state), plane_tag(rules, rules.plane(state)))
}

/// A plane in a few letters.
pub fn plane_tag(rules: &GridRules, plane: Plane) -> String {
    let puzzle = rules.puzzle();
    let mut tag = String::new();
    if let Some(name) = puzzle.piece.pose_name(plane.pose) {
        tag += shortest_prefix(name, &puzzle.piece.pose_names());
    }
    if puzzle.size().floors > 1 {
        tag += &format!("f{}", plane.floor);
    }
    if plane.keys != Keys::NONE {
        tag.extend(std::iter::once('+').chain(plane.keys.letters()));
    }
    if rules.planes().all_gems() != 0 {
        tag += &format!("g{:x}", plane.gems);
    }
    if !puzzle.switch_names().is_empty() {
        tag += &format!("s{:x}", plane.switches);
    }
    if puzzle.breaks > 0 {
        tag += &format!("b{}", plane.breaks);
    }
    if puzzle.special_budget() > 0 {
        tag += &format!("j{}", plane.specials);
    }
    tag
}

/// A plane in words. The only plane of a puzzle has no name.
pub fn plane_name(rules: &GridRules, number: usize) -> String {
    let plane = rules.planes().get(number);
    let mut words = Vec::new();
    if rules.puzzle().size().floors > 1 {
        words.push(format!("floor {}", plane.floor));
    }
    words.extend(rules.puzzle().piece.pose_name(plane.pose).map(str::to_owned));
    words.extend(holdings(rules, plane));
    words.join(", ")
}

/// What a move changes besides the cell and the pose: "breaks the wall", "takes key a".
pub fn effects(rules: &GridRules, from: State, to: State) -> Vec<String> {
    let (before, after) = (rules.plane(from), rules.plane(to));
    let mut effects = Vec::new();
    if after.specials > before.specials {
        effects.push("uses a jump".to_owned());
    }
    if after.breaks > before.breaks {
        effects.push("breaks the wall".to_owned());
    }
    if after.keys.without(before.keys) != Keys::NONE {
        effects.push(format!("takes {}", after.keys.without(before.keys)));
    }
    if after.gems != before.gems {
        effects.push(format!("takes {}", gems(after.gems ^ before.gems)));
    }
    if after.switches != before.switches {
        effects
            .push(format!("toggles the {} gates", list(switch_names(rules, after.switches ^ before.switches), "and")));
    }
    if rules.cell(from) != rules.cell(to) {
        let tile = rules.puzzle().board.tile(rules.cell(to));
        if tile.is_door() {
            effects.push(format!("passes {tile}"));
        }
        let ground = rules.puzzle().grounds.of(tile);
        match (ground.nature, &ground.name) {
            (Nature::Gate { .. }, _) => effects.push(format!("passes the {}", rules.puzzle().grounds.title(tile))),
            (Nature::Switch | Nature::Gem, _) | (_, None) => {}
            (_, Some(name)) => effects.push(format!("enters {name}")),
        }
    }
    effects
}

/// The names of the moves along `path`.
pub fn labels<'a>(rules: &'a GridRules, path: &'a [State]) -> impl Iterator<Item = &'a str> {
    path.windows(2).map(|pair| label(rules, pair[0], pair[1]))
}

/// The name of the move from one state to the other.
pub fn label(rules: &GridRules, from: State, to: State) -> &str {
    Transition::between(rules, from, to).map_or("", |transition| &transition.edge.label)
}

/// "no gems", "gem 2", "gems 1 3". They are numbered from 1, in reading order.
fn gems(set: usize) -> String {
    let numbers: String =
        (0..usize::BITS).filter(|bit| set >> bit & 1 == 1).map(|bit| format!(" {}", bit + 1)).collect();
    match set.count_ones() {
        0 => "no gems".to_owned(),
        1 => format!("gem{numbers}"),
        _ => format!("gems{numbers}"),
    }
}

/// The names in a set of switches.
pub fn switch_names(rules: &GridRules, set: usize) -> Vec<String> {
    let names = rules.puzzle().switch_names().into_iter().enumerate();
    names.filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, name)| name).collect()
}

/// The keys and gems that are held, the switches that are on, and how much of each budget is used.
fn holdings(rules: &GridRules, plane: Plane) -> Vec<String> {
    let mut holdings = Vec::new();
    if rules.planes().has_keys() {
        holdings.push(plane.keys.to_string());
    }
    match rules.planes().all_gems() {
        0 => {}
        all @ 2.. if plane.gems == all => holdings.push("all gems".to_owned()),
        _ => holdings.push(gems(plane.gems)),
    }
    if plane.switches != 0 {
        holdings.push(format!("{} on", list(switch_names(rules, plane.switches), "and")));
    } else if rules.planes().has_gems_or_switches() && rules.puzzle().has_nature(Nature::Switch) {
        holdings.push("switches off".to_owned());
    }
    if rules.puzzle().breaks > 0 {
        holdings.push(format!("{} used", count(plane.breaks, "break")));
    }
    if rules.puzzle().special_budget() > 0 {
        holdings.push(format!("{} used", count(plane.specials, "jump")));
    }
    holdings
}

/// The shortest beginning of `name` that no other name shares.
fn shortest_prefix<'a>(name: &'a str, names: &[&str]) -> &'a str {
    let mut prefixes = name.char_indices().skip(1).map(|(end, _)| &name[..end]);
    let is_unique = |prefix: &&str| names.iter().filter(|other| other.starts_with(prefix)).count() == 1;
    prefixes.find(is_unique).unwrap_or(name)
}
