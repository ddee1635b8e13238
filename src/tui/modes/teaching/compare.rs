//! Steps through two searches side by side. Both are run again whenever the puzzle changes.

use std::mem::discriminant;
use std::sync::Arc;

use anyhow::{Context as _, Result};

use crate::analysis::{Comparison, Rival};
use crate::progress::Pending;
use crate::puzzle::effort;
use crate::puzzle::script::Scene;
use crate::search::{Direction, Moment, Timeline};
use crate::tui::app::{Action, App, Context, Event, Handled, Message, Mode, ModeId, Response};
use crate::tui::modes::stage::{self, BACK, DONE, HELP, NEXT};
use crate::tui::screen::{CameraAim, Hint, Layout, Picture};
use crate::view::Stage;
use crate::view::stages::comparison::ComparisonView;

const RUNNING: &str = "the two searches are still running";

struct Compare {
    rival: Rival,
    /// The two searches. It is `None` only before they are first started.
    both: Option<Pending<Comparison>>,
    /// The moment that was asked for.
    wanted: Moment,
}

pub fn open(app: &mut App, rival: Rival) -> Result<()> {
    open_at(app, rival, Moment::default())?;
    app.cx.screen.camera.follow();
    Ok(())
}

/// Opens at the moment that is nearest to `wanted`, and returns that moment. While the searches are still running, it
/// returns `wanted`.
pub fn open_at(app: &mut App, rival: Rival, wanted: Moment) -> Result<Moment> {
    let mut compare = Compare { rival: rival.clone(), both: None, wanted };
    compare.restart(rival, &app.cx)?;
    let moment = compare.moment();
    app.push(compare);
    Ok(moment)
}

impl Compare {
    /// Runs both searches again. It keeps the current step, unless the rival is now another kind of search.
    fn restart(&mut self, rival: Rival, cx: &Context) -> Result<()> {
        let puzzle = cx.puzzle().clone();
        rival.suits(&puzzle)?;
        self.wanted = if discriminant(&self.rival) == discriminant(&rival) { self.moment() } else { Moment::default() };
        self.rival = rival.clone();
        self.both = Some(Pending::start_or_run_now(effort::is_quick(&puzzle), self.both.take(), move || {
            Comparison::new(&puzzle, &rival)
        }));
        Ok(())
    }

    fn view(&self) -> Option<ComparisonView<'_>> {
        let both = self.both.as_ref()?.result.as_ref()?;
        Some(ComparisonView::at(&self.rival, both, self.wanted))
    }

    fn moment(&self) -> Moment {
        self.view().map_or(self.wanted, |view| view.moment)
    }

    /// Goes to the first difference or, if it is there already, to the second. With none, it goes to the end.
    fn go_to_difference(&mut self, cx: &mut Context) -> Result<()> {
        let view @ ComparisonView { both, .. } = self.view().context(RUNNING)?;
        let next = both.differences.get(usize::from(view.is_at_first_difference())).or(both.differences.first());
        if let Some(difference) = next
            && both.searches[0].is_of_graph()
        {
            cx.point_at_node(difference.state);
        } else if let Some(difference) = next {
            let rules = both.searches[0].board();
            cx.session_mut().set_plane(rules.plane(difference.state));
            cx.session_mut().cursor = rules.cell(difference.state);
        }
        self.wanted = next.map_or(both.last_moment(), |difference| Moment::at(difference.layer));
        cx.player.pause();
        cx.screen.camera.aim = CameraAim::Cursor;
        Ok(())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let is_over = |own: &Self| own.view().is_some_and(|view| view.is_over());
        let layer = self.moment().layer;
        match action {
            Action::Step(direction, size) => {
                cx.step_by_hand();
                self.wanted = match self.view() {
                    Some(ComparisonView { both, moment, .. }) => both.step(moment, direction, size),
                    None if direction == Direction::Forward => Moment::at(layer.saturating_add(1)),
                    None => Moment::at(layer.saturating_sub(1)),
                };
            }
            Action::GoTo(layer) => {
                cx.step_by_hand();
                self.wanted = Moment::at(layer);
            }
            Action::Play => {
                if is_over(self) {
                    self.act(Action::GoTo(0), cx)?;
                }
                cx.player.toggle();
            }
            Action::StepsDue(steps) => {
                if self.view().is_some() {
                    self.wanted = Moment::at(layer + steps);
                }
                if is_over(self) {
                    cx.player.pause();
                }
                cx.follow_playing();
            }
            Action::Difference => self.go_to_difference(cx)?,
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
    }
}

impl Mode for Compare {
    fn id(&self) -> ModeId {
        ModeId::Compare
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Action(action) => self.act(action, cx),
            Event::Message(Message::CompareWith(piece)) => {
                self.restart(Rival::Table(Arc::clone(piece)), cx)?;
                Ok(Response::Done)
            }
            Event::Edited(_) => match self.restart(self.rival.clone(), cx) {
                Ok(()) => Ok(Response::Done),
                Err(_) => Ok(Response::Close),
            },
            Event::Poll => {
                cx.is_waiting |= self.both.as_mut().is_some_and(Pending::poll);
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let waiting = || Stage { sentence: "Running both searches. Esc stops.".to_owned(), ..stage::of_search(cx) };
        picture.stage = self.view().map_or_else(waiting, |view| view.stage(&cx.viewpoint()));
        if let Some(fraction) = self.both.as_ref().and_then(Pending::fraction) {
            picture.work = Some(("comparing".to_owned(), fraction));
        }
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        let Some(view) = self.view() else { return Some(vec![("Esc", "stop")]) };
        let mut hints = vec![NEXT, BACK];
        if view.both.mistake.is_some() {
            let has_next = view.both.differences.len() > 1 && view.is_at_first_difference();
            hints.push(("X", if has_next { "where it costs" } else { "first difference" }));
        }
        hints.extend([("Q", "queues"), ("x", "other"), ("End", "end"), HELP, DONE]);
        Some(hints)
    }

    fn record(&self, scene: &mut Scene) -> Result<()> {
        let view = self.view().context(RUNNING)?;
        let name = self.rival.name().context("a scene cannot hold a move table to compare with")?;
        scene.compare = Some(name.to_owned());
        let Moment { layer, dequeues, tries } = view.moment;
        (scene.layer, scene.dequeues, scene.tries) =
            if view.is_over() { (None, 0, 0) } else { (Some(layer), dequeues, tries) };
        Ok(())
    }
}
