//! Makes puzzles from a seed. The same seed gives the same puzzle, in every release.

mod furnish;
mod ground;
mod hard;
pub mod judged;
mod random;
mod walls;

use std::sync::Arc;

pub use ground::Scattering;
pub use random::Random;

use crate::format::judge::NeverGiven;
use crate::progress;
use crate::puzzle::{
    Algorithm, Board, Flaw, Offset, Piece, Placement, Puzzle, Role, Size, Tile, ends, limits, validate,
};
use crate::search::Search;

/// Ground is scattered anew on at most so many cells in all.
const SCATTERED_CELLS: usize = 1 << 20;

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
}

impl BoardKind {
    pub const ALL: [Self; 4] = [Self::Scatter, Self::Maze, Self::Rooms, Self::Hard];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Scatter => "Scattered walls",
            Self::Maze => "A maze",
            Self::Rooms => "Rooms",
            Self::Hard => "A hard one",
        }
    }
}

/// All that decides a generated puzzle.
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

/// Why no puzzle can be made to a recipe.
#[derive(Debug, thiserror::Error)]
pub enum BadRecipe {
    #[error(transparent)]
    TooLarge(#[from] limits::Breach),
    #[error(transparent)]
    NeverGiven(#[from] NeverGiven),
    #[error("the {0} does not fit on a {1} board")]
    PieceTooLarge(String, Size),
    #[error(transparent)]
    Unsound(#[from] Flaw),
    #[error("there is no room for {0} on a {1} board with these walls")]
    NoRoom(&'static str, Size),
    #[error("there is no room for a start")]
    NoStart,
    #[error("{0} has no valid input of size {1}")]
    NoValidCase(&'static str, Size),
}

impl Recipe {
    /// A puzzle with a path: the goal is as far from the start as anything that can be reached.
    pub fn puzzle(&self) -> Result<Puzzle, BadRecipe> {
        limits::check_size(self.size)?;
        limits::check_states(self.size, self.piece.poses.len() as u128)?;
        let mut random = Random::new(self.seed);
        let mut puzzle = progress::part(0.1..0.4, || self.begun(&mut random))?;
        if self.kind == BoardKind::Hard {
            if let Some(maze) = self.head_start() {
                let maze = maze.begun(&mut random)?;
                puzzle = std::cmp::max_by_key(puzzle, maze, |puzzle| farthest(puzzle).1);
            }
            hard::lengthen(&mut puzzle, &mut random, |puzzle| farthest(puzzle).1);
        }
        puzzle.goals = Arc::new(vec![progress::part(0.4..1.0, || farthest(&puzzle)).0]);
        puzzle.title = format!("{}, seed {}", self.kind.title(), self.seed);
        Ok(puzzle)
    }

    /// Too few trials can be had to make a large scatter hard, so there a maze is a better beginning.
    fn head_start(&self) -> Option<Self> {
        let is_wanted =
            self.kind == BoardKind::Hard && self.size.rows * self.size.cols > 10_000 && self.walls.is_none();
        is_wanted.then(|| Self { kind: BoardKind::Maze, ..self.clone() })
    }

    /// The board, with a start.
    fn begun(&self, random: &mut Random) -> Result<Puzzle, BadRecipe> {
        let mut puzzle = Puzzle::new(self.board(random), Arc::clone(&self.piece));
        puzzle.starts = Arc::new(vec![best_start(&mut puzzle, random)?]);
        validate(&puzzle.for_search(Algorithm::Bfs))?;
        if self.ground == Scattering::default() {
            return Ok(puzzle);
        }
        // Ground that is scattered blindly often shuts the start in, so the best of a few tries is taken.
        let mut dice = Random::new(!self.seed);
        let mut scattered = || {
            let mut other = puzzle.clone();
            self.ground.scatter(&mut other, &mut dice).map_err(|what| BadRecipe::NoRoom(what, self.size))?;
            validate(&other.for_search(Algorithm::Bfs))?;
            Ok((farthest(&other).1, other))
        };
        let first = scattered()?;
        let more = (SCATTERED_CELLS / self.size.cell_count()).min(15);
        let best =
            (0..more).try_fold(first, |best, _| scattered().map(|next| if next.0 > best.0 { next } else { best }));
        best.map(|(_, puzzle)| puzzle)
    }

    fn board(&self, random: &mut Random) -> Board {
        let cells = self.piece.poses.iter().map(|pose| pose.cells.len()).max().unwrap_or(1);
        match self.kind {
            BoardKind::Scatter | BoardKind::Hard => walls::scatter(self.size, self.walls.unwrap_or(28 / cells), random),
            BoardKind::Maze => walls::maze(self.size, girth(&self.piece), random),
            BoardKind::Rooms => walls::rooms(self.size, girth(&self.piece), random),
        }
    }
}

/// The side of the smallest square that holds the piece in any pose.
fn girth(piece: &Piece) -> usize {
    let span = |cells: &[Offset]| cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a + -b).reach())).max();
    piece.poses.iter().filter_map(|pose| span(&pose.cells)).max().unwrap_or(0) + 1
}

/// The placement farthest from the starts, and its distance. There must be a start, and no goal.
fn farthest(puzzle: &Puzzle) -> (Placement, usize) {
    let search = Search::finished(&puzzle.for_search(Algorithm::Bfs));
    (search.rules.placement(search.trace.state_at(search.trace.len() - 1)), search.trace.last_layer())
}

/// Of a few places to begin, one from which the piece gets far. If the piece fits nowhere, room is made.
fn best_start(puzzle: &mut Puzzle, random: &mut Random) -> Result<Placement, BadRecipe> {
    let size = puzzle.size();
    let fits_from = |puzzle: &Puzzle, first: usize| {
        let cells = (first..size.cell_count()).chain(0..first).map(|index| size.nth_cell(index));
        let in_every_pose = |cell| (0..puzzle.piece.poses.len()).map(move |pose| Placement::new(cell, pose));
        cells.flat_map(in_every_pose).find(|&placement| ends::fits(puzzle, Role::Start, placement))
    };
    if fits_from(puzzle, 0).is_none() {
        let open = Puzzle::new(Board::open(size), Arc::clone(&puzzle.piece));
        let place = fits_from(&open, 0).ok_or_else(|| BadRecipe::PieceTooLarge(puzzle.piece.name.clone(), size))?;
        puzzle.board.paint(open.footprint(place), Tile::FLOOR);
    }
    let mut best = None;
    for attempt in 0..6 {
        let first = if attempt == 0 { 0 } else { random.below(size.cell_count()) };
        let Some(start) = fits_from(puzzle, first) else { break };
        let reach = farthest(&Puzzle { starts: Arc::new(vec![start]), ..puzzle.clone() }).1;
        best = best.max(Some((reach, std::cmp::Reverse(start))));
        if reach > (size.rows + size.cols) / 4 {
            break;
        }
    }
    best.map(|(_, start)| start.0).ok_or(BadRecipe::NoStart)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::pieces;
    use crate::search::{Outcome, answer};

    fn moves(recipe: &Recipe) -> usize {
        let puzzle = recipe.puzzle().unwrap();
        assert_eq!(validate(&puzzle), Ok(()));
        let Outcome::Moves(moves) = answer(&puzzle).outcome else { panic!("no path for {recipe:?}") };
        moves
    }

    #[test]
    fn every_kind_has_a_path_for_every_piece_and_hard_is_longer() {
        for piece in &pieces::ALL {
            let recipe = |kind| Recipe {
                kind,
                size: Size::flat(11, 14),
                piece: piece.piece(),
                walls: None,
                ground: Scattering::default(),
                seed: 3,
            };
            let [scatter, maze, rooms, hard] = BoardKind::ALL.map(|kind| moves(&recipe(kind)));
            let lengths = format!("{}: {scatter} {maze} {rooms} {hard}", piece.name);
            assert!(scatter > 0 && maze > 0 && rooms > 0 && 2 * hard > 3 * scatter, "{lengths}");
        }
    }

    #[test]
    fn hard_is_longer_on_a_large_board_too() {
        let recipe = |kind| Recipe {
            kind,
            size: Size::flat(700, 700),
            piece: pieces::default(),
            walls: None,
            ground: Scattering::default(),
            seed: 1,
        };
        assert!(moves(&recipe(BoardKind::Hard)) > 5 * moves(&recipe(BoardKind::Scatter)));
    }

    #[test]
    fn awkward_recipes_give_a_puzzle_or_a_reason() {
        for kind in BoardKind::ALL {
            for (rows, cols) in [(1, 1), (1, 7), (2, 2), (3, 1)] {
                let size = Size { floors: 2, rows, cols };
                let recipe = |name| Recipe {
                    kind,
                    size,
                    piece: pieces::named(name).unwrap(),
                    walls: Some(100),
                    ground: Scattering::default(),
                    seed: 1,
                };
                moves(&recipe("knight"));
                assert_eq!(recipe("log").puzzle().is_ok(), rows.max(cols) >= 3);
            }
        }
    }

    #[test]
    fn ground_is_scattered_among_the_same_walls() {
        let recipe = |ground| Recipe {
            kind: BoardKind::Rooms,
            size: Size::flat(15, 21),
            piece: pieces::default(),
            walls: None,
            ground,
            seed: 7,
        };
        let twisted = recipe(Scattering { ice: 30, arrows: 5, portals: 2, fires: 1 });
        let [plain, board] = [recipe(Scattering::default()), twisted.clone()].map(|recipe| recipe.puzzle().unwrap());
        assert_eq!(board.extra_rules().len(), 4);
        assert_eq!(
            board.extra_rules().into_iter().fold(board.clone(), |rest, extra_rule| rest.without(extra_rule)).board,
            plain.board
        );
        assert!(moves(&twisted) > 0);
        assert!(
            recipe(Scattering { fires: 999, ..Scattering::default() })
                .puzzle()
                .unwrap_err()
                .to_string()
                .contains("no room")
        );
    }

    #[test]
    fn a_seed_always_gives_the_same_board() {
        let recipe = |kind| Recipe {
            kind,
            size: Size::flat(9, 17),
            piece: pieces::default(),
            walls: None,
            ground: Scattering::default(),
            seed: 7,
        };
        let boards = BoardKind::ALL.map(|kind| recipe(kind).puzzle().unwrap());
        insta::assert_snapshot!(boards.iter().map(crate::format::toml::write).collect::<String>());
    }
}
