//! Lists every bug model for one problem. It also defines the models of a wrong search, budget, start, goal or count.

use std::sync::Arc;

use super::model::BugModel;
use super::{counting, wrong_board, wrong_moves};
use crate::format::judge::{End, Field, case};
use crate::format::{Judge, pieces};
use crate::puzzle::{Algorithm, Cell, ExtraRule, Nature, Placement, Puzzle, Role};
use crate::rules::Change;
use crate::rules::grid::GridRules;
use crate::search::mistakes::{self, Harm, Mistake, marks_on_dequeue, stack, unburnt_burns};
use crate::search::{GoalTest, Method};

/// The more likely models come first, because the first one that fits is reported.
pub fn all(judge: &'static Judge) -> Vec<BugModel> {
    if judge.counts_regions() {
        return regions(judge).into_iter().chain(wrong_board::bounds(judge)).collect();
    }
    let groups =
        [searches, budgets, starts_and_goals, wrong_board::tiles, wrong_moves::all, wrong_board::bounds, counts];
    groups.into_iter().flat_map(|group| group(judge)).collect()
}

fn regions(judge: &'static Judge) -> Vec<BugModel> {
    let with_piece = |words: &str, name: &'static str| {
        BugModel::of_puzzle(words, move |case| Some(Puzzle { piece: pieces::named(name).ok()?, ..case.clone() }))
    };
    let mut models = vec![
        with_piece("it joins cells that touch only at a corner", "king"),
        with_piece("it does not join cells that touch at a corner", "walker"),
        BugModel::of_moves(
            "it spreads only down and to the right, so a region that bends back is counted again",
            Arc::new(|_, _, edge, _| edge.by.rows >= 0 && edge.by.cols >= 0),
        ),
    ];
    if judge.prints.has(Field::Largest) || judge.prints.has(Field::Sizes) {
        let words = "it marks a cell when it takes it from the queue, so some cells are queued and counted twice";
        models.push(
            BugModel::of_method(words, |rules| Some(marks_on_dequeue::MISTAKE.method(rules))).depending_on_order(false),
        );
    }
    models
}

fn searches(judge: &'static Judge) -> Vec<BugModel> {
    let plane = match judge.budget.end() {
        0 if judge.has_keys() => "keys held",
        0 if judge.gem().is_some() => "gems taken",
        0 => "pose",
        _ if judge.special.is_some() => "jumps used",
        _ => "breaks used",
    };
    let has_fire = judge.legend.cells().any(|entry| entry.meaning.ground.nature == Nature::Fire);
    let mut models = Vec::new();
    for mistake in mistakes::all() {
        if mistake.harm == Harm::Waste || mistake.of == Algorithm::AStar {
            continue;
        }
        models.push(if mistake == unburnt_burns::MISTAKE && has_fire {
            nothing_burns()
        } else {
            of_mistake(mistake, plane, None)
        });
        // A program with a stack may test for the goal when it pushes a state, or when it pops one.
        if mistake == stack::MISTAKE {
            models.push(of_mistake(mistake, plane, Some(GoalTest::WhenDequeued)));
        }
    }
    let words = "depth-first search: it goes on from each new cell at once, \
                 so the first path that it finds need not be the shortest; use a queue";
    models.push(of_algorithm(words, Algorithm::Dfs));
    if judge.gem().is_some() {
        let words = "it goes to the nearest gem each time, which need not give the shortest tour; put the set of gems taken in each state";
        models.insert(0, BugModel::of_count(words, counting::nearest_gem_first).depending_on_order(true));
    }
    if judge.prints.has(Field::Cost) {
        let words = "plain BFS where moves differ in cost: it keeps the first way to each state, which has the \
                     fewest moves but need not be the cheapest; use a heap, or a deque for costs of 0 and 1";
        models.push(of_algorithm(words, Algorithm::Bfs));
    }
    models
}

/// `plane` is what a state of this problem holds besides its cell, in words.
fn of_mistake(mistake: Mistake, plane: &str, goal_test: Option<GoalTest>) -> BugModel {
    let method = move |rules: &Arc<GridRules>| {
        if !(mistake.applies_to)(rules.puzzle()) && mistake.harm != Harm::SharedMarks {
            return None;
        }
        let mut method = mistake.method(rules);
        method.goal_test = goal_test.unwrap_or(method.goal_test);
        Some(method)
    };
    BugModel::of_method(format!("{}: {}", mistake.name, (mistake.lesson)(plane)), method)
        .of_classic(mistake)
        .depending_on_order(mistake.order_matters || mistake.of != Algorithm::Bfs)
}

/// A program that takes a cell which never burns for a burning one cannot move at all on a board with no fire.
fn nothing_burns() -> BugModel {
    let mistake = unburnt_burns::MISTAKE;
    let method = move |rules: &Arc<GridRules>| {
        let mut method = mistake.method(rules);
        if !(mistake.applies_to)(rules.puzzle()) {
            method.change(Change::InTime(Box::new(|_, _| false)));
        }
        Some(method)
    };
    BugModel::of_method(format!("{}: {}", mistake.name, (mistake.lesson)("")), method)
        .of_classic(mistake)
        .depending_on_order(false)
}

