//! The words for what a search does and finds. The search itself gives only reasons.

mod algorithms;
mod captions;
mod costs;
mod dead_end;
mod faults;
pub mod pieces;
pub mod program;
pub mod race;
pub mod regions;
mod runs;
mod story;
mod transitions;

pub use algorithms::{given_up, priority, result};
pub use captions::{caption, cue, without_prompts};
pub use costs::DECIMALS;
pub use faults::{audit_verdict, explanation, lesson, wrong_size};
pub use runs::{runs, transition_sign};
pub use story::{closing_try, journey, no_path, sentence};
pub use transitions::reach;
