//! What keys do whatever the mode.

pub mod clock;
pub mod editing;
pub mod files;
pub mod menus;
pub mod reading;
pub mod recovery;
pub mod saving;
pub mod tableau;
pub mod viewing;
