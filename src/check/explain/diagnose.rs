//! The order of the experiments. The first that accounts for everything ends them; otherwise all that is known is said.

use std::io;

use super::Finding;
use super::evidence::STUDIED;
use crate::check::examiner::{Examiner, Patience, Trial, Verdict};
use crate::check::inputs::is_bare;

/// The most cells of an input that is quick to try.
const SMALL: usize = 200;

impl Examiner<'_> {
    pub fn diagnose(&mut self, failure: &Trial) -> io::Result<Vec<Finding>> {
        if failure.verdict.is_excess() {
            let waste = if failure.cells() <= STUDIED { self.wastefulness()? } else { None };
            if waste.is_none() {
                self.gather()?;
            }
            return Ok(waste.map_or_else(|| self.patterns(failure), |waste| vec![waste]));
        }
        if let Some(finding) = self.unsteadiness(failure)?.or(self.between_cases(failure)?) {
            return Ok(vec![finding]);
        }
        self.gather()?;
        if let Some(finding) = self.faulty_layout(failure) {
            return Ok(vec![finding]);
        }
        let has_answers = failure.verdict == Verdict::WrongAnswer;
        let mut whole = if has_answers && is_bare(self.judge) { self.faulty_table()? } else { None };
        if whole.is_none() && has_answers {
            whole = self.fitting_theory()?;
        }
        if let Some(finding) = whole.map_or_else(|| self.swapped_sides(), |whole| Ok(Some(whole)))? {
            return Ok(vec![finding]);
        }
        let sanitized = self.sanitized(failure);
        let patterns = self.patterns(failure);
        let cure = self.cure()?;
        Ok([
            sanitized.into_iter().collect(),
            patterns,
            cure.into_iter().collect(),
            self.cause_of_crash(failure).into_iter().collect(),
            self.kind_of_wrong(failure),
        ]
        .concat())
    }

    /// Runs the small cases of the plan that the failure cut short, each alone, and spread evenly over them.
    fn gather(&mut self) -> io::Result<()> {
        let (plan, mut patience, mut stopped) = (self.plan, Patience::default(), 0);
        let mut cases: Vec<_> = plan
            .inputs
            .iter()
            .filter(|cases| cases.len() < 10)
            .flatten()
            .filter(|case| case.size().cell_count() <= SMALL)
            .enumerate()
            .collect();
        cases.sort_by_key(|(index, _)| index.reverse_bits());
        self.is_on_plan = true;
        for (_, case) in cases.into_iter().take(120) {
            if self.trials.iter().any(|trial| trial.cases == std::slice::from_ref(case)) {
                continue;
            } else if patience.is_spent() || stopped > 2 {
                break;
            }
            stopped += usize::from(self.try_briefly(vec![case.clone()])?.verdict.is_excess());
        }
        self.is_on_plan = false;
        Ok(())
    }
}
