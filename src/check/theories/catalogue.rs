//! Every theory that could hold of a program for one problem. Most are one small change to its rules.

use std::sync::Arc;

use super::{Theory, counting};
use crate::format::Judge;
use crate::format::judge::{End, Field};
use crate::puzzle::{
    Algorithm, Board, Cell, ExtraRule, Move, Nature, Offset, Placement, Puzzle, Repeat, Role, Size, SymbolMeaning, Tile,
};
use crate::search::mistakes::{self, Harm, stack};
use crate::search::{GoalTest, Method, MoveKind};

/// The likelier come first, since the first that fits is the one that is named.
pub fn all(judge: &'static Judge) -> Vec<Theory> {
    [mistakes, budgets, ends, ground, moves, bounds, counts].into_iter().flat_map(|family| family(judge)).collect()
}

fn mistakes(judge: &'static Judge) -> Vec<Theory> {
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
        // A stack's program may test for the goal as it takes a state, as well as when it finds one.
        for goal_test in [None].into_iter().chain((mistake == stack::MISTAKE).then_some(Some(GoalTest::WhenTaken))) {
            let words = format!("{}: {}", mistake.name, (mistake.lesson)(plane));
            let theory = Theory::of_method(judge, words, move |rules| {
                let applies = (mistake.applies_to)(rules.puzzle()) || mistake.harm == Harm::SharedMarks;
                let method = applies.then(|| mistake.method(rules))?;
                Some(Method { goal_test: goal_test.unwrap_or(method.goal_test), ..method })
            });
            theories.push(theory.in_order(mistake.order_matters || mistake.of != Algorithm::Bfs));
        }
    }
    let by = |algorithm: Algorithm, words: &str| {
        Theory::of_method(judge, words, move |rules| {
            (!rules.extra_rules().contains(&ExtraRule::Fire)).then(|| Method::of(algorithm, rules))
        })
    };
    theories.push(by(Algorithm::Dfs, "depth-first search: it goes on from each new cell at once, so the first path that it finds need not be the shortest; use a queue"));
    let plain = "plain BFS where moves differ in cost: it keeps the first way to each state, which has the fewest moves but need not be the cheapest; use a heap, or a deque for costs of 0 and 1";
    theories.extend(judge.prints.has(Field::Cost).then(|| by(Algorithm::Bfs, plain)));
    theories
}

fn budgets(judge: &'static Judge) -> Vec<Theory> {
    let noun = if judge.has(Field::Ride) {
        "cell in a ride"
    } else if judge.special.is_some() {
        "jump"
    } else {
        "wall break"
    };
    let with = |words: String, change: fn(usize) -> usize| {
        Theory::of_rules(judge, words, move |case| {
            let (mut other, budget) = (case.clone(), change(judge.budget_of(case)).min(case.size().cell_count()));
            judge.impose(&mut other, budget);
            other.breaks = if judge.breaks > 0 { budget } else { other.breaks };
            Some(other)
        })
    };
    let shared = format!(
        "one count for all paths: once any path has had its {noun}, no other may; carry the count in each state"
    );
    let theories = [
        with(format!("it allows one {noun} too few"), |budget| budget.saturating_sub(1)),
        with(format!("it allows one {noun} too many"), |budget| budget + 1),
        with(format!("it allows no {noun} at all"), |_| 0),
        with(format!("it allows just one {noun}, whatever the input says"), |_| 1),
        with(format!("it never runs out: a {noun} is always allowed"), |_| 30),
        Theory::of_count(judge, &shared, counting::shared_budget).in_order(true),
    ];
    theories.into_iter().filter(|_| *judge.budget.end() > 0).collect()
}

