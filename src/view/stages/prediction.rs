//! The stage on which the user predicts the next layer.

use anyhow::{Result, ensure};

use super::search;
use crate::analysis::{AnySearch, Grade, Guess, Quiz};
use crate::puzzle::Puzzle;
use crate::search::{FrontierKind, Snapshot};
use crate::view::{Feature, Listing, Mark, Meaning, Overlay, PANEL_WIDTH, Panel, Shade, Stage, Tone, Viewpoint};
use crate::words::wrap;

/// Refuses unless this puzzle has layers to predict.
pub fn allow(puzzle: &Puzzle) -> Result<()> {
    ensure!(!puzzle.counts_regions(), "predicting does not go with counting regions");
    ensure!(!puzzle.has_several_pieces(), "predicting does not go with several pieces");
    ensure!(puzzle.has_start(), "predicting needs a start");
    Ok(())
}

pub fn stage<'a>(viewpoint: &Viewpoint<'a>, quiz: &'a Quiz) -> Stage<'a> {
    let wave = viewpoint.wave;
    let mut stage = Stage {
        seen: Some(Snapshot::of(wave.search(), wave.moment).found()),
        panels: vec![Panel::text(PANEL_WIDTH + 6, move |width| listing(wave.search(), quiz, width))],
        lacks: &[Feature::Inspector, Feature::Code, Feature::Tree, Feature::Counts],
        ..search::plain(viewpoint)
    };
    let graded = quiz.findings.iter().flatten().map(|finding| &finding.guess);
    stage.boards.wanted.extend(
        quiz.guesses
            .iter()
            .chain(graded)
            .filter_map(|guess| if let Guess::Cell(_, plane) = guess { *plane } else { None }),
    );

    let (layer, frontier) = (wave.moment.layer, wave.search().frontier_kind());
    if quiz.findings.is_some() {
        let [wrong, missed, hits] = quiz.round;
        let waiting = if frontier == FrontierKind::Queue { "missed" } else { "waiting" };
        stage.renaming.extend([(Meaning::Right, "right"), (Meaning::Wrong, "wrong"), (Meaning::Frontier, waiting)]);
        stage.sentence = format!("Layer {layer}: {hits} right, {missed} missed, {wrong} wrong.");
    } else if stage.result.is_none() {
        let noun = wave.search().rules.noun();
        stage.sentence = match frontier {
            FrontierKind::Queue => format!("Which {noun}s will be at distance {}?", layer + 1),
            other => format!("Which {noun}s will the next layer put in the {}?", other.name()),
        };
        if !quiz.guesses.is_empty() {
            stage.sentence += &format!(" You have marked {}.", quiz.guesses.len());
        }
    }
    stage
}

/// Marks the guesses, and which of the last round's were right or wrong.
pub fn marks(quiz: &Quiz) -> Vec<Mark> {
    let mark = |guess: Guess, shade: Shade| match guess {
        Guess::Cell(cell, plane) => Mark { cell, plane, overlay: Overlay::Shade(shade) },
        Guess::Node(state) => Mark::in_graph(Overlay::NodeShade(state, shade)),
    };
    let graded = quiz.findings.iter().flatten().filter_map(|finding| match finding.grade {
        Grade::Hit => Some(mark(finding.guess, Shade::Good)),
        Grade::Wrong => Some(mark(finding.guess, Shade::Bad)),
        Grade::Missed => None,
    });
    graded.chain(quiz.guesses.iter().map(|&guess| mark(guess, Shade::Maybe))).collect()
}

fn listing(search: &AnySearch, quiz: &Quiz, width: usize) -> Listing {
    let title = match quiz.score.iter().sum() {
        0 => "Predict".to_owned(),
        total => format!("Score: {} of {total}", quiz.score[Grade::Hit as usize]),
    };
    let name = |guess: Guess| match guess {
        Guess::Cell(cell, Some(plane)) => search.brief_name(search.board().state(plane, cell)),
        Guess::Cell(cell, None) => cell.to_string(),
        Guess::Node(state) => search.brief_name(state),
    };
    let Some(findings) = &quiz.findings else {
        let advice = wrap(&format!("Mark each {} that you expect in the next layer.", search.rules.noun()), width);
        let guesses = quiz.guesses.iter().map(|&guess| vec![(format!("? {}", name(guess)), Tone::Text)]);
        return (title, advice.into_iter().map(|line| vec![(line, Tone::Quiet)]).chain(guesses).collect());
    };
    let mut rows = Vec::new();
    for group in findings.chunk_by(|a, b| a.grade == b.grade) {
        let (heading, tone) = match group[0].grade {
            Grade::Wrong => ("Wrong", Tone::Bad),
            Grade::Missed => ("Missed", Tone::Highlight),
            Grade::Hit => ("Right", Tone::Good),
        };
        rows.push(vec![(heading.to_owned(), tone)]);
        for finding in group {
            rows.push(vec![(name(finding.guess) + " ", Tone::Text), (finding.reason.clone(), Tone::Quiet)]);
        }
    }
    (title, rows)
}
