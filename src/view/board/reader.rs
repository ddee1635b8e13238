//! A sheet is one board on show: one plane, or a floor's planes merged by least distance.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use crate::puzzle::{Cell, Cost, Keys, Nature, Offset, Placement, Role, Tile, ends};
use crate::search::{FEW_PLANES, GridRules, State};
use crate::view::{
    ArrowKind, Boards, Body, Label, Look, Mark, Occupant, Overlay, Shade, Surface, Visit, Visits, transition_marks,
};

/// However many cells a block stands for, a frame asks only so many whether they are walls.
const MOST_WALL_SAMPLES: usize = 16;
/// Up to this many starts or goals, each one shows however far out the view is. More are sampled.
const MOST_LANDMARKS: usize = 1000;

/// A frame asks about at most so many states, where planes are many.
const MOST_ASKED: usize = 1 << 20;
/// Of a path with rides or slides, at most about so many steps are drawn.
const MOST_PASSED: usize = 20_000;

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

/// A line with an arrowhead, from one block of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub from: (usize, usize),
    pub by: Offset,
    pub kind: ArrowKind,
}

/// A window of a sheet.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    /// Every block, row by row.
    pub looks: Vec<Look>,
    pub arrows: Vec<Arrow>,
}

impl Drawn {
    /// Makes one line of the steps of a straight ride or slide.
    fn join_arrows(&mut self, window: Window) {
        let is_through = |stroke: &Arrow| {
            stroke.by.reach() == 1 && self.looks[stroke.from.0 * window.cols + stroke.from.1].is_passed
        };
        if !self.arrows.iter().any(is_through) {
            return;
        }
        let beside = |stroke: &Arrow, by: Offset| {
            let from = (
                stroke.from.0.wrapping_add_signed(by.rows as isize),
                stroke.from.1.wrapping_add_signed(by.cols as isize),
            );
            Arrow { from, ..*stroke }
        };
        let all: HashSet<Arrow> = self.arrows.iter().copied().collect();
        let goes_on =
            |stroke: &Arrow| all.contains(stroke) && is_through(stroke) && all.contains(&beside(stroke, -stroke.by));
        let joined = |first: &Arrow| {
            let more = (1..).take_while(|&steps| goes_on(&beside(first, first.by.times(steps)))).count();
            Arrow { by: first.by.times(1 + more), ..*first }
        };
        self.arrows = self.arrows.iter().filter(|stroke| !goes_on(stroke)).map(joined).collect();
    }
}

/// Where there are twists, a move of the path need not be a straight line from one of its states to the next.
fn path_marks(rules: &GridRules, visits: &dyn Visits, planes: &Range<usize>) -> Vec<Mark> {
    let mut marks = Vec::new();
    for pair in visits.path().windows(2).take_while(|_| !rules.extra_rules().is_empty() && !visits.points_back()) {
        let Some(transition) = rules.transition(pair[0], pair[1]).filter(|_| marks.len() < MOST_PASSED) else { break };
        let leaves = transition.is_plain(rules) && !planes.contains(&rules.plane_number(pair[1]));
        marks.extend(transition_marks(
            rules,
            &transition,
            transition.steps,
            if leaves { ArrowKind::Exit } else { ArrowKind::Step },
        ));
    }
    marks
}

pub struct Sheet<'a> {
    rules: &'a GridRules,
    visits: &'a dyn Visits,
    planes: Range<usize>,
    floor: usize,
    /// The keys whose doors show as open.
    held: Keys,
    clock: usize,
    /// The poses whose starts and goals have another sheet to be on.
    poses_elsewhere: BTreeSet<usize>,
    marks: BTreeMap<Cell, Vec<Overlay>>,
    /// If there are too many states to ask about them all: those of the path and the frontier, by cell.
    shortlist: Option<BTreeMap<Cell, BTreeSet<State>>>,
}

