//! The list of all edits, and how the simple ones change a puzzle.

use std::sync::Arc;

use super::{BrushStroke, EditError, GraphEdit, PlacedClip, Reshape, clip};
use crate::puzzle::script::Scene;
use crate::puzzle::{
    Algorithm, Area, Board, Cell, Cue, Flaw, Flip, GoalKind, Graph, Nature, Offset, Piece, Placement, Puzzle, Role,
    Size, Special, Spot, ThinWall, ThinWalls, Tile, ends, validate, without_repeats,
};
use crate::session::{PieceEdit, piece_at};
use crate::words::count;

/// While the user draws the piece, a start or goal that no longer fits may be moved by this many cells.
const MAX_SHIFT: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Put(Cell, Tile),
    /// Draws or erases walls along these cells, but skips starts, goals, keys and doors.
    Line(Vec<Cell>, Tile),
    /// Takes a key, a door or a portal from one cell to another.
    MoveTile(Cell, Cell),
    /// Removes whatever is at a cell: a start, else a goal, else its tile.
    Erase(Cell),
    /// Makes this the only start or goal.
    Place(Role, Placement),
    /// Adds a start or goal, or removes the one that is under its anchor.
    Toggle(Role, Placement),
    Move(Role, Placement, Placement),
    /// Turns the start or goal that covers a cell to the next pose in which it fits.
    Turn(Role, Cell),
    RemoveAll(Role),
    /// Makes the edge the goal, in place of any other.
    EdgeAsGoal,
    /// Makes the search count regions, in place of any goal.
    CountRegions,
    ThinWalls {
        walls: Vec<ThinWall>,
        is_built: bool,
    },
    Paint(BrushStroke),
    PutClip(Box<PlacedClip>),
    Clear(Area),
    /// Mirrors or turns the whole board.
    Flip(Flip),
    Reshape(Reshape),
    Resize(Size),
    ClearWalls,
    ClearAll,
    Piece(Arc<Piece>),
    OfSeveral(PieceEdit),
    /// With it comes where each node is drawn now.
    OfGraph(GraphEdit, Vec<Spot>),
    /// Puts a graph with no nodes in place of the board.
    NewGraph,
    /// Gives the pieces and the boxes the places that they have in this copy of the puzzle.
    Position(Box<Puzzle>),
    Algorithm(Algorithm),
    Breaks(usize),
    Special(Option<Special>),
    Title(String),
    Notes(String),
    Caption(Cue, String),
    /// The new list of scenes, and a label for the change.
    Scenes(Vec<Scene>, String),
}

impl Edit {
    /// Returns the edited puzzle, and a few words on what was done.
    pub fn apply(&self, old: &Puzzle) -> Result<(Puzzle, String), EditError> {
        let mut puzzle = old.clone();
        // Goals on the edge are found again after the edit, unless the edit puts down a goal.
        if puzzle.goal_is_edge() {
            puzzle.goals = Arc::default();
        }
        let mut label = self.alter(&mut puzzle)?;
        if let Some(cell) = puzzle.drop_lone_portals() {
            label += &format!(", and removed the forced portal at {cell}, which had no twin");
        }
        if puzzle.algorithm() != old.algorithm() && !matches!(self, Self::Algorithm(_)) {
            label += &format!(", which changed the search to {}", puzzle.algorithm().title());
        }
        if !puzzle.goals.is_empty() {
            puzzle.goal_kind = GoalKind::Placed;
        }
        ends::find_exits(&mut puzzle);
        for role in Role::BOTH {
            if puzzle.ends(role) == old.ends(role) {
                continue;
            }
            // Starts and goals can be saved as letters on the board only if they are in reading order.
            puzzle.ends_mut(role).sort_unstable();
            *puzzle.ends_mut(role) = without_repeats(puzzle.ends(role).to_vec());
        }
        validate(&puzzle)?;
        Ok((puzzle, label))
    }

