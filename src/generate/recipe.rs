//! Makes a puzzle that has a path: first the walls, then a start, and then the farthest goal.

use std::cmp::Reverse;
use std::sync::Arc;

use super::ground::Scattering;
use super::random::Random;
use super::{hard, walls};
use crate::analysis::solve;
use crate::format::judge::NeverGiven;
use crate::progress;
use crate::puzzle::{
    Algorithm, Board, Flaw, Offset, Piece, Placement, Puzzle, Role, Size, Tile, ends, limits, validate,
};

/// The attempts to scatter ground cover at most this many cells together.
const MAX_SCATTERED_CELLS: usize = 1 << 20;

/// What sort of board to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BoardKind {
    /// Walls scattered at random
    Scatter,
    /// A maze with corridors as wide as the piece needs
    Maze,
    /// Rooms joined by doorways
    Rooms,
    /// Walls arranged to make the shortest path long
    Hard,
    /// A maze with walls between its cells
    ThinMaze,
}

impl BoardKind {
    pub const ALL: [Self; 5] = [Self::Scatter, Self::Maze, Self::Rooms, Self::Hard, Self::ThinMaze];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Scatter => "Scattered walls",
            Self::Maze => "A maze",
            Self::Rooms => "Rooms",
            Self::Hard => "A hard one",
            Self::ThinMaze => "A maze of thin walls",
        }
    }
}

/// Everything that decides a generated puzzle.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub kind: BoardKind,
    pub size: Size,
    pub piece: Arc<Piece>,
    /// The percentage of cells that scattering makes walls, if not the usual one for the piece.
    pub walls: Option<usize>,
    pub ground: Scattering,
    pub seed: u64,
}

/// Why a recipe gives no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum BadRecipe {
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    #[error(transparent)]
    NeverGiven(#[from] NeverGiven),
    #[error("the {0} does not fit on a board of {1}")]
    PieceTooLarge(String, Size),
    #[error(transparent)]
    Invalid(#[from] Flaw),
    #[error("there is no room for {0} on a board of {1} with these walls")]
    TooFewOpenCells(&'static str, Size),
    #[error("there is no room for a start")]
    NoStart,
    #[error("{0} has no valid input of size {1}")]
    NoValidCase(&'static str, Size),
}

impl Recipe {
    /// A recipe with the usual number of walls, and no ice, arrows, portals or fire.
    pub fn new(kind: BoardKind, size: Size, piece: Arc<Piece>, seed: u64) -> Self {
        Self { kind, size, piece, walls: None, ground: Scattering::default(), seed }
    }

    /// A puzzle with a path: the goal is as far from the start as anything that can be reached.
    pub fn puzzle(&self) -> Result<Puzzle, BadRecipe> {
        limits::check_size(self.size)?;
        limits::check_states(self.size, self.piece.poses.len() as u128)?;
        let mut random = Random::new(self.seed);
        let mut puzzle = progress::part(0.1..0.4, || self.board_with_start(&mut random))?;
        if self.kind == BoardKind::Hard {
            if let Some(maze) = self.maze_to_begin_with() {
                let maze = maze.board_with_start(&mut random)?;
                puzzle = std::cmp::max_by_key(puzzle, maze, |puzzle| farthest(puzzle).1);
            }
            hard::lengthen(&mut puzzle, &mut random, |puzzle| farthest(puzzle).1);
        }
        puzzle.goals = Arc::new(vec![progress::part(0.4..1.0, || farthest(&puzzle)).0]);
        puzzle.title = format!("{}, seed {}", self.kind.title(), self.seed);
        Ok(puzzle)
    }

    /// Hill climbing is too slow to make a large board of scattered walls hard. A maze is a better beginning for it.
    pub(super) fn maze_to_begin_with(&self) -> Option<Self> {
        let is_large = self.size.rows * self.size.cols > 10_000;
        if self.kind == BoardKind::Hard && is_large && self.walls.is_none() {
            Some(Self { kind: BoardKind::Maze, ..self.clone() })
        } else {
            None
        }
    }

    fn board_with_start(&self, random: &mut Random) -> Result<Puzzle, BadRecipe> {
        let mut puzzle = Puzzle::new(self.board(random), Arc::clone(&self.piece));
        if self.kind == BoardKind::ThinMaze {
            puzzle.thin_walls = walls::thin_maze(self.size, width(&self.piece), random);
        }
        puzzle.starts = Arc::new(vec![best_start(&mut puzzle, random)?]);
        validate(&puzzle.for_search(Algorithm::Bfs))?;
        if self.ground == Scattering::default() {
            return Ok(puzzle);
        }
        // Ground has its own random numbers, so that a seed gives the same walls with it and without it.
        let mut ground_random = Random::new(!self.seed);
        // Random ground often shuts the start in, so the best of a few attempts is taken.
        let (mut best, mut longest) = (puzzle.clone(), None);
        for _ in 0..=(MAX_SCATTERED_CELLS / self.size.cell_count()).min(15) {
            let mut attempt = puzzle.clone();
            self.ground
                .scatter(&mut attempt, &mut ground_random)
                .map_err(|what| BadRecipe::TooFewOpenCells(what, self.size))?;
            validate(&attempt.for_search(Algorithm::Bfs))?;
            let distance = Some(farthest(&attempt).1);
            if distance > longest {
                (best, longest) = (attempt, distance);
            }
        }
        Ok(best)
    }

    pub(super) fn board(&self, random: &mut Random) -> Board {
        let cells = self.piece.poses.iter().map(|pose| pose.cells.len()).max().unwrap_or(1);
        match self.kind {
            BoardKind::Scatter | BoardKind::Hard => walls::scatter(self.size, self.walls.unwrap_or(28 / cells), random),
            BoardKind::Maze => walls::maze(self.size, width(&self.piece), random),
            BoardKind::ThinMaze => Board::open(self.size),
            BoardKind::Rooms => walls::rooms(self.size, width(&self.piece), random),
        }
    }
}

/// The side of the smallest square that holds the piece in any pose.
fn width(piece: &Piece) -> usize {
    let span = |cells: &[Offset]| cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a + -b).reach())).max();
    piece.poses.iter().filter_map(|pose| span(&pose.cells)).max().unwrap_or(0) + 1
}