fn ends(judge: &'static Judge) -> Vec<Theory> {
    let mut theories = Vec::new();
    for role in Role::BOTH.into_iter().filter(|&role| matches!(judge.end(role), End::Any | End::Many)) {
        for (which, is_first) in [("first", true), ("last", false)] {
            theories.push(Theory::of_rules(
                judge,
                format!("it uses only the {which} {role}, though there may be several"),
                move |case| {
                    let (mut other, all) = (case.clone(), case.ends(role));
                    *other.ends_mut(role) = vec![*if is_first { all.first() } else { all.last() }?];
                    Some(other)
                },
            ));
        }
    }
    let swapped = |case: &Puzzle| {
        let mut other = case.clone();
        let swap =
            |end: &Placement| Placement::new(Cell::at(end.cell().col, end.cell().row).on(end.cell().floor), end.pose());
        Role::BOTH.into_iter().for_each(|role| *other.ends_mut(role) = case.ends(role).iter().map(swap).collect());
        Some(other)
    };
    let words = "it takes a position's row for its column";
    theories.extend(
        (judge.has_board() && judge.ends.contains(&End::Given)).then(|| Theory::of_rules(judge, words, swapped)),
    );
    for role in Role::BOTH.into_iter().filter(|_| judge.piece.poses.len() > 1 && judge.piece.covers_one_cell()) {
        for (pose, shape) in judge.piece.poses.iter().enumerate() {
            theories.push(Theory::of_rules(
                judge,
                format!("it always takes the {role}'s pose to be {}", shape.name),
                move |case| {
                    let mut other = case.clone();
                    *other.ends_mut(role) = vec![Placement::new(case.placed(role).first()?.cell(), pose)];
                    Some(other)
                },
            ));
        }
    }
    theories
}

/// The case with other tiles for those that `change` names, given how many such have come before.
fn repainted(case: &Puzzle, change: impl Fn(Tile, usize) -> Option<Tile>) -> Option<Puzzle> {
    let mut counts = [0; 256];
    let mut tile = |&tile: &Tile| {
        counts[tile.code()] += 1;
        change(tile, counts[tile.code()] - 1).unwrap_or(tile)
    };
    let board = Board::from_tiles(case.size(), &case.board.rows().flatten().map(&mut tile).collect::<Vec<_>>());
    (board != case.board).then(|| Puzzle { board, ..case.clone() })
}

fn ground(judge: &'static Judge) -> Vec<Theory> {
    let has = |is_of_sort: fn(Nature) -> bool| judge.legend.cells().any(|entry| is_of_sort(entry.sense.ground.nature));
    let paint = |words: &str, change: fn(Nature, Tile, usize) -> Option<Tile>| {
        Theory::of_rules(judge, words, move |case| {
            repainted(case, |tile, before| change(case.grounds.nature(tile), tile, before))
        })
    };
    let mut theories = Vec::new();
    if judge.has_keys() {
        theories.push(paint("it walks through a door with no key", |_, tile, _| tile.is_door().then_some(Tile::FLOOR)));
        theories.push(paint("it never opens a door", |_, tile, _| tile.is_door().then_some(Tile::WALL)));
        for key in judge.legend.cells().filter(|entry| entry.tile.is_key()) {
            let words = format!("it never picks up the key `{}`", key.symbol);
            theories.push(Theory::of_rules(judge, words, |case| {
                repainted(case, |tile, _| (tile == key.tile).then_some(Tile::FLOOR))
            }));
        }
    }
    if has(|nature| nature == Nature::Fire) {
        theories.push(paint("its fire never spreads", |nature, _, _| (nature == Nature::Fire).then_some(Tile::WALL)));
        theories.push(paint(
            "its fire spreads from only the first burning cell, though there may be several",
            |nature, _, before| (nature == Nature::Fire && before > 0).then_some(Tile::WALL),
        ));
        theories.push(Theory::of_rules(
            judge,
            "its fire spreads from only the last burning cell, though there may be several",
            |case| {
                let fire = case.natures().find(|&(_, nature)| nature == Nature::Fire)?.0;
                let last = case.board.cells_of(fire).count() - 1;
                repainted(case, |tile, before| (tile == fire && before < last).then_some(Tile::WALL))
            },
        ));
        theories.push(Theory::of_rules(judge, "its fire spreads into a cell that never burns", |case| {
            let is_fireproof = |tile: Tile| matches!(case.grounds.legend.get(&(tile.symbol() as u8)), Some(SymbolMeaning::Ground(ground)) if ground.is_fireproof);
            repainted(case, |tile, _| (tile.is_ground() && is_fireproof(tile)).then_some(Tile::FLOOR))
        }));
    }
    let extra_rules: std::collections::BTreeSet<ExtraRule> =
        judge.legend.cells().filter_map(|entry| ExtraRule::of_ground(entry.sense.ground.nature)).collect();
    theories.extend(extra_rules.into_iter().map(|extra_rule| {
        Theory::of_rules(judge, format!("it takes no account of the {extra_rule}"), move |case| {
            case.has(extra_rule).then(|| case.without(extra_rule))
        })
    }));
    if judge.legend.of_tile(Tile::WALL).is_some() {
        theories.push(paint("it walks through walls", |_, tile, _| (tile == Tile::WALL).then_some(Tile::FLOOR)));
    }
    theories
}

