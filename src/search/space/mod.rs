//! The state space that a puzzle compiles to. It alone decides whether a move can be made.

mod moves;
mod shortcuts;

pub use moves::Refusal;

use self::shortcuts::Menu;
use super::bits::Bits;
use super::terrain::Terrain;
use super::{Edge, Kind, Plane, Planes};
use crate::puzzle::{Cell, Keys, Placement, Puzzle, Role, TileSet};

/// A cell and a plane, as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u32);

impl State {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Every state of a puzzle, and the moves between them.
#[derive(Debug)]
pub struct Space {
    puzzle: Puzzle,
    terrain: Terrain,
    planes: Planes,
    has_locks: bool,
    /// How many state numbers a plane takes up, margins included.
    area: usize,
    /// 2^64 over the area, since multiplying by this is quicker than dividing by that.
    inverse_area: u64,
    /// What one more break adds to a state's number.
    break_stride: u32,
    stances: Vec<Stance>,
    /// For each pose, its moves, and the same again as sums on indices.
    edges: Vec<Vec<Edge>>,
    links: Vec<Vec<Link>>,
    /// For each pose, its footprint as steps in the terrain.
    footprints: Vec<Vec<isize>>,
    /// The placements that are starts, and those that are goals.
    ends: [Bits; 2],
}

/// What the states of one plane have in common, worked out once.
#[derive(Debug)]
struct Stance {
    /// What to add to a state's number to find its anchor in the terrain.
    to_terrain: i32,
    passable: TileSet,
    /// The same, and walls too while there is a break left.
    landable: TileSet,
    menu: Menu,
    pose: u8,
    keys: Keys,
    can_special: bool,
}

/// An [`Edge`] as sums on indices.
#[derive(Debug)]
struct Link {
    /// From the anchor to its landing, and to each further cell that must be clear, in the terrain.
    landing: isize,
    needs: Box<[isize]>,
    /// What the move adds to a state's number, before any break or key.
    delta: i32,
    to: u8,
    special: bool,
    travels: bool,
}

impl Space {
    /// The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, poses) = (puzzle.size(), &puzzle.piece.poses);
        let edges: Vec<Vec<Edge>> = (0..poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let looks = edges.iter().flatten().flat_map(|edge| edge.needs.iter().chain([&edge.by]));
        let looks = looks.chain(poses.iter().flat_map(|pose| &pose.cells));
        let terrain = Terrain::new(&puzzle.board, looks.map(|offset| offset.reach()).max().unwrap_or(0));
        let planes = Planes::of(puzzle);
        let area = terrain.floor_stride();
        let stride = |plane: Plane| (planes.number(plane) * area) as isize;

        let link = |edge: &Edge| {
            let special = edge.kind == Kind::Special;
            let turn = (edge.to as isize - edge.from as isize) * area as isize;
            let climb = edge.floors() as isize * stride(Plane { floor: 1, ..Plane::default() });
            let spend = stride(Plane { specials: special.into(), ..Plane::default() });
            Link {
                landing: terrain.delta(edge.by, edge.floors()),
                needs: edge.needs.iter().map(|&need| terrain.delta(need, edge.floors())).collect(),
                delta: (terrain.delta(edge.by, 0) + turn + climb + spend) as i32,
                to: edge.to as u8,
                special,
                travels: edge.travels(),
            }
        };
        let stance = |number: usize| {
            let plane = planes.get(number);
            let (passable, can_special) = (TileSet::open_to(plane.keys), plane.specials < puzzle.special_budget());
            Stance {
                to_terrain: (terrain.index(Cell::default().on(plane.floor)) as isize - stride(plane)) as i32,
                passable,
                landable: passable.and_walls_if(plane.breaks < puzzle.breaks),
                menu: Menu::default(),
                pose: plane.pose as u8,
                keys: plane.keys,
                can_special,
            }
        };
        let mut space = Self {
            puzzle: puzzle.clone(),
            has_locks: puzzle.board.kinds().has_locks(),
            area,
            inverse_area: u64::MAX / area as u64,
            break_stride: stride(Plane { breaks: 1, ..Plane::default() }) as u32,
            stances: (0..planes.count()).map(stance).collect(),
            links: edges.iter().map(|edges| edges.iter().map(link).collect()).collect(),
            footprints: poses
                .iter()
                .map(|pose| pose.cells.iter().map(|&cell| terrain.delta(cell, 0)).collect())
                .collect(),
            ends: Role::BOTH.map(|_| Bits::new(size.cell_count() * poses.len())),
            edges,
            terrain,
            planes,
        };
        for role in Role::BOTH {
            for &end in puzzle.ends(role) {
                let index = space.placement_index(end);
                space.ends[role as usize].insert(index);
            }
        }
        space.find_shortcuts();
        space
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn planes(&self) -> &Planes {
        &self.planes
    }

    /// Whether the board has any key or door.
    pub fn has_locks(&self) -> bool {
        self.has_locks
    }

    /// One more than the largest state number.
    pub fn state_count(&self) -> usize {
        self.area * self.planes.count()
    }

    /// The state numbers at which the piece fits, given every key on the board and any break.
    pub(super) fn vacancies(&self) -> Bits {
        let kinds = TileSet::open_to(self.puzzle.board.kinds().keys()).and_walls_if(self.puzzle.breaks > 0);
        let mut vacancies = Bits::new(self.state_count());
        let poses = &self.puzzle.piece.poses;
        for (pose, shape) in poses.iter().enumerate() {
            let fits = self.terrain.around(kinds, &shape.cells);
            for plane in (pose..self.stances.len()).step_by(poses.len()) {
                let (end, to_terrain) = ((plane + 1) * self.area, self.stances[plane].to_terrain as isize);
                for first in (plane * self.area..end).step_by(64) {
                    let in_plane = u64::MAX >> (first + 64).saturating_sub(end);
                    vacancies.insert_word_at(first, fits.word_at(first.wrapping_add_signed(to_terrain)) & in_plane);
                }
            }
        }
        vacancies
    }

    /// The state at `cell`'s row and column in the plane with that number.
    pub fn state(&self, plane: usize, cell: Cell) -> State {
        State((plane * self.area + cell.row * self.terrain.row_stride() + cell.col) as u32)
    }

    /// The state that is `state` in `other`, a space with the same board and planes.
    pub fn same_as(&self, other: &Self, state: State) -> State {
        self.state(other.plane_number(state), other.cell(state))
    }

    #[inline]
    pub fn plane_number(&self, state: State) -> usize {
        if self.stances.len() == 1 {
            0
        } else {
            (((u128::from(state.0) + 1) * u128::from(self.inverse_area)) >> 64) as usize
        }
    }

    pub fn plane(&self, state: State) -> Plane {
        self.planes.get(self.plane_number(state))
    }

    pub fn cell(&self, state: State) -> Cell {
        let (index, stride) = (state.0 % self.area as u32, self.terrain.row_stride() as u32);
        Cell::at((index / stride) as usize, (index % stride) as usize)
            .on(self.plane_number(state) / self.planes.per_floor())
    }

    pub fn placement(&self, state: State) -> Placement {
        Placement::new(self.cell(state), self.stance(state).pose.into())
    }

    /// The states that the search begins with. A start holds any key that it lies on.
    pub fn starts(&self) -> impl Iterator<Item = State> + '_ {
        self.puzzle.starts.iter().map(|start| {
            let keys = self.keys_under(self.terrain.index(start.cell()), start.pose());
            let plane = Plane { floor: start.cell().floor, pose: start.pose(), keys, ..Plane::default() };
            self.state(self.planes.number(plane), start.cell())
        })
    }

