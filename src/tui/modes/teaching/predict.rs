//! A quiz in which the user guesses the states of the next layer.

use anyhow::Result;

use crate::analysis::{Guess, Quiz};
use crate::rules::State;
use crate::search::{Direction, StepSize};
use crate::tui::app::{Action, App, Context, Event, Handled, Message, Mode, ModeId, Response, frame, run};
use crate::tui::modes::stage::{self, BACK, DONE, HELP};
use crate::tui::screen::{Hint, Layout, Picture};
use crate::view::Mark;
use crate::view::stages::prediction;

#[derive(Default)]
struct Predict(Quiz);

/// Opens at the moment that is on screen.
pub fn open(app: &mut App) -> Result<()> {
    prediction::allow(app.cx.puzzle())?;
    app.push(Predict::default());
    Ok(())
}

/// Opens at the beginning of the layer or, if the search is over, at layer 0. If it is open, it closes.
pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Predict).is_none() {
        open(app)?;
        let playback = app.cx.playback();
        app.act(Action::GoTo(if playback.is_at_end() { 0 } else { playback.moment().layer }))?;
    }
    Ok(())
}

/// Marks or unmarks the state under the cursor. On a merged board, that is any state of its cell.
fn guess(app: &mut App) -> Result<()> {
    app.send(Message::ToggleGuess { is_merged: frame::layout(app).is_merged() }).map(drop)
}

impl Predict {
    fn reveal(&mut self, cx: &mut Context) {
        let playback = cx.playback_mut();
        let layer = playback.moment().layer;
        let is_known = !playback.is_searching() || layer < playback.search().trace.last_layer();
        if self.0.findings.take().is_none() && !playback.is_at_end() && is_known {
            self.0.reveal(playback.search(), layer);
            playback.step(Direction::Forward, StepSize::Layer);
        }
        cx.screen.scroll = 0;
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        match action {
            Action::Play => return run(guess),
            Action::Step(Direction::Forward, _) => self.reveal(cx),
            Action::Step(Direction::Back, _) => {
                self.0.forget_round();
                cx.step_by_hand();
                cx.playback_mut().step(Direction::Back, StepSize::Layer);
            }
            Action::GoTo(_) => {
                self.0.forget_round();
                return Ok(Response::Pass);
            }
            _ => return Ok(Response::Pass),
        }
        Ok(Response::Done)
    }
}

impl Mode for Predict {
    fn id(&self) -> ModeId {
        ModeId::Predict
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Action(action) => self.act(action, cx),
            Event::Mouse(mouse) if mouse.is_click() && cx.point_at(mouse).is_some() => run(guess),
            Event::Message(&Message::ToggleGuess { is_merged }) => {
                let plane = if is_merged { None } else { Some(cx.board().plane_number(cx.session().cursor_state())) };
                let (session, is_graph) = (cx.session(), cx.puzzle().graph.is_some());
                self.0.toggle(if is_graph {
                    Guess::Node(State(session.node))
                } else {
                    Guess::Cell(session.cursor, plane)
                });
                Ok(Response::Done)
            }
            Event::Message(Message::RevealGuesses) if self.0.findings.is_none() && !self.0.guesses.is_empty() => {
                run(|app| app.act(Action::Step(Direction::Forward, StepSize::Layer)))
            }
            Event::Edited(_) if prediction::allow(cx.puzzle()).is_err() => Ok(Response::Close),
            Event::Edited(_) => {
                self.0.forget_round();
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        picture.stage = stage::with_speed(cx, prediction::stage(&cx.viewpoint(), &self.0));
    }

    fn marks(&self, _: &Context, _: &Layout) -> Vec<Mark> {
        prediction::marks(&self.0)
    }

    fn hints(&self, cx: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(match self.0.findings {
            Some(_) => vec![("Space", "next round"), BACK, HELP, DONE],
            None if cx.board().planes().count() == 1 => {
                vec![("Enter", "mark or unmark"), ("Space", "reveal"), HELP, DONE]
            }
            None => vec![("Enter", "mark or unmark"), ("Space", "reveal"), ("Tab", "plane"), HELP, DONE],
        })
    }
}
