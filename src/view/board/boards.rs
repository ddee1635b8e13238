//! Which boards there are on a stage, what they are called, and what their cells look like.

use std::collections::BTreeSet;
use std::ops::Range;

use super::board_view::BoardView;
use super::reader::CellReader;
use super::zoomed_out;
use crate::puzzle::{Cell, Nature, Role};
use crate::rules::grid::{GridRules, Plane, names};
use crate::rules::pieces::PiecesRules;
use crate::view::cell::label::cost_text;
use crate::view::{Blank, BoardCells, Grouping, MAX_LISTED_PLANES, Mark, Side, Window, position};

/// The steps of a longer path are not listed in a board's title.
const MAX_STEPS_NAMED: usize = 2000;
/// At most this many planes or floors are shown side by side.
const MAX_SIDE_BY_SIDE: usize = 6;

pub struct Boards<'a> {
    pub rules: &'a GridRules,
    pub sides: Vec<Side<'a>>,
    pub grouping: Grouping,
    /// Planes that get a board even if they have not been reached. The first is the cursor's.
    pub wanted: Vec<usize>,
    /// The plane where most is happening. It is the large one, unless the user has picked another.
    pub followed: usize,
}

/// One way to show the planes on a screen.
#[derive(Default)]
pub struct BoardSet {
    pub boards: Vec<BoardView>,
    /// The plane that the boards show, if they show one out of several.
    pub large: Option<usize>,
    /// The planes to pick from, as small boards with no numbers.
    pub miniatures: Vec<BoardView>,
    /// If its cells would have fewer rows of characters than this, a later set is better.
    pub min_rows: u16,
}

/// The ground floor of a puzzle, with no search on it.
pub fn bare_board(rules: &GridRules, window: Window) -> BoardCells {
    if !rules.puzzle().has_several_pieces() {
        return cells_of(rules, Side::new("", Blank(1)), window);
    }
    let pieces = PiecesRules::new(rules.puzzle());
    cells_of(rules, position::side("", &pieces, pieces.start(), None), window)
}

/// The ground floor of one side, with its planes merged.
pub fn cells_of(rules: &GridRules, side: Side<'_>, window: Window) -> BoardCells {
    let boards = Boards::of(rules, side);
    boards.cells(&boards.views(&[rules.planes().on_floor(0)])[0], window)
}

impl<'a> Boards<'a> {
    /// A page shows about this many floors at most.
    pub const MAX_FLOORS: usize = 36;

    pub fn of(rules: &'a GridRules, side: Side<'a>) -> Self {
        Self { rules, sides: vec![side], grouping: Grouping::AsFits, wanted: Vec::new(), followed: 0 }
    }

    pub fn is_storyboard(&self) -> bool {
        self.grouping == Grouping::Frames
    }

    /// Whether there may be several boards, so that each needs room for a title.
    pub fn has_titles(&self) -> bool {
        let has_positions = self.rules.puzzle().has_several_pieces();
        self.is_storyboard() || self.sides.len() > 1 || self.rules.planes().count() > 1 || has_positions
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
        let has_signs = puzzle.natures().any(|(_, nature)| !matches!(nature, Nature::Plain | Nature::Ice));
        let sign = usize::from(has_signs && !puzzle.has_several_pieces());
        self.sides.iter().map(|side| side.visits.label_width() + sign).chain(costs).chain(facing).max().unwrap_or(1)
    }

    /// The sets of boards that a screen can choose from, the best first. How many boards each has does not depend on
    /// the moment. A set with one plane shows `large`, and a set with one floor shows `floor`.
    pub fn choices(&self, large: usize, floor: usize) -> Vec<BoardSet> {
        let (planes, floors) = (self.rules.planes(), self.rules.puzzle().size().floors);
        let set = |groups: &[Range<usize>]| BoardSet { boards: self.views(groups), min_rows: 1, ..BoardSet::default() };
        let mut sets = Vec::new();
        if self.grouping == Grouping::AsFits && (2..=MAX_SIDE_BY_SIDE).contains(&planes.count()) {
            let all = set(&(0..planes.count()).map(alone).collect::<Vec<_>>());
            sets.push(BoardSet { min_rows: if all.boards.len() > 2 { 2 } else { 1 }, ..all });
        }
        // A path through several gems is in a new plane after each, so no one plane shows much of it.
        let is_better_merged = self.grouping == Grouping::AsFits && planes.all_gems().count_ones() > 2;
        if matches!(self.grouping, Grouping::AsFits | Grouping::One) && planes.count() > 1 && !is_better_merged {
            let one = || BoardSet { large: Some(large), ..set(&[alone(large)]) };
            if self.sides.len() == 1 {
                let miniatures = self.listed_planes().into_iter().flat_map(|plane| self.views(&[alone(plane)]));
                sets.push(BoardSet { miniatures: miniatures.collect(), ..one() });
            }
            sets.push(one());
        }
        if self.grouping == Grouping::Merged && (2..=MAX_SIDE_BY_SIDE).contains(&floors) {
            sets.push(set(&(0..floors).map(|floor| planes.on_floor(floor)).collect::<Vec<_>>()));
        }
        if self.grouping != Grouping::One || sets.is_empty() {
            sets.push(set(&[planes.on_floor(floor)]));
        }
        sets
    }

