//! The small inputs, in order: edge cases, cases that expose each known mistake, and random ones.
//!
//! Each run of the program takes time, so the first two kinds are chosen from a large pool. For every feature, and for
//! every model, the plan takes the smallest cases that show it.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::forcing;
use crate::check::bug_models::{self, BugModel};
use crate::check::cases::{CaseMaker, features, has_only_start_and_goal, open_case};
use crate::check::waste::{self, Probes};
use crate::format::Judge;
use crate::format::judge::{Cases, case, could_give, output};
use crate::generate::BoardKind;
use crate::puzzle::{Puzzle, Size};
use crate::rules::grid::GridRules;

const POOL_SIZE: usize = 2500;
/// This many cases are taken for each feature, and for each model.
const CASES_FOR_EACH: usize = 2;

pub struct TestPlan {
    judge: &'static Judge,
    pub inputs: Vec<Vec<Puzzle>>,
    /// Many small cases, the smallest first, each with its right answer.
    pub pool: Vec<(Arc<GridRules>, String)>,
    pub models: Vec<BugModel>,
    pub probes: Probes,
}

impl TestPlan {
    /// A plan that has `runs` random inputs, besides the chosen ones.
    pub fn new(judge: &'static Judge, seed: u64, runs: usize) -> Self {
        let mut maker = CaseMaker::new(judge, seed);
        // A problem with no small boards has fewer cases in its pool.
        let pool_size = POOL_SIZE.min(200_000 / (judge.rows.start() * judge.cols.start())).max(8);
        let mut cases: Vec<Puzzle> = (0..pool_size).filter_map(|index| maker.random_case(2 + index % 6)).collect();
        cases.sort_by_key(|case| (case.size().rows.max(case.size().cols), case.size().cell_count()));
        let pool =
            cases.iter().map(|case| (Arc::new(GridRules::new(case)), output::expected(judge, case, 0))).collect();
        let probes = waste::probes(&mut maker);
        let mut plan = Self { judge, inputs: Vec::new(), pool, models: bug_models::all(judge), probes };
        plan.inputs = plan.choose_inputs(&cases, runs, &mut maker);
        plan
    }

