//! What sets one case apart from another. Inputs are chosen to have every trait, and failures are sorted by them.

use std::collections::HashSet;
use std::sync::Arc;

use super::theories::{Filter, search_with};
use crate::format::Judge;
use crate::format::judge::Field;
use crate::puzzle::{Nature, Offset, Role, Tile};
use crate::search::{GridRules, MoveKind, Search};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trait {
    /// To follow "where".
    pub words: String,
    /// What is often wrong with a program that fails just there, if anything is known.
    pub suspicion: &'static str,
}

/// The plainer come first.
pub fn traits(judge: &Judge, rules: &Arc<GridRules>) -> Vec<Trait> {
    let case = rules.puzzle();
    let (size, search) = (case.size(), judge.has_ends(case).then(|| Search::finished(case)));
    let moves = search.as_ref().and_then(Search::distance);
    let reply =
        search.as_ref().map(|search| judge.reply_by(search, 0)).filter(|reply| *reply != judge.refusal(case, 0));
    let cells = |role: Role| case.placed(role).iter().map(|end| end.cell()).collect::<HashSet<_>>();
    let (starts, goals, budget) = (cells(Role::Start), cells(Role::Goal), judge.budget_of(case));
    let has_budget = judge.budget.start() < judge.budget.end();
    let swapped = "rows and columns are swapped somewhere: in the header, an array's size or a bounds test";
    let mut all = Vec::new();
    let mut note = |holds: bool, words: &str, suspicion: &'static str| {
        all.extend(holds.then(|| Trait { words: words.to_owned(), suspicion }))
    };
    note(!judge.has_ends(case), "a corner is a wall", "the corners are never looked at before the search");
    note(
        reply.is_none(),
        if judge.is_flood() { "some cell is never reached" } else { "there is no path" },
        "what it does when the queue runs empty is wrong",
    );
    note(
        moves == Some(0),
        if case.goal_is_edge { "the start is on the border already" } else { "the start is the goal" },
        "only neighbours are tested for the goal, and never the start itself",
    );
    note(moves == Some(1), "the goal is one move away", "");
    note(
        starts.is_empty() && judge.is_flood(),
        "there is no start",
        "it takes for granted that the queue begins with something in it",
    );
    note(
        judge.is_flood() && search.as_ref().is_some_and(|search| search.trace.last_layer() == 0),
        "nothing lies beyond the starts",
        "its answer is set only when a new cell is found",
    );
    note(
        case.board.rows().flatten().all(|&tile| tile == Tile::WALL),
        "no cell is open",
        "it takes for granted that there is something to search",
    );
    note(starts.len() > 1, "there are several starts", "the starts are not all queued before the search begins");
    note(goals.len() > 1, "there are several goals", "it keeps only one goal, or not the nearest");
    note(size.rows != size.cols, "the board is not square", swapped);
    note(size.rows > size.cols, "there are more rows than columns", swapped);
    note(size.rows < size.cols, "there are more columns than rows", swapped);
    note(size.rows == 1, "there is only one row", "");
    note(size.cols == 1, "there is only one column", "");
    note(size.floors > 1, "there are several floors", "the floors are read or indexed in the wrong order");
    note(has_budget && budget == *judge.budget.start(), "K is as small as it can be", "");
    note(
        has_budget && budget == judge.most_budget(size),
        "K is as large as it can be",
        "an array has room for K layers, where K + 1 are needed",
    );
    for (role, cells) in [(Role::Start, &starts), (Role::Goal, &goals)] {
        note(
            cells.iter().any(|&cell| size.is_on_border(cell)),
            &format!("a {role} is on the border"),
            "a bounds test is missing, or off by one",
        );
        for (pose, shape) in
            case.piece.poses.iter().enumerate().filter(|_| case.piece.poses.len() > 1 && case.placed(role).len() == 1)
        {
            note(
                case.placed(role)[0].pose() == pose,
                &format!("the {role} is {}", shape.name),
                "that pose is read or tested wrongly",
            );
        }
    }
    // The entries of a long range, such as `a` to `z`, are much alike, so its two ends stand for it.
    let entries: Vec<_> = judge.legend.cells().collect();
    let runs = entries.chunk_by(|a, b| {
        a.sense.ground.nature == b.sense.ground.nature
            && a.tile.is_key() == b.tile.is_key()
            && a.code.checked_add(1) == Some(b.code)
    });
    for entry in runs.flat_map(|run| [run[0], run[run.len() - 1]].into_iter().take(run.len())) {
        let count = size
            .cells()
            .filter(|&cell| case.board.tile(cell) == entry.tile && !starts.contains(&cell) && !goals.contains(&cell))
            .count();
        let is_fire = entry.sense.ground.nature == Nature::Fire;
        note(
            count == 0,
            &format!("there is no `{}`", entry.symbol),
            if is_fire { "a cell that the fire never reaches is taken to burn" } else { "" },
        );
        note(count == 1, &format!("there is just one `{}`", entry.symbol), "");
        note(
            count > 1,
            &format!("there is more than one `{}`", entry.symbol),
            if entry.tile.is_ground() { "it keeps only one of them" } else { "" },
        );
    }
    let keys: Vec<Tile> = case.board.rows().flatten().copied().filter(|tile| tile.is_key()).collect();
    note(
        keys.iter().collect::<HashSet<_>>().len() < keys.len(),
        "some key is there twice",
        "a key that is held already is added again; use `|`, not `+` or `^`",
    );
    let Some((search, reply)) = search.zip(reply) else { return all };
    let path = search.path();
    let is_revisited = path.iter().map(|&state| rules.cell(state)).collect::<HashSet<_>>().len() < path.len();
    note(
        is_revisited && case.piece.poses.len() == 1,
        "the path passes a cell twice",
        "its visited set holds only cells, not whole states",
    );
    let last = case.budget();
    let needs: [(bool, &str, &'static str, Filter); 8] = [
        (
            last > 0,
            "some of the budget",
            "spending the budget is tested or marked wrongly",
            Arc::new(|rules, _, _, to| rules.plane(to).breaks + rules.plane(to).specials == 0),
        ),
        (
            last > 1,
            "the last of the budget",
            "the test of what is left of the budget is off by one",
            Arc::new(move |rules, _, _, to| rules.plane(to).breaks + rules.plane(to).specials < last),
        ),
        (
            rules.has_locks(),
            "a key",
            "keys are picked up, carried or marked wrongly",
            Arc::new(|rules, _, _, to| !rules.puzzle().board.tile(rules.cell(to)).is_door()),
        ),
        (
            case.piece.poses.len() > 1,
            "a turn",
            "the test for a turn is wrong, or the pose is not part of the visited set",
            Arc::new(|_, _, edge, _| edge.from == edge.to),
        ),
        (
            case.portals().next().is_some(),
            "a portal",
            "a portal's other cells are not all queued",
            Arc::new(|_, _, edge, _| edge.rule != MoveKind::Hop),
        ),
        (
            size.floors > 1,
            "a change of floor",
            "a move between floors is missing, or its bounds test is wrong",
            Arc::new(|_, _, edge, _| edge.floors() == 0),
        ),
        (
            true,
            "a step up or to the left",
            "a move is missing, or the board is swept only once, from the top left",
            Arc::new(|_, _, edge, _| edge.by == Offset::ZERO || edge.by.rows.min(edge.by.cols) >= 0),
        ),
        (
            !judge.is_flood(),
            "the border",
            "a bounds test is off by one",
            Arc::new(|rules, _, _, to| rules.is_goal(to) || !rules.puzzle().size().is_on_border(rules.cell(to))),
        ),
    ];
    for (applies, what, suspicion, filter) in needs {
        let differs = |other: Search| {
            if judge.prints.has(Field::Path) { other.distance() != moves } else { judge.reply_by(&other, 0) != reply }
        };
        note(
            applies && !starts.is_empty() && differs(search_with(rules, &filter)),
            &format!("the best path needs {what}"),
            suspicion,
        );
    }
    all
}
