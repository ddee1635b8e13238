//! The mode at the bottom of the stack, and what the mouse and a paste do there.

pub mod pasting;
pub mod pointer;
pub mod watch;
