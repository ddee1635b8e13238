//! The small inputs, in order: edge cases, boards that expose each known mistake, and random ones.
//!
//! Each run takes time, so the first two are picked from a pool of many: for every trait that a case can have, and for
//! every theory of what may be wrong, the smallest cases that show it.

use std::collections::HashMap;
use std::sync::Arc;

use super::forcing;
use super::maker::{Maker, is_bare, pair};
use crate::check::theories::{self, Theory};
use crate::check::traits::traits;
use crate::check::waste::{self, Probes};
use crate::format::Judge;
use crate::format::judge::Cases;
use crate::generate::BoardKind;
use crate::puzzle::{Puzzle, Size};
use crate::search::GridRules;

const POOL: usize = 2500;
/// So many cases are taken for each trait, and for each theory.
const EACH: usize = 2;

pub struct Plan {
    /// Each is a list of cases.
    pub inputs: Vec<Vec<Puzzle>>,
    /// Many small cases, the smallest first, each with its right answer.
    pub pool: Vec<(Arc<GridRules>, String)>,
    pub theories: Vec<Theory>,
    pub probes: Probes,
}

impl Plan {
    /// `runs` of the inputs are random.
    pub fn new(judge: &'static Judge, seed: u64, runs: usize) -> Self {
        let mut maker = Maker::new(judge, seed);
        // A problem with no small boards has fewer cases in its pool.
        let count = POOL.min(200_000 / (judge.rows.start() * judge.cols.start())).max(8);
        let mut cases: Vec<Puzzle> = (0..count).filter_map(|index| maker.any(2 + index % 6)).collect();
        cases.sort_by_key(|case| (case.size().rows.max(case.size().cols), case.size().cell_count()));
        let pool = cases.iter().map(|case| (Arc::new(GridRules::new(case)), judge.reply(case, 0))).collect();
        let mut plan =
            Self { inputs: Vec::new(), pool, theories: theories::all(judge), probes: waste::probes(&mut maker) };
        let mut chosen = plan.edges(judge);
        chosen.extend(plan.exposing(&mut maker));
        chosen.sort_unstable();
        chosen.dedup();
        let singles: Vec<Puzzle> = chosen
            .into_iter()
            .map(|index| cases[index].clone())
            .chain(forcing::cases(&mut maker, &cases))
            .filter(|case| judge.could_give(case))
            .collect();
        let most = if judge.cases == Cases::One { 1 } else { *judge.case_count.end() };
        // The first run alone, so that a fault in one case is not taken for one between cases.
        let (alone, together) = singles.split_at(singles.len().min(12));
        plan.inputs.extend(alone.chunks(1).chain(together.chunks(most.min(4))).map(<[Puzzle]>::to_vec));
        for side in [4, 5].into_iter().filter(|side| is_bare(judge) && judge.rows.contains(side)) {
            plan.inputs.extend(every_pair(judge, side).chunks(most).map(<[Puzzle]>::to_vec));
        }
        plan.inputs.extend(plan.probes.all());
        for run in 0..runs {
            let cases = maker.random.within(2..=8).min(most);
            plan.inputs.push((0..cases).filter_map(|_| maker.any(5 + 25 * run / runs)).collect());
        }
        plan.inputs.extend((most > 8).then(|| cases.iter().step_by(7).cycle().take(most.min(1000)).cloned().collect()));
        plan.inputs.extend(thinnest(&mut maker).into_iter().map(|case| vec![case]));
        plan.inputs.iter_mut().for_each(|cases| cases.retain(|case| judge.could_give(case)));
        plan.inputs.retain(|cases| !cases.is_empty());
        let least = if judge.cases == Cases::One { 1 } else { *judge.case_count.start() };
        plan.inputs
            .iter_mut()
            .for_each(|cases| *cases = cases.iter().cycle().take(cases.len().max(least)).cloned().collect());
        plan
    }

    /// The first cases of the pool that have each trait, with a path and with none.
    fn edges(&self, judge: &'static Judge) -> Vec<usize> {
        let mut counts: HashMap<(String, bool), usize> = HashMap::new();
        let is_wanted = |&index: &usize| {
            let (rules, reply) = &self.pool[index];
            let is_refused = *reply == judge.refusal(rules.puzzle(), 0);
            let keys: Vec<_> = traits(judge, rules).into_iter().map(|own| (own.words, is_refused)).collect();
            let is_wanted =
                keys.iter().any(|key| counts.get(key).is_none_or(|&count| count < if is_refused { 1 } else { EACH }));
            keys.into_iter().filter(|_| is_wanted).for_each(|key| *counts.entry(key).or_default() += 1);
            is_wanted
        };
        (0..self.pool.len()).filter(is_wanted).collect()
    }

    /// What a mistake does may depend on the order of the moves, so those are exposed in several.
    fn exposing(&self, maker: &mut Maker) -> Vec<usize> {
        let mut exposing = Vec::new();
        let moves = self.pool.iter().map(|(rules, _)| rules.most_moves()).max().unwrap_or(0);
        for theory in &self.theories {
            let mut own = Vec::new();
            for _ in 0..if theory.order_matters { 3 * EACH } else { EACH } {
                let mut order: Vec<usize> = (0..if theory.order_matters { moves } else { 0 }).collect();
                order.sort_by_cached_key(|_| maker.random.below(1000));
                let Some(found) = self.exposed_by(theory, &order).find(|index| !own.contains(index)) else { break };
                own.push(found);
            }
            exposing.extend(own);
        }
        exposing
    }

    /// The cases of the pool that a program with this mistake would get wrong.
    pub fn exposed_by<'a>(&'a self, theory: &'a Theory, order: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
        (0..self.pool.len()).filter(move |&index| {
            theory.reply(&self.pool[index].0, 0, order).is_some_and(|reply| reply != self.pool[index].1)
        })
    }
}

/// Boards with one side at its limit, and little to search.
fn thinnest(maker: &mut Maker) -> Vec<Puzzle> {
    let judge = maker.judge;
    let least = Size { floors: *judge.floors.start(), rows: *judge.rows.start(), cols: *judge.cols.start() };
    let thin = Size {
        rows: least.rows.max(3).min(*judge.rows.end()),
        cols: least.cols.max(3).min(*judge.cols.end()),
        ..least
    };
    let longest = |size: Size| {
        [
            Size { rows: *judge.rows.end(), ..size },
            Size { cols: *judge.cols.end(), ..size },
            Size { floors: *judge.floors.end(), ..size },
        ]
    };
    let sizes = [(least, 0, *judge.budget.start()), (thin, 8, *judge.budget.end().min(&30).max(judge.budget.start()))];
    let cases = sizes.into_iter().flat_map(|(size, walls, budget)| {
        longest(size).map(|longer| (longer != size).then_some((longer, walls, budget)))
    });
    cases
        .flatten()
        .filter_map(|(size, walls, budget)| {
            maker.case(BoardKind::Scatter, size, walls, budget.min(judge.most_budget(size)))
        })
        .collect()
}

fn every_pair(judge: &Judge, side: usize) -> Vec<Puzzle> {
    let cells = side * side;
    (0..cells * cells).map(|index| pair(judge, Size::flat(side, side), index / cells, index % cells)).collect()
}
