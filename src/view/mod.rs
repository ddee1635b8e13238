//! What one moment looks like, with no terminal and no file. The screen and every export draw the same [`Stage`].
//!
//! - `cell` says how one cell looks.
//! - `board` says which boards are on show, and gives the look of each of their cells.
//! - `graph` shows the same as nodes and edges.
//! - `panels` has what stands beside the boards: the queue, the code, the inspector, the tree.
//! - `narration` has the sentences.
//! - `stages` puts those together for a search, a comparison, a prediction, a replay or a scene of a lecture.

mod board;
mod cell;
mod graph;
pub mod narration;
mod options;
mod panels;
mod stage;
pub mod stages;
mod text;
mod viewpoint;

pub use board::board_view::BoardView;
pub use board::boards::{BoardSet, Boards, bare_board, cells_of};
pub use board::marks::{
    Mark, Overlay, body_marks, highlight_marks, node_highlight_marks, piece_marks, transition_marks, way_back,
    way_marks,
};
pub use board::side::Side;
pub use board::visits::{Blank, MAX_LISTED_PLANES, Visit, Visits};
pub use board::wave::Wave;
pub use board::window::{Arrow, BoardCells, Window};
pub use board::{others, position};
pub use cell::glyphs::{Glyphs, arrow};
pub use cell::label::CellLabel;
pub use cell::legend::{ColourLegend, Meaning, Renaming, renaming};
pub use cell::look::{ArrowKind, Body, Depth, Look, MoveKey, Occupant, Shade, WallLook};
pub use cell::paint::Paint;
pub use cell::palette::Palette;
pub use cell::rgb::Rgb;
pub use cell::surface::Surface;
pub use cell::theme::Theme;
pub use cell::token::{Token, TokenColour};
pub use cell::writing;
pub use graph::{
    EdgeLine, EdgeRole, EdgeView, GraphShape, GraphView, Graphs, LayerRow, NodeBox, NodeView, PlacedGraph,
};
pub use options::{Grouping, View, ViewOptions};
pub use panels::moves::move_list;
pub use panels::panel::{PANEL_WIDTH, Panel};
pub use panels::queue::{QueueTile, QueueView};
pub use panels::tree::{Tree, TreeNode};
pub use stage::{Aside, Feature, Plot, PlotColour, SmallBoards, Stage};
pub use text::{Listing, TextRow, Tone, Words};
pub use viewpoint::{Pointer, Viewpoint};
