//! The search at one moment, as shades and numbers.

use super::visits::MOST_SIDE_BY_SIDE;
use crate::puzzle::script::Shown;
use crate::puzzle::{Algorithm, Cell, Offset};
use crate::search::{Analysis, Moment, Outcome, Refusal, Search, State, Try, TryResult, Wants};
use crate::view::{
    ArrowKind, Label, Mark, Meaning, Overlay, Renaming, Shade, Side, Visit, Visits, piece_marks, renaming,
    transition_marks, way_back, way_marks,
};

/// At most this many states each of the path and the queue are picked out when zoomed far out.
const LANDMARKS: usize = 1500;

/// What the numbers on the board say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// Each state's distance
    #[default]
    Distances,
    /// This layer only
    Layer,
    /// Where each state came from
    Parents,
    /// How many shortest paths reach each state
    Ways,
}

impl View {
    pub const fn next(self) -> Self {
        match self {
            Self::Distances => Self::Layer,
            Self::Layer => Self::Parents,
            Self::Parents => Self::Ways,
            Self::Ways => Self::Distances,
        }
    }

    /// Only BFS counts paths, so in any other search that view is the usual one.
    pub fn in_search(self, algorithm: Algorithm) -> Self {
        if self == Self::Ways && algorithm != Algorithm::Bfs { Self::Distances } else { self }
    }

    /// What a scene calls it. The usual one goes without saying.
    pub const fn shown(self) -> Option<Shown> {
        match self {
            Self::Distances => None,
            Self::Layer => Some(Shown::Layer),
            Self::Parents => Some(Shown::Parents),
            Self::Ways => Some(Shown::Ways),
        }
    }

    fn renaming(self) -> Renaming {
        match self {
            Self::Distances | Self::Layer => Vec::new(),
            Self::Parents => vec![(Meaning::Number, "points to where it came from")],
            Self::Ways => vec![(Meaning::Number, "shortest paths to here")],
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Distances => "distances",
            Self::Layer => "this layer only",
            Self::Parents => "where each came from",
            Self::Ways => "shortest paths to each",
        }
    }
}

/// A study, as it stood at one moment.
#[derive(Clone, Copy)]
pub struct Wave<'a> {
    pub analysis: &'a Analysis,
    pub moment: Moment,
    pub view: View,
    /// How many states have been queued, and how many of those have left the queue.
    pub seen: usize,
    pub taken: usize,
    pub outcome: Option<Outcome>,
    /// The path that stands out: at the end, the solution.
    pub path: &'a [State],
    /// Whether all else steps back for the path.
    fades: bool,
    corridor: bool,
}

impl<'a> Wave<'a> {
    pub fn new(analysis: &'a Analysis, moment: Moment, wants: Wants, view: View) -> Self {
        let counts_ways = analysis.granted(Wants { ways: true, ..wants }).ways;
        let outcome = analysis.search.outcome_at(moment);
        let path = outcome.and(analysis.path(wants)).unwrap_or_default();
        let fades = !path.is_empty() && moment == analysis.search.end();
        Self {
            analysis,
            moment,
            view: if view == View::Ways && !counts_ways { View::Distances } else { view },
            seen: analysis.search.queued_by(moment),
            taken: analysis.search.dequeued_by(moment),
            outcome,
            path,
            fades,
            corridor: fades && wants.alternative.is_some(),
        }
    }

    /// What the legend calls its looks.
    pub fn renaming(&self) -> Renaming {
        [renaming(&self.analysis.search), self.view.renaming()].concat()
    }

