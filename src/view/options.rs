//! What the user, or a scene of a lecture, has asked to see.

use std::collections::BTreeSet;

use clap::ValueEnum;

use crate::puzzle::script::{Scene, Shown};
use crate::puzzle::{Algorithm, Puzzle};
use crate::view::GraphShape;

#[derive(Clone, Copy, Debug, Default)]
pub struct ViewOptions {
    pub view: View,
    pub grouping: Grouping,
    pub shape: GraphShape,
    pub inspector: bool,
    pub queue: bool,
    pub code: bool,
    /// `None` hides the search tree. `Some(true)` also shows the edges that found nothing new.
    pub tree: Option<bool>,
    pub counts: bool,
    /// Whether the inspector stays at the cursor while another state is being expanded.
    pub inspects_cursor: bool,
    /// The queue index of the position that the user has chosen to see large.
    pub chosen: Option<usize>,
}

const SHAPES: [(GraphShape, Shown); 3] =
    [(GraphShape::Graph, Shown::Graph), (GraphShape::Untangled, Shown::Untangled), (GraphShape::Sorted, Shown::Sorted)];

impl ViewOptions {
    pub fn of_scene(scene: &Scene) -> Self {
        let has = |shown: Shown| scene.show.contains(&shown);
        Self {
            view: View::value_variants().iter().copied().find(|view| view.shown().is_some_and(has)).unwrap_or_default(),
            grouping: if has(Shown::Merged) { Grouping::Merged } else { Grouping::AsFits },
            shape: SHAPES.into_iter().rfind(|&(_, shown)| has(shown)).map_or(GraphShape::Usual, |(shape, _)| shape),
            inspector: has(Shown::Inspector),
            queue: has(Shown::Queue),
            code: has(Shown::Code),
            tree: if has(Shown::Tree) || has(Shown::Edges) { Some(has(Shown::Edges)) } else { None },
            counts: has(Shown::Counts),
            inspects_cursor: scene.cursor.is_some() || scene.node.is_some(),
            chosen: scene.position.map(|number| number - 1),
        }
    }

    /// These options as a scene records them.
    pub fn shown(self) -> BTreeSet<Shown> {
        let switches = [
            (Shown::Queue, self.queue),
            (Shown::Code, self.code),
            (Shown::Inspector, self.inspector),
            (Shown::Tree, self.tree == Some(false)),
            (Shown::Edges, self.tree == Some(true)),
            (Shown::Counts, self.counts),
            (Shown::Merged, self.grouping == Grouping::Merged),
        ];
        let shapes = SHAPES.map(|(shape, shown)| (shown, self.shape == shape));
        switches
            .into_iter()
            .chain(shapes)
            .filter(|&(_, is_on)| is_on)
            .map(|(shown, _)| shown)
            .chain(self.view.shown())
            .collect()
    }
}

/// How the planes are shared out among the boards on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    /// One board for each plane if there is room, or else one large board and miniatures.
    #[default]
    AsFits,
    /// One board for each floor.
    Merged,
    /// One large plane, even on a board that is too large for numbers.
    One,
    /// The frames of a storyboard: small boards that show the piece and no numbers.
    Frames,
}

/// What the numbers on the board say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum View {
    /// Each state's distance
    #[default]
    Distances,
    /// This layer only
    Layer,
    /// Where each state came from
    Parents,
    /// How many shortest paths reach each state
    Ways,
    /// With several pieces, the first layer at which one of them comes to each cell
    Reach,
}

impl View {
    /// Several pieces have only their positions and [`Self::Reach`], which no other puzzle has. A graph's edges show the parents.
    pub fn on(self, puzzle: &Puzzle) -> Self {
        let applies =
            (self == Self::Reach) == puzzle.has_several_pieces() && (self != Self::Parents || puzzle.graph.is_none());
        if applies { self } else { Self::Distances }
    }

    pub fn next(self, puzzle: &Puzzle) -> Self {
        match self {
            Self::Reach => Self::Distances,
            _ if puzzle.has_several_pieces() => Self::Reach,
            Self::Distances => Self::Layer,
            Self::Layer if puzzle.graph.is_none() => Self::Parents,
            Self::Layer | Self::Parents => Self::Ways,
            Self::Ways => Self::Distances,
        }
    }

    /// Only BFS counts paths, so any other search shows distances instead.
    pub fn in_search(self, algorithm: Algorithm) -> Self {
        if self == Self::Ways && algorithm != Algorithm::Bfs { Self::Distances } else { self }
    }

    /// How a scene records it. Distances are the default, and need no record.
    pub const fn shown(self) -> Option<Shown> {
        match self {
            Self::Distances => None,
            Self::Layer => Some(Shown::Layer),
            Self::Parents => Some(Shown::Parents),
            Self::Ways => Some(Shown::Ways),
            Self::Reach => Some(Shown::Reach),
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Distances => "distances",
            Self::Layer => "this layer only",
            Self::Parents => "where each came from",
            Self::Ways => "shortest paths to each",
            Self::Reach => "where one piece has been",
        }
    }
}
