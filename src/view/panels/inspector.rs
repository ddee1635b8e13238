//! The inspector: a panel about one state, and the result of each move from it.

use unicode_width::UnicodeWidthStr;

use crate::analysis::{AnySearch, Try, TryResult, tries};
use crate::puzzle::{ExtraRule, ends};
use crate::rules::State;
use crate::rules::grid::{GridRules, moves};
use crate::search::Snapshot;
use crate::view::{
    ArrowKind, Listing, Mark, Overlay, Pointer, Shade, TextRow, Tone, Viewpoint, Wave, Words, narration, piece_marks,
    way_back, way_marks,
};
use crate::words::{fitted, wrap};

/// At most this many successors are marked, since a portal may have millions of twins.
const MAX_MARKED: usize = 10_000;

/// The state that is being expanded. The inspector follows it until the user moves the cursor.
fn followed(viewpoint: &Viewpoint<'_>) -> Option<State> {
    if viewpoint.options.inspects_cursor || viewpoint.options.chosen.is_some() {
        return None;
    }
    let search = viewpoint.wave.search();
    Snapshot::of(search, viewpoint.wave.moment).being_expanded().map(|(index, _)| search.trace.state_at(index))
}

/// Whether the inspector is open, and is about the state under the cursor.
pub fn is_at_cursor(viewpoint: &Viewpoint<'_>) -> bool {
    viewpoint.options.inspector && followed(viewpoint).is_none()
}

/// The state that the inspector is about. On a merged board, the cursor means the first state visited at its cell.
fn inspected(viewpoint: &Viewpoint<'_>, is_merged: bool) -> State {
    let Viewpoint { wave, cursor, plane, .. } = *viewpoint;
    let rules = wave.board();
    if let Some(state) = followed(viewpoint) {
        return state;
    } else if let Pointer::Node(node) = viewpoint.pointer() {
        return State(node);
    } else if let Pointer::Chosen(index) = viewpoint.pointer() {
        return wave.search().trace.state_at(index);
    }
    let visited = rules.planes().on_floor(cursor.floor).filter_map(|plane| wave.index_of(rules.state(plane, cursor)));
    if is_merged && let Some(index) = visited.min() {
        return wave.search().trace.state_at(index);
    }
    rules.state(rules.planes().number(plane), cursor)
}

fn piece_fits(wave: &Wave<'_>, state: State) -> bool {
    if wave.search().grid().is_none() {
        return true;
    }
    let rules = wave.board();
    let is_on_board = rules.puzzle().footprint(rules.placement(state)).count()
        == rules.puzzle().piece.poses[rules.plane(state).pose].cells.len();
    wave.index_of(state).is_some() || (is_on_board && moves::has_room(rules, state))
}

/// Marks the path from the start to the inspected state, and the result of each move from there.
pub fn marks(viewpoint: &Viewpoint<'_>, is_merged: bool) -> Vec<Mark> {
    let (wave, state) = (&viewpoint.wave, inspected(viewpoint, is_merged));
    if let AnySearch::Graph(search, _) = wave.search()
        && wave.puzzle().has_start()
    {
        let edges =
            search.rules.neighbours(state).iter().take(100).map(|&next| Overlay::Edge([state, next], ArrowKind::Try));
        return edges.chain([Overlay::NodePiece(state)]).map(Mark::in_graph).collect();
    }
    if wave.search().grid().is_none() || !piece_fits(wave, state) {
        return Vec::new();
    }
    let rules = wave.board();
    let tries = tries::from_state(wave.search(), state, wave.moment);
    let mut marks = piece_marks(rules, state);
    marks.extend(tries.iter().flat_map(|tried| wave.try_marks(state, tried)));
    if wave.path.is_empty()
        && let Some(index) = wave.index_of(state)
    {
        marks.extend(way_marks(rules, &way_back(wave.search(), index)));
    }
    let found = tries.iter().filter(|tried| matches!(tried.result, TryResult::New(_))).flat_map(|tried| &tried.gains);
    marks.extend(found.take(MAX_MARKED).map(|&next| Mark::shading(rules, next, Shade::Good)));
    // A cell that blocks one move stays red even if another move passes over it, so its mark comes last.
    marks.sort_by_key(|mark| mark.overlay == Overlay::Shade(Shade::Bad));
    marks
}

pub fn max_rows(search: &AnySearch) -> usize {
    match search {
        AnySearch::Pieces(..) => return usize::MAX - 1,
        AnySearch::Graph(..) => return search.max_moves() + 2,
        AnySearch::Grid(..) => {}
    }
    let extra_rules = search.board().extra_rules();
    // A ride, a slide or a portal needs a second row to say how the move went.
    let has_long_moves =
        extra_rules.iter().any(|rule| !matches!(rule, ExtraRule::Fire | ExtraRule::Arrows | ExtraRule::Gates));
    let rows_per_move = if has_long_moves { 2 } else { 1 };
    rows_per_move * search.max_moves()
        + usize::from(search.algorithm().estimates())
        + usize::from(extra_rules.contains(&ExtraRule::Fire))
}

