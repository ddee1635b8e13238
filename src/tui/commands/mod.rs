//! Commands that do the same in every mode: editing, opening, saving, and choosing what to look at.

pub mod clock;
pub mod editing;
pub mod files;
pub mod graphs;
pub mod menus;
pub mod reading;
pub mod recovery;
pub mod saving;
pub mod viewing;