impl<'a> Sheet<'a> {
    /// These planes of one of the scene's sides, among the sheets for `all` its planes on show.
    pub fn new(scene: &'a Boards<'_>, side: usize, planes: &Range<usize>, all: &[Range<usize>]) -> Self {
        let rules = scene.rules;
        let planes = scene.planes_of(side, planes);
        let side = &scene.sides[side];
        let first = rules.planes().get(planes.start);
        let mut marks: BTreeMap<Cell, Vec<Overlay>> = BTreeMap::new();
        for mark in path_marks(rules, side.visits.as_ref(), &planes).iter().chain(&side.marks) {
            if mark.cell.floor == first.floor && mark.plane.is_none_or(|plane| planes.contains(&plane)) {
                marks.entry(mark.cell).or_default().push(mark.overlay);
            }
        }
        let others = all.iter().map(|other| rules.planes().get(other.start));
        let others = others.filter(|other| planes.len() == 1 && other.floor == first.floor && other.pose != first.pose);
        let poses_elsewhere = others.map(|other| other.pose).collect();
        // A merged sheet shows the doors that a travelling piece's keys open. A single plane has keys of its own.
        let held = side.traveller.filter(|_| planes.len() > 1).map_or(first.keys, |state| rules.plane(state).keys);
        Self {
            rules,
            visits: side.visits.as_ref(),
            planes,
            floor: first.floor,
            held,
            clock: side.clock,
            poses_elsewhere,
            marks,
            shortlist: None,
        }
    }

    pub fn draw(&mut self, window: Window) -> Drawn {
        let asked = window.rows * window.cols * window.scale.min(2).pow(2) * self.planes.len();
        self.shortlist = (self.planes.len() > FEW_PLANES && asked > MOST_ASKED).then(|| self.shortlist());
        let blocks = (0..window.rows).flat_map(|row| (0..window.cols).map(move |col| (row, col)));
        let cell_of = |(row, col): (usize, usize)| window.cell_of(row, col).on(self.floor);
        let mut drawn = Drawn::default();
        if window.scale == 1 {
            for from in blocks {
                let look = self.look(cell_of(from), |by, kind| drawn.arrows.push(Arrow { from, by, kind }));
                drawn.looks.push(look);
            }
            drawn.join_arrows(window);
            return drawn;
        }
        let walls = self.wall_shares(window);
        drawn.looks =
            blocks.zip(walls).map(|(block, walls)| self.sample(cell_of(block), walls, window.scale)).collect();
        let puzzle = self.rules.puzzle();
        let states = self.visits.landmarks(window.scale).into_iter().filter(|&state| self.has(state));
        let ends = Role::BOTH
            .map(|role| puzzle.placed(role))
            .into_iter()
            .filter(|ends| ends.len() <= MOST_LANDMARKS)
            .flatten();
        let cells = states
            .map(|state| self.rules.cell(state))
            .chain(ends.map(|end| end.cell()))
            .chain(self.marks.keys().copied());
        for cell in cells.filter(|cell| cell.floor == self.floor) {
            if let Some((row, col)) = window.block_of(cell) {
                drawn.looks[row * window.cols + col] = self.look(cell, |_, _| {});
            }
        }
        drawn
    }

    fn shortlist(&self) -> BTreeMap<Cell, BTreeSet<State>> {
        let mut shortlist: BTreeMap<Cell, BTreeSet<State>> = BTreeMap::new();
        for state in self.visits.path().iter().copied().take(MOST_PASSED).chain(self.visits.landmarks(1)) {
            shortlist.entry(self.rules.cell(state)).or_default().insert(state);
        }
        shortlist
    }

    /// The states at `cell` that are asked about.
    fn states_at(&self, cell: Cell) -> impl Iterator<Item = State> {
        let listed = self.shortlist.as_ref().map(|shortlist| {
            let firsts = self.visits.first_at(cell).into_iter().chain([self.rules.state(self.planes.start, cell)]);
            firsts.chain(shortlist.get(&cell).into_iter().flatten().copied()).collect::<BTreeSet<State>>()
        });
        let planes = if listed.is_some() { 0..0 } else { self.planes.clone() };
        planes.map(move |plane| self.rules.state(plane, cell)).chain(listed.into_iter().flatten())
    }

