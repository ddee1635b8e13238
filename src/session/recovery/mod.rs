//! Keeps a copy of unsaved edits, so that they survive however the program ends.

mod keeper;
mod record;

pub use keeper::{Keeper, Orphan, folder};
