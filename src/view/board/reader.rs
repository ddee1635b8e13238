//! Works out the look of one cell of a board from the puzzle, the search, the path and the marks.

use std::collections::{BTreeMap, BTreeSet};

use super::board_view::BoardView;
use crate::analysis::FEW_PLANES;
use crate::puzzle::{Cell, Cost, Nature, Offset, Placement, Role, ThinWall, ends};
use crate::rules::State;
use crate::rules::grid::{GridRules, Plane, Transition};
use crate::view::{
    ArrowKind, Body, CellLabel, Look, Mark, Occupant, Overlay, Shade, Side, Surface, Visit, Visits, WallLook, Window,
    transition_marks,
};

/// If a window has more states than this, only those on a shortlist are looked up.
const MAX_LOOKUPS: usize = 1 << 20;
/// About this many steps of a path with rides or slides are drawn at most.
const MAX_STEPS: usize = 20_000;

type Arrows = Vec<(Offset, ArrowKind)>;

pub struct CellReader<'a> {
    pub rules: &'a GridRules,
    pub visits: &'a dyn Visits,
    pub board: &'a BoardView,
    pub marks: BTreeMap<Cell, Vec<Overlay>>,
    /// The plane whose keys, gems and switches are shown.
    held: Plane,
    has_traveller: bool,
    has_several_pieces: bool,
    clock: usize,
    /// The states of the path and the frontier, by cell. It is there only if the states are too many to look up.
    shortlist: Option<BTreeMap<Cell, BTreeSet<State>>>,
}

impl<'a> CellReader<'a> {
    pub fn new(rules: &'a GridRules, side: &'a Side<'_>, board: &'a BoardView, window: Window) -> Self {
        let held = match side.traveller {
            Some(state) if board.is_merged() => rules.plane(state),
            _ => board.first,
        };
        let visits = side.visits.as_ref();
        let mut reader = Self {
            rules,
            visits,
            board,
            marks: BTreeMap::new(),
            held,
            has_traveller: side.traveller.is_some(),
            has_several_pieces: rules.puzzle().has_several_pieces(),
            clock: side.clock,
            shortlist: None,
        };
        for mark in reader.long_move_marks().iter().chain(&side.marks) {
            if mark.cell.floor == board.floor() && mark.plane.is_none_or(|plane| board.planes.contains(&plane)) {
                reader.marks.entry(mark.cell).or_default().push(mark.overlay);
            }
        }
        let lookups = window.rows * window.cols * window.scale.min(2).pow(2) * board.planes.len();
        if board.planes.len() > FEW_PLANES && lookups > MAX_LOOKUPS {
            let shortlist = reader.shortlist.insert(BTreeMap::new());
            for state in visits.path().iter().copied().take(MAX_STEPS).chain(visits.landmarks(1)) {
                shortlist.entry(rules.cell(state)).or_default().insert(state);
            }
        }
        reader
    }

    /// Whether `state` belongs to this board.
    pub fn has(&self, state: State) -> bool {
        self.board.planes.contains(&self.rules.plane_number(state))
    }

    /// The look of a cell, and the arrows that leave it.
    pub fn look(&self, cell: Cell) -> (Look, Arrows) {
        let tile = self.rules.puzzle().board.tile(cell);
        let mut look = Look {
            tile,
            thin_walls: [ThinWall::below(cell), ThinWall::right_of(cell)]
                .map(|wall| self.rules.puzzle().thin_walls.contains(wall).then_some(WallLook::Plain)),
            is_used: tile.opened_by(self.held.keys),
            body: self.end_over(cell),
            odd: (cell.row + cell.col) % 2 == 1,
            ..self.ground(cell)
        };
        let (visit, steps) = self.visit(cell);
        if let Some(Visit { depth, region, shade, label, .. }) = visit {
            look = Look { depth, region, shade, label, ..look };
        } else if self.visits.is_missed(cell) {
            look.shade = Shade::Missed;
        }
        // On a merged board, a gate is open where the path goes through it.
        if let Nature::Gate { is_open } = &mut look.surface.nature {
            *is_open |= !steps.is_empty() && self.board.is_merged() && !self.has_traveller;
        }
        if let Some(wall) = self.visits.lit_wall(cell) {
            look.light(wall);
        }
        let mut arrows = self.add_path(&mut look, cell, &steps);
        for &overlay in self.marks.get(&cell).map_or(&[][..], Vec::as_slice) {
            add_overlay(&mut look, overlay, !steps.is_empty());
            if let Overlay::Arrow(by, kind) | Overlay::Pass(by, kind) = overlay {
                arrows.push((by, kind));
            }
        }
        (look, arrows)
    }

