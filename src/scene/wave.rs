//! The search at one moment, as a source of shades and numbers.

use std::ops::Range;

use super::{Label, Mark, Shade, Source, piece_marks};
use crate::puzzle::{Cell, Offset};
use crate::search::{Moment, Outcome, Refusal, State, Study, Try, Verdict, Wants};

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

/// What a source knows of one state.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub distance: usize,
    pub shade: Shade,
    pub label: Label,
    pub trail: Option<Offset>,
}

impl Visit {
    /// A state that shows its distance.
    pub fn at(distance: usize, shade: Shade) -> Self {
        Self { distance, shade, label: Label::Number(distance as u64), trail: None }
    }
}

/// A study, as it stood at one moment.
pub struct Wave<'a> {
    pub study: &'a Study,
    pub moment: Moment,
    pub view: View,
    pub queue: Range<usize>,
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
            queue: study.search.queue(moment),
            outcome,
            path,
            fades,
            corridor: fades && wants.alternative.is_some(),
            travelling: false,
        }
    }

    /// Shows the path only as far as `step`, and more faintly than the piece that will be drawn there.
    pub fn travel(&mut self, step: usize) {
        (self.path, self.corridor, self.travelling) = (&self.path[..self.path.len().min(step + 1)], false, true);
    }

    /// The place of `state`, if it has been seen by now.
    pub fn place_of(&self, state: State) -> Option<usize> {
        self.study.search.trace.place_of(state).filter(|&place| place < self.queue.end)
    }

    /// How many columns the longest label takes.
    pub fn label_width(&self) -> usize {
        let largest = match self.view {
            View::Distances | View::Layer => (self.moment.layer + usize::from(self.moment.is_within_layer())) as u64,
            View::Parents => 100,
            View::Ways => {
                let recent = (0..self.queue.end).rev().step_by(self.queue.end / (4 * LANDMARKS) + 1);
                recent.filter_map(|place| self.study.ways_to(place)).max().unwrap_or(0).min(9_999_999)
            }
        };
        largest.max(1).ilog10() as usize + 1
    }

    /// Inside a layer: the state that was last taken from the queue, and where its moves lead.
    pub fn marks(&self) -> Vec<Mark> {
        let search = &self.study.search;
        let Some((place, tried)) =
            search.last_taken(self.moment).filter(|_| self.moment.is_within_layer() && !self.queue_ran_out())
        else {
            return Vec::new();
        };
        let (state, space) = (search.trace.state_at(place), &search.space);
        let tries = search.tries_from(state, self.moment);
        let mut marks: Vec<Mark> = tries
            .iter()
            .skip(tried)
            .filter_map(|next| self.landing(state, next))
            .map(|(cell, plane)| Mark { cell, plane, shade: Shade::Maybe, label: None })
            .collect();
        let shown = if self.moment.tried > 0 { tried - 1..tried } else { 0..tried };
        marks.extend(
            tries
                .get(shown)
                .unwrap_or_default()
                .iter()
                .flat_map(|made| self.try_marks(state, made, self.moment.tried > 0)),
        );
        marks.extend(piece_marks(space, state, Shade::Piece));
        marks
    }

    /// What comes of one move: the cells that it sweeps, and where it lands or what blocks it. A state
    /// that was already seen is marked only `with_seen`.
    pub fn try_marks(&self, from: State, made: &Try<'_>, with_seen: bool) -> Vec<Mark> {
        let space = &self.study.search.space;
        let own = Some(space.plane_number(from));
        let swept = made.edge.clear.iter().filter_map(|&cell| space.puzzle().size().step(space.cell(from), cell));
        let mut marks: Vec<Mark> =
            swept.map(|cell| Mark { cell, plane: own, shade: Shade::Swept, label: None }).collect();
        marks.extend(match made.verdict {
            Verdict::New(next) => Some(Mark {
                cell: space.cell(next),
                plane: Some(space.plane_number(next)),
                shade: Shade::Good,
                label: None,
            }),
            Verdict::Seen(..) if !with_seen => None,
            Verdict::Seen(next, _) => Some(Mark {
                cell: space.cell(next),
                plane: Some(space.plane_number(next)),
                shade: Shade::Swept,
                label: None,
            }),
            Verdict::Refused(Refusal::Blocked(cell, _)) => {
                Some(Mark { cell, plane: own.filter(|_| made.edge.floors() == 0), shade: Shade::Bad, label: None })
            }
            Verdict::Refused(_) => None,
        });
        marks
    }

    fn queue_ran_out(&self) -> bool {
        self.queue.is_empty() && self.moment.tried == 0
    }

    fn landing(&self, from: State, next: &Try<'_>) -> Option<(Cell, Option<usize>)> {
        let space = &self.study.search.space;
        match next.verdict {
            Verdict::New(state) | Verdict::Seen(state, _) => Some((space.cell(state), Some(space.plane_number(state)))),
            Verdict::Refused(_) => {
                Some((space.puzzle().size().step(space.cell(from), next.edge.by)?, Some(space.plane_number(from))))
            }
        }
    }
}

impl Source for Wave<'_> {
    fn visit(&self, state: State) -> Option<Visit> {
        let (search, place) = (&self.study.search, self.place_of(state)?);
        let (distance, layer) = (search.trace.distance_at(place), self.moment.layer);
        let age = (255 * (distance + 1) / (layer + usize::from(self.fades)).max(distance + 1)) as u8;
        let on_path = self.path.get(distance) == Some(&state);
        let shade = match self.queue.contains(&place) {
            _ if on_path && self.travelling => Shade::Track,
            _ if on_path => Shade::Path,
            _ if self.corridor && self.study.ways_on(place, distance) > 0 => Shade::Corridor,
            _ if self.view == View::Layer && distance < layer => return None,
            _ if self.fades && self.view != View::Layer => Shade::Faded(age),
            true if distance > layer => Shade::Fresh,
            true => Shade::Frontier,
            false => Shade::Wake(age),
        };
        let back = |to: State| search.space.cell(state).offset_to(search.space.cell(to));
        let label = match self.view {
            View::Distances | View::Layer => Label::Number(distance as u64),
            View::Parents => search
                .parent(state, distance)
                .map_or(Label::None, |(parent, _)| Label::Back(back(search.trace.state_at(parent)))),
            View::Ways => self.study.ways_to(place).map_or(Label::None, Label::Number),
        };
        Some(Visit {
            distance,
            shade,
            label,
            trail: distance.checked_sub(1).filter(|_| on_path).map(|before| back(self.path[before])),
        })
    }

    fn landmarks(&self) -> Vec<State> {
        let queue = if self.fades { &[] } else { self.study.search.trace.states(self.queue.clone()) };
        [queue, self.path]
            .into_iter()
            .flat_map(|states| states.iter().step_by(states.len() / LANDMARKS + 1).copied())
            .collect()
    }

    fn is_missed(&self, cell: Cell) -> bool {
        let (search, census) = (&self.study.search, &self.study.census);
        matches!(self.outcome, Some(Outcome::Flooded(_)))
            && census.is_current(search)
            && census.missed(search.space.puzzle(), cell)
    }
}