    /// The search with the state that is being expanded, if one is.
    pub fn side(self) -> Side<'a> {
        Side { marks: [self.branch(), self.meeting(), self.marks()].concat(), ..Side::new("", self) }
    }

    /// The piece at `step` of the path, and the line behind it.
    pub fn travelled(self, step: usize) -> Side<'a> {
        let traveller = self.path.get(step).copied();
        let marks = traveller.map_or_else(Vec::new, |state| piece_marks(&self.analysis.search.rules, state));
        let path = &self.path[..self.path.len().min(step + 1)];
        Side { traveller, marks, clock: step, ..Side::new("", Self { path, corridor: false, ..self }) }
    }

    /// The piece so many `steps` into the move that follows `step` of the path.
    pub fn gliding(self, step: usize, steps: usize) -> Side<'a> {
        let mut side = self.travelled(step);
        if let Some(&[from, to]) = self.path.get(step..step + 2) {
            side.glide(&self.analysis.search.rules, [from, to], steps);
        }
        side
    }

    /// The place of `state`, if it has been seen by now.
    pub fn index_of(&self, state: State) -> Option<usize> {
        self.analysis.search.trace.index_among(state, self.seen)
    }

    /// The state that was last taken from the queue, every move from it, and how many of those have been tried.
    pub fn last_dequeued(&self) -> Option<(State, Vec<Try<'a>>, usize)> {
        let search = &self.analysis.search;
        let (place, tried) = search.last_dequeued(self.moment)?;
        let state = search.trace.state_at(place);
        Some((state, search.tries_from(state, self.moment), tried))
    }

    /// Where two waves have met.
    fn meeting(&self) -> Vec<Mark> {
        let Search { rules, trace, .. } = &self.analysis.search;
        let met = trace.arrival().filter(|_| self.fades && trace.meeting().is_some());
        met.map(|(place, _)| Mark::shading(rules, trace.state_at(place), Shade::Good)).into_iter().collect()
    }

    /// The way by which a depth-first search came to where it is.
    fn branch(&self) -> Vec<Mark> {
        let search @ Search { rules, .. } = &self.analysis.search;
        let tip = search
            .last_dequeued(self.moment)
            .filter(|_| search.algorithm() == Algorithm::Dfs && self.outcome.is_none());
        let branch = tip.map_or_else(Vec::new, |(place, _)| way_back(search, place));
        let tints = branch.iter().map(|&state| Mark::shading(rules, state, Shade::Corridor));
        tints.chain(way_marks(rules, &branch)).collect()
    }

    /// Inside a layer: the state that was taken from the queue, and the move that was just tried or, once it
    /// is finished, all that it found.
    fn marks(&self) -> Vec<Mark> {
        let rules = &self.analysis.search.rules;
        let Some((state, tries, tried)) = self.analysis.search.at_work(self.moment).and(self.last_dequeued()) else {
            return Vec::new();
        };
        let mut marks = piece_marks(rules, state);
        let is_new = |made: &&Try<'_>| matches!(made.result, TryResult::New(_) | TryResult::Lowered(..));
        let shown: Vec<&Try<'_>> =
            if self.moment.tried > 0 { vec![&tries[tried - 1]] } else { tries.iter().filter(is_new).collect() };
        for made in shown {
            marks.extend(self.try_marks(state, made));
            let kind = if matches!(made.result, TryResult::Refused(_)) { ArrowKind::Refusal } else { ArrowKind::Try };
            let arrow = Mark::on(rules, state, Overlay::Arrow(made.edge.by, kind));
            match &made.transition {
                Some(transition) => marks.extend(transition_marks(rules, transition, transition.steps, kind)),
                None => marks.extend((made.edge.by != Offset::ZERO).then_some(arrow)),
            }
        }
        marks
    }

    /// The cells that one move needs clear, and whatever blocks it.
    pub fn try_marks(&self, from: State, made: &Try<'_>) -> Vec<Mark> {
        let rules = &self.analysis.search.rules;
        let own = Mark::shading(rules, from, Shade::Swept);
        let swept = made.edge.clear.iter().filter_map(|&cell| rules.puzzle().size().step(own.cell, cell));
        let mut marks: Vec<Mark> = swept.map(|cell| Mark { cell, ..own }).collect();
        if let TryResult::Refused(Refusal::Blocked(cell, _) | Refusal::Burns(cell, _)) = made.result {
            let plane = own.plane.filter(|_| made.edge.floors() == 0);
            marks.push(Mark { cell, plane, overlay: Overlay::Shade(Shade::Bad) });
        }
        marks
    }
}

