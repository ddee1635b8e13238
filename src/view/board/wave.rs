//! The true search at one moment, as shades, numbers and marks.

use crate::analysis::{Analysis, AnySearch, GridTry, Try, TryResult, Wants, tries};
use crate::puzzle::{Algorithm, Cell, Offset, Puzzle};
use crate::rules::State;
use crate::rules::grid::{GridRules, Refusal};
use crate::search::{Moment, Outcome, SearchTimeline, Snapshot, Timeline};
use crate::view::board::visits::planes_entered;
use crate::view::{
    ArrowKind, CellLabel, Mark, Meaning, Overlay, Renaming, Shade, Side, View, Visit, Visits, piece_marks, renaming,
    transition_marks, way_back, way_marks,
};

/// About this many states of the path, and as many of the queue, stay visible when zoomed far out.
const LANDMARKS: usize = 1500;

#[derive(Clone, Copy)]
pub struct Wave<'a> {
    pub analysis: &'a Analysis,
    pub moment: Moment,
    pub wants: Wants,
    pub view: View,
    /// How many states have been queued.
    pub seen: usize,
    dequeued: usize,
    /// The result, once the search is over.
    pub outcome: Option<Outcome>,
    /// The path, once the search is over. Before that it is empty.
    pub path: &'a [State],
    /// Whether everything else fades, so that the path stands out.
    fades: bool,
    /// Whether the states on the other shortest paths are tinted.
    shows_all_paths: bool,
}

impl<'a> Wave<'a> {
    pub fn new(analysis: &'a Analysis, moment: Moment, wants: Wants, view: View) -> Self {
        let counts_ways = analysis.granted(Wants { ways: true, ..wants }).ways;
        let outcome = Snapshot::of(&analysis.search, moment).outcome();
        let path = outcome.and(analysis.path(wants)).unwrap_or_default();
        let fades = !path.is_empty() && moment == analysis.search.end();
        Self {
            analysis,
            moment,
            wants,
            view: if view == View::Ways && !counts_ways { View::Distances } else { view.on(analysis.search.puzzle()) },
            seen: Snapshot::of(&analysis.search, moment).queued(),
            dequeued: Snapshot::of(&analysis.search, moment).dequeued(),
            outcome,
            path,
            fades,
            shows_all_paths: fades && wants.alternative.is_some(),
        }
    }

