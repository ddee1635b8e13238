//! The inputs that a program is tried on. Each is one that the judge could give.

mod forcing;
mod plan;
mod worst_case;

pub use plan::TestPlan;
pub use worst_case::WorstCase;
