//! The searches that a puzzle can ask for.

use std::fmt;
use std::str::FromStr;

use crate::words::suggestion;

/// A search. Each is breadth-first search with another frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// A queue. It finds the fewest moves, and ignores costs.
    Bfs,
    /// A stack, in the order of the recursive search. It finds some path.
    Dfs,
    /// A deque. It finds the least cost, where every cost is 0 or 1.
    ZeroOne,
    /// The least cost first. It finds the least cost.
    Dijkstra,
    /// The least cost plus estimate first. It finds the least cost.
    AStar,
    /// The least estimate first. It finds some path.
    Greedy,
    /// A queue from each end. It finds the fewest moves.
    Bidirectional,
}

impl Algorithm {
    pub(crate) const ALL: [Self; 7] =
        [Self::Bfs, Self::Dfs, Self::ZeroOne, Self::Dijkstra, Self::AStar, Self::Greedy, Self::Bidirectional];

    /// Its name in files and options, its name in a sentence, and what it does.
    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Bfs => ["bfs", "BFS", "oldest first; the fewest moves"],
            Self::Dfs => ["dfs", "DFS", "newest first; some path"],
            Self::ZeroOne => ["zero-one", "0-1 BFS", "free steps first; the least cost"],
            Self::Dijkstra => ["dijkstra", "Dijkstra", "cheapest first; the least cost"],
            Self::AStar => ["astar", "A*", "by cost plus estimate; the least cost"],
            Self::Greedy => ["greedy", "greedy", "by estimate alone; some path"],
            Self::Bidirectional => ["bidirectional", "bidirectional", "from both ends; the fewest moves"],
        }
    }

    /// What `--algorithm` calls it.
    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    pub(crate) const fn title(self) -> &'static str {
        self.words()[1]
    }

    pub(crate) const fn about(self) -> &'static str {
        self.words()[2]
    }

    /// Whether the number that it gives a state is a cost, and not a count of moves.
    pub(crate) const fn counts_cost(self) -> bool {
        self.finds_cheapest() || matches!(self, Self::Greedy)
    }

    pub(crate) const fn finds_cheapest(self) -> bool {
        matches!(self, Self::ZeroOne | Self::Dijkstra | Self::AStar)
    }

    /// Whether it always finds an optimal path.
    pub(crate) const fn is_sure(self, has_costs: bool) -> bool {
        self.finds_cheapest() || (!has_costs && matches!(self, Self::Bfs | Self::Bidirectional))
    }

    /// Its title, shortened to at most six characters.
    pub(crate) const fn tag(self) -> &'static str {
        match self {
            Self::ZeroOne => "0-1",
            Self::Dijkstra => "Dijk.",
            Self::Bidirectional => "bidir.",
            _ => self.title(),
        }
    }

    /// Whether it uses an estimate of the distance to the goal.
    pub(crate) const fn estimates(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A name that stands for no search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no algorithm `{name}`: {hint}")]
pub struct UnknownAlgorithm {
    name: String,
    hint: String,
}

impl FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(name: &str) -> Result<Self, UnknownAlgorithm> {
        let name = name.trim().to_ascii_lowercase();
        let known = Self::ALL.into_iter().find(|known| known.name() == name);
        known.ok_or_else(|| UnknownAlgorithm { hint: suggestion(&name, &Self::ALL.map(Self::name)), name })
    }
}
