//! The words for what a search does and finds. The search itself gives only reasons.

mod beyond;
mod dead_end;
mod faults;
mod names;
mod passages;
pub mod race;
mod runs;
mod story;

pub use beyond::{result, standing};
pub use dead_end::why_no_path;
pub use faults::{audit_verdict, explanation, lesson, misfit};
pub use names::DECIMALS;
pub use passages::reach;
pub use runs::{passage_sign, runs};
pub use story::{caption, closing_try, cue, journey, sentence, without_prompts};