    /// Every state at `placement`, whatever keys and budgets it has.
    pub fn states_at(&self, placement: Placement) -> impl Iterator<Item = State> + '_ {
        let cell = placement.cell();
        let planes = self.planes.on_floor(cell.floor).skip(placement.pose());
        planes.step_by(self.puzzle.piece.poses.len()).map(move |plane| self.state(plane, cell))
    }

    pub fn is_end(&self, role: Role, placement: Placement) -> bool {
        self.ends[role as usize].contains(self.placement_index(placement))
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.is_end(Role::Goal, self.placement(state))
    }

    /// The moves that are tried from `state`, in order.
    pub fn edges(&self, state: State) -> &[Edge] {
        &self.edges[usize::from(self.stance(state).pose)]
    }

    /// How many moves are tried from the piece's first pose.
    pub fn move_count(&self) -> usize {
        self.edges[0].len()
    }

    /// Every move of every pose.
    pub fn all_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().flatten()
    }

    #[inline]
    fn stance(&self, state: State) -> &Stance {
        &self.stances[self.plane_number(state)]
    }

    fn keys_under(&self, anchor: usize, pose: usize) -> Keys {
        self.footprints[pose].iter().fold(Keys::NONE, |keys, &cell| keys.union(self.terrain.tile(anchor, cell).key()))
    }

    fn placement_index(&self, placement: Placement) -> usize {
        let size = self.puzzle.size();
        placement.pose() * size.cell_count() + size.index(placement.cell())
    }
}
