//! The states of one piece on a board, numbered so that a move adds a constant to the number.

use std::sync::OnceLock;

use super::fire::Fire;
use super::portals::Portals;
use super::terrain::Terrain;
use super::thin_walls::{Crossing, WallMap, crossings_under};
use super::{CompiledMove, Edge, Estimate, MoveKind, Plane, Planes, moves};
use crate::bits::Bits;
use crate::puzzle::{
    Cell, Cost, CostScale, ExtraRule, Keys, Nature, Offset, Placement, Puzzle, Repeat, Role, Tile, TileSet,
};
use crate::rules::State;

/// A puzzle, prepared for searching: its states, and the tables that its moves need.
#[derive(Debug)]
pub struct GridRules {
    puzzle: Puzzle,
    pub terrain: Terrain,
    planes: Planes,
    extra_rules: Vec<ExtraRule>,
    /// What each kind of ground does, by the tile's code.
    natures: Box<[Nature; 256]>,
    pub(super) has_ice: bool,
    pub(super) has_gates: bool,
    pub(super) thin_walls: WallMap,
    /// For each pose, where no thin wall may stand.
    pub(super) joints: Vec<Vec<Crossing>>,
    /// Where each gem is in the terrain, in reading order.
    gems: Vec<usize>,
    /// For the code of each switch and each gate, its bit in [`Plane::switches`]. A gate with no switch has none.
    switch_bits: Box<[u8; 256]>,
    pub(super) portals: Portals,
    pub(super) fire: Option<Fire>,
    cost_scale: CostScale,
    /// It is made when it is first asked for.
    estimator: OnceLock<Estimate>,
    /// How many state numbers a plane takes up, margins included.
    pub area: usize,
    /// 2^64 divided by the area. To multiply by this is quicker than to divide by the area.
    inverse_area: u64,
    /// What one more wall break adds to a state's number.
    pub break_stride: i32,
    pub by_plane: Vec<PlaneRules>,
    /// For each pose, its moves. `compiled` has the same moves as numbers to add.
    pub edges: Vec<Vec<Edge>>,
    pub compiled: Vec<Vec<CompiledMove>>,
    /// For each pose, how far each of its cells is from the anchor in the terrain.
    footprints: Vec<Vec<isize>>,
    /// The placements that are starts, and those that are goals.
    ends: [Bits; 2],
}

/// What the states of one plane have in common.
#[derive(Debug)]
pub struct PlaneRules {
    /// What to add to a state's number to find its anchor in the terrain.
    pub to_terrain: i32,
    /// The tiles that the piece may stand on.
    pub passable: TileSet,
    /// The same, and walls too while a wall break is left.
    pub enterable: TileSet,
    pub pose: u8,
    pub keys: Keys,
    pub switches: u8,
    pub has_special_moves: bool,
}

