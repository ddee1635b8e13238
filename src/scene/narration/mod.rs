//! The words for what a search does and finds. The search itself gives only reasons.

mod faults;
mod names;
mod story;

pub use faults::{audit_verdict, explanation, lesson, misfit};
pub use story::{caption, closing_try, journey, sentence, why_no_path};
