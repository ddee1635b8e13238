//! The sentence that says what has just happened. Until the search is over, none gives the answer away.

use super::{algorithms, dead_end, pieces, regions, transitions};
use crate::analysis::{AnySearch, GridSearch, GridTry, Try, TryResult};
use crate::format::Judge;
use crate::format::judge::{Field, output};
use crate::puzzle::{Algorithm, PuzzleKind};
use crate::rules::grid::{GridRules, Refusal, Transition, names};
use crate::rules::{Rules, State};
use crate::search::{Answer, Outcome, Score};
use crate::view::Wave;
use crate::words::{capitalised, count, list, one_line};

/// What has just happened in the search. `judge` is the one whose input the puzzle was.
pub fn sentence(wave: &Wave<'_>, judge: Option<&Judge>) -> String {
    let (search, trace, noun) = (wave.search(), &wave.search().trace, wave.search().rules.noun());
    let (moment, has_goal) = (wave.moment, wave.puzzle().has_goal());
    let states = trace.states(trace.layer(moment.layer));
    let frontier = search.frontier_kind().name();
    let past_goal = wave.outcome.is_some() && moment > search.end();
    match wave.outcome {
        _ if search.is_of_graph() && trace.len() == 0 => "This graph has no nodes yet.".to_owned(),
        _ if !wave.puzzle().has_start() => {
            format!("This puzzle has no start{} yet.", if has_goal { "" } else { " and no goal" })
        }
        Some(outcome) if !past_goal => ending(wave, outcome, judge),
        _ if wave.has_given_up() => capitalised(&algorithms::given_up(search)) + ".",
        _ if moment.is_within_layer() && moment.dequeues == trace.dequeues(moment.layer).len() => {
            format!("The {frontier} is empty: the search has been everywhere that it can.")
        }
        _ if moment.is_within_layer() => last_try(wave).unwrap_or_default(),
        _ if search.counts_regions() => regions::layer(wave),
        _ if moment.layer > 0 && search.algorithm() != Algorithm::Bfs => algorithms::layer(search, moment.layer),
        _ if search.algorithm() == Algorithm::Bidirectional && has_goal => {
            "Layer 0: one wave begins at the start, and another at the goal.".to_owned()
        }
        _ if moment.layer > 0 && search.is_of_graph() && (1..=4).contains(&states.len()) && !past_goal => {
            let names = list(states.iter().map(|&state| search.short_name(state)), "and");
            let [is, them] = if states.len() > 1 { ["are", "edges found them"] } else { ["is", "edge found it"] };
            format!("Layer {0}: {names} {is} at distance {0}. The lit {them}.", moment.layer)
        }
        _ if moment.layer > 0 => {
            let each = if states.len() > 1 { "each " } else { "" };
            let note = if past_goal { ", past the goal" } else { "" };
            let (layer, found) = (moment.layer, count(states.len(), &format!("new {noun}")));
            format!("Layer {layer}: {found}, {each}first reached at distance {layer}{note}.")
        }
        _ => {
            let starts = match states {
                [_] if search.pieces().is_some() => "the start. A state is a whole position".to_owned(),
                [start] => format!("the start, {}", search.name(*start)),
                _ => format!("the {} starts", states.len()),
            };
            let note = match wave.puzzle().kind() {
                _ if has_goal => "",
                PuzzleKind::OnePiece => " There is no goal, so the search will flood the board.",
                _ => " There is no goal, so the search will go on to the end.",
            };
            format!("Layer 0: the {frontier} holds only {starts}.{note}")
        }
    }
}

/// The move that was tried last, and its result. If it was its state's last move, this also sums that state up.
fn last_try(wave: &Wave<'_>) -> Option<String> {
    let search = wave.search();
    let (state, tries, tried) = wave.last_dequeued()?;
    let frontier = search.frontier_kind().name();
    let (noun, the) = if search.is_of_graph() { ("edge", "the ") } else { ("move", "") };
    let mut from = search.name(state);
    if search.algorithm().counts_cost()
        && wave.moment.tries <= 1
        && let Some(index) = wave.index_of(state)
    {
        let comma = if wave.moment.tries == 1 { "," } else { "" };
        from += &format!(", at {}{comma}", algorithms::priority(search, index));
    }
    let Some(last) = tries.get(tried.wrapping_sub(1)) else {
        return Some(format!("Took {from} from the {frontier}; no {noun} leads on from it."));
    };
    let verdict = verdict(search, state, last);
    let is_new = |attempt: &&Try<'_>| matches!(attempt.result, TryResult::New(_));
    let found = tries.iter().filter(is_new).map(|attempt| attempt.gains.len()).sum();
    let label = &last.label;
    Some(match wave.moment.tries {
        0 => {
            let found = count(found, &format!("new {}", search.rules.noun()));
            format!("Finished {from}, which found {found}. Its last {noun}, {label}, {verdict}.")
        }
        1 => format!("Took {from} from the {frontier}. {} {label} {verdict}.", capitalised(&format!("{the}{noun}"))),
        _ => format!("From {from}, {the}{noun} {label} {verdict}."),
    })
}

/// Between two layers: the last move that was tried, in a few words.
pub fn closing_try(wave: &Wave<'_>) -> Option<String> {
    let (state, mut tries, _) = wave.last_dequeued()?;
    let attempt = tries.pop()?;
    let from = wave.search().brief_name(state);
    Some(format!("Last tried: {} from {from}, {}.", attempt.label, attempt.brief()))
}

