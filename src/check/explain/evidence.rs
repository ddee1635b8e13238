//! The trials as single cases, and what is found from them.

use std::collections::HashSet;
use std::sync::Arc;

use crate::check::examiner::{Examiner, Trial, Verdict};
use crate::format::judge::lines;
use crate::puzzle::Puzzle;
use crate::search::GridRules;
use crate::words::capitalised;

/// A case with more cells is too slow to study, and counts only by its size.
pub const STUDIED: usize = 40_000;

/// Something that the runs show, and what may be behind it.
#[derive(Clone, Debug)]
pub struct Finding {
    fact: String,
    guess: &'static str,
}

impl Finding {
    pub fn fact(fact: impl Into<String>) -> Self {
        Self { fact: fact.into(), guess: "" }
    }

    pub fn guess(self, guess: &'static str) -> Self {
        Self { guess, ..self }
    }

    /// All the facts, and then in a paragraph of its own the first guess.
    pub fn text(findings: &[Self]) -> Option<String> {
        let facts = findings.iter().map(|finding| capitalised(&finding.fact)).collect::<Vec<_>>().join(" ");
        let guess = findings
            .iter()
            .find(|finding| !finding.guess.is_empty())
            .map(|finding| format!("\nA guess: {}.", finding.guess));
        (!findings.is_empty()).then(|| facts + &guess.unwrap_or_default())
    }
}

/// One case, the right answer to it, and the program's.
pub struct Seen {
    pub rules: Arc<GridRules>,
    /// Its place in its input.
    pub index: usize,
    pub expected: String,
    /// `None` if the program crashed or was stopped.
    pub got: Option<String>,
    pub verdict: Verdict,
    pub is_planned: bool,
}

impl Seen {
    pub fn case(&self) -> &Puzzle {
        self.rules.puzzle()
    }

    pub fn is_right(&self) -> bool {
        self.verdict == Verdict::Agree
    }
}

impl Examiner<'_> {
    /// Every distinct case whose own outcome is known: the wrong first, and among those the small.
    pub(super) fn evidence(&self) -> Vec<Seen> {
        let mut known = HashSet::new();
        let mut all = Vec::new();
        for trial in &self.trials {
            for (case, index, got) in
                outcomes(trial).into_iter().filter(|(case, ..)| case.size().cell_count() <= STUDIED)
            {
                let expected = lines(&self.judge.reply(case, index)).join("\n");
                let verdict = match &got {
                    Some(got) if trial.verdict == Verdict::Agree || self.judge.accepts(case, index, &expected, got) => {
                        Verdict::Agree
                    }
                    _ => trial.verdict,
                };
                if known.insert((self.judge.write(std::slice::from_ref(case)), got.clone())) {
                    all.push(Seen {
                        rules: Arc::new(GridRules::new(case)),
                        index,
                        expected,
                        got,
                        verdict,
                        is_planned: trial.is_planned,
                    });
                }
            }
        }
        all.sort_by_key(|seen| (seen.is_right(), seen.case().size().cell_count()));
        all
    }
}

fn outcomes(trial: &Trial) -> Vec<(&Puzzle, usize, Option<String>)> {
    match (trial.answers(), &trial.cases[..]) {
        (Some(answers), _) => answers.into_iter().map(|(case, index, got)| (case, index, Some(got))).collect(),
        (None, [only]) => vec![(only, 0, None)],
        (None, _) => Vec::new(),
    }
}
