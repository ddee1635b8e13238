//! One model of a wrong program.

use std::sync::Arc;

use super::filter::{Filter, search_with};
use crate::check::habits::search_in_order;
use crate::format::Judge;
use crate::puzzle::{Puzzle, ends, validate};
use crate::search::{Answer, GridRules, Method, Outcome};

/// From a case, its index and an order of the moves, what is printed.
type Model = dyn Fn(&Arc<GridRules>, usize, &[usize]) -> Option<String>;

pub struct Theory {
    /// What the program does, and perhaps what it should.
    pub words: String,
    pub order_matters: bool,
    /// Whether it may as well count from 0 as from 1.
    pub is_a_count: bool,
    judge: &'static Judge,
    model: Box<Model>,
}

impl Theory {
    fn new(
        judge: &'static Judge,
        words: impl Into<String>,
        model: impl Fn(&Arc<GridRules>, usize, &[usize]) -> Option<String> + 'static,
    ) -> Self {
        Self { words: words.into(), order_matters: false, is_a_count: false, judge, model: Box::new(model) }
    }

    /// It searches rightly, under other rules. `change` gives `None` where it would change nothing.
    pub(super) fn of_rules(
        judge: &'static Judge,
        words: impl Into<String>,
        change: impl Fn(&Puzzle) -> Option<Puzzle> + 'static,
    ) -> Self {
        Self::new(judge, words, move |rules, index, _| {
            let mut other = change(rules.puzzle())?;
            ends::find_exits(&mut other);
            Some(if validate(&other).is_ok() {
                judge.reply(&other, index)
            } else {
                judge.refusal(rules.puzzle(), index)
            })
        })
    }

    /// It searches rightly, but never makes some moves.
    pub(super) fn of_moves(judge: &'static Judge, words: impl Into<String>, allows: Filter) -> Self {
        Self::new(judge, words, move |rules, index, _| Some(judge.reply_by(&search_with(rules, &allows), index)))
    }

    /// It searches in another way.
    pub(super) fn of_method(
        judge: &'static Judge,
        words: impl Into<String>,
        method: impl Fn(&Arc<GridRules>) -> Option<Method> + 'static,
    ) -> Self {
        let model = move |rules: &Arc<GridRules>, index, order: &[usize]| {
            Some(judge.reply_by(&search_in_order(method(rules)?, rules, order), index))
        };
        Self { order_matters: true, ..Self::new(judge, words, model) }
    }

    /// It prints some other number, or that there is no path.
    pub(super) fn of_count(
        judge: &'static Judge,
        words: &str,
        count: fn(&Arc<GridRules>, &[usize]) -> Option<usize>,
    ) -> Self {
        let model = move |rules: &Arc<GridRules>, index, order: &[usize]| {
            let outcome = count(rules, order).map_or(Outcome::NoPath, Outcome::Moves);
            Some(judge.reply_by_moves(rules.puzzle(), index, Answer { outcome, untouched: 0 }))
        };
        Self { is_a_count: true, ..Self::new(judge, words, model) }
    }

    pub(super) fn in_order(self, order_matters: bool) -> Self {
        Self { order_matters, ..self }
    }

    /// What such a program prints, unless the mistake has no bearing on this case.
    pub fn reply(&self, rules: &Arc<GridRules>, index: usize, order: &[usize]) -> Option<String> {
        (self.judge.has_ends(rules.puzzle()) && !rules.puzzle().starts.is_empty())
            .then(|| (self.model)(rules, index, order))?
    }
}
