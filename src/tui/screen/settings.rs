//! How the user has set the screen up.

use ratatui::layout::Rect;

use super::{Camera, Skin};
use crate::scene::View;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub area: Rect,
    pub skin: Skin,
    pub camera: Camera,
    pub view: View,
    pub planes: PlaneChoice,
    pub inspector: bool,
    pub queue: bool,
    pub code: bool,
    /// How far a panel's list is scrolled.
    pub scroll: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlaneChoice {
    /// Side by side if they fit, and otherwise merged.
    #[default]
    AsFits,
    Merged,
    /// Only the cursor's.
    One,
}
