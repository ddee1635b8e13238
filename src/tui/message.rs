//! The words under the board: the caption, what just happened, and whatever still needs saying.

use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::app::{Activity, App, Hand, Overlay};
use super::skin::Tone;
use crate::puzzle::{Oddities, Role};
use crate::scene::narration;
use crate::search::{Moment, State, Wants};
use crate::words::{count, one_line, wrap};

/// No one message takes more rows than this.
const MOST_ROWS: usize = 4;

pub type Row = (String, Tone);

impl App {
    /// The rows under the board. There are as many at every step as can be, so that the board keeps still.
    pub fn message(&self, width: usize) -> Vec<Row> {
        let rows = |text: &str, tone: Tone| -> Vec<Row> {
            wrap(text, width).into_iter().take(MOST_ROWS).map(|line| (line, tone)).collect()
        };
        let (puzzle, moment) = (self.puzzle(), self.moment());
        let is_narrated = matches!(self.activity, Activity::Watching | Activity::Replaying(_));
        let mut lines = Vec::new();
        if !puzzle.captions.is_empty() && is_narrated {
            let tallest = puzzle
                .captions
                .values()
                .take(100)
                .map(|caption| rows(&one_line(caption), Tone::Text).len())
                .max()
                .unwrap_or(0);
            lines = rows(
                &narration::caption(puzzle, moment, self.outcome().is_some()).unwrap_or_default(),
                Tone::Highlight,
            );
            lines.resize(tallest.max(lines.len()), (String::new(), Tone::Text));
        }
        let is_amiss = matches!(self.notice, Some((_, Tone::Bad))) || self.session().store.trouble.is_some();
        if self.show.presenting && is_narrated && !is_amiss {
            return lines;
        }
        let least = if lines.is_empty() { if self.sources().len() > 1 { 3 } else { 2 } } else { lines.len() + 1 };
        let (text, tone) = self.notice.clone().unwrap_or_else(|| (self.sentence(), Tone::Text));
        // Under a closing caption, the list of moves is sentence enough.
        let is_summed_up = !lines.is_empty()
            && self.notice.is_none()
            && self.session().wants == Wants::default()
            && self.wave().path.len() > 1;
        if !(is_summed_up && matches!(self.activity, Activity::Watching)) {
            lines.extend(rows(&text, tone));
        }
        if let Some((text, tone)) = self.standing(width) {
            lines.extend(rows(&text, tone).into_iter().take(3));
        }
        lines.resize(least.max(lines.len()), (String::new(), Tone::Text));
        lines
    }

    /// What the moment or the activity has to say.
    pub fn sentence(&self) -> String {
        let (session, wave) = (self.session(), self.wave());
        let space = &session.search().space;
        match (&self.activity, self.hand) {
            (_, Hand::Placing(role)) => format!("Click where the {role} should go."),
            (Activity::Comparing(comparison), _) => comparison.sentence(),
            (Activity::Auditing(audit), _) => audit.verdict.clone(),
            (Activity::Walking(walk), _) if walk.has_arrived() => walk.verdict(),
            (Activity::Walking(walk), _) => format!(
                "Take the {} to the goal. It is at {}, after {}.",
                space.puzzle().piece.name,
                space.describe(walk.here()),
                count(walk.states.len() - 1, "step")
            ),
            (Activity::Replaying(step), _) if *step < wave.path.len() => narration::journey(space, wave.path, *step),
            (Activity::Predicting(quiz), _) if quiz.findings.is_some() => {
                let [wrong, missed, hits] = quiz.round;
                format!("Layer {}: {} right, {missed} missed, {wrong} wrong.", wave.moment.layer, hits)
            }
            (Activity::Predicting(quiz), _) if wave.outcome.is_none() => {
                format!(
                    "Which states will be at distance {}? You have marked {}.",
                    wave.moment.layer + 1,
                    quiz.guesses.len()
                )
            }
            _ => match (session.wants.alternative, session.study().alternatives().filter(|_| wave.outcome.is_some())) {
                (Some(number), Some(paths)) => {
                    let total = if paths == u64::MAX { "more than 10^19".to_owned() } else { paths.to_string() };
                    format!(
                        "Shortest path {} of {total}. Every state in {{braces}} lies on one of them.",
                        number % paths + 1
                    )
                }
                _ => narration::sentence(&wave, session.judge()),
            },
        }
    }

