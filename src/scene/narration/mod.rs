//! The words for what a search does and finds. The search itself gives only reasons.

mod beyond;
mod faults;
mod names;
pub mod race;
mod runs;
mod story;

pub use beyond::{result, standing};
pub use faults::{audit_verdict, explanation, lesson, misfit};
pub use names::DECIMALS;
pub use runs::{move_sign, runs};
pub use story::{caption, closing_try, cue, journey, sentence, why_no_path, without_prompts};