fn verdict(search: &AnySearch, from: State, attempt: &Try<'_>) -> String {
    let score = attempt.offer.map_or(String::new(), Score::named);
    let reach = transitions::reach(search, attempt);
    if let Some(reach) = &reach
        && attempt.successors > 1
    {
        return reach.clone();
    }
    let is_too_late = matches!(attempt.on_grid, Some(GridTry { refusal: Some(Refusal::Burns(..)), .. }));
    let outcome = match &attempt.result {
        TryResult::New(_) if search.is_of_graph() => format!("finds a new node, and queues it at {score}"),
        TryResult::Seen(_, old) if search.is_of_graph() => format!("finds nothing new: it was seen at {}", old.named()),
        &TryResult::New(next) => {
            let mut effects = search.grid().map_or(Vec::new(), |(search, _)| names::effects(&search.rules, from, next));
            effects.push(format!("finds {}", search.name(next)));
            format!("{}, and queues it at {score}", list(effects, "and"))
        }
        &TryResult::Seen(next, old) => format!("leads to {}, already seen at {}", search.name(next), old.named()),
        &TryResult::Lowered(next, old) => {
            format!("is a cheaper way to {}, and lowers it from {old} to {score}", search.name(next))
        }
        &TryResult::Met(next) => format!("leads to {}, which the other wave has reached", search.name(next)),
        TryResult::Refused(refusal) if is_too_late => format!("comes too late: {refusal}"),
        TryResult::Refused(refusal) => format!("is blocked: {refusal}"),
    };
    reach.map_or(outcome.clone(), |reach| format!("{reach}; it {outcome}"))
}

/// Why a finished search found no path. The cells that it touched must all have been noted.
pub fn no_path(search: &AnySearch) -> String {
    match search {
        AnySearch::Grid(search, coverage) => dead_end::why_no_path(search, coverage),
        AnySearch::Pieces(search, ..) => pieces::why_no_path(search, &search.rules),
        AnySearch::Graph(search, _) if search.rules.graph.is_directed => {
            "no way along the edges, in their directions, leads from the start to the goal".to_owned()
        }
        AnySearch::Graph(..) => "no edge joins the start's part of the graph to the goal's".to_owned(),
    }
}

fn ending(wave: &Wave<'_>, outcome: Outcome, judge: Option<&Judge>) -> String {
    let search = wave.search();
    let empty = format!("The {} is empty: {outcome}", search.frontier_kind().name());
    let untouched = search.grid().map(|(_, coverage)| coverage.untouched());
    let story = match (outcome, untouched) {
        (Outcome::Moves(moves), _) => algorithms::arrival(search, moves),
        (Outcome::Regions(_), _) => {
            return format!("The scan finds no more unvisited {}s: {outcome}.", regions::member(search));
        }
        _ if !search.is_covered() => return format!("{empty}."),
        (Outcome::NoPath, _) => format!("{empty}. {}", capitalised(&no_path(search))),
        (Outcome::Flooded(_), None) if search.is_of_graph() => match wave.puzzle().state_count() - wave.found() {
            0 => format!("The graph is {outcome}, and every node was reached"),
            missed => format!("The graph is {outcome}, with {} never reached", count(missed, "node")),
        },
        (Outcome::Flooded(_), None) => format!("{empty}, with {} in all", count(wave.found(), search.rules.noun())),
        (Outcome::Flooded(_), Some(0)) => format!("The board is {outcome}, and every open cell was reached"),
        (Outcome::Flooded(_), Some(untouched)) => {
            format!("The board is {outcome}, and never reached the {} marked x", count(untouched, "cell"))
        }
    };
    let untouched = if outcome == Outcome::NoPath { 0 } else { untouched.unwrap_or(0) };
    let note = match (judge, search.grid()) {
        (Some(judge), Some((search, _))) if !judge.counts_regions() => {
            judge_note(judge, search, Answer { untouched, ..Answer::of(outcome) })
        }
        _ => None,
    };
    format!("{story}.{}", note.unwrap_or_default())
}

/// Says what the judge prints, if that is short and is not simply the number of moves.
fn judge_note(judge: &Judge, search: &GridSearch, answer: Answer) -> Option<String> {
    if [Field::Case, Field::Path, Field::Distances].into_iter().any(|field| judge.prints.has(field)) {
        return None;
    }
    let moves = answer.outcome.moves();
    let printed = one_line(&match moves {
        Some(_) => output::of_search(judge, search, 0),
        None => output::of_answer(judge, search.rules.puzzle(), 0, answer),
    });
    if moves.is_some_and(|moves| printed == moves.to_string()) {
        return None;
    }
    let why = if judge.prints.has(Field::Cells) && moves.is_some() { ", as it counts cells" } else { "" };
    let stop = if printed.ends_with(['.', '!']) { "" } else { "." };
    Some(format!(" The judge prints {printed}{why}{stop}"))
}

/// One step of a path, as the piece travels it.
pub fn journey(search: &AnySearch, path: &[State], step: usize) -> String {
    let what = match (search, path[..step].last()) {
        (AnySearch::Grid(search, _), _) => return journey_on_grid(&search.rules, path, step),
        (AnySearch::Pieces(search, ..), Some(&from)) => {
            search.rules.move_between(from, path[step]).map_or(String::new(), |made| pieces::in_full(&made))
        }
        (AnySearch::Graph(..), Some(&from)) => format!("from {} to {}", search.name(from), search.name(path[step])),
        (_, None) => "the start".to_owned(),
    };
    format!("Step {step} of {}: {what}.", path.len() - 1)
}

fn journey_on_grid(rules: &GridRules, path: &[State], step: usize) -> String {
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
