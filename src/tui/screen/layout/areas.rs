//! Where everything is on the screen. One layout serves both drawing and the mouse.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::grid::Grid;
use crate::puzzle::Cell;
use crate::rules::State;
use crate::tui::screen::{Words, Zoom};
use crate::view::{BoardView, PlacedGraph};

/// The smallest window that the explorer is drawn in.
pub const SMALLEST: (u16, u16) = (30, 10);

/// A key, and a word for what it does.
pub type Hint = (&'static str, &'static str);

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub screen: Rect,
    pub is_presenting: bool,
    pub header: Rect,
    /// The room for the boards and the panels.
    pub body: Rect,
    pub boards: Vec<PlacedBoard>,
    /// If graphs are shown in place of the boards: the room of each, and where its nodes are.
    pub graphs: Vec<(Rect, PlacedGraph)>,
    /// The plane that the boards show, if they show one out of several.
    pub large: Option<usize>,
    /// The small boards beside that one, and how many there is room for.
    pub miniatures: Vec<PlacedBoard>,
    pub miniature_slots: usize,
    pub small_boards: super::small_boards::SmallBoardsLayout,
    /// The cell that the boards are centred on.
    pub centre: Cell,
    /// A small map of the whole board, if only a part of it is in sight.
    pub map: Option<Grid>,
    /// The zoom at which the whole board would show.
    pub whole_zoom: Option<Zoom>,
    pub panels: Vec<Rect>,
    pub queues: Vec<Rect>,
    pub legend: Rect,
    pub timeline: Rect,
    pub scale: Scale,
    pub message: Rect,
    pub rows: Vec<Words>,
    pub hint_row: Rect,
    pub hints: Vec<(Hint, Rect)>,
}

#[derive(Clone, Debug)]
pub struct PlacedBoard {
    pub view: BoardView,
    pub title: String,
    /// All the room that it has. Its cells may fill less.
    pub room: Rect,
    pub grid: Grid,
}

impl Layout {
    pub fn is_too_small(&self) -> bool {
        self.screen.width < SMALLEST.0 || self.screen.height < SMALLEST.1
    }

    /// Whether one board stands for several planes.
    pub fn is_merged(&self) -> bool {
        self.boards.first().is_some_and(|board| board.view.is_merged())
    }

    pub fn board_at(&self, position: Position) -> Option<&PlacedBoard> {
        self.boards.iter().find(|board| board.grid.area.contains(position))
    }

    /// The state whose node is drawn at `position`.
    pub fn node_at(&self, position: Position) -> Option<State> {
        let point = |room: &Rect| crate::tui::screen::graph::point_in(*room, position);
        self.graphs.iter().find_map(|(room, graph)| graph.node_at(point(room))).map(|node| node.state)
    }

    pub fn panel_at(&self, position: Position) -> Option<Rect> {
        self.panels.iter().copied().find(|panel| panel.contains(position))
    }

    /// Places as many of the hints as fit. The last two always stay.
    pub fn place_hints(&mut self, mut hints: Vec<Hint>) {
        let row = self.hint_row;
        let width = |(key, word): &Hint| (key.width() + 1 + word.width()) as u16;
        while hints.len() > 2 && hints.iter().map(|hint| width(hint) + 2).sum::<u16>() > row.width + 2 {
            hints.remove(hints.len() - 3);
        }
        let mut x = row.x;
        for hint in hints {
            self.hints.push((hint, Rect { x, width: width(&hint), ..row }.intersection(row)));
            x += width(&hint) + 2;
        }
    }
}

/// How layers are laid along the timeline. It depends on the current layer alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    pub track: Rect,
    /// How many columns wide a bar is, and how many layers it stands for. One of the two is 1.
    pub columns: usize,
    pub layers: usize,
}

impl Scale {
    pub fn new(layer: usize, area: Rect) -> Self {
        // The words at each end need their room.
        let track = Rect { x: area.x + 7, width: area.width.saturating_sub(26).max(1), ..area };
        let room = usize::from(track.width);
        Self {
            track,
            columns: if 2 * (layer + 1) <= room { 2 } else { 1 },
            layers: (layer + 1).div_ceil(room).next_power_of_two(),
        }
    }

    /// The layer that a click at `x` means: the last layer of that bar, or layer 0 for the first bar.
    pub fn layer_at(self, x: u16) -> usize {
        match usize::from(x.min(self.track.right() - 1).saturating_sub(self.track.x)) / self.columns {
            0 => 0,
            bar => (bar + 1) * self.layers - 1,
        }
    }
}