    pub fn search(&self) -> &'a AnySearch {
        &self.analysis.search
    }

    /// The rules of the board that is drawn.
    pub fn board(&self) -> &'a GridRules {
        self.search().board()
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.search().puzzle()
    }

    /// Whether the search has stopped here at its limit, with no answer.
    pub fn has_given_up(&self) -> bool {
        self.search().has_given_up() && self.is_at_end()
    }

    /// How many different states have been queued.
    pub fn found(&self) -> usize {
        Snapshot::of(self.search(), self.moment).found()
    }

    /// Whether there is no later moment.
    pub fn is_at_end(&self) -> bool {
        let (search, until) = (self.search(), self.wants.until);
        search.has_stopped(until) && self.moment == SearchTimeline(search, until).last_moment()
    }

    /// The queue index of `state`, if it has been queued by now.
    pub fn index_of(&self, state: State) -> Option<usize> {
        self.search().trace.index_among(state, self.seen)
    }

    /// The state that was dequeued last, every move from it, and how many of those have been tried.
    pub fn last_dequeued(&self) -> Option<(State, Vec<Try<'a>>, usize)> {
        let (index, tried) = Snapshot::of(self.search(), self.moment).last_dequeued()?;
        let state = self.search().trace.state_at(index);
        Some((state, tries::from_state(self.search(), state, self.moment), tried))
    }

    /// The same as [`Self::last_dequeued`], but only in the middle of a layer.
    pub fn being_expanded(&self) -> Option<(State, Vec<Try<'a>>, usize)> {
        Snapshot::of(self.search(), self.moment).being_expanded()?;
        self.last_dequeued()
    }

    /// The names in the legend that depend on the search and the view.
    pub fn renaming(&self) -> Renaming {
        let mut names = renaming(self.search());
        match self.view {
            View::Distances | View::Layer => {}
            View::Reach => names.extend([(Meaning::Number, "first layer there"), (Meaning::Frontier, "new there")]),
            View::Parents => names.push((Meaning::Number, "points to where it came from")),
            View::Ways => names.push((Meaning::Number, "shortest paths to here")),
        }
        names
    }

    /// The piece at `step` of the path, with the line behind it.
    pub fn travelled(self, step: usize) -> Side<'a> {
        let traveller = self.path.get(step).copied();
        let mut marks = Vec::from_iter(traveller.map(|state| Mark::in_graph(Overlay::NodePiece(state))));
        if let (Some(state), Some(_)) = (traveller, self.search().grid()) {
            marks.extend(piece_marks(self.board(), state));
        }
        let path = &self.path[..self.path.len().min(step + 1)];
        Side { traveller, marks, clock: step, ..Side::new("", Self { path, shows_all_paths: false, ..self }) }
    }

    /// Marks the branch of a depth-first search, the state where two waves meet, and the state being expanded.
    pub fn marks(&self) -> Vec<Mark> {
        let (search, rules) = (self.search(), self.board());
        let mut marks = self.node_marks();
        if search.grid().is_none() {
            return marks;
        }
        if search.algorithm() == Algorithm::Dfs
            && self.outcome.is_none()
            && let Some((tip, _)) = Snapshot::of(search, self.moment).last_dequeued()
        {
            let branch = way_back(search, tip);
            marks.extend(branch.iter().map(|&state| Mark::shading(rules, state, Shade::OtherPath)));
            marks.extend(way_marks(rules, &branch));
        }
        if self.fades
            && search.trace.meeting().is_some()
            && let Some((index, _)) = search.trace.arrival()
        {
            marks.push(Mark::shading(rules, search.trace.state_at(index), Shade::Good));
        }
        marks.extend(self.expansion_marks());
        marks
    }

    /// The same marks, for a graph.
    fn node_marks(&self) -> Vec<Mark> {
        let (search, mut overlays) = (self.search(), Vec::new());
        if search.algorithm() == Algorithm::Dfs
            && self.outcome.is_none()
            && let Some((tip, _)) = Snapshot::of(search, self.moment).last_dequeued()
        {
            overlays.extend(way_back(search, tip).into_iter().map(|state| Overlay::NodeShade(state, Shade::OtherPath)));
        }
        if let Some((state, tries, tries_made)) = self.being_expanded() {
            let is_shown = |(number, tried): &(usize, &Try<'_>)| match self.moment.tries {
                0 => !tried.gains.is_empty(),
                _ => *number == tries_made,
            };
            let ends = (1..).zip(&tries).filter(is_shown).filter_map(|(_, tried)| tried.result.state());
            let is_backward = self.index_of(state).is_some_and(|index| search.trace.is_backward(index));
            let step = |next: State| if is_backward { [next, state] } else { [state, next] };
            overlays.extend(ends.take(100).map(|next| Overlay::Edge(step(next), ArrowKind::Try)));
            overlays.push(Overlay::NodePiece(state));
        }
        overlays.into_iter().map(Mark::in_graph).collect()
    }

    /// Marks the state being expanded with the move just tried or, once it is finished, with all that it found.
    fn expansion_marks(&self) -> Vec<Mark> {
        let Some((state, mut tries, tries_made)) = self.being_expanded() else { return Vec::new() };
        if self.moment.tries > 0 {
            tries = vec![tries.swap_remove(tries_made - 1)];
        } else {
            tries.retain(|tried| matches!(tried.result, TryResult::New(_) | TryResult::Lowered(..)));
        }
        let rules = self.board();
        let mut marks = piece_marks(rules, state);
        for tried in &tries {
            marks.extend(self.try_marks(state, tried));
            let kind = if matches!(tried.result, TryResult::Refused(_)) { ArrowKind::Refusal } else { ArrowKind::Try };
            match &tried.on_grid {
                Some(GridTry { transition: Some(transition), .. }) => {
                    marks.extend(transition_marks(rules, transition, transition.steps, kind));
                }
                Some(GridTry { edge, .. }) if edge.by != Offset::ZERO => {
                    marks.push(Mark::on(rules, state, Overlay::Arrow(edge.by, kind)));
                }
                _ => {}
            }
        }
        marks
    }

    /// Marks the cells that must be clear for one move, and the cell that blocks it.
    pub fn try_marks(&self, from: State, tried: &Try<'_>) -> Vec<Mark> {
        let Some(tried) = &tried.on_grid else { return Vec::new() };
        let here = Mark::shading(self.board(), from, Shade::PassedOver);
        let passed_over =
            tried.edge.clear.iter().filter_map(|&offset| self.board().puzzle().size().step(here.cell, offset));
        let mut marks: Vec<Mark> = passed_over.map(|cell| Mark { cell, ..here }).collect();
        if let Some(Refusal::Blocked(cell, _) | Refusal::Burns(cell, _) | Refusal::ShutGate(cell)) = tried.refusal {
            let plane = if tried.edge.floors() == 0 { here.plane } else { None };
            marks.push(Mark { cell, plane, overlay: Overlay::Shade(Shade::Bad) });
        }
        if let Some(Refusal::ThinWall(wall)) = tried.refusal {
            marks.push(Mark { cell: wall.cells()[0], overlay: Overlay::LitWall(wall), ..here });
        }
        marks
    }

    /// The shade of a state that is not on the path, or `None` if the view hides it.
    fn shade(&self, state: State, index: usize) -> Option<Shade> {
        let (trace, layer) = (&self.search().trace, self.moment.layer);
        let is_waiting = trace.dequeue_number(index) >= self.dequeued;
        let was_just_lowered = || {
            let recent = trace.layer(layer + usize::from(self.moment.is_within_layer())).start;
            self.search().algorithm().counts_cost() && index >= recent && trace.index_among(state, index).is_some()
        };
        if self.shows_all_paths && self.analysis.ways_on(index) > 0 {
            Some(Shade::OtherPath)
        } else if self.view == View::Layer && trace.dequeue_number(index) < trace.dequeues(layer).start {
            None
        } else if trace.is_backward(index) && (self.fades || !is_waiting) {
            Some(Shade::Backward)
        } else if self.fades && self.view != View::Layer {
            Some(Shade::Faded)
        } else if !is_waiting {
            Some(Shade::Visited)
        } else if was_just_lowered() {
            Some(Shade::Good)
        } else if index >= trace.layer(layer).end {
            Some(Shade::NextLayer)
        } else {
            Some(Shade::Frontier)
        }
    }
}

