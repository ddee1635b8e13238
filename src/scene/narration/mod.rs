//! The words for what a search does and finds. The search itself gives only reasons.

mod faults;
mod names;
mod runs;
mod story;

pub use faults::{audit_verdict, explanation, lesson, misfit};
pub use runs::{move_sign, runs};
pub use story::{caption, closing_try, cue, journey, sentence, why_no_path, without_prompts};
