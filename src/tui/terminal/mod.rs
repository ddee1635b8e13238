//! The real terminal: taking it over, and the loop that reads it and draws on it.

mod event_loop;
mod guard;
mod reader;

pub use event_loop::explore;
