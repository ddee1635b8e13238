//! Lists every theory for one problem. Those about the search, the budget, the ends and the count are here too.

use std::sync::Arc;

use super::theory::Theory;
use super::{counting, wrong_board, wrong_moves};
use crate::format::Judge;
use crate::format::judge::{End, Field, case};
use crate::puzzle::{Algorithm, Cell, ExtraRule, Placement, Puzzle, Role};
use crate::rules::grid::GridRules;
use crate::search::mistakes::{self, Harm, Mistake, stack};
use crate::search::{GoalTest, Method};

/// The more likely theories come first, because the first one that fits is reported.
pub fn all(judge: &'static Judge) -> Vec<Theory> {
    let groups = [searches, budgets, ends, wrong_board::tiles, wrong_moves::all, wrong_board::bounds, counts];
    groups.into_iter().flat_map(|group| group(judge)).collect()
}

fn searches(judge: &'static Judge) -> Vec<Theory> {
    let plane = match judge.budget.end() {
        0 if judge.has_keys() => "keys held",
        0 => "pose",
        _ if judge.special.is_some() => "jumps used",
        _ => "breaks used",
    };
    let mut theories = Vec::new();
    for mistake in mistakes::all() {
        if mistake.harm == Harm::Waste || mistake.of == Algorithm::AStar {
            continue;
        }
        theories.push(of_mistake(mistake, plane, None));
        // A program with a stack may test for the goal when it pushes a state, or when it pops one.
        if mistake == stack::MISTAKE {
            theories.push(of_mistake(mistake, plane, Some(GoalTest::WhenDequeued)));
        }
    }
    let words = "depth-first search: it goes on from each new cell at once, \
                 so the first path that it finds need not be the shortest; use a queue";
    theories.push(of_algorithm(words, Algorithm::Dfs));
    if judge.prints.has(Field::Cost) {
        let words = "plain BFS where moves differ in cost: it keeps the first way to each state, which has the \
                     fewest moves but need not be the cheapest; use a heap, or a deque for costs of 0 and 1";
        theories.push(of_algorithm(words, Algorithm::Bfs));
    }
    theories
}

/// `plane` is what a state of this problem holds besides its cell, in words.
fn of_mistake(mistake: Mistake, plane: &str, goal_test: Option<GoalTest>) -> Theory {
    let method = move |rules: &Arc<GridRules>| {
        if !(mistake.applies_to)(rules.puzzle()) && mistake.harm != Harm::SharedMarks {
            return None;
        }
        let mut method = mistake.method(rules);
        method.goal_test = goal_test.unwrap_or(method.goal_test);
        Some(method)
    };
    Theory::of_method(format!("{}: {}", mistake.name, (mistake.lesson)(plane)), method)
        .depending_on_order(mistake.order_matters || mistake.of != Algorithm::Bfs)
}

fn of_algorithm(words: &str, algorithm: Algorithm) -> Theory {
    Theory::of_method(words, move |rules| {
        if rules.extra_rules().contains(&ExtraRule::Fire) { None } else { Some(Method::of(algorithm, rules)) }
    })
}

fn budgets(judge: &'static Judge) -> Vec<Theory> {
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
        Theory::of_puzzle(words, move |case| {
            let (mut other, budget) =
                (case.clone(), change(case::budget_of(judge, case)).min(case.size().cell_count()));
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
        Theory::of_count(shared, counting::shared_budget).depending_on_order(true),
    ]
}

fn ends(judge: &'static Judge) -> Vec<Theory> {
    let mut theories = Vec::new();
    for role in Role::BOTH {
        if matches!(judge.end(role), End::Any | End::Many) {
            let words = |which| format!("it uses only the {which} {role}, though there may be several");
            theories.push(with_one_end(words("first"), role, move |case| case.ends(role).first().copied()));
            theories.push(with_one_end(words("last"), role, move |case| case.ends(role).last().copied()));
        }
    }
    if judge.has_board() && judge.ends.contains(&End::Given) {
        theories.push(Theory::of_puzzle("it takes a position's row for its column", with_ends_transposed));
    }
    if judge.piece.poses.len() > 1 && judge.piece.covers_one_cell() {
        for role in Role::BOTH {
            for (pose, shape) in judge.piece.poses.iter().enumerate() {
                let words = format!("it always takes the {role}'s pose to be {}", shape.name);
                let in_pose = move |case: &Puzzle| Some(Placement::new(case.placed(role).first()?.cell(), pose));
                theories.push(with_one_end(words, role, in_pose));
            }
        }
    }
    theories
}

/// The program has only the start, or only the goal, that `choose` gives.
fn with_one_end(words: String, role: Role, choose: impl Fn(&Puzzle) -> Option<Placement> + 'static) -> Theory {
    Theory::of_puzzle(words, move |case| {
        let mut other = case.clone();
        *other.ends_mut(role) = vec![choose(case)?];
        Some(other)
    })
}

fn with_ends_transposed(case: &Puzzle) -> Option<Puzzle> {
    let mut other = case.clone();
    for role in Role::BOTH {
        for end in other.ends_mut(role) {
            let Cell { floor, row, col } = end.cell();
            *end = Placement::new(Cell { floor, row: col, col: row }, end.pose());
        }
    }
    Some(other)
}

fn counts(judge: &'static Judge) -> Vec<Theory> {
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
        Theory::of_count(farthest, counting::farthest),
        Theory::of_count(reached, counting::all_reached),
        Theory::of_count(dequeued, counting::dequeued).depending_on_order(true),
        Theory::of_count(entered, counting::entered).depending_on_order(true),
    ]
}
