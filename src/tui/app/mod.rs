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
mod mode_id;
mod stack;

pub use context::{Context, Request};
pub use dialog::{Choice, Dialog};
pub use input::{Action, Event, Key, Message, Mouse};
pub use job::Job;
pub use mode_id::{Level, ModeId, Work};
pub use stack::{App, Binding, Effect, Group, Handled, Mode, Response, close_and_run, open, run};
