//! How the user has set the screen up.

use ratatui::layout::Rect;

use super::{Camera, Skin};
use crate::view::ViewOptions;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub area: Rect,
    pub skin: Skin,
    pub camera: Camera,
    pub options: ViewOptions,
    /// Whether the legend shows. With `None`, it shows if there is room.
    pub legend: Option<bool>,
    /// How far a panel's list is scrolled.
    pub scroll: usize,
}
