//! What the command line may change about a puzzle as it is read.

use std::str::FromStr;
use std::sync::Arc;

use super::Format;
use super::cells::legend::Legend;
use crate::puzzle::{
    Algorithm, Cell, Flaw, GoalKind, Piece, Placement, Puzzle, Role, UnknownPose, ends, validate, without_repeats,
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
    pub regions: bool,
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
        !self.starts.is_empty() || !self.goals.is_empty() || self.regions
    }

    pub fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle, BadOverride> {
        if !self.change_puzzle() {
            return Ok(puzzle);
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
