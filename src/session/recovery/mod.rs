//! Keeps a copy of unsaved edits on disk, so that they survive a crash.

mod copy;
mod files;

pub use files::{AbandonedEdits, RecoveryWriter, folder};