    /// What holds for as long as it holds, whatever just happened.
    fn standing(&self, width: usize) -> Option<Row> {
        let (session, puzzle, wave) = (self.session(), self.puzzle(), self.wave());
        let place = |role: Role| format!("{} puts the {role} at the cursor", Action::Place(role).key());
        let is_watching = matches!(self.activity, Activity::Watching);
        let is_opening = is_watching && wave.moment == Moment::default();
        let oddities = Oddities::of(&puzzle.piece)
            .sentence()
            .filter(|_| !matches!(self.overlay, Some(Overlay::MoveGrid(_))) && is_watching);
        Some(match &self.activity {
            _ if session.store.trouble.is_some() => (
                format!(
                    "The file cannot be reloaded, so this is its last good board: {}",
                    session.store.trouble.as_ref()?
                ),
                Tone::Bad,
            ),
            _ if self.korean => ("Korean input is on. Keys work, but sooner in English mode.".to_owned(), Tone::Quiet),
            _ if puzzle.starts.is_empty() && puzzle.goals.is_empty() => (
                format!(
                    "No start, no goal: {}, and {} the goal. {} resizes.",
                    place(Role::Start),
                    Action::Place(Role::Goal).key(),
                    Action::Resize.key()
                ),
                Tone::Accent,
            ),
            _ if puzzle.starts.is_empty() => (format!("No start: {}.", place(Role::Start)), Tone::Accent),
            _ if puzzle.goals.is_empty() && is_opening && self.notice.is_some() => {
                (format!("No goal: {}.", place(Role::Goal)), Tone::Accent)
            }
            Activity::Replaying(step) if *step < wave.path.len() && wave.path.len() > 1 => {
                (self.moves(wave.path, Some(*step), width), Tone::Highlight)
            }
            Activity::Watching if wave.path.len() > 1 && !wave.moment.is_within_layer() => {
                (self.moves(wave.path, None, width), Tone::Highlight)
            }
            Activity::Watching
                if (self.show.code || self.show.queue) && !is_opening && !wave.moment.is_within_layer() =>
            {
                (narration::closing_try(&wave)?, Tone::Quiet)
            }
            Activity::Comparing(comparison) => (comparison.afterword()?, Tone::Highlight),
            _ if is_opening && puzzle.captions.is_empty() && self.notice.is_none() && !puzzle.notes.is_empty() => {
                (one_line(&puzzle.notes), Tone::Quiet)
            }
            _ => (oddities?, Tone::Highlight),
        })
    }

    /// The path as a list of moves, as much of it as fits, around the one just made.
    fn moves(&self, path: &[State], step: Option<usize>, width: usize) -> String {
        let space = &self.session().search().space;
        let gap = if space.all_edges().any(|edge| edge.label.contains(',')) { "  " } else { " " };
        let label = |number: usize| {
            let label: String = space.labels(&path[number - 1..=number]).collect();
            if step == Some(number) { format!("[{label}]") } else { label }
        };
        // The list grows from that move, to each side in turn, for as long as it fits.
        let middle = step.unwrap_or(1).max(1);
        let (mut first, mut last, mut listed) = (middle, middle, label(middle));
        for turn in 0..width {
            let (number, longer) = match (first > 1, last + 1 < path.len()) {
                (before, true) if !before || turn % 2 == 0 => (last + 1, format!("{listed}{gap}{}", label(last + 1))),
                (true, _) => (first - 1, format!("{}{gap}{listed}", label(first - 1))),
                _ => break,
            };
            if "Path: …  …".width() + longer.width() > width {
                break;
            }
            (first, last, listed) = (first.min(number), last.max(number), longer);
        }
        let dots = |cut: bool| if cut { " …" } else { "" };
        format!("Path:{} {listed}{}", dots(first > 1), dots(last + 1 < path.len()))
    }
}