impl Visits for Wave<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let search = &self.analysis.search;
        let place = self.index_of(state)?;
        let trace = &search.trace;
        let layer = self.moment.layer;
        let step = search.step_in(self.path, place);
        let is_backward = trace.is_backward(place);
        let is_lowered = || {
            let recent = trace.layer(layer + usize::from(self.moment.is_within_layer())).start;
            search.algorithm().counts_cost() && place >= recent && trace.index_among(state, place).is_some()
        };
        let shade = match trace.dequeue_number(place) >= self.taken {
            _ if step.is_some() => Shade::Path,
            _ if self.corridor && self.analysis.ways_on(place) > 0 => Shade::Corridor,
            _ if self.view == View::Layer && trace.dequeue_number(place) < trace.dequeues(layer).start => return None,
            is_waiting if is_backward && (self.fades || !is_waiting) => Shade::Backward,
            _ if self.fades && self.view != View::Layer => Shade::Faded,
            true if is_lowered() => Shade::Good,
            true if place >= trace.layer(layer).end => Shade::Fresh,
            true => Shade::Frontier,
            false => Shade::Wake,
        };
        let visit = Visit::of(search, place, shade, step);
        let back = |to: State| search.rules.cell(state).offset_to(search.rules.cell(to));
        let label = match self.view {
            View::Distances | View::Layer => Some(visit.label),
            View::Parents => search.parent(place).map(|(parent, _)| Label::Back(back(search.trace.state_at(parent)))),
            View::Ways => self.analysis.ways_to(place).map(Label::Number),
        };
        Some(Visit { label: label.unwrap_or_default(), ..visit })
    }

    fn label_width(&self) -> usize {
        Label::digits(match self.view {
            View::Distances | View::Layer if self.analysis.search.trace.is_plain() => self.moment.layer_rounded_up(),
            View::Distances | View::Layer => return Label::width(&self.analysis.search, self.seen),
            View::Parents => 10,
            View::Ways => {
                let recent = (0..self.seen).rev().step_by(self.seen / (4 * LANDMARKS) + 1);
                recent.filter_map(|place| self.analysis.ways_to(place)).max().unwrap_or(0).min(9_999_999) as usize
            }
        })
    }

    fn planes(&self) -> Vec<usize> {
        self.analysis.coverage.planes_entered(self.seen).take(MOST_SIDE_BY_SIDE + 1).collect()
    }

    fn first_at(&self, cell: Cell) -> Option<State> {
        self.analysis.coverage.first_at(cell).map(|place| self.analysis.search.trace.state_at(place))
    }

    fn path(&self) -> &[State] {
        self.path
    }

    fn clock(&self) -> usize {
        self.analysis.search.clock(self.moment)
    }

    fn points_back(&self) -> bool {
        self.view == View::Parents
    }

    fn landmarks(&self, scale: usize) -> Vec<State> {
        let search = &self.analysis.search;
        // Where there are many, about two to a block are enough to draw an unbroken line.
        let reach = search.rules.all_edges().map(|edge| edge.by.reach()).max().unwrap_or(0).max(1);
        let gap = |count: usize| (scale / (2 * reach)).clamp(count / LANDMARKS + 1, 5 * count / LANDMARKS + 1);
        let sample = |count: usize| (0..count).step_by(gap(count));
        let waiting = search.waiting(self.moment);
        let queue =
            sample(if self.fades { 0 } else { waiting.len() }).map(|rank| search.trace.state_at(waiting.get(rank)));
        queue.chain(sample(self.path.len()).map(|step| self.path[step])).collect()
    }

    fn is_missed(&self, cell: Cell) -> bool {
        let Analysis { search, coverage, .. } = self.analysis;
        matches!(self.outcome, Some(Outcome::Flooded(_)))
            && coverage.is_current(&search.trace)
            && coverage.missed(search.rules.puzzle(), cell)
    }
}