impl Visits for Wave<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let (search, index) = (self.search(), self.index_of(state)?);
        let step = search.step_in(self.path, index);
        let shade = if step.is_some() { Shade::Path } else { self.shade(state, index)? };
        let visit = Visit::of(search, index, self.seen, shade).at_step(search, index, step);
        let offset_to =
            |other: usize| self.board().cell(state).offset_to(self.board().cell(search.trace.state_at(other)));
        let label = match self.view {
            View::Distances | View::Layer | View::Reach => visit.label,
            View::Parents => {
                search.trace.parent(index).map_or(CellLabel::None, |parent| CellLabel::Back(offset_to(parent)))
            }
            View::Ways => self.analysis.ways_to(index).map_or(CellLabel::None, CellLabel::Number),
        };
        Some(Visit { label, ..visit })
    }

    fn label_width(&self) -> usize {
        let search = self.search();
        let queued = Snapshot::of(search, search.last_moment(self.wants.until)).queued();
        match self.view {
            View::Parents => 2,
            View::Ways => {
                let sample = (0..queued).rev().step_by(queued / (4 * LANDMARKS) + 1);
                let most = sample.filter_map(|index| self.analysis.ways_to(index)).max().unwrap_or(0);
                CellLabel::digits(most.min(9_999_999) as usize)
            }
            View::Distances | View::Layer | View::Reach => CellLabel::width(search, queued),
        }
    }

    fn planes(&self) -> Vec<usize> {
        planes_entered(self.search(), self.seen)
    }

    fn first_at(&self, cell: Cell) -> Option<State> {
        self.search().grid()?.1.first_at(cell).map(|index| self.search().trace.state_at(index))
    }

    fn path(&self) -> &[State] {
        self.path
    }

    fn clock(&self) -> usize {
        Snapshot::of(self.search(), self.moment).clock()
    }

    fn points_back(&self) -> bool {
        self.view == View::Parents
    }

    fn landmarks(&self, scale: usize) -> Vec<State> {
        // About two states in each block are enough to draw an unbroken line.
        let reach = self.board().all_edges().map(|edge| edge.by.reach()).max().unwrap_or(0).max(1);
        let gap = |count: usize| (scale / (2 * reach)).clamp(count / LANDMARKS + 1, 5 * count / LANDMARKS + 1);
        let sample = |count: usize| (0..count).step_by(gap(count));
        let mut states = Vec::new();
        if !self.fades {
            let waiting = Snapshot::of(self.search(), self.moment).waiting();
            states.extend(sample(waiting.len()).map(|rank| self.search().trace.state_at(waiting.get(rank))));
        }
        states.extend(sample(self.path.len()).map(|step| self.path[step]));
        states
    }

    fn is_missed(&self, cell: Cell) -> bool {
        let Some((search, coverage)) = self.search().grid() else { return false };
        matches!(self.outcome, Some(Outcome::Flooded(_)))
            && coverage.is_current(&search.trace)
            && coverage.missed(search.rules.puzzle(), cell)
    }
}
