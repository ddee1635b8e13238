//! What `gridwave solve` prints for a puzzle of several pieces.

use std::io::Write;

use anyhow::bail;
use serde_json::{Value, json};

use super::stderr::with_progress;
use crate::analysis::{PiecesSearch, solve};
use crate::puzzle::{Algorithm, Piece, Placement, Puzzle};
use crate::rules::pieces::has_wrong_parity;
use crate::search::{Outcome, Until};
use crate::words::count;

pub fn run(puzzle: &Puzzle, is_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let mut search = solve::begin_pieces(puzzle);
    let is_hopeless = has_wrong_parity(puzzle);
    if !is_hopeless {
        search = with_progress("searching", move || search.run_to(Until::Goal));
    }
    let Some(outcome) = (if is_hopeless { Some(Outcome::NoPath) } else { search.outcome() }) else {
        let so_far = match puzzle.algorithm() {
            Algorithm::Bfs => format!(
                "no solution has {} or fewer; `--algorithm astar` may get further",
                count(search.trace.last_layer(), "move")
            ),
            _ => "it had found no solution".to_owned(),
        };
        bail!("the search stopped at its limit, after {}: {so_far}", count(search.trace.len(), "state"));
    };
    if is_json {
        return Ok(writeln!(out, "{}", as_json(&search, outcome))?);
    }
    writeln!(out, "{outcome}")?;
    match outcome {
        Outcome::NoPath if is_hopeless => {
            writeln!(out, "The tiles have the wrong parity: with two of them swapped, they could be put in order.")?;
        }
        Outcome::NoPath if !puzzle.boxes().is_empty() => {
            writeln!(
                out,
                "After {}, every push leaves a box that can reach no target, or repeats a position.",
                count(search.trace.len(), "position")
            )?;
        }
        Outcome::Moves(_) => print_moves(&search, out)?,
        _ => writeln!(out, "The pieces can reach {} in all.", count(search.trace.len(), "position"))?,
    }
    Ok(())
}

fn print_moves(search: &PiecesSearch, out: &mut impl Write) -> std::io::Result<()> {
    let path = search.path();
    let moves: Vec<_> = path.windows(2).filter_map(|pair| search.rules.move_between(pair[0], pair[1])).collect();
    let title_width = moves.iter().map(|step| step.title.chars().count()).max().unwrap_or(0);
    let label_width = moves.iter().map(|step| step.label.chars().count()).max().unwrap_or(0);
    for step in moves {
        let [from, to] = [step.from, step.to].map(|placement| match step.piece.pose_name(placement.pose()) {
            Some(pose) => format!("{} {pose}", placement.cell()),
            None => placement.cell().to_string(),
        });
        let push = step.pushed_to.map_or(String::new(), |end| format!(", and pushes a box to {}", end.cell()));
        writeln!(out, "{:title_width$}  {:label_width$}  {from} -> {to}{push}", step.title, step.label)?;
    }
    Ok(())
}

/// As for one piece, the path begins with a step that has no move. It says where the first piece to move lies.
fn as_json(search: &PiecesSearch, outcome: Outcome) -> Value {
    let step = |title: &str, piece: &Piece, at: Placement, label: Option<&str>| json!({ "piece": title, "row": at.cell().row, "col": at.cell().col, "pose": piece.pose_name(at.pose()), "move": label });
    let mut path = Vec::new();
    for made in search.path().windows(2).filter_map(|pair| search.rules.move_between(pair[0], pair[1])) {
        if path.is_empty() {
            path.push(step(made.title, made.piece, made.from, None));
        }
        path.push(step(made.title, made.piece, made.to, Some(&made.label)));
    }
    let has_whole_layers = search.algorithm() == Algorithm::Bfs
        && search.outcome().is_some()
        && search.trace.len() < search.rules.max_positions();
    let layers: Option<Vec<usize>> =
        has_whole_layers.then(|| (0..=search.end().layer).map(|layer| search.trace.layer(layer).len()).collect());
    json!({
        "distance": outcome.moves(),
        "path": path,
        "layers": layers,
        "shortest_paths": if outcome == Outcome::NoPath { Some(0) } else { None },
        "algorithm": search.algorithm().name(),
        "cost": outcome.moves(),
        "expanded": search.expanded(),
    })
}
