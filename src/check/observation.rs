//! One part of a diagnosis.

use crate::analysis::Rival;
use crate::words::capitalised;

/// A fact that the runs show.
#[derive(Clone, Debug)]
pub struct Observation {
    fact: String,
    /// The line of the source at which it was seen.
    pub line: Option<usize>,
    /// A search that makes the mistake which it names.
    pub rival: Option<Rival>,
}

impl Observation {
    pub fn fact(fact: impl Into<String>) -> Self {
        Self { fact: fact.into(), line: None, rival: None }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    pub fn shown_by(self, rival: Option<Rival>) -> Self {
        Self { rival, ..self }
    }

    /// A paragraph for each.
    pub fn text(observations: &[Self]) -> Option<String> {
        let facts: Vec<String> = observations.iter().map(|one| capitalised(&one.fact)).collect();
        (!facts.is_empty()).then(|| facts.join("\n"))
    }
}
