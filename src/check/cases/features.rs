//! The features that make one case different from another, such as "the start is the goal".
//!
//! The plan has cases with every feature. A diagnosis can name the feature that all the failures share.

use std::collections::HashSet;
use std::sync::Arc;

use crate::analysis::{GridSearch, solve};
use crate::check::bug_models::{Filter, search_with_filter};
use crate::format::Judge;
use crate::format::judge::{Field, case, output};
use crate::puzzle::{Cell, Puzzle, Role, Tile};
use crate::rules::grid::{GridRules, MoveKind};
use crate::rules::{Rules, State};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature {
    /// The end of a sentence such as "It fails where".
    pub words: String,
    /// Whether a diagnosis may name it. The others only make the inputs varied, and would be named by coincidence.
    pub is_clue: bool,
}

/// Records one feature of a case.
type AddFeature<'a> = &'a mut dyn FnMut(&str);

/// The features of a case, the simplest first.
pub fn features(judge: &Judge, rules: &Arc<GridRules>) -> Vec<Feature> {
    let case = rules.puzzle();
    let (mut clues, mut others) = (Vec::new(), Vec::new());
    let add: AddFeature<'_> = &mut |words| clues.push(Feature { words: words.to_owned(), is_clue: true });
    let add_other: AddFeature<'_> = &mut |words| others.push(Feature { words: words.to_owned(), is_clue: false });
    let search = if case::has_ends(judge, case) { Some(solve::finished(case)) } else { None };
    let reply = search.as_ref().map(|search| output::of_search(judge, search, 0));
    let has_path = reply.as_ref().is_some_and(|reply| *reply != output::for_no_path(judge, case, 0));
    if search.is_none() {
        add("a corner is a wall");
    }
    if !has_path {
        let words = if judge.is_flood() { "some cell is never reached" } else { "there is no path" };
        add(words);
    }
    of_search(judge, case, search.as_ref(), add);
    of_size(judge, case, add);
    of_starts_and_goals(case, add_other);
    of_symbols(judge, case, add_other);
    if has_path && let (Some(search), Some(reply)) = (&search, &reply) {
        of_path(judge, rules, search, reply, add);
    }
    clues.extend(others);
    clues
}

fn end_cells(case: &Puzzle, role: Role) -> HashSet<Cell> {
    case.placed(role).iter().map(|end| end.cell()).collect()
}

fn of_search(judge: &Judge, case: &Puzzle, search: Option<&GridSearch>, add: AddFeature<'_>) {
    let distance = search.and_then(|search| search.distance());
    if distance == Some(0) {
        let words = if case.goal_is_edge() { "the start is on the border already" } else { "the start is the goal" };
        add(words);
    }
    if distance == Some(1) {
        add("the goal is one move away");
    }
    if judge.is_flood() && case.starts.is_empty() {
        add("there is no start");
    }
    if judge.is_flood() && search.is_some_and(|search| search.trace.last_layer() == 0) {
        add("nothing lies beyond the starts");
    }
    if judge.counts_regions()
        && search.is_some_and(|search| search.region_sizes(search.trace.len()).any(|size| size == 1))
    {
        add("a region has only one cell");
    }
    if case.board.rows().flatten().all(|&tile| tile == Tile::WALL) {
        add("no cell is open");
    }
    if end_cells(case, Role::Start).len() > 1 {
        add("there are several starts");
    }
    if end_cells(case, Role::Goal).len() > 1 {
        add("there are several goals");
    }
}

fn of_size(judge: &Judge, case: &Puzzle, add: AddFeature<'_>) {
    let (size, budget) = (case.size(), case::budget_of(judge, case));
    if size.rows != size.cols {
        let longer = if size.rows > size.cols { "rows than columns" } else { "columns than rows" };
        add("the board is not square");
        add(&format!("there are more {longer}"));
    }
    if size.rows == 1 {
        add("there is only one row");
    }
    if size.cols == 1 {
        add("there is only one column");
    }
    if size.floors > 1 {
        add("there are several floors");
    }
    let budget_varies = judge.budget.start() < judge.budget.end();
    if budget_varies && budget == *judge.budget.start() {
        add("K is as small as it can be");
    }
    if budget_varies && budget == case::max_budget(judge, size) {
        add("K is as large as it can be");
    }
}

