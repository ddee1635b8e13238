//! The sentence that says what has just happened. Until the search is over, none gives the answer away.

use super::dead_end::why_no_path;
use super::{beyond, transitions};
use crate::analysis::{Analysis, GridSearch, Try, TryResult};
use crate::format::Judge;
use crate::format::judge::Field;
use crate::puzzle::{Algorithm, Cue, script};
use crate::rules::grid::{GridRules, Refusal, Transition, names};
use crate::rules::{Rules, State};
use crate::search::{Answer, Outcome, Score};
use crate::view::Wave;
use crate::words::{capitalised, count, list, one_line};

/// What has just happened in the search. `judge` is the one whose input the puzzle was.
pub fn sentence(wave: &Wave<'_>, judge: Option<&Judge>) -> String {
    let search @ GridSearch { rules, trace, .. } = &wave.analysis.search;
    let moment = wave.moment;
    let states = trace.states(trace.layer(moment.layer));
    let frontier = search.frontier_kind().name();
    let past_goal = wave.outcome.is_some() && moment > search.end();
    match wave.outcome {
        _ if search.trace.len() == 0 => {
            format!("This puzzle has no start{} yet.", if !rules.puzzle().has_goal() { " and no goal" } else { "" })
        }
        Some(outcome) if !past_goal => ending(wave, outcome, judge),
        _ if moment.is_within_layer() && moment.taken == trace.dequeues(moment.layer).len() => {
            format!("The {frontier} is empty: the search has been everywhere that it can.")
        }
        _ if moment.is_within_layer() => last_try(wave).unwrap_or_default(),
        _ if moment.layer > 0 && search.algorithm() != Algorithm::Bfs => beyond::layer(search, moment.layer),
        _ if search.algorithm() == Algorithm::Bidirectional && rules.puzzle().has_goal() => {
            "Layer 0: one wave begins at the start, and another at the goal.".to_owned()
        }
        _ if moment.layer > 0 => {
            let each = if states.len() > 1 { "each " } else { "" };
            let beyond = if past_goal { ", past the goal" } else { "" };
            format!(
                "Layer {0}: {1}, {each}first reached at distance {0}{beyond}.",
                moment.layer,
                count(states.len(), "new state")
            )
        }
        _ => {
            let starts = if let [start] = states {
                format!("the start, {}", rules.describe(*start))
            } else {
                format!("the {} starts", states.len())
            };
            let aim =
                if !rules.puzzle().has_goal() { " There is no goal, so the search will flood the board." } else { "" };
            format!("Layer 0: the {frontier} holds only {starts}.{aim}")
        }
    }
}

/// The move that was tried last, and what came of it. A dequeue that it finished is summed up.
fn last_try(wave: &Wave<'_>) -> Option<String> {
    let search @ GridSearch { rules, .. } = &wave.analysis.search;
    let (state, tries, tried) = wave.last_dequeued()?;
    let frontier = search.frontier_kind().name();
    let mut from = rules.describe(state);
    if let Some(place) = wave.index_of(state).filter(|_| search.algorithm().counts_cost() && wave.moment.tried <= 1) {
        from += &format!(", at {}", beyond::priority(search, place));
        from.extend((wave.moment.tried == 1).then_some(','));
    }
    let Some(last) = tries.get(tried.wrapping_sub(1)) else {
        return Some(format!("Took {from} from the {frontier}; no move applies to it."));
    };
    let verdict = verdict(rules, state, last);
    let is_new = |made: &&Try<'_>| matches!(made.result, TryResult::New(_));
    let found = tries.iter().filter(is_new).map(|made| made.gains.len()).sum();
    Some(match wave.moment.tried {
        0 => format!(
            "Finished {from}, which found {}. Its last move, {}, {verdict}.",
            count(found, "new state"),
            last.edge.label
        ),
        1 => format!("Took {from} from the {frontier}. Move {} {verdict}.", last.edge.label),
        _ => format!("From {from}, move {} {verdict}.", last.edge.label),
    })
}

/// At the turn of a layer: the move that finished the last one, in a few words.
pub fn closing_try(wave: &Wave<'_>) -> Option<String> {
    let (state, mut tries, _) = wave.last_dequeued()?;
    let made = tries.pop()?;
    let from = names::abbreviate(&wave.analysis.search.rules, state);
    Some(format!("Last tried: {} from {from}, {}.", made.edge.label, made.brief()))
}

