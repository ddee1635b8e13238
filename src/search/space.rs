//! The state space that a puzzle compiles to. It alone decides whether a move can be made.

use super::bits::Bits;
use super::terrain::Terrain;
use super::{Edge, Kind, Plane, Planes};
use crate::puzzle::{Cell, Keys, Placement, Puzzle, Role, Tile, Tiles};

/// A cell and a plane, as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u32);

impl State {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    /// A wall or a locked door is in the way.
    Blocked(Cell, Tile),
    /// No special move is left.
    Spent,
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
#[derive(Clone, Copy, Debug)]
struct Stance {
    /// What to add to a state's number to find its anchor in the terrain.
    to_terrain: i32,
    passable: Tiles,
    pose: u8,
    keys: Keys,
    can_break: bool,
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

/// Where a [`Link`] failed.
enum Obstacle {
    Spent,
    Landing,
    Need(usize),
}

impl Space {
    /// The puzzle must be valid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, poses) = (puzzle.size(), &puzzle.piece.poses);
        let edges: Vec<Vec<Edge>> = (0..poses.len()).map(|pose| Edge::all_from(puzzle, pose)).collect();
        let looks = edges.iter().flatten().flat_map(|edge| edge.needs.iter().chain([&edge.by]));
        let terrain = Terrain::new(&puzzle.board, looks.map(|offset| offset.reach()).max().unwrap_or(0));
        let planes = Planes::of(puzzle);
        let area = size.rows * terrain.row_stride();
        let stride = |plane: Plane| (planes.number(plane) * area) as isize;

        let stance = |number: usize| {
            let plane = planes.get(number);
            Stance {
                to_terrain: (terrain.index(Cell::default().on(plane.floor)) as isize - stride(plane)) as i32,
                passable: Tiles::open_to(plane.keys),
                pose: plane.pose as u8,
                keys: plane.keys,
                can_break: plane.breaks < puzzle.breaks,
                can_special: plane.specials < puzzle.special_budget(),
            }
        };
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
        let mut space = Self {
            puzzle: puzzle.clone(),
            has_locks: puzzle.board.kinds().has_locks(),
            area,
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

    /// The state at `cell`'s row and column in the plane with that number.
    pub fn state(&self, plane: usize, cell: Cell) -> State {
        State((plane * self.area + cell.row * self.terrain.row_stride() + cell.col) as u32)
    }

    #[inline]
    pub fn plane_number(&self, state: State) -> usize {
        if self.stances.len() == 1 { 0 } else { (state.0 / self.area as u32) as usize }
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

    /// Every move of every pose.
    pub fn all_edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter().flatten()
    }

    /// The states one move from `state`, in table order.
    #[inline]
    pub fn successors(&self, state: State) -> impl Iterator<Item = State> + '_ {
        let stance = self.stance(state);
        self.links[usize::from(stance.pose)].iter().filter_map(move |link| self.follow(state, stance, link).ok())
    }

    /// Where the `edge`th move from `state` leads, or why it cannot be made.
    pub fn attempt(&self, state: State, edge: usize) -> Result<State, Refusal> {
        let stance = self.stance(state);
        self.follow(state, stance, &self.links[usize::from(stance.pose)][edge]).map_err(|obstacle| {
            let (edge, from) = (&self.edges(state)[edge], self.cell(state));
            let offset = match obstacle {
                Obstacle::Spent => return Refusal::Spent,
                Obstacle::Landing => edge.by,
                Obstacle::Need(index) => edge.needs[index],
            };
            let floor = from.floor.checked_add_signed(edge.floors() as isize);
            match floor.and_then(|floor| self.puzzle.size().step(from.on(floor), offset)) {
                Some(cell) => Refusal::Blocked(cell, self.puzzle.board.tile(cell)),
                None => Refusal::OffBoard,
            }
        })
    }

    /// The first move that leads from one state to the other.
    pub fn edge_between(&self, from: State, to: State) -> Option<&Edge> {
        let edges = self.edges(from);
        (0..edges.len()).find(|&edge| self.attempt(from, edge) == Ok(to)).map(|edge| &edges[edge])
    }

    /// Calls `found` with each state that leads to `state`, and the index of the move that does it.
    /// Only states that `among` accepts are looked at, and it must accept only real ones.
    pub fn predecessors(&self, state: State, among: impl Fn(State) -> bool, mut found: impl FnMut(State, usize)) {
        let here = self.stance(state);
        let unbroken = state.0.checked_sub(self.break_stride).filter(|_| self.puzzle.breaks > 0);
        for arrival in here.keys.subsets().map(|keys| self.with_keys(state, here.keys, keys).0).chain(unbroken) {
            for (pose, links) in self.links.iter().enumerate() {
                for (edge, link) in links.iter().enumerate().filter(|(_, link)| link.to == here.pose) {
                    let from = State(arrival.wrapping_add_signed(-link.delta));
                    if from.index() < self.state_count() && among(from) {
                        let stance = self.stance(from);
                        if usize::from(stance.pose) == pose && self.follow(from, stance, link).ok() == Some(state) {
                            found(from, edge);
                        }
                    }
                }
            }
        }
    }

    /// The rules of the game, all of them.
    #[inline(always)]
    fn follow(&self, state: State, stance: Stance, link: &Link) -> Result<State, Obstacle> {
        if link.special && !stance.can_special {
            return Err(Obstacle::Spent);
        }
        let anchor = state.0.wrapping_add_signed(stance.to_terrain) as usize;
        let mut next = State(state.0.wrapping_add_signed(link.delta));
        let landing = self.terrain.tile(anchor, link.landing);
        if !stance.passable.contains(landing) && link.travels {
            if !(stance.can_break && landing == Tile::WALL) {
                return Err(Obstacle::Landing);
            }
            next.0 = next.0.wrapping_add(self.break_stride);
        }
        if let Some(index) =
            link.needs.iter().position(|&need| !stance.passable.contains(self.terrain.tile(anchor, need)))
        {
            return Err(Obstacle::Need(index));
        }
        if self.planes.has_keys() {
            let found = self.keys_under(anchor.wrapping_add_signed(link.landing), link.to.into());
            next = self.with_keys(next, stance.keys, stance.keys.union(found));
        }
        Ok(next)
    }

    #[inline]
    fn stance(&self, state: State) -> Stance {
        self.stances[self.plane_number(state)]
    }

    fn keys_under(&self, anchor: usize, pose: usize) -> Keys {
        self.footprints[pose].iter().fold(Keys::NONE, |keys, &cell| keys.union(self.terrain.tile(anchor, cell).key()))
    }

    /// `state`, which holds the keys `old`, holding `new` instead.
    fn with_keys(&self, state: State, old: Keys, new: Keys) -> State {
        let stride = |keys: Keys| (self.planes.number(Plane { keys, ..Plane::default() }) * self.area) as u32;
        State(state.0 - stride(old) + stride(new))
    }

    fn placement_index(&self, placement: Placement) -> usize {
        let size = self.puzzle.size();
        placement.pose() * size.cell_count() + size.index(placement.cell())
    }
}
