//! The search at one moment, as shades and numbers.

use super::{Label, Mark, Scene, Shade, Visit, Visits, piece_marks};
use crate::puzzle::Cell;
use crate::search::{Moment, Outcome, Refusal, State, Study, Try, TryResult, Wants};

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
    pub study: &'a Study,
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
    /// Whether the path is only the track behind the piece.
    travelling: bool,
}

impl<'a> Wave<'a> {
    pub fn new(study: &'a Study, moment: Moment, wants: Wants, view: View) -> Self {
        let outcome = study.search.outcome_at(moment);
        let path = outcome.and(study.path(wants)).unwrap_or_default();
        let fades = !path.is_empty() && moment == Moment::at(path.len() - 1);
        Self {
            study,
            moment,
            view,
            seen: study.search.seen_by(moment),
            taken: study.search.taken_by(moment),
            outcome,
            path,
            fades,
            corridor: fades && wants.alternative.is_some(),
            travelling: false,
        }
    }

    /// The piece at `step` of the path, and the track behind it.
    pub fn travelled(self, step: usize) -> Scene<'a> {
        let space = &*self.study.search.space;
        let traveller = self.path.get(step).copied();
        let marks = traveller.into_iter().flat_map(|state| piece_marks(space, state, Shade::Piece)).collect();
        let path = &self.path[..self.path.len().min(step + 1)];
        Scene { traveller, marks, ..Scene::of(space, Self { path, corridor: false, travelling: true, ..self }) }
    }

    /// The place of `state`, if it has been seen by now.
    pub fn place_of(&self, state: State) -> Option<usize> {
        self.study.search.trace.place_among(state, self.seen)
    }

    /// How old a layer looks when the newest is `newest`.
    pub fn age(distance: usize, newest: usize) -> u8 {
        (255 * (distance + 1) / newest.max(distance + 1)) as u8
    }

    /// The state that was last taken from the queue, every move from it, and how many of those have been tried.
    pub fn last_taken(&self) -> Option<(State, Vec<Try<'a>>, usize)> {
        let search = &self.study.search;
        let (place, tried) = search.last_taken(self.moment)?;
        let state = search.trace.state_at(place);
        Some((state, search.tries_from(state, self.moment), tried))
    }

    /// Inside a layer: the state that was last taken from the queue, and where its moves lead.
    pub fn marks(&self) -> Vec<Mark> {
        let space = &self.study.search.space;
        let is_midway = self.moment.tried > 0;
        let is_at_work = is_midway || (self.moment.is_within_layer() && self.taken < self.seen);
        let Some((state, tries, tried)) = self.last_taken().filter(|_| is_at_work) else { return Vec::new() };
        let landing = |next: &Try<'_>| match next.result {
            TryResult::New(next) | TryResult::Seen(next, _) => Some(Mark::on(space, next, Shade::Maybe)),
            TryResult::Refused(_) => {
                let cell = space.puzzle().size().step(space.cell(state), next.edge.by)?;
                Some(Mark { cell, ..Mark::on(space, state, Shade::Maybe) })
            }
        };
        let mut marks: Vec<Mark> = tries[tried..].iter().filter_map(landing).collect();
        for made in &tries[if is_midway { tried - 1 } else { 0 }..tried] {
            marks.extend(self.try_marks(state, made));
            if is_midway && let TryResult::Seen(next, _) = made.result {
                marks.push(Mark::on(space, next, Shade::Swept));
            }
        }
        marks.extend(piece_marks(space, state, Shade::Piece));
        marks
    }

    /// What comes of one move: the cells that it sweeps, and the new state that it finds or what blocks it.
    pub fn try_marks(&self, from: State, made: &Try<'_>) -> Vec<Mark> {
        let space = &self.study.search.space;
        let own = Mark::on(space, from, Shade::Swept);
        let swept = made.edge.clear.iter().filter_map(|&cell| space.puzzle().size().step(own.cell, cell));
        let result = match made.result {
            TryResult::New(next) => Some(Mark::on(space, next, Shade::Good)),
            TryResult::Refused(Refusal::Blocked(cell, _)) => {
                Some(Mark { cell, plane: own.plane.filter(|_| made.edge.floors() == 0), shade: Shade::Bad, ..own })
            }
            TryResult::Seen(..) | TryResult::Refused(_) => None,
        };
        swept.map(|cell| Mark { cell, ..own }).chain(result).collect()
    }
}

impl Visits for Wave<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let search = &self.study.search;
        let place = self.place_of(state)?;
        let distance = search.trace.distance_at(place);
        let layer = self.moment.layer;
        let age = Self::age(distance, layer + usize::from(self.fades));
        let on_path = self.path.get(distance) == Some(&state);
        let shade = match search.trace.turn_of(place) >= self.taken {
            _ if on_path && self.travelling => Shade::Track,
            _ if on_path => Shade::Path,
            _ if self.corridor && self.study.ways_on(place) > 0 => Shade::Corridor,
            _ if self.view == View::Layer && distance < layer => return None,
            _ if self.fades && self.view != View::Layer => Shade::Faded(age),
            true if distance > layer => Shade::Fresh,
            true => Shade::Frontier,
            false => Shade::Wake(age),
        };
        let back = |to: State| search.space.cell(state).offset_to(search.space.cell(to));
        let label = match self.view {
            View::Distances | View::Layer => Some(Label::Number(distance as u64)),
            View::Parents => search.parent(place).map(|(parent, _)| Label::Back(back(search.trace.state_at(parent)))),
            View::Ways => self.study.ways_to(place).map(Label::Number),
        };
        let trail = distance.checked_sub(1).filter(|_| on_path).map(|before| back(self.path[before]));
        Some(Visit { distance, shade, label: label.unwrap_or_default(), trail })
    }

    fn label_width(&self) -> usize {
        Label::digits(match self.view {
            View::Distances | View::Layer => self.moment.layer_rounded_up(),
            View::Parents => 100,
            View::Ways => {
                let recent = (0..self.seen).rev().step_by(self.seen / (4 * LANDMARKS) + 1);
                recent.filter_map(|place| self.study.ways_to(place)).max().unwrap_or(0).min(9_999_999) as usize
            }
        })
    }

    fn landmarks(&self) -> Vec<State> {
        let search = &self.study.search;
        let sample = |count: usize| (0..count).step_by(count / LANDMARKS + 1);
        let waiting = search.waiting(self.moment);
        let queue =
            sample(if self.fades { 0 } else { waiting.len() }).map(|rank| search.trace.state_at(waiting.get(rank)));
        queue.chain(sample(self.path.len()).map(|step| self.path[step])).collect()
    }

    fn is_missed(&self, cell: Cell) -> bool {
        let Study { search, census, .. } = self.study;
        matches!(self.outcome, Some(Outcome::Flooded(_)))
            && census.is_current(&search.trace)
            && census.missed(search.space.puzzle(), cell)
    }
}
