//! The states of a puzzle, numbered so that a move is a sum.

use std::sync::OnceLock;

use super::terrain::Terrain;
use super::{Edge, Estimate, Plane, Planes, Rule};
use crate::puzzle::{Cell, Keys, Placement, Prices, Puzzle, Role, TileSet};
use crate::search::bits::Bits;

/// A cell and a plane, as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u32);

impl State {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// Past either end of the numbers, this wraps round to one that is no state's.
    #[inline]
    pub(in crate::search) fn plus(self, delta: i32) -> Self {
        Self(self.0.wrapping_add_signed(delta))
    }
}

/// Every state of a puzzle, and the moves between them.
#[derive(Debug)]
pub struct Space {
    puzzle: Puzzle,
    pub(in crate::search) terrain: Terrain,
    planes: Planes,
    has_locks: bool,
    prices: Prices,
    /// Made when it is first asked for.
    estimate: OnceLock<Estimate>,
    /// How many state numbers a plane takes up, margins included.
    pub(in crate::search) area: usize,
    /// 2^64 over the area, since multiplying by this is quicker than dividing by that.
    inverse_area: u64,
    /// What one more break adds to a state's number.
    pub(in crate::search) break_stride: i32,
    pub(in crate::search) plane_rules: Vec<PlaneRules>,
    /// For each pose, its moves, and the same again as sums on indices.
    pub(in crate::search) edges: Vec<Vec<Edge>>,
    pub(in crate::search) compiled: Vec<Vec<CompiledMove>>,
    /// For each pose, its footprint as steps in the terrain.
    footprints: Vec<Vec<isize>>,
    /// The placements that are starts, and those that are goals.
    ends: [Bits; 2],
}

/// What the states of one plane have in common, worked out once.
#[derive(Debug)]
pub struct PlaneRules {
    /// What to add to a state's number to find its anchor in the terrain.
    pub to_terrain: i32,
    pub passable: TileSet,
    /// The same, and walls too while there is a break left.
    pub landable: TileSet,
    pub pose: u8,
    pub keys: Keys,
    pub can_special: bool,
}

/// An [`Edge`] as sums on indices.
#[derive(Debug)]
pub struct CompiledMove {
    /// From the anchor to its landing, and to each further cell that must be clear, in the terrain.
    pub landing: isize,
    pub needs: Box<[isize]>,
    /// What the move adds to a state's number, before any break or key.
    pub delta: i32,
    pub price: u64,
    pub to: u8,
    pub special: bool,
    pub travels: bool,
}

