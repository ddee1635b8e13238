//! Modes for a class: predicting, marking a table, comparing two searches, presenting.

pub mod audit;
pub mod compare;
pub mod mistakes;
pub mod predict;
pub mod presentation;
pub mod program;
pub mod searches;
