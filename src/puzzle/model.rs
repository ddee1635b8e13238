//! The puzzle itself: its parts, and simple facts about them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::script::Scene;
use super::{
    Algorithm, Board, Cell, Cost, ExtraRule, Graph, Grounds, Move, Nature, Piece, PlacedPiece, Placement, Portal, Role,
    Size, ThinWalls, Tile, limits, without_repeats,
};

/// A shortest-path puzzle. It may be unfinished: the start and the goal can be missing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub title: String,
    pub notes: String,
    pub captions: BTreeMap<Cue, String>,
    pub scenes: Arc<Vec<Scene>>,
    pub board: Board,
    pub thin_walls: ThinWalls,
    pub grounds: Arc<Grounds>,
    /// The search that was asked for, if any was.
    pub algorithm: Option<Algorithm>,
    pub piece: Arc<Piece>,
    /// If there are any, they stand in place of `piece`, `starts` and `goals`.
    pub pieces: Arc<Vec<PlacedPiece>>,
    /// If there is one, it stands in place of the board and all that is on it.
    pub graph: Option<Arc<Graph>>,
    /// How many times the piece may step into a wall.
    pub breaks: usize,
    pub special: Option<Special>,
    pub starts: Arc<Vec<Placement>>,
    pub goals: Arc<Vec<Placement>>,
    pub goal_kind: GoalKind,
}

/// What the search is after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalKind {
    /// The goals that have been placed, if there are any.
    #[default]
    Placed,
    /// The whole border. `ends::find_exits` then lists it in `goals`.
    Edge,
    /// A count of regions: the search begins again at an unvisited cell whenever its frontier is empty.
    Regions,
}

/// What a state of the puzzle is. Each kind has its own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub enum PuzzleKind {
    /// A state is where the piece is, and what it holds.
    #[display("one piece")]
    OnePiece,
    /// A state is a whole position.
    #[display("several pieces")]
    SeveralPieces,
    /// A state is a node.
    #[display("a graph")]
    Graph,
}

/// A second move table that may be used only so many times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Special {
    /// A one-cell piece. Its moves are the special moves.
    pub piece: Arc<Piece>,
    pub budget: usize,
}

/// When a caption appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Layer(usize),
    End,
}