    /// A look with only the cell's cost and surface.
    pub fn ground(&self, cell: Cell) -> Look {
        let puzzle = self.rules.puzzle();
        let tile = puzzle.board.tile(cell);
        let cost = if tile.is_ground() { puzzle.grounds.cost(tile) } else { Cost::ONE };
        let entry_cost = (cost != Cost::ONE).then_some(cost);
        Look {
            entry_cost,
            surface: Surface::at(self.rules, cell, self.clock).in_plane(self.rules, cell, self.held),
            ..Look::default()
        }
    }

    /// The visit that a cell shows, and the steps of the path that are on the cell, in order.
    /// Of several states, it shows the latest on the path, or else a wrong one, or else the nearest to the start.
    pub fn visit(&self, cell: Cell) -> (Option<Visit>, Vec<usize>) {
        let rank = |visit: &Visit| match (visit.step, visit.shade) {
            (Some(step), _) => (0, u64::MAX - step as u64),
            (_, Shade::OtherPath | Shade::Bad) => (1, visit.rank),
            _ => (2, visit.rank),
        };
        let (mut best, mut steps, mut is_queued) = (None, Vec::new(), false);
        self.for_each_state(cell, |state| {
            let Some(visit) = self.visits.visit(state) else { return };
            steps.extend(visit.step);
            is_queued |= matches!(visit.shade, Shade::Frontier | Shade::NextLayer);
            if best.is_none_or(|best| rank(&visit) < rank(&best)) {
                best = Some(visit);
            }
        });
        if let Some(best) = &mut best
            && is_queued
            && best.shade == Shade::Visited
        {
            best.shade = Shade::Again;
        }
        steps.sort_unstable();
        (best, steps)
    }

    fn for_each_state(&self, cell: Cell, action: impl FnMut(State)) {
        let Some(shortlist) = &self.shortlist else {
            return self.board.planes.clone().map(|plane| self.rules.state(plane, cell)).for_each(action);
        };
        let mut states = shortlist.get(&cell).cloned().unwrap_or_default();
        states.insert(self.rules.state(self.board.planes.start, cell));
        states.extend(self.visits.first_at(cell));
        states.into_iter().for_each(action);
    }

    /// The part of a start or goal that covers `cell`.
    pub fn end_over(&self, cell: Cell) -> Option<Body> {
        let puzzle = self.rules.puzzle();
        // Several pieces are drawn by marks, wherever they are in the position on show.
        if self.has_several_pieces {
            return None;
        }
        let body = |over: Placement| {
            let is_end = |role: Role| !puzzle.placed(role).is_empty() && self.rules.is_end(role, over);
            let occupant = match Role::BOTH.map(is_end) {
                [false, false] => return None,
                [true, false] => Occupant::Start,
                [false, true] => Occupant::Goal,
                [true, true] => Occupant::Both,
            };
            Some(Body::in_pose(occupant, &puzzle.piece, over.pose(), over.cell().offset_to(cell)))
        };
        let placements = ends::placements_over(puzzle, cell);
        placements.filter(|over| !self.board.poses_elsewhere.contains(&over.pose())).find_map(body)
    }

