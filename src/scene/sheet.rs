//! A sheet is one board on show: one plane, or a floor's planes merged by least distance.

use std::collections::HashMap;
use std::ops::Range;

use super::{Look, Mark, Scene, Shade, Visit, Visits};
use crate::puzzle::{Cell, Keys, Offset, Placement, Role, Tile};
use crate::search::{Space, State};

/// With more planes or floors than this, they are not shown side by side.
const MOST_SIDE_BY_SIDE: usize = 6;
/// However many cells a block stands for, a frame asks only so many whether they are walls.
const MOST_WALL_SAMPLES: usize = 16;
/// Up to this many starts or goals, each one shows however far out the view is. More are sampled.
const MOST_LANDMARKS: usize = 1000;

/// How planes are shared out among sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    EachPlane,
    EachFloor,
    Floor(usize),
    Plane(usize),
}

impl Grouping {
    /// The ways to show everything, the fullest first. The last is one merged floor.
    pub fn choices(space: &Space, floor: usize) -> Vec<Self> {
        let (planes, floors) = (space.planes(), space.puzzle().size().floors);
        let each_plane = (planes.per_floor() > 1 && planes.count() <= MOST_SIDE_BY_SIDE).then_some(Self::EachPlane);
        each_plane
            .into_iter()
            .chain((2..=MOST_SIDE_BY_SIDE).contains(&floors).then_some(Self::EachFloor))
            .chain([Self::Floor(floor)])
            .collect()
    }

    /// The planes of each sheet.
    pub fn planes(self, space: &Space) -> Vec<Range<usize>> {
        match self {
            Self::EachPlane => (0..space.planes().count()).map(|plane| plane..plane + 1).collect(),
            Self::EachFloor => (0..space.puzzle().size().floors).map(|floor| space.planes().on_floor(floor)).collect(),
            Self::Floor(floor) => Vec::from([space.planes().on_floor(floor)]),
            Self::Plane(plane) => std::iter::once(plane..plane + 1).collect(),
        }
    }
}

/// The part of a floor that is drawn: so many blocks, each of `scale` × `scale` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
    pub scale: usize,
}

impl Window {
    /// The row and column of the block that holds `cell`, if it is in the window.
    pub fn block_of(self, cell: Cell) -> Option<(usize, usize)> {
        let (row, col) = (cell.row.checked_sub(self.top)? / self.scale, cell.col.checked_sub(self.left)? / self.scale);
        (row < self.rows && col < self.cols).then_some((row, col))
    }

    /// The first cell of a block.
    pub fn cell_of(self, row: usize, col: usize) -> Cell {
        Cell::at(self.top + row * self.scale, self.left + col * self.scale)
    }
}

pub struct Sheet<'a> {
    space: &'a Space,
    visits: &'a dyn Visits,
    planes: Range<usize>,
    floor: usize,
    /// The keys whose doors show as open.
    held: Keys,
    marks: HashMap<Cell, Mark>,
}

impl<'a> Sheet<'a> {
    /// These planes of one of the scene's sides.
    pub fn new(scene: &'a Scene<'_>, side: usize, planes: Range<usize>) -> Self {
        let space = scene.space;
        let first = space.planes().get(planes.start);
        let is_ours =
            |mark: &&Mark| mark.cell.floor == first.floor && mark.plane.is_none_or(|plane| planes.contains(&plane));
        let marks = scene.marks.iter().filter(is_ours).map(|&mark| (mark.cell, mark)).collect();
        // A merged sheet shows the doors that a travelling piece's keys open. A single plane has keys of its own.
        let held = scene.traveller.filter(|_| planes.len() > 1).map_or(first.keys, |state| space.plane(state).keys);
        Self { space, visits: scene.sides[side].1.as_ref(), marks, floor: first.floor, held, planes }
    }

    /// What a sheet of these planes is called. The only sheet of a puzzle has no name.
    pub fn name(space: &Space, planes: &Range<usize>) -> String {
        let merged =
            if space.planes().per_floor() == space.puzzle().piece.poses.len() { "every pose" } else { "every plane" };
        match (planes.len(), space.puzzle().size().floors) {
            (1, _) => space.plane_name(planes.start),
            (_, 1) => format!("{merged}, merged"),
            _ => format!("floor {}, merged", space.planes().get(planes.start).floor),
        }
    }

    /// Every block of `window`, row by row.
    pub fn looks(&self, window: Window) -> Vec<Look> {
        let blocks =
            (0..window.rows).flat_map(|row| (0..window.cols).map(move |col| window.cell_of(row, col).on(self.floor)));
        if window.scale == 1 {
            return blocks.map(|cell| self.look(cell)).collect();
        }
        let mut looks: Vec<Look> =
            blocks.zip(self.wall_shares(window)).map(|(cell, walls)| self.sample(cell, walls)).collect();
        let puzzle = self.space.puzzle();
        let states =
            self.visits.landmarks().into_iter().filter(|&state| self.planes.contains(&self.space.plane_number(state)));
        let ends = Role::BOTH
            .into_iter()
            .filter_map(|role| Some(puzzle.ends(role)).filter(|ends| ends.len() <= MOST_LANDMARKS))
            .flatten()
            .map(|end| end.cell());
        let mut marked: Vec<Cell> = self.marks.keys().copied().collect();
        marked.sort_unstable();
        for cell in
            states.map(|state| self.space.cell(state)).chain(ends).chain(marked).filter(|cell| cell.floor == self.floor)
        {
            if let Some((row, col)) = window.block_of(cell) {
                looks[row * window.cols + col] = Look { trail: None, ..self.look(cell) };
            }
        }
        looks
    }