pub fn listing(viewpoint: &Viewpoint<'_>, is_merged: bool, width: usize) -> Listing {
    let (wave, state) = (&viewpoint.wave, inspected(viewpoint, is_merged));
    let (search, rules) = (wave.search(), wave.board());
    if search.rules.max_states() == Some(0) {
        return ("There is no node".to_owned(), Vec::new());
    }
    let name = search.name(state);
    if !piece_fits(wave, state) {
        return (name, why_it_does_not_fit(rules, state));
    }
    let index = wave.index_of(state);
    let mut rows = Vec::new();
    if search.algorithm().estimates()
        && let Some(index) = index
    {
        rows.push(vec![(narration::priority(search, index), Tone::Highlight)]);
    }
    if rules.extra_rules().contains(&ExtraRule::Fire) {
        rows.push(vec![match moves::burns_at(rules, state) {
            Some(0) => ("on fire from the start".to_owned(), Tone::Bad),
            Some(time) => (format!("burns at move {time}"), Tone::Bad),
            None => ("never burns".to_owned(), Tone::Good),
        }]);
    }
    for row in move_rows(viewpoint, state) {
        rows.extend(if search.grid().is_none() { wrapped(row, width) } else { vec![row] });
    }
    let score = index.map_or("not seen yet".to_owned(), |index| search.score(index).named());
    let name = if name.chars().count() + score.len() < 27 { name } else { search.brief_name(state) };
    (format!("{name}: {score}"), rows)
}

/// Breaks the result of a move into rows, which all begin to the right of the move's name.
fn wrapped(row: TextRow, width: usize) -> Vec<TextRow> {
    let [(label, _), (result, tone)] = &row[..] else { return vec![row] };
    let indent = label.width();
    let lines = wrap(result, width.saturating_sub(indent).max(12)).into_iter().enumerate();
    let first_column = |index: usize| (if index == 0 { label.clone() } else { " ".repeat(indent) }, Tone::Text);
    lines.map(|(index, line)| vec![first_column(index), (line, *tone)]).collect()
}

fn why_it_does_not_fit(rules: &GridRules, state: State) -> Vec<TextRow> {
    let puzzle = rules.puzzle();
    let (placement, plane) = (rules.placement(state), rules.plane_rules(state));
    let blocker = puzzle.footprint(placement).find(|&cell| !moves::is_passable(rules, plane, puzzle.board.tile(cell)));
    let cause = match (blocker, ends::thin_wall_under(puzzle, placement)) {
        (Some(cell), _) => format!("{} at {cell}", puzzle.grounds.title(puzzle.board.tile(cell))),
        (None, Some(wall)) => wall.to_string(),
        (None, None) => "off the board".to_owned(),
    };
    vec![vec![("the piece cannot be here:".to_owned(), Tone::Quiet)], vec![(cause, Tone::Bad)]]
}

fn move_rows(viewpoint: &Viewpoint<'_>, state: State) -> Vec<TextRow> {
    let wave = &viewpoint.wave;
    let mut tries = tries::from_state(wave.search(), state, wave.moment);
    if wave.search().is_of_graph() {
        tries.iter_mut().for_each(|tried| tried.label = fitted(&tried.label, 15));
    }
    let width = tries.iter().map(|tried| tried.label.width()).max().unwrap_or(0);
    // While a state is being expanded, the moves after the current one have no result yet.
    let current = if wave.moment.tries > 0 && followed(viewpoint).is_some() { wave.moment.tries } else { usize::MAX };
    // Of several pieces, most moves are blocked. They go last, unless they are being tried in turn.
    if wave.search().pieces().is_some() && current == usize::MAX {
        tries.sort_by_key(|tried| matches!(tried.result, TryResult::Refused(_)));
    }
    let mut rows = Vec::new();
    for (number, tried) in (1..).zip(&tries) {
        let label = (format!("{}{}  ", tried.label, " ".repeat(width - tried.label.width())), Tone::Text);
        if number > current {
            rows.push(vec![label, ("not tried yet".to_owned(), Tone::Quiet)]);
            continue;
        }
        let result = if number == current { (tried.brief(), Tone::Selected) } else { result_words(wave, tried) };
        match narration::reach(wave.search(), tried) {
            None => rows.push(vec![label, result]),
            Some(reach) if tried.successors > 1 => rows.push(vec![label, (reach, result.1)]),
            Some(reach) => {
                rows.push(vec![label, (reach, Tone::Text)]);
                rows.push(vec![(" ".repeat(width + 2), Tone::Text), result]);
            }
        }
    }
    rows
}

fn result_words(wave: &Wave<'_>, tried: &Try<'_>) -> Words {
    match (&tried.result, tried.offer) {
        (&TryResult::New(next), Some(score)) if wave.index_of(next).is_some() => {
            (format!("was new, at {score}"), Tone::Good)
        }
        (TryResult::New(_) | TryResult::Lowered(..) | TryResult::Met(_), _) => (tried.brief(), Tone::Good),
        (TryResult::Seen(..), _) => (tried.brief(), Tone::Quiet),
        (TryResult::Refused(_), _) => (tried.brief(), Tone::Bad),
    }
}
