//! One kind of dialog serves as question, menu and prompt. It has some text, perhaps a text field, and choices.

mod choice;
mod mode;
mod window;

pub use choice::Choice;
pub use mode::Dialog;
