//! The user solves the puzzle by hand, and picks each move from a list of the legal ones.

use anyhow::{Context as _, Result};

use crate::rules::grid::names;
use crate::rules::{Rules, State};
use crate::search::Direction;
use crate::session::Walk;
use crate::tui::app::{Action, App, Context, Event, Handled, Key, Mode, ModeId, Mouse, Response};
use crate::tui::modes::stage::{DONE, HELP};
use crate::tui::screen::{CameraAim, Hint, Layout, Picture, TextRow, Tone};
use crate::view::others::Steps;
use crate::view::{
    Boards, Feature, Grouping, Mark, Meaning, MoveKey, Overlay, PANEL_WIDTH, Panel, Shade, Side, Stage, piece_marks,
};
use crate::words::{count, wrap};

const PURPOSE: &str = "solving by hand";

struct ByHand(Walk);

pub fn toggle(app: &mut App) -> Result<()> {
    if app.pop(ModeId::ByHand).is_none() {
        app.push(ByHand(Walk::new(app.cx.session(), PURPOSE)?));
    }
    app.cx.screen.camera.aim = CameraAim::Search;
    Ok(())
}

impl ByHand {
    /// Makes the legal move that has this index, if there is one.
    fn take_option(&mut self, option: usize, cx: &mut Context) -> Handled {
        if let Some(&option) = self.0.options().get(option) {
            self.0.take(option);
            cx.screen.camera.aim = CameraAim::Search;
        }
        Ok(Response::Done)
    }

    /// The move that `action` stands for. An arrow makes the move that goes straight that way, if there is just one.
    fn move_index_of(&self, action: Action) -> Option<usize> {
        let walk = &self.0;
        let edges = walk.rules().edges(walk.here());
        let legal: Vec<usize> = walk.options().into_iter().map(|(edge, _)| edge).collect();
        match action {
            Action::Cursor(side) => walk.edge_toward(side),
            Action::Turn => legal.into_iter().chain(0..edges.len()).find(|&edge| !edges[edge].changes_cell()),
            Action::Floor(direction) => walk.stairs(direction),
            _ => None,
        }
    }

    fn rows(&self, room: usize) -> Vec<TextRow> {
        let walk = &self.0;
        let rules = walk.rules();
        let lines = |text: &str, tone: Tone| wrap(text, room).into_iter().map(move |line| vec![(line, tone)]);
        if walk.has_arrived() {
            let way = |(name, path): (&str, &[State])| {
                lines(name, Tone::Quiet)
                    .chain(lines(&names::labels(rules, path).collect::<Vec<_>>().join("  "), Tone::Text))
            };
            let ways = [("Your way:", walk.states.as_slice()), ("A shortest way:", &walk.better_way())];
            return ways.into_iter().filter(|(_, path)| path.len() > 1).flat_map(way).collect();
        }
        let edges = rules.edges(walk.here());
        let width = edges.iter().map(|edge| edge.label.chars().count()).max().unwrap_or(0);
        let row = |(index, (edge, next)): (usize, (usize, State))| {
            let text = format!(
                "{} {:width$} to {}",
                key_of(index).unwrap_or(' '),
                edges[edge].label,
                names::abbreviate(rules, next)
            );
            vec![(text, if index == walk.choice { Tone::Selected } else { Tone::Text })]
        };
        let advice = lines("Press its number, an arrow or r, or click where it lands.", Tone::Quiet);
        walk.options().into_iter().enumerate().map(row).chain([Vec::new()]).chain(advice).collect()
    }

