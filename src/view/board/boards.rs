//! Which boards there are on a stage, what they are called, and what their cells look like.

use std::collections::BTreeSet;
use std::ops::Range;

use super::board_view::BoardView;
use super::reader::CellReader;
use super::zoomed_out;
use crate::puzzle::{Cell, Nature, Role};
use crate::rules::grid::{GridRules, Plane, names};
use crate::view::cell::label::cost_text;
use crate::view::{Blank, BoardCells, Grouping, MAX_SIDE_BY_SIDE, Mark, Side, Window};

/// The steps of a longer path are not listed in a board's title.
const MAX_STEPS_NAMED: usize = 2000;

pub struct Boards<'a> {
    pub rules: &'a GridRules,
    pub sides: Vec<Side<'a>>,
    pub grouping: Grouping,
    /// Planes that get a board even if they have not been reached. The first is the cursor's.
    pub wanted: Vec<usize>,
}

/// The ground floor of a puzzle, with no search on it.
pub fn bare_board(rules: &GridRules, window: Window) -> BoardCells {
    let boards = Boards::of(rules, Side::new("", Blank(1)));
    boards.cells(&boards.views(&[rules.planes().on_floor(0)])[0], window)
}

impl<'a> Boards<'a> {
    /// A page shows about this many floors at most.
    pub const MAX_FLOORS: usize = 36;

    pub fn of(rules: &'a GridRules, side: Side<'a>) -> Self {
        Self { rules, sides: vec![side], grouping: Grouping::AsFits, wanted: Vec::new() }
    }

    pub fn is_storyboard(&self) -> bool {
        self.grouping == Grouping::Frames
    }

    /// Whether there may be several boards, so that each needs room for a title.
    pub fn has_titles(&self) -> bool {
        self.is_storyboard() || self.sides.len() > 1 || self.rules.planes().count() > 1
    }

    pub fn add_marks(&mut self, marks: &[Mark]) {
        for side in &mut self.sides {
            side.marks.extend(marks);
        }
    }

    /// How many characters the longest label in a cell needs.
    pub fn label_width(&self) -> usize {
        let puzzle = self.rules.puzzle();
        let costs = puzzle.board.grounds().map(|tile| cost_text(puzzle.grounds.cost(tile)).len());
        let facing = (0..puzzle.piece.poses.len()).find_map(|pose| puzzle.piece.facing(pose)).map(|_| 2);
        // Special ground has a sign beside its number. Ice may be everywhere, so no room is kept for its sign.
        let sign = usize::from(puzzle.natures().any(|(_, nature)| !matches!(nature, Nature::Plain | Nature::Ice)));
        self.sides.iter().map(|side| side.visits.label_width() + sign).chain(costs).chain(facing).max().unwrap_or(1)
    }

    /// The sets of boards that a screen can choose from. The first set shows most, and the last shows only `floor`.
    pub fn choices(&self, floor: usize) -> Vec<Vec<BoardView>> {
        self.groupings(floor).iter().map(|groups| self.views(groups)).collect()
    }

    /// The boards for a page, which always has room. Of many floors it has a sample, with the start's and the goal's.
    pub fn for_page(&self) -> Vec<BoardView> {
        let puzzle = self.rules.puzzle();
        let floors = puzzle.size().floors;
        let mut groups = self.groupings(0).swap_remove(0);
        if groups.len() < floors && !matches!(self.grouping, Grouping::One | Grouping::Frames) {
            let ends = Role::BOTH.map(|role| puzzle.ends(role).first().map(|end| end.cell().floor));
            let stride = floors.div_ceil(Self::MAX_FLOORS);
            let shown = (0..floors).filter(|&floor| floor % stride == 0 || ends.contains(&Some(floor)));
            groups = shown.map(|floor| self.rules.planes().on_floor(floor)).collect();
        }
        self.views(&groups)
    }

    /// The look of each cell of `board` that is in `window`.
    pub fn cells(&self, board: &BoardView, window: Window) -> BoardCells {
        let reader = CellReader::new(self.rules, &self.sides[board.side], board, window);
        if window.scale > 1 {
            return zoomed_out::cells(&reader, window);
        }
        let mut cells = BoardCells::default();
        for (row, col) in window.blocks() {
            let (look, arrows) = reader.look(window.cell_of(row, col).on(board.floor()));
            cells.push((row, col), look, arrows);
        }
        cells.join_arrows(window);
        cells
    }

    /// Whether the travelling piece or, if there is none, the cursor is on this board.
    pub fn is_current(&self, board: &BoardView) -> bool {
        self.is_storyboard() || board.planes.contains(&self.current_plane())
    }