fn of_starts_and_goals(case: &Puzzle, add: AddFeature<'_>) {
    for role in Role::BOTH {
        if case.placed(role).iter().any(|end| case.size().is_on_border(end.cell())) {
            add(&format!("a {role} is on the border"));
        }
        if let [only] = case.placed(role)
            && let Some(pose) = case.piece.pose_name(only.pose())
        {
            add(&format!("the {role} is {pose}"));
        }
    }
}

/// How often each symbol of the problem occurs: never, once or more often.
fn of_symbols(judge: &Judge, case: &Puzzle, add: AddFeature<'_>) {
    let (starts, goals) = (end_cells(case, Role::Start), end_cells(case, Role::Goal));
    let uncovered = case.size().cells().filter(|cell| !starts.contains(cell) && !goals.contains(cell));
    let tiles: Vec<Tile> = uncovered.map(|cell| case.board.tile(cell)).collect();
    // The symbols of a range, such as `a` to `z`, are much alike. So only the first and the last are used.
    let entries: Vec<_> = judge.legend.cells().collect();
    let ranges = entries.chunk_by(|a, b| {
        a.meaning.ground.nature == b.meaning.ground.nature
            && a.tile.is_key() == b.tile.is_key()
            && a.code.checked_add(1) == Some(b.code)
    });
    for entry in ranges.flat_map(|range| [range[0], range[range.len() - 1]].into_iter().take(range.len())) {
        let how_many = match tiles.iter().filter(|&&tile| tile == entry.tile).count() {
            0 => "no",
            1 => "just one",
            _ => "more than one",
        };
        add(&format!("there is {how_many} `{}`", entry.symbol));
    }
    let keys: Vec<Tile> = case.board.rows().flatten().copied().filter(|tile| tile.is_key()).collect();
    if keys.iter().collect::<HashSet<_>>().len() < keys.len() {
        add("some key is there twice");
    }
}

/// The kinds of move that the best path needs. A kind is needed if the answer changes when it is forbidden.
fn of_path(judge: &Judge, rules: &Arc<GridRules>, search: &GridSearch, reply: &str, add: AddFeature<'_>) {
    let (case, path) = (rules.puzzle(), search.path());
    let cells: HashSet<Cell> = path.iter().map(|&state| rules.cell(state)).collect();
    if cells.len() < path.len() && case.piece.poses.len() == 1 {
        add("the path passes a cell twice");
    }
    if case.starts.is_empty() {
        return;
    }
    let mut add_if_needed = |what: &str, allows: Filter| {
        let other = search_with_filter(rules, &allows);
        let is_needed = if judge.prints.has(Field::Path) {
            other.distance() != search.distance()
        } else {
            output::of_search(judge, &other, 0) != reply
        };
        if is_needed {
            add(&format!("the best path needs {what}"));
        }
    };
    let spent = |rules: &GridRules, state: State| rules.plane(state).breaks + rules.plane(state).specials;
    let budget = case.budget();
    if budget > 0 {
        add_if_needed("some of the budget", Arc::new(move |rules, _, _, to| spent(rules, to) == 0));
    }
    if budget > 1 {
        add_if_needed("the last of the budget", Arc::new(move |rules, _, _, to| spent(rules, to) < budget));
    }
    if rules.puzzle().board.kinds().has_locks() {
        add_if_needed("a key", Arc::new(|rules, _, _, to| !rules.puzzle().board.tile(rules.cell(to)).is_door()));
    }
    if case.piece.poses.len() > 1 {
        add_if_needed("a turn", Arc::new(|_, _, edge, _| edge.from == edge.to));
    }
    if case.portals().next().is_some() {
        add_if_needed("a portal", Arc::new(|_, _, edge, _| edge.kind != MoveKind::Hop));
    }
    if case.size().floors > 1 {
        add_if_needed("a change of floor", Arc::new(|_, _, edge, _| edge.floors() == 0));
    }
    add_if_needed("a step up or to the left", Arc::new(|_, _, edge, _| edge.by.rows >= 0 && edge.by.cols >= 0));
    if !judge.is_flood() {
        let avoids_border: Filter =
            Arc::new(|rules, _, _, to| rules.is_goal(to) || !rules.puzzle().size().is_on_border(rules.cell(to)));
        add_if_needed("the border", avoids_border);
    }
}
