//! Whole models of what a wrong program does. Each is run, both to find a case that exposes it and to compare its
//! answers with a program's.

mod catalogue;
mod counting;
mod filter;
mod theory;

pub use catalogue::{all, padded};
pub use filter::{Filter, search_with};
pub use theory::Theory;