impl GridRules {
    /// The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::after(None, puzzle)
    }

    /// The same. On a large board it is quicker if `earlier` was made for a board that is nearly the same.
    pub fn after(earlier: Option<Self>, puzzle: &Puzzle) -> Self {
        let poses = &puzzle.piece.poses;
        let edges: Vec<Vec<Edge>> = (0..poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let extra_rules = puzzle.extra_rules();
        // The margin must be as wide as any move can reach. Fire reaches one cell each way.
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
        let (mut switch_bits, switch_names) = (Box::new([0; 256]), puzzle.switch_names());
        for (tile, nature) in puzzle.natures() {
            natures[tile.code()] = nature;
            let name = puzzle.grounds.of(tile).name;
            if let Some(index) = switch_names.iter().position(|known| Some(known) == name.as_ref()) {
                switch_bits[tile.code()] = 1 << index;
            }
        }
        let thin_walls = WallMap::new(puzzle, &terrain);
        let compile = |edge: &Edge| {
            let special = edge.kind == MoveKind::Special;
            let change_of_pose = (edge.to as isize - edge.from as isize) * area as isize;
            let climb = edge.floors() as isize * stride(Plane { floor: 1, ..Plane::default() });
            let spend = stride(Plane { specials: special.into(), ..Plane::default() });
            CompiledMove {
                target: terrain.delta(edge.by, edge.floors()),
                needs: edge.needs.iter().map(|&need| terrain.delta(need, edge.floors())).collect(),
                crossings: edge.crossings.as_slice().into(),
                to_floor: terrain.delta(Offset::ZERO, edge.floors()),
                delta: (terrain.delta(edge.by, 0) + change_of_pose + climb + spend) as i32,
                stride: (terrain.delta(edge.by, 0) + change_of_pose + climb) as i32,
                scaled_cost: if edge.kind == MoveKind::Hop { 0 } else { cost_scale.of_move(edge.cost) },
                heading: (has_arrows && edge.changes_cell()).then_some(edge.by),
                again: if has_ice || edge.repeat != Repeat::Never {
                    edge.again.map(|index| index as u16)
                } else {
                    None
                },
                max_steps: if let Repeat::Ride(most) = edge.repeat { most as u16 } else { 1 },
                slides: edge.repeat == Repeat::Slide,
                is_hop: edge.kind == MoveKind::Hop,
                to: edge.to as u8,
                is_special: special,
                changes_cell: edge.changes_cell(),
            }
        };
        let rules_of = |number: usize| {
            let plane = planes.get(number);
            let passable = TileSet::open_to(plane.keys);
            PlaneRules {
                to_terrain: (terrain.index(Cell::default().on(plane.floor)) as isize - stride(plane)) as i32,
                passable,
                enterable: passable.and_walls_if(plane.breaks < puzzle.breaks),
                pose: plane.pose as u8,
                keys: plane.keys,
                switches: plane.switches as u8,
                has_special_moves: plane.specials < puzzle.special_budget(),
            }
        };
        let mut rules = Self {
            puzzle: puzzle.clone(),
            area,
            inverse_area: u64::MAX / area as u64,
            break_stride: stride(Plane { breaks: 1, ..Plane::default() }) as i32,
            by_plane: (0..planes.count()).map(rules_of).collect(),
            compiled: edges.iter().map(|edges| edges.iter().map(compile).collect()).collect(),
            footprints: poses
                .iter()
                .map(|pose| pose.cells.iter().map(|&cell| terrain.delta(cell, 0)).collect())
                .collect(),
            ends: Role::BOTH.map(|_| Bits::new(puzzle.size().cell_count() * poses.len())),
            portals: Portals::new(puzzle, &terrain, planes.per_floor()),
            fire: extra_rules.contains(&ExtraRule::Fire).then(|| Fire::new(puzzle, &terrain, &thin_walls)),
            has_gates: extra_rules.contains(&ExtraRule::Gates),
            thin_walls,
            joints: (0..poses.len()).map(|pose| crossings_under(&puzzle.piece, pose, Offset::ZERO).collect()).collect(),
            gems: puzzle.gems().into_iter().map(|cell| terrain.index(cell)).collect(),
            switch_bits,
            extra_rules,
            natures,
            has_ice,
            edges,
            terrain,
            planes,
            cost_scale,
            estimator: OnceLock::new(),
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

    pub fn extra_rules(&self) -> &[ExtraRule] {
        &self.extra_rules
    }

    /// The number of the first move that may not end on `cell`, if the fire ever comes there.
    pub fn fire_time(&self, cell: Cell) -> Option<usize> {
        self.fire.as_ref()?.time(self.terrain.index(cell))
    }

    /// One more than the largest state number.
    pub fn state_count(&self) -> usize {
        self.area * self.planes.count()
    }

    /// The state at `cell`'s row and column in the plane with that number.
    pub fn state(&self, plane: usize, cell: Cell) -> State {
        State((plane * self.area + cell.row * self.terrain.row_stride() + cell.col) as u32)
    }

    #[inline]
    pub fn plane_number(&self, state: State) -> usize {
        if self.by_plane.len() == 1 {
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
        Placement::new(self.cell(state), self.plane_rules(state).pose.into())
    }

    /// A start holds any key and any gem that it lies on.
    pub fn start_at(&self, start: Placement) -> State {
        let plane = Plane { floor: start.cell().floor, pose: start.pose(), ..Plane::default() };
        let state = self.state(self.planes.number(plane), start.cell());
        if self.planes.per_floor() == 1 { state } else { moves::taking_things(self, state) }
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

    /// The moves that are tried from `state`, in order. The hop is among them only on a portal.
    #[inline]
    pub fn edges(&self, state: State) -> &[Edge] {
        match self.edges[usize::from(self.plane_rules(state).pose)].as_slice() {
            [others @ .., last] if last.kind == MoveKind::Hop && self.hop_cost(state).is_none() => others,
            all => all,
        }
    }

    /// The most moves that are tried from any state.
    pub fn max_moves(&self) -> usize {
        self.edges.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Every move of every pose.
    pub fn all_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().flatten()
    }

    #[inline]
    pub fn plane_rules(&self, state: State) -> &PlaneRules {
        &self.by_plane[self.plane_number(state)]
    }

    #[inline]
    pub fn nature(&self, tile: Tile) -> Nature {
        self.natures[tile.code()]
    }

    /// Where the anchor of `state` is in the terrain.
    #[inline]
    pub(super) fn anchor(&self, state: State) -> usize {
        state.plus(self.plane_rules(state).to_terrain).index()
    }

    #[inline]
    pub(super) fn anchor_tile(&self, state: State) -> Tile {
        self.terrain.tile(self.anchor(state), 0)
    }

    /// Where each cell of the piece is in the terrain.
    #[inline]
    pub(super) fn cells_under(&self, state: State) -> impl Iterator<Item = usize> + '_ {
        let (anchor, pose) = (self.anchor(state), self.plane_rules(state).pose);
        self.footprints[usize::from(pose)].iter().map(move |&cell| anchor.wrapping_add_signed(cell))
    }

    #[inline]
    pub(super) fn tiles_under(&self, state: State) -> impl Iterator<Item = Tile> + '_ {
        self.cells_under(state).map(|cell| self.terrain.tile(cell, 0))
    }

    /// What a hop from `state` costs, if its anchor is on a portal that offers one.
    #[inline]
    pub(super) fn hop_cost(&self, state: State) -> Option<Cost> {
        if let Nature::Portal(kind) = self.nature(self.anchor_tile(state)) { kind.cost() } else { None }
    }

    /// The number of the state's plane among those of its floor.
    #[inline]
    pub(super) fn plane_in_floor(&self, state: State) -> usize {
        if self.planes.per_floor() == 1 { 0 } else { self.plane_number(state) % self.planes.per_floor() }
    }

    /// The bit in [`Plane::gems`] of the gem at this index of the terrain, or 0 if there is none.
    pub fn gem_bit(&self, index: usize) -> usize {
        self.gems.binary_search(&index).map_or(0, |gem| 1 << gem)
    }

    pub fn gem_at(&self, cell: Cell) -> usize {
        self.gem_bit(self.terrain.index(cell))
    }

    #[inline]
    pub fn switch_bit(&self, tile: Tile) -> u8 {
        self.switch_bits[tile.code()]
    }

    /// The state at the same row and column of another plane.
    pub fn in_plane(&self, state: State, plane: Plane) -> State {
        State((self.planes.number(plane) * self.area + state.index() % self.area) as u32)
    }

    /// The same state, holding `keys` instead of its own.
    pub(super) fn with_keys(&self, state: State, keys: Keys) -> State {
        let stride = |keys: Keys| (self.planes.number(Plane { keys, ..Plane::default() }) * self.area) as i32;
        state.plus(stride(keys) - stride(self.plane_rules(state).keys))
    }

    pub(super) fn estimator(&self) -> &Estimate {
        self.estimator.get_or_init(|| {
            let mut estimate = Estimate::new(&self.edges, &self.cost_scale, self.has_ice);
            estimate.aim_at(&self.puzzle.goals.iter().map(|goal| goal.cell()).collect::<Vec<_>>());
            estimate.allow_for_portals(&self.puzzle, &self.cost_scale);
            estimate
        })
    }

    fn placement_index(&self, placement: Placement) -> usize {
        let size = self.puzzle.size();
        placement.pose() * size.cell_count() + size.index(placement.cell())
    }
}
