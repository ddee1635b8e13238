//! The library's public face. Everything here is promised for good, so it is kept small.

use std::path::Path;
use std::str::FromStr;

use serde::Serialize;

use crate::analysis::{AnySearch, paths, solve};
use crate::format::{Error, Input, InputError, Overrides, Source, Text, check_length, format_named};
use crate::puzzle::{self, Algorithm, Cell, Cost, Nature, validate};
use crate::rules::grid::{GridRules, Transition, names};
use crate::rules::pieces::PiecesRules;
use crate::rules::{Rules, State};
use crate::search::Outcome;

/// A board, a piece, the rules, and where to start and finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(puzzle::Puzzle);

impl Puzzle {
    /// Reads the file at `path`, in whichever format it is. Of several cases, this is the first.
    ///
    /// ```no_run
    /// let puzzle = gridwave::Puzzle::load("round-the-corner.toml")?;
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Input::open(Source::File(path.as_ref().to_owned()), &Overrides::default())?.case(0).map(Self)
    }

    /// Reads every case in `bytes`, which are text in any common encoding. `format` is a name or a problem
    /// file, as `--format` takes, or `None` to detect it.
    ///
    /// ```
    /// let cases = gridwave::Puzzle::read_all("2\n8\n0 0\n7 0\n4\n1 1\n1 1\n", Some("boj-7562"))?;
    /// let distances: Vec<_> = cases.iter().map(|case| case.distance()).collect();
    /// assert_eq!(distances, [Some(5), Some(0)]);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn read_all(bytes: impl AsRef<[u8]>, format: Option<&str>) -> Result<Vec<Self>, Error> {
        read(bytes.as_ref(), format)?.cases().map(|case| case.map(Self)).collect()
    }

    /// The least number of moves from a start to a goal, or `None` if there is no path or no goal.
    ///
    /// For one piece, this is several times quicker than [`solve`](Self::solve), and takes far less memory.
    /// With several it is `None` too if the search stops at its limit, which [`Solution::has_given_up`] tells apart.
    pub fn distance(&self) -> Option<usize> {
        solve::answer(&self.0.for_search(Algorithm::Bfs)).outcome.moves()
    }

    /// The size of each region, in the order in which they are found, or `None` if the puzzle does not count regions.
    /// Like [`distance`](Self::distance), it is quick and lean.
    pub fn regions(&self) -> Option<Vec<usize>> {
        self.0.counts_regions().then(|| solve::answer(&self.0.for_search(Algorithm::Bfs)).regions)
    }

    /// The least cost from a start to a goal, or `None` if there is no path or no goal. Like
    /// [`distance`](Self::distance), it is quick and lean, and the same whichever search the puzzle asks for.
    ///
    /// ```
    /// let puzzle: gridwave::Puzzle = "costs = true\nboard = ['S9G', '...']".parse()?;
    /// assert_eq!((puzzle.distance(), puzzle.cost()), (Some(2), Some(4.0)));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn cost(&self) -> Option<f64> {
        solve::least_cost(&self.0).map(Cost::to_f64)
    }

    /// The search that [`solve`](Self::solve) runs: the file's choice or, lacking one, BFS where every move costs 1,
    /// and otherwise Dijkstra's.
    pub fn algorithm(&self) -> Algorithm {
        self.0.algorithm()
    }

    /// The same puzzle for another search, unless that search refuses its costs, its rules or its size.
    ///
    /// ```
    /// use gridwave::{Algorithm, Puzzle};
    ///
    /// let puzzle: Puzzle = "costs = true\nboard = ['S9G', '...']".parse()?;
    /// assert_eq!(puzzle.with_algorithm(Algorithm::Greedy)?.solve().cost(), Some(10.0));
    /// assert_eq!(puzzle.with_algorithm(Algorithm::AStar)?.solve().cost(), Some(4.0));
    /// assert!(puzzle.with_algorithm(Algorithm::ZeroOne).is_err());
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn with_algorithm(&self, algorithm: Algorithm) -> Result<Self, Error> {
        let puzzle = self.0.for_search(algorithm);
        validate(&puzzle).map_err(|flaw| Error::new(InputError::new(flaw), "the puzzle", ""))?;
        Ok(Self(puzzle))
    }

    /// Runs its search, and keeps all that it saw.
    pub fn solve(&self) -> Solution {
        Solution(AnySearch::finished(&self.0))
    }
}

/// Reads text in any format. Of several cases, this is the first.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text.as_bytes(), None)?.case(0).map(Self)
    }
}

fn read(bytes: &[u8], format: Option<&str>) -> Result<Input, Error> {
    let unplaced = |problem: InputError| Error::new(problem, &Source::Named("text").name(), "");
    let format = format.map(format_named).transpose()?;
    check_length(bytes.len() as u64).map_err(InputError::new).map_err(unplaced)?;
    let text = Text::of_puzzle(bytes.to_vec()).map_err(unplaced)?;
    Input::parse(Source::Named("text"), text, &Overrides { format, ..Overrides::default() })
}

/// A finished search.
#[derive(Debug)]
pub struct Solution(pub(crate) AnySearch);

/// One state of a path, and the move that led to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The name of the piece that moves, if there are several pieces or boxes. The first step has the first to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<String>,
    /// The node's name, if the puzzle is a graph. The row and the column are then 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
    /// The anchor's row.
    pub row: usize,
    /// The anchor's column.
    pub col: usize,
    /// The pose's name, if the piece has several.
    pub pose: Option<String>,
    /// The move's name or, lacking one, its offset, such as `-2,1`. The first step has none.
    #[serde(rename = "move")]
    pub by: Option<String>,
    /// The floor, counted from 0, if the board has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<usize>,
    /// The keys held, in alphabetical order, if the board has keys or doors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keys: Option<Vec<char>>,
    /// The wall breaks and special moves used so far, if the puzzle has a budget of either.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub used: Option<usize>,
    /// How many gems have been taken, if the board has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gems: Option<usize>,
    /// The names of the switches that are on, in alphabetical order, if the board has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub switches: Option<Vec<String>>,
}

