//! The app: the open puzzles, the screen's settings, and a stack of modes. The dialog and the job are here
//! too, since any command may need one.

mod context;
mod dialog;
mod dialog_window;
mod events;
mod input;
mod job;
pub mod keys;
mod layouts;
mod looking;
mod stack;

pub use context::{Context, Request};
pub use dialog::{Choice, Dialog};
pub use input::{Action, Key, Mouse};
pub use job::{Job, Work};
pub use stack::{App, Binding, Change, Effect, Fate, Group, Handled, Level, Mode, Response, open, run};
