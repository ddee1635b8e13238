//! What can be said of a failure. Facts come from runs, and a guess is called one.

mod changes;
mod crash;
mod diagnose;
mod evidence;
mod fit;
mod move_table;
mod output;
mod patterns;

pub use evidence::Finding;
