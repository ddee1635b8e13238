//! The stages that show the path of a finished search: the replay, the storyboard, and all the shortest paths.

use std::ops::Range;

use anyhow::{Context, Result, ensure};

use super::{pieces, search};
use crate::analysis::AnySearch;
use crate::puzzle::{Algorithm, Puzzle, Size, limits};
use crate::rules::State;
use crate::rules::grid::{GridRules, Transition};
use crate::rules::pieces::PiecesRules;
use crate::search::Outcome;
use crate::view::{
    Aside, Blank, Boards, Feature, Glyphs, Grouping, Mark, Meaning, Overlay, Shade, Side, Stage, Theme, Viewpoint,
    Wave, narration, piece_marks, position,
};

/// The rows of a storyboard's page that are kept for its header and its text.
const TEXT_ROWS: usize = 5;
/// How many frames a page has room for. The fewest holds however small that makes them.
const FEWEST_FRAMES: usize = 6;
const MAX_FRAMES: usize = 60;

/// Refuses unless the search is over and has found a path.
pub fn need_path(outcome: Option<Outcome>) -> Result<()> {
    let outcome = outcome.context("that is for when the search is over; End goes there")?;
    ensure!(outcome.moves().is_some(), "the search found nothing to follow");
    Ok(())
}

/// Refuses unless all the shortest paths of this puzzle can be shown.
pub fn allow_all_paths(puzzle: &Puzzle) -> Result<()> {
    ensure!(puzzle.algorithm() == Algorithm::Bfs, "only BFS finds all the shortest paths; A chooses the search");
    Ok(limits::allow("showing all shortest paths", puzzle.state_count(), limits::ALL_PATHS)?)
}

/// Says which of the shortest paths is on show, once they have been counted.
pub fn all_paths_sentence(wave: &Wave<'_>, theme: Theme) -> Option<String> {
    wave.outcome?;
    let (number, paths) = (wave.wants.alternative?, wave.analysis.alternatives()?);
    let total = if paths == u64::MAX { "more than 10^19".to_owned() } else { paths.to_string() };
    let others = match theme {
        _ if wave.search().pieces().is_some() => "",
        Theme::Mono if wave.search().is_of_graph() => " The nodes in {braces} lie on the others.",
        _ if wave.search().is_of_graph() => " The tinted nodes lie on the others.",
        Theme::Mono => " The cells in {braces} lie on the others.",
        _ => " The tinted cells lie on the others.",
    };
    Some(format!("Shortest path {} of {total}.{others}", number % paths + 1))
}

/// The piece at `step` of its path. During a ride or a slide, it has gone `glide` cells beyond that.
pub fn replay<'a>(viewpoint: &Viewpoint<'a>, step: usize, glide: usize) -> Stage<'a> {
    let wave = viewpoint.wave;
    let mut stage = search::plain(viewpoint);
    let Some(&state) = wave.path.get(step) else { return stage };
    let side = match wave.search() {
        AnySearch::Grid(search, _) => {
            let mut side = wave.travelled(step);
            if let Some(&next) = wave.path.get(step + 1) {
                side.glide(&search.rules, [state, next], glide);
            }
            let here = side.traveller.unwrap_or(state);
            (stage.focus, stage.boards.followed) = (search.rules.cell(here), search.rules.plane_number(here));
            side
        }
        AnySearch::Graph(..) => wave.travelled(step),
        AnySearch::Pieces(search, ..) => {
            pieces::step(&search.rules, format!("step {step}"), state, wave.path[..step].last().copied())
        }
    };
    let step = step + usize::from(glide > 0);
    stage.renaming.extend([(Meaning::Piece, "the piece"), (Meaning::Path, "its way so far")]);
    stage.boards.sides = vec![side];
    let (sentence, aside) = (narration::journey(wave.search(), wave.path, step), Aside::moves(&wave, Some(step)));
    Stage { sentence, aside, small_boards: None, ..stage }
}

