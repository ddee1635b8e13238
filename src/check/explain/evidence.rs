//! Splits the trials into single cases, each with its own result.

use std::collections::HashSet;
use std::sync::Arc;

use crate::check::examiner::Examiner;
use crate::check::trial::Verdict;
use crate::format::judge::{lines, output, writer};
use crate::puzzle::Puzzle;
use crate::rules::grid::GridRules;

/// A case with more cells than this is too slow to analyse. Only its size is used.
pub const MAX_CELLS: usize = 40_000;

/// One case, the right answer to it, and the program's answer.
pub struct CaseResult {
    pub rules: Arc<GridRules>,
    /// The index of the case in its input.
    pub index: usize,
    pub expected: String,
    /// `None` if the program crashed or was stopped.
    pub got: Option<String>,
    pub verdict: Verdict,
    pub is_planned: bool,
}

impl CaseResult {
    pub fn case(&self) -> &Puzzle {
        self.rules.puzzle()
    }

    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Agree
    }
}

/// Every distinct case whose own result is known. The failures come first, and the smallest of them first of all.
pub fn case_results(examiner: &Examiner<'_>) -> Vec<CaseResult> {
    let judge = examiner.judge;
    let mut known = HashSet::new();
    let mut results = Vec::new();
    for trial in &examiner.trials {
        let answers: Vec<Option<String>> = match trial.answers() {
            Some(answers) => answers.into_iter().map(Some).collect(),
            None if trial.cases.len() == 1 => vec![None],
            None => continue,
        };
        for (index, (case, got)) in trial.cases.iter().zip(answers).enumerate() {
            let is_small = case.size().cell_count() <= MAX_CELLS;
            if !is_small || !known.insert((writer::write(judge, std::slice::from_ref(case)), got.clone())) {
                continue;
            }
            let expected = lines(&output::expected(judge, case, index)).join("\n");
            let is_accepted = got.as_ref().is_some_and(|got| output::accepts(judge, case, index, &expected, got));
            let verdict = if is_accepted { Verdict::Agree } else { trial.verdict };
            let rules = Arc::new(GridRules::new(case));
            results.push(CaseResult { rules, index, expected, got, verdict, is_planned: trial.is_planned });
        }
    }
    results.sort_by_key(|result| (result.is_right(), result.case().size().cell_count()));
    results
}
