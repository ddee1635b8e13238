//! How the user has set the screen up.

use ratatui::layout::Rect;

use super::{Camera, Skin};
use crate::view::{Grouping, View};

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub area: Rect,
    pub skin: Skin,
    pub camera: Camera,
    pub view: View,
    pub grouping: Grouping,
    pub inspector: bool,
    pub queue: bool,
    pub code: bool,
    /// If the search tree shows, whether the edges that found nothing new do.
    pub tree: Option<bool>,
    pub counts: bool,
    /// Whether the legend shows, or `None` for wherever there is room.
    pub legend: Option<bool>,
    /// Whether the inspector stays at the cursor while another state is being expanded.
    pub inspects_cursor: bool,
    /// How far a panel's list is scrolled.
    pub scroll: usize,
}
