//! One part of a diagnosis.

use crate::words::capitalised;

/// A fact that the runs show, and perhaps a guess at its cause.
#[derive(Clone, Debug)]
pub struct Observation {
    fact: String,
    /// Empty if there is no guess.
    guess: &'static str,
}

impl Observation {
    pub fn new(fact: impl Into<String>, guess: &'static str) -> Self {
        Self { fact: fact.into(), guess }
    }

    pub fn fact(fact: impl Into<String>) -> Self {
        Self::new(fact, "")
    }

    /// One paragraph with all the facts, and a second with the first guess.
    pub fn text(observations: &[Self]) -> Option<String> {
        if observations.is_empty() {
            return None;
        }
        let mut text = observations.iter().map(|one| capitalised(&one.fact)).collect::<Vec<_>>().join(" ");
        if let Some(first) = observations.iter().find(|one| !one.guess.is_empty()) {
            text += &format!("\nA guess: {}.", first.guess);
        }
        Some(text)
    }
}
