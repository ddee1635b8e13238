//! Where starts and goals can be. Both are called **ends**, because every path has one at each end.

use std::sync::Arc;

use super::flaw::{BadPlacement, Flaw};
use super::{Cell, Nature, Offset, Placement, Puzzle, Role, ThinWall};

/// The placement of a start or goal at `cell`, or the reason why it cannot be there.
pub fn place(puzzle: &Puzzle, role: Role, cell: Cell, pose: usize) -> Result<Placement, Flaw> {
    let size = puzzle.size();
    if !size.contains(cell) {
        return Err(Flaw::Misplaced { role, cell, position: size.name(cell), reason: BadPlacement::OffBoard(size) });
    }
    let placement = Placement::new(cell, pose);
    let shape = &puzzle.piece.poses[pose].cells;
    for &offset in shape {
        let reason = match size.step(cell, offset) {
            None => BadPlacement::Edge,
            Some(under) if may_cover(puzzle, role, under) => continue,
            Some(under) if puzzle.board.tile(under).is_ground() => BadPlacement::OnShutGate(under),
            Some(under) if shape.len() == 1 => BadPlacement::UnderAnchor(puzzle.board.tile(under)),
            Some(under) => BadPlacement::UnderFootprint(puzzle.board.tile(under), under),
        };
        return Err(Flaw::Misplaced { role, cell, position: puzzle.describe(placement), reason });
    }
    if let Some(wall) = thin_wall_under(puzzle, placement) {
        return Err(Flaw::Misplaced {
            role,
            cell,
            position: puzzle.describe(placement),
            reason: BadPlacement::Across(wall),
        });
    }
    Ok(placement)
}

/// A thin wall that the piece would lie across at `placement`, if there is one.
pub fn thin_wall_under(puzzle: &Puzzle, placement: Placement) -> Option<ThinWall> {
    if puzzle.thin_walls.is_empty() {
        return None;
    }
    let at = |offset: Offset| puzzle.size().step(placement.cell(), offset);
    puzzle.piece.poses[placement.pose()]
        .joints()
        .find_map(|[one, other]| puzzle.thin_walls.between(at(one)?, at(other)?))
}

/// Whether a start or goal may be at `placement`. It is faster than [`place`], because it gives no reason.
pub fn fits(puzzle: &Puzzle, role: Role, placement: Placement) -> bool {
    let may_be_at = |&offset: &Offset| {
        puzzle.size().step(placement.cell(), offset).is_some_and(|under| may_cover(puzzle, role, under))
    };
    puzzle.piece.poses[placement.pose()].cells.iter().all(may_be_at) && thin_wall_under(puzzle, placement).is_none()
}

/// Whether a start or goal may cover `cell`.
pub fn may_cover(puzzle: &Puzzle, role: Role, cell: Cell) -> bool {
    let tile = puzzle.board.tile(cell);
    let is_shut = || role == Role::Start && puzzle.grounds.nature(tile) == Nature::Gate { is_open: false };
    role.may_be_on(tile) && !(tile.is_ground() && is_shut())
}

/// Every placement of the piece that covers `cell`. Those with their anchor on `cell` come first.
pub fn placements_over(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Placement> + '_ {
    let poses = &puzzle.piece.poses;
    let anchored_here = (0..poses.len()).map(move |pose| Placement::new(cell, pose));
    let anchored_nearby = poses.iter().enumerate().flat_map(move |(pose, shape)| {
        let other_cells = shape.cells.iter().filter(|&&offset| offset != Offset::ZERO);
        let anchors = other_cells.filter_map(move |&offset| puzzle.size().step(cell, -offset));
        anchors.map(move |anchor| Placement::new(anchor, pose))
    });
    anchored_here.chain(anchored_nearby)
}

/// The index in [`Puzzle::placed`] of the start or goal that covers `cell`.
pub fn covering(puzzle: &Puzzle, role: Role, cell: Cell) -> Option<usize> {
    placements_over(puzzle, cell).find_map(|placement| puzzle.placed(role).iter().position(|&end| end == placement))
}

/// Whether no start and no goal covers `cell`.
pub fn has_no_start_or_goal(puzzle: &Puzzle, cell: Cell) -> bool {
    Role::BOTH.into_iter().all(|role| covering(puzzle, role, cell).is_none())
}

/// If the goal is the edge of the board, makes a goal of every placement that touches the border.
/// Call this after any change to the board or the piece.
pub fn find_exits(puzzle: &mut Puzzle) {
    if !puzzle.goal_is_edge() {
        return;
    }
    let touching = puzzle.size().border().flat_map(|cell| placements_over(puzzle, cell));
    let mut exits: Vec<Placement> = touching.filter(|&exit| fits(puzzle, Role::Goal, exit)).collect();
    exits.sort_unstable();
    exits.dedup();
    puzzle.goals = Arc::new(exits);
}
