//! Shows a student's table of distances beside the true distances, and marks where they differ.

use anyhow::{Result, anyhow, ensure};

use crate::analysis::audit::Audit;
use crate::analysis::{Unsuited, check_full_bfs, full_bfs};
use crate::progress;
use crate::puzzle::PuzzleKind;
use crate::search::{Moment, Until};
use crate::tui::app::{Action, App, Context, Event, Handled, Job, Mode, ModeId, Response, Work};
use crate::tui::modes::stage::{self, DONE, HELP};
use crate::tui::screen::{CameraAim, Hint, Layout, Picture};
use crate::view::others::Claims;
use crate::view::{Meaning, Side, Stage, narration};

struct TableCheck {
    audit: Audit,
    verdict: String,
}

pub fn open(app: &mut App, table: &[Vec<Option<usize>>]) -> Result<()> {
    let (puzzle, table) = (app.cx.puzzle().clone(), table.to_vec());
    ensure!(puzzle.kind() == PuzzleKind::OnePiece, Unsuited::Kind("marking a table", puzzle.kind()));
    check_full_bfs(&puzzle, "marking a table")?;
    let mark = move || {
        let flood = progress::part(0.0..1.0, || full_bfs(&puzzle));
        let audit = Audit::new(&flood, &table).map_err(|error| anyhow!(narration::wrong_size(error, puzzle.size())))?;
        Ok((flood.distance(), TableCheck { verdict: narration::audit_verdict(&flood, &audit), audit }))
    };
    Job::start(app, Work::Marking, mark, |app, (distance, check)| show(app, distance, check))
}

fn show(app: &mut App, distance: Option<usize>, check: TableCheck) -> Result<()> {
    let playback = app.cx.playback_mut();
    // The true distances are shown as far as the student's own go.
    let furthest = check.audit.claims.iter().flatten().max().copied().unwrap_or(0);
    let goes_on = distance.is_some_and(|distance| furthest > distance + 1);
    playback.wants.until = if goes_on { Until::Empty } else { Until::Goal };
    playback.work_a_little();
    playback.go_to(Moment::END);
    app.push(check);
    app.act(Action::Difference)
}

impl Mode for TableCheck {
    fn id(&self) -> ModeId {
        ModeId::Audit
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Action(Action::Step(..) | Action::GoTo(_) | Action::Play) | Event::Edited(_) => {
                Ok(Response::CloseAndPass)
            }
            Event::Action(Action::Difference) => {
                if let Some(wrong) = self.audit.earliest {
                    cx.session_mut().cursor = wrong.cell;
                }
                cx.screen.camera.aim = CameraAim::Cursor;
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        picture.stage = Stage { sentence: self.verdict.clone(), plots: Vec::new(), ..stage::of_search(cx) };
        let sides = &mut picture.stage.boards.sides;
        sides[0].name = "the true distances".to_owned();
        sides.push(Side::new("your table", Claims::new(&self.audit, cx.board())));
        picture.stage.renaming.push((Meaning::Wrong, "wrong"));
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(vec![("X", "earliest wrong cell"), ("i", "inspect"), HELP, DONE])
    }
}