    fn has(&self, state: State) -> bool {
        self.planes.contains(&self.rules.plane_number(state))
    }

    /// `line` is told of each line that leaves the cell.
    fn look(&self, cell: Cell, mut line: impl FnMut(Offset, ArrowKind)) -> Look {
        let tile = self.rules.puzzle().board.tile(cell);
        let odd = (cell.row + cell.col) % 2 == 1;
        let mut look = Look {
            tile,
            toll: self.toll(cell),
            surface: Surface::at(self.rules, cell, self.clock),
            spent: tile.opened_by(self.held),
            body: self.end_over(cell),
            odd,
            ..Look::default()
        };
        let mut steps = Vec::new();
        if let Some(Visit { layer, shade, label, .. }) = self.visit(cell, &mut steps) {
            look = Look { layer, shade, label, ..look };
        } else if self.visits.is_missed(cell) {
            look.shade = Shade::Missed;
        }
        steps.sort_unstable();
        if let [.., earlier, last] = steps[..]
            && look.label == Label::Number(last as u64)
        {
            look.earlier = Some(earlier as u64);
        }
        let path = self.visits.path();
        let is_stop = !steps.is_empty();
        for step in steps {
            let before = path[..step].last().and_then(|&before| self.crossing(before, path[step]));
            let after = path.get(step + 1).and_then(|&next| self.crossing(path[step], next));
            look.crossing = after.or(before).or(look.crossing);
            let onward = path.get(step + 1).map(|&next| cell.offset_to(self.rules.cell(next)));
            // Among arrows that point back, the path is those of them that are lit.
            if let Some(by) = onward
                .filter(|&by| by != Offset::ZERO && !self.visits.points_back() && self.rules.extra_rules().is_empty())
            {
                look.onward = Some(by);
                line(by, if after == Some('◆') { ArrowKind::Exit } else { ArrowKind::Step });
            }
        }
        for &overlay in self.marks.get(&cell).into_iter().flatten() {
            match overlay {
                Overlay::Shade(shade) => look.shade = shade,
                Overlay::MoveKey(offer) => look.offer = Some(offer),
                Overlay::Arrow(by, kind) => {
                    look.onward = Some(by);
                    line(by, kind);
                }
                Overlay::Pass(by, kind) => {
                    line(by, kind);
                    look = Look { is_passed: !is_stop, onward: look.onward.or(Some(by)), ..look };
                }
                Overlay::Selected => look.is_selected = true,
                Overlay::Preview(tile, surface, toll) => {
                    // The what-if view's numbers are about just such an edit, and stay.
                    let label = if look.shade == Shade::Bare { look.label } else { Label::None };
                    look =
                        Look { tile, surface, toll, label, is_selected: true, body: look.body, odd, ..Look::default() };
                }
                Overlay::Entrance if is_stop => look.crossing = Some('◎'),
                Overlay::Entrance => look.is_passed = true,
                Overlay::Body(body) => {
                    // A number under an arm is another state's, and would break the piece apart.
                    let keeps_label = body.is_anchor && body.occupant == Occupant::Piece;
                    let label = if keeps_label { look.label } else { Label::None };
                    let beneath = look.end().filter(|_| body.is_anchor);
                    look = Look { body: Some(body), beneath, label, earlier: None, ..look };
                }
            }
        }
        look
    }

    fn toll(&self, cell: Cell) -> Option<Cost> {
        let tile = self.rules.puzzle().board.tile(cell);
        tile.is_ground().then(|| self.rules.puzzle().grounds.cost(tile)).filter(|&cost| cost != Cost::ONE)
    }

