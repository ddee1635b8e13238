//! The states of a puzzle, numbered so that a move is a sum.

use std::sync::OnceLock;

use super::fire::Fire;
use super::portals::Portals;
use super::terrain::Terrain;
use super::{Edge, Estimate, MoveKind, Plane, Planes};
use crate::puzzle::{Cell, CostScale, ExtraRule, Keys, Nature, Offset, Placement, Puzzle, Repeat, Role, Tile, TileSet};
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
pub struct GridRules {
    puzzle: Puzzle,
    pub(in crate::search) terrain: Terrain,
    planes: Planes,
    has_locks: bool,
    extra_rules: Vec<ExtraRule>,
    /// By the tile's code.
    natures: Box<[Nature; 256]>,
    pub(super) has_ice: bool,
    pub(super) portals: Portals,
    pub(super) fire: Option<Fire>,
    cost_scale: CostScale,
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
    pub(super) footprints: Vec<Vec<isize>>,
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
    /// The same, without what a special move spends: what each repeat adds.
    pub stride: i32,
    pub scaled_cost: u64,
    /// How far the anchor goes, if it travels and there are arrows to heed.
    pub heading: Option<Offset>,
    /// The index of its repeat among the next pose's moves, if it ever repeats on this board.
    pub again: Option<u16>,
    /// After how many steps it must stop, unless it slides or ice carries it on.
    pub most: u16,
    pub slides: bool,
    pub hops: bool,
    pub to: u8,
    pub special: bool,
    pub travels: bool,
}

impl GridRules {
    /// The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::after(None, puzzle)
    }

    /// The same, which is quicker on a large board if the `earlier` space was of one much like it.
    pub fn after(earlier: Option<Self>, puzzle: &Puzzle) -> Self {
        let poses = &puzzle.piece.poses;
        let edges: Vec<Vec<Edge>> = (0..poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let extra_rules = puzzle.extra_rules();
        // The fire looks one cell each way, whatever the piece does.
        let margin = usize::from(extra_rules.contains(&ExtraRule::Fire));
        let looks = edges.iter().flatten().flat_map(|edge| edge.needs.iter().chain([&edge.by]));
        let looks = looks.chain(poses.iter().flat_map(|pose| &pose.cells));
        let reach = looks.map(|offset| offset.reach()).fold(margin, usize::max);
        let terrain = match earlier {
            Some(old) => old.terrain.renewed(&old.puzzle.board, &puzzle.board, reach),
            None => Terrain::new(&puzzle.board, reach),
        };
        let planes = Planes::of(puzzle);
        let cost_scale = CostScale::of(puzzle);
        let area = terrain.floor_stride();
        let stride = |plane: Plane| (planes.number(plane) * area) as isize;

        let [has_ice, has_arrows] =
            [ExtraRule::Ice, ExtraRule::Arrows].map(|extra_rule| extra_rules.contains(&extra_rule));
        let mut natures = Box::new([Nature::Plain; 256]);
        for (tile, nature) in puzzle.natures() {
            natures[tile.code()] = nature;
        }
        let compile = |edge: &Edge| {
            let special = edge.rule == MoveKind::Special;
            let turn = (edge.to as isize - edge.from as isize) * area as isize;
            let climb = edge.floors() as isize * stride(Plane { floor: 1, ..Plane::default() });
            let spend = stride(Plane { specials: special.into(), ..Plane::default() });
            CompiledMove {
                landing: terrain.delta(edge.by, edge.floors()),
                needs: edge.needs.iter().map(|&need| terrain.delta(need, edge.floors())).collect(),
                delta: (terrain.delta(edge.by, 0) + turn + climb + spend) as i32,
                stride: (terrain.delta(edge.by, 0) + turn + climb) as i32,
                scaled_cost: if edge.rule == MoveKind::Hop { 0 } else { cost_scale.of_move(edge.cost) },
                heading: (has_arrows && edge.travels()).then_some(edge.by),
                again: edge.again.filter(|_| has_ice || edge.repeat != Repeat::Never).map(|index| index as u16),
                most: if let Repeat::Ride(most) = edge.repeat { most as u16 } else { 1 },
                slides: edge.repeat == Repeat::Slide,
                hops: edge.rule == MoveKind::Hop,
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
        let mut rules = Self {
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
            portals: Portals::new(puzzle, &terrain, planes.per_floor()),
            fire: extra_rules.contains(&ExtraRule::Fire).then(|| Fire::new(puzzle, &terrain)),
            extra_rules,
            natures,
            has_ice,
            edges,
            terrain,
            planes,
            cost_scale,
            estimate: OnceLock::new(),
        };
        for role in Role::BOTH {
            for &end in puzzle.ends(role) {
                let index = rules.placement_index(end);
                rules.ends[role as usize].insert(index);
            }
        }
        rules
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn planes(&self) -> &Planes {
        &self.planes
    }

    pub fn cost_scale(&self) -> &CostScale {
        &self.cost_scale
    }

    /// A price that the way from `state` to a goal cannot be less than.
    pub fn estimate(&self, state: State) -> u64 {
        let aimed = || {
            let mut estimate = Estimate::new(&self.edges, &self.cost_scale, self.has_ice);
            estimate.aim_at(&self.puzzle.goals.iter().map(|goal| goal.cell()).collect::<Vec<_>>());
            estimate.allow_for_portals(&self.puzzle, &self.cost_scale);
            estimate
        };
        self.estimate.get_or_init(aimed).from(self.cell(state))
    }

    pub fn extra_rules(&self) -> &[ExtraRule] {
        &self.extra_rules
    }

    #[inline]
    pub fn nature(&self, tile: Tile) -> Nature {
        self.natures[tile.code()]
    }

    /// Where the anchor of `state` is in the terrain.
    #[inline]
    pub(super) fn anchor(&self, state: State) -> usize {
        state.plus(self.rules_at(state).to_terrain).index()
    }

    #[inline]
    pub(super) fn tile_under(&self, state: State) -> Tile {
        self.terrain.tile(self.anchor(state), 0)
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

    /// The moves that are tried from `state`, in order. The hop is among them only on a portal.
    #[inline]
    pub fn edges(&self, state: State) -> &[Edge] {
        match self.edges[usize::from(self.rules_at(state).pose)].as_slice() {
            [others @ .., last] if last.rule == MoveKind::Hop && self.hop_cost(state).is_none() => others,
            all => all,
        }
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
    pub(in crate::search) fn rules_at(&self, state: State) -> &PlaneRules {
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