impl Space {
    /// The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let poses = &puzzle.piece.poses;
        let edges: Vec<Vec<Edge>> = (0..poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let looks = edges.iter().flatten().flat_map(|edge| edge.needs.iter().chain([&edge.by]));
        let looks = looks.chain(poses.iter().flat_map(|pose| &pose.cells));
        let terrain = Terrain::new(&puzzle.board, looks.map(|offset| offset.reach()).max().unwrap_or(0));
        let planes = Planes::of(puzzle);
        let prices = Prices::of(puzzle);
        let area = terrain.floor_stride();
        let stride = |plane: Plane| (planes.number(plane) * area) as isize;

        let compile = |edge: &Edge| {
            let special = edge.rule == Rule::Special;
            let turn = (edge.to as isize - edge.from as isize) * area as isize;
            let climb = edge.floors() as isize * stride(Plane { floor: 1, ..Plane::default() });
            let spend = stride(Plane { specials: special.into(), ..Plane::default() });
            CompiledMove {
                landing: terrain.delta(edge.by, edge.floors()),
                needs: edge.needs.iter().map(|&need| terrain.delta(need, edge.floors())).collect(),
                delta: (terrain.delta(edge.by, 0) + turn + climb + spend) as i32,
                price: prices.of_move(edge.cost),
                to: edge.to as u8,
                special,
                travels: edge.travels(),
            }
        };
        let rules_of = |number: usize| {
            let plane = planes.get(number);
            let passable = TileSet::open_to(plane.keys);
            PlaneRules {
                to_terrain: (terrain.index(Cell::default().on(plane.floor)) as isize - stride(plane)) as i32,
                passable,
                landable: passable.and_walls_if(plane.breaks < puzzle.breaks),
                pose: plane.pose as u8,
                keys: plane.keys,
                can_special: plane.specials < puzzle.special_budget(),
            }
        };
        let mut space = Self {
            puzzle: puzzle.clone(),
            has_locks: puzzle.board.kinds().has_locks(),
            area,
            inverse_area: u64::MAX / area as u64,
            break_stride: stride(Plane { breaks: 1, ..Plane::default() }) as i32,
            plane_rules: (0..planes.count()).map(rules_of).collect(),
            compiled: edges.iter().map(|edges| edges.iter().map(compile).collect()).collect(),
            footprints: poses
                .iter()
                .map(|pose| pose.cells.iter().map(|&cell| terrain.delta(cell, 0)).collect())
                .collect(),
            ends: Role::BOTH.map(|_| Bits::new(puzzle.size().cell_count() * poses.len())),
            edges,
            terrain,
            planes,
            prices,
            estimate: OnceLock::new(),
        };
        for role in Role::BOTH {
            for &end in puzzle.ends(role) {
                let index = space.placement_index(end);
                space.ends[role as usize].insert(index);
            }
        }
        space
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn planes(&self) -> &Planes {
        &self.planes
    }

    pub fn prices(&self) -> &Prices {
        &self.prices
    }

    /// A price that the way from `state` to a goal cannot be less than.
    pub fn estimate(&self, state: State) -> u64 {
        let aimed = || {
            let mut estimate = Estimate::new(&self.edges, &self.prices);
            estimate.aim_at(&self.puzzle.goals.iter().map(|goal| goal.cell()).collect::<Vec<_>>());
            estimate
        };
        self.estimate.get_or_init(aimed).from(self.cell(state))
    }

    /// Whether the board has any key or door.
    pub fn has_locks(&self) -> bool {
        self.has_locks
    }

    /// One more than the largest state number.
    pub fn state_count(&self) -> usize {
        self.area * self.planes.count()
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
        if self.plane_rules.len() == 1 {
            0
        } else {
            (((u128::from(state.0) + 1) * u128::from(self.inverse_area)) >> 64) as usize
        }
    }

    pub fn plane(&self, state: State) -> Plane {
        self.planes.get(self.plane_number(state))
    }

    pub fn cell(&self, state: State) -> Cell {
        let index = state.0 % self.area as u32;
        let stride = self.terrain.row_stride() as u32;
        Cell::at((index / stride) as usize, (index % stride) as usize)
            .on(self.plane_number(state) / self.planes.per_floor())
    }

    pub fn placement(&self, state: State) -> Placement {
        Placement::new(self.cell(state), self.rules_at(state).pose.into())
    }

    /// The states that the search begins with.
    pub fn starts(&self) -> impl Iterator<Item = State> + '_ {
        self.puzzle.starts.iter().map(|&start| self.start_at(start))
    }

    /// A start holds any key that it lies on.
    pub fn start_at(&self, start: Placement) -> State {
        let keys = self.keys_under(self.terrain.index(start.cell()), start.pose());
        let plane = Plane { floor: start.cell().floor, pose: start.pose(), keys, ..Plane::default() };
        self.state(self.planes.number(plane), start.cell())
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
        &self.edges[usize::from(self.rules_at(state).pose)]
    }

    /// The most moves that are tried from any state.
    pub fn most_moves(&self) -> usize {
        self.edges.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Every move of every pose.
    pub fn all_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().flatten()
    }

    #[inline]
    pub(super) fn rules_at(&self, state: State) -> &PlaneRules {
        &self.plane_rules[self.plane_number(state)]
    }

    pub(super) fn keys_under(&self, anchor: usize, pose: usize) -> Keys {
        self.footprints[pose].iter().fold(Keys::NONE, |keys, &cell| keys.union(self.terrain.tile(anchor, cell).key()))
    }

    fn placement_index(&self, placement: Placement) -> usize {
        let size = self.puzzle.size();
        placement.pose() * size.cell_count() + size.index(placement.cell())
    }
}
