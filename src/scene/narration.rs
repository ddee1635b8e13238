//! The sentence that says what has just happened. Until the search is over, none gives the answer away.

use super::Wave;
use crate::format::Judge;
use crate::puzzle::{Cue, Puzzle};
use crate::search::{Answer, Moment, Outcome, Space, State, Try, Verdict};
use crate::words::{capitalised, count, list, one_line};

/// What has just happened in the search. `judge` is the one whose input the puzzle was.
pub fn sentence(wave: &Wave<'_>, judge: Option<&Judge>) -> String {
    let (search, moment) = (&wave.study.search, wave.moment);
    let (space, states) = (&search.space, search.trace.layer(moment.layer));
    let past_goal = wave.outcome.is_some() && moment > search.last_moment(false);
    match wave.outcome {
        _ if search.trace.seen() == 0 => format!(
            "This puzzle has no start{} yet.",
            if space.puzzle().goals.is_empty() { " and no goal" } else { "" }
        ),
        Some(outcome) if !past_goal => ending(wave, outcome, judge),
        _ if moment.is_within_layer() && moment.taken == states.len() => {
            "The queue is empty: the search has been everywhere that it can.".to_owned()
        }
        _ if moment.is_within_layer() => last_try(wave).unwrap_or_default(),
        _ if moment.layer > 0 => {
            let (each, beyond) =
                (if states.len() > 1 { "each " } else { "" }, if past_goal { ", past the goal" } else { "" });
            format!(
                "Layer {}: {}, {each}first reached at distance {}{beyond}.",
                moment.layer,
                count(states.len(), "new state"),
                moment.layer
            )
        }
        _ => {
            let starts = if let [start] = states {
                format!("the start, {}", space.describe(*start))
            } else {
                format!("the {} starts", states.len())
            };
            let aim = if space.puzzle().goals.is_empty() {
                " There is no goal, so the search will flood the board."
            } else {
                ""
            };
            format!("Layer 0: the queue holds only {starts}.{aim}")
        }
    }
}

/// The move that was tried last, and what came of it. A dequeue that it finished is summed up.
fn last_try(wave: &Wave<'_>) -> Option<String> {
    let search = &wave.study.search;
    let (place, tried) = search.last_taken(wave.moment)?;
    let (space, state) = (&search.space, search.trace.state_at(place));
    let (tries, from) = (search.tries_from(state, wave.moment), space.describe(state));
    let Some(last) = tries.get(tried.wrapping_sub(1)) else {
        return Some(format!("Took {from} from the queue; no move applies to it."));
    };
    let verdict = verdict(space, state, last, search.trace.distance_at(place));
    let found = tries.iter().filter(|made| matches!(made.verdict, Verdict::New(_))).count();
    Some(match wave.moment.tried {
        0 => format!(
            "Finished {from}, which found {}. Its last move, {}, {verdict}.",
            count(found, "new state"),
            last.edge.label
        ),
        1 => format!("Took {from} from the queue. Move {} {verdict}.", last.edge.label),
        _ => format!("From {from}, move {} {verdict}.", last.edge.label),
    })
}

/// At the turn of a layer: the move that finished the last one, in a few words.
pub fn closing_try(wave: &Wave<'_>) -> Option<String> {
    let search = &wave.study.search;
    let state = search.trace.state_at(search.last_taken(wave.moment)?.0);
    let last = search.tries_from(state, wave.moment).pop()?;
    Some(format!(
        "Last tried: {} from {}, {}.",
        last.edge.label,
        search.space.abbreviate(state),
        last.verdict.brief(Some(wave.moment.layer))
    ))
}

fn verdict(space: &Space, from: State, made: &Try<'_>, distance: usize) -> String {
    match made.verdict {
        Verdict::New(next) => {
            let deeds = space.effects(from, next).into_iter().chain([format!("finds {}", space.describe(next))]);
            format!("{}, and queues it at distance {}", list(deeds, "and"), distance + 1)
        }
        Verdict::Seen(next, distance) => {
            format!("leads to {}, already seen at distance {distance}", space.describe(next))
        }
        Verdict::Refused(refusal) => format!("is blocked: {refusal}"),
    }
}

fn ending(wave: &Wave<'_>, outcome: Outcome, judge: Option<&Judge>) -> String {
    let (search, census) = (&wave.study.search, &wave.study.census);
    let is_counted = census.is_current(search);
    let story = match outcome {
        Outcome::Moves(0) => ": the start is the goal".to_owned(),
        Outcome::Moves(_) => ": this is the first layer that holds a goal".to_owned(),
        _ if !is_counted => return format!("The queue is empty: {outcome}."),
        Outcome::NoPath => format!(". {}", capitalised(&search.why_no_path(census))),
        Outcome::Flooded(_) if census.untouched() == 0 => ", and every open cell was reached".to_owned(),
        Outcome::Flooded(_) => format!(", and never reached the {} marked x", count(census.untouched(), "cell")),
    };
    let lead = ["The goal is reached in ", "The queue is empty: ", "The board is "][match outcome {
        Outcome::Moves(_) => 0,
        Outcome::NoPath => 1,
        Outcome::Flooded(_) => 2,
    }];
    let answer = Answer { outcome, untouched: if outcome == Outcome::NoPath { 0 } else { census.untouched() } };
    let printed = judge
        .map(|judge| (judge, judge.say(answer)))
        .filter(|(_, printed)| outcome.moves().is_none_or(|moves| *printed != moves.to_string()));
    let aside = printed.map_or(String::new(), |(judge, printed)| {
        let why = if judge.prints == crate::format::judge::Prints::Cells && outcome.moves().is_some() {
            ", as it counts cells"
        } else {
            ""
        };
        let stop = if printed.ends_with(['.', '!']) { "" } else { "." };
        format!(" The judge prints {printed}{why}{stop}")
    });
    format!("{lead}{outcome}{story}.{aside}")
}

/// One step of a path, as the piece travels it.
pub fn journey(space: &Space, path: &[State], step: usize) -> String {
    let (here, last) = (space.describe(path[step]), path.len() - 1);
    let Some(from) = step.checked_sub(1).map(|before| path[before]) else {
        return format!("Step 0 of {last}: the {} starts at {here}.", space.puzzle().piece.name);
    };
    let label = space.edge_between(from, path[step]).map_or("", |edge| edge.label.as_str());
    let effects = list(space.effects(from, path[step]), "and");
    format!("Step {step} of {last}: {label} to {here}{}{effects}.", if effects.is_empty() { "" } else { "; it " })
}

/// The author's caption for `moment`: the latest that the search has reached.
pub fn caption(puzzle: &Puzzle, moment: Moment, is_over: bool) -> Option<String> {
    let now = if is_over && puzzle.captions.contains_key(&Cue::End) { Cue::End } else { Cue::Layer(moment.layer) };
    puzzle.captions.range(..=now).next_back().map(|(_, caption)| one_line(caption))
}
