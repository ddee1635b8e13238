//! Tests someone else's program against a judge's problem: finds an input that it gets wrong, makes
//! that input small, and says what further runs show of the cause.

mod examiner;
mod excess;
mod explain;
mod growth;
mod habits;
mod inputs;
mod report;
mod run;
mod shrink;
mod theories;
mod traits;
mod waste;

pub use examiner::{Trial, Verdict};
pub use report::{Check, Report};
pub use run::{Limits, Program, is_source};
