//! What is to be on the screen, before any of it has a place. The modes fill it in, from the bottom up.

use std::ops::Range;
use std::rc::Rc;

use ratatui::layout::Rect;

use super::{Layout, Pen, Row, Scale, Words};
use crate::puzzle::{Algorithm, Cell};
use crate::search::{GridRules, State};
use crate::view::{Blank, Boards, Mark, QueueView, Renaming, Rgb, Side, Tree};

pub const PANEL_WIDTH: u16 = 29;

pub struct Picture<'a> {
    pub stage: Stage<'a>,
    /// The puzzle's name, and what follows it: whether it is modified, and which of how many it is.
    pub name: String,
    pub badge: String,
    pub cursor: Cell,
    /// The outline of a start or goal that is about to be put down.
    pub ghost: Vec<Mark>,
    /// What runs in the background, and how far it has come.
    pub work: Option<(String, f64)>,
    /// What the last action has to say, in place of the stage's sentence.
    pub notice: Option<Words>,
    /// What is amiss, in place of the stage's aside.
    pub warning: Option<Words>,
    /// A panel in place of the stage's.
    pub tool: Option<Panel<'a>>,
    /// The timeline's scale, while it must keep still under the mouse.
    pub scale: Option<Scale>,
    pub is_presenting: bool,
    /// Whether a mode draws a page of its own, and the stage is hidden.
    pub is_page: bool,
    /// Whether the board is being drawn on, and so must keep still under the mouse.
    pub is_drawn_on: bool,
    /// Whether anything is open that takes the keys.
    pub is_covered: bool,
}

/// The boards and all that goes with them. Whichever mode has the use of the board sets this whole.
pub struct Stage<'a> {
    pub boards: Boards<'a>,
    /// The cell that the view follows.
    pub focus: Cell,
    /// `None` where the search has no part.
    pub layer: Option<usize>,
    /// What a layer is called here.
    pub stride: &'static str,
    /// The search that is on show, if just one is.
    pub algorithm: Option<Algorithm>,
    pub seen: Option<usize>,
    /// The result, if it is no longer a secret.
    pub result: Option<String>,
    /// `None` where the author's captions do not apply.
    pub caption: Option<String>,
    pub sentence: String,
    pub aside: Option<Aside<'a>>,
    pub panels: Vec<Panel<'a>>,
    pub queues: Vec<QueueView<'a>>,
    pub plots: Vec<Plot<'a>>,
    /// What the legend calls the looks that mean something else here.
    pub renaming: Renaming,
    /// What it cannot show.
    pub lacks: &'static [Feature],
}

/// What stands under the sentence.
pub enum Aside<'a> {
    Words(Words),
    /// A heading and its rows, already set in columns.
    Table(Vec<String>),
    /// What is odd in the move table. The table itself shows that, while it is open.
    Oddities(String),
    /// The moves of a path, and the one just made.
    Moves(&'a [State], Option<usize>),
}

/// Gives a panel's words, for this width.
type Lister<'a> = dyn Fn(&Layout, usize) -> Listing + 'a;

/// A panel beside the board.
pub struct Panel<'a> {
    /// Its width, in a body of this size.
    pub width: Box<dyn Fn(Rect) -> u16 + 'a>,
    pub height: usize,
    /// Whether it stands to the left of the board.
    pub is_left: bool,
    pub listing: Box<Lister<'a>>,
    /// What the screen shows in place of the listing, which exports still have.
    pub drawing: Option<Box<Drawing<'a>>>,
    /// The search tree that it draws, if that is what it is.
    pub tree: Option<Rc<Tree>>,
}

/// A panel's title and rows, given its width.
pub type Listing = (String, Vec<Row>);
type Drawing<'a> = dyn Fn(&mut Pen<'_>, Rect) + 'a;

/// Something that a key switches, and that not every stage can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum Feature {
    #[display("the inspector")]
    Inspector,
    #[display("the queue")]
    Queue,
    #[display("the code")]
    Code,
    #[display("the tree")]
    Tree,
    #[display("the counts")]
    Counts,
    #[display("another view")]
    View,
    #[display("the search past the goal")]
    PastGoal,
    #[display("a choice of planes")]
    Planes,
}

/// One row of bars on the timeline.
pub struct Plot<'a> {
    pub label: &'static str,
    pub note: String,
    /// How tall the bar for these layers is.
    pub size: Box<dyn Fn(Range<usize>) -> usize + 'a>,
    pub ink: Box<dyn Fn(usize) -> Rgb + 'a>,
}

impl<'a> Panel<'a> {
    /// One that takes all the height there is.
    pub fn tall(width: u16, listing: impl Fn(&Layout, usize) -> Listing + 'a) -> Self {
        Self {
            width: Box::new(move |_| width),
            height: usize::MAX,
            is_left: false,
            listing: Box::new(listing),
            drawing: None,
            tree: None,
        }
    }
}

impl<'a> Stage<'a> {
    pub fn empty(rules: &'a GridRules) -> Self {
        Self {
            boards: Boards::of(rules, Side::new("", Blank(1))),
            focus: Cell::default(),
            layer: None,
            stride: "layer",
            algorithm: None,
            seen: None,
            result: None,
            caption: None,
            sentence: String::new(),
            aside: None,
            panels: Vec::new(),
            queues: Vec::new(),
            plots: Vec::new(),
            renaming: Vec::new(),
            lacks: &[],
        }
    }
}

impl<'a> Picture<'a> {
    /// Whether the screen shows only the board and its caption.
    pub fn is_bare(&self) -> bool {
        self.is_presenting && !self.is_covered
    }

    pub fn panels(&self) -> &[Panel<'a>] {
        if self.tool.is_some() { self.tool.as_slice() } else { &self.stage.panels }
    }
}