    pub fn look(&self, cell: Cell) -> Look {
        let (space, puzzle) = (self.space, self.space.puzzle());
        let tile = puzzle.board.tile(cell);
        let poses = puzzle.piece.poses.len();
        let over = || {
            puzzle
                .placements_over(cell)
                .filter(move |over| self.planes.len() > 1 || over.pose() == self.planes.start % poses)
        };
        let [start, goal] = Role::BOTH.map(|role| over().any(|over| space.is_end(role, over)));
        let arm = (start || goal)
            && !over().any(|over| over.cell() == cell && Role::BOTH.iter().any(|&role| space.is_end(role, over)));
        let mut look = Look {
            tile,
            spent: tile.opened_by(self.held),
            start,
            goal,
            arm,
            odd: (cell.row + cell.col) % 2 == 1,
            ..Look::default()
        };
        if let Some(visit) = self.visit(cell) {
            (look.shade, look.label, look.trail) = (visit.shade, visit.label, visit.trail);
        } else if self.visits.is_missed(cell) {
            look.shade = Shade::Missed;
        } else if over().filter(|over| over.cell() != cell).any(|over| self.is_frontier(over)) {
            look.shade = Shade::Covered;
        }
        if let Some(mark) = self.marks.get(&cell) {
            (look.shade, look.label) = (mark.shade, mark.label.unwrap_or(look.label));
        }
        look
    }

    /// How much of each block is wall. That is counted along a diagonal, which meets every straight wall,
    /// and a row of the board at a time, which on a huge one is several times as quick as block by block.
    fn wall_shares(&self, window: Window) -> impl Iterator<Item = f32> + use<> {
        let (board, asked) = (&self.space.puzzle().board, window.scale.min(MOST_WALL_SAMPLES));
        let mut walls = vec![0_u8; window.rows * window.cols];
        for (row, walls) in walls.chunks_mut(window.cols.max(1)).enumerate() {
            for along in (0..asked).map(|step| step * window.scale / asked) {
                let tiles = board.row(self.floor, (window.cell_of(row, 0).row + along).min(board.size().rows - 1));
                for (col, walls) in walls.iter_mut().enumerate() {
                    *walls += u8::from(tiles[(window.cell_of(0, col).col + along).min(tiles.len() - 1)] == Tile::WALL);
                }
            }
        }
        walls.into_iter().map(move |walls| f32::from(walls) / asked as f32)
    }

    /// One look for a block, of which the share `walls` is wall. Four neighbouring cells are asked for the
    /// wave, so that neither a maze's walls nor a knight's colours can hide it.
    fn sample(&self, corner: Cell, walls: f32) -> Look {
        let puzzle = self.space.puzzle();
        if puzzle.starts.len().max(puzzle.goals.len()) > MOST_LANDMARKS
            && let look @ (Look { start: true, .. } | Look { goal: true, .. }) = self.look(corner)
        {
            return Look { trail: None, ..look };
        }
        let near = |rows: usize, cols: usize| puzzle.size().step_within(corner, Offset::new(rows as i32, cols as i32));
        let cells = [near(0, 0), near(0, 1), near(1, 0), near(1, 1)];
        // One thin wall must show, so a small share counts for much.
        let look = Look { walled: (100.0 * walls.cbrt()) as u8, ..Look::default() };
        match cells.iter().find_map(|&cell| self.visit(cell)) {
            Some(visit) => Look { shade: visit.shade, label: visit.label, ..look },
            None if walls > 0.5 => Look { tile: Tile::WALL, ..look },
            None if cells.iter().any(|&cell| self.visits.is_missed(cell)) => Look { shade: Shade::Missed, ..look },
            None => look,
        }
    }

    /// Of a cell's states, the path's latest or, failing that, a faulty one or the nearest.
    fn visit(&self, cell: Cell) -> Option<Visit> {
        let visits = self.planes.clone().filter_map(|plane| self.visits.visit(self.space.state(plane, cell)));
        let mut is_queued = false;
        let visits = visits.inspect(|visit| is_queued |= matches!(visit.shade, Shade::Frontier | Shade::Fresh));
        let visit = visits.min_by_key(|visit| match visit.shade {
            Shade::Path | Shade::Track => (0, usize::MAX - visit.distance),
            Shade::Corridor | Shade::Bad => (1, visit.distance),
            _ => (2, visit.distance),
        })?;
        Some(if is_queued && matches!(visit.shade, Shade::Wake(_)) {
            Visit { shade: Shade::Again, ..visit }
        } else {
            visit
        })
    }

    fn is_frontier(&self, placement: Placement) -> bool {
        let is_ours = |state: &State| self.planes.contains(&self.space.plane_number(*state));
        self.space
            .states_at(placement)
            .filter(is_ours)
            .any(|state| self.visits.visit(state).is_some_and(|visit| visit.shade == Shade::Frontier))
    }
}
