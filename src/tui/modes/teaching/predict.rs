//! Predicting the next layer.

use anyhow::{Result, ensure};

use crate::search::{Direction, FrontierKind, StepSize};
use crate::session::{Grade, Guess, Quiz};
use crate::tui::app::{Action, App, Context, Event, Handled, Message, Mode, ModeId, Response, frame, run};
use crate::tui::modes::stage::{self, BACK, DONE, HELP};
use crate::tui::screen::{Feature, Hint, Layout, PANEL_WIDTH, Panel, Picture, Row, Stage, Tone};
use crate::view::{Mark, Meaning, Overlay, Shade};
use crate::words::wrap;

#[derive(Default)]
struct Predict(Quiz);

/// Opens at the moment that is on screen.
pub fn open(app: &mut App) -> Result<()> {
    ensure!(!app.cx.puzzle().starts.is_empty(), "predicting needs a start");
    app.push(Predict::default());
    Ok(())
}

/// Opens at the beginning of the layer or, if the search is over, at layer 0. If it is open, it closes.
pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::Predict).is_none() {
        open(app)?;
        let session = app.cx.session();
        app.act(Action::GoTo(if session.playback.is_at_end() { 0 } else { session.playback.moment().layer }))?;
    }
    Ok(())
}

/// Marks or unmarks the state under the cursor. On a merged board, that is any state of its cell.
fn guess(app: &mut App) -> Result<()> {
    app.send(Message::ToggleGuess { is_merged: frame::layout(app).is_merged() }).map(drop)
}

impl Predict {
    fn reveal(&mut self, cx: &mut Context) {
        let session = cx.session_mut();
        let layer = session.playback.moment().layer;
        let is_known = !session.playback.is_searching() || layer < session.playback.search().trace.last_layer();
        if self.0.findings.take().is_none() && !session.playback.is_at_end() && is_known {
            self.0.reveal(session.playback.search(), layer);
            session.playback.step(Direction::Forward, StepSize::Layer);
        }
        cx.screen.scroll = 0;
    }

    fn rows(&self, cx: &Context, width: usize) -> Vec<Row> {
        let rules = cx.rules();
        let name = |guess: Guess| {
            guess.plane.map_or(guess.cell.to_string(), |plane| rules.abbreviate(rules.state(plane, guess.cell)))
        };
        let Some(findings) = &self.0.findings else {
            let advice = wrap("Mark each state that you expect in the next layer.", width);
            let guesses = self.0.guesses.iter().map(|&guess| vec![(format!("? {}", name(guess)), Tone::Text)]);
            return advice.into_iter().map(|line| vec![(line, Tone::Quiet)]).chain(guesses).collect();
        };
        let mut rows = Vec::new();
        for group in findings.chunk_by(|a, b| a.grade == b.grade) {
            let (heading, tone) = match group[0].grade {
                Grade::Wrong => ("Wrong", Tone::Bad),
                Grade::Missed => ("Missed", Tone::Highlight),
                Grade::Hit => ("Right", Tone::Good),
            };
            rows.push(vec![(heading.to_owned(), tone)]);
            rows.extend(
                group
                    .iter()
                    .map(|found| vec![(name(found.guess) + " ", Tone::Text), (found.reason.clone(), Tone::Quiet)]),
            );
        }
        rows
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
                let plane = if is_merged { None } else { Some(cx.rules().plane_number(cx.session().cursor_state())) };
                self.0.toggle(Guess { cell: cx.session().cursor, plane });
                Ok(Response::Done)
            }
            Event::Message(Message::RevealGuesses) if self.0.findings.is_none() && !self.0.guesses.is_empty() => {
                run(|app| app.act(Action::Step(Direction::Forward, StepSize::Layer)))
            }
            Event::Edited(_) => {
                self.0.forget_round();
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let Quiz { guesses, findings, round: [wrong, missed, hits], score } = &self.0;
        let title = match score.iter().sum() {
            0 => "Predict".to_owned(),
            total => format!("Score: {} of {total}", score[Grade::Hit as usize]),
        };
        let panel = Panel::tall(PANEL_WIDTH + 6, move |_, width| (title.clone(), self.rows(cx, width)));
        let stage = &mut picture.stage;
        let lacks = &[Feature::Inspector, Feature::Code, Feature::Tree, Feature::Counts];
        *stage = Stage {
            seen: Some(cx.playback().search().found_by(cx.playback().moment())),
            panels: vec![panel],
            lacks,
            ..stage::of_search(cx)
        };
        stage.boards.wanted.extend(
            guesses
                .iter()
                .chain(findings.iter().flatten().map(|finding| &finding.guess))
                .filter_map(|guess| guess.plane),
        );
        let layer = cx.playback().moment().layer;
        if findings.is_some() {
            stage.renaming.extend([
                (Meaning::Right, "right"),
                (Meaning::Wrong, "wrong"),
                (
                    Meaning::Frontier,
                    if cx.playback().search().frontier_kind() == FrontierKind::Queue { "missed" } else { "waiting" },
                ),
            ]);
            stage.sentence = format!("Layer {layer}: {hits} right, {missed} missed, {wrong} wrong.");
        } else if stage.result.is_none() {
            let question = match cx.playback().search().frontier_kind() {
                FrontierKind::Queue => format!("be at distance {}", layer + 1),
                other => format!("the next layer put in the {}", other.name()),
            };
            let marked =
                if guesses.is_empty() { String::new() } else { format!(" You have marked {}.", guesses.len()) };
            stage.sentence = format!("Which states will {question}?{marked}");
        }
    }

    fn marks(&self, _: &Context, _: &Layout) -> Vec<Mark> {
        let mark = |Guess { cell, plane }: Guess, shade: Shade| Mark { cell, plane, overlay: Overlay::Shade(shade) };
        let graded = self.0.findings.iter().flatten().filter_map(|finding| match finding.grade {
            Grade::Hit => Some(mark(finding.guess, Shade::Good)),
            Grade::Wrong => Some(mark(finding.guess, Shade::Bad)),
            Grade::Missed => None,
        });
        graded.chain(self.0.guesses.iter().map(|&guess| mark(guess, Shade::Maybe))).collect()
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(match self.0.findings {
            Some(_) => vec![("Space", "next round"), BACK, HELP, DONE],
            None => vec![("Enter", "mark or unmark"), ("Space", "reveal"), ("Tab", "plane"), HELP, DONE],
        })
    }
}
