//! What the command line may change about a puzzle as it is read.

use std::collections::HashSet;
use std::str::FromStr;
use std::sync::Arc;

use super::Format;
use super::cells::legend::Legend;
use crate::puzzle::{
    Algorithm, Cell, Flaw, GoalKind, NodeId, Piece, Placement, Puzzle, Role, UnknownPose, ends, validate,
    without_repeats,
};

/// The user's choices, which replace what the file says.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub format: Option<Format>,
    /// Its symbols are added to a grid's usual legend, and replace those with the same name.
    pub legend: Option<Arc<Legend>>,
    pub piece: Option<Arc<Piece>>,
    pub algorithm: Option<Algorithm>,
    pub starts: Vec<EndArgument>,
    pub goals: Vec<EndArgument>,
    /// The starts and the goals as they were typed. In a graph they are the names of nodes.
    pub typed_ends: [Vec<String>; 2],
    pub regions: bool,
    /// Whether each edge in a list of edges goes one way.
    pub is_directed: bool,
}

/// A start or goal as it is typed: `R,C[,POSE][@FLOOR]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndArgument {
    pub cell: Cell,
    pub pose: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("write ROW,COLUMN, counted from 0, as in `2,3`, `2,3,vertical` or, on floor 1, `2,3@1`")]
pub struct BadEndArgument;

/// Why the overrides cannot be applied to a puzzle.
#[derive(Debug, thiserror::Error)]
pub enum BadOverride {
    #[error("with --{0}, {1}")]
    Pose(Role, UnknownPose),
    #[error("with --{0}, {1}")]
    Place(Role, Flaw),
    #[error("--{0} `{1}` is no cell: {BadEndArgument}")]
    NoCell(Role, String),
    #[error("with the {0} as the piece, {1}")]
    Piece(String, Flaw),
    #[error(transparent)]
    Algorithm(Flaw),
}

impl FromStr for EndArgument {
    type Err = BadEndArgument;

    fn from_str(text: &str) -> Result<Self, BadEndArgument> {
        let (position, floor) = text.rsplit_once('@').unwrap_or((text, "0"));
        let mut parts = position.splitn(3, ',').map(str::trim);
        let number = |part: Option<&str>| part.and_then(|part| part.trim().parse().ok()).ok_or(BadEndArgument);
        let cell = Cell::at(number(parts.next())?, number(parts.next())?).on(number(Some(floor))?);
        Ok(Self { cell, pose: parts.next().map(str::to_owned) })
    }
}

impl Overrides {
    /// Whether they make the puzzle differ from its file.
    pub fn change_puzzle(&self) -> bool {
        self.piece.is_some() || self.algorithm.is_some() || self.gives_ends()
    }

    /// Whether they say where the search begins or ends.
    pub fn gives_ends(&self) -> bool {
        !self.starts.is_empty()
            || !self.goals.is_empty()
            || self.regions
            || self.typed_ends != <[Vec<String>; 2]>::default()
    }

    fn apply_to_graph(&self, mut puzzle: Puzzle) -> Result<Puzzle, BadOverride> {
        if self.piece.is_some() {
            return Err(BadOverride::Algorithm(Flaw::GraphWith("`--piece`")));
        }
        for (role, names) in Role::BOTH.into_iter().zip(&self.typed_ends).filter(|(_, names)| !names.is_empty()) {
            let Some(graph) = puzzle.graph_mut() else { break };
            let find = |name: &String| graph.find(name).or_else(|_| graph.find(&super::text::plain(name)));
            let mut nodes: Vec<NodeId> =
                names.iter().map(find).collect::<Result<_, _>>().map_err(|bad| BadOverride::Place(role, bad.into()))?;
            let mut known = HashSet::new();
            nodes.retain(|&node| known.insert(node));
            graph.ends[role as usize] = nodes;
            if role == Role::Goal {
                puzzle.goal_kind = GoalKind::Placed;
            }
        }
        if self.regions {
            puzzle.reset_goal(GoalKind::Regions);
        }
        puzzle.algorithm = self.algorithm.or(puzzle.algorithm);
        validate(&puzzle).map_err(BadOverride::Algorithm)?;
        Ok(puzzle)
    }

    pub fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle, BadOverride> {
        if !self.change_puzzle() {
            return Ok(puzzle);
        } else if puzzle.graph.is_some() {
            return self.apply_to_graph(puzzle);
        }
        for (role, typed) in Role::BOTH.into_iter().zip(&self.typed_ends) {
            if let Some(name) = typed.iter().find(|text| text.parse::<EndArgument>().is_err()) {
                return Err(BadOverride::NoCell(role, name.clone()));
            }
        }
        // Of several pieces, the first one is given the goal.
        if let ([goal], Some(first)) = (&self.goals[..], Arc::make_mut(&mut puzzle.pieces).first_mut()) {
            let pose = goal.pose.as_deref().map_or(Ok(0), |name| first.piece.pose_named(name));
            first.goal =
                Some(Placement::new(goal.cell, pose.map_err(|unknown| BadOverride::Pose(Role::Goal, unknown))?));
            validate(&puzzle).map_err(|flaw| BadOverride::Place(Role::Goal, flaw))?;
            return Self { goals: Vec::new(), ..self.clone() }.apply(puzzle);
        }
        if self.piece.is_some() && !puzzle.pieces.is_empty() {
            return Err(BadOverride::Algorithm(Flaw::PiecesWith("`--piece`".to_owned())));
        }
        if let Some(piece) = &self.piece {
            puzzle.set_piece(Arc::clone(piece));
        }
        for (role, given) in [(Role::Start, &self.starts), (Role::Goal, &self.goals)] {
            let place = |end: &EndArgument| {
                let pose = end.pose.as_deref().map_or(Ok(0), |name| puzzle.piece.pose_named(name));
                let pose = pose.map_err(|unknown| BadOverride::Pose(role, unknown))?;
                ends::place(&puzzle, role, end.cell, pose).map_err(|flaw| BadOverride::Place(role, flaw))
            };
            if !given.is_empty() {
                *puzzle.ends_mut(role) = without_repeats(given.iter().map(place).collect::<Result<_, _>>()?);
            }
        }
        if !self.goals.is_empty() {
            puzzle.goal_kind = GoalKind::Placed;
        }
        if self.regions {
            puzzle.reset_goal(GoalKind::Regions);
        }
        ends::find_exits(&mut puzzle);
        puzzle.algorithm = self.algorithm.or(puzzle.algorithm);
        validate(&puzzle).map_err(|flaw| match self.piece {
            Some(_) => BadOverride::Piece(puzzle.piece.name.clone(), flaw),
            None => BadOverride::Algorithm(flaw),
        })?;
        Ok(puzzle)
    }
}
