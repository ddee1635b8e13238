//! Decides where everything goes on the screen.

pub mod areas;
pub mod arrange;
pub mod camera;
pub mod message;
