//! Modes for a class: predicting, solving by hand, marking a table, comparing two searches, presenting.

pub mod audit;
pub mod by_hand;
pub mod compare;
pub mod mistakes;
pub mod predict;
pub mod presentation;
pub mod searches;
