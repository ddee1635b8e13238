//! Measures the time from a puzzle in memory to its answer. This includes compiling the rules.

use gridwave::Puzzle;

use crate::board::{Board, dice};
use crate::contest::{self, KNIGHT, WALKER};
use crate::measure::{self, Wanted, milliseconds, peak_bytes, race, times};
use crate::{rival, submission};

const SIDE: usize = 2048;

type Answers<'a> = &'a dyn Fn() -> Vec<Option<usize>>;

pub fn table(wanted: Wanted<'_>) {
    let rows: Vec<(&str, &dyn Fn() -> Vec<String>)> = vec![
        ("knight, 200 cases of 300²", &knight_cases),
        ("knight, 2048² open", &|| jumps(&Board::open(SIDE), "knight", KNIGHT)),
        ("knight, 2048² with 20% walls", &|| jumps(&Board::scattered(SIDE, SIDE, 20), "knight", KNIGHT)),
        ("walker, 2048² open", &|| jumps(&Board::open(SIDE), "walker", WALKER)),
        ("walker, 2048² with 30% walls", &|| jumps(&Board::scattered(SIDE, SIDE, 30), "walker", WALKER)),
        ("walker, 2048² maze", &|| jumps(&Board::maze(SIDE), "walker", WALKER)),
        ("log, 2048² with 5% walls", &|| log(&Board::scattered(SIDE, SIDE, 5))),
        ("10 breaks, 1000² with 30% walls", &|| breaks(&Board::scattered(1000, 1000, 30), 10)),
    ];
    let headings = [
        "Search",
        "Contest BFS",
        "Answer: contest",
        "pathfinding",
        "bytes a state",
        "Trace: contest",
        "pathfinding",
        "bytes a state",
    ];
    measure::print(&headings, wanted, rows, |row| row());
}

fn row(puzzles: &[Puzzle], states: usize, contest: Answers<'_>, rival: Answers<'_>) -> Vec<String> {
    let answer = || puzzles.iter().map(Puzzle::distance).collect();
    let trace = || puzzles.iter().map(|puzzle| puzzle.solve().distance()).collect();
    let [contest, rival, answer_time, trace_time] = race([contest, rival, &answer, &trace]);
    let figures = |time: f64, run: Answers<'_>| {
        [times(contest / time), times(rival / time), format!("{:.2}", peak_bytes(run) / states as f64)]
    };
    [milliseconds(contest)]
        .into_iter()
        .chain(figures(answer_time, &answer))
        .chain(figures(trace_time, &trace))
        .collect()
}

fn parse(text: &str) -> [Puzzle; 1] {
    [text.parse().expect("the puzzle is valid")]
}

/// Returns each case's side, start and goal, and also the same cases written as the judge's input.
pub fn random_knights() -> (Vec<[usize; 5]>, String) {
    let mut roll = dice();
    let cases: Vec<[usize; 5]> = (0..200).map(|_| [300, roll(300), roll(300), roll(300), roll(300)]).collect();
    let text: String = cases.iter().map(|[side, a, b, c, d]| format!("{side}\n{a} {b}\n{c} {d}\n")).collect();
    (cases, format!("200\n{text}"))
}

fn knight_cases() -> Vec<String> {
    let ((cases, text), board) = (random_knights(), Board::open(300));
    let rival = |&[_, a, b, c, d]: &[usize; 5]| {
        rival::distance(((a, b), 0), |&state| rival::jumps(&board, KNIGHT, state), |&(cell, _)| cell == (c, d))
    };
    row(
        &Puzzle::read_all(text, Some("boj-7562")).expect("the cases are valid"),
        300 * 300,
        &|| cases.iter().copied().map(submission::knight).collect(),
        &|| cases.iter().map(rival).collect(),
    )
}

fn jumps<const N: usize>(board: &Board, piece: &str, table: [(isize, isize); N]) -> Vec<String> {
    let (start, moves) = (((0, 0), 0), |&state: &rival::State| rival::jumps(board, table, state));
    let goal @ ((goal_row, goal_col), _) = rival::farthest(start, moves);
    row(
        &parse(&board.file(&format!("piece = '{piece}'\nstart = [0, 0]\ngoal = [{goal_row}, {goal_col}]"))),
        SIDE * SIDE,
        &|| vec![contest::jumps(board, table, start.0, goal.0)],
        &|| vec![rival::distance(start, moves, |&state| state == goal)],
    )
}

fn log(board: &Board) -> Vec<String> {
    let (start, moves) = (((1, 1), 0), |&state: &rival::State| rival::log(board, state));
    let goal @ ((goal_row, goal_col), lying) = rival::farthest(start, moves);
    let pose = ["vertical", "horizontal"][usize::from(lying)];
    let head = format!("piece = 'log'\nstart = [1, 1]\ngoal = [{{ at = [{goal_row}, {goal_col}], pose = '{pose}' }}]");
    row(
        &parse(&board.file(&head)),
        2 * SIDE * SIDE,
        &|| vec![contest::log(board, (start.0, false), (goal.0, lying == 1))],
        &|| vec![rival::distance(start, moves, |&state| state == goal)],
    )
}

fn breaks(board: &Board, budget: u8) -> Vec<String> {
    let goal @ (goal_row, goal_col) = (board.rows - 1, board.cols - 1);
    row(
        &parse(&board.file(&format!("breaks = {budget}\nstart = [0, 0]\ngoal = [{goal_row}, {goal_col}]"))),
        board.rows * board.cols * (usize::from(budget) + 1),
        &|| vec![contest::breaks(board, budget.into())],
        &|| vec![rival::distance(((0, 0), 0), |&state| rival::breaks(board, budget, state), |&(cell, _)| cell == goal)],
    )
}
