//! All that is to be on the screen, before it is laid out. The modes fill it in, from the bottom of the stack up.

use ratatui::layout::Rect;

use super::{Pen, Scale};
use crate::puzzle::Cell;
use crate::view::{Listing, Mark, Panel, Stage, Words};

pub struct Picture<'a> {
    pub stage: Stage<'a>,
    /// The puzzle's name.
    pub name: String,
    /// What follows the name: whether the puzzle is modified, and its number in the playlist.
    pub badge: String,
    pub cursor: Cell,
    /// The outline of a start or goal that is about to be placed.
    pub ghost: Vec<Mark>,
    /// What runs in the background, and how far it has come.
    pub work: Option<(String, f64)>,
    /// What the last action has to say. It replaces the stage's sentence.
    pub notice: Option<Words>,
    /// What is wrong. It replaces the stage's aside.
    pub warning: Option<Words>,
    /// It replaces the stage's panels.
    pub tool: Option<ToolPanel<'a>>,
    /// The timeline's scale, while that must keep still under the mouse.
    pub scale: Option<Scale>,
    pub is_presenting: bool,
    /// Whether a mode draws a page of its own, which hides the stage.
    pub is_page: bool,
    /// Whether a tool, a page or a window is open.
    pub is_covered: bool,
}

impl<'a> Picture<'a> {
    /// Whether the screen shows only the board and its caption.
    pub fn is_bare(&self) -> bool {
        self.is_presenting && !self.is_covered
    }

    /// The stage's panels, unless a tool hides them.
    pub fn panels(&self) -> &[Panel<'a>] {
        if self.tool.is_some() { &[] } else { &self.stage.panels }
    }
}

type DrawTool<'a> = dyn Fn(&mut Pen<'_>, Rect) + 'a;

/// The panel of an editing tool, which draws itself.
pub struct ToolPanel<'a> {
    /// Gives its width from the size of the screen's body.
    pub width: Box<dyn Fn(Rect) -> u16 + 'a>,
    /// Whether it stands to the left of the board.
    pub is_left: bool,
    /// What an export shows instead of the drawing.
    pub listing: Listing,
    pub draw: Box<DrawTool<'a>>,
}

impl<'a> ToolPanel<'a> {
    pub fn new(width: u16, listing: Listing, draw: impl Fn(&mut Pen<'_>, Rect) + 'a) -> Self {
        Self { width: Box::new(move |_| width), is_left: false, listing, draw: Box::new(draw) }
    }
}
