//! Why an edit cannot be made.

use crate::puzzle::{Cell, Flaw, Role, Size, Tile, limits};

#[derive(Clone, Debug, thiserror::Error)]
pub enum EditError {
    #[error("not changed: {0}")]
    Invalid(#[from] Flaw),
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("the {0} is on {1}, so the {2} cannot go there")]
    Occupied(Role, Cell, Tile),
    #[error("the {role} at {position} would be off a board of {size}: move or remove it first")]
    CutOff { role: Role, position: String, size: Size },
    #[error("the {0} at {1} is in the way")]
    Taken(String, Cell),
    #[error("there is no {0} at {1}")]
    NothingThere(Role, Cell),
    #[error("the {0} has only one pose")]
    OnePose(String),
    #[error("the {0} does not fit at the {1}, {2}: move or remove the {1} first")]
    DoesNotFit(String, Role, Cell),
    #[error("the {0} at {1} is in the way: move or remove it first")]
    Displaced(Role, String),
    #[error("the {0} has no pose for its {1} to lie in then")]
    NoFlippedPose(String, Role),
    #[error("there is no such node or edge")]
    NotInGraph,
    #[error("these edges go both ways; D makes them go one way")]
    Undirected,
    #[error("there is no such piece")]
    NoPiece,
    #[error("there are several pieces here: the editor's n puts one down")]
    SeveralPieces,
    #[error("a name is one line of up to {} characters", limits::NAME)]
    LongName,
    #[error("the legend has no letter left for more ground")]
    NoLetter,
    #[error("that is the anchor, which every pose covers")]
    Anchor,
    #[error("a piece needs at least one pose and one move")]
    LastPoseOrMove,
    #[error("a name is 1 to {} characters, and each pose has its own", limits::NAME)]
    BadName,
}
