//! The explorer: the only part of gridwave that knows of a terminal.
//!
//! An event becomes an [`action::Action`], an action updates the [`app::App`], and drawing only reads it.

mod action;
mod app;
mod camera;
mod dialog;
mod draw;
mod event_loop;
mod gallery;
mod hints;
mod job;
mod keys;
mod layout;
mod message;
mod move_grid;
mod picture;
mod skin;
mod terminal;
#[cfg(test)]
mod tests;
mod update;

pub use event_loop::explore;
pub use skin::Skin;