impl Solution {
    /// How many moves the path has, or `None` if there is no path or no goal. By BFS, none has fewer.
    pub fn distance(&self) -> Option<usize> {
        self.0.outcome().and_then(Outcome::moves)
    }

    /// Whether a search of several pieces stopped at its limit of states. A path may then exist although none was found.
    pub fn has_given_up(&self) -> bool {
        self.0.has_given_up()
    }

    /// What the path costs, or `None` if there is no path or no goal.
    pub fn cost(&self) -> Option<f64> {
        self.0.cost().map(Cost::to_f64)
    }

    /// How many states were taken from the frontier, a goal included.
    pub fn expanded(&self) -> usize {
        self.0.expanded()
    }

    /// The path that was found, from a start to a goal. It is empty if there is none. By BFS, it is the first
    /// shortest path in the order of the move table.
    pub fn path(&self) -> impl Iterator<Item = Step> + '_ {
        let path = self.0.path();
        (0..path.len()).map(move |index| match &self.0 {
            AnySearch::Grid(search, _) => Step::on_grid(&search.rules, path[..index].last().copied(), path[index]),
            AnySearch::Pieces(search, ..) => Step::of_pieces(&search.rules, &path, index),
            AnySearch::Graph(search, _) => Step {
                node: Some(search.name(path[index])),
                by: path[..index].last().map(|&last| search.rules.step_name(last, path[index])),
                ..Step::at(Cell::default())
            },
        })
    }

    /// How many states are at each distance, through the goal's layer or, with no path, the last.
    /// Only BFS gives these: after another search there are none. In a count of regions, a distance is from the first
    /// cell of the region.
    pub fn layers(&self) -> impl Iterator<Item = usize> + '_ {
        let trace = &self.0.trace;
        let layers = if self.has_layers() { self.0.end().layer + 1 } else { 0 };
        let mut states_at = Vec::new();
        for layer in (0..layers).map(|layer| trace.layer(layer)).filter(|layer| !layer.is_empty()) {
            match states_at.get_mut(trace.distance_at(layer.start)) {
                Some(states) => *states += layer.len() as u32,
                None => states_at.push(layer.len() as u32),
            }
        }
        states_at.into_iter().map(|states| states as usize)
    }

    /// The size of each region, in the order in which they were found, or `None` if the puzzle does not count regions.
    ///
    /// ```
    /// let puzzle: gridwave::Puzzle = "goal = 'regions'\nboard = ['..#.', '.##.']".parse()?;
    /// assert_eq!(puzzle.solve().regions(), Some(vec![3, 2]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn regions(&self) -> Option<Vec<usize>> {
        self.0.counts_regions().then(|| self.0.region_sizes(self.0.trace.len()).collect())
    }

    /// How many distinct sequences of states are shortest paths, over all starts and goals. It is 0
    /// with no path, and `None` with no goal, above 2^53, after any search but BFS, or where long rides or
    /// a portal of very many cells would make the count take more than 2^30 steps.
    pub fn shortest_paths(&self) -> Option<u64> {
        (self.0.algorithm() == Algorithm::Bfs && self.0.puzzle().has_goal())
            .then(|| paths::count(&self.0))?
            .filter(|&paths| paths <= 1 << 53)
    }

    pub(crate) fn has_layers(&self) -> bool {
        self.0.algorithm() == Algorithm::Bfs && self.0.outcome().is_some() && self.0.has_whole_layers()
    }
}

impl Step {
    /// A step with nothing but its place.
    fn at(cell: Cell) -> Self {
        let (row, col) = (cell.row, cell.col);
        Self {
            piece: None,
            node: None,
            row,
            col,
            pose: None,
            by: None,
            floor: None,
            keys: None,
            used: None,
            gems: None,
            switches: None,
        }
    }

    fn of_pieces(rules: &PiecesRules, path: &[State], index: usize) -> Self {
        let around = path.get(index.max(1) - 1..=index.max(1));
        let (kind, placement, by) = match around.and_then(|pair| rules.move_between(pair[0], pair[1])) {
            Some(made) if index == 0 => (made.kind, made.from, None),
            Some(made) => (made.kind, made.to, Some(made.edge.label.clone())),
            None => (&rules.kinds()[0], rules.standing(path[index])[0].placement, None),
        };
        let pose = kind.piece.pose_name(placement.pose()).map(str::to_owned);
        Self { piece: Some(kind.title().to_owned()), pose, by, ..Self::at(placement.cell()) }
    }

    fn on_grid(rules: &GridRules, last: Option<State>, state: State) -> Self {
        let puzzle = rules.puzzle();
        let cell = rules.cell(state);
        let plane = rules.plane(state);
        Self {
            pose: puzzle.piece.pose_name(plane.pose).map(str::to_owned),
            by: last
                .and_then(|last| Transition::between(rules, last, state).map(|transition| transition.edge))
                .map(|edge| edge.label.clone()),
            floor: (puzzle.size().floors > 1).then_some(cell.floor),
            keys: rules.puzzle().board.kinds().has_locks().then(|| plane.keys.letters().collect()),
            used: (puzzle.breaks > 0 || puzzle.special.is_some()).then_some(plane.breaks + plane.specials),
            gems: puzzle.has_nature(Nature::Gem).then_some(plane.gems.count_ones() as usize),
            switches: puzzle.has_nature(Nature::Switch).then(|| names::switch_names(rules, plane.switches)),
            ..Self::at(cell)
        }
    }
}