    /// The sign for a step of the path that turns, or changes floors or sheets.
    fn crossing(&self, from: State, to: State) -> Option<char> {
        let [before, after] = [from, to].map(|state| self.rules.plane(state));
        let is_portal = |state: State| {
            matches!(self.rules.nature(self.rules.puzzle().board.tile(self.rules.cell(state))), Nature::Portal(_))
        };
        if is_portal(to)
            && self.rules.transition(from, to).is_some_and(|transition| transition.portal(self.rules).is_some())
        {
            None
        } else if before.floor != after.floor {
            Some('↕')
        } else if self.rules.cell(from) == self.rules.cell(to) {
            Some('↻')
        } else {
            (self.has(from) != self.has(to)).then_some('◆')
        }
    }

    /// The part of a start or goal that covers `cell`.
    fn end_over(&self, cell: Cell) -> Option<Body> {
        let puzzle = self.rules.puzzle();
        let body = |over: Placement| {
            let occupant = match Role::BOTH.map(|role| !puzzle.placed(role).is_empty() && self.rules.is_end(role, over))
            {
                [false, false] => return None,
                [true, false] => Occupant::Start,
                [false, true] => Occupant::Goal,
                [true, true] => Occupant::Both,
            };
            Some(Body::in_pose(occupant, &puzzle.piece, over.pose(), over.cell().offset_to(cell)))
        };
        ends::placements_over(puzzle, cell).filter(|over| !self.poses_elsewhere.contains(&over.pose())).find_map(body)
    }

    /// How much of each block is wall. That is counted along a diagonal, which meets every straight wall,
    /// and a row of the board at a time, which on a huge one is several times as quick as block by block.
    fn wall_shares(&self, window: Window) -> impl Iterator<Item = f32> + use<> {
        let board = &self.rules.puzzle().board;
        let asked = window.scale.min(MOST_WALL_SAMPLES);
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
    fn sample(&self, corner: Cell, walls: f32, scale: usize) -> Look {
        let puzzle = self.rules.puzzle();
        if puzzle.starts.len().max(puzzle.goals.len()) > MOST_LANDMARKS && self.end_over(corner).is_some() {
            return self.look(corner, |_, _| {});
        }
        let cells = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(rows, cols)| puzzle.size().step_within(corner, Offset::new(rows, cols)));
        // One thin wall must show, so a small share counts for much.
        let look = Look {
            toll: self.toll(corner),
            surface: Surface::at(self.rules, corner, self.clock),
            walled: (100.0 * walls.cbrt()) as u8,
            ..Look::default()
        };
        match cells.iter().find_map(|&cell| self.visit(cell, &mut Vec::new())) {
            // Single layers would be finer than the blocks, so several share a colour.
            Some(visit) => Look { shade: visit.shade, layer: visit.layer.map(|layer| layer / (2 * scale)), ..look },
            None if walls > 0.5 => Look { tile: Tile::WALL, ..look },
            None if cells.iter().any(|&cell| self.visits.is_missed(cell)) => Look { shade: Shade::Missed, ..look },
            None => look,
        }
    }

    /// Of a cell's states, the path's latest or, failing that, a faulty one or the nearest. The steps of the
    /// path that are on the cell are added to `steps`.
    fn visit(&self, cell: Cell, steps: &mut Vec<usize>) -> Option<Visit> {
        let rank = |visit: &Visit| match (visit.step, visit.shade) {
            (Some(step), _) => (0, usize::MAX - step),
            (_, Shade::Corridor | Shade::Bad) => (1, visit.layer.unwrap_or(0)),
            _ => (2, visit.layer.unwrap_or(0)),
        };
        let mut best: Option<Visit> = None;
        let mut is_queued = false;
        for visit in self.states_at(cell).filter_map(|state| self.visits.visit(state)) {
            steps.extend(visit.step);
            is_queued |= matches!(visit.shade, Shade::Frontier | Shade::Fresh);
            best = best.filter(|best| rank(best) <= rank(&visit)).or(Some(visit));
        }
        best.map(
            |best| if is_queued && best.shade == Shade::Wake { Visit { shade: Shade::Again, ..best } } else { best },
        )
    }
}
