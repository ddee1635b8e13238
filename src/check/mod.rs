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
//! | `bug_models`, `move_orders`, `waste` | Predict what a program with a known bug prints, and how much work it does |
//! | `stages` | Find a failure, and make it small |
//! | `explain`, `extra_lines` | Find the cause of the failure |
//! | `watch` | Records one run, step by step |

mod bug_models;
mod cases;
mod examiner;
mod explain;
mod extra_lines;
mod inputs;
mod move_orders;
mod observation;
mod report;
mod run;
mod stages;
mod time_box;
mod trial;
mod waste;
pub mod watch;

pub use report::{Check, Report};
pub use run::{Limits, Program, is_source};
pub use trial::{Trial, Verdict};
