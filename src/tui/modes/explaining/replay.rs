//! The replay, in which the piece travels along the path that was found.

use anyhow::Result;

use crate::rules::grid::Transition;
use crate::search::Moment;
use crate::tui::app::{Action, App, Context, Event, Handled, Mode, ModeId, Response, frame};
use crate::tui::modes::stage::{self, BACK, DONE, HELP, NEXT, play_hint};
use crate::tui::screen::{Hint, Layout, Picture};
use crate::view::stages::path;

struct Replay {
    step: usize,
    /// While it plays, how many cells of the next move have been shown.
    glide: usize,
}

pub fn open(app: &mut App) -> Result<()> {
    need_path(app)?;
    app.push(Replay { step: 0, glide: 0 });
    app.cx.screen.camera.follow();
    app.cx.player.toggle();
    Ok(())
}

/// Refuses unless the screen shows a finished search that found a path.
pub fn need_path(app: &mut App) -> Result<()> {
    // A comparison has its own moment, so it may be at the end while the playback is not.
    if app.cx.playback().outcome().is_none() && frame::look(app).0.stage.result.is_some() {
        app.cx.playback_mut().go_to(Moment::END);
    }
    path::need_path(app.cx.playback().outcome())
}

impl Replay {
    /// A ride or a slide is shown cell by cell. It is sped up, so that it takes as long as any other move.
    fn take_due_steps(&mut self, mut steps: usize, cx: &mut Context) {
        let (rules, path) = (cx.board(), cx.wave().path);
        let last = path.len().saturating_sub(1);
        if cx.playback().search().grid().is_none() || !rules.extra_rules().iter().any(|extra_rule| extra_rule.repeats())
        {
            self.step = last.min(self.step + steps);
            return;
        }
        let length = |step: usize| {
            Transition::between(rules, path[step], path[step + 1]).map_or(1, |transition| transition.steps.max(1))
        };
        while self.step < last && self.glide + steps >= length(self.step) {
            steps -= length(self.step) - std::mem::take(&mut self.glide);
            self.step += 1;
        }
        self.glide = if self.step < last { self.glide + steps } else { 0 };
        cx.player.speedup = if self.glide > 0 { length(self.step) as f64 } else { 1.0 };
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let states = cx.wave().path.len();
        if matches!(action, Action::Step(..) | Action::Play) {
            (self.glide, cx.player.speedup) = (0, 1.0);
        }
        match action {
            Action::Step(direction, size) => {
                cx.step_by_hand();
                match direction.beside(self.step, states) {
                    Some(step) => self.step = step,
                    None if stage::turns_page(cx, direction, size) => return Ok(Response::Pass),
                    None => return Ok(Response::Close),
                }
            }
            Action::Play => {
                if self.step + 1 >= states {
                    self.step = 0;
                }
                cx.player.toggle();
            }
            Action::StepsDue(steps) => {
                self.take_due_steps(steps, cx);
                if self.step + 1 >= states {
                    cx.player.pause();
                }
                cx.screen.camera.follow();
            }
            Action::GoTo(_) => return Ok(Response::CloseAndPass),
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
    }
}

impl Mode for Replay {
    fn id(&self) -> ModeId {
        ModeId::Replay
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Action(action) => self.act(action, cx),
            Event::Edited(_) => {
                cx.player.pause();
                Ok(Response::Close)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        picture.stage = stage::with_speed(cx, path::replay(&cx.viewpoint(), self.step, self.glide));
        picture.stage.caption = Some(stage::caption(cx));
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![NEXT, BACK, play_hint(cx), ("+", "faster"), ("-", "slower"), HELP, DONE])
    }
}