    fn key(&mut self, key: &Key<'_>, cx: &mut Context) -> Handled {
        match key.name.parse::<usize>() {
            Ok(number @ 1..) => self.take_option(number - 1, cx),
            _ => Ok(Response::Pass),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        if matches!(action, Action::Play | Action::Step(Direction::Forward, _)) {
            return self.take_option(self.0.choice, cx);
        }
        let edge = self.move_index_of(action);
        let walk = &mut self.0;
        let options = walk.options().len();
        match (action, edge) {
            (_, Some(edge)) => walk.make(edge)?,
            (Action::Cursor(side), _) if side.rows + side.cols > 0 => {
                walk.choice = Direction::Forward.wrapping(walk.choice, options)
            }
            (Action::Cursor(_), _) => walk.choice = Direction::Back.wrapping(walk.choice, options),
            (Action::Plane(direction), _) => walk.choice = direction.wrapping(walk.choice, options),
            (Action::Undo | Action::Step(Direction::Back, _), _) => walk.undo(1),
            (Action::GoTo(0), _) => walk.undo(usize::MAX),
            (Action::GoTo(_), _) => return Ok(Response::CloseAndPass),
            (Action::Inspect, _) => cx.say(&walk.hint()?),
            (Action::Turn, _) => {}
            _ => return Ok(Response::Pass),
        }
        cx.screen.camera.aim = CameraAim::Search;
        Ok(Response::Done)
    }

    fn mouse(&mut self, mouse: &Mouse<'_>, cx: &mut Context) -> Handled {
        if let Some(panel) = mouse.clicked_panel() {
            return self.take_option(usize::from(mouse.position.y - panel.y).wrapping_sub(1), cx);
        }
        let Some(cell) = cx.click_at(mouse) else { return Ok(Response::Pass) };
        let rules = self.0.rules();
        let is_clicked_pose = |pose: usize| mouse.layout.is_merged() || pose == cx.session().plane().pose;
        let option = self
            .0
            .options()
            .iter()
            .position(|&(_, next)| rules.cell(next) == cell && is_clicked_pose(rules.plane(next).pose));
        self.take_option(option.with_context(|| format!("no legal move leads to {cell}"))?, cx)
    }
}

fn key_of(option: usize) -> Option<char> {
    char::from_digit(option as u32 + 1, 10)
}

impl Mode for ByHand {
    fn id(&self) -> ModeId {
        ModeId::ByHand
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context) -> Handled {
        match event {
            Event::Key(key) => self.key(key, cx),
            Event::Action(action) => self.act(action, cx),
            Event::Mouse(mouse) => self.mouse(mouse, cx),
            Event::Edited(_) => {
                let Ok(walk) = Walk::new(cx.session(), PURPOSE) else { return Ok(Response::Close) };
                self.0 = walk;
                Ok(Response::Done)
            }
            Event::Poll => {
                cx.is_waiting |= self.0.poll();
                Ok(Response::Done)
            }
            _ => Ok(Response::Pass),
        }
    }

    fn show<'a>(&'a self, cx: &'a Context, picture: &mut Picture<'a>) {
        let walk = &self.0;
        let rules = cx.rules();
        let (title, sentence) = if walk.has_arrived() {
            ("On the goal", walk.verdict())
        } else {
            let here = rules.describe(walk.here());
            let steps = count(walk.states.len() - 1, "step");
            ("Your move", format!("Take the {} to the goal. It is at {here}, after {steps}.", cx.puzzle().piece.name))
        };
        picture.work = walk.best.progress().map(|fraction| ("thinking".to_owned(), fraction));
        let side = Side { traveller: Some(walk.here()), ..Side::new("", Steps::new(&walk.states)) };
        picture.stage = Stage {
            boards: Boards { grouping: Grouping::Merged, ..Boards::of(rules, side) },
            focus: rules.cell(walk.here()),
            sentence,
            panels: vec![Panel::text(PANEL_WIDTH - 5, move |width| (title.to_owned(), self.rows(width)))],
            renaming: vec![
                (Meaning::Piece, "the piece"),
                (Meaning::Path, "your way"),
                (Meaning::OtherPath, "a shorter way"),
                (Meaning::Wrong, "first slip"),
            ],
            lacks: &[Feature::Queue, Feature::Code, Feature::View, Feature::PastGoal, Feature::Planes],
            ..Stage::empty(rules)
        };
    }

    fn marks(&self, cx: &Context, _: &Layout) -> Vec<Mark> {
        let walk = &self.0;
        let rules = cx.rules();
        let better = walk.better_way().into_iter().filter(|state| !walk.states.contains(state));
        let mut marks: Vec<Mark> = better.map(|state| Mark::shading(rules, state, Shade::OtherPath)).collect();
        marks.extend(piece_marks(rules, walk.here()));
        for (index, (_, next)) in walk.options().into_iter().enumerate() {
            let offer = key_of(index).map(|key| Overlay::MoveKey(MoveKey { key, is_chosen: index == walk.choice }));
            marks.extend(offer.map(|offer| Mark::on(rules, next, offer)));
        }
        if walk.has_arrived()
            && let Some(step) = walk.best.first_bad_move()
        {
            marks.push(Mark::shading(rules, walk.states[step], Shade::Bad));
        }
        marks
    }

    fn hints(&self, _: &Context, _: &Layout) -> Option<Vec<Hint>> {
        Some(if self.0.has_arrived() {
            vec![("u", "undo"), ("Home", "again"), HELP, DONE]
        } else {
            vec![("Tab", "choose"), ("Enter", "move"), ("u", "undo"), ("i", "hint"), ("Home", "again"), HELP, DONE]
        })
    }
}
