//! What the boards show just now: where their numbers come from, and what is laid over them.

use super::app::{Activity, App, Hand};
use crate::puzzle::{Cell, Keys, Placement, Role};
use crate::scene::sources::{Claims, RunAt, Steps};
use crate::scene::{Label, Mark, Shade, Source, Wave, piece_marks};
use crate::search::{Moment, Outcome, State};
use crate::session::{Grade, Guess};

/// How far back from the cursor its path is drawn.
const LONGEST_LINEAGE: usize = 20_000;

impl App {
    /// The true search at the moment shown.
    pub fn wave(&self) -> Wave<'_> {
        let session = self.session();
        Wave::new(session.study(), session.moment(), session.wants, self.show.view)
    }

    pub fn moment(&self) -> Moment {
        if let Activity::Comparing(comparison) = &self.activity { comparison.moment() } else { self.session().moment() }
    }

    /// The result, if it is no longer a secret.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.activity {
            Activity::Comparing(comparison) => comparison.outcome(),
            Activity::Walking(_) => None,
            _ => self.session().outcome(),
        }
    }

    /// The same in words, which say whose it is where there are two searches.
    pub fn result(&self) -> Option<String> {
        let whose = if matches!(self.activity, Activity::Comparing(_)) { "true: " } else { "" };
        self.outcome().map(|outcome| format!("{whose}{outcome}"))
    }

    /// The boards that stand side by side, each with what it is called.
    pub fn sources(&self) -> Vec<(String, Box<dyn Source + '_>)> {
        let space = &self.session().search().space;
        match &self.activity {
            Activity::Walking(walk) => vec![(String::new(), Box::new(Steps::new(space, &walk.states)))],
            Activity::Auditing(audit) => vec![
                ("the true distances".to_owned(), Box::new(self.wave())),
                ("your table".to_owned(), Box::new(Claims { audit, space })),
            ],
            Activity::Comparing(comparison) => {
                let side = |(run, name): (usize, String)| -> (String, Box<dyn Source + '_>) {
                    let suspect = comparison.difference_now().map(|difference| difference.state).filter(|_| run == 1);
                    let (run, flood, moment) = (&comparison.runs[run], &comparison.flood, comparison.moment());
                    (name, Box::new(RunAt { run, flood, shown: space, moment, suspect }))
                };
                comparison.names().into_iter().enumerate().map(side).collect()
            }
            Activity::Replaying(step) => {
                let mut wave = self.wave();
                wave.travel(*step);
                vec![(String::new(), Box::new(wave))]
            }
            Activity::Watching | Activity::Predicting(_) => vec![(String::new(), Box::new(self.wave()))],
        }
    }

    /// Columns in the longest label.
    pub fn label_width(&self) -> usize {
        let digits = |number: usize| number.max(1).ilog10() as usize + 1;
        match &self.activity {
            Activity::Walking(walk) => digits(walk.states.len()),
            Activity::Auditing(audit) => {
                digits(audit.claims.iter().flatten().max().copied().unwrap_or(0)).max(self.wave().label_width())
            }
            Activity::Comparing(comparison) => {
                let deepest = comparison
                    .runs
                    .iter()
                    .flat_map(|run| run.queued(run.taken_at(comparison.moment())))
                    .map(|entry| entry.distance);
                digits(deepest.max().unwrap_or(0) as usize)
            }
            _ => self.wave().label_width(),
        }
    }

    /// Where the piece itself is, while it travels.
    pub fn traveller(&self) -> Option<State> {
        match &self.activity {
            Activity::Walking(walk) => Some(walk.here()),
            Activity::Replaying(step) => self.session().path()?.get(*step).copied(),
            _ => None,
        }
    }

    /// The keys that the travelling piece holds.
    pub fn keys_held(&self) -> Option<Keys> {
        self.traveller().map(|state| self.session().search().space.plane(state).keys)
    }

    /// The state that the inspector is about. On a merged board it is the cell's nearest.
    pub fn inspected(&self) -> State {
        let (session, wave) = (self.session(), self.wave());
        let (space, own) = (&session.search().space, session.cursor_state());
        let planes = space.planes().on_floor(session.cursor.floor).filter(|_| self.layout.is_merged());
        let seen = planes.filter_map(|plane| wave.place_of(space.state(plane, session.cursor)));
        seen.min().map_or(own, |place| session.search().trace.state_at(place))
    }

    /// Whether the piece can be at `state` at all.
    pub fn is_real(&self, state: State) -> bool {
        let space = &self.session().search().space;
        self.wave().place_of(state).is_some() || space.puzzle().fits(Role::Start, space.placement(state))
    }

    /// The cell that the view follows. It depends on the moment alone.
    pub fn focus(&self) -> Cell {
        let (session, moment) = (self.session(), self.moment());
        let (search, space) = (session.search(), &session.search().space);
        let frontier = search.trace.layer(moment.layer.min(search.trace.last_layer()));
        let toward = space.puzzle().goals.first().map(|goal| goal.cell());
        let remoteness = |cell: &Cell| {
            toward.map(|goal| {
                cell.row.abs_diff(goal.row).pow(2)
                    + cell.col.abs_diff(goal.col).pow(2)
                    + cell.floor.abs_diff(goal.floor).pow(2)
            })
        };
        let front = || {
            frontier.iter().step_by(frontier.len() / 1024 + 1).map(|&state| space.cell(state)).min_by_key(remoteness)
        };
        let state = match &self.activity {
            Activity::Comparing(comparison) => {
                comparison.difference_now().map(|difference| space.same_as(&comparison.flood.space, difference.state))
            }
            _ if moment.is_within_layer() => search.last_taken(moment).map(|(place, _)| search.trace.state_at(place)),
            _ => search.arrival().filter(|&(_, distance)| distance == moment.layer).map(|(goal, _)| goal),
        };
        self.traveller()
            .or(state)
            .map(|state| space.cell(state))
            .or_else(|| front().filter(|_| moment.layer > 0))
            .unwrap_or_else(|| space.puzzle().starts.first().map_or(session.cursor, |start| start.cell()))
    }

    /// What is laid over the boards. Later marks cover earlier ones.
    pub fn marks(&self) -> Vec<Mark> {
        let space = &self.session().search().space;
        let guessed = |guess: Guess, shade: Shade, label: Option<Label>| Mark {
            cell: guess.cell,
            plane: guess.plane,
            shade,
            label,
        };
        let mut marks = match &self.activity {
            Activity::Watching if self.show.inspector && !self.show.presenting && !self.moment().is_within_layer() => {
                self.inspector_marks()
            }
            Activity::Watching => self.wave().marks(),
            Activity::Predicting(quiz) => {
                let findings = quiz.findings.iter().flatten().filter(|finding| finding.grade != Grade::Missed);
                let graded = findings.map(|finding| {
                    guessed(finding.guess, if finding.grade == Grade::Hit { Shade::Good } else { Shade::Bad }, None)
                });
                graded.chain(quiz.guesses.iter().map(|&guess| guessed(guess, Shade::Maybe, None))).collect()
            }
            Activity::Walking(walk) => {
                let option = |(index, (_, next)): (usize, (usize, State))| Mark {
                    cell: space.cell(next),
                    plane: Some(space.plane_number(next)),
                    shade: if index == walk.choice { Shade::Good } else { Shade::Maybe },
                    label: Some(char::from_digit(index as u32 + 1, 10).map_or(Label::None, Label::Key)),
                };
                let slip = walk.first_slip().filter(|_| walk.has_arrived()).map(|step| walk.states[step]);
                let slip = slip.map(|state| Mark {
                    cell: space.cell(state),
                    plane: Some(space.plane_number(state)),
                    shade: Shade::Bad,
                    label: None,
                });
                let better = walk.better_way().into_iter().filter(|state| !walk.states.contains(state));
                better
                    .flat_map(|state| piece_marks(space, state, Shade::Corridor).filter(|mark| mark.label.is_none()))
                    .chain(piece_marks(space, walk.here(), Shade::Piece))
                    .chain(walk.options().into_iter().enumerate().map(option))
                    .chain(slip)
                    .collect()
            }
            Activity::Replaying(_) => {
                self.traveller().into_iter().flat_map(|state| piece_marks(space, state, Shade::Piece)).collect()
            }
            Activity::Comparing(_) | Activity::Auditing(_) => Vec::new(),
        };
        marks.extend(self.ghost());
        marks
    }

    /// The way from the start to the cursor, and what comes of each move from there.
    fn inspector_marks(&self) -> Vec<Mark> {
        let (wave, state, search) = (self.wave(), self.inspected(), self.session().search());
        if !self.is_real(state) {
            return Vec::new();
        }
        let space = &search.space;
        let lineage = wave
            .place_of(state)
            .into_iter()
            .flat_map(|place| search.lineage(state, search.trace.distance_at(place)))
            .take(LONGEST_LINEAGE);
        let tries = search.tries_from(state, wave.moment);
        let mut marks: Vec<Mark> = tries.iter().flat_map(|made| wave.try_marks(state, made, false)).collect();
        // A blocker shows over all else, and the piece over the cells that it merely sweeps.
        marks.extend(piece_marks(space, state, Shade::Piece));
        marks.extend(lineage.skip(1).map(|state| Mark {
            cell: space.cell(state),
            plane: Some(space.plane_number(state)),
            shade: Shade::Corridor,
            label: None,
        }));
        marks.sort_by_key(|mark| {
            [Shade::Swept, Shade::Corridor, Shade::Piece, Shade::Good, Shade::Bad]
                .iter()
                .position(|&shade| shade == mark.shade)
        });
        marks
    }

    /// The outline of a start or goal that is about to be put down, red where it cannot lie.
    fn ghost(&self) -> Vec<Mark> {
        let (session, puzzle) = (self.session(), self.puzzle());
        let missing = Role::BOTH.into_iter().find(|&role| puzzle.ends(role).is_empty());
        let is_setting_up = !puzzle.piece.is_simple()
            && self.moment() == Moment::default()
            && puzzle.end_over(Role::Start, session.cursor).is_none();
        let (role, placement): (Role, Placement) = match (self.hand, missing) {
            (Hand::Carrying { role, to, moved: true, .. }, _) => (role, to),
            (Hand::Ghost(role) | Hand::Placing(role), _) => (role, session.placement()),
            (Hand::Empty, Some(role)) if is_setting_up && !self.show.presenting => (role, session.placement()),
            _ => return Vec::new(),
        };
        let sticks_out = puzzle.footprint(placement).count() < puzzle.piece.poses[placement.pose()].cells.len();
        let space = &session.search().space;
        let plane = space.planes().number(crate::search::Plane {
            pose: placement.pose(),
            floor: placement.cell().floor,
            ..session.plane()
        });
        let letter = Label::Sign(if role == Role::Start { 's' } else { 'g' });
        let mark = |cell: Cell| match sticks_out || !puzzle.bears(role, cell) {
            true => Mark { cell, plane: Some(plane), shade: Shade::Bad, label: Some(Label::Sign('x')) },
            false => Mark { cell, plane: Some(plane), shade: Shade::Maybe, label: Some(letter) },
        };
        puzzle.footprint(placement).map(mark).collect()
    }
}