    fn alter(&self, puzzle: &mut Puzzle) -> Result<String, EditError> {
        let size = puzzle.size();
        let is_about_words = matches!(self, Self::Title(_) | Self::Notes(_) | Self::Caption(..) | Self::Scenes(..));
        let is_about_search = matches!(self, Self::Algorithm(_) | Self::CountRegions | Self::RemoveAll(Role::Goal));
        if puzzle.graph.is_some() && !is_about_words && !is_about_search && !matches!(self, Self::OfGraph(..)) {
            return Err(Flaw::GraphWith("that edit, which is for a board").into());
        }
        Ok(match self {
            Self::OfGraph(edit, spots) => return edit.apply(puzzle, spots),
            Self::NewGraph => {
                *puzzle = Puzzle::of_graph(Graph::default());
                "began a graph".to_owned()
            }
            Self::Put(cell, tile) => return put(puzzle, *cell, *tile),
            Self::Line(cells, tile) => return line(puzzle, cells, *tile),
            Self::MoveTile(from, to) => return move_tile(puzzle, *from, *to),
            Self::OfSeveral(edit) => return edit.apply(puzzle),
            Self::Position(other) => {
                *puzzle = Puzzle::clone(other);
                "moved the pieces to a harder position".to_owned()
            }
            Self::Erase(cell) if !puzzle.pieces.is_empty() => match piece_at(puzzle, *cell) {
                Some((index, role)) => return PieceEdit::Remove(index, role).apply(puzzle),
                None => return put(puzzle, *cell, Tile::FLOOR),
            },
            Self::Piece(_) if !puzzle.pieces.is_empty() => return Err(EditError::SeveralPieces),
            Self::Erase(cell) => {
                match Role::BOTH.into_iter().find_map(|role| Some((role, ends::covering(puzzle, role, *cell)?))) {
                    Some((role, index)) => remove(puzzle, role, index),
                    None => return put(puzzle, *cell, Tile::FLOOR),
                }
            }
            Self::Place(role, end) => {
                *puzzle.ends_mut(*role) = vec![ends::place(puzzle, *role, end.cell(), end.pose())?];
                let is_on_ice = puzzle.grounds.nature(puzzle.board.tile(end.cell())) == Nature::Ice;
                let remark =
                    if *role == Role::Goal && is_on_ice { ", on ice: a slide does not stop there" } else { "" };
                format!("put the {role} at {}{remark}", puzzle.describe(*end))
            }
            Self::Toggle(role, end) => match ends::covering(puzzle, *role, end.cell()) {
                Some(index) => remove(puzzle, *role, index),
                None => {
                    let end = ends::place(puzzle, *role, end.cell(), end.pose())?;
                    puzzle.ends_mut(*role).push(end);
                    format!("added a {role} at {}", puzzle.describe(end))
                }
            },
            Self::Move(role, from, to) => {
                let to = ends::place(puzzle, *role, to.cell(), to.pose())?;
                if let Some(end) = puzzle.ends_mut(*role).iter_mut().find(|end| *end == from) {
                    *end = to;
                }
                format!("moved the {role} to {}", puzzle.describe(to))
            }
            Self::Turn(role, cell) => return turn(puzzle, *role, *cell),
            Self::RemoveAll(role) => {
                puzzle.ends_mut(*role).clear();
                Arc::make_mut(&mut puzzle.pieces).iter_mut().for_each(|placed| placed.goal = None);
                if *role == Role::Start {
                    puzzle.pieces = Arc::default();
                } else {
                    puzzle.reset_goal(GoalKind::Placed);
                }
                format!("removed every {role}")
            }
            Self::EdgeAsGoal => {
                puzzle.reset_goal(GoalKind::Edge);
                "made every open cell of the border a goal".to_owned()
            }
            Self::CountRegions => {
                puzzle.reset_goal(GoalKind::Regions);
                "made the search count regions".to_owned()
            }
            Self::ThinWalls { walls, is_built } => {
                let (old, changed) = (&puzzle.thin_walls, walls.iter().copied());
                puzzle.thin_walls = if *is_built { old.with(changed) } else { old.without(changed) };
                let verb = if *is_built { "built" } else { "removed" };
                match walls[..] {
                    [wall] => format!("{verb} the {wall}"),
                    _ => format!("{verb} {}", count(walls.len(), "thin wall")),
                }
            }
            Self::Paint(stroke) => return stroke.paint(puzzle),
            Self::PutClip(clip) => return clip.put(puzzle),
            Self::Clear(area) => {
                clip::clear(puzzle, *area);
                format!("cleared {} at {}", area.size, area.corner)
            }
            Self::Flip(flip) => {
                clip::flip_whole(puzzle, *flip)?;
                if *flip == Flip::Turn { "turned the board" } else { "mirrored the board" }.to_owned()
            }
            Self::Reshape(reshape) => return reshape.apply(puzzle),
            Self::Notes(notes) => {
                puzzle.notes.clone_from(notes);
                "set the notes".to_owned()
            }
            Self::Resize(new) => {
                puzzle.board = puzzle.board.window(Cell::default(), *new);
                puzzle.thin_walls = puzzle.thin_walls.iter().filter(|wall| wall.is_on(*new)).collect();
                for role in Role::BOTH {
                    if let Some(end) = puzzle.ends(role).iter().find(|&&end| !ends::fits(puzzle, role, end)) {
                        return Err(EditError::CutOff { role, position: puzzle.describe(*end), size: *new });
                    }
                }
                format!("resized the board to {new}")
            }
            Self::ClearWalls => {
                (puzzle.board, puzzle.thin_walls) = (Board::open(size), ThinWalls::default());
                "cleared all but the starts and goals".to_owned()
            }
            Self::ClearAll => {
                (puzzle.board, puzzle.thin_walls) = (Board::open(size), ThinWalls::default());
                (puzzle.starts, puzzle.pieces) = Default::default();
                puzzle.reset_goal(GoalKind::Placed);
                "cleared the board".to_owned()
            }
            Self::Piece(piece) => return change_piece(puzzle, piece),
            Self::Algorithm(algorithm) => {
                // The default search is not stored, so choosing it again leaves the puzzle unchanged.
                let usual = Puzzle { algorithm: None, ..puzzle.clone() }.algorithm();
                if *algorithm != puzzle.algorithm() {
                    puzzle.algorithm = if *algorithm == usual { None } else { Some(*algorithm) };
                }
                format!("changed the search to {}: {}", algorithm.title(), algorithm.about())
            }
            Self::Breaks(breaks) => {
                puzzle.breaks = *breaks;
                format!("allowed {}", count(*breaks, "wall break"))
            }
            Self::Special(special) => {
                puzzle.special.clone_from(special);
                match special {
                    Some(special) => {
                        format!("allowed {} like the {}'s", count(special.budget, "jump"), special.piece.name)
                    }
                    None => "removed the special moves".to_owned(),
                }
            }
            Self::Scenes(scenes, label) => {
                puzzle.scenes = Arc::new(scenes.clone());
                label.clone()
            }
            Self::Title(title) => {
                puzzle.title.clone_from(title);
                "set the title".to_owned()
            }
            Self::Caption(cue, caption) if caption.is_empty() => {
                puzzle.captions.remove(cue);
                "removed the caption".to_owned()
            }
            Self::Caption(cue, caption) => {
                puzzle.captions.insert(*cue, caption.clone());
                "set the caption".to_owned()
            }
        })
    }
}

