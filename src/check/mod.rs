//! Tests someone else's program against a judge's problem. It finds an input that the program gets wrong, makes that
//! input small, and runs the program again to learn the cause.
//!
//! Begin with `report.rs`, which runs a whole check. A **case** is one puzzle, and an **input** is a list of cases.
//!
//! | Module | Job |
//! |---|---|
//! | `run` | Builds the program, and runs it within limits |
//! | `examiner`, `trial` | Give it one input, judge the output, and keep the result |
//! | `cases`, `inputs` | Make single cases, and choose the inputs to try |
//! | `theories`, `move_orders`, `waste` | Models of wrong programs |
//! | `stages` | Find a failure, and make it small |
//! | `explain` | Finds the cause of the failure |

mod cases;
mod examiner;
mod explain;
mod inputs;
mod move_orders;
mod observation;
mod report;
mod run;
mod stages;
mod theories;
mod time_box;
mod trial;
mod waste;

pub use report::{Check, Report};
pub use run::{Limits, Program, is_source};
pub use trial::{Trial, Verdict};
