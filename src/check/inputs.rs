//! The inputs that a program is tried on: edge cases, boards that expose each known mistake, random
//! ones, and the judge's largest. Within each stage the small come first.

use super::habits::Habits;
use super::maker::{Maker, is_bare, pair};
use super::shrink::shrink_while;
use super::{forcing, waste};
use crate::format::Judge;
use crate::format::judge::Cases;
use crate::generate::Kind;
use crate::puzzle::{Puzzle, Size};
use crate::search::mistake::{CLASSIC, Harm, forgets_plane, stack};
use crate::search::{Answer, Outcome, Search, Space, Until, answer};
use std::sync::Arc;

/// The most moves that the search of one input may try: a few seconds of Python.
const MOST_WORK: usize = 5_000_000;

/// Every input, each a list of cases. `runs` of them are random.
pub fn plan(judge: &'static Judge, seed: u64, runs: usize) -> Vec<Vec<Puzzle>> {
    let mut maker = Maker::new(judge, seed);
    let pool = maker.pool();
    let singles = [maker.edges(&pool), maker.exposing(&pool), forcing::cases(&mut maker, &pool)].concat();
    let mut inputs: Vec<Vec<Puzzle>> = singles.into_iter().map(|case| vec![case]).collect();
    if is_bare(judge) {
        inputs.extend([4, 5].map(|side| every_pair(judge, side)));
    }
    inputs.extend(waste::probes(&mut maker).into_iter().map(|case| vec![case]));
    for run in 0..runs {
        let cases = if judge.cases == Cases::One {
            1
        } else {
            maker.random.within(2..=8).clamp(*judge.case_count.start(), *judge.case_count.end())
        };
        inputs.push((0..cases).filter_map(|_| maker.any(5 + 25 * run / runs)).collect());
    }
    inputs.extend(maker.largest());
    inputs.retain(|cases| !cases.is_empty());
    inputs
}

impl Maker {
    /// Many small cases to choose from, the smallest first.
    fn pool(&mut self) -> Vec<Puzzle> {
        let mut pool: Vec<Puzzle> = (0..3000).filter_map(|index| self.any(2 + index % 5)).collect();
        pool.sort_by_key(|case| (case.size().rows.max(case.size().cols), case.size().cell_count()));
        pool
    }

    fn edges(&self, pool: &[Puzzle]) -> Vec<Puzzle> {
        let judge = self.judge;
        let is_unreachable = |answer: Answer| answer.outcome == Outcome::NoPath || answer.untouched > 0;
        let distance = |answer: Answer| match answer.outcome {
            Outcome::Moves(distance) | Outcome::Flooded(distance) if !is_unreachable(answer) => Some(distance),
            _ => None,
        };
        type Test<'a> = &'a dyn Fn(&Puzzle, Answer) -> bool;
        let kinds: [Test<'_>; 12] = [
            &|_, answer| distance(answer) == Some(0),
            &|_, answer| distance(answer) == Some(1),
            &|_, answer| distance(answer) > Some(1),
            &|_, answer| is_unreachable(answer),
            &|case, answer| is_unreachable(answer) && case.size().rows.min(case.size().cols) > 2,
            &|case, answer| case.size().rows < case.size().cols && distance(answer) > Some(1),
            &|case, answer| case.size().rows > case.size().cols && distance(answer) > Some(1),
            &|case, answer| case.size().floors > 1 && distance(answer) > Some(2),
            &|case, answer| case.starts.len() + case.goals.len() > 2 && distance(answer) > Some(1),
            &|case, answer| case.budget() == *judge.budget.start() && distance(answer) > Some(3),
            &|case, _| case.budget() == *judge.budget.end() && case.size().cell_count() > 8,
            &|case, answer| case.board.is_open() && distance(answer) > Some(3),
        ];
        let answers: Vec<Answer> = pool.iter().map(answer).collect();
        let mut edges: Vec<Puzzle> = Vec::new();
        for kind in kinds {
            let fresh =
                pool.iter().zip(&answers).filter(|&(case, &answer)| kind(case, answer) && !edges.contains(case));
            edges.extend(fresh.map(|(case, _)| case.clone()).step_by(7).take(2).collect::<Vec<_>>());
        }
        edges
    }

    /// What a mistake does depends on the order of the moves, so each is exposed in several.
    fn exposing(&mut self, pool: &[Puzzle]) -> Vec<Puzzle> {
        let spaces: Vec<(Arc<Space>, String)> =
            pool.iter().map(|case| (Arc::new(Space::new(case)), self.judge.reply(case, 0))).collect();
        let mut exposing: Vec<Puzzle> = Vec::new();
        for mistake in CLASSIC.iter().filter(|mistake| mistake.harm != Harm::Waste) {
            for _ in 0..if [stack::MISTAKE, forgets_plane::MISTAKE].contains(mistake) { 6 } else { 3 } {
                let keys: Vec<usize> = (0..64).map(|_| self.random.below(1000)).collect();
                let says = |space: &Arc<Space>| {
                    let mut order: Vec<usize> = (0..space.most_moves()).collect();
                    order.sort_by_key(|&edge| keys[edge]);
                    self.judge.reply_by(&Habits { order: &order, goal_test: None }.search(mistake, space), 0)
                };
                let exposes = |case: &Puzzle| {
                    !exposing.contains(case) && says(&Arc::new(Space::new(case))) != self.judge.reply(case, 0)
                };
                let found = spaces.iter().find(|(space, truth)| {
                    (mistake.applies_to)(space.puzzle()) && says(space) != *truth && exposes(space.puzzle())
                });
                let Some((space, _)) = found else { break };
                let small = shrink_while(self.judge, vec![space.puzzle().clone()], |cases| Some(exposes(&cases[0])));
                exposing.extend(small);
            }
        }
        exposing
    }

    /// The judge's largest boards, with as much searching as a right program in Python can do in time.
    fn largest(&mut self) -> Vec<Vec<Puzzle>> {
        let judge = self.judge;
        let size = Size { floors: *judge.floors.end(), rows: *judge.rows.end(), cols: *judge.cols.end() };
        if is_bare(judge) {
            let far = pair(judge, size, 0, size.cell_count() - 1);
            let others = (0..2).filter_map(|_| self.case(Kind::Scatter, size, 0, 0));
            return vec![[far].into_iter().chain(others).collect()];
        }
        let is_bearable = |case: &Puzzle| {
            let mut search = Search::new(case);
            let most = MOST_WORK * case.piece.poses.len() / search.space.all_edges().count();
            search.run(most, Until::Empty);
            search.trace.is_exhausted()
        };
        let fallbacks = [0, 45, 70, 90].map(|walls| (Kind::Scatter, walls));
        let recipes = [(Kind::Scatter, 15), (Kind::Maze, 0)].into_iter().chain(fallbacks);
        let cases = recipes.filter_map(|(kind, walls)| self.case(kind, size, walls, *judge.budget.end()));
        cases.filter(is_bearable).take(2).map(|case| vec![case]).collect()
    }
}

fn every_pair(judge: &Judge, side: usize) -> Vec<Puzzle> {
    let cells = side * side;
    (0..cells * cells).map(|index| pair(judge, Size::flat(side, side), index / cells, index % cells)).collect()
}