fn put(puzzle: &mut Puzzle, cell: Cell, tile: Tile) -> Result<String, EditError> {
    // A menu may have been opened on a larger board than there now is.
    if !puzzle.size().contains(cell) {
        return Err(EditError::OffBoard(cell));
    }
    if let Some(role) = role_in_the_way(puzzle, cell, tile) {
        return Err(EditError::Occupied(role, cell, tile));
    }
    let old = puzzle.board.tile(cell);
    puzzle.board.set(cell, tile);
    Ok(match tile {
        Tile::FLOOR => format!("removed the {} at {cell}", puzzle.grounds.title(old)),
        Tile::WALL => format!("put a wall at {cell}"),
        _ => format!("put {} at {cell}", puzzle.grounds.title(tile)),
    })
}

fn role_in_the_way(puzzle: &Puzzle, cell: Cell, tile: Tile) -> Option<Role> {
    let is_covered = |role: Role| {
        ends::covering(puzzle, role, cell).is_some() || puzzle.pieces.iter().any(|placed| placed.covers(role, cell))
    };
    Role::BOTH.into_iter().find(|&role| !role.may_be_on(tile) && is_covered(role))
}

fn line(puzzle: &mut Puzzle, cells: &[Cell], tile: Tile) -> Result<String, EditError> {
    let can_paint = |&cell: &Cell| {
        puzzle.size().contains(cell)
            && !puzzle.board.tile(cell).is_lock()
            && role_in_the_way(puzzle, cell, tile).is_none()
    };
    let paintable: Vec<Cell> = cells.iter().copied().filter(can_paint).collect();
    if cells.len() == 1 && paintable.len() == 1 {
        return put(puzzle, cells[0], tile);
    }
    puzzle.board.paint(paintable, tile);
    Ok(if tile == Tile::FLOOR { "erased along a line" } else { "drew a line of walls" }.to_owned())
}

