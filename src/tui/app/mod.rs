//! The app: the open puzzles, the screen's settings, and a stack of modes. Dialogs and jobs are modes too. They are
//! here because any command may need one.

mod context;
mod dialog;
mod dispatch;
mod event;
pub mod frame;
mod job;
mod keyboard_layouts;
pub mod keys;
mod mode_id;
mod player;
mod stack;

pub use context::{Context, Request};
pub use dialog::{Choice, Dialog};
pub use dispatch::dispatch;
pub use event::{Action, Event, Key, Message, Mouse};
pub use job::Job;
pub use mode_id::{Level, ModeId, Work};
pub use stack::{App, Binding, Effect, Group, Handled, Mode, Response, close_and_run, open, run};