    /// Adds these steps of the path to the look of their cell, and gives the arrows to the next steps.
    fn add_path(&self, look: &mut Look, cell: Cell, steps: &[usize]) -> Arrows {
        if let [.., earlier, last] = *steps
            && look.label == CellLabel::Number(last as u64)
        {
            look.earlier = Some(earlier as u64);
        }
        let path = self.visits.path();
        let mut arrows = Vec::new();
        for &step in steps {
            let entering = path[..step].last().and_then(|&before| self.crossing(before, path[step]));
            let leaving = path.get(step + 1).and_then(|&next| self.crossing(path[step], next));
            look.crossing = leaving.or(entering).or(look.crossing);
            let by = path.get(step + 1).map_or(Offset::ZERO, |&next| cell.offset_to(self.rules.cell(next)));
            // Arrows to the parents show the path already, and long moves get their arrows from marks.
            if by != Offset::ZERO && !self.visits.points_back() && self.rules.extra_rules().is_empty() {
                look.onward = Some(by);
                arrows.push((by, if leaving == Some('◆') { ArrowKind::Exit } else { ArrowKind::Step }));
            }
        }
        arrows
    }

    /// The arrows of a path under extra rules, where a move need not be a straight line between its two states.
    fn long_move_marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.rules.extra_rules().is_empty() || self.visits.points_back() {
            return marks;
        }
        for pair in self.visits.path().windows(2) {
            let Some(transition) = Transition::between(self.rules, pair[0], pair[1]) else { break };
            let leaves_board = transition.is_plain(self.rules) && !self.has(pair[1]);
            let kind = if leaves_board { ArrowKind::Exit } else { ArrowKind::Step };
            marks.extend(transition_marks(self.rules, &transition, transition.steps, kind));
            if marks.len() >= MAX_STEPS {
                break;
            }
        }
        marks
    }

    /// The sign for a step of the path that changes floor, turns on the spot, or goes to another board.
    fn crossing(&self, from: State, to: State) -> Option<char> {
        let rules = self.rules;
        let ends_on_portal = matches!(rules.nature(rules.puzzle().board.tile(rules.cell(to))), Nature::Portal(_));
        if ends_on_portal
            && Transition::between(rules, from, to).is_some_and(|transition| transition.portal(rules).is_some())
        {
            None
        } else if rules.plane(from).floor != rules.plane(to).floor {
            Some('↕')
        } else if rules.cell(from) == rules.cell(to) {
            Some('↻')
        } else if self.has(from) != self.has(to) {
            Some('◆')
        } else {
            None
        }
    }
}

/// `is_on_path` says whether a step of the path ends on this cell.
fn add_overlay(look: &mut Look, overlay: Overlay, is_on_path: bool) {
    match overlay {
        Overlay::Shade(shade) => look.shade = shade,
        Overlay::Goal(token) => look.goal_of = Some(token),
        Overlay::MoveKey(key) => look.move_key = Some(key),
        Overlay::Arrow(by, _) => look.onward = Some(by),
        Overlay::Pass(by, _) => *look = Look { is_passed: !is_on_path, onward: look.onward.or(Some(by)), ..*look },
        Overlay::LitWall(wall) => look.light(wall),
        Overlay::NodeShade(..) | Overlay::NodePiece(_) | Overlay::Edge(..) => {}
        Overlay::Selected => look.is_selected = true,
        Overlay::Preview(tile, surface, entry_cost) => {
            // A number of the what-if view is about this very edit, so it stays.
            let label = if look.shade == Shade::Bare { look.label } else { CellLabel::None };
            let Look { body, odd, thin_walls, .. } = *look;
            *look =
                Look { tile, surface, entry_cost, label, is_selected: true, body, odd, thin_walls, ..Look::default() };
        }
        Overlay::Entrance if is_on_path => look.crossing = Some('◎'),
        Overlay::Entrance => look.is_passed = true,
        Overlay::Body(body) => {
            // Only the number under the piece's anchor is its own. The others would break its shape apart.
            let label = if body.is_anchor && body.occupant == Occupant::Piece { look.label } else { CellLabel::None };
            let beneath = if body.is_anchor { look.end() } else { None };
            *look = Look { body: Some(body), beneath, label, earlier: None, ..*look };
        }
    }
}
