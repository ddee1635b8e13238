//! Steps through a run of the user's own program.

use std::rc::Rc;

use anyhow::{Context as _, Result, bail};

use super::compare;
use crate::analysis::Rival;
use crate::analysis::program::WatchedRun;
use crate::search::{Direction, StepSize};
use crate::tui::app::{Action, App, Choice, Context, Dialog, Event, Handled, Mode, ModeId, Response, run};
use crate::tui::modes::stage::HELP;
use crate::tui::screen::{Hint, Layout, Picture, Tone};
use crate::view::stages::program::ProgramView;

/// What `check` or `watch` has found out about a program.
#[derive(Debug)]
pub struct Findings {
    pub run: Option<Rc<WatchedRun>>,
    /// Whether the run opens at its first wrong step.
    pub goes_to_wrong_step: bool,
    pub rival: Option<Rival>,
    /// The two answers, and the diagnosis.
    pub words: String,
}

struct Program {
    run: Rc<WatchedRun>,
    /// The index of the reading, unless the user has yet to choose one.
    reading: Option<usize>,
    step: usize,
}

/// Shows the most telling thing that is known: the wrong step, or else the mistake beside the true search.
pub fn open(app: &mut App, Findings { run, goes_to_wrong_step, rival, words }: Findings) -> Result<()> {
    let has_wrong_step = run.as_ref().is_some_and(|run| run.agreed_wrong_step().is_some());
    match (run, rival.filter(|rival| rival.suits(app.cx.puzzle()).is_ok())) {
        (Some(run), rival) if has_wrong_step || rival.is_none() => {
            let step = run.agreed_wrong_step().filter(|_| goes_to_wrong_step).map_or(0, |wrong| wrong.step);
            let reading = (!run.readings.is_empty() && !run.is_ambiguous()).then_some(0);
            app.push(Program { run: Rc::clone(&run), reading, step });
            if run.is_ambiguous() {
                return ask_reading(app, &run, step);
            } else if has_wrong_step {
                return Ok(());
            }
        }
        (_, Some(rival)) => {
            compare::open(app, rival)?;
            // A large comparison is still running, and then stays at its beginning.
            let _ = app.act(Action::Difference);
        }
        _ => app.act(Action::GoTo(usize::MAX))?,
    }
    app.cx.notice = (!words.is_empty()).then_some((words, Tone::Highlight));
    Ok(())
}

fn ask_reading(app: &mut App, run: &Rc<WatchedRun>, step: usize) -> Result<()> {
    let choice = |(index, (reading, _)): (usize, &(crate::analysis::program::Reading, _))| {
        let run = Rc::clone(run);
        Choice::new(reading.in_words(), move |app| {
            app.push(Program { run: Rc::clone(&run), reading: Some(index), step });
            Ok(())
        })
    };
    let text = if run.readings.is_empty() {
        "No variable was seen to work as a queue of cells."
    } else {
        "Each of these fits this run. Which is meant?"
    };
    Dialog::numbered("The queue", text, run.readings.iter().enumerate().map(choice)).ask(app)
}

impl Program {
    fn view(&self) -> ProgramView<'_> {
        let chosen = self.reading.map(|index| &self.run.readings[index]);
        let wrong = chosen.map_or(self.run.shared_rows.as_ref(), |(_, wrong)| wrong.as_ref());
        ProgramView { run: &self.run, reading: chosen.map(|(reading, _)| reading), wrong, step: self.step }
    }

    /// The steps at which a stride of this size stops: each line, each change of the queue, or each new distance.
    fn stops(&self, size: StepSize) -> Vec<usize> {
        let (view, last) = (self.view(), self.run.recording.steps.len() - 1);
        let mut stops: Vec<usize> = match (view.reading, size) {
            (None, _) | (_, StepSize::Move) => (0..=last).collect(),
            (Some(reading), StepSize::Dequeue) => {
                reading.pushes.iter().map(|push| push.step).chain(reading.pops.iter().map(|pop| pop.0)).collect()
            }
            (Some(reading), StepSize::Layer) => {
                let layers = reading.pushes.chunk_by(|a, b| a.distance.map(|own| own.1) == b.distance.map(|own| own.1));
                layers.map(|layer| layer[layer.len() - 1].step).collect()
            }
        };
        stops.extend([0, last].into_iter().chain(view.wrong.map(|wrong| wrong.step)));
        stops
    }

    fn go(&mut self, direction: Direction, size: StepSize) {
        let (stops, now) = (self.stops(size).into_iter(), self.step);
        let next = if direction == Direction::Forward {
            stops.filter(|&step| step > now).min()
        } else {
            stops.filter(|&step| step < now).max()
        };
        self.step = next.unwrap_or(now);
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let last = self.run.recording.steps.len() - 1;
        match action {
            Action::Step(direction, size) => {
                cx.step_by_hand();
                self.go(direction, size);
            }
            Action::GoTo(layer) => self.step = if layer == 0 { 0 } else { last },
            Action::Play => cx.player.toggle(),
            Action::StepsDue(steps) => {
                (0..steps.min(100)).for_each(|_| self.go(Direction::Forward, StepSize::Dequeue));
                if self.step == last {
                    cx.player.pause();
                }
            }
            Action::Difference if self.reading.is_none() && self.view().wrong.is_none() => {
                bail!("its steps cannot be judged until its queue is known")
            }
            Action::Difference => self.step = self.view().wrong.context("no wrong step was seen")?.step,
            _ => return Ok(Response::Pass),
        }
        cx.screen.scroll = 0;
        Ok(Response::Done)
    }
}

impl Mode for Program {
    fn id(&self) -> ModeId {
        ModeId::Program
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Action(action) => self.act(action, cx),
            Event::Key(key) if key.name == "v" => {
                let (watched, step) = (Rc::clone(&self.run), self.step);
                run(move |app| ask_reading(app, &watched, step))
            }
            // The run was of this very board, so the mouse does not paint, and an edit ends it.
            Event::Mouse(mouse) if mouse.layout.board_at(mouse.position).is_some() => Ok(Response::Done),
            Event::Edited(_) => Ok(Response::Close),
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        picture.stage = self
            .view()
            .stage((cx.screen.area.width / 2 + 2).clamp(12, 76), usize::from(cx.screen.area.height).saturating_sub(11));
        if self.view().wrong.is_some_and(|wrong| wrong.step == self.step) {
            picture.notice.get_or_insert((picture.stage.sentence.clone(), Tone::Bad));
        }
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![
            ("X", "first wrong step"),
            (".", "step"),
            (",", "back"),
            (">", "line"),
            ("Space", "layer"),
            HELP,
            ("q", "quit"),
        ])
    }
}