/// The steps on the storyboard's page that holds `step`. The page is `width` by `height` characters.
pub fn storyboard_page(wave: &Wave<'_>, step: usize, (width, height): (usize, usize)) -> Range<usize> {
    let Size { rows, cols, .. } = wave.puzzle().size();
    let frames_that_fit = |frame_width: usize, frame_height: usize| {
        width / (frame_width.max(10) + 2) * (height.saturating_sub(TEXT_ROWS) / (frame_height + 2))
    };
    // A cell is two characters wide and one tall, or half of that if too few frames would fit.
    let mut frames = frames_that_fit(2 * cols, rows);
    if frames < FEWEST_FRAMES {
        frames = frames_that_fit(cols, rows.div_ceil(2));
    }
    let steps = wave.path.len();
    let pages = steps.div_ceil(frames.clamp(FEWEST_FRAMES, MAX_FRAMES)).max(1);
    let per_page = steps.div_ceil(pages).max(1);
    let first = step.min(steps.saturating_sub(1)) / per_page * per_page;
    first..steps.min(first + per_page)
}

/// The path as a strip of small boards, one for each step on the `page`.
pub fn storyboard<'a>(viewpoint: &Viewpoint<'a>, page: Range<usize>, glyphs: Glyphs) -> Stage<'a> {
    let (rules, path) = (viewpoint.wave.board(), viewpoint.wave.path);
    let plain = search::plain(viewpoint);
    if page.is_empty() || viewpoint.wave.search().is_of_graph() {
        return plain;
    }
    let mut sentence = "The path, move by move".to_owned();
    if page.len() < path.len() {
        sentence += &format!(": steps {} to {} of {}", page.start, page.end - 1, path.len() - 1);
    }
    let needs_clear_cells = rules.all_edges().any(|edge| !edge.clear.is_empty());
    let side = |step: usize| match viewpoint.wave.search().pieces() {
        Some(rules) => frame_of_pieces(rules, path, step, glyphs),
        None => frame(rules, path, step, glyphs),
    };
    let sides = page.map(side).collect();
    Stage {
        layer: plain.layer,
        result: plain.result,
        sentence: sentence + ".",
        aside: Aside::moves(&viewpoint.wave, None),
        renaming: vec![
            (Meaning::Piece, "the piece"),
            (Meaning::PassedOver, if needs_clear_cells { "where it was, or swept over" } else { "where it was" }),
        ],
        lacks: &[Feature::Inspector, Feature::Queue, Feature::Code, Feature::View, Feature::PastGoal, Feature::Planes],
        ..Stage::of(Boards { rules, sides, grouping: Grouping::Frames, wanted: Vec::new(), followed: 0 })
    }
}

fn frame_of_pieces<'a>(rules: &PiecesRules, path: &[State], step: usize, glyphs: Glyphs) -> Side<'a> {
    let before = path[..step].last().copied();
    let made = before.and_then(|before| rules.move_between(before, path[step]));
    let sign = made.map_or("start".to_owned(), |made| narration::pieces::sign(rules, &made, glyphs));
    Side { visits: Box::new(Blank(1)), ..position::side(format!("{step}: {sign}"), rules, path[step], before) }
}

fn frame<'a>(rules: &GridRules, path: &[State], step: usize, glyphs: Glyphs) -> Side<'a> {
    let here = path[step];
    let mut side = Side { traveller: Some(here), clock: step, ..Side::new("0 start", Blank(1)) };
    if let Some(&from) = path[..step].last()
        && let Some(transition) = Transition::between(rules, from, here)
    {
        let edge = transition.edge;
        side.name = format!("{step} {}", narration::transition_sign(rules, &transition, glyphs));
        if step + 1 == path.len() {
            side.name += " goal";
        } else if !edge.changes_cell() {
            side.name += " turn";
        }
        // Shade the cells that had to be clear or, if there are none, the cells that the piece has left.
        let offsets = if edge.clear.is_empty() { &rules.puzzle().piece.poses[edge.from].cells } else { &edge.clear };
        for cell in offsets.iter().filter_map(|&offset| rules.puzzle().size().step(rules.cell(from), offset)) {
            side.marks.push(Mark { cell, plane: None, overlay: Overlay::Shade(Shade::PassedOver) });
        }
        for steps in 1..transition.steps {
            side.marks.push(Mark::shading(rules, transition.after(rules, steps), Shade::PassedOver));
        }
    }
    side.marks.extend(piece_marks(rules, here));
    side
}
