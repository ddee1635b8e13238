//! Finds the cause of a failure. Each file is one experiment, and `diagnose.rs` puts them in order.
//!
//! A fact is reported only if the runs show it. Nothing is guessed.

mod between_cases;
mod changes;
mod crash;
mod diagnose;
mod evidence;
mod exploding_queue;
mod matching_model;
mod move_table;
mod output;
mod patterns;

pub use diagnose::diagnose;