fn verdict(rules: &GridRules, from: State, made: &Try<'_>) -> String {
    let offer = made.offer.map_or(String::new(), Score::named);
    let reach = transitions::reach(rules, made);
    if let Some(reach) = reach.as_ref().filter(|_| made.successors > 1) {
        return reach.clone();
    }
    let outcome = match made.result {
        TryResult::New(next) => {
            let deeds =
                names::effects(rules, from, next).into_iter().chain([format!("finds {}", rules.describe(next))]);
            format!("{}, and queues it at {offer}", list(deeds, "and"))
        }
        TryResult::Seen(next, score) => format!("leads to {}, already seen at {}", rules.describe(next), score.named()),
        TryResult::Lowered(next, old) => {
            format!("is a cheaper way to {}, and lowers it from {old} to {offer}", rules.describe(next))
        }
        TryResult::Met(next) => format!("leads to {}, which the other wave has reached", rules.describe(next)),
        TryResult::Refused(refusal @ Refusal::Burns(..)) => format!("comes too late: {refusal}"),
        TryResult::Refused(refusal) => format!("is blocked: {refusal}"),
    };
    reach.map_or(outcome.clone(), |reach| format!("{reach}; it {outcome}"))
}

fn ending(wave: &Wave<'_>, outcome: Outcome, judge: Option<&Judge>) -> String {
    let Analysis { search, coverage, .. } = wave.analysis;
    let empty = format!("The {} is empty: {outcome}", search.frontier_kind().name());
    let story = match outcome {
        Outcome::Moves(moves) => beyond::arrival(search, moves),
        _ if !coverage.is_current(&search.trace) => return format!("{empty}."),
        Outcome::NoPath => format!("{empty}. {}", capitalised(&why_no_path(search, coverage))),
        Outcome::Flooded(_) if coverage.untouched() == 0 => {
            format!("The board is {outcome}, and every open cell was reached")
        }
        Outcome::Flooded(_) => {
            format!("The board is {outcome}, and never reached the {} marked x", count(coverage.untouched(), "cell"))
        }
    };
    let answer = Answer { outcome, untouched: if outcome == Outcome::NoPath { 0 } else { coverage.untouched() } };
    let is_brief =
        |judge: &&Judge| [Field::Case, Field::Path, Field::Distances].into_iter().all(|field| !judge.prints.has(field));
    let reply = |judge: &Judge| match outcome {
        Outcome::Moves(_) => judge.reply_by(search, 0),
        _ => judge.reply_by_moves(search.rules.puzzle(), 0, answer),
    };
    let printed = judge
        .filter(is_brief)
        .map(|judge| (judge, one_line(&reply(judge))))
        .filter(|(_, printed)| outcome.moves().is_none_or(|moves| *printed != moves.to_string()));
    let aside = printed.map_or(String::new(), |(judge, printed)| {
        let why = if judge.prints.has(Field::Cells) && outcome.moves().is_some() { ", as it counts cells" } else { "" };
        let stop = if printed.ends_with(['.', '!']) { "" } else { "." };
        format!(" The judge prints {printed}{why}{stop}")
    });
    format!("{story}.{aside}")
}

/// One step of a path, as the piece travels it.
pub fn journey(rules: &GridRules, path: &[State], step: usize) -> String {
    let here = rules.describe(path[step]);
    let last = path.len() - 1;
    let Some(from) = step.checked_sub(1).map(|before| path[before]) else {
        return format!("Step 0 of {last}: the {} starts at {here}.", rules.puzzle().piece.name);
    };
    let label = names::label(rules, from, path[step]);
    let course =
        Transition::between(rules, from, path[step]).and_then(|transition| transitions::course(rules, &transition));
    let effects = list(course.into_iter().chain(names::effects(rules, from, path[step])), "and");
    format!("Step {step} of {last}: {label} to {here}{}{effects}.", if effects.is_empty() { "" } else { "; it " })
}

/// The latest cue that the search has reached and that has a caption.
pub fn cue(wave: &Wave<'_>) -> Option<Cue> {
    let captions = script::captions(wave.analysis.search.rules.puzzle());
    let is_closing = wave.outcome.is_some() && captions.contains_key(&Cue::End);
    let now = if is_closing { Cue::End } else { Cue::Layer(wave.moment.layer) };
    captions.range(..=now).next_back().map(|(&cue, _)| cue)
}

pub fn caption(wave: &Wave<'_>) -> Option<String> {
    cue(wave).map(|cue| one_line(script::captions(wave.analysis.search.rules.puzzle())[&cue]))
}

/// A caption without its sentences that begin with "Press", which mean nothing on a slide.
pub fn without_prompts(caption: &str) -> String {
    let words: Vec<&str> = caption.split(' ').collect();
    let is_same_sentence =
        |last: &&str, next: &&str| !(last.ends_with(['.', '?', '!']) && next.starts_with(char::is_uppercase));
    words.chunk_by(is_same_sentence).filter(|sentence| sentence[0] != "Press").collect::<Vec<_>>().concat().join(" ")
}