/// The placement farthest from the starts, and its distance. There must be a start, and no goal.
pub fn farthest(puzzle: &Puzzle) -> (Placement, usize) {
    let search = solve::finished(&puzzle.for_search(Algorithm::Bfs));
    (search.rules.placement(search.trace.state_at(search.trace.len() - 1)), search.trace.last_layer())
}

/// Tries a few starts, and picks one from which the piece gets far. If the piece fits nowhere, walls are removed.
fn best_start(puzzle: &mut Puzzle, random: &mut Random) -> Result<Placement, BadRecipe> {
    let size = puzzle.size();
    let first_fit_from = |puzzle: &Puzzle, first: usize| {
        let cells = (first..size.cell_count()).chain(0..first).map(|index| size.nth_cell(index));
        let in_every_pose = |cell| (0..puzzle.piece.poses.len()).map(move |pose| Placement::new(cell, pose));
        cells.flat_map(in_every_pose).find(|&placement| ends::fits(puzzle, Role::Start, placement))
    };
    if first_fit_from(puzzle, 0).is_none() {
        let open = Puzzle::new(Board::open(size), Arc::clone(&puzzle.piece));
        let placement =
            first_fit_from(&open, 0).ok_or_else(|| BadRecipe::PieceTooLarge(puzzle.piece.name.clone(), size))?;
        puzzle.board.paint(open.footprint(placement), Tile::FLOOR);
    }
    // Of two starts that reach equally far, `Reverse` makes the earlier one win.
    let mut best = None;
    for attempt in 0..6 {
        let first = if attempt == 0 { 0 } else { random.below(size.cell_count()) };
        let Some(start) = first_fit_from(puzzle, first) else { break };
        let reach = farthest(&Puzzle { starts: Arc::new(vec![start]), ..puzzle.clone() }).1;
        best = best.max(Some((reach, Reverse(start))));
        if reach > (size.rows + size.cols) / 4 {
            break;
        }
    }
    best.map(|(_, start)| start.0).ok_or(BadRecipe::NoStart)
}