    /// The indices of the cases in the pool that a program with this mistake would get wrong.
    pub fn exposed_by<'a>(&'a self, model: &'a BugModel, order: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
        (0..self.pool.len()).filter(move |&index| {
            let (rules, right) = &self.pool[index];
            model.reply(self.judge, rules, 0, order).is_some_and(|reply| reply != *right)
        })
    }

    fn choose_inputs(&self, pool: &[Puzzle], runs: usize, maker: &mut CaseMaker) -> Vec<Vec<Puzzle>> {
        let judge = self.judge;
        let (min_cases, max_cases) =
            if judge.cases == Cases::One { (1, 1) } else { judge.case_count.clone().into_inner() };
        let mut indices = self.with_each_feature();
        indices.extend(self.exposing_each_model(maker));
        let mut chosen: Vec<Puzzle> = indices.into_iter().map(|index| pool[index].clone()).collect();
        chosen.extend(forcing::cases(maker, pool));
        chosen.retain(|case| could_give(judge, case));

        // The first cases are run alone, so that a fault in one case is not mistaken for a fault between cases.
        let (alone, together) = chosen.split_at(chosen.len().min(12));
        let mut inputs: Vec<Vec<Puzzle>> =
            alone.chunks(1).chain(together.chunks(max_cases.min(4))).map(Vec::from).collect();
        for side in [4, 5] {
            if has_only_start_and_goal(judge) && judge.rows.contains(&side) {
                inputs.extend(every_pair(judge, side).chunks(max_cases).map(Vec::from));
            }
        }
        inputs.extend(self.probes.all());
        for run in 0..runs {
            let count = maker.random.within(2..=8).min(max_cases);
            inputs.push((0..count).filter_map(|_| maker.random_case(5 + 25 * run / runs)).collect());
        }
        // One long input finds a program that is wrong only after many cases.
        if max_cases > 8 {
            inputs.push(pool.iter().step_by(7).cycle().take(max_cases.min(1000)).cloned().collect());
        }
        inputs.extend(thin_boards(maker).into_iter().map(|case| vec![case]));

        for cases in &mut inputs {
            cases.retain(|case| could_give(judge, case));
            // If the judge always gives more cases than there are, they are repeated.
            *cases = cases.iter().cycle().take(cases.len().max(min_cases)).cloned().collect();
        }
        inputs.retain(|cases| !cases.is_empty());
        inputs
    }

    /// For each feature, the indices of the first cases in the pool that have it: some with a path, and one without.
    fn with_each_feature(&self) -> BTreeSet<usize> {
        let mut indices = BTreeSet::new();
        let mut counts: HashMap<(String, bool), usize> = HashMap::new();
        for (index, (rules, reply)) in self.pool.iter().enumerate() {
            let has_path = *reply != output::for_no_path(self.judge, rules.puzzle(), 0);
            let wanted = if has_path { CASES_FOR_EACH } else { 1 };
            let keys: Vec<_> = features(self.judge, rules).into_iter().map(|one| (one.words, has_path)).collect();
            if keys.iter().any(|key| counts.get(key).is_none_or(|&count| count < wanted)) {
                indices.insert(index);
                for key in keys {
                    *counts.entry(key).or_default() += 1;
                }
            }
        }
        indices
    }

    /// For each model, the indices of the first cases in the pool that expose it.
    /// If its answers depend on the order of the moves, it is exposed in several random orders.
    fn exposing_each_model(&self, maker: &mut CaseMaker) -> Vec<usize> {
        let mut indices = Vec::new();
        let max_moves = self.pool.iter().map(|(rules, _)| rules.max_moves()).max().unwrap_or(0);
        for model in &self.models {
            let (wanted, shuffled) =
                if model.order_matters { (3 * CASES_FOR_EACH, max_moves) } else { (CASES_FOR_EACH, 0) };
            let mut found = Vec::new();
            while found.len() < wanted {
                let mut order: Vec<usize> = (0..shuffled).collect();
                order.sort_by_cached_key(|_| maker.random.below(1000));
                let Some(index) = self.exposed_by(model, &order).find(|index| !found.contains(index)) else { break };
                found.push(index);
            }
            indices.extend(found);
        }
        indices
    }
}

/// Boards with one side at the judge's limit and the others short, so that there is little to search.
fn thin_boards(maker: &mut CaseMaker) -> Vec<Puzzle> {
    let judge = maker.judge;
    let smallest = Size { floors: *judge.floors.start(), rows: *judge.rows.start(), cols: *judge.cols.start() };
    let largest = Size { floors: *judge.floors.end(), rows: *judge.rows.end(), cols: *judge.cols.end() };
    let thin =
        Size { rows: smallest.rows.max(3).min(largest.rows), cols: smallest.cols.max(3).min(largest.cols), ..smallest };
    let (min_budget, max_budget) = judge.budget.clone().into_inner();
    let mut cases = Vec::new();
    for (short, walls, budget) in [(smallest, 0, min_budget), (thin, 8, max_budget.min(30).max(min_budget))] {
        let longer = [
            Size { rows: largest.rows, ..short },
            Size { cols: largest.cols, ..short },
            Size { floors: largest.floors, ..short },
        ];
        for size in longer.into_iter().filter(|&size| size != short) {
            cases.extend(maker.case(BoardKind::Scatter, size, walls, budget.min(case::max_budget(judge, size))));
        }
    }
    cases
}

/// An open square board with every choice of start and goal.
fn every_pair(judge: &Judge, side: usize) -> Vec<Puzzle> {
    let cells = side * side;
    (0..cells * cells).map(|index| open_case(judge, Size::flat(side, side), index / cells, index % cells)).collect()
}