    /// The planes that the user can pick from. A set of keys or a budget is listed once the search has reached it.
    pub fn listed_planes(&self) -> Vec<usize> {
        let planes = self.rules.planes();
        if planes.per_floor() == self.rules.puzzle().piece.poses.len() && planes.count() <= MAX_LISTED_PLANES {
            return (0..planes.count()).collect();
        }
        let reached = self.sides.iter().flat_map(|side| side.visits.planes());
        let mut known = BTreeSet::new();
        reached.chain(self.wanted.iter().copied()).chain([self.followed]).filter(|&plane| known.insert(plane)).collect()
    }

    /// The boards for a page, which always has room: one for each plane that has been reached, if those are few, or
    /// else one for each floor. Of many floors it has a sample, with the start's and the goal's.
    pub fn for_page(&self) -> Vec<BoardView> {
        let (puzzle, planes) = (self.rules.puzzle(), self.rules.planes());
        let floors = puzzle.size().floors;
        match self.grouping {
            Grouping::One => return self.views(&[alone(self.cursor_plane())]),
            Grouping::Frames => return self.views(&[planes.on_floor(0)]),
            Grouping::AsFits if floors <= MAX_SIDE_BY_SIDE => {
                let mut shown: BTreeSet<usize> = self.sides.iter().flat_map(|side| side.visits.planes()).collect();
                shown.extend(&self.wanted);
                for floor in 0..floors {
                    if shown.range(planes.on_floor(floor)).next().is_none() {
                        shown.insert(planes.number(Plane { floor, ..Plane::default() }));
                    }
                }
                if shown.len() <= MAX_SIDE_BY_SIDE {
                    return self.views(&shown.into_iter().map(alone).collect::<Vec<_>>());
                }
            }
            Grouping::AsFits | Grouping::Merged => {}
        }
        let ends = Role::BOTH.map(|role| puzzle.ends(role).first().map(|end| end.cell().floor));
        let stride = floors.div_ceil(Self::MAX_FLOORS);
        let shown = (0..floors).filter(|&floor| floor % stride == 0 || ends.contains(&Some(floor)));
        self.views(&shown.map(|floor| planes.on_floor(floor)).collect::<Vec<_>>())
    }

    /// The look of each cell of `board` that is in `window`.
    pub fn cells(&self, board: &BoardView, window: Window) -> BoardCells {
        let reader = CellReader::new(self.rules, &self.sides[board.side], board, window);
        if window.scale > 1 {
            return zoomed_out::cells(&reader, window);
        }
        let mut cells =
            BoardCells { has_thin_walls: !self.rules.puzzle().thin_walls.is_empty(), ..BoardCells::default() };
        for (row, col) in window.blocks() {
            let (look, arrows) = reader.look(window.cell_of(row, col).on(board.floor()));
            cells.push((row, col), look, arrows);
        }
        cells.join_arrows(window);
        cells
    }

    /// Whether the travelling piece or, if there is none, the cursor is on this board.
    pub fn is_current(&self, board: &BoardView) -> bool {
        let traveller = self.sides[0].traveller.map(|state| self.rules.plane_number(state));
        self.is_storyboard() || board.planes.contains(&traveller.unwrap_or(self.cursor_plane()))
    }

    pub fn cursor_plane(&self) -> usize {
        self.wanted.first().copied().unwrap_or(0)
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

fn alone(plane: usize) -> Range<usize> {
    plane..plane + 1
}