impl Puzzle {
    /// A puzzle with no start, no goal and no budgets.
    pub fn new(board: Board, piece: Arc<Piece>) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            captions: BTreeMap::new(),
            scenes: Arc::default(),
            board,
            thin_walls: ThinWalls::default(),
            grounds: Arc::default(),
            algorithm: None,
            piece,
            pieces: Arc::default(),
            graph: None,
            breaks: 0,
            special: None,
            starts: Arc::default(),
            goals: Arc::default(),
            goal_kind: GoalKind::Placed,
        }
    }

    pub fn kind(&self) -> PuzzleKind {
        match self.graph {
            Some(_) => PuzzleKind::Graph,
            None if self.has_several_pieces() => PuzzleKind::SeveralPieces,
            None => PuzzleKind::OnePiece,
        }
    }

    /// For a heading: what moves and the board's size, or how many nodes and edges there are.
    pub fn size_in_words(&self) -> [String; 2] {
        self.graph.as_deref().map_or_else(|| [self.movers_in_words(), self.size().to_string()], Graph::size_in_words)
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The same puzzle, to be searched with `algorithm`.
    pub fn for_search(&self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self.clone() }
    }

    /// The starts or the goals, as `role` says. They are the two ends of a path.
    pub fn ends(&self, role: Role) -> &[Placement] {
        match role {
            Role::Start => &self.starts,
            Role::Goal => &self.goals,
        }
    }

    pub fn ends_mut(&mut self, role: Role) -> &mut Vec<Placement> {
        Arc::make_mut(match role {
            Role::Start => &mut self.starts,
            Role::Goal => &mut self.goals,
        })
    }

    /// Like [`Self::ends`], but without the goals that are listed only because the goal is the edge.
    pub fn placed(&self, role: Role) -> &[Placement] {
        if role == Role::Goal && self.goal_is_edge() { &[] } else { self.ends(role) }
    }

    /// Where the cursor rests when the puzzle is opened. Of several pieces, it is on the first that has a goal.
    pub fn first_start(&self) -> Placement {
        let listed = self.pieces.iter().min_by_key(|placed| placed.goal.is_none());
        let cell = listed.map_or(Cell::default(), |placed| placed.start.cell());
        self.starts.first().copied().unwrap_or(Placement::new(cell, 0))
    }

    /// Whether the search has somewhere to begin. A count of regions needs no start.
    pub fn has_start(&self) -> bool {
        let has_nodes = self.graph.as_ref().is_some_and(|graph| !graph.nodes.is_empty());
        self.counts_regions() || !self.starts.is_empty() || !self.pieces.is_empty() || has_nodes
    }

    /// If there are gems and no other goal, taking the last gem is the goal.
    pub fn has_goal(&self) -> bool {
        self.has_goal_cells() || self.has_nature(Nature::Gem)
    }

    /// Whether a path must end on certain cells.
    pub fn has_goal_cells(&self) -> bool {
        if let Some(graph) = &self.graph {
            return !graph.ends(Role::Goal).is_empty();
        }
        let has_targets = self.has_nature(Nature::Target) || self.has_nature(Nature::Box { is_on_target: true });
        self.goal_is_edge() || !self.goals.is_empty() || has_targets || self.pieces.iter().any(|one| one.goal.is_some())
    }

    pub fn goal_is_edge(&self) -> bool {
        self.goal_kind == GoalKind::Edge
    }

    pub fn counts_regions(&self) -> bool {
        self.goal_kind == GoalKind::Regions
    }

    /// Removes every goal, and makes the search seek this kind.
    pub fn reset_goal(&mut self, kind: GoalKind) {
        (self.goals, self.goal_kind) = (Arc::default(), kind);
        if let Some(graph) = self.graph_mut() {
            graph.ends[Role::Goal as usize].clear();
        }
    }

    /// Makes these the only start and the only goal, in the piece's first pose.
    pub fn set_ends(&mut self, start: Cell, goal: Cell) {
        self.starts = Arc::new(vec![Placement::new(start, 0)]);
        self.goals = Arc::new(vec![Placement::new(goal, 0)]);
        self.goal_kind = GoalKind::Placed;
    }

    /// Whether the two differ only in their title, notes, captions and scenes.
    pub fn is_searched_like(&self, other: &Self) -> bool {
        self.wordless() == other.wordless()
    }

    /// The same puzzle with no title, notes, captions or scenes.
    pub fn wordless(&self) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            captions: BTreeMap::new(),
            scenes: Arc::default(),
            ..self.clone()
        }
    }

    pub fn with_scenes(&self, scenes: Vec<Scene>) -> Self {
        Self { scenes: Arc::new(scenes), ..self.clone() }
    }

    /// How many special moves may be made.
    pub fn special_budget(&self) -> usize {
        self.special.as_ref().map_or(0, |special| special.budget)
    }

    /// The wall breaks plus the special moves. A judge's problem has only one of the two, and calls it K.
    pub fn budget(&self) -> usize {
        self.breaks + self.special_budget()
    }

    /// The piece's moves, and then any special moves that can be made.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        let special = self.special.iter().filter(|special| special.budget > 0);
        self.piece.moves.iter().chain(special.flat_map(|special| &special.piece.moves))
    }

    /// Each kind of ground on the board, and what it does to a move.
    pub fn natures(&self) -> impl Iterator<Item = (Tile, Nature)> + '_ {
        self.board.grounds().map(|tile| (tile, self.grounds.nature(tile)))
    }

    pub fn has_nature(&self, nature: Nature) -> bool {
        self.natures().any(|(_, other)| other == nature)
    }

    /// The cells that hold a gem, in reading order. With more than the limit allows, some are left out.
    pub fn gems(&self) -> Vec<Cell> {
        let tiles = self.natures().filter(|&(_, nature)| nature == Nature::Gem);
        let mut cells: Vec<Cell> =
            tiles.flat_map(|(tile, _)| self.board.cells_of(tile)).take(limits::GEMS + 1).collect();
        cells.sort_unstable();
        cells
    }

    /// The names of the switches on the board, sorted and without repeats.
    pub fn switch_names(&self) -> Vec<String> {
        let switches = self.natures().filter(|&(_, nature)| nature == Nature::Switch);
        let names: BTreeSet<String> = switches.filter_map(|(tile, _)| self.grounds.of(tile).name).collect();
        names.into_iter().collect()
    }

    pub fn portals(&self) -> impl Iterator<Item = (Tile, Portal)> + '_ {
        self.natures().filter_map(|(tile, nature)| match nature {
            Nature::Portal(kind) => Some((tile, kind)),
            _ => None,
        })
    }

    /// Removes each forced portal that has lost its twin. Returns the cell of the first.
    pub fn drop_lone_portals(&mut self) -> Option<Cell> {
        let forced = self.portals().filter(|&(_, kind)| kind == Portal::Forced);
        let lone = forced.filter(|&(tile, _)| self.board.cells_of(tile).nth(1).is_none());
        let lone: Vec<Cell> = lone.flat_map(|(tile, _)| self.board.cells_of(tile)).collect();
        self.board.paint(lone.iter().copied(), Tile::FLOOR);
        lone.first().copied()
    }

    /// Its extra rules, sorted and without repeats.
    pub fn extra_rules(&self) -> Vec<ExtraRule> {
        let mut rules: Vec<ExtraRule> = self.natures().filter_map(|(_, nature)| ExtraRule::of_ground(nature)).collect();
        rules.extend(self.moves().filter_map(|step| ExtraRule::of_move(step.repeat)));
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    pub fn has(&self, rule: ExtraRule) -> bool {
        self.extra_rules().contains(&rule)
    }

    /// The same puzzle without one extra rule. That rule's ground becomes floor, and slides become rides.
    pub fn without(&self, rule: ExtraRule) -> Self {
        let mut other = self.clone();
        for (tile, nature) in self.natures() {
            if ExtraRule::of_ground(nature) == Some(rule) {
                other.board.paint(self.board.cells_of(tile), Tile::FLOOR);
            }
        }
        if rule == ExtraRule::Slides {
            Arc::make_mut(&mut other.piece).turn_slides_into_rides();
            if let Some(special) = &mut other.special {
                Arc::make_mut(&mut special.piece).turn_slides_into_rides();
            }
        }
        other
    }

    /// Whether any move, portal or cell costs other than 1.
    pub fn has_costs(&self) -> bool {
        if let Some(graph) = &self.graph {
            return graph.has_costs();
        }
        self.moves().any(|step| step.cost != Cost::ONE)
            || self.portals().filter_map(|(_, kind)| kind.cost()).any(|cost| cost != Cost::ONE)
            || self.board.grounds().any(|tile| self.grounds.cost(tile) != Cost::ONE)
    }

    /// The search that was asked for. The default is Dijkstra if there are costs, and BFS if not.
    pub fn algorithm(&self) -> Algorithm {
        match self.algorithm {
            Some(algorithm) => algorithm,
            None if self.has_costs() && !self.counts_regions() => Algorithm::Dijkstra,
            None => Algorithm::Bfs,
        }
    }

    /// How many states it has. The puzzle must be within the limits.
    pub fn state_count(&self) -> usize {
        match &self.graph {
            Some(graph) => graph.nodes.len(),
            None => self.size().cell_count() * self.states_per_cell() as usize,
        }
    }

    /// How many combinations of pose, keys, gems, switches and budgets there are.
    pub(super) fn states_per_cell(&self) -> u128 {
        let keys = self.board.kinds().keys().letters().count();
        let sets = 1_u128 << (keys + self.gems().len() + self.switch_names().len());
        let budgets = (self.breaks as u128 + 1).saturating_mul(self.special_budget() as u128 + 1);
        budgets.saturating_mul(sets * self.piece.poses.len() as u128)
    }

    /// The cells that the piece covers at `placement`, as far as they are on the board.
    pub fn footprint(&self, placement: Placement) -> impl Iterator<Item = Cell> + '_ {
        let cells = self.piece.poses[placement.pose()].cells.iter();
        cells.filter_map(move |&offset| self.size().step(placement.cell(), offset))
    }

    /// The cells under the placed starts, or under the placed goals.
    pub fn cells_under(&self, role: Role) -> impl Iterator<Item = Cell> + '_ {
        let listed = self.pieces.iter().flat_map(move |placed| placed.cells(role, self.size()));
        self.placed(role).iter().flat_map(|&placement| self.footprint(placement)).chain(listed)
    }

    /// A placement in words: "(1,0) vertical".
    pub fn describe(&self, placement: Placement) -> String {
        let cell = self.size().name(placement.cell());
        match self.piece.pose_name(placement.pose()) {
            Some(pose) => format!("{cell} {pose}"),
            None => cell,
        }
    }

    /// Changes the piece and keeps the anchors. A start or goal keeps its pose if the new piece has
    /// one of that name, and otherwise takes the first.
    pub fn set_piece(&mut self, piece: Arc<Piece>) {
        let new_poses: Vec<usize> =
            self.piece.poses.iter().map(|old| piece.pose_named(&old.name).unwrap_or(0)).collect();
        self.piece = piece;
        for role in Role::BOTH {
            let placements = self.ends(role).iter().map(|end| Placement::new(end.cell(), new_poses[end.pose()]));
            *self.ends_mut(role) = without_repeats(placements.collect());
        }
    }
}