fn of_algorithm(words: &str, algorithm: Algorithm) -> BugModel {
    BugModel::of_method(words, move |rules| {
        if rules.extra_rules().contains(&ExtraRule::Fire) { None } else { Some(Method::of(algorithm, rules)) }
    })
}

fn budgets(judge: &'static Judge) -> Vec<BugModel> {
    if *judge.budget.end() == 0 {
        return Vec::new();
    }
    let noun = if judge.has(Field::Ride) {
        "cell in a ride"
    } else if judge.special.is_some() {
        "jump"
    } else {
        "wall break"
    };
    let with_budget = |words: String, change: fn(usize) -> usize| {
        BugModel::of_puzzle(words, move |case| {
            let budget = change(case::budget_of(judge, case)).min(case.size().cell_count());
            let mut other = case.clone();
            case::impose(judge, &mut other, budget);
            if judge.breaks > 0 {
                other.breaks = budget;
            }
            Some(other)
        })
    };
    let shared = format!(
        "one count for all paths: once any path has had its {noun}, no other may; carry the count in each state"
    );
    vec![
        with_budget(format!("it allows one {noun} too few"), |budget| budget.saturating_sub(1)),
        with_budget(format!("it allows one {noun} too many"), |budget| budget + 1),
        with_budget(format!("it allows no {noun} at all"), |_| 0),
        with_budget(format!("it allows just one {noun}, whatever the input says"), |_| 1),
        with_budget(format!("it never runs out: a {noun} is always allowed"), |_| 30),
        BugModel::of_count(shared, counting::shared_budget).depending_on_order(true),
    ]
}

fn starts_and_goals(judge: &'static Judge) -> Vec<BugModel> {
    let mut models = Vec::new();
    for role in Role::BOTH {
        if matches!(judge.end(role), End::Any | End::Many) {
            let words = |which| format!("it uses only the {which} {role}, though there may be several");
            models.push(with_only_one(words("first"), role, move |case| case.ends(role).first().copied()));
            models.push(with_only_one(words("last"), role, move |case| case.ends(role).last().copied()));
        }
    }
    if judge.has_board() && judge.ends.contains(&End::Given) {
        models.push(BugModel::of_puzzle("it takes a position's row for its column", with_start_and_goal_transposed));
    }
    if judge.piece.poses.len() > 1 && judge.piece.covers_one_cell() {
        for role in Role::BOTH {
            for (pose, shape) in judge.piece.poses.iter().enumerate() {
                let words = format!("it always takes the {role}'s pose to be {}", shape.name);
                let in_pose = move |case: &Puzzle| Some(Placement::new(case.placed(role).first()?.cell(), pose));
                models.push(with_only_one(words, role, in_pose));
            }
        }
    }
    models
}

/// The program has only the start, or only the goal, that `choose` gives.
fn with_only_one(words: String, role: Role, choose: impl Fn(&Puzzle) -> Option<Placement> + 'static) -> BugModel {
    BugModel::of_puzzle(words, move |case| {
        let mut other = case.clone();
        *other.ends_mut(role) = vec![choose(case)?];
        Some(other)
    })
}

fn with_start_and_goal_transposed(case: &Puzzle) -> Option<Puzzle> {
    let mut other = case.clone();
    for role in Role::BOTH {
        for end in other.ends_mut(role) {
            let Cell { floor, row, col } = end.cell();
            *end = Placement::new(Cell { floor, row: col, col: row }, end.pose());
        }
    }
    Some(other)
}

fn counts(judge: &'static Judge) -> Vec<BugModel> {
    let prints_a_length = judge.prints.has(Field::Moves) || judge.prints.has(Field::Cells);
    if !prints_a_length || judge.prints.has(Field::Path) {
        return Vec::new();
    }
    let advice = "keep a distance with each cell";
    let farthest =
        "its counter runs on after the goal, so it prints the distance of the farthest cell; stop at the goal";
    let reached = format!("it counts all the cells that it can reach, not the steps to the goal; {advice}");
    let dequeued = format!("it counts the cells that it takes from the queue, not the layers; {advice}");
    let entered =
        format!("it goes depth first and counts the cells that it visits, dead ends too; use a queue, and {advice}");
    vec![
        BugModel::of_count(farthest, counting::farthest),
        BugModel::of_count(reached, counting::all_reached),
        BugModel::of_count(dequeued, |rules, order| counting::dequeued_by(Algorithm::Bfs, rules, order))
            .depending_on_order(true),
        BugModel::of_count(entered, |rules, order| counting::dequeued_by(Algorithm::Dfs, rules, order))
            .depending_on_order(true),
    ]
}
