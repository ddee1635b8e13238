//! One model of a wrong program.

use std::sync::Arc;

use super::filter::{Filter, search_with_filter};
use crate::check::move_orders::search_in_order;
use crate::format::Judge;
use crate::format::judge::{case, output};
use crate::puzzle::{Puzzle, ends, validate};
use crate::rules::grid::GridRules;
use crate::search::mistakes::Mistake;
use crate::search::{Answer, Method, Outcome};

pub struct BugModel {
    /// What the program does, and perhaps what it should do.
    pub words: String,
    /// Whether its answers depend on the order in which it tries the moves.
    pub order_matters: bool,
    /// The classic mistake that it is, if it is one.
    pub mistake: Option<Mistake>,
    behaviour: Behaviour,
}

type OtherPuzzle = dyn Fn(&Puzzle) -> Option<Puzzle>;
type OtherMethod = dyn Fn(&Arc<GridRules>) -> Option<Method>;
/// From a case and an order of the moves, gives the number that is printed, or `None` for "no path".
type OtherCount = fn(&Arc<GridRules>, &[usize]) -> Option<usize>;

enum Behaviour {
    Puzzle(Box<OtherPuzzle>),
    Moves(Filter),
    Method(Box<OtherMethod>),
    Count(OtherCount),
}

impl BugModel {
    /// The program's search is right, but it solves another puzzle. `change` gives `None` if nothing would change.
    pub fn of_puzzle(words: impl Into<String>, change: impl Fn(&Puzzle) -> Option<Puzzle> + 'static) -> Self {
        Self {
            words: words.into(),
            order_matters: false,
            mistake: None,
            behaviour: Behaviour::Puzzle(Box::new(change)),
        }
    }

    /// The program's search is right, but it makes only the moves that `allows` accepts.
    pub fn of_moves(words: impl Into<String>, allows: Filter) -> Self {
        Self { words: words.into(), order_matters: false, mistake: None, behaviour: Behaviour::Moves(allows) }
    }

    /// The program searches in another way. `method` gives `None` for a case that it does not apply to.
    pub fn of_method(words: impl Into<String>, method: impl Fn(&Arc<GridRules>) -> Option<Method> + 'static) -> Self {
        Self { words: words.into(), order_matters: true, mistake: None, behaviour: Behaviour::Method(Box::new(method)) }
    }

    /// The program prints some other number than the distance.
    pub fn of_count(words: impl Into<String>, count: OtherCount) -> Self {
        Self { words: words.into(), order_matters: false, mistake: None, behaviour: Behaviour::Count(count) }
    }

    pub fn of_classic(self, mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    pub fn depending_on_order(self, order_matters: bool) -> Self {
        Self { order_matters, ..self }
    }

    /// Whether it counts something. Such a program may count from 0 or from 1.
    pub fn is_a_count(&self) -> bool {
        matches!(self.behaviour, Behaviour::Count(_))
    }

    /// What such a program prints for the case at `index` of an input, if it tries its moves in `order`.
    /// `None` if the mistake does not apply to this case.
    pub fn reply(&self, judge: &Judge, rules: &Arc<GridRules>, index: usize, order: &[usize]) -> Option<String> {
        let case = rules.puzzle();
        if !case::has_ends(judge, case) || !case.has_start() {
            return None;
        }
        Some(match &self.behaviour {
            Behaviour::Puzzle(change) => {
                let mut other = change(case)?;
                ends::find_exits(&mut other);
                if validate(&other).is_ok() {
                    output::expected(judge, &other, index)
                } else {
                    output::for_no_path(judge, case, index)
                }
            }
            Behaviour::Moves(allows) => output::of_search(judge, &search_with_filter(rules, allows), index),
            Behaviour::Method(method) => {
                output::of_search(judge, &search_in_order(method(rules)?, rules, order), index)
            }
            Behaviour::Count(count) => {
                let outcome = count(rules, order).map_or(Outcome::NoPath, Outcome::Moves);
                output::of_answer(judge, case, index, Answer::of(outcome))
            }
        })
    }
}