    /// For each step of the path, its cell if that step is on this board.
    pub fn path_on(&self, board: &BoardView) -> impl ExactSizeIterator<Item = Option<Cell>> {
        let is_here = |state| board.planes.contains(&self.rules.plane_number(state));
        self.sides[board.side].visits.path().iter().map(move |&state| is_here(state).then(|| self.rules.cell(state)))
    }

    /// The name of a board within its side. It is empty if the puzzle needs only one board.
    pub fn name(&self, board: &BoardView) -> String {
        let puzzle = self.rules.puzzle();
        let has_no_search = self.is_storyboard() || self.sides[0].visits.planes().is_empty();
        match (board.planes.len(), puzzle.size().floors) {
            (_, 1) if self.is_storyboard() => String::new(),
            (1, _) => names::plane_name(self.rules, board.planes.start),
            (_, 1) if has_no_search => String::new(),
            (_, _) if has_no_search => format!("floor {}", board.floor()),
            (count, 1) if count == puzzle.piece.poses.len() => "every pose, merged".to_owned(),
            (_, 1) => "every plane, merged".to_owned(),
            _ => format!("floor {}, merged", board.floor()),
        }
    }

    /// Which steps of the path are on this board, as in "steps 0-3, 8". It is empty if all of them are, or none.
    pub fn steps_on(&self, board: &BoardView) -> String {
        let path = self.path_on(board);
        let length = path.len();
        if length > MAX_STEPS_NAMED {
            return String::new();
        }
        let steps: Vec<usize> = path.enumerate().filter(|(_, cell)| cell.is_some()).map(|(step, _)| step).collect();
        if steps.is_empty() || steps.len() == length {
            return String::new();
        }
        let run_text = |run: &[usize]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        let runs: Vec<String> = steps.chunk_by(|a, b| a + 1 == *b).map(run_text).collect();
        format!("{} {}", if steps.len() == 1 { "step" } else { "steps" }, runs.join(", "))
    }

    fn current_plane(&self) -> usize {
        match self.sides[0].traveller {
            Some(state) => self.rules.plane_number(state),
            None => self.wanted.first().copied().unwrap_or(0),
        }
    }

    /// The ways to group the planes into boards, from the most detailed to a single board.
    fn groupings(&self, floor: usize) -> Vec<Vec<Range<usize>>> {
        let planes = self.rules.planes();
        let floors = self.rules.puzzle().size().floors;
        let alone = |plane: usize| plane..plane + 1;
        if self.grouping == Grouping::One {
            return vec![vec![alone(self.current_plane())]];
        }
        let mut groupings = Vec::new();
        if self.grouping == Grouping::AsFits && planes.per_floor() > 1 && floors <= MAX_SIDE_BY_SIDE {
            let mut shown: BTreeSet<usize> = self.sides.iter().flat_map(|side| side.visits.planes()).collect();
            shown.extend(&self.wanted);
            // Every floor is shown, whether or not it has been reached.
            for floor in 0..floors {
                if shown.range(planes.on_floor(floor)).next().is_none() {
                    shown.insert(planes.number(Plane { floor, ..Plane::default() }));
                }
            }
            if shown.len() <= MAX_SIDE_BY_SIDE {
                groupings.push(shown.into_iter().map(alone).collect());
            }
        }
        if !self.is_storyboard() && (2..=MAX_SIDE_BY_SIDE).contains(&floors) {
            groupings.push((0..floors).map(|floor| planes.on_floor(floor)).collect());
        }
        groupings.push(vec![planes.on_floor(floor)]);
        groupings
    }

    /// For each side in order, a board for each of these groups of planes.
    fn views(&self, groups: &[Range<usize>]) -> Vec<BoardView> {
        let all = self.rules.planes();
        let mut views = Vec::new();
        for (side, Side { traveller, .. }) in self.sides.iter().enumerate() {
            for group in groups {
                let planes = match traveller {
                    Some(state) if self.is_storyboard() => all.on_floor(self.rules.cell(*state).floor),
                    _ => group.clone(),
                };
                let first = all.get(planes.start);
                let others = groups.iter().map(|other| all.get(other.start));
                let others = others.filter(|other| planes.len() == 1 && other.floor == first.floor);
                let poses_elsewhere = others.map(|other| other.pose).filter(|&pose| pose != first.pose).collect();
                views.push(BoardView { side, planes, first, poses_elsewhere });
            }
        }
        views
    }
}