fn move_tile(puzzle: &mut Puzzle, from: Cell, to: Cell) -> Result<String, EditError> {
    let (tile, under) = (puzzle.board.tile(from), puzzle.board.tile(to));
    if under != Tile::FLOOR {
        return Err(EditError::Taken(puzzle.grounds.title(under), to));
    }
    put(puzzle, to, tile)?;
    puzzle.board.set(from, Tile::FLOOR);
    Ok(format!("moved {} to {to}", puzzle.grounds.title(tile)))
}

fn remove(puzzle: &mut Puzzle, role: Role, index: usize) -> String {
    let end = puzzle.ends_mut(role).remove(index);
    format!("removed the {role} at {}", puzzle.describe(end))
}

fn turn(puzzle: &mut Puzzle, role: Role, cell: Cell) -> Result<String, EditError> {
    let index = ends::covering(puzzle, role, cell).ok_or(EditError::NothingThere(role, cell))?;
    let end = puzzle.ends(role)[index];
    let poses = puzzle.piece.poses.len();
    let mut first_error = None;
    for turns in 1..poses {
        match ends::place(puzzle, role, end.cell(), (end.pose() + turns) % poses) {
            Ok(turned) => {
                puzzle.ends_mut(role)[index] = turned;
                return Ok(format!("turned the {role} {}", puzzle.piece.poses[turned.pose()].name));
            }
            Err(flaw) => _ = first_error.get_or_insert(flaw),
        }
    }
    match first_error {
        Some(flaw) => Err(flaw.into()),
        None => Err(EditError::OnePose(puzzle.piece.name.clone())),
    }
}

/// A start or goal that no longer fits takes another pose. If the user is drawing the piece, it may also move to the
/// nearest cell where it fits.
fn change_piece(puzzle: &mut Puzzle, piece: &Arc<Piece>) -> Result<String, EditError> {
    let is_being_drawn = puzzle.piece.name == piece.name || piece.name == Piece::UNNAMED;
    let mut shifts = Vec::new();
    if is_being_drawn {
        for rows in -MAX_SHIFT..=MAX_SHIFT {
            shifts.extend((-MAX_SHIFT..=MAX_SHIFT).map(|cols| Offset::new(rows, cols)));
        }
    }
    shifts.sort_by_key(|by| by.rows.abs() + by.cols.abs());
    let is_reshaped = puzzle.piece.poses != piece.poses;
    puzzle.set_piece(Arc::clone(piece));
    for role in Role::BOTH {
        let refit = |&end: &Placement| {
            let poses = (0..piece.poses.len()).map(|pose| Placement::new(end.cell(), pose));
            let beside = shifts.iter().filter_map(|&by| puzzle.size().step(end.cell(), by));
            std::iter::once(end)
                .chain(poses)
                .chain(beside.map(|cell| Placement::new(cell, end.pose())))
                .find(|&end| ends::fits(puzzle, role, end))
                .ok_or_else(|| EditError::DoesNotFit(piece.name.clone(), role, end.cell()))
        };
        *puzzle.ends_mut(role) = puzzle.ends(role).iter().map(refit).collect::<Result<_, _>>()?;
    }
    Ok(match (is_being_drawn, is_reshaped) {
        (true, true) => "changed the piece's shape".to_owned(),
        (true, false) => "changed the move table".to_owned(),
        (false, _) => format!("changed the piece to the {}", piece.name),
    })
}
