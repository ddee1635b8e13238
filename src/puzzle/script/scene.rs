//! One scene of a prepared talk: a caption, a moment, and what is shown.

use std::collections::BTreeSet;

use crate::puzzle::{Algorithm, Cell};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub caption: String,
    /// If there is any, it is shown in place of the board.
    pub text: String,
    /// `None` is the end of the search.
    pub layer: Option<usize>,
    /// How many of the layer's states have been expanded, and how many moves of the next one have been tried.
    pub dequeues: usize,
    pub tries: usize,
    pub show: BTreeSet<Shown>,
    /// The name of a mistake, or of another search.
    pub compare: Option<String>,
    pub cursor: Option<Cell>,
    /// With several pieces, the number of the position that is large, from 1.
    pub position: Option<usize>,
    pub highlight: Vec<Cell>,
    /// In a graph: the name of the cursor's node, and of each that is highlighted.
    pub node: Option<String>,
    pub lit_nodes: Vec<String>,
    pub what_if: SceneChanges,
}

/// A panel, a view or an activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Shown {
    Queue,
    Code,
    Inspector,
    Tree,
    /// The tree, with the edges that found nothing new
    Edges,
    Counts,
    /// The move table
    Moves,
    /// This layer only
    Layer,
    Parents,
    Ways,
    /// Where one of several pieces has been
    Reach,
    /// A board as its graph
    Graph,
    /// The same, with the nodes moved so that few edges cross
    Untangled,
    /// The nodes sorted into their layers
    Sorted,
    Merged,
    PastGoal,
    AllPaths,
    Storyboard,
    Predict,
}

/// How a scene's puzzle differs from the file's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SceneChanges {
    pub algorithm: Option<Algorithm>,
    /// The cells that become walls, and those that become floor.
    pub walls: Vec<Cell>,
    pub open: Vec<Cell>,
    /// The new cell of the start, and that of the goal.
    pub ends: [Option<Cell>; 2],
    /// In a graph: the same, and the edges that are taken away.
    pub end_nodes: [Option<String>; 2],
    pub cut: Vec<[String; 2]>,
}

impl Scene {
    /// Whether it is only a caption on a layer.
    pub fn is_plain(&self) -> bool {
        *self
            == Self {
                caption: self.caption.clone(),
                layer: self.layer,
                cursor: self.cursor,
                node: self.node.clone(),
                ..Self::default()
            }
    }

    /// The name of each node that it speaks of.
    pub fn node_names(&mut self) -> impl Iterator<Item = &mut String> {
        let SceneChanges { end_nodes, cut, .. } = &mut self.what_if;
        self.node
            .iter_mut()
            .chain(&mut self.lit_nodes)
            .chain(end_nodes.iter_mut().flatten())
            .chain(cut.iter_mut().flatten())
    }
}

impl Shown {
    pub fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map_or(String::new(), |value| value.get_name().to_owned())
    }
}