fn moves(judge: &'static Judge) -> Vec<Theory> {
    let retabled = |words: &str, change: fn(&mut Vec<Move>)| {
        Theory::of_rules(judge, words, move |case| {
            let mut other = case.clone();
            change(&mut Arc::make_mut(&mut other.piece).moves);
            (other.piece != case.piece).then_some(other)
        })
    };
    let mut theories = vec![
        Theory::of_moves(
            judge,
            "it moves only down and to the right, though a path may have to go back",
            Arc::new(|_, _, edge, _| edge.by.rows >= 0 && edge.by.cols >= 0),
        ),
        retabled("it never moves diagonally", |table| {
            table.retain(|step| step.by.rows * step.by.cols == 0 || step.by.reach() > 1 || step.repeat != Repeat::Never)
        }),
        retabled("it moves diagonally too, which the problem does not allow", |table| {
            let is_walker = table.len() == 4
                && table.iter().all(|step| Offset::SIDES.contains(&step.by) && step.repeat == Repeat::Never);
            table.extend(
                [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                    .map(|(rows, cols)| Move::jump(Offset::new(rows, cols)))
                    .into_iter()
                    .filter(|_| is_walker),
            );
        }),
        retabled("each of its moves goes only one step", |table| {
            table.iter_mut().for_each(|step| step.repeat = Repeat::Never)
        }),
        retabled("it may stop in the middle of a slide", |table| {
            table.iter_mut().filter(|step| step.repeat == Repeat::Slide).for_each(|step| step.repeat = Repeat::ANY)
        }),
        retabled("its rides never stop before a wall does", |table| {
            table
                .iter_mut()
                .filter(|step| matches!(step.repeat, Repeat::Ride(_)))
                .for_each(|step| step.repeat = Repeat::Slide)
        }),
    ];
    let special = judge.special.iter().flat_map(|special| &special.piece.moves).map(|step| (true, step.by));
    let offsets: std::collections::BTreeSet<(bool, Offset)> =
        judge.piece.moves.iter().map(|step| (false, step.by)).chain(special).collect();
    for (is_special, by) in offsets.into_iter().take(32) {
        let words = if by == Offset::ZERO {
            "it never turns".to_owned()
        } else {
            format!("its move table lacks the (row, column) step {by}")
        };
        let rule = if is_special { MoveKind::Special } else { MoveKind::Own };
        theories.push(Theory::of_moves(
            judge,
            words,
            Arc::new(move |_, _, edge, _| (edge.rule, edge.by) != (rule, by)),
        ));
    }
    let stairs = [("changes floor", 0..=0), ("goes to the floor before", 0..=1), ("goes to the next floor", -1..=0)];
    for (words, allows) in stairs.into_iter().filter(|_| judge.has(Field::Floors)) {
        theories.push(Theory::of_moves(
            judge,
            format!("it never {words}"),
            Arc::new(move |_, _, edge, _| allows.contains(&edge.floors())),
        ));
    }
    theories
}

/// The case with so many more rows and columns of `tile` before and after its own.
pub fn padded(case: &Puzzle, tile: Tile, before: usize, after: Size) -> Puzzle {
    let old = case.size();
    let size = Size { rows: before + old.rows + after.rows, cols: before + old.cols + after.cols, ..old };
    let inner = |cell: Cell| {
        Some(Cell::at(cell.row.checked_sub(before)?, cell.col.checked_sub(before)?).on(cell.floor))
            .filter(|&cell| old.contains(cell))
    };
    let tiles: Vec<Tile> = size.cells().map(|cell| inner(cell).map_or(tile, |cell| case.board.tile(cell))).collect();
    let mut other = Puzzle { board: Board::from_tiles(size, &tiles), ..case.clone() };
    let moved = |end: &Placement| {
        Placement::new(Cell { row: end.cell().row + before, col: end.cell().col + before, ..end.cell() }, end.pose())
    };
    Role::BOTH.into_iter().for_each(|role| *other.ends_mut(role) = case.ends(role).iter().map(moved).collect());
    other
}

fn bounds(judge: &'static Judge) -> Vec<Theory> {
    type Test = fn(Cell, Cell) -> bool;
    let lines: [(&str, Test); 6] = [
        ("the first row or column: its bounds test has `>` where `>=` is meant", |cell, _| {
            cell.row > 0 && cell.col > 0
        }),
        ("the last row or column: its bounds test stops one short", |cell, last| {
            cell.row < last.row && cell.col < last.col
        }),
        ("the first row", |cell, _| cell.row > 0),
        ("the first column", |cell, _| cell.col > 0),
        ("the last row", |cell, last| cell.row < last.row),
        ("the last column", |cell, last| cell.col < last.col),
    ];
    let never = |(words, allows): (&str, Test)| {
        Theory::of_moves(
            judge,
            format!("it never enters {words}"),
            Arc::new(move |rules, _, _, to| allows(rules.cell(to), rules.puzzle().size().last_cell())),
        )
    };
    let mut theories: Vec<Theory> = lines.into_iter().map(never).collect();
    let beyond = [
        ("it may step one row or column past the last: its bounds test has `<=` where `<` is meant", 0, 1),
        ("it steps off the board, and finds floor there: it lacks a bounds test", 1, 1),
        ("it may go on past the last row and column, as far as its array does", 0, 4),
    ];
    for (words, before, after) in beyond.into_iter().filter(|_| !judge.is_flood() && judge.end(Role::Goal) != End::Edge)
    {
        theories.push(Theory::of_rules(judge, words, move |case| {
            Some(padded(case, Tile::FLOOR, before, Size::flat(after, after)))
        }));
    }
    let is_plain = judge.piece.is_simple()
        && *judge.budget.end() == 0
        && judge.legend.cells().all(|entry| entry.tile.code() < 2)
        && !judge.has(Field::Floors);
    let words = "it lacks the test for a row or column below 0, and an index of -1 wraps round to the far side";
    theories.extend(is_plain.then(|| Theory::of_count(judge, words, counting::wrapping)));
    theories
}

fn counts(judge: &'static Judge) -> Vec<Theory> {
    let theories = [
        Theory::of_count(judge, "its counter runs on after the goal, so it prints the distance of the farthest cell; stop at the goal", counting::farthest),
        Theory::of_count(judge, "it counts all the cells that it can reach, not the steps to the goal; keep a distance with each cell", counting::all_reached),
        Theory::of_count(judge, "it counts the cells that it takes from the queue, not the layers; keep a distance with each cell", counting::dequeued).in_order(true),
        Theory::of_count(judge, "it goes depth first and counts the cells that it visits, dead ends too; use a queue, and keep a distance with each cell", counting::entered).in_order(true),
    ];
    theories
        .into_iter()
        .filter(|_| {
            [Field::Moves, Field::Cells].iter().any(|&field| judge.prints.has(field)) && !judge.prints.has(Field::Path)
        })
        .collect()
}
