//! The JSON that `gridwave solve --json` prints: one object on one line for each puzzle.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::analysis::advice::{Best, WhatIf};
use crate::puzzle::{Cell, Cost, ThinWall};
use crate::{Solution, Step};

/// A list that is written as it is made, since a path may have millions of steps.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum StepJson {
    OnBoard(Step),
    InGraph { node: String, r#move: Option<String> },
}

impl From<Step> for StepJson {
    fn from(step: Step) -> Self {
        match step {
            Step { node: Some(node), by, .. } => Self::InGraph { node, r#move: by },
            step => Self::OnBoard(step),
        }
    }
}

pub fn write(solution: &Solution, what_if: Option<&WhatIf>, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct SolutionJson<P, L> {
        distance: Option<usize>,
        path: P,
        layers: Option<L>,
        shortest_paths: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        unreached: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        regions: Option<Vec<usize>>,
        algorithm: &'static str,
        cost: Option<serde_json::Number>,
        expanded: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        what_if: Option<Vec<ChangeJson>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        what_if_thin: Option<Vec<ThinChangeJson>>,
    }
    #[derive(Serialize)]
    struct ThinChangeJson {
        side: &'static str,
        #[serde(flatten)]
        change: ChangeJson,
    }
    #[derive(Serialize)]
    struct ChangeJson {
        row: usize,
        col: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        floor: Option<usize>,
        distance: Option<usize>,
        cost: Option<serde_json::Number>,
    }
    let puzzle = solution.0.puzzle();
    let number = |cost: Cost| cost.to_string().parse().ok();
    let change = |(&Cell { floor, row, col }, best): (&Cell, &Option<Best>)| ChangeJson {
        row,
        col,
        floor: if puzzle.size().floors > 1 { Some(floor) } else { None },
        distance: best.map(|best| best.moves),
        cost: best.and_then(|best| number(best.cost)),
    };
    let thin_change = |(wall, best): (&ThinWall, &Option<Best>)| ThinChangeJson {
        side: if wall.side().rows == 0 { "right" } else { "below" },
        change: change((&wall.cells()[0], best)),
    };
    let of_maze = what_if.filter(|_| !puzzle.thin_walls.is_empty());
    let line = SolutionJson {
        what_if_thin: of_maze.map(|what_if| what_if.thin_changes.iter().map(thin_change).collect()),
        distance: solution.distance(),
        path: Streamed(|| solution.path().map(StepJson::from)),
        layers: solution.has_layers().then_some(Streamed(|| solution.layers())),
        shortest_paths: solution.shortest_paths(),
        unreached: if puzzle.has_goal() || puzzle.has_several_pieces() {
            None
        } else {
            Some(solution.0.answer().untouched)
        },
        regions: solution.regions(),
        algorithm: solution.0.algorithm().name(),
        cost: solution.0.cost().and_then(number),
        expanded: solution.expanded(),
        what_if: what_if.map(|what_if| what_if.changes.iter().map(change).collect()),
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}
