//! The view model: all that is shown of one moment. The screen and every export draw this value.

use std::ops::Range;

use super::{Blank, Boards, Panel, QueueView, Renaming, Side, Wave, Words};
use crate::analysis::AnySearch;
use crate::puzzle::{Algorithm, Cell};
use crate::rules::State;
use crate::rules::grid::GridRules;
use crate::view::graph::Graphs;

pub struct Stage<'a> {
    pub boards: Boards<'a>,
    pub small_boards: Option<SmallBoards<'a>>,
    pub graphs: Option<Graphs<'a>>,
    /// The cell to keep in sight when only a part of the board fits.
    pub focus: Cell,
    /// `None` if no search is on show.
    pub layer: Option<usize>,
    /// The word before the layer's number. In a race it is "round".
    pub layer_name: String,
    /// The search that is on show, if there is exactly one.
    pub algorithm: Option<Algorithm>,
    /// How many states have been visited.
    pub seen: Option<usize>,
    /// The result, once the search is over.
    pub result: Option<String>,
    /// The author's caption. `None` means that captions do not apply, so no room is kept for one.
    pub caption: Option<String>,
    /// Whether the caption was written for this very moment. If so, a screen shows it in place of the sentence.
    pub is_caption_new: bool,
    /// What has just happened.
    pub sentence: String,
    pub aside: Option<Aside<'a>>,
    pub panels: Vec<Panel<'a>>,
    pub queues: Vec<QueueView<'a>>,
    pub plots: Vec<Plot<'a>>,
    /// The names in the legend that differ from the usual ones.
    pub renaming: Renaming,
    /// What this stage cannot show.
    pub lacks: &'static [Feature],
}

impl<'a> Stage<'a> {
    /// The bare board.
    pub fn empty(rules: &'a GridRules) -> Self {
        Self::of(Boards::of(rules, Side::new("", Blank(1))))
    }

    /// These boards, with nothing around them.
    pub fn of(boards: Boards<'a>) -> Self {
        Self {
            boards,
            small_boards: None,
            graphs: None,
            focus: Cell::default(),
            layer: None,
            layer_name: "layer".to_owned(),
            algorithm: None,
            seen: None,
            result: None,
            caption: None,
            is_caption_new: false,
            sentence: String::new(),
            aside: None,
            panels: Vec::new(),
            queues: Vec::new(),
            plots: Vec::new(),
            renaming: Vec::new(),
            lacks: &[],
        }
    }

    /// For example "layer 3".
    pub fn layer_text(&self) -> Option<String> {
        self.layer.map(|layer| format!("{} {layer}", self.layer_name))
    }
}

/// Some positions of several pieces, in the order of the queue. There may be millions, so each is made when it is drawn.
pub struct SmallBoards<'a> {
    pub title: String,
    /// Their queue indices.
    pub indices: Range<usize>,
    /// The queue index of the position that is large. It need not be among them.
    pub large: usize,
    pub side: Box<dyn Fn(usize) -> Side<'a> + 'a>,
}

impl SmallBoards<'_> {
    /// The indices on the page that holds the large position, if a page has room for this many.
    pub fn page(&self, room: usize) -> Range<usize> {
        let Range { start, end } = self.indices;
        let first =
            if self.indices.contains(&self.large) { self.large - (self.large - start) % room.max(1) } else { start };
        first..end.min(first + room)
    }

    /// How many are not on `page`, in words.
    pub fn others(&self, page: &Range<usize>) -> String {
        match (page.start - self.indices.start, self.indices.end - page.end) {
            (0, 0) => String::new(),
            (0, after) => format!("and {after} more"),
            (before, 0) => format!("{before} before these"),
            (before, after) => format!("{before} before these, {after} after"),
        }
    }
}

/// What stands under the sentence.
pub enum Aside<'a> {
    Words(Words),
    /// A heading and its rows, already set in columns.
    Table(Vec<String>),
    /// What is odd in the move table. It is left out while a tool is open, and where there is no room.
    Oddities(String),
    /// The moves of a path, and the step that the piece is at.
    Moves(&'a AnySearch, &'a [State], Option<usize>),
}

impl<'a> Aside<'a> {
    /// The moves of the path that has been found, if it has any.
    pub fn moves(wave: &Wave<'a>, step: Option<usize>) -> Option<Self> {
        (wave.path.len() > 1).then_some(Self::Moves(wave.search(), wave.path, step))
    }
}

/// One row of bars on the timeline.
pub struct Plot<'a> {
    pub label: &'static str,
    pub note: String,
    /// The height of the bar that stands for these layers.
    pub size: Box<dyn Fn(Range<usize>) -> usize + 'a>,
    pub colour: PlotColour,
}

#[derive(Clone, Copy)]
pub enum PlotColour {
    /// Each bar has the colour of its layer.
    Layers,
    /// The first search of a comparison.
    First,
    /// The second search of a comparison, if it is a correct one.
    Second,
    Mistake,
}

/// Something that a key switches on, and that not every stage can show.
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
